#include "formats/video/footage.h"

#include <inttypes.h>
#include <string.h>

#include "base/bytes.h"
#include "base/context.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "formats/placeholder.h"
#include "formats/vorbis_setup.h"

/* It keeps a time within 31 bits, and so any product with a frame rate within 63. */
#define MOST_HOURS 12
#define MOST_SECONDS (MOST_HOURS * 3600)

enum {
    SIGNATURE_BYTES = 64,
    OPUS_PRE_SKIP_OFFSET = 10
};

typedef struct surveyor {
    luc_context *ctx;
    luc_footage *footage;
    bool has_picture, counts_from_one;
    uint64_t sound_offset; /* Of its first page. */
    int64_t pre_skip_frames;
    int64_t picture_end_time, sound_end_time;
    luc_page_reader pages;
} surveyor;

static bool has_at(const luc_file *start, size_t offset, const char *signature)
{
    return start->size_bytes >= offset + strlen(signature) &&
           memcmp(start->bytes + offset, signature, strlen(signature)) == 0;
}

static const char *name_other_kind(const luc_file *start)
{
    if (has_at(start, 4, "ftyp") && !has_at(start, 8, "M4A"))
        return "MP4 and QuickTime";
    if (has_at(start, 0, "\x1A\x45\xDF\xA3"))
        return "WebM and Matroska";
    return has_at(start, 8, "AVI ") ? "AVI" : NULL;
}

static luc_file read_start(const luc_stream *stream, uint8_t bytes[SIGNATURE_BYTES],
                           uint64_t offset)
{
    return (luc_file){bytes, luc_stream_read(stream, bytes, offset, SIGNATURE_BYTES), NULL};
}

/* Theora, or VP8 to be refused. A Skeleton stream or sound may come before it. */
static bool has_picture_page(const luc_stream *stream)
{
    uint8_t bytes[SIGNATURE_BYTES];
    for (uint64_t offset = 0;;) {
        const luc_file start = read_start(stream, bytes, offset);
        const size_t page_bytes = luc_ogg_measure_page(bytes, start.size_bytes);
        if (!has_at(&start, 0, "OggS") || page_bytes == 0 ||
            !(bytes[LUC_OGG_FLAGS_OFFSET] & LUC_OGG_FIRST_PAGE_FLAG))
            return false;
        if (has_at(&start, LUC_OGG_HEADER_BYTES + 1, "\x80theora") ||
            has_at(&start, LUC_OGG_HEADER_BYTES + 1, "OVP80"))
            return true;
        offset += page_bytes;
    }
}

bool luc_footage_recognize(luc_context *ctx, const char *path)
{
    luc_stream stream;
    if (!luc_stream_open(ctx, path, &stream, NULL))
        return false;
    uint8_t bytes[SIGNATURE_BYTES];
    const luc_file start = read_start(&stream, bytes, 0);
    const bool is_video = name_other_kind(&start) || has_picture_page(&stream);
    luc_stream_close(ctx, &stream);
    return is_video;
}

static bool check_kind(const luc_stream *stream, luc_error *err)
{
    uint8_t bytes[SIGNATURE_BYTES];
    const luc_file start = read_start(stream, bytes, 0);
    if (luc_ogg_recognize(start.bytes, start.size_bytes))
        return true;
    if (!luc_check_not_placeholder(&start, err))
        return false;
    const char *kind = name_other_kind(&start);
    return kind ? luc_error_set(err, LUC_ERR_UNSUPPORTED, "%s files are not supported", kind)
                : luc_error_set(err, LUC_ERR_UNSUPPORTED,
                                "byte 0: this is not how an Ogg file starts");
}

/* Takes the first picture and the first sound that we can play. */
static bool meet_track(surveyor *job, const char **other_sound, luc_error *err)
{
    const luc_page *page = &job->pages.page;
    const uint8_t *body = luc_page_body(&job->pages);
    const size_t head_bytes = (size_t)(body - job->pages.bytes);
    const luc_file header = {body, (size_t)(page->end_offset - page->offset) - head_bytes, NULL};
    luc_footage *footage = job->footage;
    if (!job->has_picture && has_at(&header, 0, "\x80theora")) {
        job->has_picture = true;
        footage->picture.track.serial = page->serial;
        return luc_picture_facts_read(&footage->picture, body, header.size_bytes,
                                      &job->counts_from_one, err);
    }
    const bool is_opus =
        has_at(&header, 0, "OpusHead") && header.size_bytes >= OPUS_PRE_SKIP_OFFSET + 2;
    if (!footage->sound.open && (is_opus || has_at(&header, 0, "\1vorbis"))) {
        footage->sound.open = is_opus ? luc_opus_open_at : luc_vorbis_open_at;
        footage->sound.track.serial = page->serial;
        footage->sound.checksum = page->checksum;
        job->pre_skip_frames = is_opus ? luc_read_u16le(body + OPUS_PRE_SKIP_OFFSET) : 0;
        job->sound_offset = page->offset;
    } else if (has_at(&header, 1, "FLAC") || has_at(&header, 0, "Speex")) {
        *other_sound = body[0] == 'S' ? "Speex" : "FLAC";
    }
    return true;
}

static bool meet_tracks(surveyor *job, luc_error *err)
{
    const luc_page *page = &job->pages.page;
    const char *other_sound = NULL;
    for (uint64_t offset = 0;; offset = page->end_offset) {
        if (!luc_page_read_at(&job->pages, offset))
            return luc_error_set(err, LUC_ERR_CORRUPT,
                                 "byte %" PRIu64 ": the headers are damaged or cut off", offset);
        if (!(page->flags & LUC_OGG_FIRST_PAGE_FLAG))
            break;
        if (!meet_track(job, &other_sound, err))
            return false;
    }
    if (!job->has_picture)
        return luc_error_set(err, LUC_ERR_UNSUPPORTED, "the Ogg file holds no Theora picture");
    return job->footage->sound.open || !other_sound ||
           luc_error_set(err, LUC_ERR_UNSUPPORTED, "its sound is %s, not Opus or Vorbis",
                         other_sound);
}

static bool check_length(double seconds, const char *what, luc_error *err)
{
    return seconds <= MOST_SECONDS ||
           luc_error_set(err, LUC_ERR_LIMIT, "its %s ends after %.0f hours, and the limit is %d",
                         what, seconds / 3600, MOST_HOURS);
}

static int64_t time_of_frame(const luc_picture_facts *picture, int64_t frame)
{
    return luc_ceil_div(frame * picture->rate_denominator * LUC_MIXER_RATE_HZ,
                        picture->rate_numerator);
}

static bool find_first_frame(surveyor *job, luc_error *err)
{
    luc_picture_facts *picture = &job->footage->picture;
    luc_packets *packets = luc_packets_create(job->ctx, &job->footage->stream, picture->track, err);
    if (!packets)
        return false;
    luc_error shortage = {.code = LUC_OK};
    bool is_found = false;
    while (!is_found && luc_packets_read(packets, &shortage))
        is_found = !luc_packet_is_header(&packets->packet);
    picture->first_place = packets->packet.place;
    picture->first_count = packets->packet.count;
    luc_packets_destroy(packets);
    if (shortage.code != LUC_OK)
        return luc_error_set(err, shortage.code, "%s", shortage.message);
    return is_found || luc_error_set(err, LUC_ERR_CORRUPT, "it ends before its first frame");
}

static bool measure_picture(surveyor *job, luc_error *err)
{
    luc_picture_facts *picture = &job->footage->picture;
    luc_page last = {0};
    if (!find_first_frame(job, err))
        return false;
    luc_page_find_last(&job->pages, &picture->track, INT64_MAX, &last);
    const int64_t last_count = luc_page_count(&last, &picture->track);
    if (last_count < picture->first_count)
        return luc_error_set(err, LUC_ERR_CORRUPT, "its last frame is timed before its first");
    const double frames = (double)last_count - (double)luc_min64(picture->first_count, 0) + 1;
    if (!check_length(frames * picture->rate_denominator / picture->rate_numerator, "picture", err))
        return false;
    picture->frame_count = last_count - picture->first_count + 1;
    picture->start_time =
        time_of_frame(picture, luc_max64(picture->first_count - job->counts_from_one, 0));
    job->picture_end_time = picture->start_time + time_of_frame(picture, picture->frame_count);
    job->footage->is_cut_off = !(last.flags & LUC_OGG_LAST_PAGE_FLAG);
    return true;
}

/* The libraries are shown the file only as far as the sound goes, or they would search all the
 * rest for its end. They tell its length, from which its start follows. */
static bool measure_sound(surveyor *job, luc_error *err)
{
    luc_sound_facts *sound = &job->footage->sound;
    luc_page last = {0};
    luc_page_find_last(&job->pages, &sound->track, INT64_MAX, &last);
    job->footage->is_cut_off |= !(last.flags & LUC_OGG_LAST_PAGE_FLAG);
    if (last.granule <= job->pre_skip_frames) {
        sound->open = NULL;
        return true;
    }
    if (sound->open == luc_vorbis_open_at &&
        !luc_vorbis_check_setup(job->ctx, &job->footage->stream, job->sound_offset,
                                sound->track.serial, err))
        return false;
    luc_cursor cursor = {.stream = job->footage->stream};
    cursor.stream.size_bytes = sound->end_offset = last.end_offset;
    luc_ogg_decoder *ogg = sound->open(job->ctx, &cursor, err);
    if (!ogg)
        return false;
    sound->info = ogg->decoder.info;
    ogg->decoder.close(job->ctx, &ogg->decoder);

    const int64_t rate_hz = sound->info.rate_hz;
    const int64_t end = luc_max64(last.granule - job->pre_skip_frames, sound->info.frame_count);
    if (!check_length((double)end / (double)rate_hz, "sound", err))
        return false;
    sound->checksum = luc_hash_number(sound->checksum, last.checksum);
    sound->start_time = (end - sound->info.frame_count) * LUC_MIXER_RATE_HZ / rate_hz;
    job->sound_end_time = luc_ceil_div(end * LUC_MIXER_RATE_HZ, rate_hz);
    return true;
}

static bool survey(surveyor *job, luc_error *err)
{
    luc_footage *footage = job->footage;
    if (!check_kind(&footage->stream, err) || !meet_tracks(job, err) ||
        !measure_picture(job, err) || (footage->sound.open && !measure_sound(job, err)))
        return false;
    if (!footage->sound.open)
        footage->sound.start_time = footage->picture.start_time;
    const int64_t origin = luc_min64(footage->picture.start_time, footage->sound.start_time);
    footage->picture.start_time -= origin;
    footage->sound.start_time -= origin;
    footage->duration = luc_max64(job->picture_end_time, job->sound_end_time) - origin;
    return true;
}

bool luc_footage_open(luc_context *ctx, luc_footage *footage, const char *path, luc_error *err)
{
    *footage = (luc_footage){0};
    if (!luc_stream_open(ctx, path, &footage->stream, err))
        return false;
    surveyor *job = luc_alloc_zeroed(ctx, 1, sizeof *job, err);
    if (job) {
        job->ctx = ctx;
        job->footage = footage;
        luc_page_reader_init(&job->pages, &footage->stream);
    }
    const bool is_known = job && survey(job, err);
    luc_free(ctx, job);
    if (is_known)
        return true;
    luc_footage_close(ctx, footage);
    if (err && !err->remedy[0] && err->code != LUC_ERR_MEMORY)
        luc_error_suggest(err, "make it from its source with: ffmpeg -i SOURCE -c:v libtheora "
                               "-q:v 7 -c:a libopus video.ogv");
    return luc_error_prefix(err, "%s", path);
}

void luc_footage_close(luc_context *ctx, luc_footage *footage)
{
    luc_stream_close(ctx, &footage->stream);
}

/* UINT64_MAX if there is none. Some taggers append their own data, which does not count. */
static uint64_t find_damage(luc_page_reader *pages, const luc_footage *footage)
{
    const luc_page *page = &pages->page;
    bool has_picture_ended = false;
    uint64_t offset = 0;
    for (; luc_page_read_at(pages, offset); offset = page->end_offset) {
        has_picture_ended |=
            page->serial == footage->picture.track.serial && (page->flags & LUC_OGG_LAST_PAGE_FLAG);
        if (has_picture_ended && page->end_offset >= footage->sound.end_offset &&
            !footage->is_cut_off)
            return UINT64_MAX;
    }
    return offset;
}

bool luc_footage_verify(luc_context *ctx, const luc_footage *footage, luc_error *err)
{
    luc_page_reader *pages = luc_alloc(ctx, 1, sizeof *pages, err);
    if (!pages)
        return false;
    luc_page_reader_init(pages, &footage->stream);
    const uint64_t offset = find_damage(pages, footage);
    luc_free(ctx, pages);
    if (offset == UINT64_MAX)
        return true;
    luc_error_set(err, LUC_ERR_CORRUPT, "byte %" PRIu64 ": the video is damaged or cut off",
                  offset);
    return luc_error_suggest(err, "copy or encode the file again");
}

int64_t luc_footage_frame_at(const luc_footage *footage, int64_t time)
{
    const luc_picture_facts *picture = &footage->picture;
    const int64_t frame = luc_max64(time - picture->start_time, 0) * picture->rate_numerator /
                          ((int64_t)picture->rate_denominator * LUC_MIXER_RATE_HZ);
    return luc_min64(frame, picture->frame_count - 1);
}
