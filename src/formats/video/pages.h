/* Finding Ogg pages in a stream, past any damage and without reading more than it must. */
#ifndef LUC_FORMATS_VIDEO_PAGES_H
#define LUC_FORMATS_VIDEO_PAGES_H

#include "formats/ogg_page.h"
#include "vfs/stream.h"

typedef struct luc_page {
    uint64_t offset, end_offset;
    int64_t granule; /* The time of the last packet that ends in it; negative if none does. */
    uint32_t serial, sequence, checksum;
    uint8_t flags, segment_count;
} luc_page;

/* One of the streams that take turns in a file. */
typedef struct luc_track {
    uint32_t serial;
    int granule_shift;        /* Theora counts frames since the key frame in so many low bits. */
    size_t most_packet_bytes; /* A larger packet counts as damage. */
} luc_track;

typedef struct luc_page_reader {
    const luc_stream *stream;
    luc_ogg_crc crc;
    luc_page page; /* The last that was read. */
    uint8_t bytes[LUC_OGG_MAX_PAGE_BYTES];
} luc_page_reader;

void luc_page_reader_init(luc_page_reader *reader, const luc_stream *stream);

static inline const uint8_t *luc_page_segment_sizes(const luc_page_reader *reader)
{
    return reader->bytes + LUC_OGG_HEADER_BYTES;
}

static inline const uint8_t *luc_page_body(const luc_page_reader *reader)
{
    return luc_page_segment_sizes(reader) + reader->page.segment_count;
}

/* The frames, of picture or of sound, up to the end of a page that has a time. */
int64_t luc_page_count(const luc_page *page, const luc_track *track);

/* Reads the page that starts there. False unless it is whole and sound. */
bool luc_page_read_at(luc_page_reader *reader, uint64_t offset);
/* Reads the track's first sound page from an offset on. */
bool luc_page_read_next(luc_page_reader *reader, const luc_track *track, uint64_t offset);
/* Finds, by halving, the track's last page whose count is at most that. */
bool luc_page_find_last(luc_page_reader *reader, const luc_track *track, int64_t most_count,
                        luc_page *found);

#endif
