/* Entities on their way, moved by the real mover. LUCERO_FUZZ_CASES sets how many random maps are
 * tried. */
#include <stdlib.h>

#include <lucero/movement.h>
#include <lucero/sight.h>

#include "support/walks.h"
#include "world/paths/journey.h"

static luc_vector position_of(const test_world *made, luc_entity entity)
{
    return luc_entity_get(made->world, entity)->position;
}

static void expect_news(const test_world *made, luc_entity walker, int32_t reached, int32_t failed)
{
    const test_arrivals *arrivals = luc_entity_data(made->world, walker);
    assert_int_equal(arrivals->reached, reached);
    assert_int_equal(arrivals->failed, failed);
}

static luc_entity send(const test_world *made, luc_vector from, luc_vector to)
{
    const luc_entity walker = test_spawn_walker(made, from);
    assert_true(luc_entity_walk_to(made->world, walker, to, NULL));
    return walker;
}

static test_world make_field(int32_t width, int32_t height)
{
    char *cells = test_field(width, height);
    const test_world made = test_world_of(LUC_VIEW_TOP, cells);
    free(cells);
    return made;
}

TEST(it_arrives_exactly_and_stays_at_any_speed)
{
    static const double speeds[] = {0.5, 3, 40, 900}, accelerations[] = {2, 40, 30000};
    const luc_vector to = {LUC_FIXED(4.3), LUC_FIXED(1.7), 0};
    for (size_t index = 0; index < LUC_COUNT_OF(speeds) * LUC_COUNT_OF(accelerations); index++) {
        test_world made = make_field(6, 3);
        const luc_entity walker = send(&made, test_spot(0, 0, 0), to);
        luc_entity_state *state = luc_entity_edit(made.world, walker);
        state->speed = LUC_FIXED(speeds[index / 3]);
        state->acceleration = LUC_FIXED(accelerations[index % 3]);
        for (luc_fixed x = 0; luc_entity_is_on_its_way(made.world, walker); x = state->position.x) {
            test_world_run(&made, 1);
            assert_in_range(state->position.x, x, to.x);
            assert_true(state->velocity.x <= state->speed);
        }
        assert_same_place(state->position, to);
        test_world_run(&made, 10);
        assert_same_place(state->position, to);
        expect_news(&made, walker, 1, 0);
        test_world_free(&made);
    }
}

TEST(entities_arrive_wherever_a_path_is_found)
{
    int32_t walks = 0, upsets = 0;
    for (uint64_t seed = 0; seed < test_case_count(20); seed++) {
        luc_random random = {seed};
        luc_path_desc desc = {0};
        test_world made = test_random_land(&random, &desc.walker);
        luc_entity_state *state = luc_entity_edit(made.world, desc.walker);
        state->speed = luc_random_range(&random, LUC_FIXED(3), LUC_FIXED(14));
        if (seed % 8 == 7)
            state->width = state->depth = luc_random_range(&random, LUC_FIXED(0.9), LUC_FIXED(1.6));
        test_world_run(&made, 2);
        const test_arrivals *arrivals = luc_entity_data(made.world, desc.walker);
        for (int32_t round = 0; round < 4; round++, walks++) {
            const luc_vector goal = test_random_place(&random);
            const luc_path *path =
                luc_world_find_path(made.world, state->position, goal, &desc, NULL);
            const luc_vector end = path->count ? path->points[path->count - 1] : state->position;
            const int32_t reached = arrivals->reached;
            bool was_upset = false;
            assert_true(luc_entity_walk_to(made.world, desc.walker, goal, NULL));
            for (int32_t tick = 0; luc_entity_is_on_its_way(made.world, desc.walker); tick++) {
                was_upset |= made.world->paths.journeys[0].setbacks > 0;
                test_world_run(&made, 1);
                assert_true(tick < 5000);
            }
            upsets += was_upset;
            if (!luc_entity_exists(made.world, desc.walker) ||
                arrivals->reached - reached != path->reaches_goal ||
                (!was_upset &&
                 luc_vector_length(luc_vector_subtract(state->position, end)) > LUC_SAME_HEIGHT))
                fail_msg("seed %d, round %d", (int)seed, (int)round);
        }
        test_world_free(&made);
    }
    assert_true(upsets <= walks / 40);
}

TEST(it_climbs_to_the_bridge_that_it_is_under)
{
    test_world made = test_world_make(&test_bridge);
    const luc_entity walker = send(&made, test_spot(4, 1, 0), test_spot(4, 1, 2));
    test_finish_walk(&made, walker);
    assert_same_place(position_of(&made, walker), test_spot(4, 1, 2));
    expect_news(&made, walker, 1, 0);
    test_world_free(&made);
}

TEST(one_that_flies_crosses_pits)
{
    test_world made = test_world_of(LUC_VIEW_TOP, ". #.\n.  .");
    const luc_entity bat = send(&made, test_spot(0, 0, 1), test_spot(3, 0, 0));
    luc_entity_edit(made.world, bat)->gravity = 0;
    test_finish_walk(&made, bat);
    assert_same_place(position_of(&made, bat), test_spot(3, 0, 1));
    expect_news(&made, bat, 1, 0);
    test_world_free(&made);
}

TEST(steering_by_hand_or_stopping_ends_it_quietly)
{
    test_world made = make_field(9, 3);
    const luc_entity walker = send(&made, test_spot(0, 1, 0), test_spot(8, 1, 0));
    test_world_run(&made, 10);
    luc_entity_walk(made.world, walker, 0, 0);
    assert_true(luc_entity_is_on_its_way(made.world, walker));
    luc_entity_walk(made.world, walker, 0, LUC_FIXED_ONE);
    assert_false(luc_entity_is_on_its_way(made.world, walker));

    assert_true(luc_entity_walk_to(made.world, walker, test_spot(8, 1, 0), NULL));
    test_world_run(&made, 10);
    luc_entity_stop_walking(made.world, walker);
    const luc_vector stopped = position_of(&made, walker);
    test_world_run(&made, 10);
    assert_same_place(position_of(&made, walker), stopped);
    expect_news(&made, walker, 0, 0);
    test_world_free(&made);
}

TEST(it_can_be_sent_again_in_every_tick)
{
    test_world made = make_field(30, 3);
    luc_world_set_path_budget(made.world, 60);
    const luc_entity walker = test_spawn_walker(&made, test_spot(0, 1, 0));
    for (int32_t tick = 0; tick < 240; tick++) {
        const luc_vector mouse = {LUC_FIXED(25) + tick * 500, LUC_FIXED(1.5), 0};
        const luc_fixed before = position_of(&made, walker).x;
        assert_true(luc_entity_walk_to(made.world, walker, mouse, NULL));
        test_world_run(&made, 1);
        assert_true(tick < 20 || position_of(&made, walker).x > before + LUC_FIXED(0.04));
    }
    test_world_free(&made);
}

static void put_tile(const test_world *made, luc_point cell, luc_point like)
{
    assert_true(luc_map_set_cell(made->map, 0, cell, luc_map_get_cell(made->map, 0, like), NULL));
}

TEST(it_finds_another_way_when_one_closes)
{
    const luc_point wall = {1, 1}, pit = {2, 1}, floor = {0, 0};
    for (int32_t kind = 0; kind < 4; kind++) {
        test_world made = test_world_of(LUC_VIEW_TOP, ".......\n.# ###.\n.......");
        const luc_entity walker = send(&made, test_spot(0, 0, 0), test_spot(6, 0, 0));
        test_world_run(&made, 25);
        if (kind == 2)
            test_spawn_solid(&made, test_spot(3, 0, 0));
        else
            put_tile(&made, (luc_point){3, 0}, kind ? pit : wall);
        if (kind == 3) {
            test_world_run(&made, 40);
            put_tile(&made, (luc_point){3, 2}, wall);
            put_tile(&made, (luc_point){3, 0}, floor);
        }
        test_finish_walk(&made, walker);
        assert_same_place(position_of(&made, walker), test_spot(6, 0, 0));
        expect_news(&made, walker, 1, 0);
        test_world_free(&made);
    }
}

TEST(a_search_outlasts_tiles_that_never_stop_changing)
{
    test_world made = test_world_of(LUC_VIEW_TOP, "..........\n#########.\n..........\n.#########");
    luc_world_set_path_budget(made.world, 1);
    const luc_entity walker = send(&made, test_spot(0, 0, 0), test_spot(0, 2, 0));
    for (int32_t tick = 0; luc_entity_is_on_its_way(made.world, walker); tick++) {
        put_tile(&made, (luc_point){5, 3}, (luc_point){0, tick % 2});
        test_world_run(&made, 1);
        assert_true(tick < 900);
    }
    expect_news(&made, walker, 1, 0);
    test_world_free(&made);
}

TEST(actors_get_past_each_other)
{
    static const char *const maps[] = {"........", "........\n........",
                                       "........\n........\n........"};
    for (int32_t rows = 2; rows <= 3; rows++) {
        test_world made = test_world_of(LUC_VIEW_TOP, maps[rows - 1]);
        const luc_vector west = test_spot(0, 1, 0), east = test_spot(7, 1, 0);
        const luc_entity first = send(&made, west, east), second = send(&made, east, west);
        test_spawn_walker(&made, test_spot(2, 1, 0));
        assert_true(test_finish_walk(&made, first) + test_finish_walk(&made, second) < 200);
        expect_news(&made, first, 1, 0);
        expect_news(&made, second, 1, 0);
        test_world_free(&made);
    }
    test_world made = test_world_of(LUC_VIEW_TOP, maps[0]);
    test_spawn_walker(&made, test_spot(4, 0, 0));
    const luc_entity walker = send(&made, test_spot(0, 0, 0), test_spot(7, 0, 0));
    assert_true(test_finish_walk(&made, walker) < 600);
    expect_news(&made, walker, 0, 1);
    test_world_free(&made);

    made = test_world_of(LUC_VIEW_TOP, ".......\n.#####.\n.......");
    test_spawn_walker(&made, test_spot(3, 0, 0));
    const luc_entity detourer = send(&made, test_spot(1, 0, 0), test_spot(6, 0, 0));
    test_finish_walk(&made, detourer);
    expect_news(&made, detourer, 1, 0);
    test_world_free(&made);
}

TEST(two_crowds_change_sides_through_a_gate_and_gather)
{
    char *cells = test_field(17, 7);
    for (size_t y = 0; y < 7; y++)
        cells[y * 18 + 8] = "##...##"[y];
    test_world made = test_world_of(LUC_VIEW_TOP, cells);
    free(cells);
    luc_entity walkers[16];
    for (int32_t index = 0; index < 16; index++) {
        const int32_t x = index / 4 * 2 + (index < 8 ? 0 : 10), y = index % 4 * 2;
        walkers[index] = send(&made, test_spot(x, y, 0), test_spot(16 - x, 6 - y, 0));
    }
    int32_t ticks = 0;
    for (size_t index = 0; index < 16; index++) {
        ticks += test_finish_walk(&made, walkers[index]);
        expect_news(&made, walkers[index], 1, 0);
    }
    assert_true(ticks < 900);

    const luc_vector flag = test_spot(3, 3, 0);
    for (size_t index = 0; index < 16; index++)
        assert_true(luc_entity_walk_to(made.world, walkers[index], flag, NULL));
    ticks = 0;
    for (size_t index = 0; index < 16; index++) {
        ticks += test_finish_walk(&made, walkers[index]);
        const luc_vector gap = luc_vector_subtract(position_of(&made, walkers[index]), flag);
        assert_true(luc_vector_length(gap) < LUC_FIXED(3));
    }
    assert_true(ticks < 900);
    test_world_free(&made);
}

TEST(it_walks_up_to_a_solid_and_chases_what_moves)
{
    test_world made = test_world_of(LUC_VIEW_TOP, "............\n.######.....\n............");
    const luc_entity chest = test_spawn_solid(&made, test_spot(9, 2, 0));
    const luc_entity dog = test_spawn_walker(&made, test_spot(0, 0, 0));
    assert_true(luc_entity_walk_up_to(made.world, dog, chest, 0, NULL));
    test_finish_walk(&made, dog);
    expect_news(&made, dog, 1, 0);
    assert_in_range(position_of(&made, dog).x, LUC_FIXED(8.74), LUC_FIXED(8.76));

    const luc_entity cat = send(&made, test_spot(5, 0, 0), test_spot(0, 1, 0));
    luc_entity_edit(made.world, cat)->speed = LUC_FIXED(2);
    assert_true(luc_entity_chase(made.world, dog, cat, LUC_FIXED(0.5), NULL));
    test_world_run(&made, 300);
    const test_arrivals before = *(test_arrivals *)luc_entity_data(made.world, dog);
    assert_true(before.reached > 1 && before.failed == 0);
    const luc_vector gap = luc_vector_subtract(position_of(&made, dog), position_of(&made, cat));
    assert_in_range(luc_vector_length(gap), LUC_FIXED(0.9), LUC_FIXED(1.5));
    test_world_run(&made, 30);
    assert_true(luc_entity_is_on_its_way(made.world, dog));
    luc_entity_remove(made.world, cat);
    test_world_run(&made, 1);
    assert_false(luc_entity_is_on_its_way(made.world, dog));
    expect_news(&made, dog, before.reached, 1);
    assert_false(luc_entity_chase(made.world, dog, dog, 0, NULL));
    test_world_free(&made);
}

TEST(from_the_side_it_walks_along_x)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, ".......#.\n.......#.\n.../####.\n#########");
    const luc_entity walker = send(&made, (luc_vector){LUC_FIXED(0.5), LUC_FIXED(3), 0},
                                   (luc_vector){.x = LUC_FIXED(5.25)});
    test_finish_walk(&made, walker);
    assert_same_place(position_of(&made, walker), ((luc_vector){LUC_FIXED(5.25), LUC_FIXED(2), 0}));
    assert_true(luc_entity_walk_to(made.world, walker, (luc_vector){.x = LUC_FIXED(8.5)}, NULL));
    assert_true(test_finish_walk(&made, walker) < 60);
    expect_news(&made, walker, 1, 1);
    test_world_free(&made);
}

#define ROUTE(shape, points) \
    "<object id='1' name='way' x='24' y='24'><" shape " points='" points "'/></object>"

TEST(a_platform_follows_its_route_with_no_code_and_keeps_time)
{
    test_world made = test_world_make(&(test_world_desc){
        .layers = {{"........\n........\n........\n........\n########"}},
        .objects = ROUTE(
            "polyline",
            "0,0 32,0 32,16") "<object id='2' x='16' y='24' width='32' height='4'><properties>"
                              "<property name='body' value='platform'/>"
                              "<property name='speed' type='float' value='2'/>"
                              "<property name='route' type='object' "
                              "value='1'/></properties></object>"});
    assert_true(luc_world_populate(made.world, NULL));
    const luc_entity platform = luc_world_find_object(made.world, 2);
    const luc_vector start = position_of(&made, platform);
    const luc_entity rider = test_spawn_walker(&made, (luc_vector){start.x, LUC_FIXED(1.5), 0});
    test_world_run(&made, 90);
    luc_vector moved = luc_vector_subtract(position_of(&made, platform), start);
    assert_true(abs(moved.x - LUC_FIXED(2)) < 8 && abs(moved.y - LUC_FIXED(1)) < 100);
    assert_true(position_of(&made, rider).x > start.x + LUC_FIXED(1.9));
    test_world_run(&made, 90 + 4 * 180);
    moved = luc_vector_subtract(position_of(&made, platform), start);
    assert_true(luc_vector_length(moved) < LUC_FIXED(0.02));
    test_world_free(&made);
}

TEST(an_actor_follows_a_route_in_each_mode_and_round_what_is_on_it)
{
    test_world made =
        test_world_make(&(test_world_desc){.view = LUC_VIEW_ISOMETRIC,
                                           .layers = {{"......\n...#..\n......\n......"}},
                                           .objects = ROUTE("polygon", "0,0 64,0 64,32")});
    const luc_map_object *route = luc_map_find_object(made.map, "way");
    const luc_entity guard = test_spawn_walker(&made, test_spot(0, 0, 0));
    const test_arrivals *arrivals = luc_entity_data(made.world, guard);
    assert_true(luc_entity_follow_route(made.world, guard, route,
                                        &(luc_route_desc){.mode = LUC_ROUTE_ONCE}, NULL));
    assert_in_range(test_finish_walk(&made, guard), 240, 320);
    assert_same_place(position_of(&made, guard), test_spot(1, 1, 0));
    expect_news(&made, guard, 1, 0);

    const luc_route_desc backwards = {.wait_ticks = 20, .is_reversed = true};
    assert_true(luc_entity_follow_route(made.world, guard, route, &backwards, NULL));
    test_world_run(&made, 60);
    assert_true(position_of(&made, guard).y > LUC_FIXED(2.5));
    for (int32_t tick = 0; arrivals->reached < 2; tick++) {
        test_world_run(&made, 1);
        assert_true(tick < 300);
    }
    test_world_run(&made, 19);
    assert_same_place(position_of(&made, guard), test_spot(1, 1, 0));
    test_world_run(&made, 1);
    assert_true(position_of(&made, guard).x > LUC_FIXED(1.5));
    test_world_free(&made);
}

TEST(a_route_is_shifted_with_its_layer)
{
    test_world made = test_world_make(&(test_world_desc){
        .layers = {{"."}},
        .objects = "</objectgroup><objectgroup offsetx='32'>" ROUTE("polyline", "0,0 64,0")});
    const luc_entity ghost = luc_world_spawn(made.world, NULL, (luc_vector){0}, NULL);
    assert_true(
        luc_entity_follow_route(made.world, ghost, luc_map_get_object(made.map, 1), NULL, NULL));
    size_t count;
    assert_int_equal(luc_entity_waypoints(made.world, ghost, &count)->x, LUC_FIXED(3.5));
    test_world_free(&made);
}

TEST(a_route_must_be_a_line)
{
    static const char *const objects[] = {
        "<object id='1'><properties><property name='route' type='object' "
        "value='1'/></properties></object>",
        "<object id='1'><properties><property name='route' value='road'/></properties></object>"};
    static const char *const messages[] = {"polyline or a polygon", "road"};
    for (size_t index = 0; index < LUC_COUNT_OF(objects); index++) {
        test_world made =
            test_world_make(&(test_world_desc){.layers = {{"#"}}, .objects = objects[index]});
        luc_error err;
        assert_false(luc_world_populate(made.world, &err));
        assert_contains(err.message, "object 1");
        assert_contains(err.message, messages[index]);
        test_world_free(&made);
    }
}

static bool play(luc_world *world, luc_error *err)
{
    static const luc_entity_class kind = {.name = "Actor"};
    if (!luc_world_add_class(world, &kind, err))
        return false;
    const luc_entity first = luc_world_spawn(world, "Actor", test_spot(0, 0, 0), err);
    const luc_entity second =
        first.index ? luc_world_spawn(world, "Actor", test_spot(9, 2, 0), err) : first;
    const luc_map_object *route = luc_map_find_object(luc_world_get_info(world)->map, "way");
    bool is_well = second.index && luc_entity_chase(world, first, second, 0, err) &&
                   luc_entity_follow_route(world, second, route, NULL, err) &&
                   luc_entity_set_sight(world, first, LUC_FIXED(3), err) &&
                   luc_world_reveal(world, (luc_rect){0, 0, 40, 4}, err) &&
                   luc_world_find_path(world, test_spot(0, 0, 0), test_spot(90, 0, 0), NULL, err);
    for (int32_t tick = 0; is_well && tick < 15; tick++)
        is_well = luc_world_update(world, err);
    return is_well;
}

static bool attempt(luc_context *ctx, void *user, luc_error *err)
{
    const test_world *made = user;
    luc_world *world = luc_world_create(ctx, made->map, NULL, err);
    const bool is_well = world && play(world, err);
    luc_world_destroy(world);
    return is_well;
}

TEST(memory_may_run_out)
{
    char *cells = test_field(20, 4);
    test_world made =
        test_world_load_map(&(test_world_desc){.view = LUC_VIEW_ISOMETRIC,
                                               .layers = {{cells}},
                                               .properties = "fog",
                                               .objects = ROUTE("polyline", "0,0 64,0")});
    free(cells);
    test_each_allocation_failing(NULL, attempt, &made);
    test_world_free(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_arrives_exactly_and_stays_at_any_speed),
        cmocka_unit_test(entities_arrive_wherever_a_path_is_found),
        cmocka_unit_test(it_climbs_to_the_bridge_that_it_is_under),
        cmocka_unit_test(one_that_flies_crosses_pits),
        cmocka_unit_test(steering_by_hand_or_stopping_ends_it_quietly),
        cmocka_unit_test(it_can_be_sent_again_in_every_tick),
        cmocka_unit_test(it_finds_another_way_when_one_closes),
        cmocka_unit_test(a_search_outlasts_tiles_that_never_stop_changing),
        cmocka_unit_test(actors_get_past_each_other),
        cmocka_unit_test(two_crowds_change_sides_through_a_gate_and_gather),
        cmocka_unit_test(it_walks_up_to_a_solid_and_chases_what_moves),
        cmocka_unit_test(from_the_side_it_walks_along_x),
        cmocka_unit_test(a_platform_follows_its_route_with_no_code_and_keeps_time),
        cmocka_unit_test(an_actor_follows_a_route_in_each_mode_and_round_what_is_on_it),
        cmocka_unit_test(a_route_is_shifted_with_its_layer),
        cmocka_unit_test(a_route_must_be_a_line),
        cmocka_unit_test(memory_may_run_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
