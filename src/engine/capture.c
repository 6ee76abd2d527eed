#include "engine/capture.h"

#include <lucero/image.h>

#include "base/hash.h"

bool luc_capture_open(luc_capture *capture, luc_context *ctx, const luc_options *options,
                      luc_error *err)
{
    capture->ctx = ctx;
    capture->options = options;
    capture->frames_hash = LUC_HASH_START;
    if (!options->wav_path)
        return true;

    const size_t most_frames = LUC_MIXER_RATE_HZ / (size_t)options->settings.tick_rate_hz + 1;
    capture->samples = luc_alloc_zeroed(ctx, most_frames, 2 * sizeof *capture->samples, err);
    if (capture->samples)
        capture->wav = luc_wav_writer_open(ctx, options->wav_path, err);
    return capture->wav != NULL;
}

bool luc_capture_sound(luc_capture *capture, size_t frame_count, luc_error *err)
{
    return !capture->wav || luc_wav_writer_write(capture->wav, capture->samples, frame_count, err);
}

static uint64_t hash_bitmap(const luc_bitmap *bitmap)
{
    uint64_t hash = LUC_HASH_START;
    for (size_t y = 0; y < (size_t)bitmap->height; y++)
        hash = luc_hash_words(hash, bitmap->pixels + y * (bitmap->stride_bytes / sizeof(luc_pixel)),
                              (size_t)bitmap->width);
    return hash;
}

void luc_capture_frame(luc_capture *capture, const luc_frame *frame)
{
    capture->bitmap = frame->bitmap;
    if (!capture->options->makes_hashes)
        return;
    if (frame->damage_count)
        capture->bitmap_hash = hash_bitmap(&frame->bitmap);
    capture->frames_hash = luc_hash_number(capture->frames_hash, capture->bitmap_hash);
}

bool luc_capture_close(luc_capture *capture, luc_error *err)
{
    if (!capture->ctx)
        return true;
    luc_free(capture->ctx, capture->samples);
    const bool has_sound = luc_wav_writer_close(capture->wav, err);
    const char *path = capture->options->screenshot_path;
    const bool has_picture =
        !path || !capture->bitmap.pixels ||
        luc_bitmap_save_png(capture->ctx, &capture->bitmap, path, has_sound ? err : NULL);
    return has_sound && has_picture;
}
