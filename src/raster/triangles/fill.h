/* From projected triangles to pixels.
 *
 * A pixel belongs to a triangle if its centre is inside, or on a top or left edge. So triangles
 * that share an edge leave no crack and cover nothing twice. What a pixel becomes depends on
 * neither the area being painted nor the tier. */
#ifndef LUC_RASTER_TRIANGLES_FILL_H
#define LUC_RASTER_TRIANGLES_FILL_H

#include <lucero/triangles.h>

#include "base/numbers.h"

enum {
    LUC_SUBPIXEL_BITS = 4,
    LUC_SUBPIXELS = 1 << LUC_SUBPIXEL_BITS,

    /* The guard band, in pixels, on both axes: only a triangle that leaves it needs clipping. */
    LUC_GUARD_LOW = -8192,
    LUC_GUARD_HIGH = LUC_MAX_SIDE + 8192,

    /* A vertex's depth lies between these two, which leave room for rounding. */
    LUC_DEPTH_FARTHEST = 128,
    LUC_DEPTH_NEAREST = 65535 - 128,
    LUC_DEPTH_EMPTY = 0, /* No triangle writes it. */

    LUC_VERTEX_WHITE = 1 << 14,
    LUC_FULL_FOG = 256,
    LUC_FOG_LIMIT = 16000
};

/* A vertex on the screen. It has no padding, so it can be hashed and compared as bytes. */
typedef struct luc_screen_vertex {
    int32_t x, y; /* In subpixels, y down. The centre of the top left pixel is at (8, 8). */
    luc_fixed u, v;
    /* In proportion to 1 / distance, at any scale; not 0. The same everywhere if the camera is
     * parallel. Make it large, since its ratios are only as precise as it is. */
    uint32_t closeness;
    uint16_t depth; /* Linear on the screen, and larger when nearer. */
    /* The light times the colours of vertex and material, to LUC_VERTEX_WHITE. For flat shading,
     * give three vertices the same. */
    uint16_t red, green, blue;
    /* Linear in distance: 0 where fog starts and LUC_FULL_FOG where it ends. Each pixel clamps it,
     * so clamp it only to LUC_FOG_LIMIT either side of 0. */
    int16_t fog;
    uint16_t unused;
} luc_screen_vertex;

/* How a batch of triangles looks. */
typedef struct luc_finish {
    const luc_texture *texture; /* May be NULL. */
    luc_color fog;              /* 0 for none. */
    luc_blend blend;
    uint8_t transparency; /* Depths are written only if it is 0 and the blend is normal. */
    bool dither;
} luc_finish;

/* Triangles are painted in order, whichever way they wind. One shows where it is at least as near
 * as the stored depth. */
typedef struct luc_triangle_batch {
    const luc_screen_vertex *vertices;
    const uint32_t *corners; /* Three indices for each triangle. */
    size_t triangle_count;
    luc_finish finish;
} luc_triangle_batch;

/* The part of a canvas to paint. Nothing outside it is read or written. */
typedef struct luc_fill_target {
    luc_rect area;     /* In the vertices' coordinates; within 0 to LUC_MAX_SIDE. */
    luc_pixel *pixels; /* Of the area's top left, as is `depths`. */
    uint16_t *depths;
    ptrdiff_t stride_pixels, stride_depths;
    luc_cpu cpu; /* As luc_cpu_choose gave it. */
} luc_fill_target;

void luc_triangles_fill(const luc_fill_target *target, const luc_triangle_batch *batch);

/* A number that no other texture of the context has had, for damage tracking. */
uint64_t luc_texture_version(const luc_texture *texture);

/* An 8-bit channel as a vertex's light. Painted plainly, it gives what luc_color_to_pixel does. */
static inline uint16_t luc_light_from_byte(uint32_t channel)
{
    return (uint16_t)((channel * 16448 + 191) >> 8);
}

#endif
