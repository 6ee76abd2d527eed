/* What the tests of the triangle painter share: a frame with depths, textures and vertices. */
#ifndef TESTS_FACETS_H
#define TESTS_FACETS_H

#include <stdlib.h>
#include <string.h>

#include "raster/triangles/fill.h"
#include "support/scene.h"

/* An area's pixels and depths, with no padding, each against an unreadable page. */
typedef struct test_frame {
    luc_fill_target target;
    size_t count;
    test_guarded pixels, depths;
} test_frame;

static inline test_frame test_frame_create(luc_rect area, luc_cpu cpu, bool flush_with_end)
{
    test_frame frame = {.count = (size_t)area.width * (size_t)area.height};
    frame.pixels = test_guarded_create(frame.count * sizeof(luc_pixel), flush_with_end);
    frame.depths = test_guarded_create(frame.count * sizeof(uint16_t), flush_with_end);
    memset(frame.pixels.bytes, 0, frame.count * sizeof(luc_pixel));
    memset(frame.depths.bytes, 0, frame.count * sizeof(uint16_t));
    frame.target = (luc_fill_target){area,       frame.pixels.bytes, frame.depths.bytes,
                                     area.width, area.width,         cpu};
    return frame;
}

static inline void test_frame_destroy(test_frame *frame)
{
    test_guarded_destroy(&frame->pixels);
    test_guarded_destroy(&frame->depths);
}

static inline luc_bitmap test_frame_bitmap(const test_frame *frame, const uint16_t *values)
{
    const luc_rect area = frame->target.area;
    return (luc_bitmap){.pixels = values,
                        .width = area.width,
                        .height = area.height,
                        .stride_bytes = (size_t)area.width * sizeof *values};
}

static inline uint64_t test_fill_cases(uint64_t usual)
{
    const char *asked = getenv("LUCERO_FUZZ_CASES");
    return asked ? strtoull(asked, NULL, 10) : usual;
}

static inline luc_texture *test_texture(luc_context *ctx, luc_size size, luc_texture_desc desc,
                                        luc_color (*color_at)(int32_t x, int32_t y))
{
    uint8_t *rgba = malloc((size_t)size.width * (size_t)size.height * 4), *next = rgba;
    assert_non_null(rgba);
    for (int32_t y = 0; y < size.height; y++) {
        for (int32_t x = 0; x < size.width; x++, next += 4) {
            const luc_color color = color_at(x, y);
            next[0] = (uint8_t)(color >> 16);
            next[1] = (uint8_t)(color >> 8);
            next[2] = (uint8_t)color;
            next[3] = (uint8_t)(color >> 24);
        }
    }
    luc_texture *texture =
        luc_texture_create(ctx, &(luc_image){rgba, size.width, size.height}, &desc, NULL);
    free(rgba);
    assert_non_null(texture);
    return texture;
}

/* In a texture of up to 256x256, each texel's pixel is its row and then its column. */
static inline luc_color test_numbered_texel(int32_t x, int32_t y)
{
    return luc_pixel_to_color((luc_pixel)(y << 8 | x));
}

/* At a place in subpixels, halfway in depth. */
static inline luc_screen_vertex test_vertex(int32_t x, int32_t y, luc_color color)
{
    return (luc_screen_vertex){.x = x,
                               .y = y,
                               .closeness = 1,
                               .depth = 1 << 15,
                               .red = luc_light_from_byte(color >> 16 & 255),
                               .green = luc_light_from_byte(color >> 8 & 255),
                               .blue = luc_light_from_byte(color & 255)};
}

static inline void test_fill_triangle(const luc_fill_target *target,
                                      const luc_screen_vertex corners[3], luc_finish finish)
{
    luc_triangles_fill(target, &(luc_triangle_batch){corners, (uint32_t[]){0, 1, 2}, 1, finish});
}

/* Fills a rectangle of pixels with copies of a vertex, whose u and v go from `low` to `high`. */
static inline void test_fill_rect(const luc_fill_target *target, luc_rect rect,
                                  luc_screen_vertex model, luc_fixed low, luc_fixed high,
                                  luc_finish finish)
{
    luc_screen_vertex corners[4] = {model, model, model, model};
    for (int32_t index = 0; index < 4; index++) {
        corners[index].x = (rect.x + index % 2 * rect.width) * LUC_SUBPIXELS;
        corners[index].y = (rect.y + index / 2 * rect.height) * LUC_SUBPIXELS;
        corners[index].u = index % 2 ? high : low;
        corners[index].v = index / 2 ? high : low;
    }
    luc_triangles_fill(target,
                       &(luc_triangle_batch){corners, (uint32_t[]){0, 1, 2, 1, 2, 3}, 2, finish});
}

#endif
