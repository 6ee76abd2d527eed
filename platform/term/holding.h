/* Guesses which keys are held, on a terminal that sends only presses and their repeats. */
#ifndef LUC_PLATFORM_TERM_HOLDING_H
#define LUC_PLATFORM_TERM_HOLDING_H

#include "term/keys.h"

#include <lucero/driver.h>

/* All zero at first. A keyboard repeats only its latest key, so there is one to follow. */
typedef struct luc_term_holding {
    luc_key key;
    luc_key carried; /* A direction that `key` silenced, and that is held for as long as it is. */
    unsigned modifiers;
    uint64_t pressed_ms;
    bool is_repeating;
    bool is_in_doubt; /* The last stroke was a second tap, or else the first repeat. */

    /* These outlast a release. */
    luc_key heard_key;
    uint64_t heard_ms, gap_ms; /* The last stroke, and the time since that of its key before it. */
    uint64_t bridge_ms; /* While the player is holding directions: how long until they repeat. */
} luc_term_holding;

/* Takes a press or a repeat. */
void luc_term_hold(luc_term_holding *holding, luc_term_chord chord, uint64_t now_ms,
                   const luc_event_sink *sink);

/* Releases what has been silent for too long. Call it every tick, after the strokes. */
void luc_term_holding_update(luc_term_holding *holding, uint64_t now_ms,
                             const luc_event_sink *sink);

void luc_term_holding_release(luc_term_holding *holding, const luc_event_sink *sink);

#endif
