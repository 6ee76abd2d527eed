/* One device that is a pad or a part of one, read through its mapping. */
#ifndef LUC_PLATFORM_EVDEV_PAD_H
#define LUC_PLATFORM_EVDEV_PAD_H

#include "linux/evdev/roles.h"
#include "pads/mapping.h"
#include "pads/seats.h"

enum {
    LUC_PAD_STATE_LENGTH = LUC_KEY_PAD_RIGHT_TRIGGER + 1 - LUC_KEY_PAD_A
};

/* By key, from LUC_KEY_PAD_A: 0 or 1 for a button, and the position of an axis. */
typedef struct luc_pad_state {
    int16_t values[LUC_PAD_STATE_LENGTH];
} luc_pad_state;

typedef enum luc_mapping_origin {
    LUC_MAPPED_BY_LINE,
    LUC_MAPPED_BY_KERNEL,
    LUC_MAPPED_BY_GUESS
} luc_mapping_origin;

/* Where a binding's control is on the device. */
typedef struct luc_pad_wire {
    bool exists;
    bool is_trusted; /* What the kernel says of it is a real reading, and made during the game. */
    uint16_t code;
} luc_pad_wire;

typedef struct luc_evdev_pad {
    const struct libevdev *evdev;
    luc_pad_role role;
    luc_mapping_origin origin;
    luc_pad_mapping mapping;
    luc_pad_wire wires[LUC_MAX_BINDINGS];
    uint8_t seat;
} luc_evdev_pad;

luc_pad_model luc_evdev_model(const struct libevdev *evdev);

/* Takes its mapping from the `lines`, or else guesses. There is nothing to free. */
void luc_evdev_pad_init(luc_evdev_pad *pad, const struct libevdev *evdev, luc_pad_role role,
                        const char *lines);
luc_pad_identity luc_evdev_pad_identity(const luc_evdev_pad *pad);

/* Takes every event of its device. Returns whether the mapping has a use for it. */
bool luc_evdev_pad_notice(luc_evdev_pad *pad, const struct input_event *event);
/* Adds what it is doing now to a state. */
void luc_evdev_pad_read(const luc_evdev_pad *pad, luc_pad_state *state);

/* Whether both have a control for the same thing. */
bool luc_evdev_pads_overlap(const luc_evdev_pad *a, const luc_evdev_pad *b);

#endif
