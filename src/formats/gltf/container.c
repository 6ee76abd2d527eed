/* From a file to its JSON and its binary chunk, and whether we can read what they hold. */
#include <string.h>

#include "base/bytes.h"
#include "base/numbers.h"
#include "formats/gltf/reader.h"
#include "formats/placeholder.h"
#include "formats/text_file.h"
#include "vfs/file.h"

enum {
    HEADER_BYTES = 12,
    CHUNK_HEADER_BYTES = 8
};

typedef struct extension {
    const char *name;
    const char *remedy; /* NULL for one that we read. */
} extension;

#define IN_BLENDER "export it again without that; in Blender, "

static const extension extensions[] = {
    {"KHR_materials_emissive_strength", NULL},
    {"KHR_materials_pbrSpecularGlossiness", NULL},
    {"KHR_materials_unlit", NULL},
    {"KHR_mesh_quantization", NULL},
    {"KHR_texture_transform", NULL},
    {"KHR_draco_mesh_compression", IN_BLENDER "untick Data > Compression"},
    {"KHR_lights_punctual", IN_BLENDER "untick Include > Data > Punctual Lights"},
    {"EXT_mesh_gpu_instancing", IN_BLENDER "untick Data > Scene Graph > GPU Instances"},
    {"EXT_texture_webp", IN_BLENDER "set Data > Material > Images to Automatic, and use PNG or "
                                    "JPEG textures"},
    {"KHR_texture_basisu", IN_BLENDER "untick Use Gltfpack; with gltfpack, leave out -tc"},
    {"EXT_meshopt_compression", IN_BLENDER "untick Use Gltfpack; with gltfpack, leave out -c"},
    {"KHR_meshopt_compression", IN_BLENDER "untick Use Gltfpack; with gltfpack, leave out -c"},
    {"KHR_animation_pointer", IN_BLENDER "untick Animation > Animation Pointer"},
};

static bool refuse(const luc_gltf_item *root, const char *what, const char *name,
                   const char *remedy)
{
    luc_error cause;
    luc_error_set(&cause, LUC_ERR_UNSUPPORTED, "%s %.100s, which Lucero does not read", what, name);
    luc_error_suggest(&cause, "%s", remedy);
    return luc_gltf_adopt(root, &cause);
}

static bool refuse_version(const luc_gltf_item *root, const char *version)
{
    return refuse(root, "this is glTF", version,
                  "export it as glTF 2.0 from the program that made it");
}

static bool fail_as_short(const luc_gltf_item *root, const char *what, uint64_t end_bytes,
                          size_t size_bytes)
{
    luc_error cause;
    luc_error_set(&cause, LUC_ERR_CORRUPT, "%s ends at byte %llu, but there are only %zu", what,
                  (unsigned long long)end_bytes, size_bytes);
    luc_error_suggest(&cause, "the file may be cut short; export or copy it again");
    return luc_gltf_adopt(root, &cause);
}

static bool split_chunks(const luc_gltf_item *root, luc_file *text)
{
    const luc_file file = root->gltf->file;
    if (file.size_bytes < HEADER_BYTES)
        return fail_as_short(root, "the header", HEADER_BYTES, file.size_bytes);
    const uint32_t version = luc_read_u32le(file.bytes + 4), end = luc_read_u32le(file.bytes + 8);
    if (version == 1)
        return refuse_version(root, "1.0");
    if (version != 2)
        return luc_gltf_fail(root, LUC_ERR_UNSUPPORTED, "byte 4: the GLB's version is %lu, not 2",
                             (unsigned long)version);
    if (end > file.size_bytes)
        return fail_as_short(root, "by its header the file", end, file.size_bytes);

    *text = (luc_file){0};
    for (size_t at = HEADER_BYTES; at + CHUNK_HEADER_BYTES <= end;) {
        const uint8_t *kind = file.bytes + at + 4;
        const luc_file chunk = {kind + 4, luc_read_u32le(file.bytes + at), NULL};
        at += CHUNK_HEADER_BYTES;
        if (chunk.size_bytes > end - at)
            return fail_as_short(root, "a chunk", (uint64_t)at + chunk.size_bytes, end);
        if (memcmp(kind, "JSON", 4) == 0 && !text->bytes)
            *text = chunk;
        if (memcmp(kind, "BIN", 4) == 0 && !root->gltf->binary_chunk.bytes)
            root->gltf->binary_chunk = chunk;
        at += chunk.size_bytes;
    }
    /* Some exporters pad with zeros instead of spaces. */
    while (text->size_bytes > 0 && text->bytes[text->size_bytes - 1] == 0)
        text->size_bytes--;
    return text->size_bytes > 0 ||
           luc_gltf_fail(root, LUC_ERR_CORRUPT, "byte 12: the GLB has no JSON chunk");
}

static bool find_text(const luc_gltf_item *root, luc_file *text)
{
    luc_error cause;
    *text = root->gltf->file;
    if (text->size_bytes >= 4 && memcmp(text->bytes, "glTF", 4) == 0)
        return split_chunks(root, text);
    if (luc_json_recognize(text))
        return true;
    if (luc_check_not_placeholder(text, &cause)) {
        luc_error_set(&cause, LUC_ERR_UNSUPPORTED, "its first bytes are not those of a glTF file");
        luc_error_suggest(&cause, "open it in Blender, and choose File > Export > glTF 2.0");
    }
    return luc_gltf_adopt(root, &cause);
}

static bool parse(luc_gltf_item *root, const luc_file *stored)
{
    luc_gltf *gltf = root->gltf;
    luc_error cause;
    size_t size_bytes = 0;
    char *text =
        luc_text_file_decode(gltf->ctx, stored->bytes, stored->size_bytes, &size_bytes, &cause);
    if (!text)
        return luc_gltf_adopt(root, &cause);
    /* Of two members with one key, the specification has the later count. */
    gltf->json =
        luc_json_parse_text(text, size_bytes, JSON_DECODE_INT_AS_REAL, gltf->path, gltf->err);
    luc_free(gltf->ctx, text);
    root->json = gltf->json;
    gltf->failed = !gltf->json;
    return !gltf->failed;
}

static bool check_version(const luc_gltf_item *root)
{
    /* Version 1 has objects for lists, and need not say what it is. */
    if (json_is_object(json_object_get(root->json, "accessors")))
        return refuse_version(root, "1.0");
    if (!luc_gltf_has(root, "asset"))
        return luc_gltf_fail(root, LUC_ERR_CORRUPT, "the JSON has no \"asset\", so it is not glTF");
    const luc_gltf_item asset = luc_gltf_member(root, "asset");
    luc_gltf_require(&asset, "version");
    const char *version = luc_gltf_text(&asset, "version", "2.0");
    const char *least = luc_gltf_text(&asset, "minVersion", "2.0");
    if (strcmp(version, "2") != 0 && strncmp(version, "2.", 2) != 0)
        return refuse_version(root, version);
    return strcmp(least, "2.0") == 0 || refuse_version(root, least);
}

static const char *remedy_for(const char *name)
{
    for (size_t index = 0; index < LUC_COUNT_OF(extensions); index++) {
        if (strcmp(extensions[index].name, name) == 0)
            return extensions[index].remedy;
    }
    return IN_BLENDER "untick the option or add-on that writes it";
}

static bool check_extensions(const luc_gltf_item *root)
{
    const char *key = "extensionsRequired";
    const size_t count = luc_gltf_count(root, key, SIZE_MAX);
    for (size_t index = 0; index < count; index++) {
        const char *name =
            json_string_value(json_array_get(json_object_get(root->json, key), index));
        if (!name)
            return luc_gltf_fail(root, LUC_ERR_CORRUPT, "%s[%zu] must be a string", key, index);
        if (remedy_for(name))
            return refuse(root, "it requires the extension", name, remedy_for(name));
    }
    return !root->gltf->failed;
}

bool luc_gltf_open(luc_gltf_item *root)
{
    luc_gltf *gltf = root->gltf;
    luc_file text;
    gltf->failed = !luc_file_open(gltf->ctx, gltf->path, &gltf->file, gltf->err);
    return !gltf->failed && find_text(root, &text) && parse(root, &text) && check_version(root) &&
           check_extensions(root);
}
