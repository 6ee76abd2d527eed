/* PNG files that go elsewhere than to a path. */
#ifndef LUC_FORMATS_PNG_WRITE_H
#define LUC_FORMATS_PNG_WRITE_H

#include <stdio.h>

#include <lucero/image.h>

/* As luc_bitmap_save_png, to a stream that stays open. The bitmap has pixels. */
bool luc_png_write(luc_context *ctx, FILE *output, const luc_bitmap *bitmap, luc_error *err);
/* The same with alpha, for an image whose stride is set. */
bool luc_png_write_image(luc_context *ctx, FILE *output, const luc_image *image, luc_error *err);

#endif
