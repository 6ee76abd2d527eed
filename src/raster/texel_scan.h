/* What packing asks about a grid of texels. Most of a load is spent here, so each question takes a
 * block of texels at a time. */
#ifndef LUC_RASTER_TEXEL_SCAN_H
#define LUC_RASTER_TEXEL_SCAN_H

#include "base/bytes.h"
#include "raster/sprite.h"

enum {
    LUC_SCAN_TEXELS = 8 /* Their clearness fills 64 bits. */
};

/* A block in which every texel has this clearness. */
static inline uint64_t luc_block_of(uint8_t clearness)
{
    return clearness * UINT64_C(0x0101010101010101);
}

/* The first column from `x` on whose clearness is not `skipped`, or else at least `width`. */
static inline int32_t luc_skip_texels(const uint8_t *clearness, int32_t x, int32_t width,
                                      uint8_t skipped)
{
    for (; width - x >= LUC_SCAN_TEXELS; x += LUC_SCAN_TEXELS) {
        const uint64_t others = luc_read_u64le(clearness + x) ^ luc_block_of(skipped);
        if (others)
            return x + __builtin_ctzll(others) / 8;
    }
    while (x < width && clearness[x] == skipped)
        x++;
    return x;
}

/* The first column from `x` on that is solid or clear, or else `width`. */
static inline int32_t luc_skip_soft_texels(const uint8_t *clearness, int32_t x, int32_t width)
{
    while (x < width && clearness[x] % LUC_CLEAR)
        x++;
    return x;
}

/* The smallest area that holds every texel that is not clear. */
luc_rect luc_grid_visible_area(const luc_texel_grid *grid);

/* The most rows of an area together that are solid right across it, counted from its top. */
luc_rows luc_grid_solid_rows(const luc_texel_grid *grid, luc_rect area);

/* Whether any texel is neither solid nor clear. */
bool luc_grid_is_soft(const luc_texel_grid *grid);

/* Clear texels take a colour that no solid one has, which spares storing their clearness. Only
 * colours that memset can write are tried. Returns false if the picture has all 256 of them. */
bool luc_grid_find_key(const luc_texel_grid *grid, luc_pixel *key);

#endif
