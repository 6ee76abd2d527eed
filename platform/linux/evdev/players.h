/* Each player's pad, which may be made of several devices, and what the engine has heard of it. */
#ifndef LUC_PLATFORM_EVDEV_PLAYERS_H
#define LUC_PLATFORM_EVDEV_PLAYERS_H

#include "linux/evdev/device.h"

/* Fill in the first two, and leave the rest zero. */
typedef struct luc_evdev_players {
    const luc_context *ctx;
    luc_evdev_device *const *devices; /* The head of the list. */
    luc_seats seats;
    bool is_announced[LUC_MAX_PADS];
    luc_pad_state sent[LUC_MAX_PADS];
} luc_evdev_players;

/* Seats a pad that is not yet on the list. Returns false if there is no room. */
bool luc_evdev_players_join(luc_evdev_players *players, luc_evdev_pad *pad);
/* For a pad that is off the list. */
void luc_evdev_players_leave(luc_evdev_players *players, const luc_evdev_pad *pad,
                             const luc_event_sink *sink);
/* Tells of the pads that have joined since the last call. */
void luc_evdev_players_announce(luc_evdev_players *players, const luc_event_sink *sink);

/* Sends how a pad differs from what was last sent. */
void luc_evdev_players_report(luc_evdev_players *players, uint8_t seat, const luc_event_sink *sink);
/* Sends all that is not at rest, to an engine that has let go of everything. */
void luc_evdev_players_report_anew(luc_evdev_players *players, const luc_event_sink *sink);

#endif
