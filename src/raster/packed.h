/* Prebuilt sprites, which are drawn from their bytes. docs/formats.md gives the layout. */
#ifndef LUC_RASTER_PACKED_H
#define LUC_RASTER_PACKED_H

#include "base/bytes.h"
#include "raster/kernels.h"

enum {
    LUC_PACKED_MAX_COLORS = 256,
    LUC_PACKED_MAX_WIDTH = 4096, /* So that the size of any row fits in 16 bits. */
    LUC_PACKED_MAX_GAP = 255,
    LUC_PACKED_MAX_SPAN = 127,
    LUC_PACKED_SOFT = 128 /* Added to the length of a span whose texels are translucent. */
};

/* A frame's rows. They have been checked. */
typedef struct luc_packed {
    const uint8_t *rows;
    const uint8_t *palette; /* Colours, and then as many clearnesses. */
    size_t color_count;     /* With 0, spans hold texels in place of indexes. */
} luc_packed;

/* A place in a row, and the span that was last read there. */
typedef struct luc_packed_span {
    const uint8_t *next, *row_end;
    const uint8_t *texels;
    int32_t x, length;
    bool is_soft;
} luc_packed_span;

/* Before the first span of the row that starts there. Its `row_end` starts the next row. */
LUC_INLINE luc_packed_span luc_packed_row(const uint8_t *row)
{
    return (luc_packed_span){row + 2, row + 2 + luc_read_u16le(row), NULL, 0, 0, false};
}

/* The bytes that each texel of a span takes. */
LUC_INLINE size_t luc_packed_texel_bytes(const luc_packed *packed, bool is_soft)
{
    return packed->color_count ? 1 : 2 + (size_t)is_soft;
}

/* Reads the next span. Returns false at the end of the row. */
LUC_INLINE bool luc_packed_next(luc_packed_span *span, const luc_packed *packed)
{
    if (span->next == span->row_end)
        return false;
    span->x += span->length + span->next[0];
    span->length = span->next[1] & LUC_PACKED_MAX_SPAN;
    span->is_soft = span->next[1] & LUC_PACKED_SOFT;
    span->texels = span->next + 2;
    span->next =
        span->texels + (size_t)span->length * luc_packed_texel_bytes(packed, span->is_soft);
    return true;
}

void luc_packed_draw(const luc_blit *blit, const luc_packed *packed, const luc_kernels *kernels);

/* Writes the visible texels of an area, whose top left goes to `colors` and `clearness`. */
void luc_packed_unpack(luc_pixel *colors, uint8_t *clearness, int32_t stride,
                       const luc_packed *packed, luc_rect area);

#endif
