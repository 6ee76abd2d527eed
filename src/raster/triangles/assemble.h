/* From checked arrays to the projected, lit triangles of the open pass. Every way of giving
 * vertices ends here, which is why they draw the same pixels. */
#ifndef LUC_RASTER_TRIANGLES_ASSEMBLE_H
#define LUC_RASTER_TRIANGLES_ASSEMBLE_H

#include <string.h>

#include "raster/triangles/passes.h"

/* Arrays with their defaults filled in. A part that was left out is zeros, with a stride of 0. */
typedef struct luc_geometry {
    luc_strided positions, normals, texture_points, colors;
    luc_indices indices;             /* With no `first`, the corners are the vertices in order. */
    size_t first_vertex, end_vertex; /* No index is outside these. */
    const uint32_t *own_corners;     /* A mesh's indices, which need no copying. */
    bool shows_all;                  /* As luc_lens_judge_box found. */
} luc_geometry;

/* Checks every index. */
bool luc_geometry_from_arrays(luc_geometry *geometry, const luc_arrays *arrays, luc_error *err);
/* Only fills in the parts. */
luc_geometry luc_geometry_of_parts(const luc_arrays *arrays);
/* Copies some of the corners' indices, less `base`. */
void luc_geometry_read_corners(uint32_t *corners, const luc_geometry *geometry, size_t first,
                               size_t count, size_t base);

/* The caller's items need not be aligned. */
LUC_INLINE void luc_strided_read(void *item, luc_strided array, size_t index, size_t item_bytes)
{
    memcpy(item, (const uint8_t *)array.first + index * array.stride_bytes, item_bytes);
}

LUC_INLINE luc_vector luc_strided_vector(luc_strided array, size_t index)
{
    luc_vector vector;
    luc_strided_read(&vector, array, index, sizeof vector);
    return vector;
}

/* Judges a box that the transform in force places. */
luc_showing luc_passes_judge_box(luc_passes *passes, luc_box box);
void luc_passes_assemble(luc_passes *passes, const luc_geometry *geometry);

#endif
