/* Reads PNG through libpng. Samples are taken as they are stored, with no gamma or profile. */
#include <string.h>

#include "formats/image_decoder.h"
#include "formats/png_memory.h"

/* No deflate stream expands by more than this. */
#define MAX_DEFLATE_RATIO 1032

typedef struct png_reader {
    luc_image_job *job;
    size_t offset_bytes;
} png_reader;

static void on_error(png_structp png, png_const_charp message)
{
    const png_reader *reader = png_get_error_ptr(png);
    luc_image_job_fail(reader->job, reader->offset_bytes, "%s", message);
    png_longjmp(png, 1);
}

/* libpng drops an optional chunk whose checksum is wrong. Only this one changes the picture. */
static void on_warning(png_structp png, png_const_charp message)
{
    if (strcmp(message, "tRNS: CRC error") == 0)
        png_error(png, message);
}

static void read_bytes(png_structp png, png_bytep bytes, size_t count)
{
    png_reader *reader = png_get_io_ptr(png);
    const luc_file *file = reader->job->file;
    if (count > file->size_bytes - reader->offset_bytes) {
        reader->offset_bytes = file->size_bytes;
        png_error(png, "the file is cut short");
    }
    memcpy(bytes, file->bytes + reader->offset_bytes, count);
    reader->offset_bytes += count;
}

static void read_rows(png_structp png, png_infop info, luc_image_job *job)
{
    const int pass_count = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < pass_count; pass++) {
        for (int32_t y = 0; y < job->image->height; y++)
            png_read_row(png, luc_image_job_row(job, y), NULL);
    }
}

static bool read_direct(png_structp png, png_infop info, luc_image_job *job)
{
    if (!luc_image_job_allocate(job, png_get_image_width(png, info),
                                png_get_image_height(png, info)))
        return false;
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    read_rows(png, info, job);
    return true;
}

/* An index past the file's palette is black. */
static void read_palette(luc_palette *palette, png_structp png, png_infop info)
{
    png_colorp colors = NULL;
    png_bytep alphas = NULL;
    int color_count = 0, alpha_count = 0;
    png_get_PLTE(png, info, &colors, &color_count);
    png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
    for (int index = 0; index < LUC_PALETTE_COLORS; index++) {
        const png_color color = index < color_count ? colors[index] : (png_color){0};
        const uint8_t rgba[] = {color.red, color.green, color.blue,
                                index < alpha_count ? alphas[index] : 0xFF};
        memcpy(palette->rgba[index], rgba, sizeof rgba);
    }
    luc_palette_finish(palette);
}

/* libpng expands a palette byte by byte, which takes longer than inflating does. Here each row
 * has its indexes at its start, and is expanded from its end. */
static void expand_rows(const luc_image_job *job, const luc_palette *palette)
{
    for (int32_t y = 0; y < job->image->height; y++) {
        uint8_t *row = luc_image_job_row(job, y);
        for (size_t x = (size_t)job->image->width; x-- > 0;)
            memcpy(row + LUC_RGBA_BYTES * x, palette->rgba[row[x]], LUC_RGBA_BYTES);
    }
}

static bool read_indexed(png_structp png, png_infop info, luc_image_job *job)
{
    luc_palette *palette = luc_image_job_allocate_indexed(job, png_get_image_width(png, info),
                                                          png_get_image_height(png, info));
    if (!palette)
        return false;
    read_palette(palette, png, info);
    png_set_packing(png);
    png_set_check_for_invalid_index(png, 0);
    read_rows(png, info, job);
    if (!job->takes_palette)
        expand_rows(job, palette);
    return true;
}

static bool read_picture(png_structp png, png_infop info, luc_image_job *job)
{
    /* Text, profiles and animation are skipped unread, and our own size limit speaks first. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
#ifdef PNG_IGNORE_ADLER32
    /* Each chunk's CRC finds damage already, and this sum costs a quarter of the inflating. */
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
    png_read_info(png, info);

    const uint32_t width = png_get_image_width(png, info);
    const uint32_t height = png_get_image_height(png, info);
    const uint64_t packed_bytes = (uint64_t)png_get_rowbytes(png, info) * height;
    if (!luc_image_job_check_size(job, width, height))
        return false;
    if (packed_bytes / MAX_DEFLATE_RATIO > job->file->size_bytes)
        return luc_image_job_fail(job, job->file->size_bytes,
                                  "the file is too short for a picture of %ux%u", width, height);

    const bool is_indexed = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;
    if (!(is_indexed ? read_indexed : read_direct)(png, info, job))
        return false;
    png_read_end(png, NULL);
    return true;
}

static bool try_reading(png_structp png, png_infop info, png_reader *reader)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_read_fn(png, reader, read_bytes);
    return read_picture(png, info, reader->job);
}

bool luc_decode_png(luc_image_job *job)
{
    png_reader reader = {.job = job};
    luc_png_memory memory = {.ctx = job->ctx};
    png_structp png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &reader, on_error, on_warning,
                                               &memory, luc_png_allocate, luc_png_free);
    png_infop info = png_create_info_struct(png);
    const bool done = info && try_reading(png, info, &reader);
    png_destroy_read_struct(&png, &info, NULL);
    if (!done && memory.exhausted)
        return luc_error_set(job->err, LUC_ERR_MEMORY, "out of memory");
    return done;
}
