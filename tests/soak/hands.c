#include "soak/hands.h"

#include <lucero/canvas.h>

#include "base/numbers.h"

static const struct habit {
    luc_key key;
    int32_t ticks_between, most_ticks_held; /* The first is a mean. */
} habits[] = {
    {LUC_KEY_LEFT, 70, 45},        {LUC_KEY_RIGHT, 70, 45},       {LUC_KEY_UP, 70, 45},
    {LUC_KEY_DOWN, 70, 45},        {LUC_KEY_ENTER, 20, 10},       {LUC_KEY_Z, 90, 20},
    {LUC_KEY_X, 50, 10},           {LUC_KEY_TAB, 700, 4},         {LUC_KEY_ESCAPE, 400, 4},
    {LUC_KEY_PAD_A, 150, 10},      {LUC_KEY_PAD_B, 150, 10},      {LUC_KEY_PAD_Y, 2000, 4},
    {LUC_KEY_PAD_START, 2000, 4},  {LUC_KEY_PAD_UP, 400, 20},     {LUC_KEY_PAD_LEFT, 400, 20},
    {LUC_KEY_MOUSE_LEFT, 120, 40}, {LUC_KEY_MOUSE_RIGHT, 200, 8}, {LUC_KEY_BACKSPACE, 900, 60},
    {LUC_KEY_F5, 1500, 2},         {LUC_KEY_F9, 3000, 2},
};
_Static_assert(LUC_COUNT_OF(habits) <= SOAK_MOST_KEYS, "each habit needs a counter");

static bool is_time(soak_hands *hands, int32_t ticks_between)
{
    return luc_random_range(&hands->random, 1, ticks_between) == 1;
}

static void send(const luc_event_sink *sink, luc_event event)
{
    sink->send(sink->user, &event);
}

static void move_pointers(soak_hands *hands, const luc_event_sink *sink)
{
    luc_random *random = &hands->random;
    if (is_time(hands, 40)) {
        luc_point point;
        point.x = luc_random_range(random, 0, LUC_DEFAULT_WIDTH - 1);
        point.y = luc_random_range(random, 0, LUC_DEFAULT_HEIGHT - 1);
        send(sink, (luc_event){LUC_EVENT_MOUSE_AT, .point = point});
    }
    if (is_time(hands, 300))
        send(sink, (luc_event){LUC_EVENT_WHEEL, .point.y = luc_random_range(random, -2, 2)});
    if (is_time(hands, 150)) {
        const luc_key axis =
            is_time(hands, 2) ? LUC_KEY_PAD_LEFT_STICK_RIGHT : LUC_KEY_PAD_LEFT_STICK_DOWN;
        const int32_t tilt = is_time(hands, 4) ? luc_random_range(random, INT16_MIN, INT16_MAX) : 0;
        send(sink, (luc_event){LUC_EVENT_PAD_AXIS, axis, .position = (int16_t)tilt});
    }
    if (is_time(hands, 5000))
        send(sink, (luc_event){LUC_EVENT_FOCUS_LOST});
}

void soak_hands_move(soak_hands *hands, bool are_resting, const luc_event_sink *sink)
{
    for (size_t index = 0; index < LUC_COUNT_OF(habits); index++) {
        const struct habit *habit = &habits[index];
        int32_t *ticks_left = &hands->ticks_to_release[index];
        const bool was_down = *ticks_left > 0;
        if (was_down)
            --*ticks_left;
        else if (!are_resting && is_time(hands, habit->ticks_between))
            *ticks_left = luc_random_range(&hands->random, 1, habit->most_ticks_held);
        if (was_down != (*ticks_left > 0))
            send(sink, (luc_event){LUC_EVENT_KEY, habit->key, .down = !was_down});
    }
    if (!are_resting)
        move_pointers(hands, sink);
}
