/* The quick save, and the snapshots that a run starts from and ends with. */
#ifndef LUC_ENGINE_SAVES_SAVES_H
#define LUC_ENGINE_SAVES_SAVES_H

#include <lucero/save.h>

#include "base/stash.h"
#include "config/settings.h"
#include "input/key_list.h"

typedef struct luc_saves {
    luc_key_list quick_save_keys, quick_load_keys;
    uint64_t heard_ticks; /* The run's ticks_done when those were last looked at. */
    bool wants_quick_save, wants_quick_load;

    bool suspends;        /* In this run. */
    luc_stashed resumed;  /* While the game starts: what will take its place. */
    bool has_unused_file; /* There is a suspended game that this run did not go on from. */
    bool forbids_suspend; /* The game's choice, which a snapshot holds. */
    bool has_finished;    /* It was the game that ended the run, by luc_engine_quit. */
} luc_saves;

/* In quick.c */
/* Refuses a list of keys that does not parse. */
bool luc_quick_check_settings(const luc_settings *settings, luc_error *err);
bool luc_quick_start(luc_engine *engine, luc_error *err);
/* Between ticks: does what the keys and the game have asked for. */
void luc_quick_serve(luc_engine *engine);
/* Fails for a game that has no `keep`. */
bool luc_quick_check_game(const luc_engine *engine, luc_error *err);

/* In suspend.c. These are parts of start-up: one before the game starts, and one once its first
 * level has. */
bool luc_saves_start(luc_engine *engine, luc_error *err);
void luc_saves_stop(luc_engine *engine);
bool luc_saves_resume(luc_engine *engine, luc_error *err);
/* After the last tick, and before anything stops. */
void luc_saves_end_run(luc_engine *engine);
void luc_saves_keep(luc_engine *engine, luc_stash *stash);

#endif
