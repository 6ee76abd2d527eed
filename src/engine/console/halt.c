/* A game that has stopped, and the keys of the screen that says why. */
#include <string.h>

#include "base/numbers.h"
#include "engine/console/console.h"
#include "engine/console/view.h"
#include "engine/engine.h"

/* The first line says what went wrong. The rest are told apart as BASIC's reports write them. */
static luc_tone tone_of(const char *line)
{
    if (line[strspn(line, " 0123456789")] == '|')
        return LUC_TONE_TYPED;
    if (memmem(line, strcspn(line, "\n"), ": error: ", strlen(": error: ")))
        return LUC_TONE_ERROR;
    const bool is_call = strncmp(line, "  in ", strlen("  in ")) == 0 ||
                         strncmp(line, "  called from ", strlen("  called from ")) == 0;
    return is_call ? LUC_TONE_FAINT : LUC_TONE_PLAIN;
}

/* A second text goes under the first. */
void luc_engine_halt(luc_engine *engine, const char *text)
{
    if (luc_rewind_is_repeating(engine)) {
        engine->is_halted = true;
        return;
    }
    luc_console *console = engine->console;
    const char *blank = "";
    if (engine->is_halted)
        luc_lines_add(&console->halt_text, LUC_TONE_PLAIN, &blank);
    engine->is_halted = console->is_stale = true;

    for (luc_tone tone = LUC_TONE_ERROR; text && *text; tone = tone_of(text)) {
        const char *line = luc_lines_add(&console->halt_text, tone, &text);
        if (tone == LUC_TONE_ERROR)
            luc_console_write(console, LUC_LOG_ERROR, line);
        luc_journal_note(engine, LUC_LOG_ERROR, "%s", line);
        if (engine->host->errors)
            fprintf(engine->host->errors, "%s\n", line);
    }
}

bool luc_engine_is_halted(const luc_engine *engine)
{
    return engine->is_halted;
}

void luc_console_resume(luc_console *console)
{
    console->engine->is_halted = false;
    console->halt_text.used_bytes = 0;
    console->halt_rows_above = 0;
    console->is_stale = true;
}

static void scroll(luc_console *console, const luc_input *input)
{
    const luc_key key = luc_key_repeated(input, LUC_KEY_PAD_UP) ? LUC_KEY_UP
                        : luc_key_repeated(input, LUC_KEY_PAD_DOWN)
                            ? LUC_KEY_DOWN
                            : luc_input_keystroke(input).key;
    const luc_rect area = luc_view_layout(console).halt_text;
    const int32_t shown = area.height / LUC_GLYPH_HEIGHT;
    const int64_t rows = luc_page_scrolling(key, luc_input_wheel(input), shown);
    if (rows == 0)
        return;
    const int32_t most = luc_max(luc_page_rows(&console->halt_text, area.width) - shown, 0);
    console->halt_rows_above = luc_clamp64(console->halt_rows_above - rows, 0, most);
    console->is_stale = true;
}

/* No key that a player is likely to be hammering dismisses the screen. */
void luc_console_update_halt(luc_console *console, const luc_input *input)
{
    if (luc_key_pressed(input, LUC_KEY_F5) || luc_key_pressed(input, LUC_KEY_PAD_START))
        luc_console_resume(console);
    else if (luc_key_pressed(input, LUC_KEY_ESCAPE) || luc_key_pressed(input, LUC_KEY_PAD_SELECT))
        luc_engine_quit(console->engine, 1);
    else
        scroll(console, input);
}
