/* The pace of the loop, in mock time. */
#include <sys/stat.h>

#include <lucero/draw.h>

#include "base/numbers.h"
#include "support/machine.h"

enum {
    WAV_HEADER_BYTES = 44
};

static size_t wav_frames(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return ((size_t)status.st_size - WAV_HEADER_BYTES) / 4;
}

TEST(the_game_keeps_its_speed_at_any_refresh_rate)
{
    static const uint32_t rates_hz[] = {0, 24, 48, 50, 59, 60, 75, 144};
    const test_path wav = test_scratch_path("pace.wav");
    for (size_t index = 0; index < LUC_COUNT_OF(rates_hz); index++) {
        test_machine machine;
        test_machine_init(&machine);
        machine.refresh_hz = rates_hz[index];
        machine.closing_ns = 10 * LUC_SECOND_NS;
        machine.options.wav_path = wav.text;
        assert_true(test_machine_run(&machine));

        assert_in_range(machine.updates, rates_hz[index] == 24 ? 598 : 599, 601);
        assert_int_equal(wav_frames(wav.text), machine.updates * 800);
        if (rates_hz[index] == 48 || rates_hz[index] == 60 || rates_hz[index] == 144)
            assert_int_equal(wav_frames(wav.text), 10 * 48000);
        const uint32_t shown = rates_hz[index] && rates_hz[index] < 60 ? rates_hz[index] * 10 : 600;
        assert_in_range(machine.draws, shown - 1, shown + 1);
    }
}

TEST(any_tick_rate_gives_a_second_of_sound_a_second)
{
    static const int32_t rates_hz[] = {1, 35, 70, 1000};
    const test_path wav = test_scratch_path("rate.wav");
    for (size_t index = 0; index < LUC_COUNT_OF(rates_hz); index++) {
        test_machine machine;
        test_machine_init(&machine);
        machine.game.tick_rate_hz = rates_hz[index];
        machine.closing_ns = 3 * LUC_SECOND_NS;
        machine.options.wav_path = wav.text;
        assert_true(test_machine_run(&machine));
        assert_int_equal(machine.updates, 3 * rates_hz[index]);
        assert_int_equal(wav_frames(wav.text), 3 * 48000);
    }
}

static void check_stats(luc_engine *engine, void *user)
{
    const luc_engine_stats stats = luc_engine_get_stats(engine);
    assert_int_equal(stats.frames_per_second, 60);
    assert_int_equal(stats.busy_us, 2000);
    test_machine_note(user, "measured");
}

static void note_mouse(luc_engine *engine, void *user)
{
    const luc_point mouse = luc_input_mouse(luc_engine_input(engine));
    char words[32];
    snprintf(words, sizeof words, "mouse %d,%d.", (int)mouse.x, (int)mouse.y);
    test_machine_note(user, words);
}

static luc_point locate_sideways(void *state, luc_point touch)
{
    (void)state;
    return (luc_point){touch.y / 4096, touch.x / 4096};
}

TEST(a_touch_points_where_the_display_says_or_else_spans_the_frame)
{
    static const test_timed_event events[] = {{1, {LUC_EVENT_TOUCH_AT, .point = {16384, 99999}}},
                                              {0}};
    for (int locates = 0; locates < 2; locates++) {
        test_machine machine;
        test_machine_init(&machine);
        machine.game.width = 64;
        machine.game.height = 48;
        machine.game.stop = note_mouse;
        machine.video.locate = locates ? locate_sideways : NULL;
        machine.events = events;
        machine.closing_ns = 100 * TEST_MILLISECOND_NS;
        assert_true(test_machine_run(&machine));
        assert_contains(machine.record, locates ? "mouse 15,4." : "mouse 16,47.");
    }
}

TEST(an_idle_game_sleeps_and_presents_nothing)
{
    static const test_timed_event events[] = {{LUC_SECOND_NS, {LUC_EVENT_EXPOSED}}, {0}};
    test_machine machine;
    test_machine_init(&machine);
    machine.game.draw = NULL;
    machine.game.stop = check_stats;
    machine.events = events;
    machine.update_ns = 2 * TEST_MILLISECOND_NS;
    machine.closing_ns = 2 * LUC_SECOND_NS;
    assert_true(test_machine_run(&machine));
    assert_int_equal(machine.slept_ns, 2 * LUC_SECOND_NS - 120 * machine.update_ns);
    assert_int_equal(machine.presents, 2); /* The first frame, and the exposure. */
    assert_contains(machine.record, "measured");
}

static void stall_once(luc_engine *engine, void *user)
{
    test_machine *machine = user;
    test_machine_update(engine, user);
    machine->update_ns = 0;
}

static test_machine *run_with_stall(test_machine *machine, uint64_t stall_ns, bool hashes)
{
    test_machine_init(machine);
    machine->game.update = stall_once;
    machine->update_ns = stall_ns;
    machine->closing_ns = 10 * LUC_SECOND_NS;
    machine->options.prints_hashes = hashes;
    assert_true(test_machine_run(machine));
    return machine;
}

TEST(a_short_stall_is_made_up_and_a_long_one_is_not)
{
    test_machine machine;
    assert_int_equal(run_with_stall(&machine, 200 * TEST_MILLISECOND_NS, false)->updates, 600);
    assert_int_equal(machine.draws, 600 - 11);
    assert_in_range(run_with_stall(&machine, 5 * LUC_SECOND_NS, false)->updates, 315, 317);
}

TEST(hashing_draws_every_tick_so_timing_cannot_change_it)
{
    test_machine machine;
    const uint64_t steady = run_with_stall(&machine, 0, true)->outcome.frames_hash;
    assert_int_equal(run_with_stall(&machine, 200 * TEST_MILLISECOND_NS, true)->draws, 600);
    assert_int_equal(machine.outcome.frames_hash, steady);
}

TEST(a_game_too_slow_for_its_ticks_is_still_drawn)
{
    test_machine machine;
    test_machine_init(&machine);
    machine.update_ns = 50 * TEST_MILLISECOND_NS;
    machine.closing_ns = 10 * LUC_SECOND_NS;
    assert_true(test_machine_run(&machine));
    assert_int_equal(machine.updates, 200);
    assert_true(machine.draws >= 100);
}

TEST(an_unpaced_display_never_sleeps)
{
    test_machine machine;
    test_machine_init(&machine);
    machine.video.unpaced = true;
    machine.options.tick_limit = 100;
    assert_true(test_machine_run(&machine));
    assert_int_equal(machine.updates, 100);
    assert_int_equal(machine.draws, 100);
    assert_int_equal(machine.slept_ns, 0);
}

static void note_space(luc_engine *engine, void *user)
{
    const luc_input *input = luc_engine_input(engine);
    if (luc_key_pressed(input, LUC_KEY_SPACE))
        test_machine_note(user, "down");
    if (luc_key_released(input, LUC_KEY_SPACE))
        test_machine_note(user, "up");
    test_machine_update(engine, user);
}

#define KEY(time_ms, name, is_down)                \
    {                                              \
        (time_ms) * TEST_MILLISECOND_NS,           \
        {                                          \
            LUC_EVENT_KEY, LUC_KEY_##name, is_down \
        }                                          \
    }

TEST(a_tap_between_ticks_arrives_and_escape_and_ctrl_c_quit)
{
    static const test_timed_event events[] = {
        KEY(101, SPACE, true),  KEY(102, SPACE, false),      KEY(200, C, true),  KEY(210, C, false),
        KEY(995, ESCAPE, true), KEY(1500, RIGHT_CTRL, true), KEY(1995, C, true), {0},
    };
    for (uint32_t keeps_escape = 0; keeps_escape <= 1; keeps_escape++) {
        test_machine machine;
        test_machine_init(&machine);
        machine.game.update = note_space;
        machine.game.keeps_escape = keeps_escape;
        machine.events = events;
        machine.closing_ns = 9 * LUC_SECOND_NS;
        assert_true(test_machine_run(&machine));
        assert_contains(machine.record, "audio. down. up. close");
        assert_int_equal(machine.updates, keeps_escape ? 120 : 60);
    }
}

#define NOTICE(time_ms, name)            \
    {                                    \
        (time_ms) * TEST_MILLISECOND_NS, \
        {                                \
            .type = LUC_EVENT_##name     \
        }                                \
    }

TEST(a_hidden_game_waits_in_silence_and_does_not_catch_up)
{
    static const test_timed_event events[] = {
        KEY(500, SPACE, true), NOTICE(995, HIDDEN),     KEY(2000, LEFT_CTRL, true),
        KEY(2000, C, true),    KEY(3000, ESCAPE, true), KEY(3000, SPACE, true),
        NOTICE(4000, HIDDEN),  NOTICE(8995, SHOWN),     {0},
    };
    const test_path wav = test_scratch_path("hidden.wav");
    test_machine machine;
    test_machine_init(&machine);
    machine.game.update = note_space;
    machine.game.draw = NULL;
    machine.events = events;
    machine.options.wav_path = wav.text;
    machine.closing_ns = 10 * LUC_SECOND_NS;
    assert_true(test_machine_run(&machine));
    assert_contains(machine.record, "audio. down. close audio. open audio. up. close audio");
    assert_int_equal(machine.updates, 120);
    assert_int_equal(wav_frames(wav.text), 120 * 800);
    assert_int_equal(machine.slept_ns, 10 * LUC_SECOND_NS);
    assert_int_equal(machine.presents, 2); /* The first frame, and the return. */
}

TEST(a_hidden_game_can_be_ended)
{
    static const test_timed_event events[] = {NOTICE(995, HIDDEN), {0}};
    test_machine machine;
    test_machine_init(&machine);
    machine.events = events;
    machine.closing_ns = 5 * LUC_SECOND_NS;
    assert_true(test_machine_run(&machine));
    assert_int_equal(machine.updates, 60);
    assert_contains(machine.record, "open audio. close audio. close input");
}

static void draw_space(const luc_engine *engine, void *user, luc_canvas *screen)
{
    (void)user;
    luc_draw_pixel(screen, luc_key_held(luc_engine_input(engine), LUC_KEY_SPACE), 0, LUC_WHITE);
}

TEST(a_recording_knows_nothing_of_the_time_spent_hidden)
{
    static const test_timed_event events[] = {
        KEY(100, SPACE, true), NOTICE(195, HIDDEN), NOTICE(2995, SHOWN), NOTICE(3195, HIDDEN), {0}};
    const test_path path = test_scratch_path("hidden.replay");
    test_machine played;
    test_machine_init(&played);
    played.game.draw = draw_space;
    played.events = events;
    played.closing_ns = 5 * LUC_SECOND_NS;
    played.options.record_path = path.text;
    played.options.makes_hashes = true;
    assert_true(test_machine_run(&played));

    test_machine replayed;
    test_machine_init(&replayed);
    replayed.game.draw = draw_space;
    replayed.options.replay_path = path.text;
    replayed.options.makes_hashes = true;
    assert_true(test_machine_run(&replayed));
    assert_int_equal(replayed.updates, 24);
    assert_int_equal(replayed.outcome.frames_hash, played.outcome.frames_hash);
}

static void *open_waiting(luc_context *ctx, const luc_audio_config *config, luc_error *err)
{
    (void)ctx, (void)err;
    test_machine_note(config->user, "await audio");
    return config->user;
}

TEST(a_sound_driver_that_can_wait_for_its_device_is_asked_to)
{
    static const test_timed_event events[] = {NOTICE(100, HIDDEN), NOTICE(200, SHOWN), {0}};
    test_machine machine;
    test_machine_init(&machine);
    machine.audio.open_waiting = open_waiting;
    machine.has_no_sound = true;
    machine.events = events;
    machine.closing_ns = LUC_SECOND_NS;
    assert_true(test_machine_run(&machine));
    assert_contains(machine.record, "(mock: plug it in). await audio. close audio. await audio.");
}

static uint32_t count_updates(luc_key second, bool second_is_down, luc_key third,
                              bool third_is_down)
{
    const test_timed_event events[] = {
        {10 * TEST_MILLISECOND_NS, {.type = LUC_EVENT_KEY, .key = LUC_KEY_LEFT_CTRL, .down = true}},
        {105 * TEST_MILLISECOND_NS, {.type = LUC_EVENT_KEY, .key = second, .down = second_is_down}},
        {106 * TEST_MILLISECOND_NS, {.type = LUC_EVENT_KEY, .key = third, .down = third_is_down}},
        {0},
    };
    test_machine machine;
    test_machine_init(&machine);
    machine.events = events;
    machine.options.tick_limit = 30;
    assert_true(test_machine_run(&machine));
    return machine.updates;
}

TEST(ctrl_c_goes_by_the_order_of_the_keys_within_a_tick)
{
    assert_int_equal(count_updates(LUC_KEY_C, true, LUC_KEY_LEFT_CTRL, false), 7);
    assert_int_equal(count_updates(LUC_KEY_LEFT_CTRL, false, LUC_KEY_C, true), 30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_keeps_its_speed_at_any_refresh_rate),
        cmocka_unit_test(any_tick_rate_gives_a_second_of_sound_a_second),
        cmocka_unit_test(a_touch_points_where_the_display_says_or_else_spans_the_frame),
        cmocka_unit_test(an_idle_game_sleeps_and_presents_nothing),
        cmocka_unit_test(a_hidden_game_waits_in_silence_and_does_not_catch_up),
        cmocka_unit_test(a_hidden_game_can_be_ended),
        cmocka_unit_test(a_recording_knows_nothing_of_the_time_spent_hidden),
        cmocka_unit_test(a_sound_driver_that_can_wait_for_its_device_is_asked_to),
        cmocka_unit_test(ctrl_c_goes_by_the_order_of_the_keys_within_a_tick),
        cmocka_unit_test(a_short_stall_is_made_up_and_a_long_one_is_not),
        cmocka_unit_test(hashing_draws_every_tick_so_timing_cannot_change_it),
        cmocka_unit_test(a_game_too_slow_for_its_ticks_is_still_drawn),
        cmocka_unit_test(an_unpaced_display_never_sleeps),
        cmocka_unit_test(a_tap_between_ticks_arrives_and_escape_and_ctrl_c_quit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
