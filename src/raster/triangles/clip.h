/* Cutting a triangle down to what a lens holds. */
#ifndef LUC_RASTER_TRIANGLES_CLIP_H
#define LUC_RASTER_TRIANGLES_CLIP_H

#include "raster/triangles/lens.h"

enum {
    LUC_WEIGHT_BITS = 30,
    /* Each of six planes adds one corner. Rounding can dent an outline, and then it adds more. */
    LUC_MOST_CUT_CORNERS = 16
};

typedef struct luc_cut_corner {
    luc_wide_vector viewed;
    int32_t weights[2]; /* Of the triangle's second and third corners. */
} luc_cut_corner;

typedef struct luc_outline {
    luc_cut_corner corners[LUC_MOST_CUT_CORNERS];
    size_t count;
} luc_outline;

/* Where an edge is cut depends on its two ends alone, so triangles that share it still meet. */
void luc_clip_triangle(luc_outline *outline, const luc_lens *lens, const luc_wide_vector viewed[3]);

#endif
