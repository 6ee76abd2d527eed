/* BASIC at the console: its memory, and what Tab offers. game_console_test.sh has the rest. */
#include <string.h>

#include "engine/console/console.h"
#include "script/host.h"
#include "support/machine.h"

static const test_file files[] = {
    {"main.bas", "Class Actor: Public x, bag: End Class\n"
                 "Dim hero, total\n"
                 "Sub Give(item, Optional count = 1): total = total + count: End Sub\n"
                 "Set hero = New Actor: Set hero.bag = New List\n"
                 "AddCommand \"give\", GetRef(\"Give\"), \"Gives\", Array(\"sword\", 3)\n"
                 "AddConsoleVariable \"motto\", \"onward\"\n"},
    {NULL},
};

static const char lines[] = "Dim big(2000); n = Ticks; text = Space(3000)\n"
                            "Function F(): F = n + total: End Function\n"
                            "Class Thing: Public q: End Class\n"
                            "F() + 1; New Thing; hero; 1 / 0; nonsense; 1 +\n"
                            "give sword 2; motto upward; help hero\n";

static test_machine machine;
static luc_script script;
static test_heap heap;
static size_t most_blocks[2], most_bytes[2];

static bool run(void (*update)(luc_engine *engine, void *user), int64_t ticks)
{
    test_machine_init(&machine);
    machine.game.files = test_file_source(files);
    machine.game.update = update;
    machine.allocator = test_heap_allocator(&heap);
    machine.options.tick_limit = ticks;
    script = (luc_script){.desc.game = machine.game};
    machine.game = luc_script_game(&script);
    return test_machine_run(&machine);
}

static void type_lines(luc_engine *engine, void *user)
{
    (void)user;
    luc_console_run(luc_engine_console(engine), lines, NULL);
}

static void measure(luc_engine *engine, void *user)
{
    const size_t half = luc_engine_ticks(engine) >= 500;
    const size_t size_bytes = luc_basic_get_stats(script.vm).memory_bytes;
    most_blocks[half] = heap.live_blocks > most_blocks[half] ? heap.live_blocks : most_blocks[half];
    most_bytes[half] = size_bytes > most_bytes[half] ? size_bytes : most_bytes[half];
    assert_in_range(script.console.session.line_count, 0, 5);
    type_lines(engine, user);

    luc_value total;
    assert_true(luc_unit_get(script.main, "total", &total, NULL));
    assert_int_equal(luc_value_long(total), 2 * luc_engine_ticks(engine));
}

TEST(memory_stays_flat_however_many_lines_are_typed)
{
    heap = (test_heap){0};
    assert_true(run(measure, 2500));
    assert_int_equal(machine.outcome.status, 0);
    assert_in_range(most_blocks[1], 1, most_blocks[0] * 5 / 4);
    assert_in_range(most_bytes[1], 1, most_bytes[0] * 5 / 4);
    assert_int_equal(heap.live_blocks, 0);
}

static void expect_completion(luc_console *console, const char *typed, const char *result)
{
    luc_line_editor_set_text(console->prompt.editor, typed);
    luc_console_complete(console);
    assert_string_equal(luc_line_editor_text(console->prompt.editor), result);
}

static void complete(luc_engine *engine, void *user)
{
    (void)user;
    luc_console *console = luc_engine_console(engine);
    expect_completion(console, "tot", "total");
    expect_completion(console, "Print 1+screenw", "Print 1+ScreenWidth");
    expect_completion(console, "hero.b", "hero.bag");
    expect_completion(console, "?hero.bag.shu", "?hero.bag.Shuffle");
    expect_completion(console, "hero.x.", "hero.x.");
    expect_completion(console, "Set a = New Acto", "Set a = New Actor");
    expect_completion(console, "help List.Shu", "help List.Shuffle ");
    expect_completion(console, "give ", "give sword ");
    expect_completion(console, "motto ", "motto onward ");
}

TEST(tab_completes_globals_built_ins_and_members)
{
    heap = (test_heap){0};
    assert_true(run(complete, 1));
    assert_int_equal(machine.outcome.status, 0);
}

TEST(each_failed_allocation_is_survived_and_leaks_nothing)
{
    heap = (test_heap){0};
    for (size_t number = 1; heap.allocations >= heap.fail_at; number++) {
        heap = (test_heap){.fail_at = number};
        run(type_lines, 2);
        assert_int_equal(heap.live_blocks, 0);
    }
    assert_int_equal(machine.outcome.status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_stays_flat_however_many_lines_are_typed),
        cmocka_unit_test(tab_completes_globals_built_ins_and_members),
        cmocka_unit_test(each_failed_allocation_is_survived_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
