#include "engine/replay/spelling.h"

#include <string.h>
#include <strings.h>

#include "base/suggestion.h"
#include "base/utf8.h"

#define BLANKS " \t"
#define GAPS " \t,"
#define DIGITS "0123456789"

enum {
    FINEST_SCALE = 1000000000
};

static bool is_blank(char letter)
{
    return letter == ' ' || letter == '\t';
}

char *luc_spelling_trim(char *text)
{
    text += strspn(text, BLANKS);
    for (size_t size_bytes = strlen(text); size_bytes > 0 && is_blank(text[size_bytes - 1]);)
        text[--size_bytes] = '\0';
    return text;
}

static bool starts_comment(const char *text, bool has_value)
{
    if (text[0] == '/')
        return text[1] == '/';
    return strchr("#;'", text[0]) && (!has_value || !text[1] || is_blank(text[1]));
}

void luc_spelling_drop_comment(char *line, bool has_value)
{
    bool is_quoted = false;
    for (char *next = line; *next; next++) {
        if (is_quoted && next[0] == '\\' && next[1]) {
            next++;
        } else if (*next == '"') {
            is_quoted = !is_quoted;
        } else if (!is_quoted && (next == line || is_blank(next[-1])) &&
                   starts_comment(next, has_value)) {
            *next = '\0';
            return;
        }
    }
}

char *luc_spelling_take_word(char **rest)
{
    char *word = *rest + strspn(*rest, GAPS), *end = word + strcspn(word, GAPS);
    *rest = end + (*end != '\0');
    *end = '\0';
    return word;
}

bool luc_spelling_take_this(char **rest, const char *word)
{
    char *next = *rest + strspn(*rest, GAPS);
    const size_t size_bytes = strcspn(next, GAPS);
    if (size_bytes != strlen(word) || strncasecmp(next, word, size_bytes) != 0)
        return false;
    *rest = next + size_bytes;
    return true;
}

bool luc_spelling_has_comma_after_word(const char *rest)
{
    rest += strspn(rest, GAPS);
    rest += strcspn(rest, GAPS);
    return rest[strspn(rest, BLANKS)] == ',';
}

bool luc_spelling_is_at_end(const char *rest)
{
    return !rest[strspn(rest, GAPS)];
}

bool luc_spelling_is_at_number(const char *rest)
{
    return strspn(rest + strspn(rest, GAPS), "-+" DIGITS) > 0;
}

bool luc_spelling_is_at_quote(const char *rest)
{
    return rest[strspn(rest, BLANKS)] == '"';
}

bool luc_check_utf8(const char *text, luc_error *err)
{
    while (*text) {
        const char *start = text;
        if (luc_utf8_next(&text) == LUC_REPLACEMENT_CHARACTER &&
            strncmp(start, "\xEF\xBF\xBD", 3) != 0) {
            luc_error_set(err, LUC_ERR_CORRUPT, "this text is not UTF-8");
            return luc_error_suggest(err, "save the file as UTF-8");
        }
    }
    return true;
}

int32_t luc_base32_value(char digit)
{
    static const char digits[] = LUC_BASE32_DIGITS;
    const char *found = digit ? strchr(digits, (int)luc_fold_ascii(digit)) : NULL;
    return found ? (int32_t)(found - digits) : -1;
}

/* The byte that \xHH stands for, or 0. */
static char escaped_byte(const char *text)
{
    const int32_t high = text[0] == '\\' && text[1] == 'x' ? luc_base32_value(text[2]) : -1;
    const int32_t low = high >= 0 && high < 16 ? luc_base32_value(text[3]) : -1;
    return (char)(low >= 0 && low < 16 ? high * 16 + low : 0);
}

char *luc_spelling_take_text(char **rest, luc_error *err)
{
    char *const text = luc_spelling_trim(*rest), *to = text, *from = text + 1;
    if (*text != '"') {
        *rest = text + strlen(text);
        return text;
    }
    while (*from && (from[0] != '"' || from[1] == '"')) {
        if (escaped_byte(from)) {
            *to++ = escaped_byte(from);
            from += strlen("\\xHH");
            continue;
        }
        from += from[0] == '"' || (from[0] == '\\' && (from[1] == '"' || from[1] == '\\'));
        *to++ = *from++;
    }
    if (!*from) {
        luc_error_set(err, LUC_ERR_CORRUPT, "the closing quote is missing");
        return NULL;
    }
    *rest = from + 1;
    *to = '\0';
    return text;
}

bool luc_spelling_take_strength(char **rest, luc_fixed *strength, luc_error *err)
{
    const char *const start = *rest + strspn(*rest, GAPS),
                      *whole_end = start + strspn(start, DIGITS);
    if (*whole_end == ',' && strspn(whole_end + 1, DIGITS) > 0)
        return luc_error_set(err, LUC_ERR_CORRUPT, "'%.*s' has a decimal comma; write a point",
                             (int)strcspn(start, BLANKS), start);
    const char *const word = luc_spelling_take_word(rest), *next = word;
    int64_t scaled = 0, scale = 1;
    for (; *next >= '0' && *next <= '9' && scaled <= 100; next++)
        scaled = scaled * 10 + (*next - '0');
    for (next += *next == '.'; *next >= '0' && *next <= '9' && scale < FINEST_SCALE; next++) {
        scaled = scaled * 10 + (*next - '0');
        scale *= 10;
    }
    next += strspn(next, DIGITS);
    if (*next == '%')
        scale *= 100;
    if (!strpbrk(word, DIGITS) || next[*next == '%'] || scaled > scale)
        return luc_error_set(err, LUC_ERR_CORRUPT,
                             "'%s' is not a strength from 0 to 1, such as 0.5", word);
    *strength = (luc_fixed)((scaled * LUC_FIXED_ONE + scale / 2) / scale);
    return true;
}
