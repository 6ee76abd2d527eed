#include "input/controls.h"

#include "input/key_flags.h"

void luc_controls_init(luc_controls *controls, luc_size frame_size, uint32_t tick_rate_hz)
{
    *controls = (luc_controls){0};
    luc_collector_init(&controls->collector, frame_size, tick_rate_hz);
    controls->whole = (luc_input){
        .now.mouse = controls->collector.mouse,
        .tick_rate_hz = tick_rate_hz,
        .actions = &controls->actions,
        .asked_for_text = &controls->asked_for_text,
    };
    controls->game = controls->whole;
}

static void update_hidden_keys(luc_controls *controls)
{
    const bool *const held = controls->whole.now.held;
    if (controls->is_withheld)
        memcpy(controls->hidden, held, sizeof controls->hidden);
    LUC_FOR_EACH_FLAGGED_KEY(key, controls->hidden, LUC_KEY_A)
        controls->hidden[key] = held[key];
}

void luc_controls_begin_tick(luc_controls *controls)
{
    luc_input_state state;
    luc_collector_take(&controls->collector, &state);
    luc_controls_begin_tick_with(controls, &state);
}

void luc_controls_begin_tick_with(luc_controls *controls, const luc_input_state *state)
{
    luc_input_advance(&controls->whole, state);
    controls->is_withheld = controls->is_grabbed || controls->listening_for;
    controls->has_changed_hands = false;
    update_hidden_keys(controls);
}

void luc_controls_grab(luc_controls *controls, bool grabbed)
{
    if (grabbed == controls->is_grabbed)
        return;
    controls->is_grabbed = grabbed;
    controls->is_withheld = controls->has_changed_hands = true;
    update_hidden_keys(controls);
    luc_typing_discard(&controls->collector.typing);
    controls->whole.now.text[0] = '\0';
    controls->whole.now.keystroke = (luc_keystroke){0};
}

luc_key luc_controls_hear_key(luc_controls *controls)
{
    if (!controls->listening_for || controls->is_grabbed || controls->has_changed_hands)
        return LUC_KEY_NONE;
    const luc_key key = luc_input_any_key(&controls->whole);
    if (key == LUC_KEY_NONE)
        return LUC_KEY_NONE;
    controls->listening_for = LUC_ACTION_NONE;
    luc_typing_discard(&controls->collector.typing);
    return key == LUC_KEY_ESCAPE ? LUC_KEY_NONE : key;
}

void luc_controls_pass_on(luc_controls *controls)
{
    luc_input_state state = controls->whole.now;
    if (controls->is_withheld)
        state = (luc_input_state){.plugged_pads = state.plugged_pads,
                                  .mouse = controls->game.now.mouse};
    LUC_FOR_EACH_FLAGGED_KEY(key, controls->hidden, LUC_KEY_A) {
        state.held[key] = false;
        if (luc_is_analogue_key(key))
            state.strengths[key - LUC_FIRST_ANALOGUE_KEY] = 0;
    }
    luc_input_advance(&controls->game, &state);
}

void luc_controls_use_up_presses(luc_controls *controls)
{
    luc_input *game = &controls->game;
    for (luc_key key = LUC_KEY_A; luc_is_key(key); key++) {
        if (!luc_key_pressed(game, key) && !luc_key_released(game, key))
            continue;
        controls->hidden[key] |= game->now.held[key];
        game->now.held[key] = false;
        game->ticks_held_before[key] = 0;
        if (luc_is_analogue_key(key))
            game->now.strengths[key - LUC_FIRST_ANALOGUE_KEY] = 0;
    }
}

bool luc_controls_take_wish_for_text(luc_controls *controls)
{
    const bool asked = controls->asked_for_text;
    controls->asked_for_text = false;
    return asked;
}
