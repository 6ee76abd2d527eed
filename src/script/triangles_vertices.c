/* From a script's numbers to vertices. */
#include <math.h>
#include <string.h>
#include <strings.h>

#include "base/context.h"
#include "basic/array.h"
#include "raster/triangles/direction.h"
#include "script/triangles.h"

enum {
    MOST_VERTICES = 1 << 18,
    MOST_CORNERS = 6 * MOST_VERTICES,
    LONE_VERTEX_WEIGHT = 4 /* It costs as much as so many of a mesh. */
};

/* In the order of DrawTriangles's arguments, among which the indices come second. */
typedef enum part {
    POSITION,
    TEXTURE_POINT,
    COLOR,
    NORMAL,
    PART_COUNT
} part;

static const struct {
    const char *word, *parameter;
    size_t argument, width;
} parts[PART_COUNT] = {{"xyz", "positions", 0, 3},
                       {"uv", "texturePoints", 2, 2},
                       {"color", "colors", 3, 1},
                       {"normal", "normals", 4, 3}};

static luc_fixed fixed_from(luc_value number)
{
    return luc_script_whole(luc_value_double(number) * LUC_FIXED_ONE + 0.5);
}

static luc_vector vector_from(const luc_value *numbers)
{
    return (luc_vector){fixed_from(numbers[0]), fixed_from(numbers[1]), fixed_from(numbers[2])};
}

static luc_vector normal_from(const luc_value *numbers)
{
    return luc_normal_along(luc_wide_from(vector_from(numbers)), LUC_EXACTLY);
}

luc_vector luc_script_normal(const luc_call *call, size_t first)
{
    return normal_from(call->args + first);
}

static void read_part(luc_vertex *vertex, part which, const luc_value *numbers)
{
    if (which == POSITION) {
        vertex->position = vector_from(numbers);
    } else if (which == NORMAL) {
        vertex->normal = normal_from(numbers);
    } else if (which == TEXTURE_POINT) {
        vertex->u = fixed_from(numbers[0]);
        vertex->v = fixed_from(numbers[1]);
    } else {
        /* The alpha of a colour from RGBA takes it past the range of coordinates. */
        const uint32_t bits = (uint32_t)(int64_t)fmod(luc_value_double(numbers[0]), 0x1p32);
        vertex->color = LUC_RGB(bits, bits >> 8, bits >> 16);
    }
}

luc_script_triangles *luc_script_reserve_vertices(const luc_call *call, size_t vertex_count,
                                                  size_t corner_count)
{
    if (vertex_count > MOST_VERTICES || corner_count > MOST_CORNERS) {
        luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                        "one draw or mesh can have at most %d vertices and %d triangles",
                        MOST_VERTICES, MOST_CORNERS / 3);
        return NULL;
    }
    luc_script_triangles *state = luc_script_triangles_of(call);
    if (!state)
        return NULL;
    luc_context *ctx = luc_script_context(call);
    luc_error err;
    luc_vertex *vertices = luc_grow(ctx, state->vertices, &state->vertex_capacity, vertex_count,
                                    sizeof *vertices, &err);
    state->vertices = vertices ? vertices : state->vertices;
    uint32_t *corners =
        luc_grow(ctx, state->corners, &state->corner_capacity, corner_count, sizeof *corners, &err);
    state->corners = corners ? corners : state->corners;
    if (!vertices || !corners) {
        luc_script_raise(call, &err);
        return NULL;
    }
    memset(vertices, 0, vertex_count * sizeof *vertices);
    return state;
}

/* An array's items, which are all numbers. One that was left out has none. */
typedef struct numbers {
    const luc_value *items;
    size_t count;
} numbers;

static bool read_numbers(const luc_call *call, size_t argument, const char *name, numbers *read)
{
    read->items = luc_value_items(call->args[argument], &read->count);
    if (read->count && luc_array_dimensions(luc_as_array(call->args[argument])) > 1)
        return luc_basic_raise(
            call->vm, LUC_FAULT_ARGUMENT,
            "%s must have one dimension, with one vertex's numbers after another's", name);
    if (!luc_basic_charge(call->vm, 2 * (uint64_t)read->count))
        return false;
    for (size_t index = 0; index < read->count; index++) {
        const luc_type type = luc_value_type(read->items[index]);
        if (type != LUC_TYPE_LONG && type != LUC_TYPE_DOUBLE && type != LUC_TYPE_EMPTY)
            return luc_basic_raise(call->vm, LUC_FAULT_TYPE, "item %d of %s is %s, not a number",
                                   (int)index, name, luc_value_type_name(read->items[index]));
    }
    return true;
}

/* Gives blank vertices to fill in, and `arrays` that lie within them; or NULL. */
static luc_vertex *start_arrays(const luc_call *call, size_t vertex_count, size_t indices_argument,
                                luc_arrays *arrays)
{
    numbers indices;
    if (!read_numbers(call, indices_argument, "indices", &indices))
        return NULL;
    const luc_script_triangles *state =
        luc_script_reserve_vertices(call, vertex_count, indices.count);
    if (!state)
        return NULL;
    for (size_t index = 0; index < indices.count; index++) {
        const int32_t vertex = luc_script_whole(luc_value_double(indices.items[index]));
        if (vertex < 0 || (size_t)vertex >= vertex_count) {
            luc_basic_raise(call->vm, LUC_FAULT_SUBSCRIPT,
                            "item %d of indices is %d, but the vertices go from 0 to %d",
                            (int)index, (int)vertex, (int)vertex_count - 1);
            return NULL;
        }
        state->corners[index] = (uint32_t)vertex;
    }
    const bool is_indexed = luc_script_is_given(call, indices_argument);
    const luc_indices corners = {state->corners, indices.count, sizeof *state->corners};
    *arrays = luc_arrays_from_vertices(state->vertices, vertex_count, is_indexed ? &corners : NULL);
    return state->vertices;
}

static bool check_whole(const luc_call *call, const char *name, size_t count, size_t width)
{
    return count % width == 0 ||
           luc_basic_raise(
               call->vm, LUC_FAULT_ARGUMENT,
               "%s has %d numbers, which is not %d for each vertex; Dim a(n) makes n + 1", name,
               (int)count, (int)width);
}

bool luc_script_read_arrays(const luc_call *call, luc_arrays *arrays)
{
    numbers given[PART_COUNT];
    for (part which = POSITION; which < PART_COUNT; which++) {
        if (!read_numbers(call, parts[which].argument, parts[which].parameter, &given[which]))
            return false;
    }
    if (!check_whole(call, "positions", given[POSITION].count, 3))
        return false;
    const size_t count = given[POSITION].count / 3;
    luc_vertex *vertices = start_arrays(call, count, 1, arrays);
    for (part which = POSITION; vertices && which < PART_COUNT; which++) {
        const size_t width = parts[which].width;
        if (given[which].count != 0 && given[which].count != count * width)
            return luc_basic_raise(
                call->vm, LUC_FAULT_ARGUMENT, "%s has %d numbers, but %d vertices need %d",
                parts[which].parameter, (int)given[which].count, (int)count, (int)(count * width));
        for (size_t index = 0; given[which].count && index < count; index++)
            read_part(&vertices[index], which, given[which].items + index * width);
    }
    return vertices != NULL;
}

static bool draw(const luc_call *call, const luc_arrays *arrays)
{
    const size_t corner_count =
        arrays->indices.first ? arrays->indices.count : arrays->vertex_count;
    luc_canvas *canvas = luc_script_begin_triangles(call, arrays->vertex_count, corner_count / 3);
    if (canvas)
        luc_draw_arrays(canvas, arrays);
    return canvas && luc_script_end_triangles(call);
}

bool luc_3d_draw_triangles(luc_call *call)
{
    luc_arrays arrays;
    return luc_script_read_arrays(call, &arrays) && draw(call, &arrays);
}

/* Where each part starts among a vertex's numbers. */
typedef struct layout {
    bool has[PART_COUNT];
    size_t offsets[PART_COUNT], width;
} layout;

static part part_named(const char *word, size_t length)
{
    part which = POSITION;
    while (which < PART_COUNT && (strlen(parts[which].word) != length ||
                                  strncasecmp(word, parts[which].word, length) != 0))
        which++;
    return which;
}

static bool read_layout(const char *text, layout *read)
{
    *read = (layout){.width = 0};
    for (size_t length; *(text += strspn(text, " ,")); text += length) {
        length = strcspn(text, " ,");
        const part which = part_named(text, length);
        if (which == PART_COUNT || read->has[which])
            return false;
        read->has[which] = true;
        read->offsets[which] = read->width;
        read->width += parts[which].width;
    }
    return read->has[POSITION];
}

bool luc_3d_draw_vertices(luc_call *call)
{
    layout order;
    if (!read_layout(luc_script_text(call, 1), &order))
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                               "a layout has xyz, and may have uv, color and normal, once each and "
                               "in any order; \"%.60s\" will not do",
                               luc_script_text(call, 1));
    numbers given;
    if (!read_numbers(call, 0, "the array", &given) ||
        !check_whole(call, "the array", given.count, order.width))
        return false;
    luc_arrays arrays;
    luc_vertex *vertices = start_arrays(call, given.count / order.width, 2, &arrays);
    for (part which = POSITION; vertices && which < PART_COUNT; which++) {
        for (size_t index = 0; order.has[which] && index < arrays.vertex_count; index++)
            read_part(&vertices[index], which,
                      given.items + index * order.width + order.offsets[which]);
    }
    return vertices && draw(call, &arrays);
}

bool luc_3d_draw_vertex(luc_call *call)
{
    luc_canvas *canvas = luc_script_begin_triangles(call, LONE_VERTEX_WEIGHT, 0);
    if (!canvas)
        return false;
    luc_vertex vertex;
    const luc_value *given = call->args;
    for (part which = POSITION; which < PART_COUNT; given += parts[which++].width)
        read_part(&vertex, which, given);
    luc_draw_vertex(canvas, &vertex);
    return luc_script_end_triangles(call);
}
