/* usage: resumer GAME TICK --replay FILE [FLAG...]
 * `lucero run`, but the replay begins at a tick, as it must after --resume, and each tick prints
 * the hash of the frame before it. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include <lucero/script.h>

#include "engine/engine.h"
#include "engine/replay/session.h"

static void print_frame(luc_engine *engine, void *user)
{
    (void)user;
    if (engine->frame.bitmap.pixels)
        printf("frame %" PRIu64 " %016" PRIx64 "\n", engine->tick, engine->capture.bitmap_hash);
}

static bool start(luc_engine *engine, void *user, luc_error *err)
{
    for (; engine->ticks_done < *(const uint64_t *)user; engine->ticks_done++) {
        if (!luc_replay_player_deal(&engine->replaying->player, (luc_step_handler){0}, err))
            return false;
    }
    return luc_engine_add_process(engine, &(luc_process_desc){.run = print_frame}, err).id != 0;
}

int main(int argc, char **argv)
{
    if (argc < 5)
        return 2;
    uint64_t first_tick = strtoull(argv[2], NULL, 10);
    const luc_script_desc desc = {.game = {.path = argv[1], .start = start, .user = &first_tick}};
    argv[2] = argv[0];
    return luc_script_main(argc - 2, argv + 2, &desc);
}
