/* A paused game whose picture and input have stood still for a second is drawn only now and then.
 * Its ticks go on, and input or a changed picture ends that at once. */
#ifndef LUC_ENGINE_DOZE_H
#define LUC_ENGINE_DOZE_H

#include <lucero/engine.h>

#include "input/controls.h"

/* A zeroed one is awake. */
typedef struct luc_doze {
    luc_input_state input; /* Of the last tick. */
    uint64_t still_ticks;
} luc_doze;

/* Call it after every tick. */
void luc_doze_watch(luc_doze *doze, const luc_engine *engine);

/* For a frame that had something to present. */
static inline void luc_doze_end(luc_doze *doze)
{
    doze->still_ticks = 0;
}

bool luc_doze_skips_draw(const luc_doze *doze, const luc_engine *engine);

#endif
