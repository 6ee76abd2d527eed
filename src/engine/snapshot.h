/* All of a game between two ticks, as bytes. docs/snapshots.md says what that takes in. */
#ifndef LUC_ENGINE_SNAPSHOT_H
#define LUC_ENGINE_SNAPSHOT_H

#include <lucero/engine.h>

#include "base/stash.h"

typedef enum luc_restoring {
    LUC_NOT_RESTORING,
    LUC_RESTORING_EXACTLY,  /* It fails if the scripts have changed too much. */
    LUC_RESTORING_WHAT_FITS /* Tasks that cannot go on start again, or end. */
} luc_restoring;

/* Neither may be called during a tick or a draw. */

/* Equal games give equal bytes, on any CPU. It fails if the game is halted, or has something that
 * cannot be stored. */
bool luc_snapshot_take(luc_engine *engine, luc_stashed *taken, luc_error *err);
/* Only for comparing runs that drew different frames: it cannot be restored. It leaves out the
 * pixels of every canvas, since a run with no Draw cannot tell which of them Draw would have
 * changed. */
bool luc_snapshot_take_to_compare(luc_engine *engine, luc_stashed *taken, luc_error *err);
/* No script's callback runs. If it fails, the game is as it was; or, where even that cannot be
 * done, the run fails. A halted game stays halted, to be continued. Keys that are down stay
 * down, and are not pressed anew. */
bool luc_snapshot_restore(luc_engine *engine, luc_stashed snapshot, luc_restoring how,
                          luc_error *err);
/* The same, but after a failure the game is in pieces until the caller loads another. */
bool luc_snapshot_load(luc_engine *engine, luc_stashed snapshot, luc_restoring how, luc_error *err);
/* The same with no way back, for a snapshot that this run took. A failure ends the run. */
bool luc_snapshot_return_to(luc_engine *engine, luc_stashed snapshot);
/* The same for a caller with a way back of its own: a failure may leave the game half loaded. */
bool luc_snapshot_try_return(luc_engine *engine, luc_stashed snapshot, luc_error *err);

#endif
