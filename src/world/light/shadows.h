/* How much of a lamp a spot sees among some boxes. All is measured from the lamp. */
#ifndef LUC_WORLD_SHADOWS_H
#define LUC_WORLD_SHADOWS_H

#include "world/light/occluders.h"

enum {
    LUC_SOFT_TOP =
        LUC_THINNEST_BLOCK, /* The depth under a box's top at which its shadow is full. */
    LUC_LAST_SUSPECT = 31,
    LUC_WHOLLY_OPEN = 256
};

/* Some of the boxes, as a bit for each. The last bit stands for all the rest. */
typedef uint32_t luc_suspects;

typedef struct luc_shading {
    luc_occluders walls;
    int32_t half_width;     /* Of the lamp. */
    int32_t per_half_width; /* 4096 over it. */
    bool is_isometric;
} luc_shading;

/* Completes a shading that has its walls. */
void luc_shading_prepare(luc_shading *scene, const luc_world *world);
/* Up to LUC_WHOLLY_OPEN, with only some of the walls. */
int32_t luc_shading_openness(const luc_shading *scene, luc_suspects some, luc_spot spot);

#endif
