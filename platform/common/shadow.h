/* A copy of the frame that a display's buffer holds, since the buffer itself must not be read. It
 * narrows damage to the display's rows that really change: an SPI panel sends everything between
 * the first and the last page that was written, changed or not. */
#ifndef LUC_PLATFORM_SHADOW_H
#define LUC_PLATFORM_SHADOW_H

#include <lucero/driver.h>

typedef struct luc_shadow luc_shadow;

/* It starts black. With a quarter turn, the display's rows are the frame's columns. */
luc_shadow *luc_shadow_create(luc_context *ctx, luc_size frame, int32_t rotation_degrees,
                              luc_error *err);
/* Accepts NULL. */
void luc_shadow_destroy(luc_shadow *shadow);

/* Notes that the buffer has been made black. */
void luc_shadow_clear(luc_shadow *shadow);

/* Takes in a frame, and returns it with only the damage that has to be drawn. The rectangles last
 * until the next call. */
luc_frame luc_shadow_update(luc_shadow *shadow, const luc_frame *frame);

#endif
