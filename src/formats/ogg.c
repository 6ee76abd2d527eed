#include "formats/ogg.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"

#define BATCH_SAMPLES 2048
#define NO_TAG (-1)

/* The value of a comment, if its name is LOOP and then `word`, in any letter case and with or
 * without "_" or "-" between. */
static const char *loop_tag_value(const char *comment, const char *word)
{
    char name[16];
    size_t length = 0;
    for (; *comment && *comment != '=' && length + 1 < sizeof name; comment++) {
        /* Not toupper, whose answer depends on the locale. */
        if (*comment != '_' && *comment != '-')
            name[length++] = (char)(*comment & ~('a' - 'A'));
    }
    name[length] = '\0';
    const bool matches = strncmp(name, "LOOP", 4) == 0 && strcmp(name + 4, word) == 0;
    return matches && *comment == '=' ? comment + 1 : NULL;
}

/* Reads a number, which stops growing once it is beyond the length of any sound. */
static int64_t read_digits(const char **text)
{
    int64_t number = 0;
    for (; isdigit((unsigned char)**text); (*text)++)
        number = luc_min64(number * 10 + (**text - '0'), UINT32_MAX);
    return number;
}

static int64_t read_fraction(const char **text, int32_t rate_hz)
{
    int64_t numerator = 0;
    int64_t denominator = 1;
    for (; isdigit((unsigned char)**text); (*text)++) {
        if (denominator < INT32_MAX) {
            numerator = numerator * 10 + (**text - '0');
            denominator *= 10;
        }
    }
    return (numerator * rate_hz + denominator / 2) / denominator;
}

/* Reads a count of frames, or a time such as 1:02.5. */
static int64_t parse_frames(const char *text, int32_t rate_hz)
{
    text += strspn(text, " \t");
    if (!isdigit((unsigned char)*text))
        return NO_TAG;
    int64_t number = read_digits(&text);
    const bool is_time = *text == ':' || *text == '.';
    while (*text == ':') {
        text++;
        number = luc_min64(number * 60 + read_digits(&text), UINT32_MAX);
    }
    if (is_time)
        number *= rate_hz;
    if (*text == '.') {
        text++;
        number += read_fraction(&text, rate_hz);
    }
    return text[strspn(text, " \t\r\n")] ? NO_TAG : number;
}

static int64_t read_loop_tag(luc_decoder *decoder, const luc_ogg_facts *facts, const char *word)
{
    for (int i = 0; i < facts->comment_count; i++) {
        const char *value = facts->comments[i] ? loop_tag_value(facts->comments[i], word) : NULL;
        if (!value)
            continue;
        const int64_t frames = parse_frames(value, decoder->info.rate_hz);
        if (frames == NO_TAG)
            snprintf(decoder->warning, sizeof decoder->warning,
                     "the LOOP%s tag is neither a count of frames nor a time, so it is ignored",
                     word);
        return frames;
    }
    return NO_TAG;
}

static void read_loop_tags(luc_decoder *decoder, const luc_ogg_facts *facts)
{
    const int64_t start = luc_max64(read_loop_tag(decoder, facts, "START"), 0);
    const int64_t length = read_loop_tag(decoder, facts, "LENGTH");
    const int64_t end = length > 0 ? start + length : read_loop_tag(decoder, facts, "END");
    decoder->info.loop_start_frame = (uint32_t)luc_min64(start, UINT32_MAX);
    decoder->info.loop_end_frame = (uint32_t)luc_min64(luc_max64(end, 0), UINT32_MAX);
}

static bool read_ogg(luc_decoder *decoder, int16_t *samples, uint32_t frame_count, luc_error *err)
{
    luc_ogg_decoder *ogg = (luc_ogg_decoder *)decoder;
    const size_t channels = ogg->downmix.channel_count;
    for (size_t done = 0; done < frame_count;) {
        int16_t surround[BATCH_SAMPLES];
        int16_t *next = samples + done * (size_t)decoder->info.channel_count;
        const size_t wanted = luc_min_size(frame_count - done, BATCH_SAMPLES / channels);
        errno = 0;
        const long got =
            ogg->read_some(ogg, channels > 2 ? surround : next, wanted, &ogg->next_frame);
        if (got < 0 && errno == ENOMEM)
            return luc_error_set(err, LUC_ERR_MEMORY, "out of memory: no room to decode the sound");
        if (got <= 0)
            return luc_error_set(err, LUC_ERR_CORRUPT,
                                 "frame %" PRId64 ": the sound breaks off before the %" PRIu32
                                 " frames that it claims",
                                 ogg->next_frame, decoder->info.frame_count);
        if (channels > 2)
            luc_downmix_apply(&ogg->downmix, next, surround, (size_t)got);
        done += (size_t)got;
    }
    return true;
}

bool luc_ogg_decoder_init(luc_ogg_decoder *ogg, const luc_ogg_facts *facts, luc_error *err)
{
    if (facts->changes_format) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED,
                      "the file's chained parts differ in channels or rate");
        return luc_error_suggest(err, "encode it again in one piece");
    }
    if (facts->channel_count > LUC_MAX_CHANNELS)
        return luc_error_set(err, LUC_ERR_LIMIT, "the sound has %d channels, not 1 to %d",
                             facts->channel_count, LUC_MAX_CHANNELS);
    if (facts->rate_hz < 1 || facts->rate_hz > LUC_MAX_RATE_HZ)
        return luc_error_set(err, LUC_ERR_LIMIT, "the rate is %ld Hz, not 1 to %d", facts->rate_hz,
                             LUC_MAX_RATE_HZ);
    if (facts->frame_count < 0 || facts->frame_count > INT32_MAX)
        return luc_error_set(err, LUC_ERR_LIMIT, "the sound has %" PRId64 " frames, not 0 to %d",
                             facts->frame_count, INT32_MAX);

    ogg->decoder.info = (luc_sound_info){
        .frame_count = (uint32_t)facts->frame_count,
        .channel_count = facts->channel_count == 1 ? 1 : 2,
        .rate_hz = (int32_t)facts->rate_hz,
    };
    ogg->decoder.read = read_ogg;
    luc_downmix_init_ogg(&ogg->downmix, (size_t)facts->channel_count);
    read_loop_tags(&ogg->decoder, facts);
    return true;
}

static luc_decoder *open_in_memory(luc_context *ctx, luc_ogg_opener *open_at, const luc_file *file,
                                   luc_error *err)
{
    const luc_cursor cursor = luc_cursor_over(file);
    luc_ogg_decoder *ogg = open_at(ctx, &cursor, err);
    return ogg ? &ogg->decoder : NULL;
}

luc_decoder *luc_opus_open(luc_context *ctx, const luc_file *file, luc_error *err)
{
    return open_in_memory(ctx, luc_opus_open_at, file, err);
}

luc_decoder *luc_vorbis_open(luc_context *ctx, const luc_file *file, luc_error *err)
{
    return open_in_memory(ctx, luc_vorbis_open_at, file, err);
}
