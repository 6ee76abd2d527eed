#include "formats/image_decoder.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/context.h"
#include "formats/image.h"

enum {
    LARGEST_SQUARE_SIDE = 8192
};

typedef struct owned_image {
    luc_image image; /* First, so that a pointer to it is a pointer to the whole. */
    luc_artwork artwork;
    luc_palette palette;
    luc_context *ctx;
    uint8_t pixels[];
} owned_image;

bool luc_image_job_check_size(const luc_image_job *job, int64_t width, int64_t height)
{
    if (width < 1 || height < 1)
        return luc_error_set(job->err, LUC_ERR_CORRUPT,
                             "the header gives an impossible size, %" PRId64 "x%" PRId64, width,
                             height);
    if (width > LUC_MAX_SIDE || height > LUC_MAX_SIDE)
        luc_error_set(job->err, LUC_ERR_LIMIT,
                      "the picture is %" PRId64 "x%" PRId64 ", over the limit of %d pixels a side",
                      width, height, LUC_MAX_SIDE);
    else if (width * height > (int64_t)LARGEST_SQUARE_SIDE * LARGEST_SQUARE_SIDE)
        luc_error_set(job->err, LUC_ERR_LIMIT,
                      "the picture is %" PRId64 "x%" PRId64
                      ", over the limit of as many pixels as %dx%d",
                      width, height, LARGEST_SQUARE_SIDE, LARGEST_SQUARE_SIDE);
    else
        return true;
    return luc_error_suggest(job->err, "scale it down, or cut it into parts");
}

static owned_image *allocate(luc_image_job *job, int64_t width, int64_t height, bool is_indexed)
{
    if (!luc_image_job_check_size(job, width, height))
        return NULL;

    const size_t stride_bytes = (size_t)width * (is_indexed ? 1 : LUC_RGBA_BYTES);
    owned_image *owned =
        luc_alloc(job->ctx, 1, sizeof *owned + stride_bytes * (size_t)height, job->err);
    if (!owned)
        return NULL;
    owned->image = (luc_image){owned->pixels, (int32_t)width, (int32_t)height, stride_bytes};
    owned->artwork = luc_artwork_of_image(&owned->image);
    owned->artwork.palette = is_indexed ? &owned->palette : NULL;
    owned->ctx = job->ctx;
    job->image = &owned->image;
    return owned;
}

bool luc_image_job_allocate(luc_image_job *job, int64_t width, int64_t height)
{
    return allocate(job, width, height, false) != NULL;
}

luc_palette *luc_image_job_allocate_indexed(luc_image_job *job, int64_t width, int64_t height)
{
    owned_image *owned = allocate(job, width, height, job->takes_palette);
    return owned ? &owned->palette : NULL;
}

luc_artwork *luc_image_job_artwork(const luc_image_job *job)
{
    return &((owned_image *)job->image)->artwork;
}

uint8_t *luc_image_job_row(const luc_image_job *job, int32_t y)
{
    return ((owned_image *)job->image)->pixels + (size_t)y * job->image->stride_bytes;
}

bool luc_image_job_fail(const luc_image_job *job, size_t offset_bytes, const char *format, ...)
{
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    luc_error_set(job->err, LUC_ERR_CORRUPT, "damaged at byte %zu: %s", offset_bytes, cause);
    return luc_error_suggest(job->err, "copy the file again, or export it again from its source");
}

void luc_image_destroy(luc_image *image)
{
    if (image)
        luc_free(((owned_image *)image)->ctx, image);
}

void luc_artwork_destroy(luc_artwork *artwork)
{
    if (artwork)
        luc_image_destroy((void *)((uint8_t *)artwork - offsetof(owned_image, artwork)));
}
