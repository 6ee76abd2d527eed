/* Lines of sight and the fog of war. LUCERO_FUZZ_CASES sets how many random maps are tried. */
#include <stdlib.h>

#include "support/walks.h"
#include "world/paths/sight.h"

static void move(const test_world *made, luc_entity entity, luc_vector to)
{
    luc_entity_edit(made->world, entity)->position = to;
}

TEST(height_decides_who_sees_over_a_wall_and_through_a_bridge)
{
    test_world made = test_world_of(LUC_VIEW_ISOMETRIC, "..1..#.");
    const luc_entity first = test_spawn_walker(&made, test_spot(0, 0, 0));
    const luc_entity second = test_spawn_walker(&made, test_spot(4, 0, 0));
    assert_true(luc_entity_can_see(made.world, first, second, NULL));
    assert_false(luc_entity_can_see_place(made.world, first, test_spot(4, 0, 0), NULL));
    assert_true(luc_entity_can_see_place(made.world, first, test_spot(2, 0, 1), NULL));
    assert_true(luc_world_can_see(made.world, test_spot(0, 0, 0), test_spot(1, 0, 0)));
    assert_false(luc_world_can_see(made.world, test_spot(4, 0, 90), test_spot(6, 0, 90)));
    luc_entity_edit(made.world, second)->height = LUC_FIXED(0.25);
    assert_false(luc_entity_can_see(made.world, first, second, NULL));
    assert_false(luc_entity_can_see(made.world, second, first, NULL));
    assert_false(luc_world_can_see(made.world, (luc_vector){INT32_MIN, INT32_MIN, INT32_MIN},
                                   (luc_vector){INT32_MAX, INT32_MAX, INT32_MAX}));
    test_world_free(&made);

    made = test_world_make(&test_bridge);
    assert_false(luc_world_can_see(made.world, test_spot(4, 1, 0), test_spot(4, 1, 3)));
    assert_true(luc_world_can_see(made.world, test_spot(4, 0, 0), test_spot(4, 2, 0)));
    test_world_free(&made);
}

TEST(an_opaque_solid_hides_others_but_not_itself)
{
    for (luc_view view = LUC_VIEW_TOP; view <= LUC_VIEW_SIDE; view++) {
        test_world made = test_world_of(view, ".....\n.....\n.....");
        const luc_entity first = test_spawn_walker(&made, test_spot(0, 2, 0));
        const luc_entity second = test_spawn_walker(&made, test_spot(4, 2, 0));
        const luc_entity door = test_spawn_solid(&made, test_spot(2, 2, 0));
        assert_true(luc_entity_can_see(made.world, first, second, NULL));
        luc_entity_edit(made.world, door)->opaque = true;
        assert_false(luc_entity_can_see(made.world, first, second, NULL));
        assert_true(luc_entity_can_see(made.world, first, door, NULL));
        luc_entity_remove(made.world, door);
        assert_true(luc_entity_can_see(made.world, first, second, NULL));
        assert_false(luc_entity_can_see(made.world, first, door, NULL));
        test_world_free(&made);
    }
}

TEST(a_gaze_has_a_range_and_a_field)
{
    for (luc_view view = LUC_VIEW_ISOMETRIC; view <= LUC_VIEW_SIDE; view++) {
        test_world made = test_world_of(view, ".......\n.......\n.......\n.......\n.......");
        const luc_entity guard = test_spawn_walker(&made, test_spot(3, 3, 0));
        const luc_gaze gaze = {.range = LUC_FIXED(2.5), .field_degrees = LUC_FIXED(80)};
        luc_entity_face(made.world, guard, test_spot(6, 3, 0));
        assert_true(luc_entity_can_see_place(made.world, guard, test_spot(5, 2, 0), &gaze));
        assert_true(luc_entity_can_see_place(made.world, guard, test_spot(5, 4, 0), &gaze));
        assert_false(luc_entity_can_see_place(made.world, guard, test_spot(4, 2, 0), &gaze));
        assert_false(luc_entity_can_see_place(made.world, guard, test_spot(6, 3, 0), &gaze));
        assert_false(luc_entity_can_see_place(made.world, guard, test_spot(2, 3, 0), &gaze));
        test_world_free(&made);
    }
}

/* Whether a point is in something opaque that has grown by `margin`, or with one under 0 shrunk. */
static bool is_inside(const luc_world *world, luc_vector at, luc_fixed margin)
{
    for (int32_t y = luc_cell_of(at.y - abs(margin)); y <= luc_cell_of(at.y + abs(margin)); y++) {
        for (int32_t x = luc_cell_of(at.x - abs(margin)); x <= luc_cell_of(at.x + abs(margin));
             x++) {
            const luc_column column = luc_terrain_at(world->terrain, x, y);
            const luc_vector in = {at.x - x * LUC_FIXED_ONE, at.y - y * LUC_FIXED_ONE, at.z};
            for (const luc_block *block = column.blocks; block < column.blocks + column.count;
                 block++) {
                const luc_box box = luc_box_grow(block->box, margin);
                if (block->flags & LUC_BLOCK_OPAQUE && box.low.x <= in.x && in.x <= box.high.x &&
                    box.low.y <= in.y && in.y <= box.high.y && box.low.z <= in.z &&
                    in.z <= luc_block_top(block, LUC_VIEW_TOP, in.x, in.y) + 2 * margin)
                    return true;
            }
        }
    }
    return false;
}

static bool meets_anything(const luc_world *world, luc_vector from, luc_vector to, luc_fixed margin)
{
    const luc_vector by = luc_vector_subtract(to, from);
    const int32_t steps = luc_vector_length(by) / abs(margin) + 1;
    for (int32_t step = 0; step <= steps; step++) {
        const int32_t share = (int32_t)((int64_t)step * LUC_WHOLE_WAY / steps);
        if (is_inside(world, luc_vector_add(from, luc_vector_share(by, share)), margin))
            return true;
    }
    return false;
}

TEST(sight_is_symmetric_and_agrees_with_small_steps)
{
    const luc_fixed margin = LUC_FIXED_ONE / 32;
    int32_t tallies[2] = {0};
    for (uint64_t seed = 0; seed < test_case_count(12); seed++) {
        luc_random random = {seed};
        luc_entity walker;
        test_world made = test_random_land(&random, &walker);
        for (int32_t round = 0; round < 50; round++) {
            luc_vector ends[2];
            for (size_t index = 0; index < 2; index++) {
                ends[index] = test_random_place(&random);
                ends[index].z = luc_random_range(&random, 0, LUC_FIXED(3));
                if (round % 2)
                    ends[index] = (luc_vector){ends[index].x & ~0x7FFF, ends[index].y & ~0x7FFF,
                                               ends[index].z};
            }
            const bool is_seen = luc_world_can_see(made.world, ends[0], ends[1]);
            assert_int_equal(luc_world_can_see(made.world, ends[1], ends[0]), is_seen);
            if (meets_anything(made.world, ends[0], ends[1], is_seen ? -margin : margin) == is_seen)
                fail_msg("seed %d, round %d", (int)seed, (int)round);
            tallies[is_seen]++;
        }
        test_world_free(&made);
    }
    assert_true(tallies[0] > 50 && tallies[1] > 50);
}

/* Rows with c for clear, r for remembered and a space for unknown. */
static void expect_fog(const test_world *made, const char *picture)
{
    char drawn[256];
    luc_point cell = {0};
    size_t size = 0;
    for (; picture[size]; size++) {
        const bool is_end = picture[size] == '\n';
        drawn[size] = "cr \n"[is_end ? 3 : luc_world_fog_at(made->world, cell)];
        cell = is_end ? (luc_point){0, cell.y + 1} : (luc_point){cell.x + 1, cell.y};
    }
    drawn[size] = '\0';
    assert_string_equal(drawn, picture);
}

static luc_entity spawn_viewer(const test_world *made, luc_vector position, double radius)
{
    const luc_entity viewer = test_spawn_walker(made, position);
    assert_true(luc_entity_set_sight(made->world, viewer, LUC_FIXED(radius), NULL));
    return viewer;
}

TEST(a_room_is_seen_with_its_walls_and_then_remembered)
{
    test_world made = test_world_make(
        &(test_world_desc){.view = LUC_VIEW_ISOMETRIC,
                           .layers = {{"###########\n#......#..#\n#......#..#\n###########"}},
                           .properties = "fog"});
    const luc_entity viewer = spawn_viewer(&made, test_spot(1, 1, 0), 12);
    expect_fog(&made, "   \n   ");
    test_world_run(&made, 1);
    expect_fog(&made, "cccccccc   \ncccccccc   \ncccccccc   \ncccccccc   ");
    move(&made, viewer, test_spot(9, 2, 0));
    test_world_run(&made, 1);
    expect_fog(&made, "rrrrrrrcccc\nrrrrrrrcccc\nrrrrrrrcccc\nrrrrrrrcccc");

    luc_world_conceal(made.world, (luc_rect){2, 1, INT32_MAX, 2});
    assert_true(luc_world_reveal(made.world, (luc_rect){4, -9, 1, INT32_MAX}, NULL));
    expect_fog(&made, "rrrrrrrcccc\nrr  r  cccc\nrr  r  cccc\nrrrrrrrcccc\n     ");
    luc_world_set_fog(made.world, false);
    expect_fog(&made, "cccc\ncccc");
    luc_world_set_fog(made.world, true);
    luc_entity_remove(made.world, viewer);
    test_world_run(&made, 1);
    expect_fog(&made, "rrrrrrrrrrr\nrr  r  rrrr");
    test_world_free(&made);
}

TEST(fog_is_worked_out_only_when_something_changes)
{
    test_world made = test_world_of(LUC_VIEW_TOP, "..#..\n.....\n..#..");
    const luc_fog_state *fog = &made.world->fog;
    luc_world_set_fog(made.world, true);
    const luc_entity viewer = spawn_viewer(&made, test_spot(0, 1, 0), 6);
    const luc_entity door = test_spawn_solid(&made, test_spot(2, 1, 0));
    luc_entity_edit(made.world, door)->opaque = true;
    test_world_run(&made, 1);
    expect_fog(&made, "ccc  \nccc  \nccc  ");
    const uint32_t version = fog->version;
    move(&made, viewer, (luc_vector){LUC_FIXED(0.7), LUC_FIXED(1.2), 0});
    test_world_run(&made, 20);
    assert_int_equal(fog->looks, 1);
    assert_int_equal(fog->version, version);

    luc_entity_remove(made.world, door);
    test_world_run(&made, 1);
    expect_fog(&made, "ccc  \nccccc\nccc  ");
    assert_true(fog->version != version);
    assert_true(luc_map_set_cell(made.map, 0, (luc_point){2, 1},
                                 luc_map_get_cell(made.map, 0, (luc_point){2, 0}), NULL));
    test_world_run(&made, 5);
    expect_fog(&made, "ccc  \ncccrr\nccc  ");
    assert_int_equal(fog->looks, 3);
    test_world_free(&made);
}

TEST(a_thin_wall_shows_but_not_what_is_behind_it)
{
    test_world made = test_world_make(&(test_world_desc){.view = LUC_VIEW_TOP,
                                                         .layers = {{"...."}, {"  e"}},
                                                         .legend = "e edge=west\n",
                                                         .properties = "fog"});
    spawn_viewer(&made, test_spot(0, 0, 0), 5);
    test_world_run(&made, 1);
    expect_fog(&made, "ccr ");
    test_world_free(&made);
}

TEST(fog_lifts_from_the_side_too)
{
    test_world made = test_world_make(&(test_world_desc){
        .layers = {{"...#.\n...#.\n#####\n#####"}},
        .properties = "fog",
        .objects = "<object id='1' type='Hero' x='8' y='32'><point/><properties>"
                   "<property name='sight' type='int' value='9'/></properties></object>"});
    assert_true(luc_world_populate(made.world, NULL));
    test_world_run(&made, 1);
    expect_fog(&made, "cccc \ncccc \ncccc \n     ");
    test_world_free(&made);
}

TEST(clear_ground_is_just_what_a_line_reaches)
{
    for (uint64_t seed = 0; seed < test_case_count(12); seed++) {
        luc_random random = {seed};
        const int32_t side = 24, radius = luc_random_range(&random, 1, 14);
        char *cells = test_random_cells(&random, side, side, "..................#1");
        cells[15 * (side + 1) + 15] = '.';
        test_world made = test_world_of(LUC_VIEW_TOP, cells);
        luc_world_set_fog(made.world, true);
        const luc_entity viewer = spawn_viewer(&made, test_spot(15, 15, 0), radius);
        test_world_run(&made, 1);
        const luc_vector eye = luc_record_eye(made.world, luc_record_of(made.world, viewer));
        for (int32_t index = 0; index < side * side; index++) {
            const int32_t x = index % side, y = index / side;
            luc_hit hit;
            if (cells[y * (side + 1) + x] != '.')
                continue;
            const bool is_seen =
                (x - 15) * (x - 15) + (y - 15) * (y - 15) <= radius * (radius + 1) &&
                !luc_terrain_cast(made.world->terrain, eye, test_spot(x, y, 0.5), LUC_BLOCK_OPAQUE,
                                  &hit);
            assert_int_equal(luc_world_fog_at(made.world, (luc_point){x, y}) == LUC_FOG_CLEAR,
                             is_seen);
        }
        free(cells);
        test_world_free(&made);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(height_decides_who_sees_over_a_wall_and_through_a_bridge),
        cmocka_unit_test(an_opaque_solid_hides_others_but_not_itself),
        cmocka_unit_test(a_gaze_has_a_range_and_a_field),
        cmocka_unit_test(sight_is_symmetric_and_agrees_with_small_steps),
        cmocka_unit_test(a_room_is_seen_with_its_walls_and_then_remembered),
        cmocka_unit_test(fog_is_worked_out_only_when_something_changes),
        cmocka_unit_test(a_thin_wall_shows_but_not_what_is_behind_it),
        cmocka_unit_test(fog_lifts_from_the_side_too),
        cmocka_unit_test(clear_ground_is_just_what_a_line_reaches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
