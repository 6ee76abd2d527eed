/* A pass as a draw: the four ways of giving vertices, damage, memory and mistakes. */
#include <string.h>

#include <lucero/draw.h>
#include <lucero/firmware.h>
#include <lucero/renderer.h>

#include "base/rect.h"
#include "raster/triangles/pass.h"
#include "support/golden.h"
#include "support/torus.h"

enum {
    WIDTH = 200,
    HEIGHT = 150
};

static const luc_renderer_desc small_screen = {.target = {.width = WIDTH, .height = HEIGHT}};
static const luc_pass_desc from_above = {.eye.position = LUC_VECTOR(0, 3, 4)};

static test_torus torus;
static test_heap heap;
static int warning_count;
static luc_context *ctx;
static luc_texture *checks;
static luc_mesh *mesh;

typedef enum way {
    BY_MESH,
    ONE_BY_ONE,
    INTERLEAVED,
    SEPARATE,
    SEPARATE_UNINDEXED,
    WAY_COUNT
} way;

/* With odd strides and addresses, and wide indices. */
static void draw_separate(luc_canvas *canvas, bool is_indexed)
{
    static uint8_t positions[TORUS_CORNERS][13];
    static luc_vector normals[TORUS_CORNERS];
    static luc_fixed points[TORUS_CORNERS][2];
    static luc_color colors[TORUS_CORNERS];
    static uint32_t corners[TORUS_CORNERS];
    for (size_t index = 0; index < TORUS_CORNERS; index++) {
        const luc_vertex *vertex =
            &torus.vertices[is_indexed ? (index + TORUS_VERTICES - 7) % TORUS_VERTICES
                                       : torus.corners[index]];
        memcpy(&positions[index][1], &vertex->position, sizeof vertex->position);
        normals[index] = vertex->normal;
        points[index][0] = vertex->u;
        points[index][1] = vertex->v;
        colors[index] = vertex->color;
        corners[index] = torus.corners[index] + 7U;
    }
    luc_arrays arrays = {TORUS_CORNERS, {&positions[0][1], 13}, {normals}, {points}, {colors}};
    if (is_indexed)
        arrays.indices = (luc_indices){corners, TORUS_CORNERS, 4};
    luc_draw_arrays(canvas, &arrays);
}

static void draw_torus(luc_canvas *canvas, way given)
{
    if (given == BY_MESH)
        luc_draw_mesh(canvas, mesh);
    for (size_t corner = 0; given == ONE_BY_ONE && corner < TORUS_CORNERS; corner++)
        luc_draw_vertex(canvas, &torus.vertices[torus.corners[corner]]);
    if (given == INTERLEAVED)
        luc_draw_vertices(canvas, torus.vertices, TORUS_VERTICES,
                          &(luc_indices){torus.corners, TORUS_CORNERS});
    if (given >= SEPARATE)
        draw_separate(canvas, given == SEPARATE);
}

static luc_vector any_vector(luc_random *random, int32_t reach)
{
    luc_fixed parts[3];
    for (size_t index = 0; index < 3; index++)
        parts[index] = luc_random_range(random, LUC_FIXED(-reach), LUC_FIXED(reach));
    return (luc_vector){parts[0], parts[1], parts[2]};
}

/* Some toruses are in view, some cross the near plane or the area's edge, and some are outside. */
static void draw_random_pass(luc_canvas *canvas, uint64_t seed, luc_rect area, way given)
{
    luc_random random = {seed};
    luc_pass_desc desc = {area, .fog = seed % 3 ? 0 : LUC_RGB(90, 90, 200), .dither = seed % 2};
    desc.eye = (luc_eye){any_vector(&random, 6), .pixels_per_unit = seed % 4 ? 0 : LUC_FIXED(20)};
    luc_pass_begin(canvas, &desc);
    for (int32_t count = 0; count < 5; count++) {
        const uint32_t bits = luc_random_next(&random);
        const luc_vector place = any_vector(&random, 4), turn = any_vector(&random, 180);
        const luc_transform transform =
            luc_transform_make(place, turn, bits & 1 ? LUC_FIXED(1.5) : LUC_FIXED(-0.6));
        luc_pass_set_transform(canvas, &transform);
        luc_pass_set_material(canvas, &(luc_material){bits, bits & 2 ? checks : NULL,
                                                      (luc_shading)(bits % 3), (bits & 4) != 0,
                                                      bits & 24 ? 0 : 100});
        draw_torus(canvas, given);
    }
    assert_true(luc_pass_end(canvas, NULL));
}

TEST(every_way_of_giving_vertices_draws_the_same_pixels)
{
    luc_canvas *wanted = test_canvas(ctx, WIDTH, HEIGHT), *got = test_canvas(ctx, WIDTH, HEIGHT);
    size_t triangle_count = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        for (way given = BY_MESH; given < WAY_COUNT; given++) {
            luc_canvas *canvas = given == BY_MESH ? wanted : got;
            luc_draw_clear(canvas, LUC_BLACK);
            draw_random_pass(canvas, seed, (luc_rect){0}, given);
            assert_bitmaps_equal(luc_canvas_bitmap(canvas), luc_canvas_bitmap(wanted), seed);
            assert_int_equal(luc_pass_work_done(canvas).triangles,
                             luc_pass_work_done(wanted).triangles);
        }
        triangle_count += luc_pass_work_done(wanted).triangles;
    }
    assert_true(triangle_count > 10000);
    luc_canvas_destroy(wanted);
    luc_canvas_destroy(got);
}

static luc_pass_work work_of(luc_canvas *canvas, const luc_pass_desc *desc, way given)
{
    luc_pass_begin(canvas, desc);
    draw_torus(canvas, given);
    assert_true(luc_pass_end(canvas, NULL));
    return luc_pass_work_done(canvas);
}

TEST(a_shared_vertex_is_transformed_and_lit_once_and_a_mesh_out_of_sight_never)
{
    luc_canvas *canvas = test_canvas(ctx, WIDTH, HEIGHT);
    const way indexed[] = {BY_MESH, INTERLEAVED, SEPARATE};
    for (size_t index = 0; index < LUC_COUNT_OF(indexed); index++) {
        const luc_pass_work work = work_of(canvas, &from_above, indexed[index]);
        assert_int_equal(work.transformed, TORUS_VERTICES);
        assert_in_range(work.lit, TORUS_VERTICES / 2, TORUS_VERTICES * 3 / 4);
    }
    const luc_vector targets[] = {LUC_VECTOR(0, 0, 20), LUC_VECTOR(12, 0, 0), LUC_VECTOR(0, -9, 0)};
    for (size_t index = 0; index < LUC_COUNT_OF(targets); index++) {
        const luc_pass_desc away = {.eye = {LUC_VECTOR(0, 0, 9), targets[index]}};
        assert_int_equal(work_of(canvas, &away, BY_MESH).transformed, 0);
    }
    luc_canvas_destroy(canvas);
}

TEST(an_updated_mesh_draws_as_its_new_vertices_do)
{
    luc_canvas *wanted = test_canvas(ctx, WIDTH, HEIGHT), *got = test_canvas(ctx, WIDTH, HEIGHT);
    static test_torus changed;
    changed = torus;
    luc_arrays arrays = test_torus_arrays(&changed);
    luc_mesh *own = luc_mesh_create(ctx, &arrays, NULL);
    for (size_t index = 40; index < 100; index++) {
        changed.vertices[index].position.x += LUC_FIXED(30);
        changed.vertices[index].color = LUC_RGB(0, 255, 0);
    }
    const luc_arrays part = {60,
                             {&changed.vertices[40].position, sizeof(luc_vertex)},
                             .colors = {&changed.vertices[40].color, sizeof(luc_vertex)},
                             .indices = {changed.corners + 60, 600}};
    luc_error err;
    assert_false(luc_mesh_update(own, TORUS_VERTICES - 59, &part, &err));
    assert_contains(err.message, "the mesh has 231");
    assert_true(luc_mesh_update(own, 40, &part, NULL));
    arrays.indices = part.indices;

    const luc_pass_desc desc = {.eye = {LUC_VECTOR(30, 3, 4), LUC_VECTOR(30, 0, 0)}};
    luc_pass_begin(wanted, &desc);
    luc_pass_begin(got, &desc);
    luc_draw_arrays(wanted, &arrays);
    luc_draw_mesh(got, own);
    assert_true(luc_pass_end(wanted, NULL) && luc_pass_end(got, NULL));
    assert_true(luc_pass_work_done(got).triangles > 20);
    assert_bitmaps_equal(luc_canvas_bitmap(got), luc_canvas_bitmap(wanted), 0);
    luc_mesh_destroy(own);
    luc_canvas_destroy(wanted);
    luc_canvas_destroy(got);
}

/* Discs move over and under passes, which change now and then. */
static void draw_frame(luc_canvas *canvas, int32_t frame)
{
    luc_draw_clear(canvas, LUC_RGB(0, 40, 40));
    luc_fill_circle(canvas, (luc_point){7 * frame % WIDTH, 60}, 9, LUC_WHITE);
    if (frame % 9 != 4)
        draw_random_pass(canvas, (uint64_t)frame / 3, (luc_rect){-20, 100, 70, 70}, INTERLEAVED);
    draw_random_pass(canvas, 50 + (uint64_t)frame / 10, (luc_rect){0}, BY_MESH);
    luc_fill_circle(canvas, (luc_point){120, 11 * frame % HEIGHT}, 3, LUC_RGBA(255, 0, 0, 99));
}

TEST(repainting_parts_gives_what_painting_all_does)
{
    luc_renderer *renderer = luc_renderer_create(ctx, &small_screen, NULL);
    luc_canvas *wanted = test_canvas(ctx, WIDTH, HEIGHT);
    int partial_count = 0;
    for (int32_t frame = 0; frame < 60; frame++) {
        draw_frame(luc_renderer_begin(renderer), frame);
        const luc_frame *painted = luc_renderer_end(renderer, NULL);
        partial_count += painted->damage[0].width < WIDTH;
        draw_frame(wanted, frame);
        assert_bitmaps_equal(painted->bitmap, luc_canvas_bitmap(wanted), (uint64_t)frame);
    }
    assert_true(partial_count > 40);
    luc_canvas_destroy(wanted);
    luc_renderer_destroy(renderer);
}

TEST(bands_add_up_to_the_whole_picture)
{
    luc_canvas *whole = test_canvas(ctx, WIDTH, HEIGHT);
    luc_canvas *band = luc_canvas_create_band(ctx, &small_screen.target, 16, NULL);
    draw_frame(whole, 1);
    for (int32_t top = 0; top < HEIGHT; top += 16) {
        luc_canvas_move_band(band, top);
        draw_frame(band, 1);
        const luc_bitmap got = luc_canvas_bitmap(band);
        assert_memory_equal(got.pixels, luc_canvas_bitmap(whole).pixels + (ptrdiff_t)top * WIDTH,
                            got.stride_bytes * (size_t)got.height);
    }
    luc_canvas_destroy(band);
    luc_canvas_destroy(whole);
}

static const luc_frame *show(luc_renderer *renderer, const luc_mesh *shown,
                             const luc_texture *texture)
{
    luc_canvas *screen = luc_renderer_begin(renderer);
    luc_pass_begin(screen, &from_above);
    luc_pass_set_material(screen, &(luc_material){.texture = texture});
    luc_draw_mesh(screen, shown);
    assert_true(luc_pass_end(screen, NULL));
    return luc_renderer_end(renderer, NULL);
}

TEST(only_a_change_is_damage_and_only_where_the_triangles_are)
{
    luc_renderer *renderer = luc_renderer_create(ctx, &small_screen, NULL);
    const luc_arrays arrays = test_torus_arrays(&torus);
    luc_mesh *own = luc_mesh_create(ctx, &arrays, NULL);
    luc_texture *other = test_checks(ctx, 200, NULL);
    show(renderer, own, checks);
    assert_int_equal(show(renderer, own, checks)->damage_count, 0);
    assert_int_equal(show(renderer, own, other)->damage_count, 1);
    assert_true(
        luc_mesh_update(own, 2, &(luc_arrays){1, .colors = {&(luc_color){LUC_BLACK}}}, NULL));
    const luc_frame *frame = show(renderer, own, other);
    assert_int_equal(frame->damage_count, 1);

    luc_rect painted = {WIDTH / 2, HEIGHT / 2, 1, 1};
    for (int32_t index = 0; index < WIDTH * HEIGHT; index++) {
        if (frame->bitmap.pixels[index])
            painted = luc_rect_union(painted, (luc_rect){index % WIDTH, index / WIDTH, 1, 1});
    }
    assert_true(frame->damage[0].width <= painted.width + 2 &&
                frame->damage[0].height <= painted.height + 2);
    luc_texture_destroy(other);
    luc_mesh_destroy(own);
    luc_renderer_destroy(renderer);
}

TEST(a_pass_has_the_clip_and_order_of_its_beginning_and_covers_draws_within_it)
{
    const luc_rect all = {0, 0, WIDTH, HEIGHT}, left = {0, 0, WIDTH / 2, HEIGHT};
    luc_canvas *wanted = test_canvas(ctx, WIDTH, HEIGHT);
    luc_fill_rect(wanted, all, LUC_RGB(0, 0, 255));
    luc_canvas_set_clip(wanted, left);
    work_of(wanted, &from_above, BY_MESH);
    luc_fill_rect(wanted, (luc_rect){0, 70, WIDTH, 9}, LUC_WHITE);

    luc_renderer *renderer = luc_renderer_create(ctx, &small_screen, NULL);
    luc_canvas *screen = luc_renderer_begin(renderer);
    luc_canvas_set_clip(screen, left);
    luc_pass_begin(screen, &from_above);
    draw_torus(screen, BY_MESH);
    luc_canvas_reset_clip(screen);
    luc_fill_rect(screen, all, LUC_RGB(0, 0, 255));
    luc_canvas_set_order(screen, (luc_order){1, 0});
    luc_fill_rect(screen, (luc_rect){0, 70, WIDTH / 2, 9}, LUC_WHITE);
    assert_true(luc_pass_end(screen, NULL));
    assert_bitmaps_equal(luc_renderer_end(renderer, NULL)->bitmap, luc_canvas_bitmap(wanted), 0);

    for (int frame = 0; frame < 3; frame++) {
        screen = luc_renderer_begin(renderer);
        luc_pass_begin(screen, &from_above);
        draw_torus(screen, BY_MESH);
        assert_int_equal(test_pixel(luc_renderer_end(renderer, NULL)->bitmap, 75, 75), 0);
    }
    assert_int_equal(warning_count, 1);
    luc_renderer_destroy(renderer);
    luc_canvas_destroy(wanted);
}

TEST(coverage_is_what_was_painted)
{
    luc_canvas *canvas = test_canvas(ctx, WIDTH, HEIGHT);
    work_of(canvas, &from_above, BY_MESH);
    const luc_coverage coverage = luc_pass_coverage(canvas);
    for (int32_t index = 0; index < WIDTH * HEIGHT; index++) {
        const uint16_t depth = luc_coverage_at(&coverage, index % WIDTH, index / WIDTH);
        assert_int_equal(depth != LUC_DEPTH_EMPTY, luc_canvas_bitmap(canvas).pixels[index] != 0);
        if (depth)
            assert_in_range(luc_pass_distance(canvas, depth), LUC_FIXED(3.7), LUC_FIXED(6.3));
    }
    luc_canvas_destroy(canvas);
}

TEST(steady_frames_allocate_nothing)
{
    luc_renderer *renderer = luc_renderer_create(ctx, &small_screen, NULL);
    for (int round = 0; round < 2; round++) {
        const size_t before = heap.allocations;
        for (int32_t frame = 0; frame < 4; frame++) {
            draw_frame(luc_renderer_begin(renderer), frame);
            assert_non_null(luc_renderer_end(renderer, NULL));
        }
        assert_int_equal(heap.allocations == before, round == 1);
    }
    luc_renderer_destroy(renderer);
}

static void assert_refused(const luc_pass_desc *desc, const luc_arrays *arrays, const char *cause)
{
    luc_canvas *canvas = test_canvas(ctx, WIDTH, HEIGHT);
    luc_error err;
    luc_pass_begin(canvas, desc);
    draw_torus(canvas, BY_MESH);
    luc_draw_arrays(canvas, arrays);
    assert_false(luc_pass_end(canvas, &err));
    assert_contains(err.message, cause);
    assert_int_equal(test_pixel(luc_canvas_bitmap(canvas), 75, 75), 0);
    assert_false(luc_pass_end(canvas, &err));
    assert_contains(err.message, "none has begun");
    assert_true(!arrays || !luc_mesh_create(ctx, arrays, NULL));
    work_of(canvas, &from_above, BY_MESH);
    assert_int_not_equal(test_pixel(luc_canvas_bitmap(canvas), 75, 75), 0);
    luc_canvas_destroy(canvas);
}

TEST(a_mistake_is_named_and_draws_nothing)
{
    const luc_strided positions = {torus.vertices};
    assert_refused(&from_above, &(luc_arrays){3, positions, .indices = {(uint16_t[]){0, 3, 1}, 3}},
                   "index 1 names vertex 3");
    assert_refused(&from_above,
                   &(luc_arrays){3, positions, .indices = {(uint32_t[]){0, 1, UINT32_MAX}, 3, 4}},
                   "vertex 4294967295");
    assert_refused(&from_above, &(luc_arrays){3, positions, .indices = {torus.corners, 3, 1}},
                   "2 or 4 bytes");
    assert_refused(&from_above, &(luc_arrays){3, positions, .indices.count = 3}, "no array");
    assert_refused(&from_above, &(luc_arrays){5, positions}, "only 2 of its 3 corners");
    assert_refused(&from_above, &(luc_arrays){3}, "no positions");
    assert_refused(&(luc_pass_desc){.eye.field_degrees = LUC_FIXED(180)}, NULL, "180 degrees");
    assert_refused(&(luc_pass_desc){.eye = {.near_distance = 9, .far_distance = 8}}, NULL,
                   "far distance");
    assert_refused(&(luc_pass_desc){.fog = LUC_WHITE, .fog_start = 9, .fog_end = 8}, NULL,
                   "fog must end");
    assert_refused(&(luc_pass_desc){.area = {0, 0, 99999, 9}}, NULL, "99999x9");
}

static bool attempt_frames(luc_context *failing, void *user, luc_error *err)
{
    (void)user;
    const luc_arrays arrays = test_torus_arrays(&torus);
    luc_mesh *own = luc_mesh_create(failing, &arrays, err);
    luc_renderer *renderer = own ? luc_renderer_create(failing, &small_screen, err) : NULL;
    bool has_succeeded = renderer != NULL;
    luc_canvas *screen = renderer ? luc_renderer_begin(renderer) : NULL;
    for (int32_t distance = 9; screen && distance > 0; distance -= 4) {
        luc_pass_begin(screen, &(luc_pass_desc){.eye.position = LUC_VECTOR(0, 0.5, distance)});
        luc_draw_mesh(screen, own);
        draw_torus(screen, ONE_BY_ONE);
        has_succeeded &= luc_pass_end(screen, err);
    }
    if (renderer)
        assert_non_null(luc_renderer_end(renderer, NULL));
    luc_renderer_destroy(renderer);
    luc_mesh_destroy(own);
    return has_succeeded;
}

TEST(each_allocation_may_fail)
{
    test_each_allocation_failing(NULL, attempt_frames, NULL);
}

static void draw_gallery(luc_canvas *canvas, luc_pass_desc desc, const luc_texture *texture)
{
    static const luc_vertex floor[] = {
        {LUC_VECTOR(-40, -1, -40)},
        {LUC_VECTOR(-40, -1, 40), .v = LUC_FIXED(40)},
        {LUC_VECTOR(40, -1, 40), .u = LUC_FIXED(40), .v = LUC_FIXED(40)},
        {LUC_VECTOR(40, -1, -40), .u = LUC_FIXED(40)}};
    const struct {
        luc_transform transform;
        luc_material material;
    } exhibits[] = {
        {luc_transform_combine(NULL, NULL), {LUC_RGB(255, 200, 90)}},
        {luc_transform_make((luc_vector)LUC_VECTOR(1, 0.3, 0), (luc_vector)LUC_VECTOR(90, 0, 0),
                            LUC_FIXED_ONE),
         {.texture = texture}},
        {{LUC_VECTOR(-0.5, 0, 0), LUC_VECTOR(0, 3, 0), LUC_VECTOR(0, 0, 0.5),
          LUC_VECTOR(-2, 0.2, 1)},
         {LUC_RGB(255, 90, 90), .shading = LUC_SHADING_FLAT}},
        {luc_transform_make((luc_vector)LUC_VECTOR(1.5, 0, 2), (luc_vector)LUC_VECTOR(40, 0, 0),
                            LUC_FIXED(0.6)),
         {LUC_RGB(60, 90, 255), .transparency = 100}},
    };
    luc_pass_begin(canvas, &desc);
    luc_pass_set_material(canvas, &(luc_material){.texture = texture});
    luc_draw_vertices(canvas, floor, 4, &(luc_indices){(uint16_t[]){0, 1, 2, 0, 2, 3}, 6});
    for (size_t index = 0; index < LUC_COUNT_OF(exhibits); index++) {
        luc_pass_set_transform(canvas, &exhibits[index].transform);
        luc_pass_set_material(canvas, &exhibits[index].material);
        draw_torus(canvas, INTERLEAVED);
    }
    assert_true(luc_pass_end(canvas, NULL));
}

TEST(every_tier_draws_the_golden_picture)
{
    const luc_color sky = LUC_RGB(130, 160, 220);
    FOR_EACH_TIER(cpu) {
        luc_context *tier = test_context(cpu);
        luc_canvas *canvas = test_canvas(tier, 480, 180);
        luc_texture *texture = test_checks(tier, 60, NULL);
        luc_draw_clear(canvas, sky);
        draw_gallery(canvas,
                     (luc_pass_desc){{0, 0, 240, 180},
                                     {LUC_VECTOR(1, 1.5, 5)},
                                     .fog = sky,
                                     .fog_start = LUC_FIXED(5),
                                     .fog_end = LUC_FIXED(20),
                                     .dither = true},
                     texture);
        draw_gallery(
            canvas,
            (luc_pass_desc){{240, 0, 240, 180}, luc_eye_isometric((luc_vector){0}, LUC_FIXED(48))},
            texture);
        test_match_golden(tier, luc_canvas_bitmap(canvas),
                          test_source_path("tests/golden/passes.png").text, cpu);
        luc_texture_destroy(texture);
        luc_canvas_destroy(canvas);
        luc_context_destroy(tier);
    }
}

static void count_warning(void *user, luc_log_level level, const char *message)
{
    (void)user;
    warning_count += level == LUC_LOG_WARNING && test_contains(message, "luc_pass_end");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_giving_vertices_draws_the_same_pixels),
        cmocka_unit_test(a_shared_vertex_is_transformed_and_lit_once_and_a_mesh_out_of_sight_never),
        cmocka_unit_test(an_updated_mesh_draws_as_its_new_vertices_do),
        cmocka_unit_test(repainting_parts_gives_what_painting_all_does),
        cmocka_unit_test(bands_add_up_to_the_whole_picture),
        cmocka_unit_test(only_a_change_is_damage_and_only_where_the_triangles_are),
        cmocka_unit_test(a_pass_has_the_clip_and_order_of_its_beginning_and_covers_draws_within_it),
        cmocka_unit_test(coverage_is_what_was_painted),
        cmocka_unit_test(steady_frames_allocate_nothing),
        cmocka_unit_test(a_mistake_is_named_and_draws_nothing),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(every_tier_draws_the_golden_picture),
    };
    test_torus_make(&torus);
    const luc_arrays arrays = test_torus_arrays(&torus);
    ctx =
        luc_context_create(&(luc_context_desc){test_heap_allocator(&heap), {count_warning}}, NULL);
    checks = test_checks(ctx, 0, NULL);
    mesh = luc_mesh_create(ctx, &arrays, NULL);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    luc_mesh_destroy(mesh);
    luc_texture_destroy(checks);
    luc_context_destroy(ctx);
    return failures;
}
