#include "input/collector.h"

#include <string.h>

#include "base/numbers.h"

static bool is_down(const luc_collector *collector, luc_key key)
{
    return collector->keys[key].held != (collector->keys[key].backlog % 2 == 1);
}

bool luc_collector_holds_ctrl(const luc_collector *collector)
{
    return is_down(collector, LUC_KEY_LEFT_CTRL) || is_down(collector, LUC_KEY_RIGHT_CTRL);
}

static void queue_change(luc_collector *collector, luc_key key, bool down)
{
    if (down == is_down(collector, key))
        return;
    uint8_t *const backlog = &collector->keys[key].backlog;
    /* Taking a change back leaves the key in the same state as adding one would. */
    if (*backlog == LUC_MAX_BACKLOG) {
        --*backlog;
        return;
    }
    if (key == LUC_KEY_MOUSE_LEFT)
        collector->clicks[*backlog] = collector->mouse;
    ++*backlog;
}

static void change_key(luc_collector *collector, luc_key key, bool down)
{
    if (!down)
        luc_typing_release(&collector->typing, key);
    else if (key < LUC_KEY_MOUSE_LEFT && !is_down(collector, key))
        luc_typing_press(&collector->typing, key, luc_collector_holds_ctrl(collector),
                         is_down(collector, LUC_KEY_LEFT_SHIFT) ||
                             is_down(collector, LUC_KEY_RIGHT_SHIFT));
    queue_change(collector, key, down);
}

static void follow_pad(luc_collector *collector, luc_key key)
{
    queue_change(collector, key, luc_pads_hold(&collector->pads, key, is_down(collector, key)));
}

static void place_pointer(luc_collector *collector, int64_t x, int64_t y)
{
    collector->mouse = (luc_point){luc_clamp64(x, 0, collector->frame_size.width - 1),
                                   luc_clamp64(y, 0, collector->frame_size.height - 1)};
}

static int32_t add_saturating(int32_t a, int32_t b)
{
    return luc_clamp64((int64_t)a + b, INT32_MIN, INT32_MAX);
}

void luc_collector_init(luc_collector *collector, luc_size frame_size, uint32_t tick_rate_hz)
{
    *collector = (luc_collector){
        .frame_size = frame_size,
        .tick_rate_hz = tick_rate_hz,
        .mouse = {frame_size.width / 2, frame_size.height / 2},
    };
}

void luc_collector_feed(luc_collector *collector, const luc_event *event)
{
    luc_pads_feed(&collector->pads, event);
    switch (event->type) {
    case LUC_EVENT_KEY:
        if (!luc_key_name(event->key))
            break;
        if (!luc_is_pad_key(event->key))
            change_key(collector, event->key, event->down);
        else if (event->pad < LUC_MAX_PADS)
            follow_pad(collector, luc_key_for_player(event->key, event->pad + 1));
        break;
    case LUC_EVENT_TEXT:
        luc_typing_add_text(&collector->typing, event->text ? event->text : "");
        break;
    case LUC_EVENT_MOUSE_AT:
        place_pointer(collector, event->point.x, event->point.y);
        break;
    case LUC_EVENT_MOUSE_MOVE:
        place_pointer(collector, (int64_t)collector->mouse.x + event->point.x,
                      (int64_t)collector->mouse.y + event->point.y);
        break;
    case LUC_EVENT_WHEEL:
        collector->wheel.x = add_saturating(collector->wheel.x, event->point.x);
        collector->wheel.y = add_saturating(collector->wheel.y, event->point.y);
        break;
    case LUC_EVENT_FOCUS_LOST:
    case LUC_EVENT_HIDDEN:
        for (luc_key key = LUC_KEY_A; luc_is_key(key); key++)
            change_key(collector, key, false);
        break;
    case LUC_EVENT_PAD_ADDED:
    case LUC_EVENT_PAD_REMOVED:
        for (luc_key key = (luc_key)LUC_FIRST_PLAYERS_BUTTON; luc_is_key(key); key++)
            follow_pad(collector, key);
        break;
    default:
        break;
    }
}

static bool player_holds(const luc_collector *collector, const luc_key_list *keys, int32_t player)
{
    for (size_t i = 0; i < keys->count; i++) {
        const luc_key listed = keys->keys[i];
        const luc_key key =
            luc_is_any_pads_key(listed) ? luc_key_for_player(listed, player) : listed;
        const bool was_down = is_down(collector, key);
        if (!(luc_is_pad_key(key) ? luc_pads_hold(&collector->pads, key, was_down) : was_down))
            return false;
    }
    return true;
}

bool luc_collector_holds_chord(const luc_collector *collector, const luc_key_list *keys)
{
    for (int32_t player = 1; player <= LUC_MAX_PADS && keys->count > 0; player++)
        if (player_holds(collector, keys, player))
            return true;
    return false;
}

/* A stick's two axes come in separate events, and between them it is somewhere it never was. So
 * it becomes keys only once a tick. */
static void take_sticks(luc_collector *collector, luc_input_state *state)
{
    for (luc_key key = (luc_key)LUC_FIRST_PLAYERS_KEY; luc_is_analogue_key(key); key++) {
        const luc_fixed strength = luc_pads_strength(&collector->pads, key);
        state->strengths[key - LUC_FIRST_ANALOGUE_KEY] = strength;
        if (strength > 0 || is_down(collector, key))
            follow_pad(collector, key);
    }
}

void luc_collector_take(luc_collector *collector, luc_input_state *state)
{
    *state = (luc_input_state){
        .plugged_pads = luc_pads_plugged(&collector->pads),
        .mouse = collector->mouse,
        .wheel = collector->wheel,
    };
    collector->wheel = (luc_point){0, 0};
    take_sticks(collector, state);
    /* A finger jumps from place to place, so a tap that had to wait is shown where it was made. */
    const size_t click_count = collector->keys[LUC_KEY_MOUSE_LEFT].backlog;
    if (click_count > 1) {
        state->mouse = collector->clicks[0];
        memmove(collector->clicks, collector->clicks + 1, (click_count - 1) * sizeof(luc_point));
    }
    for (size_t key = 0; key < LUC_KEY_COUNT; key++) {
        luc_key_queue *const queue = &collector->keys[key];
        if (queue->backlog > 0) {
            queue->held = !queue->held;
            queue->backlog--;
        }
        state->held[key] = queue->held;
    }
    luc_typing_take(&collector->typing, collector->tick_rate_hz, state);
}
