/* Buffers, views and images, from wherever their bytes are. Only those in use are read. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/path.h"
#include "formats/base64.h"
#include "formats/gltf/reader.h"
#include "formats/image.h"
#include "formats/placeholder.h"
#include "vfs/file.h"

enum {
    MOST_HELD_BYTES = 512 << 20
};

typedef struct luc_gltf_holding {
    struct luc_gltf_holding *next;
    char *path;
    luc_file file;
    luc_image *image;
} holding;

void luc_gltf_release_holdings(luc_gltf *gltf)
{
    for (holding *held = gltf->holdings; held; held = held->next) {
        luc_free(gltf->ctx, held->path);
        luc_file_close(gltf->ctx, &held->file);
        luc_image_destroy(held->image);
    }
}

static holding *add_holding(const luc_gltf_item *item)
{
    holding *held = luc_gltf_alloc(item, 1, sizeof *held);
    if (held) {
        held->next = item->gltf->holdings;
        item->gltf->holdings = held;
    }
    return held;
}

/* Any number of items may name the same large file. */
static bool count_held(const luc_gltf_item *item, uint64_t size_bytes)
{
    item->gltf->held_bytes += size_bytes;
    return item->gltf->held_bytes <= MOST_HELD_BYTES ||
           luc_gltf_fail(item, LUC_ERR_LIMIT,
                         "the model's buffers and images take over the limit of %d MiB",
                         MOST_HELD_BYTES >> 20);
}

/* A "%" that starts no escape stands for itself, as exporters that escape nothing mean it to. */
static char *unescape(const luc_gltf_item *item, const char *text, size_t *size_bytes)
{
    uint8_t *plain = luc_gltf_alloc(item, strlen(text) + 1, 1);
    for (*size_bytes = 0; plain && *text; text++) {
        uint8_t byte = (uint8_t)*text;
        if (byte == '%' && isxdigit((uint8_t)text[1]) && isxdigit((uint8_t)text[2])) {
            byte = (uint8_t)strtoul((const char[]){text[1], text[2], '\0'}, NULL, 16);
            text += 2;
        }
        plain[(*size_bytes)++] = byte;
    }
    return (char *)plain;
}

static bool is_embedded(const char *uri)
{
    return strncasecmp(uri, "data:", strlen("data:")) == 0;
}

static bool read_embedded(const luc_gltf_item *item, const char *uri, luc_file *bytes)
{
    static const char marker[] = ";base64";
    const size_t marker_bytes = sizeof marker - 1;
    const char *comma = strchr(uri, ',');
    if (!comma)
        return luc_gltf_fail(item, LUC_ERR_CORRUPT, "its data: URI has no comma");
    if ((size_t)(comma - uri) < marker_bytes ||
        strncasecmp(comma - marker_bytes, marker, marker_bytes) != 0) {
        bytes->bytes = (const uint8_t *)unescape(item, comma + 1, &bytes->size_bytes);
        return bytes->bytes != NULL;
    }
    uint8_t *decoded = luc_gltf_alloc(item, strlen(comma) / 4 + 1, 3);
    if (!decoded)
        return false;
    bytes->bytes = decoded;
    const char *stop = luc_base64_decode(decoded, &bytes->size_bytes, comma + 1);
    return !*stop || luc_gltf_fail(item, LUC_ERR_CORRUPT, "character %td of its data is not base64",
                                   stop - comma);
}

/* A scheme, such as "https:", and a drive, such as "C:", both end in the first part. */
static bool is_relative(const char *name)
{
    return *name != '/' && *name != '\\' && name[strcspn(name, ":/\\")] != ':';
}

static bool read_external(const luc_gltf_item *item, const char *uri, holding *held)
{
    luc_gltf *gltf = item->gltf;
    luc_error cause;
    size_t name_bytes = 0;
    const char *name = unescape(item, uri, &name_bytes);
    if (!name)
        return false;
    if (name_bytes == 0 || strlen(name) != name_bytes || !is_relative(name)) {
        luc_error_set(&cause, LUC_ERR_UNSUPPORTED,
                      "'%.200s' is not the name of a file from the model's folder", uri);
        luc_error_suggest(&cause, "URLs and absolute paths are never opened: put the file beside "
                                  "the model and name it from there, or export one .glb");
        return luc_gltf_adopt(item, &cause);
    }
    held->path = luc_path_beside(gltf->ctx, gltf->path, name, &cause);
    if (held->path && luc_file_open(gltf->ctx, held->path, &held->file, &cause))
        return count_held(item, held->file.size_bytes);
    if (cause.code == LUC_ERR_NOT_FOUND && !*cause.remedy)
        luc_error_suggest(&cause, "copy it along with the model, or export one .glb");
    return luc_gltf_adopt(item, &cause);
}

/* The specification asks that blanks round a URI be dropped, and tabs and line ends in it. */
static const char *tidy(const luc_gltf_item *item, const char *uri)
{
    while (uri && *uri && (uint8_t)*uri <= ' ')
        uri++;
    if (!uri || is_embedded(uri))
        return uri;
    char *kept = luc_gltf_alloc(item, strlen(uri) + 1, 1);
    size_t length = 0;
    for (; kept && *uri; uri++) {
        if (!strchr("\t\r\n", *uri))
            kept[length++] = *uri;
    }
    while (length > 0 && (uint8_t)kept[length - 1] <= ' ')
        kept[--length] = '\0';
    return kept;
}

static bool read_uri(const luc_gltf_item *item, holding *held, luc_file *bytes)
{
    luc_gltf_require(item, "uri");
    const char *uri = tidy(item, luc_gltf_text(item, "uri", NULL));
    if (!uri)
        return false;
    if (is_embedded(uri))
        return read_embedded(item, uri, bytes);
    const bool is_read = read_external(item, uri, held);
    *bytes = held->file;
    return is_read;
}

static bool fail_as_short(const luc_gltf_item *buffer, const holding *held, const luc_file *bytes,
                          uint32_t wanted_bytes)
{
    luc_error cause;
    if (!held->path || luc_check_not_placeholder(bytes, &cause))
        luc_error_set(&cause, LUC_ERR_CORRUPT, "it has %zu bytes, but \"byteLength\" is %lu",
                      bytes->size_bytes, (unsigned long)wanted_bytes);
    if (held->path)
        luc_error_prefix(&cause, "%s", held->path);
    return luc_gltf_adopt(buffer, &cause);
}

static const luc_file *read_buffer(const luc_gltf_item *buffer)
{
    luc_file *bytes = luc_gltf_memo(buffer, "buffer", sizeof *bytes);
    if (!bytes || bytes->bytes)
        return bytes;
    luc_gltf_require(buffer, "byteLength");
    const uint32_t size_bytes = luc_gltf_whole(buffer, "byteLength", 0);
    holding *held = add_holding(buffer);
    if (!held)
        return NULL;
    if (buffer->index == 0 && buffer->gltf->binary_chunk.bytes && !luc_gltf_has(buffer, "uri"))
        *bytes = buffer->gltf->binary_chunk;
    else if (!read_uri(buffer, held, bytes))
        return NULL;
    if (bytes->size_bytes < size_bytes) {
        fail_as_short(buffer, held, bytes, size_bytes);
        return NULL;
    }
    bytes->size_bytes = size_bytes;
    return bytes;
}

bool luc_gltf_view_bytes(const luc_gltf_item *view, luc_file *bytes)
{
    luc_gltf_require(view, "buffer");
    luc_gltf_require(view, "byteLength");
    const uint32_t offset_bytes = luc_gltf_whole(view, "byteOffset", 0);
    const uint32_t size_bytes = luc_gltf_whole(view, "byteLength", 0);
    const luc_gltf_item buffer = luc_gltf_follow(view, "buffer", "buffers");
    const luc_file *whole = read_buffer(&buffer);
    if (!whole)
        return false;
    const uint64_t end_bytes = (uint64_t)offset_bytes + size_bytes;
    if (size_bytes == 0)
        return luc_gltf_fail(view, LUC_ERR_CORRUPT, "it is empty");
    if (end_bytes > whole->size_bytes)
        return luc_gltf_fail(view, LUC_ERR_CORRUPT, "it ends at byte %llu, but buffers[%d] has %zu",
                             (unsigned long long)end_bytes, (int)buffer.index, whole->size_bytes);
    *bytes = (luc_file){whole->bytes + offset_bytes, size_bytes, NULL};
    return true;
}

const luc_image *luc_gltf_image(const luc_gltf_item *image)
{
    holding **made = luc_gltf_memo(image, "image", sizeof(holding *));
    if (!made || *made)
        return made ? (*made)->image : NULL;
    holding *held = *made = add_holding(image);
    const luc_gltf_item view = luc_gltf_follow(image, "bufferView", "bufferViews");
    luc_file bytes = {0};
    if (!held ||
        !(view.json ? luc_gltf_view_bytes(&view, &bytes) : read_uri(image, held, &bytes)) ||
        !luc_gltf_spend(image, bytes.size_bytes))
        return NULL;

    luc_error cause;
    held->image =
        luc_image_decode(image->gltf->ctx, &bytes, held->path ? held->path : "its data", &cause);
    if (!held->image) {
        luc_gltf_adopt(image, &cause);
        return NULL;
    }
    return count_held(image, (uint64_t)held->image->stride_bytes * (uint64_t)held->image->height)
               ? held->image
               : NULL;
}

bool luc_gltf_visit_files(luc_gltf *gltf,
                          bool (*visit)(void *user, const char *path, luc_error *err), void *user)
{
    static const char *const keys[] = {"buffers", "images", NULL};
    const luc_gltf_item root = {.gltf = gltf};
    bool goes_on = visit(user, gltf->path, gltf->err);
    for (const char *const *key = keys; *key; key++) {
        const json_t *items = json_object_get(gltf->json, *key);
        for (size_t index = 0; goes_on && index < json_array_size(items); index++) {
            const json_t *given = json_object_get(json_array_get(items, index), "uri");
            const char *uri = tidy(&root, json_string_value(given));
            if (!json_is_string(given) || (uri && is_embedded(uri)))
                continue;
            size_t name_bytes = 0;
            const char *name = uri ? unescape(&root, uri, &name_bytes) : NULL;
            char *path = name ? luc_path_beside(gltf->ctx, gltf->path, name, gltf->err) : NULL;
            goes_on = path && visit(user, path, gltf->err);
            luc_free(gltf->ctx, path);
        }
    }
    return goes_on;
}
