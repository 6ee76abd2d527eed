/* A rectangle of pixels that is flipped, scaled and turned about its centre. */
#ifndef LUC_WORLD_TRANSFORM_H
#define LUC_WORLD_TRANSFORM_H

#include <lucero/image.h>

#include "formats/tiled.h"
#include "raster/artwork.h"

typedef struct luc_flat_transform {
    luc_size source;
    luc_fixed scale_x, scale_y; /* Along the source's axes; positive. */
    uint32_t flips;             /* Of LUC_MAP_FLIP_DIAGONAL, then _X and _Y. */
    luc_fixed angle_degrees;
    luc_tiled_point center;
} luc_flat_transform;

/* Turns a point clockwise about the origin. */
luc_tiled_point luc_tiled_turn(luc_tiled_point point, luc_fixed angle_degrees);

/* The pixels that it covers. */
luc_rect luc_flat_transform_bounds(const luc_flat_transform *transform);

/* Where the top left corner of the flipped and scaled rectangle is turned to. */
luc_point luc_flat_transform_corner(const luc_flat_transform *transform);

/* Fills a zeroed RGBA picture of those bounds with the source pixel under each pixel's centre. */
void luc_flat_transform_paint(const luc_flat_transform *transform, uint8_t *rgba,
                              const luc_artwork *source);

#endif
