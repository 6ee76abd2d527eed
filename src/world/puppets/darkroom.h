/* From a figure to a sprite, with its outline and its shadow. */
#ifndef LUC_WORLD_DARKROOM_H
#define LUC_WORLD_DARKROOM_H

#include <lucero/model.h>
#include <string.h>

#include "raster/sprite.h"

/* All that decides how the sprite looks. */
typedef struct luc_sitting {
    const luc_figure *figure;
    const luc_transform *view; /* From the world's axes to pixels: right, up and nearer. */
    luc_transform place;       /* The same from the model's. */
    luc_rect limit;            /* From its feet. It is cut off there. */
    bool has_outline, has_shadow;
} luc_sitting;

/* Memory that only grows. Start with it zeroed. */
typedef struct luc_darkroom {
    luc_canvas *canvas;
    uint8_t *scratch;
} luc_darkroom;

/* The pixels from its feet that the sprite may touch. It poses the figure. */
luc_rect luc_sitting_bounds(const luc_sitting *sitting);
/* Makes the sprite, whose origin is at the feet. It fails only for want of memory. */
bool luc_darkroom_develop(luc_darkroom *darkroom, luc_context *ctx, luc_sprite_room *room,
                          const luc_sitting *sitting);
void luc_darkroom_free(luc_darkroom *darkroom, luc_context *ctx);

/* For the steps of that. */

/* Towards the sun, in a model's axes, as the sprites of the templates are lit. */
#define LUC_PUPPET_SUN ((luc_vector)LUC_VECTOR(-0.29, 1, 0.67))

/* A pass that has been painted, and the texels that are made from it. */
typedef struct luc_negative {
    const luc_sitting *sitting;
    const luc_canvas *canvas;
    luc_size size; /* Of the pass. */
    luc_point feet;
    luc_texel_grid grid;
    luc_point corner; /* Of the grid in the pass. With a shadow, the grid is all of the pass. */
    /* Depths as pixels towards the viewer from the feet: at 0, and for each 65536. */
    int64_t nearness, nearness_step;
} luc_negative;

/* Depths are taken a block at a time, since most are empty or lie well inside the figure. */
enum {
    LUC_DEPTH_BLOCK = 8
};

static inline bool luc_depths_are_empty(const uint16_t block[LUC_DEPTH_BLOCK])
{
    uint64_t halves[2];
    memcpy(halves, block, sizeof halves);
    return (halves[0] | halves[1]) == 0;
}

/* In retouching.c */
/* Paints the shadow on a grid that is clear. `marks` has two bytes for each of its texels. */
void luc_negative_cast_shadow(const luc_negative *negative, uint8_t *marks);
/* Rings what is solid, and darkens what lies just behind an edge. */
void luc_negative_outline(const luc_negative *negative);

#endif
