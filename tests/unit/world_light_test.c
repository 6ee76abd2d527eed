/* Light in a world: what it reaches, and how it is drawn. */
#include <math.h>
#include <stdlib.h>

#include "support/lights.h"
#include "world/light/light_canvas.h"

enum {
    MAZES = 25,
    BRIGHT = 100, /* Of 255. */
    DIM = 12
};

static const luc_view views[] = {LUC_VIEW_ISOMETRIC, LUC_VIEW_TOP, LUC_VIEW_SIDE};

/* How bright a place is drawn, from 0 to 255. */
static int32_t drawn_at(const test_world *made, luc_vector place)
{
    luc_canvas *canvas = test_draw_light(made, place);
    const luc_point at = luc_world_to_screen(made->world, place);
    uint32_t sum = 0;
    for (int32_t index = 0; index < 16; index++)
        sum += luc_pixel_green(
            test_pixel(luc_canvas_bitmap(canvas), at.x - 2 + index % 4, at.y - 2 + index / 4));
    luc_canvas_destroy(canvas);
    return (int32_t)(sum * 255 / (16 * 63));
}

static int32_t metered_at(const test_world *made, luc_vector place)
{
    return luc_world_light_at(made->world, place) * 255 / LUC_FIXED_ONE;
}

static void expect_light(const test_world *made, luc_vector place, int32_t least, int32_t most)
{
    const int32_t drawn = drawn_at(made, place), metered = metered_at(made, place);
    if (drawn < least || drawn > most || metered < least || metered > most)
        fail_msg("view %d at %.2f, %.2f, %.2f: drawn %d and metered %d, not %d to %d",
                 (int)made->world->info.view, place.x / 65536.0, place.y / 65536.0,
                 place.z / 65536.0, (int)drawn, (int)metered, (int)least, (int)most);
}

TEST(daylight_adds_no_command_and_keeps_nothing)
{
    test_world made = test_dark_world((test_world_desc){.layers = {{"..#"}}, .properties = ""});
    test_add_lamp(made.world, AT(1, 1, 0), 5);
    luc_renderer *renderer = luc_renderer_create(made.ctx, NULL, NULL);
    luc_canvas *screen = luc_renderer_begin(renderer);
    luc_light_draw(screen, made.world);
    assert_int_equal(screen->tape->count, 0);
    assert_null(made.world->light.canvas->patches);
    assert_int_equal(luc_world_light_at(made.world, AT(90, 0, 0)), LUC_FIXED_ONE);
    luc_renderer_destroy(renderer);
    test_world_free(&made);
}

TEST(the_ambient_light_fades_from_where_it_is)
{
    test_world made =
        test_dark_world((test_world_desc){.layers = {{"."}}, .properties = "Ambient=#204080"});
    assert_int_equal(luc_world_ambient(made.world), LUC_RGB(0x20, 0x40, 0x80));
    for (int tick = 0; tick < 5; tick++) {
        luc_world_set_ambient(made.world, LUC_RGB(0x60, 0x40, 0), 10);
        test_world_run(&made, 1);
    }
    assert_int_equal(luc_world_ambient(made.world), LUC_RGB(0x40, 0x40, 0x40));
    luc_world_set_ambient(made.world, LUC_BLACK, 2);
    test_world_run(&made, 1);
    assert_int_equal(luc_world_ambient(made.world), LUC_RGB(0x20, 0x20, 0x20));
    test_world_run(&made, 3);
    assert_int_equal(luc_world_ambient(made.world), LUC_BLACK);
    luc_world_set_ambient(made.world, LUC_RGB(0x40, 0x40, 0x40), 0);
    expect_light(&made, AT(0, 0, 0), 0x3F, 0x41);
    test_world_free(&made);
}

TEST(walls_and_shut_doors_stop_light_in_every_view)
{
    for (size_t index = 0; index < LUC_COUNT_OF(views); index++) {
        const bool is_side = views[index] == LUC_VIEW_SIDE;
        test_world made = test_dark_world((test_world_desc){
            .view = views[index],
            .layers = {{"...#......\n...#......\n...#......\n..........\n..........\n"
                        "..........\n...#......\n...#......\n...#......\n...#......"}}});
        test_add_lamp(made.world, is_side ? AT(1.5, 5.625, 0) : AT(1.5, 4.5, 0), 9);
        expect_light(&made, AT(5.5, 4.5, 0), BRIGHT, 255);
        expect_light(&made, AT(4.7, 8.5, 0), 0, 0);

        const luc_entity door =
            test_add_door(made.world, is_side ? AT(3.5, 6, 0) : AT(3.5, 4.5, 0));
        expect_light(&made, AT(5.5, 4.5, 0), 0, 0);
        expect_light(&made, AT(2.5, 4.5, 0), BRIGHT, 255);
        luc_entity_edit(made.world, door)->opaque = false;
        expect_light(&made, AT(5.5, 4.5, 0), BRIGHT, 255);
        test_world_free(&made);
    }
}

/* Whether a line keeps at least a margin from every wall of a square maze; a negative one lets it
 * cut so far into them. */
static bool keeps_clear(const char *cells, int32_t side, const double line[4], double margin)
{
    for (int32_t step = 0; step <= 100; step++) {
        const double x = line[0] + (line[2] - line[0]) * step / 100;
        const double y = line[1] + (line[3] - line[1]) * step / 100;
        int walled = 0;
        for (int corner = 0; corner < 4; corner++) {
            const int32_t column = (int32_t)(x + (corner & 1 ? margin : -margin));
            const int32_t row = (int32_t)(y + (corner & 2 ? margin : -margin));
            walled += cells[row * (side + 1) + column] == '#';
        }
        if (margin > 0 ? walled > 0 : walled == 4)
            return false;
    }
    return true;
}

TEST(a_spot_is_dark_if_hidden_and_fully_lit_if_in_the_open)
{
    enum {
        SIDE = 12
    };
    const char *asked = getenv("LUCERO_FUZZ_CASES");
    int32_t hidden_count = 0, open_count = 0;
    for (uint64_t number = 0; number < (asked ? strtoull(asked, NULL, 10) : MAZES); number++) {
        luc_random random = {number};
        char *cells = test_random_cells(&random, SIDE, SIDE, number % 2 ? "..#" : ".......#");
        test_world made =
            test_dark_world((test_world_desc){.view = LUC_VIEW_TOP, .layers = {{cells}}});
        for (int pair = 0; pair < 60; pair++) {
            int32_t ends[4];
            double line[4];
            for (int index = 0; index < 4; index++) {
                ends[index] = luc_random_range(&random, 256, (SIDE - 1) * 256);
                line[index] = ends[index] / 256.0;
            }
            const luc_lamp lamp = {{ends[0], ends[1], 128}, 20 * 256};
            const luc_spot spot = {ends[2], ends[3], 128};
            if (luc_spot_is_walled(made.world, lamp.at, NULL) ||
                luc_spot_is_walled(made.world, spot, NULL))
                continue;
            const int32_t strength = luc_lamp_shine_on(made.world, &lamp, spot);
            const double left = 1 - (pow(line[2] - line[0], 2) + pow(line[3] - line[1], 2)) / 400;
            if (keeps_clear(cells, SIDE, line, 0.42)) {
                assert_true(fabs(strength - 255 * left * left) < 2);
                open_count++;
            } else if (!keeps_clear(cells, SIDE, line, -0.42)) {
                assert_int_equal(strength, 0);
                hidden_count++;
            }
        }
        test_world_free(&made);
        free(cells);
    }
    assert_true(hidden_count > 20 && open_count > 20);
}

TEST(no_light_passes_between_blocks_that_touch)
{
    test_world made = test_dark_world((test_world_desc){
        .view = LUC_VIEW_TOP,
        .layers = {{"......#\n.....3.\n....#..\n...3...\n..#....\n.3.....\n#......"}}});
    luc_random random = {1};
    for (int pair = 0; pair < 2000; pair++) {
        luc_lamp lamp = {{luc_random_range(&random, 0, 1500), 0, 256}, 20 * 256};
        lamp.at.y = luc_random_range(&random, 0, 1500 - lamp.at.x);
        luc_spot spot = {luc_random_range(&random, 300, 1790), 0, 0};
        spot.y = luc_random_range(&random, 2060 - spot.x, 1790);
        assert_int_equal(luc_lamp_shine_on(made.world, &lamp, spot), 0);
    }
    test_world_free(&made);
}

TEST(a_shadow_glides_as_its_lantern_moves)
{
    test_world made = test_dark_world(
        (test_world_desc){.view = LUC_VIEW_TOP,
                          .layers = {{".......\n.......\n...#...\n.......\n.......\n......."}}});
    const luc_entity lantern = test_add_lamp(made.world, AT(0.5, 2.5, 0), 12);
    int32_t last = metered_at(&made, AT(6.5, 2.5, 0)), changes = 0;
    assert_int_equal(last, 0);
    for (int step = 0; step < 128; step++) {
        luc_entity_edit(made.world, lantern)->position.y += LUC_FIXED_ONE / 64;
        const int32_t now = metered_at(&made, AT(6.5, 2.5, 0));
        assert_true(abs(now - last) <= 8);
        changes += now > last;
        last = now;
    }
    assert_true(last > BRIGHT && changes > 20);
    test_world_free(&made);
}

TEST(a_wall_is_lit_over_its_height_and_the_room_behind_is_not)
{
    static const char *const legends[] = {"w height=3\n", "w height=3 edge=east\n"};
    for (size_t index = 0; index < LUC_COUNT_OF(legends); index++) {
        test_world made = test_dark_world((test_world_desc){
            .view = LUC_VIEW_ISOMETRIC,
            .legend = legends[index],
            .layers = {{"......w....\n......w....\n......w....\n......w....\n......w....\n"
                        "......w....\n......w....\n......w....\n......w....\n......w...."}}});
        const luc_entity lamp = test_add_lamp(made.world, AT(8.5, 6.5, 0), 9);
        for (int quarters = 2; quarters <= 10; quarters++)
            expect_light(&made, AT(7.02, 6.5, quarters / 4.0), 2 * BRIGHT, 255);
        expect_light(&made, AT(2.5, 3.5, 0), 0, 0);

        luc_entity_edit(made.world, lamp)->position = AT(4.5, 5.5, 0);
        expect_light(&made, AT(7.02, 6.5, 1.5), 0, 0);
        expect_light(&made, AT(8.5, 6.5, 0), 0, 0);
        assert_int_equal(metered_at(&made, AT(7, 5.5, 0)), 0);
        assert_int_equal(metered_at(&made, AT(6.6, 5.5, 0)) == 0, index == 0);
        expect_light(&made, AT(2.5, 3.5, 0), BRIGHT, 255);
        test_world_free(&made);
    }
}

TEST(raised_ground_is_lit_where_it_is_drawn)
{
    test_world made = test_dark_world((test_world_desc){
        .view = LUC_VIEW_ISOMETRIC,
        .layers = {{"........\n........\n........\n........\n....444.\n....444.\n....444.\n"}}});
    test_add_lamp(made.world, AT(5.5, 5.5, 4), 2);
    expect_light(&made, AT(5.5, 5.5, 4), 2 * BRIGHT, 255);
    expect_light(&made, AT(7.5, 6.5, 0), 0, 0);
    test_world_free(&made);
}

TEST(low_blocks_cast_short_shadows_and_floors_part_storeys)
{
    test_world made = test_dark_world((test_world_desc){
        .view = LUC_VIEW_ISOMETRIC,
        .legend = "l height=0.6\n",
        .layers = {{"..l......\n..l......\n..l......"}, {"..\n..\n..", .properties = "z=2"}}});
    test_add_lamp(made.world, AT(0.5, 1.5, 0), 16);
    assert_int_equal(metered_at(&made, AT(3.3, 1.5, 0)), 0);
    assert_true(metered_at(&made, AT(3.3, 1.5, 1)) > BRIGHT);
    assert_true(metered_at(&made, AT(7.5, 1.5, 0)) > BRIGHT);
    assert_int_equal(metered_at(&made, AT(1.5, 1.5, 2)), 0);
    assert_int_equal(metered_at(&made, AT(1.5, 1.5, 3)), 0);
    test_world_free(&made);
}

TEST(a_figure_takes_the_light_of_where_it_stands)
{
    test_world made = test_dark_world((test_world_desc){
        .view = LUC_VIEW_ISOMETRIC,
        .layers = {{"........\n........\n........\n........\n........\n........\n........"}}});
    luc_sprite *sprite = test_white_sprite(made.ctx, 12, 56);
    const luc_entity lamp = test_add_lamp(made.world, AT(6.5, 5.5, 0), 3);
    assert_int_equal(drawn_at(&made, AT(5.5, 5.5, 3)), 0);
    const luc_entity actor = test_add_actor(made.world, AT(5.5, 5.5, 0), sprite);
    for (int halves = 1; halves <= 6; halves++)
        assert_in_range(drawn_at(&made, AT(5.5, 5.5, halves / 2.0)), 2 * BRIGHT, 255);
    assert_int_equal(drawn_at(&made, AT(5, 6, 3)), 0);

    luc_entity_edit(made.world, lamp)->position = AT(2.5, 2.5, 0);
    assert_in_range(drawn_at(&made, AT(5.5, 5.5, 3)), 0, DIM);
    luc_entity_edit(made.world, actor)->visible = false;
    assert_in_range(drawn_at(&made, AT(5.5, 5.5, 3)), 2 * BRIGHT, 255);
    luc_sprite_destroy(sprite);
    test_world_free(&made);
}

TEST(a_figure_behind_a_wall_does_not_light_it)
{
    test_world made = test_dark_world((test_world_desc){
        .view = LUC_VIEW_ISOMETRIC, .layers = {{"...4.\n...4.\n...4.\n...4.\n...4.\n...4."}}});
    luc_sprite *sprite = test_white_sprite(made.ctx, 12, 24);
    test_add_lamp(made.world, AT(2.5, 1.5, 0), 5);
    test_add_actor(made.world, AT(2.5, 1.5, 0), sprite);
    assert_int_equal(drawn_at(&made, AT(2.5, 1.5, 0.75)), 0);
    luc_sprite_destroy(sprite);
    test_world_free(&made);
}

TEST(what_shows_through_a_faded_wall_has_its_own_light)
{
    test_world made = test_dark_world(
        (test_world_desc){.view = LUC_VIEW_ISOMETRIC,
                          .legend = "f height=4 fade\n",
                          .layers = {{"...f.\n...f.\n...f.\n...f.\n...f.\n...f."}}});
    luc_sprite *sprite = test_white_sprite(made.ctx, 12, 24);
    test_add_lamp(made.world, AT(2.5, 1.5, 0), 5);
    const luc_entity hero = test_add_actor(made.world, AT(2.5, 1.5, 0), sprite);
    luc_canvas *canvas = test_draw_light(&made, AT(2.5, 1.5, 0));
    luc_camera_follow(made.world, hero, 0);
    test_world_run(&made, 30);
    luc_draw_clear(canvas, LUC_WHITE);
    luc_light_draw(canvas, made.world);
    const luc_point at = luc_world_to_screen(made.world, AT(2.5, 1.5, 0.75));
    assert_int_equal(test_pixel(luc_canvas_bitmap(canvas), at.x, at.y), 0xFFFF);
    luc_canvas_destroy(canvas);
    luc_sprite_destroy(sprite);
    test_world_free(&made);
}

TEST(fog_is_black_where_unknown_and_dim_where_remembered)
{
    for (size_t index = 0; index < LUC_COUNT_OF(views); index++) {
        luc_random random = {1};
        char *cells = test_random_cells(&random, 20, 9, ".");
        test_world made = test_dark_world(
            (test_world_desc){.view = views[index], .layers = {{cells}}, .properties = "fog"});
        const luc_entity scout = luc_world_spawn(made.world, NULL, AT(3.5, 4.5, 0), NULL);
        assert_true(luc_entity_set_sight(made.world, scout, LUC_FIXED(3), NULL));
        assert_int_equal(drawn_at(&made, AT(3.5, 4.5, 0)), 255);
        assert_int_equal(drawn_at(&made, AT(9.5, 4.5, 0)), 0);
        int32_t between = 0;
        for (int eighths = 40; eighths < 64; eighths++) {
            const int32_t light = drawn_at(&made, AT(eighths / 8.0, 4.5, 0));
            between += light > 20 && light < 235;
        }
        assert_true(between >= 3);

        luc_entity_edit(made.world, scout)->position.x = LUC_FIXED(15.5);
        assert_in_range(drawn_at(&made, AT(3.5, 4.5, 0)), 110, 113);
        assert_int_equal(metered_at(&made, AT(9.5, 4.5, 0)), 255);
        luc_world_set_fog(made.world, false);
        assert_int_equal(drawn_at(&made, AT(9.5, 4.5, 0)), 255);
        test_world_free(&made);
        free(cells);
    }
}

TEST(tiles_and_objects_give_light)
{
    test_world made = test_dark_world((test_world_desc){
        .view = LUC_VIEW_TOP,
        .legend = "t solid light=#00ff00 light_radius=6\nb solid light=#ffffff light_radius=2\n",
        .layers = {{"............\n............\n###t######..\n.........#..\n.........#..\n"
                    "............\n............\n............\n..........b.\n............"}},
        .objects = "<object id='1' name='glow' x='16' y='144'><properties>"
                   "<property name='Light' type='color' value='#ffff0000'/>"
                   "<property name='light_flicker' type='float' value='0.5'/>"
                   "</properties><point/></object>"});
    /* The torch is in a wall, and shines from the side that shows. The brazier stands free. */
    expect_light(&made, AT(3.5, 4.5, 0), BRIGHT, 255);
    assert_int_equal(metered_at(&made, AT(3.5, 1.5, 0)), 0);
    expect_light(&made, AT(9.6, 8.5, 0), BRIGHT, 255);
    expect_light(&made, AT(11.4, 8.5, 0), BRIGHT, 255);

    const luc_entity glow = luc_world_find(made.world, "glow");
    const luc_light light = luc_entity_light(made.world, glow);
    assert_int_equal(light.color, LUC_RGB(255, 0, 0));
    assert_int_equal(light.radius, LUC_FIXED(4));
    assert_int_equal(light.flicker, LUC_FIXED(0.5));
    assert_true(metered_at(&made, AT(1, 9.5, 0)) > 50);
    luc_entity_remove(made.world, glow);
    assert_int_equal(metered_at(&made, AT(1, 9.5, 0)), 0);
    test_world_free(&made);
}

TEST(lights_stay_with_their_entities_as_others_go)
{
    test_world made = test_dark_world((test_world_desc){.layers = {{"."}}});
    luc_entity lamps[4];
    for (int index = 0; index < 4; index++)
        lamps[index] = test_add_lamp(made.world, AT(0, 0, 0), index + 1);
    luc_entity_remove(made.world, lamps[0]);
    test_world_run(&made, 1);
    assert_true(luc_entity_set_light(made.world, lamps[2], NULL, NULL));
    const luc_entity heir = luc_world_spawn(made.world, NULL, AT(0, 0, 0), NULL);
    assert_int_equal(luc_entity_light(made.world, heir).radius, 0);
    assert_int_equal(luc_entity_light(made.world, lamps[1]).radius, LUC_FIXED(2));
    assert_int_equal(luc_entity_light(made.world, lamps[2]).radius, 0);
    assert_int_equal(luc_entity_light(made.world, lamps[3]).radius, LUC_FIXED(4));
    assert_false(luc_entity_set_light(made.world, lamps[0], &(luc_light){0}, &made.error));
    test_world_free(&made);
}

TEST(absurd_lights_and_places_do_no_harm)
{
    static const luc_fixed extremes[] = {INT32_MIN, -1, 0, 1, 300, INT32_MAX};
    for (size_t index = 0; index < LUC_COUNT_OF(views) * LUC_COUNT_OF(extremes); index++) {
        test_world made =
            test_dark_world((test_world_desc){.view = views[index % 3], .layers = {{".#\n#."}}});
        const luc_fixed number = extremes[index / 3];
        const luc_vector place = {number, index % 2 ? number : 0, number};
        const luc_entity lamp = luc_world_spawn(made.world, NULL, place, NULL);
        assert_true(luc_entity_set_light(made.world, lamp, &(luc_light){1, number, number}, NULL));
        test_add_lamp(made.world, place, 1000);
        test_add_door(made.world, place);
        luc_world_set_ambient(made.world, LUC_RGB(1, 2, 3), number);
        luc_canvas_destroy(test_draw_light(&made, place));
        assert_in_range(luc_world_light_at(made.world, place), 0, LUC_FIXED_ONE);
        test_world_free(&made);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(daylight_adds_no_command_and_keeps_nothing),
        cmocka_unit_test(the_ambient_light_fades_from_where_it_is),
        cmocka_unit_test(walls_and_shut_doors_stop_light_in_every_view),
        cmocka_unit_test(a_spot_is_dark_if_hidden_and_fully_lit_if_in_the_open),
        cmocka_unit_test(no_light_passes_between_blocks_that_touch),
        cmocka_unit_test(a_shadow_glides_as_its_lantern_moves),
        cmocka_unit_test(a_wall_is_lit_over_its_height_and_the_room_behind_is_not),
        cmocka_unit_test(raised_ground_is_lit_where_it_is_drawn),
        cmocka_unit_test(low_blocks_cast_short_shadows_and_floors_part_storeys),
        cmocka_unit_test(a_figure_takes_the_light_of_where_it_stands),
        cmocka_unit_test(a_figure_behind_a_wall_does_not_light_it),
        cmocka_unit_test(what_shows_through_a_faded_wall_has_its_own_light),
        cmocka_unit_test(fog_is_black_where_unknown_and_dim_where_remembered),
        cmocka_unit_test(tiles_and_objects_give_light),
        cmocka_unit_test(lights_stay_with_their_entities_as_others_go),
        cmocka_unit_test(absurd_lights_and_places_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
