/* glTF files that a test builds. JSON is written with ' for ". */
#ifndef TESTS_SUPPORT_GLTF_H
#define TESTS_SUPPORT_GLTF_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/bytes.h"
#include "base/numbers.h"
#include "formats/gltf/gltf.h"
#include "formats/json.h"
#include "support/support.h"

enum {
    BYTE = 5120,
    UNSIGNED_BYTE,
    SHORT,
    UNSIGNED_SHORT,
    UNSIGNED_INT = 5125,
    FLOAT
};

#define PRIMITIVE "meshes/0/primitives/0/"
#define ATTRIBUTE PRIMITIVE "attributes/"
#define NUMBERS(...) (const double[]){__VA_ARGS__}, LUC_COUNT_OF(((const double[]){__VA_ARGS__}))

/* PNGs of two pixels. The first is red, with an alpha of 255 or 100, and the second is clear. */
#define SOLID_PNG                                                                   \
    "data:image/png;base64,"                                                        \
    "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAYAAAD0In+KAAAAD0lEQVR4nGP4z8AARAwMAAz8Af9c/" \
    "RSVAAAAAElFTkSuQmCC"
#define FAINT_PNG                                 \
    "data:image/png;base64,"                      \
    "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAYAAAD0In+" \
    "KAAAAD0lEQVR4nGP4z8CQwgAEAAn1AWR3HbOeAAAAAElFTkSuQmCC"

typedef struct sample {
    json_t *json;
    uint8_t binary[2048], glb[16384];
    size_t binary_bytes;
    test_file files[4]; /* The first is the model. */
    test_heap heap;
    luc_context *ctx;
    luc_gltf *gltf;
    luc_error err;
    char warnings[1024];
} sample;

static inline json_t *json_from(const char *text)
{
    char *quoted = strdup(text);
    assert_non_null(quoted);
    for (char *quote = quoted; (quote = strchr(quote, '\''));)
        *quote = '"';
    json_t *json = json_loads(quoted, JSON_DECODE_ANY, NULL);
    free(quoted);
    if (!json)
        fail_msg("bad JSON: %s", text);
    return json;
}

static inline bool is_index(const char *key)
{
    return *key >= '0' && *key <= '9';
}

/* Sets what is at a path such as "nodes/1/name", and makes what leads there. */
static inline void put_json(sample *file, const char *path, json_t *value)
{
    char keys[128], *rest = keys;
    snprintf(keys, sizeof keys, "%s", path);
    for (json_t *holder = file->json; rest;) {
        const char *key = strsep(&rest, "/");
        const size_t index = strtoul(key, NULL, 10);
        json_t *inner =
            is_index(key) ? json_array_get(holder, index) : json_object_get(holder, key);
        if (!rest || !inner) {
            json_t *container = rest && is_index(rest) ? json_array() : NULL;
            inner = !rest ? value : container ? container : json_object();
            if (index == json_array_size(holder))
                json_array_append_new(holder, json_null());
            assert_int_equal(is_index(key) ? json_array_set_new(holder, index, inner)
                                           : json_object_set_new(holder, key, inner),
                             0);
        }
        holder = inner;
    }
}

static inline void put(sample *file, const char *path, const char *text)
{
    put_json(file, path, json_from(text));
}

static inline json_int_t append(sample *file, const char *list, json_t *item)
{
    json_t *array = json_object_get(file->json, list);
    json_array_append_new(array, item);
    return (json_int_t)json_array_size(array) - 1;
}

/* Stores numbers after a stray byte, so that they are seldom aligned. Returns their view. */
static inline json_int_t add_view(sample *file, int code, const double *numbers, size_t count)
{
    const size_t item_bytes = code >= UNSIGNED_INT ? 4 : code >= SHORT ? 2 : 1;
    const size_t start = ++file->binary_bytes;
    assert_true(start + count * item_bytes <= sizeof file->binary);
    for (size_t index = 0; index < count; index++) {
        uint32_t bits = 0;
        if (code == FLOAT)
            memcpy(&bits, &(float){(float)numbers[index]}, sizeof bits);
        else
            bits = (uint32_t)(int64_t)numbers[index];
        for (size_t byte = 0; byte < item_bytes; byte++)
            file->binary[file->binary_bytes++] = (uint8_t)(bits >> 8 * byte);
    }
    put_json(file, "buffers/0/byteLength", json_integer((json_int_t)file->binary_bytes));
    return append(file, "bufferViews",
                  json_pack("{si si si}", "buffer", 0, "byteOffset", (int)start, "byteLength",
                            (int)(count * item_bytes)));
}

/* Adds an accessor, and puts its index at a path. A code below 0 is normalised. */
static inline void put_numbers(sample *file, const char *path, int code, const char *type,
                               const double *numbers, size_t count)
{
    const size_t width = *type == 'S' ? 1 : *type == 'M' ? 16 : (size_t)(type[3] - '0');
    json_t *accessor =
        json_pack("{sI si sb ss si}", "bufferView", add_view(file, abs(code), numbers, count),
                  "componentType", abs(code), "normalized", code < 0, "type", type, "count",
                  (int)(count / width));
    put_json(file, path, json_integer(append(file, "accessors", accessor)));
}

static inline void note_warning(void *user, luc_log_level level, const char *message)
{
    sample *file = user;
    const size_t used = strlen(file->warnings);
    assert_int_equal(level, LUC_LOG_WARNING);
    snprintf(file->warnings + used, sizeof file->warnings - used, "%s\n", message);
}

/* One triangle on one node. Its positions are accessor 0, in view 0. */
static inline sample *sample_create(void)
{
    sample *file = calloc(1, sizeof *file);
    assert_non_null(file);
    file->json = json_from("{'asset':{'version':'2.0'}, 'scenes':[{'nodes':[0]}], "
                           "'nodes':[{'mesh':0}], 'accessors':[], 'bufferViews':[]}");
    put_numbers(file, ATTRIBUTE "POSITION", FLOAT, "VEC3", NUMBERS(0, 0, 0, 1, 0, 0, 0, 2, 0));
    file->files[0].path = "art/model";
    file->ctx = luc_context_create(&(luc_context_desc){test_heap_allocator(&file->heap),
                                                       {note_warning, file},
                                                       test_file_source(file->files)},
                                   NULL);
    return file;
}

static inline void sample_destroy(sample *file)
{
    luc_gltf_destroy(file->gltf);
    luc_context_destroy(file->ctx);
    assert_int_equal(file->heap.live_blocks, 0);
    json_decref(file->json);
    free(file);
}

static inline void add_texture(sample *file)
{
    put(file, "images", "[{'uri':'" SOLID_PNG "'}, {'uri':'" FAINT_PNG "'}]");
    put(file, "textures", "[{'source':0}, {'source':1}]");
    put(file, "materials", "[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}]");
    put(file, PRIMITIVE "material", "0");
    put_numbers(file, ATTRIBUTE "TEXCOORD_0", FLOAT, "VEC2", NUMBERS(0, 0, 1, 0, 0, 1));
}

/* Nodes 1 and 2 are its joints. */
static inline void add_skin(sample *file)
{
    put(file, "nodes", "[{'mesh':0, 'skin':0}, {}, {'children':[1], 'translation':[0,1,0]}]");
    put(file, "skins", "[{'joints':[1,2]}]");
    put_numbers(file, ATTRIBUTE "JOINTS_0", UNSIGNED_BYTE, "VEC4",
                NUMBERS(0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 9, 9));
    put_numbers(file, ATTRIBUTE "WEIGHTS_0", -UNSIGNED_BYTE, "VEC4",
                NUMBERS(255, 0, 0, 0, 255, 0, 0, 0, 51, 204, 0, 0));
}

static inline void add_animation(sample *file)
{
    put(file, "animations",
        "[{'name':'Move', 'channels':[{'sampler':0, 'target':{'node':0, 'path':'translation'}}]}]");
    put_numbers(file, "animations/0/samplers/0/input", FLOAT, "SCALAR", NUMBERS(0, 2));
    put_numbers(file, "animations/0/samplers/0/output", FLOAT, "VEC3", NUMBERS(0, 0, 0, 4, 5, 6));
}

/* Makes the first file a .glb. */
static inline void save_glb(sample *file)
{
    uint8_t *glb = file->glb;
    const size_t room = sizeof file->glb - sizeof file->binary - 28;
    const size_t text_bytes = json_dumpb(file->json, (char *)glb + 20, room, JSON_COMPACT);
    assert_in_range(text_bytes, 1, room);
    const size_t size_bytes = 28 + text_bytes + file->binary_bytes;
    const uint32_t head[] = {0x46546C67, 2, (uint32_t)size_bytes, (uint32_t)text_bytes, 0x4E4F534A};
    for (size_t index = 0; index < LUC_COUNT_OF(head); index++)
        luc_write_u32le(glb + 4 * index, head[index]);
    luc_write_u32le(glb + 20 + text_bytes, (uint32_t)file->binary_bytes);
    memcpy(glb + 24 + text_bytes, "BIN", 4);
    memcpy(glb + 28 + text_bytes, file->binary, file->binary_bytes);
    file->files[0].bytes = glb;
    file->files[0].size_bytes = size_bytes;
}

/* Reads the first file as it stands. NULL if that fails. */
static inline const luc_model_source *try_reading(sample *file)
{
    luc_gltf_destroy(file->gltf);
    file->err = (luc_error){0};
    *file->warnings = '\0';
    file->gltf = luc_gltf_load(file->ctx, file->files[0].path, &file->err);
    return file->gltf ? luc_gltf_source(file->gltf) : NULL;
}

/* Saves it and reads it. What it gives must also make a model. */
static inline const luc_model_source *read_sample(sample *file)
{
    save_glb(file);
    const luc_model_source *source = try_reading(file);
    if (source)
        luc_model_destroy(
            luc_model_create(file->ctx, source, &(luc_model_desc){.size = 1 << 16}, &file->err));
    assert_string_equal(file->err.message, "");
    assert_non_null(source);
    return source;
}

#endif
