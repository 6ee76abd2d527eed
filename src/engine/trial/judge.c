#include "engine/trial/judge.h"

#include <inttypes.h>
#include <string.h>

#include "engine/trial/states.h"

#define SKIPPED "with draws skipped, "
#define DRAW_HINT "\nhint: drawing must change nothing, since a slow machine skips it"

static bool has_run_script(const luc_run *run)
{
    return run->plan->script_path && run->summary.assert_count > 0;
}

static void judge_quitting(luc_suite *suite, luc_trial *trial, const luc_run *run,
                           const luc_check *check)
{
    const luc_run_summary *summary = &run->summary;
    if (!summary->has_quit || summary->tick_count > check->tick)
        luc_trial_fail(suite, trial, check->line, "the game has not quit after %" PRId64 " ticks",
                       check->tick);
    else if (summary->status != check->status)
        luc_trial_fail(suite, trial, check->line, "the game quit with status %d, not %d",
                       (int)summary->status, (int)check->status);
}

/* All but the frames and the sound: that is, all that --update cannot accept. */
static void judge_conduct(luc_suite *suite, luc_trial *trial, const luc_run *run)
{
    const luc_plan *plan = run->plan;
    bool expects_quit = false, has_missed = false;
    for (size_t index = 0; index < plan->check_count; index++) {
        const luc_check *check = &plan->checks[index];
        const luc_file *seen = &run->checks[index];
        if (check->kind == LUC_CHECK_ASSERT && seen->size_bytes > 0) {
            luc_trial_fail(suite, trial, check->line,
                           "assert %s\nfails after %" PRId64 " tick%s: %s", check->text,
                           check->tick, check->tick == 1 ? "" : "s", seen->bytes);
        } else if (check->kind == LUC_CHECK_QUITS && !run->fault) {
            expects_quit = true;
            judge_quitting(suite, trial, run, check);
        } else if (!seen->bytes && !run->fault && !has_missed) {
            has_missed = true;
            luc_trial_fail(suite, trial, check->line,
                           "this check comes after %" PRId64
                           " ticks, but the game quit after %" PRId64,
                           check->tick, run->summary.tick_count);
        }
    }
    if (run->fault)
        luc_trial_fail(suite, trial, 0, "%s", run->fault);
    else if (run->summary.status != 0 && !expects_quit)
        luc_trial_fail(
            suite, trial, 0,
            "the game quit with status %d\nhint: if it should, end the test with: quits %d",
            (int)run->summary.status, (int)run->summary.status);
    else if (plan->check_count == 0 && !has_run_script(run))
        luc_trial_fail(suite, trial, plan->script_line,
                       "the test checks nothing: its script came to no Assert");
}

static bool are_equal(const luc_file *one, const luc_file *other)
{
    return one->size_bytes == other->size_bytes &&
           (!one->size_bytes || memcmp(one->bytes, other->bytes, one->size_bytes) == 0);
}

/* Returns whether they are the same, as far as snapshots tell. */
static bool compare_states(luc_suite *suite, luc_trial *trial, const luc_run *drawn,
                           const luc_run *skipped)
{
    const luc_file states[] = {drawn->sights[LUC_SIGHT_STATE], skipped->sights[LUC_SIGHT_STATE]};
    luc_state_difference difference;
    if (!states[0].bytes || !states[1].bytes || are_equal(&states[0], &states[1]))
        return true;
    if (luc_states_differ_at(suite->ctx, states, &difference, luc_suite_error(suite)))
        luc_trial_fail(suite, trial, 0, SKIPPED "%s ends as %s, not %s" DRAW_HINT, difference.name,
                       difference.values[1], difference.values[0]);
    return false;
}

static void compare_assertions(luc_suite *suite, luc_trial *trial, const luc_run *skipped)
{
    for (size_t index = 0; index < skipped->plan->check_count; index++) {
        const luc_check *check = &skipped->plan->checks[index];
        if (check->kind != LUC_CHECK_ASSERT || skipped->checks[index].size_bytes == 0)
            continue;
        luc_trial_fail(suite, trial, check->line, SKIPPED "assert %s\nfails: %s" DRAW_HINT,
                       check->text, skipped->checks[index].bytes);
        return;
    }
}

static void compare_runs(luc_suite *suite, luc_trial *trial, const luc_run *drawn,
                         const luc_run *skipped)
{
    const luc_run_summary *one = &drawn->summary, *other = &skipped->summary;
    const uint8_t *no_state = drawn->sights[LUC_SIGHT_NO_STATE].bytes;
    no_state = no_state ? no_state : skipped->sights[LUC_SIGHT_NO_STATE].bytes;
    if (no_state && suite->game->keep)
        trial->note = luc_suite_text(
            suite, SKIPPED "only the last frame and the sound were compared, since %s", no_state);

    if (skipped->fault)
        luc_trial_fail(suite, trial, 0, SKIPPED "%s", skipped->fault);
    else if (one->tick_count != other->tick_count || one->has_quit != other->has_quit ||
             one->status != other->status)
        luc_trial_fail(suite, trial, 0,
                       SKIPPED "the game %s after %" PRId64 " ticks with status %d, where it %s "
                               "after %" PRId64 " with %d" DRAW_HINT,
                       other->has_quit ? "quits" : "still runs", other->tick_count,
                       (int)other->status, one->has_quit ? "quit" : "still ran", one->tick_count,
                       (int)one->status);
    else if (!compare_states(suite, trial, drawn, skipped))
        return;
    else if (one->sound_hash != other->sound_hash)
        luc_trial_fail(suite, trial, 0, SKIPPED "the sound is different" DRAW_HINT);
    else if ((no_state || !suite->game->keep) && one->last_frame_hash != other->last_frame_hash)
        luc_trial_fail(suite, trial, 0, SKIPPED "the last frame is different" DRAW_HINT);
    else
        compare_assertions(suite, trial, skipped);
}

static void play_and_judge(luc_suite *suite, luc_trial *trial, const luc_plan *plan,
                           const luc_file *file, bool updates)
{
    luc_run drawn = {.plan = plan}, skipped = {.plan = plan, .skips_draws = true};
    if (luc_run_play(&drawn, suite)) {
        trial->printed = drawn.printed;
        judge_conduct(suite, trial, &drawn);
        if (!trial->findings && luc_run_play(&skipped, suite))
            compare_runs(suite, trial, &drawn, &skipped);
    }
    if (suite->error.code == LUC_OK && updates && !trial->findings) {
        luc_trial_update(suite, trial, &drawn, file);
    } else if (suite->error.code == LUC_OK) {
        if (updates)
            trial->note = "no frame or sound is accepted while the test fails in another way";
        luc_trial_compare(suite, trial, &drawn);
    }
    luc_run_free(&skipped, suite);
    luc_run_free(&drawn, suite);
}

void luc_trial_judge(luc_suite *suite, luc_trial *trial, const luc_file *file, bool updates)
{
    luc_plan plan;
    luc_error err;
    if (!luc_plan_read(&plan, suite->ctx, trial->path, file, &err))
        luc_trial_fail_with(suite, trial, &err);
    else if (plan.check_count == 0 && !plan.script_path)
        luc_trial_fail(suite, trial, 0,
                       "the test checks nothing\nhint: add a line such as 'frame end', 'sound' or "
                       "'assert lives = 3'");
    else if (plan.script_path && !luc_files_exists(suite->files, plan.script_path))
        luc_trial_fail(suite, trial, plan.script_line, "there is no script %s", plan.script_path);
    else
        play_and_judge(suite, trial, &plan, file, updates);
    luc_plan_free(&plan);
}
