/* Words of ours in either letter case. strcasecmp goes by the locale, and in Turkish I is not i. */
#ifndef LUC_BASE_ASCII_H
#define LUC_BASE_ASCII_H

#include "base/suggestion.h"

/* What follows `start` in a text, or NULL if the text does not begin so. */
static inline const char *luc_ascii_after(const char *text, const char *start)
{
    for (; *start; text++, start++)
        if (luc_fold_ascii(*text) != luc_fold_ascii(*start))
            return NULL;
    return text;
}

static inline bool luc_ascii_is(const char *text, const char *word)
{
    const char *const rest = luc_ascii_after(text, word);
    return rest && !*rest;
}

#endif
