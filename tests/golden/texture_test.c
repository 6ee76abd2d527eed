/* What textures and finishes look like: pixel by pixel where that can be said, and as a picture. */
#include "raster/pixel.h"
#include "support/facets.h"
#include "support/golden.h"

#define ONE LUC_FIXED(1)

static const luc_texture_desc plain = {LUC_WRAP_REPEAT};

static luc_screen_vertex white_vertex(void)
{
    return test_vertex(0, 0, LUC_WHITE);
}

static test_frame square_frame(int32_t side, luc_cpu cpu)
{
    return test_frame_create((luc_rect){0, 0, side, side}, cpu, true);
}

/* Fog that has not begun takes a pixel through all of the arithmetic, where white alone skips it.
 */
TEST(a_white_unlit_texture_keeps_its_texels_at_any_size)
{
    static const luc_size sizes[] = {{256, 256}, {1, 1}, {31, 17}, {3, 200}, {255, 129}};
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    for (size_t number = 0; number < 3 * LUC_COUNT_OF(sizes); number++) {
        const luc_size size = sizes[number / 3];
        const luc_wrap wrap = (luc_wrap)(number % 3);
        luc_texture *texture =
            test_texture(ctx, size, (luc_texture_desc){wrap, wrap}, test_numbered_texel);
        FOR_EACH_TIER(cpu) {
            const luc_rect area = {5, 3, size.width, size.height};
            test_frame frame = test_frame_create(area, cpu, false);
            test_fill_rect(&frame.target, area, white_vertex(), 0, ONE,
                           (luc_finish){texture, number % 2 ? 0 : LUC_BLACK, .dither = true});
            for (int32_t index = 0; index < size.width * size.height; index++)
                assert_int_equal(frame.target.pixels[index],
                                 index / size.width << 8 | index % size.width);
            test_frame_destroy(&frame);
        }
        luc_texture_destroy(texture);
    }
    luc_context_destroy(ctx);
}

static int32_t wrapped(int32_t texel, int32_t side, luc_wrap wrap)
{
    if (wrap == LUC_WRAP_CLAMP)
        return luc_clamp(texel, 0, side - 1);
    const int32_t in_pair = (texel + 100 * side) % (2 * side);
    return wrap == LUC_WRAP_MIRROR && in_pair >= side ? 2 * side - 1 - in_pair : in_pair % side;
}

TEST(each_axis_repeats_clamps_or_mirrors)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    for (int32_t number = 0; number < 18; number++) {
        const luc_texture_desc desc = {(luc_wrap)(number % 3), (luc_wrap)(number / 3 % 3)};
        const int32_t side = number < 9 ? 5 : 16, laps = 6;
        luc_texture *texture = test_texture(ctx, (luc_size){side, side}, desc, test_numbered_texel);
        test_frame frame = square_frame(side * laps, luc_context_cpu(ctx));
        test_fill_rect(&frame.target, frame.target.area, white_vertex(), -3 * ONE, 3 * ONE,
                       (luc_finish){texture});
        for (int32_t index = 0; index < (int32_t)frame.count; index++)
            assert_int_equal(frame.target.pixels[index],
                             wrapped(index / (side * laps) - 3 * side, side, desc.wrap_v) << 8 |
                                 wrapped(index % (side * laps) - 3 * side, side, desc.wrap_u));
        test_frame_destroy(&frame);
        luc_texture_destroy(texture);
    }
    luc_context_destroy(ctx);
}

/* The centres of the outer pixels lie on the texture's very edges. */
TEST(a_clamped_texture_never_shows_its_far_side)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_texture *texture =
        test_texture(ctx, (luc_size){4, 4}, (luc_texture_desc){LUC_WRAP_CLAMP, LUC_WRAP_CLAMP},
                     test_numbered_texel);
    for (int32_t side = 5; side < 40; side++) {
        const int32_t far = side * LUC_SUBPIXELS + 8;
        luc_screen_vertex corners[3] = {test_vertex(far, 8, LUC_WHITE),
                                        test_vertex(8, far, LUC_WHITE),
                                        test_vertex(8, 8, LUC_WHITE)};
        corners[1].u = corners[2].u = corners[1].v = ONE;
        test_frame frame = square_frame(side, luc_context_cpu(ctx));
        test_fill_triangle(&frame.target, corners, (luc_finish){texture});
        for (ptrdiff_t along = 0; along < side; along++) {
            assert_int_equal(frame.target.pixels[along * side] & 255, 3);
            assert_int_equal(frame.target.pixels[along] >> 8, 0);
        }
        test_frame_destroy(&frame);
    }
    luc_texture_destroy(texture);
    luc_context_destroy(ctx);
}

TEST(a_grey_is_that_of_a_rectangle_and_dithers_to_its_mean)
{
    FOR_EACH_TIER(cpu) {
        test_frame frame = square_frame(16, cpu);
        for (uint32_t grey = 0; grey < 256; grey++) {
            const luc_screen_vertex vertex = test_vertex(0, 0, LUC_RGB(grey, grey, grey));
            test_fill_rect(&frame.target, frame.target.area, vertex, 0, 0, (luc_finish){NULL});
            assert_int_equal(frame.target.pixels[77],
                             luc_color_to_pixel(LUC_RGB(grey, grey, grey)));

            test_fill_rect(&frame.target, frame.target.area, vertex, 0, 0,
                           (luc_finish){.dither = true});
            int32_t reds = 0, greens = 0;
            for (size_t index = 0; index < frame.count; index++) {
                const luc_pixel pixel = frame.target.pixels[index];
                assert_int_equal(luc_pixel_red(pixel), luc_pixel_blue(pixel));
                reds += (int32_t)luc_pixel_red(pixel);
                greens += (int32_t)luc_pixel_green(pixel);
            }
            assert_true(abs(reds * 255 / 31 - (int32_t)grey * 256) < 256);
            assert_true(abs(greens * 255 / 63 - (int32_t)grey * 256) < 128);
        }
        test_frame_destroy(&frame);
    }
}

static void paint_layer(const test_frame *frame, luc_color color, uint16_t depth, luc_finish finish)
{
    luc_screen_vertex vertex = test_vertex(0, 0, color);
    vertex.depth = depth;
    test_fill_rect(&frame->target, frame->target.area, vertex, 0, ONE, finish);
}

TEST(the_nearest_shows_and_only_what_is_solid_hides)
{
    const luc_color under = LUC_RGB(200, 100, 30), over = LUC_RGB(90, 250, 140);
    test_frame frame = square_frame(16, LUC_CPU_SCALAR);
    for (luc_blend blend = LUC_BLEND_NORMAL; blend <= LUC_BLEND_MULTIPLY; blend++) {
        paint_layer(&frame, LUC_WHITE, 1000, (luc_finish){NULL});
        paint_layer(&frame, under, 1000, (luc_finish){NULL});
        paint_layer(&frame, LUC_WHITE, 999, (luc_finish){.blend = blend});
        paint_layer(&frame, LUC_WHITE, 2000, (luc_finish){.blend = blend, .transparency = 255});
        assert_int_equal(frame.target.pixels[0], luc_color_to_pixel(under));

        paint_layer(&frame, over, 2000, (luc_finish){.blend = blend, .transparency = 64});
        assert_int_equal(frame.target.pixels[0],
                         luc_pixel_blend(luc_color_to_pixel(under),
                                         luc_texel_make(luc_color_to_pixel(over), 24), blend));
        assert_int_equal(frame.target.depths[0], 1000);
    }
    test_frame_destroy(&frame);
}

/* Alpha rises to the right. The colours are those from which a hole's is chosen, but for one. */
static luc_color fading_texel(int32_t x, int32_t y)
{
    return (luc_pixel_to_color((luc_pixel)(0xF800 + (y == 40 ? 41 : y))) & 0xFFFFFF) | (luc_color)x
                                                                                           << 24;
}

TEST(alpha_under_the_cut_leaves_pixel_and_depth_alone)
{
    static const struct {
        luc_texture_desc desc;
        size_t first_solid;
    } cases[] = {{{.alpha_cut = 0}, 128},
                 {{.alpha_cut = 1}, 1},
                 {{.alpha_cut = 255}, 255},
                 {{.ignores_alpha = true}, 0}};
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    for (size_t number = 0; number < LUC_COUNT_OF(cases); number++) {
        luc_texture *texture =
            test_texture(ctx, (luc_size){256, 256}, cases[number].desc, fading_texel);
        test_frame frame = square_frame(256, luc_context_cpu(ctx));
        paint_layer(&frame, LUC_WHITE, 500, (luc_finish){texture});
        for (size_t index = 0; index < frame.count; index++) {
            const bool solid = index % 256 >= cases[number].first_solid;
            assert_int_equal(frame.target.depths[index], solid ? 500 : LUC_DEPTH_EMPTY);
            assert_int_equal(frame.target.pixels[index],
                             solid ? luc_color_to_pixel(fading_texel(0, (int32_t)index / 256)) : 0);
        }
        test_frame_destroy(&frame);
        luc_texture_destroy(texture);
    }
    luc_context_destroy(ctx);
}

/* Single texels of red and blue on the left; on the right, clear green. */
static luc_color fine_texel(int32_t x, int32_t y)
{
    if (x > 500)
        return LUC_RGBA(0, 255, 0, 0);
    return (x + y) % 2 ? LUC_RGB(200, 0, 0) : LUC_RGB(0, 0, 200);
}

TEST(a_large_texture_seen_small_is_averaged_and_has_no_fringe)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_texture *texture = test_texture(ctx, (luc_size){1000, 512}, plain, fine_texel);
    for (int32_t side = 6; side < 400; side *= 2) {
        test_frame frame = square_frame(side, luc_context_cpu(ctx));
        paint_layer(&frame, LUC_WHITE, 500, (luc_finish){texture});
        int32_t solid = 0;
        for (size_t index = 0; index < frame.count; index++) {
            if (frame.target.depths[index] == LUC_DEPTH_EMPTY)
                continue;
            assert_int_equal(frame.target.pixels[index], luc_color_to_pixel(LUC_RGB(100, 0, 100)));
            solid++;
        }
        assert_in_range(solid, side * (side / 2 - 1), side * (side / 2 + 1));
        test_frame_destroy(&frame);
    }
    luc_texture_destroy(texture);
    luc_context_destroy(ctx);
}

static luc_color wire_texel(int32_t x, int32_t y)
{
    (void)y;
    return x % 32 == 5 ? LUC_WHITE : 0;
}

TEST(thin_wires_do_not_vanish_with_distance)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_texture *texture = test_texture(ctx, (luc_size){256, 256}, plain, wire_texel);
    for (int32_t side = 16; side <= 256; side *= 2) {
        test_frame frame = square_frame(side, luc_context_cpu(ctx));
        paint_layer(&frame, LUC_WHITE, 500, (luc_finish){texture});
        int32_t wires = 0;
        for (int32_t x = 0; x < side; x++)
            wires += frame.target.pixels[x] == 0xFFFF;
        assert_int_equal(wires, 8);
        test_frame_destroy(&frame);
    }
    luc_texture_destroy(texture);
    luc_context_destroy(ctx);
}

static bool load_texture(luc_context *ctx, void *path, luc_error *err)
{
    luc_texture *texture = luc_texture_load(ctx, path, NULL, err);
    luc_texture_destroy(texture);
    return texture != NULL;
}

static bool create_texture(luc_context *ctx, void *image, luc_error *err)
{
    luc_texture *texture = luc_texture_create(ctx, image, NULL, err);
    luc_texture_destroy(texture);
    return texture != NULL;
}

TEST(what_cannot_be_a_texture_is_refused)
{
    static const uint8_t rgba[4 * 4] = {0};
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_error err;
    assert_false(create_texture(ctx, NULL, &err));
    assert_contains(err.message, "no pixels");
    assert_false(create_texture(ctx, &(luc_image){rgba, 0, 2}, &err));
    assert_contains(err.message, "0x2");
    assert_false(create_texture(ctx, &(luc_image){rgba, 1, LUC_MAX_SIDE + 1}, &err));
    assert_null(luc_texture_create(ctx, &(luc_image){rgba, 2, 2},
                                   &(luc_texture_desc){.wrap_v = (luc_wrap)3}, &err));
    assert_contains(err.message, "wraps 0 and 3");
    assert_false(load_texture(ctx, test_scratch_path("absent.png").text, &err));
    assert_contains(err.message, "absent.png");
    assert_true(load_texture(ctx, test_source_path("tests/golden/shapes.png").text, &err));
    luc_context_destroy(ctx);
    test_each_allocation_failing(NULL, create_texture, &(luc_image){rgba, 2, 2});
}

enum {
    WIDTH = 320,
    HEIGHT = 200,
    FOCAL_PIXELS = 200,
    UNIT = 100
};

#define SKY LUC_RGB(150, 180, 220)

static luc_color floor_texel(int32_t x, int32_t y)
{
    if (x % 16 == 0 || y % 16 == 0)
        return LUC_RGB(60, 50, 40);
    return (x / 32 + y / 32) % 2 ? LUC_RGB(230, 220, 190) : LUC_RGB(170, 90, 60);
}

static luc_color lattice_texel(int32_t x, int32_t y)
{
    const int32_t across = x - 12, down = y - 12;
    return across * across + down * down < 80 ? 0 : LUC_RGB(40 + x * 8, 200, 40 + y * 8);
}

/* A place in hundredths, with y down and z away from the camera. */
typedef struct place {
    int32_t x, y, z;
    luc_color color;
} place;

/* The corners go round. The texture lies `laps` times along each side. */
static void paint_quad(const test_frame *frame, const place places[4], int32_t laps,
                       luc_finish finish)
{
    luc_screen_vertex corners[4];
    for (int32_t index = 0; index < 4; index++) {
        const place at = places[index];
        luc_screen_vertex *corner = &corners[index];
        *corner = test_vertex(WIDTH * 8 + at.x * FOCAL_PIXELS * LUC_SUBPIXELS / at.z,
                              HEIGHT * 5 + at.y * FOCAL_PIXELS * LUC_SUBPIXELS / at.z,
                              at.color ? at.color : LUC_WHITE);
        corner->u = (index + 1) / 2 % 2 * laps * ONE;
        corner->v = index / 2 * laps * ONE;
        corner->closeness = UINT32_MAX / (uint32_t)at.z;
        corner->depth = (uint16_t)(LUC_DEPTH_FARTHEST + 60000 * UNIT / at.z);
        corner->fog = (int16_t)((at.z - 4 * UNIT) * LUC_FULL_FOG / (30 * UNIT));
    }
    finish.fog = SKY;
    luc_triangles_fill(&frame->target,
                       &(luc_triangle_batch){corners, (uint32_t[]){0, 1, 2, 0, 2, 3}, 2, finish});
}

static void paint_yard(const test_frame *frame, const luc_texture *floor,
                       const luc_texture *lattice)
{
    paint_layer(frame, SKY, LUC_DEPTH_FARTHEST, (luc_finish){NULL});
    paint_quad(
        frame,
        (place[]){{-3000, 100, 100}, {3000, 100, 100}, {3000, 100, 6100}, {-3000, 100, 6100}}, 60,
        (luc_finish){floor, .dither = true});
    paint_quad(frame,
               (place[]){{-160, -50, 200}, {-100, -50, 600}, {-100, 100, 600}, {-160, 100, 200}}, 4,
               (luc_finish){lattice});
    for (int32_t side = 0; side < 2; side++) {
        const int32_t left = 20 + side * 110, right = left + 100;
        paint_quad(frame,
                   (place[]){{left, -80, 350, LUC_RGB(255, 0, 0)},
                             {right, -80, 350, LUC_RGB(0, 255, 0)},
                             {right, 130, 350, LUC_RGB(0, 0, 255)},
                             {left, 130, 350, LUC_BLACK}},
                   0, (luc_finish){.dither = side});
    }
    for (luc_blend blend = LUC_BLEND_NORMAL; blend <= LUC_BLEND_MULTIPLY; blend++) {
        const int32_t top = -50 + 45 * (int32_t)blend, bottom = top + 35;
        const luc_color gold = LUC_RGB(255, 190, 40);
        paint_quad(frame,
                   (place[]){{-90, top, 250, gold},
                             {200, top, 400, gold},
                             {200, bottom, 400, gold},
                             {-90, bottom, 250, gold}},
                   0, (luc_finish){.blend = blend, .transparency = 90});
    }
}

TEST(a_foggy_yard_looks_as_it_did)
{
    const test_path path = test_source_path("tests/golden/textures.png");
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_texture *floor = test_texture(ctx, (luc_size){64, 64}, plain, floor_texel);
    luc_texture *lattice =
        test_texture(ctx, (luc_size){25, 25}, (luc_texture_desc){LUC_WRAP_MIRROR}, lattice_texel);
    FOR_EACH_TIER(cpu) {
        test_frame frame = test_frame_create((luc_rect){0, 0, WIDTH, HEIGHT}, cpu, true);
        paint_yard(&frame, floor, lattice);
        test_match_golden(ctx, test_frame_bitmap(&frame, frame.target.pixels), path.text, cpu);
        test_frame_destroy(&frame);
    }
    luc_texture_destroy(lattice);
    luc_texture_destroy(floor);
    luc_context_destroy(ctx);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_white_unlit_texture_keeps_its_texels_at_any_size),
        cmocka_unit_test(each_axis_repeats_clamps_or_mirrors),
        cmocka_unit_test(a_clamped_texture_never_shows_its_far_side),
        cmocka_unit_test(a_grey_is_that_of_a_rectangle_and_dithers_to_its_mean),
        cmocka_unit_test(the_nearest_shows_and_only_what_is_solid_hides),
        cmocka_unit_test(alpha_under_the_cut_leaves_pixel_and_depth_alone),
        cmocka_unit_test(a_large_texture_seen_small_is_averaged_and_has_no_fringe),
        cmocka_unit_test(thin_wires_do_not_vanish_with_distance),
        cmocka_unit_test(what_cannot_be_a_texture_is_refused),
        cmocka_unit_test(a_foggy_yard_looks_as_it_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
