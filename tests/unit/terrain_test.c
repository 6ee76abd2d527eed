/* The blocks that tiles come to, and lines through them. LUCERO_FUZZ_CASES sets how many random
 * worlds are tried. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/worlds.h"
#include "world/world.h"

#define AT(x, y, z) ((luc_vector){LUC_FIXED(x), LUC_FIXED(y), LUC_FIXED(z)})

static double real(luc_fixed number)
{
    return (double)number / LUC_FIXED_ONE;
}

/* Each block as its flags and its extent along each axis that it does not fill. */
static void describe(FILE *out, const luc_block *block, luc_view view)
{
    static const char *const ramps[] = {"", "east", "west", "south", "north"};
    const luc_box *box = &block->box;
    fputc('[', out);
    for (int bit = 0; bit < 5; bit++) {
        if (block->flags >> bit & 1)
            fputc("S1OLN"[bit], out);
    }
    if (box->high.x - box->low.x != LUC_FIXED_ONE)
        fprintf(out, " x%g:%g", real(box->low.x), real(box->high.x));
    if (box->high.y - box->low.y != LUC_FIXED_ONE)
        fprintf(out, " y%g:%g", real(box->low.y), real(box->high.y));
    if (view != LUC_VIEW_SIDE)
        fprintf(out, " %g:%g", real(box->low.z), real(box->high.z));
    if (block->ramp)
        fprintf(out, " %s %g", ramps[block->ramp], real(block->drop));
    if (block->cost != LUC_FIXED_ONE)
        fprintf(out, " cost %g", real(block->cost));
    fputc(']', out);
}

static void expect_column(const test_world *made, int32_t x, int32_t y, const char *wanted)
{
    char text[512] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    assert_non_null(out);
    const luc_column column = luc_terrain_at(made->world->terrain, x, y);
    for (size_t index = 0; index < column.count; index++)
        describe(out, &column.blocks[index], made->world->info.view);
    fclose(out);
    assert_string_equal(text, wanted);
}

static void expect_tile(luc_view view, const char *properties, const char *wanted)
{
    char legend[256];
    snprintf(legend, sizeof legend, "t %s", properties);
    test_world made =
        test_world_make(&(test_world_desc){.view = view, .layers = {{"t"}}, .legend = legend});
    expect_column(&made, 0, 0, wanted);
    test_world_free(&made);
}

TEST(tiles_seen_from_above_are_floors_blocks_ramps_and_walls)
{
    static const char *const cases[][2] = {
        {"", "[SO 0:0]"},
        {"solid", "[SO 0:8000]"},
        {"solid opaque=false", "[S 0:8000]"},
        {"solid height=0", "[SO 0:0]"},
        {"height=1.5 z=-1 cost=2", "[SO -1:0.5 cost 2]"},
        {"height=2 solid=false", "[SO 0:0]"},
        {"height=2 solid=false opaque", "[SO 0:0][O 0:2]"},
        {"ramp=north low=0.25 height=1", "[SO 0:1 north 0.75]"},
        {"edge=north,East height=1", "[SO y0:0.125 0:1][SO x0.875:1 0:1]"},
        {"edge=north height=1 floor", "[SO 0:0][SO y0:0.125 0:1]"},
        {"floor=false z=2", ""},
        {"roof z=2 height=1", ""},
        {"roof solid z=2", "[SO 2:2]"},
        {"HEIGHT=+2.5 Solid=Yes", "[SO 0:2.5]"},
        {"ladder slope_left=wrong", "[SO 0:0]"},
        {"ramp=east height=1 @flip=x", "[SO 0:1 west 1]"},
        {"ramp=east height=1 @flip=dy", "[SO 0:1 north 1]"},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(cases); index++)
        expect_tile(LUC_VIEW_TOP, cases[index][0], cases[index][1]);
    expect_tile(LUC_VIEW_ISOMETRIC, "ramp=east height=1 @flip=x", "[SO 0:1 south 1]");
    expect_tile(LUC_VIEW_ISOMETRIC, "edge=north @flip=x", "[SO x0:0.125 0:8000]");
}

TEST(tiles_seen_from_the_side_have_shapes_and_flips)
{
    static const char *const cases[][2] = {
        {"", ""},
        {"@rect=0,0,8,8", ""},
        {"solid ledge=false", "[SON]"},
        {"one_way", "[S1]"},
        {"ladder one_way", "[S1][L]"},
        {"slope_right=1", "[SO east 1]"},
        {"slope_left=0.5 slope_right=0.5", "[SO y0.5:1]"},
        {"slope_left=0.25 slope_right=0.75 @flip=x", "[SO y0.25:1 west 0.5]"},
        {"slope_left=0.5 slope_right=1 @flip=d", "[SO x0:0.5 east 1][SO x0.5:1]"},
        {"slope_right=1 @flip=y", "[SO x0:0.25 y0:0.125][SO x0.25:0.5 y0:0.375]"
                                  "[SO x0.5:0.75 y0:0.625][SO x0.75:1 y0:0.875]"},
        {"solid @rect=0,12,8,4", "[SO x0:0.5 y0.75:1]"},
        {"solid @rect=0,12,8,4 @flip=xy", "[SO x0.5:1 y0:0.25]"},
        {"solid @rect=0,12,8,4 @flip=d", "[SO x0.75:1 y0:0.5]"},
        {"solid @rect=0,0,16,4 @rect=0,12,16,4", "[SO y0.75:1][SO y0:0.25]"},
        {"solid @polygon=0,16;16,8;16,16", "[SO y0.5:1 east 0.5]"},
        {"solid @polygon=0.3,15.6;0,0;16,16", "[SO west 1]"},
        {"solid @polygon=0,16;0,8;16,0;16,16", "[SO east 0.5]"},
        {"solid @polygon=0,16;8,8;16,16", "[SO y0.5:1]"},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(cases); index++)
        expect_tile(LUC_VIEW_SIDE, cases[index][0], cases[index][1]);
}

TEST(a_shape_that_leaves_its_cell_is_cut_along_the_grid)
{
    test_world made = test_world_make(&(test_world_desc){
        .layers = {{"....\nt..."}}, .legend = "t solid @polygon=0,16;64,-16;64,16"});
    expect_column(&made, 0, 1, "[SO y0.5:1 east 0.5]");
    expect_column(&made, 1, 1, "[SO east 0.5]");
    expect_column(&made, 1, 0, "");
    expect_column(&made, 2, 1, "[SO]");
    expect_column(&made, 3, 0, "[SO east 0.5]");
    test_world_free(&made);
}

TEST(a_footprint_reaches_back_and_a_ramp_rises_across_it)
{
    test_world made = test_world_make(&(test_world_desc){
        .view = LUC_VIEW_ISOMETRIC,
        .layers = {{"\n r\n   w"}},
        .legend = "r ramp=west low=1 height=2 columns=2 rows=2\nw edge=south height=1 columns=2 "
                  "rows=2 floor"});
    expect_column(&made, 0, 0, "[SO 0:2 west 0.5]");
    expect_column(&made, 1, 1, "[SO 0:1.5 west 0.5]");
    expect_column(&made, 2, 0, "");
    expect_column(&made, 2, 1, "[SO 0:0]");
    expect_column(&made, 2, 2, "[SO 0:0][SO y0.875:1 0:1]");
    const luc_tile_traits *traits = luc_terrain_traits(made.world->terrain, 0, (luc_point){1, 1});
    assert_int_equal(traits->box.low.x, LUC_FIXED(-1));
    assert_int_equal(traits->drop, LUC_FIXED(1));
    assert_null(luc_terrain_traits(made.world->terrain, 0, (luc_point){0, 0}));

    luc_vector ground;
    assert_true(luc_world_find_ground(made.world, AT(0.5, 0.5, 9), &ground));
    assert_int_equal(ground.z, LUC_FIXED(1.75));
    assert_false(luc_world_find_ground(made.world, AT(2.5, 0.5, 9), NULL));
    assert_true(luc_world_is_solid(made.world, AT(0.5, 0.5, 1.7)));
    assert_false(luc_world_is_solid(made.world, ground));
    test_world_free(&made);
}

TEST(layers_give_height_solidity_and_cost)
{
    test_world made = test_world_make(
        &(test_world_desc){.view = LUC_VIEW_TOP,
                           .layers = {{"~~.."},
                                      {".p"},
                                      {"  .", .attributes = "offsety='-24'"},
                                      {"  1", .properties = "z=3", .attributes = "offsety='-16'"},
                                      {"   .", .name = "Collision", .attributes = "visible='0'"},
                                      {"####", .attributes = "parallaxx='0.5'"}},
                           .legend = "p cost=1"});
    expect_column(&made, 0, 0, "[SO 0:0 cost 3]");
    expect_column(&made, 1, 0, "[SO 0:0]");
    expect_column(&made, 2, 0, "[SO 0:0][SO 1.5:1.5][SO 3:4]");
    expect_column(&made, 3, 0, "[SO 0:0][SO 0:8000]");
    expect_column(&made, INT32_MIN, 0, "[SO -8000:8000]");
    expect_column(&made, 0, 1, "[SO -8000:8000]");
    test_world_free(&made);

    made = test_world_make(&(test_world_desc){
        .layers = {{"Hx", .properties = "solid"}}, .legend = "x", .properties = "edges=open"});
    expect_column(&made, 0, 0, "[L]");
    expect_column(&made, 1, 0, "[SO]");
    expect_column(&made, 2, 0, "");
    test_world_free(&made);

    made = test_world_of(LUC_VIEW_SIDE, ".\n/");
    expect_column(&made, -1, -99, "[SON]");
    expect_column(&made, 0, 2, "");
    luc_vector ground;
    assert_true(luc_world_find_ground(made.world, AT(0.25, -5, 0), &ground));
    assert_int_equal(ground.y, LUC_FIXED(1.75));
    test_world_free(&made);
}

TEST(a_map_with_a_collision_layer_has_no_pits_unless_it_says_so)
{
    test_world_desc desc = {
        .view = LUC_VIEW_TOP, .layers = {{" s"}, {"  .", .name = "collision"}}, .legend = "s z=-1"};
    test_world made = test_world_make(&desc);
    expect_column(&made, 0, 0, "[SO 0:0]");
    expect_column(&made, 1, 0, "[SO -1:-1]");
    assert_true(luc_map_set_cell(made.map, 1, (luc_point){2, 0}, (luc_map_cell){0}, NULL));
    expect_column(&made, 2, 0, "[SO 0:0]");
    test_world_free(&made);

    desc.properties = "pits";
    made = test_world_make(&desc);
    expect_column(&made, 0, 0, "");
    test_world_free(&made);
}

#define PROPERTY(name, value) \
    "<properties><property name='" name "' value='" value "'/></properties>"
#define TILE_WITH(properties)                                                                   \
    SMALL_MAP("orientation='isometric'", RAMP_TILESET("", "<tile id='1'>" properties "</tile>") \
                                             CSV_LAYER("name='a'", "0,0,0,2"))

static void expect_refusal(const char *text, const char *message)
{
    test_map loaded = test_map_load(text);
    assert_null(luc_world_create(loaded.ctx, loaded.map, NULL, &loaded.error));
    assert_contains(loaded.error.message, message);
    assert_true(*loaded.error.remedy);
    test_map_free(&loaded);
}

TEST(a_thin_wall_makes_no_pit_in_a_map_that_has_none)
{
    test_world made =
        test_world_make(&(test_world_desc){.view = LUC_VIEW_TOP,
                                           .layers = {{"eu"}},
                                           .legend = "e edge=north\nu edge=north z=1\n",
                                           .properties = "pits=false"});
    expect_column(&made, 0, 0, "[SO 0:0][SO y0:0.125 0:8000]");
    expect_column(&made, 1, 0, "[SO y0:0.125 1:8001]");
    test_world_free(&made);
}

TEST(what_cannot_be_read_is_refused_with_its_place)
{
    expect_refusal(TILE_WITH(PROPERTY("height", "1,5")),
                   "layer \"a\", cell 1,1: tile 1 of tileset \"ramp\": the property \"height\" is "
                   "\"1,5\", but it must be a number from 0 to 1000, written with no comma");
    expect_refusal(TILE_WITH(PROPERTY("solid", "")), "is empty, but it must be true or false");
    expect_refusal(TILE_WITH(PROPERTY("rows", "1.5")), "a whole number from 1 to 16");
    expect_refusal(TILE_WITH(PROPERTY("cost", "0")), "a number from 0.1 to 100");
    expect_refusal(TILE_WITH(PROPERTY("light", "orange")), "a colour, such as");
    expect_refusal(TILE_WITH(PROPERTY("edge", "north,")), "east, west, south or north, or several");
    expect_refusal(TILE_WITH(PROPERTY("ramp", "east")), "a \"ramp\" but no \"height\"");
    expect_refusal(TILE_WITH("<properties><property name='z' value='1'/>"
                             "<property name='Z' value='2'/></properties>"),
                   "\"z\" and \"Z\" are the same property");
    expect_refusal(SMALL_MAP("", PROPERTY("view", "isometric")), "but the map is orthogonal");
    expect_refusal(SMALL_MAP("", PROPERTY("edges", "none")), "it must be wall or open");
    expect_refusal(SMALL_MAP("orientation='hexagonal'", ""), "the map is hexagonal, but a world");
    expect_refusal(SMALL_MAP("orientation='staggered'", ""), "the map is staggered, but a world");
    expect_refusal("<map width='16001' height='1' tilewidth='8' tileheight='8'/>",
                   "a world ends 16000 cells from 0,0");
}

#define CHUNK(x, y) "<chunk x='" #x "' y='" #y "' width='1' height='1'>1</chunk>"

TEST(a_sparse_map_takes_little_and_groups_hand_down_properties)
{
    test_map loaded = test_map_load(SMALL_MAP(
        "infinite='1' orientation='isometric'",
        RAMP_TILESET("", PROPERTY("light", " #FF8800")) "<group>" PROPERTY("height", " 2.5 ")
            CSV_LAYER("", CHUNK(-16000, -16000) CHUNK(15999, 15999)) "</group>"));
    test_world made = {.world = luc_world_create(loaded.ctx, loaded.map, NULL, NULL)};
    assert_non_null(made.world);
    const luc_terrain *terrain = made.world->terrain;
    expect_column(&made, -16000, -16000, "[SO 0:2.5]");
    expect_column(&made, 0, 0, "");
    assert_int_equal(luc_terrain_traits(terrain, 1, (luc_point){15999, 15999})->light, 0xFFFF8800);
    assert_in_range(terrain->grid.arena.used_bytes, 1, 300000);

    luc_hit hit;
    assert_true(luc_terrain_cast(terrain, AT(-15999, -15999, 1), AT(16000, 16000, 2),
                                 LUC_BLOCK_SOLID, &hit));
    assert_point(hit.cell, 15999, 15999);
    luc_world_destroy(made.world);
    test_map_free(&loaded);
}

static bool is_stopped(const test_world *made, luc_vector from, luc_vector to)
{
    return luc_terrain_cast(made->world->terrain, from, to, LUC_BLOCK_SOLID, NULL);
}

TEST(a_line_may_graze_but_not_slip_between_blocks)
{
    test_world made = test_world_make(&(test_world_desc){
        .view = LUC_VIEW_TOP,
        .layers = {{".#....\n#..11.\n...11.\n...1.."}, {"\n\n\n    1", .properties = "z=1"}}});
    assert_true(is_stopped(&made, AT(0.5, 0.5, 0.5), AT(1.5, 1.5, 0.5)));
    assert_false(is_stopped(&made, AT(0.5, 2.5, 0), AT(2.5, 0.5, 0)));
    assert_false(is_stopped(&made, AT(3, 0.5, 0.5), AT(3, 3.5, 0.5)));
    assert_true(is_stopped(&made, AT(4, 0.5, 0.5), AT(4, 2.5, 0.5)));
    assert_false(is_stopped(&made, AT(2.5, 1.5, 1), AT(5.5, 1.5, 1)));
    assert_false(is_stopped(&made, AT(3, 1.5, 0.5), AT(2, 1.5, 0.5)));
    assert_true(is_stopped(&made, AT(3.5, 3.5, 1.5), AT(4.5, 3.5, 0.5)));
    assert_true(is_stopped(&made, AT(1.5, 2.5, 1), AT(2.5, 3.5, -1)));
    assert_false(is_stopped(&made, AT(2, 2, 1), AT(2, 2, 0)));
    assert_true(is_stopped(&made, AT(1.5, 0.5, 0), AT(1.5, 0.5, 0)));

    luc_hit hit;
    assert_true(luc_terrain_cast(made.world->terrain, AT(1.5, 1.5, 0.5), AT(5.5, 1.5, 0.5),
                                 LUC_BLOCK_OPAQUE, &hit));
    assert_memory_equal(&hit.position, &AT(3, 1.5, 0.5), sizeof(luc_vector));
    assert_memory_equal(&hit.normal, &AT(-1, 0, 0), sizeof(luc_vector));
    assert_int_equal(hit.distance, LUC_FIXED(1.5));
    assert_point(hit.cell, 3, 1);
    test_world_free(&made);

    made = test_world_of(LUC_VIEW_SIDE, "....\n-../\n....\n####");
    assert_false(is_stopped(&made, AT(0.5, 3, 0), AT(3.5, 3, 0)));
    assert_false(is_stopped(&made, AT(0.5, 3, 0), AT(0.5, 3, 0)));
    assert_false(is_stopped(&made, AT(0.5, 2.5, 0), AT(0.5, 0.5, 0)));
    assert_true(is_stopped(&made, AT(0.5, 0.5, 0), AT(0.5, 2.5, 0)));
    assert_false(is_stopped(&made, AT(2.5, 2.5, 0), AT(3.75, 1.25, 0)));
    assert_true(luc_terrain_cast(made.world->terrain, AT(3.25, 0, 0), AT(3.25, 3, 0),
                                 LUC_BLOCK_SOLID, &hit));
    assert_int_equal(hit.position.y, LUC_FIXED(1.75));
    assert_in_range(-hit.normal.x, LUC_FIXED(0.707), LUC_FIXED(0.708));
    assert_int_equal(hit.normal.y, hit.normal.x);
    test_world_free(&made);
}

enum {
    SIDE = 7
};

/* Narrows a range of shares of the way to where a quantity, which runs evenly, is not above 0. */
static void narrow(double *range, double at_start, double at_end)
{
    const double crossing = at_start / (at_start - at_end);
    if (at_start > 0)
        range[0] = at_end > 0 ? 2 : fmax(range[0], crossing);
    else if (at_end > 0)
        range[1] = fmin(range[1], crossing);
}

static double over_top(const luc_block *block, luc_view view, luc_vector point)
{
    const luc_box *box = &block->box;
    const double x = real(point.x - box->low.x) / real(box->high.x - box->low.x);
    const double y = real(point.y - box->low.y) / real(box->high.y - box->low.y);
    const double down[] = {0, 1 - x, x, 1 - y, y};
    return real(view == LUC_VIEW_SIDE ? box->low.y - point.y : point.z - box->high.z) +
           real(block->drop) * down[block->ramp];
}

/* The share of the way at which a line first is in a block, by trying them all; or 2. */
static double cast_slowly(const luc_world *world, luc_vector from, luc_vector to)
{
    double first = 2;
    for (int32_t index = 0; index < SIDE * SIDE; index++) {
        const luc_column column = luc_terrain_at(world->terrain, index % SIDE, index / SIDE);
        const luc_vector corner = {index % SIDE << 16, index / SIDE << 16, 0};
        const luc_vector a = luc_vector_subtract(from, corner), b = luc_vector_subtract(to, corner);
        for (const luc_block *block = column.blocks; block < column.blocks + column.count;
             block++) {
            const luc_box *box = &block->box;
            double range[2] = {0, 1};
            narrow(range, box->low.x - a.x, box->low.x - b.x);
            narrow(range, box->low.y - a.y, box->low.y - b.y);
            narrow(range, box->low.z - a.z, box->low.z - b.z);
            narrow(range, a.x - box->high.x, b.x - box->high.x);
            narrow(range, a.y - box->high.y, b.y - box->high.y);
            narrow(range, over_top(block, world->info.view, a),
                   over_top(block, world->info.view, b));
            if (range[0] < range[1] + (box->low.z == box->high.z ? 1e-12 : 0))
                first = fmin(first, range[0]);
        }
    }
    return first;
}

static luc_vector random_point(luc_random *random, luc_view view, luc_fixed mask)
{
    luc_vector point = {0};
    point.x = luc_random_range(random, LUC_FIXED(-1), LUC_FIXED(SIDE + 1)) & mask;
    point.y = luc_random_range(random, LUC_FIXED(-1), LUC_FIXED(SIDE + 1)) & mask;
    if (view != LUC_VIEW_SIDE)
        point.z = luc_random_range(random, LUC_FIXED(-1), LUC_FIXED(4)) & mask;
    return point;
}

static uint64_t case_count(void)
{
    const char *wanted = getenv("LUCERO_FUZZ_CASES");
    return wanted ? strtoull(wanted, NULL, 10) : 24;
}

static void try_lines(const test_world *made, luc_random *random)
{
    const luc_view view = made->world->info.view;
    for (int line = 0; line < 100; line++) {
        /* With odd coordinates, a line does not run along a side. */
        luc_vector from = random_point(random, view, -1), to = random_point(random, view, -1);
        from = (luc_vector){from.x | 1, from.y | 1, from.z | (view != LUC_VIEW_SIDE)};
        to = (luc_vector){to.x | 1, to.y | 1, to.z | (view != LUC_VIEW_SIDE)};
        const double share = cast_slowly(made->world, from, to);
        luc_hit hit;
        assert_int_equal(luc_terrain_cast(made->world->terrain, from, to, LUC_BLOCK_SOLID, &hit),
                         share <= 1);
        const double distance = share * luc_vector_length(luc_vector_subtract(to, from));
        if (share <= 1 && fabs(hit.distance - distance) > 4)
            fail_msg("from %d,%d,%d to %d,%d,%d it hit after %d, not %.1f", (int)from.x,
                     (int)from.y, (int)from.z, (int)to.x, (int)to.y, (int)to.z, (int)hit.distance,
                     distance);

        from = random_point(random, view, -LUC_FIXED_ONE / 2);
        to = random_point(random, view, -LUC_FIXED_ONE / 2);
        assert_int_equal(is_stopped(made, from, to), is_stopped(made, to, from));
    }
}

TEST(lines_stop_where_trying_every_block_says_and_alike_both_ways)
{
    for (uint64_t seed = 0; seed < case_count(); seed++) {
        luc_random random = {seed};
        const bool is_side = seed % 3 == 0;
        char *low =
            test_random_cells(&random, SIDE, SIDE, is_side ? "........#/\\hs" : "..... #1><v^e");
        char *high = test_random_cells(&random, SIDE, SIDE, is_side ? " " : "      .1r");
        test_world made = test_world_make(
            &(test_world_desc){.view = is_side ? LUC_VIEW_SIDE : LUC_VIEW_TOP,
                               .layers = {{low}, {high, .properties = "z=2"}},
                               .legend = "h solid @rect=4,4,8,4\ns solid @polygon=4,16;12,0;12,16\n"
                                         "e edge=west,south height=1\nr ramp=south height=1 rows=2",
                               .properties = "edges=open"});
        try_lines(&made, &random);
        test_world_free(&made);
        free(low);
        free(high);
    }
}

/* Marks the floors that can be walked to from a cell, by the sides of cells. */
static void flood(char *cells, int32_t at)
{
    if (at < 0 || at >= SIDE * (SIDE + 1) || cells[at] != '.')
        return;
    cells[at] = 'o';
    const int32_t steps[] = {1, -1, SIDE + 1, -SIDE - 1};
    for (size_t index = 0; index < LUC_COUNT_OF(steps); index++)
        flood(cells, at + steps[index]);
}

static luc_vector middle_of(int32_t at, luc_fixed z)
{
    return (luc_vector){(at % (SIDE + 1) * 2 + 1) << 15, (at / (SIDE + 1) * 2 + 1) << 15, z};
}

TEST(no_line_leaves_a_closed_room)
{
    for (uint64_t seed = 0; seed < case_count(); seed++) {
        luc_random random = {seed};
        char *cells = test_random_cells(&random, SIDE, SIDE, ".#");
        test_world made = test_world_of(seed % 2 ? LUC_VIEW_SIDE : LUC_VIEW_TOP, cells);
        flood(cells, (int32_t)strcspn(cells, "."));
        for (int32_t from = 0; cells[from]; from++) {
            for (int32_t to = 0; cells[from] == 'o' && cells[to]; to++)
                assert_true(cells[to] != '.' ||
                            is_stopped(&made, middle_of(from, 0), middle_of(to, (to % 2) << 16)));
        }
        test_world_free(&made);
        free(cells);
    }
}

TEST(objects_in_a_collision_layer_are_walls)
{
    test_map loaded = test_map_load(
        SMALL_MAP("", "<objectgroup name='collision'><object id='1' width='8' height='8'/>"
                      "<object id='2' type='Exit' width='8' height='8'/>"
                      "<object id='3'><point/></object></objectgroup>"));
    luc_world *world = luc_world_create(loaded.ctx, loaded.map, NULL, NULL);
    assert_true(world && luc_world_populate(world, NULL));
    assert_int_equal(luc_entity_get(world, luc_world_find_object(world, 1))->body, LUC_BODY_SOLID);
    assert_int_equal(luc_entity_get(world, luc_world_find_object(world, 2))->body,
                     LUC_BODY_TRIGGER);
    assert_int_equal(luc_world_get_info(world)->entity_count, 2);
    luc_world_destroy(world);
    test_map_free(&loaded);
}

TEST(flares_maps_have_their_walls_and_no_pits)
{
    static const char *const names[] = {
        "maps/flare/averguard_atrium.tmx", "maps/flare/cave_level1.tmx",
        "maps/flare/frontier/frontier_outpost.tmx", "maps/flare/frontier/frontier_plains.tmx"};
    for (size_t index = 0; index < LUC_COUNT_OF(names); index++) {
        const test_path path = test_corpus_path(names[index]);
        luc_context *ctx = test_context(LUC_CPU_AUTO);
        luc_map *map = luc_map_load(ctx, path.text, NULL, NULL);
        luc_world *world = map ? luc_world_create(ctx, map, NULL, NULL) : NULL;
        assert_true(world && luc_world_populate(world, NULL));
        const luc_rect cells = luc_map_get_info(map)->cells;
        for (int32_t at = 0; at < cells.width * cells.height; at++) {
            const luc_point cell = {at % cells.width, at / cells.width};
            const bool is_wall =
                luc_map_get_cell(map, luc_map_find_layer(map, "collision"), cell).tile;
            const luc_vector corner = {cell.x << 16, cell.y << 16, 0};
            assert_int_equal(luc_world_is_solid(world, corner), is_wall);
            assert_true(is_wall || luc_world_find_ground(world, corner, NULL));
        }
        luc_world_destroy(world);
        luc_map_destroy(map);
        luc_context_destroy(ctx);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_seen_from_above_are_floors_blocks_ramps_and_walls),
        cmocka_unit_test(tiles_seen_from_the_side_have_shapes_and_flips),
        cmocka_unit_test(a_shape_that_leaves_its_cell_is_cut_along_the_grid),
        cmocka_unit_test(a_footprint_reaches_back_and_a_ramp_rises_across_it),
        cmocka_unit_test(layers_give_height_solidity_and_cost),
        cmocka_unit_test(a_map_with_a_collision_layer_has_no_pits_unless_it_says_so),
        cmocka_unit_test(a_thin_wall_makes_no_pit_in_a_map_that_has_none),
        cmocka_unit_test(what_cannot_be_read_is_refused_with_its_place),
        cmocka_unit_test(a_sparse_map_takes_little_and_groups_hand_down_properties),
        cmocka_unit_test(a_line_may_graze_but_not_slip_between_blocks),
        cmocka_unit_test(lines_stop_where_trying_every_block_says_and_alike_both_ways),
        cmocka_unit_test(no_line_leaves_a_closed_room),
        cmocka_unit_test(objects_in_a_collision_layer_are_walls),
        cmocka_unit_test(flares_maps_have_their_walls_and_no_pits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
