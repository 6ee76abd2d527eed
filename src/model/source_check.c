#include "model/source_check.h"

#include "model/model.h"

enum {
    MOST_ITEMS = 65535, /* Of each kind that a source lists, and of a skin's joints. */
    /* In these, an array counts each time that it is used, which bounds the time as well. */
    MOST_VERTICES = 1 << 24,
    MOST_CORNERS = 1 << 26,
    MOST_JOINTS = 1 << 24,
    MOST_TRACKS = 1 << 20,
    MOST_KEYS = 1 << 24
};

typedef struct checker {
    const luc_model_source *source;
    size_t vertices, corners, joints, tracks, keys;
    luc_error *err;
} checker;

static bool add_count(size_t *total, size_t count, size_t most, const char *what, luc_error *err)
{
    if (count <= most - *total) {
        *total += count;
        return true;
    }
    luc_error_set(err, LUC_ERR_LIMIT, "over the limit of %zu %s", most, what);
    return luc_error_suggest(err, "simplify the model, or split it into several");
}

static bool check_given(const void *array, size_t count, const char *what, luc_error *err)
{
    return array || count == 0 || luc_error_set(err, LUC_ERR_ARGUMENT, "the %s are missing", what);
}

static bool check_list(const void *array, size_t count, const char *what, luc_error *err)
{
    size_t total = 0;
    return add_count(&total, count, MOST_ITEMS, what, err) && check_given(array, count, what, err);
}

/* `numbers` may be NULL. */
static bool check_finite(const float *numbers, size_t count, const char *what, luc_error *err)
{
    for (size_t index = 0; numbers && index < count; index++) {
        if (!isfinite(numbers[index]))
            return luc_error_set(err, LUC_ERR_CORRUPT, "number %zu of the %s is %s", index, what,
                                 isnan(numbers[index]) ? "NaN" : "infinite");
    }
    return true;
}

static bool check_bone_number(const checker *check, int32_t bone, int32_t least)
{
    return (bone >= least && bone < (int32_t)check->source->bone_count) ||
           luc_error_set(check->err, LUC_ERR_CORRUPT, "there is no bone %d: the model has %zu",
                         (int)bone, check->source->bone_count);
}

static bool check_bone(checker *check, size_t index)
{
    const luc_source_bone *bone = &check->source->bones[index];
    if (bone->parent < -1 || bone->parent >= (int32_t)index)
        return luc_error_set(check->err, LUC_ERR_CORRUPT,
                             "its parent is %d, which is neither an earlier bone nor -1",
                             (int)bone->parent);
    return check_finite(bone->position, 3, "position", check->err) &&
           check_finite(bone->rotation, 4, "rotation", check->err) &&
           check_finite(bone->scale, 3, "scale", check->err);
}

static bool check_skin(checker *check, size_t index)
{
    const luc_source_skin *skin = &check->source->skins[index];
    if (!check_list(skin->bones, skin->joint_count, "joints", check->err) ||
        !add_count(&check->joints, skin->joint_count, MOST_JOINTS, "joints in all", check->err))
        return false;
    for (size_t joint = 0; joint < skin->joint_count; joint++) {
        if (!check_bone_number(check, skin->bones[joint], 0))
            return luc_error_prefix(check->err, "joint %zu", joint);
    }
    return check_finite(skin->inverse_binds, 16 * skin->joint_count, "inverse binds", check->err);
}

static bool check_among(const void *item, const void *array, size_t count, size_t item_bytes,
                        const char *what, luc_error *err)
{
    const uintptr_t offset = (uintptr_t)item - (uintptr_t)array;
    return !item || (offset % item_bytes == 0 && offset / item_bytes < count) ||
           luc_error_set(err, LUC_ERR_ARGUMENT, "its %s is not one of the source's", what);
}

static bool check_corners(checker *check, const luc_source_part *part)
{
    const size_t count = part->indices ? part->index_count : part->vertex_count;
    if (!check_given(part->indices, part->index_count, "indices", check->err) ||
        !add_count(&check->corners, count, MOST_CORNERS, "corners in all", check->err))
        return false;
    if (count % 3 != 0)
        return luc_error_set(check->err, LUC_ERR_CORRUPT,
                             "its %zu corners do not make whole triangles", count);
    for (size_t corner = 0; part->indices && corner < count; corner++) {
        if (part->indices[corner] >= part->vertex_count)
            return luc_error_set(check->err, LUC_ERR_CORRUPT,
                                 "index %zu is %lu, but there are %zu vertices", corner,
                                 (unsigned long)part->indices[corner], part->vertex_count);
    }
    return true;
}

static bool check_influences(const luc_source_part *part, size_t vertex, luc_error *err)
{
    const size_t first = vertex * LUC_INFLUENCES;
    for (size_t slot = first; slot < first + LUC_INFLUENCES; slot++) {
        if (part->weights[slot] < 0)
            return luc_error_set(err, LUC_ERR_CORRUPT, "vertex %zu has a weight below 0", vertex);
    }
    double shares[LUC_INFLUENCES];
    luc_skin_shares(shares, part, vertex);
    for (size_t slot = 0; slot < LUC_INFLUENCES; slot++) {
        if (shares[slot] > 0 && part->joints[first + slot] >= part->skin->joint_count)
            return luc_error_set(err, LUC_ERR_CORRUPT,
                                 "vertex %zu follows joint %u, but its skin has %zu", vertex,
                                 (unsigned)part->joints[first + slot], part->skin->joint_count);
    }
    return true;
}

static bool check_skinning(checker *check, const luc_source_part *part)
{
    luc_error *err = check->err;
    if (!add_count(&check->joints, part->skin->joint_count, MOST_JOINTS, "joints in all", err) ||
        !check_given(part->joints, part->vertex_count, "joints", err) ||
        !check_given(part->weights, part->vertex_count, "weights", err) ||
        !check_finite(part->weights, LUC_INFLUENCES * part->vertex_count, "weights", err))
        return false;
    for (size_t vertex = 0; vertex < part->vertex_count; vertex++) {
        if (!check_influences(part, vertex, err))
            return false;
    }
    return true;
}

static bool check_material(const luc_material *material, luc_error *err)
{
    return ((unsigned)material->shading <= LUC_SHADING_UNLIT &&
            (unsigned)material->blend <= LUC_BLEND_MULTIPLY) ||
           luc_error_set(err, LUC_ERR_ARGUMENT, "there is no material with shading %d and blend %d",
                         (int)material->shading, (int)material->blend);
}

static bool check_part(checker *check, size_t index)
{
    const luc_model_source *source = check->source;
    const luc_source_part *part = &source->parts[index];
    const size_t count = part->vertex_count;
    luc_error *err = check->err;
    return check_among(part->skin, source->skins, source->skin_count, sizeof *part->skin, "skin",
                       err) &&
           check_among(part->texture, source->textures, source->texture_count,
                       sizeof *part->texture, "texture", err) &&
           check_material(&part->material, err) &&
           add_count(&check->vertices, count, MOST_VERTICES, "vertices in all", err) &&
           check_given(part->positions, count, "positions", err) &&
           check_finite(part->positions, 3 * count, "positions", err) &&
           check_finite(part->normals, 3 * count, "normals", err) &&
           check_finite(part->texture_points, 2 * count, "texture points", err) &&
           check_corners(check, part) &&
           (part->skin ? check_skinning(check, part) : check_bone_number(check, part->bone, -1));
}

static bool check_times(const luc_source_track *track, luc_error *err)
{
    for (size_t key = 0; key < track->key_count; key++) {
        const double time_s = (double)track->times_s[key];
        if (key > 0 && track->times_s[key] <= track->times_s[key - 1])
            return luc_error_set(err, LUC_ERR_CORRUPT,
                                 "key %zu, at %g s, is not later than the one before", key, time_s);
        if (time_s > LUC_LONGEST_CLIP_S)
            return luc_error_set(err, LUC_ERR_LIMIT, "key %zu, at %g s, is past the limit of %d s",
                                 key, time_s, LUC_LONGEST_CLIP_S);
    }
    return true;
}

static bool check_track(checker *check, const luc_source_track *track)
{
    luc_error *err = check->err;
    if ((unsigned)track->target > LUC_TRACK_SCALE ||
        (unsigned)track->interpolation > LUC_INTERPOLATE_CUBIC)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "there is no track with target %d and interpolation %d",
                             (int)track->target, (int)track->interpolation);
    return check_bone_number(check, track->bone, 0) &&
           add_count(&check->keys, track->key_count, MOST_KEYS, "keys in all", err) &&
           check_given(track->times_s, track->key_count, "times", err) &&
           check_given(track->values, track->key_count, "values", err) &&
           check_finite(track->times_s, track->key_count, "times", err) &&
           check_finite(track->values, luc_track_number_count(track), "values", err) &&
           check_times(track, err);
}

static bool check_clip(checker *check, size_t index)
{
    const luc_source_clip *clip = &check->source->clips[index];
    if (!add_count(&check->tracks, clip->track_count, MOST_TRACKS, "tracks in all", check->err) ||
        !check_given(clip->tracks, clip->track_count, "tracks", check->err))
        return false;
    for (size_t track = 0; track < clip->track_count; track++) {
        if (!check_track(check, &clip->tracks[track]))
            return luc_error_prefix(check->err, "track %zu", track);
    }
    return true;
}

/* Says which item the error is about. */
static bool blame(luc_error *err, const char *kind, size_t index, const char *name)
{
    if (err && err->code == LUC_ERR_CORRUPT)
        luc_error_suggest(err, "mend the model in the program that made it, and export it again");
    return name && *name ? luc_error_prefix(err, "%s %zu ('%.100s')", kind, index, name)
                         : luc_error_prefix(err, "%s %zu", kind, index);
}

bool luc_model_source_check(const luc_model_source *source, luc_error *err)
{
    if (!source)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "cannot make a model without a source");
    if (!check_list(source->bones, source->bone_count, "bones", err) ||
        !check_list(source->skins, source->skin_count, "skins", err) ||
        !check_list(source->textures, source->texture_count, "textures", err) ||
        !check_list(source->parts, source->part_count, "parts", err) ||
        !check_list(source->clips, source->clip_count, "clips", err))
        return false;

    checker check = {.source = source, .err = err};
    for (size_t index = 0; index < source->bone_count; index++) {
        if (!check_bone(&check, index))
            return blame(err, "bone", index, source->bones[index].name);
    }
    for (size_t index = 0; index < source->skin_count; index++) {
        if (!check_skin(&check, index))
            return blame(err, "skin", index, NULL);
    }
    for (size_t index = 0; index < source->part_count; index++) {
        if (!check_part(&check, index))
            return blame(err, "part", index, NULL);
    }
    for (size_t index = 0; index < source->clip_count; index++) {
        if (!check_clip(&check, index))
            return blame(err, "clip", index, source->clips[index].name);
    }
    return true;
}
