#include "formats/ini_lines.h"

#include <string.h>

#include "base/utf8.h"
#include "formats/ini.h"
#include "formats/text_file.h"

bool luc_ini_text_decode(luc_context *ctx, luc_ini_text *text, const uint8_t *bytes,
                         size_t size_bytes, luc_error *err)
{
    *text = (luc_ini_text){.utf8 = NULL};
    if (size_bytes > LUC_INI_MAX_FILE_BYTES)
        return luc_error_set(err, LUC_ERR_LIMIT, "the file is over the limit of %d MiB",
                             LUC_INI_MAX_FILE_BYTES >> 20);
    text->utf8 = luc_text_file_decode(ctx, bytes, size_bytes, &text->size_bytes, err);
    if (!text->utf8)
        return false;
    text->next = text->utf8 + luc_utf8_bom_bytes((const uint8_t *)text->utf8, text->size_bytes);
    return true;
}

static bool is_utf8(luc_ini_span span)
{
    return !luc_text_find_broken(span.start, span.end);
}

bool luc_ini_is_text(luc_ini_span span)
{
    for (const char *next = span.start; next < span.end; next++) {
        if ((uint8_t)*next < ' ' && *next != '\t')
            return false;
    }
    return is_utf8(span);
}

static bool is_space(char letter)
{
    return letter == ' ' || letter == '\t';
}

/* Text pasted from a web page brings no-break spaces, which look like any other. */
static bool is_no_break_space(const char *place)
{
    return place[0] == '\xC2' && place[1] == '\xA0';
}

static luc_ini_span trimmed(const char *start, const char *end)
{
    while (start < end && (is_space(*start) || is_no_break_space(start)))
        start += is_space(*start) ? 1 : 2;
    while (start < end && (is_space(end[-1]) || (end - start >= 2 && is_no_break_space(end - 2))))
        end -= is_space(end[-1]) ? 1 : 2;
    return (luc_ini_span){start, end};
}

static bool is_nothing_or_comment(const char *start, const char *end)
{
    const luc_ini_span rest = trimmed(start, end);
    return rest.start == rest.end || *rest.start == ';' || *rest.start == '#';
}

/* Spaces set a comment apart, so that #ff8800 and a;b are values. */
static const char *find_comment(const char *start, const char *end)
{
    for (const char *place = start; place < end; place++) {
        const bool stands_alone = place + 1 == end || is_space(place[1]);
        if (is_space(place[-1]) && (*place == ';' || (*place == '#' && stands_alone)))
            return place;
    }
    return end;
}

/* The place after the closing quote, or NULL unless the whole value is in quotes. */
static const char *find_end_of_quotes(luc_ini_span rest)
{
    if (rest.start == rest.end || *rest.start != '"')
        return NULL;
    for (const char *place = rest.start + 1; place < rest.end; place++) {
        /* The last quote on the line closes "C:\games\", for all that it looks escaped. */
        if (luc_ini_is_escape(place, rest.end) &&
            (*place == '"' || memchr(place + 2, '"', (size_t)(rest.end - place - 2))))
            place++;
        else if (*place == '"')
            return is_nothing_or_comment(place + 1, rest.end) ? place + 1 : NULL;
    }
    return NULL;
}

static void blame(luc_ini_line *line, const char *fault, const char *remedy)
{
    line->fault = fault;
    line->remedy = remedy;
}

static void split_heading(luc_ini_line *line, luc_ini_span content)
{
    line->kind = LUC_INI_HEADING;
    const char *bracket = memchr(content.start, ']', luc_ini_span_bytes(content));
    if (!bracket)
        blame(line, "this heading has no closing ]", "write it as [section]");
    else if (!is_nothing_or_comment(bracket + 1, content.end))
        blame(line, "something follows this heading", "give [section] a line of its own");
    else
        line->name = trimmed(content.start + 1, bracket);
}

static void split_entry(luc_ini_line *line, luc_ini_span content)
{
    line->kind = LUC_INI_ENTRY;
    const char *sign = memchr(content.start, '=', luc_ini_span_bytes(content));
    if (!sign)
        sign = memchr(content.start, ':', luc_ini_span_bytes(content));
    if (!sign) {
        blame(line, "this line has no =", "write key = value, or start a comment with ;");
        return;
    }
    line->name = trimmed(content.start, sign);
    const luc_ini_span rest = trimmed(sign + 1, content.end);
    const char *end_of_quotes = find_end_of_quotes(rest);
    line->is_quoted = end_of_quotes != NULL;
    line->value = line->is_quoted ? (luc_ini_span){rest.start, end_of_quotes}
                                  : trimmed(rest.start, find_comment(rest.start, rest.end));
}

static void check_parts(luc_ini_line *line)
{
    _Static_assert(LUC_INI_MAX_NAME_BYTES == 127, "the message below names the limit");
    if (line->name.start == line->name.end)
        blame(line, "a name is missing", "write [section], or key = value");
    else if (luc_ini_span_bytes(line->name) > LUC_INI_MAX_NAME_BYTES)
        blame(line, "this name is too long", "a section or a key has at most 127 bytes");
    else if (!is_utf8(line->name) || !is_utf8(line->value))
        blame(line, "this line is not UTF-8: it looks like an older encoding, such as \"ANSI\"",
              "save the file as UTF-8");
    else if (!luc_ini_is_text(line->name) || !luc_ini_is_text(line->value))
        blame(line, "this line has a control character in it", "type the line again");
}

bool luc_ini_text_next(luc_ini_text *text, luc_ini_line *line)
{
    const char *start = text->next;
    if (!*start)
        return false;
    const char *end = start + strcspn(start, "\r\n");
    text->next = end + luc_line_end_bytes(end);
    *line = (luc_ini_line){
        .number = ++text->line_number,
        .whole = {start, text->next},
        .name = {start, start},
        .value = {start, start},
    };

    const luc_ini_span content = trimmed(start, end);
    /* DOS editors end a file with Ctrl+Z. */
    if (content.start == content.end || strcmp(content.start, "\x1A") == 0)
        return true;
    if (*content.start == ';' || *content.start == '#') {
        line->kind = LUC_INI_COMMENT;
        return true;
    }
    if (*content.start == '[')
        split_heading(line, content);
    else
        split_entry(line, content);
    if (!line->fault)
        check_parts(line);
    return true;
}
