#include "input/key_list.h"

#include "base/letter_case.h"
#include "input/keys.h"

#include <stdio.h>
#include <string.h>

#define BLANKS " \t"
#define NO_KEYS "none"

bool luc_key_list_has(const luc_key_list *list, luc_key key)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->keys[i] == key)
            return true;
    return false;
}

static bool add_named(luc_key_list *list, const char *start, size_t length, luc_error *err)
{
    while (length > 0 && strchr(BLANKS, start[length - 1]))
        length--;
    char name[4 * LUC_KEY_NAME_BYTES];
    snprintf(name, sizeof name, "%.*s", (int)(length < sizeof name ? length : sizeof name), start);
    if (length == 0 || luc_texts_are_alike(name, NO_KEYS))
        return true;

    const luc_key key = luc_key_find(name, err);
    if (key == LUC_KEY_NONE) {
        name[strcspn(name, BLANKS)] = '\0';
        if (luc_key_find(name, NULL))
            luc_error_suggest(err, "put a comma between two keys");
        return false;
    }
    if (luc_key_list_has(list, key))
        return true;
    if (list->count == LUC_KEY_LIST_CAPACITY)
        return luc_error_set(err, LUC_ERR_LIMIT, "an action has at most %d keys",
                             LUC_KEY_LIST_CAPACITY);
    list->keys[list->count++] = (uint16_t)key;
    return true;
}

bool luc_key_list_parse(luc_key_list *list, const char *text, luc_error *err)
{
    luc_key_list parsed = {0};
    while (*text) {
        text += strspn(text, BLANKS ",");
        const size_t length = strcspn(text, ",");
        if (!add_named(&parsed, text, length, err))
            return false;
        text += length;
    }
    *list = parsed;
    return true;
}

luc_key_list_text luc_key_list_format(const luc_key_list *list)
{
    luc_key_list_text out = {NO_KEYS};
    size_t length = 0;
    for (size_t i = 0; i < list->count; i++)
        length += (size_t)snprintf(out.text + length, sizeof out.text - length, "%s%s",
                                   i > 0 ? ", " : "", luc_key_name(list->keys[i]));
    return out;
}

/* The first whose pad the list names, or LUC_ANY_PLAYER. */
static int32_t player_of(const luc_key_list *list)
{
    int32_t player = LUC_ANY_PLAYER;
    for (size_t i = 0; i < list->count && player == LUC_ANY_PLAYER; i++)
        player = luc_key_player(list->keys[i]);
    return player;
}

luc_key_list luc_key_list_replace_kind(const luc_key_list *list, luc_key key)
{
    key = luc_key_for_player(key, player_of(list));
    const bool is_pad = luc_is_pad_key(key);
    /* The keyboard's keys stay in front, since a game's hints show the first. */
    luc_key_list result = {0};
    if (!is_pad)
        result.keys[result.count++] = (uint16_t)key;
    for (size_t i = 0; i < list->count && result.count + is_pad < LUC_KEY_LIST_CAPACITY; i++)
        if (luc_is_pad_key(list->keys[i]) != is_pad)
            result.keys[result.count++] = list->keys[i];
    if (is_pad)
        result.keys[result.count++] = (uint16_t)key;
    return result;
}
