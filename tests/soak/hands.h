/* A player who works the keys, a pad and the mouse at random. */
#ifndef TESTS_SOAK_HANDS_H
#define TESTS_SOAK_HANDS_H

#include <lucero/driver.h>

enum {
    SOAK_MOST_KEYS = 48
};

/* Set `random` and leave the rest zero. */
typedef struct soak_hands {
    luc_random random;
    int32_t ticks_to_release[SOAK_MOST_KEYS];
} soak_hands;

/* Sends one tick's events. Hands that rest only let go of what they hold. */
void soak_hands_move(soak_hands *hands, bool are_resting, const luc_event_sink *sink);

#endif
