/* Figures: clips, fades, sockets, turns, drawing and stashes. */
#include <math.h>
#include <stdio.h>

#include <lucero/draw.h>
#include <lucero/reach.h>
#include <lucero/resource.h>

#include "base/numbers.h"
#include "base/stash.h"
#include "model/figure.h"
#include "resource/resources.h"
#include "support/rigs.h"
#include "support/scene.h"
#include "world/box.h"

enum {
    HAND = TEST_RIG_BONES - 1,
    SIDE = 32
};

static test_heap heap;
static luc_context *ctx;
static test_rig rig;
static luc_resources *resources; /* Usually none. */
static luc_model *model;
static luc_figure *figure, *other;

static void unload(void)
{
    luc_figure_destroy(figure);
    luc_figure_destroy(other);
    luc_model_destroy(model);
}

/* Makes a model and two figures, in place of the last. */
static void load(const luc_model_source *source)
{
    unload();
    model = luc_model_create(ctx, source, NULL, NULL);
    figure = luc_figure_create(ctx, model, NULL);
    other = luc_figure_create(ctx, model, NULL);
    assert_non_null(other);
}

static void load_rig(test_rig_desc desc)
{
    test_rig_fill(&rig, desc);
    load(&rig.source);
}

/* One bone, which clip n holds at x = n for a second. The last clip steps from 0 to 1 at 0.1 s. */
static void load_slider(void)
{
    static const luc_source_bone bone = {.parent = -1, .scale = {1, 1, 1}};
    static const float second[] = {1}, tenth[] = {0, 0.1F}, places[] = {0, 0, 0, 1, 0, 0, 2, 0, 0};
    static const luc_source_track tracks[] = {
        {.key_count = 1, second, places},
        {.key_count = 1, second, places + 3},
        {.key_count = 1, second, places + 6},
        {.interpolation = LUC_INTERPOLATE_STEP, 2, tenth, places}};
    static const luc_source_clip clips[] = {
        {NULL, 1, tracks}, {NULL, 1, tracks + 1}, {NULL, 1, tracks + 2}, {NULL, 1, tracks + 3}};
    load(&(luc_model_source){.bone_count = 1, .bones = &bone, .clip_count = 4, .clips = clips});
}

static luc_fixed slid(void)
{
    return luc_figure_bone(figure, 0).origin.x;
}

TEST(a_clip_is_found_without_its_armatures_name_unless_another_has_that)
{
    static const luc_source_clip clips[] = {{"Rig|Walk"}, {"Rig|Run"}, {"run"}, {"Rig|"}};
    load(&(luc_model_source){.clip_count = LUC_COUNT_OF(clips), .clips = clips});
    assert_int_equal(luc_model_find_clip(model, "walk", NULL), 0);
    assert_int_equal(luc_model_find_clip(model, "rig|run", NULL), 1);
    assert_int_equal(luc_model_find_clip(model, "Run", NULL), 2);
    assert_int_equal(luc_model_find_clip(model, "", NULL), -1);
}

TEST(a_clip_loops_or_ends_at_any_speed)
{
    load_slider();
    luc_figure_play(figure, 0, &(luc_clip_desc){.speed = LUC_FIXED(1.5), .start_ms = 100});
    luc_figure_advance(figure, 700000);
    assert_int_equal(luc_figure_time_ms(figure), 150);
    assert_false(luc_figure_is_done(figure));
    luc_figure_set_speed(figure, 0);
    luc_figure_advance(figure, 700000);
    luc_figure_set_speed(figure, LUC_FIXED(-1));
    luc_figure_advance(figure, 200000);
    assert_int_equal(luc_figure_time_ms(figure), 950);

    luc_figure_play(figure, 3, &(luc_clip_desc){.once = true});
    luc_figure_advance(figure, 99999);
    assert_int_equal(slid(), 0);
    assert_false(luc_figure_is_done(figure));
    luc_figure_advance(figure, 1);
    assert_int_equal(slid(), LUC_FIXED_ONE);
    assert_true(luc_figure_is_done(figure));
    luc_figure_set_time_ms(figure, -5);
    assert_int_equal(slid(), 0);

    luc_figure_play(figure, 1, &(luc_clip_desc){.once = true, .speed = LUC_FIXED(-2)});
    assert_int_equal(luc_figure_time_ms(figure), 1000);
    luc_figure_advance(figure, 500000);
    assert_true(luc_figure_is_done(figure));
    luc_figure_play(figure, 99, NULL);
    assert_int_equal(luc_figure_clip(figure), -1);
}

TEST(a_fade_that_is_interrupted_goes_on_beneath_the_new_one)
{
    load_slider();
    luc_figure_play(figure, 1, &(luc_clip_desc){.fade_ms = 100});
    luc_figure_advance(figure, 25000);
    assert_int_equal(slid(), LUC_FIXED(0.25));
    luc_figure_play(figure, 2, &(luc_clip_desc){.fade_ms = 100});
    assert_int_equal(luc_figure_clip(figure), 2);
    assert_int_equal(slid(), LUC_FIXED(0.25));
    luc_figure_advance(figure, 50000);
    assert_int_equal(slid(), LUC_FIXED((0.75 + 2) / 2));
    luc_figure_advance(figure, 50000);
    assert_int_equal(slid(), LUC_FIXED(2));
}

TEST(no_storm_of_clips_makes_a_pose_jump)
{
    load_rig((test_rig_desc){4});
    luc_random random = {1};
    for (int tick = 0; tick < 300; tick++) {
        const uint64_t before = test_hash_pose(0, figure);
        const luc_clip_desc desc = {.fade_ms = luc_random_range(&random, 200, 400)};
        luc_figure_play(figure, luc_random_range(&random, -1, 2), &desc);
        assert_int_equal(test_hash_pose(0, figure), before);
        luc_figure_advance(figure, tick % 7 ? 16667 : 0);
    }
    load_slider();
    for (int32_t tick = 0; tick < 300; tick++) {
        const luc_fixed before = slid();
        luc_figure_play(figure, tick % 3, &(luc_clip_desc){.fade_ms = 1000});
        luc_figure_advance(figure, 1000 + 100 * tick);
        assert_true(fabs((double)slid() - before) < LUC_FIXED(8e-6 * (1000 + 100 * tick)));
    }
    luc_figure_advance(figure, 1000000);
    luc_figure_advance(figure, 1000000);
    assert_int_equal(slid(), LUC_FIXED(2));
}

/* Does one random thing of all that can be done to a figure, but holding. */
static void meddle(luc_figure *victim, luc_random *random)
{
    int32_t numbers[6];
    for (size_t index = 0; index < LUC_COUNT_OF(numbers); index++)
        numbers[index] = luc_random_range(random, 0, 999);
    const int32_t bone = numbers[0] % TEST_RIG_BONES, fade_ms = numbers[1] % 300;
    const luc_vector vector = {(numbers[2] - 500) * 256, (numbers[3] - 500) * 256,
                               (numbers[4] - 500) * 256};
    const luc_joint_limit limit = {(luc_joint_kind)(numbers[1] % 3), vector, -numbers[2] * 4096,
                                   numbers[3] * 8192};
    const luc_reach_desc reach = {
        vector, numbers[2] % 5, numbers[3] % 2, {vector.z, vector.x, 0}, numbers[4] * 64, fade_ms};
    switch (numbers[5] % 6) {
    case 0:
        luc_figure_play(victim, bone % 4 - 1,
                        &(luc_clip_desc){numbers[2] % 2, fade_ms, vector.x, numbers[3]});
        break;
    case 1:
        luc_figure_turn_bone(victim, bone,
                             (luc_vector){vector.x * 30, vector.y * 30, vector.z * 30}, NULL);
        break;
    case 2:
        luc_figure_limit_joint(victim, bone, &limit, NULL);
        break;
    case 3:
        luc_figure_reach(victim, bone, &reach, NULL);
        break;
    default:
        luc_figure_release(victim, bone, fade_ms);
    }
    luc_figure_advance(victim, 16667);
}

TEST(a_pose_does_not_depend_on_when_it_was_looked_at_and_is_the_same_on_every_cpu)
{
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        load_rig((test_rig_desc){seed, 50, seed % 2 ? 0.01 : -0.01, seed / 2});
        luc_random random = {seed}, same = random;
        for (int tick = 0; tick < 100; tick++) {
            const uint64_t fingerprint = luc_figure_fingerprint(figure),
                           pose = test_hash_pose(0, figure);
            meddle(figure, &random);
            meddle(other, &same);
            assert_true(luc_figure_fingerprint(figure) != fingerprint ||
                        test_hash_pose(0, figure) == pose);
            hash = test_hash_pose(hash, figure);
        }
        assert_int_equal(luc_figure_fingerprint(figure), luc_figure_fingerprint(other));
        assert_int_equal(test_hash_pose(0, figure), test_hash_pose(0, other));
    }
    assert_int_equal(hash, UINT64_C(0xd3c503b57c952324));
}

TEST(a_pose_that_holds_still_keeps_its_fingerprint)
{
    load_rig((test_rig_desc){0});
    luc_figure_play(figure, 1, &(luc_clip_desc){.once = true, .fade_ms = 50});
    luc_figure_reach(figure, HAND, &(luc_reach_desc){.fade_ms = 50}, NULL);
    luc_figure_advance(figure, 1000000);
    const uint64_t ended = luc_figure_fingerprint(figure);
    luc_figure_advance(figure, 1000);
    assert_int_equal(luc_figure_fingerprint(figure), ended);
    assert_true(luc_figure_hold(figure, HAND, model, NULL, NULL));
    assert_int_not_equal(luc_figure_fingerprint(figure), ended);
    assert_true(luc_figure_hold(figure, HAND, NULL, NULL, NULL));
    assert_int_equal(luc_figure_fingerprint(figure), ended);
}

TEST(a_bone_turns_about_the_models_axes_whatever_its_own)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        load_rig((test_rig_desc){seed, 100, seed % 2 ? 0.01 : -0.01});
        const luc_vector degrees = LUC_VECTOR(20, 390, -70);
        const luc_transform turn =
            luc_transform_make((luc_vector){0, 0, 0}, degrees, LUC_FIXED_ONE);
        const luc_transform before = luc_figure_bone(figure, HAND);
        assert_true(luc_figure_turn_bone(figure, HAND, degrees, NULL));
        const luc_transform after = luc_figure_bone(figure, HAND);
        assert_true(test_distance(after.origin, before.origin) == 0);
        assert_true(test_distance(after.x_axis, luc_transform_apply(&turn, before.x_axis)) < 1e-3);
        assert_true(test_distance(after.y_axis, luc_transform_apply(&turn, before.y_axis)) < 1e-3);
    }
}

static const float triangle[] = {-1, -1, 0, 1, -1, 0, 0, 1, 0};

TEST(only_so_many_bones_can_be_turned_at_once)
{
    enum {
        MOST = 1024
    };
    static luc_source_bone bones[MOST + 1];
    bones[0].parent = -1;
    luc_context *own = test_context(LUC_CPU_SCALAR);
    luc_model *crowded = luc_model_create(
        own, &(luc_model_source){.bone_count = LUC_COUNT_OF(bones), .bones = bones}, NULL, NULL);
    luc_figure *turned = luc_figure_create(own, crowded, NULL);
    luc_error err;
    for (int32_t bone = 0; bone <= MOST; bone++)
        assert_int_equal(luc_figure_turn_bone(turned, bone, (luc_vector){1, 0, 0}, &err),
                         bone < MOST);
    assert_contains(err.message, "over the limit of 1024 bones");
    luc_figure_destroy(turned);
    luc_model_destroy(crowded);
    luc_context_destroy(own);
}

TEST(a_held_item_follows_its_socket_and_keeps_its_size)
{
    const luc_source_part blade = {.bone = -1, .vertex_count = 3, .positions = triangle};
    luc_model *sword =
        luc_model_create(ctx, &(luc_model_source){.part_count = 1, .parts = &blade}, NULL, NULL);
    load_rig((test_rig_desc){1, 10, 0.01, true});
    const luc_transform grip =
        luc_transform_make((luc_vector)LUC_VECTOR(0, -1, 0), (luc_vector){0, 0, 0}, LUC_FIXED_ONE);
    assert_true(luc_figure_hold(figure, HAND, sword, &grip, NULL));
    assert_ptr_equal(luc_figure_held(figure, HAND), sword);
    luc_figure_play(figure, 0, &(luc_clip_desc){.start_ms = 300});
    luc_posed_part part;
    assert_true(luc_figure_part(figure, 2, &part));
    assert_true(test_distance(test_posed_position(&part, 2), luc_figure_bone(figure, HAND).origin) <
                1e-4);
    assert_true(fabs(test_distance(test_posed_position(&part, 0), test_posed_position(&part, 1)) -
                     2) < 1e-4);
    const luc_box box = luc_figure_bounds(figure);
    const luc_vector point = test_posed_position(&part, 0);
    assert_true(point.x >= box.low.x && point.x < box.high.x && point.y >= box.low.y &&
                point.y < box.high.y);
    assert_false(luc_figure_part(figure, 3, &part));
    luc_model_destroy(sword);
}

/* The pixel in the middle of a picture of the figure from the front. */
static luc_pixel draw(luc_canvas *canvas)
{
    luc_draw_clear(canvas, LUC_BLACK);
    luc_pass_begin(canvas, &(luc_pass_desc){.eye.position = LUC_VECTOR(0, 0, 5)});
    luc_draw_figure(canvas, figure);
    assert_true(luc_pass_end(canvas, NULL));
    return test_pixel(luc_canvas_bitmap(canvas), SIDE / 2, SIDE / 2);
}

TEST(a_mirrored_part_still_faces_outwards)
{
    luc_canvas *canvas = test_canvas(ctx, SIDE, SIDE);
    static const float weights[12] = {1, 0, 0, 0, 1, 0, 0, 0, 1},
                       normals[] = {0, 0, 1, 0, 0, 1, 0, 0, 1};
    const luc_source_skin skin = {1, (const int32_t[]){0}};
    luc_pixel lit = 0;
    for (int kind = 0; kind < 8; kind++) {
        const luc_source_bone bone = {.parent = -1,
                                      .scale = {kind & 1 ? -1 : 1, 1, kind & 4 ? -1 : 1}};
        const luc_source_part part = {.skin = kind & 2 ? &skin : NULL,
                                      .vertex_count = 3,
                                      .positions = triangle,
                                      .normals = normals,
                                      .joints = (const uint16_t[12]){0},
                                      .weights = weights};
        load(&(luc_model_source){1, 1, 0, 1, 0, &bone, &skin, NULL, &part});
        lit = kind ? lit : draw(canvas);
        assert_int_not_equal(lit, 0);
        assert_int_equal(draw(canvas), kind & 4 ? 0 : lit);
    }
    luc_canvas_destroy(canvas);
}

TEST(what_lets_light_through_is_drawn_last)
{
    const luc_source_bone behind = {.parent = -1, .position = {0, 0, -1}, .scale = {1, 1, 1}};
    const luc_source_part parts[] = {
        {-1, .material = {LUC_RGB(255, 0, 0), .shading = LUC_SHADING_UNLIT, .blend = LUC_BLEND_ADD},
         3, triangle},
        {0, .material = {LUC_RGB(0, 0, 255), .shading = LUC_SHADING_UNLIT}, 3, triangle}};
    load(&(luc_model_source){.bone_count = 1, .bones = &behind, .part_count = 2, .parts = parts});
    luc_canvas *canvas = test_canvas(ctx, SIDE, SIDE);
    assert_int_equal(draw(canvas), luc_color_to_pixel(LUC_RGB(255, 0, 255)));
    luc_canvas_destroy(canvas);
}

/* Two parts that let some light through. The second is at z = 0. */
static luc_pixel draw_veils(luc_color first, luc_color second, float first_z)
{
    const luc_source_bone bone = {.parent = -1, .position = {0, 0, first_z}, .scale = {1, 1, 1}};
    const luc_source_part parts[] = {{0, .material = {first, .transparency = 64}, 3, triangle},
                                     {-1, .material = {second, .transparency = 64}, 3, triangle}};
    load(&(luc_model_source){.bone_count = 1, .bones = &bone, .part_count = 2, .parts = parts});
    luc_canvas *canvas = test_canvas(ctx, SIDE, SIDE);
    const luc_pixel pixel = draw(canvas);
    luc_canvas_destroy(canvas);
    return pixel;
}

TEST(parts_that_let_light_through_are_drawn_from_far_to_near)
{
    const luc_color red = LUC_RGB(255, 0, 0), blue = LUC_RGB(0, 0, 255);
    const luc_pixel red_in_front = draw_veils(blue, red, -1);
    assert_true(red_in_front >> 11 > (red_in_front & 31));
    assert_int_equal(draw_veils(red, blue, 1), red_in_front);
    assert_int_equal(draw_veils(blue, red, 0), red_in_front);
    assert_int_not_equal(draw_veils(red, blue, 0), red_in_front);
}

TEST(rough_bounds_hold_every_pose_and_what_is_held)
{
    test_rig_fill(&rig, (test_rig_desc){99, 3});
    luc_model *item = luc_model_create(ctx, &rig.source, NULL, NULL);
    for (uint64_t seed = 0; seed < test_rig_cases(40); seed++) {
        load_rig((test_rig_desc){seed, seed % 4 ? 1 : 100, seed % 3 ? 1 : -0.01, seed % 2});
        luc_figure_play(figure, (int32_t)(seed % TEST_RIG_CLIPS),
                        &(luc_clip_desc){.start_ms = 400});
        luc_figure_reach(figure, HAND, &(luc_reach_desc){LUC_VECTOR(9, 9, 9), 3}, NULL);
        luc_figure_hold(figure, HAND, seed % 5 ? NULL : item, NULL, NULL);
        const luc_box rough = luc_figure_rough_bounds(figure), exact = luc_figure_bounds(figure);
        const luc_box both = luc_box_union(rough, exact);
        assert_memory_equal(&both, &rough, sizeof both);
    }
    luc_model_destroy(item);
}

TEST(a_figure_that_is_out_of_sight_is_not_skinned)
{
    load_rig((test_rig_desc){0, 0.1});
    luc_canvas *canvas = test_canvas(ctx, SIDE, SIDE);
    luc_pass_begin(canvas, &(luc_pass_desc){.eye = {LUC_VECTOR(0, 0, 50), LUC_VECTOR(0, 0, 60)}});
    luc_draw_figure(canvas, figure);
    luc_draw_figure(canvas, NULL);
    luc_draw_model(canvas, NULL);
    assert_true(luc_pass_end(canvas, NULL));
    assert_int_equal(figure->pose->vertices_for, 0);
    draw(canvas);
    assert_int_not_equal(figure->pose->vertices_for, 0);
    luc_canvas_destroy(canvas);
}

TEST(posing_and_drawing_allocate_nothing)
{
    load_rig((test_rig_desc){0});
    luc_canvas *canvas = test_canvas(ctx, SIDE, SIDE);
    /* The first round finds how much room the canvas needs. */
    for (int round = 0; round < 2; round++) {
        const size_t before = heap.allocations;
        luc_figure_play(figure, 0, NULL);
        luc_figure_play(figure, 1, &(luc_clip_desc){.fade_ms = 100});
        luc_figure_reach(figure, HAND, &(luc_reach_desc){.joint_count = 3}, NULL);
        for (int tick = 0; tick < 10; tick++) {
            luc_figure_advance(figure, 16667);
            draw(canvas);
        }
        assert_true(round == 0 || heap.allocations == before);
    }
    luc_canvas_destroy(canvas);
}

static luc_stashed save(void)
{
    luc_stash stash;
    luc_stashed saved;
    luc_stash_begin_saving(&stash, ctx);
    stash.resources = resources;
    luc_stash_figure(&stash, "hero", figure);
    assert_true(luc_stash_end(&stash, &saved, NULL));
    return saved;
}

static bool restore(luc_context *loader, luc_figure *into, const luc_stashed *saved, luc_error *err)
{
    luc_stash stash;
    luc_stash_begin_loading(&stash, loader, saved->bytes, saved->size_bytes);
    stash.resources = resources;
    luc_stash_figure(&stash, "hero", into);
    return luc_stash_end(&stash, NULL, err);
}

TEST(a_figure_comes_back_from_a_stash_and_goes_on_alike)
{
    load_rig((test_rig_desc){7});
    luc_random random = {7};
    for (int round = 0; round < 40; round++) {
        meddle(other, &random);
        const luc_stashed saved = save();
        assert_true(restore(ctx, other, &saved, NULL));
        luc_free(ctx, saved.bytes);
        luc_random same = random;
        for (int tick = 0; tick < 4; tick++) {
            meddle(figure, &random);
            meddle(other, &same);
        }
        assert_int_equal(test_hash_pose(0, figure), test_hash_pose(0, other));
    }
}

TEST(a_stash_goes_by_names_and_says_which_is_lost)
{
    load_rig((test_rig_desc){0});
    luc_figure_play(figure, 1, &(luc_clip_desc){.start_ms = 250});
    const luc_stashed saved = save();
    rig.clips[0].name = "walk";
    rig.clips[1].name = "Run";
    load(&rig.source);
    assert_true(restore(ctx, figure, &saved, NULL));
    assert_int_equal(luc_figure_clip(figure), 0);
    assert_int_equal(luc_figure_time_ms(figure), 250);

    rig.clips[0].name = "Idle";
    load(&rig.source);
    luc_figure_play(figure, 2, NULL);
    luc_error err;
    assert_false(restore(ctx, figure, &saved, &err));
    assert_contains(err.message, "no clip called 'Walk'");
    assert_int_equal(luc_figure_clip(figure), 2);
    luc_free(ctx, saved.bytes);
}

static void *load_torch(const luc_resource_request *request, luc_error *err)
{
    (void)request;
    const luc_source_part part = {.bone = -1, .vertex_count = 3, .positions = triangle};
    return luc_model_create(ctx, &(luc_model_source){.part_count = 1, .parts = &part}, NULL, err);
}

static void unload_torch(void *user, void *torch)
{
    (void)user;
    luc_model_destroy(torch);
}

TEST(a_held_item_is_stashed_as_its_resource)
{
    load_rig((test_rig_desc){0});
    const luc_resource_type type = {
        .name = "model", .endings = ".glb", .load = load_torch, .unload = unload_torch};
    resources = luc_resources_create(ctx, NULL);
    luc_resource handle;
    assert_true(luc_resources_add_type(resources, &type, NULL));
    assert_true(luc_resource_load(resources, "model", "torch.glb", NULL, &handle, NULL));
    const luc_model *torch = luc_resource_get(resources, handle, "model", NULL);
    const luc_transform grip =
        luc_transform_make((luc_vector){1, 2, 3}, (luc_vector)LUC_VECTOR(10, 20, 30), LUC_FIXED(2));
    assert_true(luc_figure_hold(figure, HAND, torch, &grip, NULL));
    const luc_stashed saved = save();
    assert_true(restore(ctx, other, &saved, NULL));
    assert_ptr_equal(luc_figure_held(other, HAND), torch);
    assert_int_equal(test_hash_pose(0, figure), test_hash_pose(0, other));
    luc_free(ctx, saved.bytes);
    luc_resources_destroy(resources);
    resources = NULL;
}

TEST(a_stash_of_the_first_version_still_loads)
{
    load_rig((test_rig_desc){3});
    luc_random random = {3};
    for (int tick = 0; tick < 24; tick++)
        meddle(figure, &random);
    uint8_t bytes[2048];
    FILE *file = fopen(test_source_path("tests/formats/version1.figure").text, "rb");
    assert_non_null(file);
    const luc_stashed saved = {bytes, fread(bytes, 1, sizeof bytes, file)};
    fclose(file);
    assert_true(restore(ctx, other, &saved, NULL));
    assert_int_equal(luc_figure_fingerprint(other), luc_figure_fingerprint(figure));
}

static bool restore_afresh(luc_context *failing, void *saved, luc_error *err)
{
    luc_figure *fresh = luc_figure_create(failing, model, err);
    const bool is_restored = fresh && restore(failing, fresh, saved, err);
    luc_figure_destroy(fresh);
    return is_restored;
}

TEST(a_damaged_stash_or_a_failed_allocation_does_no_harm)
{
    load_rig((test_rig_desc){3});
    luc_random random = {3};
    for (int tick = 0; tick < 24; tick++)
        meddle(figure, &random);
    luc_stashed saved = save();
    test_each_allocation_failing(NULL, restore_afresh, &saved);
    size_t refusals = 0;
    for (size_t index = 0; index < saved.size_bytes; index++) {
        const uint8_t flip = (uint8_t)(1 << index % 7);
        const uint64_t before = luc_figure_fingerprint(other);
        saved.bytes[index] ^= flip;
        if (!restore(ctx, other, &saved, NULL)) {
            assert_int_equal(luc_figure_fingerprint(other), before);
            refusals++;
        }
        saved.bytes[index] ^= flip;
        luc_figure_advance(other, 1000);
        luc_figure_bounds(other);
    }
    assert_true(refusals > 0);
    luc_free(ctx, saved.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clip_is_found_without_its_armatures_name_unless_another_has_that),
        cmocka_unit_test(a_clip_loops_or_ends_at_any_speed),
        cmocka_unit_test(a_fade_that_is_interrupted_goes_on_beneath_the_new_one),
        cmocka_unit_test(no_storm_of_clips_makes_a_pose_jump),
        cmocka_unit_test(
            a_pose_does_not_depend_on_when_it_was_looked_at_and_is_the_same_on_every_cpu),
        cmocka_unit_test(a_pose_that_holds_still_keeps_its_fingerprint),
        cmocka_unit_test(a_bone_turns_about_the_models_axes_whatever_its_own),
        cmocka_unit_test(only_so_many_bones_can_be_turned_at_once),
        cmocka_unit_test(a_held_item_follows_its_socket_and_keeps_its_size),
        cmocka_unit_test(a_mirrored_part_still_faces_outwards),
        cmocka_unit_test(what_lets_light_through_is_drawn_last),
        cmocka_unit_test(parts_that_let_light_through_are_drawn_from_far_to_near),
        cmocka_unit_test(rough_bounds_hold_every_pose_and_what_is_held),
        cmocka_unit_test(a_figure_that_is_out_of_sight_is_not_skinned),
        cmocka_unit_test(posing_and_drawing_allocate_nothing),
        cmocka_unit_test(a_figure_comes_back_from_a_stash_and_goes_on_alike),
        cmocka_unit_test(a_stash_goes_by_names_and_says_which_is_lost),
        cmocka_unit_test(a_held_item_is_stashed_as_its_resource),
        cmocka_unit_test(a_stash_of_the_first_version_still_loads),
        cmocka_unit_test(a_damaged_stash_or_a_failed_allocation_does_no_harm),
    };
    ctx = luc_context_create(&(luc_context_desc){.allocator = test_heap_allocator(&heap)}, NULL);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    unload();
    luc_context_destroy(ctx);
    return failures;
}
