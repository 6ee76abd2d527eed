/* A few words that lie over the game for a moment. They are no part of its frames. */
#ifndef LUC_ENGINE_CONSOLE_NOTICE_H
#define LUC_ENGINE_CONSOLE_NOTICE_H

#include <lucero/console.h>

#include "engine/console/lines.h"

typedef struct luc_notice {
    luc_lines lines; /* Made when the first is shown. */
    int64_t ticks_left;
} luc_notice;

/* Replaces the one that shows. It stays longer if it is not LUC_TONE_PLAIN. With an unpaced display
 * nobody is looking, so it does nothing. */
void luc_notice_show(luc_console *console, luc_tone tone, const char *text);
/* Shows an error, and logs it as a warning. */
void luc_notice_warn(luc_console *console, const luc_error *error);

/* Counts a tick. */
void luc_notice_update(luc_console *console);
void luc_notice_draw(luc_console *console);

#endif
