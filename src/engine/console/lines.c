#include "engine/console/lines.h"

#include <string.h>

#include "base/context.h"
#include "base/printable.h"
#include "base/utf8.h"

enum {
    TAB_BYTES = 4 /* Which is also the most that a character takes. */
};

bool luc_lines_init(luc_lines *lines, luc_context *ctx, size_t capacity_bytes, luc_error *err)
{
    *lines = (luc_lines){luc_alloc(ctx, capacity_bytes, 1, err), 0, capacity_bytes};
    return lines->bytes != NULL;
}

void luc_lines_free(luc_lines *lines, luc_context *ctx)
{
    luc_free(ctx, lines->bytes);
}

/* Dropping a quarter at once keeps the cost of a line constant. */
static void make_room(luc_lines *lines)
{
    if (lines->capacity_bytes - lines->used_bytes > LUC_LINE_BYTES)
        return;
    const char *last_dropped = lines->bytes + lines->capacity_bytes / 4;
    const char *kept = last_dropped + strlen(last_dropped) + 1;
    lines->used_bytes -= (size_t)(kept - lines->bytes);
    memmove(lines->bytes, kept, lines->used_bytes);
}

const char *luc_lines_add(luc_lines *lines, luc_tone tone, const char **text)
{
    make_room(lines);
    char *line = lines->bytes + lines->used_bytes + 1;
    line[-1] = (char)tone;
    size_t size_bytes = 0;
    while (**text && **text != '\n' && size_bytes < LUC_LINE_BYTES - TAB_BYTES) {
        const uint32_t character = luc_utf8_next(text);
        if (character != '\r')
            size_bytes +=
                luc_utf8_write(line + size_bytes, luc_is_printable(character) ? character : ' ');
        while (character == '\t' && size_bytes % TAB_BYTES != 0)
            line[size_bytes++] = ' ';
    }
    *text += **text == '\n';
    line[size_bytes] = '\0';
    lines->used_bytes += size_bytes + 2;
    return line;
}

const char *luc_lines_after(const luc_lines *lines, const char *line)
{
    const char *next = line ? line + strlen(line) + 1 : lines->bytes;
    return next < lines->bytes + lines->used_bytes ? next + 1 : NULL;
}

const char *luc_lines_before(const luc_lines *lines, const char *line)
{
    const char *start = line ? line - 1 : lines->bytes + lines->used_bytes;
    if (start == lines->bytes)
        return NULL;
    for (start--; start > lines->bytes && start[-1];)
        start--;
    return start + 1;
}
