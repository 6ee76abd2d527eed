/* Rows of the frame's pixels in a display's format. */
#ifndef LUC_RASTER_CONVERTER_H
#define LUC_RASTER_CONVERTER_H

#include <lucero/driver.h>

#include <string.h>

#include "raster/kernels.h"

enum {
    LUC_MAX_PIXEL_BYTES = 4
};

typedef enum luc_conversion {
    LUC_CONVERSION_NONE,  /* The display is RGB565 too. */
    LUC_CONVERSION_WIDEN, /* 8 bits a channel in 32, which has a kernel. */
    LUC_CONVERSION_LOOK_UP
} luc_conversion;

typedef struct luc_converter {
    luc_conversion kind;
    size_t pixel_bytes;
    const luc_kernels *kernels;
    luc_widening widening;
    /* Each level's bits, with the bytes in the order that the display keeps them in memory. */
    uint32_t red[32], green[64], blue[32], alpha;
} luc_converter;

/* The format's pixels have from 2 to LUC_MAX_PIXEL_BYTES bytes. */
void luc_converter_init(luc_converter *convert, const luc_context *ctx,
                        const luc_pixel_format *format);
void luc_look_up_row(const luc_converter *convert, uint8_t *bytes, const luc_pixel *pixels,
                     size_t count);

LUC_INLINE void luc_convert_row(const luc_converter *convert, uint8_t *bytes,
                                const luc_pixel *pixels, size_t count)
{
    if (convert->kind == LUC_CONVERSION_NONE)
        memcpy(bytes, pixels, count * sizeof *pixels);
    else if (convert->kind == LUC_CONVERSION_WIDEN)
        convert->kernels->widen_row(bytes, pixels, count, convert->widening);
    else
        luc_look_up_row(convert, bytes, pixels, count);
}

#endif
