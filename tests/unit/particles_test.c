/* Particles: how they move, what they hold, and how they are drawn. */
#include <stdlib.h>

#include <lucero/light.h>
#include <lucero/renderer.h>
#include <lucero/sight.h>

#include "resource/resources.h"
#include "support/worlds.h"
#include "world/world.h"

#define ONE LUC_FIXED_ONE

static luc_anchor at(double x, double y, double z)
{
    return (luc_anchor){.position = {LUC_FIXED(x), LUC_FIXED(y), LUC_FIXED(z)}};
}

static void burst(const test_world *made, const luc_particle_desc *desc, luc_anchor anchor)
{
    assert_true(luc_world_burst(made->world, desc, anchor, NULL));
}

TEST(a_particle_flies_as_described_in_each_view_and_lives_its_life)
{
    const luc_particle_desc desc = {.count = 1,
                                    .life_ticks = 61,
                                    .speed = LUC_FIXED(2),
                                    .spread_degrees = -1,
                                    .rise = LUC_FIXED(5),
                                    .gravity = LUC_FIXED(6)};
    static const luc_vector expected[] = {
        [LUC_VIEW_ISOMETRIC] = {LUC_FIXED(1.414), LUC_FIXED(-1.414), LUC_FIXED(1.95)},
        [LUC_VIEW_TOP] = {LUC_FIXED(2), 0, LUC_FIXED(1.95)},
        [LUC_VIEW_SIDE] = {LUC_FIXED(2), LUC_FIXED(-1.95), ONE / 2},
    };
    for (luc_view view = LUC_VIEW_ISOMETRIC; view <= LUC_VIEW_SIDE; view++) {
        test_world made = test_world_of(view, "..");
        burst(&made, &desc, at(0, 0, 0));
        test_world_run(&made, 60);
        assert_int_equal(luc_world_particle_count(made.world), 1);
        const luc_vector position = made.world->particles.items[0].position;
        assert_true(luc_vector_length(luc_vector_subtract(position, expected[view])) < ONE / 100);
        test_world_run(&made, 1);
        assert_int_equal(luc_world_particle_count(made.world), 0);
        test_world_free(&made);
    }
}

TEST(those_that_bounce_stay_in_a_room_and_come_to_rest_and_the_others_die)
{
    const char *cases = getenv("LUCERO_FUZZ_CASES");
    luc_particle_desc desc = {.count = cases ? (int32_t)strtol(cases, NULL, 10) : 40,
                              .life_ticks = 999,
                              .variety = ONE / 2,
                              .speed = LUC_FIXED(80),
                              .rise = LUC_FIXED(9),
                              .gravity = LUC_FIXED(30),
                              .bounce = LUC_FIXED(0.6)};
    for (luc_view view = LUC_VIEW_TOP; view <= LUC_VIEW_SIDE; view++) {
        test_world made = test_world_of(view, view == LUC_VIEW_TOP ? "#####\n#...#\n#.>1#\n#####"
                                                                   : "#####\n#...#\n#../#\n#####");
        desc.impact = LUC_PARTICLE_BOUNCES;
        burst(&made, &desc, at(1.5, 1.5, 0));
        test_world_run(&made, 300);
        const size_t count = luc_world_particle_count(made.world);
        assert_int_equal(count, luc_min(desc.count, LUC_MAX_PARTICLES));
        for (size_t index = 0; index < luc_world_particle_count(made.world); index++) {
            const luc_particle *next = &made.world->particles.items[index];
            assert_in_range(next->position.x, ONE, 4 * ONE);
            assert_in_range(next->position.y, ONE, 3 * ONE);
            assert_true(next->position.z >= 0 && next->is_resting);
        }
        desc.impact = LUC_PARTICLE_DIES;
        burst(&made, &desc, at(1.5, 1.5, 0));
        test_world_run(&made, 60);
        assert_int_equal(luc_world_particle_count(made.world), count);
        test_world_free(&made);
    }
}

TEST(an_emitter_keeps_its_rate_follows_its_entity_and_ends_with_it)
{
    test_world made = test_world_of(LUC_VIEW_TOP, "....");
    luc_world *world = made.world;
    const luc_entity torch = luc_world_spawn(world, NULL, at(0.5, 0.5, 0).position, NULL);
    const luc_particle_desc desc = {.rate = LUC_FIXED(7.5), .life_ticks = 999};
    const luc_emitter emitter = luc_world_emit(world, &desc, (luc_anchor){.entity = torch}, NULL);
    luc_world_emit(world, &desc, at(500, 0, 0), NULL);
    test_world_run(&made, 120);
    assert_int_equal(luc_world_particle_count(world), 15);

    luc_entity_edit(world, torch)->position.x = LUC_FIXED(3);
    luc_emitter_set_rate(world, emitter, LUC_FIXED(120));
    test_world_run(&made, 1);
    assert_int_equal(world->particles.items[16].position.x, LUC_FIXED(3));
    luc_entity_remove(world, torch);
    assert_true(luc_emitter_rate(world, emitter) < 0);
    test_world_run(&made, 9);
    assert_int_equal(luc_world_particle_count(world), 17);
    assert_int_equal(world->particles.kind_count, 1);
    test_world_free(&made);
}

TEST(rain_does_not_start_under_a_roof)
{
    test_world made = test_world_make(&(test_world_desc){
        .layers = {{"........\n####....\n........\n........\n........\n########"}},
        .world = {.screen = {128, 96}}});
    luc_particle_desc rain;
    assert_true(luc_particle_preset_find("Rain", &rain, NULL));
    burst(&made, &rain, at(0, 0, 0));
    assert_true(luc_world_particle_count(made.world) > 20);
    for (size_t index = 0; index < luc_world_particle_count(made.world); index++) {
        const luc_particle *next = &made.world->particles.items[index];
        assert_false(next->position.x < 4 * ONE && next->position.y > ONE);
    }
    test_world_free(&made);
}

static void *load_nothing(const luc_resource_request *request, luc_error *err)
{
    (void)err;
    return request->user;
}

static void note_unload(void *user, void *object)
{
    (void)object;
    *(bool *)user = true;
}

TEST(a_resource_is_held_until_the_last_particle_is_gone)
{
    bool is_unloaded = false;
    static const test_file files[] = {{"star.art", "*"}, {NULL}};
    luc_context *ctx =
        luc_context_create(&(luc_context_desc){.files = test_file_source(files)}, NULL);
    luc_resources *resources = luc_resources_create(ctx, NULL);
    const luc_resource_type type = {.name = "art",
                                    .endings = "",
                                    .load = load_nothing,
                                    .unload = note_unload,
                                    .user = &is_unloaded};
    luc_particle_desc desc = {.life_ticks = 5};
    assert_true(luc_resources_add_type(resources, &type, NULL));
    assert_true(luc_resource_load(resources, "art", "star.art", NULL, &desc.resource, NULL));
    test_world made =
        test_world_make(&(test_world_desc){.layers = {{"."}}, .world = {.resources = resources}});
    burst(&made, &desc, at(0, 0, 0));
    luc_resource_release(resources, desc.resource);
    for (int tick = 1; tick <= 5; tick++) {
        test_world_run(&made, 1);
        luc_resources_sweep(resources);
        assert_int_equal(is_unloaded, tick == 5);
    }
    test_world_free(&made);
    luc_resources_destroy(resources);
    luc_context_destroy(ctx);
}

static const luc_frame *render(luc_renderer *renderer, const luc_world *world)
{
    luc_draw_world(luc_renderer_begin(renderer), world);
    const luc_frame *frame = luc_renderer_end(renderer, NULL);
    assert_non_null(frame);
    return frame;
}

static luc_pixel pixel_at(const luc_frame *frame, const luc_world *world, luc_anchor anchor)
{
    const luc_point point = luc_world_to_screen(world, anchor.position);
    return frame->bitmap.pixels[(size_t)point.y * frame->bitmap.stride_bytes / 2 + (size_t)point.x];
}

TEST(walls_and_fog_hide_particles_and_the_dark_spares_those_that_glow)
{
    test_world made = test_world_make(&(test_world_desc){.view = LUC_VIEW_ISOMETRIC,
                                                         .layers = {{"....\n.w..\n....\n...."}},
                                                         .legend = "w height=2 @color=#0000ff\n",
                                                         .world = {.screen = {160, 160}}});
    luc_renderer *renderer =
        luc_renderer_create(made.ctx, &(luc_renderer_desc){.target = {160, 160}}, NULL);
    const luc_anchor behind = at(0.7, 0.7, 0.5), before = at(2.2, 2.2, 1), plain = at(3.5, 1, 0.5);
    luc_particle_desc desc = {.count = 1, .size = ONE / 3, .colors = {LUC_RGB(255, 0, 0)}};
    burst(&made, &desc, plain);
    desc.glows = true;
    burst(&made, &desc, behind);
    burst(&made, &desc, before);

    const luc_frame *frame = render(renderer, made.world);
    assert_int_equal(pixel_at(frame, made.world, plain), 0xF800);
    assert_int_equal(pixel_at(frame, made.world, behind), 0x001F);
    assert_int_equal(pixel_at(frame, made.world, before), 0xF81F);

    luc_world_set_ambient(made.world, LUC_BLACK, 0);
    test_world_run(&made, 1);
    frame = render(renderer, made.world);
    assert_int_equal(pixel_at(frame, made.world, plain), 0);
    assert_int_equal(pixel_at(frame, made.world, behind), 0);
    assert_int_equal(pixel_at(frame, made.world, before), 0xF800);

    luc_world_set_fog(made.world, true);
    test_world_run(&made, 1);
    assert_int_equal(pixel_at(render(renderer, made.world), made.world, before), 0);
    luc_renderer_destroy(renderer);
    test_world_free(&made);
}

static luc_fixed absurd(luc_random *random)
{
    static const luc_fixed values[] = {0, 0, 1, -1, ONE, 3 * ONE, INT32_MAX, INT32_MIN};
    return values[luc_random_next(random) % LUC_COUNT_OF(values)];
}

TEST(absurd_descriptions_do_no_harm)
{
    const char *cases = getenv("LUCERO_FUZZ_CASES");
    for (uint64_t seed = cases ? strtoull(cases, NULL, 10) : 30; seed > 0; seed--) {
        luc_random random = {seed};
        test_world made = test_world_make(
            &(test_world_desc){.view = (luc_view)(LUC_VIEW_ISOMETRIC + seed % 3),
                               .layers = {{"..\n.#"}},
                               .world = {.screen = {32, 32}, .tick_rate_hz = seed & 1 ? 1 : 1000}});
        luc_canvas *canvas =
            luc_canvas_create(made.ctx, &(luc_canvas_desc){.width = 32, .height = 32}, NULL);
        luc_sprite *sprite = luc_sprite_capture(made.ctx, canvas, NULL, NULL);
        luc_particle_desc desc = {.sprite = seed % 5 ? NULL : sprite,
                                  .count = 8,
                                  .rate = ONE,
                                  .impact = (luc_particle_impact)(seed / 3 % 3),
                                  .shape = (luc_particle_shape)(seed / 9 % 3),
                                  .fills_view = seed % 4 == 0};
        luc_anchor anchor = {0};
        luc_fixed *const members[] = {&desc.life_ticks,
                                      &desc.variety,
                                      &desc.width,
                                      &desc.height,
                                      &desc.lift,
                                      &desc.speed,
                                      &desc.direction_degrees,
                                      &desc.spread_degrees,
                                      &desc.rise,
                                      &desc.gravity,
                                      &desc.drag,
                                      &desc.sway,
                                      &desc.bounce,
                                      &desc.size,
                                      &desc.growth,
                                      &anchor.position.x,
                                      &anchor.position.z};
        for (size_t index = 0; index < LUC_COUNT_OF(members); index++)
            *members[index] = absurd(&random);
        burst(&made, &desc, anchor);
        luc_world_emit(made.world, &desc, anchor, NULL);
        for (int tick = 0; tick < 4; tick++) {
            luc_draw_world(canvas, made.world);
            test_world_run(&made, 3);
        }
        luc_sprite_destroy(sprite);
        luc_canvas_destroy(canvas);
        test_world_free(&made);
    }
}

TEST(the_pool_and_the_kinds_have_limits)
{
    test_world made = test_world_of(LUC_VIEW_SIDE, ".");
    for (luc_color color = 1; color < 1100; color++)
        burst(&made, &(luc_particle_desc){.count = 1, .life_ticks = 1, .colors = {color}},
              at(0, 0, 0));
    assert_int_equal(luc_world_particle_count(made.world), 1024);
    test_world_run(&made, 1);
    burst(&made, &(luc_particle_desc){.count = INT32_MAX}, at(0, 0, 0));
    burst(&made, &(luc_particle_desc){0}, at(0, 0, 0));
    assert_int_equal(luc_world_particle_count(made.world), LUC_MAX_PARTICLES);
    test_world_free(&made);
}

static bool use_every_preset(luc_context *ctx, void *user, luc_error *err)
{
    luc_world *world = luc_world_create(ctx, user, NULL, err);
    luc_sound *sound = world ? luc_sound_create(ctx, &(luc_pcm){0}, NULL, err) : NULL;
    bool has_succeeded = sound && luc_world_play_sound(world, sound, at(0, 0, 0), NULL, err).id;
    for (size_t index = 0; has_succeeded && luc_particle_preset_name(index); index++) {
        luc_particle_desc desc;
        has_succeeded = luc_particle_preset_find(luc_particle_preset_name(index), &desc, err) &&
                        luc_world_emit(world, &desc, at(0, 0, 0), err).id &&
                        luc_world_update(world, err) &&
                        luc_world_burst(world, &desc, at(0, 0, 0), err);
    }
    luc_sound_destroy(sound);
    luc_world_destroy(world);
    return has_succeeded;
}

TEST(effects_survive_want_of_memory)
{
    test_world made = test_world_load_map(&(test_world_desc){.layers = {{"."}}});
    test_each_allocation_failing(NULL, use_every_preset, made.map);
    test_world_free(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_particle_flies_as_described_in_each_view_and_lives_its_life),
        cmocka_unit_test(those_that_bounce_stay_in_a_room_and_come_to_rest_and_the_others_die),
        cmocka_unit_test(an_emitter_keeps_its_rate_follows_its_entity_and_ends_with_it),
        cmocka_unit_test(rain_does_not_start_under_a_roof),
        cmocka_unit_test(a_resource_is_held_until_the_last_particle_is_gone),
        cmocka_unit_test(walls_and_fog_hide_particles_and_the_dark_spares_those_that_glow),
        cmocka_unit_test(absurd_descriptions_do_no_harm),
        cmocka_unit_test(the_pool_and_the_kinds_have_limits),
        cmocka_unit_test(effects_survive_want_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
