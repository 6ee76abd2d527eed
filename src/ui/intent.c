#include "ui/intent.h"

#include <stdlib.h>

#include "input/controls.h"

enum {
    POINTER_REPEAT_RATE_HZ = 10,
    MOST_WHEEL_ROWS = 1000
};

/* These keys mean the same in every menu, whatever actions have them, so that no remapping can lock
 * the player out. */
static luc_action fixed_meaning(luc_key key)
{
    switch (key) {
    case LUC_KEY_LEFT:
    case LUC_KEY_PAD_LEFT:
    case LUC_KEY_PAD_LEFT_STICK_LEFT:
        return LUC_ACTION_LEFT;
    case LUC_KEY_RIGHT:
    case LUC_KEY_PAD_RIGHT:
    case LUC_KEY_PAD_LEFT_STICK_RIGHT:
        return LUC_ACTION_RIGHT;
    case LUC_KEY_UP:
    case LUC_KEY_PAD_UP:
    case LUC_KEY_PAD_LEFT_STICK_UP:
        return LUC_ACTION_UP;
    case LUC_KEY_DOWN:
    case LUC_KEY_PAD_DOWN:
    case LUC_KEY_PAD_LEFT_STICK_DOWN:
        return LUC_ACTION_DOWN;
    case LUC_KEY_ENTER:
    case LUC_KEY_KEYPAD_ENTER:
    case LUC_KEY_PAD_A:
        return LUC_ACTION_A;
    case LUC_KEY_ESCAPE:
    case LUC_KEY_PAD_B:
    case LUC_KEY_MOUSE_RIGHT:
    case LUC_KEY_MOUSE_BACK:
        return LUC_ACTION_B;
    case LUC_KEY_INSERT:
    case LUC_KEY_PAD_X:
        return LUC_ACTION_X;
    case LUC_KEY_PAGE_UP:
        return LUC_ACTION_L;
    case LUC_KEY_PAGE_DOWN:
        return LUC_ACTION_R;
    default:
        return LUC_ACTION_NONE;
    }
}

static luc_action meaning(const luc_actions *actions, luc_key key)
{
    luc_action found = fixed_meaning(key);
    for (luc_action action = LUC_ACTION_LEFT; !found && action <= LUC_ACTION_START; action++) {
        if (luc_key_list_has(luc_actions_keys(actions, action), key))
            found = action;
    }
    return found;
}

static void read_key(luc_intent *intent, luc_grip *grip, luc_action action, bool is_fresh)
{
    int32_t *step = action == LUC_ACTION_LEFT || action == LUC_ACTION_RIGHT ? &intent->step.x
                    : action == LUC_ACTION_UP || action == LUC_ACTION_DOWN  ? &intent->step.y
                    : action == LUC_ACTION_L || action == LUC_ACTION_R      ? &intent->page_step
                                                                            : NULL;
    if (step && (is_fresh || grip->may_repeat)) {
        const bool is_back =
            action == LUC_ACTION_LEFT || action == LUC_ACTION_UP || action == LUC_ACTION_L;
        *step = is_back ? -1 : 1;
        intent->is_repeat = !is_fresh;
        grip->may_repeat = true;
    } else if (is_fresh) {
        intent->confirms |= action == LUC_ACTION_A || action == LUC_ACTION_START;
        intent->goes_back |= action == LUC_ACTION_B;
        intent->picks_up |= action == LUC_ACTION_X;
    }
}

static void read_pointer(luc_intent *intent, luc_grip *grip, const luc_ui *ui)
{
    const luc_input *input = &ui->controls->game;
    const luc_point at = intent->pointer;
    const bool is_held = luc_key_held(input, LUC_KEY_MOUSE_LEFT);
    intent->presses = luc_key_pressed(input, LUC_KEY_MOUSE_LEFT);
    if (intent->presses) {
        grip->pressed_at = at;
        grip->held_ticks = 0;
        grip->is_down = true;
        grip->has_dragged = false;
    }
    intent->holds = grip->is_down && is_held;
    /* The console takes the button away without the player letting go. */
    intent->releases = grip->is_down && !is_held && !ui->controls->is_withheld;
    intent->hovers =
        !is_held && !grip->is_down && (at.x != grip->pointer.x || at.y != grip->pointer.y);
    intent->repeats_press =
        intent->presses ||
        (intent->holds &&
         luc_repeats_after(grip->held_ticks, input->tick_rate_hz, POINTER_REPEAT_RATE_HZ));
    intent->wheel_rows = -luc_clamp(luc_input_wheel(input).y, -MOST_WHEEL_ROWS, MOST_WHEEL_ROWS);

    const int32_t distance =
        luc_max(abs(at.x - grip->pressed_at.x), abs(at.y - grip->pressed_at.y));
    grip->has_dragged |= grip->is_down && distance > ui->measures.row / 2;
    grip->held_ticks += intent->holds;
    grip->is_down = intent->holds;
    grip->pointer = at;
}

luc_intent luc_intent_read(const luc_ui *ui, luc_grip *grip)
{
    const luc_input *input = &ui->controls->game;
    luc_intent intent = {.pointer = luc_input_mouse(input)};
    const uint64_t tick = *ui->tick;
    if (grip->next_tick == tick + 1)
        return intent;
    if (grip->next_tick != tick || tick == 0) {
        *grip = (luc_grip){.next_tick = tick + 1, .pointer = intent.pointer};
        return intent;
    }
    grip->next_tick++;
    for (luc_key key = LUC_KEY_A; luc_is_key(key); key++) {
        if (input->now.held[key] && key != LUC_KEY_MOUSE_LEFT && luc_key_repeated(input, key))
            read_key(&intent, grip, meaning(input->actions, key), luc_key_pressed(input, key));
    }
    read_pointer(&intent, grip, ui);
    return intent;
}

bool luc_intent_taps(const luc_intent *intent, const luc_grip *grip, luc_rect rect)
{
    return intent->releases && luc_rect_has(rect, grip->pressed_at) &&
           luc_rect_has(rect, intent->pointer);
}

void luc_ui_claim_escape(const luc_ui *ui)
{
    ui->controls->escape_is_claimed = true;
}

luc_ui_event luc_ui_announce(const luc_ui *ui, luc_ui_event event)
{
    if (event == LUC_UI_CHANGED) {
        luc_ui_play(ui, ui->theme.move_sound);
    } else if (event != LUC_UI_NOTHING) {
        luc_ui_play(ui, event == LUC_UI_CHOSEN ? ui->theme.choose_sound : ui->theme.cancel_sound);
        luc_controls_use_up_presses(ui->controls);
    }
    return event;
}
