/* A script's bytes: encodings, line ends and included files. */
#include "basic/harness.h"

#include "basic/program.h"

#define BYTES(text) (text), sizeof(text) - 1

/* `error` is NULL if the script succeeds. The text is followed by memory that cannot be read. */
static void check(const char *text, size_t size_bytes, const char *output, const char *error)
{
    static const test_file files[] = {
        {"lib/windows.bas", "\xEF\xBB\xBFSub Hello\r\n  Print \"¡hola!\"\r\nEnd Sub\r\n", 0},
        {"lib/latin.bas", "\nPrint \"a\xF1o\"", 0},
        {0},
    };
    test_guarded guarded = test_guarded_create(size_bytes, true);
    memcpy(guarded.bytes, text, size_bytes);
    test_basic basic;
    test_basic_open(&basic, &(luc_basic_desc){.files = test_file_source(files)}, LUC_STRESS_NONE);
    test_basic_run(
        &basic,
        &(luc_unit_desc){.path = "game.bas", .text = guarded.bytes, .size_bytes = size_bytes});
    if (error)
        test_basic_expect_error(&basic, error);
    test_basic_expect(&basic, output);
    test_basic_close(&basic);
    test_guarded_destroy(&guarded);
}

TEST(a_byte_order_mark_and_any_line_end_will_do)
{
    check(BYTES("\xEF\xBB\xBFPrint 1"), "1|", NULL);
    check(BYTES("\xEF\xBB\xBF"), "", NULL);
    check(BYTES("Print 1 + _\r\n 2 ' sum\r\nPrint 4\rPrint 5\r"), "3|4|5|", NULL);
    check(BYTES("Include \"lib/windows.bas\"\r\nHello"), "¡hola!|", NULL);
    check(BYTES("Print \"\xEF\xBF\xBD\""), "\uFFFD|", NULL);
}

TEST(an_accent_may_be_a_character_of_its_own_in_a_name)
{
    check(BYTES("Option Explicit : Dim año : AN\u0303O = 3 : Print an\u0303o + año"), "6|", NULL);
    check(BYTES("Option Explicit : Dim ano : an\u0303o = 3"), "", "is not declared");
}

TEST(places_count_lines_and_characters)
{
    check(BYTES("\xEF\xBB\xBFx = 1 / 0"), "", "game.bas:1:7: ");
    check(BYTES("\r\n\r\nx = \"ñ€\" & 1 / 0\r\n"), "",
          "\n    3 | x = \"ñ€\" & 1 / 0\n      |              ^");
}

TEST(a_file_that_is_not_utf8_says_so)
{
    check(BYTES("\nPrint \"a\xF1o\""), "", "game.bas:2:9: error: this file is not UTF-8");
    check(BYTES("Include \"lib/latin.bas\""), "",
          "lib/latin.bas:2:9: error: this file is not UTF-8");
    check(BYTES("\xFF\xFEx\0=\0"), "", "UTF-16");
    check(BYTES("\xFE\xFF\0x\0="), "", "UTF-16");
    check(BYTES("x\0=\0"), "", "UTF-16");
    check(BYTES("' \xE2\x82"), "", "not UTF-8");
    check(BYTES("' \xC0\x80"), "", "not UTF-8");
    check(BYTES("' \xED\xA0\x80"), "", "not UTF-8");
}

static void keep_report(void *user, const luc_basic_report *report)
{
    *(luc_basic_report *)user = *report;
    assert_string_equal(report->path, "game.bas");
    assert_contains(report->text, report->message);
}

TEST(a_report_has_its_parts_apart)
{
    luc_context *ctx = test_context(LUC_CPU_SCALAR);
    luc_basic_report last = {0};
    luc_basic *vm =
        luc_basic_create(ctx, &(luc_basic_desc){.report = keep_report, .user = &last}, NULL);
    luc_unit *unit =
        luc_unit_compile(vm, &(luc_unit_desc){.path = "game.bas", .text = "\nx = 1 / y"}, NULL);
    assert_true(last.level == LUC_LOG_WARNING && last.number == 0 && last.column == 9);
    assert_false(luc_unit_run(unit, NULL));
    assert_true(last.level == LUC_LOG_ERROR && last.number == 11);
    assert_true(last.line == 2 && last.column == 7);
    luc_basic_destroy(vm);
    luc_context_destroy(ctx);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_byte_order_mark_and_any_line_end_will_do),
        cmocka_unit_test(an_accent_may_be_a_character_of_its_own_in_a_name),
        cmocka_unit_test(places_count_lines_and_characters),
        cmocka_unit_test(a_file_that_is_not_utf8_says_so),
        cmocka_unit_test(a_report_has_its_parts_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
