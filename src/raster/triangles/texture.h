/* A texture's texels, at its own size and at each half of that down to one texel. */
#ifndef LUC_RASTER_TRIANGLES_TEXTURE_H
#define LUC_RASTER_TRIANGLES_TEXTURE_H

#include "raster/triangles/fill.h"
#include "raster/triangles/reciprocal.h"

enum {
    LUC_TEXTURE_LEVELS = 15
};
_Static_assert(LUC_MAX_SIDE >> LUC_TEXTURE_LEVELS == 0, "the last level is one texel");

typedef struct luc_texture_level {
    const luc_pixel *texels;
    uint16_t width, height;
} luc_texture_level;

struct luc_texture {
    luc_context *ctx;
    uint64_t version;
    luc_wrap wrap_u, wrap_v;
    bool has_holes;
    luc_pixel hole;     /* The colour that stands for one, if there are any. */
    int32_t log_texels; /* luc_scaled_log of their number in the first level. */
    luc_texture_level levels[LUC_TEXTURE_LEVELS]; /* Any that are spare repeat the last. */
    luc_pixel texels[];
};

/* The level whose texels are nearest in size to a pixel. `crowding` is the luc_scaled_log of how
 * many texels of the first level fall in one. */
LUC_INLINE const luc_texture_level *luc_texture_level_for(const luc_texture *texture,
                                                          int32_t crowding)
{
    const int32_t level = (crowding + (1 << LUC_LOG_BITS)) >> (LUC_LOG_BITS + 1);
    return &texture->levels[luc_clamp(level, 0, LUC_TEXTURE_LEVELS - 1)];
}

#endif
