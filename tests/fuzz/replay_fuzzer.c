/* A libFuzzer target for replays. One that reads is dealt for a while. If it has more than input,
 * it also plays a game, and what is recorded of that must read too. */
#include <sys/mman.h>
#include <unistd.h>

#include "fuzz/played.h"

enum {
    DEALT_TICKS = 100,
    PLAYED_TICKS = 4
};

static bool note_step(void *user, const luc_replay_step *step, luc_error *err)
{
    (void)step, (void)err;
    return *(bool *)user = true;
}

/* Returns whether it has anything for a game to do. */
static bool deal(const luc_replay *replay)
{
    static luc_actions actions;
    for (const luc_standard_action *action = luc_standard_actions; action->name; action++)
        require(luc_actions_set(&actions, action->name, action->keys, NULL));
    luc_replay_player player;
    luc_replay_player_init(&player, replay, &actions, (luc_size){64, 48}, 60);
    bool has_steps = replay->save_count > 0;
    luc_error err = {LUC_OK};
    while (player.next_step < replay->step_count && player.tick < DEALT_TICKS && !err.code)
        require(luc_replay_player_deal(&player, (luc_step_handler){note_step, &has_steps}, &err) ||
                *err.message);
    return has_steps;
}

static void play(luc_context *ctx, const luc_replay *replay)
{
    static played run;
    char path[32];
    const int descriptor = memfd_create("recording", 0);
    snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
    played_init(&run);
    run.engine.options.replay = replay;
    run.engine.options.record_path = path;
    if (played_start(&run))
        played_tick(&run, PLAYED_TICKS);
    played_stop(&run);

    luc_replay *recorded = luc_replay_load(ctx, path, NULL, NULL);
    require(recorded != NULL);
    luc_replay_destroy(recorded);
    close(descriptor);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes)
{
    luc_context *ctx = luc_context_create(NULL, NULL);
    luc_error err = {LUC_OK};
    luc_replay *replay = luc_replay_read(ctx, "input", &(luc_file){bytes, size_bytes}, NULL, &err);
    require(replay || *err.message);
    if (replay && deal(replay))
        play(ctx, replay);
    luc_replay_destroy(replay);
    luc_context_destroy(ctx);
    return 0;
}
