/* Drawing. Every call obeys the canvas's clip, blend mode and order, accepts any coordinates,
 * and touches each pixel at most once. A NULL sprite, source or text draws nothing. */
#ifndef LUCERO_DRAW_H
#define LUCERO_DRAW_H

#include <lucero/sprite.h>

LUC_BEGIN_DECLS

/* How a picture is drawn: mirrored in its box, then scaled and turned about its origin. */
typedef struct luc_style {
    luc_color tint;             /* Multiplies the colours; its alpha is ignored. Default: none. */
    uint8_t transparency;       /* From 0, solid, to 255, invisible. */
    bool flip_x, flip_y;        /* The box stays in place. */
    luc_fixed scale_x, scale_y; /* Default: 1. A negative one mirrors about the origin. */
    luc_fixed angle_degrees;    /* Clockwise. */
    LUC_RESERVED(3);
} luc_style;

/* Draws a sprite with its origin at x, y. `style` may be NULL. */
LUC_API void luc_draw_sprite(luc_canvas *canvas, const luc_sprite *sprite, int32_t x, int32_t y,
                             const luc_style *style);
/* Draws another canvas, which is not a screen, with its top left at x, y. A screen reads it when
 * the frame is painted. */
LUC_API void luc_draw_canvas(luc_canvas *canvas, const luc_canvas *source, int32_t x, int32_t y,
                             const luc_style *style);

/* Replaces all that is inside the clip with a solid colour, whatever the blend mode. */
LUC_API void luc_draw_clear(luc_canvas *canvas, luc_color color);
/* Draws one pixel. */
LUC_API void luc_draw_pixel(luc_canvas *canvas, int32_t x, int32_t y, luc_color color);
/* Draws a line with both its ends. */
LUC_API void luc_draw_line(luc_canvas *canvas, luc_point from, luc_point to, luc_color color);
/* Draws the outermost pixels of a rectangle. */
LUC_API void luc_draw_rect(luc_canvas *canvas, luc_rect rect, luc_color color);
/* Fills a rectangle. */
LUC_API void luc_fill_rect(luc_canvas *canvas, luc_rect rect, luc_color color);
/* Draws the outermost pixels of a circle that is 2 * radius + 1 pixels across. */
LUC_API void luc_draw_circle(luc_canvas *canvas, luc_point center, int32_t radius, luc_color color);
/* Fills that circle. */
LUC_API void luc_fill_circle(luc_canvas *canvas, luc_point center, int32_t radius, luc_color color);
/* Fills any polygon by the even-odd rule. Two that share an edge fit exactly. */
LUC_API void luc_fill_polygon(luc_canvas *canvas, const luc_point *points, size_t point_count,
                              luc_color color);

/* Light, as three channels from 0 to 1023. At LUC_FULL_LIGHT a channel is left as it is. */
typedef uint32_t luc_light_level;
#define LUC_FULL_LIGHT 256
#define LUC_LIGHT_LEVEL(red, green, blue) \
    ((luc_light_level)(red) << 20 | (luc_light_level)(green) << 10 | (luc_light_level)(blue))

/* Samples of light on a grid. It covers the pixels between its first sample and its last. */
typedef struct luc_light_map {
    const luc_light_level *samples; /* Row by row. */
    int32_t columns, rows;
    int32_t step_pixels; /* From one sample to the next: 2, 4 or 8. Default: 8. */
    LUC_RESERVED(4);
} luc_light_map;

/* Multiplies what is drawn so far by a light map with its first sample at x, y, whatever the blend
 * mode. The light is interpolated, and dithered in a pattern that moves with the map. */
LUC_API void luc_draw_light(luc_canvas *canvas, const luc_light_map *map, int32_t x, int32_t y);

/* Draws UTF-8 text in the built-in font, from its top left. A "\n" starts a new line. */
LUC_API void luc_draw_text(luc_canvas *canvas, const char *text, int32_t x, int32_t y,
                           luc_color color);
/* The room that luc_draw_text needs for a text. */
LUC_API luc_size luc_text_size(const char *text);

LUC_END_DECLS

#endif
