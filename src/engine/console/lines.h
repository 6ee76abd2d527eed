/* Lines of text in a block of fixed size, where new ones push out the oldest. */
#ifndef LUC_ENGINE_CONSOLE_LINES_H
#define LUC_ENGINE_CONSOLE_LINES_H

#include <lucero/base.h>

enum {
    LUC_LINE_BYTES = 1024 /* The room for one, with its terminator. */
};

typedef enum luc_tone {
    LUC_TONE_PLAIN = 1,
    LUC_TONE_FAINT,
    LUC_TONE_TYPED,
    LUC_TONE_WARNING,
    LUC_TONE_ERROR
} luc_tone;

/* Each line is its tone, its text and a terminator. */
typedef struct luc_lines {
    char *bytes;
    size_t used_bytes, capacity_bytes;
} luc_lines;

/* `capacity_bytes` is at least four times LUC_LINE_BYTES. */
bool luc_lines_init(luc_lines *lines, luc_context *ctx, size_t capacity_bytes, luc_error *err);
void luc_lines_free(luc_lines *lines, luc_context *ctx);

/* Adds the first line of `*text`, or as much as fits in one, and steps past it. Tabs and
 * unprintable characters become spaces. Returns the copy, which moves when another line is added.
 */
const char *luc_lines_add(luc_lines *lines, luc_tone tone, const char **text);

/* From NULL, these give the oldest and the newest line. Past the end they give NULL. */
const char *luc_lines_after(const luc_lines *lines, const char *line);
const char *luc_lines_before(const luc_lines *lines, const char *line);

static inline luc_tone luc_line_tone(const char *line)
{
    return (luc_tone)line[-1];
}

#endif
