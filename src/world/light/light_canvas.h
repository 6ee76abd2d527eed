/* What drawing light keeps between frames.
 *
 * Samples lie on a grid of map pixels, in patches of 8x8. Each result is kept with a fingerprint of
 * all that it came from, so the picture never depends on which frames were drawn before. */
#ifndef LUC_WORLD_LIGHT_CANVAS_H
#define LUC_WORLD_LIGHT_CANVAS_H

#include "base/context.h"
#include "raster/canvas.h"
#include "world/light/occluders.h"

enum {
    LUC_RELIEF_SIDE_BITS = 3,
    LUC_RELIEF_SIDE = 1 << LUC_RELIEF_SIDE_BITS, /* In samples. */
    LUC_RELIEF_SAMPLES = LUC_RELIEF_SIDE * LUC_RELIEF_SIDE,
    LUC_KEPT_GLOWS = 8, /* The lamps whose strengths a patch keeps. More are worked out anew. */
    LUC_STENCIL_SIDE = LUC_LIGHT_SIDE,
    LUC_SEEN_THROUGH = 84 /* From this fade on, the light is that of what is behind a picture. */
};

/* The spots that a patch's samples show. */
typedef struct luc_relief {
    int32_t x[LUC_RELIEF_SAMPLES], y[LUC_RELIEF_SAMPLES], z[LUC_RELIEF_SAMPLES];
    luc_spot_box bounds;
} luc_relief;

typedef struct luc_light_patch {
    luc_point corner;                   /* The map pixel of its first sample. */
    uint64_t props_print, faders_print; /* Of those that are on it in this frame. */
    uint64_t spots_print;
    uint64_t tiles_print, relief_print, fog_print, levels_print; /* Of what each came from, or 0. */
    luc_rect roof_cells;                   /* Round the roof tiles that are drawn on it. */
    uint64_t roofs_print, own_roofs_print; /* Of the faded roofs, and of their cells among those. */
    uint64_t glow_prints[LUC_KEPT_GLOWS];
    uint32_t dark_glows;                      /* A bit for each that is 0 all over. */
    int32_t tile_heights[LUC_RELIEF_SAMPLES]; /* What the relief would be with no props. */
    luc_relief relief;
    uint16_t clearness[LUC_RELIEF_SAMPLES];
    uint8_t glows[LUC_KEPT_GLOWS][LUC_RELIEF_SAMPLES];
    luc_light_level levels[LUC_RELIEF_SAMPLES];
} luc_light_patch;

typedef struct luc_lit_lamp {
    luc_lamp lamp;
    uint64_t print;         /* Of its place and radius, and of the map. */
    luc_color color;        /* In this tick. */
    luc_solid_range solids; /* No other is near enough to cast a shadow. */

    /* For the patch in hand. */
    struct luc_lit_lamp *next; /* Of those that reach it. */
    uint64_t glow_print;
    size_t slot;
} luc_lit_lamp;

/* An entity's picture. */
typedef struct luc_lit_picture {
    const luc_record *record;
    luc_likeness figure;
    luc_rect area; /* The map pixels that it may cover. */
    luc_box box;
    bool is_card; /* Else it has the faces of its box. */
} luc_lit_picture;

static inline luc_vector luc_lit_middle(const luc_lit_picture *picture)
{
    const luc_vector low = picture->box.low, high = picture->box.high;
    return (luc_vector){(low.x + high.x) / 2, (low.y + high.y) / 2, (low.z + high.z) / 2};
}

typedef struct luc_lit_pictures {
    luc_lit_picture *items;
    size_t count, capacity;
} luc_lit_pictures;

typedef struct luc_light_canvas {
    int32_t step_bits;
    luc_size room;            /* In patches, which wrap round in it. */
    luc_light_patch *patches; /* The four below are in the same block. */
    luc_light_patch **shown;  /* Those of the window, row by row. */
    luc_light_level *samples;
    uint16_t *coverage; /* Of one figure, at each sample. */
    luc_pixel *stencil;

    luc_occluder_store *occluders;
    luc_point last_view; /* The top left of the last frame, which tells where the view is going. */

    /* Of the frame being drawn. */
    luc_size window; /* In patches. */
    luc_lit_lamp *lamps;
    size_t lamp_count, lamp_capacity;
    luc_lit_pictures props, figures;

    bool has_lacked_memory;
    uint32_t relief_count, glow_count; /* How many have been worked out, for tests. */
} luc_light_canvas;

/* In light_draw.c */
void luc_light_canvas_destroy(luc_context *ctx, luc_light_canvas *light);

/* A canvas on which a picture that is drawn in black shows where it is solid. Its pixels are as the
 * last user left them. */
static inline luc_canvas luc_light_stencil(const luc_world *world, luc_size size)
{
    return (luc_canvas){
        .size = {LUC_STENCIL_SIDE, LUC_STENCIL_SIDE},
        .clip = {0, 0, size.width, size.height},
        .target = {world->light.canvas->stencil, LUC_STENCIL_SIDE,
                   luc_kernels_for(world->ctx->cpu)},
        .ctx = world->ctx,
    };
}

/* Tells whether a pixel of the stencil is covered, and makes it white again. A shadow that is
 * painted into a picture lets more through than this. */
static inline bool luc_stencil_take(luc_pixel *pixel)
{
    const bool is_covered = luc_pixel_blue(*pixel) < 8;
    *pixel = 0xFFFF;
    return is_covered;
}

/* In light_levels.c */
/* Lists the lamps that reach a box or a figure. */
bool luc_light_list_lamps(const luc_world *world, luc_spot_box bounds);
/* Brings a patch's levels up to date with its relief and the listed lamps. */
void luc_light_refresh_levels(const luc_world *world, luc_light_patch *patch, luc_color ambient);

/* In light_glows.c */
/* How strongly a listed lamp shines on each spot, from 0 to 255. Returns whether it lights any. */
bool luc_lamp_shine(const luc_world *world, const luc_lamp *lamp, const luc_relief *relief,
                    uint8_t strengths[LUC_RELIEF_SAMPLES]);

/* In shadows.c */
/* As luc_lamp_shine_on, for a listed lamp. */
uint8_t luc_lamp_shine_on_figure(const luc_world *world, const luc_lamp *lamp, luc_spot spot);

/* In relief.c */
/* Works out what a patch's samples show among the props, and if asked to among the map's tiles. */
void luc_relief_survey(luc_light_patch *kept, const luc_world *world, bool has_new_tiles);
/* Changes with the tiles that are drawn, apart from those that fade. */
uint64_t luc_relief_fingerprint(const luc_world *world);
/* Has the tiles of those patches surveyed again on which a roof has come or gone. */
void luc_relief_follow_roofs(luc_light_patch *const *patches, size_t count, const luc_world *world);

/* In light_figures.c */
/* Lists the pictures of the entities in some map pixels, as props or as figures. */
bool luc_light_gather_pictures(const luc_world *world, luc_rect area);
/* Gives the samples that each figure covers the light of the place where it stands. */
void luc_light_figures(const luc_world *world);

/* In light_fog.c */
/* Changes with the fog of war. It is 0 if there is none. */
uint64_t luc_fog_fingerprint(const luc_world *world);
/* What the fog lets through at each spot, up to LUC_FULL_LIGHT. */
void luc_fog_clearness(const luc_world *world, const int32_t *xs, const int32_t *ys, size_t count,
                       uint16_t *clearness);

#endif
