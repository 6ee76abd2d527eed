/* Cells, pixels and picking, in each orientation. */
#include <stdio.h>
#include <stdlib.h>

#include "base/numbers.h"
#include "support/maps.h"

/* Every cell is 64x32. */
static const struct {
    const char *attributes;
    luc_point center_of_1_1;
    luc_rect bounds;  /* Of 4x3 cells. */
    luc_size corners; /* What is cut from each corner of a cell's box. */
} grids[] = {
    {"orientation='orthogonal'", {96, 48}, {0, 0, 256, 96}, {0, 0}},
    {"orientation='isometric'", {0, 48}, {-96, 0, 224, 112}, {32, 16}},
    {"orientation='staggered'", {128, 32}, {0, 0, 288, 64}, {32, 16}},
    {"orientation='staggered' staggerindex='even'", {96, 32}, {0, 0, 288, 64}, {32, 16}},
    {"orientation='staggered' staggeraxis='x'", {64, 64}, {0, 0, 160, 112}, {32, 16}},
    {"orientation='hexagonal' hexsidelength='12'", {128, 38}, {0, 0, 288, 76}, {32, 10}},
    {"orientation='hexagonal' hexsidelength='20' staggeraxis='x' staggerindex='even'",
     {74, 48},
     {0, 0, 190, 112},
     {22, 16}},
};

static test_map load_grid(size_t index, const char *contents)
{
    char text[512];
    snprintf(text, sizeof text,
             "<map width='4' height='3' tilewidth='64' tileheight='32' %s>%s</map>",
             grids[index].attributes, contents);
    return test_map_load(text);
}

TEST(cells_lie_where_tiled_puts_them)
{
    for (size_t index = 0; index < LUC_COUNT_OF(grids); index++) {
        test_map loaded = load_grid(index, "");
        const luc_point wanted = grids[index].center_of_1_1;
        const luc_map_position middle = {LUC_FIXED(1.5), LUC_FIXED(1.5)};
        assert_point(luc_map_cell_center(loaded.map, (luc_point){1, 1}), wanted.x, wanted.y);
        assert_point(luc_map_to_pixel(loaded.map, middle), wanted.x, wanted.y);
        assert_memory_equal(&luc_map_get_info(loaded.map)->bounds, &grids[index].bounds,
                            sizeof(luc_rect));
        test_map_free(&loaded);
    }
}

static void check_pixel(const luc_map *map, luc_size corners, luc_point pixel)
{
    const luc_point cell = luc_map_to_cell(map, pixel);
    const luc_point center = luc_map_cell_center(map, cell);
    const int32_t from_side = 32 - abs(pixel.x - center.x);
    const int32_t from_end = 16 - abs(pixel.y - center.y);
    assert_true(from_side >= 0 && from_end >= 0);
    assert_true(from_side * corners.height + from_end * corners.width >=
                corners.width * corners.height);

    const luc_map_position position = luc_map_to_position(map, pixel);
    assert_point(cell, position.x >> 16, position.y >> 16);
    assert_point(luc_map_to_pixel(map, position), pixel.x, pixel.y);
}

TEST(every_pixel_picks_the_cell_whose_shape_holds_it)
{
    for (size_t index = 0; index < LUC_COUNT_OF(grids); index++) {
        test_map loaded = load_grid(index, "");
        for (int32_t y = -70; y < 70; y++) {
            for (int32_t x = -140; x < 140; x++)
                check_pixel(loaded.map, grids[index].corners, (luc_point){x, y});
        }
        test_map_free(&loaded);
    }
}

TEST(picking_rounds_down_left_of_and_above_the_origin)
{
    test_map square = load_grid(0, "");
    assert_point(luc_map_to_cell(square.map, (luc_point){-1, -1}), -1, -1);
    test_map_free(&square);

    test_map diamonds = load_grid(1, "");
    assert_point(luc_map_to_cell(diamonds.map, (luc_point){0, -8}), -1, -1);
    assert_point(luc_map_to_cell(diamonds.map, (luc_point){-24, 4}), -1, 0);
    test_map_free(&diamonds);
}

TEST(an_infinite_staggered_map_starts_at_its_bounding_box)
{
    test_map loaded = test_map_load(SMALL_MAP(
        "orientation='staggered' infinite='1'",
        RAMP_TILESET(
            "",
            "") "<layer><data><chunk x='-16' y='-32' width='1' height='1'>1</chunk></data></layer>"
                "<objectgroup><object id='1' x='-124' y='-124'/></objectgroup>"
                "<imagelayer><image source='ramp.png'/></imagelayer>"));
    assert_point(luc_map_get_info(loaded.map)->bounds, 0, 0);
    assert_point(luc_map_to_cell(loaded.map, (luc_point){4, 4}), -16, -32);
    assert_point(luc_map_get_object(loaded.map, 1)->pixel, 4, 4);
    assert_point(luc_map_get_object(loaded.map, 1)->position, LUC_FIXED(-15.5), LUC_FIXED(-31.5));
    test_map_draw(&loaded, (luc_map_view){0});
    assert_drawn(loaded, 1, 2, RAMP(1, 2));
    test_map_draw(&loaded, (luc_map_view){.camera = {128, 128}});
    assert_drawn(loaded, 3, 4, RAMP(3, 4));
    test_map_free(&loaded);
}

TEST(far_coordinates_keep_their_side)
{
    for (size_t index = 0; index < LUC_COUNT_OF(grids); index++) {
        test_map loaded = load_grid(index, "");
        const luc_point low = {INT32_MIN, INT32_MIN};
        const luc_point high = {INT32_MAX, INT32_MAX};
        assert_true(luc_map_to_cell(loaded.map, low).x < -100000);
        assert_true(luc_map_cell_center(loaded.map, high).y > 100000);
        assert_true(luc_map_to_position(loaded.map, high).x == INT32_MAX);
        assert_true(luc_map_to_pixel(loaded.map, (luc_map_position){low.x, low.y}).y < -100000);
        test_map_free(&loaded);
    }
}

TEST(isometric_objects_are_measured_in_tile_heights)
{
    test_map loaded = load_grid(1, "<objectgroup><object id='1' x='64' y='32' width='32' "
                                   "height='64'><polyline points='0,0 32,0'/></object>"
                                   "</objectgroup>");
    const luc_map_object *object = luc_map_get_object(loaded.map, 1);
    assert_point(object->position, LUC_FIXED(2), LUC_FIXED(1));
    assert_point(object->extent, LUC_FIXED(1), LUC_FIXED(2));
    assert_point(object->pixel, 32, 48);
    assert_point(luc_map_to_cell(loaded.map, object->pixel), 2, 1);
    assert_point(object->points[1], 32, 16);
    test_map_free(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_lie_where_tiled_puts_them),
        cmocka_unit_test(every_pixel_picks_the_cell_whose_shape_holds_it),
        cmocka_unit_test(picking_rounds_down_left_of_and_above_the_origin),
        cmocka_unit_test(an_infinite_staggered_map_starts_at_its_bounding_box),
        cmocka_unit_test(far_coordinates_keep_their_side),
        cmocka_unit_test(isometric_objects_are_measured_in_tile_heights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
