/* What a replay's lines do to a game, under --replay and in attract mode alike. An error names the
 * file, and the line if there is one. */
#ifndef LUC_ENGINE_REPLAY_STAGING_H
#define LUC_ENGINE_REPLAY_STAGING_H

#include <lucero/engine.h>

#include "engine/replay/replay.h"

/* The next step of a kind among those before the first tick, from `*index` on. */
const luc_replay_step *luc_replay_next_at_start(const luc_replay *replay, luc_step_kind kind,
                                                size_t *index);

/* Gives a `set` or an `override` from before the first tick its layer. It tells no watcher. */
bool luc_replay_add_setting(luc_engine *engine, const luc_replay *replay,
                            const luc_replay_step *step, luc_error *err);
/* Just before the game's start, and just after. */
bool luc_replay_fill_saves_and_store(luc_engine *engine, const luc_replay *replay, luc_error *err);
bool luc_replay_set_scene(luc_engine *engine, const luc_replay *replay, luc_error *err);
/* Carries out a later `set`, `store` or `level`. The caller adds the place to its error. */
bool luc_replay_change_game(luc_engine *engine, const luc_replay_step *step, luc_error *err);

#endif
