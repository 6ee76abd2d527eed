/* Light maps: every tier against a pixel-by-pixel model, and what the model must look like. */
#include <stdlib.h>
#include <string.h>

#include <lucero/renderer.h>

#include "raster/light_map.h"
#include "support/scene.h"

enum {
    CASES = 200,
    MOST_SAMPLES = 24
};

static uint32_t model_channel(const luc_light_map *map, luc_point at, int channel, uint32_t value)
{
    static const uint32_t bayer[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    const uint32_t step = (uint32_t)map->step_pixels;
    const uint32_t right = (uint32_t)at.x % step / 2 * 2, down = (uint32_t)at.y % step / 2 * 2;
    uint32_t across[2];
    for (int32_t row = 0; row < 2; row++) {
        const luc_light_level *left =
            &map->samples[(at.y / map->step_pixels + row) * map->columns + at.x / map->step_pixels];
        across[row] = (luc_light_channel(left[0], channel) * (step - right) +
                       luc_light_channel(left[1], channel) * right) /
                      step;
    }
    const uint32_t light = (across[0] * (step - down) + across[1] * down + step - 1) / step;
    const uint32_t top = channel == 1 ? 63 : 31;
    const uint32_t lit = (value * light + bayer[at.y % 4][at.x % 4] * 16 + 8) / 256;
    return lit < top ? lit : top;
}

static luc_pixel model_pixel(const luc_light_map *map, luc_point at, luc_pixel pixel)
{
    if (at.x < 0 || at.y < 0 || at.x >= (map->columns - 1) * map->step_pixels ||
        at.y >= (map->rows - 1) * map->step_pixels)
        return pixel;
    return luc_pixel_pack(model_channel(map, at, 0, luc_pixel_red(pixel)),
                          model_channel(map, at, 1, luc_pixel_green(pixel)),
                          model_channel(map, at, 2, luc_pixel_blue(pixel)));
}

static void check_case(luc_context *ctx, uint64_t number)
{
    luc_random random = {number};
    luc_light_map map = {.step_pixels = 2 << number % 3};
    map.columns = luc_random_range(&random, 2, MOST_SAMPLES);
    map.rows = luc_random_range(&random, 2, MOST_SAMPLES / 2);
    const size_t count = (size_t)map.columns * (size_t)map.rows;
    test_guarded samples = test_guarded_create(count * sizeof(luc_light_level), true);
    /* Light that cannot overflow a channel takes a shorter way. */
    const uint32_t mask = number % 7 < 3 ? LUC_LIGHT_LEVEL(255, 255, 255) : UINT32_MAX;
    const uint32_t even_levels[] = {luc_random_next(&random) & mask, 0, LUC_WHITE_LIGHT};
    for (size_t index = 0; index < count; index++)
        ((luc_light_level *)samples.bytes)[index] =
            number % 4 ? luc_random_next(&random) & mask : even_levels[number / 12 % 3];
    map.samples = samples.bytes;

    luc_canvas_desc desc = {.width = luc_random_range(&random, 1, 120)};
    desc.height = luc_random_range(&random, 1, 40);
    const size_t area = (size_t)desc.width * (size_t)desc.height;
    test_guarded pixels = test_guarded_create(area * sizeof(luc_pixel), number % 2);
    desc.pixels = pixels.bytes;
    luc_canvas *canvas = luc_canvas_create(ctx, &desc, NULL);
    test_canvas_scribble(canvas, &random);
    if (number % 5 < 2) {
        luc_rect clip = {luc_random_range(&random, 0, desc.width), 1, 0, 30};
        clip.width = luc_random_range(&random, 1, 70);
        luc_canvas_set_clip(canvas, clip);
    }
    luc_point at = {luc_random_range(&random, -70, 20), 0};
    at.y = luc_random_range(&random, -40, 10);

    luc_canvas *wanted = test_canvas(ctx, desc.width, desc.height);
    const luc_rect clip = luc_canvas_clip(canvas);
    luc_pixel *model = memcpy(luc_canvas_edit(wanted), desc.pixels, area * sizeof(luc_pixel));
    for (int32_t y = clip.y; y < clip.y + clip.height; y++) {
        for (int32_t x = clip.x; x < clip.x + clip.width; x++)
            model[y * desc.width + x] =
                model_pixel(&map, (luc_point){x - at.x, y - at.y}, model[y * desc.width + x]);
    }
    luc_draw_light(canvas, &map, at.x, at.y);
    assert_bitmaps_equal(luc_canvas_bitmap(canvas), luc_canvas_bitmap(wanted), number);

    luc_canvas_destroy(wanted);
    luc_canvas_destroy(canvas);
    test_guarded_destroy(&pixels);
    test_guarded_destroy(&samples);
}

TEST(every_tier_agrees_with_the_model)
{
    const char *asked = getenv("LUCERO_FUZZ_CASES");
    const uint64_t cases = asked ? strtoull(asked, NULL, 10) : CASES;
    FOR_EACH_TIER(cpu) {
        luc_context *ctx = test_context(cpu);
        for (uint64_t number = 0; number < cases; number++)
            check_case(ctx, number);
        luc_context_destroy(ctx);
    }
}

/* The stray sample keeps the square from being passed over as even. */
TEST(full_light_changes_no_colour)
{
    luc_light_level samples[LUC_LIGHT_SAMPLES * LUC_LIGHT_SAMPLES] = {0};
    for (size_t index = 0; index + 1 < LUC_COUNT_OF(samples); index++)
        samples[index] = LUC_WHITE_LIGHT;
    const luc_light_map map = {samples, LUC_LIGHT_SAMPLES, LUC_LIGHT_SAMPLES};
    FOR_EACH_TIER(cpu) {
        luc_context *ctx = test_context(cpu);
        luc_canvas *canvas = test_canvas(ctx, 64, 32);
        luc_pixel *pixels = luc_canvas_edit(canvas);
        for (uint32_t first = 0; first < 65536; first += 2048) {
            for (uint32_t index = 0; index < 2048; index++)
                pixels[index] = (luc_pixel)(first + index);
            luc_draw_light(canvas, &map, 0, 0);
            for (uint32_t index = 0; index < 2048; index++)
                assert_int_equal(pixels[index], first + index);
        }
        luc_canvas_destroy(canvas);
        luc_context_destroy(ctx);
    }
}

/* Rounding without a dither would be off by 4 of 255, and by different amounts in green. */
TEST(a_dark_ramp_has_no_bands_and_stays_grey)
{
    enum {
        COLUMNS = 65
    };
    luc_light_level samples[2 * COLUMNS];
    for (int32_t index = 0; index < 2 * COLUMNS; index++)
        samples[index] = LUC_LIGHT_LEVEL(index % COLUMNS, index % COLUMNS, index % COLUMNS);
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_canvas *canvas = test_canvas(ctx, 512, 4);
    luc_draw_clear(canvas, LUC_WHITE);
    luc_draw_light(canvas, &(luc_light_map){samples, COLUMNS, 2}, 0, 0);

    for (int32_t left = 0; left < 512; left += 4) {
        double red = 0, green = 0, blue = 0;
        for (int32_t index = 0; index < 16; index++) {
            const luc_pixel pixel =
                test_pixel(luc_canvas_bitmap(canvas), left + index % 4, index / 4);
            red += luc_pixel_red(pixel) * 255.0 / 31 / 16;
            green += luc_pixel_green(pixel) * 255.0 / 63 / 16;
            blue += luc_pixel_blue(pixel) * 255.0 / 31 / 16;
        }
        const double exact = (left + 1.5) / 8 * 255 / 256;
        assert_float_equal(red, exact, 1.0);
        assert_float_equal(green, red, 0.5);
        assert_float_equal(blue, red, 0.0);
    }
    luc_canvas_destroy(canvas);
    luc_context_destroy(ctx);
}

static int32_t draw_frame(luc_renderer *renderer, luc_canvas *wanted, const luc_light_map *map)
{
    luc_canvas *const canvases[] = {luc_renderer_begin(renderer), wanted};
    for (size_t index = 0; index < LUC_COUNT_OF(canvases); index++) {
        luc_draw_clear(canvases[index], LUC_RGB(200, 150, 100));
        luc_draw_light(canvases[index], map, -5, -3);
    }
    const luc_frame *frame = luc_renderer_end(renderer, NULL);
    assert_non_null(frame);
    assert_bitmaps_equal(frame->bitmap, luc_canvas_bitmap(wanted), 0);
    int32_t damaged = 0;
    for (size_t index = 0; index < frame->damage_count; index++)
        damaged += frame->damage[index].width * frame->damage[index].height;
    return damaged;
}

TEST(a_change_repaints_only_its_squares)
{
    luc_light_level samples[32][42];
    luc_random random = {1};
    for (size_t index = 0; index < sizeof samples / sizeof **samples; index++)
        samples[index / 42][index % 42] = luc_random_next(&random);
    const luc_light_map map = {samples[0], 42, 32};
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_renderer *renderer =
        luc_renderer_create(ctx, &(luc_renderer_desc){.target = {320, 240}}, NULL);
    luc_canvas *wanted = test_canvas(ctx, 320, 240);

    assert_int_equal(draw_frame(renderer, wanted, &map), 320 * 240);
    assert_int_equal(draw_frame(renderer, wanted, &map), 0);
    samples[12][12] = 0;
    assert_int_equal(draw_frame(renderer, wanted, &map), 64 * 64);
    samples[16][16] = 0;
    assert_int_equal(draw_frame(renderer, wanted, &map), 128 * 128);

    luc_draw_light(wanted, &map, INT32_MAX, INT32_MIN);
    luc_draw_light(wanted, &(luc_light_map){samples[0], INT32_MIN, 0}, 0, 0);
    luc_draw_light(wanted, NULL, 0, 0);
    luc_canvas_destroy(wanted);
    luc_renderer_destroy(renderer);
    luc_context_destroy(ctx);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tier_agrees_with_the_model),
        cmocka_unit_test(full_light_changes_no_colour),
        cmocka_unit_test(a_dark_ramp_has_no_bands_and_stays_grey),
        cmocka_unit_test(a_change_repaints_only_its_squares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
