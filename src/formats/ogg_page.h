/* The layout of an Ogg page, and its checksum. */
#ifndef LUC_FORMATS_OGG_PAGE_H
#define LUC_FORMATS_OGG_PAGE_H

#include <lucero/base.h>

enum {
    LUC_OGG_FLAGS_OFFSET = 5,
    LUC_OGG_GRANULE_OFFSET = 6,
    LUC_OGG_SERIAL_OFFSET = 14,
    LUC_OGG_SEQUENCE_OFFSET = 18,
    LUC_OGG_CHECKSUM_OFFSET = 22,
    LUC_OGG_SEGMENT_COUNT_OFFSET = 26,
    LUC_OGG_HEADER_BYTES = 27, /* A byte for the size of each segment follows, then their bodies. */
    LUC_OGG_FULL_SEGMENT = 255, /* Any smaller one ends a packet. */
    LUC_OGG_MAX_HEAD_BYTES = LUC_OGG_HEADER_BYTES + UINT8_MAX,
    LUC_OGG_MAX_PAGE_BYTES = LUC_OGG_MAX_HEAD_BYTES + UINT8_MAX * LUC_OGG_FULL_SEGMENT,

    LUC_OGG_CONTINUED_FLAG = 1,
    LUC_OGG_FIRST_PAGE_FLAG = 2,
    LUC_OGG_LAST_PAGE_FLAG = 4
};

/* Ogg's CRC takes the bits of a byte in the order opposite to zlib's. */
typedef struct luc_ogg_crc {
    uint32_t remainders[256];
} luc_ogg_crc;

void luc_ogg_crc_init(luc_ogg_crc *table);
/* What a page's checksum should be. */
uint32_t luc_ogg_crc_of(const luc_ogg_crc *table, const uint8_t *page, size_t size_bytes);

/* The size of a whole page, from its first bytes; 0 if those are too few to tell. */
size_t luc_ogg_measure_page(const uint8_t *page, size_t known_bytes);

#endif
