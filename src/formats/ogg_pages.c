/* The libraries skip a damaged page in silence, so pages are checked here. */
#include "formats/ogg.h"

#include <string.h>

#include "base/bytes.h"
#include "formats/ogg_page.h"
#include "formats/vorbis_setup.h"

#define CRC_POLYNOMIAL UINT32_C(0x04C11DB7)
/* The libraries keep the unpacked headers of every part of a chained file. */
#define MOST_STREAMS 64

void luc_ogg_crc_init(luc_ogg_crc *table)
{
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t remainder = byte << 24;
        for (int bit = 0; bit < 8; bit++)
            remainder = remainder << 1 ^ (remainder >> 31 ? CRC_POLYNOMIAL : 0);
        table->remainders[byte] = remainder;
    }
}

static uint32_t add_to_crc(const luc_ogg_crc *table, uint32_t crc, const uint8_t *bytes,
                           size_t size_bytes)
{
    for (size_t i = 0; i < size_bytes; i++)
        crc = crc << 8 ^ table->remainders[crc >> 24 ^ bytes[i]];
    return crc;
}

uint32_t luc_ogg_crc_of(const luc_ogg_crc *table, const uint8_t *page, size_t size_bytes)
{
    static const uint8_t blank[4] = {0};
    const size_t after = LUC_OGG_CHECKSUM_OFFSET + sizeof blank;
    uint32_t crc = add_to_crc(table, 0, page, LUC_OGG_CHECKSUM_OFFSET);
    crc = add_to_crc(table, crc, blank, sizeof blank);
    return add_to_crc(table, crc, page + after, size_bytes - after);
}

size_t luc_ogg_measure_page(const uint8_t *page, size_t known_bytes)
{
    if (known_bytes < LUC_OGG_HEADER_BYTES ||
        known_bytes - LUC_OGG_HEADER_BYTES < page[LUC_OGG_SEGMENT_COUNT_OFFSET])
        return 0;
    size_t size_bytes = LUC_OGG_HEADER_BYTES;
    for (size_t segment = 0; segment < page[LUC_OGG_SEGMENT_COUNT_OFFSET]; segment++)
        size_bytes += 1U + page[LUC_OGG_HEADER_BYTES + segment];
    return size_bytes;
}

static luc_decoder_opener *codec_starting_in(const uint8_t *page, size_t size_bytes)
{
    const size_t body = (size_t)LUC_OGG_HEADER_BYTES + page[LUC_OGG_SEGMENT_COUNT_OFFSET];
    if (!(page[LUC_OGG_FLAGS_OFFSET] & LUC_OGG_FIRST_PAGE_FLAG) || size_bytes - body < 8)
        return NULL;
    if (memcmp(page + body, "OpusHead", 8) == 0)
        return luc_opus_open;
    return memcmp(page + body, "\1vorbis", 7) == 0 ? luc_vorbis_open : NULL;
}

bool luc_ogg_recognize(const uint8_t *bytes, size_t size_bytes)
{
    return size_bytes >= 4 && memcmp(bytes, "OggS", 4) == 0;
}

static const char *find_damage(const luc_ogg_crc *table, const uint8_t *page, size_t room_bytes)
{
    const size_t size_bytes = luc_ogg_measure_page(page, room_bytes);
    if (room_bytes >= 4 && !luc_ogg_recognize(page, room_bytes))
        return "there is no Ogg page where the next should start";
    if (size_bytes == 0 || size_bytes > room_bytes)
        return "the file is cut off in this Ogg page";
    const uint32_t stored = luc_read_u32le(page + LUC_OGG_CHECKSUM_OFFSET);
    return luc_ogg_crc_of(table, page, size_bytes) == stored ? NULL
                                                             : "this Ogg page fails its checksum";
}

static bool check_page(const luc_ogg_crc *table, const luc_file *file, size_t offset,
                       luc_error *err)
{
    const char *damage = find_damage(table, file->bytes + offset, file->size_bytes - offset);
    if (!damage)
        return true;
    luc_error_set(err, LUC_ERR_CORRUPT, "byte %zu: %s", offset, damage);
    return luc_error_suggest(err, "copy or encode the file again");
}

static bool check_stream_count(size_t count, luc_error *err)
{
    if (count <= MOST_STREAMS)
        return true;
    luc_error_set(err, LUC_ERR_LIMIT, "it is over the limit of %d chained parts", MOST_STREAMS);
    return luc_error_suggest(err, "encode it again in one piece");
}

luc_decoder_opener *luc_ogg_check(luc_context *ctx, const luc_file *file, luc_error *err)
{
    luc_ogg_crc table;
    luc_ogg_crc_init(&table);
    const luc_stream stream = luc_cursor_over(file).stream;
    luc_decoder_opener *opener = NULL;
    bool ended = false;
    size_t stream_count = 0;
    for (size_t offset = 0; offset < file->size_bytes;) {
        const uint8_t *page = file->bytes + offset;
        const size_t room_bytes = file->size_bytes - offset;
        /* Some taggers append their own data. The libraries would find any page beyond that. */
        if (ended && !memmem(page, room_bytes, "OggS", 4))
            break;
        if (!check_page(&table, file, offset, err))
            return NULL;
        stream_count += (page[LUC_OGG_FLAGS_OFFSET] & LUC_OGG_FIRST_PAGE_FLAG) != 0;
        const size_t size_bytes = luc_ogg_measure_page(page, room_bytes);
        luc_decoder_opener *starting = codec_starting_in(page, size_bytes);
        const uint32_t serial = luc_read_u32le(page + LUC_OGG_SERIAL_OFFSET);
        if (!check_stream_count(stream_count, err) ||
            (starting == luc_vorbis_open &&
             !luc_vorbis_check_setup(ctx, &stream, offset, serial, err)))
            return NULL;
        opener = opener ? opener : starting;
        ended = page[LUC_OGG_FLAGS_OFFSET] & LUC_OGG_LAST_PAGE_FLAG;
        offset += size_bytes;
    }
    if (!opener) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED, "the Ogg file holds neither Opus nor Vorbis sound");
        luc_error_suggest(err, "convert it to Ogg Opus, for example with opusenc");
    }
    return opener;
}
