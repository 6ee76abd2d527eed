#include "linux/evdev/guess.h"

#include "base/numbers.h"

#include <stdlib.h>

enum {
    MICROSOFT = 0x045E,
    LAYOUT_LENGTH = 15,
    FEWEST_BUTTONS_OF_A_CHEAP_PAD = 10
};

/* What a run of button codes means, from its first. */
typedef luc_key layout[LAYOUT_LENGTH];

/* From BTN_SOUTH. The kernel means BTN_C and BTN_Z for the third column of a six-button pad. */
static const layout by_place = {LUC_KEY_PAD_A,
                                LUC_KEY_PAD_B,
                                LUC_KEY_NONE,
                                LUC_KEY_PAD_Y,
                                LUC_KEY_PAD_X,
                                LUC_KEY_NONE,
                                LUC_KEY_PAD_LEFT_SHOULDER,
                                LUC_KEY_PAD_RIGHT_SHOULDER,
                                LUC_KEY_PAD_LEFT_TRIGGER,
                                LUC_KEY_PAD_RIGHT_TRIGGER,
                                LUC_KEY_PAD_SELECT,
                                LUC_KEY_PAD_START,
                                LUC_KEY_PAD_HOME,
                                LUC_KEY_PAD_LEFT_STICK_CLICK,
                                LUC_KEY_PAD_RIGHT_STICK_CLICK};

/* USB pads with no driver of their own only number their buttons. These are the commonest orders
 * of those that call themselves game pads, and of those that call themselves joysticks. */
static const layout numbered_pad = {LUC_KEY_PAD_X,
                                    LUC_KEY_PAD_A,
                                    LUC_KEY_PAD_B,
                                    LUC_KEY_PAD_Y,
                                    LUC_KEY_PAD_LEFT_SHOULDER,
                                    LUC_KEY_PAD_RIGHT_SHOULDER,
                                    LUC_KEY_PAD_LEFT_TRIGGER,
                                    LUC_KEY_PAD_RIGHT_TRIGGER,
                                    LUC_KEY_PAD_SELECT,
                                    LUC_KEY_PAD_START,
                                    LUC_KEY_PAD_LEFT_STICK_CLICK,
                                    LUC_KEY_PAD_RIGHT_STICK_CLICK,
                                    LUC_KEY_PAD_HOME};
static const layout cheap_pad = {LUC_KEY_PAD_Y,
                                 LUC_KEY_PAD_B,
                                 LUC_KEY_PAD_A,
                                 LUC_KEY_PAD_X,
                                 LUC_KEY_PAD_LEFT_SHOULDER,
                                 LUC_KEY_PAD_RIGHT_SHOULDER,
                                 LUC_KEY_PAD_LEFT_TRIGGER,
                                 LUC_KEY_PAD_RIGHT_TRIGGER,
                                 LUC_KEY_PAD_SELECT,
                                 LUC_KEY_PAD_START,
                                 LUC_KEY_PAD_LEFT_STICK_CLICK,
                                 LUC_KEY_PAD_RIGHT_STICK_CLICK,
                                 LUC_KEY_PAD_HOME};
static const layout joystick = {LUC_KEY_PAD_A,
                                LUC_KEY_PAD_B,
                                LUC_KEY_PAD_X,
                                LUC_KEY_PAD_Y,
                                LUC_KEY_PAD_LEFT_SHOULDER,
                                LUC_KEY_PAD_RIGHT_SHOULDER,
                                LUC_KEY_PAD_SELECT,
                                LUC_KEY_PAD_START};

/* The four directions, from BTN_DPAD_UP; and from BTN_TRIGGER_HAPPY1, as some Xbox pads send them.
 */
static const layout cross = {LUC_KEY_PAD_UP, LUC_KEY_PAD_DOWN, LUC_KEY_PAD_LEFT, LUC_KEY_PAD_RIGHT};
static const layout xbox_cross = {LUC_KEY_PAD_LEFT, LUC_KEY_PAD_RIGHT, LUC_KEY_PAD_UP,
                                  LUC_KEY_PAD_DOWN};

typedef struct guess {
    luc_pad_mapping *mapping;
    const struct libevdev *evdev;
} guess;

static bool is_bound(const guess *so_far, luc_key key)
{
    for (size_t i = 0; i < so_far->mapping->binding_count; i++)
        if (so_far->mapping->bindings[i].key == key)
            return true;
    return false;
}

/* Does nothing if the key is bound already, or if the device has no such control. */
static void offer(const guess *so_far, luc_key key, luc_pad_control control, unsigned code)
{
    luc_control_codes list;
    if (key == LUC_KEY_NONE || is_bound(so_far, key))
        return;
    luc_evdev_list_controls(&list, so_far->evdev, control.kind);
    while (control.number < list.count && list.codes[control.number] != code)
        control.number++;
    if (control.number < list.count)
        so_far->mapping->bindings[so_far->mapping->binding_count++] =
            (luc_pad_binding){.key = key, .control = control};
}

static void offer_button(const guess *so_far, luc_key key, unsigned code)
{
    offer(so_far, key, (luc_pad_control){LUC_CONTROL_BUTTON}, code);
}

static void offer_buttons(const guess *so_far, const layout keys, unsigned first_code)
{
    for (unsigned i = 0; i < LAYOUT_LENGTH; i++)
        offer_button(so_far, keys[i], first_code + i);
}

static void offer_axis(const guess *so_far, luc_key key, unsigned code, int8_t half)
{
    offer(so_far, key, (luc_pad_control){LUC_CONTROL_AXIS, .half = half}, code);
}

static void offer_triggers(const guess *so_far, unsigned left_code, unsigned right_code)
{
    offer_axis(so_far, LUC_KEY_PAD_LEFT_TRIGGER, left_code, 0);
    offer_axis(so_far, LUC_KEY_PAD_RIGHT_TRIGGER, right_code, 0);
}

/* A throttle or a trigger rests at an end, and as a stick it would be pushed for ever. An axis
 * reads 0 until its first report. */
static bool may_be_of_stick(const struct libevdev *evdev, unsigned code)
{
    const struct input_absinfo *const axis = libevdev_get_abs_info(evdev, code);
    return axis && (axis->value == 0 ||
                    2 * llabs(2 * (int64_t)axis->value - axis->minimum - axis->maximum) <
                        (int64_t)axis->maximum - axis->minimum);
}

static void offer_right_stick(const guess *so_far, unsigned x_code, unsigned y_code)
{
    if (!may_be_of_stick(so_far->evdev, x_code) || !may_be_of_stick(so_far->evdev, y_code))
        return;
    offer_axis(so_far, LUC_KEY_PAD_RIGHT_STICK_RIGHT, x_code, 0);
    offer_axis(so_far, LUC_KEY_PAD_RIGHT_STICK_DOWN, y_code, 0);
}

static void offer_cross(const guess *so_far)
{
    static const uint8_t directions[] = {LUC_HAT_UP, LUC_HAT_DOWN, LUC_HAT_LEFT, LUC_HAT_RIGHT};
    offer_buttons(so_far, cross, BTN_DPAD_UP);
    for (size_t i = 0; i < LUC_COUNT_OF(directions); i++)
        offer(so_far, cross[i], (luc_pad_control){LUC_CONTROL_HAT, .hat_directions = directions[i]},
              ABS_HAT0X);
    if (luc_evdev_has_key(so_far->evdev, BTN_SOUTH))
        offer_buttons(so_far, xbox_cross, BTN_TRIGGER_HAPPY1);
}

/* A pad with no cross and one pair of axes has its cross on those. */
static void offer_first_axes(const guess *so_far, bool may_be_cross)
{
    const struct libevdev *const evdev = so_far->evdev;
    const bool has_three_positions =
        (int64_t)libevdev_get_abs_maximum(evdev, ABS_X) - libevdev_get_abs_minimum(evdev, ABS_X) <=
        2;
    if (is_bound(so_far, LUC_KEY_PAD_UP) || is_bound(so_far, LUC_KEY_PAD_RIGHT_STICK_RIGHT) ||
        !(may_be_cross || has_three_positions)) {
        offer_axis(so_far, LUC_KEY_PAD_LEFT_STICK_RIGHT, ABS_X, 0);
        offer_axis(so_far, LUC_KEY_PAD_LEFT_STICK_DOWN, ABS_Y, 0);
        return;
    }
    for (size_t i = 0; cross[i]; i++)
        offer_axis(so_far, cross[i], i < 2 ? ABS_Y : ABS_X, i % 2 ? 1 : -1);
}

/* The kernel gives numbered buttons a run of codes with no gap. */
static bool is_numbered(const struct libevdev *evdev)
{
    return luc_evdev_count_keys(evdev, BTN_SOUTH, BTN_TR2) == BTN_TR2 + 1 - BTN_SOUTH &&
           libevdev_get_id_bustype(evdev) != BUS_HOST;
}

/* BTN_X is another name for BTN_NORTH. Pads for the Xbox and for Android send it for their X, which
 * is on the left. The former have triggers that are only axes. */
static bool goes_by_labels(const struct libevdev *evdev)
{
    return libevdev_get_id_vendor(evdev) == MICROSOFT || is_numbered(evdev) ||
           (libevdev_get_id_bustype(evdev) == BUS_USB && luc_evdev_has_axis(evdev, ABS_RZ) &&
            !luc_evdev_has_key(evdev, BTN_TL2));
}

static void offer_kernels_layout(const guess *so_far)
{
    const struct libevdev *const evdev = so_far->evdev;
    if (luc_evdev_has_axis(evdev, ABS_RX) && !luc_evdev_has_axis(evdev, ABS_GAS)) {
        offer_axis(so_far, LUC_KEY_PAD_RIGHT_STICK_RIGHT, ABS_RX, 0);
        offer_axis(so_far, LUC_KEY_PAD_RIGHT_STICK_DOWN, ABS_RY, 0);
        offer_triggers(so_far, ABS_Z, ABS_RZ);
    } else {
        offer_axis(so_far, LUC_KEY_PAD_RIGHT_STICK_RIGHT, ABS_Z, 0);
        offer_axis(so_far, LUC_KEY_PAD_RIGHT_STICK_DOWN, ABS_RZ, 0);
        offer_triggers(so_far, ABS_BRAKE, ABS_GAS);
    }
    offer_triggers(so_far, ABS_HAT2Y, ABS_HAT2X);
    if (goes_by_labels(evdev)) {
        offer_button(so_far, LUC_KEY_PAD_X, BTN_X);
        offer_button(so_far, LUC_KEY_PAD_Y, BTN_Y);
    }
    offer_buttons(so_far, by_place, BTN_SOUTH);
    offer_button(so_far, LUC_KEY_PAD_SELECT, KEY_BACK);
    offer_button(so_far, LUC_KEY_PAD_HOME, KEY_HOMEPAGE);
    offer_first_axes(so_far, false);
}

static void offer_numbered(const guess *so_far, const layout keys, unsigned first_code)
{
    offer_buttons(so_far, keys, first_code);
    if (keys != joystick) {
        offer_right_stick(so_far, ABS_Z, ABS_RZ);
        offer_right_stick(so_far, ABS_RX, ABS_RY);
    }
    offer_first_axes(so_far, keys != joystick);
}

bool luc_evdev_guess_mapping(luc_pad_mapping *mapping, const struct libevdev *evdev)
{
    const guess so_far = {mapping, evdev};
    const int joystick_buttons = luc_evdev_count_keys(evdev, BTN_JOYSTICK, BTN_DEAD);
    const bool is_cheap_pad = joystick_buttons >= FEWEST_BUTTONS_OF_A_CHEAP_PAD &&
                              !luc_evdev_has_axis(evdev, ABS_THROTTLE);
    offer_cross(&so_far);
    if (joystick_buttons > 0) {
        offer_numbered(&so_far, is_cheap_pad ? cheap_pad : joystick, BTN_JOYSTICK);
    } else if (is_numbered(evdev) && !luc_evdev_has_key(evdev, BTN_THUMBR)) {
        offer_numbered(&so_far, numbered_pad, BTN_GAMEPAD);
    } else if (luc_evdev_has_key(evdev, BTN_SOUTH) || !luc_evdev_count_keys(evdev, BTN_0, BTN_9)) {
        offer_kernels_layout(&so_far);
        return !is_numbered(evdev);
    } else {
        offer_numbered(&so_far, joystick, BTN_0);
    }
    return false;
}
