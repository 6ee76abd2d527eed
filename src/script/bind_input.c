/* Actions, keys, the mouse and pads. */
#include "script/bind_input.h"

const luc_input *luc_script_input(const luc_call *call)
{
    return luc_engine_input(luc_script_engine(call));
}

luc_action luc_script_action(const luc_call *call, size_t argument)
{
    luc_error err;
    const luc_action action =
        luc_action_find(luc_script_input(call), luc_script_text(call, argument), &err);
    if (!action)
        luc_script_refuse_name(call, &err);
    return action;
}

static bool take_player(const luc_call *call, size_t argument, int32_t least, int32_t *player)
{
    *player = luc_value_long(call->args[argument]);
    if (*player >= least && *player <= LUC_MAX_PADS)
        return true;
    luc_error err;
    luc_error_set(&err, LUC_ERR_ARGUMENT, "there is no player %d: they count from 1 to %d",
                  (int)*player, LUC_MAX_PADS);
    return luc_script_raise(call, &err);
}

static luc_action players_action(const luc_call *call, size_t argument, size_t player_argument)
{
    int32_t player = 0;
    return take_player(call, player_argument, 0, &player)
               ? luc_action_for_player(luc_script_action(call, argument), player)
               : LUC_ACTION_NONE;
}

static bool test_action(luc_call *call, bool (*test)(const luc_input *input, luc_action action))
{
    const luc_action action = players_action(call, 0, 1);
    return action && luc_script_give_bool(call, test(luc_script_input(call), action));
}

static bool held(luc_call *call)
{
    return test_action(call, luc_action_held);
}

static bool pressed(luc_call *call)
{
    return test_action(call, luc_action_pressed);
}

static bool released(luc_call *call)
{
    return test_action(call, luc_action_released);
}

static bool repeated(luc_call *call)
{
    return test_action(call, luc_action_repeated);
}

static bool strength(luc_call *call)
{
    const luc_action action = players_action(call, 0, 1);
    return action &&
           luc_script_give_fixed(call, luc_action_strength(luc_script_input(call), action));
}

static bool axis(luc_call *call)
{
    const luc_action negative = players_action(call, 0, 2);
    const luc_action positive = negative ? players_action(call, 1, 2) : LUC_ACTION_NONE;
    return positive &&
           luc_script_give_fixed(call, luc_action_axis(luc_script_input(call), negative, positive));
}

static bool test_key(luc_call *call, bool (*test)(const luc_input *input, luc_key key))
{
    luc_error err;
    const luc_key key = luc_key_find(luc_script_text(call, 0), &err);
    return key ? luc_script_give_bool(call, test(luc_script_input(call), key))
               : luc_script_refuse_name(call, &err);
}

static bool key_held(luc_call *call)
{
    return test_key(call, luc_key_held);
}

static bool key_pressed(luc_call *call)
{
    return test_key(call, luc_key_pressed);
}

static bool key_released(luc_call *call)
{
    return test_key(call, luc_key_released);
}

static bool key_repeated(luc_call *call)
{
    return test_key(call, luc_key_repeated);
}

bool luc_script_give_key(luc_call *call, luc_key key)
{
    const char *const name = luc_key_name(key);
    return luc_script_give_text(call, name);
}

static bool any_key(luc_call *call)
{
    return luc_script_give_key(call, luc_input_any_key(luc_script_input(call)));
}

static bool mouse_x(luc_call *call)
{
    return luc_script_give_long(call, luc_input_mouse(luc_script_input(call)).x);
}

static bool mouse_y(luc_call *call)
{
    return luc_script_give_long(call, luc_input_mouse(luc_script_input(call)).y);
}

static bool wheel_x(luc_call *call)
{
    return luc_script_give_long(call, luc_input_wheel(luc_script_input(call)).x);
}

static bool wheel_y(luc_call *call)
{
    return luc_script_give_long(call, luc_input_wheel(luc_script_input(call)).y);
}

static bool pad_count(luc_call *call)
{
    return luc_script_give_long(call, luc_input_pad_count(luc_script_input(call)));
}

static bool has_pad(luc_call *call)
{
    int32_t player = 0;
    return take_player(call, 0, 1, &player) &&
           luc_script_give_bool(call, luc_input_has_pad(luc_script_input(call), player));
}

static const luc_native natives[] = {
    {"Function Held(action As String, Optional player As Long = 0) As Boolean", held,
     "Whether an action is held down: left, right, up, down, a, b, x, y, l, r, start, select, or "
     "one of your own. With a player from 1 to 8, only that player's pad and keys count."},
    {"Function Pressed(action As String, Optional player As Long = 0) As Boolean", pressed,
     "Whether an action began in this tick. It is True once for each press: use it to jump."},
    {"Function Released(action As String, Optional player As Long = 0) As Boolean", released,
     "Whether an action was let go in this tick."},
    {"Function Repeated(action As String, Optional player As Long = 0) As Boolean", repeated,
     "As Pressed, and then again ten times a second while it is held: use it in menus."},
    {"Function Strength(action As String, Optional player As Long = 0) As Double", strength,
     "How hard an action is held, from 0 to 1. Only a stick or a trigger gives what lies between."},
    {"Function Axis(negative As String, positive As String, Optional player As Long = 0) As Double",
     axis, "Two opposite actions as a number from -1 to 1: x = x + 3 * Axis(\"left\", \"right\")."},
    {"Function KeyHeld(key As String) As Boolean", key_held,
     "Whether a key or button is down, by a name such as \"space\", \"f1\" or \"mouse_left\". "
     "Players cannot remap it."},
    {"Function KeyPressed(key As String) As Boolean", key_pressed,
     "Whether a key or button went down in this tick. Escape quits instead, unless an action has "
     "it."},
    {"Function KeyReleased(key As String) As Boolean", key_released,
     "Whether a key or button came up in this tick."},
    {"Function KeyRepeated(key As String) As Boolean", key_repeated,
     "As KeyPressed, and then again ten times a second while it is held."},
    {"Function AnyKey() As String", any_key,
     "The name of a key or button that went down in this tick, or \"\": for \"press any key\"."},
    {"Function MouseX() As Long", mouse_x, "How many pixels the pointer is from the left edge."},
    {"Function MouseY() As Long", mouse_y, "How many pixels the pointer is from the top edge."},
    {"Function WheelX() As Long", wheel_x,
     "How many steps the mouse wheel moved to the right in this tick; negative to the left."},
    {"Function WheelY() As Long", wheel_y,
     "How many steps the mouse wheel turned away from the player in this tick; negative towards."},
    {"Function PadCount() As Long", pad_count, "How many game pads are plugged in."},
    {"Function HasPad(player As Long) As Boolean", has_pad,
     "Whether the pad of a player, from 1 to 8, is plugged in."},
    {0},
};

const luc_library luc_bind_input = {.title = "Input", .natives = natives};
