#include "basic/convert.h"

#include <math.h>
#include <stdio.h>

#include "base/utf8.h"
#include "basic/binding.h"
#include "basic/invoke.h"
#include "basic/number_text.h"

enum {
    LONGEST_QUOTED_BYTES = 40,
    DOUBLE_TEXT_INSTRUCTIONS = 30 /* What writing a Double out is charged at. */
};

static void describe_text(luc_description *description, const luc_text *text)
{
    size_t shown_bytes = luc_min_size(text->size_bytes, LONGEST_QUOTED_BYTES);
    while (luc_utf8_is_follower(text->bytes[shown_bytes]))
        shown_bytes--;
    snprintf(description->text, sizeof description->text, "the text \"%.*s%s\"", (int)shown_bytes,
             text->bytes, shown_bytes < text->size_bytes ? "..." : "");
}

luc_description luc_describe(luc_value value)
{
    luc_description description;
    char digits[LUC_NUMBER_TEXT_BYTES];
    const char *article = "", *noun = luc_value_type_name(value);
    switch (luc_value_type(value)) {
    case LUC_TYPE_STRING:
        describe_text(&description, luc_as_text(value));
        return description;
    case LUC_TYPE_LONG:
    case LUC_TYPE_DOUBLE:
        luc_format_double(digits, luc_as_number(value));
        article = "the number ";
        noun = digits;
        break;
    case LUC_TYPE_BOOLEAN:
        noun = luc_as_long(value) ? "True" : "False";
        break;
    case LUC_TYPE_ARRAY:
        noun = "an array";
        break;
    case LUC_TYPE_OBJECT:
        article = "an object of class ";
        break;
    case LUC_TYPE_MISSING:
        noun = "an argument that was left out";
        break;
    default:
        break;
    }
    snprintf(description.text, sizeof description.text, "%s%.64s", article, noun);
    return description;
}

bool luc_has_default_value(luc_value value)
{
    const luc_member *member =
        luc_is_object(value) ? luc_as_object(value)->kind->default_member : NULL;
    if (member && member->get.procedure)
        return member->get.procedure->required_count == 0;
    return member && member->get.binding && member->get.binding->required_count == 0;
}

bool luc_to_value(luc_basic *vm, luc_value *value)
{
    for (int step = 0; luc_is_object_or_nothing(*value); step++) {
        if (!luc_is_object(*value))
            return luc_basic_raise(vm, LUC_FAULT_NOT_SET,
                                   "Nothing has no value; assign it with Set and test it with Is");
        const luc_class *kind = luc_as_object(*value)->kind;
        if (!luc_has_default_value(*value))
            return luc_basic_raise(
                vm, kind->default_member ? LUC_FAULT_ARGUMENT_COUNT : LUC_FAULT_NO_MEMBER,
                "an object of class %s has no value; assign it with Set and compare it with Is",
                kind->name.text);
        if (step == LUC_LONGEST_DEFAULT_CHAIN)
            return luc_raise_limit(vm, LUC_FAULT_STACK,
                                   "the default member of %s gives one object after another",
                                   kind->name.text);
        luc_value result;
        if (!luc_call_now(vm, *value, NULL, NULL, 0, &result))
            return false;
        *value = result;
    }
    return true;
}

static bool raise_unconvertible(luc_basic *vm, luc_value value, const char *wanted)
{
    return luc_basic_raise(vm, luc_is_null(value) ? LUC_FAULT_NULL : LUC_FAULT_TYPE, "%s is not %s",
                           luc_describe(value).text, wanted);
}

static bool has_decimal_comma(luc_value value)
{
    if (!luc_is_text(value))
        return false;
    const luc_text *text = luc_as_text(value);
    const char *comma = memchr(text->bytes, ',', text->size_bytes);
    luc_value part;
    return comma && luc_parse_number(text->bytes, (size_t)(comma - text->bytes), &part);
}

bool luc_to_number(luc_basic *vm, luc_value *value)
{
    if (!luc_to_value(vm, value))
        return false;
    if (luc_is_number(*value))
        return true;
    if (luc_is_bool(*value) || luc_is_empty(*value)) {
        *value = luc_box_long(luc_as_long(*value));
        return true;
    }

    luc_value number;
    if (!luc_is_text(*value) || !luc_text_to_number(vm, luc_as_text(*value), &number))
        return raise_unconvertible(vm, *value,
                                   has_decimal_comma(*value)
                                       ? "a number; write a decimal point, not a comma"
                                       : "a number");
    if (luc_is_null(number))
        return luc_basic_raise(vm, LUC_FAULT_OVERFLOW, "%s is too large a number",
                               luc_describe(*value).text);
    *value = number;
    return true;
}

bool luc_text_to_number(luc_basic *vm, const luc_text *text, luc_value *number)
{
    vm->budget -= text->size_bytes;
    return luc_parse_number(text->bytes, text->size_bytes, number);
}

static bool spells(const luc_text *text, const char *word)
{
    return text->size_bytes == strlen(word) &&
           luc_name_key(text->bytes, text->size_bytes) == luc_name_of(word).key;
}

bool luc_to_bool(luc_basic *vm, luc_value value, bool *truth)
{
    if (!luc_to_value(vm, &value))
        return false;
    if (luc_is_text(value)) {
        const luc_text *text = luc_as_text(value);
        luc_value number;
        *truth = spells(text, "True");
        if (*truth || spells(text, "False"))
            return true;
        if (!luc_text_to_number(vm, text, &number))
            return raise_unconvertible(vm, value, "True or False");
    } else if (luc_is_array(value) || luc_is_null(value)) {
        return raise_unconvertible(vm, value, "True or False");
    }
    if (!luc_to_number(vm, &value))
        return false;
    *truth = luc_as_number(value) != 0;
    return true;
}

double luc_round_even(double number)
{
    return rint(number);
}

bool luc_to_long(luc_basic *vm, luc_value value, int32_t *number)
{
    if (!luc_is_number(value) && !luc_to_number(vm, &value))
        return false;
    if (luc_is_long(value)) {
        *number = luc_as_long(value);
        return true;
    }
    const double rounded = luc_round_even(luc_as_double(value));
    if (rounded < INT32_MIN || rounded > INT32_MAX)
        return luc_basic_raise(vm, LUC_FAULT_OVERFLOW,
                               "%s does not fit a Long, which goes from -2147483648 to 2147483647",
                               luc_describe(value).text);
    *number = (int32_t)rounded;
    return true;
}

bool luc_to_double(luc_basic *vm, luc_value value, double *number)
{
    if (!luc_to_number(vm, &value))
        return false;
    *number = luc_as_number(value);
    return true;
}

luc_text *luc_to_text(luc_basic *vm, luc_value value)
{
    if (!luc_to_value(vm, &value))
        return NULL;
    if (luc_is_text(value))
        return luc_as_text(value);

    char digits[LUC_NUMBER_TEXT_BYTES];
    const char *bytes = digits;
    if (luc_is_long(value)) {
        luc_format_long(digits, luc_as_long(value));
    } else if (luc_is_double(value)) {
        luc_format_double(digits, luc_as_double(value));
        vm->budget -= DOUBLE_TEXT_INSTRUCTIONS;
    } else if (luc_is_bool(value)) {
        bytes = luc_as_long(value) ? "True" : "False";
    } else if (luc_is_empty(value)) {
        bytes = "";
    } else {
        raise_unconvertible(vm, value,
                            luc_is_array(value) ? "text; Join makes text of its items" : "text");
        return NULL;
    }
    return luc_text_create(vm, bytes, strlen(bytes));
}

bool luc_checked_double(luc_basic *vm, double number, luc_value *result)
{
    if (!luc_is_finite(number))
        return luc_basic_raise(vm, LUC_FAULT_OVERFLOW, "the result is too large for a Double");
    *result = luc_box_double(number);
    return true;
}
