/* From a posed figure to pixels with alpha.
 *
 * A pass paints many samples for each pixel. They are summed over black, which premultiplies them,
 * so that the background leaves no fringe. */
#include <string.h>

#include <lucero/draw.h>

#include "bake/job.h"
#include "base/context.h"
#include "base/numbers.h"
#include "model/figure.h"
#include "raster/pixel.h"
#include "raster/triangles/pass.h"

enum {
    MOST_CANVAS_SIDE = 2 * LUC_BAKE_MOST_FRAME_SIDE,
    MOST_EYE_SCALE = LUC_FIXED(16384),
    DITHER_SIDE = 4,
    FULL = UINT8_MAX
};

/* Of a pixel's samples, each from 0 to FULL. */
typedef struct sums {
    uint16_t red, green, blue, alpha;
} sums;

typedef struct studio {
    luc_bake_job *job;
    int32_t samples;
    /* The eye's scale is a power of two, and the zoom has the rest. Moving the eye by whole pixels
     * is then exact, and what stands still is the same in every frame. */
    luc_fixed eye_scale;
    luc_transform zoom;
    bool has_veils; /* Parts that let anything through. */

    luc_canvas *canvas;
    luc_pixel *over_black; /* Only with veils. */
    sums *body;
    uint16_t *shadow, *spare;
    uint8_t *rgba;

    luc_rect area; /* Of the shot in hand. */
} studio;

static void choose_scales(studio *room)
{
    const luc_bake_job *job = room->job;
    const int32_t side = luc_max(job->largest.width, job->largest.height);
    room->samples = luc_min(job->desc.samples, MOST_CANVAS_SIDE / side);
    const int64_t scale = job->scale * room->samples;
    room->eye_scale = MOST_EYE_SCALE;
    while (room->eye_scale > scale)
        room->eye_scale /= 2;
    const luc_fixed zoom = luc_clamp64(
        luc_min64(scale, INT64_C(1) << 46) * LUC_FIXED_ONE / room->eye_scale, 1, INT32_MAX);
    room->zoom = (luc_transform){.x_axis.x = zoom, .y_axis.y = zoom, .z_axis.z = zoom};
}

static bool furnish(studio *room)
{
    luc_context *ctx = room->job->ctx;
    luc_error *err = room->job->err;
    const luc_size size = room->job->largest;
    const size_t count = (size_t)size.width * (size_t)size.height;
    const size_t sample_count =
        room->has_veils ? count * (size_t)(room->samples * room->samples) : 1;
    const luc_canvas_desc canvas = {.width = size.width * room->samples,
                                    .height = size.height * room->samples};
    return (room->canvas = luc_canvas_create(ctx, &canvas, err)) &&
           (room->over_black = luc_alloc(ctx, sample_count, sizeof *room->over_black, err)) &&
           (room->body = luc_alloc(ctx, count, sizeof *room->body, err)) &&
           (room->shadow = luc_alloc_zeroed(ctx, count, sizeof *room->shadow, err)) &&
           (room->spare = luc_alloc(ctx, count, sizeof *room->spare, err)) &&
           (room->rgba = luc_alloc(ctx, count, LUC_RGBA_BYTES, err));
}

static void clear_out(const studio *room)
{
    luc_context *ctx = room->job->ctx;
    luc_canvas_destroy(room->canvas);
    luc_free(ctx, room->over_black);
    luc_free(ctx, room->body);
    luc_free(ctx, room->shadow);
    luc_free(ctx, room->spare);
    luc_free(ctx, room->rgba);
}

static luc_fixed middle_of(const studio *room, int32_t start, int32_t length)
{
    const int64_t halves = (int64_t)(2 * start + length) * room->samples;
    return luc_clamp64(halves * (INT64_C(1) << 31) / room->eye_scale, -INT32_MAX, INT32_MAX);
}

static void begin_pass(const studio *room, const luc_transform *view, luc_color backdrop,
                       bool dithers)
{
    const luc_rect area = room->area;
    const luc_rect sampled = {0, 0, area.width * room->samples, area.height * room->samples};
    const luc_fixed x = middle_of(room, area.x, area.width),
                    y = -middle_of(room, area.y, area.height);
    const luc_transform place = luc_transform_combine(&room->zoom, view);
    luc_fill_rect(room->canvas, sampled, backdrop);
    luc_pass_begin(room->canvas, &(luc_pass_desc){
                                     .area = sampled,
                                     .eye = {.position = {x, y, LUC_FIXED_ONE},
                                             .target = {x, y, 0},
                                             .pixels_per_unit = room->eye_scale},
                                     .towards_sun = luc_bake_sun(room->job),
                                     .sun = room->job->desc.sun,
                                     .ambient = room->job->desc.ambient,
                                     .dither = dithers,
                                 });
    luc_pass_set_transform(room->canvas, &place);
}

/* Where a pixel holds the whole pattern of the dither, its sum has more than the canvas's 16 bits.
 */
static bool paint_body(const studio *room, const luc_transform *view, luc_color backdrop)
{
    begin_pass(room, view, backdrop, room->samples % DITHER_SIDE == 0);
    luc_draw_figure(room->canvas, room->job->figure);
    return luc_pass_end(room->canvas, room->job->err);
}

/* Black on white. Holes in a texture let the sun through, and what glows casts nothing. */
static bool paint_shadow(const studio *room, const luc_transform *view)
{
    begin_pass(room, view, LUC_WHITE, false);
    const luc_transform flat = luc_pass_transform(room->canvas);
    luc_posed_part part;
    for (size_t index = 0; luc_figure_part(room->job->figure, index, &part); index++) {
        if (part.material.blend != LUC_BLEND_NORMAL || part.arrays.vertex_count == 0)
            continue;
        const luc_transform place = luc_transform_combine(&flat, &part.transform);
        part.material.color = LUC_BLACK;
        part.material.shading = LUC_SHADING_UNLIT;
        part.material.double_sided = true;
        luc_pass_set_transform(room->canvas, &place);
        luc_pass_set_material(room->canvas, &part.material);
        luc_draw_arrays(room->canvas, &part.arrays);
    }
    return luc_pass_end(room->canvas, room->job->err);
}

static const luc_pixel *row_of(const studio *room, int32_t y)
{
    const luc_bitmap bitmap = luc_canvas_bitmap(room->canvas);
    return bitmap.pixels + (size_t)y * (bitmap.stride_bytes / sizeof(luc_pixel));
}

static sums widened(luc_pixel pixel)
{
    return (sums){(uint16_t)luc_widen(luc_pixel_red(pixel), 5),
                  (uint16_t)luc_widen(luc_pixel_green(pixel), 6),
                  (uint16_t)luc_widen(luc_pixel_blue(pixel), 5), FULL};
}

static void add_sample(sums *total, sums sample)
{
    *total = (sums){(uint16_t)(total->red + sample.red), (uint16_t)(total->green + sample.green),
                    (uint16_t)(total->blue + sample.blue), (uint16_t)(total->alpha + sample.alpha)};
}

static void sum_solids(const studio *room)
{
    const luc_coverage coverage = luc_pass_coverage(room->canvas);
    const luc_rect covered = coverage.area;
    const uint16_t *depth = coverage.depths;
    for (int32_t y = covered.y; y < covered.y + covered.height; y++) {
        const luc_pixel *row = row_of(room, y);
        sums *totals = room->body + (ptrdiff_t)(y / room->samples) * room->area.width;
        for (int32_t x = covered.x; x < covered.x + covered.width; x++) {
            if (*depth++ != LUC_DEPTH_EMPTY)
                add_sample(&totals[x / room->samples], widened(row[x]));
        }
    }
}

/* A sample is as clear as white shows through it. */
static sums sample_between(luc_pixel over_black, luc_pixel over_white)
{
    sums dark = widened(over_black);
    const sums light = widened(over_white);
    const int32_t shown =
        luc_min(luc_min(light.red - dark.red, light.green - dark.green), light.blue - dark.blue);
    dark.alpha = (uint16_t)(FULL - luc_max(shown, 0));
    return dark;
}

/* Veils have no depth, so they are found by painting again, over white. */
static bool sum_with_veils(const studio *room, const luc_transform *view)
{
    const int32_t width = room->area.width * room->samples,
                  height = room->area.height * room->samples;
    for (int32_t y = 0; y < height; y++)
        memcpy(room->over_black + (ptrdiff_t)y * width, row_of(room, y),
               (size_t)width * sizeof(luc_pixel));
    if (!paint_body(room, view, LUC_WHITE))
        return false;
    const luc_pixel *over_black = room->over_black;
    for (int32_t y = 0; y < height; y++) {
        const luc_pixel *row = row_of(room, y);
        sums *totals = room->body + (ptrdiff_t)(y / room->samples) * room->area.width;
        for (int32_t x = 0; x < width; x++)
            add_sample(&totals[x / room->samples], sample_between(*over_black++, row[x]));
    }
    return true;
}

static size_t pixel_count(const studio *room)
{
    return (size_t)room->area.width * (size_t)room->area.height;
}

static bool render_body(const studio *room, const luc_transform *view)
{
    memset(room->body, 0, pixel_count(room) * sizeof *room->body);
    if (!paint_body(room, view, LUC_BLACK))
        return false;
    if (room->has_veils)
        return sum_with_veils(room, view);
    sum_solids(room);
    return true;
}

/* Averages along each row, and writes the rows as columns. Twice blurs both ways. */
static void blur_and_turn(uint16_t *turned, const uint16_t *rows, luc_size size, int32_t radius)
{
    for (int32_t y = 0; y < size.height; y++, rows += size.width) {
        int32_t sum = 0;
        for (int32_t x = -radius; x < size.width; x++) {
            sum += x + radius < size.width ? rows[x + radius] : 0;
            sum -= x > radius ? rows[x - radius - 1] : 0;
            if (x >= 0)
                turned[(ptrdiff_t)x * size.height + y] =
                    (uint16_t)((sum + radius) / (2 * radius + 1));
        }
    }
}

static bool render_shadow(const studio *room, const luc_transform *view)
{
    if (!paint_shadow(room, view))
        return false;
    memset(room->shadow, 0, pixel_count(room) * sizeof *room->shadow);
    const luc_rect covered = luc_pass_coverage(room->canvas).area;
    for (int32_t y = covered.y; y < covered.y + covered.height; y++) {
        const luc_pixel *row = row_of(room, y);
        uint16_t *totals = room->shadow + (ptrdiff_t)(y / room->samples) * room->area.width;
        for (int32_t x = covered.x; x < covered.x + covered.width; x++)
            totals[x / room->samples] += (uint16_t)(FULL - widened(row[x]).green);
    }
    const luc_size size = {room->area.width, room->area.height}, turned = {size.height, size.width};
    blur_and_turn(room->spare, room->shadow, size, room->job->blur_radius);
    blur_and_turn(room->shadow, room->spare, turned, room->job->blur_radius);
    return true;
}

static uint8_t share_of(uint32_t part, uint32_t whole)
{
    return (uint8_t)luc_min((int32_t)((part * FULL + whole / 2) / whole), FULL);
}

/* Puts the body over its shadow, and divides the colours by the alpha. */
static void compose(const studio *room)
{
    const uint32_t solid = (uint32_t)(FULL * room->samples * room->samples);
    const size_t count = pixel_count(room);
    memset(room->rgba, 0, count * LUC_RGBA_BYTES);
    for (size_t index = 0; index < count; index++) {
        const sums body = room->body[index];
        const uint32_t shade = (uint32_t)room->shadow[index] * room->job->desc.shadow_alpha / FULL;
        if (!shade && !body.alpha)
            continue;
        const uint32_t alpha = body.alpha + shade * (solid - body.alpha) / solid;
        const uint8_t pixel[LUC_RGBA_BYTES] = {share_of(body.red, alpha),
                                               share_of(body.green, alpha),
                                               share_of(body.blue, alpha), share_of(alpha, solid)};
        if (pixel[3])
            memcpy(room->rgba + index * LUC_RGBA_BYTES, pixel, sizeof pixel);
    }
}

static bool render_shot(studio *room, luc_shot *shot, int32_t direction)
{
    luc_bake_job *job = room->job;
    const luc_views views = luc_bake_views(job, luc_bake_facing_degrees(&job->desc, direction));
    room->area = shot->area;
    if (!render_body(room, &views.body) ||
        (job->blur_radius && !render_shadow(room, &views.shadow)))
        return false;
    compose(room);
    return luc_bake_keep(job, shot, room->rgba);
}

/* Each pose is skinned once, for all its directions. */
static bool render_take(studio *room, const luc_take *take)
{
    const luc_bake_job *job = room->job;
    int32_t done = take->first_frame;
    for (int32_t pose = 0; pose < take->pose_count; pose++) {
        luc_bake_job_pose(job, take, pose);
        for (int32_t direction = 0; direction < job->desc.direction_count; direction++) {
            if (!render_shot(room, luc_bake_shot(job, take, direction, pose), direction) ||
                !luc_bake_job_report(job, ++done, take))
                return false;
        }
    }
    return true;
}

bool luc_bake_render(luc_bake_job *job)
{
    studio room = {.job = job, .has_veils = luc_figure_has_veils(job->figure)};
    choose_scales(&room);
    bool is_rendered = furnish(&room);
    for (size_t index = 0; is_rendered && index < job->take_count; index++)
        is_rendered = render_take(&room, &job->takes[index]);
    clear_out(&room);
    return is_rendered;
}
