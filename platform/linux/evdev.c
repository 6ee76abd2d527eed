/* Every keyboard and mouse of a Linux console. They are grabbed while the game's terminal is on
 * the screen, so that nothing typed reaches the shell underneath. */
#include "base/context.h"
#include "base/numbers.h"
#include "common/events.h"
#include "drivers.h"
#include "linux/keymap.h"
#include "linux/layout.h"
#include "linux/terminal.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libevdev/libevdev.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define DEVICE_FOLDER "/dev/input"

enum {
    RELEASE_WAIT_MS = 1000,
    RELEASE_STEP_MS = 10
};

typedef struct input_device {
    struct libevdev *evdev;
    bool grabbed;
    bool moved; /* An absolute axis changed in the report that is being read. */
    bool is_touch_screen, is_touched;
} input_device;

typedef struct evdev_input {
    luc_context *ctx;
    luc_size frame_size;
    luc_vt vt;
    luc_layout layout;
    bool focused;
    input_device *devices;
    size_t device_count, device_capacity;
} evdev_input;

static bool is_down(const input_device *device, unsigned code)
{
    return libevdev_get_event_value(device->evdev, EV_KEY, code) != 0;
}

static bool is_down_anywhere(const evdev_input *input, unsigned code)
{
    for (size_t i = 0; i < input->device_count; i++)
        if (is_down(&input->devices[i], code))
            return true;
    return false;
}

static bool has_key_down(const input_device *device)
{
    for (unsigned code = 0; code < BTN_MISC; code++)
        if (is_down(device, code))
            return true;
    return false;
}

/* A device changes hands only while none of its keys is down. Otherwise the console would see half
 * of a keystroke: Ctrl would stick after a switch, and a held key would repeat into the shell. */
static void settle_grab(input_device *device, bool wanted)
{
    if (device->grabbed == wanted || has_key_down(device))
        return;
    libevdev_grab(device->evdev, wanted ? LIBEVDEV_GRAB : LIBEVDEV_UNGRAB);
    device->grabbed = wanted;
}

/* The grab hides Ctrl+Alt+F1 to F12 from the kernel too. Returns whether this key completes one. */
static bool switch_terminal(const evdev_input *input, const input_device *device, luc_key key)
{
    const bool chord =
        key >= LUC_KEY_F1 && key <= LUC_KEY_F12 &&
        (is_down_anywhere(input, KEY_LEFTCTRL) || is_down_anywhere(input, KEY_RIGHTCTRL)) &&
        (is_down_anywhere(input, KEY_LEFTALT) || is_down_anywhere(input, KEY_RIGHTALT));
    if (chord && device->grabbed)
        luc_vt_switch_to(&input->vt, (int)(key - LUC_KEY_F1) + 1);
    return chord;
}

static int32_t read_axis(const input_device *device, unsigned axis, int32_t frame_side)
{
    const struct input_absinfo *const info = libevdev_get_abs_info(device->evdev, axis);
    if (!info || info->maximum <= info->minimum)
        return 0;
    const int64_t steps = (int64_t)info->maximum - info->minimum + 1;
    return luc_clamp64(((int64_t)info->value - info->minimum) * frame_side / steps, 0,
                       frame_side - 1);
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

static void release_key(evdev_input *input, unsigned code, const luc_event_sink *sink)
{
    if (is_down_anywhere(input, code))
        return;
    luc_send_key(sink, luc_key_from_evdev(code), false);
    luc_layout_release(&input->layout, code);
}

static void handle_key(evdev_input *input, const input_device *device,
                       const struct input_event *event, const luc_event_sink *sink)
{
    enum {
        RELEASED,
        PRESSED,
        REPEATED
    };
    const luc_key key = luc_key_from_evdev(event->code);
    if (event->value == RELEASED) {
        release_key(input, event->code, sink);
    } else if (event->value == REPEATED) {
        luc_layout_press(&input->layout, event->code, true, sink);
    } else if (!switch_terminal(input, device, key)) {
        luc_send_key(sink, key, true);
        luc_layout_press(&input->layout, event->code, false, sink);
    }
}

/* A finger is the left button. That comes after the position, whatever their order in the report.
 */
static void set_touched(input_device *device, bool is_touched, const luc_event_sink *sink)
{
    if (device->is_touch_screen && device->is_touched != is_touched)
        luc_send_key(sink, LUC_KEY_MOUSE_LEFT, is_touched);
    device->is_touched = is_touched;
}

static void end_report(const evdev_input *input, input_device *device, const luc_event_sink *sink)
{
    /* The kernel leaves out the position of a touch that lands where the last one ended. */
    const bool is_touched = is_down(device, BTN_TOUCH);
    if (device->moved || (device->is_touch_screen && is_touched && !device->is_touched))
        luc_send_point(sink, LUC_EVENT_MOUSE_AT,
                       (luc_point){read_axis(device, ABS_X, input->frame_size.width),
                                   read_axis(device, ABS_Y, input->frame_size.height)});
    device->moved = false;
    set_touched(device, is_touched, sink);
}

static void handle_event(evdev_input *input, input_device *device, const struct input_event *event,
                         const luc_event_sink *sink)
{
    if (event->type == EV_KEY) {
        handle_key(input, device, event, sink);
    } else if (event->type == EV_REL) {
        send_motion(event, sink);
    } else if (event->type == EV_ABS) {
        device->moved |= event->code == ABS_X || event->code == ABS_Y;
    } else if (event->type == EV_SYN && event->code == SYN_REPORT) {
        end_report(input, device, sink);
    }
}

/* Handles all that a device has queued. Returns false if it has been unplugged. */
static bool read_device(evdev_input *input, input_device *device, const luc_event_sink *sink)
{
    unsigned mode = LIBEVDEV_READ_FLAG_NORMAL;
    for (;;) {
        struct input_event event;
        const int status = libevdev_next_event(device->evdev, mode, &event);
        if (status >= 0)
            handle_event(input, device, &event, sink);
        else if (status != -EAGAIN || mode == LIBEVDEV_READ_FLAG_NORMAL)
            return status != -ENODEV;
        /* When the kernel's queue has overflowed, libevdev asks the device for its state and makes
         * up the events that lead there. */
        mode = status == LIBEVDEV_READ_STATUS_SYNC ? LIBEVDEV_READ_FLAG_SYNC
                                                   : LIBEVDEV_READ_FLAG_NORMAL;
    }
}

static void close_device(const input_device *device)
{
    const int fd = libevdev_get_fd(device->evdev);
    libevdev_free(device->evdev);
    close(fd);
}

static void remove_device(evdev_input *input, size_t index, const luc_event_sink *sink)
{
    set_touched(&input->devices[index], false, sink);
    const input_device gone = input->devices[index];
    input->devices[index] = input->devices[--input->device_count];
    for (unsigned code = 0; code < KEY_CNT; code++)
        if (is_down(&gone, code))
            release_key(input, code, sink);
    close_device(&gone);
}

static void ignore_event(void *user, const luc_event *event)
{
    (void)user, (void)event;
}

static const luc_event_sink nowhere = {.send = ignore_event};

static void poll_input(void *state, const luc_event_sink *sink)
{
    evdev_input *const input = state;
    const bool was_focused = input->focused;
    input->focused = luc_vt_is_active(&input->vt);
    if (was_focused && !input->focused)
        luc_send_notice(sink, LUC_EVENT_FOCUS_LOST);
    /* Until the return was noticed, whatever was typed was meant for another terminal. */
    const luc_event_sink *const target = was_focused && input->focused ? sink : &nowhere;
    for (size_t i = input->device_count; i-- > 0;) {
        if (read_device(input, &input->devices[i], target))
            settle_grab(&input->devices[i], input->focused);
        else
            remove_device(input, i, target);
    }
}

/* A power button, or a set of volume keys, is left to the system. */
static bool is_keyboard_or_mouse(const struct libevdev *evdev)
{
    for (unsigned code = 0; code < BTN_MISC; code++) {
        const luc_key key = luc_key_from_evdev(code);
        if (key >= LUC_KEY_A && key <= LUC_KEY_KEYPAD_PERIOD &&
            libevdev_has_event_code(evdev, EV_KEY, code))
            return true;
    }
    return libevdev_has_event_code(evdev, EV_KEY, BTN_LEFT);
}

/* A touch pad reports touches too, and unlike a screen it counts fingers or has a button. */
static bool is_touch_screen(const struct libevdev *evdev)
{
    return libevdev_has_event_code(evdev, EV_KEY, BTN_TOUCH) &&
           libevdev_has_event_code(evdev, EV_ABS, ABS_X) &&
           (libevdev_has_property(evdev, INPUT_PROP_DIRECT) ||
            (!libevdev_has_event_code(evdev, EV_KEY, BTN_TOOL_FINGER) &&
             !libevdev_has_event_code(evdev, EV_KEY, BTN_LEFT)));
}

/* Keeps the device if it is of use, and else closes it. Fails only for want of memory. */
static bool add_device(evdev_input *input, int fd, luc_error *err)
{
    input_device *const devices = luc_grow(input->ctx, input->devices, &input->device_capacity,
                                           input->device_count + 1, sizeof *devices, err);
    if (!devices) {
        close(fd);
        return false;
    }
    input->devices = devices;
    struct libevdev *evdev = NULL;
    if (libevdev_new_from_fd(fd, &evdev) == 0 &&
        (is_keyboard_or_mouse(evdev) || is_touch_screen(evdev))) {
        devices[input->device_count] =
            (input_device){.evdev = evdev, .is_touch_screen = is_touch_screen(evdev)};
        settle_grab(&devices[input->device_count++], input->focused);
    } else {
        libevdev_free(evdev);
        close(fd);
    }
    return true;
}

static bool find_devices(evdev_input *input, luc_error *err)
{
    bool has_memory = true;
    bool denied = false;
    DIR *const folder = opendir(DEVICE_FOLDER);
    for (const struct dirent *entry; folder && has_memory && (entry = readdir(folder));) {
        if (strncmp(entry->d_name, "event", strlen("event")) != 0)
            continue;
        char path[sizeof DEVICE_FOLDER + sizeof entry->d_name];
        snprintf(path, sizeof path, DEVICE_FOLDER "/%s", entry->d_name);
        const int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        if (fd >= 0)
            has_memory = add_device(input, fd, err);
        else
            denied |= errno == EACCES;
    }
    if (folder)
        closedir(folder);
    if (!has_memory || input->device_count > 0)
        return has_memory;
    if (denied) {
        luc_error_set(err, LUC_ERR_DEVICE, "no permission to read the devices in " DEVICE_FOLDER);
        return luc_error_suggest(err, "run 'sudo adduser $USER input' and log in again");
    }
    luc_error_set(err, LUC_ERR_DEVICE, "there is no keyboard or mouse in " DEVICE_FOLDER);
    return luc_error_suggest(err, "plug one in before starting the game");
}

/* The key that ended the game is probably still down, and would repeat into the shell. */
static void wait_for_release(evdev_input *input, input_device *device)
{
    for (int waited_ms = 0; waited_ms < RELEASE_WAIT_MS; waited_ms += RELEASE_STEP_MS) {
        if (!device->grabbed || !read_device(input, device, &nowhere) || !has_key_down(device))
            return;
        nanosleep(&(struct timespec){.tv_nsec = RELEASE_STEP_MS * 1000000L}, NULL);
    }
}

static void close_input(void *state)
{
    evdev_input *const input = state;
    while (input->device_count > 0) {
        wait_for_release(input, &input->devices[0]);
        remove_device(input, 0, &nowhere);
    }
    luc_vt_close(&input->vt);
    luc_free(input->ctx, input->devices);
    luc_free(input->ctx, input);
}

static void *open_input(luc_context *ctx, const luc_input_config *config, luc_error *err)
{
    evdev_input *const input = luc_alloc_zeroed(ctx, 1, sizeof *input, err);
    if (!input)
        return NULL;
    *input = (evdev_input){.ctx = ctx, .frame_size = config->size, .vt = luc_vt_open()};
    luc_layout_init(&input->layout, input->vt.fd);
    input->focused = luc_vt_is_active(&input->vt);
    if (!find_devices(input, err)) {
        close_input(input);
        return NULL;
    }
    return input;
}

static void set_typing(void *state, bool typing)
{
    (void)typing;
    evdev_input *const input = state;
    input->layout.accent = 0;
}

const luc_input_driver luc_input_evdev = {
    .name = "evdev",
    .open = open_input,
    .close = close_input,
    .poll = poll_input,
    .set_typing = set_typing,
};
