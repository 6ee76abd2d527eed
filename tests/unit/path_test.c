/* Finding paths. LUCERO_FUZZ_CASES sets how many random maps are tried. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/walks.h"
#include "world/movement/movement.h"
#include "world/paths/journey.h"

static const luc_path_desc every_cell = {.keeps_every_cell = true};

static const luc_path *find(const test_world *made, luc_vector from, luc_vector to,
                            const luc_path_desc *desc)
{
    const luc_path *path = luc_world_find_path(made->world, from, to, desc, NULL);
    assert_non_null(path);
    return path;
}

static luc_vector end_of(const luc_path *path)
{
    assert_true(path->count > 0);
    return path->points[path->count - 1];
}

TEST(open_ground_is_crossed_in_one_line)
{
    test_world made = test_world_of(LUC_VIEW_TOP, ".......\n.......\n.......\n.......\n.......");
    const luc_vector to = {LUC_FIXED(4.25), LUC_FIXED(3.75), 0};
    const luc_path *path = find(&made, (luc_vector){LUC_FIXED(0.25), LUC_FIXED(0.75), 0}, to, NULL);
    assert_true(path->reaches_goal);
    assert_int_equal(path->count, 1);
    assert_same_place(path->points[0], to);
    assert_in_range(path->cost, LUC_FIXED(4.999), LUC_FIXED(5));
    assert_int_equal(find(&made, to, to, NULL)->count, 0);
    assert_true(find(&made, to, to, NULL)->reaches_goal);
    test_world_free(&made);
}

TEST(corners_are_not_cut)
{
    static const char *const maps[] = {".#\n#.", ". \n ."};
    for (size_t index = 0; index < LUC_COUNT_OF(maps); index++) {
        test_world made = test_world_of(LUC_VIEW_TOP, maps[index]);
        assert_false(find(&made, test_spot(0, 0, 0), test_spot(1, 1, 0), NULL)->reaches_goal);
        test_world_free(&made);
    }
    test_world made = test_world_of(LUC_VIEW_TOP, ". \n..");
    assert_int_equal(find(&made, test_spot(0, 0, 0), test_spot(1, 1, 0), NULL)->count, 2);
    test_world_free(&made);
}

TEST(a_road_is_worth_going_round_by_and_is_not_smoothed_away)
{
    test_world made = test_world_make(
        &(test_world_desc){.view = LUC_VIEW_TOP,
                           .layers = {{"r.......r\nr.......r\nr.......r\nrrrrrrrrr"}},
                           .legend = "r cost=0.25\n"});
    const luc_path *path = find(&made, test_spot(0, 0, 0), test_spot(8, 0, 0), NULL);
    assert_in_range(path->cost, LUC_FIXED(3), LUC_FIXED(3.25));
    assert_int_equal(path->count, 5);
    test_world_free(&made);
}

TEST(over_and_under_a_bridge_are_different_places)
{
    test_world made = test_world_make(&test_bridge);
    const luc_vector under = test_spot(4, 1, 0), over = test_spot(4, 1, 2);
    assert_int_equal(find(&made, test_spot(4, 0, 0), test_spot(4, 2, 0), NULL)->cost, LUC_FIXED(2));
    const luc_path *path = find(&made, under, over, NULL);
    assert_true(path->reaches_goal);
    assert_true(path->cost > LUC_FIXED(8));
    assert_same_place(end_of(path), over);

    const luc_path_desc desc = {.walker = test_spawn_walker(&made, under)};
    luc_entity_state *state = luc_entity_edit(made.world, desc.walker);
    state->drop_height = LUC_FIXED(2);
    assert_true(find(&made, over, under, &desc)->cost <= LUC_FIXED(2));
    luc_entity_edit(made.world, desc.walker)->drop_height = LUC_FIXED(1.5);
    assert_true(find(&made, over, under, &desc)->cost > LUC_FIXED(2));
    luc_entity_edit(made.world, desc.walker)->height = LUC_FIXED(2.25);
    assert_true(find(&made, test_spot(4, 0, 0), test_spot(4, 2, 0), &desc)->cost > LUC_FIXED(8));
    test_world_free(&made);
}

TEST(a_wide_body_needs_a_wide_gap)
{
    test_world made = test_world_of(LUC_VIEW_TOP, "............\n............\n............\n"
                                                  "#.##..##...#\n"
                                                  "............\n............\n............");
    const luc_path_desc desc = {.walker = test_spawn_walker(&made, test_spot(1, 1, 0)),
                                .keeps_every_cell = true};
    static const double widths[] = {1, 2, 3}, gaps[] = {1.5, 5, 9.5};
    for (size_t index = 0; index < LUC_COUNT_OF(widths); index++) {
        luc_entity_state *state = luc_entity_edit(made.world, desc.walker);
        state->width = state->depth = LUC_FIXED(widths[index]);
        const luc_path *path = find(&made, test_spot(1, 1, 0), test_spot(1, 5, 0), &desc);
        assert_true(path->reaches_goal);
        luc_fixed furthest = 0;
        for (size_t point = 0; point < path->count; point++)
            furthest = luc_max(furthest, path->points[point].x);
        assert_int_equal(furthest, LUC_FIXED(gaps[index]));
    }
    luc_error err;
    luc_entity_edit(made.world, desc.walker)->width = LUC_FIXED(32);
    assert_false(luc_entity_walk_to(made.world, desc.walker, test_spot(1, 5, 0), &err));
    assert_contains(err.message, "more than 8 cells across");
    test_world_free(&made);
}

TEST(thin_walls_and_solids_are_gone_round)
{
    test_world made = test_world_make(&(test_world_desc){
        .view = LUC_VIEW_ISOMETRIC, .layers = {{"...\n..."}, {" e"}}, .legend = "e edge=west\n"});
    const luc_path_desc desc = {.walker = test_spawn_walker(&made, test_spot(0, 0, 0)),
                                .keeps_every_cell = true};
    const luc_vector from = test_spot(0, 0, 0), to = test_spot(1, 0, 0);
    assert_true(find(&made, from, to, &desc)->cost > LUC_FIXED(2));
    const luc_entity door = test_spawn_solid(&made, test_spot(1, 1, 0));
    assert_false(find(&made, from, to, &desc)->reaches_goal);
    assert_true(luc_entity_add_tag(made.world, door, "door", NULL));
    assert_true(luc_entity_ignore(made.world, desc.walker, "door", true, NULL));
    assert_true(find(&made, from, to, &desc)->reaches_goal);
    test_world_free(&made);
}

TEST(a_goal_that_cannot_be_reached_leads_to_the_nearest_place_within_bounds)
{
    char *cells = test_field(64, 64);
    cells[10 * 65 + 10] = '#';
    for (int32_t index = 0; index < 9; index++)
        cells[(39 + index / 3) * 65 + 39 + index % 3] = index == 4 ? '.' : '#';
    test_world made = test_world_of(LUC_VIEW_TOP, cells);
    free(cells);

    const luc_path *path = find(&made, test_spot(2, 10, 0), test_spot(10, 10, 0), NULL);
    assert_false(path->reaches_goal);
    assert_same_place(end_of(path), ((luc_vector){LUC_FIXED(9.75), LUC_FIXED(10.5), 0}));
    assert_true(path->work < 100);

    path =
        find(&made, test_spot(2, 40, 0), test_spot(40, 40, 0), &(luc_path_desc){.max_places = 300});
    assert_false(path->reaches_goal);
    assert_int_equal(luc_cell_of(end_of(path).x), 38);
    assert_in_range(path->work, 300, 500);

    path = find(&made, test_spot(2, 2, 0), (luc_vector){INT32_MIN, INT32_MAX, INT32_MAX}, NULL);
    assert_same_place(end_of(path), test_spot(0, 63, 0));
    test_world_free(&made);
}

TEST(there_are_no_paths_from_the_side)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, "..\n##");
    luc_error err;
    assert_null(luc_world_find_path(made.world, (luc_vector){0}, (luc_vector){0}, NULL, &err));
    assert_contains(err.message, "from the side");
    test_world_free(&made);
}

/* Dijkstra's search, with a list and no estimate, which asks the mover about every step. */
typedef struct reference {
    struct place {
        luc_vector at;
        int64_t cost;
        bool is_done;
    } places[TEST_LAND_SIDE * TEST_LAND_SIDE * 6];
    size_t count;
} reference;

static luc_fixed ground_cost(const luc_world *world, luc_vector at)
{
    const luc_column column = luc_terrain_at(world->terrain, luc_cell_of(at.x), luc_cell_of(at.y));
    luc_fixed cost = LUC_FIXED_ONE;
    for (const luc_block *block = column.blocks; block < column.blocks + column.count; block++) {
        const luc_fixed top = luc_block_top(block, LUC_VIEW_TOP, LUC_FIXED(0.5), LUC_FIXED(0.5));
        if (top <= at.z && top > at.z - LUC_FIXED(0.55))
            cost = block->cost;
    }
    return cost;
}

static bool can_step(const luc_world *world, const luc_record *body, luc_vector from, int32_t x,
                     int32_t y, luc_vector *to)
{
    *to = (luc_vector){from.x + x * LUC_FIXED_ONE, from.y + y * LUC_FIXED_ONE, 0};
    return luc_floor_can_walk(world, body, from, to->x, to->y, body->state.drop_height, &to->z);
}

/* Whether a step and then another at right angles lead to the same place as a diagonal one. */
static bool can_turn(const luc_world *world, const luc_record *body, luc_vector from, int32_t x,
                     int32_t y, luc_vector to)
{
    luc_vector turn;
    luc_fixed z;
    return can_step(world, body, from, x, y, &turn) &&
           luc_floor_can_walk(world, body, turn, to.x, to.y, body->state.drop_height, &z) &&
           abs(z - to.z) < LUC_SAME_HEIGHT;
}

static void relax(reference *all, luc_vector at, int64_t cost)
{
    struct place *place = all->places;
    while (place < all->places + all->count &&
           (place->at.x != at.x || place->at.y != at.y || abs(place->at.z - at.z) > 64))
        place++;
    if (place == all->places + all->count)
        all->places[all->count++] = (struct place){at, cost, false};
    place->cost = luc_min64(place->cost, cost);
}

static void explore_all(reference *all, const luc_world *world, const luc_record *body)
{
    all->count = 0;
    relax(all, body->state.position, 0);
    for (;;) {
        struct place *best = NULL;
        for (struct place *place = all->places; place < all->places + all->count; place++) {
            if (!place->is_done && (!best || place->cost < best->cost))
                best = place;
        }
        if (!best)
            return;
        best->is_done = true;
        for (int32_t way = 0; way < 9; way++) {
            const int32_t x = way % 3 - 1, y = way / 3 - 1;
            luc_vector to;
            if (way == 4 || !can_step(world, body, best->at, x, y, &to) ||
                (x && y &&
                 !(can_turn(world, body, best->at, x, 0, to) &&
                   can_turn(world, body, best->at, 0, y, to))))
                continue;
            const int64_t both = (int64_t)ground_cost(world, best->at) + ground_cost(world, to);
            relax(all, to, best->cost + (x && y ? both * 92682 / 131072 : both / 2));
        }
    }
}

static void check_walkable(const luc_world *world, const luc_record *body, const luc_path *path)
{
    luc_vector at = body->state.position;
    for (const luc_vector *to = path->points; to < path->points + path->count; at = *to++) {
        luc_fixed z;
        assert_true(luc_floor_can_walk(world, body, at, to->x, to->y, body->state.drop_height, &z));
        assert_true(abs(z - to->z) < LUC_SAME_HEIGHT);
    }
}

TEST(a_short_cut_does_not_graze_the_side_of_a_ramp)
{
    test_world made = test_world_of(LUC_VIEW_ISOMETRIC, ".....\nv....\n2....\n2....");
    const luc_path_desc desc = {.walker = test_spawn_walker(&made, test_spot(4, 3, 0))};
    luc_entity_state *state = luc_entity_edit(made.world, desc.walker);
    state->width = LUC_FIXED(0.2168);
    state->depth = LUC_FIXED(0.6214);
    check_walkable(made.world, luc_record_of(made.world, desc.walker),
                   find(&made, state->position, test_spot(0, 0, 0), &desc));
    test_world_free(&made);
}

TEST(paths_cost_what_dijkstras_do)
{
    static reference all;
    size_t compared = 0, raised = 0;
    for (uint64_t seed = 0; seed < test_case_count(20); seed++) {
        luc_random random = {seed};
        luc_path_desc desc = every_cell;
        test_world made = test_random_land(&random, &desc.walker);
        const luc_record *body = luc_record_of(made.world, desc.walker);
        explore_all(&all, made.world, body);
        for (int32_t round = 0; round < 8; round++, compared++) {
            const struct place *goal =
                &all.places[luc_random_range(&random, 0, (int32_t)all.count - 1)];
            if (!test_is_firm(&made, desc.walker, goal->at))
                continue;
            desc.keeps_every_cell = true;
            const luc_path *path = find(&made, body->state.position, goal->at, &desc);
            if (!path->reaches_goal || path->cost != goal->cost)
                fail_msg("seed %d, round %d: %d, not %d", (int)seed, (int)round,
                         path->reaches_goal ? (int)path->cost : -1, (int)goal->cost);
            desc.keeps_every_cell = false;
            path = find(&made, body->state.position, goal->at, &desc);
            assert_true(path->cost <= goal->cost + 256);
            check_walkable(made.world, body, path);
            raised += goal->at.z >= LUC_FIXED(2);
        }
        test_world_free(&made);
    }
    assert_true(raised > compared / 50);
}

TEST(a_budget_is_kept_and_does_not_change_the_path)
{
    int32_t longest = 0;
    for (uint64_t seed = 0; seed < test_case_count(20); seed++) {
        luc_random random = {seed};
        luc_path_desc desc = {0};
        test_world made = test_random_land(&random, &desc.walker);
        luc_entity_edit(made.world, desc.walker)->speed = 0;
        const luc_vector goal = test_random_place(&random);
        const luc_path *path =
            find(&made, luc_entity_get(made.world, desc.walker)->position, goal, &desc);
        const int32_t budget = luc_random_range(&random, 52, 80);
        luc_world_set_path_budget(made.world, budget);
        assert_true(luc_entity_walk_to(made.world, desc.walker, goal, NULL));
        uint32_t spent = 0;
        size_t count = 0;
        const luc_vector *points = NULL;
        for (int32_t tick = 0; !points && luc_entity_is_on_its_way(made.world, desc.walker);
             tick++) {
            test_world_run(&made, 1);
            assert_in_range(made.world->paths.spent, 0, budget);
            spent += made.world->paths.spent;
            points = luc_entity_waypoints(made.world, desc.walker, &count);
            longest = luc_max(longest, tick);
        }
        assert_int_equal(spent, path->work);
        if (path->count) {
            assert_int_equal(count, path->count);
            assert_memory_equal(points, path->points, count * sizeof *points);
        }
        test_world_free(&made);
    }
    assert_true(longest > 5);
}

TEST(a_near_goal_does_not_wait_for_hopeless_ones)
{
    char *cells = test_field(64, 64);
    test_world made = test_world_of(LUC_VIEW_TOP, cells);
    free(cells);
    luc_world_set_path_budget(made.world, 1000);
    luc_entity walkers[21];
    for (int32_t index = 0; index < 21; index++) {
        walkers[index] = test_spawn_walker(&made, test_spot(index, 0, 0));
        assert_true(luc_entity_walk_to(made.world, walkers[index],
                                       test_spot(index, index < 20 ? 200 : 9, 0), NULL));
    }
    test_world_run(&made, 3);
    size_t count;
    assert_non_null(luc_entity_waypoints(made.world, walkers[20], &count));
    uint32_t least = UINT32_MAX, most = 0;
    test_world_run(&made, 3);
    for (size_t index = 0; index < 20; index++) {
        const uint32_t work = made.world->paths.journeys[index].search->path.work;
        least = work < least ? work : least;
        most = work > most ? work : most;
        luc_entity_remove(made.world, walkers[index]);
    }
    assert_true(least > 100 && most - least <= 120);
    test_world_run(&made, 1);
    assert_int_equal(made.world->paths.journey_count, 1);
    test_world_free(&made);
}

/* The place nearest to a cell that can be walked to. */
static luc_vector far_place(luc_world *world, luc_vector from, int32_t x, int32_t y)
{
    const luc_path *path = luc_world_find_path(world, from, test_spot(x, y, 0),
                                               &(luc_path_desc){.max_places = 1000000}, NULL);
    assert_non_null(path);
    return end_of(path);
}

static void cross_flare_map(const char *name, int32_t x, int32_t y)
{
    const test_path file = test_corpus_path(name);
    test_world made = {.ctx = test_context(LUC_CPU_AUTO)};
    made.map = luc_map_load(made.ctx, file.text, NULL, NULL);
    assert_non_null(made.map);
    made.world = luc_world_create(made.ctx, made.map, NULL, NULL);
    assert_non_null(made.world);
    const luc_rect cells = luc_map_get_info(made.map)->cells;
    /* Along to a cell that is not walled in. */
    while (find(&made, test_spot(x, y, 0), test_spot(0, 0, 0), NULL)->work < 500)
        x++;
    const luc_vector from = far_place(made.world, test_spot(x, y, 0), 0, 0);
    const luc_vector to = far_place(made.world, from, cells.width, cells.height);
    const luc_path *path = find(&made, from, to, NULL);
    print_message("%s: %d by %d, cost %d, %d points, work %d\n", name, (int)cells.width,
                  (int)cells.height, (int)luc_cell_of(path->cost), (int)path->count,
                  (int)path->work);
    assert_true(path->cost > LUC_FIXED(40));

    const luc_entity walker = test_spawn_walker(&made, from);
    assert_true(luc_entity_walk_to(made.world, walker, to, NULL));
    assert_true(test_finish_walk(&made, walker) < 25 * luc_cell_of(path->cost));
    assert_same_place(luc_entity_get(made.world, walker)->position, to);
    luc_world_destroy(made.world);
    luc_map_destroy(made.map);
    luc_context_destroy(made.ctx);
}

TEST(flares_maps_are_crossed)
{
    cross_flare_map("maps/flare/frontier/frontier_outpost.tmx", 32, 32);
    cross_flare_map("maps/flare/frontier/frontier_plains.tmx", 64, 64);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(open_ground_is_crossed_in_one_line),
        cmocka_unit_test(corners_are_not_cut),
        cmocka_unit_test(a_road_is_worth_going_round_by_and_is_not_smoothed_away),
        cmocka_unit_test(over_and_under_a_bridge_are_different_places),
        cmocka_unit_test(a_wide_body_needs_a_wide_gap),
        cmocka_unit_test(thin_walls_and_solids_are_gone_round),
        cmocka_unit_test(a_goal_that_cannot_be_reached_leads_to_the_nearest_place_within_bounds),
        cmocka_unit_test(there_are_no_paths_from_the_side),
        cmocka_unit_test(a_short_cut_does_not_graze_the_side_of_a_ramp),
        cmocka_unit_test(paths_cost_what_dijkstras_do),
        cmocka_unit_test(a_budget_is_kept_and_does_not_change_the_path),
        cmocka_unit_test(a_near_goal_does_not_wait_for_hopeless_ones),
        cmocka_unit_test(flares_maps_are_crossed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
