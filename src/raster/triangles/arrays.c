/* Vertices that stay the caller's: one at a time, interleaved, or in separate arrays. */
#include "raster/triangles/assemble.h"

static luc_strided with_defaults(luc_strided array, size_t item_bytes)
{
    static const luc_vector zeros;
    if (!array.first)
        return (luc_strided){&zeros, 0};
    return (luc_strided){array.first, array.stride_bytes ? array.stride_bytes : item_bytes};
}

luc_geometry luc_geometry_of_parts(const luc_arrays *arrays)
{
    return (luc_geometry){.positions = with_defaults(arrays->positions, sizeof(luc_vector)),
                          .normals = with_defaults(arrays->normals, sizeof(luc_vector)),
                          .texture_points =
                              with_defaults(arrays->texture_points, 2 * sizeof(luc_fixed)),
                          .colors = with_defaults(arrays->colors, sizeof(luc_color)),
                          .indices = {NULL, arrays->vertex_count, 0},
                          .end_vertex = arrays->vertex_count};
}

LUC_INLINE uint32_t index_at(const void *indices, size_t item_bytes, size_t corner)
{
    uint16_t narrow = 0;
    uint32_t wide = 0;
    luc_strided_read(item_bytes == 2 ? (void *)&narrow : &wide, (luc_strided){indices, item_bytes},
                     corner, item_bytes);
    return narrow | wide;
}

void luc_geometry_read_corners(uint32_t *restrict corners, const luc_geometry *geometry,
                               size_t first, size_t count, size_t base)
{
    const luc_indices indices = geometry->indices;
    if (!indices.first) {
        for (size_t corner = 0; corner < count; corner++)
            corners[corner] = (uint32_t)(first + corner - base);
    } else if (indices.item_bytes == 2) {
        for (size_t corner = 0; corner < count; corner++)
            corners[corner] = index_at(indices.first, 2, first + corner) - (uint32_t)base;
    } else {
        for (size_t corner = 0; corner < count; corner++)
            corners[corner] = index_at(indices.first, 4, first + corner) - (uint32_t)base;
    }
}

/* Returns the largest index. Only the vertices between the least and that are transformed. */
LUC_INLINE uint32_t find_range(luc_geometry *geometry, size_t item_bytes)
{
    const luc_indices indices = geometry->indices;
    uint32_t least = UINT32_MAX, most = 0;
    for (size_t corner = 0; corner < indices.count; corner++) {
        const uint32_t index = index_at(indices.first, item_bytes, corner);
        least = index < least ? index : least;
        most = index > most ? index : most;
    }
    geometry->first_vertex = least;
    geometry->end_vertex = (size_t)most + 1;
    return most;
}

static bool check_indices(luc_geometry *geometry, const luc_arrays *arrays, luc_error *err)
{
    const luc_indices given = arrays->indices;
    const size_t item_bytes = given.item_bytes ? given.item_bytes : 2;
    if (item_bytes != 2 && item_bytes != 4)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "an index has 2 or 4 bytes, not %zu",
                             item_bytes);
    geometry->indices = (luc_indices){given.first, given.count, item_bytes};
    if (given.count == 0)
        return true;
    const uint32_t most = item_bytes == 2 ? find_range(geometry, 2) : find_range(geometry, 4);
    if (most < arrays->vertex_count)
        return true;
    size_t corner = 0;
    while (index_at(given.first, item_bytes, corner) != most)
        corner++;
    luc_error_set(err, LUC_ERR_ARGUMENT,
                  "index %zu names vertex %lu, but there are only %zu vertices", corner,
                  (unsigned long)most, arrays->vertex_count);
    return luc_error_suggest(err, "count vertices from 0");
}

bool luc_geometry_from_arrays(luc_geometry *geometry, const luc_arrays *arrays, luc_error *err)
{
    *geometry = luc_geometry_of_parts(arrays);
    if (arrays->vertex_count && !arrays->positions.first)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "%zu vertices were given with no positions",
                             arrays->vertex_count);
    if (arrays->indices.count && !arrays->indices.first)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "%zu indices were given with no array",
                             arrays->indices.count);
    if (arrays->indices.first && !check_indices(geometry, arrays, err))
        return false;
    if (geometry->indices.count % 3 == 0)
        return true;
    luc_error_set(err, LUC_ERR_ARGUMENT, "the last triangle has only %zu of its 3 corners",
                  geometry->indices.count % 3);
    return luc_error_suggest(
        err, "give corners in threes, with no change of material or transform within one");
}

luc_arrays luc_arrays_from_vertices(const luc_vertex *vertices, size_t count,
                                    const luc_indices *indices)
{
    luc_arrays arrays = {.vertex_count = count};
    if (indices)
        arrays.indices = *indices;
    if (vertices) {
        arrays.positions = (luc_strided){&vertices->position, sizeof *vertices};
        arrays.normals = (luc_strided){&vertices->normal, sizeof *vertices};
        arrays.texture_points = (luc_strided){&vertices->u, sizeof *vertices};
        arrays.colors = (luc_strided){&vertices->color, sizeof *vertices};
    }
    return arrays;
}

static void draw(luc_passes *passes, const luc_arrays *arrays)
{
    luc_geometry geometry;
    if (luc_geometry_from_arrays(&geometry, arrays, &passes->error))
        luc_passes_assemble(passes, &geometry);
    else
        luc_passes_fail(passes);
}

bool luc_passes_flush(luc_passes *passes)
{
    if (passes->open.waiting_count && !passes->open.has_failed) {
        const luc_arrays arrays =
            luc_arrays_from_vertices(passes->waiting, passes->open.waiting_count, NULL);
        passes->open.waiting_count = 0;
        draw(passes, &arrays);
    }
    return !passes->open.has_failed;
}

void luc_draw_vertex(luc_canvas *canvas, const luc_vertex *vertex)
{
    luc_passes *passes = luc_passes_if_drawing(canvas);
    if (!passes || !vertex)
        return;
    passes->waiting[passes->open.waiting_count++] = *vertex;
    if (passes->open.waiting_count == LUC_WAITING_CORNERS)
        luc_passes_flush(passes);
}

void luc_draw_vertices(luc_canvas *canvas, const luc_vertex *vertices, size_t count,
                       const luc_indices *indices)
{
    const luc_arrays arrays = luc_arrays_from_vertices(vertices, count, indices);
    luc_draw_arrays(canvas, &arrays);
}

void luc_draw_arrays(luc_canvas *canvas, const luc_arrays *arrays)
{
    luc_passes *passes = luc_passes_if_drawing(canvas);
    if (passes && arrays && luc_passes_flush(passes))
        draw(passes, arrays);
}
