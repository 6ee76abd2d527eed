/* --profile for a game in BASIC, on a clock that only the built-in Spend moves. */
#include <stdlib.h>

#include "script/host.h"
#include "support/profiles.h"

static bool spend(luc_call *call)
{
    test_machine *machine = call->user;
    machine->now_ns += (uint64_t)luc_value_long(call->args[0]) * TEST_MILLISECOND_NS;
    return true;
}

static char *report_of_files(const test_file *files, int64_t ticks)
{
    static const luc_native natives[] = {{"Sub Spend(ms As Long)", spend, "Takes time."}, {0}};
    static const luc_library library = {.title = "Test", .natives = natives};
    static const luc_library *const libraries[] = {&library, NULL};
    test_machine machine;
    luc_script script = {.desc = {.libraries = libraries,
                                  .game = {.files = test_file_source(files), .user = &machine}}};
    test_machine_init(&machine);
    machine.game = luc_script_game(&script);
    machine.options = luc_options_default();
    machine.options.tick_limit = ticks;
    machine.options.profiles = true;
    assert_true(luc_settings_set(&machine.options.settings, luc_rule_find("video.driver", NULL),
                                 "headless", NULL));
    assert_true(luc_settings_set(&machine.options.settings, luc_rule_find("video.size", NULL),
                                 "32x32", NULL));
    return test_report_of(&machine);
}

static char *report_of(const char *source, int64_t ticks)
{
    return report_of_files((const test_file[]){{"main.bas", source}, {NULL}}, ticks);
}

/* Only Spend takes time, so it has all the own time, and procedures have totals. */
TEST(procedures_have_their_calls_totals_and_lines)
{
    char *report = report_of("Dim pet : Set pet = New Dog : Spend 50\n"
                             "Class Dog\n"
                             " Sub Bark(Optional times = 1)\n"
                             "  Spend times\n"
                             " End Sub\n"
                             " Property Get Age() : Spend 3 : End Property\n"
                             " Property Let Age(years) : Spend 4 : End Property\n"
                             "End Class\n"
                             "Function Fall(depth)\n"
                             " If depth > 0 Then Fall = Fall(depth - 1) Else Spend 5\n"
                             "End Function\n"
                             "Sub Update()\n"
                             " pet.Bark : pet.Bark 2 : pet.Age = pet.Age : Fall 999 : Spend 1\n"
                             "End Sub\n",
                             10);
    assert_line(report, "1 0.000 50.000 (top level), main.bas:1\n");
    assert_line(report, "20 0.000 30.000 Dog.Bark, main.bas:3\n");
    assert_line(report, "10 0.000 30.000 Dog.Age, main.bas:6\n");
    assert_line(report, "10 0.000 40.000 Dog.Age (Let), main.bas:7\n");
    assert_line(report, "10000 50.000 50.000 Fall, main.bas:9\n");
    assert_line(report, "10 0.000 160.000 Update, main.bas:12\n");
    assert_line(report, "scripts 50.00 160.00 100.0% 16.000");
    /* The calls under Fall are too deep for a span, so their time is its own. */
    assert_line(report, "61 160.000 160.000 Spend\n");
    free(report);
}

TEST(a_task_is_one_call_and_its_waits_take_no_time)
{
    char *report = report_of("Sub Rest() : Spend 1 : Wait 2 : Spend 2 : End Sub\n"
                             "Sub Patrol() : Rest : Rest : Spend 4 : End Sub\n"
                             "Sub Update() : Spend 100 : End Sub\n"
                             "StartTask Patrol\n",
                             10);
    assert_line(report, "2 0.000 6.000 Rest, main.bas:1\n");
    assert_line(report, "1 0.000 10.000 Patrol, main.bas:2\n");
    free(report);
}

TEST(an_error_ends_the_calls_that_it_leaves)
{
    char *report = report_of("Sub Inner() : Spend 1 : Err.Raise 5 : End Sub\n"
                             "Sub Outer() : Inner : End Sub\n"
                             "Sub Careful() : On Error Resume Next : Outer : Spend 10 : End Sub\n"
                             "Sub Update()\n"
                             " Careful\n"
                             " If Ticks = 2 Then Outer\n"
                             "End Sub\n",
                             10);
    assert_line(report, "Profile of 3 frames");
    assert_line(report, "4 0.000 4.000 Outer, main.bas:2\n");
    assert_line(report, "3 0.000 33.000 Careful, main.bas:3\n");
    free(report);
}

/* The litter has old units collected, so that new procedures come to have their addresses. */
TEST(a_script_that_is_compiled_again_keeps_its_accounts)
{
    char *report = report_of_files(
        (const test_file[]){{"main.bas",
                             "Sub Update()\n"
                             " litter = Space(Ticks * 500) : LoadLevel \"l\" & (Ticks Mod 2)\n"
                             "End Sub\n"},
                            {"levels/l0.level", "[level]\nscript = a.bas\n"},
                            {"levels/l1.level", "[level]\nscript = b.bas\n"},
                            {"a.bas", "Sub Greet() : Spend 1 : End Sub\nGreet\n"},
                            {"b.bas", "Sub Greet() : Spend 2 : End Sub\nGreet\n"},
                            {NULL}},
        400);
    assert_line(report, "200 0.000 200.000 Greet, a.bas:1\n");
    assert_line(report, "200 0.000 400.000 Greet, b.bas:1\n");
    assert_line(report, "2 2.000 scripts 2.000; Spend 2.000; in l1\n");
    free(report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(procedures_have_their_calls_totals_and_lines),
        cmocka_unit_test(a_task_is_one_call_and_its_waits_take_no_time),
        cmocka_unit_test(an_error_ends_the_calls_that_it_leaves),
        cmocka_unit_test(a_script_that_is_compiled_again_keeps_its_accounts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
