/* Tells image formats apart by their first bytes. */
#include "formats/image.h"

#include "base/numbers.h"
#include "formats/image_decoder.h"
#include "formats/placeholder.h"
#include "vfs/file.h"

typedef struct image_format {
    const char *description;
    const char *signature; /* A "?" stands for any byte. */
    size_t signature_bytes;
    bool (*decode)(luc_image_job *job); /* NULL for a format that we only name. */
} image_format;

#define SIGNATURE(text) text, sizeof(text) - 1

static const image_format formats[] = {
    {"a PNG image", SIGNATURE("\x89PNG"), luc_decode_png},
    {"a GIF image", SIGNATURE("GIF8?a"), NULL},
    {"a WebP image", SIGNATURE("RIFF????WEBP"), NULL},
    {"a TIFF image", SIGNATURE("II*\0"), NULL},
    {"a TIFF image", SIGNATURE("MM\0*"), NULL},
    {"an AVIF image", SIGNATURE("????ftypavi"), NULL},
    {"a HEIF image", SIGNATURE("????ftyphei"), NULL},
    {"a HEIF image", SIGNATURE("????ftypmif1"), NULL},
    {"a JPEG XL image", SIGNATURE("\xFF\x0A"), NULL},
    {"a JPEG XL image", SIGNATURE("\0\0\0\x0CJXL "), NULL},
    {"a JPEG 2000 image", SIGNATURE("\0\0\0\x0CjP  "), NULL},
    {"a QOI image", SIGNATURE("qoif"), NULL},
    {"a DDS texture", SIGNATURE("DDS |"), NULL},
    {"a PCX image", SIGNATURE("\x0A\x05\x01"), NULL},
    {"an IFF ILBM image", SIGNATURE("FORM????ILBM"), NULL},
    {"a Windows icon", SIGNATURE("\0\0\1\0?\0"), NULL},
    {"an SVG drawing", SIGNATURE("<svg"), NULL},
    {"a Photoshop document", SIGNATURE("8BPS"), NULL},
    {"a GIMP document", SIGNATURE("gimp xcf"), NULL},
    {"an Aseprite document", SIGNATURE("????\xE0\xA5"), NULL},
    /* Last, because an Aseprite document starts with its length, which may look like these. */
    {"a BMP image", SIGNATURE("BM"), luc_decode_bmp},
    {"a JPEG image", SIGNATURE("\xFF\xD8\xFF"), luc_decode_jpeg},
};

static bool starts_as(const luc_file *file, const image_format *format)
{
    if (file->size_bytes < format->signature_bytes)
        return false;
    for (size_t at = 0; at < format->signature_bytes; at++) {
        if (format->signature[at] != '?' && (uint8_t)format->signature[at] != file->bytes[at])
            return false;
    }
    return true;
}

static const image_format *find_format(const luc_file *file)
{
    for (size_t index = 0; index < LUC_COUNT_OF(formats); index++) {
        if (starts_as(file, &formats[index]))
            return &formats[index];
    }
    return NULL;
}

bool luc_image_recognize(const luc_file *file)
{
    return find_format(file) != NULL;
}

static bool decode(luc_image_job *job)
{
    const luc_file *file = job->file;
    const image_format *format = find_format(file);
    if (format && format->decode)
        return format->decode(job);

    if (!luc_check_not_placeholder(file, job->err))
        return false;
    if (format)
        luc_error_set(job->err, LUC_ERR_UNSUPPORTED,
                      "this is %s; the images that Lucero reads are PNG, BMP and JPEG",
                      format->description);
    else
        luc_error_set(job->err, LUC_ERR_UNSUPPORTED,
                      "its first bytes are not those of a PNG, BMP or JPEG image");
    return luc_error_suggest(job->err, "export it as PNG");
}

static bool run_job(luc_image_job *job, const char *name)
{
    if (decode(job))
        return true;
    luc_image_destroy(job->image);
    return luc_error_prefix(job->err, "%s", name);
}

luc_image *luc_image_decode(luc_context *ctx, const luc_file *file, const char *name,
                            luc_error *err)
{
    luc_image_job job = {.ctx = ctx, .file = file, .err = err};
    return run_job(&job, name) ? job.image : NULL;
}

luc_artwork *luc_artwork_decode(luc_context *ctx, const luc_file *file, const char *name,
                                luc_error *err)
{
    luc_image_job job = {.ctx = ctx, .file = file, .err = err, .takes_palette = true};
    return run_job(&job, name) ? luc_image_job_artwork(&job) : NULL;
}

luc_image *luc_image_load(luc_context *ctx, const char *path, luc_error *err)
{
    luc_file file;
    if (!luc_file_open(ctx, path, &file, err))
        return NULL;
    luc_image *image = luc_image_decode(ctx, &file, path, err);
    luc_file_close(ctx, &file);
    return image;
}

luc_artwork *luc_artwork_load(luc_context *ctx, const char *path, luc_error *err)
{
    luc_file file;
    if (!luc_file_open(ctx, path, &file, err))
        return NULL;
    luc_artwork *artwork = luc_artwork_decode(ctx, &file, path, err);
    luc_file_close(ctx, &file);
    return artwork;
}
