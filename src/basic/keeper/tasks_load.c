/* Builds waiting tasks again, on the stack, in today's code. */
#include <stdlib.h>

#include "basic/keeper/parts.h"
#include "basic/place.h"
#include "basic/task.h"

typedef struct builder {
    luc_keeper *keeper;
    luc_basic *vm;
    luc_stash *stash;
    luc_error change; /* Why the task does not fit the scripts. */
} builder;

/* More registers for the top frame, which is how references get their temporaries. */
static luc_value *extend_frame(const builder *job, size_t count)
{
    luc_activation *frame = job->vm->frame;
    if (count > (size_t)(job->vm->stack_end - frame->top)) {
        luc_error_set(luc_stash_error(job->stash), LUC_ERR_LIMIT, "a task's calls are too deep");
        return NULL;
    }
    for (size_t index = 0; index < count; index++)
        *frame->top++ = LUC_EMPTY;
    return frame->top - count;
}

static luc_value *variable_named(const luc_activation *frame, const char *name)
{
    const uint64_t key = luc_name_of(name).key;
    for (uint32_t index = 1; index < frame->procedure->variable_end; index++) {
        const char *own = frame->procedure->variable_names[index];
        if (own && luc_name_of(own).key == key)
            return &frame->registers[index];
    }
    return NULL;
}

static luc_value load_named(const builder *job, const char *name)
{
    return luc_keeper_load(job->keeper, luc_stash_take(job->stash, name));
}

/* What has gone from the scripts is replaced by a variable of the reference's own. */
static luc_value load_start(const builder *job)
{
    luc_stash *stash = job->stash;
    luc_value *own = extend_frame(job, 1), *slot = NULL;
    const char *name = NULL;
    if (!own)
        return LUC_EMPTY;
    if ((name = luc_stash_text(stash, "variable", NULL))) {
        const int64_t call =
            luc_stash_range(stash, "call", 0, 0, job->vm->frame - job->vm->frames - 1);
        slot = variable_named(job->vm->frames + 1 + call, name);
    } else if ((name = luc_stash_text(stash, "global", NULL))) {
        *own = load_named(job, "script");
        slot = luc_unit_of(*own) ? luc_global_named(luc_unit_of(*own), name) : NULL;
    } else if ((name = luc_stash_text(stash, "field", NULL))) {
        *own = load_named(job, "object");
        slot = luc_is_object(*own) ? luc_field_named(luc_as_object(*own), name) : NULL;
    }
    if (!slot)
        *own = luc_hold(load_named(job, "value"));
    return luc_place_of(slot ? slot : own);
}

static luc_value load_reference(const builder *job, const luc_stash_node *path)
{
    luc_stash *stash = job->stash;
    luc_stash_push(stash, path);
    luc_stash_enter(stash, NULL);
    luc_value reference = load_start(job);
    luc_stash_leave(stash);
    while (luc_stash_has(stash, NULL)) {
        const uint32_t index = (uint32_t)luc_stash_range(stash, NULL, 0, 0, LUC_MAX_ITEMS);
        luc_value *element = extend_frame(job, 3);
        if (element && (luc_place_element(job->vm, element, reference, index) ||
                        luc_keeper_take_error(job->keeper)))
            reference = *element;
    }
    luc_stash_leave(stash);
    return reference;
}

static void load_register(const builder *job, luc_value *slot, const luc_stash_node *node,
                          bool may_refer)
{
    if (!node || node->type != LUC_STASH_LIST) {
        *slot = LUC_EMPTY;
        luc_keeper_assign(job->keeper, slot, node);
        luc_keeper_fill_all(job->keeper);
        return;
    }
    const luc_value reference = load_reference(job, node);
    /* Only a damaged file has one that leads to itself. */
    luc_value start = reference;
    while (luc_tag_of(start) == LUC_TAG_ELEMENT)
        start = *luc_as_slot(start);
    const bool is_own = luc_as_slot(start) >= job->vm->frame->registers &&
                        luc_as_slot(start) <=
                            job->vm->frame->registers + job->vm->frame->procedure->parameter_count;
    const bool is_variable =
        slot < job->vm->frame->registers + job->vm->frame->procedure->variable_end;
    *slot =
        may_refer && !(is_own && is_variable) ? reference : luc_hold(luc_read(job->vm, reference));
}

static void load_variables(const builder *job)
{
    const luc_activation *frame = job->vm->frame;
    const luc_procedure *procedure = frame->procedure;
    luc_stash_enter(job->stash, "variables");
    for (const luc_stash_node *node; (node = luc_stash_take(job->stash, NULL));) {
        luc_value *slot = variable_named(frame, node->name);
        const size_t parameter = slot ? (size_t)(slot - frame->registers) - 1 : 0;
        if (slot && node->type == LUC_STASH_GROUP && !luc_is_reference(*slot)) {
            luc_keeper_assign_variable(job->keeper, frame->registers, parameter + 1,
                                       luc_arrays_of(procedure), node);
            luc_keeper_fill_all(job->keeper);
        } else if (slot) {
            load_register(job, slot, node,
                          parameter < procedure->parameter_count &&
                              !procedure->parameters[parameter].by_value);
        }
    }
    luc_stash_leave(job->stash);
}

static void load_number(const builder *job, luc_value *slot, const char *name)
{
    const luc_value value = load_named(job, name);
    *slot = luc_is_number(value) ? value : luc_box_long(0);
}

static bool load_block(const builder *job, const luc_open_block *block)
{
    luc_stash *stash = job->stash;
    const luc_activation *frame = job->vm->frame;
    luc_value *state = frame->registers + block->first_register;
    if (luc_stash_choice(stash, "kind", 0, luc_block_names) != block->kind)
        return false;
    if (block->started_register)
        frame->registers[block->started_register] =
            luc_box_bool(!luc_same(load_named(job, "has_started"), LUC_FALSE));
    if (block->kind == LUC_BLOCK_FOR) {
        if (block->counter_register >= frame->procedure->variable_end)
            load_register(job, &frame->registers[block->counter_register],
                          luc_stash_take(stash, "counter"), true);
        load_number(job, &state[LUC_FOR_EXACT_LIMIT], "end");
        load_number(job, &state[LUC_FOR_STEP], "step");
        state[LUC_FOR_LIMIT] = state[LUC_FOR_EXACT_LIMIT];
        return true;
    }
    load_register(job, state, luc_stash_take(stash, "subject"), true);
    if (block->kind == LUC_BLOCK_EACH) {
        const luc_value next = load_named(job, "next");
        state[1] = luc_is_long(next) ? next : luc_box_long(0);
    }
    return true;
}

static const luc_pause *find_pause(const builder *job, const char *callee)
{
    const luc_procedure *procedure = job->vm->frame->procedure;
    const uint64_t key = luc_name_of(callee).key;
    luc_pause_rank wanted = {0, 0};
    LUC_STASH(job->stash, "place", &wanted.place);
    LUC_STASH(job->stash, "places", &wanted.count);
    for (uint32_t index = 0, place = 0; index < procedure->pause_count; index++) {
        const luc_pause *pause = &procedure->pauses[index];
        if (pause->callee.key == key && place++ == wanted.place)
            return luc_rank_pause(procedure, pause).count == wanted.count ? pause : NULL;
    }
    return NULL;
}

static bool load_statement(builder *job, const char *callee)
{
    luc_activation *frame = job->vm->frame;
    const luc_pause *pause = find_pause(job, callee);
    size_t count = luc_stash_enter_list(job->stash, "blocks", 0);
    const luc_open_block *block = pause ? pause->block : NULL;
    bool fits = pause != NULL;
    for (; fits && block && count > 0; block = block->outer, count--) {
        luc_stash_enter(job->stash, NULL);
        fits = load_block(job, block);
        luc_stash_leave(job->stash);
    }
    luc_stash_leave(job->stash);
    if (fits && !block && count == 0) {
        frame->next = frame->procedure->code + pause->next_word;
        return true;
    }
    const luc_class *owner = frame->procedure->owner;
    return luc_error_set(&job->change, LUC_ERR_UNSUPPORTED,
                         "a task is waiting in %s%s%s, of %s, where %s %s",
                         owner ? owner->name.text : "", owner ? "." : "",
                         frame->procedure->name.text, luc_unit_path(frame->procedure->unit),
                         pause ? "the For, For Each and With blocks have changed round"
                               : "there is now another number of calls to",
                         callee);
}

static bool push_frame(builder *job)
{
    luc_basic *vm = job->vm;
    const luc_procedure *procedure = luc_keeper_find_procedure(job->keeper, &job->change);
    const luc_value me = procedure && procedure->owner ? load_named(job, "me") : LUC_EMPTY;
    if (!procedure)
        return false;
    if (procedure->kind != LUC_SUB || vm->frame + 1 == vm->frames_end ||
        (procedure->owner &&
         !(luc_is_object(me) && luc_declared_class(luc_as_object(me)->kind) == procedure->owner)))
        return luc_error_set(&job->change, LUC_ERR_UNSUPPORTED,
                             "a task is waiting in %s, where it no longer can",
                             procedure->name.text);
    vm->frame[1] = luc_task_frame(vm, procedure, vm->frame->top);
    vm->frame++;
    vm->frame->top = vm->frame->registers;
    luc_value *registers = extend_frame(job, procedure->register_count);
    if (!registers)
        return false;
    registers[0] = me;
    for (uint32_t index = 0; index < procedure->parameter_count; index++) {
        if (!luc_is_missing(procedure->parameters[index].fallback))
            registers[index + 1] = procedure->parameters[index].fallback;
    }
    return true;
}

/* With `restarts`, only the arguments of the call are kept. */
static bool load_frame(builder *job, bool restarts)
{
    if (!push_frame(job))
        return false;
    luc_activation *frame = job->vm->frame;
    const luc_procedure *procedure = frame->procedure;
    const char *callee = restarts ? NULL : luc_stash_text(job->stash, "in", NULL);
    if (callee && !luc_create_dimensioned(job->vm, frame->registers, luc_arrays_of(procedure)))
        return luc_keeper_take_error(job->keeper);
    load_variables(job);
    for (uint32_t index = procedure->parameter_count + 1;
         !callee && index < procedure->variable_end; index++)
        frame->registers[index] = LUC_EMPTY;
    if (callee)
        LUC_STASH(job->stash, "resumes_next", &frame->resumes_next);
    return !callee || load_statement(job, callee);
}

static bool load_frames(builder *job, bool restarts)
{
    job->vm->frame = job->vm->frames;
    const size_t count = luc_stash_enter_list(job->stash, "calls", 0);
    bool fits = count > 0;
    for (size_t index = 0; fits && index < (restarts ? 1 : count); index++) {
        luc_stash_enter(job->stash, NULL);
        fits = load_frame(job, restarts) && !luc_stash_has_failed(job->stash);
        luc_stash_leave(job->stash);
    }
    luc_stash_leave(job->stash);
    return fits;
}

typedef struct waiter {
    luc_object *task;
    luc_value signal;
} waiter;

static void load_schedule(const builder *job, waiter *loaded)
{
    luc_task *state = luc_task_of(loaded->task);
    uint64_t due_tick = 0, sequence = 0;
    LUC_STASH(job->stash, "due", &due_tick);
    LUC_STASH(job->stash, "sequence", &sequence);
    LUC_STASH(job->stash, "has_timed_out", &state->has_timed_out);
    luc_timetable_place(job->vm, loaded->task, due_tick, sequence);
    loaded->signal = load_named(job, "signal");
}

static waiter load_task(luc_keeper *keeper)
{
    builder job = {.keeper = keeper, .vm = keeper->vm, .stash = keeper->stash};
    luc_basic *vm = keeper->vm;
    const luc_value task = load_named(&job, "task");
    luc_task *state = luc_value_data(task, &luc_task_class);
    if (!state || !state->is_done) {
        luc_stash_refuse(job.stash, "task", "a task");
        return (waiter){NULL, LUC_EMPTY};
    }
    const bool fits = load_frames(&job, false),
               may_restart = keeper->keeping == LUC_KEEP_ALL_THAT_FITS;
    const luc_error change = job.change;
    const bool restarts = !fits && may_restart && load_frames(&job, true);
    waiter loaded = {luc_as_object(task), LUC_EMPTY};
    if ((fits || restarts) && !luc_task_adopt(vm, loaded.task))
        luc_keeper_take_error(keeper);
    vm->frame = vm->frames;
    if (luc_stash_has_failed(job.stash))
        return loaded;

    LUC_STASH(job.stash, "birth", &state->birth);
    if (fits)
        load_schedule(&job, &loaded);
    else if (may_restart)
        luc_log(vm->ctx, LUC_LOG_WARNING, "%s; so %s", change.message,
                restarts ? "the task starts again" : "its task has ended");
    else
        luc_error_set(luc_stash_error(job.stash), LUC_ERR_UNSUPPORTED, "%s",
                      change.code ? change.message : "a task has no calls");
    return loaded;
}

static int compare_sequences(const void *one, const void *other)
{
    const uint64_t a = luc_task_of(((const waiter *)one)->task)->sequence;
    const uint64_t b = luc_task_of(((const waiter *)other)->task)->sequence;
    return (a > b) - (a < b);
}

/* Those that wait for one signal must do so in the order in which they began to. */
void luc_keeper_load_tasks(luc_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    const size_t count = luc_stash_enter_list(stash, "tasks", 0);
    waiter *waiters =
        luc_arena_alloc(&stash->arena, count + 1, sizeof *waiters, luc_stash_error(stash));
    size_t waiter_count = 0;
    for (size_t index = 0; waiters && index < count && !luc_stash_has_failed(stash); index++) {
        luc_stash_enter(stash, NULL);
        waiters[waiter_count] = load_task(keeper);
        const luc_value signal = waiters[waiter_count].signal;
        waiter_count += luc_is_text(signal) || luc_is_object(signal);
        luc_stash_leave(stash);
    }
    luc_stash_leave(stash);
    if (!waiters || luc_stash_has_failed(stash))
        return;
    qsort(waiters, waiter_count, sizeof *waiters, compare_sequences);
    for (const waiter *next = waiters; next < waiters + waiter_count; next++) {
        const luc_task *awaited = luc_value_data(next->signal, &luc_task_class);
        if (awaited && awaited->is_done)
            luc_timetable_move(keeper->vm, next->task, 0);
        else if (!luc_signal_await(keeper->vm, next->task, next->signal))
            luc_keeper_take_error(keeper);
    }
}
