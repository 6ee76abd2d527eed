/* The reader's failures, limits and memory. */
#include "formats/tiled_reader.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/context.h"

typedef struct place_text {
    char text[sizeof((luc_error *)NULL)->message];
} place_text;

static void extend(place_text *place, const char *separator, const char *text)
{
    const size_t length = strlen(place->text);
    snprintf(place->text + length, sizeof place->text - length, "%s%s", separator, text);
}

/* Returns whether there was any step to add. */
static bool add_json_steps(place_text *place, const luc_node *node)
{
    if (!node)
        return false;
    const bool started = add_json_steps(place, node->parent);
    if (node->step)
        extend(place, started ? "." : ": ", node->step);
    return started || node->step;
}

static place_text describe(const luc_node *node)
{
    place_text place;
    snprintf(place.text, sizeof place.text, node->line ? "%s:%zu" : "%s", node->path, node->line);
    add_json_steps(&place, node);
    return place;
}

const char *luc_tiled_place(luc_tiled_reader *reader, const luc_node *node)
{
    const place_text place = describe(node);
    return luc_tiled_keep(reader, place.text);
}

bool luc_tiled_adopt(luc_tiled_reader *reader, const luc_node *node, const luc_error *cause)
{
    if (reader->failure_count++ > 0)
        return false;
    reader->failed = true;
    reader->error = *cause;
    if (node) {
        const place_text place = describe(node);
        luc_error_prefix(&reader->error, "%s", place.text);
    }
    return false;
}

bool luc_tiled_fail(luc_tiled_reader *reader, const luc_node *node, luc_error_code code,
                    const char *format, ...)
{
    char message[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    luc_error cause;
    luc_error_set(&cause, code, "%s", message);
    return luc_tiled_adopt(reader, node, &cause);
}

void luc_tiled_suggest(luc_tiled_reader *reader, const char *remedy)
{
    if (reader->failure_count == 1)
        luc_error_suggest(&reader->error, "%s", remedy);
}

bool luc_tiled_fail_for_room(luc_tiled_reader *reader, luc_error *cause)
{
    luc_error_prefix(cause, "%s", reader->reading->path);
    return luc_tiled_adopt(reader, NULL, cause);
}

bool luc_tiled_tally(luc_tiled_reader *reader, const luc_node *node, luc_tally kind, uint64_t more)
{
    static const struct {
        uint32_t most;
        const char *what;
    } limits[LUC_TALLY_COUNT] = {
        [LUC_TALLY_FILE_BYTES] = {128 << 20, "bytes, with its tilesets and templates"},
        [LUC_TALLY_STRAY_ATTRIBUTES] = {1 << 20, "attributes that mean nothing"},
        [LUC_TALLY_TILESETS] = {2048, "tilesets, counting each template's"},
        [LUC_TALLY_CELLS] = {1 << 28, "cells, in all its layers"},
        [LUC_TALLY_TILES] = {1 << 19, "different tiles, counting each flip and each layer"},
        [LUC_TALLY_OBJECTS] = {1 << 18, "objects"},
        [LUC_TALLY_PROPERTIES] = {1 << 21, "properties, counting each use"},
        [LUC_TALLY_POINTS] = {1 << 22, "points of shapes, counting each use"},
        [LUC_TALLY_TEXT_BYTES] = {32 << 20, "bytes of names and text, counting each use"},
    };
    reader->tallies[kind] += more;
    return reader->tallies[kind] <= limits[kind].most ||
           luc_tiled_fail(reader, node, LUC_ERR_LIMIT, "the map is over the limit of %lu %s",
                          (unsigned long)limits[kind].most, limits[kind].what);
}

static void *allocate(luc_tiled_reader *reader, luc_arena *arena, size_t count, size_t item_bytes)
{
    if (reader->failed)
        return NULL;
    luc_error cause;
    void *block = luc_arena_alloc(arena, count, item_bytes, &cause);
    if (!block)
        luc_tiled_fail_for_room(reader, &cause);
    return block;
}

void *luc_tiled_alloc(luc_tiled_reader *reader, size_t count, size_t item_bytes)
{
    return allocate(reader, &reader->map->arena, count, item_bytes);
}

void *luc_tiled_alloc_scratch(luc_tiled_reader *reader, size_t count, size_t item_bytes)
{
    return allocate(reader, &reader->scratch, count, item_bytes);
}

static const char *copy(luc_tiled_reader *reader, luc_arena *arena, const char *text, size_t length)
{
    char *kept = length ? allocate(reader, arena, length + 1, 1) : NULL;
    return kept ? memcpy(kept, text, length) : "";
}

const char *luc_tiled_keep(luc_tiled_reader *reader, const char *text)
{
    return copy(reader, &reader->map->arena, text, strlen(text));
}

const char *luc_tiled_keep_scratch(luc_tiled_reader *reader, const char *text)
{
    return copy(reader, &reader->scratch, text, strlen(text));
}

void *luc_tiled_grow(luc_tiled_reader *reader, void *items, size_t *capacity, size_t count,
                     size_t item_bytes)
{
    if (reader->failed)
        return NULL;
    luc_error cause;
    void *grown = luc_grow(reader->ctx, items, capacity, count, item_bytes, &cause);
    if (!grown)
        luc_tiled_fail_for_room(reader, &cause);
    return grown;
}

bool luc_tiled_put(luc_tiled_reader *reader, luc_table *table, uint64_t key, void *value)
{
    luc_error cause;
    return value && !reader->failed &&
           (luc_table_put(reader->ctx, table, key, value, &cause) ||
            luc_tiled_fail_for_room(reader, &cause));
}

void luc_tiled_append(luc_tiled_reader *reader, const char *bytes, size_t length)
{
    luc_buffer *buffer = &reader->buffer;
    char *room =
        luc_tiled_grow(reader, buffer->bytes, &buffer->capacity, buffer->length + length, 1);
    if (!room)
        return;
    memcpy(room + buffer->length, bytes, length);
    buffer->bytes = room;
    buffer->length += length;
}

const char *luc_tiled_take_buffer(luc_tiled_reader *reader)
{
    const char *text = copy(reader, &reader->scratch, reader->buffer.bytes, reader->buffer.length);
    reader->buffer.length = 0;
    return text;
}
