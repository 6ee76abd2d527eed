/* The ranges that keys' numbers fall in.
 *
 * A pad's key is there once for any pad, and once for each player's. Only the players' are dealt
 * and recorded: luc_input_advance works the others out. */
#ifndef LUC_INPUT_KEYS_H
#define LUC_INPUT_KEYS_H

#include <lucero/input.h>

enum {
    LUC_ANY_PLAYER = 0,
    LUC_PAD_BUTTON_COUNT = LUC_KEY_PAD_RIGHT + 1 - LUC_KEY_PAD_A,
    LUC_PAD_DIRECTION_COUNT = LUC_KEY_PAD_RIGHT_TRIGGER + 1 - LUC_KEY_PAD_LEFT_STICK_LEFT,

    LUC_FIRST_PAD_KEY = LUC_KEY_PAD_A,
    LUC_FIRST_ANALOGUE_KEY = LUC_KEY_PAD_LEFT_STICK_LEFT,
    LUC_FIRST_PLAYERS_KEY = LUC_FIRST_ANALOGUE_KEY + LUC_PAD_DIRECTION_COUNT,
    LUC_ANALOGUE_KEY_COUNT = (1 + LUC_MAX_PADS) * LUC_PAD_DIRECTION_COUNT,
    LUC_FIRST_PLAYERS_BUTTON = LUC_FIRST_ANALOGUE_KEY + LUC_ANALOGUE_KEY_COUNT,
    LUC_KEY_COUNT = LUC_FIRST_PLAYERS_BUTTON + LUC_MAX_PADS * LUC_PAD_BUTTON_COUNT
};

static inline bool luc_is_key(luc_key key)
{
    return key != LUC_KEY_NONE && (unsigned)key < LUC_KEY_COUNT;
}

static inline bool luc_is_pad_key(luc_key key)
{
    return luc_is_key(key) && (unsigned)key >= LUC_FIRST_PAD_KEY;
}

static inline bool luc_is_analogue_key(luc_key key)
{
    return (unsigned)key - LUC_FIRST_ANALOGUE_KEY < LUC_ANALOGUE_KEY_COUNT;
}

/* Whether it is such as pad_a, and not such as pad2_a. */
static inline bool luc_is_any_pads_key(luc_key key)
{
    return luc_is_pad_key(key) && (unsigned)key < LUC_FIRST_PLAYERS_KEY;
}

/* 2 for pad2_a. LUC_ANY_PLAYER for pad_a, and for what is no pad's. */
static inline int32_t luc_key_player(luc_key key)
{
    if (luc_is_analogue_key(key))
        return ((int32_t)key - LUC_FIRST_ANALOGUE_KEY) / LUC_PAD_DIRECTION_COUNT;
    if (!luc_is_key(key) || (unsigned)key < LUC_FIRST_PLAYERS_BUTTON)
        return LUC_ANY_PLAYER;
    return ((int32_t)key - LUC_FIRST_PLAYERS_BUTTON) / LUC_PAD_BUTTON_COUNT + 1;
}

/* The same key on a player's pad, or on any. Other keys are left as they are. */
static inline luc_key luc_key_for_player(luc_key key, int32_t player)
{
    const int32_t number = (int32_t)key;
    if (!luc_is_pad_key(key))
        return key;
    if (luc_is_analogue_key(key))
        return (luc_key)(number + (player - luc_key_player(key)) * LUC_PAD_DIRECTION_COUNT);
    const int32_t button = luc_is_any_pads_key(key)
                               ? number - LUC_FIRST_PAD_KEY
                               : (number - LUC_FIRST_PLAYERS_BUTTON) % LUC_PAD_BUTTON_COUNT;
    if (player == LUC_ANY_PLAYER)
        return (luc_key)(LUC_FIRST_PAD_KEY + button);
    return (luc_key)(LUC_FIRST_PLAYERS_BUTTON + (player - 1) * LUC_PAD_BUTTON_COUNT + button);
}

#endif
