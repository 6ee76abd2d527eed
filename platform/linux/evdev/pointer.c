#include "linux/evdev/pointer.h"

#include "base/numbers.h"
#include "common/events.h"

static luc_touch_edges edges_of(const luc_evdev_pointer *pointer, unsigned axis)
{
    return (luc_touch_edges){libevdev_get_abs_minimum(pointer->evdev, axis),
                             libevdev_get_abs_maximum(pointer->evdev, axis)};
}

static luc_point plain_reading(const luc_evdev_pointer *pointer)
{
    return (luc_point){libevdev_get_event_value(pointer->evdev, EV_ABS, ABS_X),
                       libevdev_get_event_value(pointer->evdev, EV_ABS, ABS_Y)};
}

static void point_at(luc_evdev_pointer *pointer, luc_point reading, const luc_event_sink *sink)
{
    const bool has_fingers = pointer->role >= LUC_POINTER_FINGER_LIST;
    const luc_touch_edges x = edges_of(pointer, has_fingers ? ABS_MT_POSITION_X : ABS_X);
    const luc_touch_edges y = edges_of(pointer, has_fingers ? ABS_MT_POSITION_Y : ABS_Y);
    pointer->reading = reading;
    luc_send_point(sink, LUC_EVENT_TOUCH_AT,
                   luc_calibration_place(&pointer->setup->calibration, reading, x, y));
}

/* A finger is the left button, which comes after the position. */
static void touch(luc_evdev_pointer *pointer, luc_point reading, const luc_event_sink *sink)
{
    if (!pointer->is_touched || reading.x != pointer->reading.x || reading.y != pointer->reading.y)
        point_at(pointer, reading, sink);
    if (pointer->is_touched)
        return;
    luc_log(pointer->setup->ctx, LUC_LOG_DEBUG, "a touch reads %d, %d", (int)reading.x,
            (int)reading.y);
    luc_send_key(sink, LUC_KEY_MOUSE_LEFT, true);
    pointer->is_touched = true;
}

void luc_evdev_pointer_lift(luc_evdev_pointer *pointer, const luc_event_sink *sink)
{
    if (pointer->is_touched && pointer->role != LUC_POINTER_TOUCHPAD)
        luc_send_key(sink, LUC_KEY_MOUSE_LEFT, false);
    pointer->is_touched = false;
}

static bool is_pressed(const struct libevdev *evdev)
{
    return luc_evdev_has_key(evdev, BTN_TOUCH)
               ? luc_evdev_is_down(evdev, BTN_TOUCH)
               : libevdev_get_event_value(evdev, EV_ABS, ABS_PRESSURE) > 0;
}

/* What a resistive panel reads as it is let go is noise, but a pen may hover. */
static void report_one_finger(luc_evdev_pointer *pointer, const luc_event_sink *sink)
{
    if (is_pressed(pointer->evdev)) {
        touch(pointer, plain_reading(pointer), sink);
        return;
    }
    if (pointer->has_moved && luc_evdev_is_down(pointer->evdev, BTN_TOOL_PEN))
        point_at(pointer, plain_reading(pointer), sink);
    luc_evdev_pointer_lift(pointer, sink);
}

static int32_t finger_in(const luc_evdev_pointer *pointer, int slot)
{
    return libevdev_get_slot_value(pointer->evdev, (unsigned)slot, ABS_MT_TRACKING_ID);
}

/* -1 if no finger is down. */
static int first_used_slot(const luc_evdev_pointer *pointer)
{
    for (int slot = 0; slot < libevdev_get_num_slots(pointer->evdev); slot++)
        if (finger_in(pointer, slot) >= 0)
            return slot;
    return -1;
}

/* The pointer does not jump to a finger that came down while the first was there. */
static void report_slots(luc_evdev_pointer *pointer, const luc_event_sink *sink)
{
    const int first = first_used_slot(pointer);
    if (pointer->is_touched && finger_in(pointer, pointer->slot) != pointer->finger_id) {
        luc_evdev_pointer_lift(pointer, sink);
        pointer->is_waiting = first != pointer->slot;
    }
    pointer->is_waiting &= first >= 0;
    if (first < 0 || pointer->is_waiting)
        return;
    if (!pointer->is_touched) {
        pointer->slot = first;
        pointer->finger_id = finger_in(pointer, first);
    }
    const unsigned slot = (unsigned)pointer->slot;
    touch(pointer,
          (luc_point){libevdev_get_slot_value(pointer->evdev, slot, ABS_MT_POSITION_X),
                      libevdev_get_slot_value(pointer->evdev, slot, ABS_MT_POSITION_Y)},
          sink);
}

/* Each report lists every finger anew. */
static void report_list(luc_evdev_pointer *pointer, const luc_event_sink *sink)
{
    const bool is_lifted =
        luc_evdev_has_key(pointer->evdev, BTN_TOUCH) && !is_pressed(pointer->evdev);
    if (pointer->has_listed_finger && !is_lifted)
        touch(pointer, pointer->listed_finger, sink);
    else
        luc_evdev_pointer_lift(pointer, sink);
}

/* The touchpad's width is the frame's. */
static luc_point touchpad_pixel(const luc_evdev_pointer *pointer, luc_point reading)
{
    const luc_touch_edges across = edges_of(pointer, ABS_X);
    const int64_t width = luc_max64((int64_t)across.last - across.first, 1);
    const int64_t pixels = pointer->setup->frame_size.width;
    return (luc_point){luc_clamp64(reading.x * pixels / width, INT16_MIN, INT16_MAX),
                       luc_clamp64(reading.y * pixels / width, INT16_MIN, INT16_MAX)};
}

/* When a finger comes or goes, the reading may jump to another. */
static void report_touchpad(luc_evdev_pointer *pointer, const luc_event_sink *sink)
{
    const luc_point from = touchpad_pixel(pointer, pointer->reading);
    const luc_point to = touchpad_pixel(pointer, plain_reading(pointer));
    if (pointer->is_touched && is_pressed(pointer->evdev) && !pointer->has_changed_fingers)
        luc_send_point(sink, LUC_EVENT_MOUSE_MOVE, (luc_point){to.x - from.x, to.y - from.y});
    pointer->reading = plain_reading(pointer);
    pointer->is_touched = is_pressed(pointer->evdev);
}

static void end_report(luc_evdev_pointer *pointer, const luc_event_sink *sink)
{
    if (pointer->role == LUC_POINTER_TABLET && pointer->has_moved)
        point_at(pointer, plain_reading(pointer), sink);
    else if (pointer->role == LUC_POINTER_TOUCHPAD)
        report_touchpad(pointer, sink);
    else if (pointer->role == LUC_POINTER_ONE_FINGER)
        report_one_finger(pointer, sink);
    else if (pointer->role == LUC_POINTER_FINGER_LIST)
        report_list(pointer, sink);
    else if (pointer->role == LUC_POINTER_FINGER_SLOTS)
        report_slots(pointer, sink);
    pointer->has_moved = pointer->has_changed_fingers = false;
    pointer->has_listed_finger = pointer->is_past_first_finger = false;
}

static void note_axis(luc_evdev_pointer *pointer, const struct input_event *event)
{
    pointer->has_moved |= event->code == ABS_X || event->code == ABS_Y;
    if (pointer->is_past_first_finger ||
        (event->code != ABS_MT_POSITION_X && event->code != ABS_MT_POSITION_Y))
        return;
    *(event->code == ABS_MT_POSITION_X ? &pointer->listed_finger.x : &pointer->listed_finger.y) =
        event->value;
    pointer->has_listed_finger = true;
}

static void send_motion(const struct input_event *event, const luc_event_sink *sink)
{
    const bool across = event->code == REL_X || event->code == REL_HWHEEL;
    const luc_point step = {across ? event->value : 0, across ? 0 : event->value};
    if (event->code == REL_X || event->code == REL_Y)
        luc_send_point(sink, LUC_EVENT_MOUSE_MOVE, step);
    else if (event->code == REL_HWHEEL || event->code == REL_WHEEL)
        luc_send_point(sink, LUC_EVENT_WHEEL, step);
}

static void handle_marker(luc_evdev_pointer *pointer, unsigned code, const luc_event_sink *sink)
{
    if (code == SYN_REPORT) {
        end_report(pointer, sink);
    } else if (code == SYN_MT_REPORT) {
        pointer->is_past_first_finger = pointer->has_listed_finger;
    } else if (code == SYN_DROPPED && pointer->role == LUC_POINTER_FINGER_LIST) {
        /* Such a device cannot be asked, and the lost report may have been the last. */
        pointer->has_listed_finger = false;
        end_report(pointer, sink);
    }
}

void luc_evdev_pointer_handle(luc_evdev_pointer *pointer, const struct input_event *event,
                              const luc_event_sink *sink)
{
    if (event->type == EV_REL)
        send_motion(event, sink);
    else if (event->type == EV_ABS)
        note_axis(pointer, event);
    else if (event->type == EV_KEY)
        pointer->has_changed_fingers |= event->code >= BTN_DIGI && event->code <= BTN_TOOL_QUADTAP;
    else if (event->type == EV_SYN)
        handle_marker(pointer, event->code, sink);
}
