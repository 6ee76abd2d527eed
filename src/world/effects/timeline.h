/* Tweens and timers, as jobs in a heap: a tick looks only at those that are due. */
#ifndef LUC_WORLD_TIMELINE_H
#define LUC_WORLD_TIMELINE_H

#include <lucero/tween.h>

#include "base/table.h"

/* A timer is a tween with nothing to write, which takes each of its times in one step. */
typedef struct luc_job {
    uint32_t id;
    uint64_t due_tick;
    uint32_t step;       /* Within this time. */
    luc_tween_desc desc; /* Its `times` are those that are left. */
    bool is_timer;

    size_t place;                    /* In the heap. */
    struct luc_job *previous, *next; /* Of its owner's. */
    bool has_ended;
} luc_job;

/* It starts zeroed, but for the first three members. */
struct luc_timeline {
    luc_context *ctx;
    const luc_world *world; /* NULL for the game's. */
    const bool *is_halted;  /* Once that is set, what is still due waits. May be NULL. */

    uint64_t tick;
    uint32_t last_id;
    struct luc_job **heap; /* By tick and then by id. */
    size_t count, capacity;

    struct luc_job *running;
    luc_timer revived; /* The one whose `keep` is loading it. */
    luc_table by_id, by_subject;
    luc_table by_owner; /* From an entity's index to the first of its jobs. */
};

void luc_timeline_advance(luc_timeline *timeline);
void luc_timeline_forget_entity(luc_timeline *timeline, luc_entity entity);
/* Ends everything, and frees the memory. It can be used again. */
void luc_timeline_clear(luc_timeline *timeline);

/* Adds a copy of a job, whose id is free. Its owner need not exist. */
bool luc_timeline_insert(luc_timeline *timeline, const luc_job *model, luc_error *err);
/* A timer as the tween that a job has. */
luc_tween_desc luc_timer_as_tween(const luc_timer_desc *desc);

/* In timeline_keep.c. The tick and the jobs that have names, in the stash's present group. Loading
 * ends the named jobs that there are. A script's world must be open, and its entities have the
 * handles that they had. */
void luc_timeline_keep(luc_timeline *timeline, luc_stash *stash);

#endif
