/* Random bodies, solids and input on random maps. The checks use none of the mover's code.
 *
 * Each map is cut into four rooms by a thin wall and a thin floor, so a body that passes through
 * either is caught in the wrong room. A twin of each world has its index shuffled and its bodies
 * woken at every tick, which must change nothing. */
#include <stdlib.h>
#include <string.h>

#include "support/bodies.h"
#include "support/support.h"
#include "world/world.h"

enum {
    SIDE = 12,
    MIDDLE = SIDE / 2,
    BODIES = 14,
    SOLIDS = 4,
    TICKS = 150,
    ROUNDING = 2 /* Of a slope's height. */
};

typedef struct trial {
    test_world made;
    luc_random random;
    test_body all[SOLIDS + BODIES];
    luc_point steering[SOLIDS + BODIES];
    int rooms[SOLIDS + BODIES];
    bool is_side;
    uint32_t seed;
} trial;

static int32_t between(trial *run, int32_t low, int32_t high)
{
    return luc_random_range(&run->random, low, high);
}

static bool one_in(trial *run, int32_t count)
{
    return between(run, 1, count) == 1;
}

static void make_map(trial *run)
{
    static const int32_t rates[] = {60, 60, 60, 10, 240};
    char walls[SIDE * (SIDE + 1) + 1] = "", floors[sizeof walls] = "", ground[sizeof walls] = "";
    for (int32_t place = 0; place < SIDE * (SIDE + 1); place++) {
        const int32_t x = place % (SIDE + 1), y = place / (SIDE + 1);
        const bool is_floor = !run->is_side || y == 0 || y == MIDDLE || y == SIDE - 1;
        walls[place] = (char)(x == SIDE ? '\n' : x == MIDDLE ? 'W' : ' ');
        floors[place] = (char)(x == SIDE ? '\n' : is_floor ? 'F' : ' ');
        ground[place] = (char)(x == SIDE ? '\n' : run->is_side ? ' ' : 'F');
    }
    char *cells = test_random_cells(&run->random, SIDE, SIDE,
                                    run->is_side ? "......................##/\\-HHabso~"
                                                 : "...........#12<>v^abe");
    char *upper = test_random_cells(&run->random, SIDE, SIDE, run->is_side ? " " : "       .a>");
    run->made = test_world_make(&(test_world_desc){
        .view = run->is_side ? LUC_VIEW_SIDE : LUC_VIEW_ISOMETRIC,
        .layers = {{cells},
                   {walls},
                   {ground},
                   {floors, .properties = run->is_side ? NULL : "z=6"},
                   {upper, .properties = run->is_side ? NULL : "z=1.5"}},
        .legend = run->is_side ? "W solid @rect=0,0,1,16\nF solid @rect=0,0,16,1\n"
                                 "a slope_left=0.2 slope_right=0.6\nb solid @rect=3,12,6,4\n"
                                 "s solid @polygon=13,16;16,0;16,16\n"
                                 "o one_way slope_left=1 slope_right=0\n"
                               : "W edge=west\nF cost=1\na height=0.25\n"
                                 "b ramp=south low=0.25 height=3\ne edge=north,east\n",
        .world.tick_rate_hz = rates[between(run, 0, LUC_COUNT_OF(rates) - 1)],
    });
    free(cells);
    free(upper);
}

static bool is_in_block(const trial *run, luc_box box, const luc_block *block)
{
    if ((block->flags & (LUC_BLOCK_SOLID | LUC_BLOCK_ONE_WAY)) != LUC_BLOCK_SOLID ||
        !luc_boxes_overlap(&box, &block->box))
        return false;
    const luc_view view = luc_world_get_info(run->made.world)->view;
    const luc_fixed one = luc_block_top(block, view, box.low.x, box.low.y);
    const luc_fixed other = luc_block_top(block, view, box.high.x, box.high.y);
    return !block->ramp || (run->is_side ? box.high.y > luc_min(one, other) + ROUNDING
                                         : box.low.z < luc_max(one, other) - ROUNDING);
}

/* What a body is inside, or NULL. */
static const char *find_fault(const trial *run, size_t which)
{
    const luc_world *world = run->made.world;
    const luc_box box = luc_entity_box(world, run->all[which].entity);
    for (int32_t y = luc_cell_of(box.low.y); y <= luc_cell_of(box.high.y); y++) {
        for (int32_t x = luc_cell_of(box.low.x); x <= luc_cell_of(box.high.x); x++) {
            const luc_column column = luc_terrain_at(world->terrain, x, y);
            const luc_box local = luc_box_move(box, TEST_VECTOR(-x, -y, 0));
            for (size_t index = 0; index < column.count; index++) {
                if (is_in_block(run, local, &column.blocks[index]))
                    return "inside a block";
            }
        }
    }
    for (size_t index = 0; index < which; index++) {
        const luc_body body = run->all[index].state->body;
        const luc_box other = luc_entity_box(world, run->all[index].entity);
        const bool are_actors = body == LUC_BODY_ACTOR && run->all[which].state->body == body;
        if ((body == LUC_BODY_SOLID || are_actors) && luc_boxes_overlap(&box, &other))
            return are_actors ? "inside an actor" : "inside a solid";
    }
    return NULL;
}

static int room_of(const trial *run, size_t which)
{
    const luc_vector at = run->all[which].state->position;
    const luc_fixed height = run->is_side ? LUC_FIXED(SIDE) - at.y : at.z;
    if (height < 0 || at.x < 0 || at.x > LUC_FIXED(SIDE))
        return -1;
    return (at.x > LUC_FIXED(MIDDLE)) + 2 * (height >= LUC_FIXED(MIDDLE));
}

static luc_vector random_place(trial *run)
{
    const luc_fixed x = between(run, LUC_FIXED(1), LUC_FIXED(SIDE - 1));
    const luc_fixed y = between(run, LUC_FIXED(2), LUC_FIXED(SIDE - 1));
    return (luc_vector){
        x, y, run->is_side ? 0 : between(run, 0, one_in(run, 4) ? LUC_FIXED(8) : LUC_FIXED(2))};
}

static luc_vector random_vector(trial *run, luc_fixed most)
{
    luc_fixed parts[3];
    for (size_t index = 0; index < LUC_COUNT_OF(parts); index++)
        parts[index] = one_in(run, 3) ? 0 : between(run, -most, most);
    return (luc_vector){parts[0], parts[1], run->is_side ? 0 : parts[2]};
}

static void add_entity(trial *run, size_t which)
{
    const luc_body usual = which < SOLIDS ? LUC_BODY_SOLID : LUC_BODY_ACTOR;
    const luc_body rarer = which < SOLIDS ? LUC_BODY_PLATFORM : LUC_BODY_ITEM;
    run->all[which] = test_body_spawn(&run->made, one_in(run, 4) ? rarer : usual, 0, 0, 0);
    luc_entity_state *state = test_body_edit(run->all[which]);
    state->speed = one_in(run, 5) ? LUC_MAX_SPEED : between(run, LUC_FIXED(1), LUC_FIXED(20));
    state->acceleration = one_in(run, 3) ? INT32_MAX : state->acceleration;
    state->bounce = one_in(run, 4) ? between(run, 0, LUC_FIXED_ONE) : 0;
    state->gravity = one_in(run, 6) ? between(run, -1, 3) * LUC_FIXED_ONE : LUC_FIXED_ONE;
    state->step_height = one_in(run, 3) ? between(run, 0, LUC_FIXED(2)) : state->step_height;
    state->climb_speed = one_in(run, 5) ? LUC_MAX_SPEED : state->climb_speed;
    state->grabs_ledges = true;
    const luc_fixed most = which < SOLIDS ? LUC_FIXED(3) : LUC_FIXED(1.5);
    do {
        state->width = one_in(run, 6) ? LUC_FIXED_ONE / 64 : between(run, most / 8, most);
        state->depth = between(run, LUC_FIXED_ONE / 64, most);
        state->height = one_in(run, 6) ? LUC_FIXED_ONE / 64 : between(run, most / 8, most);
        state->position = random_place(run);
    } while (which >= SOLIDS && find_fault(run, which));
    run->rooms[which] = room_of(run, which);
}

static void start(trial *run, uint32_t seed, bool is_side)
{
    *run = (trial){.random = {seed}, .is_side = is_side, .seed = seed};
    make_map(run);
    for (size_t which = 0; which < SOLIDS + BODIES; which++)
        add_entity(run, which);
    test_world_run(&run->made, 1);
}

static void drive_solid(trial *run, size_t which)
{
    const test_body solid = run->all[which];
    const luc_vector home = luc_vector_subtract(random_place(run), solid.state->position);
    if (one_in(run, 15) || luc_vector_length(home) > LUC_FIXED(SIDE + 2)) {
        const int32_t haste = one_in(run, 8) ? 30 : between(run, 0, 2);
        const luc_vector way = luc_vector_clamp(home, LUC_FIXED(SIDE));
        test_body_edit(solid)->velocity = (luc_vector){way.x * haste, way.y * haste, way.z * haste};
    }
    if (one_in(run, 10))
        test_body_edit(solid)->position =
            luc_vector_add(solid.state->position, random_vector(run, LUC_FIXED_ONE));
}

static void drive_body(trial *run, size_t which)
{
    const test_body body = run->all[which];
    luc_point *steering = &run->steering[which];
    if (one_in(run, 15)) {
        steering->x = between(run, -1, 1) * LUC_FIXED_ONE;
        steering->y = one_in(run, 4) ? between(run, -LUC_FIXED_ONE, LUC_FIXED_ONE)
                                     : between(run, -1, 1) * LUC_FIXED_ONE;
    }
    if (body.state->position.z > LUC_FIXED(100)) /* Even an endless wall has a top. */
        test_body_edit(body)->velocity.z = 0;
    if (which % 5 == 0) /* Some are left to rest. */
        return;
    luc_entity_walk(body.world, body.entity, steering->x, steering->y);
    if (one_in(run, 25))
        luc_entity_jump(body.world, body.entity);
    if (one_in(run, 40))
        test_body_edit(body)->velocity =
            random_vector(run, one_in(run, 2) ? LUC_MAX_SPEED : LUC_FIXED(20));
}

static void play_tick(trial *run)
{
    for (size_t which = 0; which < SOLIDS + BODIES; which++) {
        if (run->all[which].state->body != LUC_BODY_NONE)
            (which < SOLIDS ? drive_solid : drive_body)(run, which);
    }
    test_world_run(&run->made, 1);
}

static void shuffle_index(const trial *run, luc_random *random)
{
    luc_world *world = run->made.world;
    for (int count = 0; count < BODIES; count++) {
        const luc_entity entity = run->all[luc_random_range(random, 0, SOLIDS + BODIES - 1)].entity;
        luc_record *record = luc_record_of(world, entity);
        luc_entity_index_drop(&world->index, entity.index);
        luc_record_place(world, record, record->state.position);
        /* A body at rest need not notice an actor that only comes to touch its feet. */
        if (record->state.gravity != 0 && record->state.ground.index <= SOLIDS)
            record->motion.calm_ticks = 0;
    }
}

static void check(const trial *run, const trial *twin, size_t which)
{
    const luc_entity_state *state = run->all[which].state, *other = twin->all[which].state;
    const char *fault = which < SOLIDS ? NULL : find_fault(run, which);
    if (which >= SOLIDS && room_of(run, which) != run->rooms[which])
        fault = "through a wall";
    if (memcmp(&state->position, &other->position, sizeof state->position) != 0 ||
        state->contacts != other->contacts || state->ground.index != other->ground.index)
        fault = "not where its twin is";
    if (fault)
        fail_msg("seed %u, tick %d: entity %d is %s", (unsigned)run->seed,
                 (int)run->made.world->info.tick, (int)which, fault);
}

static void run_trials(bool is_side)
{
    uint32_t seen = 0;
    const char *asked = getenv("LUCERO_FUZZ_CASES");
    const uint32_t count = asked ? (uint32_t)strtoul(asked, NULL, 10) : 25;
    for (uint32_t seed = 1; seed <= count; seed++) {
        trial run, twin;
        luc_random shuffler = {seed};
        start(&run, seed, is_side);
        start(&twin, seed, is_side);
        for (int32_t tick = 0; tick < TICKS; tick++) {
            play_tick(&run);
            shuffle_index(&twin, &shuffler);
            play_tick(&twin);
            for (size_t which = 0; which < SOLIDS + BODIES; which++) {
                check(&run, &twin, which);
                seen |= run.all[which].state->contacts;
            }
        }
        test_world_free(&run.made);
        test_world_free(&twin.made);
    }
    const uint32_t grips = is_side ? LUC_CONTACT_LADDER | LUC_CONTACT_LEDGE : 0;
    assert_int_equal(seen, LUC_CONTACT_GROUND | LUC_CONTACT_CEILING | LUC_CONTACT_WALL |
                               LUC_CONTACT_CRUSHED | grips);
}

TEST(no_body_enters_a_wall_from_the_side)
{
    run_trials(true);
}

TEST(no_body_enters_a_wall_isometrically)
{
    run_trials(false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_body_enters_a_wall_from_the_side),
        cmocka_unit_test(no_body_enters_a_wall_isometrically),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
