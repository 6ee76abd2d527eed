/* Which frames a bake makes, what they are called, and how long each is shown. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bake/job.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "model/model.h"
#include "resource/resources.h"

enum {
    STILL_MS = 100,
    NAME_BYTES = 120,
    ENDING_BYTES = 16, /* For what follows a name: a number, or a direction. */
    OCTANTS = 8,
    OCTANT = LUC_FIXED(45),
    WHOLE_TURN = LUC_FIXED(360)
};

/* Four directions follow a map's axes, and a lone one shows the model's front if it can. */
luc_fixed luc_bake_facing_degrees(const luc_bake_desc *desc, int32_t direction)
{
    const int32_t count = desc->direction_count;
    luc_fixed first = 0;
    if (desc->view == LUC_BAKE_ISOMETRIC && (count == 1 || count == 4))
        first = OCTANT;
    else if (desc->view == LUC_BAKE_TOP && count == 1)
        first = 2 * OCTANT;
    return first + (luc_fixed)((int64_t)WHOLE_TURN * direction / count);
}

/* Entities know only the points of the compass, so each of those names the direction that is
 * nearest to it. The rest are named by their degrees. */
static void name_direction(char name[ENDING_BYTES], const luc_bake_desc *desc, int32_t direction)
{
    static const char *const points[OCTANTS] = {"e", "se", "s", "sw", "w", "nw", "n", "ne"};
    const luc_fixed facing = luc_bake_facing_degrees(desc, direction);
    const int32_t point = (facing + OCTANT / 2) / OCTANT;
    const int64_t from_first = point * OCTANT - luc_bake_facing_degrees(desc, 0);
    const int64_t nearest = (from_first * desc->direction_count + WHOLE_TURN / 2) / WHOLE_TURN;
    if (nearest == direction)
        snprintf(name, ENDING_BYTES, "%s", points[point % OCTANTS]);
    else
        snprintf(name, ENDING_BYTES, "%03d", (int)((facing + LUC_FIXED_ONE / 2) / LUC_FIXED_ONE));
}

/* Blender calls a clip "Armature|Walk". */
static const char *tag_stem(const luc_model *model, int32_t clip)
{
    return clip < 0 ? "idle" : luc_short_name(luc_model_clip_name(model, clip));
}

/* Copies a name as sound UTF-8 with no control characters, and returns its size. */
static size_t copy_clean(char *copy, const char *name)
{
    size_t size_bytes = 0;
    while (*name && size_bytes + 4 <= NAME_BYTES) {
        const uint32_t character = luc_utf8_next(&name);
        size_bytes += luc_utf8_write(copy + size_bytes,
                                     character < ' ' || character == 0x7F ? ' ' : character);
    }
    copy[size_bytes] = '\0';
    return size_bytes;
}

/* An entity ignores letter case, so names that differ only in that clash too. `taken` leads from
 * each name to the last number that was put after it. */
static const char *make_name(luc_bake_job *job, luc_table *taken, const char *wanted)
{
    char name[NAME_BYTES + ENDING_BYTES];
    const size_t size_bytes = copy_clean(name, wanted);
    uint64_t key = luc_hash_name(LUC_HASH_START, name);
    int32_t *const clash_count = luc_table_get(taken, key);
    while (clash_count && luc_table_get(taken, key)) {
        snprintf(name + size_bytes, ENDING_BYTES, "-%" PRId32, ++*clash_count + 1);
        key = luc_hash_name(LUC_HASH_START, name);
    }
    int32_t *count = luc_arena_alloc(&job->arena, 1, sizeof *count, job->err);
    return count && luc_table_put(job->ctx, taken, key, count, job->err)
               ? luc_arena_text(&job->arena, name, strlen(name), job->err)
               : NULL;
}

static luc_bake_clip clip_to_bake(const luc_bake_job *job, size_t index)
{
    if (job->desc.clip_count)
        return job->desc.clips[index];
    const bool has_clips = luc_model_clip_count(luc_figure_model(job->figure)) > 0;
    return (luc_bake_clip){.clip = has_clips ? (int32_t)index : -1};
}

static bool plan_take(luc_bake_job *job, luc_table *taken, size_t index)
{
    const luc_model *model = luc_figure_model(job->figure);
    const luc_bake_clip wanted = clip_to_bake(job, index);
    if (wanted.clip < -1 || wanted.clip >= luc_model_clip_count(model))
        return luc_error_set(job->err, LUC_ERR_ARGUMENT,
                             "cannot bake clip %" PRId32 " of a model that has %" PRId32,
                             wanted.clip, luc_model_clip_count(model));
    const int32_t duration_ms =
        wanted.clip < 0 ? 0 : luc_model_clip_duration_ms(model, wanted.clip);
    const bool is_named = wanted.name && *wanted.name;
    job->takes[index] = (luc_take){
        .name = make_name(job, taken, is_named ? wanted.name : tag_stem(model, wanted.clip)),
        .clip = wanted.clip,
        .duration_ms = duration_ms,
        .pose_count =
            luc_clamp64(((int64_t)duration_ms * job->desc.rate_hz + 500) / 1000, 1, INT32_MAX),
        .once = wanted.once,
    };
    return job->takes[index].name != NULL;
}

static bool plan_takes(luc_bake_job *job)
{
    job->take_count = job->desc.clip_count
                          ? job->desc.clip_count
                          : (size_t)luc_max(luc_model_clip_count(luc_figure_model(job->figure)), 1);
    job->takes = luc_arena_alloc(&job->arena, job->take_count, sizeof *job->takes, job->err);
    luc_table taken = {0};
    bool is_planned = job->takes != NULL;
    for (size_t index = 0; is_planned && index < job->take_count; index++)
        is_planned = plan_take(job, &taken, index);
    luc_table_free(job->ctx, &taken);
    return is_planned;
}

/* Each frame's end is rounded, and not its length, so that together they last as long as the clip.
 */
static int32_t duration_of(const luc_take *take, int32_t pose)
{
    const int64_t whole_ms = take->duration_ms ? take->duration_ms : STILL_MS;
    const int32_t count = take->pose_count;
    return (int32_t)((whole_ms * (pose + 1) + count / 2) / count -
                     (whole_ms * pose + count / 2) / count);
}

static bool add_tag(luc_bake_job *job, const luc_take *take, int32_t direction)
{
    luc_aseprite *sheet = &job->sheet;
    char ending[ENDING_BYTES], name[NAME_BYTES + 3 * ENDING_BYTES];
    name_direction(ending, &job->desc, direction);
    const size_t tag_bytes = (size_t)snprintf(name, sizeof name, "%s-%s", take->name, ending);
    luc_animation *tag = &sheet->tags[sheet->tag_count++];
    *tag = (luc_animation){.name = luc_arena_text(&job->arena, name, tag_bytes, job->err),
                           .first_frame = sheet->frame_count,
                           .frame_count = take->pose_count,
                           .repeat = take->once};
    for (int32_t pose = 0; tag->name && pose < take->pose_count; pose++) {
        snprintf(name + tag_bytes, sizeof name - tag_bytes, " %" PRId32, pose);
        luc_aseprite_frame *frame = &sheet->frames[sheet->frame_count++];
        frame->duration_ms = duration_of(take, pose);
        frame->name = luc_arena_text(&job->arena, name, strlen(name), job->err);
        if (!frame->name)
            return false;
    }
    return tag->name != NULL;
}

static bool make_room(luc_bake_job *job)
{
    const size_t direction_count = (size_t)job->desc.direction_count;
    uint64_t count = 0;
    for (size_t index = 0; index < job->take_count; index++)
        count += (uint64_t)job->takes[index].pose_count * direction_count;
    if (count > LUC_SHEET_MAX_FRAMES) {
        luc_error_set(job->err, LUC_ERR_LIMIT,
                      "the sheet would have %" PRIu64 " frames, over the limit of %d", count,
                      LUC_SHEET_MAX_FRAMES);
        return luc_error_suggest(job->err, "choose fewer clips or directions, or a lower fps");
    }
    luc_arena *arena = &job->arena;
    luc_aseprite *sheet = &job->sheet;
    return (job->shots = luc_arena_alloc(arena, (size_t)count, sizeof *job->shots, job->err)) &&
           (job->cels = luc_arena_alloc(arena, (size_t)count, sizeof(luc_cel *), job->err)) &&
           (sheet->frames =
                luc_arena_alloc(arena, (size_t)count, sizeof *sheet->frames, job->err)) &&
           (sheet->tags = luc_arena_alloc(arena, job->take_count * direction_count,
                                          sizeof *sheet->tags, job->err));
}

bool luc_bake_plan(luc_bake_job *job)
{
    if (!plan_takes(job) || !make_room(job))
        return false;
    for (luc_take *take = job->takes; take < job->takes + job->take_count; take++) {
        take->first_frame = job->sheet.frame_count;
        for (int32_t direction = 0; direction < job->desc.direction_count; direction++) {
            if (!add_tag(job, take, direction))
                return false;
        }
    }
    return true;
}
