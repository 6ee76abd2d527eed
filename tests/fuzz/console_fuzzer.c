/* A libFuzzer target for the console. An input is a mod's file of commands, which is run. Then its
 * first line is typed and completed, and bound keys are pressed. Nothing runs as the player's,
 * since the player may send a screenshot anywhere. An engine serves many inputs, since starting it
 * takes longest. */
#include <string.h>

#include "engine/console/console.h"
#include "fuzz/played.h"

#define NAME "input.cfg"

enum {
    INPUTS_OF_RUN = 40
};

static bool open_input(void *user, const char *path, luc_file *file, luc_error *err)
{
    if (strcmp(path, NAME) != 0)
        return luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no %s", path);
    *file = *(const luc_file *)user;
    return true;
}

static void tap(luc_engine *engine, luc_key key)
{
    luc_collector *collector = &engine->controls.collector;
    luc_collector_feed(collector, &(luc_event){.type = LUC_EVENT_KEY, .key = key, .down = true});
    luc_collector_feed(collector, &(luc_event){.type = LUC_EVENT_KEY, .key = key});
}

static void complete(luc_console *console, const uint8_t *bytes, size_t size_bytes)
{
    char line[LUC_LINE_BYTES] = "";
    memcpy(line, bytes, luc_min_size(size_bytes, sizeof line - 1));
    line[strcspn(line, "\n")] = '\0';
    luc_line_editor_set_text(console->prompt.editor, line);
    luc_console_complete(console);
    console->queue.is_echoed = true;
    luc_console_show(console, true);
    console->queue.is_echoed = false;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes)
{
    static played run;
    static luc_file input;
    static size_t input_count;
    luc_engine *engine = &run.engine;
    if (input_count++ == 0) {
        played_init(&run);
        run.game.files = (luc_file_source){.open = open_input, .user = &input};
        require(played_start(&run));
    }
    input = (luc_file){bytes, size_bytes};
    played_command(&run, "exec " NAME);
    tap(engine, LUC_KEY_K);
    played_tick(&run, 2);
    complete(engine->console, bytes, size_bytes);
    tap(engine, LUC_KEY_PAGE_UP);
    played_tick(&run, 1);

    luc_console_show(engine->console, false);
    luc_console_clear(engine->console);
    luc_queue_clear(engine->console);
    if (engine->is_quitting || engine->is_halted || input_count == INPUTS_OF_RUN) {
        played_stop(&run);
        input_count = 0;
    }
    return 0;
}
