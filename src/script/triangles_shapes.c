/* Ready meshes. Each is made of sheets: grids of vertices whose rows, seen from outside, run to the
 * right and follow each other downwards. */
#include "base/numbers.h"
#include "script/triangles.h"

enum {
    MOST_SQUARES = 256,
    BOX_SIDES = 6
};

typedef struct shape {
    luc_vertex *vertices;
    uint32_t *corners;
    uint32_t vertex_count, corner_count;
} shape;

static bool start_shape(shape *made, const luc_call *call, int32_t sheets, int32_t columns,
                        int32_t rows)
{
    const luc_script_triangles *state = luc_script_reserve_vertices(
        call, (size_t)sheets * (size_t)(columns + 1) * (size_t)(rows + 1),
        (size_t)sheets * (size_t)columns * (size_t)rows * 6);
    if (state)
        *made = (shape){state->vertices, state->corners, 0, 0};
    return state != NULL;
}

/* Joins the vertices that were added last. */
static void join_sheet(shape *made, int32_t columns, int32_t rows)
{
    const uint32_t stride = (uint32_t)columns + 1;
    const uint32_t first = made->vertex_count - stride * (uint32_t)(rows + 1);
    const uint32_t steps[] = {0, stride, stride + 1, 0, stride + 1, 1};
    for (uint32_t row = 0; row < (uint32_t)rows; row++) {
        for (uint32_t column = 0; column < (uint32_t)columns; column++) {
            for (size_t corner = 0; corner < LUC_COUNT_OF(steps); corner++)
                made->corners[made->corner_count++] = first + row * stride + column + steps[corner];
        }
    }
}

static bool give_shape(luc_call *call, const shape *made)
{
    const luc_indices indices = {made->corners, made->corner_count, sizeof *made->corners};
    const luc_arrays arrays =
        luc_arrays_from_vertices(made->vertices, made->vertex_count, &indices);
    return luc_script_give_mesh(call, &arrays);
}

/* A size that is left out is the same as the first. */
static luc_fixed size_at(const luc_call *call, size_t argument)
{
    return luc_script_fixed(call, luc_script_is_given(call, argument) ? argument : 0);
}

static bool check_size(const luc_call *call, luc_fixed least)
{
    return least >= 0 || luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "a size cannot be negative");
}

static bool check_count(const luc_call *call, const char *what, int32_t count, int32_t least)
{
    if (count >= least && count <= MOST_SQUARES)
        return true;
    luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "the %s go from %d to %d, not %d", what,
                    (int)least, MOST_SQUARES, (int)count);
    return false;
}

static luc_fixed share_of(int64_t whole, int32_t part, int32_t parts)
{
    return (luc_fixed)(whole * part / parts);
}

bool luc_3d_new_box(luc_call *call)
{
    static const struct {
        luc_vector out, right, down;
    } sides[BOX_SIDES] = {
        {{0, 0, 1}, {1, 0, 0}, {0, -1, 0}},  {{0, 0, -1}, {-1, 0, 0}, {0, -1, 0}},
        {{1, 0, 0}, {0, 0, -1}, {0, -1, 0}}, {{-1, 0, 0}, {0, 0, 1}, {0, -1, 0}},
        {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}},   {{0, -1, 0}, {1, 0, 0}, {0, 0, -1}},
    };
    const luc_vector half = {size_at(call, 0) / 2, size_at(call, 1) / 2, size_at(call, 2) / 2};
    shape box;
    if (!check_size(call, luc_min(half.x, luc_min(half.y, half.z))) ||
        !start_shape(&box, call, BOX_SIDES, 1, 1))
        return false;
    for (size_t side = 0; side < BOX_SIDES; side++) {
        const luc_vector out = sides[side].out, right = sides[side].right, down = sides[side].down;
        for (int32_t corner = 0; corner < 4; corner++) {
            const int32_t u = corner & 1, v = corner >> 1, x = 2 * u - 1, y = 2 * v - 1;
            box.vertices[box.vertex_count++] =
                (luc_vertex){{(out.x + x * right.x + y * down.x) * half.x,
                              (out.y + x * right.y + y * down.y) * half.y,
                              (out.z + x * right.z + y * down.z) * half.z},
                             LUC_VECTOR(out.x, out.y, out.z),
                             LUC_FIXED(u),
                             LUC_FIXED(v)};
        }
        join_sheet(&box, 1, 1);
    }
    return give_shape(call, &box);
}

bool luc_3d_new_plane(luc_call *call)
{
    const luc_fixed width = size_at(call, 0), depth = size_at(call, 1);
    const int32_t squares = luc_value_long(call->args[2]);
    shape plane;
    if (!check_size(call, luc_min(width, depth)) || !check_count(call, "squares", squares, 1) ||
        !start_shape(&plane, call, 1, squares, squares))
        return false;
    for (int32_t row = 0; row <= squares; row++) {
        for (int32_t column = 0; column <= squares; column++)
            plane.vertices[plane.vertex_count++] =
                (luc_vertex){{share_of(width, column, squares) - width / 2, 0,
                              share_of(depth, row, squares) - depth / 2},
                             LUC_VECTOR(0, 1, 0),
                             LUC_FIXED(column),
                             LUC_FIXED(row)};
    }
    join_sheet(&plane, squares, squares);
    return give_shape(call, &plane);
}

static luc_fixed times(int64_t a, int64_t b)
{
    return (luc_fixed)(a * b / LUC_FIXED_ONE);
}

/* The texture's middle faces the front. */
bool luc_3d_new_sphere(luc_call *call)
{
    const luc_fixed radius = size_at(call, 0);
    const int32_t slices = luc_value_long(call->args[1]), rings = slices - slices / 2;
    shape sphere;
    if (!check_size(call, radius) || !check_count(call, "slices", slices, 3) ||
        !start_shape(&sphere, call, 1, slices, rings))
        return false;
    for (int32_t ring = 0; ring <= rings; ring++) {
        const luc_fixed from_pole = share_of(LUC_FIXED(180), ring, rings);
        const luc_fixed girth = luc_fixed_sin(from_pole), height = luc_fixed_cos(from_pole);
        for (int32_t slice = 0; slice <= slices; slice++) {
            const luc_fixed round = share_of(LUC_FIXED(360), slice, slices) - LUC_FIXED(180);
            const luc_vector out = {times(girth, luc_fixed_sin(round)), height,
                                    times(girth, luc_fixed_cos(round))};
            sphere.vertices[sphere.vertex_count++] =
                (luc_vertex){{times(out.x, radius), times(out.y, radius), times(out.z, radius)},
                             out,
                             share_of(LUC_FIXED_ONE, slice, slices),
                             share_of(LUC_FIXED_ONE, ring, rings)};
        }
    }
    join_sheet(&sphere, slices, rings);
    return give_shape(call, &sphere);
}
