/* One open node of /dev/input. */
#ifndef LUC_PLATFORM_EVDEV_DEVICE_H
#define LUC_PLATFORM_EVDEV_DEVICE_H

#include "linux/evdev/pad.h"
#include "linux/evdev/pointer.h"

#define LUC_EVDEV_FOLDER "/dev/input"

typedef struct luc_evdev_device {
    struct luc_evdev_device *next;
    unsigned node; /* 3 for event3. */
    struct libevdev *evdev;
    luc_evdev_roles roles;
    bool is_grabbed;
    luc_evdev_pointer pointer;
    luc_evdev_pad *pad; /* NULL unless it is one. */
} luc_evdev_device;

typedef void (*luc_evdev_handler)(void *user, luc_evdev_device *device,
                                  const struct input_event *event);

/* NULL and errno if it does not open. */
struct libevdev *luc_evdev_open(const char *path);
void luc_evdev_close(struct libevdev *evdev);

/* Handles all that it has queued. Returns false if it has been unplugged. */
bool luc_evdev_device_read(luc_evdev_device *device, luc_evdev_handler handle, void *user);

/* Whether any key that a terminal would hear is down. */
bool luc_evdev_device_has_key_down(const luc_evdev_device *device);
/* Takes it from the terminals or gives it back, unless that has to wait for a later call. */
void luc_evdev_device_settle_grab(luc_evdev_device *device, bool is_wanted);

#endif
