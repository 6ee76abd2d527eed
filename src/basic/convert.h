/* Conversions, as CBool, CLng, CDbl and CStr make them. Each returns false after raising an error.
 * Given an object, each runs its default member, and so a script. */
#ifndef LUC_BASIC_CONVERT_H
#define LUC_BASIC_CONVERT_H

#include "basic/value.h"

enum {
    LUC_LONGEST_DEFAULT_CHAIN = 32 /* Of default members that give objects. */
};

/* Whether it is an object whose default member can be read with no arguments. */
bool luc_has_default_value(luc_value value);
/* Replaces an object by the value of its default member. Other values stay as they are. */
bool luc_to_value(luc_basic *vm, luc_value *value);
/* Replaces a value by the Long or Double that arithmetic takes it for. */
bool luc_to_number(luc_basic *vm, luc_value *value);

bool luc_to_bool(luc_basic *vm, luc_value value, bool *truth);
bool luc_to_long(luc_basic *vm, luc_value value, int32_t *number);
bool luc_to_double(luc_basic *vm, luc_value value, double *number);
luc_text *luc_to_text(luc_basic *vm, luc_value value);

/* As luc_parse_number, at a charge. It raises nothing. */
bool luc_text_to_number(luc_basic *vm, const luc_text *text, luc_value *number);

/* Boxes a result, or raises error 6 if it is not finite. */
bool luc_checked_double(luc_basic *vm, double number, luc_value *result);

/* The nearest whole number; a half goes to the even one. */
double luc_round_even(double number);

/* A value as a message shows it: `the text "sword"`, `the number 3`, `an array`. */
typedef struct luc_description {
    char text[96];
} luc_description;
luc_description luc_describe(luc_value value);

#endif
