/* Easing, timelines and screen fades. */
#include <stdlib.h>

#include <lucero/effects.h>

#include "raster/haze.h"
#include "support/machine.h"
#include "support/worlds.h"
#include "world/effects/timeline.h"

#define ONE LUC_FIXED_ONE

TEST(every_curve_meets_both_ends_and_has_no_jump)
{
    for (luc_easing easing = LUC_EASE_LINEAR; easing <= LUC_EASE_ELASTIC_IN_OUT; easing++) {
        assert_int_equal(luc_ease(easing, INT32_MIN), 0);
        assert_int_equal(luc_ease(easing, 0), 0);
        assert_int_equal(luc_ease(easing, ONE), ONE);
        assert_int_equal(luc_ease(easing, INT32_MAX), ONE);
        luc_fixed last = 0, lowest = 0, highest = 0;
        for (luc_fixed progress = 64; progress <= ONE; progress += 64) {
            const luc_fixed value = luc_ease(easing, progress);
            assert_true(abs(value - last) < 64 * 24);
            assert_true(easing >= LUC_EASE_BACK_IN || value >= last);
            lowest = luc_min(lowest, value);
            highest = luc_max(highest, value);
            last = value;
        }
        const bool is_bounce = easing >= LUC_EASE_BOUNCE_IN && easing <= LUC_EASE_BOUNCE_IN_OUT;
        assert_int_equal(lowest < 0 || highest > ONE, easing >= LUC_EASE_BACK_IN && !is_bounce);
    }
}

TEST(curves_are_found_by_name)
{
    luc_easing easing;
    luc_error err;
    assert_true(luc_easing_find("Cubic-In", &easing, NULL));
    assert_int_equal(luc_ease(easing, ONE / 2), ONE / 8);
    assert_true(luc_easing_find("bounce", &easing, NULL));
    assert_int_equal(easing, LUC_EASE_BOUNCE_OUT);
    assert_false(luc_easing_find("wobble", &easing, &err));
    assert_contains(err.remedy, "elastic");
}

static luc_timeline timeline;

static int make_timeline(void **state)
{
    (void)state;
    timeline = (luc_timeline){.ctx = test_context(LUC_CPU_AUTO)};
    return 0;
}

static int free_timeline(void **state)
{
    (void)state;
    luc_timeline_clear(&timeline);
    luc_context_destroy(timeline.ctx);
    return 0;
}

static void count(void *user)
{
    ++*(int *)user;
}

TEST(a_tween_waits_goes_there_and_back_and_repeats)
{
    luc_fixed value = -1;
    int finishes = 0;
    const luc_tween_desc desc = {.value = &value,
                                 .from = 10,
                                 .to = 30,
                                 .ticks = 2,
                                 .delay_ticks = 1,
                                 .times = 2,
                                 .goes_back = true,
                                 .finish = count,
                                 .user = &finishes};
    const luc_timer tween = luc_timeline_add_tween(&timeline, &desc, NULL);
    static const luc_fixed expected[] = {-1, 20, 30, 20, 10, 20, 30, 20, 10};
    for (size_t tick = 0; tick < LUC_COUNT_OF(expected); tick++) {
        assert_true(luc_timeline_is_running(&timeline, tween) && finishes == 0);
        luc_timeline_advance(&timeline);
        assert_int_equal(value, expected[tick]);
    }
    assert_false(luc_timeline_is_running(&timeline, tween));
    assert_int_equal(finishes, 1);
}

TEST(a_tween_replaces_the_last_of_its_value_and_spans_any_range)
{
    luc_fixed value = 0;
    luc_tween_desc desc = {.value = &value, .to = 5, .ticks = 100};
    const luc_timer first = luc_timeline_add_tween(&timeline, &desc, NULL);
    desc = (luc_tween_desc){.value = &value,
                            .from = INT32_MIN,
                            .to = INT32_MAX,
                            .ticks = 7,
                            .easing = LUC_EASE_ELASTIC_IN_OUT};
    luc_timeline_add_tween(&timeline, &desc, NULL);
    assert_false(luc_timeline_is_running(&timeline, first));
    for (int tick = 0; tick < 10; tick++)
        luc_timeline_advance(&timeline);
    assert_int_equal(value, INT32_MAX);
}

enum {
    MODEL_COUNT = 300
};

/* What each timer should do, worked out the slow way. */
static struct model {
    luc_timer timer;
    uint64_t due_tick;
    int32_t ticks, times, releases;
    uint32_t group;
} models[MODEL_COUNT];
static size_t model_count;
static luc_random chance;

static void meddle(void);

static void check_call(void *user)
{
    struct model *called = user;
    for (const struct model *earlier = models; earlier < called; earlier++)
        assert_true(earlier->times == 0 || earlier->due_tick > timeline.tick);
    assert_true(called->times > 0 && called->due_tick == timeline.tick && !called->releases);
    called->due_tick += (uint64_t)called->ticks;
    called->times--;
    meddle();
}

static void note_release(void *user)
{
    ((struct model *)user)->releases++;
}

static void meddle(void)
{
    const int32_t choice = luc_random_range(&chance, 0, 60);
    if (choice == 0) {
        luc_timeline_stop_group(&timeline, 1);
        for (size_t index = 0; index < model_count; index++)
            models[index].times *= models[index].group != 1;
    } else if (choice < 15 && model_count) {
        struct model *stopped = &models[luc_random_next(&chance) % model_count];
        luc_timeline_stop(&timeline, stopped->timer);
        stopped->times = 0;
    } else if (choice > 35 && model_count < MODEL_COUNT) {
        struct model *added = &models[model_count++];
        const luc_timer_desc desc = {.ticks = luc_random_range(&chance, 1, 9),
                                     .times = choice % 5 + 1,
                                     .call = check_call,
                                     .release = note_release,
                                     .user = added,
                                     .group = (uint32_t)choice % 3};
        *added = (struct model){luc_timeline_add_timer(&timeline, &desc, NULL),
                                timeline.tick + (uint64_t)desc.ticks,
                                desc.ticks,
                                desc.times,
                                0,
                                desc.group};
    }
}

TEST(timers_that_start_and_stop_each_other_run_on_time_and_in_order)
{
    const char *cases = getenv("LUCERO_FUZZ_CASES");
    for (uint64_t seed = cases ? strtoull(cases, NULL, 10) : 10; seed > 0; seed--) {
        chance.state = seed;
        model_count = 0;
        for (int tick = 0; tick < 60; tick++) {
            for (int turn = 0; turn < 10; turn++)
                meddle();
            luc_timeline_advance(&timeline);
            for (const struct model *next = models; next < models + model_count; next++) {
                assert_true(next->times == 0 || next->due_tick > timeline.tick);
                assert_int_equal(luc_timeline_is_running(&timeline, next->timer), next->times > 0);
                assert_int_equal(next->releases, next->times == 0);
            }
        }
        luc_timeline_clear(&timeline);
    }
}

TEST(a_worlds_timers_end_with_their_owners)
{
    test_world made = test_world_of(LUC_VIEW_TOP, "..");
    luc_timeline *own = luc_world_timeline(made.world);
    const luc_entity owner = luc_world_spawn(made.world, NULL, (luc_vector){0}, NULL);
    int calls = 0, releases = 0;
    const luc_timer_desc often = {
        .times = LUC_FOREVER, .call = count, .user = &calls, .owner = owner};
    const luc_timer_desc late = {.ticks = 999, .release = count, .user = &releases, .owner = owner};
    luc_timeline_add_timer(own, &late, NULL);
    luc_timeline_add_timer(own, &often, NULL);
    luc_timeline_stop(own, luc_timeline_add_timer(own, &late, NULL));
    luc_timeline_add_timer(own, &late, NULL);
    test_world_run(&made, 3);
    luc_entity_remove(made.world, owner);
    test_world_run(&made, 3);
    assert_int_equal(calls, 3);
    assert_int_equal(releases, 3);

    luc_error err;
    assert_int_equal(luc_timeline_add_timer(own, &late, &err).id, 0);
    assert_contains(err.message, "is gone");
    luc_timeline_add_timer(own, &(luc_timer_desc){.release = count, .user = &releases}, NULL);
    test_world_free(&made);
    assert_int_equal(releases, 4);
}

static bool add_many(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    luc_timeline own = {.ctx = ctx};
    luc_fixed values[40];
    bool has_succeeded = true;
    for (size_t index = 0; index < LUC_COUNT_OF(values) && has_succeeded; index++)
        has_succeeded =
            luc_timeline_add_tween(&own, &(luc_tween_desc){.value = &values[index]}, err).id;
    luc_timeline_advance(&own);
    luc_timeline_clear(&own);
    return has_succeeded;
}

TEST(a_timeline_survives_want_of_memory)
{
    test_each_allocation_failing(NULL, add_many, NULL);
}

/* Over the dither's whole pattern, each channel's mean is the exact mixture. */
TEST(a_veil_has_no_cast_and_no_steps)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_canvas *canvas = luc_canvas_create(ctx, &(luc_canvas_desc){.width = 20, .height = 4}, NULL);
    for (int32_t alpha = 0; alpha < 256; alpha++) {
        luc_draw_clear(canvas, luc_pixel_to_color(luc_pixel_pack(3, 6, 3)));
        luc_draw_veil(canvas, LUC_RGBA(0, 0, 255, alpha));
        int32_t sums[3] = {0};
        for (const luc_pixel *pixel = luc_canvas_bitmap(canvas).pixels, *end = pixel + 80;
             pixel < end; pixel++) {
            sums[0] += (int32_t)luc_pixel_red(*pixel);
            sums[1] += (int32_t)luc_pixel_green(*pixel);
            sums[2] += (int32_t)luc_pixel_blue(*pixel);
        }
        assert_true(abs(sums[0] - 80 * 3 * (255 - alpha) / 255) <= 4);
        assert_true(abs(sums[1] - 80 * 6 * (255 - alpha) / 255) <= 4);
        assert_true(abs(sums[2] - 80 * (3 * 255 + 28 * alpha) / 255) <= 8);
    }
    luc_canvas_destroy(canvas);
    luc_context_destroy(ctx);
}

static luc_pixel seen[12];

static void draw_white(const luc_engine *engine, void *user, luc_canvas *screen)
{
    (void)engine;
    (void)user;
    luc_canvas_set_order(screen, (luc_order){INT32_MAX, 0});
    luc_draw_clear(screen, LUC_WHITE);
    luc_canvas_set_clip(screen, (luc_rect){0});
}

static void direct_fades(luc_engine *engine, void *user)
{
    (void)user;
    const uint64_t tick = luc_engine_ticks(engine);
    if (tick > 0)
        seen[tick - 1] = engine->frame.bitmap.pixels[0];
    assert_int_equal(luc_engine_is_fading(engine), tick == 1 || tick == 5);
    if (tick == 0)
        luc_engine_fade_out(engine, 2, LUC_RGB(255, 0, 0));
    if (tick == 3)
        luc_engine_flash(engine, 1, LUC_BLACK);
    if (tick == 4)
        luc_engine_fade_in(engine, 2, LUC_BLACK);
    if (tick == 7)
        luc_engine_flash(engine, 1, LUC_BLACK);
    if (tick == 10)
        assert_int_equal(engine->frame.damage_count, 0);
}

TEST(a_fade_ends_in_its_colour_and_stays_until_it_is_undone)
{
    test_machine machine;
    test_machine_init(&machine);
    machine.game.update = direct_fades;
    machine.game.draw = draw_white;
    machine.options.tick_limit = 11;
    machine.options.settings.size = (luc_size){16, 16};
    assert_true(test_machine_run(&machine));
    const luc_pixel white = 0xFFFF, red = 0xF800, half = luc_pixel_pack(31, 31, 15);
    const luc_pixel expected[] = {white, half, red, red, red, half, white, 0, white, white};
    assert_memory_equal(seen, expected, sizeof expected);
}

#define WITH_TIMELINE(test) cmocka_unit_test_setup_teardown(test, make_timeline, free_timeline)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_curve_meets_both_ends_and_has_no_jump),
        cmocka_unit_test(curves_are_found_by_name),
        WITH_TIMELINE(a_tween_waits_goes_there_and_back_and_repeats),
        WITH_TIMELINE(a_tween_replaces_the_last_of_its_value_and_spans_any_range),
        WITH_TIMELINE(timers_that_start_and_stop_each_other_run_on_time_and_in_order),
        cmocka_unit_test(a_worlds_timers_end_with_their_owners),
        cmocka_unit_test(a_timeline_survives_want_of_memory),
        cmocka_unit_test(a_veil_has_no_cast_and_no_steps),
        cmocka_unit_test(a_fade_ends_in_its_colour_and_stays_until_it_is_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
