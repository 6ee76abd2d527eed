/* Names in a game's tree, and an index that finds one in constant time. */
#ifndef LUC_VFS_NAME_H
#define LUC_VFS_NAME_H

#include <lucero/base.h>

enum {
    LUC_MAX_FILE_NAME_BYTES = 1024 /* With the terminator. */
};

/* Writes a name with "/" for "\", and with no empty, "." or ".." parts. `clean` needs no more room
 * than `name` takes, nor than LUC_MAX_FILE_NAME_BYTES. Fails, saying only why, if it leads out. */
bool luc_name_clean(char *clean, const char *name, luc_error *err);

/* Orders names by their characters. Here and below, case and the way that an accent is stored make
 * no difference, and neither does the locale. */
int luc_name_compare(const char *first, const char *second);

static inline bool luc_name_is(const char *first, const char *second)
{
    return luc_name_compare(first, second) == 0;
}

/* Adds a name to a hash, taking "\" as "/". */
uint64_t luc_hash_name(uint64_t hash, const char *name);

/* What follows `start` in a name; NULL if it does not begin so. */
const char *luc_name_after(const char *name, const char *start);

bool luc_name_ends_with(const char *name, const char *ending);

/* Maps names, in any case, to numbers. It borrows the names. A zeroed one is empty. */
typedef struct luc_name_index {
    struct luc_name_slot *slots;
    size_t capacity; /* 0 or a power of two; at least half of the slots are free. */
} luc_name_index;

/* Makes an index with room for `count` names. */
bool luc_name_index_create(luc_context *ctx, luc_name_index *index, size_t count, luc_error *err);
void luc_name_index_free(luc_context *ctx, luc_name_index *index);

/* Gives a name a number, unless it has one. Returns the number that it then has. */
uint32_t luc_name_index_add(luc_name_index *index, const char *name, uint32_t number);

/* Finds a name's number, and adds the slots that it looked at to `steps`. */
bool luc_name_index_find(const luc_name_index *index, const char *name, uint32_t *number,
                         uint64_t *steps);

#endif
