#include "support/support.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "basic/number_text.h"

static uint64_t next_bits(uint64_t *state)
{
    *state ^= *state << 13;
    *state ^= *state >> 7;
    *state ^= *state << 17;
    return *state;
}

static void check_long(int32_t number, const char *expected)
{
    char text[LUC_NUMBER_TEXT_BYTES];
    assert_int_equal(luc_format_long(text, number), strlen(expected));
    assert_string_equal(text, expected);
}

static void check_double(double number, const char *expected)
{
    char text[LUC_NUMBER_TEXT_BYTES];
    const size_t length = luc_format_double(text, number);
    assert_string_equal(text, expected);
    assert_int_equal(length, strlen(expected));
}

static void check_scan(const char *text, size_t taken, luc_value expected)
{
    luc_value value = LUC_EMPTY;
    assert_int_equal(luc_scan_number(text, strlen(text), &value), taken);
    assert_int_equal(value.bits, expected.bits);
}

static void check_parse(const char *text, double expected)
{
    luc_value value = LUC_EMPTY;
    if (!luc_parse_number(text, strlen(text), &value))
        fail_msg("\"%s\" was refused", text);
    assert_int_equal(value.bits, isinf(expected) ? LUC_NULL.bits : luc_box_double(expected).bits);
}

TEST(longs_are_written_in_full)
{
    check_long(0, "0");
    check_long(9, "9");
    check_long(-10, "-10");
    check_long(1000000000, "1000000000");
    check_long(INT32_MAX, "2147483647");
    check_long(INT32_MIN, "-2147483648");
}

TEST(doubles_have_fifteen_digits_and_an_exponent_at_the_extremes)
{
    check_double(-0.0, "0");
    check_double(-0.25, "-0.25");
    check_double(0.1 + 0.2, "0.3");
    check_double(2.0 / 3, "0.666666666666667");
    check_double(0.9999999999999999, "1");
    check_double(2147483648.0, "2147483648");
    check_double(999999999999999.0, "999999999999999");
    check_double(999999999999999.9, "1E+15");
    check_double(0.0001, "0.0001");
    check_double(0.00001, "1E-05");
    check_double(-DBL_MAX, "-1.79769313486232E+308");
    check_double(DBL_TRUE_MIN, "4.94065645841247E-324");
}

TEST(a_half_rounds_away_from_zero)
{
    check_double(0x1p-22, "2.38418579101563E-07");
    check_double(-100000000000000.5, "-100000000000001");
    check_double(1000000000000005.0, "1.00000000000001E+15");
}

TEST(other_doubles_are_written_as_printf_does)
{
    uint64_t state = 1;
    for (int round = 0; round < 100000; round++) {
        const int exponent = (int)(next_bits(&state) % (round % 8 ? 90 : 2000));
        const double number =
            ldexp((double)(next_bits(&state) >> 11 | 1), exponent - (round % 8 ? 90 : 1070));
        char expected[64];
        snprintf(expected, sizeof expected, "%.30e", number);
        if (strncmp(expected + 16, "5000000000000000", 16) == 0)
            continue;
        snprintf(expected, sizeof expected, "%.15G", number);
        check_double(number, expected);
    }
}

TEST(decimals_round_at_any_place)
{
    static const struct {
        double number;
        int count, point;
        const char *digits;
    } cases[] = {{1.25, 2, 1, "13"}, {1.04, 2, 1, "1"}, {99.5, 2, 3, "1"}, {0.5, 0, 1, "1"},
                 {0.4, 0, 0, ""},    {0.9, -1, 0, ""},  {12, 40, 2, "12"}};
    for (size_t index = 0; index < LUC_COUNT_OF(cases); index++) {
        luc_decimal decimal = luc_decimal_from_double(cases[index].number);
        luc_decimal_round(&decimal, cases[index].count);
        assert_int_equal(decimal.point, cases[index].point);
        assert_int_equal(decimal.count, strlen(cases[index].digits));
        assert_memory_equal(decimal.digits, cases[index].digits, (size_t)decimal.count);
    }
}

TEST(literals_have_a_type_and_an_end)
{
    check_scan("007,1", 3, luc_box_long(7));
    check_scan("2147483647", 10, luc_box_long(INT32_MAX));
    check_scan("2147483648", 10, luc_box_double(2147483648.0));
    check_scan("1.", 2, luc_box_double(1));
    check_scan(".5.5", 2, luc_box_double(0.5));
    check_scan("1E-3", 4, luc_box_double(0.001));
    check_scan("1e+2", 4, luc_box_double(100));
    check_scan("1Else", 1, luc_box_long(1));
    check_scan("1E+", 1, luc_box_long(1));
    check_scan("1D2", 1, luc_box_long(1));
    check_scan("1E309", 5, LUC_NULL);
    check_scan("&HFFFF", 6, luc_box_long(65535));
    check_scan("&h0ffffffff&&", 12, luc_box_long(-1));
    check_scan("&H100000000", 11, LUC_NULL);
    check_scan("&O178", 4, luc_box_long(15));

    static const char *const refused[] = {"", ".", ".E1", "E1", "-1", " 1", "&", "&H", "&O8"};
    for (size_t index = 0; index < LUC_COUNT_OF(refused); index++) {
        luc_value value;
        assert_int_equal(luc_scan_number(refused[index], strlen(refused[index]), &value), 0);
    }
}

TEST(strings_may_have_blanks_signs_and_commas)
{
    check_parse(" \t2.5\r\n", 2.5);
    check_parse("+ 7", 7);
    check_parse("-007", -7);
    check_parse("-0", 0);
    check_parse("7-", -7);
    check_parse("(7)", -7);
    check_parse("1,234,567.5", 1234567.5);
    check_parse("1d2", 100);
    check_parse(" &H20 ", 32);
    check_parse("&HFFFFFFFF", -1);
    check_parse("-1e999999999999999999999999", HUGE_VAL);
    check_parse("1e-999999999999999999999999", 0);
    check_parse("0e999", 0);

    static const char *const refused[] = {
        "",     " ",   "-",    ".",     "3x",     "1 2",      "1e",  "--1",    "-1-",
        "(1",   "1)",  ",1",   "1..2",  "&H",     "inf",      "nan", "0x1",    "True",
        "(-1)", "1,5", "1,25", "0,125", "1,2345", "1234,567", "1,",  "1,,000", "1.000,5"};
    for (size_t index = 0; index < LUC_COUNT_OF(refused); index++) {
        luc_value value;
        if (luc_parse_number(refused[index], strlen(refused[index]), &value))
            fail_msg("\"%s\" was accepted", refused[index]);
    }
}

TEST(reading_stops_at_the_given_size)
{
    luc_value value;
    assert_true(luc_parse_number("123", 2, &value));
    assert_int_equal(value.bits, luc_box_double(12).bits);
    assert_int_equal(luc_scan_number("1e5", 2, &value), 1);
    assert_false(luc_parse_number("1\0", 2, &value));
}

TEST(reading_gives_the_nearest_double)
{
    uint64_t state = 2;
    char text[2048];
    for (int round = 0; round < 50000; round++) {
        const uint64_t bits = next_bits(&state);
        const int range = round % 4 ? 30 : 340;
        snprintf(text, sizeof text, "%u.%llue%d", (unsigned)(bits % 1000),
                 (unsigned long long)(next_bits(&state) >> (bits >> 58)),
                 (int)(next_bits(&state) % (uint64_t)(2 * range)) - range);
        check_parse(text, strtod(text, NULL));
    }

    /* Halfway between two Doubles, where a digit a thousand places on decides. */
    snprintf(text, sizeof text, "9007199254740993.%01000d", 0);
    check_parse(text, 9007199254740992.0);
    snprintf(text, sizeof text, "9007199254740993.%01000d", 1);
    check_parse(text, 9007199254740994.0);
    snprintf(text, sizeof text, "0.%01000de1000", 5);
    check_parse(text, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(longs_are_written_in_full),
        cmocka_unit_test(doubles_have_fifteen_digits_and_an_exponent_at_the_extremes),
        cmocka_unit_test(a_half_rounds_away_from_zero),
        cmocka_unit_test(other_doubles_are_written_as_printf_does),
        cmocka_unit_test(decimals_round_at_any_place),
        cmocka_unit_test(literals_have_a_type_and_an_end),
        cmocka_unit_test(strings_may_have_blanks_signs_and_commas),
        cmocka_unit_test(reading_stops_at_the_given_size),
        cmocka_unit_test(reading_gives_the_nearest_double),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
