/* Unicode's one-to-one case mappings, with no locale. */
#ifndef LUC_BASE_LETTER_CASE_H
#define LUC_BASE_LETTER_CASE_H

#include <stdbool.h>
#include <stdint.h>

uint32_t luc_upper_case(uint32_t character);
uint32_t luc_lower_case(uint32_t character);

/* Equal for characters that differ only in case. For ASCII it is the lower case. */
uint32_t luc_fold_case(uint32_t character);

/* These take UTF-8, and fold its case. strcasecmp would obey a host's locale. */
/* Takes the next character. */
uint32_t luc_next_folded(const char **text);
/* What follows `start` in a text that begins with it; else NULL. */
const char *luc_skip_alike(const char *text, const char *start);
bool luc_texts_are_alike(const char *one, const char *other);

#endif
