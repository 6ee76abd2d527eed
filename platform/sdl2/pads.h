/* Game pads, through SDL's table of known controllers. */
#ifndef LUC_PLATFORM_SDL_PADS_H
#define LUC_PLATFORM_SDL_PADS_H

#include "pads/seats.h"
#include "sdl2/sdl.h"

#include <lucero/driver.h>

typedef struct luc_sdl_pad {
    SDL_GameController *handle; /* NULL if this number is free. */
    SDL_JoystickID id;
} luc_sdl_pad;

typedef struct luc_sdl_pads {
    const luc_context *ctx;
    const luc_sdl *sdl;
    bool is_open;
    luc_seats seats;
    luc_sdl_pad pads[LUC_MAX_PADS];
} luc_sdl_pads;

/* If it fails, it logs a warning and there are no pads. Those that are already plugged in arrive
 * as events, like later ones. */
void luc_sdl_pads_open(luc_sdl_pads *pads, const luc_context *ctx, const luc_sdl *sdl,
                       const char *mappings);
/* Accepts a zeroed one. */
void luc_sdl_pads_close(luc_sdl_pads *pads);

/* Takes any event. */
void luc_sdl_pads_handle(luc_sdl_pads *pads, const SDL_Event *event, const luc_event_sink *sink);

#endif
