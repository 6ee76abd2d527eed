#include "engine/trial/pictures.h"

#include <stdlib.h>

#include "base/rect.h"
#include "formats/png_write.h"

#define MARK LUC_RGB(255, 0, 255)

static int32_t channel(luc_color color, int32_t index)
{
    return (int32_t)(color >> (16 - 8 * index) & 0xFF);
}

/* A frame is opaque, so a pixel that is not differs from it. */
static int32_t distance(const uint8_t *rgba, luc_color color)
{
    int32_t greatest = 0xFF - rgba[3];
    for (int32_t index = 0; index < 3; index++)
        greatest = luc_max(greatest, abs(rgba[index] - channel(color, index)));
    return greatest;
}

static luc_color dim(luc_color color)
{
    const int32_t grey = (channel(color, 0) + 2 * channel(color, 1) + channel(color, 2)) / 10;
    return LUC_RGB(grey, grey, grey);
}

luc_picture_difference luc_picture_compare(const luc_image *expected, const luc_bitmap *actual,
                                           int32_t tolerance, luc_pixel *marked)
{
    luc_picture_difference found = {0};
    for (int32_t y = 0; y < actual->height; y++) {
        const uint8_t *rgba = expected->rgba + (size_t)y * expected->stride_bytes;
        const luc_pixel *row = actual->pixels + (size_t)y * actual->stride_bytes / sizeof *row;
        for (int32_t x = 0; x < actual->width; x++, rgba += 4) {
            const luc_color color = luc_pixel_to_color(row[x]);
            const int32_t apart = distance(rgba, color);
            found.greatest = luc_max(found.greatest, apart);
            if (marked)
                *marked++ = luc_color_to_pixel(apart > tolerance ? MARK : dim(color));
            if (apart <= tolerance)
                continue;
            const luc_rect pixel = {x, y, 1, 1};
            found.bounds = found.pixel_count++ ? luc_rect_union(found.bounds, pixel) : pixel;
        }
    }
    return found;
}

luc_file luc_picture_encode(luc_arena *arena, const luc_bitmap *bitmap, luc_error *err)
{
    char *bytes = NULL;
    size_t size_bytes = 0;
    FILE *output = open_memstream(&bytes, &size_bytes);
    const bool is_encoded = output && luc_png_write(arena->ctx, output, bitmap, NULL);
    const char *copy = NULL;
    if (output && fclose(output) == 0 && is_encoded)
        copy = luc_arena_text(arena, bytes, size_bytes, err);
    else
        luc_error_set(err, LUC_ERR_MEMORY, "out of memory for a picture");
    free(bytes);
    return (luc_file){.bytes = (const uint8_t *)copy, .size_bytes = copy ? size_bytes : 0};
}
