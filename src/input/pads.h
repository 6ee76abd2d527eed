/* What each game pad is doing. */
#ifndef LUC_INPUT_PADS_H
#define LUC_INPUT_PADS_H

#include "input/keys.h"

#include <lucero/driver.h>

typedef struct luc_pad {
    bool is_plugged_in;
    bool buttons[LUC_PAD_BUTTON_COUNT];
    int16_t positions[LUC_PAD_DIRECTION_COUNT]; /* Only of the directions that events name. */
} luc_pad;

typedef struct luc_pads {
    luc_pad pads[LUC_MAX_PADS];
    int32_t dead_zone_percent; /* From 0 to 99. */
} luc_pads;

/* Takes any event. */
void luc_pads_feed(luc_pads *pads, const luc_event *event);

/* A bit for each pad that is plugged in. */
uint8_t luc_pads_plugged(const luc_pads *pads);
/* These two take a key of one player's pad. */
luc_fixed luc_pads_strength(const luc_pads *pads, luc_key key);
bool luc_pads_hold(const luc_pads *pads, luc_key key, bool was_down);

#endif
