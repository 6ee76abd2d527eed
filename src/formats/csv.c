#include "formats/csv.h"

#include <string.h>
#include <strings.h>

#include "base/context.h"
#include "formats/text_file.h"

enum {
    MOST_COLUMNS = 16384
};

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/* The commonest outside quotes, in the first line that has any. A comma between two digits may be
 * a decimal mark, so it counts only if there is nothing else. */
static char find_separator(const char *text)
{
    size_t commas = 0, semicolons = 0, tabs = 0;
    bool is_quoted = false, has_any = false;
    for (const char *at = text; *at && (is_quoted || !has_any || !luc_line_end_bytes(at)); at++) {
        is_quoted ^= *at == '"';
        if (is_quoted || !strchr(",;\t", *at))
            continue;
        has_any = true;
        commas += *at == ',' && !(at > text && is_digit(at[-1]) && is_digit(at[1]));
        semicolons += *at == ';';
        tabs += *at == '\t' && !(at > text && strchr(",;", at[-1]));
    }
    if (tabs > commas && tabs > semicolons)
        return '\t';
    return semicolons > commas ? ';' : ',';
}

luc_csv luc_csv_begin(luc_arena *arena, const char *text, char separator)
{
    luc_csv csv = {.arena = arena, .next = text, .next_line = 1, .separator = separator};
    /* Excel takes the separator from a first line such as "sep=;". */
    if (strncasecmp(text, "sep=", 4) == 0 && text[4] && luc_line_end_bytes(text + 5)) {
        csv.next = text + 5;
        if (!separator)
            csv.separator = text[4];
    }
    if (!csv.separator)
        csv.separator = find_separator(text);
    return csv;
}

void luc_csv_end(luc_csv *csv)
{
    luc_free(csv->arena->ctx, csv->cells);
}

/* The size of a space that starts here. Text pasted from a web page brings no-break spaces. */
static size_t space_bytes(const luc_csv *csv, const char *at)
{
    if (at[0] == '\xC2' && at[1] == '\xA0')
        return 2;
    return (*at == ' ' || *at == '\t') && *at != csv->separator;
}

static void skip_spaces(luc_csv *csv)
{
    for (size_t size_bytes; (size_bytes = space_bytes(csv, csv->next));)
        csv->next += size_bytes;
}

/* DOS editors end a file with Ctrl+Z. */
static bool ends_text(const char *at)
{
    return !*at || (at[0] == '\x1A' && !at[1]);
}

static bool ends_cell(const luc_csv *csv, const char *at)
{
    return *at == csv->separator || luc_line_end_bytes(at) || ends_text(at);
}

static const char *read_bare_cell(luc_csv *csv, luc_error *err)
{
    const char *start = csv->next;
    const char *end = start;
    for (; !ends_cell(csv, csv->next); skip_spaces(csv))
        end = ++csv->next;
    return end == start ? "" : luc_arena_text(csv->arena, start, (size_t)(end - start), err);
}

static const char *find_closing_quote(const char *start)
{
    const char *quote = strchr(start, '"');
    while (quote && quote[1] == '"')
        quote = strchr(quote + 2, '"');
    return quote;
}

static const char *read_quoted_cell(luc_csv *csv, luc_error *err)
{
    const char *at = csv->next + 1;
    const char *end = find_closing_quote(at);
    if (end) {
        csv->next = end + 1;
        skip_spaces(csv);
    }
    if (!end || !ends_cell(csv, csv->next)) {
        luc_error_set(err, LUC_ERR_CORRUPT, "cell %zu starts with a quote but does not end in one",
                      csv->count + 1);
        luc_error_suggest(err, "put the whole cell in quotes, and write each quote in it twice");
        return NULL;
    }

    char *cell = luc_arena_alloc(csv->arena, (size_t)(end - at) + 1, 1, err);
    for (char *next = cell; cell && at < end; next++) {
        const size_t line_end_bytes = luc_line_end_bytes(at);
        csv->next_line += line_end_bytes > 0;
        *next = (char)(line_end_bytes ? '\n' : *at);
        at += *at == '"' || line_end_bytes == 2 ? 2 : 1;
    }
    return cell;
}

static bool read_cell(luc_csv *csv, luc_error *err)
{
    if (csv->count == MOST_COLUMNS)
        return luc_error_set(err, LUC_ERR_LIMIT, "the row is over the limit of %d cells",
                             MOST_COLUMNS);
    const char **cells =
        luc_grow(csv->arena->ctx, csv->cells, &csv->capacity, csv->count + 1, sizeof *cells, err);
    if (!cells)
        return false;
    csv->cells = cells;
    skip_spaces(csv);
    cells[csv->count] = *csv->next == '"' ? read_quoted_cell(csv, err) : read_bare_cell(csv, err);
    return cells[csv->count++] != NULL;
}

bool luc_csv_read_row(luc_csv *csv, luc_error *err)
{
    csv->count = 0;
    csv->line = csv->next_line;
    skip_spaces(csv);
    for (bool has_cell = !luc_line_end_bytes(csv->next) && !ends_text(csv->next); has_cell;) {
        if (!read_cell(csv, err))
            return false;
        has_cell = *csv->next == csv->separator;
        csv->next += has_cell;
    }
    csv->next += ends_text(csv->next) ? strlen(csv->next) : luc_line_end_bytes(csv->next);
    csv->next_line++;
    return true;
}
