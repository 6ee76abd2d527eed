/* From a source's parts to a model's. */
#include "model/builder.h"

enum {
    MOST_POSED_VERTICES = 1 << 21,
    MOST_TEXELS = 1 << 27
};

/* Turns a source's array into the one that is drawn. */
typedef struct conversion {
    luc_copy_key key;
    size_t item_bytes;
    void (*convert)(void *items, const struct conversion *how);
    luc_matrix pack; /* For positions. */
} conversion;

static void convert_positions(void *items, const conversion *how)
{
    const float *from = how->key.arrays[0];
    luc_vector *positions = items;
    for (size_t index = 0; index < how->key.count; index++) {
        const luc_triple position = luc_triple_from_floats(from + 3 * index);
        positions[index] = luc_triple_to_vector(luc_matrix_apply(&how->pack, position));
    }
}

static void convert_normals(void *items, const conversion *how)
{
    const float *from = how->key.arrays[0];
    luc_vector *normals = items;
    for (size_t index = 0; index < how->key.count; index++) {
        const luc_triple normal = luc_triple_from_floats(from + 3 * index);
        normals[index] = luc_triple_to_vector(luc_unit_or(normal, 0, normal));
    }
}

static void convert_texture_points(void *items, const conversion *how)
{
    const float *from = how->key.arrays[0];
    luc_fixed *numbers = items;
    for (size_t index = 0; index < 2 * how->key.count; index++)
        numbers[index] = luc_nearest((double)from[index] * LUC_FIXED_ONE);
}

/* Without any alpha, black would be taken for the default. */
static void convert_colors(void *items, const conversion *how)
{
    const luc_color *from = how->key.arrays[0];
    luc_color *colors = items;
    for (size_t index = 0; index < how->key.count; index++)
        colors[index] = from[index] | LUC_BLACK;
}

static void convert_indices(void *items, const conversion *how)
{
    const uint32_t *from = how->key.arrays[0];
    for (size_t index = 0; index < how->key.count; index++) {
        if (how->item_bytes == sizeof(uint16_t))
            ((uint16_t *)items)[index] = (uint16_t)from[index];
        else
            ((uint32_t *)items)[index] = from[index];
    }
}

/* An array that the source leaves out stays out. */
static bool copy_array(luc_model_builder *builder, const void **array, const conversion *how)
{
    if (!how->key.arrays[0])
        return true;
    void **made = luc_builder_copy(builder, how->key);
    if (made && !*made) {
        *made =
            luc_arena_alloc(&builder->model->arena, how->key.count, how->item_bytes, builder->err);
        if (*made)
            how->convert(*made, how);
    }
    *array = made ? *made : NULL;
    return *array != NULL;
}

static bool add_surface(luc_model_builder *builder, luc_arrays *arrays, const luc_source_part *from)
{
    const size_t count = arrays->vertex_count = from->vertex_count;
    const size_t index_bytes = count <= UINT16_MAX + 1 ? sizeof(uint16_t) : sizeof(uint32_t);
    arrays->indices = (luc_indices){NULL, from->index_count, index_bytes};
    const conversion points = {{LUC_COPY_TEXTURE_POINTS, count, 0, {from->texture_points}},
                               2 * sizeof(luc_fixed),
                               convert_texture_points};
    const conversion colors = {
        {LUC_COPY_COLORS, count, 0, {from->colors}}, sizeof(luc_color), convert_colors};
    const conversion indices = {{LUC_COPY_INDICES, from->index_count, index_bytes, {from->indices}},
                                index_bytes,
                                convert_indices};
    return copy_array(builder, &arrays->texture_points.first, &points) &&
           copy_array(builder, &arrays->colors.first, &colors) &&
           copy_array(builder, &arrays->indices.first, &indices);
}

/* The power of two that makes a rigid part about as large as it is at rest. Its transform then
 * hardly scales, and is as exact in luc_fixed as its positions are. */
static double packing_factor(const luc_model_builder *builder, const luc_source_part *from,
                             double size)
{
    const luc_matrix *bone = luc_model_matrix(builder->model, builder->bones, from->bone);
    const double scale = luc_larger(luc_length(bone->x_axis),
                                    luc_larger(luc_length(bone->y_axis), luc_length(bone->z_axis)));
    /* What is shrunk to a speck at rest is there for a clip to grow. */
    const double whole = builder->size > 0 ? builder->size : 1;
    const double wanted = luc_within(scale * size > whole / 4096 ? scale * size : whole / 4,
                                     0x1p-16, LUC_MODEL_REACH);
    double factor = 1;
    while (size > 0 && factor * size < wanted)
        factor *= 2;
    while (factor * size >= 2 * wanted)
        factor /= 2;
    return factor;
}

static bool add_rigid_shape(luc_model_builder *builder, luc_part *part, const luc_source_part *from)
{
    const luc_extent3 extent = luc_source_part_extent(from);
    const luc_triple middle = luc_times(luc_add(extent.low, extent.high), 0.5);
    const double factor = packing_factor(builder, from, luc_extent3_size(&extent));
    luc_extent3_add(&builder->model->rooms[from->bone + 1], extent.low);
    luc_extent3_add(&builder->model->rooms[from->bone + 1], extent.high);
    part->bone = from->bone;
    part->unpack = luc_matrix_scaling(1 / factor, middle);
    int exponent = 0;
    frexp(factor, &exponent);
    const size_t count = from->vertex_count;
    const conversion positions = {
        {LUC_COPY_POSITIONS, count, (uint32_t)exponent, {from->positions}},
        sizeof(luc_vector),
        convert_positions,
        luc_matrix_scaling(factor, luc_times(middle, -factor))};
    const conversion normals = {
        {LUC_COPY_NORMALS, count, 0, {from->normals}}, sizeof(luc_vector), convert_normals};
    return copy_array(builder, &part->arrays.positions.first, &positions) &&
           copy_array(builder, &part->arrays.normals.first, &normals);
}

static bool has_room_to_pose(const luc_model_builder *builder, size_t vertex_count)
{
    return vertex_count <= MOST_POSED_VERTICES - builder->model->posed_vertex_count ||
           luc_error_set(builder->err, LUC_ERR_LIMIT, "over the limit of %d skinned vertices",
                         MOST_POSED_VERTICES);
}

static const luc_skin_mesh *copy_skin_mesh(luc_model_builder *builder, const luc_source_part *from)
{
    const luc_copy_key key = {LUC_COPY_SKIN_MESH,
                              from->vertex_count,
                              0,
                              {from->positions, from->normals, from->joints, from->weights}};
    luc_arena *arena = &builder->model->arena;
    void **made = luc_builder_copy(builder, key);
    if (made && !*made && has_room_to_pose(builder, from->vertex_count)) {
        luc_skin_mesh *mesh = luc_arena_alloc(arena, 1, sizeof *mesh, builder->err);
        if (mesh && luc_skin_mesh_pack(arena, mesh, from, builder->err))
            *made = mesh;
    }
    return made ? *made : NULL;
}

static void widen_rooms(luc_extent3 *rooms, const luc_skin *skin)
{
    const luc_skin_vertex *vertex = skin->mesh->vertices;
    for (size_t index = 0; index < skin->mesh->run_count; index++) {
        const luc_skin_run *run = &skin->mesh->runs[index];
        for (const luc_skin_vertex *end = vertex + run->vertex_count; vertex < end; vertex++) {
            const luc_triple shares = luc_times(
                (luc_triple){vertex->position[0], vertex->position[1], vertex->position[2]},
                0x1p-31);
            for (size_t slot = 0; slot < run->joint_count; slot++)
                luc_extent3_add(&rooms[skin->bones[run->joints[slot]] + 1],
                                luc_matrix_apply(&skin->binds[run->joints[slot]], shares));
        }
    }
}

static luc_skin *add_skin(luc_model_builder *builder, const luc_skin_mesh *mesh,
                          const luc_source_skin *from)
{
    luc_model *model = builder->model;
    if (!has_room_to_pose(builder, mesh->vertex_count))
        return NULL;
    int32_t *bones = luc_arena_alloc(&model->arena, mesh->joint_count, sizeof *bones, builder->err);
    luc_matrix *binds =
        bones ? luc_arena_alloc(&model->arena, mesh->joint_count, sizeof *binds, builder->err)
              : NULL;
    if (!binds)
        return NULL;
    for (size_t joint = 0; joint < mesh->joint_count; joint++) {
        const luc_matrix bind = luc_source_inverse_bind(from, mesh->joints[joint]);
        bones[joint] = from->bones[mesh->joints[joint]];
        binds[joint] = luc_matrix_combine(&bind, &mesh->unpack);
    }
    luc_skin *skin = &model->skins[model->skin_count++];
    *skin = (luc_skin){mesh, bones, binds, model->posed_vertex_count};
    widen_rooms(model->rooms, skin);
    model->posed_vertex_count += mesh->vertex_count;
    if (mesh->joint_count > model->most_joints)
        model->most_joints = mesh->joint_count;
    return skin;
}

static bool add_skinned_shape(luc_model_builder *builder, luc_part *part,
                              const luc_source_part *from)
{
    const luc_skin_mesh *mesh = copy_skin_mesh(builder, from);
    void **made =
        mesh ? luc_builder_copy(builder, (luc_copy_key){LUC_COPY_SKIN, 0, 0, {mesh, from->skin}})
             : NULL;
    if (made && !*made)
        *made = add_skin(builder, mesh, from->skin);
    if (!made || !*made)
        return false;
    part->skin = (int32_t)((luc_skin *)*made - builder->model->skins);
    return true;
}

static luc_texture *add_texture(luc_model_builder *builder, const luc_source_texture *from)
{
    luc_model *model = builder->model;
    const int64_t texel_count = (int64_t)from->image.width * from->image.height;
    if (texel_count > (int64_t)(MOST_TEXELS - builder->texel_count)) {
        luc_error_set(builder->err, LUC_ERR_LIMIT, "over the limit of %d texels in all",
                      MOST_TEXELS);
        luc_error_suggest(builder->err, "make its textures smaller");
        return NULL;
    }
    luc_texture *texture = luc_texture_create(model->ctx, &from->image, &from->desc, builder->err);
    if (texture) {
        model->textures[model->texture_count++] = texture;
        builder->texel_count += (size_t)texel_count;
    }
    return texture;
}

static const luc_texture *copy_texture(luc_model_builder *builder, const luc_source_texture *from)
{
    const luc_texture_desc *desc = &from->desc;
    const uint64_t settings[] = {(uint64_t)from->image.width,
                                 (uint64_t)from->image.height,
                                 desc->wrap_u,
                                 desc->wrap_v,
                                 desc->alpha_cut,
                                 desc->ignores_alpha};
    const luc_copy_key key = {LUC_COPY_TEXTURE,
                              from->image.stride_bytes,
                              luc_hash_bytes(0, settings, sizeof settings),
                              {from->image.rgba}};
    void **made = luc_builder_copy(builder, key);
    if (made && !*made)
        *made = add_texture(builder, from);
    return made ? *made : NULL;
}

static bool add_part(luc_model_builder *builder, luc_part *part, const luc_source_part *from)
{
    *part = (luc_part){.material = from->material, .skin = -1, .bone = -1};
    part->material.texture = NULL;
    if (from->vertex_count == 0 || (from->indices && from->index_count == 0))
        return true;
    builder->model->vertex_count += from->vertex_count;
    builder->model->triangle_count += (from->indices ? from->index_count : from->vertex_count) / 3;
    if (!from->normals && part->material.shading == LUC_SHADING_SMOOTH)
        part->material.shading = LUC_SHADING_FLAT;
    if (from->texture && !(part->material.texture = copy_texture(builder, from->texture)))
        return false;
    return add_surface(builder, &part->arrays, from) &&
           (from->skin ? add_skinned_shape(builder, part, from)
                       : add_rigid_shape(builder, part, from));
}

bool luc_builder_add_parts(luc_model_builder *builder)
{
    luc_model *model = builder->model;
    const size_t count = model->part_count = builder->source->part_count;
    if (!(model->parts =
              luc_arena_alloc(&model->arena, count, sizeof *model->parts, builder->err)) ||
        !(model->skins =
              luc_arena_alloc(&model->arena, count, sizeof *model->skins, builder->err)) ||
        !(model->textures =
              luc_arena_alloc(&model->arena, count, sizeof(luc_texture *), builder->err)) ||
        !(model->rooms = luc_arena_alloc(&model->arena, model->bone_count + 1, sizeof *model->rooms,
                                         builder->err)))
        return false;
    for (size_t index = 0; index <= model->bone_count; index++)
        model->rooms[index] = LUC_NO_POINTS;
    for (size_t index = 0; index < count; index++) {
        if (!add_part(builder, &model->parts[index], &builder->source->parts[index]))
            return luc_error_prefix(builder->err, "part %zu", index);
    }
    return true;
}
