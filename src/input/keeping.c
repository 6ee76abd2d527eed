/* The game's input in a snapshot. Keys are stored by name, and only those that are not at rest. */
#include <string.h>

#include "base/numbers.h"
#include "base/stash.h"
#include "base/utf8.h"
#include "input/controls.h"

static bool is_at_rest(const luc_controls *controls, luc_key key)
{
    const luc_input *game = &controls->game;
    return !game->now.held[key] && game->ticks_held_before[key] == 0 && !controls->hidden[key] &&
           luc_key_strength(game, key) == 0;
}

/* A key that this version does not know is none. */
static luc_key keep_name(luc_stash *stash, const char *name, luc_key key)
{
    const char *text = luc_stash_text(stash, name, luc_key_name(key));
    return !stash->is_loading ? key : text ? luc_key_find(text, NULL) : LUC_KEY_NONE;
}

static void keep_key(luc_controls *controls, luc_stash *stash, luc_key key)
{
    luc_input *game = &controls->game;
    luc_stash_enter(stash, NULL);
    key = keep_name(stash, "key", key);
    if (luc_is_key(key)) {
        LUC_STASH(stash, "is_held", &game->now.held[key]);
        LUC_STASH(stash, "ticks_before", &game->ticks_held_before[key]);
        LUC_STASH(stash, "is_hidden", &controls->hidden[key]);
    }
    if (luc_is_analogue_key(key)) {
        luc_fixed *strength = &game->now.strengths[key - LUC_FIRST_ANALOGUE_KEY];
        *strength = (luc_fixed)luc_stash_range(stash, "strength", *strength, 0, LUC_FIXED_ONE);
    }
    luc_stash_leave(stash);
}

static void keep_keys(luc_controls *controls, luc_stash *stash)
{
    const size_t count = luc_stash_enter_list(stash, "keys", 0);
    for (size_t index = 0; index < count; index++)
        keep_key(controls, stash, LUC_KEY_NONE);
    for (luc_key key = LUC_KEY_A; !stash->is_loading && luc_is_key(key); key++) {
        if (!is_at_rest(controls, key))
            keep_key(controls, stash, key);
    }
    luc_stash_leave(stash);
}

/* The last player's number, and a bit for each before it that has no pad, if there is any. */
static void keep_pads(uint8_t *plugged, luc_stash *stash)
{
    const uint8_t all = luc_first_players(
        (int32_t)luc_stash_range(stash, "pads", luc_last_player(*plugged), 0, LUC_MAX_PADS));
    int64_t missing = stash->is_loading ? 0 : all & ~*plugged;
    if (missing || luc_stash_has(stash, "missing_pads"))
        missing = luc_stash_range(stash, "missing_pads", missing, 0, UINT8_MAX);
    *plugged = (uint8_t)(all & ~missing);
}

static void keep_typing(luc_input_state *now, luc_stash *stash)
{
    const char *text = luc_stash_text(stash, "text", now->text);
    for (size_t size_bytes = 0; text && text != now->text && *text;) {
        char letter[4];
        const uint32_t character = luc_utf8_next(&text);
        const size_t letter_bytes =
            luc_is_control_character(character) ? 0 : luc_utf8_write(letter, character);
        if (size_bytes + letter_bytes >= sizeof now->text)
            break;
        memcpy(now->text + size_bytes, letter, letter_bytes);
        size_bytes += letter_bytes;
    }
    now->keystroke.key = keep_name(stash, "keystroke", now->keystroke.key);
    LUC_STASH(stash, "ctrl", &now->keystroke.ctrl);
    LUC_STASH(stash, "shift", &now->keystroke.shift);
}

void luc_controls_keep(luc_controls *controls, luc_stash *stash)
{
    luc_input *game = &controls->game;
    if (stash->is_loading) {
        game->now = (luc_input_state){.mouse = game->now.mouse};
        memset(game->ticks_held_before, 0, sizeof game->ticks_held_before);
        memset(controls->hidden, 0, sizeof controls->hidden);
    }
    keep_keys(controls, stash);
    keep_pads(&game->now.plugged_pads, stash);
    LUC_STASH(stash, "mouse", &game->now.mouse);
    LUC_STASH(stash, "wheel", &game->now.wheel);
    keep_typing(&game->now, stash);
    LUC_STASH(stash, "escape_is_claimed", &controls->escape_is_claimed);

    const char *awaited =
        luc_stash_text(stash, "listening_for", luc_action_name(game, controls->listening_for));
    if (!stash->is_loading)
        return;
    controls->listening_for = awaited ? luc_action_find(game, awaited, NULL) : LUC_ACTION_NONE;
    const luc_size frame = controls->collector.frame_size;
    game->now.mouse = (luc_point){luc_clamp(game->now.mouse.x, 0, frame.width - 1),
                                  luc_clamp(game->now.mouse.y, 0, frame.height - 1)};
}

luc_keys_seen luc_controls_keys_seen(const luc_controls *controls)
{
    luc_keys_seen seen;
    memcpy(seen.held, controls->game.now.held, sizeof seen.held);
    memcpy(seen.hidden, controls->hidden, sizeof seen.hidden);
    return seen;
}

void luc_controls_carry_over(luc_controls *controls, const luc_keys_seen *before)
{
    luc_input *game = &controls->game;
    for (luc_key key = LUC_KEY_A; luc_is_key(key); key++) {
        if (!before->held[key] && !before->hidden[key])
            continue;
        controls->hidden[key] = before->hidden[key];
        if (before->held[key] && !game->now.held[key]) {
            game->now.held[key] = true;
            game->ticks_held_before[key] = 1;
        }
    }
}
