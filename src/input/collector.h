/* Collects the drivers' events, and deals them out a tick at a time. */
#ifndef LUC_INPUT_COLLECTOR_H
#define LUC_INPUT_COLLECTOR_H

#include "input/key_list.h"
#include "input/pads.h"
#include "input/typing.h"

/* Eight taps. More than that, typed during a long stall, would only make the controls lag. */
enum {
    LUC_MAX_BACKLOG = 16
};

typedef struct luc_key_queue {
    bool held;       /* In the last tick that was dealt. */
    uint8_t backlog; /* Changes still to be shown. When it is odd, the real key is not as `held`. */
} luc_key_queue;

typedef struct luc_collector {
    luc_size frame_size;
    uint32_t tick_rate_hz;
    luc_point mouse, wheel;
    luc_point clicks[LUC_MAX_BACKLOG]; /* Where the left button made each change that waits. */
    luc_key_queue keys[LUC_KEY_COUNT];
    luc_pads pads;
    luc_typing typing;
} luc_collector;

/* Starts with every key up and the pointer in the middle. There is nothing to free. */
void luc_collector_init(luc_collector *collector, luc_size frame_size, uint32_t tick_rate_hz);

/* Takes any event. */
void luc_collector_feed(luc_collector *collector, const luc_event *event);

/* Whether either Ctrl is down as of the last event. */
bool luc_collector_holds_ctrl(const luc_collector *collector);
/* Whether all the keys are down as of the last event, with those of a pad on one and the same. */
bool luc_collector_holds_chord(const luc_collector *collector, const luc_key_list *keys);

/* Deals the next tick. */
void luc_collector_take(luc_collector *collector, luc_input_state *state);

#endif
