/* Scripts that would run, recurse or grow for ever. Each must end in an error, on a small C stack,
 * and leave a VM that works. */
#include "basic/harness.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __has_feature
#define IS_SANITIZED __has_feature(address_sanitizer)
#else
#define IS_SANITIZED 0
#endif

#if IS_SANITIZED || defined __SANITIZE_ADDRESS__
#define C_STACK_BYTES (4 << 20) /* Its frames are several times as large. */
#elif defined __s390x__
#define C_STACK_BYTES (1024 << 10) /* There every call takes 160 bytes more. */
#else
#define C_STACK_BYTES (512 << 10)
#endif

static const char no_end[] = "past its limit of 3000000 instructions";
static const char no_stack[] = "(error 28, Out of stack space)";
static const char no_memory[] = "more than its limit of 2 MiB";

typedef struct trial {
    test_basic basic;
    const char *text;
    luc_unit *unit;
    bool has_succeeded;
    luc_error err;
} trial;

static void *attempt(void *user)
{
    trial *tried = user;
    luc_basic *vm = tried->basic.vm;
    tried->unit = luc_unit_compile(vm, &(luc_unit_desc){.text = tried->text}, &tried->err);
    tried->has_succeeded = tried->unit && luc_unit_run(tried->unit, &tried->err);
    for (int tick = 0; tick < 3 && tried->has_succeeded; tick++)
        tried->has_succeeded = luc_basic_tick(vm, &tried->err);
    return NULL;
}

static void attempt_on_a_small_stack(trial *tried)
{
    pthread_attr_t attributes;
    pthread_t thread;
    assert_int_equal(pthread_attr_init(&attributes), 0);
    assert_int_equal(pthread_attr_setstacksize(&attributes, C_STACK_BYTES), 0);
    assert_int_equal(pthread_create(&thread, &attributes, attempt, tried), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    pthread_attr_destroy(&attributes);
}

/* Either `reason` or `other_reason` must be in the error. */
static void check_with(size_t memory_bytes, const char *text, const char *reason,
                       const char *other_reason)
{
    trial tried = {.text = text};
    const luc_basic_desc desc = {.max_instructions = 3000000, .max_memory_bytes = memory_bytes};
    test_basic_open_host(&tried.basic, &desc, LUC_STRESS_NONE);
    attempt_on_a_small_stack(&tried);
    if (tried.has_succeeded ||
        !(strstr(tried.err.message, reason) || strstr(tried.err.message, other_reason)))
        fail_msg("%.300s\nshould give \"%s\", not \"%s\"", text, reason, tried.err.message);
    assert_in_range(luc_basic_get_stats(tried.basic.vm).memory_bytes, 0, memory_bytes);

    luc_unit_unload(tried.unit);
    test_basic_tick(&tried.basic, 1);
    test_basic_load(&tried.basic, NULL, "Print Len(Space(500000) & \"!\")");
    assert_contains(tried.basic.output.bytes, "500001\n");
    test_basic_close(&tried.basic);
}

/* Tries some statements as they are, and then over and over under On Error Resume Next. */
static void check(const char *declarations, const char *statements, const char *reason)
{
    char text[1024];
    snprintf(text, sizeof text, "%s\n%s", declarations, statements);
    check_with(2 << 20, text, reason, reason);
    snprintf(text, sizeof text, "%s\nOn Error Resume Next\nDo\n%s\nLoop", declarations, statements);
    check_with(2 << 20, text, reason, no_end);
}

TEST(every_endless_loop_runs_out_of_instructions)
{
    static const char *const loops[] = {
        "Do : Loop",
        "Do While True : Loop",
        "Do : Loop Until Null",
        "Do : Continue Do : Loop",
        "While 1 : Wend",
        "For i = 1 To 2 Step 0 : Next",
        "For i = 1 To 2 : i = 0 : Next",
        "For x = 0.5 To 1e300 : Next",
        "For i = -2147483648 To 2147483647 : Next",
        "Set l = New List : Do : l.Sort : For Each x In l : Next : Loop",
        "Do : Print \"\" : Loop",
        "Do : RunText \"x = 1\" : Loop",
        "On Error Resume Next : Do : Err.Raise 5 : Loop",
        "On Error Resume Next : Do While 1 / 0 : Loop",
    };
    for (size_t index = 0; index < LUC_COUNT_OF(loops); index++)
        check("", loops[index], no_end);
    check("Sub Spin : Do : Loop While True : End Sub", "Spin", no_end);
    check("Sub Fork(n) : If n Then Fork n - 1 : Fork n - 1\nEnd Sub", "Fork 60", no_end);
}

/* Were one of these counted as a single instruction, this test would take hours. */
TEST(work_on_large_values_is_counted)
{
    static const char *const costly[] = {
        "x = s = t",
        "x = InStr(s, \"y\")",
        "x = UCase(s)",
        "x = IsNumeric(s)",
        "x = d.Exists(s)",
        "x = Signal(s)",
        "b = a : b(0) = 1",
        "Erase a",
        "x = Join(a, \"\")",
        "x = l.Contains(1)",
        "l.Reverse",
        "l.Insert 25000, l.Pop",
        "x = Trim(s)",
        "x = StrComp(s, t, 1)",
        "x = Mid(u, 1 + Int(Rnd * 50000), 1)",
        "x = e.Exists(t)",
        "x = e(t)",
        "Select Case s : Case t : End Select",
    };
    for (size_t index = 0; index < LUC_COUNT_OF(costly); index++) {
        char text[512];
        snprintf(text, sizeof text,
                 "Dim a(50000) : s = Space(400000) : t = Space(400000) : u = String(50000, \"ñ\")\n"
                 "Set l = New List : l.AddRange a : Set e = New Dictionary : e(s) = 1\n"
                 "Set d = New Dictionary : d.CompareMode = 1 : d(1) = 1\n"
                 "For turn = 1 To 5000 : %s : Next",
                 costly[index]);
        check_with(8 << 20, text, no_end, no_end);
    }
}

TEST(tasks_that_never_let_a_tick_end_run_out_of_instructions)
{
    static const char *const texts[] = {
        "Sub Job : Do : Wait 0 : Loop : End Sub : StartTask Job",
        "Sub Job : StartTask Job : End Sub : StartTask Job",
        "Sub Job : Wait StartTask(Other) : StartTask Job : End Sub : Sub Other : End Sub\n"
        "StartTask Job",
        "Sub Job : Do : Signal \"ball\" : Wait \"ball\" : Loop : End Sub\n"
        "StartTask Job : StartTask Job",
    };
    for (size_t index = 0; index < LUC_COUNT_OF(texts); index++)
        check_with(2 << 20, texts[index], no_end, no_end);
}

TEST(each_tick_has_its_own_instructions)
{
    test_basic basic;
    test_basic_open(&basic, &(luc_basic_desc){.max_instructions = 10000}, LUC_STRESS_NONE);
    luc_unit *unit = test_basic_load(&basic, NULL,
                                     "Sub Work : For i = 1 To 6000 : Next : End Sub\n"
                                     "Sub Hog : Do : Loop : End Sub\n"
                                     "Sub Meek : Print Ticks : End Sub");
    test_basic_call(&basic, unit, "Work");
    test_basic_call(&basic, unit, "Work");
    test_basic_tick(&basic, 1);
    test_basic_call(&basic, unit, "Work");
    luc_error err;
    assert_false(luc_unit_call(unit, "Work", NULL, 0, NULL, &err));
    assert_int_equal(err.code, LUC_ERR_LIMIT);
    test_basic_expect_error(&basic, "past its limit of 10000 instructions");
    assert_non_null(
        luc_unit_compile(basic.vm, &(luc_unit_desc){.text = "Const C = \"a\" & 1"}, NULL));

    assert_true(luc_unit_start_task(unit, "Hog", NULL, 0, NULL, NULL));
    assert_true(luc_unit_start_task(unit, "Meek", NULL, 0, NULL, NULL));
    assert_false(luc_basic_tick(basic.vm, NULL));
    test_basic_expect_error(&basic, "in Sub Hog");
    test_basic_tick(&basic, 1);
    test_basic_expect(&basic, "3|");
    test_basic_close(&basic);
}

TEST(recursion_by_every_route_runs_out_of_stack)
{
    static const char *const routes[][2] = {
        {"Sub S : S : End Sub", "S"},
        {"Function F(n) : F = 1 + F(n + 1) : End Function", "x = F(0)"},
        {"Sub S : GetRef(\"S\")() : End Sub", "S"},
        {"Sub S(a) : a = Array(0) : S a(0) : End Sub", "S x"},
        {"Sub S : CallBack GetRef(\"S\") : End Sub", "S"},
        {"Class C : Sub Class_Initialize : Set x = New C : End Sub : End Class", "Set y = New C"},
        {"Class C : Property Let P(v) : Me.P = v : End Property : End Class",
         "Set y = New C : y.P = 1"},
        {"Class C : Public Default Function F : F = Me + 1 : End Function : End Class",
         "x = New C"},
        {"Class C : Public Default Function F : F = Len(Me) : End Function : End Class",
         "Print New C"},
        {"Class C : Public Default Property Get P : Set P = Me : End Property : End Class",
         "x = New C"},
        {"Class C : Public Default Property Get P : Set P = Me : End Property : End Class",
         "Set y = New C : x = y(1)"},
        {"Class C : Public Default Property Get P : Set P = Me : End Property : End Class",
         "Set y = New C : y(1) = 2"},
        {"Function F(a, b) : Set l = New List : l.AddRange Split(Space(300))\n"
         "l.Sort GetRef(\"F\") : End Function",
         "F 1, 2"},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(routes); index++)
        check(routes[index][0], routes[index][1], no_stack);
    check("Sub S : On Error Resume Next : S : S : End Sub", "S", no_stack);
    check_with(2 << 20, "Sub S : S : End Sub : StartTask S", no_stack, no_stack);
}

TEST(every_way_to_grow_runs_out_of_memory)
{
    static const char *const bombs[] = {
        "s = \"x\" : Do : s = s & s : Loop",
        "s = Space(2000000000)",
        "s = String(1000000, \"€\")",
        "s = Replace(Space(10000), \" \", Space(10000))",
        "a = Split(String(500000, \",\"), \",\")",
        "ReDim a(100000000)",
        "ReDim a(0) : Do : ReDim Preserve a(UBound(a) * 2 + 1) : Loop",
        "Do : a = Array(a, a) : Loop",
        "Set l = New List : l.Add 1 : Do : l.AddRange l : Loop",
        "Set d = New Dictionary : Do : d(d.Count) = 1 : Loop",
        "Set n = Nothing : Do : Set m = New Node : Set m.Link = n : Set n = m : Loop",
        "Do : StartTask Job : Loop",
    };
    for (size_t index = 0; index < LUC_COUNT_OF(bombs); index++)
        check("Class Node : Public Link : End Class : Sub Job : End Sub", bombs[index],
              "error 7, Out of memory");
    check("", "ReDim a(65535, 65535, 65535, 65535)", "an array cannot have more than");
    check("Sub S : Dim a(100000) : S : End Sub", "S", no_memory);
    check_with(2 << 20,
               "Sub Job : StartTask Job : StartTask Job : Wait 9 : End Sub : StartTask Job",
               no_memory, no_memory);
}

/* The start, so many openings, the middle, and as many closings. An opening may show its number. */
static char *repeat(const char *start, const char *opening, const char *middle, const char *closing,
                    int count)
{
    char *text = NULL;
    size_t size_bytes;
    FILE *stream = open_memstream(&text, &size_bytes);
    assert_non_null(stream);
    fputs(start, stream);
    for (int index = 0; index < count; index++) {
        for (const char *next = opening; *next; next++) {
            if (*next == '#' || *next == '@')
                fprintf(stream, "%d", index + (*next == '@'));
            else
                fputc(*next, stream);
        }
    }
    fputs(middle, stream);
    for (int index = 0; index < count; index++)
        fputs(closing, stream);
    fclose(stream);
    return text;
}

TEST(work_on_deep_calls_and_long_sources_is_counted)
{
    check_with(2 << 20,
               "Sub Dive(n)\nIf n Then Dive n - 1 : Exit Sub\nFor i = 1 To 5000 : Wait 0 : Next\n"
               "End Sub : StartTask Dive(9000)",
               no_end, no_end);
    char *text = repeat("", "\n",
                        "Sub S : x = 1 / 0 : End Sub\n"
                        "For i = 1 To 100 : TryCalling GetRef(\"S\") : Next",
                        "", 500000);
    check_with(2 << 20, text, no_end, no_end);
    free(text);
}

TEST(a_long_procedure_cannot_call_itself_for_free)
{
    char *text = repeat("Sub S\n", "x = x + 1\n", "S\nEnd Sub : S", "", 20000);
    check_with(8 << 20, text, "the calls are 2", "the calls are 2");
    free(text);
}

TEST(deep_and_vast_sources_are_refused)
{
    static const char *const shapes[][5] = {
        {"x = ", "(", "1", ")", "nested more than"},
        {"x = ", "F(", "1", ")", "nested more than"},
        {"x = ", "-", "y", "", "deep"},
        {"x = ", "Not ", "y", "", "deep"},
        {"x = y", " + y", "", "", "deep"},
        {"x = y", " ^ -y", "", "", "deep"},
        {"x = y", ".z", "", "", "deep"},
        {"x = y", "(1)", "", "", "deep"},
        {"", "If x Then ", "x = 1", "", "nested more than"},
        {"", "If x Then x = 1 Else ", "x = 1", "", "nested more than"},
        {"", "Do\n", "", "Loop\n", "nested more than"},
        {"", "With x\n", "", "End With\n", "nested more than"},
        {"", "Const c# = c@\n", "", "", "too many constants"},
        {"", "Dim v#\n", "", "", "at most 30000 variables"},
        {"", "x", " = 1", "", "255"},
        {"", "? ?\n", "", "", "script:1:"},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(shapes); index++) {
        const char *const *shape = shapes[index];
        char *text = repeat(shape[0], shape[1], shape[2], shape[3], 40000);
        check_with(64 << 20, text, shape[4], shape[4]);
        free(text);
    }
    char *vast = repeat("", "x = x + #\n", "", "", 100000);
    check_with(2 << 20, vast, no_memory, no_memory);
    free(vast);
    char *longest = repeat("", "' and so on, and so on, and so on\n", "", "", 250000);
    check_with(64 << 20, longest, "at most 8 MiB of text", "at most 8 MiB of text");
    free(longest);
}

TEST(constants_cannot_take_the_compilers_time_or_memory)
{
    char *doubling = repeat("Const c0 = \"x\"\n", "Const c@ = c# & c#\n", "", "", 64);
    check_with(2 << 20, doubling, no_memory, no_memory);
    char *large =
        repeat("Const c0 = \"x\"\n", "Const c@ = c# & c#\n", "Const d = c21 & c21\n", "", 22);
    char *comparing = repeat(large, "x = c22 = d\n", "", "", 50000);
    check_with(64 << 20, comparing, "too long to work out", "too long to work out");
    free(doubling);
    free(large);
    free(comparing);
}

TEST(the_deepest_source_compiles_under_the_deepest_natives)
{
    char *sum = repeat("Sub Dive(n)\nIf n Then CallBack GetRef(\"Dive\"), n - 1 : Exit Sub\n"
                       "RunText \"x = ",
                       "(", "y", " + y + y + y + y)", 190);
    char *text = repeat(sum, "", "\" : Err.Raise 99\nEnd Sub : Dive 85", "", 0);
    check_with(2 << 20, text, "error 99", "error 99");
    free(sum);
    free(text);
}

TEST(a_script_has_no_files_unless_its_host_gives_them)
{
    check_with(2 << 20, "Include \"other.bas\"", "given no files", "given no files");
    check_with(2 << 20, "Set f = CreateObject(\"Scripting.FileSystemObject\")", "COM", "COM");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_endless_loop_runs_out_of_instructions),
        cmocka_unit_test(work_on_large_values_is_counted),
        cmocka_unit_test(tasks_that_never_let_a_tick_end_run_out_of_instructions),
        cmocka_unit_test(each_tick_has_its_own_instructions),
        cmocka_unit_test(recursion_by_every_route_runs_out_of_stack),
        cmocka_unit_test(every_way_to_grow_runs_out_of_memory),
        cmocka_unit_test(work_on_deep_calls_and_long_sources_is_counted),
        cmocka_unit_test(a_long_procedure_cannot_call_itself_for_free),
        cmocka_unit_test(deep_and_vast_sources_are_refused),
        cmocka_unit_test(constants_cannot_take_the_compilers_time_or_memory),
        cmocka_unit_test(the_deepest_source_compiles_under_the_deepest_natives),
        cmocka_unit_test(a_script_has_no_files_unless_its_host_gives_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
