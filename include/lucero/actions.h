/* Actions: what the player means, such as "jump", whichever key, button or stick says it. */
#ifndef LUCERO_ACTIONS_H
#define LUCERO_ACTIONS_H

#include <lucero/engine.h>

LUC_BEGIN_DECLS

/* One of the constants below, or an action that the game or its settings added after them. */
typedef uint32_t luc_action;

/* Every game has these, named as here in lower case. docs/input.md lists their keys. */
enum {
    LUC_ACTION_NONE,
    LUC_ACTION_LEFT,
    LUC_ACTION_RIGHT,
    LUC_ACTION_UP,
    LUC_ACTION_DOWN,
    LUC_ACTION_A,
    LUC_ACTION_B,
    LUC_ACTION_X,
    LUC_ACTION_Y,
    LUC_ACTION_L,
    LUC_ACTION_R,
    LUC_ACTION_START,
    LUC_ACTION_SELECT
};

/* The action of a name in any letter case, or LUC_ACTION_NONE and an error that suggests one. */
LUC_API luc_action luc_action_find(const luc_input *input, const char *name, luc_error *err);
/* Its name. Actions are numbered from 1 with no gap, and after the last this gives NULL. */
LUC_API const char *luc_action_name(const luc_input *input, luc_action action);
/* Its keys, counted from 0; LUC_KEY_NONE after the last. */
LUC_API luc_key luc_action_key(const luc_input *input, luc_action action, size_t index);

/* One player's share of an action, for luc_action_key and the six calls below. Players count from
 * 1, and 0 is anybody. Player 2's "jump" is its keys on the second pad, and the keys of "jump_2" if
 * there is such an action. Player 1 also has its keyboard and mouse keys. */
LUC_API luc_action luc_action_for_player(luc_action action, int32_t player);

/* Whether any of its keys is down in this tick. */
LUC_API bool luc_action_held(const luc_input *input, luc_action action);
/* Whether it is held, and was not in the tick before. */
LUC_API bool luc_action_pressed(const luc_input *input, luc_action action);
/* Whether it was held in the tick before, and is not now. */
LUC_API bool luc_action_released(const luc_input *input, luc_action action);
/* Whether it is pressed, or one of its keys repeats from being held: for moving through a menu. */
LUC_API bool luc_action_repeated(const luc_input *input, luc_action action);
/* The greatest strength among its keys, from 0 to LUC_FIXED_ONE. */
LUC_API luc_fixed luc_action_strength(const luc_input *input, luc_action action);
/* The strength of `positive` less that of `negative`, such as right less left. */
LUC_API luc_fixed luc_action_axis(const luc_input *input, luc_action negative, luc_action positive);

/* Below, `keys` is a list of keys' names such as "space, pad_a"; "" or "none" for no key. */

/* Adds an action, or changes the default keys of one. What the settings say of it comes first. */
LUC_API luc_action luc_engine_define_action(luc_engine *engine, const char *name, const char *keys,
                                            luc_error *err);
/* Gives an action other keys, and keeps them in the player's settings. */
LUC_API bool luc_engine_remap_action(luc_engine *engine, luc_action action, const char *keys,
                                     luc_error *err);
/* Forgets the player's keys for an action, so that it has the game's again. */
LUC_API bool luc_engine_reset_action(luc_engine *engine, luc_action action, luc_error *err);
/* Remaps an action to the next key that is pressed; the game sees no key until then. A pad's key
 * replaces only those of the pad, and any other only the rest. Escape cancels, as does a call with
 * LUC_ACTION_NONE. */
LUC_API void luc_engine_listen_for_key(luc_engine *engine, luc_action action);
/* The action that is waiting for its key, or LUC_ACTION_NONE. */
LUC_API luc_action luc_engine_listening_for(const luc_engine *engine);

LUC_END_DECLS

#endif
