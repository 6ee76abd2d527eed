/* How a sprite is stored. */
#ifndef LUC_RASTER_SPRITE_H
#define LUC_RASTER_SPRITE_H

#include <lucero/sprite.h>

#include "raster/packed.h"

#define LUC_FURTHEST_ORIGIN (1 << 20)

/* Every visible texel is in exactly one run of one of these lists. */
typedef enum luc_run_list {
    LUC_RUNS_SOLID,
    LUC_RUNS_BLENDED,
    LUC_RUNS_LONG, /* On a vector tier, solid stretches that do better as spans than as chunks. */
    LUC_RUNS_LIST_COUNT
} luc_run_list;

/* What recording a draw needs comes first, to share a cache line. */
struct luc_sprite {
    uint64_t fingerprint; /* Of everything that decides how it looks. */
    luc_size box;
    luc_point origin;
    luc_rect visible; /* In the box. Runs are placed from its top left. */
    int32_t reach;    /* The column at which the furthest run ends, padding included. */
    luc_cover cover;  /* Solid only if the whole visible area is. */
    luc_pixel key;    /* The colour of clear texels: 0 if soft. Its two bytes are equal. */
    bool is_packed;   /* It has `packed` in place of runs. */
    const luc_kernels *kernels;
    union {
        luc_runs runs[LUC_RUNS_LIST_COUNT]; /* In the same block of memory, after this struct. */
        luc_packed packed;
    };
    luc_rows solid_rows; /* The most rows together that are solid right across the visible area. */
    luc_context *ctx;
};

/* No pixel is further than this along x or y from its origin or its box, however it is mirrored. */
static inline int32_t luc_sprite_radius(const luc_sprite *sprite)
{
    const int64_t x = sprite->box.width + luc_max64(sprite->origin.x, -(int64_t)sprite->origin.x);
    const int64_t y = sprite->box.height + luc_max64(sprite->origin.y, -(int64_t)sprite->origin.y);
    return luc_clamp64(luc_max64(x, y), 0, INT32_MAX);
}

/* A rectangle of texels without padding. */
typedef struct luc_texel_grid {
    luc_pixel *colors;
    uint8_t *clearness;
    int32_t width, height;
} luc_texel_grid;

/* Cuts a grid into runs. `desc` is complete, with no defaults left. */
luc_sprite *luc_sprite_pack(luc_context *ctx, const luc_texel_grid *grid,
                            const luc_sprite_desc *desc, luc_error *err);

/* A sprite that is made again and again in the same memory. Start with it zeroed. */
typedef struct luc_sprite_room {
    luc_sprite *sprite;
    size_t word_count;
} luc_sprite_room;

/* The same, in place of the room's sprite. It allocates only to grow, and then leaves some slack.
 */
bool luc_sprite_repack(luc_context *ctx, luc_sprite_room *room, const luc_texel_grid *grid,
                       const luc_sprite_desc *desc, luc_error *err);

#endif
