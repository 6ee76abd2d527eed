#include "linux/evdev/players.h"

/* Parts make one pad for as long as no two of them do the same thing. */
static bool fits_in(const luc_evdev_players *players, uint8_t seat, const luc_evdev_pad *part)
{
    for (const luc_evdev_device *device = *players->devices; device; device = device->next) {
        const luc_evdev_pad *const other = device->pad;
        if (other && other->seat == seat &&
            (other->role != LUC_PAD_PART || luc_evdev_pads_overlap(other, part)))
            return false;
    }
    return players->seats.is_taken[seat];
}

bool luc_evdev_players_join(luc_evdev_players *players, luc_evdev_pad *pad)
{
    for (pad->seat = 0; pad->role == LUC_PAD_PART && pad->seat < LUC_MAX_PADS; pad->seat++)
        if (fits_in(players, pad->seat, pad))
            return true;
    pad->seat = luc_seats_take(&players->seats, players->ctx, luc_evdev_pad_identity(pad),
                               pad->mapping.name);
    if (pad->seat < LUC_MAX_PADS && pad->origin == LUC_MAPPED_BY_GUESS)
        luc_log(players->ctx, LUC_LOG_INFO,
                "its layout is a guess; 'lucero doctor' shows it as a mapping to edit");
    return pad->seat < LUC_MAX_PADS;
}

static bool has_device(const luc_evdev_players *players, uint8_t seat)
{
    for (const luc_evdev_device *device = *players->devices; device; device = device->next)
        if (device->pad && device->pad->seat == seat)
            return true;
    return false;
}

void luc_evdev_players_leave(luc_evdev_players *players, const luc_evdev_pad *pad,
                             const luc_event_sink *sink)
{
    const uint8_t seat = pad->seat;
    if (has_device(players, seat))
        return;
    luc_seats_leave(&players->seats, players->ctx, seat);
    if (players->is_announced[seat])
        sink->send(sink->user, &(luc_event){.type = LUC_EVENT_PAD_REMOVED, .pad = seat});
    players->is_announced[seat] = false;
}

void luc_evdev_players_announce(luc_evdev_players *players, const luc_event_sink *sink)
{
    for (uint8_t seat = 0; seat < LUC_MAX_PADS; seat++) {
        if (!players->seats.is_taken[seat] || players->is_announced[seat])
            continue;
        players->is_announced[seat] = true;
        sink->send(sink->user, &(luc_event){.type = LUC_EVENT_PAD_ADDED, .pad = seat});
    }
}

static void send_change(uint8_t seat, luc_key key, int16_t value, const luc_event_sink *sink)
{
    const luc_event button = {.type = LUC_EVENT_KEY, .key = key, .down = value != 0, .pad = seat};
    const luc_event axis = {.type = LUC_EVENT_PAD_AXIS, .key = key, .pad = seat, .position = value};
    sink->send(sink->user, key <= LUC_KEY_PAD_RIGHT ? &button : &axis);
}

void luc_evdev_players_report(luc_evdev_players *players, uint8_t seat, const luc_event_sink *sink)
{
    luc_pad_state now = {{0}};
    for (const luc_evdev_device *device = *players->devices; device; device = device->next)
        if (device->pad && device->pad->seat == seat)
            luc_evdev_pad_read(device->pad, &now);
    /* Releases go first, or a thumb that rolls from one button to another would seem to hold both.
     */
    for (int presses = 0; presses <= 1; presses++)
        for (unsigned i = 0; i < LUC_PAD_STATE_LENGTH; i++)
            if (now.values[i] != players->sent[seat].values[i] && (now.values[i] != 0) == presses)
                send_change(seat, (luc_key)(LUC_KEY_PAD_A + i), now.values[i], sink);
    players->sent[seat] = now;
}

void luc_evdev_players_report_anew(luc_evdev_players *players, const luc_event_sink *sink)
{
    for (uint8_t seat = 0; seat < LUC_MAX_PADS; seat++) {
        players->sent[seat] = (luc_pad_state){{0}};
        luc_evdev_players_report(players, seat, sink);
    }
}
