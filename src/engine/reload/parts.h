/* What the reloader's files share. */
#ifndef LUC_ENGINE_RELOAD_PARTS_H
#define LUC_ENGINE_RELOAD_PARTS_H

#include "engine/engine.h"
#include "engine/reload/watch.h"

struct luc_reloader {
    luc_engine *engine;
    luc_watchlist watch;
    size_t next_subject;    /* In the round of looks that is under way. */
    uint64_t next_round_ns; /* When another may begin. */
    uint64_t reader;        /* A subject that waits for whatever is being read, or 0. */
    bool has_request;       /* A command has made subjects due. */
    bool wants_restart;
    bool is_stranded; /* A restore failed halfway, so only `recent` is worth going on from. */
    bool can_restart; /* The game is in BASIC. */

    luc_stashed recent; /* The game before it halted. It may have no bytes. */
    size_t ticks_to_recent;

    luc_level_file **old_levels; /* A C game may still point into them. */
    size_t old_level_count, old_level_capacity;
};

/* In reload.c */
/* The engine's reloader, which is made if there is none. */
luc_reloader *luc_reloader_of(luc_engine *engine, luc_error *err);
/* Logs why a subject cannot be reloaded, and keeps that to show. `report` may be NULL. */
void luc_reloader_blame(luc_reloader *reloader, luc_subject *subject, const luc_error *error,
                        const char *report);
void luc_reloader_absolve(luc_reloader *reloader, luc_subject *subject);
void luc_reloader_set_recent(luc_reloader *reloader, luc_stashed snapshot);
void luc_reloader_halt(luc_reloader *reloader, const luc_error *error);

/* In swap.c. Reloads the subjects that are due. Those that fail are blamed, and are no longer due.
 */
void luc_reloader_swap(luc_reloader *reloader);

/* In restart.c. Ends the game and starts it afresh, on the same devices. */
void luc_reloader_restart(luc_reloader *reloader);

#endif
