/* A libFuzzer target for snapshots. One that is refused must leave the running game as it was. One
 * that is accepted is played. An engine serves many inputs, since starting it takes longest. */
#include <string.h>

#include "engine/console/console.h"
#include "fuzz/played.h"
#include "fuzz/stashed.h"

enum {
    INPUTS_OF_RUN = 200
};

static played run;
static luc_stashed before;
static size_t input_count;

static void start(void)
{
    played_init(&run);
    require(played_start(&run));
    played_command(&run, "Walk : StartTask Counting");
    played_tick(&run, 2);
    require(luc_snapshot_take(&run.engine, &before, NULL));
}

static void require_same_game(luc_engine *engine)
{
    luc_stashed now;
    require(engine->failure.code == LUC_OK && luc_snapshot_take(engine, &now, NULL));
    require(now.size_bytes == before.size_bytes &&
            memcmp(now.bytes, before.bytes, now.size_bytes) == 0);
    luc_free(engine->ctx, now.bytes);
}

static void play(luc_engine *engine)
{
    luc_collector_feed(&engine->controls.collector,
                       &(luc_event){.type = LUC_EVENT_KEY, .key = LUC_KEY_ENTER, .down = true});
    luc_collector_feed(&engine->controls.collector,
                       &(luc_event){.type = LUC_EVENT_KEY, .key = LUC_KEY_ENTER});
    played_tick(&run, 2);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes)
{
    luc_engine *engine = &run.engine;
    if (input_count++ == 0)
        start();
    const luc_stashed contents = stashed_open(engine->ctx, bytes, size_bytes);
    const luc_restoring how = size_bytes % 4 ? LUC_RESTORING_EXACTLY : LUC_RESTORING_WHAT_FITS;
    luc_error err = {LUC_OK};
    const bool is_accepted = luc_snapshot_restore(engine, contents, how, &err);
    luc_free(engine->ctx, contents.bytes);
    if (is_accepted) {
        play(engine);
    } else {
        require(*err.message);
        require_same_game(engine);
    }

    if (engine->is_quitting || input_count == INPUTS_OF_RUN) {
        luc_free(engine->ctx, before.bytes);
        played_stop(&run);
        input_count = 0;
    } else if (is_accepted) {
        luc_console_resume(engine->console);
        require(luc_snapshot_return_to(engine, before));
    }
    return 0;
}
