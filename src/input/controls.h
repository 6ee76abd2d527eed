/* The way from the drivers' events to the game, and what may stand in it. A tick goes:
 *
 *   luc_collector_feed        for each event
 *   luc_controls_begin_tick   `whole` now shows all that the player does
 *   luc_controls_grab         if the console, which reads `whole`, opens or closes
 *   luc_controls_hear_key     for an action that waits for its key
 *   luc_controls_pass_on      only if the game will be updated: `game` now shows its share
 */
#ifndef LUC_INPUT_CONTROLS_H
#define LUC_INPUT_CONTROLS_H

#include <lucero/stash.h>

#include "input/actions.h"
#include "input/collector.h"

/* It points into itself, so it cannot be copied. */
typedef struct luc_controls {
    luc_collector collector;
    luc_actions actions;
    luc_input whole, game;

    bool is_grabbed;
    bool has_changed_hands; /* In this tick. */
    luc_action listening_for;
    bool is_withheld;           /* The game gets nothing of this tick. */
    bool hidden[LUC_KEY_COUNT]; /* Down since such a tick, so the game never sees this press. */
    bool asked_for_text;
    bool escape_is_claimed; /* By a widget in the last tick, so it does not quit in this one. */
} luc_controls;

/* Starts with no actions. There is nothing to free. */
void luc_controls_init(luc_controls *controls, luc_size frame_size, uint32_t tick_rate_hz);

void luc_controls_begin_tick(luc_controls *controls);
/* The same with input from elsewhere, such as a replay. The collector is left as it is. */
void luc_controls_begin_tick_with(luc_controls *controls, const luc_input_state *state);

/* Takes all input from the game, or gives it back. The game sees its keys come up. Neither side
 * gets the text of the key that did it, and the game does not see that key at all. */
void luc_controls_grab(luc_controls *controls, bool grabbed);

/* While `listening_for` is set, the key that went down in this tick, which clears it. Escape only
 * clears it. */
luc_key luc_controls_hear_key(luc_controls *controls);

void luc_controls_pass_on(luc_controls *controls);

/* Hides what went down or came up in this tick from the rest of it, and a press until it ends. */
void luc_controls_use_up_presses(luc_controls *controls);

/* Whether anybody has asked for text since the last call. */
bool luc_controls_take_wish_for_text(luc_controls *controls);

/* In keeping.c */

/* Saves or loads the game's view. What the player really holds is no part of it. */
void luc_controls_keep(luc_controls *controls, luc_stash *stash);

/* How the game saw each key, before a snapshot was loaded. */
typedef struct luc_keys_seen {
    bool held[LUC_KEY_COUNT], hidden[LUC_KEY_COUNT];
} luc_keys_seen;
luc_keys_seen luc_controls_keys_seen(const luc_controls *controls);
/* A key that the player holds through a load stays as it was: it is not pressed anew, or the key
 * that asked for the load would do so again. */
void luc_controls_carry_over(luc_controls *controls, const luc_keys_seen *before);

#endif
