/* What the parts of the SDL2 video driver share. */
#ifndef LUC_PLATFORM_SDL_WINDOW_H
#define LUC_PLATFORM_SDL_WINDOW_H

#include "sdl2/pads.h"

#include <lucero/driver.h>

typedef struct luc_sdl_window {
    luc_context *ctx;
    luc_sdl sdl;
    SDL_Window *handle;
    luc_size frame_size;
    luc_size painted_size; /* Of the surface that holds a whole frame and its bars; else zero. */
    luc_sdl_pads pads;
} luc_sdl_window;

/* The driver's `present` and `poll`. */
bool luc_sdl_present(void *state, const luc_frame *frame, luc_error *err);
void luc_sdl_poll(void *state, const luc_event_sink *sink);

#endif
