/* Changes one entry of an INI file. minIni's own writer will not do: it drops the entry's comment,
 * unlinks the file before it renames the new one, and never syncs. */
#include <string.h>

#include "base/context.h"
#include "formats/ini.h"
#include "formats/ini_lines.h"
#include "vfs/name.h"

static luc_ini_span span_of(const char *text)
{
    return (luc_ini_span){text, text + strlen(text)};
}

static bool has_spaces_around(const char *text)
{
    const size_t size_bytes = strlen(text);
    return size_bytes && (strchr(" \t\xC2", text[0]) || strchr(" \t\xA0", text[size_bytes - 1]));
}

static bool is_writable_name(const char *name, const char *barred)
{
    return *name && strlen(name) <= LUC_INI_MAX_NAME_BYTES && luc_ini_is_text(span_of(name)) &&
           !strpbrk(name, barred) && !strchr(";#[ \t", *name) &&
           !strchr(" \t", name[strlen(name) - 1]) && !strstr(name, "\xC2\xA0");
}

bool luc_ini_check_entry(const luc_ini_entry *entry, luc_error *err)
{
    const bool is_section_sound = is_writable_name(entry->section, "]");
    if (!is_section_sound || !is_writable_name(entry->key, "=")) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "'%.200s' cannot be a name in an INI file",
                      is_section_sound ? entry->key : entry->section);
        return luc_error_suggest(err, "use up to %d letters, digits and underscores",
                                 LUC_INI_MAX_NAME_BYTES);
    }
    return !entry->value || luc_ini_is_text(span_of(entry->value)) ||
           luc_error_set(err, LUC_ERR_ARGUMENT, "a value must be one line of UTF-8 text");
}

static bool is_named(const luc_ini_line *line, const char *name)
{
    return luc_name_after(line->name.start, name) == line->name.end;
}

typedef struct editor {
    const luc_ini_entry *change;
    const char *line_end;
    char *start, *next; /* Of the new text. */
} editor;

static void put_span(editor *edit, const char *start, const char *end)
{
    memcpy(edit->next, start, (size_t)(end - start));
    edit->next += end - start;
}

static void put(editor *edit, const char *text)
{
    put_span(edit, text, text + strlen(text));
}

static void put_value(editor *edit, bool keeps_quotes)
{
    const char *value = edit->change->value;
    if (!keeps_quotes && *value && !strpbrk(value, "\";#") && !has_spaces_around(value)) {
        put(edit, value);
        return;
    }
    *edit->next++ = '"';
    for (; *value; value++) {
        if (*value == '"')
            *edit->next++ = '\\';
        *edit->next++ = *value;
    }
    *edit->next++ = '"';
}

static void end_line(editor *edit)
{
    if (edit->next > edit->start && !strchr("\r\n", edit->next[-1]))
        put(edit, edit->line_end);
}

static void put_entry(editor *edit)
{
    end_line(edit);
    put(edit, edit->change->key);
    put(edit, " = ");
    put_value(edit, false);
    put(edit, edit->line_end);
}

static void put_section(editor *edit)
{
    end_line(edit);
    if (edit->next > edit->start)
        put(edit, edit->line_end);
    put(edit, "[");
    put(edit, edit->change->section);
    put(edit, "]");
    put_entry(edit);
}

static void put_with_new_value(editor *edit, const luc_ini_line *line)
{
    put_span(edit, line->whole.start, line->value.start);
    put_value(edit, line->is_quoted);
    /* A quote in the comment would make a closing \" read as an escape. */
    const char *rest = line->value.end;
    if (strncmp(edit->next - 2, "\\\"", 2) == 0 &&
        memchr(rest, '"', (size_t)(line->whole.end - rest)))
        put(edit, edit->line_end);
    else if (*rest == ';' || *rest == '#')
        put(edit, " ");
    put_span(edit, rest, line->whole.end);
}

/* The line that has the last word on the key, or else the last line of its section; or 0. */
static int find_place(luc_ini_text text, const luc_ini_entry *change, bool *has_key)
{
    int place = 0;
    bool is_inside = false;
    for (luc_ini_line line; luc_ini_text_next(&text, &line);) {
        if (line.kind == LUC_INI_HEADING)
            is_inside = !line.fault && is_named(&line, change->section);
        if (!is_inside || line.kind < LUC_INI_HEADING)
            continue;
        const bool is_key = line.kind == LUC_INI_ENTRY && is_named(&line, change->key);
        if (is_key || !*has_key)
            place = line.number;
        *has_key |= is_key;
    }
    return place;
}

static void put_with_change(editor *edit, luc_ini_text *text)
{
    bool has_key = false;
    const int place = find_place(*text, edit->change, &has_key);
    for (luc_ini_line line; luc_ini_text_next(text, &line);) {
        if (line.number == place && has_key)
            put_with_new_value(edit, &line);
        else
            put_span(edit, line.whole.start, line.whole.end);
        if (line.number == place && !has_key)
            put_entry(edit);
    }
    if (!place)
        put_section(edit);
}

static void put_without_key(editor *edit, luc_ini_text *text)
{
    bool is_inside = false;
    for (luc_ini_line line; luc_ini_text_next(text, &line);) {
        if (line.kind == LUC_INI_HEADING)
            is_inside = !line.fault && is_named(&line, edit->change->section);
        if (!is_inside || line.kind != LUC_INI_ENTRY || !is_named(&line, edit->change->key))
            put_span(edit, line.whole.start, line.whole.end);
    }
}

char *luc_ini_edit(luc_context *ctx, const uint8_t *bytes, size_t size_bytes,
                   const luc_ini_entry *change, size_t *edited_bytes, luc_error *err)
{
    luc_ini_text text;
    if (!luc_ini_check_entry(change, err) ||
        !luc_ini_text_decode(ctx, &text, bytes, size_bytes, err))
        return NULL;
    const size_t punctuation_bytes = 32;
    const size_t most_bytes = text.size_bytes + strlen(change->section) + strlen(change->key) +
                              (change->value ? 2 * strlen(change->value) : 0) + punctuation_bytes;
    char *edited = luc_alloc(ctx, most_bytes, 1, err);
    if (edited) {
        editor edit = {change, strstr(text.utf8, "\r\n") ? "\r\n" : "\n", edited, edited};
        put_span(&edit, text.utf8, text.next);
        if (change->value)
            put_with_change(&edit, &text);
        else
            put_without_key(&edit, &text);
        *edit.next = '\0';
        *edited_bytes = (size_t)(edit.next - edited);
    }
    luc_free(ctx, text.utf8);
    return edited;
}
