/* Scaled and turned pictures. */
#ifndef LUC_RASTER_WARP_H
#define LUC_RASTER_WARP_H

#include "raster/picture.h"

/* The part of `clip` that the picture may touch. */
luc_rect luc_warp_bounds(const luc_command *command, luc_rect clip);

/* As luc_command_paint. */
void luc_warp_paint(const luc_target *target, const luc_command *command, const luc_rect *area);

/* The same, for a sprite or a canvas that may or may not be warped. */
LUC_INLINE void luc_posed_picture_paint(const luc_target *target, const luc_command *command,
                                        const luc_rect *area)
{
    if (command->pose & LUC_WARPED)
        luc_warp_paint(target, command, area);
    else
        luc_picture_paint(target, command, area);
}

#endif
