/* Tweens and timers, as jobs in a heap: a tick looks only at those that are due. */
#ifndef LUC_WORLD_TIMELINE_H
#define LUC_WORLD_TIMELINE_H

#include <lucero/tween.h>

#include "base/table.h"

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
    luc_table by_id, by_subject;
    luc_table by_owner; /* From an entity's index to the first of its jobs. */
};

void luc_timeline_advance(luc_timeline *timeline);
void luc_timeline_forget_entity(luc_timeline *timeline, luc_entity entity);
/* Ends everything, and frees the memory. It can be used again. */
void luc_timeline_clear(luc_timeline *timeline);

#endif
