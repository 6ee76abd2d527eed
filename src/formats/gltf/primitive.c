/* From a primitive to a part's vertices and triangles. */
#include <stdio.h>
#include <string.h>

#include "formats/gltf/reader.h"

enum {
    TRIANGLES = 4,
    TRIANGLE_STRIP,
    TRIANGLE_FAN
};

enum {
    STEPS_FOR_WEIGHT = 64 /* Each sends the reader to look for a morph target. */
};

bool luc_gltf_check_vertices(const luc_gltf_item *attributes, const char *key, luc_gltf_array array,
                             const luc_source_part *part)
{
    return array.width > 0 && (array.count == part->vertex_count ||
                               luc_gltf_fail(attributes, LUC_ERR_CORRUPT,
                                             "%s has %zu elements, but there are %zu vertices", key,
                                             array.count, part->vertex_count));
}

static const float *read_attribute(const luc_gltf_item *attributes, const char *key,
                                   const char *type, const luc_source_part *part)
{
    const luc_gltf_array array = luc_gltf_floats(attributes, key, type);
    return luc_gltf_check_vertices(attributes, key, array, part) ? array.floats : NULL;
}

/* Adds each morph target, as far as its default weight says, to a copy of an attribute. */
static const float *morph(const luc_gltf_item *primitive, const float *weights, size_t weight_count,
                          const char *key, const float *plain, const luc_source_part *part)
{
    const size_t number_count = 3 * part->vertex_count;
    const size_t target_count = luc_gltf_count(primitive, "targets", SIZE_MAX);
    float *morphed = NULL;
    for (size_t index = 0; plain && index < target_count && index < weight_count; index++) {
        if (weights[index] == 0)
            continue;
        const luc_gltf_item target = luc_gltf_element(primitive, "targets", index);
        const float *changes = read_attribute(&target, key, "VEC3", part);
        if (changes && !morphed && (morphed = luc_gltf_alloc(&target, number_count, sizeof *plain)))
            memcpy(morphed, plain, number_count * sizeof *plain);
        for (size_t number = 0; changes && morphed && number < number_count; number++)
            morphed[number] =
                (float)((double)morphed[number] + (double)weights[index] * (double)changes[number]);
    }
    return morphed ? morphed : plain;
}

static void apply_morphs(const luc_gltf_item *primitive, const luc_gltf_item *holder,
                         luc_source_part *part)
{
    const size_t count = luc_gltf_count(holder, "weights", LUC_GLTF_MOST_ITEMS);
    float *weights = luc_gltf_alloc(holder, count, sizeof *weights);
    if (!weights || !luc_gltf_spend(holder, (uint64_t)count * STEPS_FOR_WEIGHT) ||
        !luc_gltf_numbers(holder, "weights", weights, count))
        return;
    part->positions = morph(primitive, weights, count, "POSITION", part->positions, part);
    part->normals = morph(primitive, weights, count, "NORMAL", part->normals, part);
}

static void read_colors(const luc_gltf_item *attributes, luc_source_part *part)
{
    const luc_gltf_array linear = luc_gltf_floats(attributes, "COLOR_0", "VEC3 or VEC4");
    if (!luc_gltf_check_vertices(attributes, "COLOR_0", linear, part))
        return;
    const luc_gltf_item accessor = luc_gltf_follow(attributes, "COLOR_0", "accessors");
    luc_color **colors = luc_gltf_memo(&accessor, "colors", sizeof *colors);
    if (colors && !*colors) {
        *colors = luc_gltf_alloc(&accessor, linear.count, sizeof **colors);
        for (size_t vertex = 0; *colors && vertex < linear.count; vertex++)
            (*colors)[vertex] = luc_gltf_color(linear.floats + vertex * linear.width);
    }
    part->colors = colors ? *colors : NULL;
}

static void read_texture_points(const luc_gltf_item *attributes, const luc_gltf_look *look,
                                luc_source_part *part)
{
    char key[24];
    snprintf(key, sizeof key, "TEXCOORD_%lu", (unsigned long)look->point_set);
    const float *points = part->texture_points = read_attribute(attributes, key, "VEC2", part);
    if (!points) {
        luc_gltf_warn(attributes, "a texture is left out, because its mesh has no UV map for it");
        return;
    }
    part->texture = look->texture;
    if (!look->moves_points)
        return;
    float *moved = luc_gltf_alloc(attributes, part->vertex_count, 2 * sizeof *moved);
    for (size_t number = 0; moved && number < 2 * part->vertex_count; number++) {
        const double *row = look->point_matrix[number % 2];
        const float *point = points + number - number % 2;
        moved[number] = (float)(row[0] * (double)point[0] + row[1] * (double)point[1] + row[2]);
    }
    part->texture_points = moved;
}

static bool check_indices(const luc_gltf_item *primitive, luc_gltf_array indices,
                          size_t vertex_count)
{
    for (size_t index = 0; indices.wholes && index < indices.count; index++) {
        if (indices.wholes[index] >= vertex_count)
            return luc_gltf_fail(primitive, LUC_ERR_CORRUPT,
                                 "index %zu is %lu, but there are %zu vertices", index,
                                 (unsigned long)indices.wholes[index], vertex_count);
    }
    return true;
}

/* Which of a primitive's vertices, in their order, is a corner of one of its triangles. */
static size_t corner_place(uint32_t mode, size_t triangle, size_t corner)
{
    if (mode == TRIANGLE_FAN)
        return corner == 2 ? 0 : triangle + corner + 1;
    if (mode == TRIANGLE_STRIP)
        return triangle + (corner > 0 && triangle % 2 ? 3 - corner : corner);
    return 3 * triangle + corner;
}

static bool read_triangles(const luc_gltf_item *primitive, uint32_t mode, luc_source_part *part)
{
    const luc_gltf_array given = luc_gltf_wholes(primitive, "indices", "SCALAR");
    const size_t count = given.wholes ? given.count : part->vertex_count;
    if (count < 3 || !check_indices(primitive, given, part->vertex_count))
        return false;
    const size_t corner_count = 3 * (mode == TRIANGLES ? count / 3 : count - 2);
    if (mode == TRIANGLES && (given.wholes || corner_count == count)) {
        part->indices = given.wholes;
        part->index_count = given.wholes ? corner_count : 0;
        return true;
    }
    uint32_t *indices = luc_gltf_alloc(primitive, corner_count, sizeof *indices);
    for (size_t corner = 0; indices && corner < corner_count; corner++) {
        const size_t place = corner_place(mode, corner / 3, corner % 3);
        indices[corner] = given.wholes ? given.wholes[place] : (uint32_t)place;
    }
    part->indices = indices;
    part->index_count = corner_count;
    return true;
}

bool luc_gltf_read_primitive(const luc_gltf_item *primitive, const luc_gltf_item *weights,
                             luc_source_part *part)
{
    const uint32_t mode = luc_gltf_whole(primitive, "mode", TRIANGLES);
    if (mode > TRIANGLE_FAN)
        return luc_gltf_fail(primitive, LUC_ERR_CORRUPT, "\"mode\" is %lu, but goes from 0 to 6",
                             (unsigned long)mode);
    if (mode < TRIANGLES) {
        luc_gltf_warn(primitive, "points and lines are left out");
        return false;
    }
    luc_gltf_require(primitive, "attributes");
    const luc_gltf_item attributes = luc_gltf_member(primitive, "attributes");
    const luc_gltf_array positions = luc_gltf_floats(&attributes, "POSITION", "VEC3");
    if (!positions.floats) {
        luc_gltf_warn(primitive, "a primitive with no POSITION is left out");
        return false;
    }
    const luc_gltf_item material = luc_gltf_follow(primitive, "material", "materials");
    const luc_gltf_look *look = luc_gltf_material(&material);
    if (!look || look->is_invisible)
        return false;

    *part = (luc_source_part){
        .material = look->material, .vertex_count = positions.count, .positions = positions.floats};
    part->normals = read_attribute(&attributes, "NORMAL", "VEC3", part);
    apply_morphs(primitive, weights, part);
    read_colors(&attributes, part);
    if (look->texture)
        read_texture_points(&attributes, look, part);
    luc_gltf_read_influences(&attributes, part);
    return read_triangles(primitive, mode, part) && !primitive->gltf->failed;
}
