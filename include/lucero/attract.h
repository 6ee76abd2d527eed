/* Attract mode: a replay file that plays inside the running game. docs/replays.md has the rules. */
#ifndef LUCERO_ATTRACT_H
#define LUCERO_ATTRACT_H

#include <lucero/video.h>

LUC_BEGIN_DECLS

/* Opens a prompt that stores the game, starts it afresh with `stop` and `start`, and plays the
 * game's replay file of that path. When that ends, or the player presses anything, the stored game
 * comes back and the listener hears a luc_cut_scene_end. The game needs a `keep`, and a listener
 * needs a `name`. */
LUC_API luc_prompt luc_engine_play_replay(luc_engine *engine, const char *path,
                                          const luc_prompt_listener *listener, luc_error *err);
/* Whether the game is being played by such a file. --replay does not count. */
LUC_API bool luc_engine_is_playing_replay(const luc_engine *engine);

LUC_END_DECLS

#endif
