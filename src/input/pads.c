#include "input/pads.h"

#include "base/numbers.h"

enum {
    FULL_TRAVEL = INT16_MAX,
    /* A trigger springs back to its stop, so it needs less than a stick, which wobbles. */
    TRIGGER_DEAD_ZONE_DIVISOR = 4,
    DIRECTIONS = 4, /* Of a stick, in the order left, right, up, down. */
    /* Pushed right out, a stick then has eight directions of about equal width. */
    PRESS_STRENGTH = LUC_FIXED_ONE * 40 / 100,
    /* The gap keeps a trembling thumb from pressing the key again and again. */
    RELEASE_STRENGTH = LUC_FIXED_ONE * 30 / 100
};

static void feed_pad(luc_pad *pad, const luc_event *event)
{
    const luc_key key = event->key;
    if (event->type == LUC_EVENT_PAD_ADDED || event->type == LUC_EVENT_PAD_REMOVED)
        *pad = (luc_pad){.is_plugged_in = event->type == LUC_EVENT_PAD_ADDED};
    else if (event->type == LUC_EVENT_PAD_AXIS && luc_is_analogue_key(key) &&
             luc_is_any_pads_key(key))
        pad->positions[key - LUC_FIRST_ANALOGUE_KEY] = event->position;
    else if (event->type == LUC_EVENT_KEY && key >= LUC_KEY_PAD_A && key <= LUC_KEY_PAD_RIGHT)
        pad->buttons[key - LUC_FIRST_PAD_KEY] = event->down;
}

void luc_pads_feed(luc_pads *pads, const luc_event *event)
{
    if (event->type == LUC_EVENT_FOCUS_LOST || event->type == LUC_EVENT_HIDDEN) {
        for (luc_pad *pad = pads->pads; pad < pads->pads + LUC_MAX_PADS; pad++)
            *pad = (luc_pad){.is_plugged_in = pad->is_plugged_in};
    } else if (event->pad < LUC_MAX_PADS) {
        feed_pad(&pads->pads[event->pad], event);
    }
}

uint8_t luc_pads_plugged(const luc_pads *pads)
{
    unsigned plugged = 0;
    for (size_t i = 0; i < LUC_MAX_PADS; i++)
        plugged |= (unsigned)pads->pads[i].is_plugged_in << i;
    return (uint8_t)plugged;
}

/* The dead zone is round, so that it does not pull a stick towards the axes. What lies outside it
 * is stretched to start from 0. */
static luc_fixed strength_along(int64_t along, int64_t across, int64_t dead_zone)
{
    if (along <= 0)
        return 0;
    const int64_t distance = luc_square_root((uint64_t)(along * along + across * across));
    const int64_t live = luc_clamp64(distance, (int32_t)dead_zone, FULL_TRAVEL) - dead_zone;
    return (luc_fixed)(LUC_FIXED_ONE * live * along / ((FULL_TRAVEL - dead_zone) * distance));
}

static luc_fixed strength_on(const luc_pad *pad, luc_key key, int32_t dead_zone)
{
    if (!luc_is_analogue_key(key))
        return pad->buttons[key - LUC_FIRST_PAD_KEY] ? LUC_FIXED_ONE : 0;
    const size_t index = key - LUC_FIRST_ANALOGUE_KEY;
    if (key >= LUC_KEY_PAD_LEFT_TRIGGER)
        return strength_along(pad->positions[index], 0, dead_zone / TRIGGER_DEAD_ZONE_DIVISOR);

    const size_t direction = index % DIRECTIONS;
    const int32_t x = pad->positions[index - direction + 1];
    const int32_t y = pad->positions[index - direction + 3];
    const int32_t along[DIRECTIONS] = {-x, x, -y, y};
    const int32_t across[DIRECTIONS] = {y, y, x, x};
    return strength_along(along[direction], across[direction], dead_zone);
}

luc_fixed luc_pads_strength(const luc_pads *pads, luc_key key)
{
    const int32_t dead_zone = FULL_TRAVEL * pads->dead_zone_percent / 100;
    return strength_on(&pads->pads[luc_key_player(key) - 1],
                       luc_key_for_player(key, LUC_ANY_PLAYER), dead_zone);
}

bool luc_pads_hold(const luc_pads *pads, luc_key key, bool was_down)
{
    return luc_pads_strength(pads, key) >= (was_down ? RELEASE_STRENGTH : PRESS_STRENGTH);
}
