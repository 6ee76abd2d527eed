#include "config/values.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/cpu.h"
#include "base/suggestion.h"
#include "vfs/name.h"

/* Returns the text after the number, or NULL if it does not start with one in range. */
static const char *read_integer(const char *text, int64_t low, int64_t high, int64_t *value)
{
    char *end = NULL;
    errno = 0;
    *value = strtoll(text, &end, 10);
    return end == text || errno || *value < low || *value > high ? NULL : end;
}

static bool read_pair(const char *text, const char *separators, int32_t low, int32_t high,
                      luc_point *pair)
{
    int64_t first = 0;
    int64_t second = 0;
    text = read_integer(text, low, high, &first);
    if (text)
        text += strspn(text, " ");
    if (!text || !*text || !strchr(separators, *text))
        return false;
    text = read_integer(text + 1, low, high, &second);
    if (!text || *text)
        return false;
    *pair = (luc_point){(int32_t)first, (int32_t)second};
    return true;
}

bool luc_parse_integer(const char *text, int64_t low, int64_t high, int64_t *value, luc_error *err)
{
    int64_t number = 0;
    const char *end = read_integer(text, low, high, &number);
    if (end && !*end) {
        *value = number;
        return true;
    }
    if (high == INT64_MAX)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "'%.100s' is not a whole number from %" PRId64 " up", text, low);
    return luc_error_set(err, LUC_ERR_ARGUMENT,
                         "'%.100s' is not a whole number from %" PRId64 " to %" PRId64, text, low,
                         high);
}

/* Not strtod, whose point depends on the locale. */
bool luc_parse_positive(const char *text, luc_fixed *value, luc_error *err)
{
    const int64_t most_whole = INT32_MAX / LUC_FIXED_ONE, finest = 1000000000;
    int64_t whole = 0, fraction = 0, unit = 1;
    const char *at = text;
    for (; *at >= '0' && *at <= '9' && whole <= most_whole; at++)
        whole = whole * 10 + (*at - '0');
    for (at += *at == '.'; *at >= '0' && *at <= '9'; at++) {
        if (unit < finest) {
            fraction = fraction * 10 + (*at - '0');
            unit *= 10;
        }
    }
    const int64_t number = whole * LUC_FIXED_ONE + (fraction * LUC_FIXED_ONE + unit / 2) / unit;
    if (*at || number < 1 || number > INT32_MAX) {
        luc_error_set(err, LUC_ERR_ARGUMENT,
                      "'%.100s' is not a number from 0.00001 to 32767, such as 1.75", text);
        return *at == ',' && luc_error_suggest(err, "write a decimal point, not a comma");
    }
    *value = (luc_fixed)number;
    return true;
}

static bool find_word(luc_suggestion *search, const char *const *words, size_t *index)
{
    for (size_t place = 0; words[place]; place++) {
        if (luc_name_is(search->wanted, words[place])) {
            *index = place;
            return true;
        }
        luc_suggestion_consider(search, words[place]);
    }
    return false;
}

bool luc_parse_switch(const char *text, bool *value, luc_error *err)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1", NULL};
    luc_suggestion search = {text};
    size_t index = 0;
    if (!find_word(&search, words, &index))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "'%.100s' is neither yes nor no%s", text,
                             luc_suggestion_text(&search));
    *value = index % 2;
    return true;
}

bool luc_parse_word(const char *text, const char *const *words, size_t *index, luc_error *err)
{
    luc_suggestion search = {text};
    if (find_word(&search, words, index))
        return true;
    char list[128] = "";
    for (size_t place = 0; words[place]; place++) {
        const size_t used = strlen(list);
        const char *separator = words[place + 1] ? ", " : " or ";
        snprintf(list + used, sizeof list - used, "%s%s", place ? separator : "", words[place]);
        if (!search.best && *text && luc_name_after(words[place], text))
            search.best = words[place];
    }
    return luc_error_set(err, LUC_ERR_ARGUMENT, "'%.100s' is not %s%s", text, list,
                         luc_suggestion_text(&search));
}

bool luc_parse_size(const char *text, int32_t max_side, luc_size *size, luc_error *err)
{
    luc_point pair;
    if (!read_pair(text, "xX", 1, max_side, &pair))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "'%.100s' is not a size from 1x1 to %dx%d",
                             text, (int)max_side, (int)max_side);
    *size = (luc_size){pair.x, pair.y};
    return true;
}

bool luc_parse_point(const char *text, luc_point *point, luc_error *err)
{
    return read_pair(text, ",", INT32_MIN, INT32_MAX, point) ||
           luc_error_set(err, LUC_ERR_ARGUMENT, "'%.100s' is not a position such as -320,64", text);
}

bool luc_parse_color(const char *text, luc_color *color, luc_error *err)
{
    const char *digits = text + (*text == '#');
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "'%.100s' is not a colour of six hex digits, such as 31659c", text);
    *color = LUC_BLACK | (luc_color)strtoul(digits, NULL, 16);
    return true;
}

bool luc_parse_cpu(const char *text, luc_cpu *cpu, luc_error *err)
{
    const char *names[LUC_CPU_LAST + 2] = {NULL};
    for (luc_cpu tier = LUC_CPU_AUTO; tier <= LUC_CPU_LAST; tier++)
        names[tier] = luc_cpu_name(tier);
    size_t index = 0;
    if (!luc_parse_word(text, names, &index, err))
        return false;
    *cpu = (luc_cpu)index;
    return true;
}
