/* A timeline in a snapshot. Jobs are stored in the heap's order, so that they go back to the same
 * places in it, and a group of them ends in the same order. */
#include <lucero/engine.h>

#include "base/numbers.h"
#include "base/stash.h"
#include "world/effects/timeline.h"

#define LAST_TICK (INT64_C(1) << 41)

/* In the order of luc_easing. */
static const char *const easings[] = {
    "linear",        "in",           "out",         "in-out",         "cubic-in",
    "cubic-out",     "cubic-in-out", "sine-in",     "sine-out",       "sine-in-out",
    "back-in",       "back-out",     "back-in-out", "bounce-in",      "bounce-out",
    "bounce-in-out", "elastic-in",   "elastic-out", "elastic-in-out", NULL};

static void keep_curve(luc_job *tween, luc_stash *stash)
{
    luc_tween_desc *desc = &tween->desc;
    const bool is_known = (unsigned)desc->easing <= LUC_EASE_ELASTIC_IN_OUT;
    desc->easing =
        (luc_easing)luc_stash_choice(stash, "easing", is_known ? desc->easing : 0, easings);
    LUC_STASH(stash, "from", &desc->from);
    LUC_STASH(stash, "to", &desc->to);
    LUC_STASH(stash, "goes_back", &desc->goes_back);
    const int64_t step_count = (int64_t)desc->ticks * (desc->goes_back ? 2 : 1);
    tween->step = (uint32_t)luc_stash_range(stash, "step", tween->step, 0, step_count - 1);
}

static void keep_numbers(const luc_timeline *timeline, luc_job *job, luc_stash *stash)
{
    luc_tween_desc *desc = &job->desc;
    job->id = (uint32_t)luc_stash_range(stash, "id", job->id, 1, timeline->last_id);
    job->due_tick = (uint64_t)luc_stash_range(stash, "due", (int64_t)job->due_tick, 0, LAST_TICK);
    desc->ticks = (int32_t)luc_stash_range(stash, "ticks", desc->ticks, 1, INT32_MAX);
    LUC_STASH(stash, "times", &desc->times);
    LUC_STASH(stash, "group", &desc->group);
    if (timeline->world) {
        LUC_STASH(stash, "owner", &desc->owner.index);
        LUC_STASH(stash, "owner_generation", &desc->owner.generation);
    }
    LUC_STASH(stash, "is_timer", &job->is_timer);
    if (!job->is_timer)
        keep_curve(job, stash);
}

static void save(const luc_timeline *timeline, luc_job job, luc_stash *stash)
{
    luc_stash_text(stash, "name", job.desc.name);
    keep_numbers(timeline, &job, stash);
    luc_stash_enter(stash, "data");
    if (job.desc.keep)
        job.desc.keep(job.desc.user, stash);
    luc_stash_leave(stash);
}

static bool ask_game(luc_tween_desc *made, const char *name, bool is_timer, luc_stash *stash)
{
    const luc_game *game = stash->game;
    luc_timer_desc timer = {0};
    if (!game || !name || luc_stash_has_failed(stash))
        return false;
    if (!is_timer)
        return game->revive_tween &&
               game->revive_tween(stash->engine, game->user, name, made, stash);
    if (!game->revive_timer || !game->revive_timer(stash->engine, game->user, name, &timer, stash))
        return false;
    *made = luc_timer_as_tween(&timer);
    return true;
}

static void take_pointers(luc_tween_desc *desc, const luc_tween_desc *made)
{
    desc->subject = made->subject ? made->subject : (uintptr_t)made->value;
    desc->value = made->value;
    desc->set = made->set;
    desc->finish = made->finish;
    desc->release = made->release;
    desc->user = made->user;
    desc->name = made->name;
    desc->keep = made->keep;
}

/* It gets the id that it had, unless a job with no name has that now. */
static void revive(luc_timeline *timeline, luc_job *job, const char *name, luc_stash *stash)
{
    luc_tween_desc made = {0};
    if (!ask_game(&made, name, job->is_timer, stash)) {
        luc_error_set(luc_stash_error(stash), LUC_ERR_UNSUPPORTED,
                      "the game cannot bring back its %s '%s'", job->is_timer ? "timer" : "tween",
                      name ? name : "");
        return;
    }
    take_pointers(&job->desc, &made);
    if (luc_timeline_is_running(timeline, (luc_timer){job->id}))
        job->id = ++timeline->last_id;
    if (!luc_timeline_insert(timeline, job, luc_stash_error(stash))) {
        if (made.release)
            made.release(made.user);
        return;
    }
    timeline->revived.id = job->id;
    if (made.keep)
        made.keep(made.user, stash);
}

static void load(luc_timeline *timeline, luc_stash *stash)
{
    luc_job job = {.id = 1, .desc.ticks = 1};
    const char *name = luc_stash_text(stash, "name", NULL);
    keep_numbers(timeline, &job, stash);
    luc_stash_enter(stash, "data");
    revive(timeline, &job, name, stash);
    luc_stash_leave(stash);
}

static void end_named(luc_timeline *timeline)
{
    /* Ending one can move an unseen job into its place, but to no later place. */
    for (size_t place = timeline->count; place-- > 0;) {
        while (place < timeline->count && timeline->heap[place]->desc.name)
            luc_timeline_stop(timeline, (luc_timer){timeline->heap[place]->id});
    }
}

/* Those that are left have as long to wait as they had. */
static void keep_clock(luc_timeline *timeline, luc_stash *stash)
{
    const uint64_t tick_before = timeline->tick;
    timeline->tick =
        (uint64_t)luc_stash_range(stash, "tick", (int64_t)timeline->tick, 0, LAST_TICK);
    timeline->last_id =
        (uint32_t)luc_stash_range(stash, "last_id", timeline->last_id, 0, UINT32_MAX);
    for (size_t place = 0; stash->is_loading && place < timeline->count; place++) {
        luc_job *left = timeline->heap[place];
        left->due_tick =
            timeline->tick + (uint64_t)luc_max64((int64_t)(left->due_tick - tick_before), 0);
        timeline->last_id = (uint32_t)luc_max64(timeline->last_id, left->id);
    }
}

void luc_timeline_keep(luc_timeline *timeline, luc_stash *stash)
{
    if (stash->is_loading)
        end_named(timeline);
    keep_clock(timeline, stash);
    stash->timeline = timeline;
    const size_t count = luc_stash_enter_list(stash, "jobs", timeline->count);
    if (stash->is_loading && (count > LUC_MAX_TIMERS || count > UINT32_MAX - timeline->last_id))
        luc_stash_refuse(stash, "the number of jobs", "in range");
    for (size_t place = 0; place < count && !luc_stash_has_failed(stash); place++) {
        if (!stash->is_loading && !timeline->heap[place]->desc.name)
            continue;
        luc_stash_enter(stash, NULL);
        if (stash->is_loading)
            load(timeline, stash);
        else
            save(timeline, *timeline->heap[place], stash);
        luc_stash_leave(stash);
    }
    luc_stash_leave(stash);
    stash->timeline = NULL;
}
