/* From a frame to a display's memory. An upright frame at a whole scale goes there directly. Any
 * other is first turned or averaged, a tile at a time, into memory that stays in the cache. */
#include <lucero/driver.h>

#include <string.h>

#include "raster/converter.h"
#include "raster/placement.h"
#include "raster/resample.h"

enum {
    BATCH_PIXELS = 240, /* A multiple of every usual scale. */
    /* A tile spans a small panel, whose memory is therefore written strictly in order. */
    TILE_WIDTH = LUC_RESAMPLE_MAX_SIDE,
    TILE_HEIGHT = 8
};

/* One row of the frame, and the block of the display that it fills. */
typedef struct stripe {
    const luc_pixel *pixels;
    int32_t scale;
    int32_t hidden; /* Copies of the first pixel that fall left of the display. */
    uint8_t *bytes;
    size_t stride_bytes;
    size_t width, height;
} stripe;

/* Returns how many columns it filled, with whole groups of copies. */
LUC_INLINE size_t repeat(luc_pixel *magnified, const luc_pixel *pixels, size_t count, size_t scale)
{
    size_t done = 0;
    for (; count - done >= scale; done += scale) {
        const uint32_t twice = *pixels++ * 0x10001U;
#pragma GCC unroll 2
        for (size_t copy = 0; copy + 1 < scale; copy += 2)
            memcpy(magnified + done + copy, &twice, sizeof twice);
        if (scale % 2)
            magnified[done + scale - 1] = (luc_pixel)twice;
    }
    return done;
}

/* Repeats each of a stripe's pixels, for `count` of its columns from `column` on. */
static void magnify(luc_pixel *magnified, const stripe *band, size_t column, size_t count)
{
    const size_t scale = (size_t)band->scale;
    const size_t start = column + (size_t)band->hidden;
    const luc_pixel *pixel = band->pixels + start / scale;
    size_t copies = start % scale;
    size_t done = 0;
    if (copies == 0) {
        done = scale == 2   ? repeat(magnified, pixel, count, 2)
               : scale == 3 ? repeat(magnified, pixel, count, 3)
               : scale == 4 ? repeat(magnified, pixel, count, 4)
                            : repeat(magnified, pixel, count, scale);
        pixel += done / scale;
    }
    for (; done < count; done++) {
        magnified[done] = *pixel;
        if (++copies == scale) {
            copies = 0;
            pixel++;
        }
    }
}

LUC_INLINE void present_stripe(const luc_converter *convert, const stripe *band)
{
    if (band->scale == 1) {
        luc_convert_row(convert, band->bytes, band->pixels, band->width);
        return;
    }
    if (band->scale == 2 && convert->kind == LUC_CONVERSION_WIDEN && !band->hidden &&
        band->width % 2 == 0) {
        luc_widening doubling = convert->widening;
        doubling.doubled = true;
        doubling.echo_bytes = band->height > 1 ? (ptrdiff_t)band->stride_bytes : 0;
        convert->kernels->widen_row(band->bytes, band->pixels, band->width / 2, doubling);
        return;
    }

    /* Each copy of the row comes from our own memory, since the display's must not be read. */
    luc_pixel magnified[BATCH_PIXELS];
    uint8_t converted[BATCH_PIXELS * LUC_MAX_PIXEL_BYTES];
    for (size_t column = 0; column < band->width; column += BATCH_PIXELS) {
        const size_t count = luc_min_size(band->width - column, BATCH_PIXELS);
        magnify(magnified, band, column, count);
        const void *copy = magnified;
        if (convert->kind != LUC_CONVERSION_NONE) {
            luc_convert_row(convert, converted, magnified, count);
            copy = converted;
        }
        for (size_t row = 0; row < band->height; row++)
            memcpy(band->bytes + row * band->stride_bytes + column * convert->pixel_bytes, copy,
                   count * convert->pixel_bytes);
    }
}

/* How a frame gets to a surface: resampled to `upright`, turned, and magnified by `scale`. */
typedef struct route {
    luc_converter convert;
    const luc_surface *surface;
    const luc_bitmap *frame;
    luc_size upright;
    int32_t quarter_turns;
    int32_t scale;
    luc_point corner;
} route;

/* Fills `shown`, a part of the surface, from a picture whose top left corner is at `corner`. */
static void present_picture(const route *way, const luc_bitmap *picture, luc_point corner,
                            luc_rect shown)
{
    const luc_surface *const surface = way->surface;
    const int32_t from_left = shown.x - corner.x;
    const luc_pixel *const first_column = picture->pixels + from_left / way->scale;
    const int32_t bottom = shown.y + shown.height;
    stripe band = {
        .scale = way->scale,
        .hidden = from_left % way->scale,
        .stride_bytes = surface->stride_bytes,
        .width = (size_t)shown.width,
    };
    int32_t row = (shown.y - corner.y) / way->scale;
    for (int32_t y = shown.y; y < bottom; y += (int32_t)band.height, row++) {
        band.pixels = first_column + (size_t)row * (picture->stride_bytes / sizeof(luc_pixel));
        band.bytes = (uint8_t *)surface->pixels + (size_t)y * surface->stride_bytes +
                     (size_t)shown.x * way->convert.pixel_bytes;
        band.height = (size_t)(luc_min(corner.y + (row + 1) * way->scale, bottom) - y);
        present_stripe(&way->convert, &band);
    }
}

/* The grid by which upright pixels land turned in a tile, whose rows have no gaps between them. */
static luc_pixel_grid grid_of(luc_pixel *tile, luc_size size, int32_t quarter_turns)
{
    const ptrdiff_t width = size.width;
    const ptrdiff_t last_row = (size.height - 1) * width;
    switch (quarter_turns) {
    case 1:
        return (luc_pixel_grid){tile + width - 1, width, -1};
    case 2:
        return (luc_pixel_grid){tile + last_row + width - 1, -1, -width};
    case 3:
        return (luc_pixel_grid){tile + last_row, -width, 1};
    default:
        return (luc_pixel_grid){tile, 1, width};
    }
}

/* `tile` is a part of the turned picture, before it is magnified. */
static void present_tile(const route *way, luc_rect tile, luc_rect shown)
{
    luc_pixel pixels[TILE_WIDTH * TILE_HEIGHT];
    const luc_size turned = luc_size_turn(way->upright, way->quarter_turns);
    luc_resample(grid_of(pixels, (luc_size){tile.width, tile.height}, way->quarter_turns),
                 way->frame, way->upright, luc_rect_turn(tile, turned, -way->quarter_turns));

    const luc_bitmap picture = {pixels, tile.width, tile.height,
                                (size_t)tile.width * sizeof *pixels};
    const luc_rect area = {way->corner.x + tile.x * way->scale, way->corner.y + tile.y * way->scale,
                           tile.width * way->scale, tile.height * way->scale};
    present_picture(way, &picture, (luc_point){area.x, area.y}, luc_rect_intersect(area, shown));
}

static void present_tiles(const route *way, luc_rect shown)
{
    const int32_t left = (shown.x - way->corner.x) / way->scale;
    const int32_t top = (shown.y - way->corner.y) / way->scale;
    const int32_t right = (shown.x - way->corner.x + shown.width - 1) / way->scale + 1;
    const int32_t bottom = (shown.y - way->corner.y + shown.height - 1) / way->scale + 1;
    for (int32_t y = top; y < bottom; y += TILE_HEIGHT) {
        for (int32_t x = left; x < right; x += TILE_WIDTH) {
            const luc_rect tile = {x, y, luc_min(right - x, TILE_WIDTH),
                                   luc_min(bottom - y, TILE_HEIGHT)};
            present_tile(way, tile, shown);
        }
    }
}

void luc_surface_present(const luc_context *ctx, const luc_surface *surface,
                         const luc_placement *placement, const luc_frame *frame)
{
    const luc_size size = {frame->bitmap.width, frame->bitmap.height};
    if (surface->format.size_bytes < 2 || surface->format.size_bytes > LUC_MAX_PIXEL_BYTES ||
        !luc_placement_is_usable(placement, size))
        return;

    const luc_rect area = placement->area;
    const int32_t quarter_turns = luc_quarter_turns(placement->rotation_degrees);
    const luc_size scaled = luc_size_turn((luc_size){area.width, area.height}, quarter_turns);
    const int32_t scale = scaled.width / size.width;
    const bool is_whole =
        scaled.width == size.width * scale && scaled.height == size.height * scale;
    route way = {
        .surface = surface,
        .frame = &frame->bitmap,
        .upright = is_whole ? size : scaled,
        .quarter_turns = quarter_turns,
        .scale = is_whole ? scale : 1,
        .corner = {area.x, area.y},
    };
    luc_converter_init(&way.convert, ctx, &surface->format);

    for (size_t index = 0; index < frame->damage_count; index++) {
        const luc_rect shown =
            luc_rect_clip((luc_rect){0, 0, surface->width, surface->height},
                          luc_placement_cover(placement, size, frame->damage[index]));
        if (luc_rect_is_empty(shown))
            continue;
        if (is_whole && quarter_turns == 0)
            present_picture(&way, way.frame, way.corner, shown);
        else
            present_tiles(&way, shown);
    }
}
