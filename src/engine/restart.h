/* Taking the game away, so that it can start afresh on the same devices. */
#ifndef LUC_ENGINE_RESTART_H
#define LUC_ENGINE_RESTART_H

#include <lucero/engine.h>

/* A part of start-up, just before the game: it notes the engine as it is with none. */
bool luc_restart_prepare(luc_engine *engine, luc_error *err);
void luc_restart_close(luc_engine *engine);

/* Stops the game, with none of its scripts running, and puts the engine back as it was noted. The
 * game's `start` must follow. */
bool luc_restart_clear(luc_engine *engine, luc_error *err);

#endif
