/* Baking, judged on boxes whose pictures can be worked out by hand. */
#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include <lucero/model_source.h>

#include "bake/job.h"
#include "bake/resource.h"
#include "base/rect.h"
#include "support/disk.h"
#include "support/golden.h"
#include "vfs/file.h"

#define ORANGE LUC_RGB(255, 132, 0)
#define BLUE LUC_RGB(0, 0, 255)

/* An orange post, 1 by 2 by 1, with a small blue cube in front of it, which each clip lifts by 2.
 */
typedef struct post_desc {
    float unit, offset[3];
    uint8_t transparency;
    const char *names[6]; /* Of the clips. Default: "lift" alone. */
} post_desc;

static void fill_box(float *positions, const float low[3], const float high[3],
                     const post_desc *desc)
{
    for (size_t index = 0; index < 24; index++) {
        const size_t corner = index / 3, axis = index % 3;
        positions[index] =
            ((corner >> axis & 1 ? high : low)[axis] + desc->offset[axis]) * desc->unit;
    }
}

static luc_model *make_post(luc_context *ctx, post_desc desc, luc_error *err)
{
    static const uint32_t faces[] = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                                     2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    desc.unit = desc.unit > 0 ? desc.unit : 1;
    desc.names[0] = desc.names[0] ? desc.names[0] : "lift";
    float post[24], cube[24];
    fill_box(post, (const float[]){-0.5F, 0, -0.5F}, (const float[]){0.5F, 2, 0.5F}, &desc);
    fill_box(cube, (const float[]){-0.25F, 0, 2.75F}, (const float[]){0.25F, 0.5F, 3.25F}, &desc);
    luc_source_part parts[2] = {
        {.bone = -1, .vertex_count = 8, .index_count = 36, .indices = faces}};
    parts[0].material =
        (luc_material){ORANGE, .shading = LUC_SHADING_UNLIT, .transparency = desc.transparency};
    parts[0].positions = post;
    parts[1] = parts[0];
    parts[1].bone = 0;
    parts[1].material = (luc_material){BLUE, .shading = LUC_SHADING_UNLIT};
    parts[1].positions = cube;

    const luc_source_track track = {.key_count = 2,
                                    .times_s = (const float[]){0, 1},
                                    .values = (const float[]){0, 0, 0, 0, 2 * desc.unit, 0}};
    luc_source_clip clips[LUC_COUNT_OF(desc.names)];
    luc_model_source source = {.bone_count = 1,
                               .bones = &(luc_source_bone){.parent = -1, .scale = {1, 1, 1}},
                               .part_count = 2,
                               .parts = parts,
                               .clips = clips};
    for (; source.clip_count < LUC_COUNT_OF(clips) && desc.names[source.clip_count];
         source.clip_count++)
        clips[source.clip_count] = (luc_source_clip){desc.names[source.clip_count], 1, &track};
    return luc_model_create(ctx, &source, NULL, err);
}

typedef struct baking {
    luc_model *model;
    luc_bake_job job;
    luc_error err;
} baking;

static bool try_baking(baking *made, post_desc post, luc_bake_desc desc)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    made->model = make_post(ctx, post, &made->err);
    assert_non_null(made->model);
    made->job =
        (luc_bake_job){ctx, luc_figure_create(ctx, made->model, NULL), desc, .err = &made->err};
    return luc_bake_job_run(&made->job);
}

static void bake(baking *made, post_desc post, luc_bake_desc desc)
{
    if (!try_baking(made, post, desc))
        fail_msg("%s", made->err.message);
}

static void finish(baking *made)
{
    luc_bake_job_release(&made->job);
    luc_figure_destroy(made->job.figure);
    luc_model_destroy(made->model);
    luc_context_destroy(made->job.ctx);
}

/* The pixel of a frame at a place from its pivot, as a reader of the files would find it. */
static const uint8_t *pixel_at(const baking *made, int32_t number, int32_t x, int32_t y)
{
    static const uint8_t clear[4];
    const luc_aseprite_frame *frame = &made->job.sheet.frames[number];
    const luc_image image = luc_bake_job_image(&made->job);
    x += frame->pivot.x - frame->area_in_box.x + frame->area.x;
    y += frame->pivot.y - frame->area_in_box.y + frame->area.y;
    return luc_rect_contains(frame->area, (luc_rect){x, y, 1, 1})
               ? image.rgba + (size_t)y * image.stride_bytes + (size_t)x * 4
               : clear;
}

enum {
    RED_CHANNEL = 0,
    BLUE_CHANNEL = 2,
    REACH = 80
};

/* How many pixels' worth of a channel a frame has, and where their middle is. */
typedef struct blot {
    double area, x, y;
} blot;

static blot blot_of(const baking *made, int32_t frame, size_t channel)
{
    blot sum = {0};
    for (int32_t y = -REACH; y < REACH; y++) {
        for (int32_t x = -REACH; x < REACH; x++) {
            const uint8_t *pixel = pixel_at(made, frame, x, y);
            const double share = pixel[channel] * pixel[3] / (255.0 * 255);
            sum = (blot){sum.area + share, sum.x + share * (x + 0.5), sum.y + share * (y + 0.5)};
        }
    }
    return (blot){sum.area, sum.x / sum.area, sum.y / sum.area};
}

#define assert_near(value, wanted, slack) \
    assert_float_equal((float)(value), (float)(wanted), (float)(slack))

static void assert_tags(const baking *made, const char *wanted)
{
    char names[512] = "";
    for (int32_t index = 0; index < made->job.sheet.tag_count; index++)
        snprintf(names + strlen(names), sizeof names - strlen(names), "%s,",
                 made->job.sheet.tags[index].name);
    assert_string_equal(names, wanted);
}

static const luc_bake_clip at_rest = {.clip = -1};
#define STILL .clips = &at_rest, .clip_count = 1
#define TEN_PIXELS .pixels_per_unit = LUC_FIXED(10)

TEST(each_tag_faces_as_it_is_named)
{
    baking made;
    bake(&made, (post_desc){0}, (luc_bake_desc){STILL, TEN_PIXELS});
    assert_tags(&made, "idle-e,idle-se,idle-s,idle-sw,idle-w,idle-nw,idle-n,idle-ne,");
    for (int32_t octant = 0; octant < 8; octant++) {
        if (octant == 6)
            continue; /* The post hides some of the cube. */
        const blot cube = blot_of(&made, octant, BLUE_CHANNEL);
        assert_near(cube.x, 30 * cos(octant * M_PI / 4), 0.2);
        assert_near(cube.y, 15 * sin(octant * M_PI / 4) - 2.5 * cos(M_PI / 6), 0.2);
    }
    finish(&made);

    bake(&made, (post_desc){0},
         (luc_bake_desc){STILL, TEN_PIXELS, .has_pitch = true, .pitch_degrees = LUC_FIXED(90),
                         .turn_degrees = LUC_FIXED(90)});
    assert_near(blot_of(&made, 0, BLUE_CHANNEL).y, -30, 0.1);
    finish(&made);
}

TEST(any_count_of_directions_has_names_that_entities_know)
{
    static const struct {
        luc_bake_view view;
        int32_t count;
        const char *tags;
    } cases[] = {
        {LUC_BAKE_SIDE, 0, "a-e,a-w,"},
        {LUC_BAKE_ISOMETRIC, 1, "a-se,"},
        {LUC_BAKE_TOP, 1, "a-s,"},
        {LUC_BAKE_ISOMETRIC, 4, "a-se,a-sw,a-nw,a-ne,"},
        {LUC_BAKE_TOP, 4, "a-e,a-s,a-w,a-n,"},
        {LUC_BAKE_TOP, 6, "a-e,a-se,a-sw,a-w,a-nw,a-ne,"},
        {LUC_BAKE_TOP, 12, "a-e,a-030,a-se,a-s,a-120,a-sw,a-w,a-210,a-nw,a-n,a-300,a-ne,"},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(cases); index++) {
        baking made;
        bake(&made, (post_desc){0},
             (luc_bake_desc){&(luc_bake_clip){-1, "a"}, 1, .view = cases[index].view,
                             .direction_count = cases[index].count, .height = 4});
        assert_tags(&made, cases[index].tags);
        finish(&made);
    }
}

TEST(edges_have_the_colour_of_the_body_and_the_alpha_of_its_share)
{
    baking made;
    bake(&made, (post_desc){0},
         (luc_bake_desc){STILL, .direction_count = 8, .pixels_per_unit = LUC_FIXED(10.3),
                         .lacks_shadow = true});
    size_t edge_count = 0;
    for (int32_t y = -REACH; y < REACH; y++) {
        for (int32_t x = -REACH; x < 12; x++) {
            const uint8_t *pixel = pixel_at(&made, 1, x, y);
            edge_count += pixel[3] > 0 && pixel[3] < 255;
            assert_int_equal(pixel[0], pixel[3] ? 255 : 0);
            assert_near(pixel[1], pixel[3] ? 132 : 0, 4);
        }
    }
    assert_in_range(edge_count, 30, 90);
    /* Its top, and two sides. */
    assert_near(blot_of(&made, 1, RED_CHANNEL).area,
                10.3 * 10.3 * (0.5 + 2 * sqrt(2) * cos(M_PI / 6)), 3);
    finish(&made);
}

TEST(what_lets_light_through_keeps_its_colour)
{
    baking made;
    bake(&made, (post_desc){.transparency = 128},
         (luc_bake_desc){STILL, TEN_PIXELS, .view = LUC_BAKE_SIDE});
    const uint8_t *glass = pixel_at(&made, 0, 0, -10);
    assert_near(glass[3], 127, 10);
    assert_near(glass[0], 255, 20);
    assert_near(glass[1], 132, 20);
    assert_near(blot_of(&made, 0, BLUE_CHANNEL).area, 25, 0.5);
    finish(&made);
}

TEST(the_shadow_is_soft_and_lies_whole_away_from_the_sun)
{
    baking made;
    bake(&made, (post_desc){0},
         (luc_bake_desc){STILL, TEN_PIXELS, .towards_sun = LUC_VECTOR(2, 1, 0),
                         .shadow_alpha = 120});
    assert_memory_equal(pixel_at(&made, 0, -25, 0), ((const uint8_t[]){0, 0, 0, 120}), 4);
    static const uint8_t fading[] = {0, 40, 80, 120};
    for (int32_t step = 0; step < 4; step++)
        assert_int_equal(pixel_at(&made, 0, -47 + step, 0)[3], fading[step]);
    assert_int_equal(pixel_at(&made, 0, 8, 0)[3], 0);
    finish(&made);
}

TEST(frames_are_evenly_timed_and_steady_and_none_is_cut_off)
{
    const luc_bake_clip clips[] = {{0}, {0, .once = true}};
    baking made;
    bake(&made, (post_desc){0},
         (luc_bake_desc){clips, 2, .rate_hz = 7, .view = LUC_BAKE_SIDE, TEN_PIXELS});
    assert_tags(&made, "lift-e,lift-w,lift-2-e,lift-2-w,");
    for (int32_t index = 0; index < 4; index++) {
        const luc_animation *tag = &made.job.sheet.tags[index];
        const bool is_once = index >= 2;
        int32_t whole_ms = 0;
        assert_int_equal(tag->frame_count, 7);
        assert_int_equal(tag->repeat, is_once);
        for (int32_t pose = 0; pose < 7; pose++) {
            const int32_t frame = tag->first_frame + pose;
            const blot cube = blot_of(&made, frame, BLUE_CHANNEL),
                       post = blot_of(&made, frame, RED_CHANNEL);
            assert_near(cube.y, -2.5 - 20.0 * pose / (is_once ? 6 : 7), 0.15);
            assert_near(cube.area, 25, 0.05);
            assert_near(post.x, 0, 1e-4);
            assert_near(post.y, -10, 1e-4);
            assert_in_range(made.job.sheet.frames[frame].duration_ms, 142, 143);
            whole_ms += made.job.sheet.frames[frame].duration_ms;
        }
        assert_int_equal(whole_ms, 1000);
    }
    assert_int_equal(made.job.cel_count, 2 * 13); /* The two clips start alike. */
    assert_int_equal(luc_figure_clip(made.job.figure), -1);
    finish(&made);
}

TEST(the_size_and_the_feet_do_not_depend_on_units_or_origin)
{
    static const post_desc posts[] = {
        {.unit = 0.02F}, {.unit = 900}, {.offset = {40, -7, -1.375F}}};
    for (size_t index = 0; index < LUC_COUNT_OF(posts); index++) {
        baking made;
        bake(&made, posts[index], (luc_bake_desc){STILL, .view = LUC_BAKE_SIDE, .height = 24});
        const blot post = blot_of(&made, 0, RED_CHANNEL);
        assert_near(post.area, 12 * 24, 1);
        assert_near(post.y, -12, 0.1);
        assert_near(post.x, index == 2 ? -16.5 : 0, 0.1);
        finish(&made);
        bake(&made, posts[index], (luc_bake_desc){STILL, .view = LUC_BAKE_SIDE});
        assert_in_range(made.job.sheet.frames[0].area.width, 48, 49);
        finish(&made);
    }
    baking made;
    bake(&made, (post_desc){.offset = {0, 3, 0}},
         (luc_bake_desc){STILL, TEN_PIXELS, .view = LUC_BAKE_SIDE, .keeps_origin = true});
    assert_near(blot_of(&made, 0, RED_CHANNEL).y, -40, 0.1);
    finish(&made);
}

TEST(cels_are_packed_tightly_and_never_touch)
{
    baking made;
    bake(&made, (post_desc){0}, (luc_bake_desc){.samples = 1});
    const luc_size size = made.job.sheet.image_size;
    int32_t pixel_count = 0;
    for (size_t index = 0; index < made.job.cel_count; index++) {
        const luc_rect area = made.job.cels[index]->area;
        const luc_rect spaced = {area.x - 1, area.y - 1, area.width + 2, area.height + 2};
        assert_true(luc_rect_contains((luc_rect){0, 0, size.width, size.height}, area));
        for (size_t other = 0; other < index; other++)
            assert_true(luc_rect_is_empty(luc_rect_intersect(spaced, made.job.cels[other]->area)));
        pixel_count += area.width * area.height;
    }
    assert_in_range(100 * pixel_count / (size.width * size.height), 80, 100);
    finish(&made);
}

static void assert_same_sheets(luc_context *ctx, const luc_sheet *a, const luc_sheet *b)
{
    assert_int_equal(luc_sheet_frame_count(a), luc_sheet_frame_count(b));
    for (int32_t frame = 0; frame < luc_sheet_frame_count(a); frame++) {
        luc_canvas *canvases[] = {test_canvas(ctx, 96, 96), test_canvas(ctx, 96, 96)};
        luc_draw_sprite(canvases[0], luc_sheet_frame(a, frame), 48, 60, NULL);
        luc_draw_sprite(canvases[1], luc_sheet_frame(b, frame), 48, 60, NULL);
        assert_bitmaps_equal(luc_canvas_bitmap(canvases[0]), luc_canvas_bitmap(canvases[1]),
                             LUC_CPU_SCALAR);
        assert_int_equal(luc_sheet_frame_duration_ms(a, frame),
                         luc_sheet_frame_duration_ms(b, frame));
        luc_canvas_destroy(canvases[0]);
        luc_canvas_destroy(canvases[1]);
    }
}

TEST(the_files_load_as_the_sheet_in_memory_whatever_the_names)
{
    static const char *const tags[] = {"say \"hi\"\\ x-se", "Бег-se",      "Walk-se",
                                       "walk-2-se",         "walk-2-2-se", "a\xEF\xBF\xBD-se"};
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_model *model = make_post(ctx,
                                 (post_desc){.names = {"say \"hi\"\\\nx", "Бег", "Armature|Walk",
                                                       "walk", "walk-2", "a\xFF"}},
                                 NULL);
    luc_figure *figure = luc_figure_create(ctx, model, NULL);
    const luc_bake_desc desc = {.direction_count = 1, .rate_hz = 3};
    assert_true(
        luc_sheet_bake_files(ctx, figure, &desc, test_scratch_path("a \"b\".v2").text, NULL));
    luc_sheet *loaded = luc_sheet_load(ctx, test_scratch_path("a \"b\".v2.json").text,
                                       &(luc_sheet_desc){.uses_pivots = true}, NULL);
    luc_sheet *baked = luc_sheet_bake(ctx, figure, &desc, NULL);
    assert_true(loaded && baked);
    for (int32_t tag = 0; tag < 6; tag++) {
        assert_string_equal(luc_sheet_animation(loaded, tag)->name, tags[tag]);
        assert_string_equal(luc_sheet_animation(baked, tag)->name, tags[tag]);
        assert_int_equal(luc_sheet_animation(loaded, tag)->frame_count, 3);
    }
    assert_same_sheets(ctx, loaded, baked);
    luc_sheet_destroy(loaded);
    luc_sheet_destroy(baked);
    luc_figure_destroy(figure);
    luc_model_destroy(model);
    luc_context_destroy(ctx);
}

typedef struct watcher {
    int32_t call_count, cancel_at, done;
} watcher;

static bool watch(void *user, const luc_bake_progress *progress)
{
    watcher *seen = user;
    assert_in_range(progress->done, seen->done, progress->total);
    assert_string_equal(progress->name, "lift");
    seen->done = progress->done;
    return ++seen->call_count != seen->cancel_at;
}

static bool holds_old(luc_context *ctx, const char *name)
{
    luc_file file;
    assert_true(luc_file_open(ctx, test_scratch_path(name).text, &file, NULL));
    const bool is_old = file.size_bytes == 3;
    luc_file_close(ctx, &file);
    return is_old;
}

TEST(cancelling_at_any_step_leaves_the_old_files)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_model *model = make_post(ctx, (post_desc){0}, NULL);
    luc_figure *figure = luc_figure_create(ctx, model, NULL);
    test_write_text("kept/x.png", "old");
    test_write_text("kept/x.json", "old");
    watcher seen = {0};
    const luc_bake_desc desc = {
        .rate_hz = 2, .direction_count = 2, .progress = watch, .user = &seen};
    for (bool is_baked = false; !is_baked;) {
        luc_error err;
        seen = (watcher){.cancel_at = seen.cancel_at + 1};
        is_baked =
            luc_sheet_bake_files(ctx, figure, &desc, test_scratch_path("kept/x.png").text, &err);
        assert_true(is_baked || (err.code == LUC_ERR_GAME && seen.call_count == seen.cancel_at));
        assert_true(holds_old(ctx, "kept/x.png") != is_baked &&
                    holds_old(ctx, "kept/x.json") != is_baked);
        glob_t drafts;
        assert_int_equal(glob(test_scratch_path("kept/.l*").text, 0, NULL, &drafts), GLOB_NOMATCH);
        globfree(&drafts);
    }
    assert_int_equal(seen.done, 4);
    luc_figure_destroy(figure);
    luc_model_destroy(model);
    luc_context_destroy(ctx);
}

TEST(what_cannot_be_baked_is_refused_before_the_work)
{
    static const luc_bake_clip missing = {.clip = 1}, two[2] = {{0}, {0}};
    static const struct {
        luc_bake_desc desc;
        const char *message, *remedy;
    } cases[] = {
        {{two, 2, .rate_hz = 120, .direction_count = 360}, "86400 frames", "fewer clips"},
        {{.rate_hz = 120, .height = 500}, "960 frames would fill", "choose a height of"},
        {{STILL, .pixels_per_unit = LUC_FIXED(32767)},
         "frames would be up to",
         "choose a height of"},
        {{&missing, 1}, "clip 1 of a model that has 1", ""},
        {{.height = 9, TEN_PIXELS}, "not both", ""},
        {{.samples = 9}, "1 to 8", ""},
        {{.direction_count = -1}, "1 to 360", ""},
        {{.has_pitch = true, .pitch_degrees = LUC_FIXED(91)}, "pitch", ""},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(cases); index++) {
        baking made;
        assert_false(try_baking(&made, (post_desc){0}, cases[index].desc));
        assert_contains(made.err.message, cases[index].message);
        assert_contains(made.err.remedy, cases[index].remedy);
        assert_int_equal(made.job.cel_count, 0);
        finish(&made);
    }
}

TEST(a_bake_with_no_allowance_has_a_limit_too)
{
    luc_error err;
    luc_bake_job job = {.err = &err};
    assert_true(luc_bake_job_spend(&job, INT64_C(1) << 34));
    assert_false(luc_bake_job_spend(&job, 1));
    assert_contains(err.message, "over the limit of 17179869184");
}

TEST(the_hero_is_the_same_on_every_cpu_and_tier)
{
    FOR_EACH_TIER(cpu) {
        luc_context *ctx = test_context(cpu);
        luc_model *model =
            luc_model_load(ctx, test_source_path("assets/models/hero.glb").text, NULL, NULL);
        luc_figure *figure = luc_figure_create(ctx, model, NULL);
        const luc_bake_clip walk = {luc_model_find_clip(model, "walk", NULL)};
        luc_sheet *sheet =
            luc_sheet_bake(ctx, figure, &(luc_bake_desc){&walk, 1, .rate_hz = 3}, NULL);
        assert_non_null(sheet);
        luc_canvas *canvas = test_canvas(ctx, 8 * 56, 64);
        luc_fill_rect(canvas, (luc_rect){0, 0, 8 * 56, 64}, LUC_RGB(120, 170, 110));
        for (int32_t tag = 0; tag < 8; tag++)
            luc_draw_sprite(
                canvas,
                luc_sheet_sprite_at(sheet, luc_sheet_animation(sheet, tag), 50 * (int64_t)tag),
                24 + 56 * tag, 52, NULL);
        test_match_golden(ctx, luc_canvas_bitmap(canvas),
                          test_source_path("tests/golden/baked.png").text, cpu);
        luc_canvas_destroy(canvas);
        luc_sheet_destroy(sheet);
        luc_figure_destroy(figure);
        luc_model_destroy(model);
        luc_context_destroy(ctx);
    }
}

static bool bake_both_ways(luc_context *ctx, void *user, luc_error *err)
{
    const luc_bake_desc desc = {.rate_hz = 2, .direction_count = 1, .height = 6};
    luc_model *model = make_post(ctx, (post_desc){.transparency = 9}, err);
    luc_figure *figure = model ? luc_figure_create(ctx, model, err) : NULL;
    luc_sheet *sheet = figure ? luc_sheet_bake(ctx, figure, &desc, err) : NULL;
    const bool is_baked = sheet && luc_sheet_bake_files(ctx, figure, &desc, user, err);
    luc_sheet_destroy(sheet);
    luc_figure_destroy(figure);
    luc_model_destroy(model);
    return is_baked;
}

static bool bake_resource(luc_context *ctx, void *user, luc_error *err)
{
    const luc_resource_request request = {ctx, user, "still directions=1 height=6"};
    luc_sheet *sheet = luc_bake_resource(&request, NULL, err);
    luc_sheet_destroy(sheet);
    return sheet != NULL;
}

TEST(each_allocation_may_fail)
{
    test_each_allocation_failing(NULL, bake_both_ways, test_scratch_path("failing").text);
    test_each_allocation_failing(NULL, bake_resource,
                                 test_source_path("assets/models/torch.glb").text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_tag_faces_as_it_is_named),
        cmocka_unit_test(any_count_of_directions_has_names_that_entities_know),
        cmocka_unit_test(edges_have_the_colour_of_the_body_and_the_alpha_of_its_share),
        cmocka_unit_test(what_lets_light_through_keeps_its_colour),
        cmocka_unit_test(the_shadow_is_soft_and_lies_whole_away_from_the_sun),
        cmocka_unit_test(frames_are_evenly_timed_and_steady_and_none_is_cut_off),
        cmocka_unit_test(the_size_and_the_feet_do_not_depend_on_units_or_origin),
        cmocka_unit_test(cels_are_packed_tightly_and_never_touch),
        cmocka_unit_test(the_files_load_as_the_sheet_in_memory_whatever_the_names),
        cmocka_unit_test(cancelling_at_any_step_leaves_the_old_files),
        cmocka_unit_test(what_cannot_be_baked_is_refused_before_the_work),
        cmocka_unit_test(a_bake_with_no_allowance_has_a_limit_too),
        cmocka_unit_test(the_hero_is_the_same_on_every_cpu_and_tier),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
