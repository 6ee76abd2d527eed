/* How a touch screen's readings lie on its panel: the setting input.touch_calibration. */
#ifndef LUC_PLATFORM_CALIBRATION_H
#define LUC_PLATFORM_CALIBRATION_H

#include <lucero/base.h>

/* The readings at two opposite edges. */
typedef struct luc_touch_edges {
    int32_t first, last;
} luc_touch_edges;

/* A zeroed one changes nothing. */
typedef struct luc_calibration {
    bool swaps, inverts_x, inverts_y;
    bool has_edges;
    luc_touch_edges across, down;
} luc_calibration;

/* `text` may be NULL. */
bool luc_calibration_parse(luc_calibration *calibration, const char *text, luc_error *err);

/* A reading's place, from 0 to 65535 along each of the panel's axes. `x` and `y` are the ranges
 * that the device declares. */
luc_point luc_calibration_place(const luc_calibration *calibration, luc_point reading,
                                luc_touch_edges x, luc_touch_edges y);

#endif
