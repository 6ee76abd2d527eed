/* SDL's numbers for a device's buttons, axes and hats, which mappings go by. */
#ifndef LUC_PLATFORM_EVDEV_NUMBERING_H
#define LUC_PLATFORM_EVDEV_NUMBERING_H

#include "linux/evdev/roles.h"
#include "pads/mapping.h"

/* The kernel's codes of one kind of control, by number. A hat's is that of its first axis. */
typedef struct luc_control_codes {
    uint16_t count;
    uint16_t codes[KEY_CNT];
} luc_control_codes;

void luc_evdev_list_controls(luc_control_codes *list, const struct libevdev *evdev,
                             luc_control_kind kind);

#endif
