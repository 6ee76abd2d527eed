/* Picking and fading. LUCERO_FUZZ_CASES sets how many random maps are tried. */
#include <lucero/pick.h>

#include <stdlib.h>

#include "support/figures.h"
#include "world/scene/stage.h"

#define RED LUC_RGB(255, 0, 0)
#define GREEN LUC_RGB(0, 255, 0)
#define FLOOR "........\n........\n........\n........\n........\n........"

enum {
    SETTLING_TICKS = 15
};

static luc_pick pick_pixel(const test_show *show, luc_point pixel)
{
    luc_pick pick;
    assert_true(luc_world_pick(show->world, pixel, &pick, NULL));
    return pick;
}

static luc_pick pick_at(const test_show *show, double x, double y, double z)
{
    return pick_pixel(show, luc_world_to_screen(show->world, test_vector(x, y, z)));
}

static void assert_place(luc_pick pick, int32_t column, int32_t row, double z)
{
    assert_point(pick.cell, column, row);
    assert_true(luc_fixed_abs(pick.position.z - test_vector(0, 0, z).z) < LUC_FIXED_ONE / 16);
}

TEST(cells_left_of_and_above_the_origin_are_negative)
{
    test_show show = test_show_make(
        (test_world_desc){.view = LUC_VIEW_ISOMETRIC, .layers = {{FLOOR}}, .cell = {64, 32}});
    const luc_point corner = luc_camera_corner(show.world);
    const luc_pick above = pick_pixel(&show, (luc_point){-corner.x, -8 - corner.y});
    assert_point(above.cell, -1, -1);
    assert_false(above.is_on_map);
    assert_point(pick_pixel(&show, (luc_point){-24 - corner.x, 4 - corner.y}).cell, -1, 0);
    assert_false(pick_pixel(&show, (luc_point){INT32_MIN, INT32_MAX}).is_on_map);
    test_show_free(&show);
}

TEST(a_raised_cell_is_picked_where_it_is_drawn)
{
    test_show show = test_show_make(
        (test_world_desc){.view = LUC_VIEW_ISOMETRIC,
                          .layers = {{"......\n......\n..1.#.\n......\n..<..1"},
                                     {"\n\n\n.\n     1", .attributes = "offsety='-32'"}},
                          .cell = {64, 32}});
    assert_place(pick_at(&show, 2.5, 2.5, 1), 2, 2, 1);
    assert_false(pick_at(&show, 2.5, 2.5, 1).is_side);
    /* The middle of that cell is 80 pixels down the map, and its top is 32 higher. */
    const luc_point corner = luc_camera_corner(show.world);
    assert_place(pick_pixel(&show, (luc_point){-corner.x, 80 - 32 - corner.y}), 2, 2, 1);
    assert_true(pick_at(&show, 3, 2.5, 0.5).is_side);
    assert_place(pick_at(&show, 3, 2.5, 0.5), 2, 2, 1);
    assert_place(pick_at(&show, 6, 4.5, 0.5), 5, 4, 2);
    assert_place(pick_at(&show, 2.25, 4.5, 0.75), 2, 4, 0.75);
    /* On a bridge, under it, and behind an endless wall. */
    assert_place(pick_at(&show, 0.5, 3.5, 1), 0, 3, 1);
    assert_place(pick_at(&show, 0.25, 3.25, 0), 0, 3, 0);
    assert_place(pick_at(&show, 3.5, 1.5, 0), 3, 1, 0);
    test_show_free(&show);
}

TEST(a_pick_goes_through_the_gaps_in_a_blocks_picture)
{
    /* The picture is only the floor of a box that its layer makes two cells high. */
    static const char *const attributes[] = {"", "visible='0'"};
    for (size_t is_hidden = 0; is_hidden < 2; is_hidden++) {
        test_show show = test_show_make((test_world_desc){
            .view = LUC_VIEW_ISOMETRIC,
            .layers = {{FLOOR}, {"\n\n\n   .", "height=2", .attributes = attributes[is_hidden]}}});
        assert_place(pick_at(&show, 3.5, 3.5, 0), 3, 3, 2);
        if (is_hidden)
            assert_place(pick_at(&show, 3.5, 3.5, 2), 3, 3, 2);
        else
            assert_place(pick_at(&show, 3.5, 3.5, 2), 1, 1, 0);
        test_show_free(&show);
    }
}

TEST(a_solid_is_picked_only_where_its_picture_is)
{
    test_show show =
        test_show_make((test_world_desc){.view = LUC_VIEW_ISOMETRIC, .layers = {{FLOOR}}});
    const luc_entity post = test_show_add(&show, test_box(3, 3, 0, 1, 1, 1), RED, 0);
    luc_entity_edit(show.world, post)->body = LUC_BODY_SOLID;
    luc_entity_edit(show.world, post)->height = LUC_FIXED(1.25);
    assert_place(pick_at(&show, 3.75, 3.75, 1.25), 3, 3, 1.25);
    assert_place(pick_at(&show, 3.15, 3.15, 1.25), 1, 1, 0);
    test_show_free(&show);
}

TEST(a_background_colour_is_painted_first)
{
    test_show show =
        test_show_make((test_world_desc){.view = LUC_VIEW_ISOMETRIC, .layers = {{". ."}}});
    show.made.map->tiled.info.background = RED;
    assert_int_equal(test_show_pixel_at(&show, test_vector(1.5, 0.5, 0)), luc_color_to_pixel(RED));
    assert_int_equal(test_show_pixel_at(&show, test_vector(0.5, 0.5, 0)),
                     luc_color_to_pixel(test_tile_color('.')));
    test_show_free(&show);
}

static void check_pixel(const test_show *show, luc_point pixel, bool has_ramps)
{
    const luc_pick pick = pick_pixel(show, pixel);
    const luc_pixel drawn = test_pixel(luc_canvas_bitmap(show->canvas), pixel.x, pixel.y);
    luc_fixed ground = 0;
    if (pick.is_on_map) {
        assert_true(luc_terrain_ground(show->world->terrain, pick.position, &ground));
        assert_int_equal(ground, pick.position.z);
    }
    if (!pick.is_side) {
        const luc_point back = luc_world_to_screen(show->world, pick.position);
        assert_in_range(back.x - pixel.x + 1, 0, 2);
        assert_in_range(back.y - pixel.y + 1, 0, 2);
    }
    /* The pictures of the test's ramps are whole boxes. */
    if (has_ramps)
        return;
    const char symbol = (char)(ground ? '0' + luc_cell_of(ground) : '.');
    assert_int_equal(drawn, pick.is_on_map ? luc_color_to_pixel(test_tile_color(symbol)) : 0);
}

TEST(picking_inverts_projection_and_agrees_with_the_picture)
{
    for (uint64_t seed = 0; seed < test_show_cases(12); seed++) {
        luc_random random = {seed};
        const bool has_ramps = seed % 2;
        char *cells = test_random_cells(&random, 7, 7, has_ramps ? "... 12<>^v" : "..... 1123");
        test_show show = test_show_make((test_world_desc){
            .view = seed % 3 ? LUC_VIEW_ISOMETRIC : LUC_VIEW_TOP, .layers = {{cells}}});
        test_show_draw(&show);
        for (int32_t count = 0; count < 400; count++) {
            const int32_t x = luc_random_range(&random, 0, TEST_SCREEN_WIDTH - 1);
            check_pixel(&show, (luc_point){x, luc_random_range(&random, 0, TEST_SCREEN_HEIGHT - 1)},
                        has_ramps);
        }
        free(cells);
        test_show_free(&show);
    }
}

TEST(the_entity_is_the_one_whose_pixel_shows)
{
    test_show show = test_show_make(
        (test_world_desc){.view = LUC_VIEW_ISOMETRIC, .layers = {{FLOOR}, {"\n\n\n  1"}}});
    const luc_entity front = test_show_add(&show, test_box(2.5, 2.25, 0, 0.5, 0.5, 1), RED, 0);
    const luc_entity back = test_show_add(&show, test_box(1.5, 1.5, 0, 1, 0.75, 2), GREEN, 0);
    luc_entity_edit(show.world, back)->style.flip_x = true;
    luc_entity_edit(show.world, front)->style.angle_degrees = LUC_FIXED(30);
    test_show_look(&show, luc_world_to_pixel(show.world, test_vector(2, 2, 1)));
    const luc_bitmap bitmap = test_show_draw(&show);
    const luc_point middle = luc_world_to_screen(show.world, test_vector(2, 2, 1));
    for (int32_t y = middle.y - 36; y < middle.y + 36; y++) {
        for (int32_t x = middle.x - 24; x < middle.x + 24; x++) {
            const luc_color color = luc_pixel_to_color(test_pixel(bitmap, x, y));
            assert_int_equal(pick_pixel(&show, (luc_point){x, y}).entity.index,
                             color == RED     ? front.index
                             : color == GREEN ? back.index
                                              : 0);
        }
    }
    luc_entity_edit(show.world, back)->body = LUC_BODY_SOLID;
    assert_place(pick_at(&show, 1.75, 1.75, 2), 1, 1, 2);
    test_show_free(&show);
}

TEST(from_the_side_a_pick_is_the_pixels_place)
{
    test_show show = test_show_make((test_world_desc){.layers = {{"...\n###"}}});
    const luc_entity body = test_show_add(&show, test_box(1, 0, 0, 1, 2, 1), RED, 0);
    assert_place(pick_at(&show, 1.5, 1.5, 0), 1, 1, 0);
    assert_int_equal(pick_at(&show, 1.5, 1.5, 0).entity.index, body.index);
    assert_true(pick_at(&show, 0.5, 0.5, 0).is_on_map);
    assert_false(pick_at(&show, -0.5, 0.5, 0).is_on_map);
    test_show_free(&show);
}

static luc_entity add_hero(test_show *show, double x, double y)
{
    const luc_entity hero =
        test_show_add(show, test_box(x - 0.25, y - 0.25, 0, 0.5, 0.5, 1), RED, 0);
    luc_camera_follow(show->world, hero, 0);
    return hero;
}

static bool shows_solid(const test_show *show, double x, double y, double z, char symbol)
{
    return test_show_pixel_at(show, test_vector(x, y, z)) ==
           luc_color_to_pixel(test_tile_color(symbol));
}

TEST(a_wall_fades_by_degrees_only_while_it_hides_the_hero)
{
    test_show show =
        test_show_make((test_world_desc){.view = LUC_VIEW_ISOMETRIC,
                                         .layers = {{FLOOR}, {"\n b\n\n   w w"}},
                                         .legend = "w height=2 fade\nb height=3 fade"});
    const luc_entity hero = add_hero(&show, 2.5, 2.5);
    const luc_vector chest = test_vector(2.5, 2.5, 0.5);
    luc_pixel last = test_show_pixel_at(&show, chest);
    assert_int_equal(test_show_pixel_at(&show, chest), luc_color_to_pixel(test_tile_color('w')));
    assert_int_equal(pick_at(&show, 2.5, 2.5, 0.5).entity.index, 0);
    for (int32_t tick = 0; tick < 5; tick++) {
        test_world_run(&show.made, 1);
        assert_int_not_equal(test_show_pixel_at(&show, chest), last);
        last = test_show_pixel_at(&show, chest);
    }
    test_world_run(&show.made, SETTLING_TICKS);
    assert_int_equal(pick_at(&show, 2.5, 2.5, 0.5).entity.index, hero.index);
    assert_place(pick_at(&show, 2.5, 2.5, 0), 2, 2, 0);
    assert_true(shows_solid(&show, 5.5, 3.5, 1, 'w'));
    assert_true(shows_solid(&show, 1.5, 1.5, 3, 'b'));

    test_show_move(&show, hero, test_vector(4.5, 4.5, 0));
    test_world_run(&show.made, SETTLING_TICKS);
    assert_true(luc_fading_is_idle(&show.world->fading));
    test_show_free(&show);
}

TEST(an_entity_fades_if_it_may)
{
    test_show show = test_show_make((test_world_desc){.view = LUC_VIEW_TOP, .layers = {{FLOOR}}});
    add_hero(&show, 2.5, 2.5);
    const luc_entity tree = test_show_add(&show, test_box(2, 3, 0, 1, 1, 3), GREEN, 0);
    test_world_run(&show.made, SETTLING_TICKS);
    assert_true(test_show_count(&show, GREEN) > 0);
    luc_entity_edit(show.world, tree)->fades = true;
    test_world_run(&show.made, SETTLING_TICKS);
    assert_int_equal(test_show_count(&show, GREEN), 0);
    test_show_free(&show);
}

static test_world_desc two_houses(void)
{
    return (test_world_desc){.view = LUC_VIEW_ISOMETRIC,
                             .layers = {{FLOOR},
                                        {"\n\n\nrr   rr\nrr   rr", .attributes = "offsety='-32'"},
                                        {"\n\n\n\n   R", .attributes = "offsety='-40'"}},
                             .legend = "r roof\nR roof columns=2 rows=2"};
}

TEST(a_roof_fades_as_one_piece_over_the_hero)
{
    test_show show = test_show_make(two_houses());
    luc_camera_edit(show.world)->dead_zone = (luc_size){400, 400};
    const luc_entity hero = add_hero(&show, 7.5, 0.5);
    test_show_look(&show, luc_world_to_pixel(show.world, test_vector(3, 4, 2)));
    test_world_run(&show.made, SETTLING_TICKS);
    assert_place(pick_at(&show, 1.5, 4.5, 2), 1, 4, 2);

    /* It is under the large tile, but not in that tile's own cell. */
    test_show_move(&show, hero, test_vector(2.5, 3.5, 0));
    test_world_run(&show.made, SETTLING_TICKS);
    assert_int_equal(test_show_count(&show, test_tile_color('R')), 0);
    assert_false(shows_solid(&show, 0.5, 4.5, 2, 'r'));
    assert_true(shows_solid(&show, 6.5, 4.5, 2, 'r'));
    assert_place(pick_at(&show, 0.5, 1.5, 0), 0, 1, 0);

    luc_entity_remove(show.world, hero);
    test_world_run(&show.made, SETTLING_TICKS);
    assert_true(shows_solid(&show, 0.5, 4.5, 2, 'r'));
    test_show_free(&show);
}

TEST(a_roof_with_no_height_is_over_everything_and_from_the_side_it_hides_a_room)
{
    for (luc_view view = LUC_VIEW_TOP; view <= LUC_VIEW_SIDE; view++) {
        test_show show = test_show_make((test_world_desc){
            .view = view, .layers = {{FLOOR}, {"rrrr\nrrrr\nrrrr"}}, .legend = "r roof"});
        luc_record_of(show.world, add_hero(&show, 1.5, 2.5))->layer = 0;
        assert_int_equal(test_show_count(&show, RED), 0);
        test_world_run(&show.made, SETTLING_TICKS);
        assert_true(test_show_count(&show, RED) > 0);
        assert_int_equal(test_show_count(&show, test_tile_color('r')), 0);
        test_show_free(&show);
    }
}

TEST(outlines_show_blocks_and_bodies)
{
    for (luc_view view = LUC_VIEW_ISOMETRIC; view <= LUC_VIEW_SIDE; view++) {
        test_show show = test_show_make((test_world_desc){.view = view, .layers = {{"..\n.#"}}});
        const luc_entity hero = add_hero(&show, 0.5, 0.5);
        luc_entity_edit(show.world, hero)->body = LUC_BODY_ACTOR;
        luc_draw_world_boxes(show.canvas, show.world);
        const luc_point wall = luc_world_to_screen(show.world, test_vector(2, 2, 0));
        const luc_point body = luc_world_to_screen(show.world, test_vector(0.75, 0.75, 0));
        assert_int_not_equal(test_pixel(luc_canvas_bitmap(show.canvas), wall.x, wall.y), 0);
        assert_int_not_equal(test_pixel(luc_canvas_bitmap(show.canvas), body.x, body.y), 0);
        test_show_free(&show);
    }
}

static bool fade_and_pick(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    luc_map *map = luc_map_load(ctx, "world.tmx", NULL, err);
    luc_world *world = map ? luc_world_create(ctx, map, NULL, err) : NULL;
    const luc_entity hero =
        world ? luc_world_spawn(world, NULL, test_vector(0.5, 3.5, 0), err) : (luc_entity){0};
    luc_pick pick;
    if (hero.index)
        luc_camera_follow(world, hero, 0);
    const bool is_done =
        hero.index && luc_world_update(world, err) &&
        luc_world_pick(world, luc_world_to_screen(world, test_vector(1.9, 4, 2)), &pick, err);
    luc_world_destroy(world);
    luc_map_destroy(map);
    return is_done;
}

TEST(memory_that_runs_out_is_reported)
{
    const test_world_desc desc = two_houses();
    test_world made = test_world_load_map(&desc);
    test_each_allocation_failing(&(luc_context_desc){.files = test_world_source(&made)},
                                 fade_and_pick, NULL);
    test_world_free(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_left_of_and_above_the_origin_are_negative),
        cmocka_unit_test(a_raised_cell_is_picked_where_it_is_drawn),
        cmocka_unit_test(a_pick_goes_through_the_gaps_in_a_blocks_picture),
        cmocka_unit_test(a_solid_is_picked_only_where_its_picture_is),
        cmocka_unit_test(a_background_colour_is_painted_first),
        cmocka_unit_test(picking_inverts_projection_and_agrees_with_the_picture),
        cmocka_unit_test(the_entity_is_the_one_whose_pixel_shows),
        cmocka_unit_test(from_the_side_a_pick_is_the_pixels_place),
        cmocka_unit_test(a_wall_fades_by_degrees_only_while_it_hides_the_hero),
        cmocka_unit_test(an_entity_fades_if_it_may),
        cmocka_unit_test(a_roof_fades_as_one_piece_over_the_hero),
        cmocka_unit_test(
            a_roof_with_no_height_is_over_everything_and_from_the_side_it_hides_a_room),
        cmocka_unit_test(outlines_show_blocks_and_bodies),
        cmocka_unit_test(memory_that_runs_out_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
