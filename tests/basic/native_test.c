/* A host's functions: their rows, their arguments, and calls back into scripts. */
#include "basic/harness.h"

#include <math.h>
#include <stdio.h>

static bool give_text(luc_call *call, const char *text)
{
    return luc_value_new_text(call->vm, text, strlen(text), &call->result);
}

/* Gives each argument's type, and its value if it is a simple one. */
static bool describe(luc_call *call)
{
    char text[256] = "";
    for (size_t index = 0; index < call->count; index++) {
        luc_value shown = luc_value_empty();
        const luc_type type = luc_value_type(call->args[index]);
        if (type >= LUC_TYPE_BOOLEAN && type <= LUC_TYPE_STRING &&
            !luc_value_to_text(call->vm, call->args[index], &shown))
            return false;
        snprintf(text + strlen(text), sizeof text - strlen(text), "<%s %s>",
                 luc_value_type_name(call->args[index]), luc_value_text(shown, NULL));
    }
    return give_text(call, text);
}

static bool give_first(luc_call *call)
{
    call->result = call->args[0];
    return true;
}

static bool refuse(luc_call *call)
{
    return luc_basic_raise(call->vm, LUC_FAULT_FILE_NOT_FOUND, "there is no level %d", 7);
}

static bool fail_silently(luc_call *call)
{
    (void)call;
    return false;
}

static bool give_user(luc_call *call)
{
    return give_text(call, call->user);
}

/* Calls back, and only then reads through the pointers that it took before. */
static bool read_late(luc_call *call)
{
    size_t count;
    const luc_value *items = luc_value_items(call->args[0], &count);
    const char *text = luc_value_text(call->args[1], NULL);
    if (!luc_basic_invoke(call->vm, call->args[2], NULL, NULL, 0, NULL, NULL))
        return false;
    luc_basic_collect(call->vm);
    char seen[64];
    snprintf(seen, sizeof seen, "%s %zu", luc_value_text(items[count - 1], NULL), strlen(text));
    return give_text(call, seen);
}

static bool call_twice(luc_call *call)
{
    luc_basic_invoke(call->vm, call->args[0], NULL, NULL, 0, NULL, NULL);
    luc_basic_invoke(call->vm, call->args[0], NULL, NULL, 0, NULL, NULL);
    luc_unit_unload(luc_unit_compile(call->vm, &(luc_unit_desc){.text = "x = 1"}, NULL));
    return true;
}

static bool begin_tick(luc_call *call)
{
    luc_error err;
    return !luc_basic_tick(call->vm, &err) && give_text(call, err.message);
}

static const luc_native natives[] = {
    {"Function OfVariant(x)", describe, ""},
    {"Function OfValue(x As Value)", describe, ""},
    {"Function OfBoolean(x As Boolean)", describe, ""},
    {"Function OfLong(x As Long)", describe, "Takes a Long."},
    {"Function OfDouble(x As Double)", describe, ""},
    {"Function OfNumber(x As Number)", describe, ""},
    {"Function OfString(x As String)", describe, ""},
    {"Function OfArray(x As Array)", describe, ""},
    {"Function OfObject(x As Object)", describe, ""},
    {"Function OfList(x As List)", describe, ""},
    {"Function OfNull(x As Long?, y As String?)", describe, ""},
    {"Function OfOptional(Optional a, Optional b As Double = -2, Optional c As String = \"x, y\", "
     "Optional d As Boolean = True, Optional e As Object = Nothing)",
     describe, ""},
    {"Function OfRest(first As String, rest... As Long)", describe, ""},
    {"Function Same(Optional x)", give_first, ""},
    {"Sub Refuse()", refuse, ""},
    {"Sub FailSilently()", fail_silently, ""},
    {"Property Get User() As String", give_user, ""},
    {"Function ReadLate(items As Array, text As String, callee As Object)", read_late, ""},
    {"Sub CallTwice(callee As Object)", call_twice, ""},
    {"Function BeginTick() As String", begin_tick, ""},
    {"Const Lives = 3", NULL, ""},
    {"Const Motto = \"añil\"", NULL, ""},
    {"Const Gravity = -9.5", NULL, ""},
    {0},
};
static const luc_library library = {.title = "Tests", .natives = natives};
static char user[] = "the host's";

static void open_vm(test_basic *basic, luc_heap_stress stress)
{
    test_basic_open_host(basic, &(luc_basic_desc){.max_instructions = 1000000}, stress);
    assert_true(luc_basic_add_library(basic->vm, &library, user, NULL));
    basic->units[0] = test_basic_load(
        basic, NULL,
        "Class Seven : Public Default Property Get Value : Value = \"\" & 7 : End Property\n"
        "End Class\n"
        "Function Sum(a, b) : Sum = a + b : End Function\n"
        "Sub Divide : Print 1 / 0 : End Sub\n"
        "Sub Leave : Print \"leaving\" : Quit 3 : End Sub\n"
        "Sub Spin : Do : Loop : End Sub\n");
}

/* `error` is NULL if the script succeeds. */
static void check(const char *text, const char *output, const char *error)
{
    FOR_EACH_STRESS(stress) {
        test_basic basic;
        open_vm(&basic, stress);
        test_basic_run(&basic, &(luc_unit_desc){.text = text, .parent = basic.units[0]});
        if (error)
            test_basic_expect_error(&basic, error);
        test_basic_expect(&basic, output);
        test_basic_close(&basic);
    }
}

TEST(arguments_arrive_as_their_parameters_ask)
{
    check("Print OfVariant(New Seven), OfVariant(Nothing), OfVariant(Null), OfVariant(Empty)",
          "<Seven > <Nothing > <Null > <Empty >|", NULL);
    check("Print OfValue(New Seven), OfValue(Array(1))", "<String 7> <Variant() >|", NULL);
    check("Print OfBoolean(2), OfBoolean(\"false\")", "<Boolean True> <Boolean False>|", NULL);
    check("Print OfLong(2.5), OfLong(New Seven), OfLong(True)", "<Long 2> <Long 7> <Long -1>|",
          NULL);
    check("Print OfDouble(2), OfDouble(\"1.5\")", "<Double 2> <Double 1.5>|", NULL);
    check("Print OfNumber(2), OfNumber(2.5), OfNumber(Empty)", "<Long 2> <Double 2.5> <Long 0>|",
          NULL);
    check("Print OfString(1.5), OfString(Empty)", "<String 1.5> <String >|", NULL);
    check("Dim a(2) : a(1) = \"4\" : Print OfArray(a), OfLong(a(1)), TypeName(a(1))",
          "<Variant() > <Long 4> String|", NULL);
    check("Print OfObject(New Seven), OfList(New List)", "<Seven > <List >|", NULL);
    check("Print OfNull(Null, 1), OfNull(1, Null), OfNull(1, 1)", "Null Null <Long 1><String 1>|",
          NULL);
}

TEST(optional_and_further_arguments_arrive)
{
    check("Print OfOptional()", "<Missing ><Double -2><String x, y><Boolean True><Nothing >|",
          NULL);
    check("Print OfOptional(1, , 3)", "<Long 1><Double -2><String 3><Boolean True><Nothing >|",
          NULL);
    check("Print OfRest(1), OfRest(1, \"2\", New Seven)", "<String 1> <String 1><Long 2><Long 7>|",
          NULL);
    check("x = Same() : Print TypeName(x), TypeName(Same())", "Empty Empty|", NULL);
}

TEST(constants_and_the_users_pointer_arrive)
{
    check("Const Two = Lives - 1 : Print Two, Motto, Gravity, User", "2 añil -9.5 the host's|",
          NULL);
}

TEST(a_wrong_argument_is_named)
{
    check("OfLong \"ten\"", "", "OfLong's argument 'x': ");
    check("OfLong 3e10", "", "error 6, Overflow");
    check("OfString Null", "", "error 94");
    check("OfValue New Task", "", "New cannot make a Task");
    check("OfArray 1", "", "is not an array");
    check("OfObject Nothing", "", "error 424");
    check("OfList New Dictionary", "", "is not an object of class List");
    check("OfRest 1, 2, \"x\"", "", "OfRest's argument 'rest': ");
    check("OfNull , 1", "", "OfNull's argument 'x': it cannot be left out");
    check("OfLong 1, 2", "", "takes 1 argument, not 2");
    check("OfRest", "", "takes at least 1 argument, not 0");
    check("Option Explicit\nOfLnog 1", "", "did you mean 'OfLong'?");
}

TEST(a_natives_error_can_be_caught)
{
    check("Refuse", "", "script:1:1: error: there is no level 7 (error 53, File not found)");
    check("On Error Resume Next : Refuse : Print Err.Number, Err.Description, Err.Detail",
          "53 File not found there is no level 7|", NULL);
    check("TryCalling GetRef(\"Divide\") : FailSilently", "", "failed without saying why");
}

TEST(a_native_calls_back_and_passes_on_or_ignores_a_failure)
{
    check("Print CallBack(GetRef(\"Sum\"), \"a\" & 1, CallBack(New Seven))", "a17|", NULL);
    check("CallBack GetRef(\"Divide\")", "",
          "in Sub Divide, script:4\n  called from the top level");
    check("On Error Resume Next : CallBack GetRef(\"Divide\") : Print Err.Number", "11|", NULL);
    check("Print TryCalling(GetRef(\"Divide\")), TryCalling(1), Err.Number", "False False 0|",
          NULL);
    check("Print BeginTick", "a tick cannot begin while a script is running|", NULL);
}

TEST(a_native_cannot_ignore_the_end_of_its_script)
{
    check("TryCalling GetRef(\"Leave\") : Print \"still here\"", "leaving|", NULL);
    check("CallTwice GetRef(\"Leave\") : Print \"still here\"", "leaving|", NULL);
    check("On Error Resume Next : Do : TryCalling GetRef(\"Spin\") : Loop", "", "past its limit");
    check("Sub Halt : CurrentTask.Stop : End Sub\n"
          "Sub Job : TryCalling GetRef(\"Halt\") : Print \"still here\" : End Sub\n"
          "StartTask Job",
          "", NULL);
}

TEST(a_callback_cannot_change_a_natives_arguments)
{
    check(
        "Sub Meddle : ReDim Preserve a(1) : t = s : s = s & \"y\" : n = Len(OfString(t)) : s = 0\n"
        "End Sub\n"
        "a = Array(1, 2, \"last\" & Rnd * 0) : For i = 1 To 120 : s = s & \"x\" : Next\n"
        "Print ReadLate(a, s, GetRef(\"Meddle\")), UBound(a)",
        "last0 120 1|", NULL);
}

TEST(a_bad_row_is_refused_with_its_reason)
{
    static const char *const rows[][2] = {
        {"", "expected Sub, Function"},
        {"Routine F()", "expected Sub, Function"},
        {"Sub ()", "expected a name"},
        {"Sub F(a", "expected \")\""},
        {"Sub F(a,)", "expected a name"},
        {"Sub F(a..., b)", "expected \")\""},
        {"Sub F(a = 1)", "expected \")\""},
        {"Sub F(a As)", "expected a name"},
        {"Sub F(a As Integer)", "'Integer' is neither a type nor a class"},
        {"Sub F(Optional a = maybe)", "expected a number"},
        {"Sub F(Optional a = \"open)", "two quotes"},
        {"Sub F(Optional a As String = 5)", "the default of 'a' is not of its type"},
        {"Sub F() and more", "expected the end"},
        {"Const C", "expected \"=\""},
        {"Const C = 1e999", "expected a number"},
        {"Property Let F(a)", "only a class"},
        {"Default Function F()", "only a class"},
    };
    test_basic basic;
    test_basic_open(&basic, NULL, LUC_STRESS_NONE);
    luc_error err;
    luc_native table[2] = {{"Sub F()", NULL, ""}};
    const luc_library bad = {.natives = table};
    assert_false(luc_basic_add_library(basic.vm, &bad, NULL, &err));
    assert_string_equal(err.message, "the native \"Sub F()\": it has no function");
    for (size_t index = 0; index < LUC_COUNT_OF(rows); index++) {
        table[0] = (luc_native){rows[index][0], describe, ""};
        assert_false(luc_basic_add_library(basic.vm, &bad, NULL, &err));
        assert_int_equal(err.code, LUC_ERR_ARGUMENT);
        assert_contains(err.message, rows[index][1]);
    }
    test_basic_close(&basic);
}

TEST(a_later_library_hides_names_only_from_later_units)
{
    static const luc_native rows[] = {{"Function Len(x)", describe, ""}, {0}};
    static const luc_library later = {.title = "Later", .natives = rows};
    test_basic basic;
    test_basic_open(&basic, NULL, LUC_STRESS_NONE);
    luc_unit *unit = test_basic_load(&basic, NULL, "Sub Show : Print Len(\"ab\") : End Sub");
    assert_true(luc_basic_add_library(basic.vm, &later, NULL, NULL));
    test_basic_load(&basic, unit, "Show : Print Len(\"ab\")");
    test_basic_expect(&basic, "2|<String ab>|");
    test_basic_close(&basic);
}

TEST(rows_are_found_for_help)
{
    test_basic basic;
    open_vm(&basic, LUC_STRESS_NONE);
    size_t count = 0;
    while (luc_basic_library(basic.vm, count))
        count++;
    assert_ptr_equal(luc_basic_library(basic.vm, count - 1), &library);
    assert_string_equal(luc_basic_find_native(basic.vm, "oflong", NULL)->help, "Takes a Long.");
    luc_error err;
    assert_null(luc_basic_find_native(basic.vm, "List.Srot", &err));
    assert_contains(err.message, "did you mean 'Sort'?");
    test_basic_close(&basic);
}

TEST(values_are_made_and_read)
{
    assert_int_equal(luc_value_type((luc_value){0}), LUC_TYPE_LONG);
    assert_int_equal(luc_value_type(luc_value_null()), LUC_TYPE_NULL);
    assert_int_equal(luc_value_type(luc_value_nothing()), LUC_TYPE_NOTHING);
    assert_int_equal(luc_value_type(luc_value_from_double((double)NAN)), LUC_TYPE_NULL);
    assert_true(luc_value_bool(luc_value_from_bool(true)));
    assert_true(luc_value_double(luc_value_from_long(INT32_MIN)) == INT32_MIN);
    assert_int_equal(luc_value_long(luc_value_from_double(1)), 0);
    assert_string_equal(luc_value_text(luc_value_empty(), NULL), "");

    test_basic basic;
    test_basic_open(&basic, NULL, LUC_STRESS_NONE);
    luc_value text, array;
    assert_true(luc_value_new_text(basic.vm, "a\xFF\xC3\xB1\xC3\xB1", 5, &text));
    assert_string_equal(luc_value_text(text, NULL), "a\uFFFDñ\uFFFD");
    assert_true(luc_value_new_array(basic.vm, &text, 1, &array));
    size_t count;
    assert_true(luc_value_items(array, &count)[0].bits == text.bits && count == 1);

    luc_error err;
    assert_false(luc_value_to_text(basic.vm, array, &text) || luc_basic_take_error(basic.vm, &err));
    assert_contains(err.message, "Type mismatch");
    test_basic_close(&basic);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arguments_arrive_as_their_parameters_ask),
        cmocka_unit_test(optional_and_further_arguments_arrive),
        cmocka_unit_test(constants_and_the_users_pointer_arrive),
        cmocka_unit_test(a_wrong_argument_is_named),
        cmocka_unit_test(a_natives_error_can_be_caught),
        cmocka_unit_test(a_native_calls_back_and_passes_on_or_ignores_a_failure),
        cmocka_unit_test(a_native_cannot_ignore_the_end_of_its_script),
        cmocka_unit_test(a_callback_cannot_change_a_natives_arguments),
        cmocka_unit_test(a_bad_row_is_refused_with_its_reason),
        cmocka_unit_test(a_later_library_hides_names_only_from_later_units),
        cmocka_unit_test(rows_are_found_for_help),
        cmocka_unit_test(values_are_made_and_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
