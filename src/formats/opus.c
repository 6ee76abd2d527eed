#include "formats/ogg.h"

#include <errno.h>
#include <opusfile.h>

#define OPUS_RATE_HZ 48000

typedef struct opus_decoder {
    luc_ogg_decoder ogg;
    OggOpusFile *file;
} opus_decoder;

static int read_bytes(void *cursor, unsigned char *bytes, int size_bytes)
{
    return (int)luc_cursor_read(cursor, bytes, (size_t)size_bytes);
}

static int seek_bytes(void *cursor, opus_int64 offset, int whence)
{
    return luc_cursor_seek(cursor, offset, whence);
}

static opus_int64 tell_bytes(void *cursor)
{
    return (opus_int64)((const luc_cursor *)cursor)->offset;
}

static long read_opus(luc_ogg_decoder *ogg, int16_t *samples, size_t frame_count, int64_t *frame)
{
    OggOpusFile *file = ((opus_decoder *)ogg)->file;
    int got = OP_HOLE;
    while (got == OP_HOLE)
        got = op_read(file, samples, (int)(frame_count * ogg->downmix.channel_count), NULL);
    *frame = op_pcm_tell(file);
    return got;
}

static bool seek_opus(luc_decoder *decoder, uint32_t frame)
{
    return op_pcm_seek(((opus_decoder *)decoder)->file, frame) == 0;
}

static void close_opus(luc_context *ctx, luc_decoder *decoder)
{
    op_free(((opus_decoder *)decoder)->file);
    luc_free(ctx, decoder);
}

static bool fail_to_open(int status, luc_error *err)
{
    switch (status) {
    case OP_EFAULT:
        return luc_error_set(err, LUC_ERR_MEMORY, "out of memory: no room for an Opus decoder");
    case OP_EIMPL:
    case OP_EVERSION:
        luc_error_set(err, LUC_ERR_UNSUPPORTED,
                      "the Opus header has an unknown version or layout of channels");
        return luc_error_suggest(err, "encode it again as mono, stereo or surround");
    case OP_EBADTIMESTAMP:
        return luc_error_set(err, LUC_ERR_CORRUPT, "the first or last Opus page has a wrong time");
    default:
        return luc_error_set(err, LUC_ERR_CORRUPT, "the Opus headers are damaged or incomplete");
    }
}

static luc_ogg_facts facts_of(const OggOpusFile *file)
{
    luc_ogg_facts facts = {
        .frame_count = op_pcm_total(file, -1),
        .channel_count = op_channel_count(file, 0),
        .rate_hz = OPUS_RATE_HZ,
        .comments = op_tags(file, 0)->user_comments,
        .comment_count = op_tags(file, 0)->comments,
    };
    for (int link = 1; link < op_link_count(file); link++)
        facts.changes_format |= op_channel_count(file, link) != facts.channel_count;
    return facts;
}

static bool start(opus_decoder *opus, luc_error *err)
{
    int status = 0;
    const OpusFileCallbacks callbacks = {read_bytes, seek_bytes, tell_bytes, NULL};
    errno = 0; /* opusfile takes a lack of memory in libogg for damage. */
    opus->file = op_open_callbacks(&opus->ogg.cursor, &callbacks, NULL, 0, &status);
    if (!opus->file)
        return fail_to_open(errno == ENOMEM ? OP_EFAULT : status, err);
    /* Dither would cost time, and turn silence into hiss. */
    op_set_dither_enabled(opus->file, 0);
    const luc_ogg_facts facts = facts_of(opus->file);
    return luc_ogg_decoder_init(&opus->ogg, &facts, err);
}

luc_ogg_decoder *luc_opus_open_at(luc_context *ctx, const luc_cursor *cursor, luc_error *err)
{
    opus_decoder *opus = luc_alloc_zeroed(ctx, 1, sizeof *opus, err);
    if (!opus)
        return NULL;
    opus->ogg.cursor = *cursor;
    opus->ogg.read_some = read_opus;
    opus->ogg.decoder.seek = seek_opus;
    opus->ogg.decoder.close = close_opus;
    if (start(opus, err))
        return &opus->ogg;
    close_opus(ctx, &opus->ogg.decoder);
    return NULL;
}
