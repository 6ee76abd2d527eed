/* Tiles that change in play. LUCERO_FUZZ_CASES sets how many random maps are tried. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/worlds.h"
#include "world/world.h"

#define AT(x, y, z) ((luc_vector){LUC_FIXED(x), LUC_FIXED(y), LUC_FIXED(z)})

static luc_map_cell tile_for(luc_map *map, char symbol)
{
    char name[8];
    snprintf(name, sizeof name, "%d", symbol);
    return (luc_map_cell){luc_map_get_tile(map, name, 0, NULL), symbol == 'f' ? LUC_MAP_FLIP_X : 0};
}

static void put(const test_world *made, int32_t layer, luc_point cell, char symbol)
{
    assert_true(luc_map_set_cell(made->map, layer, cell, tile_for(made->map, symbol), NULL));
}

static size_t count_changes(const luc_map *map)
{
    size_t count = 0;
    while (luc_map_get_change(map, count))
        count++;
    return count;
}

enum {
    WIDTH = 19,
    HEIGHT = 5,
    LAYERS = 2
};

/* T and U are too tall to be drawn from the grid. */
static const char legend[] =
    "T height=13\nU height=14 edge=west\nb columns=3 rows=2 height=1 solid\n"
    "f ramp=east height=1 columns=2 slope_right=1 @flip=x\n"
    "w solid @rect=0,-4,12,8";

static void expect_same_terrain(const luc_terrain *changed, const luc_terrain *fresh)
{
    for (int32_t index = 0; index < WIDTH * HEIGHT; index++) {
        const luc_column a = luc_terrain_at(changed, index % WIDTH, index / WIDTH);
        const luc_column b = luc_terrain_at(fresh, index % WIDTH, index / WIDTH);
        assert_int_equal(a.count, b.count);
        for (size_t block = 0; block < a.count; block++)
            assert_memory_equal(&a.blocks[block], &b.blocks[block], offsetof(luc_block, flags) + 1);
    }
}

static void expect_same(const test_world *changed, const test_world *fresh, luc_point camera)
{
    expect_same_terrain(changed->world->terrain, fresh->world->terrain);
    luc_canvas *canvases[2];
    for (size_t index = 0; index < 2; index++) {
        canvases[index] = luc_canvas_create(fresh->ctx, &(luc_canvas_desc){96, 160}, NULL);
        luc_draw_map(canvases[index], (index ? fresh : changed)->map, &(luc_map_view){camera});
    }
    const luc_bitmap a = luc_canvas_bitmap(canvases[0]), b = luc_canvas_bitmap(canvases[1]);
    assert_int_equal(memcmp(a.pixels, b.pixels, a.stride_bytes * 160), 0);
    for (int32_t layer = 0; layer < LAYERS; layer++)
        assert_int_equal(changed->map->plans[layer].is_flat, fresh->map->plans[layer].is_flat);
    luc_canvas_destroy(canvases[0]);
    luc_canvas_destroy(canvases[1]);
}

static void try_changes(uint64_t seed)
{
    static const char symbols[] = "   ~#TUbfw";
    luc_random random = {seed};
    char *cells[LAYERS] = {test_random_cells(&random, WIDTH, HEIGHT, "  ~~T"),
                           test_random_cells(&random, WIDTH, HEIGHT, seed % 2 ? " " : "    b#")};
    const test_world_desc desc = {.view = (luc_view)(LUC_VIEW_ISOMETRIC + seed % 3),
                                  .layers = {{cells[0]}, {cells[1]}},
                                  .legend = legend,
                                  .cell = {8, 4}};
    test_world changed = test_world_make(&desc), untouched = test_world_make(&desc);
    for (int32_t left = luc_random_range(&random, 1, 200); left > 0; left--) {
        const int32_t layer = luc_random_range(&random, 0, LAYERS - 1);
        const int32_t index = luc_random_range(&random, 0, WIDTH * HEIGHT - 1);
        const char symbol = symbols[luc_random_range(&random, 0, sizeof symbols - 2)];
        cells[layer][index + index / WIDTH] = symbol;
        put(&changed, layer, (luc_point){index % WIDTH, index / WIDTH}, symbol);
    }
    test_world fresh = test_world_make(&desc);
    const luc_point camera = {luc_random_range(&random, -30, 70), -80};
    expect_same(&changed, &fresh, camera);

    size_t differing = 0;
    for (int32_t index = 0; index < LAYERS * WIDTH * HEIGHT; index++) {
        const luc_point cell = {index / LAYERS % WIDTH, index / LAYERS / WIDTH};
        const luc_map_tile *was = luc_map_get_cell(untouched.map, index % LAYERS, cell).tile;
        const luc_map_tile *is = luc_map_get_cell(fresh.map, index % LAYERS, cell).tile;
        differing += was && is ? strcmp(was->tileset, is->tileset) != 0 : was != is;
    }
    assert_int_equal(count_changes(changed.map), differing);

    luc_terrain *late = luc_terrain_create(changed.ctx, changed.map, desc.view, NULL);
    assert_non_null(late);
    expect_same_terrain(late, fresh.world->terrain);
    const size_t column_count = late->grid.column_count;
    luc_map_reset(changed.map);
    assert_int_equal(late->grid.column_count, column_count);
    expect_same_terrain(late, untouched.world->terrain);
    expect_same(&changed, &untouched, camera);
    assert_int_equal(count_changes(changed.map), 0);

    luc_terrain_destroy(late);
    test_world_free(&changed);
    test_world_free(&untouched);
    test_world_free(&fresh);
    free(cells[0]);
    free(cells[1]);
}

TEST(a_changed_map_is_like_one_that_was_saved_so_and_a_reset_one_like_its_file)
{
    const char *wanted = getenv("LUCERO_FUZZ_CASES");
    for (uint64_t seed = 0; seed < (wanted ? strtoull(wanted, NULL, 10) : 24); seed++)
        try_changes(seed);
}

TEST(a_tile_that_was_never_used_is_flipped_and_animated)
{
    test_map loaded = test_map_load(SMALL_MAP(
        "", RAMP_TILESET("", "<tile id='2' type='fire'><animation><frame tileid='2' duration='10'/>"
                             "<frame tileid='5' duration='10'/></animation></tile>")
                CSV_LAYER("", "0,0,0,0")));
    const luc_map_tile *fire = luc_map_find_tile(loaded.map, "fire");
    assert_ptr_equal(fire, luc_map_get_tile(loaded.map, "ramp", 2, NULL));
    assert_null(luc_map_find_tile(loaded.map, ""));
    assert_true(luc_map_set_cell(loaded.map, 0, (luc_point){1, 1},
                                 (luc_map_cell){fire, LUC_MAP_FLIP_X}, NULL));
    test_map_draw(&loaded, (luc_map_view){.time_ms = 0});
    assert_drawn(loaded, 8, 8, RAMP(23, 0));
    test_map_draw(&loaded, (luc_map_view){.time_ms = 15});
    assert_drawn(loaded, 8, 8, RAMP(15, 8));

    const luc_map_change *change = luc_map_get_change(loaded.map, 0);
    assert_point(change->cell, 1, 1);
    assert_null(change->in_file.tile);
    assert_int_equal(loaded.map->version, 1);
    test_map_free(&loaded);
}

static void expect_refusal(luc_map *map, int32_t layer, luc_point cell, luc_map_cell contents,
                           const char *message)
{
    luc_error error;
    assert_false(luc_map_set_cell(map, layer, cell, contents, &error));
    assert_contains(error.message, message);
    assert_int_equal(map->version, 0);
}

TEST(a_change_that_is_refused_leaves_no_trace)
{
    const test_world_desc desc = {
        .view = LUC_VIEW_TOP, .layers = {{"#"}}, .legend = "r ramp=east", .objects = ""};
    test_world made = test_world_make(&desc), other = test_world_make(&desc);
    const luc_map_cell floor = tile_for(made.map, '.');
    const luc_point cell = {0, 0};
    expect_refusal(made.map, 2, cell, floor, "the map has no layer 2");
    expect_refusal(made.map, 1, cell, floor, "layer \"objects\" is not a tile layer");
    expect_refusal(made.map, 0, (luc_point){INT32_MAX, 0}, floor, "is outside the map");
    expect_refusal(made.map, 0, cell, (luc_map_cell){floor.tile, 1}, "1 is not a sum of");
    expect_refusal(made.map, 0, cell, tile_for(other.map, '.'), "is another map's");
    expect_refusal(made.map, 0, cell, tile_for(made.map, 'r'), "a \"ramp\" but no \"height\"");
    expect_refusal(made.map, 0, cell, (luc_map_cell){luc_map_get_tile(made.map, "35", 1, NULL)},
                   "has no tile 1");
    assert_null(luc_map_get_tile(made.map, "35", -1, NULL));
    assert_null(luc_map_get_tile(made.map, "1144", 0, &made.error));
    assert_contains(made.error.message, "did you mean '114'?");

    assert_true(luc_world_is_solid(made.world, AT(0.5, 0.5, 0)));
    put(&made, 0, cell, '.');
    assert_false(luc_world_is_solid(made.world, AT(0.5, 0.5, 0)));
    test_world_free(&made);
    test_world_free(&other);
}

static bool is_there(const test_world *made, int32_t x, int32_t y)
{
    return luc_map_get_cell(made->map, 0, (luc_point){x, y}).tile != NULL;
}

static bool trembles(const test_world *made, int32_t x, int32_t y)
{
    bool has_moved = false;
    for (int tick = 0; tick < 3; tick++) {
        const luc_point offset = luc_world_tile_offset(made->world, 0, (luc_point){x, y});
        has_moved |= offset.x || offset.y;
        test_world_run(made, 1);
    }
    return has_moved;
}

TEST(a_tile_trembles_vanishes_and_regrows_when_there_is_room)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, "~~#");
    luc_world_crumble(made.world, 0, (luc_point){0, 0});
    luc_world_crumble(made.world, 0, (luc_point){2, 0});
    assert_true(trembles(&made, 0, 0));
    luc_world_crumble(made.world, 0, (luc_point){0, 0});
    assert_false(trembles(&made, 1, 0));
    test_world_run(&made, 3);
    assert_true(is_there(&made, 0, 0));
    test_world_run(&made, 1);
    assert_false(luc_world_is_solid(made.world, AT(0.5, 0.5, 0)));
    assert_true(is_there(&made, 1, 0) && is_there(&made, 2, 0));
    test_world_run(&made, 29);
    assert_false(is_there(&made, 0, 0));

    const luc_entity body = luc_world_spawn(made.world, NULL, AT(0.5, 0.9, 0), NULL);
    luc_entity_edit(made.world, body)->body = LUC_BODY_ITEM;
    luc_entity_edit(made.world, body)->gravity = 0;
    test_world_run(&made, 5);
    assert_false(is_there(&made, 0, 0));
    luc_entity_remove(made.world, body);
    test_world_run(&made, 1);
    assert_true(luc_world_is_solid(made.world, AT(0.5, 0.5, 0)));
    assert_int_equal(made.world->crumbling.count, 0);
    test_world_free(&made);
}

TEST(a_trembling_tile_is_drawn_out_of_place_in_every_view)
{
    for (luc_view view = LUC_VIEW_ISOMETRIC; view <= LUC_VIEW_SIDE; view++) {
        test_world made = test_world_make(&(test_world_desc){
            .view = view, .layers = {{"c"}}, .legend = "c crumble=9", .world.screen = {64, 64}});
        luc_canvas *canvas = luc_canvas_create(made.ctx, &(luc_canvas_desc){64, 64}, NULL);
        const luc_bitmap bitmap = luc_canvas_bitmap(canvas);
        uint64_t hashes[2];
        for (size_t index = 0; index < 2; index++) {
            luc_draw_clear(canvas, LUC_BLACK);
            luc_draw_world(canvas, made.world);
            hashes[index] = luc_hash_bytes(0, bitmap.pixels, bitmap.stride_bytes * 64);
            luc_world_crumble(made.world, 0, (luc_point){0, 0});
        }
        assert_true(hashes[0] != hashes[1]);
        luc_canvas_destroy(canvas);
        test_world_free(&made);
    }
}

TEST(crumbling_yields_to_the_game_and_ends_with_the_world)
{
    test_world made = test_world_make(
        &(test_world_desc){.view = LUC_VIEW_TOP,
                           .layers = {{"cc w"}},
                           .legend = "c crumble=2 regrow=2\nw crumble=2 columns=2"});
    for (int32_t x = 0; x < 3; x++)
        luc_world_crumble(made.world, 0, (luc_point){x, 0});
    put(&made, 0, (luc_point){0, 0}, '#');
    test_world_run(&made, 2);
    assert_false(is_there(&made, 1, 0) || is_there(&made, 3, 0));
    put(&made, 0, (luc_point){1, 0}, '#');
    test_world_run(&made, 9);
    assert_true(luc_world_is_solid(made.world, AT(0, 0, 0)));
    assert_true(luc_world_is_solid(made.world, AT(1, 0, 0)));
    assert_false(luc_world_find_ground(made.world, AT(2, 0, 0), NULL));

    luc_world_destroy(made.world);
    made.world = NULL;
    assert_true(is_there(&made, 3, 0));
    assert_int_equal(count_changes(made.map), 2);
    test_world_free(&made);
}

static bool play(luc_world *world, luc_error *err)
{
    luc_map *map = world->info.map;
    static const char *const tilesets[] = {"84", "98"};
    for (size_t index = 0; index < LUC_COUNT_OF(tilesets); index++) {
        const luc_point cell = {16, (int32_t)index};
        const luc_map_cell contents = {luc_map_get_tile(map, tilesets[index], 0, err)};
        const bool is_set = luc_map_set_cell(map, 0, cell, contents, err);
        assert_int_equal(luc_world_is_solid(world, (luc_vector){cell.x << 16, cell.y << 16, 0}),
                         is_set);
        assert_int_equal(count_changes(map), index + is_set);
        if (!is_set)
            return false;
    }
    luc_world_crumble(world, 0, (luc_point){0, 0});
    return luc_world_update(world, err);
}

static bool make_and_play(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    luc_map *map = luc_map_load(ctx, "world.tmx", NULL, err);
    luc_world *world = map ? luc_world_create(ctx, map, NULL, err) : NULL;
    const bool has_played = world && play(world, err);
    if (world) {
        luc_map_reset(map);
        assert_false(luc_world_is_solid(world, AT(16, 0, 0)));
        assert_true(luc_world_find_ground(world, AT(0, 0, 0), NULL));
    }
    luc_world_destroy(world);
    luc_map_destroy(map);
    return has_played;
}

TEST(memory_may_run_out_at_any_point)
{
    test_world made = test_world_load_map(
        &(test_world_desc){.view = LUC_VIEW_TOP,
                           .layers = {{"c                \n "}},
                           .legend = "T height=13\nb columns=3 height=1\nc crumble=1",
                           .cell = {4, 4}});
    test_each_allocation_failing(&(luc_context_desc){.files = test_world_source(&made)},
                                 make_and_play, NULL);
    test_world_free(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_changed_map_is_like_one_that_was_saved_so_and_a_reset_one_like_its_file),
        cmocka_unit_test(a_tile_that_was_never_used_is_flipped_and_animated),
        cmocka_unit_test(a_change_that_is_refused_leaves_no_trace),
        cmocka_unit_test(a_tile_trembles_vanishes_and_regrows_when_there_is_room),
        cmocka_unit_test(a_trembling_tile_is_drawn_out_of_place_in_every_view),
        cmocka_unit_test(crumbling_yields_to_the_game_and_ends_with_the_world),
        cmocka_unit_test(memory_may_run_out_at_any_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
