/* Triangles: which pixels they cover, what varies over them, and that all tiers and areas agree. */
#include <math.h>

#include "support/facets.h"

enum {
    LOW = LUC_GUARD_LOW * LUC_SUBPIXELS,
    HIGH = LUC_GUARD_HIGH * LUC_SUBPIXELS,
    TEXTURES = 9,
    MOST_VERTICES = 700
};

static luc_rect random_area(luc_random *random)
{
    luc_rect area = {.width = luc_random_range(random, 1, 90)};
    area.height = luc_random_range(random, 1, 50);
    const int32_t reach = luc_random_next(random) % 2 ? 9 : LUC_MAX_SIDE - 90;
    area.x = luc_random_range(random, 0, reach);
    area.y = luc_random_range(random, 0, reach);
    return area;
}

static int32_t random_near(luc_random *random, int32_t middle, int32_t reach)
{
    const int32_t place = middle + luc_random_range(random, -reach, reach);
    const bool on_centre = luc_random_next(random) % 3 == 0;
    return luc_clamp(on_centre ? (place & -LUC_SUBPIXELS) + LUC_SUBPIXELS / 2 : place, LOW, HIGH);
}

static uint16_t random_extreme(luc_random *random, int32_t low, int32_t high)
{
    return (uint16_t)luc_clamp(luc_random_range(random, low - (high - low), high + (high - low)),
                               low, high);
}

/* From under a pixel to the whole guard band; one in four is a sliver through the area. */
static void random_triangle(luc_screen_vertex corners[3], luc_random *random, luc_rect area)
{
    static const int32_t reaches[] = {20, 80, 255, 270, 900, 9000, HIGH - LOW};
    const int32_t reach = reaches[luc_random_next(random) % LUC_COUNT_OF(reaches)];
    const int32_t x = luc_random_range(random, area.x, area.x + area.width) * LUC_SUBPIXELS + 8;
    const int32_t y = luc_random_range(random, area.y, area.y + area.height) * LUC_SUBPIXELS + 8;
    for (size_t index = 0; index < 3; index++) {
        luc_screen_vertex *corner = &corners[index];
        *corner = (luc_screen_vertex){.x = random_near(random, x, reach), .closeness = 1};
        corner->y = random_near(random, y, reach);
        corner->depth = random_extreme(random, LUC_DEPTH_FARTHEST, LUC_DEPTH_NEAREST);
        corner->red = random_extreme(random, 0, LUC_VERTEX_WHITE);
        corner->green = random_extreme(random, 0, LUC_VERTEX_WHITE);
        corner->blue = random_extreme(random, 0, LUC_VERTEX_WHITE);
    }
    if (luc_random_next(random) % 4 == 0) {
        corners[1].x = luc_clamp(2 * x - corners[0].x, LOW, HIGH);
        corners[1].y = luc_clamp(2 * y - corners[0].y, LOW, HIGH);
        corners[2].x = luc_clamp(x + luc_random_range(random, -3, 3), LOW, HIGH);
        corners[2].y = luc_clamp(y + luc_random_range(random, -3, 3), LOW, HIGH);
    }
}

static int64_t turn(const luc_screen_vertex *a, const luc_screen_vertex *b, int64_t x, int64_t y)
{
    return (b->x - a->x) * (y - a->y) - (b->y - a->y) * (x - a->x);
}

/* The fill rule, put another way: the centre is inside once it has moved a little to the right, and
 * far less down. */
static bool covers(const luc_screen_vertex corners[3], int32_t x, int32_t y)
{
    int sides = 0;
    for (size_t index = 0; index < 3; index++) {
        const luc_screen_vertex *a = &corners[index], *b = &corners[(index + 1) % 3];
        const int64_t here = turn(a, b, x, y);
        const int64_t moved = here ? here : a->y != b->y ? a->y - b->y : b->x - a->x;
        sides += (moved > 0) - (moved < 0);
    }
    return abs(sides) == 3;
}

/* A value between those at the corners, at a place in subpixels. */
static double between(const luc_screen_vertex corners[3], const double values[3],
                      bool in_perspective, int32_t x, int32_t y)
{
    double sum = 0, weights = 0;
    for (size_t index = 0; index < 3; index++) {
        const double weight =
            (double)turn(&corners[(index + 1) % 3], &corners[(index + 2) % 3], x, y) *
            (in_perspective ? corners[index].closeness : 1);
        sum += weight * values[index];
        weights += weight;
    }
    return sum / weights;
}

#define VALUES(corners, part)                                   \
    (const double[])                                            \
    {                                                           \
        (corners)[0].part, (corners)[1].part, (corners)[2].part \
    }

static void check_near(const char *what, double got, double wanted, double slack, uint64_t number)
{
    if (fabs(got - wanted) > slack)
        fail_msg("case %d: %s is %.2f, not within %.2f of %.2f", (int)number, what, got, slack,
                 wanted);
}

static void check_linear_parts(const luc_screen_vertex corners[3], luc_point at, luc_pixel pixel,
                               uint16_t depth, uint64_t number)
{
    const double rise =
        abs(corners[1].depth - corners[0].depth) + abs(corners[2].depth - corners[0].depth);
    check_near("depth", depth, between(corners, VALUES(corners, depth), false, at.x, at.y),
               1.1 + rise / 1900, number);
    const double red = between(corners, VALUES(corners, red), false, at.x, at.y);
    const double green = between(corners, VALUES(corners, green), false, at.x, at.y);
    const double blue = between(corners, VALUES(corners, blue), false, at.x, at.y);
    check_near("red", pixel >> 11, red * 31 / LUC_VERTEX_WHITE, 0.58, number);
    check_near("green", pixel >> 5 & 63, green * 63 / LUC_VERTEX_WHITE, 0.58, number);
    check_near("blue", pixel & 31, blue * 31 / LUC_VERTEX_WHITE, 0.58, number);
}

static luc_point centre_of(luc_rect area, size_t index)
{
    return (luc_point){(area.x + (int32_t)index % area.width) * LUC_SUBPIXELS + 8,
                       (area.y + (int32_t)index / area.width) * LUC_SUBPIXELS + 8};
}

TEST(coverage_depth_and_light_agree_with_exact_arithmetic)
{
    for (uint64_t number = 0; number < test_fill_cases(1500); number++) {
        luc_random random = {number};
        test_frame frame = test_frame_create(random_area(&random), LUC_CPU_SCALAR, number % 2);
        luc_screen_vertex corners[3];
        random_triangle(corners, &random, frame.target.area);
        test_fill_triangle(&frame.target, corners, (luc_finish){NULL});
        for (size_t index = 0; index < frame.count; index++) {
            const luc_point at = centre_of(frame.target.area, index);
            const uint16_t depth = frame.target.depths[index];
            check_near("cover", depth != LUC_DEPTH_EMPTY, covers(corners, at.x, at.y), 0, number);
            if (depth != LUC_DEPTH_EMPTY)
                check_linear_parts(corners, at, frame.target.pixels[index], depth, number);
        }
        test_frame_destroy(&frame);
    }
}

typedef struct tiling {
    luc_screen_vertex vertices[MOST_VERTICES];
    uint32_t corners[MOST_VERTICES * 6];
    uint32_t vertex_count, triangle_count;
} tiling;

/* Cuts in three the triangle that holds a point. One on an edge or a corner leaves flat pieces, and
 * a corner in the middle of a neighbour's edge. */
static void cut_at(tiling *mesh, luc_screen_vertex point)
{
    for (uint32_t *three = mesh->corners; three < mesh->corners + (size_t)3 * mesh->triangle_count;
         three += 3) {
        const luc_screen_vertex whole[3] = {mesh->vertices[three[0]], mesh->vertices[three[1]],
                                            mesh->vertices[three[2]]};
        if (!covers(whole, point.x, point.y))
            continue;
        const uint32_t added = mesh->vertex_count++;
        const uint32_t pieces[6] = {three[1], three[2], added, added, three[0], three[2]};
        mesh->vertices[added] = point;
        memcpy(mesh->corners + (size_t)3 * mesh->triangle_count, pieces, sizeof pieces);
        mesh->triangle_count += 2;
        three[2] = added;
        return;
    }
}

TEST(a_mesh_that_tiles_the_screen_covers_each_pixel_once)
{
    const luc_color one_blue = LUC_RGB(0, 0, 8);
    for (uint64_t number = 0; number < test_fill_cases(1500) / 40; number++) {
        luc_random random = {number};
        const luc_rect area = random_area(&random);
        tiling mesh = {{test_vertex(LOW, LOW, one_blue), test_vertex(HIGH, LOW, one_blue),
                        test_vertex(LOW, HIGH, one_blue), test_vertex(HIGH, HIGH, one_blue)},
                       {0, 1, 2, 1, 2, 3},
                       4,
                       2};
        const luc_point middle = centre_of(area, (size_t)(area.width * area.height / 2));
        for (int32_t left = luc_random_range(&random, 0, MOST_VERTICES - 4); left > 0; left--) {
            const int32_t x = random_near(&random, middle.x, 900);
            cut_at(&mesh, test_vertex(x, random_near(&random, middle.y, 500), one_blue));
        }
        FOR_EACH_TIER(cpu) {
            test_frame frame = test_frame_create(area, cpu, number % 2);
            luc_triangles_fill(&frame.target, &(luc_triangle_batch){mesh.vertices,
                                                                    mesh.corners,
                                                                    mesh.triangle_count,
                                                                    {.blend = LUC_BLEND_ADD}});
            for (size_t index = 0; index < frame.count; index++)
                check_near("the count", frame.target.pixels[index], 1, 0, number);
            test_frame_destroy(&frame);
        }
    }
}

/* How far a value in perspective may be out: as far as it changes within half a pixel, and more
 * thousands of pixels from the canvas's corner. */
static double change_nearby(const luc_screen_vertex corners[3], const double values[3],
                            luc_point at)
{
    const double here = between(corners, values, true, at.x, at.y);
    const double subpixels = LUC_SUBPIXELS / 2.0 + (at.x + at.y) / 16384.0;
    return subpixels * (fabs(between(corners, values, true, at.x + 1, at.y) - here) +
                        fabs(between(corners, values, true, at.x, at.y + 1) - here));
}

static void check_texel(const luc_screen_vertex corners[3], const double values[3], luc_point at,
                        int32_t texel, uint64_t number)
{
    const double wanted = between(corners, values, true, at.x, at.y) / 256;
    check_near("the texel", wanted + remainder(texel + 0.5 - wanted, 256), wanted,
               0.52 + change_nearby(corners, values, at) / 256, number);
}

/* Looks at a plane, at most 70 degrees from square on, with a focal length of 400 pixels. Its
 * texels are large enough that the first level is used. False if a corner is too near its horizon.
 */
static bool lay_on_plane(luc_screen_vertex corners[3], luc_random *random, luc_point middle)
{
    const double tilt_x = luc_random_range(random, -200, 200) / 40000.0;
    const double tilt_y = luc_random_range(random, -200, 200) / 40000.0;
    const luc_fixed base = luc_random_range(random, -(1 << 30), 1 << 30);
    for (size_t index = 0; index < 3; index++) {
        const double x = (corners[index].x - middle.x) / 16.0;
        const double y = (corners[index].y - middle.y) / 16.0;
        const double closeness = 1 + tilt_x * x + tilt_y * y;
        if (closeness < 0.01)
            return false;
        corners[index].closeness = (uint32_t)(closeness * (1 << 23));
        corners[index].u = base + (luc_fixed)((x * 50 + y * 20) / closeness);
        corners[index].v = (luc_fixed)((y * 50 - x * 20) / closeness) - base;
        corners[index].fog = (int16_t)(128 + luc_clamp((int32_t)(x * 3 / closeness), -9000, 9000));
        corners[index].red = corners[index].green = corners[index].blue = LUC_VERTEX_WHITE;
    }
    return true;
}

TEST(texels_and_fog_are_in_perspective)
{
    luc_context *ctx = test_context(LUC_CPU_SCALAR);
    luc_texture *texture =
        test_texture(ctx, (luc_size){256, 256}, (luc_texture_desc){0}, test_numbered_texel);
    size_t checked = 0;
    for (uint64_t number = 0; number < test_fill_cases(1500); number++) {
        luc_random random = {number};
        const luc_rect area = random_area(&random);
        luc_screen_vertex corners[3];
        random_triangle(corners, &random, area);
        const bool is_hair =
            llabs(turn(corners, corners + 1, corners[2].x, corners[2].y)) <
            16LL * (abs(corners[1].x - corners[0].x) + abs(corners[1].y - corners[0].y));
        if (is_hair || !lay_on_plane(corners, &random, centre_of(area, 0)))
            continue;
        test_frame frame = test_frame_create(area, LUC_CPU_SCALAR, false);
        test_frame foggy = test_frame_create(area, LUC_CPU_SCALAR, false);
        test_fill_triangle(&frame.target, corners, (luc_finish){texture});
        test_fill_triangle(&foggy.target, corners, (luc_finish){.fog = LUC_BLACK});
        for (size_t index = 0; index < frame.count; index++) {
            if (frame.target.depths[index] == LUC_DEPTH_EMPTY)
                continue;
            const luc_point at = centre_of(area, index);
            check_texel(corners, VALUES(corners, u), at, frame.target.pixels[index] & 255, number);
            check_texel(corners, VALUES(corners, v), at, frame.target.pixels[index] >> 8, number);
            const double fog = between(corners, VALUES(corners, fog), true, at.x, at.y);
            check_near("fog", 256 - (foggy.target.pixels[index] >> 5 & 63) * 256.0 / 63,
                       fmin(fmax(fog, 0), 256),
                       2.7 + change_nearby(corners, VALUES(corners, fog), at), number);
            checked++;
        }
        test_frame_destroy(&foggy);
        test_frame_destroy(&frame);
    }
    assert_true(checked > test_fill_cases(1500) * 20);
    luc_texture_destroy(texture);
    luc_context_destroy(ctx);
}

static luc_color noisy_texel(int32_t x, int32_t y)
{
    return luc_random_next(&(luc_random){(uint64_t)x << 16 | (uint64_t)y});
}

static int32_t random_scale(luc_random *random)
{
    return INT32_MAX >> luc_random_range(random, 0, 24);
}

static void dress_at_random(luc_screen_vertex corners[3], luc_random *random)
{
    const int32_t texture_reach = random_scale(random) / 2, closeness_reach = random_scale(random);
    const uint32_t least_closeness = luc_random_next(random) % 4 ? 1U << 30 : 1;
    const int32_t fog_reach = luc_random_next(random) % 4 ? 300 : LUC_FOG_LIMIT;
    const uint32_t lighting = luc_random_next(random) % 6;
    for (luc_screen_vertex *corner = corners; corner < corners + 3; corner++) {
        corner->u = luc_random_range(random, -texture_reach, texture_reach) * 2;
        corner->v = luc_random_range(random, 0, texture_reach);
        if (texture_reach < 1 << 16)
            corner->u = abs(corner->u);
        corner->closeness =
            least_closeness + ((uint32_t)closeness_reach >> luc_random_next(random) % 32);
        corner->fog = (int16_t)luc_random_range(random, -fog_reach, fog_reach);
        if (lighting == 0)
            corner->red = LUC_VERTEX_WHITE;
        if (lighting <= 1)
            corner->green = corner->blue = corner->red;
        if (lighting == 2) {
            corner->red = corners->red;
            corner->green = corners->green;
            corner->blue = corners->blue;
        }
    }
}

static luc_finish random_finish(luc_random *random, luc_texture *const textures[TEXTURES])
{
    luc_finish finish = {.dither = luc_random_next(random) % 2};
    if (luc_random_next(random) % 5)
        finish.texture = textures[luc_random_next(random) % TEXTURES];
    if (luc_random_next(random) % 3 == 0)
        finish.fog = luc_random_next(random) | LUC_BLACK;
    if (luc_random_next(random) % 4 == 0) {
        finish.blend = (luc_blend)(luc_random_next(random) % 3);
        finish.transparency = (uint8_t)random_extreme(random, 0, 255);
    }
    return finish;
}

static void paint_random_scene(const luc_fill_target *target, luc_rect whole,
                               luc_texture *const textures[TEXTURES], uint64_t number)
{
    luc_random random = {~number};
    for (int count = 0; count < 6; count++) {
        luc_screen_vertex corners[3];
        random_triangle(corners, &random, whole);
        dress_at_random(corners, &random);
        test_fill_triangle(target, corners, random_finish(&random, textures));
    }
}

/* Paints the scene in four parts that meet at a random pixel. */
static void paint_in_parts(const luc_fill_target *whole, luc_texture *const textures[TEXTURES],
                           uint64_t number, luc_random *random)
{
    const int32_t xs[] = {0, luc_random_range(random, 0, whole->area.width), whole->area.width};
    const int32_t ys[] = {0, luc_random_range(random, 0, whole->area.height), whole->area.height};
    for (size_t index = 0; index < 4; index++) {
        const int32_t *x = &xs[index % 2], *y = &ys[index / 2];
        luc_fill_target part = *whole;
        part.area = (luc_rect){whole->area.x + *x, whole->area.y + *y, x[1] - *x, y[1] - *y};
        part.pixels += *y * whole->stride_pixels + *x;
        part.depths += *y * whole->stride_depths + *x;
        paint_random_scene(&part, whole->area, textures, number);
    }
}

static void assert_frames_equal(const test_frame *got, const test_frame *wanted, uint64_t number)
{
    assert_bitmaps_equal(test_frame_bitmap(got, got->target.pixels),
                         test_frame_bitmap(wanted, wanted->target.pixels), number);
    assert_bitmaps_equal(test_frame_bitmap(got, got->target.depths),
                         test_frame_bitmap(wanted, wanted->target.depths), number);
}

/* Fog that has not begun changes nothing, but takes a triangle through the most general loops. */
TEST(the_shortcuts_for_flat_grey_and_white_light_change_no_pixel)
{
    luc_context *ctx = test_context(LUC_CPU_SCALAR);
    luc_texture *texture = test_texture(ctx, (luc_size){64, 64},
                                        (luc_texture_desc){.ignores_alpha = true}, noisy_texel);
    for (uint64_t number = 0; number < test_fill_cases(500); number++) {
        luc_random random = {number};
        const luc_rect area = random_area(&random);
        luc_screen_vertex corners[3];
        random_triangle(corners, &random, area);
        dress_at_random(corners, &random);
        corners[0].fog = corners[1].fog = corners[2].fog = 0;
        corners[0].closeness = corners[1].closeness = corners[2].closeness;
        test_frame got = test_frame_create(area, LUC_CPU_SCALAR, false);
        test_frame wanted = test_frame_create(area, LUC_CPU_SCALAR, false);
        luc_finish finish = {number % 2 ? texture : NULL, .dither = number % 4 < 2};
        test_fill_triangle(&got.target, corners, finish);
        finish.fog = LUC_WHITE;
        test_fill_triangle(&wanted.target, corners, finish);
        assert_frames_equal(&got, &wanted, number);
        test_frame_destroy(&wanted);
        test_frame_destroy(&got);
    }
    luc_texture_destroy(texture);
    luc_context_destroy(ctx);
}

TEST(every_tier_and_every_area_give_the_same_pixels)
{
    static const luc_size sizes[TEXTURES] = {{64, 64}, {1, 1},   {37, 5},
                                             {2, 300}, {16, 16}, {9, 9},
                                             {32, 8},  {50, 70}, {LUC_MAX_SIDE, 2}};
    static const luc_wrap wraps[] = {LUC_WRAP_REPEAT, LUC_WRAP_REPEAT, LUC_WRAP_REPEAT,
                                     LUC_WRAP_CLAMP, LUC_WRAP_MIRROR};
    luc_context *ctx = test_context(LUC_CPU_SCALAR);
    luc_texture *textures[TEXTURES];
    for (size_t index = 0; index < TEXTURES; index++) {
        const luc_texture_desc desc = {wraps[index % 5], wraps[index / 2], 0, index % 4 != 2};
        textures[index] = test_texture(ctx, sizes[index], desc, noisy_texel);
    }
    for (uint64_t number = 0; number < test_fill_cases(500); number++) {
        luc_random random = {number};
        const luc_rect area = random_area(&random);
        test_frame wanted = test_frame_create(area, LUC_CPU_SCALAR, false);
        paint_random_scene(&wanted.target, area, textures, number);
        FOR_EACH_TIER(cpu) {
            test_frame got = test_frame_create(area, cpu, number % 2);
            if (number % 4 < 2)
                paint_in_parts(&got.target, textures, number, &random);
            else
                paint_random_scene(&got.target, area, textures, number);
            assert_frames_equal(&got, &wanted, number);
            test_frame_destroy(&got);
        }
        test_frame_destroy(&wanted);
    }
    for (size_t index = 0; index < TEXTURES; index++)
        luc_texture_destroy(textures[index]);
    luc_context_destroy(ctx);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coverage_depth_and_light_agree_with_exact_arithmetic),
        cmocka_unit_test(a_mesh_that_tiles_the_screen_covers_each_pixel_once),
        cmocka_unit_test(texels_and_fog_are_in_perspective),
        cmocka_unit_test(the_shortcuts_for_flat_grey_and_white_light_change_no_pixel),
        cmocka_unit_test(every_tier_and_every_area_give_the_same_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
