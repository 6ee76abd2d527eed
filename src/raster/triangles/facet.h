/* A triangle made ready to paint: each thing that varies over it, as a plane over the pixels.
 *
 * A corner's weight is 1 there and 0 on the opposite edge. A part is its value at the first corner,
 * plus its rise to each other corner times that corner's weight. So the two weights' planes are
 * found first, and each part's follows by multiplying.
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
    LUC_LAP_BITS = 8,
    LUC_TO_NEAREST = 1 << 15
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

/* At the facet's top left, and from each pixel to the next. */
typedef struct luc_plane {
    uint32_t start, across, down;
} luc_plane;

typedef struct luc_planes {
    luc_parts start, across, down;
} luc_planes;

typedef struct luc_facet {
    const luc_screen_vertex *corners[3]; /* Clockwise. */
    int32_t left, top, right, bottom;    /* Of the pixels that it may cover in any area. */
    const luc_texture_level *level;      /* In perspective, each piece of a row has its own. */
    luc_pixel color;     /* All over, if it is painted with neither texture nor light. */
    bool folds;          /* It may need clamping or mirroring, so u and v have LUC_LAP_BITS. */
    bool in_perspective; /* Otherwise leaving it out moves nothing by over a third of a pixel. */
    bool is_small;       /* And neither of those two. Its kernel then makes the planes it needs. */
    union {
        struct {
            luc_plane weights[2]; /* Of the second and third corners, with 16 bits of fraction. */
            luc_screen_vertex inset[3]; /* The corners, if their u or v had to be moved. */
        } small;
        struct {
            luc_planes planes;
            luc_perspective perspective;
        } large;
    };
} luc_facet;

/* False if the triangle cannot touch `clip`. Nothing else depends on that. */
bool luc_facet_make(luc_facet *facet, const luc_triangle_batch *batch, size_t triangle,
                    const luc_rect *clip);

/* The first row or column whose centre is at or after a place. */
LUC_INLINE int32_t luc_first_pixel_from(int32_t subpixels)
{
    return (subpixels + LUC_SUBPIXELS / 2 - 1) >> LUC_SUBPIXEL_BITS;
}

LUC_INLINE int32_t luc_pixel_centre(int32_t pixel)
{
    return pixel * LUC_SUBPIXELS + LUC_SUBPIXELS / 2;
}

/* Modulo 2^32. */
LUC_INLINE int32_t luc_rise(int32_t from, int32_t to)
{
    return (int32_t)((uint32_t)to - (uint32_t)from);
}

#define LUC_AT_CORNERS(facet, part) \
    (facet)->corners[0]->part, (facet)->corners[1]->part, (facet)->corners[2]->part

#define LUC_SET_PLANE(planes, part, made)     \
    do {                                      \
        const luc_plane value = (made);       \
        (planes)->start.part = value.start;   \
        (planes)->across.part = value.across; \
        (planes)->down.part = value.down;     \
    } while (0)

/* `rounding` is LUC_TO_NEAREST, or 0 for u and v. */
LUC_INLINE luc_plane luc_small_plane(const luc_facet *facet, uint32_t rounding, int32_t at0,
                                     int32_t at1, int32_t at2)
{
    const luc_plane *weights = facet->small.weights;
    const uint32_t rise1 = (uint32_t)luc_rise(at0, at1), rise2 = (uint32_t)luc_rise(at0, at2);
    const uint32_t first = ((uint32_t)at0 << 16) + rounding;
    return (luc_plane){first + rise1 * weights[0].start + rise2 * weights[1].start,
                       rise1 * weights[0].across + rise2 * weights[1].across,
                       rise1 * weights[0].down + rise2 * weights[1].down};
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
