#include "raster/haze.h"

#include "raster/canvas.h"
#include "raster/pair.h"
#include "raster/shapes.h"

/* Whether the compiler may use vectors in this file. */
#if defined(__SSE2__) || defined(__ARM_NEON)
#define HAS_VECTORS 1
#else
#define HAS_VECTORS 0
#endif

enum {
    WHOLE = 256, /* Of an opacity. */
    /* Pixels in loops of a fixed length, which compilers turn into vectors. */
    GROUP = 16,
    STRIP = 8
};

/* A 4x4 Bayer matrix, with each row written out far enough for a group to start at any column. */
#define ROW(a, b, c, d)                                            \
    {                                                              \
        a, b, c, d, a, b, c, d, a, b, c, d, a, b, c, d, a, b, c, d \
    }
static const uint16_t thresholds[4][GROUP + 4] = {
    ROW(8, 136, 40, 168),
    ROW(200, 72, 232, 104),
    ROW(56, 184, 24, 152),
    ROW(248, 120, 216, 88),
};

/* A colour's levels, as in a pixel. */
typedef struct levels {
    uint16_t red, green, blue;
} levels;

/* `kept` is the share of what is there, and `added` the share of the colour. */
LUC_INLINE uint16_t mix_level(uint16_t under, uint16_t kept, uint16_t level, uint16_t added,
                              uint16_t threshold, uint16_t top)
{
    const uint16_t mixed = (uint16_t)(under * kept + level * added + threshold) >> 8;
    return (int16_t)mixed < (int16_t)top ? mixed : top;
}

LUC_INLINE luc_pixel mix(luc_pixel under, uint16_t kept, levels color, uint16_t added,
                         uint16_t threshold)
{
    return (luc_pixel)(mix_level(under >> 11, kept, color.red, added, threshold, 31) << 11 |
                       mix_level(under >> 5 & 63, kept, color.green, added, threshold, 63) << 5 |
                       mix_level(under & 31, kept, color.blue, added, threshold, 31));
}

/* The same, with red and blue in the halves of one word. Only adding can pass a channel's top. */
LUC_INLINE luc_pixel mix_in_words(uint32_t under, uint32_t kept, levels color, uint32_t added,
                                  uint32_t threshold, bool adds)
{
    const uint32_t under_sides = (under << 5 | under) & LUC_PAIR_BLUE;
    const uint32_t color_sides = (uint32_t)color.red << 16 | color.blue;
    uint32_t sides = (under_sides * kept + color_sides * added + LUC_TWICE(threshold)) >> 8;
    uint32_t green = (luc_pixel_green(under) * kept + color.green * added + threshold) >> 8;
    if (adds) {
        const uint32_t carries = sides & LUC_TWICE(32);
        sides |= carries - (carries >> 5);
        green = green < 63 ? green : 63;
    }
    sides &= LUC_PAIR_BLUE;
    return (luc_pixel)(sides >> 5 | green << 5 | sides);
}

/* What a veil adds to each channel of two pixels, in 256ths of a level. */
typedef struct pair_shares {
    luc_pair red, green, blue;
} pair_shares;

LUC_INLINE pair_shares shares_of(levels color, uint32_t opacity, const uint16_t two_thresholds[2])
{
    const luc_pair dither = luc_pair_load(two_thresholds);
    return (pair_shares){LUC_TWICE(color.red * opacity) + dither,
                         LUC_TWICE(color.green * opacity) + dither,
                         LUC_TWICE(color.blue * opacity) + dither};
}

/* A veil's shares make a whole, so no channel passes its top. */
LUC_INLINE void veil_pair(luc_pixel pixels[2], uint32_t kept, pair_shares added)
{
    const luc_pair under = luc_pair_load(pixels);
    const luc_pair red = (under >> 11 & LUC_PAIR_BLUE) * kept + added.red;
    const luc_pair green = (under >> 5 & LUC_TWICE(63)) * kept + added.green;
    const luc_pair blue = (under & LUC_PAIR_BLUE) * kept + added.blue;
    luc_pair_store(pixels, (red << 3 & LUC_PAIR_RED) | (green >> 3 & LUC_PAIR_GREEN) |
                               (blue >> 8 & LUC_PAIR_BLUE));
}

static void veil_in_words(luc_pixel *pixels, int32_t count, const uint16_t *row, levels color,
                          uint16_t opacity)
{
    const uint32_t kept = WHOLE - (uint32_t)opacity;
    const pair_shares first = shares_of(color, opacity, row);
    const pair_shares second = shares_of(color, opacity, row + 2);
    for (const luc_pixel *end = pixels + count; pixels != end; pixels += 4) {
        luc_prefetch_ahead(pixels);
        veil_pair(pixels, kept, first);
        veil_pair(pixels + 2, kept, second);
    }
}

/* The tiers of spans are those that have no vectors. */
LUC_INLINE bool uses_vectors(const luc_target *target)
{
    return HAS_VECTORS && target->kernels->chunk_width;
}

static void paint_veil(const luc_target *target, luc_rect area, levels color, uint16_t opacity)
{
    const uint16_t kept = WHOLE - opacity;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        luc_pixel *restrict pixels = luc_target_at(target, area.x, y);
        const uint16_t *row = &thresholds[y & 3][area.x & 3];
        int32_t left = area.width;
        for (; uses_vectors(target) && left >= GROUP; left -= GROUP, pixels += GROUP) {
            for (int32_t x = 0; x < GROUP; x++)
                pixels[x] = mix(pixels[x], kept, color, opacity, row[x]);
        }
        const int32_t fours = left & -4;
        veil_in_words(pixels, fours, row, color, opacity);
        for (int32_t x = fours; x < left; x++)
            pixels[x] = mix_in_words(pixels[x], kept, color, opacity, row[x & 3], false);
    }
}

/* d^2 / r^2 in 256ths, for a distance along one axis that is less than the radius. */
static int16_t remoteness(int32_t distance, uint32_t per_rim)
{
    return (int16_t)(((uint32_t)(distance * distance) << 2 * LUC_SPOT_BITS) * per_rim >> 23);
}

/* The opacity goes by (1 - d^2 / r^2)^2, which needs no root. The first `done` columns are left as
 * they are. The dither moves with the spot, so that many in a heap do not all round the same pixels
 * up. */
LUC_INLINE void paint_strip(const luc_target *target, const luc_command *command, luc_rect strip,
                            int32_t done, levels color, uint32_t per_rim)
{
    const uint16_t opacity = (uint16_t)command->shape.haze.opacity;
    const uint16_t spared = command->blend == LUC_BLEND_ADD ? UINT16_MAX : 0;
    const int32_t across = strip.x - command->at.x;
    int16_t columns[STRIP];
    for (int32_t x = 0; x < strip.width; x++)
        columns[x] = (int16_t)(x < done ? WHOLE : remoteness(across + x, per_rim));
    for (int32_t y = strip.y; y < strip.y + strip.height; y++) {
        luc_pixel *restrict pixels = luc_target_at(target, strip.x, y);
        const int16_t room = (int16_t)(WHOLE - 1 - remoteness(y - command->at.y, per_rim));
        const uint16_t *row = &thresholds[(y - command->at.y) & 3][across & 3];
        for (int32_t x = 0; x < strip.width; x++) {
            const int16_t inside = (int16_t)(room - columns[x]);
            const uint16_t depth = (uint16_t)(inside > 0 ? inside : 0);
            const uint16_t added = (uint16_t)(((uint16_t)(depth * depth) >> 8) * opacity) >> 8;
            const uint16_t kept = (uint16_t)(WHOLE - added + (added >> 2 & spared));
            pixels[x] = mix(pixels[x], kept, color, added, row[x]);
        }
    }
}

typedef struct spot_row {
    const int16_t *columns; /* The remoteness of each. */
    const uint16_t *thresholds;
    int32_t room;
    uint32_t opacity;
    levels color;
} spot_row;

LUC_INLINE void spot_in_words(luc_pixel *pixels, int32_t width, spot_row row, bool adds)
{
    for (; width > 0; width--, pixels++, row.thresholds++) {
        const int32_t depth = row.room - *row.columns++;
        if (depth <= 0)
            continue;
        const uint32_t added = ((uint32_t)(depth * depth) >> 8) * row.opacity >> 8;
        const uint32_t kept = WHOLE - added + (adds ? added >> 2 : 0);
        *pixels = mix_in_words(*pixels, kept, row.color, added, *row.thresholds, adds);
    }
}

/* As paint_strip, for up to a group of columns. Without vectors it pays to skip the corners. */
__attribute__((noinline)) static void paint_strip_in_words(const luc_target *target,
                                                           const luc_command *command,
                                                           luc_rect strip, levels color,
                                                           uint32_t per_rim)
{
    const int32_t across = strip.x - command->at.x;
    int16_t columns[GROUP];
    for (int32_t x = 0; x < strip.width; x++)
        columns[x] = remoteness(across + x, per_rim);
    for (int32_t y = strip.y; y < strip.y + strip.height; y++) {
        luc_pixel *pixels = luc_target_at(target, strip.x, y);
        const int32_t down = y - command->at.y;
        const spot_row row = {columns, &thresholds[down & 3][across & 3],
                              WHOLE - 1 - remoteness(down, per_rim),
                              (uint32_t)command->shape.haze.opacity, color};
        if (command->blend == LUC_BLEND_ADD)
            spot_in_words(pixels, strip.width, row, true);
        else
            spot_in_words(pixels, strip.width, row, false);
    }
}

static void paint_spot(const luc_target *target, const luc_command *command, luc_rect area,
                       levels color)
{
    const uint32_t radius = (uint32_t)command->shape.haze.radius;
    const uint32_t per_rim = (1U << 31) / (radius * radius);
    if (area.width < STRIP || !uses_vectors(target)) {
        for (int32_t x = area.x, right = area.x + area.width; x < right; x += GROUP)
            paint_strip_in_words(target, command,
                                 (luc_rect){x, area.y, luc_min(right - x, GROUP), area.height},
                                 color, per_rim);
        return;
    }
    for (int32_t done = 0; done < area.width; done += STRIP) {
        const int32_t start = luc_min(done, area.width - STRIP);
        paint_strip(target, command, (luc_rect){area.x + start, area.y, STRIP, area.height},
                    done - start, color, per_rim);
    }
}

void luc_haze_paint(const luc_target *target, const luc_command *command, luc_rect area)
{
    const luc_pixel pixel = luc_color_to_pixel(command->color);
    const levels color = {(uint16_t)luc_pixel_red(pixel), (uint16_t)luc_pixel_green(pixel),
                          (uint16_t)luc_pixel_blue(pixel)};
    if (command->shape.haze.radius)
        paint_spot(target, command, area, color);
    else
        paint_veil(target, area, color, (uint16_t)command->shape.haze.opacity);
}

static luc_command haze_command(luc_color color, luc_rect bounds)
{
    const int32_t alpha = (int32_t)(color >> 24);
    luc_command command = {
        .kind = LUC_COMMAND_HAZE,
        .opacity = alpha > 0,
        .color = color,
        .bounds = bounds,
        .shape.words = {0, 0, 0},
    };
    command.shape.haze.opacity = alpha + (alpha >> 7);
    return command;
}

void luc_draw_veil(luc_canvas *canvas, luc_color color)
{
    luc_command command = haze_command(color, canvas->clip);
    /* A renderer skips what a solid fill hides. */
    if (command.shape.haze.opacity == WHOLE) {
        command.kind = LUC_COMMAND_FILL;
        command.opacity = LUC_CLEAR;
    }
    luc_canvas_submit(canvas, &command,
                      command.kind == LUC_COMMAND_FILL ? luc_fill_paint : luc_haze_paint);
}

void luc_draw_spot(luc_canvas *canvas, luc_point center, int32_t radius, luc_color color)
{
    radius = luc_clamp(radius, 1, LUC_MAX_SPOT_RADIUS);
    const int64_t reach = (radius - 1) >> LUC_SPOT_BITS;
    luc_command command =
        haze_command(color, luc_rect_between(canvas->clip, center.x - reach, center.y - reach,
                                             center.x + reach + 1, center.y + reach + 1));
    command.blend = (uint8_t)canvas->blend;
    command.at = center;
    command.shape.haze.radius = radius;
    luc_canvas_submit(canvas, &command, luc_haze_paint);
}
