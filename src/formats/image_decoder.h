/* What the decoders of image formats share. */
#ifndef LUC_FORMATS_IMAGE_DECODER_H
#define LUC_FORMATS_IMAGE_DECODER_H

#include <lucero/image.h>

#include "raster/artwork.h"

typedef struct luc_image_job {
    luc_context *ctx;
    const luc_file *file;
    luc_error *err;     /* A decoder gives the place and the cause; its caller adds the name. */
    luc_image *image;   /* The caller's to free, also after a failure. */
    bool takes_palette; /* The caller reads the result through luc_image_job_artwork. */
} luc_image_job;

/* Fails unless an image can have this size. */
bool luc_image_job_check_size(const luc_image_job *job, int64_t width, int64_t height);

/* Checks the size and gives the job an image, whose pixels are not yet set. */
bool luc_image_job_allocate(luc_image_job *job, int64_t width, int64_t height);

/* The same, but if the job takes a palette, a row has room only for indexes. Gives the palette to
 * fill in, or NULL. */
luc_palette *luc_image_job_allocate_indexed(luc_image_job *job, int64_t width, int64_t height);

/* That image with its palette, if it has kept one. luc_artwork_destroy frees both. */
luc_artwork *luc_image_job_artwork(const luc_image_job *job);

/* One row of that image, for writing. */
uint8_t *luc_image_job_row(const luc_image_job *job, int32_t y);

/* Reports damage at a byte of the file. Returns false. */
bool luc_image_job_fail(const luc_image_job *job, size_t offset_bytes, const char *format, ...)
    LUC_PRINTF(3);

bool luc_decode_bmp(luc_image_job *job);
bool luc_decode_jpeg(luc_image_job *job);
bool luc_decode_png(luc_image_job *job);

#endif
