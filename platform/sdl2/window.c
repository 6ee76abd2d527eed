/* Opens and closes the desktop window. */
#include "sdl2/window.h"

#include "base/numbers.h"
#include "drivers.h"

#include <stdlib.h>
#include <string.h>

/* SDL's drivers for a desktop, each with the variable that says there is one. Left to itself SDL
 * goes on to drivers that take over the console, and then to ones that show nothing. */
static const struct desktop {
    const char *driver, *variable;
} desktops[] = {{"x11", "DISPLAY"}, {"wayland", "WAYLAND_DISPLAY"}};

static const char *environment(const char *name)
{
    const char *const value = getenv(name);
    return value && value[0] ? value : NULL;
}

static bool is_offered(const struct desktop *desktop)
{
    const char *const wanted = environment("SDL_VIDEODRIVER");
    return environment(desktop->variable) && (!wanted || strcasestr(wanted, desktop->driver));
}

/* SDL is not even loaded where there is no desktop. */
static bool connect_to_desktop(luc_sdl *sdl, luc_error *err)
{
    const char *const wanted = environment("SDL_VIDEODRIVER");
    if (wanted)
        luc_error_set(err, LUC_ERR_DEVICE, "no desktop matches SDL_VIDEODRIVER=%s", wanted);
    else
        luc_error_set(err, LUC_ERR_DEVICE, "neither DISPLAY nor WAYLAND_DISPLAY is set");
    luc_error_suggest(err, "for a window, start from a terminal on a desktop");

    for (size_t i = 0; i < LUC_COUNT_OF(desktops); i++) {
        if (!is_offered(&desktops[i]))
            continue;
        if (!luc_sdl_load(sdl, err))
            return false;
        if (sdl->SDL_VideoInit(desktops[i].driver) == 0)
            return true;
        luc_sdl_fail(sdl, "reach the desktop", err);
        luc_error_prefix(err, "%s=%s", desktops[i].variable, environment(desktops[i].variable));
        luc_sdl_release(sdl);
    }
    return false;
}

static bool shows_nothing(const char *driver)
{
    return strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
}

static bool connect_to_any_display(luc_sdl *sdl, luc_error *err)
{
    if (!luc_sdl_load(sdl, err))
        return false;
    if (sdl->SDL_VideoInit(NULL) != 0) {
        luc_sdl_fail(sdl, "start SDL's video", err);
    } else if (shows_nothing(sdl->SDL_GetCurrentVideoDriver()) && !environment("SDL_VIDEODRIVER")) {
        luc_error_set(err, LUC_ERR_DEVICE, "SDL found no display to open a window on");
        sdl->SDL_VideoQuit();
    } else {
        return true;
    }
    luc_sdl_release(sdl);
    return luc_error_suggest(err, "start from a desktop, or use --video fbdev or --video headless");
}

static bool create_window(luc_sdl_window *window, const luc_video_config *config, luc_error *err)
{
    const luc_sdl *const sdl = &window->sdl;
    /* X11 takes damaged rectangles straight from shared memory. SDL would rather send whole frames
     * through OpenGL, which without a GPU costs more than the game does. */
    if (strcmp(sdl->SDL_GetCurrentVideoDriver(), "x11") == 0)
        sdl->SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");

    const Uint32 flags =
        SDL_WINDOW_RESIZABLE | (config->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->handle =
        sdl->SDL_CreateWindow(config->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              config->size.width, config->size.height, flags);
    if (!window->handle)
        return luc_sdl_fail(sdl, "open a window", err);
    /* Otherwise an input method may swallow keys, or pop up while one is held. */
    sdl->SDL_StopTextInput();
    return true;
}

static void set_typing(void *state, bool typing)
{
    const luc_sdl_window *const window = state;
    (typing ? window->sdl.SDL_StartTextInput : window->sdl.SDL_StopTextInput)();
}

static void hide_pointer(void *state, bool hidden)
{
    const luc_sdl_window *const window = state;
    window->sdl.SDL_ShowCursor(hidden ? SDL_DISABLE : SDL_ENABLE);
}

static void close_window(void *state)
{
    luc_sdl_window *const window = state;
    luc_sdl_pads_close(&window->pads);
    if (window->handle)
        window->sdl.SDL_DestroyWindow(window->handle);
    window->sdl.SDL_VideoQuit();
    luc_sdl_release(&window->sdl);
    luc_free(window->ctx, window);
}

static void *open_window(luc_context *ctx, const luc_video_config *config, luc_error *err)
{
    luc_sdl_window *const window = luc_alloc_zeroed(ctx, 1, sizeof *window, err);
    if (!window)
        return NULL;
    window->ctx = ctx;
    window->frame_size = config->size;
    if (!(config->probing ? connect_to_desktop : connect_to_any_display)(&window->sdl, err)) {
        luc_free(ctx, window);
        return NULL;
    }
    if (!create_window(window, config, err)) {
        close_window(window);
        return NULL;
    }
    luc_sdl_pads_open(&window->pads, ctx, &window->sdl, config->pad_mappings);
    return window;
}

static void set_fullscreen(void *state, bool fullscreen)
{
    const luc_sdl_window *const window = state;
    const luc_sdl *const sdl = &window->sdl;
    if (sdl->SDL_SetWindowFullscreen(window->handle,
                                     fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0)
        luc_log(window->ctx, LUC_LOG_WARNING, "cannot switch to or from full screen: %s",
                sdl->SDL_GetError());
}

const luc_video_driver luc_video_sdl = {
    .name = "sdl",
    .open = open_window,
    .close = close_window,
    .present = luc_sdl_present,
    .poll = luc_sdl_poll,
    .audio_driver = "sdl",
    .set_fullscreen = set_fullscreen,
    .set_typing = set_typing,
    .hide_pointer = hide_pointer,
};
