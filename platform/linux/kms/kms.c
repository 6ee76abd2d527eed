/* The display of a Linux console, by kernel mode setting. There is one answer to another terminal,
 * another monitor and a card that fails: the screen is closed, and opened anew when it can be. */
#include "linux/kms/kms.h"

#include "common/events.h"
#include "drivers.h"
#include "linux/console.h"
#include "linux/kms/screen.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum {
    STUCK_COUNT = 600 /* Tries at one flip: five seconds of a game that moves. */
};

typedef struct kms_display {
    luc_context *ctx;
    luc_drm drm;
    luc_video_config config;
    char device[256], connector[64]; /* What the config points to. */
    luc_console *console;
    luc_kms_screen screen;
    int first_plan; /* Those before it were accepted at first, and then failed. */
    int polls_to_look;
    bool has_warned; /* Of having no screen, since there last was one that worked. */
} kms_display;

static void close_screen(void *state)
{
    kms_display *const display = state;
    luc_kms_screen_close(&display->screen);
}

static void close_display(void *state)
{
    kms_display *const display = state;
    close_screen(display);
    luc_console_release(display->console);
    luc_free(display->ctx, display);
}

static bool open_screen(kms_display *display, luc_error *err)
{
    if (!luc_kms_screen_open(&display->screen, &display->drm, &display->config, display->first_plan,
                             err))
        return false;
    luc_kms_screen_log(&display->screen, display->ctx, &display->config);
    return true;
}

/* For a game that starts on a terminal which is not on the screen. */
static bool check_for_monitor(const kms_display *display, luc_error *err)
{
    luc_kms_output output;
    const bool is_found = luc_kms_output_open(&output, &display->drm, display->config.device,
                                              display->config.connector, err);
    luc_kms_output_close(&output);
    return is_found;
}

static const char *keep_text(char *room, size_t size_bytes, const char *text)
{
    if (!text || !*text)
        return NULL;
    snprintf(room, size_bytes, "%s", text);
    return room;
}

void *luc_kms_open(luc_context *ctx, const luc_drm *drm, const luc_video_config *config,
                   luc_error *err)
{
    kms_display *const display = luc_alloc_zeroed(ctx, 1, sizeof *display, err);
    if (!display)
        return NULL;
    display->ctx = ctx;
    display->drm = *drm;
    display->config = *config;
    display->config.device = keep_text(display->device, sizeof display->device, config->device);
    display->config.connector =
        keep_text(display->connector, sizeof display->connector, config->connector);

    /* The watchdog is forked before any card is open. So a game that is killed takes the last
     * reference with it, and the kernel gives the card back to the console. */
    const luc_console_desc desc = {.only_if_free = config->probing && !config->device,
                                   .covers_text = true,
                                   .leave = close_screen,
                                   .user = display};
    display->console = luc_console_claim(ctx, &desc, err);
    if (display->console &&
        (luc_console_is_visible(display->console) ? open_screen(display, err)
                                                  : check_for_monitor(display, err)))
        return display;
    close_display(display);
    return NULL;
}

static void *open_display(luc_context *ctx, const luc_video_config *config, luc_error *err)
{
    static const luc_drm drm = {LUC_DRM_FUNCTIONS(LUC_DRM_ADDRESS)};
    return luc_kms_output_check_cards(config->device, err) ? luc_kms_open(ctx, &drm, config, err)
                                                           : NULL;
}

/* A plan that fails before each buffer has had its turn is one that the card cannot really do. */
static void send_frame(kms_display *display)
{
    luc_kms_screen *const screen = &display->screen;
    const bool is_proven = screen->chain.flip_count >= LUC_STALE_BUFFERS;
    if (is_proven)
        display->has_warned = false;
    if (luc_kms_chain_send(&screen->chain)) {
        if (screen->chain.busy_count == STUCK_COUNT)
            luc_log(display->ctx, LUC_LOG_WARNING,
                    "the picture is frozen, since %s does not finish a page flip; see 'dmesg'",
                    screen->output.path);
        return;
    }
    const int cause = errno;
    luc_log(display->ctx, LUC_LOG_INFO, "kms: %s refused a frame: %s", screen->output.path,
            strerror(cause));
    const bool is_card_lost = cause == ENODEV || cause == EACCES;
    if (!is_proven && !is_card_lost)
        display->first_plan = screen->plan_number + 1;
    close_screen(display);
    display->polls_to_look = is_card_lost ? LUC_KMS_POLLS_PER_LOOK : 0;
}

/* It never fails, since a game should outlast a pulled cable. */
static bool present(void *state, const luc_frame *frame, luc_error *err)
{
    (void)err;
    kms_display *const display = state;
    if (luc_kms_screen_is_open(&display->screen)) {
        luc_kms_chain_paint(&display->screen.chain, display->ctx, frame);
        send_frame(display);
    }
    return true;
}

static void look_for_screen(kms_display *display, const luc_event_sink *sink)
{
    luc_kms_screen *const screen = &display->screen;
    if (luc_kms_screen_is_open(screen)) {
        if (!luc_kms_output_was_replugged(&screen->output, display->config.connector))
            return;
        close_screen(display);
        display->first_plan = 0;
    }
    luc_error reason;
    if (open_screen(display, &reason)) {
        luc_send_notice(sink, LUC_EVENT_EXPOSED);
        return;
    }
    if (!display->has_warned)
        luc_log(display->ctx, LUC_LOG_WARNING, "the game runs unseen for now: %s", reason.message);
    display->has_warned = true;
    display->first_plan = 0;
}

static void poll_display(void *state, const luc_event_sink *sink)
{
    kms_display *const display = state;
    if (luc_console_poll(display->console, sink))
        display->polls_to_look = 0;
    if (!luc_console_is_visible(display->console))
        return;
    if (luc_kms_screen_is_open(&display->screen))
        send_frame(display);
    if (--display->polls_to_look <= 0) {
        display->polls_to_look = LUC_KMS_POLLS_PER_LOOK;
        look_for_screen(display, sink);
    }
}

static luc_point locate(void *state, luc_point touch)
{
    const kms_display *const display = state;
    const luc_kms_plan *const plan = &display->screen.plan;
    if (!luc_kms_screen_is_open(&display->screen))
        return (luc_point){0, 0};
    const luc_point pixel = {(int32_t)((int64_t)touch.x * plan->mode->hdisplay >> 16),
                             (int32_t)((int64_t)touch.y * plan->mode->vdisplay >> 16)};
    return luc_placement_locate(&plan->placement, display->config.size, pixel);
}

const luc_video_driver luc_video_kms = {
    .name = "kms",
    .open = open_display,
    .close = close_display,
    .present = present,
    .poll = poll_display,
    .locate = locate,
#if LUC_HAVE_EVDEV
    .input_driver = "evdev",
#endif
#if LUC_HAVE_ALSA
    .audio_driver = "alsa",
#endif
};
