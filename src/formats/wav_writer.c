#include "formats/wav_writer.h"

#include <lucero/mixer.h>

#include "base/bytes.h"
#include "base/numbers.h"
#include "vfs/file.h"

enum {
    HEADER_BYTES = 44,
    FRAME_BYTES = 4,
    BATCH_FRAMES = 1024
};

/* The size for a pipe, or for more than the format can state. Readers take it as "to the end". */
#define UNKNOWN_BYTES (UINT32_MAX - HEADER_BYTES + 1)

struct luc_wav_writer {
    luc_context *ctx;
    const char *path;
    FILE *output;
    int64_t data_bytes;
};

static void write_header(FILE *output, uint32_t data_bytes)
{
    uint8_t header[HEADER_BYTES + 1] = "RIFF____WAVEfmt ____________________data____";
    luc_write_u32le(header + 4, data_bytes + HEADER_BYTES - 8);
    luc_write_u32le(header + 16, 16); /* The size of the format. */
    luc_write_u16le(header + 20, 1);  /* PCM. */
    luc_write_u16le(header + 22, 2);  /* Channels. */
    luc_write_u32le(header + 24, LUC_MIXER_RATE_HZ);
    luc_write_u32le(header + 28, LUC_MIXER_RATE_HZ * FRAME_BYTES);
    luc_write_u16le(header + 32, FRAME_BYTES);
    luc_write_u16le(header + 34, 16); /* Bits in a sample. */
    luc_write_u32le(header + 40, data_bytes);
    fwrite(header, 1, HEADER_BYTES, output);
}

luc_wav_writer *luc_wav_writer_open(luc_context *ctx, const char *path, luc_error *err)
{
    luc_wav_writer *writer = luc_alloc_zeroed(ctx, 1, sizeof *writer, err);
    if (!writer)
        return NULL;
    *writer = (luc_wav_writer){.ctx = ctx, .path = path, .output = luc_output_open(path, err)};
    if (!writer->output) {
        luc_free(ctx, writer);
        return NULL;
    }
    write_header(writer->output, UNKNOWN_BYTES);
    return writer;
}

bool luc_wav_writer_write(luc_wav_writer *writer, const int16_t *samples, size_t frame_count,
                          luc_error *err)
{
    for (size_t done = 0; done < frame_count; done += BATCH_FRAMES) {
        uint8_t bytes[BATCH_FRAMES * FRAME_BYTES];
        const size_t count = luc_min_size(frame_count - done, BATCH_FRAMES);
        for (size_t i = 0; i < 2 * count; i++)
            luc_write_u16le(bytes + 2 * i, (uint16_t)samples[2 * done + i]);
        if (fwrite(bytes, FRAME_BYTES, count, writer->output) != count)
            return luc_disk_fail(writer->path, "write", err);
        writer->data_bytes += (int64_t)count * FRAME_BYTES;
    }
    return true;
}

bool luc_wav_writer_close(luc_wav_writer *writer, luc_error *err)
{
    if (!writer)
        return true;
    if (fseek(writer->output, 0, SEEK_SET) == 0)
        write_header(writer->output, (uint32_t)luc_min64(writer->data_bytes, UNKNOWN_BYTES));
    const bool written = luc_output_close(writer->output, writer->path, err);
    luc_free(writer->ctx, writer);
    return written;
}
