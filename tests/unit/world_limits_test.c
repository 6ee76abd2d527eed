/* Worlds that are asked for too much. The absurd calls are for the sanitizers to watch. */
#include <stdio.h>
#include <stdlib.h>

#include <lucero/lucero.h>

#include "support/worlds.h"
#include "world/world.h"

#define ONE LUC_FIXED_ONE
#define AT(x, y) ((luc_vector){LUC_FIXED(x), LUC_FIXED(y), 0})

enum {
    CAST = 4
};

static luc_entity add(const test_world *made, luc_body body, luc_vector position)
{
    const luc_entity entity = luc_world_spawn(made->world, NULL, position, NULL);
    luc_entity_edit(made->world, entity)->body = body;
    return entity;
}

static void assert_refused(bool has_succeeded, test_world *made, const char *limit)
{
    assert_false(has_succeeded);
    assert_int_equal(made->error.code, LUC_ERR_LIMIT);
    assert_contains(made->error.message, limit);
    test_world_free(made);
}

/* Freeing them takes the oldest out of the index first, which is the last in its bucket. */
TEST(entities_have_a_limit_and_a_pile_of_them_is_soon_cleared)
{
    test_world made = test_world_of(LUC_VIEW_TOP, ".");
    while (luc_world_spawn(made.world, NULL, AT(0, 0), &made.error).index)
        continue;
    assert_int_equal(luc_world_get_info(made.world)->entity_count, 100000);
    assert_refused(false, &made, "100000 entities");
}

TEST(a_pile_of_actors_is_refused)
{
    test_world made = test_world_of(LUC_VIEW_TOP, ".");
    for (int count = 0; count < 20000; count++)
        add(&made, LUC_BODY_ACTOR, AT(0.5, 0.5));
    assert_refused(luc_world_update(made.world, &made.error), &made, "67108864 cells and bodies");
}

TEST(a_look_through_countless_screens_is_refused)
{
    test_world made = test_world_of(LUC_VIEW_TOP, ".");
    luc_world_set_fog(made.world, true);
    luc_entity_set_sight(made.world, add(&made, LUC_BODY_NONE, AT(0, 0)), INT32_MAX, NULL);
    for (int count = 0; count < 5000; count++)
        luc_entity_edit(made.world, add(&made, LUC_BODY_SOLID, AT(9, 9)))->opaque = true;
    assert_refused(luc_world_update(made.world, &made.error), &made, "67108864 cells and bodies");
}

TEST(viewers_have_a_limit)
{
    test_world made = test_world_of(LUC_VIEW_TOP, ".");
    while (luc_entity_set_sight(made.world, add(&made, LUC_BODY_NONE, AT(0, 0)), ONE, &made.error))
        continue;
    assert_refused(false, &made, "4096 entities can have a sight radius");
}

TEST(a_vast_map_cannot_be_revealed)
{
    static const test_file files[] = {
        {"vast.tmx",
         "<map orientation='orthogonal' width='9000' height='9000' tilewidth='8' tileheight='8'/>"},
        {NULL}};
    test_world made = test_world_load_map(&(test_world_desc){.layers = {{"."}}, .files = files});
    luc_map_destroy(made.map);
    made.map = luc_map_load(made.ctx, "vast.tmx", NULL, NULL);
    made.world = luc_world_create(made.ctx, made.map, NULL, NULL);
    assert_true(luc_world_reveal(made.world, (luc_rect){0, 0, 9000, 1}, NULL));
    assert_refused(luc_world_reveal(made.world, (luc_rect){0, 0, 9000, 9000}, &made.error), &made,
                   "67108864 cells");
}

TEST(the_points_of_routes_are_counted_together)
{
    char *objects;
    size_t size_bytes;
    FILE *text = open_memstream(&objects, &size_bytes);
    fputs("<object id='1'><polyline points='0,0", text);
    for (int x = 1; x < 1000; x++)
        fprintf(text, " %d,0", x);
    fputs("'/></object>", text);
    fclose(text);
    test_world made = test_world_make(&(test_world_desc){.layers = {{"."}}, .objects = objects});
    free(objects);
    const luc_map_object *route = luc_map_get_object(made.map, 1);
    const luc_entity first = add(&made, LUC_BODY_NONE, AT(0, 0));
    const luc_entity second = add(&made, LUC_BODY_NONE, AT(0, 0));
    made.world->paths.point_count = (1 << 22) - 1500;
    assert_true(luc_entity_follow_route(made.world, first, route, NULL, NULL));
    luc_entity_stop_walking(made.world, first);
    assert_true(luc_entity_follow_route(made.world, second, route, NULL, NULL));
    assert_refused(luc_entity_follow_route(made.world, first, route, NULL, &made.error), &made,
                   "4194304 points");
}

TEST(a_description_is_checked)
{
    static const luc_world_desc descs[] = {
        {.tick_rate_hz = 1001}, {.screen = {INT32_MAX, 1}}, {.view = (luc_view)9}};
    static const char *const messages[] = {"1 to 1000 ticks", "16384 pixels", "no luc_view"};
    test_world made = test_world_load_map(&(test_world_desc){.layers = {{"."}}});
    for (size_t index = 0; index < LUC_COUNT_OF(descs); index++) {
        assert_null(luc_world_create(made.ctx, made.map, &descs[index], &made.error));
        assert_contains(made.error.message, messages[index]);
    }
    test_world_free(&made);
}

static luc_fixed absurd(luc_random *random)
{
    static const luc_fixed values[] = {0,
                                       1,
                                       -1,
                                       ONE,
                                       5 * ONE / 2,
                                       -ONE,
                                       LUC_MAX_WORLD_COORDINATE,
                                       -LUC_MAX_WORLD_COORDINATE,
                                       INT32_MAX,
                                       INT32_MIN};
    return values[luc_random_next(random) % LUC_COUNT_OF(values)];
}

static luc_vector absurd_vector(luc_random *random)
{
    luc_vector vector;
    vector.x = absurd(random);
    vector.y = absurd(random);
    vector.z = absurd(random);
    return vector;
}

static void spoil_a_number(luc_world *world, luc_entity entity, luc_random *random)
{
    luc_entity_state *state = luc_entity_edit(world, entity);
    luc_camera *camera = luc_camera_edit(world);
    int32_t *const numbers[] = {&state->position.x,
                                &state->position.y,
                                &state->position.z,
                                &state->velocity.x,
                                &state->velocity.y,
                                &state->velocity.z,
                                &state->width,
                                &state->depth,
                                &state->height,
                                &state->gravity,
                                &state->bounce,
                                &state->friction,
                                &state->fall_speed,
                                &state->speed,
                                &state->acceleration,
                                &state->air_acceleration,
                                &state->climb_speed,
                                &state->jump_height,
                                &state->step_height,
                                &state->drop_height,
                                &state->coyote_ticks,
                                &state->jump_buffer_ticks,
                                &state->facing_degrees,
                                &state->offset.x,
                                &state->offset.y,
                                &state->style.scale_x,
                                &state->style.scale_y,
                                &state->style.angle_degrees,
                                &camera->center.x,
                                &camera->lead.y,
                                &camera->dead_zone.width,
                                &camera->bounds.x,
                                &camera->bounds.width,
                                &camera->bounds.height};
    const luc_fixed value = absurd(random);
    *numbers[luc_random_next(random) % LUC_COUNT_OF(numbers)] = value;
}

static void ask_absurdly(luc_world *world, luc_entity entity, luc_entity other, luc_random *random)
{
    const luc_vector a = absurd_vector(random), b = absurd_vector(random);
    luc_world_find_in_box(world, (luc_box){a, b}, NULL);
    luc_world_find_in_radius(world, a, b.x, NULL);
    luc_world_find_touching(world, entity, NULL);
    luc_world_cast_ray(world, a, b, NULL, NULL);
    luc_world_can_see(world, a, b);
    luc_entity_can_see(world, entity, other, &(luc_gaze){a.x, a.y});
    luc_entity_can_see_place(world, entity, b, &(luc_gaze){a.x, a.y});
    luc_world_to_screen(world, a);
    luc_world_from_screen(world, (luc_point){a.x, a.y}, a.z);
    luc_world_find_path(world, a, b, &(luc_path_desc){entity, .max_places = 20}, NULL);
    luc_world_fog_at(world, (luc_point){a.x, a.y});
    luc_world_reveal(world, (luc_rect){a.x, a.y, b.x, b.y}, NULL);
    luc_world_conceal(world, (luc_rect){b.x, b.y, a.x, a.y});
}

static void order_absurdly(luc_world *world, luc_entity entity, luc_entity other,
                           luc_random *random)
{
    const luc_vector a = absurd_vector(random);
    switch (luc_random_next(random) % 12) {
    case 0:
        luc_entity_walk_to(world, entity, a, NULL);
        break;
    case 1:
        luc_entity_chase(world, entity, other, a.x, NULL);
        break;
    case 2:
        luc_entity_follow_route(world, entity, luc_map_get_object(world->info.map, 1),
                                &(luc_route_desc){.wait_ticks = a.x}, NULL);
        break;
    case 3:
        luc_entity_stop_walking(world, entity);
        break;
    case 4:
        luc_entity_walk(world, entity, a.x, a.y);
        break;
    case 5:
        luc_entity_jump(world, entity);
        break;
    case 6:
        luc_entity_face(world, entity, a);
        break;
    case 7:
        luc_entity_set_sight(world, entity, a.x, NULL);
        break;
    case 8:
        luc_world_set_gravity(world, a.x);
        break;
    case 9:
        luc_camera_follow(world, entity, a.x);
        break;
    case 10:
        luc_camera_look_at(world, a, a.x);
        break;
    default:
        luc_camera_shake(world, a.x, a.y);
    }
}

static void assert_in_reach(const luc_entity_state *state)
{
    assert_true(luc_vector_is_zero(
        luc_vector_subtract(state->position, luc_vector_clamp(state->position, LUC_BODY_REACH))));
    assert_in_range(state->width, 1, LUC_MAX_BODY_SIDE);
}

static void play_absurdly(test_world *made, luc_canvas *canvas, const luc_sprite *sprite,
                          luc_random *random)
{
    luc_world *world = made->world;
    luc_entity cast[CAST] = {0};
    for (int step = 0; step < 30; step++) {
        for (size_t index = 0; index < CAST; index++) {
            if (!luc_entity_exists(world, cast[index]))
                cast[index] = add(made, (luc_body)(luc_random_next(random) % 8 % 7),
                                  AT(0.5 + (double)index, 1));
            luc_entity_edit(world, cast[index])->sprite = sprite;
            spoil_a_number(world, cast[index], random);
            order_absurdly(world, cast[index], cast[(index + 1) % CAST], random);
        }
        if (step % 4 == 0)
            ask_absurdly(world, cast[0], cast[1], random);
        luc_draw_world(canvas, world);
        if (!luc_world_update(world, &made->error)) {
            assert_int_equal(made->error.code, LUC_ERR_LIMIT);
            return;
        }
        for (size_t index = 0; index < CAST; index++) {
            if (luc_entity_exists(world, cast[index]))
                assert_in_reach(luc_entity_get(world, cast[index]));
        }
    }
}

TEST(absurd_numbers_do_no_harm)
{
    static const int32_t rates_hz[] = {60, 1000, 1};
    const char *cases = getenv("LUCERO_FUZZ_CASES");
    for (uint64_t seed = cases ? strtoull(cases, NULL, 10) : 6; seed > 0; seed--) {
        const luc_view view = (luc_view)(LUC_VIEW_ISOMETRIC + seed % 3);
        test_world made = test_world_make(&(test_world_desc){
            .view = view,
            .layers = {{view == LUC_VIEW_SIDE ? ".H...\n##/-#" : "..>2.\n....#"}},
            .properties = seed & 1 ? "fog" : "fog edges=open",
            .objects = "<object id='1'><polygon points='0,0 40,0 900000,-900000'/></object>",
            .world = {.screen = {32, 32}, .tick_rate_hz = rates_hz[seed / 3 % 3]}});
        luc_canvas *canvas = luc_canvas_create(made.ctx, &(luc_canvas_desc){32, 32}, NULL);
        luc_sprite *sprite = luc_sprite_capture(made.ctx, canvas, NULL, NULL);
        play_absurdly(&made, canvas, sprite, &(luc_random){seed});
        luc_sprite_destroy(sprite);
        luc_canvas_destroy(canvas);
        test_world_free(&made);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entities_have_a_limit_and_a_pile_of_them_is_soon_cleared),
        cmocka_unit_test(a_pile_of_actors_is_refused),
        cmocka_unit_test(a_look_through_countless_screens_is_refused),
        cmocka_unit_test(viewers_have_a_limit),
        cmocka_unit_test(a_vast_map_cannot_be_revealed),
        cmocka_unit_test(the_points_of_routes_are_counted_together),
        cmocka_unit_test(a_description_is_checked),
        cmocka_unit_test(absurd_numbers_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
