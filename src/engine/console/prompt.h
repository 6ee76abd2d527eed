/* The line that is being typed, the lines before it, and the console's keys. */
#ifndef LUC_ENGINE_CONSOLE_PROMPT_H
#define LUC_ENGINE_CONSOLE_PROMPT_H

#include <lucero/console.h>
#include <lucero/line_editor.h>

#include "engine/console/lines.h"

typedef struct luc_console_prompt {
    luc_line_editor *editor;
    luc_lines history;
    const char *recalled;       /* The line of the history that is shown, or NULL. */
    char draft[LUC_LINE_BYTES]; /* What had been typed before that. */
    uint32_t idle_ticks;
    bool has_new_history;
} luc_console_prompt;

bool luc_prompt_init(luc_console_prompt *prompt, luc_context *ctx, luc_error *err);
void luc_prompt_free(luc_console_prompt *prompt, luc_context *ctx);

/* Takes one tick's input while the console is open. */
void luc_prompt_update(luc_console *console, const luc_input *input);
/* Copies the line to the scrollback. */
void luc_prompt_echo(luc_console *console);

#endif
