/* An action has no state of its own: each answer comes from its keys. */
#include "input/actions.h"

#include "base/letter_case.h"
#include "base/numbers.h"
#include "base/suggestion.h"
#include "input/input.h"

#include <string.h>

const luc_standard_action luc_standard_actions[] = {
    {"left", "left, a, pad_left, pad_left_stick_left"},
    {"right", "right, d, pad_right, pad_left_stick_right"},
    {"up", "up, w, pad_up, pad_left_stick_up"},
    {"down", "down, s, pad_down, pad_left_stick_down"},
    {"a", "z, space, pad_a"},
    {"b", "x, pad_b"},
    {"x", "c, pad_x"},
    {"y", "v, pad_y"},
    {"l", "q, pad_left_shoulder"},
    {"r", "e, pad_right_shoulder"},
    {"start", "enter, keypad_enter, pad_start"},
    {"select", "tab, pad_select"},
    {NULL},
};

/* A player's share of an action has the player's number above the action's. */
enum {
    PLAYER_SHIFT = 16
};

static luc_action whole_of(luc_action action)
{
    return action & ((1U << PLAYER_SHIFT) - 1);
}

static bool exists(const luc_actions *actions, luc_action action)
{
    return action != LUC_ACTION_NONE && action <= actions->count;
}

const luc_key_list *luc_actions_keys(const luc_actions *actions, luc_action action)
{
    return &actions->entries[action - 1].keys;
}

static luc_action find(const luc_actions *actions, const char *name)
{
    for (size_t i = 0; i < actions->count; i++)
        if (luc_texts_are_alike(actions->entries[i].name, name))
            return (luc_action)i + 1;
    return LUC_ACTION_NONE;
}

bool luc_actions_check_name(const luc_actions *actions, const char *name, luc_error *err)
{
    size_t length = 0;
    for (uint32_t letter; (letter = luc_fold_ascii(name[length])) != 0; length++)
        if (!(letter >= 'a' && letter <= 'z') && !(letter >= '0' && letter <= '9') && letter != '_')
            break;
    if (length == 0 || length >= LUC_ACTION_NAME_BYTES || name[length]) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "an action cannot be called '%s'", name);
        return luc_error_suggest(err, "use 1 to %d of a to z, 0 to 9 and _, as in jump_2",
                                 LUC_ACTION_NAME_BYTES - 1);
    }
    if (actions->count == LUC_MAX_ACTIONS && !find(actions, name))
        return luc_error_set(err, LUC_ERR_LIMIT, "cannot add '%s': a game has at most %d actions",
                             name, LUC_MAX_ACTIONS);
    return true;
}

luc_action luc_actions_set(luc_actions *actions, const char *name, const char *keys, luc_error *err)
{
    luc_action_entry entry = {0};
    if (!luc_actions_check_name(actions, name, err) || !luc_key_list_parse(&entry.keys, keys, err))
        return LUC_ACTION_NONE;
    for (size_t i = 0; name[i]; i++)
        entry.name[i] = (char)luc_fold_ascii(name[i]);
    const luc_action found = find(actions, name);
    const luc_action action = found ? found : (luc_action)++actions->count;
    actions->entries[action - 1] = entry;
    return action;
}

bool luc_actions_use_key(const luc_actions *actions, luc_key key)
{
    for (size_t i = 0; i < actions->count; i++)
        if (luc_key_list_has(&actions->entries[i].keys, key))
            return true;
    return false;
}

static void refuse(const luc_actions *actions, const char *name, luc_error *err)
{
    const luc_key key = luc_key_find(name, NULL);
    if (key != LUC_KEY_NONE) {
        luc_error_set(err, LUC_ERR_NOT_FOUND, "'%s' is a key, not an action", name);
        luc_error_suggest(err,
                          "ask for the key itself, as KeyHeld does, or give it an action under "
                          "[input] in game.ini, as in 'jump = %s'",
                          luc_key_name(key));
        return;
    }
    luc_suggestion suggestion = {.wanted = name};
    for (size_t i = 0; i < actions->count; i++)
        luc_suggestion_consider(&suggestion, actions->entries[i].name);
    luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no action called '%s'%s", name,
                  luc_suggestion_text(&suggestion));
    if (!suggestion.best)
        luc_error_suggest(err, "add it under [input] in game.ini, as in '%s = space, pad_a'",
                          luc_actions_check_name(actions, name, NULL) ? name : "jump");
}

luc_action luc_action_find(const luc_input *input, const char *name, luc_error *err)
{
    const luc_action action = find(input->actions, name);
    if (!action && err)
        refuse(input->actions, name, err);
    return action;
}

luc_action luc_action_for_player(luc_action action, int32_t player)
{
    if (action == LUC_ACTION_NONE || player < LUC_ANY_PLAYER || player > LUC_MAX_PADS)
        return LUC_ACTION_NONE;
    return whole_of(action) | (luc_action)player << PLAYER_SHIFT;
}

const char *luc_action_name(const luc_input *input, luc_action action)
{
    return exists(input->actions, action) ? input->actions->entries[action - 1].name : NULL;
}

typedef struct key_set {
    size_t count;
    uint16_t keys[2 * LUC_KEY_LIST_CAPACITY];
} key_set;

/* `owner` has the keyboard's and the mouse's keys among those of the list. */
static void add_share(key_set *set, const luc_key_list *list, int32_t player, int32_t owner)
{
    for (size_t i = 0; i < list->count; i++) {
        const luc_key key = list->keys[i];
        if (player == LUC_ANY_PLAYER)
            set->keys[set->count++] = (uint16_t)key;
        else if (luc_is_any_pads_key(key) ||
                 player == (luc_is_pad_key(key) ? luc_key_player(key) : owner))
            set->keys[set->count++] = (uint16_t)luc_key_for_player(key, player);
    }
}

/* "jump_2" for player 2's "jump", if there is one. */
static luc_action find_players_own(const luc_actions *actions, luc_action action, int32_t player)
{
    char name[LUC_ACTION_NAME_BYTES + 2];
    stpcpy(stpcpy(name, actions->entries[action - 1].name), (char[]){'_', (char)('0' + player), 0});
    return find(actions, name);
}

static key_set keys_of(const luc_actions *actions, luc_action action)
{
    const luc_action whole = whole_of(action);
    const int32_t player = (int32_t)(action >> PLAYER_SHIFT);
    key_set set = {0};
    if (!exists(actions, whole) || player > LUC_MAX_PADS)
        return set;
    add_share(&set, luc_actions_keys(actions, whole), player, 1);
    const luc_action own = player ? find_players_own(actions, whole, player) : LUC_ACTION_NONE;
    if (own)
        add_share(&set, luc_actions_keys(actions, own), player, player);
    return set;
}

luc_key luc_action_key(const luc_input *input, luc_action action, size_t index)
{
    const key_set set = keys_of(input->actions, action);
    return index < set.count ? set.keys[index] : LUC_KEY_NONE;
}

static bool any_key(const luc_input *input, luc_action action,
                    bool (*test)(const luc_input *input, luc_key key))
{
    const key_set set = keys_of(input->actions, action);
    for (size_t i = 0; i < set.count; i++)
        if (test(input, set.keys[i]))
            return true;
    return false;
}

static bool was_held(const luc_input *input, luc_key key)
{
    return input->ticks_held_before[key] > 0;
}

static bool repeats(const luc_input *input, luc_key key)
{
    return was_held(input, key) && luc_key_repeated(input, key);
}

bool luc_action_held(const luc_input *input, luc_action action)
{
    return any_key(input, action, luc_key_held);
}

bool luc_action_pressed(const luc_input *input, luc_action action)
{
    return luc_action_held(input, action) && !any_key(input, action, was_held);
}

bool luc_action_released(const luc_input *input, luc_action action)
{
    return !luc_action_held(input, action) && any_key(input, action, was_held);
}

bool luc_action_repeated(const luc_input *input, luc_action action)
{
    return luc_action_pressed(input, action) || any_key(input, action, repeats);
}

luc_fixed luc_action_strength(const luc_input *input, luc_action action)
{
    luc_fixed strongest = 0;
    const key_set set = keys_of(input->actions, action);
    for (size_t i = 0; i < set.count; i++)
        strongest = luc_max(strongest, luc_key_strength(input, set.keys[i]));
    return strongest;
}

luc_fixed luc_action_axis(const luc_input *input, luc_action negative, luc_action positive)
{
    return luc_action_strength(input, positive) - luc_action_strength(input, negative);
}
