/* One tick's input, and the view that answers questions about it. */
#ifndef LUC_INPUT_INPUT_H
#define LUC_INPUT_INPUT_H

#include "input/keys.h"

enum {
    LUC_TICK_TEXT_BYTES = 128
};

/* All that the player does in one tick. It is plain data, with no trace of the devices' timing:
 * the same sequence of these gives a game the same answers. */
typedef struct luc_input_state {
    bool held[LUC_KEY_COUNT];
    luc_fixed strengths[LUC_ANALOGUE_KEY_COUNT];
    uint8_t plugged_pads; /* A bit for each player, from the lowest. */
    luc_point mouse, wheel;
    char text[LUC_TICK_TEXT_BYTES];
    luc_keystroke keystroke;
} luc_input_state;

struct luc_input {
    luc_input_state now;
    uint32_t ticks_held_before[LUC_KEY_COUNT]; /* In a row, up to the tick before this one. */
    uint32_t tick_rate_hz;
    const struct luc_actions *actions;
    bool *asked_for_text; /* luc_input_text sets it. May be NULL. */
};

/* Moves on to the next tick. */
void luc_input_advance(luc_input *input, const luc_input_state *state);

/* The last player whose pad is plugged in, or 0. */
int32_t luc_last_player(uint8_t plugged_pads);
/* The bits of players 1 to `count`. */
uint8_t luc_first_players(int32_t count);

/* Whether a key that went down `ticks` ago repeats in this tick. */
bool luc_repeats_after(uint32_t ticks, uint32_t tick_rate_hz, uint32_t repeat_rate_hz);

#endif
