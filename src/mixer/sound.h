/* A sound's members, and the decoders that a streamed one is read through. */
#ifndef LUC_MIXER_SOUND_H
#define LUC_MIXER_SOUND_H

#include <lucero/sound.h>

#define LUC_MAX_RATE_HZ 768000

/* The first member of each format's decoder. Opening and closing use the context; reading and
 * seeking do not, so another thread may do those. */
typedef struct luc_decoder {
    luc_sound_info info; /* Its loop is as the file gives it, unchecked; an end of 0 is none. */
    char warning[200];   /* A flaw that does not stop the file from playing, or empty. */
    /* Decodes exactly that many frames, which lie within the sound. */
    bool (*read)(struct luc_decoder *decoder, int16_t *samples, uint32_t frame_count,
                 luc_error *err);
    bool (*seek)(struct luc_decoder *decoder, uint32_t frame);
    void (*close)(luc_context *ctx, struct luc_decoder *decoder);
} luc_decoder;

/* The file's bytes must outlive the decoder. */
typedef luc_decoder *luc_decoder_opener(luc_context *ctx, const luc_file *file, luc_error *err);

/* Once it is made only `references` changes, and only on the context's thread. */
struct luc_sound {
    luc_context *ctx;
    size_t references;
    luc_sound_info info;
    bool lossy;        /* Its samples may differ between builds of the decoder. */
    uint64_t checksum; /* Of a lossy sound's file. */
    int16_t *samples;  /* Of a whole sound, unless they are borrowed. */
    const int16_t *borrowed_samples;

    /* Of a streamed sound. */
    luc_file file;
    luc_decoder_opener *open_decoder;
    void (*close_file)(luc_context *ctx, luc_file *file);
};

/* Makes a sound with room for its samples, unless it is streamed. A loop in `desc`, which may be
 * NULL, replaces the one in `info`. */
luc_sound *luc_sound_allocate(luc_context *ctx, const luc_sound_info *info,
                              const luc_sound_desc *desc, luc_error *err);

/* Adds a reference, which luc_sound_destroy gives up. */
static inline luc_sound *luc_sound_retain(luc_sound *sound)
{
    sound->references++;
    return sound;
}

/* How many samples that many of the sound's frames hold. */
static inline size_t luc_sound_samples_in(const luc_sound *sound, size_t frame_count)
{
    return frame_count * (size_t)sound->info.channel_count;
}

/* Frames that follow one another in a sound. */
typedef struct luc_stretch {
    uint32_t first_frame, frame_count;
} luc_stretch;

/* A voice counts frames as if its loop were written out again and again: "unrolled". This gives
 * the stretch from such a frame to the next jump or the end; past the end it is empty. */
luc_stretch luc_sound_locate(const luc_sound *sound, bool loops, uint64_t unrolled_frame);

#endif
