#include "bake/job.h"

#include <inttypes.h>

#include "base/numbers.h"
#include "resource/sheet_load.h"

enum {
    DEFAULT_RATE_HZ = 12,
    DEFAULT_SAMPLES = 4,
    DEFAULT_SHADOW_ALPHA = 96
};

/* A level's file may ask for a bake, and has no allowance. */
#define MOST_WORK (INT64_C(1) << 34)

static bool check_range(const char *what, int32_t value, int32_t most, luc_error *err)
{
    return (value >= 0 && value <= most) ||
           luc_error_set(err, LUC_ERR_ARGUMENT,
                         "a bake's %s cannot be %" PRId32 ": the range is 1 to %" PRId32, what,
                         value, most);
}

static bool check_desc(const luc_bake_desc *desc, luc_error *err)
{
    if ((unsigned)desc->view > LUC_BAKE_TOP)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "a bake has no view %d", (int)desc->view);
    if (desc->has_pitch &&
        (desc->pitch_degrees < LUC_FIXED(-90) || desc->pitch_degrees > LUC_FIXED(90)))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "a bake's pitch goes from -90 to 90 degrees");
    if (desc->pixels_per_unit < 0)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "a bake's scale cannot be negative");
    if (desc->pixels_per_unit && desc->height)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "a bake takes a height or a scale, not both");
    if (desc->clip_count && !desc->clips)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "a bake has a count of clips, but no clips");
    return check_range("frame rate", desc->rate_hz, LUC_BAKE_MOST_RATE_HZ, err) &&
           check_range("count of directions", desc->direction_count, LUC_BAKE_MOST_DIRECTIONS,
                       err) &&
           check_range("height", desc->height, LUC_BAKE_MOST_FRAME_SIDE, err) &&
           check_range("count of samples", desc->samples, LUC_BAKE_MOST_SAMPLES, err);
}

static void fill_in_defaults(luc_bake_desc *desc)
{
    static const luc_fixed pitches[] = {
        [LUC_BAKE_ISOMETRIC] = LUC_FIXED(30), [LUC_BAKE_SIDE] = 0, [LUC_BAKE_TOP] = LUC_FIXED(60)};
    if (!desc->has_pitch)
        desc->pitch_degrees = pitches[desc->view];
    if (!desc->direction_count)
        desc->direction_count = desc->view == LUC_BAKE_SIDE ? 2 : 8;
    if (!desc->towards_sun.x && !desc->towards_sun.y && !desc->towards_sun.z)
        desc->towards_sun = (luc_vector)LUC_VECTOR(-0.55, 1, 0.45);
    desc->turn_degrees %= LUC_FIXED(360);
    desc->rate_hz = desc->rate_hz ? desc->rate_hz : DEFAULT_RATE_HZ;
    desc->samples = desc->samples ? desc->samples : DEFAULT_SAMPLES;
    desc->sun = desc->sun ? desc->sun : LUC_RGB(140, 140, 140);
    desc->ambient = desc->ambient ? desc->ambient : LUC_RGB(140, 140, 140);
    desc->shadow_alpha = desc->shadow_alpha ? desc->shadow_alpha : DEFAULT_SHADOW_ALPHA;
}

bool luc_bake_job_report(const luc_bake_job *job, int32_t done, const luc_take *take)
{
    const luc_bake_progress progress = {done, job->sheet.frame_count, take->name};
    return !job->desc.progress || job->desc.progress(job->desc.user, &progress) ||
           luc_error_set(job->err, LUC_ERR_GAME, "the bake was cancelled");
}

bool luc_bake_job_spend(luc_bake_job *job, int64_t work)
{
    job->work += work;
    if (job->work > MOST_WORK) {
        luc_error_set(job->err, LUC_ERR_LIMIT,
                      "baking it is over the limit of %" PRId64 " instructions' work", MOST_WORK);
        return luc_error_suggest(job->err, "simplify the model, or choose fewer frames");
    }
    if (!job->allowance)
        return true;
    if (work <= *job->allowance) {
        *job->allowance -= work;
        return true;
    }
    luc_error_set(job->err, LUC_ERR_LIMIT, "baking it is more work than a script may do in a tick");
    return luc_error_suggest(job->err, "list the sheet in a level's file, bake it beforehand with "
                                       "`lucero bake`, or choose fewer or smaller frames");
}

/* A loop stops one step short of its end, which is its start again. */
void luc_bake_job_pose(const luc_bake_job *job, const luc_take *take, int32_t pose)
{
    const int64_t steps = take->once ? take->pose_count - 1 : take->pose_count;
    const int64_t time_ms =
        steps ? ((int64_t)take->duration_ms * pose + steps / 2) / steps : take->duration_ms;
    luc_figure_play(job->figure, take->clip,
                    &(luc_clip_desc){.once = true, .start_ms = (int32_t)time_ms});
}

bool luc_bake_job_run(luc_bake_job *job)
{
    job->arena.ctx = job->ctx;
    if (!job->figure)
        return luc_error_set(job->err, LUC_ERR_ARGUMENT, "cannot bake without a figure");
    if (!check_desc(&job->desc, job->err))
        return false;
    fill_in_defaults(&job->desc);
    const bool is_done = luc_bake_plan(job) && luc_bake_aim(job) && luc_bake_survey(job) &&
                         luc_bake_render(job) && luc_bake_pack(job);
    luc_figure_play(job->figure, -1, NULL);
    return is_done;
}

void luc_bake_job_release(luc_bake_job *job)
{
    for (size_t index = 0; index < job->cel_count; index++)
        luc_free(job->ctx, job->cels[index]);
    luc_table_free(job->ctx, &job->cels_by_hash);
    luc_free(job->ctx, job->rgba);
    luc_arena_free(&job->arena);
}

luc_sheet *luc_bake_job_sheet(const luc_bake_job *job)
{
    const luc_image image = luc_bake_job_image(job);
    const luc_artwork artwork = luc_artwork_of_image(&image);
    return luc_sheet_from_aseprite(job->ctx, &artwork, &job->sheet,
                                   &(luc_sheet_desc){.uses_pivots = true}, job->err);
}

luc_sheet *luc_sheet_bake(luc_context *ctx, luc_figure *figure, const luc_bake_desc *desc,
                          luc_error *err)
{
    luc_bake_job job = {.ctx = ctx, .figure = figure, .err = err};
    if (desc)
        job.desc = *desc;
    luc_sheet *sheet = luc_bake_job_run(&job) ? luc_bake_job_sheet(&job) : NULL;
    luc_bake_job_release(&job);
    return sheet;
}
