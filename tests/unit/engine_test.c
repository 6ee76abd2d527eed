/* Starting, stopping and failing. */
#include "support/machine.h"

static bool start(luc_engine *engine, void *user, luc_error *err)
{
    (void)engine;
    (void)err;
    test_machine_note(user, "start");
    return true;
}

static bool fail_to_start(luc_engine *engine, void *user, luc_error *err)
{
    (void)engine;
    (void)user;
    return luc_error_set(err, LUC_ERR_NOT_FOUND, "no hero");
}

static void stop(luc_engine *engine, void *user)
{
    (void)engine;
    test_machine_note(user, "stop");
}

static void prepare(test_machine *machine)
{
    test_machine_init(machine);
    machine->game.start = start;
    machine->game.stop = stop;
    machine->options.tick_limit = 3;
}

TEST(auto_takes_the_games_drivers_and_closes_them_in_reverse)
{
    test_machine machine;
    prepare(&machine);
    machine.options.settings = luc_settings_default();
    assert_true(test_machine_run(&machine));
    assert_string_equal(machine.record, "start. open video. open input. open audio. "
                                        "close audio. close input. close video. stop. ");
}

TEST(headless_opens_no_device_unless_it_is_named)
{
    test_machine machine;
    prepare(&machine);
    machine.options.settings.video_driver = "HeadLess";
    machine.options.settings.audio_driver = "auto";
    assert_true(test_machine_run(&machine));
    assert_string_equal(machine.record, "start. open input. close input. stop. ");
}

TEST(without_sound_or_input_it_says_so_once_and_runs)
{
    test_machine machine;
    prepare(&machine);
    machine.has_no_sound = machine.has_no_input = true;
    assert_true(test_machine_run(&machine));
    assert_int_equal(machine.updates, 3);
    assert_string_equal(
        machine.record,
        "start. open video. no keyboard or mouse: mock: unplugged (mock: plug it in). "
        "no sound device, so running silent: mock: unplugged (mock: plug it in). "
        "close video. stop. ");
}

TEST(without_a_display_it_says_why_and_what_to_do)
{
    test_machine machine;
    prepare(&machine);
    machine.has_no_display = true;
    assert_false(test_machine_run(&machine));
    assert_string_equal(machine.err.message, "no display: mock: unplugged");
    assert_contains(machine.err.remedy, "plug it in; --video headless");
    assert_contains(machine.err.remedy, "--video term");
    assert_string_equal(machine.record, "start. stop. ");
}

TEST(a_display_that_fails_ends_the_run)
{
    test_machine machine;
    prepare(&machine);
    machine.loses_display = true;
    assert_false(test_machine_run(&machine));
    assert_string_equal(machine.err.message, "the cable fell out");
    assert_int_equal(machine.updates, 1);
    assert_contains(machine.record, "close video. stop");
}

TEST(a_game_that_cannot_start_opens_no_device)
{
    test_machine machine;
    prepare(&machine);
    machine.game.start = fail_to_start;
    assert_false(test_machine_run(&machine));
    assert_string_equal(machine.err.message, "no hero");
    assert_string_equal(machine.record, "stop. ");

    prepare(&machine);
    machine.game.width = 5000;
    assert_false(test_machine_run(&machine));
    assert_contains(machine.err.message, "5000x2");
}

static void quit_in_second_tick(luc_engine *engine, void *user)
{
    test_machine_update(engine, user);
    if (luc_engine_ticks(engine) == 1)
        luc_engine_quit(engine, 7);
}

static void fail_twice(luc_engine *engine, void *user)
{
    (void)user;
    luc_engine_fail(engine, &(luc_error){.message = "first"});
    luc_engine_fail(engine, &(luc_error){.message = "second"});
}

TEST(a_game_quits_with_a_status_or_fails_with_its_first_error)
{
    test_machine machine;
    prepare(&machine);
    machine.game.update = quit_in_second_tick;
    assert_true(test_machine_run(&machine));
    assert_int_equal(machine.outcome.status, 7);
    assert_int_equal(machine.draws, 2);

    prepare(&machine);
    machine.game.update = fail_twice;
    assert_false(test_machine_run(&machine));
    assert_string_equal(machine.err.message, "first");
    assert_int_equal(machine.draws, 0);
}

static void quit_at_random(luc_engine *engine, void *user)
{
    (void)user;
    luc_engine_quit(engine, (int)(luc_random_next(luc_engine_random(engine)) >> 1));
}

static int first_random(bool unpaced, int64_t seed, uint64_t now_ns)
{
    test_machine machine;
    prepare(&machine);
    machine.game.update = quit_at_random;
    machine.video.unpaced = unpaced;
    machine.options.settings.seed = seed;
    machine.now_ns = now_ns;
    assert_true(test_machine_run(&machine));
    return machine.outcome.status;
}

TEST(the_seed_is_constant_only_when_unpaced_or_set)
{
    assert_int_equal(first_random(true, LUC_NO_SEED, 1), first_random(true, LUC_NO_SEED, 2));
    assert_int_not_equal(first_random(false, LUC_NO_SEED, 1), first_random(false, LUC_NO_SEED, 2));
    assert_int_equal(first_random(false, 5, 1), first_random(true, 5, 2));
    assert_int_not_equal(first_random(true, 5, 1), first_random(true, 6, 1));
}

TEST(each_failed_allocation_is_an_error_or_a_warning_and_leaks_nothing)
{
    const test_path wav = test_scratch_path("faults.wav");
    const test_path png = test_scratch_path("faults.png");
    size_t failures = 0;
    test_heap heap = {0};
    do {
        heap = (test_heap){.fail_at = heap.fail_at + 1};
        test_machine machine;
        prepare(&machine);
        machine.allocator = test_heap_allocator(&heap);
        machine.options.wav_path = wav.text;
        machine.options.screenshot_path = png.text;
        if (!test_machine_run(&machine)) {
            assert_int_equal(machine.err.code, LUC_ERR_MEMORY);
            failures++;
        }
        assert_int_equal(heap.live_blocks, 0);
    } while (heap.allocations >= heap.fail_at);
    assert_true(failures > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(auto_takes_the_games_drivers_and_closes_them_in_reverse),
        cmocka_unit_test(headless_opens_no_device_unless_it_is_named),
        cmocka_unit_test(without_sound_or_input_it_says_so_once_and_runs),
        cmocka_unit_test(without_a_display_it_says_why_and_what_to_do),
        cmocka_unit_test(a_display_that_fails_ends_the_run),
        cmocka_unit_test(a_game_that_cannot_start_opens_no_device),
        cmocka_unit_test(a_game_quits_with_a_status_or_fails_with_its_first_error),
        cmocka_unit_test(the_seed_is_constant_only_when_unpaced_or_set),
        cmocka_unit_test(each_failed_allocation_is_an_error_or_a_warning_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
