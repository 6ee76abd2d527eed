#include "linux/evdev/keys.h"

#include "common/events.h"
#include "linux/evdev/key_codes.h"

enum {
    RELEASED,
    PRESSED,
    REPEATED
};

static bool is_down_anywhere(const luc_evdev_keys *keys, unsigned code)
{
    for (const luc_evdev_device *device = *keys->devices; device; device = device->next)
        if (luc_evdev_is_down(device->evdev, code))
            return true;
    return false;
}

/* The grab hides Ctrl+Alt+F1 to F12 from the kernel too. Returns whether this key completes one. */
static bool switch_terminal(const luc_evdev_keys *keys, const luc_evdev_device *device, luc_key key)
{
    const bool chord =
        key >= LUC_KEY_F1 && key <= LUC_KEY_F12 &&
        (is_down_anywhere(keys, KEY_LEFTCTRL) || is_down_anywhere(keys, KEY_RIGHTCTRL)) &&
        (is_down_anywhere(keys, KEY_LEFTALT) || is_down_anywhere(keys, KEY_RIGHTALT));
    if (chord && device->is_grabbed)
        luc_vt_switch_to(keys->vt, (int)(key - LUC_KEY_F1) + 1);
    return chord;
}

static void release_key(luc_evdev_keys *keys, unsigned code, const luc_event_sink *sink)
{
    if (is_down_anywhere(keys, code))
        return;
    luc_send_key(sink, luc_key_from_evdev(code), false);
    luc_layout_release(&keys->layout, code);
}

void luc_evdev_keys_handle(luc_evdev_keys *keys, const luc_evdev_device *device,
                           const struct input_event *event, const luc_event_sink *sink)
{
    const luc_key key = luc_key_from_evdev(event->code);
    if (event->value == RELEASED) {
        release_key(keys, event->code, sink);
    } else if (event->value == REPEATED) {
        luc_layout_press(&keys->layout, event->code, true, sink);
    } else if (!switch_terminal(keys, device, key)) {
        luc_send_key(sink, key, true);
        luc_layout_press(&keys->layout, event->code, false, sink);
    }
}

void luc_evdev_keys_forget(luc_evdev_keys *keys, const luc_evdev_device *gone,
                           const luc_event_sink *sink)
{
    for (unsigned code = 0; code < KEY_CNT; code++)
        if (luc_evdev_is_down(gone->evdev, code))
            release_key(keys, code, sink);
}
