/* Thin colour: a veil over a whole area, and a soft round spot.
 *
 * Both have 256 steps of opacity and round by an ordered dither. Rounding down, as other draws do,
 * takes twice as much from red and blue as from green, which shows when the colour is thin. */
#ifndef LUC_RASTER_HAZE_H
#define LUC_RASTER_HAZE_H

#include "raster/command.h"

/* A spot's radius is in sixteenths of a pixel. */
enum {
    LUC_SPOT_BITS = 4,
    LUC_MAX_SPOT_RADIUS = 256 << LUC_SPOT_BITS
};

/* Covers the clip as far as the colour's alpha says, whatever the blend mode. */
void luc_draw_veil(luc_canvas *canvas, luc_color color);
/* Has the colour's alpha at its middle, and none at its rim. In the mode that adds, it takes away
 * three quarters as much as it adds: a heap of them shines, and yet keeps its hue by day. */
void luc_draw_spot(luc_canvas *canvas, luc_point center, int32_t radius, luc_color color);

/* `area` is inside the command's bounds. */
void luc_haze_paint(const luc_target *target, const luc_command *command, luc_rect area);

#endif
