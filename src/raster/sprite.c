/* From an image or a canvas to texels. */
#include "raster/sprite.h"

#include <string.h>

#include "base/context.h"
#include "base/rect.h"
#include "raster/artwork.h"
#include "raster/texel_scan.h"

enum {
    KNOWN_TEXEL_BITS = 7
};

/* Chooses between the levels either side of a value, so that 4x4 pixels average to it. */
static uint32_t dither(uint32_t value, uint32_t bits, int32_t x, int32_t y)
{
    static const uint8_t thresholds[4][4] = {
        {1, 17, 5, 21}, {25, 9, 29, 13}, {7, 23, 3, 19}, {31, 15, 27, 11}};

    uint32_t level = value >> (8 - bits);
    if (luc_widen(level, bits) > value)
        level--;
    const uint32_t below = luc_widen(level, bits);
    if (below == value)
        return level;
    const uint32_t gap = luc_widen(level + 1, bits) - below;
    return level + ((value - below) * 32 > gap * thresholds[y & 3][x & 3]);
}

static luc_texel texel_from_rgba(const uint8_t rgba[4], const luc_sprite_desc *desc, int32_t x,
                                 int32_t y)
{
    uint32_t opacity = luc_quantize(rgba[3], LUC_CLEAR);
    if (desc->alpha_cut)
        opacity = rgba[3] >= desc->alpha_cut ? LUC_CLEAR : 0;
    const luc_color color = LUC_RGB(rgba[0], rgba[1], rgba[2]);
    if (opacity == 0 || (desc->key && color == (desc->key | LUC_BLACK)))
        return (luc_texel){0, LUC_CLEAR};
    if (!desc->dither)
        return luc_texel_make(luc_color_to_pixel(color), opacity);
    return luc_texel_make(luc_pixel_pack(dither(rgba[0], 5, x, y), dither(rgba[1], 6, x, y),
                                         dither(rgba[2], 5, x, y)),
                          opacity);
}

/* A picture has few colours, so a small table spares most of the conversions. */
typedef struct known_texel {
    uint32_t rgba;
    luc_texel texel;
} known_texel;

static void convert_pixels(const luc_texel_grid *grid, const luc_artwork *artwork,
                           const luc_sprite_desc *desc)
{
    known_texel known[1 << KNOWN_TEXEL_BITS];
    for (size_t slot = 0; slot < LUC_COUNT_OF(known); slot++)
        known[slot] = (known_texel){0, {0, LUC_CLEAR}};

    const luc_rect area = desc->area;
    const bool dithers = desc->dither;
    const luc_palette *palette = artwork->palette;
    luc_pixel *colors = grid->colors;
    uint8_t *clearness = grid->clearness;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const uint8_t *row = luc_artwork_at(artwork, 0, y);
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const uint8_t *pixel =
                palette ? palette->rgba[row[x]] : row + (size_t)x * LUC_RGBA_BYTES;
            uint32_t rgba;
            memcpy(&rgba, pixel, sizeof rgba);
            known_texel *slot = &known[rgba * UINT32_C(0x9E3779B1) >> (32 - KNOWN_TEXEL_BITS)];
            if (slot->rgba != rgba || dithers)
                *slot = (known_texel){rgba, texel_from_rgba(pixel, desc, x, y)};
            *colors++ = slot->texel.color;
            *clearness++ = slot->texel.clearness;
        }
    }
}

void luc_palette_finish(luc_palette *palette)
{
    const luc_sprite_desc plain = {.key = 0};
    for (size_t index = 0; index < LUC_PALETTE_COLORS; index++) {
        const luc_texel texel = texel_from_rgba(palette->rgba[index], &plain, 0, 0);
        palette->colors[index] = texel.color;
        palette->clearness[index] = texel.clearness;
    }
}

LUC_INLINE void look_up(luc_pixel *restrict colors, uint8_t *restrict clearness,
                        const luc_palette *palette, const uint8_t *indexes, size_t count)
{
#pragma GCC unroll 8
    for (size_t x = 0; x < count; x++) {
        const size_t index = indexes[x];
        colors[x] = palette->colors[index];
        clearness[x] = palette->clearness[index];
    }
}

/* Half of most sheets is clear, so a block with a single index is worth a test. */
static void look_up_block(luc_pixel *colors, uint8_t *clearness, const luc_palette *palette,
                          const uint8_t *indexes)
{
    if (luc_read_u64le(indexes) != luc_block_of(*indexes)) {
        look_up(colors, clearness, palette, indexes, LUC_SCAN_TEXELS);
        return;
    }
    const luc_texel texel = {palette->colors[*indexes], palette->clearness[*indexes]};
    for (size_t x = 0; x < LUC_SCAN_TEXELS; x++)
        colors[x] = texel.color;
    memset(clearness, texel.clearness, LUC_SCAN_TEXELS);
}

static void look_up_texels(const luc_texel_grid *grid, const luc_artwork *artwork, luc_rect area)
{
    const luc_palette *palette = artwork->palette;
    const size_t width = (size_t)area.width;
    luc_pixel *colors = grid->colors;
    uint8_t *clearness = grid->clearness;
    for (int32_t y = 0; y < area.height; y++, colors += width, clearness += width) {
        const uint8_t *indexes = luc_artwork_at(artwork, area.x, area.y + y);
        size_t x = 0;
        for (; width - x >= LUC_SCAN_TEXELS; x += LUC_SCAN_TEXELS)
            look_up_block(colors + x, clearness + x, palette, indexes + x);
        look_up(colors + x, clearness + x, palette, indexes + x, width - x);
    }
}

static void read_artwork(const luc_texel_grid *grid, const void *source,
                         const luc_sprite_desc *desc)
{
    const luc_artwork *artwork = source;
    if (artwork->palette && !desc->key && !desc->alpha_cut && !desc->dither)
        look_up_texels(grid, artwork, desc->area);
    else
        convert_pixels(grid, artwork, desc);
}

static void read_bitmap(const luc_texel_grid *grid, const void *source, const luc_sprite_desc *desc)
{
    const luc_bitmap *bitmap = source;
    const luc_pixel key = luc_color_to_pixel(desc->key);
    size_t index = 0;
    for (int32_t y = desc->area.y; y < desc->area.y + grid->height; y++) {
        const luc_pixel *row = bitmap->pixels + (size_t)y * (bitmap->stride_bytes / sizeof *row);
        for (int32_t x = desc->area.x; x < desc->area.x + grid->width; x++, index++) {
            const bool keyed = desc->key && row[x] == key;
            grid->colors[index] = keyed ? 0 : row[x];
            grid->clearness[index] = keyed ? LUC_CLEAR : 0;
        }
    }
}

static bool lies_inside(luc_rect rect, luc_size size)
{
    return !luc_rect_is_empty(rect) && rect.x >= 0 && rect.x <= size.width - rect.width &&
           rect.y >= 0 && rect.y <= size.height - rect.height;
}

static bool has_valid_sides(luc_size size)
{
    return size.width > 0 && size.width <= LUC_MAX_SIDE && size.height > 0 &&
           size.height <= LUC_MAX_SIDE;
}

/* Fills in the defaults and checks the rest. */
static bool complete_desc(luc_sprite_desc *desc, luc_size picture, luc_error *err)
{
    if (!has_valid_sides(picture))
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "cannot make a sprite from a picture of %dx%d: sides go from 1 to %d",
                             (int)picture.width, (int)picture.height, LUC_MAX_SIDE);

    luc_rect *area = &desc->area;
    if (area->x == 0 && area->y == 0 && area->width == 0 && area->height == 0)
        *area = (luc_rect){0, 0, picture.width, picture.height};
    if (!lies_inside(*area, picture))
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "the area of %dx%d at %d,%d is not inside the picture of %dx%d",
                             (int)area->width, (int)area->height, (int)area->x, (int)area->y,
                             (int)picture.width, (int)picture.height);

    if (desc->box.width == 0 && desc->box.height == 0)
        desc->box = (luc_size){area->width, area->height};
    const luc_rect placed = {desc->area_in_box.x, desc->area_in_box.y, area->width, area->height};
    if (!has_valid_sides(desc->box) || !lies_inside(placed, desc->box))
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "a frame of %dx%d at %d,%d cannot be trimmed from a box of %dx%d",
                             (int)placed.width, (int)placed.height, (int)placed.x, (int)placed.y,
                             (int)desc->box.width, (int)desc->box.height);

    const int32_t furthest = LUC_FURTHEST_ORIGIN;
    if (desc->origin.x != luc_clamp(desc->origin.x, -furthest, furthest) ||
        desc->origin.y != luc_clamp(desc->origin.y, -furthest, furthest))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "the origin %d,%d is over %d pixels away",
                             (int)desc->origin.x, (int)desc->origin.y, (int)furthest);
    return true;
}

typedef void picture_reader(const luc_texel_grid *grid, const void *source,
                            const luc_sprite_desc *desc);

static luc_sprite *create_sprite(luc_context *ctx, picture_reader *read, const void *source,
                                 luc_size size, const luc_sprite_desc *given, luc_error *err)
{
    luc_sprite_desc desc = given ? *given : (luc_sprite_desc){.key = 0};
    if (!complete_desc(&desc, size, err))
        return NULL;

    const size_t count = (size_t)desc.area.width * (size_t)desc.area.height;
    luc_pixel *colors = luc_alloc(ctx, count, sizeof(luc_pixel) + sizeof(uint8_t), err);
    if (!colors)
        return NULL;
    const luc_texel_grid grid = {colors, (uint8_t *)(colors + count), desc.area.width,
                                 desc.area.height};
    read(&grid, source, &desc);
    luc_sprite *sprite = luc_sprite_pack(ctx, &grid, &desc, err);
    luc_free(ctx, colors);
    return sprite;
}

luc_sprite *luc_sprite_cut(luc_context *ctx, const luc_artwork *artwork,
                           const luc_sprite_desc *desc, luc_error *err)
{
    if (!artwork->pixels) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "cannot make a sprite from an image with no pixels");
        return NULL;
    }
    return create_sprite(ctx, read_artwork, artwork, (luc_size){artwork->width, artwork->height},
                         desc, err);
}

luc_sprite *luc_sprite_create(luc_context *ctx, const luc_image *image, const luc_sprite_desc *desc,
                              luc_error *err)
{
    const luc_artwork artwork = image ? luc_artwork_of_image(image) : (luc_artwork){0};
    return luc_sprite_cut(ctx, &artwork, desc, err);
}

luc_sprite *luc_sprite_capture(luc_context *ctx, const luc_canvas *canvas,
                               const luc_sprite_desc *desc, luc_error *err)
{
    const luc_bitmap bitmap = luc_canvas_bitmap(canvas);
    if (!bitmap.pixels) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "cannot capture a screen: it holds draws, not pixels");
        luc_error_suggest(err, "draw on a canvas from luc_canvas_create and capture that");
        return NULL;
    }
    return create_sprite(ctx, read_bitmap, &bitmap, (luc_size){bitmap.width, bitmap.height}, desc,
                         err);
}

void luc_sprite_destroy(luc_sprite *sprite)
{
    if (sprite)
        luc_free(sprite->ctx, sprite);
}

luc_size luc_sprite_size(const luc_sprite *sprite)
{
    return sprite->box;
}

luc_point luc_sprite_origin(const luc_sprite *sprite)
{
    return sprite->origin;
}

luc_rect luc_sprite_visible_area(const luc_sprite *sprite)
{
    return sprite->visible;
}
