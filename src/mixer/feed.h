/* Where the voice of a streamed sound gets its frames. */
#ifndef LUC_MIXER_FEED_H
#define LUC_MIXER_FEED_H

#include "mixer/sound.h"

/* Frames that lie together in memory. */
typedef struct luc_span {
    const int16_t *samples;
    uint32_t frame_count;
} luc_span;

/* The first member of each kind of feed. */
typedef struct luc_feed {
    /* Gives frames from an unrolled one on, or none if they are not ready. They last until the next
     * call. A call asks at most one frame further back than any before it. */
    luc_span (*peek)(struct luc_feed *feed, uint64_t unrolled_frame);
} luc_feed;

/* A decoder that follows a voice round its loop. */
typedef struct luc_reader {
    const luc_sound *sound;
    bool loops;
    luc_decoder *decoder;
    uint32_t next_frame; /* Where the decoder is in the sound. */
    int16_t *short_loop; /* All of a loop that is too short to seek for each time, or NULL. */
    bool failed;
} luc_reader;

bool luc_reader_open(luc_reader *reader, const luc_sound *sound, bool loops, luc_error *err);
void luc_reader_close(luc_reader *reader);

/* Decodes unrolled frames. Past the end, and after a failure, it gives silence. */
void luc_reader_read(luc_reader *reader, int16_t *samples, uint64_t unrolled_frame,
                     uint32_t frame_count);

/* A feed that decodes when it is asked, and so is always ready. */
luc_feed *luc_direct_feed_create(const luc_sound *sound, bool loops, luc_error *err);
/* Lets it be asked for any frame again. It seeks only then. */
void luc_direct_feed_rewind(luc_feed *feed);
/* Accepts NULL. */
void luc_direct_feed_destroy(luc_feed *feed);

#endif
