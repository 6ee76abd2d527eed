#include "raster/texel_scan.h"

#include "base/rect.h"

enum {
    SOFT_BLOCK_TEXELS = 8 * LUC_SCAN_TEXELS,
    KEY_BLOCK_TEXELS = 32
};

static const uint8_t *clearness_at(const luc_texel_grid *grid, int32_t x, int32_t y)
{
    return grid->clearness + (ptrdiff_t)y * grid->width + x;
}

static size_t count_texels(const luc_texel_grid *grid)
{
    return (size_t)grid->width * (size_t)grid->height;
}

/* The column after a row's last visible texel, or `least` if that is further right. */
static int32_t find_right_edge(const uint8_t *clearness, int32_t least, int32_t width)
{
    int32_t right = width;
    while (right - least >= LUC_SCAN_TEXELS &&
           luc_read_u64le(clearness + right - LUC_SCAN_TEXELS) == luc_block_of(LUC_CLEAR))
        right -= LUC_SCAN_TEXELS;
    while (right > least && clearness[right - 1] == LUC_CLEAR)
        right--;
    return right;
}

luc_rect luc_grid_visible_area(const luc_texel_grid *grid)
{
    int32_t left = grid->width, right = 0, top = grid->height, bottom = 0;
    for (int32_t y = 0; y < grid->height; y++) {
        const uint8_t *row = clearness_at(grid, 0, y);
        const int32_t first = luc_skip_texels(row, 0, grid->width, LUC_CLEAR);
        if (first == grid->width)
            continue;
        left = luc_min(left, first);
        right = find_right_edge(row, right, grid->width);
        top = luc_min(top, y);
        bottom = y + 1;
    }
    return bottom ? (luc_rect){left, top, right - left, bottom - top} : (luc_rect){0};
}

luc_rows luc_grid_solid_rows(const luc_texel_grid *grid, luc_rect area)
{
    luc_rows most = {0, 0};
    for (luc_rows rows = {0, 1}; rows.end <= area.height; rows.end++) {
        const uint8_t *row = clearness_at(grid, area.x, area.y + rows.end - 1);
        if (luc_skip_texels(row, 0, area.width, 0) < area.width)
            rows.first = rows.end;
        else if (rows.end - rows.first > most.end - most.first)
            most = rows;
    }
    return most;
}

static bool block_is_soft(const uint8_t *clearness)
{
    uint64_t bits = 0;
#pragma GCC unroll 8
    for (size_t index = 0; index < SOFT_BLOCK_TEXELS; index += LUC_SCAN_TEXELS)
        bits |= luc_read_u64le(clearness + index);
    return bits & luc_block_of(LUC_CLEAR - 1);
}

bool luc_grid_is_soft(const luc_texel_grid *grid)
{
    const uint8_t *next = grid->clearness, *end = next + count_texels(grid);
    while (end - next >= SOFT_BLOCK_TEXELS && !block_is_soft(next))
        next += SOFT_BLOCK_TEXELS;
    while (next < end && *next % LUC_CLEAR == 0)
        next++;
    return next < end;
}

/* Whether it is solid, with two equal bytes. There is no branch, so that blocks become vectors. */
static bool rules_out_a_key(luc_pixel color, uint8_t clearness)
{
    return (uint8_t)((color ^ color >> 8) | clearness) == 0;
}

static bool block_rules_out_a_key(const luc_pixel *colors, const uint8_t *clearness)
{
    uint8_t count = 0;
    for (size_t index = 0; index < KEY_BLOCK_TEXELS; index++)
        count += rules_out_a_key(colors[index], clearness[index]);
    return count > 0;
}

bool luc_grid_find_key(const luc_texel_grid *grid, luc_pixel *key)
{
    bool is_taken[256] = {false};
    const luc_pixel *colors = grid->colors;
    const uint8_t *clearness = grid->clearness;
    const size_t count = count_texels(grid);
    for (size_t first = 0; first < count; first += KEY_BLOCK_TEXELS) {
        first = (size_t)luc_skip_texels(clearness, (int32_t)first, (int32_t)count, LUC_CLEAR);
        const size_t end = luc_min_size(first + KEY_BLOCK_TEXELS, count);
        if (end < count && !block_rules_out_a_key(colors + first, clearness + first))
            continue;
        for (size_t index = first; index < end; index++) {
            if (rules_out_a_key(colors[index], clearness[index]))
                is_taken[colors[index] & 255] = true;
        }
    }
    for (uint32_t byte = 0; byte < LUC_COUNT_OF(is_taken); byte++) {
        if (!is_taken[byte]) {
            *key = (luc_pixel)(byte << 8 | byte);
            return true;
        }
    }
    return false;
}
