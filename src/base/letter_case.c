#include "base/letter_case.h"

#include "base/letter_case_table.h"
#include "base/numbers.h"
#include "base/utf8.h"

enum {
    CAPITAL_I_WITH_DOT = 0x130,
    SMALL_I_WITHOUT_DOT = 0x131
};

static uint32_t other_case(const case_run *runs, size_t count, uint32_t character)
{
    while (count > 1) {
        const size_t half = count / 2;
        if (character >= (uint32_t)runs[half].first)
            runs += half;
        count -= half;
    }
    const uint32_t distance = character - (uint32_t)runs->first;
    const bool is_in_run = distance <= (uint32_t)runs->span && distance % (uint32_t)runs->step == 0;
    return is_in_run ? character + (uint32_t)runs->shift : character;
}

uint32_t luc_upper_case(uint32_t character)
{
    if (character < 0x80)
        return character - 'a' < 26 ? character - 'a' + 'A' : character;
    return other_case(runs_to_upper, LUC_COUNT_OF(runs_to_upper), character);
}

uint32_t luc_lower_case(uint32_t character)
{
    if (character < 0x80)
        return character - 'A' < 26 ? character - 'A' + 'a' : character;
    return other_case(runs_to_lower, LUC_COUNT_OF(runs_to_lower), character);
}

uint32_t luc_fold_case(uint32_t character)
{
    /* Only Turkic languages pair these with i and I, so Unicode's folding leaves them alone. */
    if (character == CAPITAL_I_WITH_DOT || character == SMALL_I_WITHOUT_DOT)
        return character;
    /* Going by way of the upper case unites letters with two lower cases, such as sigma. */
    return luc_lower_case(luc_upper_case(character));
}

uint32_t luc_next_folded(const char **text)
{
    const uint32_t byte = (uint8_t)(*text)[0];
    if (byte >= 0x80)
        return luc_fold_case(luc_utf8_next(text));
    ++*text;
    return luc_lower_case(byte);
}

const char *luc_skip_alike(const char *text, const char *start)
{
    while (*start) {
        if (luc_next_folded(&text) != luc_next_folded(&start))
            return NULL;
    }
    return text;
}

bool luc_texts_are_alike(const char *one, const char *other)
{
    const char *rest = luc_skip_alike(one, other);
    return rest && !*rest;
}
