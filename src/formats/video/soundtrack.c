#include "formats/video/soundtrack.h"

#include <string.h>

#include "base/context.h"
#include "base/numbers.h"
#include "formats/video/footage.h"

enum {
    BUFFER_BYTES = 32 << 10
};

/* The frames here are the file's own, and so are negative until its sound begins. */
typedef struct track_decoder {
    luc_decoder decoder;
    luc_ogg_decoder *own;
    int64_t lead_frames;
    int64_t next_frame;
    int64_t resume_frame; /* It is silent before this one. */
    bool must_seek;
    uint8_t buffer[BUFFER_BYTES];
} track_decoder;

/* The libraries pass over damage as if it took no time, which would leave the sound early. */
static bool read_own(track_decoder *track, int16_t *samples, uint32_t frame_count)
{
    luc_decoder *own = &track->own->decoder;
    const bool is_read = (!track->must_seek || own->seek(own, (uint32_t)track->next_frame)) &&
                         own->read(own, samples, frame_count, NULL);
    const int64_t end = track->next_frame + frame_count;
    track->resume_frame = is_read ? track->own->next_frame : end + own->info.rate_hz;
    track->must_seek = !is_read;
    return is_read;
}

static bool read_track(luc_decoder *decoder, int16_t *samples, uint32_t frame_count, luc_error *err)
{
    (void)err;
    track_decoder *track = (track_decoder *)decoder;
    const size_t channels = (size_t)decoder->info.channel_count;
    const int64_t own_end = track->own->decoder.info.frame_count;
    while (frame_count > 0) {
        const int64_t next = track->next_frame;
        const bool is_heard = next >= track->resume_frame && next < own_end;
        const int64_t end = is_heard                     ? own_end
                            : next < track->resume_frame ? track->resume_frame
                                                         : next + frame_count;
        const uint32_t count = (uint32_t)(luc_min64(end, next + frame_count) - next);
        if (!is_heard || !read_own(track, samples, count))
            memset(samples, 0, count * channels * sizeof *samples);
        samples += count * channels;
        frame_count -= count;
        track->next_frame += count;
    }
    return true;
}

static bool seek_track(luc_decoder *decoder, uint32_t frame)
{
    track_decoder *track = (track_decoder *)decoder;
    track->next_frame = frame - track->lead_frames;
    track->resume_frame = 0;
    track->must_seek = true;
    return true;
}

static void close_track(luc_context *ctx, luc_decoder *decoder)
{
    luc_decoder *own = &((track_decoder *)decoder)->own->decoder;
    own->close(ctx, own);
    luc_free(ctx, decoder);
}

static luc_sound_info describe(const luc_footage *footage)
{
    if (!footage->sound.open)
        return (luc_sound_info){.channel_count = 1, .rate_hz = LUC_MIXER_RATE_HZ};
    const luc_sound_info *own = &footage->sound.info;
    const int64_t frame_count = luc_ceil_div(footage->duration * own->rate_hz, LUC_MIXER_RATE_HZ);
    return (luc_sound_info){.frame_count = (uint32_t)luc_min64(frame_count, INT32_MAX),
                            .channel_count = own->channel_count,
                            .rate_hz = own->rate_hz,
                            .streamed = true};
}

static luc_decoder *open_track(luc_context *ctx, const luc_file *file, luc_error *err)
{
    const luc_footage *footage = file->token;
    const luc_sound_facts *sound = &footage->sound;
    track_decoder *track = luc_alloc_zeroed(ctx, 1, sizeof *track, err);
    if (!track)
        return NULL;
    luc_cursor cursor = {
        .stream = footage->stream, .buffer = track->buffer, .buffer_bytes = sizeof track->buffer};
    cursor.stream.size_bytes = sound->end_offset;
    track->own = sound->open(ctx, &cursor, err);
    if (!track->own) {
        luc_free(ctx, track);
        return NULL;
    }
    track->decoder = (luc_decoder){
        .info = describe(footage), .read = read_track, .seek = seek_track, .close = close_track};
    track->lead_frames = sound->start_time * sound->info.rate_hz / LUC_MIXER_RATE_HZ;
    track->next_frame = -track->lead_frames;
    /* The file has been written over since it was loaded. */
    if (track->own->decoder.info.channel_count != sound->info.channel_count)
        track->own->decoder.info.frame_count = 0;
    return &track->decoder;
}

static void close_footage(luc_context *ctx, luc_file *file)
{
    luc_footage_close(ctx, file->token);
    luc_free(ctx, file->token);
}

luc_sound *luc_soundtrack_load(luc_context *ctx, const char *path, luc_error *err)
{
    luc_footage *footage = luc_alloc(ctx, 1, sizeof *footage, err);
    if (!footage)
        return NULL;
    luc_file file = {.token = footage};
    luc_sound *sound = NULL;
    if (luc_footage_open(ctx, footage, path, err)) {
        const luc_sound_info info = describe(footage);
        sound = luc_sound_allocate(ctx, &info, NULL, err);
    }
    if (!sound) {
        close_footage(ctx, &file);
        return NULL;
    }
    sound->lossy = true;
    sound->checksum = footage->sound.checksum;
    sound->file = file;
    sound->open_decoder = open_track;
    sound->close_file = close_footage;
    return sound;
}
