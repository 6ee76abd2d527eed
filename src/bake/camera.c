/* How a bake sees its figure, and how much room each frame needs. */
#include <inttypes.h>

#include "bake/job.h"
#include "base/numbers.h"
#include "model/figure.h"

enum {
    DEFAULT_SIDE = 48,
    SIDE_OVER_BLUR = 48,
    LONGEST_SHADOW = 4, /* Times the height of what casts it. */
    SOLE_SHARE = 32,    /* Of its height: a model that ends this near its origin stands there. */
    MOST_REACH = 4096,  /* Pixels from the feet. */
    /* What work costs, in BASIC's instructions. */
    FRAME_WORK = 500,
    MEASURED_CORNER_WORK = 2,
    DRAWN_CORNER_WORK = 4,
    PIXEL_WORK = 4,
    SAMPLES_PER_WORK = 2
};

typedef struct extent {
    int64_t left, right, bottom, top;
} extent;

static const extent nothing = {INT32_MAX, INT32_MIN, INT32_MAX, INT32_MIN};

static luc_transform turn_by(luc_fixed pitch_degrees, luc_fixed yaw_degrees)
{
    return luc_transform_make((luc_vector){0}, (luc_vector){pitch_degrees, yaw_degrees, 0},
                              LUC_FIXED_ONE);
}

static luc_fixed negated(int64_t number)
{
    return luc_clamp64(-number, -INT32_MAX, INT32_MAX);
}

/* Lays every point on the ground, away from the sun. */
static luc_transform flattening(luc_vector sun)
{
    const int64_t level =
        luc_square_root((uint64_t)((int64_t)sun.x * sun.x) + (uint64_t)((int64_t)sun.z * sun.z));
    const int64_t rise = luc_max64(luc_max64(sun.y, level / LONGEST_SHADOW), 1);
    return (luc_transform){
        .x_axis.x = LUC_FIXED_ONE,
        .y_axis = {negated((int64_t)sun.x * LUC_FIXED_ONE / rise), 0,
                   negated((int64_t)sun.z * LUC_FIXED_ONE / rise)},
        .z_axis.z = LUC_FIXED_ONE,
    };
}

luc_views luc_bake_views(const luc_bake_job *job, luc_fixed facing_degrees)
{
    const luc_transform pitch = turn_by(job->desc.pitch_degrees, 0);
    const luc_transform flat = flattening(job->desc.towards_sun);
    const luc_vector feet = job->feet;
    luc_transform stood = turn_by(0, LUC_FIXED(90) - facing_degrees + job->desc.turn_degrees);
    stood.origin = luc_transform_apply(
        &stood, (luc_vector){negated(feet.x), negated(feet.y), negated(feet.z)});
    const luc_transform laid = luc_transform_combine(&flat, &stood);
    return (luc_views){luc_transform_combine(&pitch, &stood), luc_transform_combine(&pitch, &laid)};
}

luc_vector luc_bake_sun(const luc_bake_job *job)
{
    const luc_transform pitch = turn_by(job->desc.pitch_degrees, 0);
    return luc_transform_apply(&pitch, job->desc.towards_sun);
}

static extent measure(const luc_figure *figure, const luc_transform *view)
{
    extent seen = nothing;
    luc_posed_part part;
    for (size_t index = 0; luc_figure_part(figure, index, &part); index++) {
        const luc_transform place = luc_transform_combine(view, &part.transform);
        for (size_t vertex = 0; vertex < part.arrays.vertex_count; vertex++) {
            const luc_vector at =
                luc_transform_apply(&place, luc_posed_part_position(&part, vertex));
            seen = (extent){luc_min64(seen.left, at.x), luc_max64(seen.right, at.x),
                            luc_min64(seen.bottom, at.y), luc_max64(seen.top, at.y)};
        }
    }
    return seen.left <= seen.right ? seen : (extent){0};
}

static luc_vector find_feet(luc_box rest)
{
    const int64_t sole = ((int64_t)rest.high.y - rest.low.y) / SOLE_SHARE;
    luc_vector feet = {0, rest.low.y >= -sole && rest.low.y <= sole ? 0 : rest.low.y, 0};
    if (rest.low.x > sole || rest.high.x < -sole || rest.low.z > sole || rest.high.z < -sole) {
        feet.x = rest.low.x / 2 + rest.high.x / 2;
        feet.z = rest.low.z / 2 + rest.high.z / 2;
    }
    return feet;
}

static int32_t in_pixels(const luc_bake_job *job, int64_t length)
{
    const int64_t most = (INT64_C(1) << 61) / job->scale;
    return (int32_t)(luc_min64(luc_max64(length, -most), most) * job->scale >> 32);
}

/* Only the model at rest counts, so that sheets of other clips, directions or items match. */
bool luc_bake_aim(luc_bake_job *job)
{
    const luc_bake_desc *desc = &job->desc;
    const luc_model *model = luc_figure_model(job->figure);
    job->feet = desc->keeps_origin ? (luc_vector){0} : find_feet(luc_model_bounds(model));
    int64_t height = 0, side = 0;
    for (luc_fixed facing = 0; facing < LUC_FIXED(360); facing += LUC_FIXED(45)) {
        const luc_views views = luc_bake_views(job, facing);
        const extent seen = measure(model->rest, &views.body);
        height = luc_max64(height, seen.top - seen.bottom);
        side = luc_max64(side, luc_max64(height, seen.right - seen.left));
    }

    const int64_t length = desc->height ? height : side;
    if (!desc->pixels_per_unit && length == 0) {
        luc_error_set(job->err, LUC_ERR_ARGUMENT, "at rest the model has no %s to go by",
                      side ? "height" : "size");
        return luc_error_suggest(job->err, "check that it has triangles, or give it a scale");
    }
    const int64_t pixels = desc->height ? desc->height : DEFAULT_SIDE;
    job->scale = desc->pixels_per_unit ? desc->pixels_per_unit : (pixels << 32) / length;
    job->rest_height = (in_pixels(job, 2 * height) + 1) / 2;
    if (!desc->lacks_shadow && desc->pitch_degrees > 0)
        job->blur_radius = luc_max(in_pixels(job, side) / SIDE_OVER_BLUR, 1);
    return true;
}

/* In pixels, with y downwards, and one to spare for rounding. */
static extent pixels_of(const luc_bake_job *job, const luc_transform *view, int32_t margin)
{
    const extent seen = measure(job->figure, view);
    return (extent){in_pixels(job, seen.left) - margin - 1, in_pixels(job, seen.right) + margin + 2,
                    in_pixels(job, -seen.bottom) + margin + 2,
                    in_pixels(job, -seen.top) - margin - 1};
}

static luc_rect area_of(const luc_bake_job *job, int32_t direction)
{
    const luc_views views = luc_bake_views(job, luc_bake_facing_degrees(&job->desc, direction));
    const extent body = pixels_of(job, &views.body, 0);
    const extent shadow = job->blur_radius ? pixels_of(job, &views.shadow, job->blur_radius) : body;
    const int64_t left = luc_min64(body.left, shadow.left), top = luc_min64(body.top, shadow.top);
    return (luc_rect){(int32_t)left, (int32_t)top,
                      (int32_t)(luc_max64(body.right, shadow.right) - left),
                      (int32_t)(luc_max64(body.bottom, shadow.bottom) - top)};
}

static int64_t count_corners(const luc_figure *figure)
{
    int64_t count = 0;
    luc_posed_part part;
    for (size_t index = 0; luc_figure_part(figure, index, &part); index++)
        count += luc_max64((int64_t)part.arrays.vertex_count, (int64_t)part.arrays.indices.count);
    return count;
}

/* `needed` is a length that grows with the scale, and may be no more than `limit`. */
static bool suggest_smaller(const luc_bake_job *job, int64_t needed, int64_t limit,
                            const char *rest)
{
    const int32_t height = (int32_t)(job->rest_height * limit * 9 / 10 / needed);
    return height > 0 ? luc_error_suggest(job->err, "choose a height of %" PRId32 " or less, %s",
                                          height, rest)
                      : luc_error_suggest(job->err, "choose a smaller scale, %s", rest);
}

static bool check_frames(const luc_bake_job *job, int32_t reach)
{
    static const char others[] = "or leave out any clip that strays far";
    const luc_size largest = job->largest;
    const int32_t side = luc_max(largest.width, largest.height);
    if (side > LUC_BAKE_MOST_FRAME_SIDE) {
        luc_error_set(job->err, LUC_ERR_LIMIT,
                      "frames would be up to %" PRId32 "x%" PRId32 " pixels, over the limit of %d",
                      largest.width, largest.height, LUC_BAKE_MOST_FRAME_SIDE);
        return suggest_smaller(job, side, LUC_BAKE_MOST_FRAME_SIDE, others);
    }
    if (reach <= MOST_REACH)
        return true;
    luc_error_set(job->err, LUC_ERR_LIMIT,
                  "a frame would reach %" PRId32 " pixels from the feet, over the limit of %d",
                  reach, MOST_REACH);
    return suggest_smaller(job, reach, MOST_REACH, others);
}

static bool check_size(luc_bake_job *job, int64_t corner_count)
{
    int64_t pixel_count = 0;
    int32_t reach = 0;
    for (int32_t index = 0; index < job->sheet.frame_count; index++) {
        const luc_rect area = job->shots[index].area;
        job->largest = (luc_size){luc_max(job->largest.width, area.width),
                                  luc_max(job->largest.height, area.height)};
        reach = luc_max(luc_max(reach, luc_max(-area.x, area.x + area.width)),
                        luc_max(-area.y, area.y + area.height));
        pixel_count +=
            (int64_t)luc_min(area.width, LUC_MAX_SIDE) * luc_min(area.height, LUC_MAX_SIDE);
    }
    const int32_t side = (int32_t)luc_square_root((uint64_t)pixel_count);
    const int32_t frame_side = luc_max(job->largest.width, job->largest.height);
    /* Whichever limit is further exceeded decides the remedy. */
    if (side > LUC_BAKE_MOST_SHEET_SIDE &&
        side / (LUC_BAKE_MOST_SHEET_SIDE / LUC_BAKE_MOST_FRAME_SIDE) > frame_side) {
        luc_error_set(job->err, LUC_ERR_LIMIT,
                      "its %" PRId32 " frames would fill about %" PRId32 "x%" PRId32
                      " pixels, over the limit of %dx%d",
                      job->sheet.frame_count, side, side, LUC_BAKE_MOST_SHEET_SIDE,
                      LUC_BAKE_MOST_SHEET_SIDE);
        return suggest_smaller(job, side, LUC_BAKE_MOST_SHEET_SIDE,
                               "fewer clips or directions, or a lower fps");
    }
    const int64_t sample_count = pixel_count * job->desc.samples * job->desc.samples;
    return check_frames(job, reach) &&
           luc_bake_job_spend(job, pixel_count * PIXEL_WORK + sample_count / SAMPLES_PER_WORK +
                                       job->sheet.frame_count *
                                           (FRAME_WORK + corner_count * DRAWN_CORNER_WORK));
}

bool luc_bake_survey(luc_bake_job *job)
{
    const int64_t corner_count = count_corners(job->figure);
    if (!luc_bake_job_spend(job,
                            job->sheet.frame_count * (1 + corner_count * MEASURED_CORNER_WORK)))
        return false;
    for (const luc_take *take = job->takes; take < job->takes + job->take_count; take++) {
        for (int32_t pose = 0; pose < take->pose_count; pose++) {
            luc_bake_job_pose(job, take, pose);
            /* It is posed once to be measured, and again to be rendered. */
            if (!luc_bake_job_report(job, 0, take) ||
                !luc_bake_job_spend(job, 2 * (int64_t)luc_figure_pose_work(job->figure)))
                return false;
            for (int32_t direction = 0; direction < job->desc.direction_count; direction++)
                luc_bake_shot(job, take, direction, pose)->area = area_of(job, direction);
        }
    }
    return check_size(job, corner_count);
}
