/* A world's light from frame to frame: what is kept, what is repainted, and that neither shows. */
#include <stdlib.h>

#include "support/lights.h"
#include "world/light/light_canvas.h"

enum {
    SIDE = 16,
    LAMPS = 12, /* More than a patch keeps. */
    PLAYS = 3,
    TICKS = 24
};

typedef struct play {
    test_world made;
    luc_sprite *sprite;
    luc_entity cast[LAMPS + 3];
    luc_random random;
} play;

static luc_vector random_place(luc_random *random)
{
    luc_vector place = {luc_random_range(random, LUC_FIXED(4), LUC_FIXED(SIDE - 4)), 0, 0};
    place.y = luc_random_range(random, LUC_FIXED(4), LUC_FIXED(SIDE - 4));
    return place;
}

static play start_play(uint64_t number)
{
    play game = {.random = {number}};
    const luc_view view = (luc_view)(LUC_VIEW_ISOMETRIC + number % 3);
    char *cells =
        test_random_cells(&game.random, SIDE, SIDE, view == LUC_VIEW_SIDE ? "....2#/" : ".....#2>");
    game.made = test_dark_world((test_world_desc){
        .view = view,
        .layers = {{cells}, {"\n\n\n\n\n\n      t"}},
        .legend = "t light=#ff8040 light_flicker=0.5\n2 height=2 fade\n",
        .properties = "ambient=#202030",
    });
    free(cells);
    luc_world *world = game.made.world;
    game.sprite = test_white_sprite(game.made.ctx, 10, 30);
    for (size_t index = 0; index < LAMPS; index++)
        game.cast[index] = test_add_lamp(world, random_place(&game.random), 3 + (double)index / 2);
    game.cast[LAMPS] = test_add_actor(world, random_place(&game.random), game.sprite);
    luc_entity_set_sight(world, game.cast[LAMPS], LUC_FIXED(6), NULL);
    game.cast[LAMPS + 1] = test_add_door(world, random_place(&game.random));
    game.cast[LAMPS + 2] = test_add_door(world, random_place(&game.random));
    luc_entity_edit(world, game.cast[LAMPS + 2])->sprite = game.sprite;
    luc_camera_look_at(world, AT(SIDE / 2, SIDE / 2, 0), 0);
    return game;
}

static void end_play(play *game)
{
    luc_sprite_destroy(game->sprite);
    test_world_free(&game->made);
}

static void swap_tile(const play *game, luc_point cell, uint32_t column)
{
    luc_map *map = game->made.map;
    const luc_map_cell other = column % 2
                                   ? luc_map_get_cell(map, 0, (luc_point){(int32_t)column, 0})
                                   : luc_map_get_cell(map, 1, (luc_point){6, 6});
    assert_true(luc_map_set_cell(map, 0, cell, other, NULL));
}

static void change_something(play *game, int32_t kind)
{
    luc_world *world = game->made.world;
    const luc_vector place = random_place(&game->random);
    const uint32_t number = luc_random_next(&game->random);
    const luc_entity lamp = game->cast[number % LAMPS], other = game->cast[LAMPS + number % 3];
    if (kind == 0)
        luc_entity_edit(world, lamp)->position = place;
    else if (kind == 1)
        luc_entity_set_light(world, lamp, &(luc_light){number, place.x / 2}, NULL);
    else if (kind == 2 || kind == 3)
        luc_entity_edit(world, other)->position = place;
    else if (kind == 4)
        luc_entity_edit(world, other)->opaque ^= true;
    else if (kind == 5)
        luc_camera_look_at(world, place, 3);
    else if (kind == 6)
        luc_world_set_ambient(world, number & 0x3F3F3F, 3);
    else if (kind == 7)
        luc_map_show_layer(game->made.map, 0, !luc_map_get_layer(game->made.map, 0)->visible);
    else if (kind == 8 || kind == 9)
        swap_tile(game, (luc_point){luc_cell_of(place.x), luc_cell_of(place.y)}, number % SIDE);
    else if (kind == 10)
        luc_camera_follow(world, game->cast[LAMPS], 0);
    else
        luc_world_set_fog(world, !luc_world_has_fog(world));
    test_world_run(&game->made, kind == 11 ? 9 : 1);
}

static const luc_frame *render(luc_renderer *renderer, const luc_world *world)
{
    luc_draw_world(luc_renderer_begin(renderer), world);
    const luc_frame *frame = luc_renderer_end(renderer, NULL);
    assert_non_null(frame);
    return frame;
}

static luc_renderer *make_renderer(luc_context *ctx)
{
    return luc_renderer_create(ctx, &(luc_renderer_desc){.target = {TEST_WIDTH, TEST_HEIGHT}},
                               NULL);
}

static void forget_light(const test_world *made)
{
    luc_lighting *light = &made->world->light;
    luc_light_canvas_destroy(made->ctx, light->canvas);
    light->canvas = luc_alloc_zeroed(made->ctx, 1, sizeof *light->canvas, NULL);
    *light->finder = (luc_lamp_finder){0};
}

/* One world draws every frame and repairs the last. Its twin skips half and keeps nothing. */
TEST(a_frame_does_not_depend_on_those_drawn_before)
{
    const char *asked = getenv("LUCERO_FUZZ_CASES");
    for (uint64_t number = 0; number < (asked ? strtoull(asked, NULL, 10) / 10 : PLAYS); number++) {
        play keen = start_play(number), twin = start_play(number);
        luc_renderer *renderer = make_renderer(keen.made.ctx);
        luc_canvas *canvas = test_canvas(twin.made.ctx, TEST_WIDTH, TEST_HEIGHT);
        for (int32_t tick = 0; tick < TICKS; tick++) {
            change_something(&keen, tick % 12);
            change_something(&twin, tick % 12);
            const luc_frame *frame = render(renderer, keen.made.world);
            if ((tick + tick / 12) % 2)
                continue;
            forget_light(&twin.made);
            luc_draw_clear(canvas, LUC_BLACK);
            luc_draw_world(canvas, twin.made.world);
            assert_bitmaps_equal(frame->bitmap, luc_canvas_bitmap(canvas),
                                 number * 100 + (uint64_t)tick);
        }
        luc_canvas_destroy(canvas);
        luc_renderer_destroy(renderer);
        end_play(&keen);
        end_play(&twin);
    }
}

TEST(light_keeps_to_the_map_as_the_camera_scrolls)
{
    for (uint64_t number = 0; number < 3; number++) {
        play game = start_play(number);
        luc_world *world = game.made.world;
        luc_canvas *still = test_draw_light(&game.made, AT(SIDE / 2, SIDE / 2, 0));
        luc_canvas *moved = test_canvas(game.made.ctx, TEST_WIDTH, TEST_HEIGHT);
        const luc_point by = {37, 21};
        luc_camera_edit(world)->center.x += by.x;
        luc_camera_edit(world)->center.y += by.y;
        luc_draw_clear(moved, LUC_WHITE);
        luc_light_draw(moved, world);

        luc_bitmap before = luc_canvas_bitmap(still), after = luc_canvas_bitmap(moved);
        before.pixels += by.y * TEST_WIDTH + by.x;
        before.width = after.width = TEST_WIDTH - by.x;
        before.height = after.height = TEST_HEIGHT - by.y;
        assert_bitmaps_equal(after, before, number);
        luc_canvas_destroy(still);
        luc_canvas_destroy(moved);
        end_play(&game);
    }
}

/* Counts the lit samples, and those that are far from what a lamp gives each spot by itself. */
static void compare_glows(const luc_world *world, int32_t *lit_count, int32_t *wrong_count)
{
    const luc_light_canvas *light = world->light.canvas;
    for (int32_t place = 0; place < light->window.width * light->window.height; place++) {
        const luc_relief *relief = &light->shown[place]->relief;
        for (size_t number = 0; number < light->lamp_count; number++) {
            const luc_lamp *lamp = &light->lamps[number].lamp;
            uint8_t strengths[LUC_RELIEF_SAMPLES];
            luc_lamp_shine(world, lamp, relief, strengths);
            for (size_t index = 0; index < LUC_RELIEF_SAMPLES; index++) {
                const int32_t exact = luc_lamp_shine_on(
                    world, lamp, (luc_spot){relief->x[index], relief->y[index], relief->z[index]});
                *lit_count += exact > 0;
                *wrong_count += abs(exact - strengths[index]) > 12;
            }
        }
    }
}

TEST(a_patch_is_lit_about_as_its_spots_would_be_singly)
{
    for (uint64_t number = 0; number < PLAYS; number++) {
        play game = start_play(number);
        luc_canvas_destroy(test_draw_light(&game.made, AT(SIDE / 2, SIDE / 2, 0)));
        int32_t lit_count = 0, wrong_count = 0;
        compare_glows(game.made.world, &lit_count, &wrong_count);
        assert_true(lit_count > 1000);
        assert_in_range(wrong_count, 0, lit_count / 100);
        end_play(&game);
    }
}

TEST(scrolling_surveys_a_few_patches_in_each_frame)
{
    play game = start_play(0);
    luc_world *world = game.made.world;
    luc_canvas *canvas = test_draw_light(&game.made, AT(SIDE / 2, SIDE / 2, 0));
    const uint32_t at_first = world->light.canvas->relief_count;
    for (int32_t frame = 0; frame < 60; frame++) {
        const uint32_t before = world->light.canvas->relief_count;
        luc_camera_edit(world)->center.x++;
        luc_light_draw(canvas, world);
        if (frame >= 16)
            assert_in_range(world->light.canvas->relief_count - before, 0, 1);
    }
    assert_true(world->light.canvas->relief_count > at_first + 4);
    luc_canvas_destroy(canvas);
    end_play(&game);
}

TEST(a_roof_that_fades_has_only_its_own_patches_surveyed)
{
    test_world made =
        test_dark_world((test_world_desc){.view = LUC_VIEW_ISOMETRIC,
                                          .layers = {{".....\n.....\n.....\n.....\n....."},
                                                     {"\n rr\n rr\n\n    r", .properties = "z=2"}},
                                          .legend = "r roof height=0.5\n"});
    luc_world *world = made.world;
    test_add_lamp(world, AT(2, 2, 0), 4);
    luc_canvas *roofed = test_draw_light(&made, AT(2, 2, 0));
    const uint32_t all = world->light.canvas->relief_count;
    luc_camera_follow(world, test_add_actor(world, AT(2, 2, 0), NULL), 0);
    test_world_run(&made, 20);
    luc_canvas *kept = test_draw_light(&made, AT(2, 2, 0));
    assert_in_range(world->light.canvas->relief_count - all, 1, all / 2);

    forget_light(&made);
    luc_canvas *afresh = test_draw_light(&made, AT(2, 2, 0));
    assert_bitmaps_equal(luc_canvas_bitmap(kept), luc_canvas_bitmap(afresh), 0);
    luc_canvas_destroy(afresh);
    luc_canvas_destroy(kept);
    luc_canvas_destroy(roofed);
    test_world_free(&made);
}

static int32_t damage_after_a_tick(luc_renderer *renderer, const test_world *made)
{
    test_world_run(made, 1);
    const luc_frame *frame = render(renderer, made->world);
    int32_t pixels = 0;
    for (size_t index = 0; index < frame->damage_count; index++)
        pixels += frame->damage[index].width * frame->damage[index].height;
    return pixels;
}

TEST(still_light_costs_nothing_and_a_flicker_only_its_surroundings)
{
    luc_random random = {7};
    char *cells = test_random_cells(&random, SIDE, SIDE, "........2");
    test_world made =
        test_dark_world((test_world_desc){.view = LUC_VIEW_ISOMETRIC, .layers = {{cells}}});
    const luc_light_canvas *light = made.world->light.canvas;
    luc_renderer *renderer = make_renderer(made.ctx);
    test_add_lamp(made.world, AT(5, 9, 2), 6);
    const luc_entity torch = test_add_lamp(made.world, AT(10, 6, 2), 2);
    luc_camera_look_at(made.world, AT(8, 8, 0), 0);
    assert_int_equal(damage_after_a_tick(renderer, &made), TEST_WIDTH * TEST_HEIGHT);
    const uint32_t reliefs = light->relief_count, glows = light->glow_count;
    assert_int_equal(damage_after_a_tick(renderer, &made), 0);

    luc_entity_set_light(made.world, torch, &(luc_light){0, LUC_FIXED(2), LUC_FIXED(1)}, NULL);
    for (int tick = 0; tick < 3; tick++)
        assert_in_range(damage_after_a_tick(renderer, &made), 1, 128 * 96);
    assert_int_equal(light->relief_count, reliefs);
    assert_int_equal(light->glow_count, glows);

    luc_renderer_destroy(renderer);
    test_world_free(&made);
    free(cells);
}

static bool light_a_world(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    luc_canvas *canvas = luc_canvas_create(ctx, &(luc_canvas_desc){64, 48}, err);
    luc_map *map = canvas ? luc_map_load(ctx, "world.tmx", NULL, err) : NULL;
    luc_world *world =
        map ? luc_world_create(ctx, map, &(luc_world_desc){.screen = {64, 48}}, err) : NULL;
    bool is_done = world && luc_world_populate(world, err) && luc_world_update(world, err);
    if (is_done) {
        luc_light_draw(canvas, world);
        is_done = luc_world_update(world, err);
    }
    luc_world_destroy(world);
    luc_map_destroy(map);
    luc_canvas_destroy(canvas);
    return is_done;
}

TEST(every_allocation_may_fail)
{
    test_world made = test_world_load_map(&(test_world_desc){
        .view = LUC_VIEW_ISOMETRIC,
        .layers = {{"..\n.."}},
        .properties = "ambient=#102030",
        .objects = "<object id='1' gid='46' x='16' y='16'><properties>"
                   "<property name='light_radius' type='int' value='3'/></properties></object>"
                   "<object id='2' gid='46' type='Coin' x='16' y='16'/>"});
    test_each_allocation_failing(&(luc_context_desc){.files = test_world_source(&made)},
                                 light_a_world, NULL);
    test_world_free(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_does_not_depend_on_those_drawn_before),
        cmocka_unit_test(light_keeps_to_the_map_as_the_camera_scrolls),
        cmocka_unit_test(a_patch_is_lit_about_as_its_spots_would_be_singly),
        cmocka_unit_test(scrolling_surveys_a_few_patches_in_each_frame),
        cmocka_unit_test(a_roof_that_fades_has_only_its_own_patches_surveyed),
        cmocka_unit_test(still_light_costs_nothing_and_a_flicker_only_its_surroundings),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
