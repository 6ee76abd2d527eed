/* From a file to a sound, whatever its format. */
#include "formats/sound_file.h"

#include <inttypes.h>
#include <string.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "formats/ogg.h"
#include "formats/placeholder.h"
#include "formats/wav.h"
#include "vfs/file.h"

#define LONGEST_WHOLE_SECONDS 10
#define MAX_WHOLE_FRAMES (UINT32_C(1) << 25) /* 128 MiB of stereo */

/* The name of a kind of sound file that people have and we do not play, or NULL. */
static const char *name_other_kind(const uint8_t *bytes, size_t size_bytes)
{
    static const struct {
        size_t offset;
        const char *signature, *name;
    } kinds[] = {
        {0, "ID3", "MP3"},   {0, "\xFF\xFB", "MP3"}, {0, "\xFF\xFA", "MP3"}, {0, "\xFF\xF3", "MP3"},
        {0, "fLaC", "FLAC"}, {8, "AIFF", "AIFF"},    {8, "AIFC", "AIFF"},    {4, "ftypM4A", "AAC"},
        {0, "MThd", "MIDI"}, {0, ".snd", "Sun AU"},
    };
    for (size_t i = 0; i < LUC_COUNT_OF(kinds); i++) {
        const size_t length = strlen(kinds[i].signature);
        if (size_bytes >= kinds[i].offset + length &&
            memcmp(bytes + kinds[i].offset, kinds[i].signature, length) == 0)
            return kinds[i].name;
    }
    return NULL;
}

bool luc_sound_recognize(const luc_file *file)
{
    return luc_wav_recognize(file->bytes, file->size_bytes) ||
           luc_ogg_recognize(file->bytes, file->size_bytes) ||
           name_other_kind(file->bytes, file->size_bytes);
}

static luc_decoder_opener *choose_opener(luc_context *ctx, const luc_file *file, luc_error *err)
{
    if (luc_wav_recognize(file->bytes, file->size_bytes))
        return luc_wav_open;
    if (luc_ogg_recognize(file->bytes, file->size_bytes))
        return luc_ogg_check(ctx, file, err);

    if (!luc_check_not_placeholder(file, err))
        return NULL;
    const char *kind = name_other_kind(file->bytes, file->size_bytes);
    if (kind)
        luc_error_set(err, LUC_ERR_UNSUPPORTED, "%s files are not supported", kind);
    else
        luc_error_set(err, LUC_ERR_UNSUPPORTED, "byte 0: this is not how a WAV or Ogg file starts");
    luc_error_suggest(err, "convert it to WAV, or to Ogg Opus for music");
    return NULL;
}

/* A loop that ends too late is common, and means the end. One that holds nothing is dropped. */
static void check_loop(const luc_context *ctx, luc_sound_info *info, const char *path)
{
    if (info->loop_end_frame == 0 || info->loop_end_frame > info->frame_count)
        info->loop_end_frame = info->frame_count;
    if (info->loop_start_frame < info->loop_end_frame || info->loop_start_frame == 0)
        return;
    luc_log(ctx, LUC_LOG_WARNING,
            "%s: the loop starts at frame %" PRIu32 " but ends at %" PRIu32
            ", so the whole sound loops",
            path, info->loop_start_frame, info->loop_end_frame);
    info->loop_start_frame = 0;
    info->loop_end_frame = info->frame_count;
}

static bool choose_storage(luc_sound_info *info, luc_sound_storage storage, bool lossy,
                           luc_error *err)
{
    if ((unsigned)storage > LUC_SOUND_STREAMED)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "there is no sound storage %d", (int)storage);
    const bool is_long = info->frame_count > LONGEST_WHOLE_SECONDS * (uint32_t)info->rate_hz;
    const bool fits = info->frame_count <= MAX_WHOLE_FRAMES;
    info->streamed =
        storage == LUC_SOUND_AUTO ? (lossy && is_long) || !fits : storage == LUC_SOUND_STREAMED;
    if (info->streamed || fits)
        return true;
    luc_error_set(err, LUC_ERR_LIMIT,
                  "%" PRIu32 " frames are over the limit of %" PRIu32 " for a sound kept whole",
                  info->frame_count, MAX_WHOLE_FRAMES);
    return luc_error_suggest(err, "load it streamed");
}

static luc_sound *make_sound(luc_context *ctx, luc_decoder *decoder, bool lossy, const char *path,
                             const luc_sound_desc *desc, luc_error *err)
{
    luc_sound_info info = decoder->info;
    check_loop(ctx, &info, path);
    if (!choose_storage(&info, desc ? desc->storage : LUC_SOUND_AUTO, lossy, err))
        return NULL;
    luc_sound *sound = luc_sound_allocate(ctx, &info, desc, err);
    if (!sound)
        return NULL;
    if (!info.streamed && !decoder->read(decoder, sound->samples, info.frame_count, err)) {
        luc_sound_destroy(sound);
        return NULL;
    }
    if (decoder->warning[0])
        luc_log(ctx, LUC_LOG_WARNING, "%s: %s", path, decoder->warning);
    return sound;
}

/* A streamed sound takes the file over, and leaves it zeroed. */
static luc_sound *decode_file(luc_context *ctx, luc_file *file, const char *path,
                              const luc_sound_desc *desc, luc_error *err)
{
    luc_decoder_opener *open_decoder = choose_opener(ctx, file, err);
    luc_decoder *decoder = open_decoder ? open_decoder(ctx, file, err) : NULL;
    if (!decoder)
        return NULL;
    const bool lossy = open_decoder != luc_wav_open;
    luc_sound *sound = make_sound(ctx, decoder, lossy, path, desc, err);
    decoder->close(ctx, decoder);
    if (!sound)
        return NULL;

    sound->lossy = lossy;
    if (lossy)
        sound->checksum = luc_hash_bytes(LUC_HASH_START, file->bytes, file->size_bytes);
    if (sound->info.streamed) {
        sound->open_decoder = open_decoder;
        sound->close_file = luc_file_close;
        sound->file = *file;
        *file = (luc_file){0};
    }
    return sound;
}

luc_sound *luc_sound_load(luc_context *ctx, const char *path, const luc_sound_desc *desc,
                          luc_error *err)
{
    luc_file file;
    if (!luc_file_open(ctx, path, &file, err))
        return NULL;
    luc_sound *sound = decode_file(ctx, &file, path, desc, err);
    luc_file_close(ctx, &file);
    if (!sound)
        luc_error_prefix(err, "%s", path);
    return sound;
}
