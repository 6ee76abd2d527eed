/* A libFuzzer target for a game's saves. An input is slot 1, which the game loads, draws and saves
 * again. An engine serves many inputs, since starting it takes longest. */
#include "basic/vm.h"
#include "fuzz/played.h"
#include "fuzz/stashed.h"

enum {
    INPUTS_OF_RUN = 200
};

static played run;
static size_t input_count;

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes)
{
    luc_engine *engine = &run.engine;
    if (input_count++ == 0) {
        played_init(&run);
        require(played_start(&run));
    }
    const luc_stashed contents = stashed_open(engine->ctx, bytes, size_bytes);
    require(luc_slots_seed(engine, "1.save", contents, NULL));
    luc_free(engine->ctx, contents.bytes);

    luc_error err = {LUC_OK};
    luc_basic_renew_limits(run.script.vm);
    if (luc_unit_call(run.script.main, "Start", NULL, 0, NULL, &err)) {
        played_tick(&run, 1);
        luc_unit_call(run.script.main, "Keep", NULL, 0, NULL, NULL);
    } else {
        require(*err.message);
    }
    if (engine->is_quitting || engine->is_halted || input_count == INPUTS_OF_RUN) {
        played_stop(&run);
        input_count = 0;
    }
    return 0;
}
