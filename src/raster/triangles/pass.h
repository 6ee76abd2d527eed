/* What the rest of the library may ask of a canvas's pass. */
#ifndef LUC_RASTER_TRIANGLES_PASS_H
#define LUC_RASTER_TRIANGLES_PASS_H

#include "raster/triangles/fill.h"

/* Whether a pass has begun and not ended. */
bool luc_pass_is_open(const luc_canvas *canvas);
/* Drops the open pass, if there is one. */
void luc_pass_abandon(luc_canvas *canvas);
/* Makes the open pass draw nothing, and luc_pass_end give this error, unless it has one already. */
void luc_pass_fail(luc_canvas *canvas, const luc_error *cause);
/* Why the open pass will fail, if that is known yet; else NULL. */
const luc_error *luc_pass_failure(const luc_canvas *canvas);
/* Gives an open pass that has no triangles yet another camera, light and fog, in the same area. */
void luc_pass_describe(luc_canvas *canvas, const luc_pass_desc *desc);
/* Exchanges the memory that two ordinary canvases keep for passes. Neither has one open. */
void luc_pass_swap_memory(luc_canvas *one, luc_canvas *other);
/* The material in force. */
luc_material luc_pass_material(const luc_canvas *canvas);
/* False if nothing in a box, placed by the transform in force, can show in the open pass. */
bool luc_pass_may_show(luc_canvas *canvas, luc_box box);
/* A number that is larger the farther ahead of the camera that transform puts a point. */
int64_t luc_pass_remoteness(luc_canvas *canvas, luc_vector point);

/* The pixels that a pass covered with solid triangles; those that let anything through have no
 * depth. */
typedef struct luc_coverage {
    luc_rect area;          /* Nothing outside it was painted. It may be empty. */
    const uint16_t *depths; /* Row by row, `area.width` in each. Larger is nearer. */
} luc_coverage;

/* Of the pass that has just ended on an ordinary canvas. It lasts until the next begins. */
luc_coverage luc_pass_coverage(const luc_canvas *canvas);
/* How far in front of that pass's camera a depth is. Each pass spreads its depths over what it
 * shows, so only these distances can be compared between passes. */
luc_fixed luc_pass_distance(const luc_canvas *canvas, uint16_t depth);

/* The depth at any pixel of the canvas; LUC_DEPTH_EMPTY where it was not covered. */
static inline uint16_t luc_coverage_at(const luc_coverage *coverage, int32_t x, int32_t y)
{
    const luc_rect area = coverage->area;
    if (x < area.x || x >= area.x + area.width || y < area.y || y >= area.y + area.height)
        return LUC_DEPTH_EMPTY;
    return coverage->depths[(ptrdiff_t)(y - area.y) * area.width + (x - area.x)];
}

/* The work of the open pass so far, or else of the last. */
typedef struct luc_pass_work {
    size_t transformed, lit; /* Vertices. */
    size_t clipped;          /* Triangles. */
    size_t triangles;        /* Those that are kept to be painted. */
    size_t used_bytes;       /* By those, and those of a screen's earlier passes in the frame. */
} luc_pass_work;

luc_pass_work luc_pass_work_done(const luc_canvas *canvas);
/* About how many pixels the open pass's triangles would paint, hidden ones too, with a share for
 * clearing the depths in the box round them. */
uint64_t luc_pass_count_pixels(luc_canvas *canvas);

#endif
