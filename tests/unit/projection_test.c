/* Transforms, cameras, light and clipping, against the same in doubles. LUCERO_FUZZ_CASES raises
 * the number of random cases. */
#include <math.h>
#include <string.h>

#include <lucero/draw.h>

#include "raster/triangles/passes.h"
#include "support/scene.h"
#include "support/torus.h"

enum {
    WIDTH = 160,
    HEIGHT = 120
};

static luc_context *ctx;
static luc_canvas *canvas;
static luc_random chance;

static int case_count(int usual)
{
    const char *wanted = getenv("LUCERO_FUZZ_CASES");
    return wanted ? (int)strtol(wanted, NULL, 10) : usual;
}

typedef struct real {
    double x, y, z;
} real;

static const double radians_per_degree = 3.14159265358979323846 / 180;

static double real_from(luc_fixed number)
{
    return number / 65536.0;
}

static real exact(luc_vector vector)
{
    return (real){real_from(vector.x), real_from(vector.y), real_from(vector.z)};
}

static luc_vector fixed(real vector)
{
    return (luc_vector)LUC_VECTOR(vector.x, vector.y, vector.z);
}

static real plus(real a, real b, double times)
{
    return (real){a.x + b.x * times, a.y + b.y * times, a.z + b.z * times};
}

static double dot(real a, real b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static real cross(real a, real b)
{
    return (real){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static real unit(real vector)
{
    return plus((real){0}, vector, 1 / sqrt(dot(vector, vector)));
}

static real placed(const luc_transform *by, real point)
{
    return plus(
        plus(plus(exact(by->origin), exact(by->x_axis), point.x), exact(by->y_axis), point.y),
        exact(by->z_axis), point.z);
}

static double any(double low, double high)
{
    return low + (high - low) * luc_random_next(&chance) / 4294967296.0;
}

static real any_within(double reach)
{
    const double x = any(-reach, reach), y = any(-reach, reach);
    return (real){x, y, any(-reach, reach)};
}

static luc_transform any_turn(real origin, double scale)
{
    return luc_transform_make(fixed(origin), fixed(any_within(180)), LUC_FIXED(scale));
}

#define assert_near(got, wanted, slack)                                    \
    do {                                                                   \
        if (!(fabs((got) - (wanted)) <= (slack)))                          \
            fail_msg("%.6f is not %.6f", (double)(got), (double)(wanted)); \
    } while (0)

static void assert_at(luc_vector got, real wanted, double slack)
{
    const real off = plus(exact(got), wanted, -1);
    assert_near(sqrt(dot(off, off)), 0, slack);
}

static void turn(double *first, double *second, luc_fixed degrees)
{
    const double angle = real_from(degrees) * radians_per_degree, was = *first;
    *first = was * cos(angle) - *second * sin(angle);
    *second = was * sin(angle) + *second * cos(angle);
}

TEST(transforms_scale_turn_and_move_in_that_order)
{
    for (int count = case_count(300); count > 0; count--) {
        const luc_vector degrees = fixed(any_within(720)), origin = fixed(any_within(100));
        const luc_vector point = fixed(any_within(2));
        const luc_fixed scale = LUC_FIXED(exp(any(-3, 6.9)));
        real wanted = plus((real){0}, exact(point), real_from(scale));
        turn(&wanted.x, &wanted.y, degrees.z);
        turn(&wanted.y, &wanted.z, degrees.x);
        turn(&wanted.z, &wanted.x, degrees.y);
        const luc_transform inner = luc_transform_make(origin, degrees, scale);
        assert_at(luc_transform_apply(&inner, point), plus(wanted, exact(origin), 1),
                  1e-4 * (1 + real_from(scale)));

        const luc_transform outer = any_turn(any_within(100), 2),
                            both = luc_transform_combine(&outer, &inner);
        assert_at(luc_transform_apply(&both, point), placed(&outer, placed(&inner, exact(point))),
                  1e-4);
    }
    const luc_transform huge = luc_transform_make((luc_vector){0}, (luc_vector){0}, INT32_MAX);
    const luc_vector far = luc_transform_apply(&huge, (luc_vector){INT32_MAX, INT32_MIN, 0});
    assert_true(far.x == INT32_MAX && far.y == INT32_MIN && far.z == 0);
}

/* In pixels, with the distance for z. */
static real shown(const luc_eye *eye, real point)
{
    const real ahead = unit(plus(exact(eye->target), exact(eye->position), -1));
    const real right = unit(cross(ahead, (real){0, 1, 0})),
               from = plus(point, exact(eye->position), -1);
    const double scale = eye->pixels_per_unit
                             ? real_from(eye->pixels_per_unit)
                             : HEIGHT / 2.0 /
                                   tan(real_from(eye->field_degrees) / 2 * radians_per_degree) /
                                   dot(from, ahead);
    return (real){WIDTH / 2.0 + dot(from, right) * scale,
                  HEIGHT / 2.0 + dot(from, cross(ahead, right)) * scale, dot(from, ahead)};
}

/* Returns its corners as they went to be painted, or NULL if it did not. */
static const luc_screen_vertex *draw_triangle(const luc_pass_desc *desc,
                                              const luc_transform *transform, luc_material material,
                                              const luc_vertex corners[3])
{
    luc_pass_begin(canvas, desc);
    luc_pass_set_transform(canvas, transform);
    luc_pass_set_material(canvas, &material);
    luc_draw_vertices(canvas, corners, 3, NULL);
    assert_true(luc_pass_end(canvas, NULL));
    return luc_pass_work_done(canvas).triangles == 1 ? luc_passes_of(canvas)->vertices.items : NULL;
}

TEST(models_of_every_size_land_on_their_subpixels)
{
    int seen = 0;
    const int count = case_count(1000);
    for (int index = 0; index < count; index++) {
        const double size = exp(any(log(0.05), log(1000))),
                     own_size = exp(any(log(0.05), log(1000)));
        const real centre = any_within(5000);
        const luc_transform transform = any_turn(centre, size / own_size);
        const luc_vector angles = fixed(any_within(80));
        luc_pass_desc desc = {
            .eye = luc_eye_orbit(fixed(centre), 2 * angles.x, angles.y, LUC_FIXED(5 * size))};
        desc.eye.field_degrees = LUC_FIXED(any(40, 120));
        desc.eye.pixels_per_unit = index % 2 ? LUC_FIXED(30 / size) : 0;
        luc_vertex corners[3];
        for (size_t corner = 0; corner < 3; corner++)
            corners[corner] = (luc_vertex){fixed(any_within(own_size))};
        const luc_screen_vertex *kept =
            draw_triangle(&desc, &transform, (luc_material){.double_sided = true}, corners);
        seen += kept != NULL;
        for (size_t corner = 0; kept && corner < 3; corner++) {
            const real wanted =
                shown(&desc.eye, placed(&transform, exact(corners[corner].position)));
            assert_near(kept[corner].x / 16.0, wanted.x, 0.04);
            assert_near(kept[corner].y / 16.0, wanted.y, 0.04);
            if (!luc_rect_is_empty(luc_pass_coverage(canvas).area))
                assert_near(real_from(luc_pass_distance(canvas, kept[corner].depth)), wanted.z,
                            1e-4 + size / 2000);
        }
    }
    assert_true(seen > count * 9 / 10);
}

TEST(a_point_is_projected_unless_it_is_behind_the_camera)
{
    const luc_pass_desc desc = {.eye = {LUC_VECTOR(1, 2, 3), .field_degrees = LUC_FIXED(50)}};
    for (int count = case_count(300); count > 0; count--) {
        const luc_vector point = fixed(any_within(10));
        const real wanted = shown(&desc.eye, exact(point));
        luc_point pixel;
        assert_int_equal(luc_pass_project(&desc, (luc_size){WIDTH, HEIGHT}, point, &pixel),
                         wanted.z > 0);
        if (wanted.z > 0.1) {
            assert_near(pixel.x + 0.5, wanted.x, 0.55 + fabs(wanted.x) / 20000);
            assert_near(pixel.y + 0.5, wanted.y, 0.55 + fabs(wanted.y) / 20000);
        }
    }
}

TEST(an_isometric_camera_puts_squares_exactly_on_diamonds)
{
    luc_canvas *usual = canvas;
    canvas = test_canvas(ctx, 1920, 1080);
    for (int count = case_count(400); count > 0; count--) {
        const int32_t width = 4 * luc_random_range(&chance, 2, 64), reach = 900 / width;
        const luc_point target = {luc_random_range(&chance, -9000, 9000),
                                  luc_random_range(&chance, -9000, 9000)};
        const int32_t x = luc_random_range(&chance, -reach, reach - 1),
                      z = luc_random_range(&chance, -reach, reach - 1);
        const luc_point cells[3] = {{x, z}, {x, z + 1}, {x + 1, z}};
        luc_vertex corners[3];
        for (size_t corner = 0; corner < 3; corner++)
            corners[corner] =
                (luc_vertex){LUC_VECTOR(target.x + cells[corner].x, 0, target.y + cells[corner].y)};
        const luc_pass_desc desc = {
            .eye =
                luc_eye_isometric((luc_vector)LUC_VECTOR(target.x, 0, target.y), LUC_FIXED(width))};
        const luc_screen_vertex *kept = draw_triangle(&desc, NULL, (luc_material){0}, corners);
        assert_non_null(kept);
        for (size_t corner = 0; corner < 3; corner++) {
            const luc_point cell = cells[corner];
            const luc_point wanted = {960 + (cell.x - cell.y) * width / 2,
                                      540 + (cell.x + cell.y) * width / 4};
            luc_point pixel;
            assert_true(
                luc_pass_project(&desc, luc_canvas_size(canvas), corners[corner].position, &pixel));
            assert_memory_equal(&pixel, &wanted, sizeof pixel);
            assert_int_equal(kept[corner].x, 16 * wanted.x);
            assert_int_equal(kept[corner].y, 16 * wanted.y);
        }
    }
    luc_canvas_destroy(canvas);
    canvas = usual;
}

/* The normal of a transformed triangle needs no inverse to find. */
TEST(light_and_culling_follow_stretching_and_mirroring)
{
    for (int index = 0; index < case_count(1500); index++) {
        const double size = any(0.3, 2);
        const real stretch = index % 3 ? (real){any(0.1, 2), size, 0.7} : (real){size, size, size};
        const luc_transform scaled = {.x_axis.x = LUC_FIXED(index % 2 ? -stretch.x : stretch.x),
                                      .y_axis.y = LUC_FIXED(stretch.y),
                                      .z_axis.z = LUC_FIXED(stretch.z)};
        const luc_transform turned = any_turn((real){0}, 1),
                            transform = luc_transform_combine(&turned, &scaled);
        real own[3], world[3];
        for (size_t corner = 0; corner < 3; corner++) {
            own[corner] = exact(fixed(any_within(1)));
            world[corner] = placed(&transform, own[corner]);
        }
        const real across = cross(plus(world[1], world[0], -1), plus(world[2], world[0], -1));
        const real front = unit(plus((real){0}, across, index % 2 ? -1 : 1));
        const double facing = dot(front, unit(plus((real){0, 0, 8}, world[0], -1)));
        if (fabs(facing) < 0.2 || dot(across, across) < 0.1)
            continue;

        const luc_vector normal =
            fixed(unit(cross(plus(own[1], own[0], -1), plus(own[2], own[0], -1))));
        const luc_vertex corners[3] = {{fixed(own[0]), normal},
                                       {fixed(own[1])},
                                       {fixed(own[2]), normal, .color = LUC_RGB(51, 0, 0)}};
        const luc_pass_desc desc = {.eye.position = LUC_VECTOR(0, 0, 8),
                                    .towards_sun = fixed(any_within(50)),
                                    .ambient = LUC_RGB(51, 51, 51)};
        assert_int_equal(draw_triangle(&desc, &transform, (luc_material){0}, corners) != NULL,
                         facing > 0);

        const luc_material material = {
            LUC_RGB(255, 102, 0), .shading = (luc_shading)(index / 6 % 3), .double_sided = true};
        const luc_screen_vertex *kept = draw_triangle(&desc, &transform, material, corners);
        const double sun = dot(front, unit(exact(desc.towards_sun))) * (facing > 0 ? 1 : -1);
        const double light = material.shading == LUC_SHADING_UNLIT ? 1 : 0.2 + 0.8 * fmax(sun, 0);
        assert_non_null(kept);
        assert_near(kept[0].red / 16384.0, light, 0.004);
        assert_near(kept[1].green / 16384.0, light * 0.4, 0.004);
        assert_near(kept[2].red / 16384.0, light * 0.2, 0.004);
    }
}

TEST(fog_grows_with_distance_and_planes_cut_where_they_are_asked_to)
{
    luc_pass_desc desc = {.fog = LUC_WHITE, .fog_start = LUC_FIXED(4), .fog_end = LUC_FIXED(12)};
    const luc_vertex corners[3] = {
        {LUC_VECTOR(-1, -1, -2)}, {LUC_VECTOR(1, -1, -6)}, {LUC_VECTOR(0, 1, -20)}};
    for (int32_t scale = 0; scale <= 30; scale += 30) {
        desc.eye = (luc_eye){.pixels_per_unit = LUC_FIXED(scale)};
        const luc_screen_vertex *kept = draw_triangle(&desc, NULL, (luc_material){0}, corners);
        assert_non_null(kept);
        assert_true(kept[0].fog == -64 && kept[1].fog == 64 && kept[2].fog == 512);

        desc.eye.near_distance = LUC_FIXED(5);
        desc.eye.far_distance = LUC_FIXED(10);
        draw_triangle(&desc, NULL, (luc_material){0}, corners);
        const luc_passes *passes = luc_passes_of(canvas);
        int32_t least = INT32_MAX, most = INT32_MIN;
        for (size_t index = 0; index < passes->vertices.count; index++) {
            least = luc_min(least, passes->vertices.items[index].fog);
            most = luc_max(most, passes->vertices.items[index].fog);
        }
        assert_true(least == 32 && most == 192);
    }
}

/* Each face is a few quads, and each is moved into place by itself. */
static void draw_room(luc_fixed half, int32_t cuts)
{
    for (int32_t quad = 0; quad < 6 * cuts * cuts; quad++) {
        const int32_t axis = quad % 3, step = 2 * (half / cuts), edge = step * cuts / 2;
        luc_fixed at[3], corners[4][3] = {{0}};
        at[axis] = quad % 6 < 3 ? edge : -edge;
        at[(axis + 1) % 3] = quad / 6 % cuts * step - edge;
        at[(axis + 2) % 3] = quad / 6 / cuts * step - edge;
        corners[1][(axis + 1) % 3] = corners[2][(axis + 1) % 3] = step;
        corners[2][(axis + 2) % 3] = corners[3][(axis + 2) % 3] = step;
        const luc_transform moved =
            luc_transform_make((luc_vector){at[0], at[1], at[2]}, (luc_vector){0}, LUC_FIXED_ONE);
        luc_pass_set_transform(canvas, &moved);
        luc_draw_arrays(
            canvas, &(luc_arrays){4, {corners}, .indices = {(uint16_t[]){0, 1, 2, 0, 2, 3}, 6}});
    }
}

TEST(from_inside_a_room_every_pixel_is_painted_once)
{
    const luc_material adding = {LUC_RGB(0, 0, 8), .shading = LUC_SHADING_UNLIT,
                                 .double_sided = true, .blend = LUC_BLEND_ADD};
    for (int index = 0; index < case_count(150); index++) {
        const double half = exp(any(log(0.05), log(10000)));
        luc_pass_desc desc = {.eye = {fixed(any_within(0.9 * half))}};
        desc.eye.target = fixed(any_within(half));
        desc.eye.up = fixed(any_within(1));
        desc.eye.field_degrees = LUC_FIXED(any(5, 130));
        desc.eye.near_distance = LUC_FIXED(half / 50);
        luc_draw_clear(canvas, LUC_BLACK);
        luc_pass_begin(canvas, &desc);
        luc_pass_set_material(canvas, &adding);
        draw_room(LUC_FIXED(half), 1 + index % 5);
        assert_true(luc_pass_end(canvas, NULL));
        const luc_bitmap bitmap = luc_canvas_bitmap(canvas);
        for (int32_t pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
            if (bitmap.pixels[pixel] != 1)
                fail_msg("case %d: pixel %d was painted %d times", index, (int)pixel,
                         bitmap.pixels[pixel]);
        }
    }
}

TEST(a_camera_that_looks_straight_down_or_at_itself_still_sees)
{
    const luc_eye eyes[] = {{LUC_VECTOR(0, 5, 0)},
                            luc_eye_orbit((luc_vector){0}, 0, LUC_FIXED(90), LUC_FIXED(5)),
                            {LUC_VECTOR(0, -1, 2), LUC_VECTOR(0, -1, 2), LUC_VECTOR(0, 0, 1)}};
    for (size_t index = 0; index < LUC_COUNT_OF(eyes); index++) {
        luc_point pixel;
        assert_true(luc_pass_project(&(luc_pass_desc){.eye = eyes[index]},
                                     (luc_size){WIDTH, HEIGHT}, (luc_vector)LUC_VECTOR(1, 0, -1),
                                     &pixel));
        assert_true(pixel.x > WIDTH / 2 + 10 && pixel.y < HEIGHT / 2 - 10);
    }
}

static void fill_with_extremes(void *words, size_t count)
{
    static const int32_t extremes[] = {0, 0, 1, -1, INT32_MAX, INT32_MIN, LUC_FIXED_ONE};
    for (size_t index = 0; index < count; index++) {
        const uint32_t choice = luc_random_next(&chance) % 16;
        const int32_t number = (int32_t)luc_random_next(&chance);
        ((int32_t *)words)[index] = choice < LUC_COUNT_OF(extremes)
                                        ? extremes[choice]
                                        : number >> luc_random_range(&chance, 0, 31);
    }
}

static luc_pass_desc extreme_desc(int index)
{
    luc_pass_desc desc = {.fog = index % 3 ? 0 : LUC_WHITE};
    int32_t numbers[10];
    fill_with_extremes(numbers, LUC_COUNT_OF(numbers));
    desc.eye = luc_eye_orbit((luc_vector){numbers[0], numbers[1], numbers[2]}, numbers[3],
                             numbers[4], numbers[5]);
    fill_with_extremes(&desc.eye, (size_t)index % 14);
    fill_with_extremes(&desc.towards_sun, 3);
    fill_with_extremes(&desc.area, index % 11 ? 0 : 4);
    desc.eye.field_degrees = (luc_fixed)((uint32_t)desc.eye.field_degrees % LUC_FIXED(181));
    desc.fog_start = numbers[6];
    desc.fog_end = numbers[7];
    return desc;
}

TEST(any_numbers_give_vertices_that_can_be_painted)
{
    luc_texture *texture = test_checks(ctx, 0, NULL);
    size_t triangle_count = 0;
    for (int index = 0; index < case_count(2000); index++) {
        const luc_pass_desc desc = extreme_desc(index);
        luc_vertex vertices[12];
        luc_transform transform;
        fill_with_extremes(vertices, sizeof vertices / 4);
        fill_with_extremes(&transform, sizeof transform / 4);
        if (index % 5 == 0)
            transform = luc_transform_combine(&transform, &transform);
        const luc_arrays arrays = luc_arrays_from_vertices(vertices, LUC_COUNT_OF(vertices), NULL);
        luc_mesh *mesh = luc_mesh_create(ctx, &arrays, NULL);
        luc_pass_begin(canvas, &desc);
        luc_pass_set_transform(canvas, index % 4 ? &transform : NULL);
        luc_pass_set_material(canvas, &(luc_material){.texture = texture, .double_sided = true});
        luc_draw_mesh(canvas, mesh);
        luc_mesh_destroy(mesh);
        luc_pass_end(canvas, NULL);
        luc_pass_distance(canvas, (uint16_t)(index * 7919));
        luc_pass_project(&desc, luc_canvas_size(canvas), vertices[0].position, &(luc_point){0});
        const luc_passes *passes = luc_passes_of(canvas);
        triangle_count += passes->corners.count / 3;
        for (size_t kept = 0; kept < passes->vertices.count; kept++) {
            const luc_screen_vertex *vertex = &passes->vertices.items[kept];
            assert_true(luc_min(vertex->x, vertex->y) >= LUC_GUARD_LOW * LUC_SUBPIXELS);
            assert_true(luc_max(vertex->x, vertex->y) <= LUC_GUARD_HIGH * LUC_SUBPIXELS);
            assert_in_range(vertex->depth, LUC_DEPTH_FARTHEST, LUC_DEPTH_NEAREST);
            assert_true(vertex->closeness > 0 && abs(vertex->fog) <= LUC_FOG_LIMIT);
            assert_in_range(vertex->red, 0, LUC_VERTEX_WHITE);
        }
    }
    assert_true(triangle_count > 100);
    luc_texture_destroy(texture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(transforms_scale_turn_and_move_in_that_order),
        cmocka_unit_test(models_of_every_size_land_on_their_subpixels),
        cmocka_unit_test(a_point_is_projected_unless_it_is_behind_the_camera),
        cmocka_unit_test(an_isometric_camera_puts_squares_exactly_on_diamonds),
        cmocka_unit_test(light_and_culling_follow_stretching_and_mirroring),
        cmocka_unit_test(fog_grows_with_distance_and_planes_cut_where_they_are_asked_to),
        cmocka_unit_test(from_inside_a_room_every_pixel_is_painted_once),
        cmocka_unit_test(a_camera_that_looks_straight_down_or_at_itself_still_sees),
        cmocka_unit_test(any_numbers_give_vertices_that_can_be_painted),
    };
    ctx = test_context(LUC_CPU_AUTO);
    canvas = test_canvas(ctx, WIDTH, HEIGHT);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    luc_canvas_destroy(canvas);
    luc_context_destroy(ctx);
    return failures;
}
