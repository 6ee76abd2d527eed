/* Common numbers take one exact IEEE operation. The rest go to snprintf and strtod, which round
 * correctly, in forms that keep the locale's decimal point out of it. */
#include "basic/number_text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_EXACT_POWER = 22,
    /* No number halfway between two Doubles has more significant digits than this. */
    MAX_READ_DIGITS = 768,
    /* Far beyond a Double's range, however many digits come with it. */
    MAX_READ_EXPONENT = 99999
};

static const double powers_of_ten[MAX_EXACT_POWER + 1] = {
    1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* Fills `count` places with the last digits of a number. */
static void write_digits(char *text, size_t count, uint32_t number)
{
    for (; count > 0; number /= 10)
        text[--count] = (char)('0' + number % 10);
}

size_t luc_format_long(char text[LUC_NUMBER_TEXT_BYTES], int32_t number)
{
    const size_t sign = number < 0;
    const uint32_t size = sign ? 0U - (uint32_t)number : (uint32_t)number;
    size_t count = 1;
    for (uint64_t limit = 10; size >= limit; limit *= 10)
        count++;

    text[0] = '-';
    write_digits(text + sign, count, size);
    text[sign + count] = '\0';
    return sign + count;
}

static void drop_last_zeros(luc_decimal *decimal)
{
    while (decimal->count > 0 && decimal->digits[decimal->count - 1] == '0')
        decimal->count--;
}

static void raise_last_digit(luc_decimal *decimal)
{
    while (decimal->count > 0 && decimal->digits[decimal->count - 1] == '9')
        decimal->count--;
    if (decimal->count > 0)
        decimal->digits[decimal->count - 1]++;
    else
        *decimal = (luc_decimal){.digits = {'1'}, .count = 1, .point = decimal->point + 1};
}

void luc_decimal_round(luc_decimal *decimal, int count)
{
    if (count >= decimal->count)
        return;
    decimal->count = luc_max(count, 0);
    if (count >= 0 && decimal->digits[count] >= '5')
        raise_last_digit(decimal);
    drop_last_zeros(decimal);
}

/* Scales a number to 15 whole digits. The product is rounded, but never across a half, since a
 * Double of that size holds halves exactly. So only a product that lands on one is in doubt. */
static bool decimal_by_scaling(luc_decimal *decimal, double size, bool *rounds_up)
{
    int power = size < 1 ? LUC_DOUBLE_DIGITS : 0;
    while (power < MAX_EXACT_POWER && size * powers_of_ten[power] < 1e14)
        power++;
    const double scaled = size * powers_of_ten[power];
    if (scaled < 1e14 || scaled >= 1e15)
        return false;

    const int64_t whole = (int64_t)scaled;
    const double fraction = scaled - (double)whole;
    write_digits(decimal->digits, 7, (uint32_t)(whole / 100000000));
    write_digits(decimal->digits + 7, 8, (uint32_t)(whole % 100000000));
    decimal->point = LUC_DOUBLE_DIGITS - power;
    *rounds_up = fraction > 0.5;
    return fraction != 0.5;
}

/* snprintf rounds a half to even, so it is asked for so many digits that its rounding cannot carry
 * into the 16th. */
static void decimal_by_printing(luc_decimal *decimal, double size, bool *rounds_up)
{
    enum {
        PLACES = 44
    };
    char text[PLACES + 32];
    snprintf(text, sizeof text, "%.*e", PLACES, size);

    const char *exponent = strrchr(text, 'e');
    const char *fraction = exponent - PLACES;
    decimal->digits[0] = text[0];
    memcpy(decimal->digits + 1, fraction, LUC_DOUBLE_DIGITS - 1);
    decimal->point = (int)strtol(exponent + 1, NULL, 10) + 1;
    *rounds_up = fraction[LUC_DOUBLE_DIGITS - 1] >= '5';
}

luc_decimal luc_decimal_from_double(double number)
{
    if (number == 0)
        return (luc_decimal){0};

    luc_decimal decimal = {.count = LUC_DOUBLE_DIGITS};
    bool rounds_up;
    if (!decimal_by_scaling(&decimal, fabs(number), &rounds_up))
        decimal_by_printing(&decimal, fabs(number), &rounds_up);
    if (rounds_up)
        raise_last_digit(&decimal);
    drop_last_zeros(&decimal);
    return decimal;
}

/* Writes the digits with `point` of them before the decimal point. Returns their end. */
static char *write_fixed(char *text, const luc_decimal *decimal, int point)
{
    const int first = luc_min(point - 1, 0);
    for (int index = first; index < luc_max(point, decimal->count); index++) {
        if (index == point)
            *text++ = '.';
        *text++ = (char)(index >= 0 && index < decimal->count ? decimal->digits[index] : '0');
    }
    return text;
}

static char *write_exponent(char *text, int exponent)
{
    const size_t count = abs(exponent) < 100 ? 2 : 3;
    *text++ = 'E';
    *text++ = exponent < 0 ? '-' : '+';
    write_digits(text, count, (uint32_t)abs(exponent));
    return text + count;
}

size_t luc_format_double(char text[LUC_NUMBER_TEXT_BYTES], double number)
{
    if (fabs(number) <= INT32_MAX && number == (int32_t)number)
        return luc_format_long(text, (int32_t)number);

    const luc_decimal decimal = luc_decimal_from_double(number);
    char *end = text;
    if (number < 0)
        *end++ = '-';
    if (decimal.point > -4 && decimal.point <= LUC_DOUBLE_DIGITS)
        end = write_fixed(end, &decimal, decimal.point);
    else
        end = write_exponent(write_fixed(end, &decimal, 1), decimal.point - 1);
    *end = '\0';
    return (size_t)(end - text);
}

typedef struct cursor {
    const char *at, *end;
} cursor;

static char peek(const cursor *input)
{
    return (char)(input->at < input->end ? *input->at : '\0');
}

static bool take(cursor *input, char wanted)
{
    const bool found = peek(input) == wanted;
    input->at += found;
    return found;
}

static bool take_letter(cursor *input, char capital)
{
    return take(input, capital) || take(input, (char)(capital - 'A' + 'a'));
}

static void skip_blanks(cursor *input)
{
    while (peek(input) == ' ' || (peek(input) >= '\t' && peek(input) <= '\r'))
        input->at++;
}

int luc_hex_digit_value(char character)
{
    if (is_digit(character))
        return character - '0';
    const int letter = character | ('a' - 'A');
    return letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : -1;
}

/* Reads &HFF or &O17 as the 32 bits of a Long. */
static bool read_bits(cursor *input, luc_value *value)
{
    if (!take(input, '&'))
        return false;
    const bool is_hex = take_letter(input, 'H');
    if (!is_hex && !take_letter(input, 'O'))
        return false;

    const int base = is_hex ? 16 : 8;
    const char *first = input->at;
    int64_t bits = 0;
    for (int digit; (digit = luc_hex_digit_value(peek(input))) >= 0 && digit < base; input->at++) {
        if (bits <= UINT32_MAX)
            bits = bits * base + digit;
    }
    *value = bits <= UINT32_MAX ? luc_box_long((int32_t)(uint32_t)bits) : LUC_NULL;
    return input->at > first;
}

/* A decimal number as it is read: its digits, as a whole number, times a power of ten. */
typedef struct numeral {
    char digits[MAX_READ_DIGITS + sizeof "1e-99999"];
    size_t count;
    uint64_t whole; /* The digits' value, while there are few. */
    int64_t exponent;
    bool is_cut;   /* A digit other than 0 did not fit. */
    bool is_plain; /* It has neither a point nor an exponent. */
} numeral;

static void add_digit(numeral *number, char digit)
{
    if (number->count == MAX_READ_DIGITS) {
        number->exponent++;
        number->is_cut |= digit != '0';
    } else if (number->count > 0 || digit != '0') {
        number->digits[number->count++] = digit;
        number->whole = number->whole * 10 + (uint64_t)(digit - '0');
    }
}

/* Reads what follows an E, if that is an exponent. */
static bool read_exponent(cursor *input, numeral *number)
{
    const bool is_negative = !take(input, '+') && take(input, '-');
    if (!is_digit(peek(input)))
        return false;

    int64_t size = 0;
    for (; is_digit(peek(input)); input->at++)
        size = luc_min64(size * 10 + (*input->at - '0'), INT64_MAX / 16);
    number->exponent += is_negative ? -size : size;
    number->is_plain = false;
    return true;
}

/* Takes a comma that three digits follow, and no fourth. Any other may be a decimal comma. */
static bool take_thousands_comma(cursor *input)
{
    cursor ahead = *input;
    if (!take(&ahead, ','))
        return false;
    while (is_digit(peek(&ahead)))
        ahead.at++;
    return ahead.at - input->at == 4 && take(input, ',');
}

/* Unlike source code, a string may have commas between its thousands, and D for E. */
static bool read_numeral(cursor *input, numeral *number, bool is_string)
{
    number->count = 0;
    number->whole = 0;
    number->exponent = 0;
    number->is_cut = false;

    bool has_digits = is_digit(peek(input));
    while (is_digit(peek(input)))
        add_digit(number, *input->at++);
    const bool may_group = is_string && number->count >= 1 && number->count <= 3;
    while (may_group && take_thousands_comma(input)) {
        while (is_digit(peek(input)))
            add_digit(number, *input->at++);
    }
    number->is_plain = !take(input, '.');
    for (; is_digit(peek(input)); number->exponent--) {
        has_digits = true;
        add_digit(number, *input->at++);
    }

    cursor ahead = *input;
    if ((take_letter(&ahead, 'E') || (is_string && take_letter(&ahead, 'D'))) &&
        read_exponent(&ahead, number))
        *input = ahead;
    return has_digits;
}

/* The nearest Double, or infinity. */
static double numeral_value(numeral *number)
{
    if (number->count == 0)
        return 0;
    int32_t exponent = luc_clamp64(number->exponent, -MAX_READ_EXPONENT + 1, MAX_READ_EXPONENT);
    if (number->count <= LUC_DOUBLE_DIGITS && exponent >= -MAX_EXACT_POWER &&
        exponent <= MAX_EXACT_POWER) {
        const double whole = (double)(int64_t)number->whole;
        return exponent < 0 ? whole / powers_of_ten[-exponent] : whole * powers_of_ten[exponent];
    }

    if (number->is_cut) {
        number->digits[number->count++] = '1';
        exponent--;
    }
    snprintf(number->digits + number->count, sizeof number->digits - number->count, "e%d",
             (int)exponent);
    return strtod(number->digits, NULL);
}

static luc_value double_or_null(double number)
{
    return luc_is_finite(number) ? luc_box_double(number) : LUC_NULL;
}

size_t luc_scan_number(const char *text, size_t size_bytes, luc_value *value)
{
    cursor input = {text, text + size_bytes};
    if (peek(&input) == '&') {
        if (!read_bits(&input, value))
            return 0;
        take(&input, '&');
        return (size_t)(input.at - text);
    }

    numeral number;
    if (!read_numeral(&input, &number, false))
        return 0;
    const double size = numeral_value(&number);
    const bool is_long = number.is_plain && size <= INT32_MAX;
    *value = is_long ? luc_box_long((int32_t)size) : double_or_null(size);
    return (size_t)(input.at - text);
}

/* The sign may come before or after, and parentheses stand for a minus. */
static bool read_signed(cursor *input, luc_value *value)
{
    const char opening = peek(input);
    const bool is_signed = take(input, '-') || take(input, '+') || take(input, '(');
    skip_blanks(input);

    numeral number;
    if (!read_numeral(input, &number, true))
        return false;
    skip_blanks(input);
    if (opening == '(' && !take(input, ')'))
        return false;

    const bool is_negative = is_signed ? opening != '+' : !take(input, '+') && take(input, '-');
    const double size = numeral_value(&number);
    *value = double_or_null(is_negative ? 0 - size : size);
    return true;
}

bool luc_parse_number(const char *text, size_t size_bytes, luc_value *value)
{
    cursor input = {text, text + size_bytes};
    luc_value number;
    skip_blanks(&input);
    if (!(peek(&input) == '&' ? read_bits(&input, &number) : read_signed(&input, &number)))
        return false;
    skip_blanks(&input);
    if (input.at != input.end)
        return false;
    *value = luc_is_long(number) ? luc_box_double(luc_as_long(number)) : number;
    return true;
}
