#include "formats/wav.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/bytes.h"
#include "base/numbers.h"
#include "formats/downmix.h"

enum {
    RIFF_HEADER_BYTES = 12,
    CHUNK_HEADER_BYTES = 8,
    FORMAT_BYTES = 16,
    MS_ADPCM_FORMAT_BYTES = 22,
    EXTENSIBLE_FORMAT_BYTES = 40,
    EXTENSIBLE_TAG = 0xFFFE,
    SAMPLER_BYTES = 36,
    SAMPLER_LOOP_BYTES = 24,
};

/* A program that writes to a pipe cannot go back to fill in a size. It leaves 0, or a number
 * near 2 or 4 GiB, which is more than any file that is loaded. */
#define LEAST_PLACEHOLDER_BYTES UINT32_C(0x7F000000)

typedef struct chunk {
    size_t offset; /* Of its header; 0 if the file has no such chunk. */
    size_t size_bytes;
} chunk;

typedef struct riff {
    const uint8_t *bytes;
    size_t size_bytes;
    bool big_endian;
    chunk format, data, fact, sampler, long_sizes;
    size_t missing_bytes; /* Of the data chunk. */
} riff;

static uint16_t u16_at(const riff *file, size_t offset)
{
    const uint16_t value = luc_read_u16le(file->bytes + offset);
    return (uint16_t)(file->big_endian ? value << 8 | value >> 8 : value);
}

static uint32_t u32_at(const riff *file, size_t offset)
{
    const uint32_t first = u16_at(file, offset);
    const uint32_t second = u16_at(file, offset + 2);
    return file->big_endian ? first << 16 | second : second << 16 | first;
}

static size_t body_of(chunk found)
{
    return found.offset + CHUNK_HEADER_BYTES;
}

static bool has_name(const uint8_t *bytes, const char *name)
{
    return memcmp(bytes, name, 4) == 0;
}

bool luc_wav_recognize(const uint8_t *bytes, size_t size_bytes)
{
    return size_bytes >= RIFF_HEADER_BYTES && has_name(bytes + 8, "WAVE") &&
           (has_name(bytes, "RIFF") || has_name(bytes, "RIFX") || has_name(bytes, "RF64") ||
            has_name(bytes, "BW64"));
}

/* Whether a printable name lies here, with a size that the file has room for. */
static bool is_whole_chunk(const riff *file, size_t offset)
{
    if (offset + CHUNK_HEADER_BYTES > file->size_bytes)
        return false;
    for (size_t i = 0; i < 4; i++) {
        if (file->bytes[offset + i] < ' ' || file->bytes[offset + i] > '~')
            return false;
    }
    return u32_at(file, offset + 4) <= file->size_bytes - offset - CHUNK_HEADER_BYTES;
}

static chunk measure_data(riff *file, size_t offset)
{
    const size_t body = offset + CHUNK_HEADER_BYTES;
    const size_t room_bytes = file->size_bytes - body;
    uint64_t size_bytes = u32_at(file, offset + 4);
    if (size_bytes == UINT32_MAX && file->long_sizes.size_bytes >= 16)
        size_bytes = luc_read_u64le(file->bytes + body_of(file->long_sizes) + 8);

    if (size_bytes >= LEAST_PLACEHOLDER_BYTES || (size_bytes == 0 && !is_whole_chunk(file, body)))
        return (chunk){offset, room_bytes};
    if (size_bytes > room_bytes)
        file->missing_bytes = (size_t)size_bytes - room_bytes;
    return (chunk){offset, (size_t)size_bytes - file->missing_bytes};
}

static void note_chunk(riff *file, chunk found)
{
    static const char *const names[] = {"fmt ", "data", "fact", "smpl", "ds64"};
    chunk *const places[] = {&file->format, &file->data, &file->fact, &file->sampler,
                             &file->long_sizes};
    for (size_t i = 0; i < LUC_COUNT_OF(names); i++) {
        if (has_name(file->bytes + found.offset, names[i]) && !places[i]->offset)
            *places[i] = found;
    }
}

/* The size in the RIFF header is so often wrong that only the file's own counts. */
static bool find_chunks(riff *file, luc_error *err)
{
    size_t offset = RIFF_HEADER_BYTES;
    while (offset + CHUNK_HEADER_BYTES <= file->size_bytes) {
        chunk found = {offset, u32_at(file, offset + 4)};
        if (has_name(file->bytes + offset, "data") && !file->data.offset)
            found = measure_data(file, offset);
        else if (found.size_bytes > file->size_bytes - body_of(found))
            break;
        note_chunk(file, found);
        offset = body_of(found) + found.size_bytes;
        /* Some programs leave out the zero that should follow a chunk of odd size. */
        if (found.size_bytes % 2 && offset < file->size_bytes &&
            (file->bytes[offset] == 0 || is_whole_chunk(file, offset + 1)))
            offset++;
    }
    if (file->format.offset && file->data.offset)
        return true;

    if (offset + CHUNK_HEADER_BYTES <= file->size_bytes)
        return luc_error_set(err, LUC_ERR_CORRUPT,
                             "byte %zu: a chunk of %" PRIu32 " bytes runs past the end of the file",
                             offset, u32_at(file, offset + 4));
    return luc_error_set(err, LUC_ERR_CORRUPT, "byte %zu: the file ends with no '%s' chunk",
                         file->size_bytes, file->format.offset ? "data" : "fmt ");
}

static bool fail_short_format(const riff *file, luc_error *err)
{
    return luc_error_set(err, LUC_ERR_CORRUPT, "the 'fmt ' chunk is too short, at %zu bytes",
                         file->format.size_bytes);
}

static bool suggest_pcm(luc_error *err)
{
    return luc_error_suggest(err, "save it as a 16-bit PCM WAV file");
}

static bool read_plain_format(luc_wav *wav, size_t sample_bits, luc_error *err)
{
    /* A sample may lie in a wider container. A block size that says otherwise is a mistake. */
    size_t sample_bytes = (sample_bits + 7) / 8;
    const size_t container_bytes = wav->block_bytes / wav->channel_count;
    if (wav->encoding == LUC_WAV_PCM && sample_bits > 16 && container_bytes == 4)
        sample_bytes = sample_bytes > 4 ? sample_bytes : 4;
    wav->block_bytes = sample_bytes * wav->channel_count;
    wav->block_frames = 1;

    bool valid = sample_bits == 8;
    if (wav->encoding == LUC_WAV_PCM)
        valid = sample_bits >= 1 && sample_bits <= 64;
    else if (wav->encoding == LUC_WAV_FLOAT)
        valid = sample_bits == 32 || sample_bits == 64;
    return valid ||
           luc_error_set(err, LUC_ERR_CORRUPT, "samples of encoding %d cannot have %zu bits",
                         (int)wav->encoding, sample_bits);
}

static bool read_adpcm_format(luc_wav *wav, const riff *file, size_t sample_bits, luc_error *err)
{
    if (sample_bits != 4 || wav->channel_count > 2 || wav->big_endian) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED,
                      "ADPCM is supported only as 4-bit little-endian mono or stereo");
        return suggest_pcm(err);
    }
    wav->block_frames = luc_adpcm_frames_in(wav, wav->block_bytes);
    if (wav->block_frames == 0)
        return luc_error_set(err, LUC_ERR_CORRUPT, "ADPCM blocks cannot be as small as %zu bytes",
                             wav->block_bytes);

    const size_t body = body_of(file->format);
    const size_t size_bytes = file->format.size_bytes;
    if (size_bytes >= FORMAT_BYTES + 4 && u16_at(file, body) != EXTENSIBLE_TAG &&
        u16_at(file, body + 18) > 0)
        wav->block_frames = luc_min_size(wav->block_frames, u16_at(file, body + 18));
    if (wav->encoding == LUC_WAV_IMA_ADPCM)
        return true;

    if (size_bytes < MS_ADPCM_FORMAT_BYTES)
        return fail_short_format(file, err);
    wav->predictor_count = u16_at(file, body + 20);
    wav->predictors = file->bytes + body + MS_ADPCM_FORMAT_BYTES;
    return MS_ADPCM_FORMAT_BYTES + 4 * wav->predictor_count <= size_bytes ||
           fail_short_format(file, err);
}

static bool read_format(luc_wav *wav, luc_sound_info *info, const riff *file, luc_error *err)
{
    const size_t body = body_of(file->format);
    if (file->format.size_bytes < FORMAT_BYTES)
        return fail_short_format(file, err);
    uint32_t tag = u16_at(file, body);
    wav->channel_count = u16_at(file, body + 2);
    const uint32_t rate_hz = u32_at(file, body + 4);
    wav->block_bytes = u16_at(file, body + 12);
    const size_t sample_bits = u16_at(file, body + 14);
    if (tag == EXTENSIBLE_TAG) {
        if (file->format.size_bytes < EXTENSIBLE_FORMAT_BYTES)
            return fail_short_format(file, err);
        wav->speaker_mask = u32_at(file, body + 20);
        /* The GUID starts with the tag, which big-endian files put in either half of a word. */
        tag = u16_at(file, body + 24) | u16_at(file, body + 26);
    }

    if (wav->channel_count == 0 || wav->channel_count > LUC_MAX_CHANNELS)
        return luc_error_set(err, wav->channel_count ? LUC_ERR_LIMIT : LUC_ERR_CORRUPT,
                             "the sound has %zu channels, not 1 to %d", wav->channel_count,
                             LUC_MAX_CHANNELS);
    if (rate_hz == 0 || rate_hz > LUC_MAX_RATE_HZ)
        return luc_error_set(err, rate_hz ? LUC_ERR_LIMIT : LUC_ERR_CORRUPT,
                             "the rate is %" PRIu32 " Hz, not 1 to %d", rate_hz, LUC_MAX_RATE_HZ);
    info->channel_count = wav->channel_count == 1 ? 1 : 2;
    info->rate_hz = (int32_t)rate_hz;

    wav->encoding = (luc_wav_encoding)tag;
    if (luc_wav_is_adpcm(wav))
        return read_adpcm_format(wav, file, sample_bits, err);
    if (tag == LUC_WAV_PCM || tag == LUC_WAV_FLOAT || tag == LUC_WAV_A_LAW || tag == LUC_WAV_MU_LAW)
        return read_plain_format(wav, sample_bits, err);
    luc_error_set(err, LUC_ERR_UNSUPPORTED,
                  "the samples have encoding 0x%04" PRIX32
                  ", which is not PCM, float, A-law, mu-law or ADPCM",
                  tag);
    return suggest_pcm(err);
}

static bool count_frames(const luc_wav *wav, luc_sound_info *info, const riff *file, luc_error *err)
{
    const size_t whole_frames = wav->data_bytes / wav->block_bytes * wav->block_frames;
    info->frame_count = (uint32_t)luc_min_size(whole_frames, INT32_MAX);
    if (!luc_wav_is_adpcm(wav))
        return true;

    const size_t last_frames = luc_adpcm_frames_in(wav, wav->data_bytes % wav->block_bytes);
    info->frame_count += (uint32_t)luc_min_size(last_frames, wav->block_frames);
    /* The 'fact' chunk tells how much of the last block is padding. Some programs get it wrong. */
    if (file->fact.size_bytes >= 4) {
        const uint32_t stated = u32_at(file, body_of(file->fact));
        if (stated > 0 && stated <= info->frame_count &&
            info->frame_count - stated < wav->block_frames)
            info->frame_count = stated;
    }
    for (size_t block = 0; block * wav->block_frames < info->frame_count; block++) {
        const uint8_t *header = wav->data + block * wav->block_bytes;
        if (!luc_adpcm_check(wav, header))
            return luc_error_set(err, LUC_ERR_CORRUPT,
                                 "byte %td: an ADPCM block's header is invalid",
                                 header - file->bytes);
    }
    return true;
}

static void read_loop(luc_sound_info *info, const riff *file)
{
    const size_t body = body_of(file->sampler);
    if (file->sampler.size_bytes < SAMPLER_BYTES + SAMPLER_LOOP_BYTES || !u32_at(file, body + 28))
        return;
    info->loop_start_frame = u32_at(file, body + SAMPLER_BYTES + 8);
    /* The file gives the last frame that is played. */
    const uint32_t last_frame = u32_at(file, body + SAMPLER_BYTES + 12);
    info->loop_end_frame = last_frame ? last_frame + 1 : 0;
}

bool luc_wav_parse(luc_wav *wav, luc_decoder *decoder, const luc_file *file, luc_error *err)
{
    riff chunks = {file->bytes, file->size_bytes, .big_endian = has_name(file->bytes, "RIFX")};
    if (!find_chunks(&chunks, err))
        return false;

    *wav = (luc_wav){
        .big_endian = chunks.big_endian,
        .data = file->bytes + body_of(chunks.data),
        .data_bytes = chunks.data.size_bytes,
    };
    if (!read_format(wav, &decoder->info, &chunks, err))
        return luc_error_prefix(err, "byte %zu", chunks.format.offset);
    if (!count_frames(wav, &decoder->info, &chunks, err))
        return false;
    read_loop(&decoder->info, &chunks);
    if (chunks.missing_bytes == 0)
        return true;

    snprintf(decoder->warning, sizeof decoder->warning,
             "byte %zu: the file is cut off, with %zu bytes of samples to come", file->size_bytes,
             chunks.missing_bytes);
    return decoder->info.frame_count > 0 ||
           luc_error_set(err, LUC_ERR_CORRUPT, "%s", decoder->warning);
}
