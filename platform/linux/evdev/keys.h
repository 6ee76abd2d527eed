/* All the keyboards and mouse buttons as one, with the text that they type. */
#ifndef LUC_PLATFORM_EVDEV_KEYS_H
#define LUC_PLATFORM_EVDEV_KEYS_H

#include "linux/evdev/device.h"
#include "linux/evdev/layout.h"
#include "linux/virtual_terminal.h"

typedef struct luc_evdev_keys {
    luc_evdev_device *const *devices; /* The head of the list. */
    const luc_vt *vt;
    luc_layout layout;
} luc_evdev_keys;

/* Takes an EV_KEY. */
void luc_evdev_keys_handle(luc_evdev_keys *keys, const luc_evdev_device *device,
                           const struct input_event *event, const luc_event_sink *sink);
/* Lets go of what a device was holding, once it is off the list. */
void luc_evdev_keys_forget(luc_evdev_keys *keys, const luc_evdev_device *gone,
                           const luc_event_sink *sink);

#endif
