/* A test's expected frames and sound: comparing a run with them, and replacing them. */
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/context.h"
#include "engine/trial/judge.h"
#include "engine/trial/pictures.h"
#include "engine/trial/results.h"
#include "formats/image.h"

enum {
    MOST_SHOWN_FRAMES = 20 /* Of one test. */
};

/* A frame, beside the picture that it should be. */
typedef struct pair {
    const luc_check *check;
    luc_size whole;
    luc_bitmap actual;
    const char *path;
    luc_file file;
    luc_image *expected; /* If it is NULL, `trouble` says why. */
    luc_error trouble;
} pair;

static void open_pair(pair *frames, luc_suite *suite, const luc_trial *trial, const luc_run *run,
                      size_t index)
{
    const luc_sight_frame *seen = (const void *)run->checks[index].bytes;
    const luc_check *check = &run->plan->checks[index];
    *frames = (pair){
        .check = check,
        .whole = seen->whole,
        .actual = {seen->pixels, seen->part.width, seen->part.height,
                   (size_t)seen->part.width * sizeof(luc_pixel)},
        .path = luc_suite_text(suite, "%.*s.%s.png",
                               (int)(strlen(trial->path) - strlen(LUC_TRIAL_ENDING)), trial->path,
                               check->text),
    };
    if (luc_files_open(suite->files, frames->path, &frames->file, &frames->trouble))
        frames->expected =
            luc_image_decode(suite->ctx, &frames->file, frames->path, &frames->trouble);
    if (!frames->expected && frames->trouble.code == LUC_ERR_MEMORY)
        luc_error_set(luc_suite_error(suite), LUC_ERR_MEMORY, "%s", frames->trouble.message);
}

static void close_pair(pair *frames, luc_suite *suite)
{
    luc_image_destroy(frames->expected);
    luc_files_close(suite->files, &frames->file);
}

static bool have_one_size(const pair *frames)
{
    return frames->expected && frames->expected->width == frames->actual.width &&
           frames->expected->height == frames->actual.height;
}

/* NULL if it is as expected. */
static const char *describe_mismatch(const pair *frames, luc_suite *suite)
{
    if (!frames->expected && frames->trouble.code == LUC_ERR_NOT_FOUND)
        return luc_suite_text(
            suite, "has no expected image: %s is missing\nhint: --update makes it", frames->path);
    if (!frames->expected)
        return luc_suite_text(suite, "has no expected image: %s", frames->trouble.message);
    if (!have_one_size(frames))
        return luc_suite_text(suite, "is %dx%d, but %s is %dx%d", (int)frames->actual.width,
                              (int)frames->actual.height, frames->path,
                              (int)frames->expected->width, (int)frames->expected->height);
    const luc_picture_difference found =
        luc_picture_compare(frames->expected, &frames->actual, frames->check->tolerance, NULL);
    if (found.pixel_count == 0)
        return NULL;
    return luc_suite_text(
        suite, "differs from %s in %zu pixel%s, by up to %d of 255, at %d, %d size %dx%d",
        frames->path, found.pixel_count, found.pixel_count == 1 ? "" : "s", (int)found.greatest,
        (int)(frames->check->area.x + found.bounds.x),
        (int)(frames->check->area.y + found.bounds.y), (int)found.bounds.width,
        (int)found.bounds.height);
}

static void illustrate(luc_finding *finding, luc_suite *suite, const pair *frames)
{
    luc_file *pictures = finding->pictures;
    pictures[LUC_PICTURE_ACTUAL] =
        luc_picture_encode(&suite->arena, &frames->actual, luc_suite_error(suite));
    if (!frames->expected)
        return;
    pictures[LUC_PICTURE_EXPECTED] =
        (luc_file){(const uint8_t *)luc_arena_text(&suite->arena, (const char *)frames->file.bytes,
                                                   frames->file.size_bytes, luc_suite_error(suite)),
                   frames->file.size_bytes};
    luc_bitmap difference = frames->actual;
    luc_pixel *marked = have_one_size(frames)
                            ? luc_alloc(suite->ctx, (size_t)difference.height,
                                        difference.stride_bytes, luc_suite_error(suite))
                            : NULL;
    if (!marked)
        return;
    luc_picture_compare(frames->expected, &frames->actual, frames->check->tolerance, marked);
    difference.pixels = marked;
    pictures[LUC_PICTURE_DIFFERENCE] =
        luc_picture_encode(&suite->arena, &difference, luc_suite_error(suite));
    luc_free(suite->ctx, marked);
}

static bool check_is_within_frame(luc_suite *suite, luc_trial *trial, const pair *frames)
{
    if (frames->actual.width == 0)
        luc_trial_fail(suite, trial, frames->check->line,
                       "the rectangle does not lie within the frame, which is %dx%d",
                       (int)frames->whole.width, (int)frames->whole.height);
    return frames->actual.width > 0;
}

static void compare_frame(luc_suite *suite, luc_trial *trial, const pair *frames,
                          size_t *shown_count)
{
    const luc_check *check = frames->check;
    const char *mismatch =
        check_is_within_frame(suite, trial, frames) ? describe_mismatch(frames, suite) : NULL;
    luc_finding *finding =
        mismatch ? luc_trial_fail(suite, trial, check->line, "frame %s %s", check->text, mismatch)
                 : NULL;
    if (!finding || ++*shown_count > MOST_SHOWN_FRAMES)
        return;
    illustrate(finding, suite, frames);
    luc_results_write_pictures(suite, finding,
                               luc_suite_text(suite, "%s.%s", trial->name, check->text));
}

/* The hash that a check should have, if it has another; else NULL. */
static const char *new_hash(const luc_run *run, size_t index)
{
    const luc_check *check = &run->plan->checks[index];
    const char *heard = (const char *)run->checks[index].bytes;
    return check->kind == LUC_CHECK_SOUND && heard && strcasecmp(heard, check->text) != 0 ? heard
                                                                                          : NULL;
}

/* A hash says nothing to a person, so the game runs once more, to be listened to. */
static void report_sound(luc_suite *suite, luc_trial *trial, const luc_run *run, size_t index)
{
    const luc_check *check = &run->plan->checks[index];
    if (!*check->text) {
        luc_trial_fail(suite, trial, check->line,
                       "the sound has no expected hash\nhint: --update adds it");
        return;
    }
    luc_finding *finding =
        luc_trial_fail(suite, trial, check->line,
                       "the sound of the first %" PRId64 " ticks has the hash %s, not %s",
                       check->tick, new_hash(run, index), check->text);
    const char *name = luc_suite_text(suite, "%s" LUC_RESULTS_SOUND_ENDING, trial->name);
    luc_run again = {.plan = run->plan, .skips_draws = true};
    again.wav_path = finding && !run->fault ? luc_results_prepare(suite, name) : NULL;
    if (finding && again.wav_path && luc_run_play(&again, suite) && !again.fault)
        finding->sound_name = strrchr(again.wav_path, '/') + 1;
    luc_run_free(&again, suite);
}

static bool is_frame(const luc_run *run, size_t index)
{
    return run->plan->checks[index].kind == LUC_CHECK_FRAME && run->checks[index].bytes;
}

void luc_trial_compare(luc_suite *suite, luc_trial *trial, const luc_run *run)
{
    size_t shown_count = 0;
    bool has_sound_failed = false; /* Each hash takes in those before it. */
    for (size_t index = 0; index < run->plan->check_count; index++) {
        if (is_frame(run, index)) {
            pair frames;
            open_pair(&frames, suite, trial, run, index);
            compare_frame(suite, trial, &frames, &shown_count);
            close_pair(&frames, suite);
        } else if (new_hash(run, index) && !has_sound_failed) {
            has_sound_failed = true;
            report_sound(suite, trial, run, index);
        }
    }
}

static void update_frame(luc_suite *suite, luc_trial *trial, const pair *frames)
{
    if (!check_is_within_frame(suite, trial, frames) || !describe_mismatch(frames, suite) ||
        suite->error.code != LUC_OK)
        return;
    luc_error err;
    luc_arena arena = {.ctx = suite->ctx};
    const luc_file file = luc_picture_encode(&arena, &frames->actual, &err);
    if (!file.bytes || !luc_trial_write_file(suite, trial, frames->path, file, &err))
        luc_trial_fail_with(suite, trial, &err);
    luc_arena_free(&arena);
}

static void update_sound(luc_suite *suite, luc_trial *trial, const luc_run *run,
                         const luc_file *file)
{
    const luc_plan *plan = run->plan;
    const char **hashes =
        luc_alloc_zeroed(suite->ctx, plan->check_count + 1, sizeof *hashes, luc_suite_error(suite));
    bool has_changed = false;
    for (size_t index = 0; hashes && index < plan->check_count; index++) {
        hashes[index] = new_hash(run, index);
        has_changed |= hashes[index] != NULL;
    }
    luc_error err;
    size_t size_bytes = 0;
    uint8_t *edited =
        has_changed ? luc_plan_replace_hashes(plan, file, hashes, &size_bytes, &err) : NULL;
    if (has_changed && (!edited || !luc_trial_write_file(suite, trial, trial->path,
                                                         (luc_file){edited, size_bytes}, &err)))
        luc_trial_fail_with(suite, trial, &err);
    luc_free(suite->ctx, edited);
    luc_free(suite->ctx, hashes);
}

void luc_trial_update(luc_suite *suite, luc_trial *trial, const luc_run *run, const luc_file *file)
{
    for (size_t index = 0; index < run->plan->check_count; index++) {
        if (!is_frame(run, index))
            continue;
        pair frames;
        open_pair(&frames, suite, trial, run, index);
        update_frame(suite, trial, &frames);
        close_pair(&frames, suite);
    }
    update_sound(suite, trial, run, file);
}
