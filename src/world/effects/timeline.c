#include "world/effects/timeline.h"

#include "base/context.h"
#include "base/numbers.h"

typedef luc_job job;

static bool is_sooner(const job *a, const job *b)
{
    return a->due_tick != b->due_tick ? a->due_tick < b->due_tick : a->id < b->id;
}

static void put(const luc_timeline *timeline, job *placed, size_t place)
{
    timeline->heap[place] = placed;
    placed->place = place;
}

/* Puts a job in the heap, which has a hole at `place`. */
static void sift(const luc_timeline *timeline, job *moved, size_t place)
{
    job *const *heap = timeline->heap;
    for (; place > 0 && is_sooner(moved, heap[(place - 1) / 2]); place = (place - 1) / 2)
        put(timeline, heap[(place - 1) / 2], place);
    for (size_t child; (child = 2 * place + 1) < timeline->count; place = child) {
        child += child + 1 < timeline->count && is_sooner(heap[child + 1], heap[child]);
        if (!is_sooner(heap[child], moved))
            break;
        put(timeline, heap[child], place);
    }
    put(timeline, moved, place);
}

static void release(const luc_timeline *timeline, job *ended)
{
    if (ended->desc.release)
        ended->desc.release(ended->desc.user);
    luc_free(timeline->ctx, ended);
}

static void leave_owner(luc_timeline *timeline, const job *ended)
{
    if (ended->next)
        ended->next->previous = ended->previous;
    if (ended->previous)
        ended->previous->next = ended->next;
    else if (ended->next)
        luc_table_slot_for(&timeline->by_owner, ended->desc.owner.index)->value = ended->next;
    else
        luc_table_remove(&timeline->by_owner, ended->desc.owner.index);
}

/* The job that is running is released when its callback returns. */
static void end(luc_timeline *timeline, job *ended)
{
    ended->has_ended = true;
    luc_table_remove(&timeline->by_id, ended->id);
    luc_table_remove(&timeline->by_subject, ended->desc.subject);
    leave_owner(timeline, ended);
    job *last = timeline->heap[--timeline->count];
    if (last != ended)
        sift(timeline, last, ended->place);
    if (ended != timeline->running)
        release(timeline, ended);
}

static bool check(const luc_timeline *timeline, luc_entity owner, luc_error *err)
{
    if (owner.index && !timeline->world) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "an entity cannot own a timer of the game's timeline");
        return luc_error_suggest(err, "use luc_world_timeline");
    }
    if (owner.index && !luc_entity_get(timeline->world, owner))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "the entity that would own a timer is gone");
    if (timeline->count < LUC_MAX_TIMERS && timeline->last_id < UINT32_MAX)
        return true;
    return luc_error_set(err, LUC_ERR_LIMIT,
                         "there can be at most %d tweens and timers; is one started in every tick?",
                         LUC_MAX_TIMERS);
}

static bool make_room(luc_timeline *timeline, const luc_tween_desc *desc, luc_error *err)
{
    luc_context *ctx = timeline->ctx;
    job **heap = luc_grow(ctx, (void *)timeline->heap, &timeline->capacity, timeline->count + 1,
                          sizeof(job *), err);
    if (!heap)
        return false;
    timeline->heap = heap;
    return luc_table_reserve(ctx, &timeline->by_id, err) &&
           (!desc->subject || luc_table_reserve(ctx, &timeline->by_subject, err)) &&
           (!desc->owner.index || luc_table_reserve(ctx, &timeline->by_owner, err));
}

/* An owner's jobs are listed from the latest down, in whatever order they are put in. */
static void join_owner(luc_timeline *timeline, job *added)
{
    added->next = luc_table_get(&timeline->by_owner, added->desc.owner.index);
    for (; added->next && added->next->id > added->id; added->next = added->next->next)
        added->previous = added->next;
    if (added->next)
        added->next->previous = added;
    if (added->previous)
        added->previous->next = added;
    else
        luc_table_put(timeline->ctx, &timeline->by_owner, added->desc.owner.index, added, NULL);
}

bool luc_timeline_insert(luc_timeline *timeline, const luc_job *model, luc_error *err)
{
    luc_context *ctx = timeline->ctx;
    const luc_tween_desc *desc = &model->desc;
    job *added = make_room(timeline, desc, err) ? luc_alloc(ctx, 1, sizeof *added, err) : NULL;
    if (!added)
        return false;
    job *replaced = luc_table_get(&timeline->by_subject, desc->subject);
    if (replaced)
        end(timeline, replaced);

    *added = *model;
    sift(timeline, added, timeline->count++);
    luc_table_put(ctx, &timeline->by_id, added->id, added, NULL);
    if (desc->subject)
        luc_table_put(ctx, &timeline->by_subject, desc->subject, added, NULL);
    if (desc->owner.index)
        join_owner(timeline, added);
    return true;
}

static luc_timer add(luc_timeline *timeline, const luc_tween_desc *desc, bool is_timer,
                     luc_error *err)
{
    job model = {.id = timeline->last_id + 1, .desc = *desc, .is_timer = is_timer};
    model.desc.ticks = luc_max(desc->ticks, 1);
    model.due_tick = timeline->tick + (uint64_t)luc_max(desc->delay_ticks, 0) +
                     (uint64_t)(is_timer ? model.desc.ticks : 1);
    if (!check(timeline, desc->owner, err) || !luc_timeline_insert(timeline, &model, err))
        return (luc_timer){0};
    return (luc_timer){++timeline->last_id};
}

luc_tween_desc luc_timer_as_tween(const luc_timer_desc *desc)
{
    return (luc_tween_desc){
        .ticks = desc->ticks,
        .times = desc->times,
        .finish = desc->call,
        .release = desc->release,
        .user = desc->user,
        .owner = desc->owner,
        .group = desc->group,
        .name = desc->name,
        .keep = desc->keep,
    };
}

luc_timer luc_timeline_add_timer(luc_timeline *timeline, const luc_timer_desc *desc, luc_error *err)
{
    const luc_tween_desc plain = luc_timer_as_tween(desc);
    return add(timeline, &plain, true, err);
}

luc_timer luc_timeline_add_tween(luc_timeline *timeline, const luc_tween_desc *desc, luc_error *err)
{
    if (!desc->value && !desc->set) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "a tween needs a value to write or a setter to call");
        return (luc_timer){0};
    }
    luc_tween_desc whole = *desc;
    if (!whole.subject)
        whole.subject = (uintptr_t)desc->value;
    return add(timeline, &whole, false, err);
}

void luc_timeline_stop(luc_timeline *timeline, luc_timer timer)
{
    job *stopped = luc_table_get(&timeline->by_id, timer.id);
    if (stopped)
        end(timeline, stopped);
}

void luc_timeline_stop_group(luc_timeline *timeline, uint32_t group)
{
    /* Ending one can move an unseen job into its place, but to no later place. */
    for (size_t place = timeline->count; place-- > 0;) {
        while (place < timeline->count && timeline->heap[place]->desc.group == group)
            end(timeline, timeline->heap[place]);
    }
}

bool luc_timeline_is_running(const luc_timeline *timeline, luc_timer timer)
{
    return luc_table_get(&timeline->by_id, timer.id) != NULL;
}

/* Returns whether that step completes one of its times. */
static bool step_tween(job *tween)
{
    const luc_tween_desc *desc = &tween->desc;
    const uint32_t ticks = (uint32_t)desc->ticks, step = ++tween->step;
    const uint32_t along = step > ticks ? 2 * ticks - step : step;
    const luc_fixed share = luc_ease(desc->easing, (luc_fixed)(((uint64_t)along << 16) / ticks));
    const int64_t way = ((int64_t)desc->to - desc->from) * share;
    const luc_fixed value =
        luc_clamp64(desc->from + ((way + LUC_FIXED_ONE / 2) >> 16), INT32_MIN, INT32_MAX);
    if (desc->value)
        *desc->value = value;
    if (desc->set)
        desc->set(desc->user, value);
    return step == (desc->goes_back ? 2 * ticks : ticks);
}

static void run(luc_timeline *timeline, job *due)
{
    due->due_tick = timeline->tick + (uint64_t)(due->is_timer ? due->desc.ticks : 1);
    sift(timeline, due, 0);
    if ((!due->is_timer && !step_tween(due)) || due->has_ended)
        return;
    due->step = 0;
    if (due->desc.times > 1)
        due->desc.times--;
    else if (due->desc.times >= 0)
        end(timeline, due);
    if (due->desc.finish && (due->is_timer || due->has_ended))
        due->desc.finish(due->desc.user);
}

void luc_timeline_advance(luc_timeline *timeline)
{
    timeline->tick++;
    while (timeline->count > 0 && timeline->heap[0]->due_tick <= timeline->tick &&
           !(timeline->is_halted && *timeline->is_halted)) {
        job *due = timeline->running = timeline->heap[0];
        if (due->desc.owner.index && !luc_entity_exists(timeline->world, due->desc.owner))
            end(timeline, due);
        else
            run(timeline, due);
        timeline->running = NULL;
        if (due->has_ended)
            release(timeline, due);
    }
}

void luc_timeline_forget_entity(luc_timeline *timeline, luc_entity entity)
{
    for (job *owned; (owned = luc_table_get(&timeline->by_owner, entity.index));)
        end(timeline, owned);
}

void luc_timeline_clear(luc_timeline *timeline)
{
    if (!timeline->heap)
        return;
    while (timeline->count > 0)
        end(timeline, timeline->heap[timeline->count - 1]);
    luc_free(timeline->ctx, (void *)timeline->heap);
    timeline->heap = NULL;
    timeline->capacity = 0;
    luc_table_free(timeline->ctx, &timeline->by_id);
    luc_table_free(timeline->ctx, &timeline->by_subject);
    luc_table_free(timeline->ctx, &timeline->by_owner);
}
