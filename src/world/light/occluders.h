/* The boxes that may come between a lamp and some spots. */
#ifndef LUC_WORLD_OCCLUDERS_H
#define LUC_WORLD_OCCLUDERS_H

#include "world/light/lamps.h"

enum {
    LUC_MAX_OCCLUDERS = 128,                     /* Once they are joined. More cast no shadow. */
    LUC_LAMP_HALF_WIDTH = LUC_SPOT_CELL * 3 / 8, /* It makes the edges of shadows soft. */
    LUC_OCCLUDER_REACH = 64 * LUC_SPOT_CELL      /* Boxes are cut off this far from the lamp. */
};

/* They are measured from the lamp. */
typedef struct luc_occluders {
    luc_spot_box boxes[LUC_MAX_OCCLUDERS];
    size_t count;
} luc_occluders;

/* `targets` is round the spots, and is measured from the lamp too. */
void luc_occluders_gather(luc_occluders *found, const luc_world *world, const luc_lamp *lamp,
                          luc_spot_box targets);

#endif
