/* The keys that a terminal's characters and numbers stand for. */
#ifndef LUC_PLATFORM_TERM_KEYS_H
#define LUC_PLATFORM_TERM_KEYS_H

#include <lucero/input.h>

/* A key of LUC_KEY_NONE is one that we do not know. */
typedef struct luc_term_chord {
    luc_key key;
    unsigned modifiers;
} luc_term_chord;

/* What types a character, or a control character, on a US keyboard. */
luc_term_chord luc_term_chord_of_character(uint32_t character);

/* The key of a sequence that ends in a letter, such as the A of Up. */
luc_key luc_term_key_of_letter(char letter);

/* The key of a sequence that ends in a tilde, such as the 3 of Delete. */
luc_key luc_term_key_of_number(uint32_t number);

/* The key of a code in the kitty protocol: a character, or a number from the private use area. */
luc_key luc_term_key_of_code(uint32_t code);

#endif
