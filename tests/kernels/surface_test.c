/* Frames on displays of every format, against a pixel-by-pixel model. */
#include <stdlib.h>
#include <string.h>

#include <lucero/driver.h>

#include "base/rect.h"
#include "raster/pixel.h"
#include "support/scene.h"

enum {
    CASES = 1000,
    UNTOUCHED = 0xA5
};

static const luc_pixel_format formats[] = {
    {2, {11, 5}, {5, 6}, {0, 5}},
    {2, {11, 5}, {5, 6}, {0, 5}, .swaps_bytes = true},
    {2, {0, 5}, {5, 6}, {11, 5}},
    {2, {10, 5}, {5, 5}, {0, 5}, {15, 1}},
    {3, {16, 8}, {8, 8}, {0, 8}},
    {3, {0, 8}, {8, 8}, {16, 8}},
    {4, {16, 8}, {8, 8}, {0, 8}},
    {4, {16, 8}, {8, 8}, {0, 8}, {24, 8}},
    {4, {0, 8}, {8, 8}, {16, 8}, {24, 8}},
    {4, {24, 8}, {16, 8}, {8, 8}, {0, 8}},
    {4, {20, 10}, {10, 10}, {0, 10}, {30, 2}},
};

static uint32_t in_channel(luc_channel channel, uint32_t value)
{
    return (value << 8 | value) >> (16 - channel.length_bits) << channel.offset_bits;
}

static void model_pixel(uint8_t *bytes, const luc_pixel_format *format, luc_pixel pixel)
{
    const luc_color color = luc_pixel_to_color(pixel);
    const uint32_t number = in_channel(format->red, color >> 16 & 255) |
                            in_channel(format->green, color >> 8 & 255) |
                            in_channel(format->blue, color & 255) | in_channel(format->alpha, 255);
    const bool low_byte_first = (__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__) != format->swaps_bytes;
    for (int index = 0; index < format->size_bytes; index++)
        bytes[low_byte_first ? index : format->size_bytes - 1 - index] =
            (uint8_t)(number >> 8 * index);
}

/* The 32nds of a scaled pixel that one of the frame's pixels fills, along one axis. */
static int64_t share_of(int32_t index, int32_t length, int32_t scaled_index, int32_t scaled_length)
{
    const int64_t pitch = ((int64_t)scaled_length * 32 * 65536 + length / 2) / length;
    const int64_t start = (index * pitch + 32768) / 65536;
    const int64_t end = ((index + 1) * pitch + 32768) / 65536;
    const int64_t scaled_start = scaled_index * INT64_C(32);
    return luc_max64(luc_min64(end, scaled_start + 32) - luc_max64(start, scaled_start), 0);
}

static uint32_t nearest_level(int64_t sum)
{
    const uint32_t level = (uint32_t)(sum / 1024);
    return level + (sum % 1024 > 512 || (sum % 1024 == 512 && level % 2));
}

static luc_pixel model_mean(luc_bitmap frame, luc_size scaled, luc_point at)
{
    const int32_t left = luc_max(at.x * frame.width / scaled.width - 1, 0);
    const int32_t top = luc_max(at.y * frame.height / scaled.height - 1, 0);
    const int32_t right = luc_min((at.x + 1) * frame.width / scaled.width + 2, frame.width);
    const int32_t bottom = luc_min((at.y + 1) * frame.height / scaled.height + 2, frame.height);
    int64_t red = 0, green = 0, blue = 0;
    for (int32_t y = top; y < bottom; y++) {
        const int64_t down = share_of(y, frame.height, at.y, scaled.height);
        for (int32_t x = left; down && x < right; x++) {
            const int64_t share = down * share_of(x, frame.width, at.x, scaled.width);
            const luc_pixel pixel = test_pixel(frame, x, y);
            red += share * luc_pixel_red(pixel);
            green += share * luc_pixel_green(pixel);
            blue += share * luc_pixel_blue(pixel);
        }
    }
    return luc_pixel_pack(nearest_level(red), nearest_level(green), nearest_level(blue));
}

/* Whether any of `count` pixels from `first` on has a share in a scaled pixel. */
static bool reaches(int32_t first, int32_t count, int32_t length, int32_t scaled_index,
                    int32_t scaled_length)
{
    const int64_t pitch = ((int64_t)scaled_length * 32 * 65536 + length / 2) / length;
    return count > 0 && (first * pitch + 32768) / 65536 / 32 <= scaled_index &&
           ((first + count) * pitch + 32768) / 65536 > scaled_index * INT64_C(32);
}

static bool is_damaged(const luc_frame *frame, luc_size scaled, luc_point at)
{
    const luc_rect whole = {0, 0, frame->bitmap.width, frame->bitmap.height};
    for (size_t index = 0; index < frame->damage_count; index++) {
        const luc_rect rect = luc_rect_clip(whole, frame->damage[index]);
        if (reaches(rect.x, rect.width, whole.width, at.x, scaled.width) &&
            reaches(rect.y, rect.height, whole.height, at.y, scaled.height))
            return true;
    }
    return false;
}

static void model_present(const luc_surface *surface, const luc_placement *placement,
                          const luc_frame *frame)
{
    const luc_rect area = placement->area;
    const luc_rect shown = luc_rect_clip((luc_rect){0, 0, surface->width, surface->height}, area);
    for (int32_t y = shown.y; y < shown.y + shown.height; y++) {
        for (int32_t x = shown.x; x < shown.x + shown.width; x++) {
            luc_point at = {x - area.x, y - area.y};
            luc_size scaled = {area.width, area.height};
            for (int32_t degrees = placement->rotation_degrees; degrees > 0; degrees -= 90) {
                at = (luc_point){at.y, scaled.width - 1 - at.x};
                scaled = (luc_size){scaled.height, scaled.width};
            }
            if (is_damaged(frame, scaled, at))
                model_pixel((uint8_t *)surface->pixels + (size_t)y * surface->stride_bytes +
                                (size_t)x * surface->format.size_bytes,
                            &surface->format, model_mean(frame->bitmap, scaled, at));
        }
    }
}

/* Mostly small, but now and then longer one way than a tile or a batch. */
static luc_size random_size(luc_random *random)
{
    const luc_size small = {luc_random_range(random, 1, 24), luc_random_range(random, 1, 24)};
    const luc_size thin = {luc_random_range(random, 1, 600), luc_random_range(random, 1, 3)};
    const int32_t shape = luc_random_range(random, 0, 5);
    return shape == 0 ? thin : shape == 1 ? (luc_size){thin.height, thin.width} : small;
}

/* A frame's size, and a placement that magnifies it, halves it or has any other size. */
static luc_placement random_placement(luc_random *random, luc_size *frame)
{
    luc_size scaled = *frame = random_size(random);
    const int32_t way = luc_random_range(random, -3, 5);
    if (way > 0)
        scaled = (luc_size){frame->width * way, frame->height * way};
    else if (way == 0)
        *frame = (luc_size){scaled.width * 2, scaled.height * 2};
    else if (way == -1)
        *frame = (luc_size){luc_random_range(random, scaled.width, scaled.width * 5),
                            luc_random_range(random, scaled.height, scaled.height * 5)};
    else
        scaled = random_size(random);

    const int32_t degrees = luc_max(luc_random_range(random, -1, 3), 0) * 90;
    if (degrees % 180)
        scaled = (luc_size){scaled.height, scaled.width};
    const luc_point corner = {luc_random_range(random, -4, 6), luc_random_range(random, -2, 4)};
    return (luc_placement){{corner.x, corner.y, scaled.width, scaled.height}, degrees};
}

static luc_rect random_damage(luc_random *random, luc_size frame)
{
    if (luc_random_range(random, 0, 2) == 0)
        return (luc_rect){0, 0, frame.width, frame.height};
    luc_rect damage;
    damage.x = luc_random_range(random, -1, frame.width - 1);
    damage.y = luc_random_range(random, -1, frame.height - 1);
    damage.width = luc_random_range(random, 0, frame.width);
    damage.height = luc_random_range(random, 0, frame.height);
    return damage;
}

static test_guarded random_frame(luc_bitmap *bitmap, luc_random *random, luc_size size)
{
    const size_t stride = (size_t)size.width + (size_t)luc_random_range(random, 0, 3);
    const size_t count = stride * (size_t)(size.height - 1) + (size_t)size.width;
    const test_guarded memory =
        test_guarded_create(count * sizeof(luc_pixel), luc_random_range(random, 0, 3));
    luc_pixel *const pixels = (void *)memory.bytes;
    /* White is where a channel would overflow into the next. */
    const bool is_bright = luc_random_range(random, 0, 5) == 0;
    for (size_t index = 0; index < count; index++)
        pixels[index] = (luc_pixel)(luc_random_range(random, 0, 0xFFFF) | (is_bright ? 0xF7DE : 0));
    *bitmap = (luc_bitmap){pixels, size.width, size.height, stride * sizeof *pixels};
    return memory;
}

static void check_case(luc_context *ctx, uint64_t number)
{
    luc_random random = {number};
    luc_size size;
    const luc_placement placement = random_placement(&random, &size);
    luc_rect damage[2];
    damage[0] = random_damage(&random, size);
    damage[1] = random_damage(&random, size);
    luc_frame frame = {.damage = damage, .damage_count = 1 + number % 2};
    test_guarded source = random_frame(&frame.bitmap, &random, size);

    luc_surface surface = {.format = formats[number % LUC_COUNT_OF(formats)]};
    surface.width = luc_max(placement.area.width + luc_random_range(&random, -2, 9), 1);
    surface.height = luc_max(placement.area.height + luc_random_range(&random, -2, 6), 1);
    const size_t row_bytes = (size_t)surface.width * surface.format.size_bytes;
    surface.stride_bytes = row_bytes + (size_t)luc_random_range(&random, 0, 7);

    const size_t size_bytes = surface.stride_bytes * (size_t)(surface.height - 1) + row_bytes;
    test_guarded got = test_guarded_create(size_bytes, number % 4 < 2);
    uint8_t *const wanted = malloc(size_bytes);
    assert_non_null(wanted);
    surface.pixels = memset(got.bytes, UNTOUCHED, size_bytes);
    luc_surface_present(ctx, &surface, &placement, &frame);
    surface.pixels = memset(wanted, UNTOUCHED, size_bytes);
    model_present(&surface, &placement, &frame);
    if (memcmp(got.bytes, wanted, size_bytes) != 0)
        fail_msg("case %d differs on %s", (int)number, luc_cpu_name(luc_context_cpu(ctx)));

    free(wanted);
    test_guarded_destroy(&got);
    test_guarded_destroy(&source);
}

TEST(every_format_size_rotation_and_damage_matches_the_model)
{
    const char *const asked = getenv("LUCERO_SURFACE_CASES");
    const uint64_t count = asked ? strtoull(asked, NULL, 10) : CASES;
    FOR_EACH_TIER(cpu) {
        luc_context *ctx = test_context(cpu);
        for (uint64_t number = 0; number < count; number++)
            check_case(ctx, number);
        luc_context_destroy(ctx);
    }
}

static luc_pixel game[480][640], panel[480][640];

/* Returns the part of the panel that the game fills. */
static luc_rect show_on_panel(luc_size display, int32_t degrees)
{
    luc_context *ctx = test_context(LUC_CPU_SCALAR);
    const luc_surface surface = {panel, display.width, display.height, sizeof panel[0], formats[0]};
    const luc_placement placement = luc_placement_fit(display, (luc_size){640, 480}, degrees);
    const luc_frame frame = {{game[0], 640, 480, sizeof game[0]}, &(luc_rect){0, 0, 640, 480}, 1};
    luc_surface_present(ctx, &surface, &placement, &frame);
    luc_context_destroy(ctx);
    return placement.area;
}

static const luc_size panels[] = {{320, 240}, {480, 320}, {240, 240}, {160, 128}};

TEST(shrinking_keeps_flat_colours_exact)
{
    static const luc_pixel colors[] = {0xFFFF, 0x0821, 0x7BEF, 0xF81F};
    for (int32_t y = 0; y < 480; y++)
        for (int32_t x = 0; x < 640; x++)
            game[y][x] = colors[y / 120];
    for (size_t index = 0; index < LUC_COUNT_OF(panels); index++) {
        const luc_rect area = show_on_panel(panels[index], 0);
        for (int32_t y = 0; y < area.height; y++)
            for (int32_t x = 0; x < area.width; x++)
                assert_int_equal(panel[area.y + y][area.x + x], colors[y * 4 / area.height]);
    }
}

/* In thousandths of a level. */
static int64_t mean_level(luc_pixel (*pixels)[640], luc_rect area, uint32_t (*level_of)(uint32_t))
{
    int64_t sum = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++)
        for (int32_t x = area.x; x < area.x + area.width; x++)
            sum += level_of(pixels[y][x]);
    return sum * 1000 / area.width / area.height;
}

/* Rounding halves up would add an eighth of a level at 2:1, and rounding down would lose more. */
TEST(shrinking_leaves_the_brightness_of_each_channel)
{
    uint32_t (*const channels[])(uint32_t) = {luc_pixel_red, luc_pixel_green, luc_pixel_blue};
    luc_random random = {1};
    for (int32_t y = 0; y < 480; y++)
        for (int32_t x = 0; x < 640; x++)
            game[y][x] = (luc_pixel)(luc_random_range(&random, 0, 0xFFFF) & 0x39E7);
    for (size_t index = 0; index < LUC_COUNT_OF(panels); index++) {
        const luc_rect area = show_on_panel(panels[index], (int32_t)index * 90);
        for (size_t channel = 0; channel < LUC_COUNT_OF(channels); channel++) {
            const int64_t drift = mean_level(panel, area, channels[channel]) -
                                  mean_level(game, (luc_rect){0, 0, 640, 480}, channels[channel]);
            assert_true(drift > -15 && drift < 15);
        }
    }
}

static void assert_fit(luc_size display, luc_size frame, int32_t degrees, luc_rect area)
{
    const luc_placement placement = luc_placement_fit(display, frame, degrees);
    assert_memory_equal(&placement.area, &area, sizeof area);
    assert_int_equal(placement.rotation_degrees, (degrees + 360) % 360);
}

TEST(a_frame_is_centred_at_the_largest_whole_scale_or_shrunk_to_fit)
{
    const luc_size vga = {640, 480}, quarter = {320, 240};
    assert_fit((luc_size){1920, 1080}, vga, 0, (luc_rect){320, 60, 1280, 960});
    assert_fit((luc_size){1366, 768}, vga, 180, (luc_rect){363, 144, 640, 480});
    assert_fit((luc_size){480, 640}, quarter, 90, (luc_rect){0, 0, 480, 640});
    assert_fit((luc_size){240, 320}, vga, -90, (luc_rect){0, 0, 240, 320});
    assert_fit((luc_size){480, 320}, vga, 0, (luc_rect){26, 0, 427, 320});
    assert_fit((luc_size){240, 240}, vga, 0, (luc_rect){0, 30, 240, 180});
    assert_fit((luc_size){240, 240}, vga, 90, (luc_rect){30, 0, 180, 240});
    assert_fit((luc_size){8, 8}, (luc_size){4096, 1}, 0, (luc_rect){0, 3, 8, 1});
    assert_fit((luc_size){0, 0}, vga, 0, (luc_rect){0});
}

TEST(a_pixel_is_located_where_it_was_drawn)
{
    for (uint64_t number = 0; number < CASES; number++) {
        luc_random random = {number};
        const luc_size frame = random_size(&random);
        const luc_placement placement =
            luc_placement_fit(random_size(&random), frame, (int32_t)(number % 4) * 90);
        const luc_rect area = placement.area;
        luc_point point;
        point.x = luc_random_range(&random, -9, area.x + area.width + 9);
        point.y = luc_random_range(&random, -9, area.y + area.height + 9);
        const luc_point found = luc_placement_locate(&placement, frame, point);
        assert_in_range(found.x, 0, frame.width - 1);
        assert_in_range(found.y, 0, frame.height - 1);

        /* When shrinking, the first pixel under a point may have too small a share to show. */
        const bool is_shrunk = area.width * area.height < frame.width * frame.height;
        const luc_size reach =
            is_shrunk ? (luc_size){frame.width / 32 + 2, frame.height / 32 + 2} : (luc_size){1, 1};
        const luc_rect drawn = luc_placement_cover(
            &placement, frame, (luc_rect){found.x, found.y, reach.width, reach.height});
        const luc_rect nearest = {luc_clamp(point.x, area.x, area.x + area.width - 1),
                                  luc_clamp(point.y, area.y, area.y + area.height - 1), 1, 1};
        assert_true(luc_rect_contains(drawn, nearest));
    }
}

TEST(an_impossible_placement_draws_nothing)
{
    static const luc_rect areas[] = {
        {0}, {0, 0, -4, 4}, {0, 0, INT32_MAX, 4}, {INT32_MAX, 0, 4, 4}, {0, INT32_MIN, 4, 4}};
    luc_context *ctx = test_context(LUC_CPU_SCALAR);
    const luc_surface nowhere = {NULL, 4, 4, 8, formats[0]};
    const luc_frame frame = {{game[0], 4, 4, sizeof game[0]}, &(luc_rect){0, 0, 4, 4}, 1};
    for (size_t index = 0; index < LUC_COUNT_OF(areas); index++) {
        const luc_placement placement = {areas[index]};
        luc_surface_present(ctx, &nowhere, &placement, &frame);
        assert_int_equal(luc_placement_cover(&placement, (luc_size){4, 4}, *frame.damage).width, 0);
    }
    luc_context_destroy(ctx);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_size_rotation_and_damage_matches_the_model),
        cmocka_unit_test(shrinking_keeps_flat_colours_exact),
        cmocka_unit_test(shrinking_leaves_the_brightness_of_each_channel),
        cmocka_unit_test(a_frame_is_centred_at_the_largest_whole_scale_or_shrunk_to_fit),
        cmocka_unit_test(a_pixel_is_located_where_it_was_drawn),
        cmocka_unit_test(an_impossible_placement_draws_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
