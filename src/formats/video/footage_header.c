/* Theora's first header is read here, so that a huge frame is refused before the library sees it.
 */
#include <inttypes.h>

#include "base/numbers.h"
#include "formats/video/footage.h"

enum {
    VERSION_OFFSET = 7,
    BLOCKS_ACROSS_OFFSET = 10,
    BLOCKS_DOWN_OFFSET = 12,
    WIDTH_OFFSET = 14,
    HEIGHT_OFFSET = 17,
    LEFT_OFFSET = 20,
    BOTTOM_OFFSET = 21,
    RATE_OFFSET = 22,
    ASPECT_OFFSET = 30,
    PACKED_OFFSET = 40, /* 6 bits of quality, 5 of the granule's shift, 2 of the format. */
    HEADER_BYTES = 42,

    BLOCK_SIDE = 16,
    FIRST_VERSION = 0x030200,
    FORMAT_420 = 0,
    FORMAT_RESERVED = 1,
    FORMAT_444 = 3,
    MOST_STRETCH = 4,
    /* Twice what noise takes at the best quality, and room for the other headers. */
    PACKET_BYTES_PER_SAMPLE = 3,
    SPARE_PACKET_BYTES = 512 << 10
};

static uint32_t read_big_endian(const uint8_t *bytes, size_t size_bytes)
{
    uint32_t number = 0;
    for (size_t index = 0; index < size_bytes; index++)
        number = number << 8 | bytes[index];
    return number;
}

static bool read_sizes(luc_picture_facts *facts, const uint8_t *bytes, luc_error *err)
{
    const luc_size frame = {(int32_t)read_big_endian(bytes + BLOCKS_ACROSS_OFFSET, 2) * BLOCK_SIDE,
                            (int32_t)read_big_endian(bytes + BLOCKS_DOWN_OFFSET, 2) * BLOCK_SIDE};
    if (frame.width > LUC_MAX_VIDEO_SIDE || frame.height > LUC_MAX_VIDEO_SIDE) {
        luc_error_set(err, LUC_ERR_LIMIT, "its frames are %" PRId32 "x%" PRId32 ", over %d a side",
                      frame.width, frame.height, LUC_MAX_VIDEO_SIDE);
        return luc_error_suggest(err, "encode it smaller, as with ffmpeg's -vf scale=640:-2");
    }
    const size_t luma_count = (size_t)frame.width * (size_t)frame.height;
    facts->sample_count =
        luma_count + 2 * (luma_count >> facts->chroma_shift.x >> facts->chroma_shift.y);
    facts->track.most_packet_bytes =
        PACKET_BYTES_PER_SAMPLE * facts->sample_count + SPARE_PACKET_BYTES;
    luc_rect *shown = &facts->shown;
    shown->width = (int32_t)read_big_endian(bytes + WIDTH_OFFSET, 3);
    shown->height = (int32_t)read_big_endian(bytes + HEIGHT_OFFSET, 3);
    shown->x = bytes[LEFT_OFFSET];
    shown->y = frame.height - shown->height - bytes[BOTTOM_OFFSET];
    return (shown->width > 0 && shown->height > 0 && shown->y >= 0 &&
            shown->x + shown->width <= frame.width) ||
           luc_error_set(err, LUC_ERR_CORRUPT, "the Theora header's picture is outside its frame");
}

static int32_t stretch(int32_t side, int64_t more, int64_t less)
{
    return luc_clamp64((side * more + less / 2) / less, side, MOST_STRETCH * side);
}

/* One side grows, so that no pixel is lost. A zero means that the aspect is unknown. */
static luc_size display_size_of(luc_rect shown, const uint8_t *aspect)
{
    const int64_t across = read_big_endian(aspect, 3), down = read_big_endian(aspect + 3, 3);
    if (!across || !down)
        return (luc_size){shown.width, shown.height};
    return (luc_size){stretch(shown.width, across, down), stretch(shown.height, down, across)};
}

bool luc_picture_facts_read(luc_picture_facts *facts, const uint8_t *bytes, size_t size_bytes,
                            bool *counts_from_one, luc_error *err)
{
    if (size_bytes < HEADER_BYTES)
        return luc_error_set(err, LUC_ERR_CORRUPT, "the Theora header is too short");
    const uint32_t version = read_big_endian(bytes + VERSION_OFFSET, 3);
    if (version >> 8 != FIRST_VERSION >> 8)
        return luc_error_set(err, LUC_ERR_UNSUPPORTED, "it is of Theora's format %d.%d, not 3.2",
                             bytes[VERSION_OFFSET], bytes[VERSION_OFFSET + 1]);
    *counts_from_one = version > FIRST_VERSION;

    const uint32_t packed = read_big_endian(bytes + PACKED_OFFSET, 2);
    const uint32_t format = packed >> 3 & 3;
    facts->track.granule_shift = (int)(packed >> 5 & 31);
    facts->chroma_shift = (luc_point){format != FORMAT_444, format == FORMAT_420};
    if (!read_sizes(facts, bytes, err))
        return false;
    facts->display_size = display_size_of(facts->shown, bytes + ASPECT_OFFSET);
    facts->rate_numerator = read_big_endian(bytes + RATE_OFFSET, 4);
    facts->rate_denominator = read_big_endian(bytes + RATE_OFFSET + 4, 4);
    return (facts->rate_numerator && facts->rate_denominator && format != FORMAT_RESERVED) ||
           luc_error_set(err, LUC_ERR_CORRUPT, "the Theora header has no frame rate or no format");
}
