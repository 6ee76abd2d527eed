/* Describes waiting tasks as the source would: each call by its Sub, the statement that it has come
 * to, its variables, and the For, For Each and With blocks round that statement. */
#include <stdlib.h>

#include "basic/keeper/parts.h"
#include "basic/place.h"
#include "basic/task.h"

static bool lies_in(const luc_value *slot, const luc_value *first, size_t count)
{
    return (uintptr_t)slot - (uintptr_t)first < count * sizeof *slot;
}

static bool save_local(luc_keeper *keeper, const luc_value *slot)
{
    const luc_basic *vm = keeper->vm;
    for (const luc_activation *frame = vm->frames + 1; frame <= vm->frame; frame++) {
        const luc_procedure *procedure = frame->procedure;
        if (!lies_in(slot, frame->registers, procedure->variable_end) ||
            !procedure->variable_names[slot - frame->registers])
            continue;
        luc_stash_put(keeper->stash, "call", LUC_STASH_WHOLE, (uint64_t)(frame - vm->frames - 1));
        luc_stash_text(keeper->stash, "variable",
                       procedure->variable_names[slot - frame->registers]);
        return true;
    }
    return false;
}

static bool save_global(luc_keeper *keeper, const luc_value *slot)
{
    for (const luc_activation *frame = keeper->vm->frame; frame->procedure; frame--) {
        for (const luc_unit *unit = frame->procedure->unit; unit; unit = unit->parent) {
            if (!lies_in(slot, unit->globals, unit->top_level.variable_end))
                continue;
            luc_stash_unit(keeper->stash, "script", unit);
            luc_stash_text(keeper->stash, "global",
                           unit->top_level.variable_names[slot - unit->globals]);
            return true;
        }
    }
    return false;
}

/* Some register holds the object, since the reference itself does not keep it. */
static bool save_field(luc_keeper *keeper, const luc_value *slot)
{
    for (const luc_value *held = keeper->vm->stack; held < keeper->vm->frame->top; held++) {
        const luc_object *object = luc_is_object(*held) ? luc_as_object(*held) : NULL;
        const char *name = object ? luc_field_name(object, slot) : NULL;
        if (!name)
            continue;
        luc_keeper_save(keeper, "object", *held);
        luc_stash_text(keeper->stash, "field", name);
        return true;
    }
    return false;
}

/* A reference is a list: of where it starts, and of the index of each element on the way. */
static void save_path(luc_keeper *keeper, luc_value reference)
{
    const luc_value *slot = luc_as_slot(reference);
    if (luc_tag_of(reference) == LUC_TAG_ELEMENT) {
        save_path(keeper, slot[0]);
        luc_keeper_save(keeper, NULL, slot[1]);
        return;
    }
    luc_stash_enter(keeper->stash, NULL);
    if (!luc_is_reference(reference))
        luc_keeper_save(keeper, "value", reference);
    else if (!save_local(keeper, slot) && !save_global(keeper, slot) && !save_field(keeper, slot))
        luc_keeper_save(keeper, "value", luc_read(keeper->vm, *slot));
    luc_stash_leave(keeper->stash);
}

static void save_register(luc_keeper *keeper, const char *name, luc_value value)
{
    if (!luc_is_reference(value)) {
        luc_keeper_save(keeper, name, value);
        return;
    }
    luc_stash_enter_list(keeper->stash, name, 0);
    save_path(keeper, value);
    luc_stash_leave(keeper->stash);
}

static void save_block(luc_keeper *keeper, const luc_activation *frame, const luc_open_block *block)
{
    const luc_value *state = frame->registers + block->first_register;
    luc_stash_enter(keeper->stash, NULL);
    luc_stash_choice(keeper->stash, "kind", block->kind, luc_block_names);
    if (block->started_register)
        luc_keeper_save(keeper, "has_started", frame->registers[block->started_register]);
    if (block->kind == LUC_BLOCK_FOR) {
        save_register(keeper, "counter", luc_place_of(&frame->registers[block->counter_register]));
        save_register(keeper, "end", state[LUC_FOR_EXACT_LIMIT]);
        save_register(keeper, "step", state[LUC_FOR_STEP]);
    } else {
        save_register(keeper, "subject", state[0]);
    }
    if (block->kind == LUC_BLOCK_EACH)
        save_register(keeper, "next", state[1]);
    luc_stash_leave(keeper->stash);
}

static void save_statement(luc_keeper *keeper, const luc_activation *frame)
{
    const luc_procedure *procedure = frame->procedure;
    const luc_pause *pause = procedure->pauses;
    while (procedure->code + pause->next_word != frame->next)
        pause++;
    luc_pause_rank rank = luc_rank_pause(procedure, pause);
    luc_stash_text(keeper->stash, "in", pause->callee.text);
    LUC_STASH(keeper->stash, "place", &rank.place);
    LUC_STASH(keeper->stash, "places", &rank.count);
    luc_stash_enter_list(keeper->stash, "blocks", 0);
    for (const luc_open_block *block = pause->block; block; block = block->outer)
        save_block(keeper, frame, block);
    luc_stash_leave(keeper->stash);
}

static void save_frame(luc_keeper *keeper, luc_activation *frame)
{
    const luc_procedure *procedure = frame->procedure;
    luc_stash_enter(keeper->stash, NULL);
    luc_keeper_save_procedure(keeper, procedure);
    if (procedure->owner)
        luc_keeper_save(keeper, "me", frame->registers[0]);
    LUC_STASH(keeper->stash, "resumes_next", &frame->resumes_next);
    luc_stash_enter(keeper->stash, "variables");
    for (uint32_t index = 1; index < procedure->variable_end; index++) {
        if (procedure->variable_names[index])
            save_register(keeper, procedure->variable_names[index], frame->registers[index]);
    }
    luc_stash_leave(keeper->stash);
    if (frame->next != procedure->code)
        save_statement(keeper, frame);
    luc_stash_leave(keeper->stash);
}

static void save_task(luc_keeper *keeper, luc_object *task)
{
    luc_basic *vm = keeper->vm;
    luc_stash *stash = keeper->stash;
    luc_task *state = luc_task_of(task);
    luc_stash_enter(stash, NULL);
    luc_keeper_save(keeper, "task", luc_box_object(task));
    LUC_STASH(stash, "birth", &state->birth);
    LUC_STASH(stash, "due", &state->due_tick);
    LUC_STASH(stash, "sequence", &state->sequence);
    LUC_STASH(stash, "has_timed_out", &state->has_timed_out);
    luc_keeper_save(keeper, "signal", task->slots[LUC_TASK_SIGNAL]);

    luc_task_unpack(vm, task);
    luc_stash_enter_list(stash, "calls", 0);
    for (luc_activation *frame = vm->frames + 1; frame <= vm->frame; frame++)
        save_frame(keeper, frame);
    luc_stash_leave(stash);
    vm->frame = vm->frames;
    luc_stash_leave(stash);
}

static int compare_births(const void *one, const void *other)
{
    const uint64_t a = luc_task_of(*(luc_object *const *)one)->birth;
    const uint64_t b = luc_task_of(*(luc_object *const *)other)->birth;
    return (a > b) - (a < b);
}

void luc_keeper_save_tasks(luc_keeper *keeper)
{
    const luc_basic *vm = keeper->vm;
    const size_t count = luc_basic_get_stats(vm).task_count;
    luc_object **tasks = luc_arena_alloc(&keeper->stash->arena, count + 1, sizeof(luc_object *),
                                         luc_stash_error(keeper->stash));
    if (!tasks)
        return;
    luc_object **next = tasks;
    for (size_t clock = 0; clock < LUC_CLOCK_COUNT; clock++) {
        for (uint32_t place = 0; place < vm->scheduler.clocks[clock].task_count; place++)
            *next++ = luc_timetable_at(vm, clock, place);
    }
    qsort(tasks, count, sizeof(luc_object *), compare_births);
    luc_stash_enter_list(keeper->stash, "tasks", count);
    for (size_t index = 0; index < count; index++)
        save_task(keeper, tasks[index]);
    luc_stash_leave(keeper->stash);
}
