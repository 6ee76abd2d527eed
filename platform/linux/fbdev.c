/* The display of a Linux console. */
#include "common/shadow.h"
#include "common/stale.h"
#include "drivers.h"
#include "linux/console.h"
#include "linux/framebuffer.h"

typedef struct fbdev_display {
    luc_context *ctx;
    luc_framebuffer framebuffer;
    luc_console *console;
    luc_size frame_size;
    luc_placement placement;
    bool is_automatic; /* The player did not name this driver, and is told of it. */
    bool is_ready;     /* The screens hold their bars and what their shadows say. */
    size_t back;       /* The screen to draw in. */
    luc_stale stale;
    luc_shadow *shadows[2];
} fbdev_display;

static luc_size screen_size(const fbdev_display *display)
{
    const luc_surface *const screen = &display->framebuffer.screens[0];
    return (luc_size){screen->width, screen->height};
}

static size_t screen_count(const fbdev_display *display)
{
    return display->framebuffer.why_single ? 1 : 2;
}

static void leave(void *user)
{
    fbdev_display *const display = user;
    luc_panning_end(&display->framebuffer.panning);
    display->is_ready = false;
}

static void restore(void *user)
{
    fbdev_display *const display = user;
    if (!display->framebuffer.why_single)
        luc_panning_rescue(&display->framebuffer.panning);
    luc_framebuffer_redraw_text(&display->framebuffer);
}

static void close_display(void *state)
{
    fbdev_display *const display = state;
    luc_console_release(display->console);
    luc_framebuffer_close(&display->framebuffer);
    luc_shadow_destroy(display->shadows[0]);
    luc_shadow_destroy(display->shadows[1]);
    luc_free(display->ctx, display);
}

/* A user who may not open a desktop's terminal can learn of it only so. The game would play unseen,
 * and take the desktop's keyboard and mouse. */
static bool check_is_seen(const fbdev_display *display, luc_error *err)
{
    return !luc_console_is_visible(display->console) ||
           !luc_panning_is_locked_out(&display->framebuffer.panning) || luc_console_fail_taken(err);
}

static bool set_up(fbdev_display *display, const luc_video_config *config, luc_error *err)
{
    luc_context *const ctx = display->ctx;
    const char *const path = config->device ? config->device : "/dev/fb0";
    if (!luc_framebuffer_open(ctx, &display->framebuffer, path, config->depth_bits, err))
        return false;
    display->is_automatic = config->probing;
    display->frame_size = config->size;
    display->placement =
        luc_placement_fit(screen_size(display), config->size, config->rotation_degrees);
    for (size_t screen = 0; screen < screen_count(display); screen++) {
        display->shadows[screen] =
            luc_shadow_create(ctx, config->size, config->rotation_degrees, err);
        if (!display->shadows[screen])
            return false;
    }

    const luc_console_desc claim = {
        /* A device that the player named may be a second screen, beside the desktop's. */
        .only_if_free = config->probing && !config->device,
        .leave = leave,
        .restore = restore,
        .user = display,
    };
    display->console = luc_console_claim(ctx, &claim, err);
    return display->console && (!claim.only_if_free || check_is_seen(display, err));
}

static void *open_display(luc_context *ctx, const luc_video_config *config, luc_error *err)
{
    fbdev_display *const display = luc_alloc_zeroed(ctx, 1, sizeof *display, err);
    if (!display)
        return NULL;
    display->ctx = ctx;
    if (!set_up(display, config, err)) {
        close_display(display);
        return NULL;
    }
    return display;
}

static void describe(const fbdev_display *display)
{
    const luc_framebuffer *const framebuffer = &display->framebuffer;
    const luc_surface *const screen = &framebuffer->screens[0];
    const luc_placement *const placement = &display->placement;
    luc_log(
        display->ctx, display->is_automatic ? LUC_LOG_INFO : LUC_LOG_DEBUG,
        "fbdev: %s has %dx%d pixels of %d bits; the frame fills %dx%d, turned by %d degrees; %s%s",
        framebuffer->path, (int)screen->width, (int)screen->height, screen->format.size_bytes * 8,
        (int)placement->area.width, (int)placement->area.height, (int)placement->rotation_degrees,
        framebuffer->why_single ? "one buffer, because " : "two buffers, by panning",
        framebuffer->why_single ? framebuffer->why_single : "");
}

static bool start_afresh(fbdev_display *display, luc_error *err)
{
    if (!luc_framebuffer_reset(&display->framebuffer, err))
        return false;
    display->placement = luc_placement_fit(screen_size(display), display->frame_size,
                                           display->placement.rotation_degrees);
    luc_stale_reset(&display->stale, display->frame_size);
    for (size_t screen = 0; screen < screen_count(display); screen++)
        luc_shadow_clear(display->shadows[screen]);
    /* Starting on the second screen puts the first pan to the test. */
    display->back = screen_count(display) - 1;
    display->is_ready = true;
    describe(display);
    return true;
}

static void draw(fbdev_display *display, const luc_frame *frame)
{
    const luc_frame lacking = luc_stale_take(&display->stale, display->back, frame);
    const luc_frame changed = luc_shadow_update(display->shadows[display->back], &lacking);
    if (changed.damage_count > 0 && screen_count(display) == 2)
        luc_panning_settle(&display->framebuffer.panning);
    luc_surface_present(display->ctx, &display->framebuffer.screens[display->back],
                        &display->placement, &changed);
}

static bool present(void *state, const luc_frame *frame, luc_error *err)
{
    fbdev_display *const display = state;
    if (!luc_console_is_visible(display->console))
        return true;
    if (!display->is_ready && !start_afresh(display, err))
        return false;

    luc_stale_add(&display->stale, frame);
    draw(display, frame);
    if (screen_count(display) == 1)
        return true;
    if (luc_panning_show(&display->framebuffer.panning, display->back)) {
        display->back ^= 1;
        return true;
    }

    display->framebuffer.why_single = "it did not pan when asked";
    if (!start_afresh(display, err))
        return false;
    draw(display, frame);
    return true;
}

static void poll_display(void *state, const luc_event_sink *sink)
{
    fbdev_display *const display = state;
    if (luc_console_poll(display->console, sink))
        display->is_ready = false;
}

static luc_point locate(void *state, luc_point touch)
{
    const fbdev_display *const display = state;
    const luc_size screen = screen_size(display);
    const luc_point pixel = {touch.x * screen.width >> 16, touch.y * screen.height >> 16};
    return luc_placement_locate(&display->placement, display->frame_size, pixel);
}

const luc_video_driver luc_video_fbdev = {
    .name = "fbdev",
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
