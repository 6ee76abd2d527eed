/* How a replay's lines spell words, numbers, texts and bytes. */
#ifndef LUC_ENGINE_REPLAY_SPELLING_H
#define LUC_ENGINE_REPLAY_SPELLING_H

#include <lucero/base.h>

/* Checks and saves are in base 32, since a replay ignores letter case. */
#define LUC_BASE32_DIGITS "0123456789abcdefghijklmnopqrstuv"

enum {
    LUC_BASE32_BITS = 5,
    LUC_CHECK_DIGITS = 4,
    LUC_CHECK_BITS = LUC_CHECK_DIGITS * LUC_BASE32_BITS
};

/* Each `take` reads from the rest of a line and moves it on. They cut the line up in place. */

char *luc_spelling_trim(char *text);
/* Ends a line where its comment starts. In a value, as in `#ff8800`, a sign needs a blank after. */
void luc_spelling_drop_comment(char *line, bool has_value);

/* Commas count as blanks. It gives an empty word at the end. */
char *luc_spelling_take_word(char **rest);
/* Takes the next word only if it is this one, in either letter case. */
bool luc_spelling_take_this(char **rest, const char *word);
bool luc_spelling_has_comma_after_word(const char *rest);
bool luc_spelling_is_at_end(const char *rest);
bool luc_spelling_is_at_number(const char *rest);
bool luc_spelling_is_at_quote(const char *rest);
/* A text in quotes, or else all the rest. NULL if it fails. */
char *luc_spelling_take_text(char **rest, luc_error *err);
/* A number from 0 to 1, or a percentage. */
bool luc_spelling_take_strength(char **rest, luc_fixed *strength, luc_error *err);

/* For a line of a replay or of commands, which another encoding would change in silence. */
bool luc_check_utf8(const char *text, luc_error *err);

/* From 0 to 31, or -1. */
int32_t luc_base32_value(char digit);

#endif
