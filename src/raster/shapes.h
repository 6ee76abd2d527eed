/* Painting in one colour. Coordinates may lie anywhere. */
#ifndef LUC_RASTER_SHAPES_H
#define LUC_RASTER_SHAPES_H

#include "raster/command.h"

typedef struct luc_crayon {
    const luc_target *target;
    luc_rect clip; /* Not empty. */
    luc_texel texel;
    luc_blend blend;
} luc_crayon;

/* Paints a pixel if it is inside the clip. */
static inline void luc_paint_pixel(const luc_crayon *crayon, int64_t x, int64_t y)
{
    const luc_rect clip = crayon->clip;
    if (x >= clip.x && x < clip.x + clip.width && y >= clip.y && y < clip.y + clip.height) {
        luc_pixel *pixel = luc_target_at(crayon->target, (int32_t)x, (int32_t)y);
        *pixel = luc_pixel_blend(*pixel, crayon->texel, crayon->blend);
    }
}

luc_crayon luc_crayon_for(const luc_target *target, const luc_command *command, luc_rect area);

luc_painter luc_fill_paint, luc_rect_paint, luc_line_paint, luc_polygon_paint, luc_text_paint;
luc_painter luc_circle_paint; /* Also for discs. */

#endif
