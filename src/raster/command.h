/* One draw, as a value. A canvas paints it at once; a screen keeps it for its renderer. */
#ifndef LUC_RASTER_COMMAND_H
#define LUC_RASTER_COMMAND_H

#include "raster/kernels.h"

typedef enum luc_command_kind {
    LUC_COMMAND_SPRITE,
    LUC_COMMAND_CANVAS,
    LUC_COMMAND_FILL, /* Of its bounds. */
    LUC_COMMAND_RECT,
    LUC_COMMAND_LINE,
    LUC_COMMAND_CIRCLE,
    LUC_COMMAND_DISC,
    LUC_COMMAND_POLYGON,
    LUC_COMMAND_HAZE,
    LUC_COMMAND_TEXT,
    LUC_COMMAND_GLYPHS, /* A luc_glyph_run. */
    LUC_COMMAND_LIGHT,  /* A square of a light map; with no samples, the even level in `color`. */
    LUC_COMMAND_PASS    /* Its source starts with its painter, and `words` hold its fingerprint. */
} luc_command_kind;

/* How a picture lies. Most are only moved and mirrored, and `at` is then the top left of their
 * visible part. One that is warped, that is scaled or turned, has its origin there. */
enum {
    LUC_FLIP_X = 1,
    LUC_FLIP_Y = 2,
    LUC_WARPED = 4
};

/* What a pixel becomes never depends on the area being painted, so any part can be repainted. */
typedef struct luc_command {
    uint8_t kind;    /* luc_command_kind */
    uint8_t blend;   /* luc_blend */
    uint8_t opacity; /* 1 to 32. */
    uint8_t pose;    /* LUC_FLIP_X and the like. */
    luc_color color; /* Or a picture's tint. Its alpha is unused. */
    luc_rect bounds; /* All that it may touch: clipped, and not empty. */
    luc_point at;
    union {
        struct {
            luc_fixed scale_x, scale_y, angle_degrees;
        } warp;
        struct {
            int32_t opacity, radius; /* To 256; a veil has no radius. */
        } haze;
        luc_size rect_size;
        luc_point line_end;
        int32_t radius;
        int32_t light_step_bits;
        int32_t words[3];
    } shape;
    uint32_t source_bytes; /* For points and text, which are borrowed from the caller. */
    const void *source;    /* A sprite, a canvas, points, or text with its terminator. */
} luc_command;

/* Pixels to paint on. */
typedef struct luc_target {
    luc_pixel *pixels;
    ptrdiff_t stride_pixels;
    const luc_kernels *kernels;
    int32_t top; /* The row that `pixels` starts with: 0, but in a band. */
    /* Sprites may spoil a chunk's width of pixels either side of the area, and so need no exact
     * clipping. Whoever paints puts those back. */
    bool has_gutters;
} luc_target;

/* The index in `pixels` at which a row starts, or would if it were held. */
static inline ptrdiff_t luc_target_row(const luc_target *target, int32_t y)
{
    return (y - target->top) * target->stride_pixels;
}

static inline luc_pixel *luc_target_at(const luc_target *target, int32_t x, int32_t y)
{
    return target->pixels + luc_target_row(target, y) + x;
}

/* Paints one kind of command in `area`, which is inside its bounds and the target. */
typedef void luc_painter(const luc_target *target, const luc_command *command, luc_rect area);

/* Paints the part of a command that lies in `area`, which overlaps its bounds and is inside the
 * target. */
void luc_command_paint(const luc_target *target, const luc_command *command, const luc_rect *area);

/* Rows in which nothing shows through anywhere across the command's bounds. There may be none. */
luc_rows luc_command_opaque_rows(const luc_command *command);

#endif
