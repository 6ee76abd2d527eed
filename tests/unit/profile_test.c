/* --profile for a game in C, on a clock that only the game and the display move. */
#include <stdlib.h>
#include <string.h>

#include <lucero/profile.h>

#include "profile/profiler.h"
#include "support/machine.h"
#include "support/profiles.h"

#define MS TEST_MILLISECOND_NS

static void profile(test_machine *machine, void (*update)(luc_engine *, void *), int64_t ticks)
{
    test_machine_init(machine);
    machine->game.update = update;
    machine->options.profiles = true;
    machine->options.tick_limit = ticks;
}

TEST(percentiles_are_within_a_hundredth_at_any_scale)
{
    for (uint64_t unit_ns = 1; unit_ns <= 10 * MS; unit_ns *= 10) {
        luc_histogram histogram = {0};
        for (uint64_t step = 0; step < 1000; step++)
            luc_histogram_add(&histogram, (step * 7 % 1000 + 1) * unit_ns);
        for (uint32_t percent = 1; percent <= 100; percent++) {
            const uint64_t exact_ns = unit_ns * percent * 10;
            assert_in_range(luc_histogram_percentile_ns(&histogram, percent),
                            exact_ns - exact_ns / 100, exact_ns + exact_ns / 100);
        }
    }
    luc_histogram histogram = {0};
    assert_int_equal(luc_histogram_percentile_ns(&histogram, 50), 0);
    luc_histogram_add(&histogram, UINT64_MAX / 4);
    luc_histogram_add(&histogram, UINT64_MAX / 4);
    assert_int_equal(luc_histogram_percentile_ns(&histogram, 50), UINT64_MAX / 4);
}

static void work_unevenly(luc_engine *engine, void *user)
{
    const uint64_t tick = luc_engine_ticks(engine) + 1;
    ((test_machine *)user)->now_ns += (tick == 40 ? 20 : tick % 25 == 0 ? 8 : 2) * MS;
}

TEST(frames_have_percentiles_and_the_worst_are_named)
{
    test_machine machine;
    profile(&machine, work_unevenly, 100);
    char *report = test_report_of(&machine);
    assert_line(report, "Profile of 100 frames, of which 1 had");
    assert_line(report, "update 0.00 242.00 100.0% 2.420 2.007 2.007 8.028 20.000\n");
    assert_line(report, "ALL WORK 0.00 242.00 100.0%");
    assert_line(report, "40 20.000 update 20.000\n25 8.000 update 8.000\n50 8.000");
    /* The last tick is due after 99 sixtieths of a second, and takes 8 ms. */
    assert_line(report, "waiting 0.00 1416.00");
    free(report);
}

TEST(waiting_for_the_display_is_not_work)
{
    test_machine machine;
    profile(&machine, test_machine_update, 10);
    machine.update_ns = MS;
    machine.refresh_hz = 60;
    char *report = test_report_of(&machine);
    assert_line(report, "ALL WORK 0.00 10.00 100.0% 1.000");
    assert_line(report, "presenting 0.00 156.67");
    free(report);
}

static void descend(luc_engine *engine, test_machine *machine, int depth)
{
    luc_zone_begin(engine, "deep");
    machine->now_ns += MS / 1000;
    if (depth > 1)
        descend(engine, machine, depth - 1);
    luc_zone_end(engine);
}

static void work_in_zones(luc_engine *engine, void *user)
{
    test_machine *machine = user;
    luc_zone_end(engine);
    luc_zone_begin(engine, "outer");
    machine->now_ns += MS;
    descend(engine, machine, 2000);
    luc_zone_end(engine);
    machine->now_ns += MS;
    luc_zone_begin(engine, "left\033open");
    machine->now_ns += 4 * MS;
}

TEST(zones_nest_recurse_and_survive_misuse)
{
    test_machine machine;
    profile(&machine, work_in_zones, 10);
    char *report = test_report_of(&machine);
    assert_line(report, "calls own total Zone\n10 40.000 40.000 left open\n"
                        "20000 20.000 20.000 deep\n10 10.000 30.000 outer\n");
    assert_line(report, "1 8.000 update 8.000; left open 4.000\n");
    free(report);

    profile(&machine, work_in_zones, 10);
    machine.options.profiles = false;
    report = test_report_of(&machine);
    assert_string_equal(report, "");
    free(report);
}

static void name_a_new_zone(luc_engine *engine, void *user)
{
    char name[32];
    snprintf(name, sizeof name, "zone %d", (int)luc_engine_ticks(engine));
    luc_zone_begin(engine, name);
    ((test_machine *)user)->now_ns += MS;
    luc_zone_end(engine);
}

static size_t count_allocations(int64_t ticks, const char *line)
{
    test_machine machine;
    test_heap heap = {0};
    profile(&machine, name_a_new_zone, ticks);
    machine.allocator = test_heap_allocator(&heap);
    char *report = test_report_of(&machine);
    assert_line(report, line);
    free(report);
    assert_int_equal(heap.live_blocks, 0);
    return heap.allocations;
}

TEST(a_longer_run_takes_no_more_memory)
{
    assert_int_equal(count_allocations(LUC_MOST_ACCOUNTS + 10, "10 10.000 10.000 (others)\n"),
                     count_allocations(LUC_MOST_ACCOUNTS + 900, "900 900.000 900.000 (others)\n"));
}

TEST(any_allocation_may_fail)
{
    bool has_failed_one = true;
    for (size_t fail_at = 1; has_failed_one; fail_at++) {
        test_machine machine;
        test_heap heap = {.fail_at = fail_at};
        profile(&machine, name_a_new_zone, 3);
        machine.allocator = test_heap_allocator(&heap);
        const bool has_run = test_machine_run(&machine);
        has_failed_one = heap.allocations >= fail_at;
        assert_true(has_run || machine.err.code == LUC_ERR_MEMORY);
        assert_int_equal(heap.live_blocks, 0);
    }
}

static void work_in_odd_zones(luc_engine *engine, void *user)
{
    test_machine *machine = user;
    machine->now_ns += 1500;
    luc_zone_begin(engine, "a\"b\\c\n\xC3\xB1\xFF");
    machine->now_ns += MS + 7;
    luc_zone_begin(engine, "brief");
    machine->now_ns += 1000;
}

TEST(a_trace_has_microseconds_and_escaped_names)
{
    test_machine machine;
    const test_path path = test_scratch_path("trace.json");
    profile(&machine, work_in_odd_zones, 1);
    machine.options.trace_path = path.text;
    free(test_report_of(&machine));

    char trace[2048] = "";
    FILE *file = fopen(path.text, "r");
    assert_non_null(file);
    assert_true(fread(trace, 1, sizeof trace - 1, file) > 0);
    fclose(file);
    assert_non_null(strstr(trace, "\"name\":\"a\\u0022b\\u005cc\\u000a\xC3\xB1\xEF\xBF\xBD\","
                                  "\"ts\":1.500,\"dur\":1001.007},\n"));
    assert_non_null(strstr(trace, "\"name\":\"frame\",\"ts\":0.000,\"dur\":1002.507,"
                                  "\"args\":{\"level\":\"\",\"tick\":1}}]\n"));
    assert_null(strstr(trace, "brief"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(percentiles_are_within_a_hundredth_at_any_scale),
        cmocka_unit_test(frames_have_percentiles_and_the_worst_are_named),
        cmocka_unit_test(waiting_for_the_display_is_not_work),
        cmocka_unit_test(zones_nest_recurse_and_survive_misuse),
        cmocka_unit_test(a_longer_run_takes_no_more_memory),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(a_trace_has_microseconds_and_escaped_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
