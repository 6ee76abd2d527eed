/* Models as the looks of entities: mostly an unlit cube, whose picture is known. */
#include <lucero/light.h>
#include <lucero/model_source.h>
#include <lucero/movement.h>
#include <lucero/pick.h>
#include <lucero/renderer.h>
#include <lucero/sight.h>

#include <math.h>
#include <stdlib.h>

#include "raster/pixel.h"
#include "support/figures.h"
#include "world/puppets/puppet.h"

#define RED LUC_RGB(255, 0, 0)
#define FLOOR "......\n......\n......\n......\n......\n......"

static const luc_view views[] = {LUC_VIEW_ISOMETRIC, LUC_VIEW_TOP, LUC_VIEW_SIDE};
static const luc_entity_model_desc bare = {.lacks_shadow = true};

/* A unit cube on its origin. In each clip it rises by a unit, over half a second. */
static luc_model *try_cube(luc_context *ctx, const char *const *clip_names, uint8_t transparency,
                           luc_error *err)
{
    static const uint32_t indices[] = {0, 1, 3, 0, 3, 2, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                                       2, 3, 7, 2, 7, 6, 0, 2, 6, 0, 6, 4, 1, 3, 7, 1, 7, 5};
    static const float times[] = {0, 0.5F}, places[] = {0, 0, 0, 0, 1, 0};
    static const luc_source_track rising = {0, .key_count = 2, .times_s = times, .values = places};
    static const luc_source_bone bones[] = {{"root", -1, .scale = {1, 1, 1}},
                                            {"elbow", 0, {0, 1, 0.25F}, .scale = {1, 1, 1}},
                                            {"hand", 1, {0, 0, 1}, .scale = {1, 1, 1}}};
    float corners[8][3];
    for (int index = 0; index < 8; index++) {
        corners[index][0] = index & 1 ? 0.5F : -0.5F;
        corners[index][1] = index & 2 ? 1.0F : 0.0F;
        corners[index][2] = index & 4 ? 0.5F : -0.5F;
    }
    const luc_source_part part = {.material = {RED, NULL, LUC_SHADING_UNLIT, true, transparency},
                                  .vertex_count = 8,
                                  .positions = (const float *)corners,
                                  .index_count = LUC_COUNT_OF(indices),
                                  .indices = indices};
    luc_source_clip clips[8];
    size_t count = 0;
    for (; clip_names && clip_names[count]; count++)
        clips[count] = (luc_source_clip){clip_names[count], 1, &rising};
    return luc_model_create(ctx,
                            &(luc_model_source){.bone_count = 3,
                                                .bones = bones,
                                                .part_count = 1,
                                                .parts = &part,
                                                .clip_count = count,
                                                .clips = clips},
                            NULL, err);
}

typedef struct scene {
    test_show show;
    luc_world *world;
    luc_model *model;
    luc_entity entity;
} scene;

static luc_entity_state *edit(const scene *made)
{
    return luc_entity_edit(made->world, made->entity);
}

static scene stage(test_world_desc desc, const char *const *clip_names, uint8_t transparency)
{
    scene made = {test_show_make(desc)};
    made.world = made.show.world;
    made.model = try_cube(made.show.made.ctx, clip_names, transparency, NULL);
    assert_non_null(made.model);
    const luc_vector feet = test_vector(2.5, desc.view == LUC_VIEW_SIDE ? 3 : 2.5, 0);
    made.entity = luc_world_spawn(made.world, NULL, feet, NULL);
    assert_true(luc_entity_set_model(made.world, made.entity, made.model, &bare, NULL));
    edit(&made)->facing_degrees = desc.view == LUC_VIEW_ISOMETRIC ? LUC_FIXED(135) : LUC_FIXED(90);
    test_show_look(&made.show, luc_world_to_pixel(made.world, feet));
    return made;
}

static scene cube_in(luc_view view, const char *const *clip_names)
{
    const char *cells = view == LUC_VIEW_SIDE ? "\n\n\n######" : FLOOR;
    return stage(
        (test_world_desc){view, {{cells}}, .cell = {32, view == LUC_VIEW_ISOMETRIC ? 16 : 24}},
        clip_names, 0);
}

static void strike(scene *made)
{
    luc_entity_set_model(made->world, made->entity, NULL, NULL, NULL);
    luc_model_destroy(made->model);
    test_show_free(&made->show);
}

static void run(const scene *made, int32_t ticks)
{
    test_world_run(&made->show.made, ticks);
}

static luc_figure *figure_of(const scene *made)
{
    return luc_entity_figure(made->world, made->entity);
}

static const char *clip_of(const scene *made)
{
    return luc_model_clip_name(made->model, luc_figure_clip(figure_of(made)));
}

static luc_vector bone_of(const scene *made, int32_t bone)
{
    return luc_entity_bone_position(made->world, made->entity, bone);
}

static void assert_near(luc_vector got, luc_vector wanted)
{
    assert_in_range(luc_vector_length(luc_vector_subtract(got, wanted)), 0, LUC_FIXED(0.005));
}

/* Each pixel is red and picks the entity if it shows a box, but for those at the very edge. */
static void assert_shows_box(const scene *made, luc_box box)
{
    const luc_bitmap frame = test_show_draw(&made->show);
    const luc_point corner = luc_camera_corner(made->world);
    const luc_box inner = luc_box_grow(box, -LUC_FIXED(0.01)),
                  outer = luc_box_grow(box, LUC_FIXED(0.01));
    size_t red_count = 0;
    for (int32_t y = 0; y < frame.height; y++) {
        for (int32_t x = 0; x < frame.width; x++) {
            const luc_point pixel = {corner.x + x, corner.y + y};
            const bool is_red = test_pixel(frame, x, y) == luc_color_to_pixel(RED);
            double z;
            if (is_red != test_sight_meets(made->world, is_red ? outer : inner, pixel, &z))
                fail_msg("view %d: pixel %d, %d", made->world->info.view, (int)x, (int)y);
            red_count += is_red;
            if ((x + 3 * y) % 13 == 0) {
                luc_pick pick;
                assert_true(luc_world_pick(made->world, (luc_point){x, y}, &pick, NULL));
                assert_int_equal(pick.entity.index != 0, is_red);
            }
        }
    }
    assert_true(red_count > 300);
}

TEST(a_unit_is_a_cell_in_every_view)
{
    for (size_t index = 0; index < LUC_COUNT_OF(views); index++) {
        scene made = cube_in(views[index], NULL);
        const double rise = views[index] == LUC_VIEW_ISOMETRIC ? sqrt(1.5) : 1;
        const bool is_side = views[index] == LUC_VIEW_SIDE;
        assert_shows_box(&made, test_box(2, 2, 0, 1, 1, rise));
        assert_near(bone_of(&made, 2),
                    is_side ? test_vector(2.5, 2, 1.25) : test_vector(2.5, 3.75, rise));

        edit(&made)->style.scale_x = LUC_FIXED(2);
        edit(&made)->style.scale_y = LUC_FIXED(1.5);
        assert_shows_box(&made, test_box(1.5, 1.5, 0, 2, is_side ? 1.5 : 2, 1.5 * rise));
        strike(&made);
    }
}

TEST(it_is_sorted_styled_lit_and_fogged_as_a_sprite)
{
    scene made = cube_in(LUC_VIEW_ISOMETRIC, NULL);
    const luc_vector middle = test_vector(2.5, 2.5, 0.5);
    const luc_color blue = LUC_RGB(0, 0, 255);
    const luc_entity wall = test_show_add(&made.show, test_box(1, 1, 0, 3, 0.25, 3), blue, 0);
    assert_int_equal(test_show_pixel_at(&made.show, middle), luc_color_to_pixel(RED));
    test_show_move(&made.show, wall, test_vector(2.5, 3.25, 0));
    assert_int_equal(test_show_pixel_at(&made.show, middle), luc_color_to_pixel(blue));
    luc_entity_edit(made.world, wall)->fades = true;
    luc_camera_follow(made.world, made.entity, 0);
    run(&made, 30);
    assert_in_range(luc_pixel_red(test_show_pixel_at(&made.show, middle)), 8, 30);
    luc_entity_remove(made.world, wall);

    edit(&made)->style.tint = LUC_RGB(128, 255, 255);
    assert_int_equal(test_show_pixel_at(&made.show, middle), luc_pixel_pack(16, 0, 0));
    edit(&made)->style = (luc_style){.transparency = 128};
    assert_in_range(luc_pixel_green(test_show_pixel_at(&made.show, middle)), 1, 32);
    edit(&made)->style = (luc_style){0};
    luc_world_set_ambient(made.world, LUC_RGB(64, 64, 64), 0);
    assert_in_range(luc_pixel_red(test_show_pixel_at(&made.show, middle)), 7, 8);

    luc_world_set_ambient(made.world, LUC_WHITE, 0);
    edit(&made)->body = LUC_BODY_ACTOR;
    luc_world_set_fog(made.world, true);
    assert_true(luc_world_reveal(made.world, (luc_rect){0, 0, 6, 6}, NULL));
    luc_pick pick;
    assert_true(luc_world_pick(made.world, luc_world_to_screen(made.world, middle), &pick, NULL));
    assert_int_equal(pick.entity.index, 0);
    strike(&made);
}

TEST(it_has_a_shadow_and_an_outline_and_may_let_the_ground_through)
{
    scene made = cube_in(LUC_VIEW_ISOMETRIC, NULL);
    const luc_vector shaded = test_vector(3, 1.2, 0), sunny = test_vector(2.3, 3.4, 0);
    const luc_pixel floor = luc_color_to_pixel(test_tile_color('.'));
    edit(&made)->style.scale_y = LUC_FIXED(2);
    assert_int_equal(test_show_pixel_at(&made.show, shaded), floor);
    assert_true(luc_entity_set_model(made.world, made.entity, made.model, NULL, NULL));
    assert_true(luc_pixel_green(test_show_pixel_at(&made.show, shaded)) < luc_pixel_green(floor));
    assert_int_equal(test_show_pixel_at(&made.show, sunny), floor);

    const size_t red_count = test_show_count(&made.show, RED);
    const luc_color ring = LUC_RGB(115, 0, 0);
    assert_int_equal(test_show_count(&made.show, ring), 0);
    assert_true(luc_entity_set_model(made.world, made.entity, made.model,
                                     &(luc_entity_model_desc){.has_outline = true}, NULL));
    assert_int_equal(test_show_count(&made.show, RED), red_count);
    assert_in_range(test_show_count(&made.show, ring), 120, 170);
    strike(&made);

    /* Its front and its back each let half through. */
    made = stage((test_world_desc){LUC_VIEW_TOP, {{FLOOR}}}, NULL, 128);
    const luc_pixel seen = test_show_pixel_at(&made.show, test_vector(2.4, 2.5, 0.4));
    assert_true(abs((int)luc_pixel_green(seen) - (int)luc_pixel_green(floor) / 4) <= 2);
    assert_true(luc_pixel_red(seen) >= 23);
    assert_int_equal(test_show_pixel_at(&made.show, test_vector(3.05, 2.5, 0)), floor);
    strike(&made);
}

static void assert_chooses(const char *const *names, const char *idle, const char *walk,
                           const char *jump)
{
    scene made = cube_in(LUC_VIEW_SIDE, names);
    edit(&made)->body = LUC_BODY_ACTOR;
    run(&made, 3);
    assert_string_equal(clip_of(&made), idle);
    assert_int_equal(luc_figure_time_ms(figure_of(&made)) == 0, idle == walk && names[1]);
    for (int tick = 0; tick < 4; tick++) {
        luc_entity_walk(made.world, made.entity, LUC_FIXED_ONE, 0);
        run(&made, 1);
    }
    assert_string_equal(clip_of(&made), walk);
    assert_true(luc_figure_time_ms(figure_of(&made)) > 0);
    assert_int_equal(figure_of(&made)->layer_count, names[1] ? 2 : 1);
    luc_entity_jump(made.world, made.entity);
    run(&made, 2);
    assert_string_equal(luc_entity_animation(made.world, made.entity), "jump");
    assert_string_equal(clip_of(&made), jump);
    strike(&made);
}

TEST(clips_follow_what_it_does)
{
    assert_chooses((const char *[]){"JUMP", "Walk", "idle", NULL}, "idle", "Walk", "JUMP");
    assert_chooses((const char *[]){"Rig|Run", "Rig|Stand", NULL}, "Rig|Stand", "Rig|Run",
                   "Rig|Stand");
    const char *const walk = "Walk", *const spin = "spin";
    assert_chooses((const char *[]){"Survey", walk, NULL}, walk, walk, walk);
    assert_chooses((const char *[]){spin, NULL}, spin, spin, spin);
}

static void drop_model(luc_world *world, luc_entity self, const char *name)
{
    assert_string_equal(name, "wave");
    ++*(int *)luc_entity_get_class(world, self)->user;
    assert_true(luc_entity_set_model(world, self, NULL, NULL, NULL));
}

TEST(a_played_clip_tells_of_its_end_on_time)
{
    scene made = cube_in(LUC_VIEW_TOP, (const char *[]){"idle", "Wave", NULL});
    luc_error err;
    assert_false(luc_entity_play(made.world, made.entity, "dance", false, &err));
    assert_contains(err.message, "dance");
    assert_true(luc_entity_play(made.world, made.entity, "wave", false, NULL));
    assert_int_equal(luc_entity_animation_ticks(made.world, made.entity), 31);
    run(&made, 30);
    assert_string_equal(clip_of(&made), "Wave");
    run(&made, 1);
    assert_string_equal(clip_of(&made), "idle");

    int end_count = 0;
    const luc_entity_class kind = {"Waver", .user = &end_count, .animation_end = drop_model};
    assert_true(luc_world_add_class(made.world, &kind, NULL));
    const luc_entity waver = luc_world_spawn(made.world, "Waver", test_vector(1, 1, 0), NULL);
    assert_true(luc_entity_set_model(made.world, waver, made.model, NULL, NULL));
    assert_true(luc_entity_play(made.world, waver, "wave", false, NULL));
    luc_figure_set_speed(luc_entity_figure(made.world, waver), LUC_FIXED(2));
    run(&made, 15);
    assert_int_equal(end_count, 0);
    run(&made, 1);
    assert_int_equal(end_count, 1);
    strike(&made);
}

TEST(it_turns_the_short_way_and_keeps_its_hand_on_a_place)
{
    for (size_t index = 0; index < LUC_COUNT_OF(views); index++) {
        scene made = cube_in(views[index], NULL);
        edit(&made)->facing_degrees = LUC_FIXED(30);
        edit(&made)->style.scale_y = LUC_FIXED(1.25);
        run(&made, 1);
        const luc_vector target = test_vector(3.1, 2.2, 0.7);
        assert_true(luc_entity_reach(made.world, made.entity, 2, &(luc_reach_desc){target}, NULL));
        edit(&made)->facing_degrees = LUC_FIXED(330);
        for (int tick = 1; tick <= 6; tick++) {
            edit(&made)->position.x -= LUC_FIXED(0.05);
            run(&made, 1);
            const luc_fixed heading =
                luc_record_of(made.world, made.entity)->puppet->heading_degrees;
            assert_int_equal(heading, LUC_FIXED(1) * ((390 - 12 * luc_min(tick, 5)) % 360));
            assert_near(bone_of(&made, 2), target);
        }
        luc_figure_release(figure_of(&made), 2, 0);
        run(&made, 1);
        assert_true(luc_vector_length(luc_vector_subtract(bone_of(&made, 2), target)) >
                    LUC_FIXED(0.2));
        strike(&made);
    }
}

/* A screen holds its draws until its frame ends, so an earlier sprite must outlive a change. */
TEST(a_frame_shows_each_draw_as_it_was_made)
{
    scene made = cube_in(LUC_VIEW_ISOMETRIC, (const char *[]){"idle", NULL});
    luc_renderer *renderer = luc_renderer_create(
        made.show.made.ctx,
        &(luc_renderer_desc){{.width = TEST_SCREEN_WIDTH, .height = TEST_SCREEN_HEIGHT}}, NULL);
    for (int32_t frame = 0; frame < 4; frame++) {
        luc_canvas *const canvases[] = {made.show.canvas, luc_renderer_begin(renderer)};
        for (size_t index = 0; index < LUC_COUNT_OF(canvases); index++) {
            luc_draw_clear(canvases[index], LUC_BLACK);
            for (int32_t half = 0; half < 2; half++) {
                luc_figure_set_time_ms(figure_of(&made), 50 * frame + 200 * half);
                edit(&made)->style.scale_x = LUC_FIXED_ONE * (1 + half * frame);
                luc_canvas_set_clip(canvases[index],
                                    (luc_rect){half * TEST_SCREEN_WIDTH / 2, 0,
                                               TEST_SCREEN_WIDTH / 2, TEST_SCREEN_HEIGHT});
                luc_draw_world(canvases[index], made.world);
            }
            luc_canvas_reset_clip(canvases[index]);
        }
        luc_studio_trim(made.world, 0); /* It must spare what the frame has yet to paint. */
        assert_bitmaps_equal(luc_renderer_end(renderer, NULL)->bitmap,
                             luc_canvas_bitmap(made.show.canvas), (uint64_t)frame);
    }
    luc_renderer_destroy(renderer);
    strike(&made);
}

typedef struct own_world {
    luc_map *map;
    luc_world *world;
    luc_model *model;
    luc_canvas *canvas;
} own_world;

static bool fill_world(own_world *own, luc_context *ctx, int count, luc_error *err)
{
    own->map = luc_map_load(ctx, "world.tmx", NULL, err);
    own->world = own->map
                     ? luc_world_create(ctx, own->map, &(luc_world_desc){.screen = {96, 64}}, err)
                     : NULL;
    own->model = own->world ? try_cube(ctx, (const char *[]){"idle", NULL}, 0, err) : NULL;
    own->canvas = own->model
                      ? luc_canvas_create(ctx, &(luc_canvas_desc){.width = 96, .height = 64}, err)
                      : NULL;
    bool is_whole = own->canvas != NULL;
    for (int index = 0; is_whole && index < count; index++) {
        const luc_entity entity =
            luc_world_spawn(own->world, NULL, test_vector(1 + 2 * index, 2, 0), err);
        is_whole = entity.index && luc_entity_set_model(own->world, entity, own->model, NULL, err);
    }
    if (is_whole)
        luc_camera_edit(own->world)->bounds = (luc_rect){0};
    return is_whole;
}

static void free_world(own_world *own)
{
    luc_canvas_destroy(own->canvas);
    luc_world_destroy(own->world);
    luc_model_destroy(own->model);
    luc_map_destroy(own->map);
}

static bool pick_a_cube(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    own_world own;
    luc_pick pick;
    const bool is_done =
        fill_world(&own, ctx, 1, err) &&
        luc_world_pick(own.world, luc_world_to_screen(own.world, test_vector(1, 2, 0.5)), &pick,
                       err);
    if (is_done) {
        assert_int_not_equal(pick.entity.index, 0);
        luc_draw_world(own.canvas, own.world);
    }
    free_world(&own);
    return is_done;
}

TEST(memory_is_needed_only_for_what_is_in_view)
{
    test_world made = test_world_load_map(&(test_world_desc){LUC_VIEW_TOP, {{FLOOR}}});
    test_each_allocation_failing(&(luc_context_desc){.files = test_world_source(&made)},
                                 pick_a_cube, NULL);

    test_heap heap = {0};
    luc_context *ctx =
        luc_context_create(&(luc_context_desc){.allocator = test_heap_allocator(&heap),
                                               .files = test_world_source(&made)},
                           NULL);
    own_world own;
    assert_true(fill_world(&own, ctx, 100, NULL));
    size_t settled = 0;
    for (int32_t frame = 0; frame < 200; frame++) {
        assert_true(luc_world_update(own.world, NULL));
        luc_camera_edit(own.world)->center = (luc_point){5 * frame, 24};
        luc_draw_world(own.canvas, own.world);
        settled = frame < 70 ? heap.allocations : settled;
    }
    assert_int_equal(heap.allocations, settled);
    for (size_t most_mib = 2; most_mib-- > 0;) {
        luc_studio_trim(own.world, most_mib << 20);
        luc_draw_world(own.canvas, own.world);
        assert_int_equal(heap.allocations > settled, most_mib == 0);
    }
    const luc_entities all = luc_world_find_all(own.world, NULL);
    assert_int_not_equal(luc_entity_figure(own.world, all.items[25])->pose->bones_for, 0);
    assert_int_equal(luc_entity_figure(own.world, all.items[40])->pose->bones_for, 0);
    free_world(&own);
    luc_context_destroy(ctx);
    test_world_free(&made);
}

static luc_fixed any_number(luc_random *random)
{
    static const luc_fixed extremes[] = {0,         0,         1, -1, LUC_FIXED(-1), LUC_FIXED(3),
                                         INT32_MAX, -INT32_MAX};
    return extremes[luc_random_range(random, 0, LUC_COUNT_OF(extremes) - 1)];
}

/* This is for the sanitizers; afterwards it must look as it did. */
TEST(no_style_or_target_harms_it)
{
    luc_random random = {8};
    for (size_t index = 0; index < LUC_COUNT_OF(views); index++) {
        scene made = cube_in(views[index], NULL);
        const size_t red_count = test_show_count(&made.show, RED);
        const luc_entity_state before = *edit(&made);
        assert_true(luc_entity_set_model(made.world, made.entity, made.model,
                                         &(luc_entity_model_desc){.has_outline = true}, NULL));
        for (uint64_t round = 0; round < test_show_cases(4); round++) {
            edit(&made)->style = (luc_style){.scale_x = any_number(&random),
                                             .scale_y = any_number(&random),
                                             .angle_degrees = any_number(&random)};
            edit(&made)->facing_degrees = any_number(&random);
            const luc_vector target = {any_number(&random), any_number(&random),
                                       any_number(&random)};
            assert_true(
                luc_entity_reach(made.world, made.entity, 2, &(luc_reach_desc){target}, NULL));
            bone_of(&made, 2);
            test_show_draw(&made.show);
        }
        *edit(&made) = before;
        luc_figure_release(figure_of(&made), 2, 0);
        assert_true(luc_entity_set_model(made.world, made.entity, made.model, &bare, NULL));
        assert_int_equal(test_show_count(&made.show, RED), red_count);
        strike(&made);
    }
}

TEST(the_figures_of_a_world_have_a_limit_and_give_back_their_room)
{
    scene made = cube_in(LUC_VIEW_TOP, NULL);
    const luc_puppet crowd = {.size_bytes =
                                  ((size_t)512 << 20) - luc_figure_size_bytes(made.model)};
    assert_true(luc_studio_admit(made.world, &crowd, NULL));
    const luc_entity other = luc_world_spawn(made.world, NULL, test_vector(1, 1, 0), NULL);
    luc_error err;
    assert_false(luc_entity_set_model(made.world, other, made.model, NULL, &err));
    assert_contains(err.message, "at most 512 MiB");
    assert_true(luc_entity_set_model(made.world, made.entity, NULL, NULL, NULL));
    assert_true(luc_entity_set_model(made.world, other, made.model, NULL, NULL));
    assert_true(luc_entity_set_model(made.world, other, NULL, NULL, NULL));
    strike(&made);
}

static bool is_picked(const scene *made, luc_entity entity, luc_vector place)
{
    luc_pick pick;
    assert_true(luc_world_pick(made->world, luc_world_to_screen(made->world, place), &pick, NULL));
    return pick.entity.index == entity.index;
}

/* The crowd is beside the pick and the clip, so no sprite is made of it. */
TEST(figures_past_the_cost_of_a_view_are_left_out)
{
    scene made = cube_in(LUC_VIEW_TOP, NULL);
    uint64_t cost = 0;
    const size_t red_count = test_show_count(&made.show, RED);
    assert_true(luc_puppet_fits(made.world, luc_record_of(made.world, made.entity), &cost));
    assert_in_range(cost, 2048 + 4 * 12 + red_count, 2048 + 4 * 12 + 2 * red_count);
    luc_entity last = {0};
    const luc_vector apart = test_vector(4.5, 2.5, 0);
    for (uint64_t count = 1; count <= LUC_MOST_PORTRAIT_COST / cost; count++) {
        const bool is_last = count == LUC_MOST_PORTRAIT_COST / cost;
        last = luc_world_spawn(made.world, NULL, is_last ? apart : edit(&made)->position, NULL);
        assert_true(luc_entity_set_model(made.world, last, made.model, &bare, NULL));
        luc_entity_edit(made.world, last)->facing_degrees = LUC_FIXED(90);
    }
    const luc_point pixel = luc_world_to_screen(made.world, apart);
    for (int round = 0; round < 2; round++) {
        const bool has_room = round == 1;
        edit(&made)->visible = !has_room;
        assert_int_equal(is_picked(&made, last, apart), has_room);
        luc_canvas_set_clip(made.show.canvas, (luc_rect){pixel.x, pixel.y, 1, 1});
        luc_draw_world(made.show.canvas, made.world);
        const luc_pixel drawn = test_pixel(luc_canvas_bitmap(made.show.canvas), pixel.x, pixel.y);
        assert_int_equal(drawn == luc_color_to_pixel(RED), has_room);
    }
    const luc_entities all = luc_world_find_all(made.world, NULL);
    for (size_t index = 0; index < all.count; index++)
        luc_entity_set_model(made.world, all.items[index], NULL, NULL, NULL);
    strike(&made);
}

static void a_pose_can_be_kept_for_some_ticks(void **state)
{
    (void)state;
    static const char *const clip_names[] = {"idle", NULL};
    scene made = cube_in(LUC_VIEW_ISOMETRIC, clip_names);
    const luc_entity_model_desc slow = {.turn_speed = LUC_FIXED(60), .pose_ticks = 3};
    assert_true(luc_entity_set_model(made.world, made.entity, made.model, &slow, NULL));
    const luc_puppet *puppet = luc_record_of(made.world, made.entity)->puppet;
    run(&made, 3);
    const int64_t start_ms = luc_figure_time_ms(puppet->figure);
    edit(&made)->facing_degrees += LUC_FIXED(90);

    int32_t pose_count = 0, turn_count = 0;
    for (int32_t tick = 0; tick < 12; tick++) {
        const uint64_t pose = luc_figure_fingerprint(puppet->figure);
        const luc_fixed heading = puppet->heading_degrees;
        run(&made, 1);
        pose_count += luc_figure_fingerprint(puppet->figure) != pose;
        turn_count += puppet->heading_degrees != heading;
    }
    assert_int_equal(pose_count, 4);
    assert_int_equal(turn_count, 4);
    assert_int_equal(luc_figure_time_ms(puppet->figure) - start_ms, 200);
    assert_int_equal(puppet->heading_degrees, LUC_FIXED(135 + 12));
    strike(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_unit_is_a_cell_in_every_view),
        cmocka_unit_test(it_is_sorted_styled_lit_and_fogged_as_a_sprite),
        cmocka_unit_test(it_has_a_shadow_and_an_outline_and_may_let_the_ground_through),
        cmocka_unit_test(clips_follow_what_it_does),
        cmocka_unit_test(a_played_clip_tells_of_its_end_on_time),
        cmocka_unit_test(it_turns_the_short_way_and_keeps_its_hand_on_a_place),
        cmocka_unit_test(a_pose_can_be_kept_for_some_ticks),
        cmocka_unit_test(a_frame_shows_each_draw_as_it_was_made),
        cmocka_unit_test(memory_is_needed_only_for_what_is_in_view),
        cmocka_unit_test(the_figures_of_a_world_have_a_limit_and_give_back_their_room),
        cmocka_unit_test(figures_past_the_cost_of_a_view_are_left_out),
        cmocka_unit_test(no_style_or_target_harms_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
