/* Reads JPEG through libjpeg, whose working memory comes from the C library's heap. */
#include "config.h"

#include "formats/image_decoder.h"

#if LUC_HAVE_JPEG

#include <setjmp.h>
#include <stdio.h>

#include <jerror.h>
#include <jpeglib.h>

/* Each scan of a progressive file is a pass over the whole picture. Real ones have about ten. */
#define MAX_SCANS 100

typedef struct jpeg_reader {
    struct jpeg_decompress_struct decoder;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    luc_image_job *job;
    jmp_buf on_failure;
} jpeg_reader;

static bool is_unsupported(int code)
{
    return code == JERR_BAD_PRECISION || code == JERR_SOF_UNSUPPORTED ||
           code == JERR_NOT_COMPILED || code == JERR_CONVERSION_NOTIMPL ||
           code == JERR_FRACT_SAMPLE_NOTIMPL;
}

static void on_error(j_common_ptr common)
{
    jpeg_reader *reader = common->client_data;
    const luc_image_job *job = reader->job;
    const struct jpeg_source_mgr *source = reader->decoder.src;
    const size_t offset_bytes = source ? job->file->size_bytes - source->bytes_in_buffer : 0;
    const int code = common->err->msg_code;
    char message[JMSG_LENGTH_MAX];
    common->err->format_message(common, message);

    if (code == JERR_OUT_OF_MEMORY) {
        luc_error_set(job->err, LUC_ERR_MEMORY, "out of memory");
    } else if (code == JWRN_JPEG_EOF) {
        luc_image_job_fail(job, job->file->size_bytes, "the file is cut short");
    } else if (is_unsupported(code)) {
        luc_error_set(job->err, LUC_ERR_UNSUPPORTED, "at byte %zu: %s", offset_bytes, message);
        luc_error_suggest(job->err, "export it as PNG, or as an ordinary 8-bit JPEG");
    } else {
        luc_image_job_fail(job, offset_bytes, "%s", message);
    }
    longjmp(reader->on_failure, 1);
}

/* After most warnings libjpeg goes on with made-up pixels. These few leave the picture whole. */
static void on_message(j_common_ptr common, int level)
{
    const int code = common->err->msg_code;
    const bool is_harmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR ||
                             code == JWRN_ADOBE_XFORM || code == JWRN_NOT_SEQUENTIAL;
    if (level < 0 && !is_harmless)
        on_error(common);
}

static void limit_scans(j_common_ptr common)
{
    jpeg_reader *reader = common->client_data;
    if (reader->decoder.input_scan_number <= MAX_SCANS)
        return;
    luc_error_set(reader->job->err, LUC_ERR_LIMIT, "the picture is over the limit of %d scans",
                  MAX_SCANS);
    luc_error_suggest(reader->job->err, "export it as PNG, or as a baseline JPEG");
    longjmp(reader->on_failure, 1);
}

/* In place, and so from the right. */
static void rgb_to_rgba(uint8_t *row, size_t width)
{
    for (size_t x = width; x-- > 0;) {
        row[x * LUC_RGBA_BYTES + 3] = 255;
        for (size_t part = 3; part-- > 0;)
            row[x * LUC_RGBA_BYTES + part] = row[x * 3 + part];
    }
}

/* Files with Adobe's marker store how much paper shows, and others how much ink covers it. */
static void cmyk_to_rgba(uint8_t *row, size_t width, bool stores_paper)
{
    const uint32_t to_paper = stores_paper ? 0 : 255;
    for (uint8_t *pixel = row; pixel < row + width * LUC_RGBA_BYTES; pixel += LUC_RGBA_BYTES) {
        for (size_t part = 0; part < 3; part++)
            pixel[part] = (uint8_t)(((pixel[part] ^ to_paper) * (pixel[3] ^ to_paper) + 127) / 255);
        pixel[3] = 255;
    }
}

static bool read_picture(jpeg_reader *reader)
{
    luc_image_job *job = reader->job;
    struct jpeg_decompress_struct *decoder = &reader->decoder;
    jpeg_create_decompress(decoder);
    decoder->progress = &reader->progress;
    jpeg_mem_src(decoder, job->file->bytes, job->file->size_bytes);
    jpeg_read_header(decoder, TRUE);
    if (!luc_image_job_allocate(job, decoder->image_width, decoder->image_height))
        return false;

    const bool is_cmyk = decoder->out_color_space == JCS_CMYK;
    if (!is_cmyk)
        decoder->out_color_space = JCS_RGB;
    jpeg_start_decompress(decoder);
    for (int32_t y = 0; y < job->image->height; y++) {
        uint8_t *row = luc_image_job_row(job, y);
        jpeg_read_scanlines(decoder, &row, 1);
        if (is_cmyk)
            cmyk_to_rgba(row, decoder->output_width, decoder->saw_Adobe_marker);
        else
            rgb_to_rgba(row, decoder->output_width);
    }
    jpeg_finish_decompress(decoder);
    return true;
}

static bool try_reading(jpeg_reader *reader)
{
    if (setjmp(reader->on_failure))
        return false;
    return read_picture(reader);
}

bool luc_decode_jpeg(luc_image_job *job)
{
    jpeg_reader reader = {.job = job, .progress.progress_monitor = limit_scans};
    reader.decoder.client_data = &reader;
    reader.decoder.err = jpeg_std_error(&reader.errors);
    reader.errors.error_exit = on_error;
    reader.errors.emit_message = on_message;
    const bool done = try_reading(&reader);
    jpeg_destroy_decompress(&reader.decoder);
    return done;
}

#else

bool luc_decode_jpeg(luc_image_job *job)
{
    luc_error_set(job->err, LUC_ERR_UNSUPPORTED,
                  "this is a JPEG image, and Lucero was built without libjpeg");
    return luc_error_suggest(job->err,
                             "install libjpeg-dev and build Lucero again, or export it as PNG");
}

#endif
