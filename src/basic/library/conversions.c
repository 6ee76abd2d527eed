/* Changing a value's type, and asking what it is. */
#include <float.h>
#include <math.h>
#include <stdio.h>

#include "basic/binding.h"
#include "basic/convert.h"
#include "basic/invoke.h"
#include "basic/library/library.h"
#include "basic/library/text_call.h"
#include "basic/number_text.h"
#include "basic/object.h"

/* The parameter's type has done the work. */
static bool return_argument(luc_call *call)
{
    call->result = call->args[0];
    return true;
}

static bool return_in_range(luc_call *call, const char *function, int32_t number, int32_t least,
                            int32_t most)
{
    call->result = luc_box_long(number);
    return (number >= least && number <= most) ||
           luc_basic_raise(call->vm, LUC_FAULT_OVERFLOW,
                           "%s takes %d to %d, not %d; CLng takes larger numbers", function,
                           (int)least, (int)most, (int)number);
}

static bool to_byte(luc_call *call)
{
    int32_t number = UINT8_MAX;
    return (luc_same(call->args[0], LUC_TRUE) || luc_to_long(call->vm, call->args[0], &number)) &&
           return_in_range(call, "CByte", number, 0, UINT8_MAX);
}

static bool to_integer(luc_call *call)
{
    return return_in_range(call, "CInt", luc_as_long(call->args[0]), INT16_MIN, INT16_MAX);
}

/* There is no Single, so this gives the Double that has the digits which a Single would show. */
static bool to_single(luc_call *call)
{
    enum {
        SINGLE_DIGITS = 7
    };
    const double number = luc_as_number(call->args[0]);
    if (fabs(number) > (double)FLT_MAX)
        return luc_basic_raise(call->vm, LUC_FAULT_OVERFLOW, "%s is too large for CSng",
                               luc_describe(call->args[0]).text);

    luc_decimal decimal = luc_decimal_from_double((double)(float)number);
    luc_decimal_round(&decimal, SINGLE_DIGITS);
    char text[LUC_NUMBER_TEXT_BYTES];
    const int size_bytes = snprintf(text, sizeof text, "%s0.%.*sE%d", number < 0 ? "-" : "",
                                    decimal.count, decimal.digits, decimal.point);
    luc_parse_number(text, (size_t)size_bytes, &call->result);
    return true;
}

static bool return_digits(luc_call *call, unsigned bits_per_digit)
{
    char digits[sizeof "37777777777"];
    char *const end = digits + sizeof digits;
    char *first = end;
    uint32_t bits = (uint32_t)luc_as_long(call->args[0]);
    do {
        *--first = "0123456789ABCDEF"[bits & ((1U << bits_per_digit) - 1)];
        bits >>= bits_per_digit;
    } while (bits);
    const size_t count = (size_t)(end - first);
    return luc_return_text(call, luc_text_create_counted(call->vm, first, count, count));
}

static bool to_hex(luc_call *call)
{
    return return_digits(call, 4);
}

static bool to_octal(luc_call *call)
{
    return return_digits(call, 3);
}

static bool answer(luc_call *call, bool truth)
{
    call->result = luc_box_bool(truth);
    return true;
}

static bool is_numeric(luc_call *call)
{
    luc_value value = call->args[0];
    for (int step = 0; step < LUC_LONGEST_DEFAULT_CHAIN && luc_has_default_value(value); step++) {
        if (!luc_call_now(call->vm, value, NULL, NULL, 0, &value))
            return false;
    }
    if (!luc_is_text(value))
        return answer(call, luc_is_number(value) || luc_is_bool(value) || luc_is_empty(value));

    const luc_text *text = luc_as_text(value);
    luc_value number;
    return luc_charge_decoding(call->vm, text->size_bytes) &&
           answer(call,
                  luc_parse_number(text->bytes, text->size_bytes, &number) && !luc_is_null(number));
}

static bool is_empty(luc_call *call)
{
    return answer(call, luc_is_empty(call->args[0]));
}

static bool is_null(luc_call *call)
{
    return answer(call, luc_is_null(call->args[0]));
}

static bool is_array(luc_call *call)
{
    return answer(call, luc_is_array(call->args[0]));
}

static bool is_object(luc_call *call)
{
    return answer(call, luc_is_object_or_nothing(call->args[0]));
}

static bool type_name(luc_call *call)
{
    const char *name = luc_value_type_name(call->args[0]);
    return luc_return_text(call, luc_text_create(call->vm, name, strlen(name)));
}

static bool type_number(luc_call *call)
{
    static const int32_t numbers[] = {
        [LUC_TYPE_MISSING] = 10, [LUC_TYPE_EMPTY] = 0,         [LUC_TYPE_NULL] = 1,
        [LUC_TYPE_BOOLEAN] = 11, [LUC_TYPE_LONG] = 3,          [LUC_TYPE_DOUBLE] = 5,
        [LUC_TYPE_STRING] = 8,   [LUC_TYPE_ARRAY] = 8192 + 12, [LUC_TYPE_NOTHING] = 9,
        [LUC_TYPE_OBJECT] = 9};
    call->result = luc_box_long(numbers[luc_value_type(call->args[0])]);
    return true;
}

#define NEVER_GIVEN "Known for VBScript's sake. No value has this type."

static const luc_native natives[] = {
    {"Function CBool(value As Boolean) As Boolean", return_argument,
     "The value as True or False. Every number but 0 is True."},
    {"Function CLng(value As Long) As Long", return_argument,
     "The nearest whole number. A half goes to the even one: CLng(2.5) is 2."},
    {"Function CInt(value As Long) As Long", to_integer,
     "As CLng, but it is an error unless the result is from -32768 to 32767."},
    {"Function CByte(value As Value) As Long", to_byte,
     "As CLng, but it is an error unless the result is from 0 to 255. True gives 255."},
    {"Function CDbl(value As Double) As Double", return_argument,
     "The value as a number that may have a fraction: CDbl(\"2.5\") is 2.5."},
    {"Function CSng(value As Double) As Double", to_single, "As CDbl, but rounded to 7 digits."},
    {"Function CStr(value As String) As String", return_argument, "The value as text."},
    {"Function Hex(number As Long?) As String", to_hex,
     "A whole number in base 16: Hex(255) is \"FF\", and Hex(-1) is \"FFFFFFFF\"."},
    {"Function Oct(number As Long?) As String", to_octal,
     "A whole number in base 8: Oct(9) is \"11\"."},

    {"Function IsNumeric(value) As Boolean", is_numeric,
     "Whether the value can be used as a number, as \"12\" can and \"twelve\" cannot."},
    {"Function IsEmpty(value) As Boolean", is_empty,
     "Whether the value is Empty, as a variable is until something is put in it."},
    {"Function IsNull(value) As Boolean", is_null,
     "Whether the value is Null. Comparing it with Null cannot tell you."},
    {"Function IsArray(value) As Boolean", is_array, "Whether the value is an array."},
    {"Function IsObject(value) As Boolean", is_object,
     "Whether the value is an object or Nothing."},
    {"Function TypeName(value) As String", type_name,
     "The name of the value's type, such as \"Long\" or \"String\", or of an object's class."},
    {"Function VarType(value) As Long", type_number,
     "The value's type as a number, such as vbLong or vbString."},

    {"Const vbEmpty = 0", NULL, "The VarType of Empty."},
    {"Const vbNull = 1", NULL, "The VarType of Null."},
    {"Const vbLong = 3", NULL, "The VarType of a whole number."},
    {"Const vbDouble = 5", NULL, "The VarType of a number that may have a fraction."},
    {"Const vbString = 8", NULL, "The VarType of text."},
    {"Const vbObject = 9", NULL, "The VarType of an object or Nothing."},
    {"Const vbBoolean = 11", NULL, "The VarType of True and False."},
    {"Const vbVariant = 12", NULL, "Stands for items of any type: see vbArray."},
    {"Const vbArray = 8192", NULL, "The VarType of an array is vbArray + vbVariant."},
    {"Const vbInteger = 2", NULL, NEVER_GIVEN},
    {"Const vbSingle = 4", NULL, NEVER_GIVEN},
    {"Const vbCurrency = 6", NULL, NEVER_GIVEN},
    {"Const vbDate = 7", NULL, NEVER_GIVEN},
    {"Const vbError = 10", NULL, NEVER_GIVEN},
    {"Const vbDataObject = 13", NULL, NEVER_GIVEN},
    {"Const vbDecimal = 14", NULL, NEVER_GIVEN},
    {"Const vbByte = 17", NULL, NEVER_GIVEN},
    {"Const vbTrue = -1", NULL, "True as a number. It turns on an option of FormatNumber."},
    {"Const vbFalse = 0", NULL, "False as a number. It turns off an option of FormatNumber."},
    {"Const vbUseDefault = -2", NULL, "Leaves an option of FormatNumber as it usually is."},
    {0}};

const luc_library luc_library_conversions = {.title = "Types and conversions", .natives = natives};
