/* Every tier draws what scalar draws, on memory that ends at an unreadable page. */
#include <string.h>

#include "base/hash.h"
#include "raster/haze.h"
#include "raster/pair.h"
#include "support/scene.h"

enum {
    ART_SETS = 12,
    CASES_PER_SET = 1000,
    PADDING = 0xA5
};

typedef struct tier {
    luc_context *ctx;
    test_art art;
} tier;

typedef struct trial {
    test_guarded memory;
    size_t size_bytes;
    luc_canvas *canvas;
} trial;

static void assert_only_clip_changed(const trial *run, const trial *before)
{
    const luc_rect clip = luc_canvas_clip(run->canvas);
    const size_t stride_pixels = luc_canvas_bitmap(run->canvas).stride_bytes / sizeof(luc_pixel);
    const luc_pixel *now = run->memory.bytes;
    const luc_pixel *then = before->memory.bytes;
    for (size_t index = 0; index < run->size_bytes / sizeof *now; index++) {
        const int32_t x = (int32_t)(index % stride_pixels) - clip.x;
        const int32_t y = (int32_t)(index / stride_pixels) - clip.y;
        if (x < 0 || x >= clip.width || y < 0 || y >= clip.height)
            assert_true(now[index] == then[index]);
    }
}

/* A canvas of random size, stride and contents. Its size sets its alignment. */
static trial trial_create(luc_context *ctx, luc_random *random, uint64_t number)
{
    luc_canvas_desc desc = {.width = luc_random_range(random, 1, number % 8 ? 70 : 330)};
    desc.height = luc_random_range(random, 1, 24);
    const int32_t padding = number % 3 ? luc_random_range(random, 0, 9) : 0;
    desc.stride_bytes = (size_t)(desc.width + padding) * sizeof(luc_pixel);

    trial run = {.size_bytes = desc.stride_bytes * (size_t)desc.height - (size_t)padding * 2};
    run.memory = test_guarded_create(run.size_bytes, number % 2);
    desc.pixels = memset(run.memory.bytes, PADDING, run.size_bytes);
    run.canvas = luc_canvas_create(ctx, &desc, NULL);
    assert_non_null(run.canvas);
    test_canvas_scribble(run.canvas, random);
    return run;
}

static trial trial_run(const tier *kernels, uint64_t number, bool draws)
{
    luc_random random = {number};
    const trial run = trial_create(kernels->ctx, &random, number);
    const luc_size size = luc_canvas_size(run.canvas);
    luc_point at = {luc_random_range(&random, -8, size.width + 8), 0};
    at.y = luc_random_range(&random, -4, size.height + 4);
    if (draws)
        test_draw_random(run.canvas, &kernels->art, luc_random_next(&random), at);
    return run;
}

static void trial_destroy(trial *run)
{
    luc_canvas_destroy(run->canvas);
    test_guarded_destroy(&run->memory);
}

static uint64_t check_case(const tier tiers[], uint64_t number, uint64_t checksum)
{
    trial before = trial_run(&tiers[LUC_CPU_SCALAR], number, false);
    trial wanted = trial_run(&tiers[LUC_CPU_SCALAR], number, true);
    assert_only_clip_changed(&wanted, &before);
    for (luc_cpu cpu = test_next_tier(LUC_CPU_SCALAR); cpu; cpu = test_next_tier(cpu)) {
        trial got = trial_run(&tiers[cpu], number, true);
        assert_bitmaps_equal(luc_canvas_bitmap(got.canvas), luc_canvas_bitmap(wanted.canvas),
                             number);
        assert_true(memcmp(got.memory.bytes, wanted.memory.bytes, got.size_bytes) == 0);
        trial_destroy(&got);
    }
    checksum = luc_hash_words(checksum, wanted.memory.bytes, wanted.size_bytes / sizeof(luc_pixel));
    trial_destroy(&before);
    trial_destroy(&wanted);
    return checksum;
}

TEST(every_tier_and_every_cpu_draws_the_same)
{
    uint64_t checksum = LUC_HASH_START;
    for (uint64_t set = 0; set < ART_SETS; set++) {
        tier tiers[LUC_CPU_NEON + 1];
        FOR_EACH_TIER(cpu) {
            tiers[cpu].ctx = test_context(cpu);
            tiers[cpu].art = test_art_create(tiers[cpu].ctx, set);
        }
        for (uint64_t index = 0; index < CASES_PER_SET; index++)
            checksum = check_case(tiers, set * CASES_PER_SET + index, checksum);
        FOR_EACH_TIER(cpu) {
            test_art_destroy(&tiers[cpu].art);
            luc_context_destroy(tiers[cpu].ctx);
        }
    }
    /* This ties one CPU's scalar code to another's. */
    assert_int_equal(checksum, UINT64_C(0xBA7CE8A79647F0F0));
}

enum {
    KEY_COUNT = 256
};

/* A row of the colours that may stand for clear texels, but for one, over a row with holes. */
static luc_sprite *sprite_of_keys(luc_context *ctx, int32_t left_out, luc_pixel colors[KEY_COUNT])
{
    uint8_t rgba[2][KEY_COUNT][4];
    for (int32_t x = 0; x < KEY_COUNT; x++) {
        colors[x] = (luc_pixel)(x == left_out ? 1 : x << 8 | x);
        const luc_color color = luc_pixel_to_color(colors[x]);
        for (int32_t y = 0; y < 2; y++) {
            rgba[y][x][0] = (uint8_t)(color >> 16);
            rgba[y][x][1] = (uint8_t)(color >> 8);
            rgba[y][x][2] = (uint8_t)color;
            rgba[y][x][3] = y && x % 2 ? 0 : 255;
        }
    }
    const luc_image image = {.rgba = (uint8_t *)rgba, .width = KEY_COUNT, .height = 2};
    luc_sprite *sprite = luc_sprite_create(ctx, &image, NULL, NULL);
    assert_non_null(sprite);
    return sprite;
}

static void check_keys(luc_context *ctx, int32_t left_out, int32_t scale)
{
    const luc_pixel background = 0x1234;
    luc_pixel colors[KEY_COUNT];
    luc_sprite *sprite = sprite_of_keys(ctx, left_out, colors);
    luc_canvas *canvas = test_canvas(ctx, KEY_COUNT * scale, 2);
    luc_draw_clear(canvas, luc_pixel_to_color(background));
    luc_draw_sprite(canvas, sprite, 0, 0, &(luc_style){.scale_x = scale * LUC_FIXED_ONE});

    const luc_bitmap bitmap = luc_canvas_bitmap(canvas);
    const luc_pixel *holed = bitmap.pixels + bitmap.stride_bytes / sizeof(luc_pixel);
    for (int32_t x = 0; x < bitmap.width; x++) {
        assert_int_equal(bitmap.pixels[x], colors[x / scale]);
        assert_int_equal(holed[x], x / scale % 2 ? background : colors[x / scale]);
    }
    luc_canvas_destroy(canvas);
    luc_sprite_destroy(sprite);
}

TEST(no_colour_of_a_sprite_is_taken_for_clear)
{
    FOR_EACH_TIER(cpu) {
        luc_context *ctx = test_context(cpu);
        for (int32_t left_out = -1; left_out < KEY_COUNT; left_out++) {
            check_keys(ctx, left_out, 1);
            check_keys(ctx, left_out, 2);
        }
        luc_context_destroy(ctx);
    }
}

/* Draws an image at 8,1 on a scribbled canvas, clipped to some columns. */
static luc_canvas *draw_image(luc_context *ctx, const luc_image *image, const luc_style *style,
                              int32_t left, int32_t width)
{
    const int32_t height = style->scale_y ? 200 : 5;
    luc_sprite *sprite = luc_sprite_create(ctx, image, NULL, NULL);
    luc_canvas *canvas = test_canvas(ctx, 152, height);
    test_canvas_scribble(canvas, &(luc_random){1});
    luc_canvas_set_clip(canvas, (luc_rect){left, 0, width, height});
    luc_draw_sprite(canvas, sprite, 8, 1, style);
    luc_sprite_destroy(sprite);
    return canvas;
}

static void check_image(luc_size size, test_cover cover, luc_style style, int32_t cut_count)
{
    luc_image image = test_image_random(&(luc_random){(uint64_t)size.width}, size, cover);
    luc_context *scalar = test_context(LUC_CPU_SCALAR);
    for (luc_cpu cpu = test_next_tier(LUC_CPU_SCALAR); cpu; cpu = test_next_tier(cpu)) {
        luc_context *ctx = test_context(cpu);
        for (int32_t cut = 0; cut < cut_count; cut++) {
            luc_canvas *wanted = draw_image(scalar, &image, &style, cut, 152 - 4 * cut);
            luc_canvas *got = draw_image(ctx, &image, &style, cut, 152 - 4 * cut);
            assert_bitmaps_equal(luc_canvas_bitmap(got), luc_canvas_bitmap(wanted), (uint64_t)cut);
            luc_canvas_destroy(wanted);
            luc_canvas_destroy(got);
        }
        luc_context_destroy(ctx);
    }
    luc_context_destroy(scalar);
    test_image_free(&image);
}

/* These have loops of their own, which random draws seldom reach. */
TEST(solid_tiles_and_tall_enlargements_match_scalar)
{
    static const int32_t widths[] = {8, 16, 19, 32, 48, 64, 70, 127};
    for (size_t index = 0; index < LUC_COUNT_OF(widths); index++) {
        const luc_size size = {widths[index], 3};
        check_image(size, TEST_SOLID, (luc_style){.flip_y = index % 2}, 38);
        check_image(size, TEST_SOLID, (luc_style){.flip_x = true, .transparency = 70}, 38);
        check_image((luc_size){size.width, 40}, TEST_KEYED,
                    (luc_style){.scale_x = LUC_FIXED(1.3), .scale_y = LUC_FIXED(4.5)}, 1);
    }
}

TEST(halving_rounds_as_any_other_opacity)
{
    for (uint32_t color = 0; color <= UINT16_MAX; color++) {
        const luc_pixel under = (luc_pixel)(color * 40503 >> 3);
        const luc_shade half = {128, 128, 128, LUC_CLEAR / 2, 255};
        assert_int_equal(
            luc_pixel_average(under, (luc_pixel)color),
            luc_pixel_over(under, luc_texel_shade((luc_texel){(luc_pixel)color, 0}, &half)));
    }
}

/* Scalar is the other tiers' reference, so its pairs are held to the arithmetic of one pixel. */
TEST(a_pair_is_drawn_as_two_pixels_are)
{
    luc_random random = {1};
    for (uint32_t left = 0; left <= UINT16_MAX; left++) {
        const luc_pixel right = (luc_pixel)luc_random_next(&random);
        const luc_pixel color = (luc_pixel)luc_random_next(&random);
        const luc_texel texel = luc_texel_make(color, (uint32_t)luc_random_range(&random, 0, 32));
        for (luc_blend blend = LUC_BLEND_NORMAL; blend <= LUC_BLEND_MULTIPLY; blend++) {
            const luc_pair got = luc_pair_blend((luc_pair)right << 16 | left, texel, blend);
            assert_true((luc_pixel)got == luc_pixel_blend((luc_pixel)left, texel, blend) &&
                        got >> 16 == luc_pixel_blend(right, texel, blend));
        }
    }
}

static uint64_t hash_of(const luc_canvas *canvas, uint64_t hash)
{
    const luc_bitmap bitmap = luc_canvas_bitmap(canvas);
    return luc_hash_words(hash, bitmap.pixels,
                          bitmap.stride_bytes / sizeof(luc_pixel) * (size_t)bitmap.height);
}

TEST(haze_is_the_same_with_vectors_and_without)
{
    FOR_EACH_TIER(cpu) {
        luc_context *ctx = test_context(cpu);
        uint64_t checksum = LUC_HASH_START;
        for (uint64_t number = 0; number < 400; number++) {
            luc_random random = {number};
            luc_canvas *canvas = test_canvas(ctx, 60, 6);
            test_canvas_scribble(canvas, &random);
            luc_rect clip = {luc_random_range(&random, 0, 7), 1, 0, 5};
            clip.width = luc_random_range(&random, 1, 53);
            luc_canvas_set_clip(canvas, clip);
            luc_canvas_set_blend(canvas, number % 2 ? LUC_BLEND_ADD : LUC_BLEND_NORMAL);
            const luc_point center = {luc_random_range(&random, 0, 59), 3};
            const int32_t radius = luc_random_range(&random, 1, 30 << LUC_SPOT_BITS);
            luc_draw_spot(canvas, center, radius, luc_random_next(&random));
            luc_draw_veil(canvas, luc_random_next(&random));
            checksum = hash_of(canvas, checksum);
            luc_canvas_destroy(canvas);
        }
        assert_int_equal(checksum, UINT64_C(0x0A6CE020B93F064E));
        luc_context_destroy(ctx);
    }
}

static uint64_t hash_of_wide_rows(luc_cpu cpu, size_t stride_pixels)
{
    luc_context *ctx = test_context(cpu);
    test_art art = test_art_create(ctx, 0);
    luc_canvas_desc desc = {.width = 40, .height = 6};
    desc.stride_bytes = stride_pixels * sizeof(luc_pixel);
    test_guarded memory = test_guarded_create(desc.stride_bytes * 6, false);
    desc.pixels = memset(memory.bytes, PADDING, desc.stride_bytes * 6);
    luc_canvas *canvas = luc_canvas_create(ctx, &desc, NULL);
    assert_non_null(canvas);

    uint64_t hash = LUC_HASH_START;
    for (uint64_t seed = 0; seed < 200; seed++) {
        test_draw_random(canvas, &art, seed, (luc_point){10, 1});
        for (size_t y = 0; y < 6; y++)
            hash = luc_hash_words(hash, desc.pixels + y * stride_pixels, 40);
    }
    luc_canvas_destroy(canvas);
    test_guarded_destroy(&memory);
    test_art_destroy(&art);
    luc_context_destroy(ctx);
    return hash;
}

/* ARMv6 keeps the bytes between rows in 16 bits where they fit. */
TEST(rows_may_lie_far_apart)
{
    const uint64_t wanted = hash_of_wide_rows(LUC_CPU_SCALAR, 40);
    FOR_EACH_TIER(cpu) {
        for (size_t stride_pixels = 16383; stride_pixels <= 16385; stride_pixels++)
            assert_int_equal(hash_of_wide_rows(cpu, stride_pixels), wanted);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tier_and_every_cpu_draws_the_same),
        cmocka_unit_test(no_colour_of_a_sprite_is_taken_for_clear),
        cmocka_unit_test(solid_tiles_and_tall_enlargements_match_scalar),
        cmocka_unit_test(halving_rounds_as_any_other_opacity),
        cmocka_unit_test(a_pair_is_drawn_as_two_pixels_are),
        cmocka_unit_test(haze_is_the_same_with_vectors_and_without),
        cmocka_unit_test(rows_may_lie_far_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
