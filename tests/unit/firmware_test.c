/* Bands, pools, and a freestanding build's messages. LUCERO_FUZZ_CASES raises the random cases. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lucero/firmware.h>

#include "base/format.h"
#include "raster/glyph_run.h"
#include "raster/haze.h"
#include "support/scene.h"

static uint64_t case_count(void)
{
    const char *text = getenv("LUCERO_FUZZ_CASES");
    return text ? strtoull(text, NULL, 10) : 40;
}

static luc_point somewhere(luc_random *random, luc_size size)
{
    const int32_t x = luc_random_range(random, -20, size.width + 20);
    return (luc_point){x, luc_random_range(random, -20, size.height + 20)};
}

static void draw_dithered(luc_canvas *canvas, luc_random *random, luc_point at)
{
    luc_light_level samples[11 * 11];
    for (size_t index = 0; index < LUC_COUNT_OF(samples); index++)
        samples[index] = luc_random_next(random) & LUC_LIGHT_LEVEL(511, 511, 511);
    const luc_light_map map = {samples, 11, 11, 2 << luc_random_range(random, 0, 2)};
    luc_draw_light(canvas, &map, at.x - 30, at.y - 30);
    luc_draw_spot(canvas, at, 25 << LUC_SPOT_BITS, luc_random_next(random));
    luc_draw_veil(canvas, luc_random_next(random) >> 2);
}

static void draw_large_letter(luc_canvas *canvas, luc_point at)
{
    luc_glyph_writer writer = {.canvas = canvas, .run.scale = 3};
    luc_glyphs_add(&writer, "g", 1, at.x, at.y, LUC_WHITE);
    luc_glyphs_flush(&writer);
}

static void draw_frame(luc_canvas *canvas, const test_art *art, uint64_t seed)
{
    luc_random random = {seed};
    const luc_size size = luc_canvas_size(canvas);
    luc_draw_clear(canvas, luc_random_next(&random));
    for (int32_t index = 0; index < 30; index++) {
        const luc_point at = somewhere(&random, size);
        test_draw_random(canvas, art, luc_random_next(&random), at);
        if (index == 10)
            draw_dithered(canvas, &random, at);
        if (index == 20)
            draw_large_letter(canvas, at);
    }
}

static void compare_bands(luc_context *ctx, const test_art *art, uint64_t seed)
{
    luc_random random = {seed};
    luc_canvas_desc desc = {.width = luc_random_range(&random, 1, 150)};
    desc.height = luc_random_range(&random, 1, 90);
    luc_canvas *whole = test_canvas(ctx, desc.width, desc.height);
    draw_frame(whole, art, seed);

    const int32_t row_count = luc_random_range(&random, 1, 24);
    desc.stride_bytes = ((size_t)desc.width + (size_t)(seed % 3)) * sizeof(luc_pixel);
    test_guarded memory = test_guarded_create(desc.stride_bytes * (size_t)row_count, seed % 2);
    desc.pixels = memory.bytes;
    luc_canvas *band = luc_canvas_create_band(ctx, &desc, row_count, NULL);
    for (int32_t top = 0; top < desc.height; top += row_count) {
        luc_canvas_move_band(band, top);
        draw_frame(band, art, seed);
        luc_bitmap wanted = luc_canvas_bitmap(whole);
        wanted.pixels += (size_t)top * (size_t)desc.width;
        wanted.height = luc_min(row_count, desc.height - top);
        assert_bitmaps_equal(luc_canvas_bitmap(band), wanted, seed);
    }
    luc_canvas_destroy(band);
    luc_canvas_destroy(whole);
    test_guarded_destroy(&memory);
}

TEST(bands_get_the_pixels_of_a_whole_frame)
{
    FOR_EACH_TIER(cpu) {
        luc_context *ctx = test_context(cpu);
        test_art art = test_art_create(ctx, 7);
        for (uint64_t seed = 0; seed < case_count(); seed++)
            compare_bands(ctx, &art, seed);
        test_art_destroy(&art);
        luc_context_destroy(ctx);
    }
}

TEST(a_band_stays_inside_its_frame_and_its_memory)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_error err;
    assert_null(luc_canvas_create_band(ctx, NULL, 0, &err));
    assert_contains(err.message, "1 row or more");

    luc_canvas *band = luc_canvas_create_band(ctx, &(luc_canvas_desc){8, 10}, 4, NULL);
    static const int32_t moves[][3] = {
        {INT32_MIN, 0, 4}, {10, 10, 0}, {INT32_MAX, 10, 0}, {7, 7, 3}};
    for (size_t index = 0; index < LUC_COUNT_OF(moves); index++) {
        luc_canvas_move_band(band, moves[index][0]);
        luc_canvas_set_clip(band, (luc_rect){-99, -99, 999, 999});
        luc_draw_clear(band, LUC_WHITE);
        assert_int_equal(luc_canvas_band(band).y, moves[index][1]);
        assert_int_equal(luc_canvas_clip(band).height, moves[index][2]);
        assert_int_equal(luc_canvas_size(band).height, 10);
    }
    luc_sprite *captured = luc_sprite_capture(ctx, band, NULL, NULL);
    assert_int_equal(luc_sprite_size(captured).height, 3);

    luc_canvas *whole = test_canvas(ctx, 8, 10);
    luc_canvas_move_band(whole, 5);
    assert_int_equal(luc_canvas_band(whole).height, 10);
    luc_draw_canvas(whole, band, 0, 0, NULL);
    assert_int_equal(test_pixel(luc_canvas_bitmap(whole), 0, 0), 0);
    luc_sprite_destroy(captured);
    luc_canvas_destroy(whole);
    luc_canvas_destroy(band);
    luc_context_destroy(ctx);
}

/* Resizes blocks at random, checking their contents, and frees them. Returns how many failed. */
static int32_t churn(luc_allocator pool, uint64_t seed)
{
    enum {
        SLOTS = 12,
        STEPS = 400
    };
    uint8_t *blocks[SLOTS] = {NULL};
    size_t sizes[SLOTS] = {0};
    luc_random random = {seed};
    int32_t failures = 0;
    for (int32_t step = 0; step < STEPS + SLOTS; step++) {
        const int32_t slot = step < STEPS ? luc_random_range(&random, 0, SLOTS - 1) : step - STEPS;
        const size_t size =
            step < STEPS ? (size_t)luc_max(luc_random_range(&random, -99, 300), 0) : 0;
        uint8_t *block = pool.resize(pool.user, blocks[slot], size);
        if (size && !block) {
            failures++;
            continue;
        }
        assert_int_equal((uintptr_t)block % _Alignof(max_align_t), 0);
        for (size_t index = 0; index < size; index++) {
            assert_true(index >= sizes[slot] || block[index] == slot + 100);
            block[index] = (uint8_t)(slot + 100);
        }
        blocks[slot] = block;
        sizes[slot] = size;
    }
    return failures;
}

TEST(a_pool_needs_exactly_its_peak)
{
    static uint8_t memory[16 * 1024];
    for (uint64_t seed = 0; seed < case_count(); seed++) {
        uint8_t *start = memory + seed % 17;
        const luc_allocator pool = luc_pool_allocator(start, 12000);
        assert_int_equal(churn(pool, seed), 0);
        const size_t peak_bytes = luc_pool_peak_bytes(pool);
        assert_non_null(pool.resize(pool.user, NULL, 11800)); /* All has come back, in one piece. */

        start[peak_bytes] = 1;
        assert_int_equal(churn(luc_pool_allocator(start, peak_bytes), seed), 0);
        assert_int_equal(start[peak_bytes], 1);
        assert_true(churn(luc_pool_allocator(start, peak_bytes - 1), seed) > 0);
    }
}

TEST(a_pool_that_is_too_small_says_so)
{
    uint8_t memory[600];
    for (size_t size_bytes = 0; size_bytes <= sizeof memory; size_bytes++) {
        const luc_allocator pool = luc_pool_allocator(memory, size_bytes);
        assert_null(pool.resize(pool.user, NULL, SIZE_MAX));
        luc_error err;
        luc_context *ctx = luc_context_create(&(luc_context_desc){.allocator = pool}, &err);
        assert_true(!ctx || !luc_canvas_create(ctx, &(luc_canvas_desc){20, 20}, &err));
        assert_contains(err.message, "out of memory");
    }
    assert_int_equal(luc_pool_peak_bytes(luc_pool_allocator(NULL, 100)), 0);
}

LUC_PRINTF(2) static void assert_formats_as(const char *wanted, const char *format, ...)
{
    for (size_t size_bytes = 1; size_bytes < strlen(wanted) + 3; size_bytes++) {
        char got[200], cut[200];
        va_list arguments;
        va_start(arguments, format);
        luc_format_plainly(got, size_bytes, format, arguments);
        va_end(arguments);
        snprintf(cut, size_bytes, "%s", wanted);
        assert_string_equal(got, cut);
    }
}

TEST(messages_need_no_c_library)
{
    assert_formats_as("0 -7x9 100%", "%d %ix%u 100%%", 0, -7, 9U);
    assert_formats_as("-5 6 7 end", "%ld %lu %zu %s", -5L, 6UL, (size_t)7, "end");
    assert_formats_as("-9223372036854775808 18446744073709551615", "%lld %llu", LLONG_MIN,
                      ULLONG_MAX);
    assert_formats_as("00be   -3 -003 ab!", "%04x %4d %04d %.*s%c", 190U, -3, -3, 2, "abc", '!');
    assert_formats_as("1 %f %s", "%d %f %s", 1, 2.0, "lost");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bands_get_the_pixels_of_a_whole_frame),
        cmocka_unit_test(a_band_stays_inside_its_frame_and_its_memory),
        cmocka_unit_test(a_pool_needs_exactly_its_peak),
        cmocka_unit_test(a_pool_that_is_too_small_says_so),
        cmocka_unit_test(messages_need_no_c_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
