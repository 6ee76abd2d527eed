#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "engine/console/console.h"
#include "engine/console/view.h"
#include "engine/console/words.h"
#include "engine/replay/session.h"

enum {
    MOST_CHARACTERS = LUC_LINE_BYTES / 4 - 2, /* Even the widest fit in a line, after a prompt. */
    HISTORY_BYTES = 16 * 1024
};

bool luc_prompt_init(luc_console_prompt *prompt, luc_context *ctx, luc_error *err)
{
    const luc_line_editor_desc desc = {.max_characters = MOST_CHARACTERS};
    prompt->editor = luc_line_editor_create(ctx, &desc, err);
    return prompt->editor && luc_lines_init(&prompt->history, ctx, HISTORY_BYTES, err);
}

void luc_prompt_free(luc_console_prompt *prompt, luc_context *ctx)
{
    luc_line_editor_destroy(prompt->editor);
    luc_lines_free(&prompt->history, ctx);
}

void luc_prompt_echo(luc_console *console)
{
    char line[LUC_LINE_BYTES];
    snprintf(line, sizeof line, "> %s", luc_line_editor_text(console->prompt.editor));
    console->rows_below = 0;
    luc_console_say(console, LUC_TONE_TYPED, line);
}

static void recall(luc_console_prompt *prompt, bool is_forward)
{
    const char *line = is_forward ? luc_lines_after(&prompt->history, prompt->recalled)
                                  : luc_lines_before(&prompt->history, prompt->recalled);
    if (is_forward ? !prompt->recalled : !line)
        return;
    if (!prompt->recalled)
        snprintf(prompt->draft, sizeof prompt->draft, "%s", luc_line_editor_text(prompt->editor));
    prompt->recalled = line;
    luc_line_editor_set_text(prompt->editor, line ? line : prompt->draft);
}

static void submit(luc_console *console)
{
    luc_console_prompt *prompt = &console->prompt;
    const char *text = luc_line_editor_text(prompt->editor);
    luc_prompt_echo(console);
    luc_recording_note_command(console->engine, text);
    luc_error err;
    if (!luc_queue_add(console, text, LUC_AUTHOR_PLAYER, &err))
        luc_console_say_error(console, &err);

    const char *last = luc_lines_before(&prompt->history, NULL);
    if (*luc_skip_blanks(text) && !(last && strcmp(last, text) == 0))
        luc_lines_add(&prompt->history, LUC_TONE_TYPED, &text);
    prompt->has_new_history = true;
    prompt->recalled = NULL;
    luc_line_editor_set_text(prompt->editor, "");
}

static void scroll(luc_console *console, luc_key key, const luc_input *input)
{
    const luc_rect area = luc_view_layout(console).scrollback;
    const int32_t shown = area.height / LUC_GLYPH_HEIGHT;
    const int64_t rows = luc_page_scrolling(key, luc_input_wheel(input), shown);
    if (rows == 0)
        return;
    const int32_t most = luc_max(luc_page_rows(&console->scrollback, area.width) - shown, 0);
    console->rows_below = luc_clamp64(console->rows_below + rows, 0, most);
    console->is_stale = true;
}

void luc_prompt_update(luc_console *console, const luc_input *input)
{
    luc_console_prompt *prompt = &console->prompt;
    const bool has_typed = *luc_input_text(input) || luc_input_keystroke(input).key;
    prompt->idle_ticks = has_typed ? 0 : prompt->idle_ticks + 1;
    console->is_stale |= prompt->idle_ticks % LUC_BLINK_TICKS == 0;

    const luc_key key = luc_line_editor_update(prompt->editor, input);
    switch (key) {
    case LUC_KEY_ENTER:
        submit(console);
        break;
    case LUC_KEY_TAB:
        luc_console_complete(console);
        break;
    case LUC_KEY_UP:
    case LUC_KEY_DOWN:
        recall(prompt, key == LUC_KEY_DOWN);
        break;
    case LUC_KEY_ESCAPE:
        luc_console_show(console, false);
        break;
    case LUC_KEY_L:
        luc_console_clear(console);
        break;
    default:
        scroll(console, key, input);
    }
}
