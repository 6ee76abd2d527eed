/* What an entity is doing, which chooses the animation of its sheet or the clip of its model. */
#ifndef LUC_WORLD_ACTIVITY_H
#define LUC_WORLD_ACTIVITY_H

#include "world/world.h"

typedef enum luc_activity {
    LUC_IDLING,
    LUC_WALKING,
    LUC_JUMPING,
    LUC_FALLING,
    LUC_CLIMBING,
    LUC_HANGING,
    LUC_PULLING
} luc_activity;

luc_activity luc_activity_of(const luc_world *world, const luc_record *record);
/* Its own name, then those that will do in its place, and then NULL. */
const char *const *luc_activity_names(luc_activity activity);

#endif
