/* What the kernels of each tier are given, and what they must make of it.
 *
 * A channel is worked out in 128ths of a level of RGB565: the texel's level times the light, moved
 * towards the fog. A threshold is added, and the fraction dropped. fill_scalar.c defines the
 * answer.
 */
#ifndef LUC_RASTER_TRIANGLES_BRUSH_H
#define LUC_RASTER_TRIANGLES_BRUSH_H

#include "raster/pixel.h"
#include "raster/triangles/facet.h"

enum {
    LUC_LEVEL_BITS = 7,
    LUC_THRESHOLD_COLUMNS = 20 /* The widest vector, from any of the pattern's four columns. */
};

/* The steps that a pixel goes through besides its depth test. */
typedef struct luc_effects {
    bool textured, lit, has_holes, folds, fogged, blended;
    bool grey; /* The light's green and blue are the same as its red. */
} luc_effects;

/* The common sets of effects have loops of their own. */
typedef enum luc_stroke {
    LUC_STROKE_FLAT, /* One colour. */
    LUC_STROKE_COLORED,
    LUC_STROKE_UNLIT, /* This and the next three are textured. */
    LUC_STROKE_GREY,
    LUC_STROKE_TEXTURED,
    LUC_STROKE_FOGGED,
    LUC_STROKE_ANY,
    LUC_STROKE_COUNT
} luc_stroke;

/* What is the same for a whole batch. */
typedef struct luc_brush {
    luc_fill_target target;
    const luc_texture *texture;
    luc_effects effects; /* `folds` is the facet's to say. */
    luc_blend blend;
    luc_shade shade; /* Its opacity alone, with no tint. */
    int16_t fog_red, fog_green, fog_blue;
    const uint16_t (*thresholds)[LUC_THRESHOLD_COLUMNS]; /* Four rows, and the first again. */
} luc_brush;

typedef void luc_facet_loop(const luc_brush *brush, const luc_facet *facet);

typedef struct luc_fill_kernels {
    int32_t least_width; /* Of an area that they can paint. */
    luc_facet_loop *large[LUC_STROKE_COUNT];
    luc_facet_loop *small[LUC_STROKE_COUNT];
} luc_fill_kernels;

extern const luc_fill_kernels luc_fill_scalar, luc_fill_sse2, luc_fill_avx2, luc_fill_neon;

LUC_INLINE luc_effects luc_stroke_effects(luc_stroke stroke, const luc_brush *brush,
                                          const luc_facet *facet)
{
    if (stroke != LUC_STROKE_ANY)
        return (luc_effects){.textured = stroke >= LUC_STROKE_UNLIT,
                             .lit = stroke != LUC_STROKE_FLAT && stroke != LUC_STROKE_UNLIT,
                             .fogged = stroke == LUC_STROKE_FOGGED,
                             .grey = stroke == LUC_STROKE_GREY};
    luc_effects effects = brush->effects;
    effects.lit = true;
    effects.folds = facet->folds;
    return effects;
}

/* A tier writes each loop as an inline function that takes constant effects. These macros make a
 * function from it for every stroke, and list those. */
#define LUC_FOR_EACH_STROKE(DO, f) \
    DO(f, FLAT) DO(f, COLORED) DO(f, UNLIT) DO(f, GREY) DO(f, TEXTURED) DO(f, FOGGED) DO(f, ANY)

#define LUC_DEFINE_FACET_LOOP(paint, stroke)                                        \
    static void paint##_##stroke(const luc_brush *brush, const luc_facet *facet)    \
    {                                                                               \
        paint(brush, facet, luc_stroke_effects(LUC_STROKE_##stroke, brush, facet)); \
    }
#define LUC_LIST_FACET_LOOP(paint, stroke) [LUC_STROKE_##stroke] = paint##_##stroke,

#define LUC_DEFINE_FACET_LOOPS(paint) LUC_FOR_EACH_STROKE(LUC_DEFINE_FACET_LOOP, paint)
#define LUC_LIST_FACET_LOOPS(paint) LUC_FOR_EACH_STROKE(LUC_LIST_FACET_LOOP, paint)

#endif
