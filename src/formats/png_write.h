/* PNG files that go elsewhere than to a path. */
#ifndef LUC_FORMATS_PNG_WRITE_H
#define LUC_FORMATS_PNG_WRITE_H

#include <stdio.h>

#include <lucero/image.h>

/* As luc_bitmap_save_png, to a stream that stays open. The bitmap has pixels. */
bool luc_png_write(luc_context *ctx, FILE *output, const luc_bitmap *bitmap, luc_error *err);
typedef struct luc_png_image {
    luc_image image; /* Its stride is set. */
    /* Asked every few rows, since a big image takes long. To stop, it fills in the error. */
    bool (*goes_on)(const void *user);
    const void *user;
} luc_png_image;

/* The same with alpha. */
bool luc_png_write_image(luc_context *ctx, FILE *output, const luc_png_image *image,
                         luc_error *err);

#endif
