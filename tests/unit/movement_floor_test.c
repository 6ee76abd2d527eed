/* Movement seen isometrically and from above. */
#include "support/bodies.h"
#include "support/support.h"
#include "world/movement/movement.h"

enum {
    GROUND = LUC_CONTACT_GROUND
};

static const char yard[] = "......\n......\n......\n......\n......\n......";

static test_body stand(const test_world *made, double x, double y, double z)
{
    const test_body hero = test_body_spawn(made, LUC_BODY_ACTOR, x, y, z);
    test_world_run(made, 4);
    return hero;
}

TEST(keys_go_along_the_grid_at_one_speed)
{
    static const int ring[][2] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                                  {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    test_world made = test_world_of(LUC_VIEW_ISOMETRIC, yard);
    const test_body hero = stand(&made, 3, 3, 0);
    for (int key = 0; key < 8; key++) {
        test_body_edit(hero)->position = TEST_VECTOR(3, 3, 0);
        test_body_walk(hero, ring[key][0], ring[key][1], 15);
        const luc_vector velocity = hero.state->velocity;
        assert_near(luc_vector_length(velocity) - hero.state->speed, 0);
        assert_int_equal((velocity.x > 0) - (velocity.x < 0), ring[(key + 7) % 8][0]);
        assert_int_equal((velocity.y > 0) - (velocity.y < 0), ring[(key + 7) % 8][1]);
        assert_near(hero.state->facing_degrees, 45 * key);
    }
    test_body_walk(hero, 0.3, 0.4, 15);
    assert_near(luc_vector_length(hero.state->velocity) - hero.state->speed / 2, 0);
    luc_entity_walk(made.world, hero.entity, INT32_MIN, INT32_MAX);
    luc_entity_walk(made.world, (luc_entity){0}, 1, 1);
    test_world_run(&made, 1);
    test_world_free(&made);
}

TEST(stairs_and_ramps_hold_at_any_speed)
{
    static const double speeds[] = {0.7, 3, 45, 1000};
    for (size_t index = 0; index < LUC_COUNT_OF(speeds); index++) {
        test_world made = test_world_make(&(test_world_desc){
            .view = LUC_VIEW_TOP,
            .layers = {{".abc1<.>r2l<><."}},
            .legend = "a height=0.25\nb height=0.5\nc height=0.75\n"
                      "r ramp=east low=1 height=2\nl ramp=west low=1 height=2\n"});
        const test_body hero = stand(&made, 0.5, 0.5, 0);
        test_body_edit(hero)->speed = LUC_FIXED(speeds[index]);
        test_body_edit(hero)->acceleration = INT32_MAX;
        for (int way = 1; way >= -1; way -= 2) {
            do
                assert_true(test_body_walk(hero, way, 0, 1) & GROUND);
            while (!(hero.state->contacts & LUC_CONTACT_WALL));
            assert_near(hero.state->position.x, way > 0 ? 14.75 : 0.25);
            assert_int_equal(hero.state->position.z, 0);
        }
        test_world_free(&made);
    }
}

TEST(a_block_takes_a_jump_and_a_pit_takes_the_jumper)
{
    test_world made = test_world_of(LUC_VIEW_TOP, "..11.    .");
    const test_body hero = stand(&made, 0.5, 0.5, 0);
    test_body_walk(hero, 1, 0, 60);
    assert_near(hero.state->position.x, 1.75);
    luc_entity_jump(made.world, hero.entity);
    test_body_walk(hero, 1, 0, 40);
    assert_int_equal(hero.state->position.z, LUC_FIXED(1));
    while (hero.state->position.z > LUC_FIXED(-2))
        test_body_walk(hero, 1, 0, 1);
    test_world_run(&made, 120);
    assert_false(luc_entity_exists(made.world, hero.entity));
    test_world_free(&made);
}

TEST(a_bridge_is_walked_over_and_under)
{
    test_world made = test_world_make(&(test_world_desc){
        .view = LUC_VIEW_TOP, .layers = {{".....\n.>.<.\n....."}, {"\n  .", .properties = "z=1"}}});
    const test_body over = stand(&made, 0.5, 1.5, 0), under = stand(&made, 2.5, 0.5, 0);
    while (over.state->position.x < LUC_FIXED(2.5))
        assert_int_equal(test_body_walk(over, 1, 0, 1), GROUND);
    while (under.state->position.y < LUC_FIXED(1.4))
        assert_int_equal(test_body_walk(under, 0, 1, 1), GROUND);
    assert_int_equal(over.state->position.z, LUC_FIXED(1));
    assert_int_equal(under.state->position.z, 0);
    luc_entity_jump(made.world, under.entity);
    while (!(test_body_walk(under, 0, 0, 1) & LUC_CONTACT_CEILING))
        assert_true(under.state->position.z > 0);
    assert_int_equal(under.state->position.z, LUC_FIXED(0.25));

    test_body_edit(under)->position = TEST_VECTOR(2.5, 0.5, 0);
    test_body_edit(under)->height = LUC_FIXED(1.5);
    test_body_walk(under, 0, 1, 30);
    assert_near(under.state->position.y, 0.75);
    test_world_free(&made);
}

TEST(walls_are_slid_along_without_catching)
{
    test_world made = test_world_make(&(test_world_desc){
        .view = LUC_VIEW_TOP, .layers = {{"..........\n#1#2eee###"}}, .legend = "e edge=north\n"});
    const test_body hero = stand(&made, 0.5, 0.5, 0);
    test_body_walk(hero, 1, 1, 30);
    while (hero.state->position.x < LUC_FIXED(9)) {
        const luc_fixed before = hero.state->position.x;
        assert_int_equal(test_body_walk(hero, 1, 1, 1), GROUND | LUC_CONTACT_WALL);
        assert_true(hero.state->position.x - before > hero.state->speed / 90);
    }
    test_body_edit(hero)->position = TEST_VECTOR(5.5, 0.25, 0);
    test_body_edit(hero)->velocity = (luc_vector){0, LUC_MAX_SPEED, 0};
    test_world_run(&made, 1);
    assert_true(hero.state->position.y < LUC_FIXED(1));
    test_world_free(&made);
}

TEST(a_near_miss_is_nudged_into_a_doorway)
{
    static const struct {
        double y, width;
        bool passes;
    } cases[] = {
        {1.1, 0.5, true}, {1.9, 0.5, true}, {1.3, 1, true}, {0.7, 0.5, false}, {1.5, 1.1, false}};
    for (size_t index = 0; index < LUC_COUNT_OF(cases); index++) {
        test_world made = test_world_of(LUC_VIEW_TOP, "..#..\n.....\n..#..");
        const test_body hero = stand(&made, 0.6, cases[index].y, 0);
        test_body_edit(hero)->depth = LUC_FIXED(cases[index].width);
        test_body_walk(hero, 1, 0, 70);
        assert_int_equal(hero.state->position.x > LUC_FIXED(3), cases[index].passes);
        if (!cases[index].passes)
            assert_near(hero.state->position.y, cases[index].y);
        test_world_free(&made);
    }
}

TEST(actors_block_actors_and_items_do_not)
{
    test_world made = test_world_of(LUC_VIEW_TOP, "......");
    const test_body hero = stand(&made, 0.5, 0.5, 0), guard = stand(&made, 3, 0.5, 0);
    const test_body arrow = test_body_spawn(&made, LUC_BODY_ITEM, 1.5, 0.5, 0);
    test_body_walk(hero, 1, 0, 60);
    assert_near(hero.state->position.x, 2.5);
    test_body_edit(arrow)->velocity.x = LUC_FIXED(30);
    const test_body child = stand(&made, 3, 0.5, 2);
    test_world_run(&made, 30);
    assert_near(arrow.state->position.x, 5.75);
    assert_int_equal(child.state->ground.index, guard.entity.index);

    assert_true(luc_entity_add_tag(made.world, guard.entity, "guard", NULL));
    assert_true(luc_entity_ignore(made.world, hero.entity, "guard", true, NULL));
    assert_true(luc_entity_ignore(made.world, child.entity, "guard", true, NULL));
    test_body_walk(hero, 1, 0, 60);
    assert_true(hero.state->position.x > LUC_FIXED(4));
    assert_int_equal(child.state->position.z, 0);
    test_world_free(&made);
}

TEST(a_body_in_a_wall_goes_to_the_nearest_free_place)
{
    test_world made = test_world_of(LUC_VIEW_TOP, "..###\n.####\n#####\n#####\n###1>");
    const test_body hero = stand(&made, 2.1, 0.5, 0);
    assert_near(hero.state->position.x, 1.75);
    test_body_edit(hero)->position = TEST_VECTOR(2.2, 1.6, 0);
    test_world_run(&made, 1);
    assert_near(hero.state->position.x, 1.75);
    assert_near(hero.state->position.y, 0.75);
    test_body_edit(hero)->position = TEST_VECTOR(4.5, 4.5, 0.5);
    test_world_run(&made, 1);
    assert_near(hero.state->position.z, 0.75);
    test_body_edit(hero)->position = TEST_VECTOR(-30, 0.5, 0);
    test_world_run(&made, 5);
    assert_near(hero.state->position.x, 0.25);

    test_body_spawn_slab(&made, LUC_BODY_SOLID, TEST_VECTOR(0, 0, 0), 1.5, 3);
    test_world_run(&made, 1);
    assert_near(hero.state->position.y, 1);
    test_body_edit(hero)->position = TEST_VECTOR(-500, -500, 0);
    assert_int_equal(test_body_walk(hero, 0, 0, 5), LUC_CONTACT_CRUSHED);
    test_world_free(&made);
}

TEST(a_lift_carries_and_a_resting_body_notices_changes)
{
    test_world made = test_world_of(LUC_VIEW_ISOMETRIC, yard);
    const test_body lift =
        test_body_spawn_slab(&made, LUC_BODY_PLATFORM, TEST_VECTOR(2, 2, -1), 1, 1);
    const test_body hero = stand(&made, 2, 2, 0);
    test_body_edit(lift)->velocity = TEST_VECTOR(1, 2, 3);
    test_world_run(&made, 60);
    assert_near(hero.state->position.x, 3);
    assert_near(hero.state->position.y, 4);
    assert_near(hero.state->position.z, 3);
    test_body_edit(lift)->velocity = TEST_VECTOR(0, 0, 0);
    test_world_run(&made, 10);
    test_body_edit(lift)->body = LUC_BODY_NONE;
    test_world_run(&made, 60);
    assert_int_equal(hero.state->position.z, 0);
    luc_world_set_gravity(made.world, LUC_FIXED(-10));
    test_world_run(&made, 10);
    assert_true(hero.state->position.z > 0);
    test_world_free(&made);
}

TEST(a_trial_walk_goes_by_the_same_rules)
{
    test_world made = test_world_of(LUC_VIEW_TOP, ".>1. .\n..1..#");
    const luc_record *body = luc_record_of(made.world, stand(&made, 3.5, 1.5, 0).entity);
    static const struct {
        double x, y, z, to_x, to_y, most_drop, end_z; /* Below 0 if it cannot. */
    } walks[] = {
        {0.5, 0.5, 0, 2.5, 0.5, 0, 1},  {1.5, 0.5, 0.5, 0.5, 0.5, 0, 0},
        {0.5, 1.5, 0, 2.5, 1.5, 9, -1}, {2.5, 0.5, 1, 3.5, 0.5, 0.5, -1},
        {2.5, 0.5, 1, 3.5, 1.5, 1, 0},  {3.5, 0.5, 0, 5.5, 0.5, 9, -1},
        {3.5, 1.5, 0, 5.5, 1.5, 0, -1}, {2.5, 1.5, 0, 3.5, 1.5, 0, -1},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(walks); index++) {
        luc_fixed z;
        const bool can = luc_floor_can_walk(
            made.world, body, TEST_VECTOR(walks[index].x, walks[index].y, walks[index].z),
            LUC_FIXED(walks[index].to_x), LUC_FIXED(walks[index].to_y),
            LUC_FIXED(walks[index].most_drop), &z);
        assert_near(can ? z : LUC_FIXED(-1), walks[index].end_z);
    }
    test_world_free(&made);
}

/* A wide body has more round it than a mover starts with room for, and solids keep a list. */
static bool carry_a_giant(luc_context *ctx, void *user, luc_error *err)
{
    const test_world *made = user;
    luc_world *world = luc_world_create(ctx, made->map, NULL, err);
    static const luc_body bodies[] = {LUC_BODY_PLATFORM, LUC_BODY_ACTOR};
    bool is_well = world != NULL;
    for (int32_t index = 0; is_well && index < 2; index++) {
        const luc_entity entity = luc_world_spawn(world, NULL, TEST_VECTOR(3, 3, index - 1), err);
        luc_entity_state *state = luc_entity_edit(world, entity);
        if ((is_well = state != NULL)) {
            state->body = bodies[index];
            state->width = state->depth = LUC_FIXED(5.5);
            state->height = state->velocity.z = LUC_FIXED_ONE;
        }
    }
    for (int32_t tick = 0; is_well && tick < 3; tick++)
        is_well = luc_world_update(world, err);
    luc_world_destroy(world);
    return is_well;
}

TEST(each_allocation_may_fail)
{
    test_world made =
        test_world_load_map(&(test_world_desc){.view = LUC_VIEW_ISOMETRIC, .layers = {{yard}}});
    test_each_allocation_failing(NULL, carry_a_giant, &made);
    test_world_free(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_go_along_the_grid_at_one_speed),
        cmocka_unit_test(stairs_and_ramps_hold_at_any_speed),
        cmocka_unit_test(a_block_takes_a_jump_and_a_pit_takes_the_jumper),
        cmocka_unit_test(a_bridge_is_walked_over_and_under),
        cmocka_unit_test(walls_are_slid_along_without_catching),
        cmocka_unit_test(a_near_miss_is_nudged_into_a_doorway),
        cmocka_unit_test(actors_block_actors_and_items_do_not),
        cmocka_unit_test(a_body_in_a_wall_goes_to_the_nearest_free_place),
        cmocka_unit_test(a_lift_carries_and_a_resting_body_notices_changes),
        cmocka_unit_test(a_trial_walk_goes_by_the_same_rules),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
