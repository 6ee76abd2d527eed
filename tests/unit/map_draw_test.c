/* What maps look like. A drawn pixel of the ramp tells which pixel of the picture it came from. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lucero/renderer.h>

#include "base/numbers.h"
#include "support/maps.h"

#define PLAIN_RAMP RAMP_TILESET("", "")
#define RAMP_MAP(contents) SMALL_MAP("", PLAIN_RAMP contents)
/* A tileset whose one tile is a part of the ramp. */
#define PART(attributes, area, contents)                                                    \
    "<tileset firstgid='1' " attributes "><tile id='0' " area "><image source='ramp.png'/>" \
    "</tile>" contents "</tileset>"
#define OBJECTS(contents) "<objectgroup>" contents "</objectgroup>"
#define FIRST_CELL CSV_LAYER("", "1,0,0,0")

#define assert_shows(text, camera_x, camera_y, pixel)                          \
    do {                                                                       \
        test_map shown = test_map_load(text);                                  \
        test_map_draw(&shown, (luc_map_view){.camera = {camera_x, camera_y}}); \
        assert_drawn(shown, 0, 0, pixel);                                      \
        test_map_free(&shown);                                                 \
    } while (0)

TEST(tiles_are_cut_from_their_pictures)
{
    assert_shows(RAMP_MAP(CSV_LAYER("", "0,0,0,7")), 9, 10, RAMP(17, 10));
    assert_shows(SMALL_MAP("", RAMP_TILESET("margin='3' spacing='2'", "") CSV_LAYER("", "5,0,0,0")),
                 0, 0, RAMP(13, 13));
    assert_shows(SMALL_MAP("", RAMP_TILESET("", "<tileoffset x='-3' y='5'/>") FIRST_CELL), -3, 5,
                 RAMP(0, 0));
    assert_shows(SMALL_MAP("", PART("", "x='2' y='4' width='6' height='20'", "") FIRST_CELL), 0,
                 -12, RAMP(2, 4));
    assert_shows(SMALL_MAP("",
                           "<imagelayer><image format='png'><data encoding='base64'>"
                           "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNg+M8AAAIC"
                           "AQB7CYF4AAAAAElFTkSuQmCC</data></image></imagelayer>"),
                 0, 0, 0x07E0);

    const char *keyed = SMALL_MAP("", "<imagelayer><image source='ramp.png' trans='0000ff'/>"
                                      "</imagelayer>");
    assert_shows(keyed, 0, 0, 0);
    assert_shows(keyed, 1, 0, RAMP(1, 0));
}

TEST(tiles_fit_the_grid_when_told_to)
{
    const char *stretched =
        SMALL_MAP("", PART("tilerendersize='grid'", "width='4' height='2'", "") FIRST_CELL);
    assert_shows(stretched, 7, 7, RAMP(3, 1));
    assert_shows(stretched, 2, 3, RAMP(1, 0));
    const char *fitted = SMALL_MAP("", PART("tilerendersize='grid' fillmode='preserve-aspect-fit'",
                                            "width='4' height='2'", "") FIRST_CELL);
    assert_shows(fitted, 0, 1, 0);
    assert_shows(fitted, 7, 5, RAMP(3, 1));
}

static test_map load_flipped(const char *orientation, uint32_t flips, int32_t height)
{
    char text[512];
    snprintf(text, sizeof text,
             SMALL_MAP("orientation='%s'",
                       PART("", "width='8' height='%d'", "") CSV_LAYER("", "%u,0,0,0")),
             orientation, (int)height, (unsigned)(flips << 28 | 1));
    return test_map_load(text);
}

TEST(flips_swap_the_axes_first_and_keep_the_bottom_left)
{
    for (uint32_t flips = 0; flips < 16; flips++) {
        test_map loaded = load_flipped("orthogonal", flips, 12);
        const bool swapped = flips & LUC_MAP_FLIP_DIAGONAL;
        const luc_size size = swapped ? (luc_size){12, 8} : (luc_size){8, 12};
        test_map_draw(&loaded, (luc_map_view){.camera = {0, 8 - size.height}});
        for (int32_t index = 0; index < 8 * 12; index++) {
            const luc_point at = {index % size.width, index / size.width};
            const int32_t x = flips & LUC_MAP_FLIP_X ? size.width - 1 - at.x : at.x;
            const int32_t y = flips & LUC_MAP_FLIP_Y ? size.height - 1 - at.y : at.y;
            assert_drawn(loaded, at.x, at.y, swapped ? RAMP(y, x) : RAMP(x, y));
        }
        test_map_free(&loaded);
    }
}

TEST(hexagonal_tiles_turn_in_sixths)
{
    /* Pixel 6,4 is 2.5 right of the centre and 0.5 below it. */
    const luc_pixel wanted[] = {RAMP(6, 4), RAMP(3, 1), RAMP(5, 2), RAMP(1, 3)};
    for (uint32_t flips = 0; flips < LUC_COUNT_OF(wanted); flips++) {
        test_map loaded = load_flipped("hexagonal", flips, 8);
        test_map_draw(&loaded, (luc_map_view){0});
        assert_drawn(loaded, 6, 4, wanted[flips]);
        test_map_free(&loaded);
    }
}

TEST(odd_isometric_cells_round_as_in_tiled)
{
    const char *text =
        "<map orientation='isometric' width='2' height='2' tilewidth='17' "
        "tileheight='9'>" PART("", "width='1' height='1'", "") CSV_LAYER("", "1,1,0,0") "</map>";
    assert_shows(text, -8, 9, RAMP(0, 0));
    assert_shows(text, 0, 13, RAMP(0, 0));
}

TEST(layers_tint_fade_and_blend)
{
    assert_shows(RAMP_MAP(CSV_LAYER("tintcolor='#ffff00'", "6,0,0,0")), 0, 0, RAMP(8, 8) - 31);
    assert_shows(RAMP_MAP(CSV_LAYER("tintcolor='ffff00'", "6,0,0,0")), 0, 0, RAMP(8, 8));
    assert_shows(RAMP_MAP(CSV_LAYER("tintcolor='#ffff00' opacity='0.5'", "6,0,0,0")), 0, 0,
                 RAMP(4, 4) - 31);
    assert_shows(RAMP_MAP(CSV_LAYER("tintcolor='#80ffff00'", "6,0,0,0")), 0, 0, RAMP(4, 4) - 31);
    assert_shows(RAMP_MAP(CSV_LAYER("", "6,0,0,0") CSV_LAYER("mode='add'", "2,0,0,0")), 0, 0,
                 RAMP(16, 8));
}

TEST(groups_and_objects_can_be_hidden)
{
    test_map loaded = test_map_load(
        RAMP_MAP("<group visible='0'>" FIRST_CELL "</group>" OBJECTS("<object id='1' gid='2' "
                                                                     "x='8' y='8'/>")));
    test_map_draw(&loaded, (luc_map_view){0});
    assert_drawn(loaded, 0, 0, 0);
    assert_drawn(loaded, 8, 0, RAMP(8, 0));
    luc_map_show_layer(loaded.map, 0, true);
    luc_map_show_object(loaded.map, luc_map_get_object(loaded.map, 1), false);
    test_map_draw(&loaded, (luc_map_view){0});
    assert_drawn(loaded, 0, 0, RAMP(0, 0));
    assert_drawn(loaded, 8, 0, 0);
    test_map_free(&loaded);
}

TEST(image_layers_repeat_without_end)
{
    const char *text = SMALL_MAP("", "<imagelayer offsetx='3' offsety='4' repeatx='1'>"
                                     "<image source='ramp.png'/></imagelayer>");
    assert_shows(text, INT32_MIN, 5, RAMP(29, 1));
    assert_shows(text, 1000, 35, RAMP(5, 31));
    assert_shows(text, 1000, 36, 0);
    /* Tiled starts an isometric map's images at the left corner of the whole map. */
    assert_shows(
        SMALL_MAP("orientation='isometric'", "<imagelayer><image source='ramp.png'/></imagelayer>"),
        -8, 0, RAMP(0, 0));
}

TEST(parallax_is_measured_from_the_centre_of_the_view)
{
    test_map loaded = test_map_load(
        SMALL_MAP("parallaxoriginx='32' parallaxoriginy='32'",
                  RAMP_TILESET("", "") CSV_LAYER("parallaxx='0.5' parallaxy='0'", "1,0,0,0")));
    test_map_draw(&loaded, (luc_map_view){.camera = {-20, -30}});
    assert_drawn(loaded, 10, 0, RAMP(0, 0));
    test_map_draw(&loaded, (luc_map_view){.camera = {-20, -30}, .layers_only = true});
    assert_drawn(loaded, 20, 30, RAMP(0, 0));
    test_map_free(&loaded);
}

TEST(animations_follow_the_time)
{
    test_map loaded = test_map_load(
        SMALL_MAP("", RAMP_TILESET("", "<tile id='0'><animation><frame tileid='1' duration='50'/>"
                                       "<frame tileid='2' duration='70'/></animation></tile>"
                                       "<tile id='1'><animation><frame tileid='1' duration='50'/>"
                                       "<frame tileid='2' duration='0'/></animation></tile>")
                          CSV_LAYER("", "1,2,0,0")));
    static const struct {
        luc_map_view view;
        int32_t looping, holding;
    } cases[] = {
        {{.time_ms = 49}, 1, 1},
        {{.time_ms = 50}, 2, 2},
        {{.time_ms = 120}, 1, 2},
        {{.time_ms = -30}, 1, 1},
        {{.time_ms = INT64_C(100) << 32}, 1, 2},
        {{.time_ms = 60, .layers_only = true}, 1, 1},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(cases); index++) {
        test_map_draw(&loaded, cases[index].view);
        assert_drawn(loaded, 0, 0, RAMP(cases[index].looping * 8, 0));
        assert_drawn(loaded, 8, 0, RAMP(cases[index].holding * 8, 0));
    }
    test_map_free(&loaded);
}

TEST(tile_objects_are_aligned_scaled_and_turned)
{
#define THING(attributes) OBJECTS("<object gid='1' x='100' y='100' " attributes "/>")
    assert_shows(RAMP_MAP(THING("")), 100, 92, RAMP(0, 0));
    assert_shows(RAMP_MAP(THING("width='16' height='32'")), 103, 77, RAMP(1, 2));
    assert_shows(RAMP_MAP(THING("rotation='90'")), 101, 102, RAMP(2, 6));
    assert_shows(SMALL_MAP("", RAMP_TILESET("objectalignment='right'", "") THING("")), 92, 96,
                 RAMP(0, 0));
    assert_shows(SMALL_MAP("orientation='isometric'", RAMP_TILESET("", "") THING("")), -4, 92,
                 RAMP(0, 0));
    /* This one is too large to be prepared when it is loaded. */
    assert_shows(RAMP_MAP(THING("width='8000' height='800' rotation='90'")), 250, 2600, RAMP(2, 6));
}

TEST(objects_are_drawn_from_the_top_down_or_as_listed)
{
#define PAIR "<object gid='1' y='9'/><object gid='2' y='8'/>"
    assert_shows(RAMP_MAP(OBJECTS(PAIR)), 0, 1, RAMP(0, 0));
    assert_shows(RAMP_MAP("<objectgroup draworder='index'>" PAIR "</objectgroup>"), 0, 1,
                 RAMP(8, 1));
}

TEST(text_wraps_and_aligns_and_outlines_are_optional)
{
    test_map loaded = test_map_load(
        SMALL_MAP("", "<objectgroup color='#00ff00'><object x='2' width='40' height='48'>"
                      "<text wrap='1' halign='right' valign='bottom' color='#ff0000'>"
                      "Hi an\u0303ejo</text>"
                      "</object><object x='50' y='3' width='9' height='4'/></objectgroup>"));
    luc_canvas *wanted = luc_canvas_create(loaded.ctx, &(luc_canvas_desc){64, 64}, NULL);
    for (int pass = 0; pass < 3; pass++) {
        if (pass == 1)
            luc_draw_text(wanted, "   Hi\nañejo", 2, 16, LUC_RGB(255, 0, 0));
        if (pass == 2)
            luc_draw_rect(wanted, (luc_rect){50, 3, 10, 5}, LUC_RGB(0, 255, 0));
        test_map_draw(&loaded, (luc_map_view){.layers_only = pass == 0, .outlines = pass != 1});
        assert_memory_equal(luc_canvas_bitmap(loaded.canvas).pixels,
                            luc_canvas_bitmap(wanted).pixels, sizeof(luc_pixel[64][64]));
    }
    luc_canvas_destroy(wanted);
    test_map_free(&loaded);
}

/* Whether something that stands with its feet at a height shows at pixel 0,0. */
static bool sprite_shows(const test_map *loaded, int32_t layer, int32_t feet_y)
{
    luc_renderer *renderer =
        luc_renderer_create(loaded->ctx, &(luc_renderer_desc){.target = {8, 8}}, NULL);
    luc_canvas *screen = luc_renderer_begin(renderer);
    const luc_map_view view = {.base_layer = 10};
    luc_draw_clear(screen, LUC_BLACK);
    luc_draw_map(screen, loaded->map, &view);
    luc_draw_pixel(screen, 1, 0, LUC_WHITE);
    luc_canvas_set_order(screen, luc_map_order(loaded->map, &view, layer, (luc_point){0, feet_y}));
    luc_draw_pixel(screen, 0, 0, LUC_WHITE);

    const luc_bitmap frame = luc_renderer_end(renderer, NULL)->bitmap;
    const bool shows = test_pixel(frame, 0, 0) == 0xFFFF;
    assert_int_equal(test_pixel(frame, 1, 0), 0xFFFF);
    assert_int_equal(test_pixel(frame, 2, 0) & 31, 31);
    luc_renderer_destroy(renderer);
    return shows;
}

TEST(sprites_go_among_tall_tiles_and_over_flat_ones)
{
    test_map tall = test_map_load(SMALL_MAP(
        "", PART("", "width='8' height='20'", "") "<group/>" CSV_LAYER("", "0,0,1,0") "<group/>"));
    assert_false(sprite_shows(&tall, 1, 11));
    assert_true(sprite_shows(&tall, 1, 12));
    assert_false(sprite_shows(&tall, 0, 99));
    assert_true(sprite_shows(&tall, 2, -99));
    assert_true(sprite_shows(&tall, -1, -99));
    test_map_free(&tall);

    test_map flat = test_map_load(RAMP_MAP(FIRST_CELL));
    assert_true(sprite_shows(&flat, 0, -99));
    test_map_free(&flat);

    test_map objects = test_map_load(RAMP_MAP(OBJECTS("<object gid='1' y='8'/>")));
    assert_false(sprite_shows(&objects, 0, 7));
    assert_true(sprite_shows(&objects, 0, 8));
    test_map_free(&objects);
}

enum {
    SIDE = 20, /* Of the scattered map, in cells. */
    FIRST = -9
};

/* The sizes and offsets of its tiles. The last is too far from its cell to be on the grid. */
static const luc_rect scattered_tiles[] = {
    {0, 0, 8, 8}, {-7, 9, 20, 32}, {3, -2, 5, 3}, {-110, 15, 14, 13}};

typedef struct scattered_cell {
    luc_point center;
    int32_t number, rank;
} scattered_cell;

static test_map scatter(const char *attributes, scattered_cell *cells, luc_random *random)
{
    char *text = NULL;
    size_t length = 0;
    FILE *file = open_memstream(&text, &length);
    fprintf(file, "<map infinite='1' width='1' height='1' tilewidth='8' tileheight='8' %s>",
            attributes);
    for (size_t index = 0; index < LUC_COUNT_OF(scattered_tiles); index++) {
        const luc_rect tile = scattered_tiles[index];
        fprintf(file,
                "<tileset firstgid='%zu' tilewidth='%d' tileheight='%d'><image source='ramp.png'/>"
                "<tileoffset x='%d' y='%d'/></tileset>",
                index + 1, tile.width, tile.height, tile.x, tile.y);
    }
    fprintf(file, "<layer><data><chunk x='%d' y='%d' width='%d' height='%d'>", FIRST, FIRST, SIDE,
            SIDE);
    for (int32_t index = 0; index < SIDE * SIDE; index++) {
        cells[index].number = luc_max(luc_random_range(random, -6, 4), 0);
        fprintf(file, "%d,", cells[index].number);
    }
    fprintf(file, "</chunk></data></layer></map>");
    fclose(file);
    test_map loaded = test_map_load(text);
    free(text);

    for (int32_t index = 0; index < SIDE * SIDE; index++) {
        const luc_point center = luc_map_cell_center(
            loaded.map, (luc_point){FIRST + index % SIDE, FIRST + index / SIDE});
        cells[index].center = center;
        cells[index].rank = (strstr(attributes, "-up") ? -center.y : center.y) * 1000 +
                            (strstr(attributes, "left-") ? -center.x : center.x);
    }
    return loaded;
}

/* Asks every cell of the map, with no culling. */
static luc_pixel scattered_pixel(const scattered_cell *cells, luc_point pixel)
{
    luc_pixel top = 0;
    int32_t top_rank = INT32_MIN;
    for (const scattered_cell *cell = cells; cell < cells + (size_t)SIDE * SIDE; cell++) {
        if (cell->number == 0 || cell->rank < top_rank)
            continue;
        const luc_rect tile = scattered_tiles[cell->number - 1];
        const int32_t x = pixel.x - (cell->center.x - 4 + tile.x);
        const int32_t y = pixel.y - (cell->center.y + 4 + tile.y - tile.height);
        if (x >= 0 && x < tile.width && y >= 0 && y < tile.height) {
            top = RAMP(x, y);
            top_rank = cell->rank;
        }
    }
    return top;
}

TEST(any_window_on_a_screen_shows_all_that_reaches_into_it_in_order)
{
    static const char *const grids[] = {
        "",
        "renderorder='right-up'",
        "renderorder='left-down'",
        "renderorder='left-up'",
        "orientation='isometric'",
        "orientation='staggered'",
        "orientation='staggered' staggeraxis='x' staggerindex='even'",
        "orientation='hexagonal' hexsidelength='4' staggerindex='even'",
        "orientation='hexagonal' hexsidelength='4' staggeraxis='x'",
    };
    luc_random random = {1};
    for (size_t index = 0; index < LUC_COUNT_OF(grids); index++) {
        scattered_cell cells[SIDE * SIDE];
        test_map loaded = scatter(grids[index], cells, &random);
        luc_renderer *renderer =
            luc_renderer_create(loaded.ctx, &(luc_renderer_desc){.target = {7, 5}}, NULL);
        for (int32_t trial = 0; trial < 300; trial++) {
            luc_point camera = luc_map_cell_center(loaded.map, (luc_point){0, 0});
            camera.x += luc_random_range(&random, -190, 110);
            camera.y += luc_random_range(&random, -100, 110);
            luc_draw_map(luc_renderer_begin(renderer), loaded.map, &(luc_map_view){camera});
            const luc_bitmap frame = luc_renderer_end(renderer, NULL)->bitmap;
            for (int32_t at = 0; at < 7 * 5; at++)
                assert_int_equal(
                    test_pixel(frame, at % 7, at / 7),
                    scattered_pixel(cells, (luc_point){camera.x + at % 7, camera.y + at / 7}));
        }
        luc_renderer_destroy(renderer);
        test_map_free(&loaded);
    }
}

TEST(drawing_allocates_nothing)
{
    const test_file files[] = {{"m", RAMP_MAP(FIRST_CELL OBJECTS("<object gid='2' x='8' y='8'/>"))},
                               {NULL}};
    test_heap heap = {0};
    const luc_context_desc desc = {.allocator = test_heap_allocator(&heap),
                                   .files = test_map_files(files)};
    test_map loaded = {.ctx = luc_context_create(&desc, NULL)};
    loaded.map = luc_map_load(loaded.ctx, "m", NULL, NULL);
    loaded.canvas = luc_canvas_create(loaded.ctx, NULL, NULL);
    const size_t allocations = heap.allocations;
    luc_draw_map(loaded.canvas, loaded.map, NULL);
    assert_drawn(loaded, 9, 1, RAMP(9, 1));
    assert_int_equal(heap.allocations, allocations);
    test_map_free(&loaded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_are_cut_from_their_pictures),
        cmocka_unit_test(tiles_fit_the_grid_when_told_to),
        cmocka_unit_test(flips_swap_the_axes_first_and_keep_the_bottom_left),
        cmocka_unit_test(hexagonal_tiles_turn_in_sixths),
        cmocka_unit_test(odd_isometric_cells_round_as_in_tiled),
        cmocka_unit_test(layers_tint_fade_and_blend),
        cmocka_unit_test(groups_and_objects_can_be_hidden),
        cmocka_unit_test(image_layers_repeat_without_end),
        cmocka_unit_test(parallax_is_measured_from_the_centre_of_the_view),
        cmocka_unit_test(animations_follow_the_time),
        cmocka_unit_test(tile_objects_are_aligned_scaled_and_turned),
        cmocka_unit_test(objects_are_drawn_from_the_top_down_or_as_listed),
        cmocka_unit_test(text_wraps_and_aligns_and_outlines_are_optional),
        cmocka_unit_test(sprites_go_among_tall_tiles_and_over_flat_ones),
        cmocka_unit_test(any_window_on_a_screen_shows_all_that_reaches_into_it_in_order),
        cmocka_unit_test(drawing_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
