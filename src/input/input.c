#include "input/input.h"

#include "base/numbers.h"
#include "input/key_flags.h"

enum {
    REPEAT_DELAY_MS = 400,
    MENU_REPEAT_RATE_HZ = 10
};

static void merge_pads(luc_input_state *state)
{
    memset(state->held + LUC_FIRST_PAD_KEY, false, LUC_FIRST_PLAYERS_KEY - LUC_FIRST_PAD_KEY);
    LUC_FOR_EACH_FLAGGED_KEY(key, state->held, LUC_FIRST_PLAYERS_KEY)
        state->held[luc_key_for_player(key, LUC_ANY_PLAYER)] = true;
    for (size_t direction = 0; direction < LUC_PAD_DIRECTION_COUNT; direction++) {
        luc_fixed strongest = 0;
        for (size_t player = 1; player <= LUC_MAX_PADS; player++)
            strongest =
                luc_max(strongest, state->strengths[player * LUC_PAD_DIRECTION_COUNT + direction]);
        state->strengths[direction] = strongest;
    }
}

void luc_input_advance(luc_input *input, const luc_input_state *state)
{
    uint32_t ticks[LUC_KEY_COUNT] = {0};
    LUC_FOR_EACH_FLAGGED_KEY(key, input->now.held, LUC_KEY_A)
        ticks[key] = input->ticks_held_before[key] + (input->ticks_held_before[key] < UINT32_MAX);
    memcpy(input->ticks_held_before, ticks, sizeof ticks);
    input->now = *state;
    merge_pads(&input->now);
}

int32_t luc_last_player(uint8_t plugged_pads)
{
    int32_t player = 0;
    while (plugged_pads >> player)
        player++;
    return player;
}

uint8_t luc_first_players(int32_t count)
{
    return (uint8_t)((1U << count) - 1);
}

bool luc_repeats_after(uint32_t ticks, uint32_t tick_rate_hz, uint32_t repeat_rate_hz)
{
    const uint32_t delay_ticks = (REPEAT_DELAY_MS * tick_rate_hz + 999) / 1000;
    const uint32_t period_ticks = (tick_rate_hz + repeat_rate_hz - 1) / repeat_rate_hz;
    return ticks >= delay_ticks && (ticks - delay_ticks) % period_ticks == 0;
}

bool luc_key_held(const luc_input *input, luc_key key)
{
    return luc_is_key(key) && input->now.held[key];
}

bool luc_key_pressed(const luc_input *input, luc_key key)
{
    return luc_key_held(input, key) && input->ticks_held_before[key] == 0;
}

bool luc_key_released(const luc_input *input, luc_key key)
{
    return luc_is_key(key) && !input->now.held[key] && input->ticks_held_before[key] > 0;
}

bool luc_key_repeated(const luc_input *input, luc_key key)
{
    if (!luc_key_held(input, key))
        return false;
    const uint32_t ticks = input->ticks_held_before[key];
    return ticks == 0 || luc_repeats_after(ticks, input->tick_rate_hz, MENU_REPEAT_RATE_HZ);
}

luc_key luc_input_any_key(const luc_input *input)
{
    for (luc_key key = LUC_KEY_A; luc_is_key(key); key++)
        if (luc_key_pressed(input, key))
            return key;
    return LUC_KEY_NONE;
}

luc_fixed luc_key_strength(const luc_input *input, luc_key key)
{
    if (luc_is_analogue_key(key))
        return input->now.strengths[key - LUC_FIRST_ANALOGUE_KEY];
    return luc_key_held(input, key) ? LUC_FIXED_ONE : 0;
}

int32_t luc_input_pad_count(const luc_input *input)
{
    int32_t count = 0;
    for (int32_t player = 1; player <= LUC_MAX_PADS; player++)
        count += luc_input_has_pad(input, player);
    return count;
}

bool luc_input_has_pad(const luc_input *input, int32_t player)
{
    return player >= 1 && player <= LUC_MAX_PADS && (input->now.plugged_pads >> (player - 1) & 1);
}

luc_point luc_input_mouse(const luc_input *input)
{
    return input->now.mouse;
}

luc_point luc_input_wheel(const luc_input *input)
{
    return input->now.wheel;
}

const char *luc_input_text(const luc_input *input)
{
    if (input->asked_for_text)
        *input->asked_for_text = true;
    return input->now.text;
}

luc_keystroke luc_input_keystroke(const luc_input *input)
{
    return input->now.keystroke;
}
