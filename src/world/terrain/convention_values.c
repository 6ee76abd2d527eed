/* Reads a property's value by a rule. Tiled makes every new property a string, so text will do. */
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/suggestion.h"
#include "world/terrain/conventions.h"

#define BLANKS " \t\r\n"

typedef struct span {
    const char *start;
    size_t length;
} span;

static span trim(const char *start, size_t length)
{
    for (; length > 0 && strchr(BLANKS, *start); length--)
        start++;
    while (length > 0 && strchr(BLANKS, start[length - 1]))
        length--;
    return (span){start, length};
}

static bool span_is(span text, const char *word)
{
    for (size_t at = 0; at < text.length; at++) {
        if (luc_fold_ascii(text.start[at]) != luc_fold_ascii(word[at]))
            return false;
    }
    return word[text.length] == '\0';
}

bool luc_names_match(const char *typed, const char *name)
{
    return span_is(trim(typed, strlen(typed)), name);
}

const luc_property *luc_property_match(const luc_property *list, const char *name)
{
    while (list && !luc_names_match(list->name, name))
        list = list->next;
    return list;
}

/* -1 if it is none of them. */
static int32_t find_word(span text, const char *const *words)
{
    for (int32_t index = 0; words[index]; index++) {
        if (span_is(text, words[index]))
            return index;
    }
    return -1;
}

static bool refuse(const luc_property *property, const char *wanted, luc_error *err)
{
    static const char *const kinds[] = {
        [LUC_PROPERTY_COLOR] = "a colour",   [LUC_PROPERTY_FILE] = "a file",
        [LUC_PROPERTY_OBJECT] = "an object", [LUC_PROPERTY_CLASS] = "a class",
        [LUC_PROPERTY_LIST] = "a list",
    };
    char shown[64];
    if (property->type == LUC_PROPERTY_TEXT)
        snprintf(shown, sizeof shown, *property->text ? "\"%.40s\"" : "empty", property->text);
    else if (property->type == LUC_PROPERTY_BOOL)
        snprintf(shown, sizeof shown, "%s", property->number != 0 ? "true" : "false");
    else if (kinds[property->type])
        snprintf(shown, sizeof shown, "%s", kinds[property->type]);
    else
        snprintf(shown, sizeof shown, "%.10g", property->number);
    for (char *at = shown; (at = strpbrk(at, "\r\n")) != NULL;)
        *at = ' ';
    luc_error_set(err, LUC_ERR_CORRUPT, "the property \"%.40s\" is %s, but it must be %s",
                  property->name, shown, wanted);
    return luc_error_suggest(err, "change it in Tiled, under Custom Properties");
}

/* Decimal, with a point whatever the locale. */
static bool parse_number(span text, double *number)
{
    const bool has_sign = text.length > 0 && (*text.start == '-' || *text.start == '+');
    double digits = 0, scale = 1;
    bool has_point = false, has_digit = false;
    for (size_t at = has_sign; at < text.length; at++) {
        const char character = text.start[at];
        if (character == '.' && !has_point) {
            has_point = true;
        } else if (character >= '0' && character <= '9') {
            has_digit = true;
            if (has_point && scale > 1e12)
                continue;
            digits = digits * 10 + (character - '0');
            scale *= has_point ? 10 : 1;
        } else {
            return false;
        }
    }
    *number = (has_sign && *text.start == '-' ? -digits : digits) / scale;
    return has_digit;
}

static bool is_number(const luc_property *property)
{
    return property->type == LUC_PROPERTY_INT || property->type == LUC_PROPERTY_FLOAT;
}

static bool read_number(const luc_property *property, span text, const luc_value_rule *rule,
                        int32_t *value, luc_error *err)
{
    const bool is_whole = rule->form == LUC_FORM_WHOLE;
    double number = property->number;
    if ((is_number(property) || parse_number(text, &number)) && number >= rule->least &&
        number <= rule->most && (!is_whole || number == (int32_t)number)) {
        *value = (int32_t)(is_whole ? number : number * LUC_FIXED_ONE + (number < 0 ? -0.5 : 0.5));
        return true;
    }
    char wanted[128];
    snprintf(wanted, sizeof wanted, "a %snumber from %g to %g%s", is_whole ? "whole " : "",
             rule->least, rule->most,
             memchr(text.start, ',', text.length) ? ", written with no comma" : "");
    return refuse(property, wanted, err);
}

static bool read_flag(const luc_property *property, span text, int32_t *value, luc_error *err)
{
    static const char *const words[] = {"false", "true", "no", "yes", "0", "1", NULL};
    int32_t word = find_word(text, words);
    if ((property->type == LUC_PROPERTY_BOOL || is_number(property)) &&
        (property->number == 0 || property->number == 1))
        word = (int32_t)property->number;
    *value = word & 1;
    return word >= 0 || refuse(property, "true or false", err);
}

static bool read_color(const luc_property *property, span text, int32_t *value, luc_error *err)
{
    static const char hex[] = "0123456789abcdef";
    if (property->type == LUC_PROPERTY_COLOR) {
        *value = (int32_t)property->color;
        return true;
    }
    const bool has_mark = text.length > 0 && *text.start == '#';
    uint32_t color = 0xFF;
    size_t count = 0;
    for (const char *digit = hex; digit && has_mark + count < text.length;) {
        digit = strchr(hex, (int)luc_fold_ascii(text.start[has_mark + count]));
        color = digit ? color << 4 | (uint32_t)(digit - hex) : 0;
        count = digit ? count + 1 : 0;
    }
    *value = (int32_t)color;
    return count == 6 || count == 8 || refuse(property, "a colour, such as #ffcc88", err);
}

static bool read_choices(const luc_property *property, span text, const luc_value_rule *rule,
                         int32_t *value, luc_error *err)
{
    const bool takes_several = rule->form == LUC_FORM_CHOICES;
    int32_t word = 0;
    *value = 0;
    for (size_t at = 0; word >= 0 && at <= text.length;) {
        const char *comma = takes_several ? memchr(text.start + at, ',', text.length - at) : NULL;
        const size_t end = comma ? (size_t)(comma - text.start) : text.length;
        word = find_word(trim(text.start + at, end - at), rule->words);
        *value = takes_several ? *value | 1 << luc_max(word, 0) : word;
        at = end + 1;
    }
    if (word >= 0)
        return true;

    char wanted[160] = "";
    for (const char *const *each = rule->words; *each; each++) {
        const size_t used = strlen(wanted);
        const char *last = takes_several ? ", or several with commas" : "";
        snprintf(wanted + used, sizeof wanted - used, "%s%s", *each,
                 each[1] ? (each[2] ? ", " : " or ") : last);
    }
    return refuse(property, wanted, err);
}

bool luc_value_read(const luc_property *property, const luc_value_rule *rule, int32_t *value,
                    luc_error *err)
{
    const char *typed = property->type == LUC_PROPERTY_TEXT ? property->text : "";
    const span text = trim(typed, strlen(typed));
    if (rule->form == LUC_FORM_FLAG)
        return read_flag(property, text, value, err);
    if (rule->form == LUC_FORM_COLOR)
        return read_color(property, text, value, err);
    if (rule->words)
        return read_choices(property, text, rule, value, err);
    return read_number(property, text, rule, value, err);
}
