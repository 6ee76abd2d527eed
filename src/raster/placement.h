/* The geometry of a frame on a display. "Upright" means scaled, but not yet turned. */
#ifndef LUC_RASTER_PLACEMENT_H
#define LUC_RASTER_PLACEMENT_H

#include <lucero/driver.h>

#include "base/rect.h"

enum {
    LUC_SHARE_BITS = 5, /* A frame's pixel has a share of a display's pixel in 32nds, each way. */
    LUC_WHOLE_SHARE = 1 << LUC_SHARE_BITS,
    LUC_PITCH_BITS = 16
};

/* Clockwise, from 0 to 3. */
static inline int32_t luc_quarter_turns(int32_t degrees)
{
    return degrees / 90 & 3;
}

static inline luc_size luc_size_turn(luc_size size, int32_t quarter_turns)
{
    return quarter_turns & 1 ? (luc_size){size.height, size.width} : size;
}

/* Where a part of a picture lies once the picture is turned. Negative turns go back. */
luc_rect luc_rect_turn(luc_rect part, luc_size picture, int32_t quarter_turns);

/* The part of a scaled picture to which a part of the frame contributes. */
luc_rect luc_rect_scale(luc_rect part, luc_size frame, luc_size scaled);

/* From one of the frame's pixels to the next, in shares with LUC_PITCH_BITS of fraction. */
static inline int64_t luc_pitch(int32_t frame_length, int32_t scaled_length)
{
    return (((int64_t)scaled_length << (LUC_SHARE_BITS + LUC_PITCH_BITS)) + frame_length / 2) /
           frame_length;
}

/* Where the frame's pixel `index` begins, in the same units. Dropping the fraction rounds it. */
static inline int64_t luc_pitch_edge(int64_t pitch, int32_t index)
{
    return pitch * index + (1 << (LUC_PITCH_BITS - 1));
}

/* Whether both are within the sizes that the arithmetic here is exact for. */
bool luc_placement_is_usable(const luc_placement *placement, luc_size frame);

#endif
