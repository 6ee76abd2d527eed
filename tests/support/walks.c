#include "support/walks.h"

#include <stdlib.h>
#include <string.h>

#include "world/paths/walker.h"

const test_world_desc test_bridge = {
    .view = LUC_VIEW_ISOMETRIC,
    .layers = {{".........\n.>E2.2W<.\n........."}, {"\n    .", .properties = "z=2"}},
    .legend = "E ramp=east low=1 height=2\nW ramp=west low=1 height=2\n"};

uint64_t test_case_count(uint64_t usual)
{
    const char *wanted = getenv("LUCERO_FUZZ_CASES");
    return wanted ? strtoull(wanted, NULL, 10) : usual;
}

luc_vector test_spot(int32_t x, int32_t y, double z)
{
    return (luc_vector){LUC_FIXED(x + 0.5), LUC_FIXED(y + 0.5), LUC_FIXED(z)};
}

char *test_field(int32_t width, int32_t height)
{
    return test_random_cells(&(luc_random){0}, width, height, ".");
}

static char *cell_in(char *cells, int32_t x, int32_t y)
{
    return &cells[y * (TEST_LAND_SIDE + 1) + x];
}

/* Ramps up to a bridge, which chance alone would hardly ever make. */
static void build_bridge(luc_random *random, char *ground, char *upper)
{
    const bool runs_east = luc_random_range(random, 0, 1);
    const char *parts = runs_east ? ".>E2.~.2" : ".vS2.~.2";
    const int32_t along = luc_random_range(random, 0, TEST_LAND_SIDE - 8);
    const int32_t across = luc_random_range(random, 0, TEST_LAND_SIDE - 1);
    for (int32_t index = 0; parts[index]; index++) {
        const int32_t x = runs_east ? along + index : across,
                      y = runs_east ? across : along + index;
        *cell_in(ground, x, y) = parts[index];
        *cell_in(upper, x, y) = index >= 4 && index < 7 ? 'r' : ' ';
    }
}

test_world test_random_land(luc_random *random, luc_entity *walker)
{
    static const char *const kinds[] = {"..............~~~rrr## 1>v<^qqhh", "........~r#",
                                        ".............qqqhht1112><v^ "};
    const int32_t side = TEST_LAND_SIDE;
    char *ground = test_random_cells(random, side, side, kinds[luc_random_range(random, 0, 2)]);
    char *walls = test_random_cells(random, side, side, "                             ew");
    char *upper = test_random_cells(random, side, side, "       .");
    build_bridge(random, ground, upper);
    build_bridge(random, ground, upper);
    const int32_t x = luc_random_range(random, 0, side - 1),
                  y = luc_random_range(random, 0, side - 1);
    *cell_in(ground, x, y) = '.';
    test_world made = test_world_make(&(test_world_desc){
        .view = LUC_VIEW_ISOMETRIC,
        .layers = {{ground}, {walls}, {upper, .properties = "z=2"}},
        .legend = "r cost=0.4\nq height=0.25\nh height=0.5 cost=1.5\nt height=0.75\n"
                  "E ramp=east low=1 height=2\nS ramp=south low=1 height=2\n"
                  "e edge=north floor\nw edge=west floor\n"});
    free(ground);
    free(walls);
    free(upper);
    for (int32_t count = 0; count < 3; count++) {
        luc_vector at = test_random_place(random);
        at.z = 0;
        if (abs(luc_cell_of(at.x) - x) > 1 || abs(luc_cell_of(at.y) - y) > 1)
            test_spawn_solid(&made, at);
    }
    *walker = test_spawn_walker(&made, test_spot(x, y, 0));
    luc_entity_state *state = luc_entity_edit(made.world, *walker);
    state->width = luc_random_range(random, LUC_FIXED(0.2), LUC_FIXED(0.7));
    state->depth = luc_random_range(random, LUC_FIXED(0.2), LUC_FIXED(0.7));
    state->drop_height = luc_random_range(random, 1, 4) * LUC_FIXED(0.55);
    luc_world_settle(made.world);
    return made;
}

luc_vector test_random_place(luc_random *random)
{
    const luc_fixed x = luc_random_range(random, 0, LUC_FIXED(TEST_LAND_SIDE) - 1);
    const luc_fixed y = luc_random_range(random, 0, LUC_FIXED(TEST_LAND_SIDE) - 1);
    return (luc_vector){x, y, luc_random_range(random, 0, 1) * LUC_FIXED(2)};
}

static void count_arrival(luc_world *world, luc_entity self, bool has_reached_goal)
{
    test_arrivals *arrivals = luc_entity_data(world, self);
    arrivals->reached += has_reached_goal;
    arrivals->failed += !has_reached_goal;
}

luc_entity test_spawn_walker(const test_world *made, luc_vector position)
{
    static const luc_entity_class kind = {
        .name = "Walker", .data_bytes = sizeof(test_arrivals), .arrive = count_arrival};
    assert_true(luc_world_find_class(made->world, kind.name) ||
                luc_world_add_class(made->world, &kind, NULL));
    return luc_world_spawn(made->world, kind.name, position, NULL);
}

luc_entity test_spawn_solid(const test_world *made, luc_vector position)
{
    const luc_entity solid = test_spawn_walker(made, position);
    luc_entity_state *state = luc_entity_edit(made->world, solid);
    state->body = LUC_BODY_SOLID;
    state->width = state->depth = LUC_FIXED_ONE;
    return solid;
}

int32_t test_finish_walk(const test_world *made, luc_entity walker)
{
    int32_t ticks = 0;
    for (; luc_entity_is_on_its_way(made->world, walker); ticks++) {
        assert_true(ticks < 20000);
        test_world_run(made, 1);
    }
    return ticks;
}

bool test_is_firm(const test_world *made, luc_entity walker, luc_vector position)
{
    const luc_walker ground = luc_walker_of(made->world, luc_record_of(made->world, walker));
    return luc_walker_is_firm(&ground, position) &&
           position.z - luc_walker_land(&ground, position).z <= luc_walker_leeway(&ground);
}
