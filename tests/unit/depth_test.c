/* The order in which a world is drawn. LUCERO_FUZZ_CASES sets how many random scenes are tried. */
#include <lucero/pick.h>
#include <lucero/renderer.h>
#include <lucero/sight.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/context.h"
#include "support/figures.h"
#include "world/scene/stage.h"

#define RED LUC_RGB(255, 0, 0)
#define GREEN LUC_RGB(0, 255, 0)
#define BLUE LUC_RGB(0, 0, 255)
#define FLOOR "......\n......\n......\n......\n......\n......"

enum {
    SIDE = 6,
    MAX_BOXES = 24
};

static test_show isometric(const char *cells, const char *legend)
{
    return test_show_make((test_world_desc){
        .view = LUC_VIEW_ISOMETRIC, .layers = {{FLOOR}, {cells}}, .legend = legend});
}

/* How many pixels an entity has when nothing hides it. */
static size_t full_count(const test_show *show, luc_entity entity, luc_color color)
{
    const luc_vector feet = luc_entity_get(show->world, entity)->position;
    const luc_fixed far = LUC_FIXED(50);
    const luc_fixed slant = show->world->info.view == LUC_VIEW_ISOMETRIC;
    test_show_move(show, entity, (luc_vector){feet.x + far * slant, feet.y + far, feet.z + far});
    const size_t count = test_show_count(show, color);
    test_show_move(show, entity, feet);
    assert_true(count > 0);
    return count;
}

static bool is_whole(const test_show *show, luc_entity entity, luc_color color)
{
    return test_show_count(show, color) == full_count(show, entity, color);
}

TEST(a_long_wall_is_between_actors_at_its_two_ends)
{
    test_show show = isometric("\n   w", "w columns=4 height=2 @color=#0000ff");
    const luc_entity front = test_show_add(&show, test_box(0, 2, 0, 1, 1, 2), RED, 0);
    const luc_entity behind = test_show_add(&show, test_box(3, 0, 0, 1, 1, 2), GREEN, 0);
    assert_true(is_whole(&show, front, RED));
    assert_false(is_whole(&show, behind, GREEN));
    assert_int_equal(test_show_pixel_at(&show, test_vector(3.5, 1, 1)), luc_color_to_pixel(BLUE));
    test_show_free(&show);
}

TEST(a_body_and_its_shadow_stay_over_what_it_stands_on)
{
    static const char *const tops[] = {"\n b", "11\n11"};
    for (size_t index = 0; index < LUC_COUNT_OF(tops); index++) {
        test_show show = isometric(tops[index], "b columns=2 rows=2 height=1");
        const luc_entity cube = test_show_add(&show, test_box(0, 0, 1, 0.5, 0.5, 0.5), RED, 0.25);
        for (int32_t step = 12; step >= 0; step--) {
            test_show_move(&show, cube, test_vector(0.25 + step / 8.0, 0.25 + step / 8.0, 1));
            assert_true(is_whole(&show, cube, RED));
        }
        test_show_free(&show);
    }
}

TEST(a_body_is_over_the_ramps_that_it_climbs_and_behind_their_sides)
{
    static const char *const ramps[] = {"\n <\n <", "\n >\n >"};
    for (size_t index = 0; index < LUC_COUNT_OF(ramps); index++) {
        test_show show = isometric(ramps[index], NULL);
        const luc_entity body = test_show_add(&show, test_box(0, 0, 0, 0.5, 0.5, 1), RED, 0.25);
        for (int32_t step = 0; step < 9 * 4; step++) {
            const double along = step % 9 / 8.0;
            const int32_t lane = step / 9;
            test_show_move(&show, body,
                           test_vector(1 + along, 1.25 + lane * 0.5, index ? along : 1 - along));
            assert_true(is_whole(&show, body, RED));
        }
        test_show_move(&show, body, test_vector(1.5, 0.75, 0));
        assert_false(is_whole(&show, body, RED));
        test_show_free(&show);
    }
}

TEST(a_body_at_the_head_of_a_ramp_is_over_the_block_that_it_reaches_into)
{
    test_show show = isometric("\n >1", NULL);
    const luc_entity body = test_show_add(&show, test_box(1.625, 1.25, 0.875, 0.5, 0.5, 1), RED, 0);
    assert_true(is_whole(&show, body, RED));
    test_show_free(&show);
}

TEST(a_bridge_hides_who_is_under_it_and_not_who_is_on_it)
{
    for (luc_view view = LUC_VIEW_ISOMETRIC; view <= LUC_VIEW_TOP; view++) {
        test_show show = test_show_make((test_world_desc){
            .view = view,
            .layers = {{FLOOR}, {"\n ....\n ....\n ....", .attributes = "offsety='-32'"}}});
        const luc_entity body = test_show_add(&show, test_box(1, 1, 0, 0.5, 0.5, 1.5), RED, 0);
        assert_int_equal(test_show_count(&show, RED), 0);
        test_show_move(&show, body, test_vector(1.25, 1.25, 2));
        assert_true(is_whole(&show, body, RED));
        test_show_free(&show);
    }
}

TEST(a_tall_picture_stands_on_its_cell_and_a_tall_head_is_over_the_wall_behind)
{
    test_show show = test_show_make((test_world_desc){
        .view = LUC_VIEW_ISOMETRIC,
        .layers = {{FLOOR}, {"\n 1\n\n   #"}, {"\n 1", .attributes = "offsety='-16'"}}});
    const luc_entity body = test_show_add(&show, test_box(2, 2, 0, 0.5, 0.5, 3), RED, 0);
    luc_entity_edit(show.world, body)->height = LUC_FIXED(0.5);
    assert_int_equal(test_show_pixel_at(&show, test_vector(2.25, 2.25, 0.5)),
                     luc_color_to_pixel(test_tile_color('#')));
    assert_int_equal(test_show_pixel_at(&show, test_vector(2.25, 2.25, 2)),
                     luc_color_to_pixel(RED));
    test_show_free(&show);
}

TEST(thin_walls_have_their_cell_in_front_of_them_or_behind)
{
    test_show show = isometric("\n a  b", "a edge=north,west height=2\nb edge=south,east height=2");
    const luc_entity body = test_show_add(&show, test_box(1.25, 1.25, 0, 0.25, 0.25, 1), RED, 0);
    assert_true(is_whole(&show, body, RED));
    test_show_move(&show, body, test_vector(1.75, 0.75, 0));
    assert_false(is_whole(&show, body, RED));
    test_show_move(&show, body, test_vector(4.625, 1.625, 0));
    assert_int_equal(test_show_count(&show, RED), 0);
    test_show_free(&show);
}

TEST(a_body_in_a_pit_goes_behind_the_ground_in_front)
{
    test_show show = test_show_make(
        (test_world_desc){.view = LUC_VIEW_ISOMETRIC, .layers = {{"....\n. ..\n....\n...."}}});
    const luc_entity body = test_show_add(&show, test_box(1.25, 1.25, -1, 0.5, 0.5, 2), RED, 0);
    assert_false(is_whole(&show, body, RED));
    const luc_pixel red = luc_color_to_pixel(RED);
    assert_int_equal(test_show_pixel_at(&show, test_vector(1.5, 1.5, 0.9)), red);
    assert_int_equal(test_show_pixel_at(&show, test_vector(1.5, 1.5, -0.2)), red);
    assert_int_not_equal(test_show_pixel_at(&show, test_vector(1.5, 1.5, -0.9)), red);
    test_show_free(&show);
}

typedef struct heap {
    luc_box boxes[MAX_BOXES];
    size_t count;
} heap;

static luc_color color_of_box(size_t index)
{
    return luc_pixel_to_color((luc_pixel)(0x8000 + index * 0x21 + 1));
}

/* Long, thin boxes make the most cycles. */
static heap random_heap(luc_random *random, int32_t steps_per_cell)
{
    heap made = {.count = 0};
    const luc_fixed step = LUC_FIXED_ONE / steps_per_cell;
    for (int32_t attempt = 0; attempt < 100 && made.count < MAX_BOXES; attempt++) {
        luc_fixed low[3];
        luc_fixed high[3];
        const int32_t long_axis = luc_random_range(random, 0, 2);
        for (int32_t axis = 0; axis < 3; axis++) {
            const int32_t size =
                luc_random_range(random, 1, steps_per_cell * (axis == long_axis ? 4 : 1));
            const int32_t room = (axis == 2 ? 4 : SIDE) * steps_per_cell - size;
            low[axis] = luc_random_range(random, 0, room) * step;
            high[axis] = low[axis] + size * step;
        }
        const luc_box box = {{low[0], low[1], low[2]}, {high[0], high[1], high[2]}};
        size_t other = 0;
        while (other < made.count && !luc_boxes_overlap(&box, &made.boxes[other]))
            other++;
        if (other == made.count)
            made.boxes[made.count++] = box;
    }
    return made;
}

/* The first so many boxes are tiles, in layers that have nothing to do with their order. */
static test_show show_heap(luc_view view, const heap *all, size_t tile_count, double margin)
{
    char cells[TEST_MAX_LAYERS][SIDE * (SIDE + 1) + 1] = {""};
    char legend[MAX_BOXES * 128] = "";
    test_world_desc desc = {.view = view, .legend = legend};
    for (size_t layer = 0; layer < TEST_MAX_LAYERS; layer++) {
        for (size_t index = 0; index + 1 < sizeof cells[0]; index++)
            cells[layer][index] = index % (SIDE + 1) == SIDE ? '\n' : ' ';
        desc.layers[layer].cells = cells[layer];
    }
    cells[0][0] = 'z';
    strcpy(legend, "z @color=#000000\n");
    for (size_t index = 0; index < tile_count; index++) {
        const luc_box *box = &all->boxes[index];
        const luc_vector size = luc_vector_subtract(box->high, box->low);
        const int32_t place =
            luc_cell_of(box->high.y - 1) * (SIDE + 1) + luc_cell_of(box->high.x - 1);
        size_t layer = 1 + index % 3;
        while (cells[layer][place] != ' ')
            layer++;
        cells[layer][place] = (char)('A' + index);
        snprintf(legend + strlen(legend), 128,
                 "%c columns=%d rows=%d height=%d z=%d @color=#%06x\n", cells[layer][place],
                 (int)luc_cell_of(size.x), (int)luc_cell_of(size.y), (int)luc_cell_of(size.z),
                 (int)luc_cell_of(box->low.z), (unsigned)color_of_box(index) & 0xFFFFFFU);
    }
    test_show show = test_show_make(desc);
    for (size_t index = tile_count; index < all->count; index++)
        test_show_add(&show, all->boxes[index], color_of_box(index), margin);
    test_show_look(&show, luc_world_to_pixel(show.world, test_vector(3, 3, 2)));
    return show;
}

/* The picture must be that of a depth test, and added up it must have each box once. */
static void check_heap(const test_show *show, const heap *all, uint64_t seed)
{
    static luc_pixel nearest[TEST_SCREEN_HEIGHT][TEST_SCREEN_WIDTH];
    static double heights[TEST_SCREEN_HEIGHT][TEST_SCREEN_WIDTH];
    luc_canvas *sums = test_canvas(show->made.ctx, TEST_SCREEN_WIDTH, TEST_SCREEN_HEIGHT);
    luc_canvas_set_blend(sums, LUC_BLEND_ADD);
    memset(nearest, 0, sizeof nearest);
    const luc_point corner = luc_camera_corner(show->world);
    for (size_t index = 0; index < all->count; index++) {
        const luc_rect area = luc_rect_clip(
            luc_canvas_clip(sums), luc_rect_move(luc_box_bounds(show->world, &all->boxes[index]),
                                                 (luc_point){-corner.x, -corner.y}));
        for (int32_t place = 0; place < area.width * area.height; place++) {
            const int32_t x = area.x + place % area.width;
            const int32_t y = area.y + place / area.width;
            double z = 0;
            if (!test_sight_meets(show->world, all->boxes[index],
                                  (luc_point){x + corner.x, y + corner.y}, &z))
                continue;
            luc_draw_pixel(sums, x, y, color_of_box(index));
            if (!nearest[y][x] || z > heights[y][x]) {
                nearest[y][x] = luc_color_to_pixel(color_of_box(index));
                heights[y][x] = z;
            }
        }
    }
    const luc_bitmap wanted = {nearest[0], TEST_SCREEN_WIDTH, TEST_SCREEN_HEIGHT,
                               sizeof nearest[0]};
    assert_bitmaps_equal(test_show_draw(show), wanted, seed);
    luc_canvas_set_blend(show->canvas, LUC_BLEND_ADD);
    assert_bitmaps_equal(test_show_draw(show), luc_canvas_bitmap(sums), seed);
    luc_canvas_destroy(sums);
}

static void check_random_heaps(int32_t steps_per_cell)
{
    for (uint64_t seed = 0; seed < test_show_cases(16); seed++) {
        luc_random random = {seed};
        const heap all = random_heap(&random, steps_per_cell);
        const size_t tile_count = steps_per_cell == 1 ? all.count * (size_t)(seed % 3) / 2 : 0;
        test_show show =
            show_heap(seed % 8 == 7 ? LUC_VIEW_TOP : LUC_VIEW_ISOMETRIC, &all, tile_count, 0);
        check_heap(&show, &all, seed);
        test_show_free(&show);
    }
}

TEST(boxes_on_cells_look_as_a_depth_test_has_them)
{
    check_random_heaps(1);
}

TEST(free_boxes_look_as_a_depth_test_has_them)
{
    check_random_heaps(4);
}

static heap three_in_a_cycle(void)
{
    return (heap){
        {test_box(1, 2, 0, 2, 1, 3), test_box(3, 1, 0, 1, 3, 1), test_box(2, 1, 1, 3, 1, 1)}, 3};
}

TEST(three_boxes_that_hide_each_other_are_split)
{
    const heap all = three_in_a_cycle();
    luc_prop props[3];
    for (size_t index = 0; index < 3; index++)
        props[index] = (luc_prop){.box = all.boxes[index], .kind = LUC_PROP_ENTITY};
    for (size_t index = 0; index < 3; index++)
        assert_true(luc_depth_compare(LUC_VIEW_ISOMETRIC, &props[index], &props[(index + 1) % 3]) >
                    0);
    test_show show = show_heap(LUC_VIEW_ISOMETRIC, &all, 1, 0);
    check_heap(&show, &all, 0);
    test_show_free(&show);
}

/* Boxes that intersect and pictures that outgrow them have no true order, only a steady one. */
TEST(the_camera_changes_no_pixel_of_the_world)
{
    for (uint64_t seed = 0; seed < test_show_cases(30); seed++) {
        luc_random random = {seed};
        heap all = random_heap(&random, 1);
        const heap loose = random_heap(&random, 4);
        for (size_t index = all.count / 2; index < all.count; index++)
            all.boxes[index] = loose.boxes[index % loose.count];
        test_show show = show_heap(LUC_VIEW_ISOMETRIC, &all, all.count / 2, 0.25);
        const luc_point center = luc_camera_get(show.world)->center;
        const luc_bitmap whole = test_show_draw(&show);
        luc_canvas *small = test_canvas(show.made.ctx, 24, 24);
        for (int32_t look = 0; look < 30; look++) {
            const luc_point by = {luc_random_range(&random, 30, 140),
                                  luc_random_range(&random, 10, 110)};
            test_show_look(&show, (luc_point){center.x + by.x, center.y + by.y});
            luc_draw_clear(small, LUC_BLACK);
            luc_draw_world(small, show.world);
            const luc_bitmap part = {whole.pixels + (ptrdiff_t)by.y * whole.width + by.x, 24, 24,
                                     whole.stride_bytes};
            assert_bitmaps_equal(luc_canvas_bitmap(small), part, seed);
        }
        luc_canvas_destroy(small);
        test_show_free(&show);
    }
}

TEST(a_screen_gets_the_same_picture_and_repaints_only_round_what_moved)
{
    luc_random random = {5};
    const heap all = random_heap(&random, 1);
    test_show show = show_heap(LUC_VIEW_ISOMETRIC, &all, all.count, 0);
    const luc_entity mover = test_show_add(&show, test_box(6, 0, 0, 0.25, 0.25, 0.5), RED, 0);
    luc_renderer *renderer = luc_renderer_create(
        show.made.ctx, &(luc_renderer_desc){.target = {TEST_SCREEN_WIDTH, TEST_SCREEN_HEIGHT}},
        NULL);
    int32_t repainted = 0;
    for (int32_t step = 0; step <= 20; step++) {
        test_show_move(&show, mover, test_vector(6.25, step / 4.0, 0));
        luc_canvas *screen = luc_renderer_begin(renderer);
        luc_draw_world(screen, show.world);
        assert_true(luc_canvas_order(screen).layer > 0);
        const luc_frame *frame = luc_renderer_end(renderer, NULL);
        assert_bitmaps_equal(frame->bitmap, test_show_draw(&show), (uint64_t)step);
        for (size_t index = 0; step > 0 && index < frame->damage_count; index++)
            repainted += frame->damage[index].width * frame->damage[index].height;
    }
    assert_in_range(repainted / 20, 1, TEST_SCREEN_WIDTH * TEST_SCREEN_HEIGHT / 10);
    luc_renderer_destroy(renderer);
    test_show_free(&show);
}

static void assert_drawn_as_map(luc_context *ctx, luc_world *world, luc_size size, luc_point center)
{
    luc_canvas *got = test_canvas(ctx, size.width, size.height);
    luc_canvas *wanted = test_canvas(ctx, size.width, size.height);
    luc_camera_edit(world)->center = center;
    luc_draw_world(got, world);
    luc_draw_map(wanted, world->info.map, &(luc_map_view){.camera = luc_camera_corner(world)});
    assert_bitmaps_equal(luc_canvas_bitmap(got), luc_canvas_bitmap(wanted), (uint64_t)center.y);
    luc_canvas_destroy(got);
    luc_canvas_destroy(wanted);
}

TEST(a_map_alone_looks_as_it_does_without_a_world)
{
    for (luc_view view = LUC_VIEW_ISOMETRIC; view <= LUC_VIEW_SIDE; view++) {
        luc_random random = {view};
        char *lower = test_random_cells(&random, 9, 9, "  ab");
        char *upper = test_random_cells(&random, 9, 9, "   ab");
        test_show show = test_show_make(
            (test_world_desc){.view = view,
                              .layers = {{"~~~~\n~~~~", .attributes = "parallaxx='0.5'"},
                                         {lower, .attributes = "tintcolor='#ff8080'"},
                                         {upper, .attributes = "offsety='-16' opacity='0.5'"},
                                         {"~~~~\n~~~~", .attributes = "parallaxx='1.5'"}},
                              .legend = view == LUC_VIEW_SIDE ? "a\nb" : "a height=1\nb height=1"});
        assert_drawn_as_map(show.made.ctx, show.world, show.world->info.screen,
                            (luc_point){20, 40});
        free(lower);
        free(upper);
        test_show_free(&show);
    }
}

TEST(a_tile_object_keeps_its_layers_blend_mode_as_an_entity)
{
    for (luc_view view = LUC_VIEW_ISOMETRIC; view <= LUC_VIEW_SIDE; view++) {
        test_show show = test_show_make(
            (test_world_desc){.view = view,
                              .layers = {{"aaa\naaa\naaa"}},
                              .legend = "a @color=#800000\nt @color=#008000",
                              .objects = "</objectgroup><objectgroup mode='add'>"
                                         "<object id='1' gid='116' x='32' y='32'/>"});
        const luc_size size = show.world->info.screen;
        luc_canvas *got = test_canvas(show.made.ctx, size.width, size.height);
        luc_canvas *wanted = test_canvas(show.made.ctx, size.width, size.height);
        luc_draw_world(wanted, show.world);
        assert_true(luc_world_populate(show.world, NULL));
        luc_draw_world(got, show.world);
        assert_bitmaps_equal(luc_canvas_bitmap(got), luc_canvas_bitmap(wanted), view);
        luc_canvas_destroy(got);
        luc_canvas_destroy(wanted);
        test_show_free(&show);
    }
}

TEST(the_maps_of_flare_look_as_they_do_without_a_world)
{
    static const char *const names[] = {
        "maps/flare/frontier/frontier_outpost.tmx", "maps/flare/frontier/frontier_plains.tmx",
        "maps/flare/cave_level1.tmx", "maps/flare/averguard_atrium.tmx"};
    for (size_t index = 0; index < LUC_COUNT_OF(names); index++) {
        const test_path path = test_corpus_path(names[index]);
        luc_context *ctx = test_context(LUC_CPU_AUTO);
        luc_map *map = luc_map_load(ctx, path.text, NULL, NULL);
        assert_non_null(map);
        const luc_rect bounds = luc_map_get_info(map)->bounds;
        const luc_size size = {luc_min(bounds.width, 4096), luc_min(bounds.height, 2048)};
        luc_world *world = luc_world_create(ctx, map, &(luc_world_desc){.screen = size}, NULL);
        assert_non_null(world);
        assert_drawn_as_map(ctx, world, size, luc_camera_get(world)->center);
        luc_world_destroy(world);
        luc_map_destroy(map);
        luc_context_destroy(ctx);
    }
}

TEST(a_picture_shows_when_its_feet_are_off_the_screen)
{
    test_show show =
        test_show_make((test_world_desc){.view = LUC_VIEW_ISOMETRIC,
                                         .layers = {{FLOOR}},
                                         .legend = "t height=9 @color=#00ff00",
                                         .objects = "<object id='1' gid='116' x='16' y='16'/>"});
    assert_true(luc_world_populate(show.world, NULL));
    const luc_entity balloon = test_show_add(&show, test_box(1, 0, 0, 1, 1, 1), RED, 0);
    luc_entity_edit(show.world, balloon)->offset = (luc_point){32, -150};
    test_show_look(&show, (luc_point){0, -180});
    assert_true(test_show_count(&show, GREEN) > 0);
    assert_true(test_show_count(&show, RED) > 0);
    test_show_free(&show);
}

TEST(from_the_side_entities_go_with_their_layer_by_their_draw_order)
{
    test_show show =
        test_show_make((test_world_desc){.layers = {{"aa"}, {" b"}}, .legend = "a\nb"});
    const luc_entity first = test_show_add(&show, test_box(0, 0, 0, 2, 1, 1), RED, 0);
    const luc_entity second = test_show_add(&show, test_box(0, 0, 0, 2, 1, 1), GREEN, 0);
    assert_int_equal(test_show_count(&show, GREEN), 2 * 16 * 16);
    luc_entity_edit(show.world, first)->draw_order = 1;
    assert_int_equal(test_show_count(&show, RED), 2 * 16 * 16);
    luc_record_of(show.world, first)->layer = 0;
    luc_entity_edit(show.world, second)->visible = false;
    assert_int_equal(test_show_count(&show, RED), 16 * 16);
    assert_int_equal(test_show_count(&show, test_tile_color('b')), 16 * 16);
    test_show_free(&show);
}

/* It leaves the canvas in disorder, and tries to draw the world again and to pick. */
static void draw_badge(const luc_world *world, luc_entity self, luc_canvas *canvas, luc_point feet)
{
    luc_pick pick;
    (void)self;
    assert_int_equal(world->callback_depth, 1);
    assert_true(luc_world_pick(world, feet, &pick, NULL));
    luc_draw_world(canvas, world);
    luc_fill_rect(canvas, (luc_rect){feet.x - 2, feet.y - 40, 4, 40}, RED);
    luc_canvas_set_clip(canvas, (luc_rect){0, 0, 1, 1});
    luc_canvas_set_blend(canvas, LUC_BLEND_MULTIPLY);
}

TEST(what_a_class_draws_has_its_entitys_place)
{
    test_show show = isometric("\n\n  1", NULL);
    assert_true(
        luc_world_add_class(show.world, &(luc_entity_class){"Badge", .draw = draw_badge}, NULL));
    luc_world_spawn(show.world, "Badge", test_vector(1.5, 1.5, 0), NULL);
    assert_int_equal(test_show_pixel_at(&show, test_vector(1.5, 1.5, 2)), luc_color_to_pixel(RED));
    assert_int_equal(test_show_pixel_at(&show, test_vector(1.5, 1.5, 0.25)),
                     luc_color_to_pixel(test_tile_color('1')));
    test_show_free(&show);
}

TEST(fog_hides_all_but_scenery)
{
    test_show show = isometric("", NULL);
    const luc_entity tree = test_show_add(&show, test_box(1, 1, 0, 1, 1, 1), GREEN, 0);
    const luc_entity wolf = test_show_add(&show, test_box(4, 1, 0, 1, 1, 1), RED, 0);
    luc_entity_edit(show.world, wolf)->body = LUC_BODY_ACTOR;
    luc_world_set_fog(show.world, true);
    luc_scene_draw(show.canvas, show.world);
    const luc_point at[] = {
        luc_world_to_screen(show.world, luc_entity_get(show.world, tree)->position),
        luc_world_to_screen(show.world, luc_entity_get(show.world, wolf)->position)};
    const luc_bitmap bitmap = luc_canvas_bitmap(show.canvas);
    assert_int_equal(test_pixel(bitmap, at[0].x, at[0].y), luc_color_to_pixel(GREEN));
    assert_int_not_equal(test_pixel(bitmap, at[1].x, at[1].y), luc_color_to_pixel(RED));
    test_show_free(&show);
}

TEST(a_crumbling_tile_trembles)
{
    for (luc_view view = LUC_VIEW_ISOMETRIC; view <= LUC_VIEW_SIDE; view++) {
        test_show show = test_show_make(
            (test_world_desc){.view = view, .layers = {{"c"}}, .legend = "c crumble=30"});
        luc_canvas *still = test_canvas(show.made.ctx, TEST_SCREEN_WIDTH, TEST_SCREEN_HEIGHT);
        luc_draw_world(still, show.world);
        const luc_bitmap before = luc_canvas_bitmap(still);
        luc_world_crumble(show.world, 0, (luc_point){0, 0});
        bool has_moved = false;
        for (int32_t tick = 0; tick < 8; tick++) {
            test_world_run(&show.made, 1);
            assert_true(test_show_count(&show, test_tile_color('c')) > 0);
            has_moved |= memcmp(luc_canvas_bitmap(show.canvas).pixels, before.pixels,
                                before.stride_bytes * TEST_SCREEN_HEIGHT) != 0;
        }
        assert_true(has_moved);
        luc_canvas_destroy(still);
        test_show_free(&show);
    }
}

static void visit_in_turn(void *user, const luc_prop *prop, const luc_rect *piece)
{
    int32_t *turn = user;
    assert_null(piece);
    assert_int_equal(prop->layer, (*turn)++);
}

/* Each is on the last and a little further back, so that the search goes as deep as it can. */
TEST(a_stack_of_thousands_is_ordered_against_its_keys)
{
    enum {
        COUNT = 2000
    };
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_prop *props = calloc(COUNT, sizeof *props);
    assert_non_null(props);
    for (int32_t index = 0; index < COUNT; index++) {
        props[index] = (luc_prop){.rect = {0, index, 8, 2},
                                  .box = test_box(-index / 8.0, 0, index, 1, 1, 1),
                                  .kind = LUC_PROP_ENTITY,
                                  .layer = index};
        props[index].key = luc_depth_key(LUC_VIEW_ISOMETRIC, &props[index]);
    }
    luc_sorter sorter = {0};
    int32_t turn = 0;
    assert_true(luc_depth_sort(
        &sorter, ctx,
        &(luc_sort_job){
            {LUC_VIEW_ISOMETRIC, {32, 16}}, props, COUNT, {0, 0, 8, COUNT}, visit_in_turn, &turn}));
    assert_int_equal(turn, COUNT);
    luc_sorter_free(&sorter, ctx);
    free(props);
    luc_context_destroy(ctx);
}

typedef struct tally {
    const luc_prop *props;
    size_t visit_count;
    size_t visits[64], last_visits[64];
    int32_t areas[64];
} tally;

static void count_visit(void *user, const luc_prop *prop, const luc_rect *piece)
{
    tally *counts = user;
    const ptrdiff_t index = prop - counts->props;
    const luc_rect rect = luc_rect_intersect(piece ? *piece : prop->rect, prop->rect);
    counts->visits[index]++;
    counts->last_visits[index] = counts->visit_count++;
    counts->areas[index] += rect.width * rect.height;
}

/* Also checks that the pieces of each prop add up to it. */
static tally sort_props(luc_prop *props, size_t count)
{
    for (size_t index = 0; index < count; index++)
        props[index].key = luc_depth_key(LUC_VIEW_ISOMETRIC, &props[index]);
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_sorter sorter = {0};
    tally counts = {.props = props};
    const luc_sort_job job = {
        {LUC_VIEW_ISOMETRIC, {32, 16}}, props, count, {0, 0, 256, 256}, count_visit, &counts};
    assert_true(luc_depth_sort(&sorter, ctx, &job));
    luc_sorter_free(&sorter, ctx);
    luc_context_destroy(ctx);
    for (size_t index = 0; index < count; index++)
        assert_int_equal(counts.areas[index], props[index].rect.width * props[index].rect.height);
    return counts;
}

TEST(a_cycle_of_plain_pictures_is_drawn_in_few_pieces)
{
    const heap all = three_in_a_cycle();
    const luc_rect rects[] = {{0, 0, 100, 40}, {60, 10, 40, 100}, {10, 20, 70, 80}};
    size_t piece_counts[2];
    for (size_t is_plain = 0; is_plain < 2; is_plain++) {
        luc_prop props[3];
        for (size_t index = 0; index < 3; index++)
            props[index] = (luc_prop){.rect = rects[index],
                                      .box = all.boxes[index],
                                      .kind = LUC_PROP_ENTITY,
                                      .flags = is_plain ? LUC_PROP_PLAIN : 0};
        piece_counts[is_plain] = sort_props(props, 3).visit_count;
    }
    assert_in_range(piece_counts[true], 4, piece_counts[false] * 2 / 3);
}

TEST(a_cloud_of_sparks_behind_a_low_wall_is_not_cut)
{
    enum {
        WALL,
        HIGH_SPARK,
        COUNT = 50
    };
    luc_prop props[COUNT] = {[WALL] = {.rect = {0, 0, 200, 200},
                                       .box = test_box(8, 8, 0, 1, 1, 1),
                                       .kind = LUC_PROP_TILE,
                                       .flags = LUC_PROP_LEVEL}};
    for (int32_t index = HIGH_SPARK; index < COUNT; index++)
        props[index] =
            (luc_prop){.rect = {50 + index * 7 % 20, 50 + index * 3 % 23, 30, 30},
                       .box = test_box(6 + index / 64.0, 7, index == HIGH_SPARK ? 2 : 0.5, 0, 0, 0),
                       .kind = LUC_PROP_EXTRA,
                       .flags = LUC_PROP_SPILLS,
                       .guilds = LUC_GUILD_SPECKS};
    const tally counts = sort_props(props, COUNT);
    assert_int_equal(counts.visit_count, COUNT);
    for (size_t index = HIGH_SPARK; index < COUNT; index++)
        assert_int_equal(counts.last_visits[index] > counts.last_visits[WALL], index == HIGH_SPARK);

    props[WALL].kind = LUC_PROP_ENTITY;
    assert_int_equal(sort_props(props, COUNT).last_visits[WALL], COUNT - 1);
}

TEST(with_no_memory_everything_is_still_drawn)
{
    const heap all = three_in_a_cycle();
    for (size_t fail_at = 1; fail_at < 6; fail_at++) {
        test_show show = show_heap(LUC_VIEW_ISOMETRIC, &all, 1, 0);
        test_heap counts = {.fail_at = fail_at, .keeps_failing = true};
        const luc_allocator usual = show.made.ctx->allocator;
        show.made.ctx->allocator = test_heap_allocator(&counts);
        for (size_t index = 0; index < all.count; index++)
            assert_true(test_show_count(&show, color_of_box(index)) > 0);
        show.made.ctx->allocator = usual;
        check_heap(&show, &all, fail_at);
        test_show_free(&show);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_wall_is_between_actors_at_its_two_ends),
        cmocka_unit_test(a_body_and_its_shadow_stay_over_what_it_stands_on),
        cmocka_unit_test(a_body_is_over_the_ramps_that_it_climbs_and_behind_their_sides),
        cmocka_unit_test(a_body_at_the_head_of_a_ramp_is_over_the_block_that_it_reaches_into),
        cmocka_unit_test(a_bridge_hides_who_is_under_it_and_not_who_is_on_it),
        cmocka_unit_test(a_tall_picture_stands_on_its_cell_and_a_tall_head_is_over_the_wall_behind),
        cmocka_unit_test(thin_walls_have_their_cell_in_front_of_them_or_behind),
        cmocka_unit_test(a_body_in_a_pit_goes_behind_the_ground_in_front),
        cmocka_unit_test(boxes_on_cells_look_as_a_depth_test_has_them),
        cmocka_unit_test(free_boxes_look_as_a_depth_test_has_them),
        cmocka_unit_test(three_boxes_that_hide_each_other_are_split),
        cmocka_unit_test(the_camera_changes_no_pixel_of_the_world),
        cmocka_unit_test(a_screen_gets_the_same_picture_and_repaints_only_round_what_moved),
        cmocka_unit_test(a_map_alone_looks_as_it_does_without_a_world),
        cmocka_unit_test(a_tile_object_keeps_its_layers_blend_mode_as_an_entity),
        cmocka_unit_test(the_maps_of_flare_look_as_they_do_without_a_world),
        cmocka_unit_test(a_picture_shows_when_its_feet_are_off_the_screen),
        cmocka_unit_test(from_the_side_entities_go_with_their_layer_by_their_draw_order),
        cmocka_unit_test(what_a_class_draws_has_its_entitys_place),
        cmocka_unit_test(fog_hides_all_but_scenery),
        cmocka_unit_test(a_crumbling_tile_trembles),
        cmocka_unit_test(a_stack_of_thousands_is_ordered_against_its_keys),
        cmocka_unit_test(a_cycle_of_plain_pictures_is_drawn_in_few_pieces),
        cmocka_unit_test(a_cloud_of_sparks_behind_a_low_wall_is_not_cut),
        cmocka_unit_test(with_no_memory_everything_is_still_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
