/* The pixels either side of a small area. Keeping them while it is repainted costs less than
 * clipping each sprite exactly. */
#ifndef LUC_RENDER_GUTTERS_H
#define LUC_RENDER_GUTTERS_H

#include <string.h>

#include "raster/canvas.h"

enum {
    LUC_GUTTER_ROWS = 256
};

typedef struct luc_gutters {
    luc_pixel rows[LUC_GUTTER_ROWS][2][LUC_WIDEST_CHUNK];
} luc_gutters;

/* Returns false, having kept nothing, unless the canvas has chunks and the area has room. */
static inline bool luc_gutters_keep(luc_gutters *kept, const luc_canvas *canvas, luc_rect area)
{
    if (!canvas->target.kernels->chunk_width || area.height > LUC_GUTTER_ROWS ||
        area.x < LUC_WIDEST_CHUNK || area.x + area.width > canvas->size.width - LUC_WIDEST_CHUNK)
        return false;
    const luc_target target = canvas->target;
    for (int32_t y = 0; y < area.height; y++) {
        const luc_pixel *row = luc_target_at(&target, area.x, area.y + y);
        memcpy(kept->rows[y][0], row - LUC_WIDEST_CHUNK, sizeof kept->rows[y][0]);
        memcpy(kept->rows[y][1], row + area.width, sizeof kept->rows[y][1]);
    }
    return true;
}

static inline void luc_gutters_restore(const luc_canvas *canvas, const luc_gutters *kept,
                                       luc_rect area)
{
    const luc_target target = canvas->target;
    for (int32_t y = 0; y < area.height; y++) {
        luc_pixel *row = luc_target_at(&target, area.x, area.y + y);
        memcpy(row - LUC_WIDEST_CHUNK, kept->rows[y][0], sizeof kept->rows[y][0]);
        memcpy(row + area.width, kept->rows[y][1], sizeof kept->rows[y][1]);
    }
}

#endif
