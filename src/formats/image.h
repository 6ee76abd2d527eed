/* Image files that are already in memory. */
#ifndef LUC_FORMATS_IMAGE_H
#define LUC_FORMATS_IMAGE_H

#include <lucero/image.h>

#include "raster/artwork.h"

/* Whether a file starts as an image does. That includes well-known formats that we do not read,
 * for which luc_image_decode has a message of its own. */
bool luc_image_recognize(const luc_file *file);

/* As luc_image_load. The error starts with `name`. The result's stride_bytes is filled in. */
luc_image *luc_image_decode(luc_context *ctx, const luc_file *file, const char *name,
                            luc_error *err);

/* As their namesakes for images, but a PNG file keeps its palette. */
luc_artwork *luc_artwork_load(luc_context *ctx, const char *path, luc_error *err);
luc_artwork *luc_artwork_decode(luc_context *ctx, const luc_file *file, const char *name,
                                luc_error *err);
void luc_artwork_destroy(luc_artwork *artwork);

#endif
