#include "linux/evdev/numbering.h"

static bool has_three_positions(const struct input_absinfo *axis)
{
    return !axis || (axis->minimum == -1 && axis->maximum == 1);
}

static bool is_unfiltered(const struct input_absinfo *axis)
{
    return !axis || (!axis->fuzz && !axis->flat && !axis->resolution);
}

/* Some drivers give a hat's codes to triggers or to a touchpad. Those count as axes. */
static bool is_of_hat(const struct libevdev *evdev, unsigned code)
{
    if (code < ABS_HAT0X || code > ABS_HAT3Y)
        return false;
    const struct input_absinfo *const x = libevdev_get_abs_info(evdev, code & ~1U);
    const struct input_absinfo *const y = libevdev_get_abs_info(evdev, code | 1U);
    return (x || y) && ((has_three_positions(x) && has_three_positions(y)) ||
                        (is_unfiltered(x) && is_unfiltered(y)));
}

/* A joystick's buttons come first, and then the codes below them. */
static void list_buttons(luc_control_codes *list, const struct libevdev *evdev)
{
    for (unsigned step = 0; step < KEY_MAX; step++) {
        const unsigned code = (BTN_JOYSTICK + step) % KEY_MAX;
        if (luc_evdev_has_key(evdev, code))
            list->codes[list->count++] = (uint16_t)code;
    }
}

void luc_evdev_list_controls(luc_control_codes *list, const struct libevdev *evdev,
                             luc_control_kind kind)
{
    list->count = 0;
    if (kind == LUC_CONTROL_BUTTON) {
        list_buttons(list, evdev);
        return;
    }
    for (unsigned code = 0; code < ABS_MAX; code++) {
        const bool is_listed = is_of_hat(evdev, code)
                                   ? kind == LUC_CONTROL_HAT && code % 2 == 0
                                   : kind == LUC_CONTROL_AXIS && luc_evdev_has_axis(evdev, code);
        if (is_listed)
            list->codes[list->count++] = (uint16_t)code;
    }
}
