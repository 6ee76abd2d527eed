/* Fits a camera round a figure. */
#ifndef LUC_CLI_VIEW_FRAMING_H
#define LUC_CLI_VIEW_FRAMING_H

#include <lucero/model.h>

/* A ball, so that it suits every angle. */
typedef struct view_framing {
    luc_vector centre;
    double radius;
} view_framing;

/* What holds a figure all through its clip, which is then set to its start. */
view_framing view_frame_figure(luc_figure *figure);

/* A camera that shows all of the ball when `zoom` is 1, and is further off when it is less. */
luc_eye view_framing_eye(const view_framing *framing, luc_size frame, luc_fixed yaw_degrees,
                         luc_fixed pitch_degrees, double zoom);

#endif
