/* Inverse kinematics on random chains. */
#include <math.h>

#include <lucero/reach.h>

#include "base/numbers.h"
#include "model/figure.h"
#include "support/rigs.h"

enum {
    MOST_JOINTS = 8,
    FIRST_JOINT = 1 /* After the armature. */
};

#define DEGREES_IN_RADIAN 57.29577951308232

/* Bones that lie along their own y, below a scaled armature. */
typedef struct arm {
    luc_context *ctx;
    luc_model *model;
    luc_figure *figure, *at_rest;
    int32_t joint_count, tip;
    double length, longest;
    luc_joint_limit limits[MOST_JOINTS];
} arm;

typedef struct arm_desc {
    int32_t joint_count;
    double bend;           /* How crooked it is at rest. */
    double armature;       /* Default: 1. */
    const double *lengths; /* Default: random. */
} arm_desc;

static arm arm_create(luc_random *random, arm_desc desc)
{
    const float scale = desc.armature == 0 ? 1 : (float)desc.armature;
    luc_source_bone bones[MOST_JOINTS + 2] = {{.parent = -1, .scale = {scale, scale, scale}}};
    arm made = {test_context(LUC_CPU_AUTO), .joint_count = desc.joint_count,
                .tip = FIRST_JOINT + desc.joint_count};
    for (int32_t index = FIRST_JOINT; index <= made.tip; index++) {
        bones[index] = (luc_source_bone){.parent = index - 1, .rotation[3] = 1, .scale = {1, 1, 1}};
        for (size_t axis = 0; axis < 3; axis++)
            bones[index].rotation[axis] = (float)test_between(random, -desc.bend, desc.bend);
        if (index == FIRST_JOINT)
            continue;
        const double length =
            desc.lengths ? desc.lengths[index - 2] : test_between(random, 0.5, 1.5);
        bones[index].position[1] = (float)length / fabsf(scale);
        made.length += length;
        made.longest = fmax(made.longest, length);
    }
    const luc_model_source source = {.bone_count = (size_t)made.tip + 1, .bones = bones};
    made.model = luc_model_create(made.ctx, &source, NULL, NULL);
    made.figure = luc_figure_create(made.ctx, made.model, NULL);
    made.at_rest = luc_figure_create(made.ctx, made.model, NULL);
    assert_non_null(made.at_rest);
    return made;
}

static void arm_destroy(arm *made)
{
    luc_figure_destroy(made->figure);
    luc_figure_destroy(made->at_rest);
    luc_model_destroy(made->model);
    luc_context_destroy(made->ctx);
}

static const luc_vector origin = {0, 0, 0};

static luc_vector place_of(const arm *made, int32_t bone)
{
    return luc_figure_bone(made->figure, bone).origin;
}

static luc_vector with_length(luc_vector vector, double length)
{
    const double factor = length / test_distance(vector, origin);
    return (luc_vector){LUC_FIXED(vector.x * factor / LUC_FIXED_ONE),
                        LUC_FIXED(vector.y * factor / LUC_FIXED_ONE),
                        LUC_FIXED(vector.z * factor / LUC_FIXED_ONE)};
}

static luc_vector random_vector(luc_random *random, double length)
{
    luc_vector vector;
    vector.x = luc_random_range(random, -65536, 65536);
    vector.y = luc_random_range(random, -65536, 65536);
    vector.z = luc_random_range(random, -65536, 65536);
    return with_length(vector, length);
}

static double dot(luc_vector a, luc_vector b)
{
    return ((double)a.x * b.x + (double)a.y * b.y + (double)a.z * b.z) * 0x1p-32;
}

/* Returns how far the tip stays from the target. */
static double reach(const arm *made, luc_reach_desc desc)
{
    desc.joint_count = made->joint_count;
    assert_true(luc_figure_reach(made->figure, made->tip, &desc, NULL));
    return test_distance(place_of(made, made->tip), desc.target);
}

static void assert_bones_keep_their_lengths(const arm *made)
{
    for (int32_t bone = FIRST_JOINT; bone < made->tip; bone++)
        assert_true(fabs(test_distance(place_of(made, bone), place_of(made, bone + 1)) -
                         test_distance(luc_figure_bone(made->at_rest, bone).origin,
                                       luc_figure_bone(made->at_rest, bone + 1).origin)) < 1e-4);
}

static arm random_arm(luc_random *random, uint64_t seed)
{
    static const double armatures[] = {1, 0.01, -1}, bends[] = {0, 0.01, 0.2, 0.6, 0.2};
    return arm_create(random,
                      (arm_desc){2 + (int32_t)(seed % 7), bends[seed % 5], armatures[seed % 3]});
}

TEST(a_free_limb_reaches_all_that_it_can_and_points_at_the_rest)
{
    for (uint64_t seed = 0; seed < test_rig_cases(105); seed++) {
        luc_random random = {seed};
        arm made = random_arm(&random, seed);
        for (int attempt = 0; attempt < 12; attempt++) {
            const double distance = test_between(&random, 0.001, 1.3) * made.length;
            const luc_vector target = random_vector(&random, distance),
                             pole = random_vector(&random, 5);
            const double miss =
                reach(&made, (luc_reach_desc){target, .has_pole = attempt % 2, .pole = pole});
            const double least =
                fmax(fmax(distance - made.length, 2 * made.longest - made.length - distance), 0);
            if (miss - least > made.length * (made.joint_count == 2 ? 2e-5 : 2e-3))
                fail_msg("case %d misses by %g, not %g", (int)seed, miss, least);
            assert_bones_keep_their_lengths(&made);
        }
        arm_destroy(&made);
    }
}

TEST(an_elbow_points_at_its_pole)
{
    for (uint64_t seed = 0; seed < test_rig_cases(100); seed++) {
        luc_random random = {seed};
        arm made =
            arm_create(&random, (arm_desc){2, 0.01 * (double)(seed % 4 * 9), seed % 3 ? 1 : -0.01});
        const luc_vector target = random_vector(&random, made.length * 0.8),
                         pole = random_vector(&random, 3);
        assert_true(reach(&made, (luc_reach_desc){target, .has_pole = true, .pole = pole}) < 1e-4);
        /* Across the line to the target, the two lie the same way. */
        const luc_vector aim = with_length(target, 1), elbow = place_of(&made, 2);
        const double both = dot(elbow, pole) - dot(elbow, aim) * dot(pole, aim);
        const double lengths =
            sqrt((dot(elbow, elbow) - pow(dot(elbow, aim), 2)) * (9 - pow(dot(pole, aim), 2)));
        if (dot(elbow, elbow) - pow(dot(elbow, aim), 2) > 0.04 && fabs(dot(pole, aim)) < 2.8 &&
            both < lengths * 0.999)
            fail_msg("case %d is off by a cosine of %g", (int)seed, both / lengths);
        arm_destroy(&made);
    }
}

static luc_vector inside(const luc_transform *frame, luc_vector direction)
{
    return (luc_vector){LUC_FIXED(dot(frame->x_axis, direction)),
                        LUC_FIXED(dot(frame->y_axis, direction)),
                        LUC_FIXED(dot(frame->z_axis, direction))};
}

/* Where a direction that is fixed to a bone at rest has gone, with its parent's motion undone. */
static luc_vector moved_by_joint(const arm *made, int32_t bone, luc_vector direction)
{
    luc_transform own_rest = luc_figure_bone(made->at_rest, bone),
                  own = luc_figure_bone(made->figure, bone);
    luc_transform parent_rest = luc_figure_bone(made->at_rest, bone - 1),
                  parent = luc_figure_bone(made->figure, bone - 1);
    own.origin = parent_rest.origin = origin;
    const luc_vector now = luc_transform_apply(&own, inside(&own_rest, direction));
    return luc_transform_apply(&parent_rest, inside(&parent, now));
}

static void assert_within_limits(const arm *made)
{
    for (int32_t bone = FIRST_JOINT; bone < made->tip; bone++) {
        const luc_joint_limit *limit = &made->limits[bone - FIRST_JOINT];
        const double least = (double)limit->low_degrees / LUC_FIXED_ONE,
                     most = (double)limit->high_degrees / LUC_FIXED_ONE;
        const luc_vector along = luc_figure_bone(made->at_rest, bone).y_axis;
        if (limit->kind == LUC_JOINT_CONE) {
            const double chord = test_distance(along, moved_by_joint(made, bone, along));
            assert_true(2 * asin(chord / 2) * DEGREES_IN_RADIAN < most + 0.05);
        } else if (limit->kind == LUC_JOINT_HINGE) {
            const luc_vector axis = limit->axis, moved = moved_by_joint(made, bone, along);
            assert_true(test_distance(axis, moved_by_joint(made, bone, axis)) < 1e-3);
            const luc_vector sideways = {
                LUC_FIXED(((double)axis.y * along.z - (double)axis.z * along.y) * 0x1p-32),
                LUC_FIXED(((double)axis.z * along.x - (double)axis.x * along.z) * 0x1p-32),
                LUC_FIXED(((double)axis.x * along.y - (double)axis.y * along.x) * 0x1p-32)};
            const double angle = atan2(dot(moved, sideways), dot(moved, along)) * DEGREES_IN_RADIAN;
            assert_true(angle > least - 0.05 && angle < most + 0.05);
        }
    }
}

static void limit_joints(arm *made, luc_random *random)
{
    for (int32_t joint = 0; joint < made->joint_count; joint++) {
        luc_joint_limit *limit = &made->limits[joint];
        const luc_transform frame = luc_figure_bone(made->at_rest, FIRST_JOINT + joint);
        limit->kind = (luc_joint_kind)luc_random_range(random, LUC_JOINT_FREE, LUC_JOINT_CONE);
        limit->axis = luc_random_next(random) & 1 ? frame.x_axis : frame.z_axis;
        limit->high_degrees = LUC_FIXED(luc_random_range(random, 20, 130));
        limit->low_degrees = LUC_FIXED(luc_random_range(random, -60, 10));
        assert_true(luc_figure_limit_joint(made->figure, FIRST_JOINT + joint, limit, NULL));
    }
}

TEST(limits_are_never_broken_and_what_they_allow_is_reached)
{
    size_t tries = 0, misses = 0;
    for (uint64_t seed = 0; seed < test_rig_cases(105); seed++) {
        luc_random random = {seed};
        arm made = random_arm(&random, seed);
        limit_joints(&made, &random);
        for (int attempt = 0; attempt < 4; attempt++, tries++) {
            /* From some other pose, which may itself break the limits, it comes to a place that
             * the limits allow. It must then get there from rest. */
            for (int32_t bone = 0; bone < made.tip; bone++)
                luc_figure_turn_bone(made.figure, bone, bone ? random_vector(&random, 80) : origin,
                                     NULL);
            reach(&made, (luc_reach_desc){random_vector(
                             &random, made.length * test_between(&random, 0.1, 1.2))});
            assert_within_limits(&made);
            const luc_vector allowed = place_of(&made, made.tip);
            for (int32_t bone = 0; bone < made.tip; bone++)
                luc_figure_turn_bone(made.figure, bone, origin, NULL);
            misses += reach(&made, (luc_reach_desc){allowed}) > made.length / 100;
            assert_within_limits(&made);
            assert_bones_keep_their_lengths(&made);
        }
        arm_destroy(&made);
    }
    print_message("%zu of %zu targets were missed\n", misses, tries);
    assert_true(misses * 1000 <= tries);
}

/* Where the joints go for a target. */
typedef struct outline {
    luc_vector target, joints[MOST_JOINTS];
} outline;

static outline outline_for(const arm *made, luc_vector target)
{
    outline result = {target};
    reach(made, (luc_reach_desc){target});
    for (int32_t joint = 0; joint < made->joint_count; joint++)
        result.joints[joint] = place_of(made, FIRST_JOINT + 1 + joint);
    return result;
}

/* Halves a target's path wherever the joints move far. A jump is what no halving removes. */
static size_t count_jumps(const arm *made, const outline *from, const outline *to)
{
    double moved = 0;
    for (int32_t joint = 0; joint < made->joint_count; joint++)
        moved = fmax(moved, test_distance(from->joints[joint], to->joints[joint]));
    const luc_vector a = from->target, b = to->target;
    if (moved < made->length / 50 && test_distance(a, b) < made->length / 20)
        return 0;
    if (test_distance(a, b) < 1e-4)
        return 1;
    const outline middle =
        outline_for(made, (luc_vector){(a.x + b.x) / 2, (a.y + b.y) / 2, (a.z + b.z) / 2});
    return count_jumps(made, from, &middle) + count_jumps(made, &middle, to);
}

/* In front of the limb's tip at rest, which keeps clear of the line straight behind it. */
static luc_vector ahead(const arm *made, luc_random *random, double distance)
{
    const luc_vector tip = with_length(luc_figure_bone(made->at_rest, made->tip).origin, 1),
                     off = random_vector(random, 0.8);
    return with_length((luc_vector){tip.x + off.x, tip.y + off.y, tip.z + off.z},
                       distance * made->length);
}

/* The share of straight paths, between two distances as shares of its length, on which a limb
 * jumps. */
static double share_with_jumps(bool is_limited, double from_distance, double to_distance)
{
    /* These come first: chains whose span has a hump as they curl, and those with narrow cones. */
    static const uint64_t awkward[] = {58, 372, 773, 789, 863, 933, 68, 101, 258, 430};
    const uint64_t count = test_rig_cases(35);
    size_t paths = 0, jumps = 0;
    for (uint64_t index = 0; index < count; index++) {
        const uint64_t seed = index < LUC_COUNT_OF(awkward) ? awkward[index] : index;
        luc_random random = {seed};
        arm made = random_arm(&random, seed);
        if (is_limited)
            limit_joints(&made, &random);
        const outline from = outline_for(&made, ahead(&made, &random, from_distance));
        const outline to = outline_for(&made, ahead(&made, &random, to_distance));
        const size_t found = count_jumps(&made, &from, &to);
        jumps += found;
        paths += found > 0;
        arm_destroy(&made);
    }
    print_message("%zu jumps on %zu of %d paths\n", jumps, paths, (int)count);
    return (double)paths / (double)count;
}

TEST(a_free_limb_moves_smoothly_as_its_target_comes_within_reach)
{
    assert_true(share_with_jumps(false, 1.5, 0.3) < 0.002);
}

TEST(a_limited_limb_is_steady_where_it_cannot_reach)
{
    assert_true(share_with_jumps(true, 2, 2) < 0.01);
}

TEST(a_limited_limb_seldom_changes_its_way_of_reaching)
{
    assert_true(share_with_jumps(true, 0.95, 0.6) < 0.15);
}

TEST(an_arm_with_a_shoulder_and_an_elbow_never_jumps)
{
    luc_random random = {0};
    arm made = arm_create(&random, (arm_desc){2, .lengths = (const double[]){1, 0.9}});
    made.limits[0] = (luc_joint_limit){LUC_JOINT_CONE, .high_degrees = LUC_FIXED(110)};
    made.limits[1] = (luc_joint_limit){LUC_JOINT_HINGE, LUC_VECTOR(1, 0, 0), 0, LUC_FIXED(140)};
    for (int32_t joint = 0; joint < 2; joint++)
        luc_figure_limit_joint(made.figure, FIRST_JOINT + joint, &made.limits[joint], NULL);
    for (uint64_t path = 0; path < test_rig_cases(20); path++) {
        const outline from = outline_for(&made, ahead(&made, &random, 1.3));
        const outline to = outline_for(&made, ahead(&made, &random, 0.5));
        assert_within_limits(&made);
        assert_int_equal(count_jumps(&made, &from, &to), 0);
    }
    arm_destroy(&made);
}

TEST(a_target_where_the_tip_already_is_changes_nothing)
{
    for (uint64_t seed = 0; seed < test_rig_cases(28); seed++) {
        luc_random random = {seed};
        arm made = arm_create(&random, (arm_desc){2 + (int32_t)(seed % 7), 0.4});
        reach(&made, (luc_reach_desc){place_of(&made, made.tip)});
        for (int32_t bone = 0; bone <= made.tip; bone++) {
            const double moved =
                test_distance(place_of(&made, bone), luc_figure_bone(made.at_rest, bone).origin);
            if (moved > 5e-3)
                fail_msg("case %d moves a joint by %g", (int)seed, moved);
        }
        arm_destroy(&made);
    }
}

TEST(straight_chains_bones_of_no_length_and_targets_in_line_are_solved)
{
    static const double lengths[][4] = {{1, 1, 1, 1}, {1, 0, 1, 0}, {0, 1, 0, 1},
                                        {0, 0, 1, 1}, {1, 1, 0, 0}, {0, 0, 0, 0}};
    for (size_t shape = 0; shape < 3 * LUC_COUNT_OF(lengths); shape++) {
        luc_random random = {0};
        arm made = arm_create(&random,
                              (arm_desc){2 + (int32_t)(shape % 3), .lengths = lengths[shape / 3]});
        for (int quarter = -20; quarter <= 20; quarter++) {
            const luc_vector target = {0, LUC_FIXED(quarter / 4.0), 0};
            const double distance = fabs(quarter / 4.0);
            const double least =
                fmax(fmax(distance - made.length, 2 * made.longest - made.length - distance), 0);
            assert_true(fabs(reach(&made, (luc_reach_desc){target}) - least) < 1e-3);
            assert_true(
                fabs(reach(&made, (luc_reach_desc){target, .has_pole = true, .pole = target}) -
                     least) < 1e-3);
            assert_bones_keep_their_lengths(&made);
        }
        arm_destroy(&made);
    }
}

TEST(a_reach_fades_in_and_out_while_its_target_moves)
{
    luc_random random = {0};
    arm made = arm_create(&random, (arm_desc){1, .lengths = (const double[]){2}});
    luc_reach_desc desc = {LUC_VECTOR(5, 0, 0), .fade_ms = 100};
    const luc_vector up = LUC_VECTOR(0, 2, 0), halfway = LUC_VECTOR(1.41421, 1.41421, 0);
    for (int tick = 0; tick < 5; tick++) {
        desc.target.x += LUC_FIXED_ONE;
        reach(&made, desc);
        luc_figure_advance(made.figure, 10000);
    }
    assert_true(test_distance(place_of(&made, made.tip), halfway) < 1e-4);
    luc_figure_release(made.figure, made.tip, 20);
    assert_true(test_distance(place_of(&made, made.tip), halfway) < 1e-4);
    luc_figure_advance(made.figure, 20000);
    assert_true(test_distance(place_of(&made, made.tip), up) == 0);
    assert_int_equal(luc_figure_fingerprint(made.figure), luc_figure_fingerprint(made.at_rest));
    reach(&made, (luc_reach_desc){desc.target, .weight = LUC_FIXED(0.5)});
    assert_true(test_distance(place_of(&made, made.tip), halfway) < 1e-4);
    arm_destroy(&made);
}

TEST(a_spine_is_solved_before_the_arm_that_hangs_from_it)
{
    luc_random random = {3};
    arm made = arm_create(&random, (arm_desc){4, 0.3, .lengths = (const double[]){1, 1, 1, 1}});
    const luc_reach_desc hand = {LUC_VECTOR(2, 1, 1)}, neck = {LUC_VECTOR(1, 1, 0)};
    assert_true(luc_figure_reach(made.figure, 5, &hand, NULL));
    assert_true(luc_figure_reach(made.figure, 3, &neck, NULL));
    assert_true(test_distance(place_of(&made, 5), hand.target) < 1e-4);
    assert_true(test_distance(place_of(&made, 3), neck.target) < 1e-4);
    arm_destroy(&made);
}

TEST(what_cannot_reach_or_be_limited_is_refused)
{
    luc_random random = {0};
    arm made = arm_create(&random, (arm_desc){MOST_JOINTS});
    luc_error err;
    assert_false(luc_figure_reach(made.figure, -1, &(luc_reach_desc){.weight = 0}, &err));
    assert_contains(err.message, "there is no bone -1");
    assert_false(luc_figure_reach(made.figure, 1, &(luc_reach_desc){.weight = 0}, &err));
    assert_contains(err.message, "'bone1' cannot reach: there are not 2 bones above it");
    assert_false(luc_figure_reach(made.figure, 3, &(luc_reach_desc){.joint_count = 33}, &err));
    assert_false(luc_figure_reach(made.figure, 3, &(luc_reach_desc){.weight = LUC_FIXED(2)}, &err));
    for (int32_t tip = 1; tip <= LUC_MAX_REACHES + 1; tip++)
        assert_int_equal(
            luc_figure_reach(made.figure, tip, &(luc_reach_desc){.joint_count = 1}, &err),
            tip <= LUC_MAX_REACHES);
    assert_int_equal(err.code, LUC_ERR_LIMIT);
    assert_false(luc_figure_limit_joint(made.figure, 1, &(luc_joint_limit){LUC_JOINT_HINGE}, &err));
    assert_contains(err.message, "needs an axis");
    assert_false(luc_figure_limit_joint(
        made.figure, 1, &(luc_joint_limit){LUC_JOINT_CONE, .high_degrees = -1}, &err));
    arm_destroy(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_free_limb_reaches_all_that_it_can_and_points_at_the_rest),
        cmocka_unit_test(an_elbow_points_at_its_pole),
        cmocka_unit_test(limits_are_never_broken_and_what_they_allow_is_reached),
        cmocka_unit_test(a_free_limb_moves_smoothly_as_its_target_comes_within_reach),
        cmocka_unit_test(a_limited_limb_is_steady_where_it_cannot_reach),
        cmocka_unit_test(a_limited_limb_seldom_changes_its_way_of_reaching),
        cmocka_unit_test(an_arm_with_a_shoulder_and_an_elbow_never_jumps),
        cmocka_unit_test(a_target_where_the_tip_already_is_changes_nothing),
        cmocka_unit_test(straight_chains_bones_of_no_length_and_targets_in_line_are_solved),
        cmocka_unit_test(a_reach_fades_in_and_out_while_its_target_moves),
        cmocka_unit_test(a_spine_is_solved_before_the_arm_that_hangs_from_it),
        cmocka_unit_test(what_cannot_reach_or_be_limited_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
