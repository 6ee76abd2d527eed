/* A stash: named values on their way into a save or a snapshot, or out of one. One function serves
 * both ways, since each call either writes a variable or sets it:
 *
 *     LUC_STASH(stash, "gold", &game->gold);
 *
 * A name that is not in the file leaves its variable as it is, and one that nobody asks for is
 * skipped, so old files outlive changes to the game. After a failure, every call does nothing. */
#ifndef LUCERO_STASH_H
#define LUCERO_STASH_H

#include <lucero/base.h>

LUC_BEGIN_DECLS

typedef struct luc_stash luc_stash;

/* Whether variables are being set, and not written. */
LUC_API bool luc_stash_is_loading(const luc_stash *stash);
/* Whether it is loading, and has a value of that name here. */
LUC_API bool luc_stash_has(luc_stash *stash, const char *name);
/* Whether anything has gone wrong. */
LUC_API bool luc_stash_has_failed(const luc_stash *stash);
/* An error to fill in, or to pass to a call that may fail, which fails the stash. Once it has
 * failed this is NULL, so that the first cause is kept. */
LUC_API luc_error *luc_stash_error(luc_stash *stash);

/* Takes a pointer to a bool, a double, an integer of up to 64 bits, a luc_point, a luc_size or a
 * luc_rect. A stored number that does not fit is a failure. */
#define LUC_STASH(stash, name, pointer) \
    _Generic((pointer),                 \
        bool *: luc_stash_bool,         \
        double *: luc_stash_double,     \
        int8_t *: luc_stash_int8,       \
        uint8_t *: luc_stash_uint8,     \
        int16_t *: luc_stash_int16,     \
        uint16_t *: luc_stash_uint16,   \
        int32_t *: luc_stash_int32,     \
        uint32_t *: luc_stash_uint32,   \
        int64_t *: luc_stash_int64,     \
        uint64_t *: luc_stash_uint64,   \
        luc_point *: luc_stash_point,   \
        luc_size *: luc_stash_size,     \
        luc_rect *: luc_stash_rect)(stash, name, pointer)

/* What that macro calls. */
LUC_API void luc_stash_bool(luc_stash *stash, const char *name, bool *value);
LUC_API void luc_stash_double(luc_stash *stash, const char *name, double *value);
LUC_API void luc_stash_int8(luc_stash *stash, const char *name, int8_t *value);
LUC_API void luc_stash_uint8(luc_stash *stash, const char *name, uint8_t *value);
LUC_API void luc_stash_int16(luc_stash *stash, const char *name, int16_t *value);
LUC_API void luc_stash_uint16(luc_stash *stash, const char *name, uint16_t *value);
LUC_API void luc_stash_int32(luc_stash *stash, const char *name, int32_t *value);
LUC_API void luc_stash_uint32(luc_stash *stash, const char *name, uint32_t *value);
LUC_API void luc_stash_int64(luc_stash *stash, const char *name, int64_t *value);
LUC_API void luc_stash_uint64(luc_stash *stash, const char *name, uint64_t *value);
LUC_API void luc_stash_point(luc_stash *stash, const char *name, luc_point *value);
LUC_API void luc_stash_size(luc_stash *stash, const char *name, luc_size *value);
LUC_API void luc_stash_rect(luc_stash *stash, const char *name, luc_rect *value);

/* For an index, a count or an enum. Gives `value`, or on loading the stored one, which must lie
 * from `least` to `most`. */
LUC_API int64_t luc_stash_range(luc_stash *stash, const char *name, int64_t value, int64_t least,
                                int64_t most);
/* The same for one of a list of words that ends in NULL, which is stored as the word. */
LUC_API size_t luc_stash_choice(luc_stash *stash, const char *name, size_t choice,
                                const char *const *words);
/* Gives `text`, which may be NULL, or on loading the stored one. That lasts as long as the stash.
 */
LUC_API const char *luc_stash_text(luc_stash *stash, const char *name, const char *text);
/* The same for bytes, whose number it sets. They are not reordered for another CPU. */
LUC_API const void *luc_stash_bytes(luc_stash *stash, const char *name, const void *bytes,
                                    size_t *size_bytes);

/* Goes into a group of values, up to 32 deep. On loading, it returns whether there is one; if not,
 * the group is empty. */
LUC_API bool luc_stash_enter(luc_stash *stash, const char *name);
/* Goes into a list, whose items have NULL for a name. Gives `count`, or on loading the stored one.
 */
LUC_API size_t luc_stash_enter_list(luc_stash *stash, const char *name, size_t count);
/* Must follow each of those two. */
LUC_API void luc_stash_leave(luc_stash *stash);

LUC_END_DECLS

#endif
