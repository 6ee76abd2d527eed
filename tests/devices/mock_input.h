/* The input devices of the mock in mock_linux.h. Each is a named pipe that answers ioctls. */
#ifndef TESTS_MOCK_INPUT_H
#define TESTS_MOCK_INPUT_H

#include "support/support.h"

#include <linux/input.h>
#include <sys/types.h>

enum {
    MOCK_SLOT_COUNT = 4
};

/* Each list ends at its first item of zeros. */
typedef struct mock_model {
    const char *name, *serial, *socket;
    struct input_id id;
    uint32_t properties; /* A bit for each. */
    bool has_wheels;     /* And the motion of a mouse. */
    struct {
        uint16_t first, last; /* `last` may be 0 for a single key. */
    } keys[8];
    struct {
        uint16_t code;
        int32_t minimum, maximum, value, flat;
    } axes[12];
} mock_model;

typedef struct mock_input {
    mock_model model;
    unsigned node;
    int queue_fd;
    ino_t inode;
    bool grabbed, is_denied;
    bool is_grabbed_elsewhere;
    bool unplugged; /* Reading it fails, though its node may still be there. */
    uint8_t keys_down[KEY_CNT / 8];
    int32_t axes[ABS_CNT];
    int32_t slots[MOCK_SLOT_COUNT][ABS_CNT];
} mock_input;

extern const mock_model mock_keyboard;

/* Gives it the lowest free node, and makes /dev/input if need be. */
mock_input *mock_add_input(const mock_model *model);
/* Removes its node too, and /dev/input with the last. */
void mock_remove_input(mock_input *input);
/* As udev does, some time after the node has appeared. */
void mock_allow_input(mock_input *input);

/* Changes a device's state without queueing an event, as when the kernel's queue is full. */
void mock_input_change(mock_input *input, unsigned type, unsigned code, int32_t value);
/* Changes it, and queues the event. */
void mock_input_queue(mock_input *input, unsigned type, unsigned code, int32_t value);
/* The same, and then a SYN_REPORT. */
void mock_input_send(mock_input *input, unsigned type, unsigned code, int32_t value);

/* For mock_linux.c. */
void mock_inputs_reset(void);
mock_input *mock_input_of(int fd);
bool mock_input_is_denied(const char *device);
int mock_input_control(mock_input *input, unsigned long request, void *argument);

#endif
