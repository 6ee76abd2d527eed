/* Sprites against a model in real numbers that knows nothing of runs, chunks or kernels. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "raster/texel_scan.h"
#include "support/scene.h"

enum {
    SIDE = 96
};

static const int channel_shifts[] = {11, 5, 0};
static const int channel_tops[] = {31, 63, 31};

static int level_of(luc_pixel pixel, size_t channel)
{
    return pixel >> channel_shifts[channel] & channel_tops[channel];
}

static luc_sprite *sprite_of(luc_context *ctx, const luc_image *image, const luc_sprite_desc *desc)
{
    luc_sprite *sprite = luc_sprite_create(ctx, image, desc, NULL);
    assert_non_null(sprite);
    return sprite;
}

typedef struct drawing {
    luc_image image;
    luc_point origin, at;
    luc_style style;
    luc_blend blend;
} drawing;

static double real(luc_fixed number, double instead_of_zero)
{
    return number ? number / 65536.0 : instead_of_zero;
}

/* The texel under a pixel's centre, or a clear one. NULL if it is too near a border to say. */
static const uint8_t *model_texel(const drawing *draw, int32_t x, int32_t y)
{
    static const uint8_t clear[4] = {0};
    const double angle = real(draw->style.angle_degrees, 0) * M_PI / 180;
    const double right = x + 0.5 - draw->at.x;
    const double down = y + 0.5 - draw->at.y;
    double u =
        (right * cos(angle) + down * sin(angle)) / real(draw->style.scale_x, 1) + draw->origin.x;
    double v =
        (down * cos(angle) - right * sin(angle)) / real(draw->style.scale_y, 1) + draw->origin.y;
    u = draw->style.flip_x ? draw->image.width - u : u;
    v = draw->style.flip_y ? draw->image.height - v : v;
    if (fabs(u - round(u)) < 0.02 || fabs(v - round(v)) < 0.02)
        return NULL;
    if (u < 0 || u >= draw->image.width || v < 0 || v >= draw->image.height)
        return clear;
    return draw->image.rgba + 4 * ((ptrdiff_t)v * draw->image.width + (ptrdiff_t)u);
}

/* From 0 to 1. */
static double model_blend(const drawing *draw, const uint8_t *texel, size_t channel, double under)
{
    const double alpha = texel[3] / 255.0 * (1 - draw->style.transparency / 255.0);
    const double tint =
        draw->style.tint ? (draw->style.tint >> (16 - 8 * channel) & 255) / 255.0 : 1;
    const double color = texel[channel] / 255.0 * tint;
    if (draw->blend == LUC_BLEND_ADD)
        return fmin(under + color * alpha, 1);
    return under * (1 - alpha) + color * alpha * (draw->blend == LUC_BLEND_MULTIPLY ? under : 1);
}

static void check_pixel(const drawing *draw, const uint8_t *texel, luc_pixel under, luc_pixel got)
{
    if (texel[3] == 0) {
        assert_int_equal(got, under);
    } else if (texel[3] == 255 && !draw->blend && !draw->style.tint && !draw->style.transparency) {
        assert_int_equal(got, luc_color_to_pixel(LUC_RGB(texel[0], texel[1], texel[2])));
    } else {
        for (size_t channel = 0; channel < 3; channel++) {
            const double top = channel_tops[channel];
            const double wanted = model_blend(draw, texel, channel, level_of(under, channel) / top);
            assert_true(fabs(level_of(got, channel) / top - wanted) < 3.0 / 31);
        }
    }
}

static drawing random_drawing(luc_random *random, int32_t number)
{
    luc_size size = {luc_random_range(random, 1, number % 7 ? 40 : 300), 0};
    size.height = luc_random_range(random, 1, 70);
    drawing draw = {.image = test_image_random(random, size, (test_cover)(number % 3))};
    draw.origin = (luc_point){luc_random_range(random, -5, size.width), size.height / 3};
    draw.at = (luc_point){luc_random_range(random, 0, SIDE), SIDE / 2};

    const uint32_t traits = luc_random_next(random);
    draw.style = (luc_style){.flip_x = traits & 1, .flip_y = traits & 2};
    if (traits & 4) {
        draw.style.scale_x = luc_random_range(random, LUC_FIXED(0.2), LUC_FIXED(4));
        draw.style.scale_y = luc_random_range(random, LUC_FIXED(0.2), LUC_FIXED(4));
        draw.style.scale_x *= traits & 8 ? -1 : 1;
    }
    if (traits & 16)
        draw.style.angle_degrees = traits & 32 ? LUC_FIXED(90) * (number % 4)
                                               : luc_random_range(random, 0, LUC_FIXED(720));
    if (traits & 64) {
        draw.blend = (luc_blend)luc_random_range(random, 0, 2);
        draw.style.tint = traits & 128 ? luc_random_next(random) : 0;
        draw.style.transparency = traits & 256 ? (uint8_t)luc_random_next(random) : 0;
    }
    return draw;
}

TEST(every_style_matches_the_model)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_canvas *under = test_canvas(ctx, SIDE, SIDE);
    luc_canvas *canvas = test_canvas(ctx, SIDE, SIDE);
    luc_random random = {1};
    test_canvas_scribble(under, &random);

    for (int32_t number = 0; number < 600; number++) {
        drawing draw = random_drawing(&random, number);
        luc_sprite *sprite = sprite_of(ctx, &draw.image, &(luc_sprite_desc){.origin = draw.origin});
        luc_canvas_set_blend(canvas, LUC_BLEND_NORMAL);
        luc_draw_canvas(canvas, under, 0, 0, NULL);
        luc_canvas_set_blend(canvas, draw.blend);
        luc_draw_sprite(canvas, sprite, draw.at.x, draw.at.y, &draw.style);

        for (int32_t index = 0; index < SIDE * SIDE; index++) {
            const uint8_t *texel = model_texel(&draw, index % SIDE, index / SIDE);
            if (texel)
                check_pixel(&draw, texel, luc_canvas_bitmap(under).pixels[index],
                            luc_canvas_bitmap(canvas).pixels[index]);
        }
        luc_sprite_destroy(sprite);
        test_image_free(&draw.image);
    }
    luc_canvas_destroy(canvas);
    luc_canvas_destroy(under);
    luc_context_destroy(ctx);
}

TEST(a_white_tint_never_drifts)
{
    FOR_EACH_TIER(cpu) {
        luc_context *ctx = test_context(cpu);
        luc_canvas *canvases[] = {test_canvas(ctx, 256, 256), test_canvas(ctx, 256, 256)};
        luc_pixel *pixels = luc_canvas_edit(canvases[0]);
        for (uint32_t value = 0; value < 65536; value++)
            pixels[value] = (luc_pixel)value;

        for (size_t pass = 0; pass < 100; pass++) {
            luc_canvas *target = canvases[1 - pass % 2];
            luc_canvas_set_blend(target, LUC_BLEND_NORMAL);
            luc_draw_canvas(target, canvases[pass % 2], 0, 0, &(luc_style){.tint = LUC_WHITE});
            luc_draw_canvas(target, canvases[pass % 2], 0, 0, &(luc_style){.transparency = 100});
            luc_canvas_set_blend(target, LUC_BLEND_MULTIPLY);
            luc_fill_rect(target, (luc_rect){0, 0, 256, 256}, LUC_WHITE);
        }
        for (uint32_t value = 0; value < 65536; value++)
            assert_int_equal(pixels[value], value);
        luc_canvas_destroy(canvases[0]);
        luc_canvas_destroy(canvases[1]);
        luc_context_destroy(ctx);
    }
}

TEST(stacked_translucent_black_stays_grey_and_ends_black)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_canvas *canvas = test_canvas(ctx, 32, 1);
    luc_draw_clear(canvas, LUC_WHITE);
    luc_pixel pixel = 0;
    for (int step = 0; step < 8; step++) {
        luc_fill_rect(canvas, (luc_rect){0, 0, 32, 1}, LUC_RGBA(0, 0, 0, 128));
        pixel = luc_canvas_bitmap(canvas).pixels[0];
        assert_int_equal(level_of(pixel, 0), level_of(pixel, 2));
        assert_true(abs(level_of(pixel, 1) - 2 * level_of(pixel, 0)) <= 2);
    }
    assert_int_equal(pixel, 0);
    luc_canvas_destroy(canvas);
    luc_context_destroy(ctx);
}

static luc_canvas *canvas_with(luc_context *ctx, const luc_image *image,
                               const luc_sprite_desc *desc)
{
    luc_sprite *sprite = sprite_of(ctx, image, desc);
    luc_canvas *canvas = test_canvas(ctx, image->width, image->height);
    luc_draw_clear(canvas, LUC_RGB(0, 0, 255));
    luc_draw_sprite(canvas, sprite, 0, 0, NULL);
    luc_sprite_destroy(sprite);
    return canvas;
}

TEST(dithering_keeps_the_mean_of_a_ramp)
{
    static uint8_t ramp[16][640][4];
    for (size_t index = 0; index < sizeof ramp; index++)
        ((uint8_t *)ramp)[index] = index % 4 == 3 ? 255 : (uint8_t)(index / 4 % 640 / 10);
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    const luc_image image = {(const uint8_t *)ramp, 640, 16};
    luc_canvas *canvas = canvas_with(ctx, &image, &(luc_sprite_desc){.dither = true});

    for (int32_t block = 0; block < 160 * 4 * 3; block++) {
        int32_t error = 0;
        for (int32_t index = 0; index < 16; index++) {
            const int32_t x = block % 160 * 4 + index % 4;
            const int32_t y = block / 160 % 4 * 4 + index / 4;
            const luc_color color = luc_pixel_to_color(test_pixel(luc_canvas_bitmap(canvas), x, y));
            error += (int32_t)(color >> block / 640 * 8 & 255) - ramp[y][x][0];
        }
        assert_true(abs(error) <= 2 * 16);
    }
    luc_canvas_destroy(canvas);
    luc_context_destroy(ctx);
}

TEST(colours_that_are_exact_in_565_load_unchanged)
{
    static uint8_t rgba[65536][4];
    for (uint32_t value = 0; value < 65536; value++) {
        const luc_color color = luc_pixel_to_color((luc_pixel)value);
        for (size_t channel = 0; channel < 4; channel++)
            rgba[value][channel] = (uint8_t)(color >> (48 - 8 * channel) % 32);
    }
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    const luc_image image = {(const uint8_t *)rgba, 256, 256};
    for (int dither = 0; dither <= 1; dither++) {
        luc_canvas *canvas = canvas_with(ctx, &image, &(luc_sprite_desc){.dither = dither});
        for (uint32_t value = 0; value < 65536; value++)
            assert_int_equal(luc_canvas_bitmap(canvas).pixels[value], value);
        luc_canvas_destroy(canvas);
    }
    luc_context_destroy(ctx);
}

TEST(a_key_and_an_alpha_cut_make_pixels_clear)
{
    static const uint8_t rgba[] = {255, 0, 255, 255, 254, 0, 255, 255,
                                   255, 0, 0,   127, 255, 0, 0,   128};
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    const luc_sprite_desc desc = {.key = LUC_RGB(255, 0, 255), .alpha_cut = 128};
    luc_canvas *canvas = canvas_with(ctx, &(luc_image){rgba, 4, 1}, &desc);
    const luc_pixel wanted[] = {0x001F, 0xF81F, 0x001F, 0xF800};
    assert_memory_equal(luc_canvas_bitmap(canvas).pixels, wanted, sizeof wanted);

    luc_sprite *captured =
        luc_sprite_capture(ctx, canvas, &(luc_sprite_desc){.key = LUC_RGB(0, 0, 255)}, NULL);
    const luc_rect visible = luc_sprite_visible_area(captured);
    assert_memory_equal(&visible, (&(luc_rect){1, 0, 3, 1}), sizeof visible);
    luc_draw_clear(canvas, LUC_WHITE);
    luc_draw_sprite(canvas, captured, 0, 0, NULL);
    const luc_pixel on_white[] = {0xFFFF, 0xF81F, 0xFFFF, 0xF800};
    assert_memory_equal(luc_canvas_bitmap(canvas).pixels, on_white, sizeof on_white);
    luc_sprite_destroy(captured);
    luc_canvas_destroy(canvas);
    luc_context_destroy(ctx);
}

TEST(a_scan_finds_one_odd_texel_wherever_it_falls_in_a_block)
{
    enum {
        WIDTH = 27,
        HEIGHT = 3
    };
    for (int32_t odd = 0; odd < WIDTH * HEIGHT; odd++) {
        const int32_t x = odd % WIDTH, y = odd / WIDTH;
        luc_pixel colors[WIDTH * HEIGHT] = {0}, key;
        uint8_t clearness[WIDTH * HEIGHT];
        const luc_texel_grid grid = {colors, clearness, WIDTH, HEIGHT};
        memset(clearness, LUC_CLEAR, sizeof clearness);
        assert_true(luc_grid_find_key(&grid, &key) && key == 0);

        clearness[odd] = 0;
        const luc_rect visible = luc_grid_visible_area(&grid);
        assert_memory_equal(&visible, (&(luc_rect){x, y, 1, 1}), sizeof visible);
        assert_true(luc_grid_find_key(&grid, &key) && key == 0x0101);
        assert_false(luc_grid_is_soft(&grid));

        memset(clearness, 0, sizeof clearness);
        clearness[odd] = (uint8_t)(1 + odd % (LUC_CLEAR - 1));
        assert_true(luc_grid_is_soft(&grid));
        const luc_rows solid = luc_grid_solid_rows(&grid, (luc_rect){0, 0, WIDTH, HEIGHT});
        assert_int_equal(solid.first, y == 0);
        assert_int_equal(solid.end, y == 0 ? HEIGHT : y);
    }
}

TEST(extreme_positions_and_scales_are_safe)
{
    static const int32_t extremes[] = {INT32_MIN, -70000, -1, 1, 17, 70000, INT32_MAX};
    const size_t count = LUC_COUNT_OF(extremes);
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    test_art art = test_art_create(ctx, 1);
    luc_canvas *canvas = test_canvas(ctx, 40, 30);
    for (size_t index = 0; index < count * count * count * count * count; index++) {
        const luc_style style = {.flip_x = index % 2,
                                 .scale_x = extremes[index % count],
                                 .scale_y = extremes[index / count % count],
                                 .angle_degrees =
                                     extremes[index / count / count % count] * (index % 3 > 0)};
        luc_draw_sprite(canvas, art.sprites[index % TEST_SPRITE_COUNT],
                        extremes[index / count / count / count % count],
                        extremes[index / count / count / count / count], index % 5 ? &style : NULL);
    }

    static const uint8_t red[] = {255, 0, 0, 255};
    luc_sprite *dot = sprite_of(ctx, &(luc_image){red, 1, 1}, NULL);
    luc_draw_sprite(canvas, dot, -9000, -9000,
                    &(luc_style){.scale_x = INT32_MAX, .scale_y = INT32_MAX});
    assert_int_equal(test_pixel(luc_canvas_bitmap(canvas), 39, 29), 0xF800);
    luc_sprite_destroy(dot);
    luc_canvas_destroy(canvas);
    test_art_destroy(&art);
    luc_context_destroy(ctx);
}

TEST(bad_descriptors_are_refused)
{
    static const uint8_t rgba[4 * 4 * 4];
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_error err;
    const luc_image image = {rgba, 4, 4};
    assert_null(luc_sprite_create(ctx, &image, &(luc_sprite_desc){.area = {2, 0, 3, 4}}, &err));
    assert_contains(err.message, "3x4 at 2,0 is not inside");
    assert_null(luc_sprite_create(ctx, &image, &(luc_sprite_desc){.box = {3, 9}}, &err));
    assert_contains(err.message, "box of 3x9");
    assert_null(luc_canvas_create(ctx, &(luc_canvas_desc){-1, 4}, &err));
    assert_contains(err.message, "-1x4");
    assert_null(luc_canvas_create(ctx, &(luc_canvas_desc){4, 4, NULL, 9}, &err));
    assert_contains(err.message, "stride of 9");
    luc_context_destroy(ctx);
}

static bool create_art(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    luc_canvas *canvas = luc_canvas_create(ctx, &(luc_canvas_desc){8, 8}, err);
    luc_sprite *sprite = canvas ? luc_sprite_capture(ctx, canvas, NULL, err) : NULL;
    const bool made = sprite != NULL;
    luc_sprite_destroy(sprite);
    luc_canvas_destroy(canvas);
    return made;
}

TEST(running_out_of_memory_is_an_error)
{
    test_each_allocation_failing(NULL, create_art, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_style_matches_the_model),
        cmocka_unit_test(a_white_tint_never_drifts),
        cmocka_unit_test(stacked_translucent_black_stays_grey_and_ends_black),
        cmocka_unit_test(dithering_keeps_the_mean_of_a_ramp),
        cmocka_unit_test(colours_that_are_exact_in_565_load_unchanged),
        cmocka_unit_test(a_key_and_an_alpha_cut_make_pixels_clear),
        cmocka_unit_test(a_scan_finds_one_odd_texel_wherever_it_falls_in_a_block),
        cmocka_unit_test(extreme_positions_and_scales_are_safe),
        cmocka_unit_test(bad_descriptors_are_refused),
        cmocka_unit_test(running_out_of_memory_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
