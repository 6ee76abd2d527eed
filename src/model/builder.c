/* From a source to a model's bones, clips and scale. */
#include "model/builder.h"

#include <stdio.h>
#include <string.h>

#include "base/context.h"
#include "model/figure.h"
#include "model/source_check.h"

enum {
    LONGEST_NAME_BYTES = 1023
};

typedef struct copy {
    luc_copy_key key;
    void *made;
} copy;

static bool is_same_key(const luc_copy_key *a, const luc_copy_key *b)
{
    return a->kind == b->kind && a->count == b->count && a->options == b->options &&
           memcmp(a->arrays, b->arrays, sizeof a->arrays) == 0;
}

void **luc_builder_copy(luc_model_builder *builder, luc_copy_key key)
{
    uint64_t hash = luc_hash_number(luc_hash_number(key.kind, key.count), key.options);
    hash = luc_hash_bytes(hash, key.arrays, sizeof key.arrays);
    copy *found = NULL;
    while ((found = luc_table_get(&builder->copies, hash)) && !is_same_key(&found->key, &key))
        hash++;
    if (found)
        return &found->made;
    found = luc_arena_alloc(&builder->scratch, 1, sizeof *found, builder->err);
    if (!found || !luc_table_put(builder->model->ctx, &builder->copies, hash, found, builder->err))
        return NULL;
    found->key = key;
    return &found->made;
}

luc_matrix luc_source_inverse_bind(const luc_source_skin *skin, size_t joint)
{
    if (!skin->inverse_binds)
        return luc_matrix_scaling(1, (luc_triple){0, 0, 0});
    const float *numbers = skin->inverse_binds + 16 * joint;
    return (luc_matrix){luc_triple_from_floats(numbers), luc_triple_from_floats(numbers + 4),
                        luc_triple_from_floats(numbers + 8), luc_triple_from_floats(numbers + 12)};
}

static const char *copy_name(luc_model_builder *builder, const char *name, const char *kind,
                             size_t index)
{
    char made_up[32];
    if (!name || !*name) {
        snprintf(made_up, sizeof made_up, "%s%zu", kind, index);
        name = made_up;
    }
    if (strlen(name) <= LONGEST_NAME_BYTES)
        return luc_arena_text(&builder->model->arena, name, strlen(name), builder->err);
    luc_error_set(builder->err, LUC_ERR_LIMIT, "the name of %s %zu is over the limit of %d bytes",
                  kind, index, LONGEST_NAME_BYTES);
    return NULL;
}

static bool add_bones(luc_model_builder *builder)
{
    const luc_model_source *source = builder->source;
    luc_model *model = builder->model;
    const size_t count = model->bone_count = source->bone_count;
    if (!(model->bones =
              luc_arena_alloc(&model->arena, count, sizeof *model->bones, builder->err)) ||
        !(model->rest_stances =
              luc_arena_alloc(&model->arena, count, sizeof *model->rest_stances, builder->err)) ||
        !(builder->bones =
              luc_arena_alloc(&builder->scratch, count, sizeof *builder->bones, builder->err)))
        return false;
    for (size_t index = 0; index < count; index++) {
        const luc_source_bone *bone = &source->bones[index];
        model->bones[index] =
            (luc_bone){copy_name(builder, bone->name, "bone", index), bone->parent, false};
        if (!model->bones[index].name)
            return false;
        model->rest_stances[index] =
            (luc_stance){luc_triple_from_floats(bone->position),
                         luc_triple_from_floats(bone->scale), luc_turn_from_floats(bone->rotation)};
    }
    for (size_t skin = 0; skin < source->skin_count; skin++) {
        for (size_t joint = 0; joint < source->skins[skin].joint_count; joint++)
            model->bones[source->skins[skin].bones[joint]].is_joint = true;
    }
    return true;
}

static const float *copy_floats(luc_model_builder *builder, const float *numbers, size_t count)
{
    void **made = luc_builder_copy(builder, (luc_copy_key){LUC_COPY_FLOATS, count, 0, {numbers}});
    if (made && !*made) {
        *made = luc_arena_alloc(&builder->model->arena, count, sizeof *numbers, builder->err);
        if (*made)
            memcpy(*made, numbers, count * sizeof *numbers);
    }
    return made ? *made : NULL;
}

/* Exporters key every bone in every frame, and most of those tracks never change. */
static bool is_constant(const luc_source_track *track)
{
    const size_t count = luc_track_number_count(track), period = count / track->key_count;
    for (size_t index = period; index < count; index++) {
        if (track->values[index] != track->values[index - period])
            return false;
    }
    return track->interpolation != LUC_INTERPOLATE_CUBIC;
}

static bool add_tracks(luc_model_builder *builder, luc_clip *clip, const luc_source_clip *from)
{
    luc_source_track *tracks =
        luc_arena_alloc(&builder->model->arena, from->track_count, sizeof *tracks, builder->err);
    if (!tracks)
        return false;
    clip->tracks = tracks;
    for (size_t index = 0; index < from->track_count; index++) {
        luc_source_track track = from->tracks[index];
        if (track.key_count == 0)
            continue;
        if (track.times_s[track.key_count - 1] > clip->last_key_s)
            clip->last_key_s = track.times_s[track.key_count - 1];
        if (is_constant(&track))
            track.key_count = 1;
        if (!(track.times_s = copy_floats(builder, track.times_s, track.key_count)) ||
            !(track.values = copy_floats(builder, track.values, luc_track_number_count(&track))))
            return false;
        tracks[clip->track_count++] = track;
    }
    clip->duration_us = (int64_t)((double)clip->last_key_s * 1e6 + 0.5);
    return true;
}

static bool add_clips(luc_model_builder *builder)
{
    luc_model *model = builder->model;
    model->clip_count = builder->source->clip_count;
    model->clips =
        luc_arena_alloc(&model->arena, model->clip_count, sizeof *model->clips, builder->err);
    for (size_t index = 0; model->clips && index < model->clip_count; index++) {
        const luc_source_clip *from = &builder->source->clips[index];
        luc_clip *clip = &model->clips[index];
        if (!(clip->name = copy_name(builder, from->name, "clip", index)) ||
            !add_tracks(builder, clip, from))
            return false;
    }
    return model->clips != NULL;
}

static luc_triple place_at_rest(const luc_model_builder *builder, const luc_source_part *part,
                                size_t vertex)
{
    const luc_triple position = luc_triple_from_floats(part->positions + 3 * vertex);
    if (!part->skin)
        return luc_matrix_apply(luc_model_matrix(builder->model, builder->bones, part->bone),
                                position);
    double shares[LUC_INFLUENCES];
    luc_skin_shares(shares, part, vertex);
    luc_triple sum = {0, 0, 0};
    for (size_t slot = 0; slot < LUC_INFLUENCES; slot++) {
        if (shares[slot] == 0)
            continue;
        const size_t joint = part->joints[vertex * LUC_INFLUENCES + slot];
        const luc_matrix bind = luc_source_inverse_bind(part->skin, joint);
        const luc_matrix *bone = &builder->bones[part->skin->bones[joint]];
        sum = luc_add_times(sum, luc_matrix_apply(bone, luc_matrix_apply(&bind, position)),
                            shares[slot]);
    }
    return sum;
}

static bool measure(const luc_model_builder *builder, luc_extent3 *extent)
{
    *extent = LUC_NO_POINTS;
    for (size_t index = 0; index < builder->source->part_count; index++) {
        const luc_source_part *part = &builder->source->parts[index];
        for (size_t vertex = 0; vertex < part->vertex_count; vertex++) {
            const luc_triple place = place_at_rest(builder, part, vertex);
            if (!isfinite(luc_dot(place, place)))
                return luc_error_set(builder->err, LUC_ERR_CORRUPT,
                                     "part %zu: its bones scale it past all measure", index);
            luc_extent3_add(extent, place);
        }
    }
    if (extent->low.x > extent->high.x)
        *extent = (luc_extent3){{0, 0, 0}, {0, 0, 0}};
    return true;
}

static double scale_for(const luc_model_desc *desc, const luc_extent3 *extent)
{
    const double size = luc_extent3_size(extent), height = extent->high.y - extent->low.y;
    if (desc->scale)
        return (double)desc->scale / LUC_FIXED_ONE;
    /* A flat model's height is only rounding, so its longest side stands in. */
    const double side = desc->height && height > size * 1e-6 ? height : size;
    const luc_fixed wanted = desc->height ? desc->height : desc->size;
    return wanted && side > 0 ? wanted / side / LUC_FIXED_ONE : 1;
}

static bool choose_scale(luc_model_builder *builder, const luc_model_desc *desc)
{
    luc_model *model = builder->model;
    const luc_triple origin = {0, 0, 0};
    model->root = luc_matrix_scaling(1, origin);
    luc_model_place_bones(model, builder->bones, model->rest_stances);
    luc_extent3 extent;
    if (!measure(builder, &extent))
        return false;

    const double scale = scale_for(desc, &extent);
    model->root = luc_matrix_scaling(scale, origin);
    luc_model_place_bones(model, builder->bones, model->rest_stances);
    builder->size = scale * luc_extent3_size(&extent);

    luc_extent3_add(&extent, luc_times(extent.low, -1));
    luc_extent3_add(&extent, luc_times(extent.high, -1));
    const double furthest = scale * luc_extent3_size(&extent) / 2;
    if (furthest <= LUC_MODEL_REACH)
        return true;
    luc_error_set(builder->err, LUC_ERR_LIMIT,
                  "the model lies up to %.6g units from its origin, over the limit of %d", furthest,
                  LUC_MODEL_REACH);
    return luc_error_suggest(builder->err,
                             "give it a scale, a height or a size that makes it smaller");
}

static bool check_desc(const luc_model_desc *desc, luc_error *err)
{
    if (desc->scale < 0 || desc->height < 0 || desc->size < 0)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "a model's scale, height or size cannot be below 0");
    return (desc->scale > 0) + (desc->height > 0) + (desc->size > 0) <= 1 ||
           luc_error_set(err, LUC_ERR_ARGUMENT,
                         "a model takes only one of a scale, a height and a size");
}

luc_model *luc_model_create(luc_context *ctx, const luc_model_source *source,
                            const luc_model_desc *desc, luc_error *err)
{
    const luc_model_desc wanted = desc ? *desc : (luc_model_desc){.scale = 0};
    if (!check_desc(&wanted, err) || !luc_model_source_check(source, err))
        return NULL;
    luc_model *model = luc_alloc_zeroed(ctx, 1, sizeof *model, err);
    if (!model)
        return NULL;
    *model = (luc_model){.ctx = ctx, .arena.ctx = ctx, .version = ++ctx->last_version};

    luc_model_builder builder = {.model = model, .source = source, .err = err, .scratch.ctx = ctx};
    if (add_bones(&builder) && choose_scale(&builder, &wanted) && add_clips(&builder) &&
        luc_builder_add_parts(&builder))
        model->rest = luc_figure_create(ctx, model, err);
    luc_table_free(ctx, &builder.copies);
    luc_arena_free(&builder.scratch);
    if (!model->rest) {
        luc_model_destroy(model);
        return NULL;
    }
    /* Every stage is worked out now, so that others only read the figure at rest. */
    luc_figure_rough_bounds(model->rest);
    model->bounds = luc_figure_bounds(model->rest);
    return model;
}
