#include "mixer/feed.h"

#include <string.h>

#include "base/context.h"
#include "base/numbers.h"

#define BUFFER_FRAMES 1024

/* A seek in an Opus file costs about as much as decoding this many frames. */
#define SHORT_LOOP_FRAMES 8192

static void decode(luc_reader *reader, int16_t *samples, luc_stretch stretch)
{
    luc_decoder *decoder = reader->decoder;
    if (stretch.first_frame != reader->next_frame && !decoder->seek(decoder, stretch.first_frame))
        reader->failed = true;
    else
        reader->failed = !decoder->read(decoder, samples, stretch.frame_count, NULL);
    reader->next_frame = stretch.first_frame + stretch.frame_count;
}

static bool keep_short_loop(luc_reader *reader, luc_error *err)
{
    const luc_sound *sound = reader->sound;
    const luc_stretch loop = luc_sound_locate(sound, true, sound->info.loop_start_frame);
    if (loop.frame_count > SHORT_LOOP_FRAMES)
        return true;
    reader->short_loop =
        luc_alloc(sound->ctx, luc_sound_samples_in(sound, loop.frame_count), sizeof(int16_t), err);
    if (reader->short_loop)
        decode(reader, reader->short_loop, loop);
    return reader->short_loop != NULL;
}

bool luc_reader_open(luc_reader *reader, const luc_sound *sound, bool loops, luc_error *err)
{
    *reader = (luc_reader){.sound = sound, .loops = loops};
    reader->decoder = sound->open_decoder(sound->ctx, &sound->file, err);
    if (!reader->decoder)
        return false;
    if (!loops || keep_short_loop(reader, err))
        return true;
    luc_reader_close(reader);
    return false;
}

void luc_reader_close(luc_reader *reader)
{
    luc_free(reader->sound->ctx, reader->short_loop);
    reader->decoder->close(reader->sound->ctx, reader->decoder);
}

static void read_stretch(luc_reader *reader, int16_t *samples, luc_stretch stretch)
{
    const luc_sound *sound = reader->sound;
    if (!reader->short_loop || stretch.first_frame < sound->info.loop_start_frame) {
        decode(reader, samples, stretch);
        return;
    }
    const uint32_t offset = stretch.first_frame - sound->info.loop_start_frame;
    memcpy(samples, reader->short_loop + luc_sound_samples_in(sound, offset),
           luc_sound_samples_in(sound, stretch.frame_count) * sizeof *samples);
}

void luc_reader_read(luc_reader *reader, int16_t *samples, uint64_t unrolled_frame,
                     uint32_t frame_count)
{
    const luc_sound *sound = reader->sound;
    while (frame_count > 0 && !reader->failed) {
        luc_stretch stretch = luc_sound_locate(sound, reader->loops, unrolled_frame);
        if (stretch.frame_count == 0)
            break;
        stretch.frame_count = (uint32_t)luc_min_size(stretch.frame_count, frame_count);
        read_stretch(reader, samples, stretch);
        if (reader->failed)
            break;
        samples += luc_sound_samples_in(sound, stretch.frame_count);
        unrolled_frame += stretch.frame_count;
        frame_count -= stretch.frame_count;
    }
    memset(samples, 0, luc_sound_samples_in(sound, frame_count) * sizeof *samples);
}

typedef struct direct_feed {
    luc_feed feed;
    luc_reader reader;
    uint64_t first_frame, end_frame; /* What `samples` holds, unrolled. */
    int16_t samples[2 * BUFFER_FRAMES];
} direct_feed;

/* Decodes on from the end of the buffer. Its last frame stays, as it may be asked for again. */
static void read_on(direct_feed *direct)
{
    const size_t channels = luc_sound_samples_in(direct->reader.sound, 1);
    memcpy(direct->samples, direct->samples + (BUFFER_FRAMES - 1) * channels,
           channels * sizeof *direct->samples);
    luc_reader_read(&direct->reader, direct->samples + channels, direct->end_frame,
                    BUFFER_FRAMES - 1);
    direct->first_frame = direct->end_frame - 1;
}

static luc_span peek_direct(luc_feed *feed, uint64_t unrolled_frame)
{
    direct_feed *direct = (direct_feed *)feed;
    if (unrolled_frame >= direct->end_frame) {
        /* A fast voice steps over frames. Decoding those is cheaper than a seek, and exact. */
        if (direct->end_frame > 0 && unrolled_frame - direct->end_frame < BUFFER_FRAMES - 1) {
            read_on(direct);
        } else {
            luc_reader_read(&direct->reader, direct->samples, unrolled_frame, BUFFER_FRAMES);
            direct->first_frame = unrolled_frame;
        }
        direct->end_frame = direct->first_frame + BUFFER_FRAMES;
    }
    const uint32_t offset = (uint32_t)(unrolled_frame - direct->first_frame);
    return (luc_span){direct->samples + luc_sound_samples_in(direct->reader.sound, offset),
                      BUFFER_FRAMES - offset};
}

luc_feed *luc_direct_feed_create(const luc_sound *sound, bool loops, luc_error *err)
{
    direct_feed *direct = luc_alloc_zeroed(sound->ctx, 1, sizeof *direct, err);
    if (!direct)
        return NULL;
    if (!luc_reader_open(&direct->reader, sound, loops, err)) {
        luc_free(sound->ctx, direct);
        return NULL;
    }
    direct->feed.peek = peek_direct;
    return &direct->feed;
}

void luc_direct_feed_rewind(luc_feed *feed)
{
    direct_feed *direct = (direct_feed *)feed;
    direct->first_frame = direct->end_frame = 0;
}

void luc_direct_feed_destroy(luc_feed *feed)
{
    direct_feed *direct = (direct_feed *)feed;
    if (!direct)
        return;
    luc_reader_close(&direct->reader);
    luc_free(direct->reader.sound->ctx, direct);
}
