/* The keys of one action, and their form in the settings: "space, pad_a". */
#ifndef LUC_INPUT_KEY_LIST_H
#define LUC_INPUT_KEY_LIST_H

#include <lucero/input.h>

enum {
    LUC_KEY_LIST_CAPACITY = 12,
    LUC_KEY_NAME_BYTES = 24
};

typedef struct luc_key_list {
    uint16_t count;
    uint16_t keys[LUC_KEY_LIST_CAPACITY]; /* No two are the same. */
} luc_key_list;

typedef struct luc_key_list_text {
    char text[LUC_KEY_LIST_CAPACITY * (LUC_KEY_NAME_BYTES + 2)];
} luc_key_list_text;

/* A failure leaves `list` as it was. */
bool luc_key_list_parse(luc_key_list *list, const char *text, luc_error *err);
luc_key_list_text luc_key_list_format(const luc_key_list *list);

bool luc_key_list_has(const luc_key_list *list, luc_key key);

/* The list with `key` in the place of all its keys of the same kind: of a pad, or not. A list
 * for one player's pad stays so, and likewise one for any. */
luc_key_list luc_key_list_replace_kind(const luc_key_list *list, luc_key key);

#endif
