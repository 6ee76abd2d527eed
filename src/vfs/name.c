#include "vfs/name.h"

#include <string.h>

#include "base/hash.h"
#include "base/letter_case.h"
#include "base/utf8.h"
#include "vfs/accents.h"

enum {
    FIRST_STRAY_BYTE = 0x110000 /* Past every character. */
};

typedef struct luc_name_slot {
    const char *name; /* NULL in a free slot. */
    uint32_t hash, number;
} luc_name_slot;

static bool starts_at_a_root(const char *name)
{
    const char letter = (char)(name[0] | 0x20);
    const bool has_drive = letter >= 'a' && letter <= 'z' && name[1] == ':';
    return has_drive || name[0] == '/' || name[0] == '\\';
}

static size_t without_last_part(const char *name, size_t size_bytes)
{
    const char *slash = memrchr(name, '/', size_bytes);
    return slash ? (size_t)(slash - name) : 0;
}

bool luc_name_clean(char *clean, const char *name, luc_error *err)
{
    if (strnlen(name, LUC_MAX_FILE_NAME_BYTES) == LUC_MAX_FILE_NAME_BYTES)
        return luc_error_set(err, LUC_ERR_LIMIT, "the name is over the limit of %d bytes",
                             LUC_MAX_FILE_NAME_BYTES - 1);
    if (starts_at_a_root(name))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "the name is an absolute path");

    size_t used = 0;
    while (*(name += strspn(name, "/\\"))) {
        const size_t part_bytes = strcspn(name, "/\\");
        if (part_bytes == 2 && name[0] == '.' && name[1] == '.') {
            if (!used)
                return luc_error_set(err, LUC_ERR_ARGUMENT, "the name climbs out with \"..\"");
            used = without_last_part(clean, used);
        } else if (part_bytes > 1 || name[0] != '.') {
            if (used)
                clean[used++] = '/';
            memcpy(clean + used, name, part_bytes);
            used += part_bytes;
        }
        name += part_bytes;
    }
    clean[used] = '\0';
    return true;
}

/* Old archives have names that are not UTF-8. Each such byte stands only for itself. */
static uint32_t next_wide(const char **name)
{
    const char *start = *name;
    const uint32_t character = luc_utf8_next(name);
    if (character != LUC_REPLACEMENT_CHARACTER)
        return luc_fold_case(character);
    *name = start + 1;
    return FIRST_STRAY_BYTE + (uint8_t)*start;
}

static uint32_t next_with_accents(const char **name)
{
    uint32_t character = next_wide(name);
    while ((uint8_t)(*name)[0] >= 0x80) {
        const char *after = *name;
        const uint32_t joined = luc_join_accent(character, luc_utf8_next(&after));
        if (!joined)
            break;
        character = joined;
        *name = after;
    }
    return character;
}

/* Steps past a character, or the terminator, and returns it with its case folded. */
static inline uint32_t next_folded(const char **name)
{
    const uint32_t byte = (uint8_t)(*name)[0];
    if (byte && (byte | (uint8_t)(*name)[1]) >= 0x80)
        return next_with_accents(name);
    ++*name;
    return byte >= 'A' && byte <= 'Z' ? byte | 0x20 : byte;
}

int luc_name_compare(const char *first, const char *second)
{
    for (;;) {
        const uint32_t left = next_folded(&first);
        const uint32_t right = next_folded(&second);
        if (left != right)
            return left < right ? -1 : 1;
        if (!left)
            return 0;
    }
}

const char *luc_name_after(const char *name, const char *start)
{
    while (*start) {
        if (next_folded(&name) != next_folded(&start))
            return NULL;
    }
    return name;
}

/* The two cases of a letter may differ in size, so the ending's size does not say where it is. */
bool luc_name_ends_with(const char *name, const char *ending)
{
    for (; *name; next_folded(&name)) {
        if (luc_name_compare(name, ending) == 0)
            return true;
    }
    return !*ending;
}

uint64_t luc_hash_name(uint64_t hash, const char *name)
{
    while (*name) {
        const uint32_t character = next_folded(&name);
        hash = luc_hash_number(hash, character == '\\' ? '/' : character);
    }
    return luc_hash_number(hash, 0);
}

/* It starts from an address, so that nobody can prepare names that crowd one part of the index. */
static uint32_t hash_for(const luc_name_index *index, const char *name)
{
    return (uint32_t)luc_hash_scramble(luc_hash_name((uintptr_t)index->slots, name));
}

bool luc_name_index_create(luc_context *ctx, luc_name_index *index, size_t count, luc_error *err)
{
    size_t capacity = 8;
    while (capacity / 2 < count)
        capacity *= 2;
    luc_name_slot *slots = luc_alloc_zeroed(ctx, capacity, sizeof *slots, err);
    *index = (luc_name_index){slots, slots ? capacity : 0};
    return slots != NULL;
}

void luc_name_index_free(luc_context *ctx, luc_name_index *index)
{
    luc_free(ctx, index->slots);
    *index = (luc_name_index){0};
}

/* The slot that holds a name, or the free one where it would go. */
static luc_name_slot *slot_for(const luc_name_index *index, const char *name, uint32_t hash,
                               uint64_t *steps)
{
    for (size_t position = hash;; position++) {
        luc_name_slot *slot = &index->slots[position & (index->capacity - 1)];
        ++*steps;
        if (!slot->name || (slot->hash == hash && luc_name_compare(slot->name, name) == 0))
            return slot;
    }
}

uint32_t luc_name_index_add(luc_name_index *index, const char *name, uint32_t number)
{
    const uint32_t hash = hash_for(index, name);
    uint64_t steps = 0;
    luc_name_slot *slot = slot_for(index, name, hash, &steps);
    if (!slot->name)
        *slot = (luc_name_slot){name, hash, number};
    return slot->number;
}

bool luc_name_index_find(const luc_name_index *index, const char *name, uint32_t *number,
                         uint64_t *steps)
{
    if (!index->capacity)
        return false;
    const luc_name_slot *slot = slot_for(index, name, hash_for(index, name), steps);
    *number = slot->number;
    return slot->name != NULL;
}
