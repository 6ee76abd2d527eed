/* Mice, tablets, touchpads and touch screens as the pointer. */
#ifndef LUC_PLATFORM_EVDEV_POINTER_H
#define LUC_PLATFORM_EVDEV_POINTER_H

#include "common/calibration.h"
#include "linux/evdev/roles.h"

#include <lucero/driver.h>

/* What all the pointers of a run share. */
typedef struct luc_pointer_setup {
    const luc_context *ctx;
    luc_size frame_size;
    luc_calibration calibration;
} luc_pointer_setup;

/* Fill in the first three, and leave the rest zero. */
typedef struct luc_evdev_pointer {
    const luc_pointer_setup *setup;
    const struct libevdev *evdev;
    luc_pointer_role role;

    bool is_touched;   /* As last sent. */
    luc_point reading; /* Likewise. */
    bool is_waiting;   /* The first finger has gone, and others are still down. */
    int slot;          /* The first finger's. */
    int32_t finger_id;

    /* Of the report that is being read. */
    bool has_moved, has_changed_fingers;
    bool has_listed_finger, is_past_first_finger;
    luc_point listed_finger;
} luc_evdev_pointer;

/* Takes every event of its device. */
void luc_evdev_pointer_handle(luc_evdev_pointer *pointer, const struct input_event *event,
                              const luc_event_sink *sink);
void luc_evdev_pointer_lift(luc_evdev_pointer *pointer, const luc_event_sink *sink);

#endif
