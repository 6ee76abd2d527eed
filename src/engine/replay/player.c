#include "engine/replay/player.h"

#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "base/suggestion.h"

void luc_replay_player_init(luc_replay_player *player, const luc_replay *replay,
                            const luc_actions *actions, luc_size frame_size, uint32_t tick_rate_hz)
{
    *player = (luc_replay_player){
        replay,
        actions,
        frame_size,
        tick_rate_hz,
        .now.mouse = {frame_size.width / 2, frame_size.height / 2},
    };
}

luc_key luc_replay_key_of(const luc_actions *actions, luc_action action)
{
    const luc_key_list *list = luc_actions_keys(actions, action);
    for (size_t index = 0; index < list->count; index++) {
        size_t user_count = 0;
        for (size_t other = 0; other < actions->count; other++)
            user_count += luc_key_list_has(&actions->entries[other].keys, list->keys[index]);
        if (user_count == 1)
            return list->keys[index];
    }
    return list->count > 0 ? list->keys[0] : LUC_KEY_NONE;
}

luc_key luc_replay_real_key(luc_key key)
{
    return luc_is_any_pads_key(key) ? luc_key_for_player(key, 1) : key;
}

bool luc_replay_tilt_holds(luc_fixed strength, bool was_held)
{
    return strength >= (was_held ? LUC_FIXED(0.3) : LUC_FIXED(0.4));
}

luc_keystroke luc_replay_imply_stroke(luc_typing *typing, const bool *was_held, const bool *held,
                                      uint32_t tick_rate_hz)
{
    const bool ctrl = held[LUC_KEY_LEFT_CTRL] || held[LUC_KEY_RIGHT_CTRL];
    const bool shift = held[LUC_KEY_LEFT_SHIFT] || held[LUC_KEY_RIGHT_SHIFT];
    /* Downwards, so that a modifier goes down before the key that it goes with. */
    for (luc_key key = LUC_KEY_MOUSE_LEFT - 1; key >= LUC_KEY_A; key--) {
        if (held[key] && !was_held[key])
            luc_typing_press(typing, key, ctrl, shift);
        else if (!held[key] && was_held[key])
            luc_typing_release(typing, key);
    }
    luc_input_state state;
    luc_typing_take(typing, tick_rate_hz, &state);
    return state.keystroke;
}

static luc_action find_action(const luc_actions *actions, const luc_replay_step *step)
{
    for (size_t index = 0; !step->is_key && index < actions->count; index++) {
        if (strcasecmp(actions->entries[index].name, step->name) == 0)
            return (luc_action)index + 1;
    }
    return LUC_ACTION_NONE;
}

static void refuse_name(const luc_actions *actions, const char *name, luc_error *err)
{
    luc_suggestion suggestion = {name};
    char names[sizeof err->remedy - 32] = "";
    for (size_t index = 0; index < actions->count; index++) {
        const size_t used = strlen(names);
        luc_suggestion_consider(&suggestion, actions->entries[index].name);
        if (used + LUC_ACTION_NAME_BYTES + 2 < sizeof names)
            stpcpy(stpcpy(names + used, used ? ", " : ""), actions->entries[index].name);
    }
    for (luc_key key = LUC_KEY_A; luc_is_key(key); key++) {
        if (luc_key_name(key))
            luc_suggestion_consider(&suggestion, luc_key_name(key));
    }
    luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no action or key called '%.40s'%s", name,
                  luc_suggestion_text(&suggestion));
    luc_error_suggest(err, "the game's actions include %s", names);
}

static luc_key find_key(const luc_actions *actions, const luc_replay_step *step, luc_error *err)
{
    const luc_action action = find_action(actions, step);
    const luc_key key =
        action ? luc_replay_key_of(actions, action) : luc_key_find(step->name, NULL);
    if (!key && action)
        luc_error_set(err, LUC_ERR_NOT_FOUND, "the action '%s' has no keys", step->name);
    else if (!key)
        refuse_name(actions, step->name, err);
    return key;
}

static luc_key find_stick(const luc_actions *actions, const luc_replay_step *step, luc_error *err)
{
    const luc_action action = find_action(actions, step);
    const luc_key_list *list = action ? luc_actions_keys(actions, action) : NULL;
    for (size_t index = 0; list && index < list->count; index++) {
        if (luc_is_analogue_key(list->keys[index]))
            return list->keys[index];
    }
    const luc_key key = find_key(actions, step, err);
    if (!key || luc_is_analogue_key(key))
        return key;
    luc_error_set(err, LUC_ERR_ARGUMENT, "'%s' has no stick or trigger to tilt", step->name);
    luc_error_suggest(err, "hold it, or name one such as pad_left_stick_up");
    return LUC_KEY_NONE;
}

static void set_tilt(luc_replay_player *player, luc_key key, luc_fixed strength, luc_tilt_grip grip)
{
    const size_t index = key - LUC_FIRST_ANALOGUE_KEY;
    player->tilts[index].strength = strength;
    player->tilts[index].is_held =
        grip == LUC_TILT_BY_STRENGTH ? luc_replay_tilt_holds(strength, player->tilts[index].is_held)
                                     : grip == LUC_TILT_HELD;
}

static bool move_key(luc_replay_player *player, const luc_replay_step *step, luc_error *err)
{
    const luc_key key =
        luc_replay_real_key(step->kind == LUC_STEP_TILT ? find_stick(player->actions, step, err)
                                                        : find_key(player->actions, step, err));
    if (!key)
        return false;
    if (step->kind == LUC_STEP_TILT)
        set_tilt(player, key, step->tilt.strength, step->tilt.grip);
    else if (step->kind == LUC_STEP_RELEASE || step->until_tick > player->held_until[key])
        player->held_until[key] = step->until_tick;
    return true;
}

static bool add_text(luc_input_state *state, const char *text, luc_error *err)
{
    const size_t used = strlen(state->text), size_bytes = strlen(text) + 1;
    if (size_bytes > sizeof state->text - used)
        return luc_error_set(err, LUC_ERR_LIMIT, "a tick types at most %zu bytes",
                             sizeof state->text - 1);
    memcpy(state->text + used, text, size_bytes);
    return true;
}

static bool take_step(luc_replay_player *player, const luc_replay_step *step,
                      luc_step_handler handler, luc_error *err)
{
    luc_input_state *now = &player->now;
    switch (step->kind) {
    case LUC_STEP_HOLD:
    case LUC_STEP_RELEASE:
    case LUC_STEP_TILT:
        return move_key(player, step, err);
    case LUC_STEP_POINT:
        now->mouse = (luc_point){luc_clamp(step->point.x, 0, player->frame_size.width - 1),
                                 luc_clamp(step->point.y, 0, player->frame_size.height - 1)};
        return true;
    case LUC_STEP_WHEEL:
        now->wheel = step->point;
        return true;
    case LUC_STEP_TYPE:
        return add_text(now, step->text, err);
    case LUC_STEP_STROKE:
        now->keystroke = (luc_keystroke){step->stroke.key, step->stroke.ctrl, step->stroke.shift};
        return true;
    case LUC_STEP_PADS:
        now->plugged_pads = step->plugged_pads;
        return true;
    default:
        return !handler.handle || handler.handle(handler.user, step, err);
    }
}

static void settle_keys(luc_replay_player *player)
{
    luc_input_state *now = &player->now;
    for (size_t key = 0; key < LUC_KEY_COUNT; key++)
        now->held[key] = player->held_until[key] > player->tick;
    for (size_t index = 0; index < LUC_ANALOGUE_KEY_COUNT; index++) {
        bool *held = &now->held[LUC_FIRST_ANALOGUE_KEY + index];
        now->strengths[index] = *held ? LUC_FIXED_ONE : player->tilts[index].strength;
        *held |= player->tilts[index].is_held;
    }
}

bool luc_replay_player_deal(luc_replay_player *player, luc_step_handler handler, luc_error *err)
{
    const luc_replay *replay = player->replay;
    const luc_input_state before = player->now;
    player->now = (luc_input_state){.plugged_pads = before.plugged_pads, .mouse = before.mouse};
    bool has_stroke = false;
    while (player->next_step < replay->step_count &&
           replay->steps[player->next_step].tick <= player->tick) {
        const luc_replay_step *step = &replay->steps[player->next_step++];
        if (!take_step(player, step, handler, err))
            return luc_replay_blame(replay, step, err);
        has_stroke |= step->kind == LUC_STEP_STROKE;
    }
    settle_keys(player);
    const luc_keystroke implied = luc_replay_imply_stroke(&player->typing, before.held,
                                                          player->now.held, player->tick_rate_hz);
    if (!has_stroke)
        player->now.keystroke = implied;
    player->tick++;
    return true;
}
