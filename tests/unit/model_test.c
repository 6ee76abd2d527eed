/* Models from sources: what is refused, and where their vertices go. */
#include <math.h>
#include <stdlib.h>

#include <lucero/reach.h>

#include "base/numbers.h"
#include "formats/gltf/gltf.h"
#include "support/rigs.h"

static luc_context *ctx;
static test_rig rig;
static luc_model *model; /* The last that was made. */

static double longest_side(luc_box box)
{
    return fmax(fmax((double)box.high.x - box.low.x, (double)box.high.y - box.low.y),
                (double)box.high.z - box.low.z) /
           LUC_FIXED_ONE;
}

static luc_figure *figure_of(const luc_model_desc *desc)
{
    luc_error err = {0};
    model = luc_model_create(ctx, &rig.source, desc, &err);
    if (!model)
        fail_msg("%s", err.message);
    return luc_figure_create(ctx, model, NULL);
}

static void destroy_with_model(luc_figure *figure)
{
    luc_figure_destroy(figure);
    luc_model_destroy(model);
}

TEST(vertices_agree_with_the_reference_in_any_units)
{
    /* Plain; Mixamo's; 2 cm; 2 km; mirrored; and two that only a scale can bring into range. */
    static const struct {
        double unit, armature, scale;
    } units[] = {{1, 1, 1},  {30, 0.01, 1},     {0.003, 1, 1},    {300, 1, 1},
                 {1, -1, 1}, {1e6, 1, 0x1p-16}, {1e-9, 1e5, 8192}};
    for (uint64_t seed = 0; seed < test_rig_cases(70); seed++) {
        const size_t kind = (size_t)(seed % LUC_COUNT_OF(units));
        test_rig_fill(&rig,
                      (test_rig_desc){seed, units[kind].unit, units[kind].armature, seed % 2});
        rig.source.part_count = seed % 3 ? 1 : 2;
        luc_figure *figure = figure_of(&(luc_model_desc){.scale = LUC_FIXED(units[kind].scale)});
        /* A step of luc_fixed, and what 32 bits or a rigid part's transform leave of its size. */
        const double size = longest_side(luc_model_bounds(luc_figure_model(figure)));
        const double allowed = seed % 3 ? 0x1p-16 + size * 1e-7 : 0x1p-14 + size * 4e-5;
        for (int32_t moment = 0; moment < 12; moment++) {
            const int32_t clip = moment % 4 - 1, time_ms = moment * 107;
            luc_figure_play(figure, clip, &(luc_clip_desc){.once = true, .start_ms = time_ms});
            const double worst =
                test_worst_vertex(figure, &rig.source, clip, time_ms / 1e3, units[kind].scale);
            if (worst > allowed)
                fail_msg("case %d is out by %g in %g", (int)seed, worst, size);
        }
        destroy_with_model(figure);
    }
}

/* Tries each clip at moments from its start to past its end. */
static void assert_file_agrees(const char *path)
{
    luc_gltf *gltf = luc_gltf_load(ctx, path, NULL);
    assert_non_null(gltf);
    const luc_model_source *source = luc_gltf_source(gltf);
    model = luc_model_create(ctx, source, NULL, NULL);
    luc_figure *figure = luc_figure_create(ctx, model, NULL);
    assert_non_null(figure);
    double worst = 0;
    for (int32_t clip = -1; clip < luc_model_clip_count(model); clip++) {
        for (int32_t seventh = 0; seventh <= 8; seventh++) {
            const int32_t time_ms = luc_model_clip_duration_ms(model, clip) * seventh / 7;
            luc_figure_play(figure, clip, &(luc_clip_desc){.once = true, .start_ms = time_ms});
            worst = fmax(worst, test_worst_vertex(figure, source, clip, time_ms / 1e3, 1));
        }
    }
    print_message("%s: within %.2f steps of luc_fixed\n", path, worst * LUC_FIXED_ONE);
    assert_true(worst < 0x1p-15 + longest_side(luc_model_bounds(model)) * 1e-7);
    destroy_with_model(figure);
    luc_gltf_destroy(gltf);
}

TEST(the_sample_hero_agrees_with_the_reference)
{
    assert_file_agrees(test_source_path("assets/models/hero.glb").text);
}

TEST(other_peoples_models_agree_with_the_reference)
{
    static const char *const names[] = {"models/Fox/Fox.gltf",     "models/CesiumMan.glb",
                                        "models/RiggedFigure.glb", "models/RiggedSimple.glb",
                                        "models/SimpleSkin.gltf",  "models/BoxTextured.glb"};
    for (size_t index = 0; index < LUC_COUNT_OF(names); index++)
        assert_file_agrees(test_corpus_path(names[index]).text);
}

/* A normal must stay at right angles to what lay so, and on the same side of it. */
static void assert_normal_follows(const test_matrix *matrix, const float before[3],
                                  const double after[3])
{
    double images[3], along = 0, square = 0, length = 0;
    for (size_t axis = 0; axis < 3; axis++) {
        images[axis] = matrix->at[0][axis] * after[0] + matrix->at[1][axis] * after[1] +
                       matrix->at[2][axis] * after[2];
        along += images[axis] * (double)before[axis];
        square += images[axis] * images[axis];
        length += (double)before[axis] * (double)before[axis];
    }
    assert_true(along > 0.9999 * sqrt(square * length));
}

TEST(normals_follow_their_joints_and_stay_one_long)
{
    for (uint64_t seed = 0; seed < test_rig_cases(20); seed++) {
        test_rig_fill(&rig, (test_rig_desc){seed, 30, seed % 2 ? 0.01 : -0.01, true});
        luc_figure *figure = figure_of(NULL);
        luc_figure_play(figure, 0, &(luc_clip_desc){.start_ms = 400});
        test_matrix bones[TEST_RIG_BONES];
        test_place_bones(bones, &rig.source, 0, 0.4);
        luc_posed_part part;
        assert_true(luc_figure_part(figure, 0, &part));
        assert_int_equal(part.transform.x_axis.x, seed % 2 ? LUC_FIXED_ONE : -LUC_FIXED_ONE);
        part.arrays.positions = part.arrays.normals;
        for (size_t vertex = 0; vertex < TEST_RIG_VERTICES; vertex++) {
            const luc_vector normal = test_posed_position(&part, vertex);
            assert_true(fabs(test_distance(normal, (luc_vector){0, 0, 0}) - 1) < 0.01);
            const test_matrix matrix = test_vertex_matrix(bones, &rig.parts[0], vertex);
            if (vertex % 4 == 0)
                assert_normal_follows(&matrix, &rig.normals[3 * vertex],
                                      (double[]){normal.x, normal.y, normal.z});
        }
        destroy_with_model(figure);
    }
}

TEST(a_model_takes_the_height_or_the_size_that_is_asked_for)
{
    test_rig_fill(&rig, (test_rig_desc){1, 1e7, 1e3});
    luc_error err;
    assert_null(luc_model_create(ctx, &rig.source, NULL, &err));
    assert_contains(err.remedy, "a scale, a height or a size");
    assert_null(luc_model_create(ctx, &rig.source, &(luc_model_desc){1, 1}, &err));
    assert_contains(err.message, "only one of");

    model = luc_model_create(ctx, &rig.source, &(luc_model_desc){.height = LUC_FIXED(1.75)}, NULL);
    assert_in_range(luc_model_bounds(model).high.y - luc_model_bounds(model).low.y,
                    LUC_FIXED(1.75) - 4, LUC_FIXED(1.75) + 4);
    luc_model_destroy(model);
    model = luc_model_create(ctx, &rig.source, &(luc_model_desc){.size = LUC_FIXED(3)}, NULL);
    assert_true(fabs(longest_side(luc_model_bounds(model)) - 3) < 1e-4);
    luc_model_destroy(model);
}

static void assert_refused(const char *words)
{
    luc_error err;
    assert_null(luc_model_create(ctx, &rig.source, NULL, &err));
    assert_contains(err.message, words);
    test_rig_fill(&rig, (test_rig_desc){0});
}

#define REFUSED(damage, words) ((damage), assert_refused(words))

TEST(a_faulty_source_is_refused_with_the_place_of_its_fault)
{
    static const uint32_t corners[] = {0, 1, TEST_RIG_VERTICES};
    static const luc_source_texture empty = {{NULL}}, vast = {{NULL, 16384, 16384}};
    luc_source_part *part = &rig.parts[0];
    luc_source_track *track = &rig.tracks[1][0];
    test_rig_fill(&rig, (test_rig_desc){0});
    REFUSED(rig.bones[2].parent = 2, "bone 2 ('Bone C'): its parent is 2");
    REFUSED(rig.bones[2].parent = -2, "its parent is -2");
    REFUSED(rig.bones[3].rotation[1] = NAN, "number 1 of the rotation is NaN");
    REFUSED(rig.bones[3].scale[0] = INFINITY, "of the scale is infinite");
    REFUSED(rig.source.bone_count = SIZE_MAX, "over the limit of 65535 bones");
    REFUSED(rig.source.clips = NULL, "the clips are missing");
    REFUSED(rig.skin_bones[4] = TEST_RIG_BONES, "skin 0: joint 4: there is no bone 12");
    REFUSED(rig.inverse_binds[20] = NAN, "inverse binds");
    REFUSED(rig.positions[5] = -INFINITY, "part 0: number 5 of the positions");
    REFUSED(rig.normals[5] = NAN, "normals");
    REFUSED(rig.weights[4] = -1, "vertex 1 has a weight below 0");
    REFUSED(rig.weights[4] = NAN, "weights");
    REFUSED(rig.joints[8] = TEST_RIG_BONES, "vertex 2 follows joint 12");
    REFUSED(rig.parts[1].bone = 99, "part 1: there is no bone 99");
    REFUSED(part->weights = NULL, "the weights are missing");
    REFUSED(part->vertex_count = 47, "whole triangles");
    REFUSED(part->vertex_count = SIZE_MAX, "vertices in all");
    REFUSED((part->indices = corners, part->index_count = 3), "index 2 is 48");
    REFUSED(part->skin++, "not one of the source's");
    REFUSED(part->texture = &empty, "not one of the source's");
    REFUSED((part->texture = rig.source.textures = &empty, rig.source.texture_count = 1),
            "no pixels");
    REFUSED((part->texture = rig.source.textures = &vast, rig.source.texture_count = 1),
            "over the limit of 134217728 texels");
    REFUSED(part->material.shading = (luc_shading)3, "shading 3");
    REFUSED(track->bone = -1, "clip 1 ('Walk'): track 0: there is no bone -1");
    REFUSED(track->target = (luc_track_target)3, "target 3");
    REFUSED(track->key_count = SIZE_MAX, "keys in all");
    REFUSED(rig.times_s[1][0][2] = rig.times_s[1][0][1], "not later than the one before");
    REFUSED(rig.times_s[1][0][3] = 1e9F, "past the limit");
    REFUSED(rig.values[1][0][2] = NAN, "values");
    for (int32_t bone = 0; bone < TEST_RIG_BONES; bone++) {
        rig.bones[bone].parent = bone - 1;
        rig.bones[bone].scale[0] = rig.bones[bone].scale[1] = rig.bones[bone].scale[2] = 3e38F;
    }
    assert_refused("past all measure");
}

TEST(a_vertex_with_no_weight_follows_its_first_joint_and_unweighted_joints_are_ignored)
{
    test_rig_fill(&rig, (test_rig_desc){5});
    rig.joints[3] = UINT16_MAX;
    rig.weights[0] = 0;
    luc_figure *figure = figure_of(NULL);
    rig.weights[0] = 1;
    assert_true(test_worst_vertex(figure, &rig.source, -1, 0, 1) < 1e-3);
    destroy_with_model(figure);
}

TEST(a_part_that_a_clip_grows_from_nothing_is_exact)
{
    test_rig_fill(&rig, (test_rig_desc){2, 100, 0.01});
    rig.tracks[0][2].bone = rig.parts[1].bone;
    for (size_t axis = 0; axis < 3; axis++)
        rig.bones[rig.parts[1].bone].scale[axis] = 0;
    luc_figure *figure = figure_of(NULL);
    assert_true(test_worst_vertex(figure, &rig.source, -1, 0, 1) < 1e-3);
    luc_figure_play(figure, 0, NULL);
    assert_true(test_worst_vertex(figure, &rig.source, 0, 0, 1) < 1e-3);
    destroy_with_model(figure);
}

/* The sanitisers are the judges of this one. */
TEST(extreme_numbers_give_a_pose_or_a_refusal)
{
    static const float extremes[] = {0, 1e-45F, -1e-20F, 1e6F, -1e20F, 3e38F, -3e38F};
    size_t posed = 0;
    for (uint64_t seed = 0; seed < test_rig_cases(60); seed++) {
        luc_random random = {seed};
        test_rig_fill(&rig, (test_rig_desc){seed});
        for (size_t change = 0; change < 200; change++) {
            const uint32_t place = luc_random_next(&random);
            float *values = rig.values[0][place % TEST_RIG_TRACKS],
                  *at_rest = rig.bones[place % TEST_RIG_BONES].scale;
            (change < seed % 4 ? at_rest : values)[place / 64 % 3] =
                extremes[place / 256 % LUC_COUNT_OF(extremes)];
        }
        model = luc_model_create(ctx, &rig.source, &(luc_model_desc){.size = LUC_FIXED_ONE}, NULL);
        if (!model)
            continue;
        luc_figure *figure = luc_figure_create(ctx, model, NULL);
        luc_figure_play(figure, 0, &(luc_clip_desc){.fade_ms = 200, .speed = INT32_MIN});
        luc_figure_advance(figure, seed % 2 ? INT64_MAX : 99999);
        luc_figure_limit_joint(figure, rig.bones[11].parent, &(luc_joint_limit){LUC_JOINT_CONE},
                               NULL);
        luc_figure_reach(figure, 11, &(luc_reach_desc){{INT32_MIN, 0, INT32_MAX}, 3}, NULL);
        const luc_box box = luc_figure_bounds(figure);
        assert_true(box.low.x < box.high.x);
        posed++;
        destroy_with_model(figure);
    }
    assert_true(posed > 0);
}

TEST(parts_share_what_their_source_shares)
{
    enum {
        COPIES = 500
    };
    test_rig_fill(&rig, (test_rig_desc){0});
    luc_source_part *parts = calloc(COPIES, sizeof *parts);
    assert_non_null(parts);
    for (size_t index = 0; index < COPIES; index++)
        parts[index] = rig.parts[index % 2];
    rig.source.parts = parts;
    rig.source.part_count = COPIES;
    luc_figure *figure = figure_of(NULL);
    for (size_t index = 2; index < COPIES; index++) {
        luc_posed_part first, later;
        assert_true(luc_figure_part(figure, index % 2, &first));
        assert_true(luc_figure_part(figure, index, &later));
        assert_ptr_equal(first.arrays.positions.first, later.arrays.positions.first);
        assert_ptr_equal(first.arrays.normals.first, later.arrays.normals.first);
    }
    destroy_with_model(figure);
    free(parts);
}

TEST(names_are_found_in_any_case_and_listed_when_they_are_not)
{
    test_rig_fill(&rig, (test_rig_desc){0});
    rig.bones[1].name = NULL;
    rig.bones[4].name = "bone c";
    rig.skin_bones[0] = 0;
    model = luc_model_create(ctx, &rig.source, NULL, NULL);
    luc_error err;
    assert_int_equal(luc_model_find_clip(model, "ñU", &err), 2);
    assert_int_equal(luc_model_find_bone(model, "BONE C", &err), 2);
    assert_int_equal(luc_model_find_bone(model, "bone c", &err), 4);
    assert_string_equal(luc_model_bone_name(model, 1), "bone1");
    assert_int_equal(luc_model_find_clip(model, "wlak", &err), -1);
    assert_contains(err.message,
                    "no clip called 'wlak' (it has Idle, Walk, Ñu); did you mean 'Walk'?");
    assert_int_equal(luc_model_clip_duration_ms(model, 1), 1000);
    assert_true(luc_model_bone_is_joint(model, 10));
    assert_false(luc_model_bone_is_joint(model, 11));
    assert_null(luc_model_bone_name(model, TEST_RIG_BONES));
    luc_model_destroy(model);

    model = luc_model_create(ctx, &(luc_model_source){0}, NULL, NULL);
    assert_int_equal(luc_model_find_bone(model, "hand", &err), -1);
    assert_contains(err.message, "(it has none)");
    assert_int_equal(luc_model_bounds(model).high.x, 0);
    luc_model_destroy(model);
}

static bool make_everything(luc_context *failing, void *user, luc_error *err)
{
    model = luc_model_create(failing, user, NULL, err);
    luc_figure *figure = model ? luc_figure_create(failing, model, err) : NULL;
    bool is_made = figure != NULL;
    for (int32_t bone = 0; is_made && bone < TEST_RIG_BONES; bone++)
        is_made = luc_figure_hold(figure, bone, model, NULL, err);
    luc_figure_destroy(figure);
    luc_model_destroy(model);
    return is_made;
}

TEST(each_allocation_may_fail)
{
    static const uint8_t rgba[16] = {0};
    static const luc_source_texture texture = {{rgba, 2, 2}};
    test_rig_fill(&rig, (test_rig_desc){0});
    rig.parts[0].texture = rig.source.textures = &texture;
    rig.source.texture_count = 1;
    test_each_allocation_failing(NULL, make_everything, &rig.source);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vertices_agree_with_the_reference_in_any_units),
        cmocka_unit_test(the_sample_hero_agrees_with_the_reference),
        cmocka_unit_test(other_peoples_models_agree_with_the_reference),
        cmocka_unit_test(normals_follow_their_joints_and_stay_one_long),
        cmocka_unit_test(a_model_takes_the_height_or_the_size_that_is_asked_for),
        cmocka_unit_test(a_faulty_source_is_refused_with_the_place_of_its_fault),
        cmocka_unit_test(
            a_vertex_with_no_weight_follows_its_first_joint_and_unweighted_joints_are_ignored),
        cmocka_unit_test(a_part_that_a_clip_grows_from_nothing_is_exact),
        cmocka_unit_test(extreme_numbers_give_a_pose_or_a_refusal),
        cmocka_unit_test(parts_share_what_their_source_shares),
        cmocka_unit_test(names_are_found_in_any_case_and_listed_when_they_are_not),
        cmocka_unit_test(each_allocation_may_fail),
    };
    ctx = test_context(LUC_CPU_AUTO);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    luc_context_destroy(ctx);
    return failures;
}
