#include "ui/markup.h"

#include <string.h>

#include "base/letter_case.h"
#include "base/numbers.h"
#include "base/utf8.h"

enum {
    LONGEST_TAG = 7,
    HEX_DIGITS = 6
};

static bool read_hex(const char *name, size_t length, luc_color *color)
{
    if (length != 1 + HEX_DIGITS || name[0] != '#' ||
        strspn(name + 1, "0123456789abcdefABCDEF") != HEX_DIGITS)
        return false;
    *color = 0xFF;
    for (size_t index = 1; index < length; index++) {
        const int digit = name[index] <= '9' ? name[index] - '0' : (name[index] | 0x20) - 'a' + 10;
        *color = *color << 4 | (luc_color)digit;
    }
    return true;
}

static bool read_name(const char *name, size_t length, luc_color *color)
{
    static const struct {
        const char *name;
        luc_color color;
    } named[] = {
        {"/", 0},
        {"black", LUC_BLACK},
        {"white", LUC_WHITE},
        {"gray", LUC_RGB(160, 160, 160)},
        {"grey", LUC_RGB(160, 160, 160)},
        {"red", LUC_RGB(255, 85, 85)},
        {"orange", LUC_RGB(255, 170, 0)},
        {"yellow", LUC_RGB(255, 255, 85)},
        {"green", LUC_RGB(85, 255, 85)},
        {"cyan", LUC_RGB(85, 255, 255)},
        {"blue", LUC_RGB(85, 136, 255)},
        {"magenta", LUC_RGB(255, 85, 255)},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(named); index++) {
        if (luc_skip_alike(name, named[index].name) == name + length) {
            *color = named[index].color;
            return true;
        }
    }
    return false;
}

bool luc_markup_read_tag(const char **text, luc_color *color)
{
    if (**text != '[')
        return false;
    const char *name = *text + 1;
    size_t length = 0;
    while (length < LONGEST_TAG && name[length] && name[length] != ']')
        length++;
    if (name[length] != ']' || !(read_name(name, length, color) || read_hex(name, length, color)))
        return false;
    *text = name + length + 1;
    return true;
}

size_t luc_text_escape_markup(char *escaped, size_t capacity_bytes, const char *text)
{
    size_t length = 0;
    size_t kept = 0;
    /* A cut parts neither a character's bytes nor a pair of brackets. */
    for (const char *next = text ? text : ""; *next;) {
        const char *start = next;
        const bool is_bracket = luc_utf8_next(&next) == '[';
        const size_t size_bytes = is_bracket ? 2 : (size_t)(next - start);
        length += size_bytes;
        if (length < capacity_bytes) {
            memcpy(escaped + kept, is_bracket ? "[[" : start, size_bytes);
            kept = length;
        }
    }
    if (capacity_bytes)
        escaped[kept] = '\0';
    return length;
}
