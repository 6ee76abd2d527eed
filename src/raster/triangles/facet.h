/* A triangle made ready to paint: each thing that varies over it, as a plane over the pixels.
 *
 * Planes are worked out modulo 2^32. On a sliver their slopes may overflow many times over, yet the
 * value at any pixel inside it is right. That also makes a texture repeat for free. */
#ifndef LUC_RASTER_TRIANGLES_FACET_H
#define LUC_RASTER_TRIANGLES_FACET_H

#include "raster/triangles/texture.h"

enum {
    /* A triangle up to this wide and high is set up in 32 bits. Its planes are then wrong by at
     * most a thousandth of their range over it, which depths and lights leave room for. */
    LUC_SMALL_SIDE = 32 * LUC_SUBPIXELS,
    /* Of the whole textures in u and v, where they are counted at all. */
    LUC_LAP_BITS = 8
};

/* The top half of each is in the vertex's units. That of u and v is the fraction of a texture. */
typedef struct luc_parts {
    uint32_t depth, red, green, blue, u, v, fog;
    uint32_t closeness; /* Only in perspective. */
} luc_parts;

/* Gets a part back from its plane in perspective, which holds (part - base) * closeness. */
typedef struct luc_quotient {
    uint32_t base;
    int32_t shift;
} luc_quotient;

typedef struct luc_perspective {
    luc_quotient u, v, fog; /* u and v come out with LUC_LAP_BITS. */
    int32_t least_closeness;
    int32_t crowding; /* For luc_texture_level_for, where the closeness is 1. */
} luc_perspective;

typedef struct luc_facet {
    const luc_screen_vertex *corners[3]; /* Clockwise. */
    int32_t left, top, right, bottom;    /* Of the pixels that it may cover, unclipped. */
    luc_parts start, across, down;       /* At the top left of those, and from each to the next. */
    const luc_texture_level *level;      /* In perspective, each piece of a row has its own. */
    bool is_small;
    bool folds;          /* It may need clamping or mirroring, so u and v have LUC_LAP_BITS. */
    bool in_perspective; /* Otherwise leaving it out moves nothing by over a third of a pixel. */
    luc_perspective perspective;
} luc_facet;

/* False if the triangle cannot touch `area`. Nothing else depends on the area. */
bool luc_facet_make(luc_facet *facet, const luc_triangle_batch *batch, size_t triangle,
                    const luc_rect *area);

/* The first row or column whose centre is at or after a place. */
LUC_INLINE int32_t luc_first_pixel_from(int32_t subpixels)
{
    return (subpixels + LUC_SUBPIXELS / 2 - 1) >> LUC_SUBPIXEL_BITS;
}

LUC_INLINE int32_t luc_pixel_centre(int32_t pixel)
{
    return pixel * LUC_SUBPIXELS + LUC_SUBPIXELS / 2;
}

LUC_INLINE luc_parts luc_parts_after(luc_parts parts, luc_parts step, int32_t steps)
{
    const uint32_t count = (uint32_t)steps;
    return (luc_parts){parts.depth + step.depth * count, parts.red + step.red * count,
                       parts.green + step.green * count, parts.blue + step.blue * count,
                       parts.u + step.u * count,         parts.v + step.v * count,
                       parts.fog + step.fog * count,     parts.closeness + step.closeness * count};
}

#endif
