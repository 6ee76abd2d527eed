/* The class Mesh. */
#include "base/bytes.h"
#include "base/stash.h"
#include "raster/triangles/direction.h"
#include "raster/triangles/mesh.h"
#include "script/triangles.h"

enum {
    WORD_BYTES = 4,
    VERTEX_WORDS = 9,
    BYTES_PER_INSTRUCTION = 16,
    SMOOTHING_INSTRUCTIONS = 20 /* For each corner and each vertex. */
};
_Static_assert(sizeof(luc_vertex) == (size_t)VERTEX_WORDS * WORD_BYTES,
               "a vertex is stored as its words");

static luc_mesh *mesh_of(luc_value value)
{
    return ((luc_script_mesh *)luc_value_data(value, &luc_mesh_class))->mesh;
}

static size_t bytes_for(const luc_arrays *arrays)
{
    return sizeof(luc_mesh) + arrays->vertex_count * sizeof(luc_vertex) +
           arrays->indices.count * WORD_BYTES;
}

static bool fill(const luc_call *call, luc_value object, const luc_arrays *arrays)
{
    luc_script *script = call->user;
    luc_script_mesh *data = luc_value_data(object, &luc_mesh_class);
    luc_error err;
    data->mesh = luc_mesh_create(luc_engine_context(script->engine), arrays, &err);
    if (!data->mesh)
        return luc_script_raise(call, &err);
    data->size_bytes = bytes_for(arrays);
    script->picture_bytes += data->size_bytes;
    return true;
}

/* A pass is done with a mesh once it has drawn it, so nothing waits for the frame. */
void luc_script_destroy_mesh(void *user, void *data)
{
    const luc_script_mesh *held = data;
    ((luc_script *)user)->picture_bytes -= held->size_bytes;
    luc_mesh_destroy(held->mesh);
}

bool luc_script_give_mesh(luc_call *call, const luc_arrays *arrays)
{
    return luc_script_may_change(call, "make a mesh") &&
           luc_basic_charge(call->vm, bytes_for(arrays) / BYTES_PER_INSTRUCTION) &&
           luc_script_find_room(call, bytes_for(arrays)) &&
           luc_value_new_object(call->vm, &luc_mesh_class, &call->result) &&
           fill(call, call->result, arrays);
}

bool luc_3d_new_mesh(luc_call *call)
{
    luc_arrays arrays;
    return luc_script_read_arrays(call, &arrays) && luc_script_give_mesh(call, &arrays);
}

bool luc_3d_draw_mesh(luc_call *call)
{
    const luc_mesh *mesh = mesh_of(call->args[0]);
    luc_canvas *canvas =
        luc_script_begin_triangles(call, mesh->vertex_count, mesh->corner_count / 3);
    if (!canvas)
        return false;
    const luc_transform outer = luc_pass_transform(canvas);
    luc_transform moved = outer;
    moved.origin = luc_transform_apply(&outer, luc_script_vector(call, 1));
    luc_pass_set_transform(canvas, &moved);
    luc_draw_mesh(canvas, mesh);
    luc_pass_set_transform(canvas, &outer);
    return luc_script_end_triangles(call);
}

bool luc_3d_vertex_count(luc_call *call)
{
    return luc_script_give_long(call, (int64_t)mesh_of(call->self)->vertex_count);
}

bool luc_3d_triangle_count(luc_call *call)
{
    return luc_script_give_long(call, (int64_t)mesh_of(call->self)->corner_count / 3);
}

/* The one that the first argument numbers, or NULL. */
static const luc_vertex *vertex_named(const luc_call *call)
{
    const luc_mesh *mesh = mesh_of(call->self);
    const int32_t index = luc_value_long(call->args[0]);
    if (index >= 0 && (size_t)index < mesh->vertex_count)
        return &mesh->vertices[index];
    luc_basic_raise(call->vm, LUC_FAULT_SUBSCRIPT, "the mesh's vertices go from 0 to %d, not to %d",
                    (int)mesh->vertex_count - 1, (int)index);
    return NULL;
}

bool luc_3d_vertex_x(luc_call *call)
{
    const luc_vertex *vertex = vertex_named(call);
    return vertex && luc_script_give_fixed(call, vertex->position.x);
}

bool luc_3d_vertex_y(luc_call *call)
{
    const luc_vertex *vertex = vertex_named(call);
    return vertex && luc_script_give_fixed(call, vertex->position.y);
}

bool luc_3d_vertex_z(luc_call *call)
{
    const luc_vertex *vertex = vertex_named(call);
    return vertex && luc_script_give_fixed(call, vertex->position.z);
}

static bool change_vertex(const luc_call *call, luc_arrays parts)
{
    parts.vertex_count = 1;
    return luc_script_may_change(call, "change a mesh") && vertex_named(call) &&
           luc_mesh_update(mesh_of(call->self), (size_t)luc_value_long(call->args[0]), &parts,
                           NULL);
}

bool luc_3d_set_position(luc_call *call)
{
    const luc_vector position = luc_script_vector(call, 1);
    return change_vertex(call, (luc_arrays){.positions.first = &position});
}

bool luc_3d_set_normal(luc_call *call)
{
    const luc_vector normal = luc_script_normal(call, 1);
    return change_vertex(call, (luc_arrays){.normals.first = &normal});
}

bool luc_3d_set_texture_point(luc_call *call)
{
    const luc_fixed point[2] = {luc_script_fixed(call, 1), luc_script_fixed(call, 2)};
    return change_vertex(call, (luc_arrays){.texture_points.first = point});
}

bool luc_3d_set_color(luc_call *call)
{
    const luc_color color = luc_script_color(call, 1) | LUC_BLACK;
    return change_vertex(call, (luc_arrays){.colors.first = &color});
}

static void add_to(luc_vector *sum, luc_vector normal)
{
    *sum = (luc_vector){luc_clamp64((int64_t)sum->x + normal.x, INT32_MIN, INT32_MAX),
                        luc_clamp64((int64_t)sum->y + normal.y, INT32_MIN, INT32_MAX),
                        luc_clamp64((int64_t)sum->z + normal.z, INT32_MIN, INT32_MAX)};
}

bool luc_3d_smooth(luc_call *call)
{
    luc_mesh *mesh = mesh_of(call->self);
    if (!luc_script_may_change(call, "change a mesh") ||
        !luc_basic_charge(call->vm, (uint64_t)(mesh->corner_count + mesh->vertex_count) *
                                        SMOOTHING_INSTRUCTIONS))
        return false;
    luc_vertex *const vertices = mesh->vertices, *const end = vertices + mesh->vertex_count;
    for (luc_vertex *vertex = vertices; vertex < end; vertex++)
        vertex->normal = (luc_vector){0, 0, 0};
    for (size_t first = 0; first < mesh->corner_count; first += 3) {
        luc_vertex *three[3];
        for (size_t corner = 0; corner < 3; corner++)
            three[corner] =
                &vertices[mesh->corners ? mesh->corners[first + corner] : first + corner];
        const luc_vector normal =
            luc_normal_of(three[0]->position, three[1]->position, three[2]->position);
        for (size_t corner = 0; corner < 3; corner++)
            add_to(&three[corner]->normal, normal);
    }
    for (luc_vertex *vertex = vertices; vertex < end; vertex++)
        vertex->normal = luc_normal_along(luc_wide_from(vertex->normal), LUC_EXACTLY);
    return true;
}

/* Between this CPU's words and stored ones, whose low byte is first. It serves both ways. */
static void reorder_words(void *to, const void *from, size_t count)
{
    for (size_t index = 0; index < count; index++)
        ((uint32_t *)to)[index] = luc_read_u32le((const uint8_t *)from + index * WORD_BYTES);
}

static void save_words(luc_stash *stash, const char *name, const void *words, size_t count)
{
    size_t size_bytes = count * WORD_BYTES;
    void *stored = luc_arena_alloc(&stash->arena, count, WORD_BYTES, luc_stash_error(stash));
    if (!stored)
        return;
    reorder_words(stored, words, count);
    luc_stash_bytes(stash, name, stored, &size_bytes);
}

static bool load_mesh(const luc_call *call, luc_stash *stash)
{
    size_t vertex_bytes = 0, corner_bytes = 0;
    const void *vertices = luc_stash_bytes(stash, "vertices", NULL, &vertex_bytes);
    const bool is_indexed = luc_stash_has(stash, "corners");
    const void *corners = luc_stash_bytes(stash, "corners", NULL, &corner_bytes);
    if (vertex_bytes % sizeof(luc_vertex) || corner_bytes % WORD_BYTES)
        luc_stash_refuse(stash, "vertices", "a whole mesh");
    if (luc_stash_has_failed(stash))
        return true;
    const size_t count = vertex_bytes / sizeof(luc_vertex),
                 corner_count = corner_bytes / WORD_BYTES;
    const luc_script_triangles *state = luc_script_reserve_vertices(call, count, corner_count);
    if (!state)
        return false;
    reorder_words(state->vertices, vertices, count * VERTEX_WORDS);
    reorder_words(state->corners, corners, corner_count);
    const luc_indices indices = {state->corners, corner_count, WORD_BYTES};
    const luc_arrays arrays =
        luc_arrays_from_vertices(state->vertices, count, is_indexed ? &indices : NULL);
    return luc_script_find_room(call, bytes_for(&arrays)) && fill(call, call->self, &arrays);
}

bool luc_script_keep_mesh(luc_call *call, luc_stash *stash)
{
    if (luc_stash_is_loading(stash))
        return load_mesh(call, stash);
    const luc_mesh *mesh = mesh_of(call->self);
    save_words(stash, "vertices", mesh->vertices, mesh->vertex_count * VERTEX_WORDS);
    if (mesh->corners)
        save_words(stash, "corners", mesh->corners, mesh->corner_count);
    return true;
}
