/* A few words that lie over the game for a moment. They are no part of its frames. */
#ifndef LUC_ENGINE_CONSOLE_NOTICE_H
#define LUC_ENGINE_CONSOLE_NOTICE_H

#include <lucero/console.h>

#include "engine/console/lines.h"

typedef struct luc_notice {
    luc_lines lines; /* Made when the first is shown. */
    int64_t ticks_left;
    uint64_t pinned_hash; /* Of the text that is pinned and shows, or 0. */
} luc_notice;

/* Replaces the one that shows. It stays longer if it is not LUC_TONE_PLAIN. With an unpaced display
 * nobody is looking, so it does nothing. */
void luc_notice_show(luc_console *console, luc_tone tone, const char *text);
/* Shows an error, and logs it as a warning. */
void luc_notice_warn(luc_console *console, const luc_error *error);

/* Shows an error of several lines until it is called with NULL. Another notice may take its place,
 * so call it again and again. It is also in a screenshot that takes in the console. */
void luc_notice_pin(luc_console *console, const char *text);

/* Counts a tick. */
void luc_notice_update(luc_console *console);
void luc_notice_draw(luc_console *console);

#endif
