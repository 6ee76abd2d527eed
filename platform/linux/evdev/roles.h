/* What an input device is, judged by the events that it can send. */
#ifndef LUC_PLATFORM_EVDEV_ROLES_H
#define LUC_PLATFORM_EVDEV_ROLES_H

#include <libevdev/libevdev.h>
#include <stdbool.h>

/* Of a device that reports positions. */
typedef enum luc_pointer_role {
    LUC_POINTER_NONE,
    LUC_POINTER_TABLET,   /* It points whether or not it is pressed, as in a virtual machine. */
    LUC_POINTER_TOUCHPAD, /* It moves the pointer as a mouse does. */
    LUC_POINTER_ONE_FINGER,
    LUC_POINTER_FINGER_LIST, /* The kernel's multi-touch protocol A. */
    LUC_POINTER_FINGER_SLOTS /* Protocol B. */
} luc_pointer_role;

typedef enum luc_pad_role {
    LUC_PAD_NONE,
    LUC_PAD_WHOLE,
    LUC_PAD_PART /* Buttons or a stick that are wired to the board. Several make one pad. */
} luc_pad_role;

/* With none, the device is of no use. */
typedef struct luc_evdev_roles {
    bool has_keys; /* Of a keyboard or a mouse. */
    luc_pointer_role pointer;
    luc_pad_role pad;
} luc_evdev_roles;

luc_evdev_roles luc_evdev_roles_of(const struct libevdev *evdev);

static inline bool luc_evdev_has_key(const struct libevdev *evdev, unsigned code)
{
    return libevdev_has_event_code(evdev, EV_KEY, code);
}

static inline bool luc_evdev_has_axis(const struct libevdev *evdev, unsigned code)
{
    return libevdev_has_event_code(evdev, EV_ABS, code);
}

static inline bool luc_evdev_is_down(const struct libevdev *evdev, unsigned code)
{
    return libevdev_get_event_value(evdev, EV_KEY, code) != 0;
}

/* How many it has from `first` to `last`. */
int luc_evdev_count_keys(const struct libevdev *evdev, unsigned first, unsigned last);

#endif
