/* The console's life, its output, and its share of a tick. */
#include "engine/console/console.h"

#include <stdarg.h>
#include <string.h>

#include "base/numbers.h"
#include "engine/catalog.h"
#include "engine/console/view.h"
#include "engine/engine.h"

enum {
    SCROLLBACK_BYTES = 128 * 1024,
    HALT_TEXT_BYTES = 32 * 1024,
    PRINTED_BYTES = 8 * 1024
};

luc_console *luc_console_create(luc_engine *engine, luc_error *err)
{
    luc_context *ctx = engine->ctx;
    luc_console *console = luc_alloc_zeroed(ctx, 1, sizeof *console, err);
    if (!console)
        return NULL;
    console->engine = engine;
    console->ctx = ctx;
    if (!luc_lines_init(&console->scrollback, ctx, SCROLLBACK_BYTES, err) ||
        !luc_lines_init(&console->halt_text, ctx, HALT_TEXT_BYTES, err) ||
        !luc_prompt_init(&console->prompt, ctx, err)) {
        luc_console_destroy(console);
        return NULL;
    }
    char greeting[96];
    snprintf(greeting, sizeof greeting, "Lucero %s. Try help, and Tab.", luc_version());
    luc_console_write(console, LUC_LOG_DEBUG, greeting);
    return console;
}

void luc_console_destroy(luc_console *console)
{
    if (!console)
        return;
    luc_console_forget_game(console);
    luc_queue_clear(console);
    luc_console_free_binds(console);
    luc_canvas_destroy(console->display.canvas);
    luc_prompt_free(&console->prompt, console->ctx);
    luc_lines_free(&console->notice.lines, console->ctx);
    luc_lines_free(&console->halt_text, console->ctx);
    luc_lines_free(&console->scrollback, console->ctx);
    luc_free(console->ctx, console);
}

bool luc_console_open(luc_engine *engine, luc_error *err)
{
    luc_console *console = engine->console;
    console->is_enabled = engine->options.settings.has_console;
    console->is_unpaced = luc_catalog_is_unpaced(engine->game, &engine->options.settings);
    if (console->is_enabled)
        luc_console_load_history(console);
    if (console->is_enabled || engine->options.command_count == 0)
        return true;
    luc_error_set(err, LUC_ERR_UNSUPPORTED,
                  "--exec needs the console, which this game has turned off");
    return luc_error_suggest(err, engine->exported.is_mounted ? "run it without --exec"
                                                              : "add --set game.console=yes");
}

void luc_console_close(luc_engine *engine)
{
    luc_console_save_history(engine->console);
}

void luc_console_forget_game(luc_console *console)
{
    luc_console_set_language(console, NULL);
    while (console->registry.first)
        luc_console_remove(console, console->registry.first->texts);
}

luc_console *luc_engine_console(const luc_engine *engine)
{
    return engine->console;
}

void luc_console_set_language(luc_console *console, const luc_console_language *language)
{
    console->language = language ? *language : (luc_console_language){NULL};
}

static void add_text(luc_console *console, luc_tone tone, const char *text, FILE *terminal)
{
    if (luc_rewind_is_repeating(console->engine))
        return;
    do {
        const char *line = luc_lines_add(&console->scrollback, tone, &text);
        if (terminal)
            fprintf(terminal, "%s\n", line);
        /* What somebody has scrolled back to stays where it is. */
        if (console->rows_below > 0) {
            const int32_t rows =
                luc_page_line_rows(line, luc_view_layout(console).scrollback.width);
            console->rows_below = luc_min(console->rows_below + rows, SCROLLBACK_BYTES);
        }
    } while (*text);
    if (terminal)
        fflush(terminal);
    console->is_stale |= console->opening_ticks > 0;
}

void luc_console_write(luc_console *console, luc_log_level level, const char *text)
{
    const luc_tone tone = level >= LUC_LOG_ERROR     ? LUC_TONE_ERROR
                          : level == LUC_LOG_WARNING ? LUC_TONE_WARNING
                          : level == LUC_LOG_INFO    ? LUC_TONE_PLAIN
                                                     : LUC_TONE_FAINT;
    add_text(console, tone, text ? text : "", NULL);
}

void luc_console_say(luc_console *console, luc_tone tone, const char *text)
{
    add_text(console, tone, text, console->queue.is_echoed ? console->engine->host->output : NULL);
}

/* With nobody to open the console, a mistake in a game's own commands would go unseen. */
void luc_console_complain(luc_console *console, luc_tone tone, const char *text)
{
    const bool is_echoed = console->queue.is_echoed || console->is_unpaced || !console->is_enabled;
    add_text(console, tone, text, is_echoed ? console->engine->host->errors : NULL);
}

void luc_console_say_error(luc_console *console, const luc_error *error)
{
    luc_console_complain(console, LUC_TONE_ERROR, error->message);
    char hint[sizeof error->remedy + 16];
    snprintf(hint, sizeof hint, "  hint: %s", error->remedy);
    if (error->remedy[0])
        luc_console_complain(console, LUC_TONE_FAINT, hint);
}

void luc_console_print(luc_console *console, const char *format, ...)
{
    char text[PRINTED_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    luc_console_say(console, LUC_TONE_PLAIN, text);
}

void luc_console_print_row(luc_console *console, int32_t width, const char *name, const char *text)
{
    const int32_t gap = *text ? luc_max(width - luc_count_cells(name, SIZE_MAX), 0) + 2 : 0;
    luc_console_print(console, "%s%*s%s", name, (int)gap, "", text);
}

void luc_console_clear(luc_console *console)
{
    console->scrollback.used_bytes = 0;
    console->rows_below = 0;
    console->is_stale = true;
}

bool luc_console_ask_to_show(luc_console *console)
{
    const bool is_asked_for = console->queue.is_echoed;
    console->is_in_capture |= is_asked_for;
    return is_asked_for || !console->is_unpaced;
}

void luc_console_show(luc_console *console, bool is_open)
{
    luc_engine_never_repeat_tick(console->engine);
    if (is_open == console->is_open || console->engine->is_rehearsing ||
        (is_open && !(console->is_enabled && luc_console_ask_to_show(console))))
        return;
    console->is_open = is_open;
    console->prompt.idle_ticks = 0;
    console->is_stale = true;
    if (console->is_unpaced)
        console->opening_ticks = is_open ? LUC_OPENING_TICKS : 0;
}

/* A game must hear the same in a replay as in its recording, whoever opens the console. */
bool luc_console_is_open(const luc_console *console)
{
    const luc_engine *engine = console->engine;
    if (luc_attract_is_acting(engine))
        return false;
    return engine->replaying || engine->recording ? engine->controls.is_grabbed : console->is_open;
}

static void queue_flags(luc_console *console)
{
    const luc_options *options = &console->engine->options;
    size_t size_bytes = 1;
    for (size_t index = 0; index < options->command_count; index++)
        size_bytes += strlen(options->commands[index]) + 1;

    /* They make one batch, so that a `wait` in one holds up the next. */
    luc_error err;
    char *text = luc_alloc_zeroed(console->ctx, size_bytes, 1, &err), *end = text;
    for (size_t index = 0; text && index < options->command_count; index++) {
        end = stpcpy(end, options->commands[index]);
        *end++ = '\n';
    }
    if (!text || !luc_queue_add(console, text, LUC_AUTHOR_FLAG, &err))
        luc_engine_fail(console->engine, &err);
    luc_free(console->ctx, text);
}

static bool has_autoexec(luc_engine *engine)
{
    return (luc_engine_has_own_files(engine) || engine->options.mod_count > 0) &&
           luc_files_exists(engine->files, "autoexec.cfg");
}

bool luc_console_queue_autoexec(luc_console *console, luc_error *err)
{
    return !console->is_enabled || !has_autoexec(console->engine) ||
           luc_console_run(console, "exec autoexec.cfg", err);
}

void luc_console_start(luc_console *console)
{
    luc_error err;
    console->is_unpaced = console->engine->devices.video->unpaced;
    if (!luc_console_queue_autoexec(console, &err))
        luc_engine_fail(console->engine, &err);
    luc_replaying_queue_commands(console->engine);
    if (console->engine->options.command_count > 0)
        queue_flags(console);
    luc_queue_run(console);
}

/* With Alt or AltGr the key types what the layout has on it, such as ^ or \. */
static bool is_toggled(const luc_console *console, const luc_input *input)
{
    const bool has_alt =
        luc_key_held(input, LUC_KEY_LEFT_ALT) || luc_key_held(input, LUC_KEY_RIGHT_ALT);
    return console->is_enabled && luc_key_pressed(input, LUC_KEY_GRAVE) && !has_alt;
}

static void take_input(luc_console *console, const luc_input *input)
{
    if (is_toggled(console, input)) {
        luc_console_show(console, !console->is_open);
        /* That makes the driver forget the accent, where the key is a dead one. */
        luc_devices_set_typing(&console->engine->devices, false);
        luc_typing_discard(&console->engine->controls.collector.typing);
    } else if (console->is_open) {
        luc_prompt_update(console, input);
    } else if (luc_engine_is_halted(console->engine)) {
        luc_console_update_halt(console, input);
    } else if (!console->engine->replaying) {
        luc_console_take_game_keys(console, input);
    }
}

void luc_console_take_game_keys(luc_console *console, const luc_input *input)
{
    if (!is_toggled(console, input) && !luc_engine_listening_for(console->engine) &&
        !luc_attract_takes_keys(console->engine))
        luc_console_press_binds(console, input, false);
}

void luc_console_update(luc_console *console)
{
    luc_controls *controls = &console->engine->controls;
    const luc_replaying *replaying = console->engine->replaying;
    take_input(console, replaying ? &replaying->real : &controls->whole);
    const bool is_held = luc_replaying_is_held(console->engine);
    if (is_held)
        luc_queue_advance(console);
    luc_queue_run(console);
    if (!is_held)
        luc_queue_advance(console);
    luc_notice_update(console);

    const bool has_input = replaying ? replaying->console_was_open : console->is_open;
    luc_controls_grab(controls, has_input || luc_engine_is_halted(console->engine));
    controls->asked_for_text |= console->is_open;
    const int32_t opening_ticks =
        luc_clamp(console->opening_ticks + (console->is_open ? 1 : -1), 0, LUC_OPENING_TICKS);
    console->is_stale |= opening_ticks != console->opening_ticks;
    console->opening_ticks = opening_ticks;
}
