/* Keeps the plain members of a struct in a stash, by a table. A member that has its usual value is
 * left out, so the usual values are part of the format: they must not follow the engine's defaults.
 */
#ifndef LUC_WORLD_FIELDS_H
#define LUC_WORLD_FIELDS_H

#include <stddef.h>

#include <lucero/entity.h>

#include "base/stash.h"

/* A little beyond a world's reach, yet the difference of two coordinates still fits. */
#define LUC_FAR LUC_FIXED(16380)
#define LUC_FAR_CELLS 16380
#define LUC_LAST_COUNT (INT64_C(1) << 48) /* Of ticks, or of anything that only grows. */

typedef enum luc_field_type {
    LUC_FIELD_FLAG,
    LUC_FIELD_WHOLE,   /* An integer of any size, which is signed if `least` is below 0. */
    LUC_FIELD_CHOICE,  /* An enum, whose first value is the usual one. */
    LUC_FIELD_NUMBERS, /* A struct of up to six 32-bit integers, which are usually all 0. */
} luc_field_type;

/* A table ends with a zeroed row. */
typedef struct luc_field {
    const char *name;
    const char *const *words;
    int64_t least, most;
    int32_t usual;
    uint16_t offset;
    uint8_t size_bytes, type;
} luc_field;

/* These describe a member of the type that LUC_FIELDS_OF is defined as. */
#define LUC_FIELD(kind, text, member, ...)                                         \
    {                                                                              \
        .name = (text), .type = (kind), .offset = offsetof(LUC_FIELDS_OF, member), \
        .size_bytes = sizeof(((LUC_FIELDS_OF *)0)->member), __VA_ARGS__            \
    }
#define LUC_FLAG_FIELD(text, member, value) \
    LUC_FIELD(LUC_FIELD_FLAG, text, member, .usual = (value))
#define LUC_RANGE_FIELD(text, member, low, high) \
    LUC_FIELD(LUC_FIELD_WHOLE, text, member, .least = (low), .most = (high))
#define LUC_INT_FIELD(text, member, value)                                          \
    LUC_FIELD(LUC_FIELD_WHOLE, text, member, .least = INT32_MIN, .most = INT32_MAX, \
              .usual = (value))
#define LUC_BITS_FIELD(text, member) LUC_RANGE_FIELD(text, member, INT64_MIN, INT64_MAX)
#define LUC_CHOICE_FIELD(text, member, list) \
    LUC_FIELD(LUC_FIELD_CHOICE, text, member, .words = (list))
#define LUC_NUMBERS_FIELD(text, member, limit) \
    LUC_FIELD(LUC_FIELD_NUMBERS, text, member, .least = -(int64_t)(limit), .most = (limit))
#define LUC_INTS_FIELD(text, member) \
    LUC_FIELD(LUC_FIELD_NUMBERS, text, member, .least = INT32_MIN, .most = INT32_MAX)
#define LUC_UNSIGNED_FIELD(text, member) \
    LUC_FIELD(LUC_FIELD_NUMBERS, text, member, .most = UINT32_MAX)

/* In the group that the stash is in. Loading sets every one of them. */
void luc_stash_fields(luc_stash *stash, void *object, const luc_field *fields);
/* The same in a group of their own. */
void luc_stash_group(luc_stash *stash, const char *name, void *object, const luc_field *fields);

/* Whether to keep a value that may be left out: on saving `is_needed`, and on loading whether it is
 * there. */
static inline bool luc_stash_wants(luc_stash *stash, const char *name, bool is_needed)
{
    return stash->is_loading ? luc_stash_has(stash, name) : is_needed;
}

/* A flag that is left out while it is false. */
bool luc_stash_flag(luc_stash *stash, const char *name, bool value);
/* A vector within LUC_FAR. */
void luc_stash_place(luc_stash *stash, const char *name, luc_vector *place);
/* A list of those. Loading allocates it, unless it is empty. Gives their number. */
size_t luc_stash_places(luc_stash *stash, const char *name, luc_vector **places, size_t count);
/* Goes into a list, and refuses one that is too long. Gives 0 after a failure. */
size_t luc_stash_enter_at_most(luc_stash *stash, const char *name, size_t count, size_t most);
/* Refuses what has been loaded unless it is sound. Returns whether all is still well. */
bool luc_stash_check(luc_stash *stash, bool is_sound, const char *name);
/* For something stored that the game no longer has: a failure, or a warning if the stash takes what
 * fits. */
void luc_stash_miss(luc_stash *stash, const char *format, ...) LUC_PRINTF(2);

#endif
