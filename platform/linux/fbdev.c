/* The display of a Linux console. */
#include "drivers.h"
#include "linux/console.h"
#include "linux/framebuffer.h"

typedef struct fbdev_display {
    luc_context *ctx;
    luc_framebuffer framebuffer;
    luc_console *console;
    bool painted; /* The screen holds the last frame and its bars, so damage is enough. */
} fbdev_display;

static luc_size size_of(const luc_surface *surface)
{
    return (luc_size){surface->width, surface->height};
}

static void close_display(void *state)
{
    fbdev_display *const display = state;
    luc_framebuffer_close(&display->framebuffer);
    luc_console_release(display->console);
    luc_free(display->ctx, display);
}

static void *open_display(luc_context *ctx, const luc_video_config *config, luc_error *err)
{
    fbdev_display *const display = luc_alloc_zeroed(ctx, 1, sizeof *display, err);
    if (!display)
        return NULL;
    display->ctx = ctx;
    const char *const path = config->device ? config->device : "/dev/fb0";
    /* A device that the player named may be a second screen, beside the desktop's. */
    if (luc_framebuffer_open(ctx, &display->framebuffer, path, config->depth_bits, err))
        display->console = luc_console_claim(
            ctx, &(luc_console_desc){.only_if_free = config->probing && !config->device}, err);
    if (!display->console) {
        close_display(display);
        return NULL;
    }
    return display;
}

static bool present(void *state, const luc_frame *frame, luc_error *err)
{
    fbdev_display *const display = state;
    if (!luc_console_is_visible(display->console))
        return true;

    const luc_rect all = {0, 0, frame->bitmap.width, frame->bitmap.height};
    const luc_frame whole = {.bitmap = frame->bitmap, .damage = &all, .damage_count = 1};
    if (!display->painted && !luc_framebuffer_reset(&display->framebuffer, err))
        return false;
    const luc_surface *const surface = &display->framebuffer.surface;
    const luc_placement placement =
        luc_placement_fit(size_of(surface), (luc_size){all.width, all.height}, 0);
    luc_surface_present(display->ctx, surface, &placement, display->painted ? frame : &whole);
    display->painted = true;
    return true;
}

static void poll_display(void *state, const luc_event_sink *sink)
{
    fbdev_display *const display = state;
    if (luc_console_poll(display->console, sink))
        display->painted = false;
}

const luc_video_driver luc_video_fbdev = {
    .name = "fbdev",
    .open = open_display,
    .close = close_display,
    .present = present,
    .poll = poll_display,
#if LUC_HAVE_EVDEV
    .input_driver = "evdev",
#endif
#if LUC_HAVE_ALSA
    .audio_driver = "alsa",
#endif
};
