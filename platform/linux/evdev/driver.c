/* Every input device of a Linux console. They are grabbed while the game's terminal is on the
 * screen, so that nothing typed reaches the shell underneath. */
#include "common/clock.h"
#include "common/events.h"
#include "drivers.h"
#include "linux/evdev/keys.h"
#include "linux/evdev/players.h"
#include "linux/evdev/watch.h"

#include <errno.h>
#include <stdio.h>
#include <time.h>

enum {
    RELEASE_WAIT_MS = 1000,
    RELEASE_STEP_MS = 10
};

typedef struct evdev_input {
    luc_context *ctx;
    const char *pad_mappings;
    luc_pointer_setup pointer_setup;
    luc_vt vt;
    luc_evdev_watch watch;
    luc_evdev_device *devices;
    luc_evdev_keys keys;
    luc_evdev_players players;
    bool is_focused;
    bool was_denied;   /* A device did not open for want of permission. */
    luc_error failure; /* One was left out for want of memory, if its code is not LUC_OK. */

    /* Where plugging goes, and where what the player does goes. Outside a poll, nowhere. */
    const luc_event_sink *sink, *game;
} evdev_input;

static void ignore_event(void *user, const luc_event *event)
{
    (void)user, (void)event;
}

static const luc_event_sink nowhere = {.send = ignore_event};

static void handle_event(void *user, luc_evdev_device *device, const struct input_event *event)
{
    evdev_input *const input = user;
    if (device->pad && luc_evdev_pad_notice(device->pad, event))
        return;
    if (event->type == EV_KEY)
        luc_evdev_keys_handle(&input->keys, device, event, input->game);
    luc_evdev_pointer_handle(&device->pointer, event, input->game);
    if (device->pad && event->type == EV_SYN && event->code == SYN_REPORT)
        luc_evdev_players_report(&input->players, device->pad->seat, input->game);
}

static void free_device(evdev_input *input, luc_evdev_device *device)
{
    luc_evdev_close(device->evdev);
    luc_free(input->ctx, device->pad);
    luc_free(input->ctx, device);
}

static void remove_device(evdev_input *input, luc_evdev_device **link)
{
    luc_evdev_device *const gone = *link;
    *link = gone->next;
    luc_evdev_pointer_lift(&gone->pointer, input->game);
    luc_evdev_keys_forget(&input->keys, gone, input->game);
    if (gone->pad) {
        luc_evdev_players_report(&input->players, gone->pad->seat, input->game);
        luc_evdev_players_leave(&input->players, gone->pad, input->sink);
    }
    free_device(input, gone);
}

/* What points to a node's device, or else the end of the list. */
static luc_evdev_device **link_to(evdev_input *input, unsigned node)
{
    luc_evdev_device **link = &input->devices;
    while (*link && (*link)->node != node)
        link = &(*link)->next;
    return link;
}

static bool seat_pad(evdev_input *input, luc_evdev_device *device)
{
    device->pad = luc_alloc_zeroed(input->ctx, 1, sizeof *device->pad, &input->failure);
    if (!device->pad)
        return false;
    luc_evdev_pad_init(device->pad, device->evdev, device->roles.pad, input->pad_mappings);
    return luc_evdev_players_join(&input->players, device->pad);
}

/* Keeps the device if it is of use, and else closes it. */
static void add_device(evdev_input *input, unsigned node, struct libevdev *evdev)
{
    const luc_evdev_roles roles = luc_evdev_roles_of(evdev);
    luc_evdev_device *const device =
        roles.has_keys || roles.pointer || roles.pad
            ? luc_alloc_zeroed(input->ctx, 1, sizeof *device, &input->failure)
            : NULL;
    if (!device) {
        luc_evdev_close(evdev);
        return;
    }
    *device = (luc_evdev_device){.node = node,
                                 .evdev = evdev,
                                 .roles = roles,
                                 .pointer = {&input->pointer_setup, evdev, roles.pointer}};
    if (roles.pad && !seat_pad(input, device)) {
        free_device(input, device);
        return;
    }
    *link_to(input, node) = device;
    luc_evdev_device_settle_grab(device, input->is_focused);
}

static void find_node(void *user, unsigned node)
{
    evdev_input *const input = user;
    if (*link_to(input, node))
        return;
    char path[sizeof LUC_EVDEV_FOLDER + 24];
    snprintf(path, sizeof path, LUC_EVDEV_FOLDER "/event%u", node);
    struct libevdev *const evdev = luc_evdev_open(path);
    if (evdev)
        add_device(input, node, evdev);
    else
        input->was_denied |= errno == EACCES;
}

/* The next device may take the same number before the last has been read again. */
static void lose_node(void *user, unsigned node)
{
    luc_evdev_device **const link = link_to(user, node);
    if (*link)
        remove_device(user, link);
}

static void follow_plugging(evdev_input *input)
{
    luc_evdev_watch_poll(&input->watch, &(luc_node_listener){find_node, lose_node, input});
}

static void read_devices(evdev_input *input)
{
    for (luc_evdev_device **link = &input->devices; *link;) {
        if (luc_evdev_device_read(*link, handle_event, input)) {
            luc_evdev_device_settle_grab(*link, input->is_focused);
            link = &(*link)->next;
        } else {
            remove_device(input, link);
        }
    }
}

static void poll_input(void *state, const luc_event_sink *sink)
{
    evdev_input *const input = state;
    const bool was_focused = input->is_focused;
    input->is_focused = luc_vt_is_active(&input->vt);
    if (was_focused && !input->is_focused)
        luc_send_notice(sink, LUC_EVENT_FOCUS_LOST);
    input->sink = sink;
    /* Until the return was noticed, whatever was typed was meant for another terminal. */
    input->game = was_focused && input->is_focused ? sink : &nowhere;
    luc_evdev_players_announce(&input->players, sink);
    read_devices(input);
    follow_plugging(input);
    luc_evdev_players_announce(&input->players, sink);
    if (!was_focused && input->is_focused)
        luc_evdev_players_report_anew(&input->players, sink);
    input->sink = input->game = &nowhere;

    if (input->failure.code != LUC_OK)
        luc_log(input->ctx, LUC_LOG_WARNING, "a device that was plugged in is not used: %s",
                input->failure.message);
    input->failure.code = LUC_OK;
}

/* The key that ended the game is probably still down, and would repeat into the shell. This goes by
 * the clock, because on a busy machine the steps could outlast the grace that SIGTERM gives. */
static void wait_for_release(evdev_input *input, luc_evdev_device *device)
{
    const int64_t end_ms = luc_monotonic_ms() + RELEASE_WAIT_MS;
    while (luc_monotonic_ms() < end_ms) {
        if (!device->is_grabbed || !luc_evdev_device_read(device, handle_event, input) ||
            !luc_evdev_device_has_key_down(device))
            return;
        nanosleep(&(struct timespec){.tv_nsec = RELEASE_STEP_MS * 1000000L}, NULL);
    }
}

static void close_input(void *state)
{
    evdev_input *const input = state;
    while (input->devices) {
        luc_evdev_device *const device = input->devices;
        wait_for_release(input, device);
        input->devices = device->next;
        free_device(input, device);
    }
    luc_evdev_watch_close(&input->watch);
    luc_vt_close(&input->vt);
    luc_free(input->ctx, input);
}

/* Having no device is no failure, since one may yet be plugged in or be given to this user. */
static void *open_input(luc_context *ctx, const luc_input_config *config, luc_error *err)
{
    luc_pointer_setup pointer_setup = {ctx, config->size};
    evdev_input *const input =
        luc_calibration_parse(&pointer_setup.calibration, config->touch_calibration, err)
            ? luc_alloc_zeroed(ctx, 1, sizeof *input, err)
            : NULL;
    if (!input)
        return NULL;
    *input = (evdev_input){
        .ctx = ctx,
        .pad_mappings = config->pad_mappings,
        .pointer_setup = pointer_setup,
        .vt = luc_vt_open(),
        .watch = luc_evdev_watch_open(ctx),
        .keys = {&input->devices, &input->vt},
        .players = {ctx, &input->devices},
        .sink = &nowhere,
        .game = &nowhere,
    };
    luc_layout_init(&input->keys.layout, input->vt.fd);
    input->is_focused = luc_vt_is_active(&input->vt);
    follow_plugging(input);
    if (input->failure.code != LUC_OK) {
        luc_error_set(err, input->failure.code, "%s", input->failure.message);
        close_input(input);
        return NULL;
    }
    if (input->was_denied)
        luc_log(ctx, LUC_LOG_WARNING,
                "no permission to read %s devices in " LUC_EVDEV_FOLDER
                " (run 'sudo adduser $USER input' and log in again)",
                input->devices ? "some of the" : "the");
    return input;
}

static void set_typing(void *state, bool typing)
{
    (void)typing;
    evdev_input *const input = state;
    input->keys.layout.accent = 0;
}

const luc_input_driver luc_input_evdev = {
    .name = "evdev",
    .open = open_input,
    .close = close_input,
    .poll = poll_input,
    .set_typing = set_typing,
};
