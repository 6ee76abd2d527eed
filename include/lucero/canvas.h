/* Canvases: what the calls of draw.h draw on. */
#ifndef LUCERO_CANVAS_H
#define LUCERO_CANVAS_H

#include <lucero/stash.h>

LUC_BEGIN_DECLS

#define LUC_DEFAULT_WIDTH 640
#define LUC_DEFAULT_HEIGHT 480
/* The longest side of a canvas, an image or a sprite. */
#define LUC_MAX_SIDE 16384

/* 0xAARRGGBB, where an alpha of 255 is solid. */
typedef uint32_t luc_color;
#define LUC_RGBA(red, green, blue, alpha)                                  \
    ((luc_color)(uint8_t)(alpha) << 24 | (luc_color)(uint8_t)(red) << 16 | \
     (luc_color)(uint8_t)(green) << 8 | (luc_color)(uint8_t)(blue))
#define LUC_RGB(red, green, blue) LUC_RGBA(red, green, blue, 255)
#define LUC_BLACK LUC_RGB(0, 0, 0)
#define LUC_WHITE LUC_RGB(255, 255, 255)

/* RGB565 in the CPU's byte order, with red in the top bits. */
typedef uint16_t luc_pixel;

/* The pixel nearest to a colour, whose alpha is ignored. */
LUC_API luc_pixel luc_color_to_pixel(luc_color color);
/* The solid colour of a pixel, widened by repeating each channel's top bits. */
LUC_API luc_color luc_pixel_to_color(luc_pixel pixel);

/* A view of somebody else's pixels. */
typedef struct luc_bitmap {
    const luc_pixel *pixels;
    int32_t width, height;
    size_t stride_bytes;
} luc_bitmap;

typedef enum luc_blend {
    LUC_BLEND_NORMAL,  /* Covers, as far as alpha says. */
    LUC_BLEND_ADD,     /* Brightens: fire, glow. */
    LUC_BLEND_MULTIPLY /* Darkens: shadow, coloured light. */
} luc_blend;

/* A canvas from luc_canvas_create is drawn on at once. The screen that a game's draw callback
 * gets, which comes from luc_renderer_begin, records the draws and sorts them first. */
typedef struct luc_canvas luc_canvas;

typedef struct luc_canvas_desc {
    int32_t width, height; /* Default: 640x480. */
    luc_pixel *pixels;   /* The caller's memory, which must outlive the canvas. Default: its own. */
    size_t stride_bytes; /* From one row of `pixels` to the next; even. Default: no padding. */
    LUC_RESERVED(4);
} luc_canvas_desc;

/* Makes a black canvas, or one over the caller's pixels. `desc` may be NULL. */
LUC_API luc_canvas *luc_canvas_create(luc_context *ctx, const luc_canvas_desc *desc,
                                      luc_error *err);
/* Frees a canvas from luc_canvas_create. */
LUC_API void luc_canvas_destroy(luc_canvas *canvas);
/* The canvas's width and height. */
LUC_API luc_size luc_canvas_size(const luc_canvas *canvas);
/* The canvas's pixels, for reading. A screen has none: `pixels` is NULL. */
LUC_API luc_bitmap luc_canvas_bitmap(const luc_canvas *canvas);
/* The same pixels, for writing. Call it again for each change, so that renderers repaint it. */
LUC_API luc_pixel *luc_canvas_edit(luc_canvas *canvas);

/* Keeps later draws inside a rectangle. */
LUC_API void luc_canvas_set_clip(luc_canvas *canvas, luc_rect clip);
/* Lets later draws reach the whole canvas again. */
LUC_API void luc_canvas_reset_clip(luc_canvas *canvas);
/* The part of the canvas that draws can reach. */
LUC_API luc_rect luc_canvas_clip(const luc_canvas *canvas);
/* Chooses how later draws combine with what is under them. */
LUC_API void luc_canvas_set_blend(luc_canvas *canvas, luc_blend blend);
/* The blend mode in force. */
LUC_API luc_blend luc_canvas_blend(const luc_canvas *canvas);

/* A screen paints by layer, then by depth, lowest first; ties keep the order of the calls. */
typedef struct luc_order {
    int32_t layer, depth;
} luc_order;

/* Gives later draws their place on a screen. Other canvases paint in the order of the calls. */
LUC_API void luc_canvas_set_order(luc_canvas *canvas, luc_order order);
/* The order in force. */
LUC_API luc_order luc_canvas_order(const luc_canvas *canvas);

/* As LUC_STASH, for a canvas's pixels, clip, blend mode and order. Loading needs the same size. */
LUC_API void luc_stash_canvas(luc_stash *stash, const char *name, luc_canvas *canvas);

LUC_END_DECLS

#endif
