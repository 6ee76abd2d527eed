#include "engine/devices.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "base/printable.h"

static bool open_video(luc_devices *devices, const luc_video_driver *driver, bool probing,
                       luc_error *err)
{
    const luc_settings *settings = devices->settings;
    luc_printable_line(devices->title, sizeof devices->title,
                       &(const char *){settings->title ? settings->title : "Lucero"});
    const luc_video_config config = {
        .title = devices->title,
        .size = settings->size,
        .fullscreen = settings->fullscreen,
        .probing = probing,
        .device = settings->video_device,
        .depth_bits = (int32_t)settings->depth_bits,
        .user = driver->user,
        .pad_mappings = devices->pad_mappings,
        .rotation_degrees = (int32_t)settings->rotation_degrees,
        .connector = settings->video_connector,
        .scaler = settings->scaler,
    };
    devices->video_state = driver->open(devices->ctx, &config, err);
    devices->video = devices->video_state ? driver : NULL;
    return devices->video != NULL;
}

static bool open_input(luc_devices *devices, const luc_input_driver *driver, luc_error *err)
{
    const luc_input_config config = {
        .size = devices->settings->size,
        .user = driver->user,
        .pad_mappings = devices->pad_mappings,
        .touch_calibration = devices->settings->touch_calibration,
    };
    devices->input_state = driver->open(devices->ctx, &config, err);
    devices->input = devices->input_state ? driver : NULL;
    return devices->input != NULL;
}

static bool open_audio(luc_devices *devices, const luc_audio_driver *driver, bool may_wait,
                       luc_error *err)
{
    luc_audio_config config = {.device = devices->settings->audio_device, .user = driver->user};
    if (!luc_playback_attach(devices->playback, &config, err))
        return false;
    devices->audio_state = may_wait && driver->open_waiting
                               ? driver->open_waiting(devices->ctx, &config, err)
                               : driver->open(devices->ctx, &config, err);
    devices->audio = devices->audio_state ? driver : NULL;
    if (!devices->audio)
        luc_playback_detach(devices->playback);
    return devices->audio != NULL;
}

static void close_audio(luc_devices *devices)
{
    if (!devices->audio)
        return;
    if (devices->audio->close)
        devices->audio->close(devices->audio_state);
    luc_playback_detach(devices->playback);
    devices->audio = NULL;
}

static bool open_driver(luc_devices *devices, const luc_listing *listing, bool probing,
                        luc_error *err)
{
    if (!listing->driver) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED, "not in this build");
        return luc_error_suggest(err, "install %s and build Lucero again", listing->package);
    }
    luc_error_set(err, LUC_ERR_DEVICE, "it did not open"); /* In case the driver does not say. */
    switch (listing->kind) {
    case LUC_DEVICE_VIDEO:
        return open_video(devices, listing->driver, probing, err);
    case LUC_DEVICE_AUDIO:
        return open_audio(devices, listing->driver, false, err);
    default:
        return open_input(devices, listing->driver, err);
    }
}

static void append(char *text, size_t size_bytes, const char *name, const char *reason)
{
    const size_t used = strlen(text);
    if (*reason &&
        snprintf(text + used, size_bytes - used, "%s%s: %s", used ? "; " : "", name, reason) < 0)
        text[used] = '\0';
}

/* On failure, adds the driver's reason to those of the others that were tried. */
static bool try_driver(luc_devices *devices, const luc_listing *listing, bool probing,
                       luc_error *failures)
{
    luc_error reason;
    if (open_driver(devices, listing, probing, &reason))
        return true;
    if (probing && !devices->is_retrying)
        luc_log(devices->ctx, LUC_LOG_INFO, "passed over %s: %s", listing->name, reason.message);
    failures->code = reason.code;
    append(failures->message, sizeof failures->message, listing->name, reason.message);
    append(failures->remedy, sizeof failures->remedy, listing->name, reason.remedy);
    return false;
}

typedef enum turn {
    TURN_GAME,
    TURN_PREFERRED,
    TURN_OTHERS,
    TURN_NEVER
} turn;

static turn turn_of(const luc_listing *listing, const char *preferred)
{
    if (listing->from_game)
        return TURN_GAME;
    if (preferred && strcasecmp(listing->name, preferred) == 0)
        return TURN_PREFERRED;
    return listing->automatic ? TURN_OTHERS : TURN_NEVER;
}

/* Opens the driver of a name, or the first that works. It is no failure if none was tried. */
static bool open_device(luc_devices *devices, luc_device_kind kind, const char *name,
                        const char *preferred, luc_error *failures)
{
    *failures = (luc_error){.code = LUC_OK};
    const bool automatic = strcasecmp(name, "auto") == 0;
    const char *wanted = automatic ? preferred : name;
    if (kind != LUC_DEVICE_VIDEO && wanted && strcasecmp(wanted, "none") == 0)
        return true;

    luc_listing listing;
    if (!automatic)
        return luc_catalog_find(devices->game, kind, name, &listing, failures) &&
               try_driver(devices, &listing, false, failures);

    for (turn now = TURN_GAME; now < TURN_NEVER; now++) {
        for (size_t index = 0; luc_catalog_at(devices->game, kind, index, &listing); index++) {
            if (turn_of(&listing, preferred) == now &&
                try_driver(devices, &listing, true, failures))
                return true;
        }
    }
    return !failures->message[0];
}

static void warn(const luc_devices *devices, const char *loss, const luc_error *failures)
{
    luc_log(devices->ctx, LUC_LOG_WARNING, "%s: %s%s%s%s", loss, failures->message,
            failures->remedy[0] ? " (" : "", failures->remedy, failures->remedy[0] ? ")" : "");
}

/* The last drivers' remedies make way, if there is no room for all. */
static bool suggest_other_displays(const char *tried, char *remedies, luc_error *err)
{
    const char *others =
        strcasecmp(tried, "term") == 0
            ? "--video headless runs without a display"
            : "--video headless runs without a display, --video term in a terminal";
    while (strlen(remedies) + strlen(others) + sizeof "; " > sizeof err->remedy) {
        char *last = strrchr(remedies, ';');
        *(last ? last : remedies) = '\0';
    }
    return luc_error_suggest(err, "%s%s%s", remedies, remedies[0] ? "; " : "", others);
}

/* A card may be plugged in later, or be slower to start than a game that runs at boot. */
static void await_sound_device(luc_devices *devices)
{
    const char *name = devices->settings->audio_driver;
    if (strcasecmp(name, "auto") == 0)
        name = devices->video->audio_driver;
    luc_listing listing;
    luc_error ignored;
    if (!name || !luc_catalog_find(devices->game, LUC_DEVICE_AUDIO, name, &listing, &ignored))
        return;
    const luc_audio_driver *const driver = listing.driver;
    if (driver && driver->open_waiting)
        open_audio(devices, driver, true, &ignored);
}

bool luc_devices_open(luc_devices *devices, luc_error *err)
{
    const luc_settings *settings = devices->settings;
    luc_error failures;
    if (!open_device(devices, LUC_DEVICE_VIDEO, settings->video_driver, NULL, &failures)) {
        luc_error_set(err, failures.code, "no display: %s", failures.message);
        return suggest_other_displays(settings->video_driver, failures.remedy, err);
    }
    if (!open_device(devices, LUC_DEVICE_INPUT, settings->input_driver,
                     devices->video->input_driver, &failures))
        warn(devices, "no keyboard or mouse", &failures);
    if (!open_device(devices, LUC_DEVICE_AUDIO, settings->audio_driver,
                     devices->video->audio_driver, &failures)) {
        warn(devices, "no sound device, so running silent", &failures);
        await_sound_device(devices);
    }
    return true;
}

bool luc_devices_probe(luc_devices *devices, const luc_listing *listing, bool probing,
                       luc_error *err)
{
    const bool has_opened = open_driver(devices, listing, probing, err);
    luc_devices_close(devices);
    return has_opened;
}

void luc_devices_close(luc_devices *devices)
{
    close_audio(devices);
    if (devices->input && devices->input->close)
        devices->input->close(devices->input_state);
    if (devices->video && devices->video->close)
        devices->video->close(devices->video_state);
    *devices = (luc_devices){0};
}

typedef struct touch_filter {
    const luc_devices *devices;
    const luc_event_sink *sink;
} touch_filter;

static luc_point locate(const luc_devices *devices, luc_point touch)
{
    touch = (luc_point){luc_clamp(touch.x, 0, UINT16_MAX), luc_clamp(touch.y, 0, UINT16_MAX)};
    if (devices->video->locate)
        return devices->video->locate(devices->video_state, touch);
    const luc_size frame = devices->settings->size;
    return (luc_point){touch.x * frame.width >> 16, touch.y * frame.height >> 16};
}

/* Only the display knows where the frame lies on it, and so what a finger points at. */
static void send_located(void *user, const luc_event *event)
{
    const touch_filter *filter = user;
    luc_event located = *event;
    if (event->type == LUC_EVENT_TOUCH_AT) {
        located.type = LUC_EVENT_MOUSE_AT;
        located.point = locate(filter->devices, event->point);
    }
    filter->sink->send(filter->sink->user, &located);
}

void luc_devices_suspend_sound(luc_devices *devices)
{
    if (devices->audio)
        devices->suspended_audio = devices->audio;
    close_audio(devices);
}

void luc_devices_resume_sound(luc_devices *devices)
{
    luc_error failure = {.code = LUC_ERR_DEVICE, .message = "it did not open"};
    if (devices->suspended_audio && !open_audio(devices, devices->suspended_audio, true, &failure))
        warn(devices, "the sound device did not come back, so running silent", &failure);
}

void luc_devices_poll(const luc_devices *devices, const luc_event_sink *sink)
{
    touch_filter filter = {devices, sink};
    const luc_event_sink locating = {send_located, &filter};
    if (devices->video->poll)
        devices->video->poll(devices->video_state, &locating);
    if (devices->input)
        devices->input->poll(devices->input_state, &locating);
}

void luc_devices_set_typing(luc_devices *devices, bool typing)
{
    if (typing == devices->is_typing)
        return;
    devices->is_typing = typing;
    if (devices->video->set_typing)
        devices->video->set_typing(devices->video_state, typing);
    if (devices->input && devices->input->set_typing)
        devices->input->set_typing(devices->input_state, typing);
}

void luc_devices_hide_pointer(luc_devices *devices, bool hidden)
{
    if (hidden != devices->is_pointer_hidden && devices->video->hide_pointer)
        devices->video->hide_pointer(devices->video_state, hidden);
    devices->is_pointer_hidden = hidden;
}
