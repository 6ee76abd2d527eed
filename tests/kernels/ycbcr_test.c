/* Scalar against the standard's arithmetic, and every tier against scalar between guard pages. */
#include "support/support.h"

#include <string.h>

#include "formats/video/ycbcr.h"
#include "support/clips.h"

enum {
    MOST_PIXELS = 150,
    LEVELS = 256
};

static void fill_ramp(uint8_t *samples)
{
    for (size_t level = 0; level < LEVELS; level++)
        samples[level] = (uint8_t)level;
}

TEST(scalar_gives_the_nearest_pixel)
{
    uint8_t luma[LEVELS], blue[LEVELS], red[LEVELS];
    fill_ramp(luma);
    for (int color = 0; color < LEVELS * LEVELS; color += 17) {
        memset(blue, color % LEVELS, LEVELS);
        memset(red, color / LEVELS, LEVELS);
        luc_pixel pixels[LEVELS];
        luc_ycbcr_scalar.single(pixels, luma, blue, red, LEVELS);
        for (size_t x = 0; x < LEVELS; x++)
            assert_true(is_nearest_pixel(pixels[x], luma[x], blue[x], red[x]));
    }
}

TEST(every_tier_agrees_on_every_colour)
{
    uint8_t luma[LEVELS], blue[LEVELS], red[LEVELS];
    fill_ramp(luma);
    for (int color = 0; color < LEVELS * LEVELS; color++) {
        memset(blue, color % LEVELS, LEVELS);
        memset(red, color / LEVELS, LEVELS);
        luc_pixel expected[LEVELS], pixels[LEVELS];
        FOR_EACH_TIER(cpu) {
            luc_ycbcr_kernels_for(cpu)->paired(cpu == LUC_CPU_SCALAR ? expected : pixels, luma,
                                               blue, red, LEVELS);
            assert_true(cpu == LUC_CPU_SCALAR || memcmp(pixels, expected, sizeof pixels) == 0);
        }
    }
}

static test_guarded random_samples(size_t count, bool at_end, luc_random *random)
{
    const test_guarded room = test_guarded_create(count, at_end);
    for (size_t index = 0; index < count; index++)
        ((uint8_t *)room.bytes)[index] = (uint8_t)luc_random_next(random);
    return room;
}

static void check_row(size_t count, size_t shift, bool at_end, luc_random *random)
{
    test_guarded rooms[] = {random_samples(count, at_end, random),
                            random_samples((count + shift) >> shift, at_end, random),
                            random_samples((count + shift) >> shift, at_end, random),
                            test_guarded_create(count * sizeof(luc_pixel), at_end)};
    const uint8_t *luma = rooms[0].bytes, *blue = rooms[1].bytes, *red = rooms[2].bytes;
    luc_pixel expected[MOST_PIXELS], *pixels = rooms[3].bytes;
    for (size_t x = 0; x < count; x++)
        luc_ycbcr_scalar.single(&expected[x], &luma[x], &blue[x >> shift], &red[x >> shift], 1);
    FOR_EACH_TIER(cpu) {
        const luc_ycbcr_kernels *kernels = luc_ycbcr_kernels_for(cpu);
        memset(pixels, 0x55, count * sizeof *pixels);
        (shift ? kernels->paired : kernels->single)(pixels, luma, blue, red, count);
        assert_memory_equal(pixels, expected, count * sizeof *pixels);
    }
    for (size_t index = 0; index < LUC_COUNT_OF(rooms); index++)
        test_guarded_destroy(&rooms[index]);
}

TEST(every_tier_agrees_at_any_length_and_stays_in_bounds)
{
    luc_random random = {1};
    for (size_t count = 1; count <= MOST_PIXELS; count++) {
        for (size_t variant = 0; variant < 4; variant++)
            check_row(count, variant % 2, variant / 2, &random);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scalar_gives_the_nearest_pixel),
        cmocka_unit_test(every_tier_agrees_on_every_colour),
        cmocka_unit_test(every_tier_agrees_at_any_length_and_stays_in_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
