#include "support/rigs.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

double test_between(luc_random *random, double low, double high)
{
    return low + (high - low) * luc_random_next(random) * 0x1p-32;
}

uint64_t test_rig_cases(uint64_t usual)
{
    const char *text = getenv("LUCERO_FUZZ_CASES");
    return text ? strtoull(text, NULL, 10) : usual;
}

static void fill_between(float *numbers, size_t count, luc_random *random, double low, double high)
{
    for (size_t index = 0; index < count; index++)
        numbers[index] = (float)test_between(random, low, high);
}

static void fill_value(float *numbers, luc_track_target target, luc_random *random,
                       const test_rig_desc *desc)
{
    if (target == LUC_TRACK_POSITION) {
        fill_between(numbers, 3, random, -desc->unit, desc->unit);
    } else if (target == LUC_TRACK_ROTATION) {
        fill_between(numbers, 4, random, -1, 1);
    } else {
        fill_between(numbers, 3, random, 0.8, 1.2);
        if (!desc->stretches)
            numbers[1] = numbers[2] = numbers[0];
    }
}

static void fill_bones(test_rig *rig, luc_random *random, const test_rig_desc *desc)
{
    for (int32_t index = 0; index < TEST_RIG_BONES; index++) {
        luc_source_bone *bone = &rig->bones[index];
        snprintf(rig->names[index], sizeof rig->names[index], "Bone %c", 'A' + index);
        bone->name = rig->names[index];
        bone->parent = index ? luc_random_range(random, index > 3 ? index - 3 : 0, index - 1) : -1;
        fill_value(bone->rotation, LUC_TRACK_ROTATION, random, desc);
        if (index > 0) {
            fill_value(bone->position, LUC_TRACK_POSITION, random, desc);
            fill_value(bone->scale, LUC_TRACK_SCALE, random, desc);
        } else {
            bone->scale[0] = bone->scale[1] = bone->scale[2] = (float)desc->armature;
        }

        rig->skin_bones[index] = TEST_RIG_BONES - 1 - index;
        float *bind = &rig->inverse_binds[16 * (size_t)index];
        const size_t first_axis = (size_t)luc_random_range(random, 0, 2);
        for (size_t column = 0; column < 3; column++)
            bind[4 * column + (first_axis + column) % 3] = 1;
        fill_value(bind + 12, LUC_TRACK_POSITION, random, desc);
        bind[15] = 1;
    }
    rig->skin = (luc_source_skin){TEST_RIG_BONES, rig->skin_bones, rig->inverse_binds};
}

static void fill_parts(test_rig *rig, luc_random *random, const test_rig_desc *desc)
{
    for (size_t vertex = 0; vertex < TEST_RIG_VERTICES; vertex++) {
        fill_value(&rig->positions[3 * vertex], LUC_TRACK_POSITION, random, desc);
        fill_between(&rig->normals[3 * vertex], 3, random, -1, 1);
        fill_between(&rig->weights[4 * vertex], 1 + vertex % 4, random, 0.01, 2);
        for (size_t slot = 0; slot < 4; slot++)
            rig->joints[4 * vertex + slot] =
                (uint16_t)luc_random_range(random, 1, TEST_RIG_BONES - 1);
    }
    /* The later vertices repeat the weights of earlier ones, as those of a seam do. */
    const size_t fresh = (size_t)4 * 32, repeated = (size_t)4 * TEST_RIG_VERTICES - fresh;
    memcpy(rig->weights + fresh, rig->weights, repeated * sizeof *rig->weights);
    memcpy(rig->joints + fresh, rig->joints, repeated * sizeof *rig->joints);
    rig->parts[0] = rig->parts[1] = (luc_source_part){.bone = TEST_RIG_BONES - 1,
                                                      .vertex_count = TEST_RIG_VERTICES,
                                                      .positions = rig->positions,
                                                      .normals = rig->normals};
    rig->parts[0].skin = &rig->skin;
    rig->parts[0].joints = rig->joints;
    rig->parts[0].weights = rig->weights;
}

static void fill_track(test_rig *rig, size_t clip, size_t index, luc_random *random,
                       const test_rig_desc *desc)
{
    luc_source_track *track = &rig->tracks[clip][index];
    float *times_s = rig->times_s[clip][index], *values = rig->values[clip][index];
    *track = (luc_source_track){
        .times_s = times_s, .values = values, .target = (luc_track_target)(index % 3)};
    track->bone = luc_random_range(random, 1, TEST_RIG_BONES - 1);
    /* The first clip has no steps. */
    track->interpolation =
        clip ? (luc_interpolation)luc_random_range(random, 0, 2) : LUC_INTERPOLATE_LINEAR;
    track->key_count = index ? (size_t)luc_random_range(random, 1, TEST_RIG_KEYS) : TEST_RIG_KEYS;
    for (size_t key = 0; key < track->key_count; key++)
        times_s[key] = (float)(0.25 * ((double)key + test_between(random, 0.1, 0.9)));
    if (index == 0)
        times_s[TEST_RIG_KEYS - 1] = 1;
    const size_t numbers = track->target == LUC_TRACK_ROTATION ? 4 : 3;
    for (size_t value = 0; value < 3 * track->key_count; value++)
        fill_value(values + value * numbers, track->target, random, desc);
}

void test_rig_fill(test_rig *rig, test_rig_desc desc)
{
    static const char *const clip_names[TEST_RIG_CLIPS] = {"Idle", "Walk", "Ñu"};
    desc.unit = desc.unit == 0 ? 1 : desc.unit;
    desc.armature = desc.armature == 0 ? 1 : desc.armature;
    luc_random random = {desc.seed};
    memset(rig, 0, sizeof *rig);
    fill_bones(rig, &random, &desc);
    fill_parts(rig, &random, &desc);
    for (size_t clip = 0; clip < TEST_RIG_CLIPS; clip++) {
        for (size_t track = 0; track < TEST_RIG_TRACKS; track++)
            fill_track(rig, clip, track, &random, &desc);
        rig->clips[clip] = (luc_source_clip){clip_names[clip], TEST_RIG_TRACKS, rig->tracks[clip]};
    }
    rig->source = (luc_model_source){TEST_RIG_BONES, 1,          0,    2,          TEST_RIG_CLIPS,
                                     rig->bones,     &rig->skin, NULL, rig->parts, rig->clips};
}

static const test_matrix identity = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};

static test_matrix product(const test_matrix *a, const test_matrix *b)
{
    test_matrix result = {{{0}}};
    for (size_t cell = 0; cell < 16; cell++) {
        for (size_t term = 0; term < 4; term++)
            result.at[cell / 4][cell % 4] += a->at[cell / 4][term] * b->at[term][cell % 4];
    }
    return result;
}

static void widen(double *wide, const float *numbers, size_t count)
{
    for (size_t index = 0; index < count; index++)
        wide[index] = (double)numbers[index];
}

static double dot4(const double a[4], const double b[4])
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}

static void normalize(double quaternion[4])
{
    const double length = sqrt(dot4(quaternion, quaternion));
    for (size_t index = 0; index < 4; index++)
        quaternion[index] = length > 0 ? quaternion[index] / length : index == 3;
}

static void interpolate_linearly(double *result, const float *values, size_t count, double t)
{
    double from[4], to[4], from_weight = 1 - t, to_weight = t;
    widen(from, values, count);
    widen(to, values + count, count);
    if (count == 4) {
        normalize(from);
        normalize(to);
        const double angle = acos(fmin(fabs(dot4(from, to)), 1));
        if (angle > 1e-7) {
            from_weight = sin(angle * (1 - t)) / sin(angle);
            to_weight = sin(angle * t) / sin(angle);
        }
        to_weight = copysign(to_weight, dot4(from, to));
    }
    for (size_t index = 0; index < count; index++)
        result[index] = from_weight * from[index] + to_weight * to[index];
}

static void sample(double *result, const luc_source_track *track, double time_s)
{
    const size_t count = track->target == LUC_TRACK_ROTATION ? 4 : 3;
    const bool is_cubic = track->interpolation == LUC_INTERPOLATE_CUBIC;
    size_t key = 0;
    while (key + 1 < track->key_count && (double)track->times_s[key + 1] <= time_s)
        key++;
    const float *value = track->values + count * (is_cubic ? 3 * key + 1 : key);
    const double start_s = (double)track->times_s[key];
    widen(result, value, count);
    if (key + 1 == track->key_count || time_s < start_s ||
        track->interpolation == LUC_INTERPOLATE_STEP)
        return;
    const double span = (double)track->times_s[key + 1] - start_s, t = (time_s - start_s) / span;
    if (!is_cubic) {
        interpolate_linearly(result, value, count, t);
        return;
    }
    for (size_t index = 0; index < count; index++)
        result[index] = (2 * pow(t, 3) - 3 * t * t + 1) * (double)value[index] +
                        span * (pow(t, 3) - 2 * t * t + t) * (double)value[count + index] +
                        (-2 * pow(t, 3) + 3 * t * t) * (double)value[3 * count + index] +
                        span * (pow(t, 3) - t * t) * (double)value[2 * count + index];
}

static test_matrix local_matrix(const luc_model_source *source, int32_t bone, int32_t clip,
                                double time_s)
{
    double values[3][4];
    widen(values[LUC_TRACK_POSITION], source->bones[bone].position, 3);
    widen(values[LUC_TRACK_ROTATION], source->bones[bone].rotation, 4);
    widen(values[LUC_TRACK_SCALE], source->bones[bone].scale, 3);
    for (size_t index = 0; clip >= 0 && index < source->clips[clip].track_count; index++) {
        const luc_source_track *track = &source->clips[clip].tracks[index];
        if (track->bone == bone && track->key_count > 0)
            sample(values[track->target], track, time_s);
    }
    normalize(values[LUC_TRACK_ROTATION]);
    const double *q = values[LUC_TRACK_ROTATION], x = q[0], y = q[1], z = q[2], w = q[3];
    /* Multiplying by the quaternion from the left, and by its conjugate from the right. */
    const test_matrix left = {{{w, -z, y, x}, {z, w, -x, y}, {-y, x, w, z}, {-x, -y, -z, w}}};
    const test_matrix right = {{{w, -z, y, -x}, {z, w, -x, -y}, {-y, x, w, -z}, {x, y, z, w}}};
    test_matrix result = product(&left, &right);
    for (size_t row = 0; row < 3; row++) {
        for (size_t column = 0; column < 3; column++)
            result.at[row][column] *= values[LUC_TRACK_SCALE][column];
        result.at[row][3] = values[LUC_TRACK_POSITION][row];
    }
    return result;
}

void test_place_bones(test_matrix *bones, const luc_model_source *source, int32_t clip,
                      double time_s)
{
    for (int32_t bone = 0; bone < (int32_t)source->bone_count; bone++) {
        const test_matrix own = local_matrix(source, bone, clip, time_s);
        const int32_t parent = source->bones[bone].parent;
        bones[bone] = product(parent < 0 ? &identity : &bones[parent], &own);
    }
}

test_matrix test_vertex_matrix(const test_matrix *bones, const luc_source_part *part, size_t vertex)
{
    if (!part->skin)
        return part->bone < 0 ? identity : bones[part->bone];
    double weights[4];
    widen(weights, part->weights + 4 * vertex, 4);
    const double total = weights[0] + weights[1] + weights[2] + weights[3];
    test_matrix sum = {{{0}}};
    for (size_t slot = 0; slot < 4; slot++) {
        const size_t joint = weights[slot] > 0 ? part->joints[4 * vertex + slot] : 0;
        test_matrix bind = identity;
        for (size_t cell = 0; part->skin->inverse_binds && cell < 16; cell++)
            bind.at[cell % 4][cell / 4] = (double)part->skin->inverse_binds[16 * joint + cell];
        const test_matrix moved = product(&bones[part->skin->bones[joint]], &bind);
        for (size_t cell = 0; cell < 16; cell++)
            sum.at[cell / 4][cell % 4] += moved.at[cell / 4][cell % 4] * weights[slot] / total;
    }
    return sum;
}

static luc_vector item_at(luc_strided array, size_t index)
{
    const size_t stride_bytes = array.stride_bytes ? array.stride_bytes : sizeof(luc_vector);
    luc_vector item;
    memcpy(&item, (const uint8_t *)array.first + index * stride_bytes, sizeof item);
    return item;
}

luc_vector test_posed_position(const luc_posed_part *part, size_t vertex)
{
    return luc_transform_apply(&part->transform, item_at(part->arrays.positions, vertex));
}

double test_distance(luc_vector a, luc_vector b)
{
    return hypot(hypot((double)a.x - b.x, (double)a.y - b.y), (double)a.z - b.z) / LUC_FIXED_ONE;
}

double test_worst_vertex(const luc_figure *figure, const luc_model_source *source, int32_t clip,
                         double time_s, double scale)
{
    test_matrix *bones = calloc(source->bone_count + 1, sizeof *bones);
    assert_non_null(bones);
    test_place_bones(bones, source, clip, time_s);
    double worst = 0;
    for (size_t index = 0; index < source->part_count; index++) {
        const luc_source_part *part = &source->parts[index];
        luc_posed_part posed;
        assert_true(luc_figure_part(figure, index, &posed));
        assert_int_equal(posed.arrays.vertex_count, part->vertex_count);
        for (size_t vertex = 0; vertex < part->vertex_count; vertex++) {
            const test_matrix matrix = test_vertex_matrix(bones, part, vertex);
            double point[4] = {0, 0, 0, 1}, square = 0;
            widen(point, part->positions + 3 * vertex, 3);
            const luc_vector position = test_posed_position(&posed, vertex);
            const double got[3] = {position.x, position.y, position.z};
            for (size_t axis = 0; axis < 3; axis++)
                square += pow(got[axis] / LUC_FIXED_ONE - scale * dot4(matrix.at[axis], point), 2);
            assert_true(isfinite(square));
            worst = fmax(worst, sqrt(square));
        }
    }
    free(bones);
    return worst;
}

static uint64_t hash_vector(uint64_t hash, luc_vector vector)
{
    hash = luc_hash_number(luc_hash_number(hash, (uint32_t)vector.x), (uint32_t)vector.y);
    return luc_hash_number(hash, (uint32_t)vector.z);
}

uint64_t test_hash_pose(uint64_t hash, const luc_figure *figure)
{
    for (int32_t bone = 0; bone < luc_model_bone_count(luc_figure_model(figure)); bone++) {
        const luc_transform place = luc_figure_bone(figure, bone);
        hash =
            hash_vector(hash_vector(hash_vector(hash, place.x_axis), place.y_axis), place.origin);
    }
    luc_posed_part part;
    for (size_t index = 0; luc_figure_part(figure, index, &part); index++) {
        for (size_t vertex = 0; vertex < part.arrays.vertex_count; vertex++) {
            hash = hash_vector(hash, test_posed_position(&part, vertex));
            if (part.arrays.normals.first)
                hash = hash_vector(hash, item_at(part.arrays.normals, vertex));
        }
    }
    return hash;
}
