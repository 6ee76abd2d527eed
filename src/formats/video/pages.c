#include "formats/video/pages.h"

#include <string.h>

#include "base/bytes.h"
#include "base/numbers.h"
#include "formats/ogg.h"

enum {
    MAGIC_BYTES = 4,
    SCAN_BYTES = 4096,
    /* Each costs a checksum of up to 64 KiB, so a file of nothing else would take very long. */
    MOST_FALSE_PAGES = 256,
    /* So many pages of other tracks suggest that this one has ended. A wrong guess costs time. */
    MOST_PAGES_BETWEEN = 64,
    WALKED_BYTES = 128 << 10
};

/* Where a search gives up. */
typedef struct bounds {
    uint64_t end_offset;
    size_t page_count;
    bool needs_time;
} bounds;

void luc_page_reader_init(luc_page_reader *reader, const luc_stream *stream)
{
    reader->stream = stream;
    reader->page = (luc_page){0};
    luc_ogg_crc_init(&reader->crc);
}

int64_t luc_page_count(const luc_page *page, const luc_track *track)
{
    const int64_t key = page->granule >> track->granule_shift;
    return key + (page->granule - (key << track->granule_shift));
}

static bool read_head(luc_page_reader *reader, uint64_t offset)
{
    const uint8_t *bytes = reader->bytes;
    const size_t got =
        luc_stream_read(reader->stream, reader->bytes, offset, LUC_OGG_MAX_HEAD_BYTES);
    const size_t size_bytes = luc_ogg_measure_page(bytes, got);
    if (!luc_ogg_recognize(bytes, got) || size_bytes == 0)
        return false;
    reader->page = (luc_page){
        .offset = offset,
        .end_offset = offset + size_bytes,
        .granule = (int64_t)luc_read_u64le(bytes + LUC_OGG_GRANULE_OFFSET),
        .serial = luc_read_u32le(bytes + LUC_OGG_SERIAL_OFFSET),
        .sequence = luc_read_u32le(bytes + LUC_OGG_SEQUENCE_OFFSET),
        .checksum = luc_read_u32le(bytes + LUC_OGG_CHECKSUM_OFFSET),
        .flags = bytes[LUC_OGG_FLAGS_OFFSET],
        .segment_count = bytes[LUC_OGG_SEGMENT_COUNT_OFFSET],
    };
    return true;
}

static bool read_whole(luc_page_reader *reader)
{
    const luc_page *page = &reader->page;
    const size_t size_bytes = (size_t)(page->end_offset - page->offset);
    return luc_stream_read(reader->stream, reader->bytes, page->offset, size_bytes) == size_bytes &&
           luc_ogg_crc_of(&reader->crc, reader->bytes, size_bytes) == page->checksum;
}

bool luc_page_read_at(luc_page_reader *reader, uint64_t offset)
{
    return read_head(reader, offset) && read_whole(reader);
}

/* The next place that starts as a page does, or else the end. */
static uint64_t find_magic(luc_page_reader *reader, uint64_t offset, uint64_t end_offset)
{
    while (offset < end_offset) {
        const size_t got = luc_stream_read(reader->stream, reader->bytes, offset, SCAN_BYTES);
        const uint8_t *found = memmem(reader->bytes, got, "OggS", MAGIC_BYTES);
        if (found)
            return offset + (size_t)(found - reader->bytes);
        if (got < SCAN_BYTES)
            break;
        offset += SCAN_BYTES - (MAGIC_BYTES - 1);
    }
    return end_offset;
}

/* Pages that are not wanted are passed by their headers alone. */
static bool search(luc_page_reader *reader, const luc_track *track, uint64_t offset, bounds left)
{
    const luc_page *page = &reader->page;
    size_t false_count = 0;
    while (offset < left.end_offset && left.page_count > 0 && false_count < MOST_FALSE_PAGES) {
        const bool has_head = read_head(reader, offset);
        if (has_head && (page->serial != track->serial || (left.needs_time && page->granule < 0))) {
            offset = page->end_offset;
            left.page_count--;
        } else if (has_head && read_whole(reader)) {
            return true;
        } else {
            offset = find_magic(reader, offset + 1, left.end_offset);
            false_count++;
        }
    }
    return false;
}

bool luc_page_read_next(luc_page_reader *reader, const luc_track *track, uint64_t offset)
{
    return search(reader, track, offset, (bounds){reader->stream->size_bytes, SIZE_MAX, false});
}

bool luc_page_find_last(luc_page_reader *reader, const luc_track *track, int64_t most_count,
                        luc_page *found)
{
    const luc_page *page = &reader->page;
    uint64_t low = 0, high = reader->stream->size_bytes;
    while (high - low > WALKED_BYTES) {
        const uint64_t middle = low + (high - low) / 2;
        if (search(reader, track, middle, (bounds){high, MOST_PAGES_BETWEEN, true}) &&
            luc_page_count(page, track) <= most_count)
            low = page->offset;
        else
            high = middle;
    }

    bool is_found = false;
    const bounds rest = {reader->stream->size_bytes, SIZE_MAX, true};
    while (search(reader, track, low, rest) && luc_page_count(page, track) <= most_count) {
        *found = *page;
        is_found = true;
        if (page->flags & LUC_OGG_LAST_PAGE_FLAG)
            break;
        low = page->end_offset;
    }
    return is_found;
}
