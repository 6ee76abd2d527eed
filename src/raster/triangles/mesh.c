/* Vertices that the library keeps. Their indices are checked once, and their bounds save a draw
 * from testing each of them, or from doing anything. */
#include "raster/triangles/mesh.h"

#include "base/context.h"
#include "raster/triangles/assemble.h"

enum {
    MOST_VERTICES = 1 << 24
};

static void grow_bounds(luc_mesh *mesh, size_t first, size_t count)
{
    luc_vector low = mesh->bounds.low, high = mesh->bounds.high;
    for (size_t index = first; index < first + count; index++) {
        const luc_vector at = mesh->vertices[index].position;
        low = (luc_vector){luc_min(low.x, at.x), luc_min(low.y, at.y), luc_min(low.z, at.z)};
        high = (luc_vector){luc_max(high.x, at.x), luc_max(high.y, at.y), luc_max(high.z, at.z)};
    }
    mesh->bounds = (luc_box){low, high};
}

/* The whole mesh is measured only as often as that many vertices move. */
static void note_moved(luc_mesh *mesh, size_t first, size_t count)
{
    mesh->moved_count += count;
    if (count == 0 || mesh->moved_count < mesh->vertex_count) {
        grow_bounds(mesh, first, count);
        return;
    }
    mesh->bounds = (luc_box){mesh->vertices[0].position, mesh->vertices[0].position};
    mesh->moved_count = 0;
    grow_bounds(mesh, 0, mesh->vertex_count);
}

static void copy_parts(luc_mesh *mesh, size_t first, const luc_arrays *arrays)
{
    const luc_geometry from = luc_geometry_of_parts(arrays);
    for (size_t index = 0; index < arrays->vertex_count; index++) {
        luc_vertex *vertex = &mesh->vertices[first + index];
        luc_fixed point[2] = {vertex->u, vertex->v};
        if (arrays->positions.first)
            vertex->position = luc_strided_vector(from.positions, index);
        if (arrays->normals.first)
            vertex->normal = luc_strided_vector(from.normals, index);
        if (arrays->texture_points.first)
            luc_strided_read(point, from.texture_points, index, sizeof point);
        if (arrays->colors.first)
            luc_strided_read(&vertex->color, from.colors, index, sizeof vertex->color);
        vertex->u = point[0];
        vertex->v = point[1];
    }
    if (arrays->positions.first)
        note_moved(mesh, first, arrays->vertex_count);
}

static bool copy_indices(luc_mesh *mesh, const luc_geometry *from, luc_error *err)
{
    const size_t count = from->indices.count;
    if (!mesh->corners || count > mesh->corner_count) {
        uint32_t *corners = luc_resize(mesh->ctx, mesh->corners, count, sizeof *corners, err);
        if (!corners)
            return false;
        mesh->corners = corners;
    }
    luc_geometry_read_corners(mesh->corners, from, 0, count, 0);
    mesh->corner_count = count;
    return true;
}

luc_mesh *luc_mesh_create(luc_context *ctx, const luc_arrays *arrays, luc_error *err)
{
    static const luc_arrays empty;
    arrays = arrays ? arrays : &empty;
    if (arrays->vertex_count > MOST_VERTICES) {
        luc_error_set(err, LUC_ERR_LIMIT, "a mesh cannot have %zu vertices: the limit is %d",
                      arrays->vertex_count, MOST_VERTICES);
        return NULL;
    }
    luc_geometry from;
    if (!luc_geometry_from_arrays(&from, arrays, err))
        return NULL;
    luc_mesh *mesh =
        luc_alloc_zeroed(ctx, 1, sizeof *mesh + arrays->vertex_count * sizeof(luc_vertex), err);
    if (!mesh)
        return NULL;
    mesh->ctx = ctx;
    mesh->vertex_count = mesh->corner_count = arrays->vertex_count;
    if (from.indices.first && !copy_indices(mesh, &from, err)) {
        luc_mesh_destroy(mesh);
        return NULL;
    }
    copy_parts(mesh, 0, arrays);
    return mesh;
}

bool luc_mesh_update(luc_mesh *mesh, size_t first_vertex, const luc_arrays *arrays, luc_error *err)
{
    if (!arrays)
        return true;
    if (first_vertex > mesh->vertex_count ||
        arrays->vertex_count > mesh->vertex_count - first_vertex)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "cannot replace %zu vertices from number %zu on: the mesh has %zu",
                             arrays->vertex_count, first_vertex, mesh->vertex_count);
    if (arrays->indices.first || arrays->indices.count) {
        const luc_arrays joined =
            luc_arrays_from_vertices(mesh->vertices, mesh->vertex_count, &arrays->indices);
        luc_geometry from;
        if (!luc_geometry_from_arrays(&from, &joined, err) || !copy_indices(mesh, &from, err))
            return false;
    }
    copy_parts(mesh, first_vertex, arrays);
    return true;
}

void luc_mesh_destroy(luc_mesh *mesh)
{
    if (!mesh)
        return;
    luc_free(mesh->ctx, mesh->corners);
    luc_free(mesh->ctx, mesh);
}

void luc_draw_mesh(luc_canvas *canvas, const luc_mesh *mesh)
{
    luc_passes *passes = luc_passes_if_drawing(canvas);
    if (!passes || !mesh || !luc_passes_flush(passes))
        return;
    const luc_showing showing = luc_passes_judge_box(passes, mesh->bounds);
    if (showing == LUC_SHOWS_NOTHING)
        return;
    const luc_arrays arrays = luc_arrays_from_vertices(mesh->vertices, mesh->vertex_count, NULL);
    luc_geometry geometry = luc_geometry_of_parts(&arrays);
    geometry.indices = (luc_indices){mesh->corners, mesh->corner_count, sizeof *mesh->corners};
    geometry.own_corners = mesh->corners;
    geometry.shows_all = showing == LUC_SHOWS_ALL;
    luc_passes_assemble(passes, &geometry);
}
