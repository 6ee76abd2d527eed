/* Walks an array with a flag for each key. Few of them are ever set. */
#ifndef LUC_INPUT_KEY_FLAGS_H
#define LUC_INPUT_KEY_FLAGS_H

#include "input/keys.h"

#include <string.h>

/* The first key from `first` on whose flag is set, or LUC_KEY_COUNT. */
static inline luc_key luc_next_flagged_key(const bool flags[LUC_KEY_COUNT], size_t first)
{
    _Static_assert(sizeof *flags == 1, "memchr looks at bytes");
    const bool *const found = memchr(flags + first, true, LUC_KEY_COUNT - first);
    return (luc_key)(found ? found - flags : LUC_KEY_COUNT);
}

#define LUC_FOR_EACH_FLAGGED_KEY(key, flags, first)                         \
    for (luc_key key = luc_next_flagged_key(flags, first); luc_is_key(key); \
         (key) = luc_next_flagged_key(flags, (size_t)(key) + 1))

#endif
