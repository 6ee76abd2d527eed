#include "formats/ogg.h"

#include "config.h"

#if LUC_HAVE_VORBIS

#include <errno.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

typedef struct vorbis_decoder {
    luc_ogg_decoder ogg;
    OggVorbis_File file;
} vorbis_decoder;

static size_t read_bytes(void *bytes, size_t item_bytes, size_t count, void *cursor)
{
    const size_t got = luc_cursor_read(cursor, bytes, count * item_bytes);
    errno = 0; /* By which the library tells the end from a failure. */
    return got / item_bytes;
}

static int seek_bytes(void *cursor, ogg_int64_t offset, int whence)
{
    return luc_cursor_seek(cursor, offset, whence);
}

static long tell_bytes(void *cursor)
{
    return (long)((const luc_cursor *)cursor)->offset;
}

static long read_vorbis(luc_ogg_decoder *ogg, int16_t *samples, size_t frame_count, int64_t *frame)
{
    OggVorbis_File *file = &((vorbis_decoder *)ogg)->file;
    const size_t frame_bytes = ogg->downmix.channel_count * sizeof *samples;
    long got_bytes = OV_HOLE;
    while (got_bytes == OV_HOLE)
        got_bytes = ov_read(file, (char *)samples, (int)(frame_count * frame_bytes),
                            __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__, sizeof *samples, true, NULL);
    *frame = ov_pcm_tell(file);
    return got_bytes / (long)frame_bytes;
}

static bool seek_vorbis(luc_decoder *decoder, uint32_t frame)
{
    return ov_pcm_seek(&((vorbis_decoder *)decoder)->file, frame) == 0;
}

static void close_vorbis(luc_context *ctx, luc_decoder *decoder)
{
    ov_clear(&((vorbis_decoder *)decoder)->file);
    luc_free(ctx, decoder);
}

static luc_ogg_facts facts_of(OggVorbis_File *file)
{
    luc_ogg_facts facts = {
        .frame_count = ov_pcm_total(file, -1),
        .channel_count = ov_info(file, 0)->channels,
        .rate_hz = ov_info(file, 0)->rate,
        .comments = ov_comment(file, 0)->user_comments,
        .comment_count = ov_comment(file, 0)->comments,
    };
    for (int link = 1; link < ov_streams(file); link++)
        facts.changes_format |= ov_info(file, link)->channels != facts.channel_count ||
                                ov_info(file, link)->rate != facts.rate_hz;
    return facts;
}

static bool start(vorbis_decoder *vorbis, luc_error *err)
{
    const ov_callbacks callbacks = {read_bytes, seek_bytes, NULL, tell_bytes};
    if (ov_open_callbacks(&vorbis->ogg.cursor, &vorbis->file, NULL, 0, callbacks) != 0)
        return luc_error_set(err, LUC_ERR_CORRUPT, "the Vorbis headers are damaged or incomplete");
    const luc_ogg_facts facts = facts_of(&vorbis->file);
    return luc_ogg_decoder_init(&vorbis->ogg, &facts, err);
}

luc_ogg_decoder *luc_vorbis_open_at(luc_context *ctx, const luc_cursor *cursor, luc_error *err)
{
    vorbis_decoder *vorbis = luc_alloc_zeroed(ctx, 1, sizeof *vorbis, err);
    if (!vorbis)
        return NULL;
    vorbis->ogg.cursor = *cursor;
    vorbis->ogg.read_some = read_vorbis;
    vorbis->ogg.decoder.seek = seek_vorbis;
    vorbis->ogg.decoder.close = close_vorbis;
    if (start(vorbis, err))
        return &vorbis->ogg;
    close_vorbis(ctx, &vorbis->ogg.decoder);
    return NULL;
}

#else

luc_ogg_decoder *luc_vorbis_open_at(luc_context *ctx, const luc_cursor *cursor, luc_error *err)
{
    (void)ctx;
    (void)cursor;
    luc_error_set(err, LUC_ERR_UNSUPPORTED, "this build of Lucero cannot play Ogg Vorbis");
    luc_error_suggest(err, "install libvorbis-dev and build again, or convert the file to Opus");
    return NULL;
}

#endif
