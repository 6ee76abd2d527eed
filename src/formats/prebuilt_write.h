/* Making the bytes of a luc_prebuilt_sheet. docs/formats.md gives the layout. */
#ifndef LUC_FORMATS_PREBUILT_WRITE_H
#define LUC_FORMATS_PREBUILT_WRITE_H

#include <lucero/firmware.h>

/* Some of a sheet's frames, by number, in the order that they are to have. */
typedef struct luc_frame_choice {
    const luc_sheet *sheet;
    const int32_t *frames;
    size_t count;
} luc_frame_choice;

/* The bytes are the same on every CPU and tier, and the caller frees them. An animation is kept if
 * all its frames were chosen, one after another. */
uint8_t *luc_prebuilt_encode(luc_context *ctx, const luc_frame_choice *choice, size_t *size_bytes,
                             luc_error *err);

#endif
