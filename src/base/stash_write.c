/* From values to a stash's bytes. */
#include <string.h>

#include "base/context.h"
#include "base/stash.h"

#define MOST_STASH_BYTES ((size_t)256 << 20)

enum {
    LONGEST_NUMBER_BYTES = 10,
    MOST_VALUES = 8000000
};

_Static_assert(MOST_VALUES * sizeof(luc_stash_node) < LUC_MAX_ARENA_BYTES,
               "what is written can be read");

typedef struct known_name {
    struct known_name *next; /* With the same hash. */
    uint32_t number;
    char text[];
} known_name;

void luc_stash_begin_saving(luc_stash *stash, luc_context *ctx)
{
    *stash = (luc_stash){.ctx = ctx, .arena.ctx = ctx, .limit_bytes = MOST_STASH_BYTES};
}

/* With room for two numbers besides. */
static bool make_room(luc_stash *stash, size_t size_bytes)
{
    if (size_bytes > stash->limit_bytes || stash->size_bytes + size_bytes > stash->limit_bytes)
        return luc_error_set(luc_stash_error(stash), LUC_ERR_LIMIT, "at most %d MiB can be stored",
                             (int)(stash->limit_bytes >> 20));
    const size_t needed_bytes = stash->size_bytes + size_bytes + (size_t)2 * LONGEST_NUMBER_BYTES;
    if (needed_bytes <= stash->capacity_bytes)
        return true;
    uint8_t *bytes = luc_grow(stash->ctx, stash->bytes, &stash->capacity_bytes, needed_bytes, 1,
                              luc_stash_error(stash));
    if (bytes)
        stash->bytes = bytes;
    return bytes != NULL;
}

static void write_number(luc_stash *stash, uint64_t number)
{
    for (; number >= 0x80; number >>= 7)
        stash->bytes[stash->size_bytes++] = (uint8_t)(number | 0x80);
    stash->bytes[stash->size_bytes++] = (uint8_t)number;
}

/* The 0 after them lets a reader use a text where it lies. */
static void write_bytes(luc_stash *stash, const void *bytes, size_t size_bytes)
{
    if (!make_room(stash, size_bytes))
        return;
    write_number(stash, size_bytes);
    if (size_bytes)
        memcpy(stash->bytes + stash->size_bytes, bytes, size_bytes);
    stash->size_bytes += size_bytes;
    stash->bytes[stash->size_bytes++] = 0;
}

static uint32_t number_name(luc_stash *stash, const char *name)
{
    const size_t size_bytes = strlen(name);
    const uint64_t hash = luc_hash_bytes(LUC_HASH_START, name, size_bytes);
    known_name *const first = luc_table_get(&stash->names, hash);
    for (const known_name *known = first; known; known = known->next) {
        if (strcmp(known->text, name) == 0)
            return known->number;
    }
    known_name *made =
        luc_arena_alloc(&stash->arena, 1, sizeof *made + size_bytes + 1, luc_stash_error(stash));
    if (made) {
        *made = (known_name){first, LUC_STASH_FIRST_NAME + stash->name_count++};
        memcpy(made->text, name, size_bytes + 1);
        luc_table_put(stash->ctx, &stash->names, hash, made, luc_stash_error(stash));
    }
    return LUC_STASH_NEW_NAME;
}

static bool write_head(luc_stash *stash, const char *name, luc_stash_type type)
{
    if (luc_stash_has_failed(stash) || !make_room(stash, 0))
        return false;
    if (type != LUC_STASH_END && ++stash->value_count > MOST_VALUES)
        return luc_error_set(luc_stash_error(stash), LUC_ERR_LIMIT,
                             "at most %d values can be stored", MOST_VALUES);
    const uint32_t number = name && *name ? number_name(stash, name) : LUC_STASH_NO_NAME;
    write_number(stash, (uint64_t)number << LUC_STASH_TYPE_BITS | type);
    if (number == LUC_STASH_NEW_NAME)
        write_bytes(stash, name, strlen(name));
    return make_room(stash, 0);
}

void luc_stash_put(luc_stash *stash, const char *name, luc_stash_type type, uint64_t bits)
{
    if (!write_head(stash, name, type))
        return;
    if (type == LUC_STASH_WHOLE)
        write_number(stash, bits << 1 ^ (0 - (bits >> 63)));
    else if (type == LUC_STASH_LINK)
        write_number(stash, bits);
    for (int byte = 0; type == LUC_STASH_DOUBLE && byte < 8; byte++)
        stash->bytes[stash->size_bytes++] = (uint8_t)(bits >> 8 * byte);
}

void luc_stash_put_bytes(luc_stash *stash, const char *name, luc_stash_type type, const void *bytes,
                         size_t size_bytes)
{
    if (write_head(stash, name, type))
        write_bytes(stash, bytes, size_bytes);
}
