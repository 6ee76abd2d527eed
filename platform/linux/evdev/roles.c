#include "linux/evdev/roles.h"

#include "linux/evdev/key_codes.h"

int luc_evdev_count_keys(const struct libevdev *evdev, unsigned first, unsigned last)
{
    int count = 0;
    for (unsigned code = first; code <= last; code++)
        count += luc_evdev_has_key(evdev, code);
    return count;
}

/* A power button, or a set of volume keys, is left to the system. */
static bool has_keys(const struct libevdev *evdev)
{
    for (unsigned code = 0; code < BTN_MISC; code++) {
        const bool is_systems =
            code == KEY_POWER || code == KEY_MUTE || code == KEY_VOLUMEUP || code == KEY_VOLUMEDOWN;
        if (!is_systems && luc_key_from_evdev(code) && luc_evdev_has_key(evdev, code))
            return true;
    }
    return luc_evdev_has_key(evdev, BTN_LEFT);
}

static bool has_position(const struct libevdev *evdev)
{
    return luc_evdev_has_axis(evdev, ABS_X) && luc_evdev_has_axis(evdev, ABS_Y);
}

/* Older drivers give no property. Unlike a screen, a touchpad then counts fingers or has a button.
 */
static bool is_touchpad(const struct libevdev *evdev)
{
    return !libevdev_has_property(evdev, INPUT_PROP_DIRECT) &&
           !luc_evdev_has_key(evdev, BTN_TOOL_PEN) &&
           (libevdev_has_property(evdev, INPUT_PROP_POINTER) ||
            luc_evdev_has_key(evdev, BTN_TOOL_FINGER) || luc_evdev_has_key(evdev, BTN_LEFT));
}

static luc_pointer_role pointer_role(const struct libevdev *evdev)
{
    const bool has_fingers = luc_evdev_has_axis(evdev, ABS_MT_POSITION_X) &&
                             luc_evdev_has_axis(evdev, ABS_MT_POSITION_Y);
    const bool has_one_finger = has_position(evdev) && (luc_evdev_has_key(evdev, BTN_TOUCH) ||
                                                        luc_evdev_has_axis(evdev, ABS_PRESSURE));
    if (!has_fingers && !has_one_finger)
        return has_position(evdev) && luc_evdev_has_key(evdev, BTN_LEFT) ? LUC_POINTER_TABLET
                                                                         : LUC_POINTER_NONE;
    if (is_touchpad(evdev))
        return has_one_finger ? LUC_POINTER_TOUCHPAD : LUC_POINTER_NONE;
    if (has_fingers && libevdev_get_num_slots(evdev) > 0)
        return LUC_POINTER_FINGER_SLOTS;
    return has_fingers ? LUC_POINTER_FINGER_LIST : LUC_POINTER_ONE_FINGER;
}

static int count_pad_buttons(const struct libevdev *evdev)
{
    return luc_evdev_count_keys(evdev, BTN_0, BTN_9) +
           luc_evdev_count_keys(evdev, BTN_JOYSTICK, BTN_THUMBR) +
           luc_evdev_count_keys(evdev, BTN_DPAD_UP, BTN_DPAD_RIGHT) +
           luc_evdev_count_keys(evdev, BTN_TRIGGER_HAPPY1, BTN_TRIGGER_HAPPY40);
}

/* Mice, keyboards and drawing tablets may all claim a joystick's buttons. */
static bool is_something_else(const struct libevdev *evdev)
{
    const bool has_letters = luc_evdev_count_keys(evdev, KEY_Q, KEY_P) == KEY_P + 1 - KEY_Q;
    return luc_evdev_has_key(evdev, BTN_TOUCH) || luc_evdev_has_key(evdev, BTN_TOOL_PEN) ||
           luc_evdev_has_key(evdev, BTN_STYLUS) ||
           ((has_letters || luc_evdev_has_key(evdev, BTN_LEFT)) &&
            !(has_position(evdev) && luc_evdev_has_key(evdev, BTN_GAMEPAD)));
}

static luc_pad_role pad_role(const struct libevdev *evdev)
{
    const bool is_wired = libevdev_get_id_bustype(evdev) == BUS_HOST;
    const int button_count = count_pad_buttons(evdev);
    if (is_something_else(evdev))
        return LUC_PAD_NONE;
    if (button_count > 0)
        return is_wired || (button_count == 1 && !has_position(evdev)) ? LUC_PAD_PART
                                                                       : LUC_PAD_WHOLE;
    /* A stick on the board's converter. A motion sensor has a third axis. */
    const bool is_stick = has_position(evdev) && !luc_evdev_has_axis(evdev, ABS_Z) &&
                          !luc_evdev_has_axis(evdev, ABS_PRESSURE);
    return is_wired && is_stick ? LUC_PAD_PART : LUC_PAD_NONE;
}

luc_evdev_roles luc_evdev_roles_of(const struct libevdev *evdev)
{
    if (libevdev_has_property(evdev, INPUT_PROP_ACCELEROMETER))
        return (luc_evdev_roles){0};
    const luc_pad_role pad = pad_role(evdev);
    return (luc_evdev_roles){has_keys(evdev), pad ? LUC_POINTER_NONE : pointer_role(evdev), pad};
}
