/* Ogg Opus and Ogg Vorbis, and what their decoders share. */
#ifndef LUC_FORMATS_OGG_H
#define LUC_FORMATS_OGG_H

#include "formats/downmix.h"
#include "mixer/sound.h"
#include "vfs/stream.h"

luc_decoder_opener luc_opus_open, luc_vorbis_open;

bool luc_ogg_recognize(const uint8_t *bytes, size_t size_bytes);

/* Checks every page, so that damage is found on loading and not in the middle of a stream.
 * Returns the opener for the file's codec. */
luc_decoder_opener *luc_ogg_check(luc_context *ctx, const luc_file *file, luc_error *err);

/* The first member of each codec's decoder. */
typedef struct luc_ogg_decoder {
    luc_decoder decoder;
    luc_downmix downmix;
    luc_cursor cursor;
    int64_t next_frame; /* After the last read. It leaps over what damage has lost. */
    /* Decodes up to that many frames, with all their channels. Returns how many, or at most 0 if
     * there are no more. `frame` gets the place that it reached. */
    long (*read_some)(struct luc_ogg_decoder *ogg, int16_t *samples, size_t frame_count,
                      int64_t *frame);
} luc_ogg_decoder;

/* As the openers above, for a file that may hold other streams too. The cursor is copied. */
typedef luc_ogg_decoder *luc_ogg_opener(luc_context *ctx, const luc_cursor *cursor, luc_error *err);
luc_ogg_opener luc_opus_open_at, luc_vorbis_open_at;

/* What a codec's library says of a file. */
typedef struct luc_ogg_facts {
    int64_t frame_count;
    int channel_count;
    long rate_hz;
    bool changes_format; /* The parts of a chained file differ in channels or rate. */
    char *const *comments;
    int comment_count;
} luc_ogg_facts;

/* Checks the facts, and sets the decoder's info and `read`. */
bool luc_ogg_decoder_init(luc_ogg_decoder *ogg, const luc_ogg_facts *facts, luc_error *err);

#endif
