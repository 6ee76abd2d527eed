/* What a game costs while nothing changes, by counts. */
#include <sys/mman.h>

#include <lucero/draw.h>
#include <lucero/ui.h>

#include "raster/haze.h"
#include "support/machine.h"

enum {
    RATE_HZ = 60,
    SECONDS = 10,
    TICKS = SECONDS * RATE_HZ,
    DOZING_DRAWS = RATE_HZ + (SECONDS - 1) * 4
};

static test_machine machine;
static bool is_drawn[TICKS + 1];
static uint64_t change_tick; /* The picture changes in it. */

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    (void)user;
    const uint64_t tick = luc_engine_ticks(engine);
    machine.draws++;
    is_drawn[tick] = true;
    luc_draw_pixel(screen, tick >= change_tick, 0, LUC_WHITE);
}

static bool open_options(luc_engine *engine, void *user, luc_error *err)
{
    (void)user;
    return luc_engine_show_options(engine, NULL, NULL, err).id;
}

static bool open_dialogue(luc_engine *engine, void *user, luc_error *err)
{
    (void)user;
    return luc_engine_say(engine, &(luc_speech){"Ana", "Hm."}, NULL, err).id;
}

static void prepare(bool (*start)(luc_engine *engine, void *user, luc_error *err))
{
    test_machine_init(&machine);
    machine.game = (luc_game){.width = 320,
                              .height = 240,
                              .start = start,
                              .draw = draw,
                              .user = &machine,
                              .video_drivers = machine.video_list,
                              .audio_drivers = machine.audio_list,
                              .input_drivers = machine.input_list};
    machine.options.tick_limit = TICKS;
    change_tick = UINT64_MAX;
    for (size_t tick = 0; tick < LUC_COUNT_OF(is_drawn); tick++)
        is_drawn[tick] = false;
}

/* Any touch of the pixels is a fault. */
TEST(an_unchanged_frame_neither_reads_nor_writes_a_pixel)
{
    const size_t size_bytes = sizeof(luc_pixel) * LUC_DEFAULT_WIDTH * LUC_DEFAULT_HEIGHT;
    void *pixels =
        mmap(NULL, size_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_renderer *renderer = luc_renderer_create(
        ctx, &(luc_renderer_desc){.target.pixels = pixels, .thread_count = 2}, NULL);
    for (size_t frame = 0; frame < 3; frame++) {
        luc_canvas *screen = luc_renderer_begin(renderer);
        luc_draw_text(screen, "Paused", 10, 10, LUC_WHITE);
        luc_draw_veil(screen, 0x80102030);
        luc_draw_veil(screen, 0x80302010);
        assert_int_equal(luc_renderer_end(renderer, NULL)->damage_count, frame == 0);
        assert_int_equal(mprotect(pixels, size_bytes, PROT_NONE), 0);
    }
    luc_renderer_destroy(renderer);
    luc_context_destroy(ctx);
    munmap(pixels, size_bytes);
}

TEST(a_still_game_under_a_menu_is_seldom_drawn_and_presents_once)
{
    prepare(open_options);
    assert_true(test_machine_run(&machine));
    assert_in_range(machine.draws, DOZING_DRAWS, DOZING_DRAWS + 2);
    assert_int_equal(machine.presents, 1);
    assert_true(is_drawn[TICKS - 1]); /* A screenshot shows it. */
}

TEST(play_dialogue_and_a_run_that_is_hashed_draw_every_tick)
{
    for (int32_t way = 0; way < 3; way++) {
        prepare(way == 0 ? NULL : way == 1 ? open_dialogue : open_options);
        machine.options.makes_hashes = way == 2;
        assert_true(test_machine_run(&machine));
        assert_int_equal(machine.draws, TICKS);
    }
}

TEST(input_and_exposure_are_drawn_at_once)
{
    static const luc_event stirs[] = {{LUC_EVENT_KEY, LUC_KEY_F7, true}, {LUC_EVENT_EXPOSED}};
    const uint64_t tick = 5 * RATE_HZ + 7;
    for (size_t index = 0; index < LUC_COUNT_OF(stirs); index++) {
        const test_timed_event events[] = {{tick * LUC_SECOND_NS / RATE_HZ, stirs[index]}, {0}};
        prepare(open_options);
        machine.events = events;
        assert_true(test_machine_run(&machine));
        assert_false(is_drawn[tick - 1]);
        assert_true(is_drawn[tick] && is_drawn[tick + 1]);
    }
}

TEST(a_change_shows_within_a_quarter_of_a_second_and_ends_the_doze)
{
    prepare(open_options);
    change_tick = 5 * RATE_HZ + 2;
    assert_true(test_machine_run(&machine));
    assert_int_equal(machine.presents, 2);
    assert_false(is_drawn[change_tick]);
    for (uint64_t tick = change_tick + RATE_HZ / 4; tick < change_tick + RATE_HZ; tick++)
        assert_true(is_drawn[tick]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unchanged_frame_neither_reads_nor_writes_a_pixel),
        cmocka_unit_test(a_still_game_under_a_menu_is_seldom_drawn_and_presents_once),
        cmocka_unit_test(play_dialogue_and_a_run_that_is_hashed_draw_every_tick),
        cmocka_unit_test(input_and_exposure_are_drawn_at_once),
        cmocka_unit_test(a_change_shows_within_a_quarter_of_a_second_and_ends_the_doze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
