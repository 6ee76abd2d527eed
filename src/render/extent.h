/* A rectangle inside a canvas, packed so that one subtraction compares all four edges. Its 16-bit
 * fields are how far it reaches right, down, left and up. */
#ifndef LUC_RENDER_EXTENT_H
#define LUC_RENDER_EXTENT_H

#include <lucero/canvas.h>

typedef uint64_t luc_extent;

static inline luc_extent luc_extent_pack(int32_t right, int32_t bottom, int32_t left, int32_t top)
{
    return (uint32_t)(right | bottom << 16) |
           (uint64_t)(uint32_t)((LUC_MAX_SIDE - left) | (LUC_MAX_SIDE - top) << 16) << 32;
}

static inline luc_extent luc_extent_of(luc_rect rect)
{
    return luc_extent_pack(rect.x + rect.width, rect.y + rect.height, rect.x, rect.y);
}

/* An extent reaches this one exactly when it overlaps the rectangle. */
static inline luc_extent luc_extent_touching(luc_rect rect)
{
    return luc_extent_pack(rect.x + 1, rect.y + 1, rect.x + rect.width - 1,
                           rect.y + rect.height - 1);
}

/* An extent reaches this one exactly when it overlaps the rectangle across its whole width. */
static inline luc_extent luc_extent_spanning(luc_rect rect)
{
    return luc_extent_pack(rect.x + rect.width, rect.y + 1, rect.x, rect.y + rect.height - 1);
}

/* Whether an extent reaches at least as far as another in every direction. */
static inline bool luc_extent_reaches(luc_extent extent, luc_extent other)
{
    const uint64_t borrows = UINT64_C(0x8000800080008000);
    return (((extent | borrows) - other) & borrows) == borrows;
}

/* The least extent that reaches both. */
static inline luc_extent luc_extent_round(luc_extent a, luc_extent b)
{
    const uint64_t borrows = UINT64_C(0x8000800080008000);
    const uint64_t a_leads = ((a | borrows) - b) & borrows;
    return b ^ ((a ^ b) & (a_leads - (a_leads >> 15)));
}

static inline luc_rect luc_extent_rect(luc_extent extent)
{
    const int32_t x = LUC_MAX_SIDE - (uint16_t)(extent >> 32);
    const int32_t y = LUC_MAX_SIDE - (uint16_t)(extent >> 48);
    return (luc_rect){x, y, (uint16_t)extent - x, (uint16_t)(extent >> 16) - y};
}

#endif
