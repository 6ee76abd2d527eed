/* Movement seen from the side. Solids, jumps and bounces, which all views share, are here too. */
#include "support/bodies.h"
#include "support/support.h"
#include "world/activity.h"
#include "world/world.h"

enum {
    GROUND = LUC_CONTACT_GROUND
};

static const char room[] = "\n\n\n\n\n\n\n\n####################";

/* An actor that has had time to land. */
static test_body stand(const test_world *made, double x, double y)
{
    const test_body hero = test_body_spawn(made, LUC_BODY_ACTOR, x, y, 0);
    test_body_edit(hero)->jump_height = LUC_FIXED(2.5);
    test_world_run(made, 4);
    return hero;
}

/* The least y that it reaches, with the button held for so many ticks. */
static luc_fixed top_of_jump(test_body hero, int32_t held_ticks, int32_t ticks)
{
    luc_fixed top = hero.state->position.y;
    for (int32_t tick = 0; tick < ticks; tick++) {
        luc_entity_hold_jump(hero.world, hero.entity, tick < held_ticks);
        test_body_walk(hero, 0, 0, 1);
        top = luc_min(top, hero.state->position.y);
    }
    return top;
}

TEST(jumps_are_as_high_as_stated_at_any_rate)
{
    static const int32_t rates[] = {1, 7, 30, 60, 144, 1000};
    for (size_t index = 0; index < LUC_COUNT_OF(rates); index++) {
        test_world made = test_world_make(
            &(test_world_desc){.layers = {{room}}, .world.tick_rate_hz = rates[index]});
        const test_body hero = stand(&made, 5, 8);
        assert_int_equal(top_of_jump(hero, INT32_MAX, 2 * rates[index] + 2), LUC_FIXED(5.5));
        assert_int_equal(hero.state->position.y, LUC_FIXED(8)); /* Holding it jumps only once. */
        test_world_free(&made);
    }
}

TEST(a_release_cuts_a_jump_short)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, room);
    const test_body hero = stand(&made, 5, 8);
    const luc_fixed tap = top_of_jump(hero, 1, 60), press = top_of_jump(hero, 8, 60);
    assert_in_range(tap, LUC_FIXED(7), LUC_FIXED(7.5));
    assert_in_range(press, LUC_FIXED(5.75), tap - LUC_FIXED(0.5));
    luc_entity_jump(made.world, hero.entity);
    assert_int_equal(top_of_jump(hero, 0, 60), LUC_FIXED(5.5));
    test_world_free(&made);
}

TEST(coyote_time_and_the_buffer_last_as_stated)
{
    for (int32_t wait = 0; wait < 6; wait++) {
        test_world made = test_world_of(LUC_VIEW_SIDE, "\n##......\n\n\n########");
        const test_body hero = stand(&made, 1, 1);
        test_body_edit(hero)->coyote_ticks = 3;
        test_body_edit(hero)->jump_buffer_ticks = 0;
        while (test_body_walk(hero, 1, 0, 1) & GROUND) {
        }
        test_world_run(&made, wait);
        luc_entity_jump(made.world, hero.entity);
        test_world_run(&made, 1);
        assert_int_equal(hero.state->velocity.y < 0, wait < 3);

        /* It lands in the next tick, and could jump in the one after. */
        test_world_run(&made, 10);
        luc_entity_state *edited = test_body_edit(hero);
        edited->position = TEST_VECTOR(5, 3.99, 0);
        edited->velocity = TEST_VECTOR(0, 5, 0);
        edited->jump_buffer_ticks = wait;
        luc_entity_jump(made.world, hero.entity);
        test_world_run(&made, 2);
        assert_int_equal(hero.state->velocity.y<0, wait> 0);
        test_world_free(&made);
    }
}

TEST(falls_reach_a_terminal_speed_and_leave_the_map)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, "#.#");
    const test_body hero = stand(&made, 1.5, -40);
    test_world_run(&made, 60);
    assert_int_equal(hero.state->velocity.y, hero.state->fall_speed);
    test_world_run(&made, 120);
    assert_false(luc_entity_exists(made.world, hero.entity));
    test_world_free(&made);
}

TEST(a_knock_back_dies_away)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, room);
    const test_body hero = stand(&made, 10, 8), crate = stand(&made, 14, 8);
    test_body_edit(hero)->velocity.x = LUC_FIXED(-12);
    test_body_walk(hero, 0.5, 0, 3);
    assert_true(hero.state->velocity.x < LUC_FIXED(-6));
    test_body_walk(hero, 0.5, 0, 20);
    assert_int_equal(hero.state->velocity.x, hero.state->speed / 2);
    test_world_run(&made, 10);
    assert_int_equal(hero.state->velocity.x, 0);

    test_body_edit(crate)->velocity.x = LUC_FIXED(2);
    test_world_run(&made, 30);
    assert_near(crate.state->position.x, 15);
    test_body_edit(crate)->friction = LUC_FIXED(4);
    test_world_run(&made, 15);
    assert_near(crate.state->velocity.x, 1);
    test_world_free(&made);
}

TEST(things_bounce_and_come_to_rest)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, "\n\n\n\n\n\n\n......../\n#########");
    const test_body ball = test_body_spawn(&made, LUC_BODY_ITEM, 1, 4, 0);
    test_body_edit(ball)->bounce = LUC_FIXED(0.5);
    while (!(ball.state->contacts & GROUND))
        test_world_run(&made, 1);
    assert_in_range(top_of_jump(ball, 0, 30), LUC_FIXED(6.98), LUC_FIXED(7.02));
    test_world_run(&made, 120);
    assert_true(test_body_walk(ball, 0, 0, 10) & GROUND);
    test_body_edit(ball)->velocity = TEST_VECTOR(-60, -5, 0);
    test_world_run(&made, 1);
    assert_int_equal(ball.state->velocity.x, LUC_FIXED(30));

    test_body_edit(ball)->position = TEST_VECTOR(8.3, 4, 0);
    test_body_edit(ball)->velocity = TEST_VECTOR(0, 0, 0);
    do
        test_world_run(&made, 1);
    while (!(ball.state->contacts & GROUND));
    assert_true(ball.state->velocity.x < LUC_FIXED(-5));
    test_world_free(&made);
}

TEST(slopes_neither_catch_nor_throw)
{
    static const double speeds[] = {0.7, 7, 45, 1000};
    for (size_t index = 0; index < LUC_COUNT_OF(speeds); index++) {
        test_world made = test_world_make(&(test_world_desc){
            .layers = {{"\n.../\\..........\n../##\\ab#\\.s#\\.\n###############"}},
            .legend = "a slope_left=0 slope_right=0.3\nb slope_left=0.3 slope_right=1\n"
                      "s solid @polygon=14,16;16,0;16,16\n"});
        const test_body hero = stand(&made, 0.5, 3);
        test_body_edit(hero)->speed = LUC_FIXED(speeds[index]);
        test_body_edit(hero)->acceleration = INT32_MAX;
        test_body_edit(hero)->step_height = 0;
        for (int way = 1; way >= -1; way -= 2) {
            do
                assert_true(test_body_walk(hero, way, 0, 1) & GROUND);
            while (!(hero.state->contacts & LUC_CONTACT_WALL));
            assert_near(hero.state->position.x, way > 0 ? 14.75 : 0.25);
        }
        test_world_free(&made);
    }
}

TEST(feet_are_drawn_on_a_slope)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, "\n../###\n######");
    const test_body hero = stand(&made, 1, 2);
    const luc_record *record = luc_record_of(made.world, hero.entity);
    while (hero.state->position.x < LUC_FIXED(4)) {
        test_body_walk(hero, 0.25, 0, 1);
        const luc_fixed ground =
            luc_clamp(LUC_FIXED(4) - hero.state->position.x, LUC_FIXED(1), LUC_FIXED(2));
        assert_near(hero.state->position.y + record->motion.sink - ground, 0);
    }
    test_world_free(&made);
}

TEST(a_ceiling_stops_a_climb_up_a_slope)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, "#####\n../##\n#####");
    const test_body hero = stand(&made, 1, 2);
    test_body_walk(hero, 1, 0, 30);
    assert_near(hero.state->position.x, 2);
    assert_near(hero.state->position.y, 1.75);
    test_world_free(&made);
}

TEST(one_way_platforms_stop_only_a_fall)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, "\n\n---\n\n###");
    const test_body hero = stand(&made, 1.5, 4);
    top_of_jump(hero, 60, 60);
    assert_int_equal(hero.state->position.y, LUC_FIXED(2));
    luc_entity_jump(made.world, hero.entity);
    test_body_walk(hero, 0, 1, 40);
    assert_int_equal(hero.state->position.y, LUC_FIXED(4));

    test_body_edit(hero)->position.y = LUC_FIXED(-5);
    test_body_edit(hero)->velocity.y = LUC_MAX_SPEED;
    test_world_run(&made, 1);
    assert_int_equal(hero.state->position.y, LUC_FIXED(2));
    test_world_free(&made);
}

TEST(a_jump_slips_past_the_corner_of_a_ceiling)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, "\n\n##..\n\n####");
    const test_body hero = stand(&made, 2.1, 4), under = stand(&made, 1, 4);
    assert_int_equal(top_of_jump(hero, 60, 60), LUC_FIXED(1.5));
    assert_near(hero.state->position.x, 2.25);
    assert_int_equal(top_of_jump(under, 60, 60), LUC_FIXED(3.75));
    assert_near(under.state->position.x, 1);
    test_world_free(&made);
}

TEST(ladders_are_climbed_stood_on_and_left)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, "\n##H##\n..H..\n..H..\n..H..\n#####");
    const test_body hero = stand(&made, 2.1, 5);
    assert_int_equal(test_body_walk(hero, 0, -1, 20), LUC_CONTACT_LADDER);
    assert_near(hero.state->position.x, 2.5);
    const luc_fixed held = hero.state->position.y;
    test_world_run(&made, 20);
    assert_int_equal(hero.state->position.y, held);
    test_body_walk(hero, 0, -1, 60);
    assert_int_equal(test_body_walk(hero, 0, -1, 10), GROUND);
    assert_int_equal(hero.state->position.y, LUC_FIXED(1));

    test_body_edit(hero)->position.x = LUC_FIXED(2.98);
    test_body_walk(hero, 0, 1, 90);
    assert_int_equal(test_body_walk(hero, 0, 1, 10), GROUND);
    assert_int_equal(hero.state->position.y, LUC_FIXED(5));

    test_body_walk(hero, 0, -1, 10);
    luc_entity_jump(made.world, hero.entity);
    assert_int_equal(test_body_walk(hero, 1, -1, 3), 0);
    assert_true(hero.state->velocity.y < -hero.state->climb_speed);
    test_world_free(&made);
}

TEST(a_ladder_is_lost_to_a_blow_or_a_step_aside)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, "..H..\n..H..\n..H..\n#####");
    const test_body hero = stand(&made, 2.5, 3);
    test_body_walk(hero, 0, -1, 20);
    test_body_edit(hero)->velocity.x = LUC_FIXED(0.5);
    assert_int_equal(test_body_walk(hero, 0, 0, 1), 0);
    assert_int_equal(test_body_walk(hero, 0, -1, 5), LUC_CONTACT_LADDER);
    test_body_walk(hero, -1, 0, 60);
    assert_int_equal(hero.state->position.y, LUC_FIXED(3));
    test_body_edit(hero)->position.x = LUC_FIXED(2.5);
    test_body_edit(hero)->climbs_ladders = false;
    assert_true(test_body_walk(hero, 0, -1, 5) & GROUND);
    test_world_free(&made);
}

static test_body leap_at_wall(const test_world *made)
{
    const test_body hero = stand(made, 1.5, 5);
    test_body_edit(hero)->grabs_ledges = true;
    luc_entity_jump(made->world, hero.entity);
    test_body_walk(hero, 1, 0, 60);
    return hero;
}

TEST(ledges_are_caught_climbed_and_let_go)
{
    for (int down = -1; down <= 1; down += 2) {
        test_world made = test_world_of(LUC_VIEW_SIDE, "\n\n..##\n..##\n..##\n####");
        const test_body hero = leap_at_wall(&made);
        assert_int_equal(test_body_walk(hero, 0, 0, 20), LUC_CONTACT_LEDGE);
        assert_int_equal(hero.state->position.y, LUC_FIXED(2.75));
        test_body_walk(hero, 0, down, 1);
        test_body_walk(hero, 0, 0, 60);
        assert_int_equal(hero.state->contacts, GROUND);
        assert_int_equal(hero.state->position.y, down > 0 ? LUC_FIXED(5) : LUC_FIXED(2));
        assert_near(hero.state->position.x, down > 0 ? 1.75 : 2.25);
        test_world_free(&made);
    }
}

TEST(pulling_up_lasts_through_the_step_onto_the_ledge)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, "\n\n..##\n..##\n..##\n####");
    const test_body hero = leap_at_wall(&made);
    const luc_record *record = luc_record_of(made.world, hero.entity);
    assert_int_equal(luc_activity_of(made.world, record), LUC_HANGING);
    for (int32_t tick = 0; tick < 60; tick++) {
        test_body_walk(hero, 0, -1, 1);
        assert_int_not_equal(luc_activity_of(made.world, record), LUC_HANGING);
    }
    assert_int_equal(hero.state->contacts, GROUND);
    test_world_free(&made);
}

TEST(not_every_edge_is_a_ledge)
{
    static const char *const maps[] = {"\n\n..nn\n..##\n..##\n####",
                                       "..#\n..#\n..#\n..#\n..#\n###"};
    for (size_t index = 0; index < LUC_COUNT_OF(maps); index++) {
        test_world made = test_world_make(
            &(test_world_desc){.layers = {{maps[index]}}, .legend = "n solid ledge=false\n"});
        assert_int_equal(leap_at_wall(&made).state->position.y, LUC_FIXED(5));
        test_world_free(&made);
    }
}

TEST(a_moving_ledge_takes_who_hangs_from_it)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, "\n\n\n\n\n##########");
    const test_body slab = test_body_spawn_slab(&made, LUC_BODY_SOLID, TEST_VECTOR(3, 4, 0), 2, 2);
    const test_body hero = leap_at_wall(&made);
    for (int way = 1; way >= -1; way -= 2) {
        test_body_edit(slab)->velocity = TEST_VECTOR(3 * way, -2 * way, 0);
        assert_int_equal(test_body_walk(hero, 0, 0, 20), LUC_CONTACT_LEDGE);
        assert_int_equal(slab.state->position.x - hero.state->position.x, LUC_FIXED(1.25));
        assert_int_equal(slab.state->position.y - hero.state->position.y, LUC_FIXED(1.25));
    }
    luc_entity_remove(made.world, slab.entity);
    assert_int_equal(test_body_walk(hero, 0, 0, 1), 0);
    test_world_free(&made);
}

TEST(floors_crumble_under_actors_only)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, "\n~#~\n\n###");
    const test_body coin = test_body_spawn(&made, LUC_BODY_ITEM, 2.5, 1, 0);
    const test_body hero = stand(&made, 0.5, 1);
    assert_int_equal(hero.state->position.y, LUC_FIXED(1));
    test_world_run(&made, 40);
    assert_int_equal(hero.state->position.y, LUC_FIXED(3));
    assert_int_equal(coin.state->position.y, LUC_FIXED(1));
    test_world_free(&made);
}

TEST(stacks_ride_without_lag)
{
    static const luc_body kinds[] = {LUC_BODY_SOLID, LUC_BODY_PLATFORM};
    for (size_t index = 0; index < 2 * LUC_COUNT_OF(kinds); index++) {
        test_world made = test_world_of(LUC_VIEW_SIDE, room);
        const test_body riders[] = {
            test_body_spawn(&made, LUC_BODY_ACTOR, 10, 1.5, 0),
            test_body_spawn(&made, LUC_BODY_ACTOR, 10, 2.25, 0),
            test_body_spawn(&made, LUC_BODY_ACTOR, 10, 3, 0),
            test_body_spawn(&made, LUC_BODY_ITEM, 10.5, 3, 0),
        };
        const test_body slab =
            test_body_spawn_slab(&made, kinds[index / 2], TEST_VECTOR(10, 4, 0), 3, 1);
        test_world_run(&made, 5);
        for (int32_t tick = 0; tick < 90; tick++) {
            const luc_vector by = {luc_fixed_cos(LUC_FIXED(30) * tick) * 3 / 4,
                                   luc_fixed_cos(LUC_FIXED(45) * tick) * 3 / 4, 0};
            luc_entity_state *edited = test_body_edit(slab);
            if (index % 2)
                edited->position = luc_vector_add(edited->position, by);
            else
                edited->velocity = (luc_vector){by.x * 60, by.y * 60, 0};
            test_world_run(&made, 1);
            for (int32_t rider = 0; rider < 4; rider++) {
                const luc_vector offset =
                    luc_vector_subtract(slab.state->position, riders[rider].state->position);
                assert_int_equal(offset.x, rider == 3 ? LUC_FIXED(-0.5) : 0);
                assert_int_equal(offset.y, LUC_FIXED(2.5) - luc_min(rider, 2) * LUC_FIXED(0.75));
                assert_int_equal(riders[rider].state->contacts, GROUND);
            }
        }
        assert_int_equal(riders[2].state->ground.index, slab.entity.index);
        test_body_edit(slab)->position.x += LUC_FIXED(5);
        test_world_run(&made, 60);
        assert_int_equal(riders[2].state->position.y, LUC_FIXED(8));
        assert_int_equal(riders[0].state->position.y, LUC_FIXED(6.5));
        test_world_free(&made);
    }
}

TEST(a_rider_is_drawn_still_against_its_platform)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, room);
    const test_body slab =
        test_body_spawn_slab(&made, LUC_BODY_PLATFORM, TEST_VECTOR(3, 6, 0), 2, 0.53);
    const test_body hero = stand(&made, 3.03, 5.46);
    test_body_edit(slab)->velocity = TEST_VECTOR(1.3, -0.7, 0);
    for (int32_t tick = 0; tick < 30; tick++) {
        test_world_run(&made, 1);
        const luc_point at = luc_world_to_pixel(made.world, slab.state->position);
        const luc_point feet = luc_record_pixel(made.world, luc_record_of(made.world, hero.entity));
        assert_int_equal(feet.x, at.x);
        assert_int_equal(feet.y, at.y - 8);
    }
    test_world_free(&made);
}

TEST(a_jump_keeps_a_platforms_speed)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, room);
    const test_body slab =
        test_body_spawn_slab(&made, LUC_BODY_PLATFORM, TEST_VECTOR(3, 6, 0), 1, 1);
    const test_body hero = stand(&made, 3, 5);
    test_body_edit(slab)->velocity.x = LUC_FIXED(5);
    top_of_jump(hero, 60, 70);
    assert_int_equal(hero.state->position.x, slab.state->position.x);
    assert_int_equal(hero.state->position.y, LUC_FIXED(5));
    test_world_free(&made);
}

TEST(solids_push_until_they_would_crush)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, "\n.......#\n########");
    const test_body first = stand(&made, 3, 2), second = stand(&made, 5, 2);
    const test_body slab = test_body_spawn_slab(&made, LUC_BODY_SOLID, TEST_VECTOR(1, 2, 0), 1, 1);
    test_body_edit(slab)->velocity.x = LUC_FIXED(7);
    test_world_run(&made, 35);
    assert_int_equal(first.state->contacts, GROUND);
    test_world_run(&made, 20);
    assert_int_equal(second.state->position.x, LUC_FIXED(6.75));
    assert_int_equal(slab.state->position.x, LUC_FIXED(5.5));
    assert_int_equal(first.state->contacts, GROUND | LUC_CONTACT_CRUSHED);
    luc_entity_remove(made.world, second.entity);
    test_world_run(&made, 1);
    assert_int_equal(first.state->contacts, GROUND);

    test_body_edit(slab)->position = TEST_VECTOR(6.5, -3, 0);
    test_body_edit(slab)->velocity = TEST_VECTOR(0, 1000, 0);
    test_world_run(&made, 1);
    assert_int_equal(slab.state->position.y, LUC_FIXED(1.25));
    assert_int_equal(first.state->contacts, GROUND | LUC_CONTACT_CRUSHED);
    test_world_free(&made);
}

TEST(the_weightless_fly_where_they_are_steered)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, room);
    const test_body bat = test_body_spawn(&made, LUC_BODY_ACTOR, 2, 7, 0);
    test_body_edit(bat)->gravity = 0;
    test_body_walk(bat, 1, -1, 20);
    assert_near(luc_vector_length(bat.state->velocity) - bat.state->speed, 0);
    assert_true(bat.state->velocity.y < 0);
    test_world_run(&made, 20);
    assert_true(luc_vector_is_zero(bat.state->velocity));
    test_world_free(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jumps_are_as_high_as_stated_at_any_rate),
        cmocka_unit_test(a_release_cuts_a_jump_short),
        cmocka_unit_test(coyote_time_and_the_buffer_last_as_stated),
        cmocka_unit_test(falls_reach_a_terminal_speed_and_leave_the_map),
        cmocka_unit_test(a_knock_back_dies_away),
        cmocka_unit_test(things_bounce_and_come_to_rest),
        cmocka_unit_test(slopes_neither_catch_nor_throw),
        cmocka_unit_test(feet_are_drawn_on_a_slope),
        cmocka_unit_test(a_ceiling_stops_a_climb_up_a_slope),
        cmocka_unit_test(one_way_platforms_stop_only_a_fall),
        cmocka_unit_test(a_jump_slips_past_the_corner_of_a_ceiling),
        cmocka_unit_test(ladders_are_climbed_stood_on_and_left),
        cmocka_unit_test(a_ladder_is_lost_to_a_blow_or_a_step_aside),
        cmocka_unit_test(ledges_are_caught_climbed_and_let_go),
        cmocka_unit_test(pulling_up_lasts_through_the_step_onto_the_ledge),
        cmocka_unit_test(not_every_edge_is_a_ledge),
        cmocka_unit_test(a_moving_ledge_takes_who_hangs_from_it),
        cmocka_unit_test(floors_crumble_under_actors_only),
        cmocka_unit_test(stacks_ride_without_lag),
        cmocka_unit_test(a_rider_is_drawn_still_against_its_platform),
        cmocka_unit_test(a_jump_keeps_a_platforms_speed),
        cmocka_unit_test(solids_push_until_they_would_crush),
        cmocka_unit_test(the_weightless_fly_where_they_are_steered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
