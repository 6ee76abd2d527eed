#include "fuzz/played.h"

#include <string.h>

#include "basic/vm.h"
#include "engine/console/console.h"

enum {
    MOST_INSTRUCTIONS = 60000,
    MOST_SCRIPT_BYTES = 4 << 20
};

static void *resize(void *user, void *block, size_t size_bytes)
{
    played *run = user;
    run->live_blocks += (size_t)(!block && size_bytes) - (block && !size_bytes);
    if (size_bytes)
        return realloc(block, size_bytes);
    free(block);
    return NULL;
}

static ssize_t check_output(void *user, const char *bytes, size_t size_bytes)
{
    (void)user;
    for (size_t index = 0; index < size_bytes; index++)
        require((uint8_t)bytes[index] >= ' ' || bytes[index] == '\n' || bytes[index] == '\t');
    return (ssize_t)size_bytes;
}

void played_init(played *run)
{
    static const char *const folders[] = {"tests/formats/kept", "assets/models", "tests/data/video",
                                          "tests/fuzz/played"};
    FILE *output = fopencookie(NULL, "w", (cookie_io_functions_t){.write = check_output});
    const char *source = getenv("LUCERO_SOURCE");
    require(output && source);
    *run = (played){.script.desc.game.path = run->folders[0]};
    run->game = luc_script_game(&run->script);
    run->host = (luc_host){.allocator = {resize, run},
                           .clock = luc_clock_system(),
                           .output = output,
                           .errors = output};
    run->engine =
        (luc_engine){.game = &run->game, .host = &run->host, .options = luc_options_default()};

    luc_options *options = &run->engine.options;
    options->settings.video_driver = "headless";
    options->settings.size = (luc_size){64, 48};
    for (size_t index = 0; index < LUC_COUNT_OF(folders); index++) {
        snprintf(run->folders[index], PATH_MAX, "%s/%s", source, folders[index]);
        if (index > 0)
            options->mods[options->mod_count++] = run->folders[index];
    }
}

/* A script that never ends, or fills its memory, is no finding, and must not take long. */
bool played_start(played *run)
{
    if (!luc_engine_start_up(&run->engine))
        return false;
    run->script.vm->desc.max_instructions = MOST_INSTRUCTIONS;
    run->script.vm->heap.limit_bytes = MOST_SCRIPT_BYTES;
    luc_basic_renew_limits(run->script.vm);
    return true;
}

void played_tick(played *run, int64_t ticks)
{
    luc_engine *engine = &run->engine;
    engine->options.tick_limit = (int64_t)(engine->ticks_done + engine->halted_ticks) + ticks;
    luc_engine_loop(engine);
}

void played_stop(played *run)
{
    luc_attract_end_run(&run->engine);
    luc_engine_shut_down(&run->engine);
    fclose(run->host.output);
    require(run->engine.failure.code == LUC_OK || *run->engine.failure.message);
    require(run->live_blocks == 0);
}

void played_command(played *run, const char *line)
{
    require(luc_console_run(run->engine.console, line, NULL));
    luc_queue_run(run->engine.console);
}
