/* The typed values of a level's [data]. */
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "resource/level.h"

enum {
    /* So that digits and scale are exact, and their quotient is the nearest double. */
    MOST_DIGITS = 15
};

static const char digits[] = "0123456789";

static bool parse_decimal(const char *text, char point, luc_datum *datum)
{
    const char *first = text + (*text == '-' || *text == '+');
    const size_t whole_count = strspn(first, digits);
    const bool has_point = first[whole_count] == point;
    const size_t fraction_count = has_point ? strspn(first + whole_count + 1, digits) : 0;
    if (whole_count + fraction_count - 1 >= MOST_DIGITS ||
        first[whole_count + has_point + fraction_count])
        return false;
    int64_t scaled = 0, scale = 1;
    for (const char *next = first; *next; next++) {
        if (*next != point)
            scaled = scaled * 10 + (*next - '0');
        if (next > first + whole_count)
            scale *= 10;
    }
    scaled = *text == '-' ? -scaled : scaled;
    datum->number = (double)scaled / (double)scale;
    datum->type = !has_point && scaled == (int32_t)scaled ? LUC_DATUM_WHOLE : LUC_DATUM_NUMBER;
    return true;
}

static bool parse_flag(const char *text, size_t word_count, luc_datum *datum)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    for (size_t index = 0; index < word_count; index++) {
        if (luc_name_is(text, words[index])) {
            *datum = (luc_datum){.type = LUC_DATUM_FLAG, .number = (double)(index % 2)};
            return true;
        }
    }
    return false;
}

static bool parse_color(const char *text, luc_datum *datum)
{
    text += *text == '#';
    if (strlen(text) != 6 || strspn(text, "0123456789abcdefABCDEF") != 6)
        return false;
    *datum = (luc_datum){.type = LUC_DATUM_COLOR,
                         .color = LUC_BLACK | (luc_color)strtoul(text, NULL, 16)};
    return true;
}

static bool infer(const char *text, luc_datum *datum, luc_error *err)
{
    if (parse_decimal(text, '.', datum) || parse_flag(text, 4, datum))
        return true;
    if (parse_decimal(text, ',', datum)) {
        luc_error_set(err, LUC_ERR_CORRUPT,
                      "'%.100s' could be a number with a decimal comma, or text", text);
        return luc_error_suggest(err,
                                 "write a number with a point, or put \"text\" before the name");
    }
    *datum = (luc_datum){.type = LUC_DATUM_TEXT, .text = text};
    return true;
}

bool luc_level_parse_datum(const char *type, const char *text, luc_datum *datum, luc_error *err)
{
    *datum = (luc_datum){.type = LUC_DATUM_TEXT, .text = text};
    if (!*type)
        return infer(text, datum, err);
    if (luc_name_is(type, "text"))
        return true;
    if (luc_name_is(type, "whole"))
        return (parse_decimal(text, '.', datum) && datum->type == LUC_DATUM_WHOLE) ||
               luc_error_set(err, LUC_ERR_CORRUPT, "'%.100s' is not a whole number of 32 bits",
                             text);
    if (luc_name_is(type, "number")) {
        const bool is_number = parse_decimal(text, '.', datum);
        datum->type = LUC_DATUM_NUMBER;
        return is_number ||
               luc_error_set(
                   err, LUC_ERR_CORRUPT,
                   "'%.100s' is not a number such as -0.5, with a point and at most %d digits",
                   text, MOST_DIGITS);
    }
    if (luc_name_is(type, "flag"))
        return parse_flag(text, 8, datum) ||
               luc_error_set(err, LUC_ERR_CORRUPT, "'%.100s' is neither yes nor no", text);
    if (luc_name_is(type, "color") || luc_name_is(type, "colour"))
        return parse_color(text, datum) ||
               luc_error_set(err, LUC_ERR_CORRUPT, "'%.100s' is not a colour such as ff8800", text);
    luc_error_set(err, LUC_ERR_CORRUPT, "there is no type '%.100s', and a name has no spaces",
                  type);
    return luc_error_suggest(err, "the types are whole, number, flag, color and text");
}
