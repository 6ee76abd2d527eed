/* Turns a replay's steps into each tick's input. It knows nothing of flags or of the engine. */
#ifndef LUC_ENGINE_REPLAY_PLAYER_H
#define LUC_ENGINE_REPLAY_PLAYER_H

#include "engine/replay/replay.h"
#include "input/actions.h"
#include "input/typing.h"

/* Carries out the steps that are not input. */
typedef struct luc_step_handler {
    bool (*handle)(void *user, const luc_replay_step *step, luc_error *err); /* May be NULL. */
    void *user;
} luc_step_handler;

/* There is nothing to free. */
typedef struct luc_replay_player {
    const luc_replay *replay;
    const luc_actions *actions;
    luc_size frame_size;
    uint32_t tick_rate_hz;

    int64_t tick; /* How many it has dealt. */
    size_t next_step;
    luc_input_state now;
    int64_t held_until[LUC_KEY_COUNT];
    struct {
        luc_fixed strength;
        bool is_held;
    } tilts[LUC_ANALOGUE_KEY_COUNT];
    luc_typing typing;
} luc_replay_player;

void luc_replay_player_init(luc_replay_player *player, const luc_replay *replay,
                            const luc_actions *actions, luc_size frame_size, uint32_t tick_rate_hz);
/* Moves `now` on to the next tick. Past the end, what was held with no `for` stays held. */
bool luc_replay_player_deal(luc_replay_player *player, luc_step_handler handler, luc_error *err);

/* The recorder leaves out what these imply, so they are part of the format. */

/* The key that stands for an action: its first that serves no other, or else its first. */
luc_key luc_replay_key_of(const luc_actions *actions, luc_action action);
/* In a replay, a key of any pad stands for the first player's. */
luc_key luc_replay_real_key(luc_key key);
/* Whether a stick at this strength is down. */
bool luc_replay_tilt_holds(luc_fixed strength, bool was_held);
/* The editing key that goes with a change of keys, or with their being held. */
luc_keystroke luc_replay_imply_stroke(luc_typing *typing, const bool *was_held, const bool *held,
                                      uint32_t tick_rate_hz);

#endif
