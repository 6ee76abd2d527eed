#include "basic/task.h"

#include "basic/binding.h"
#include "basic/convert.h"
#include "basic/invoke.h"

enum {
    SWITCH_INSTRUCTIONS = 20 /* What running a task is charged at, besides copying it. */
};

static bool make_room(luc_basic *vm, luc_object *task, uint32_t frame_count, size_t value_count)
{
    luc_value *values = &task->slots[LUC_TASK_VALUES];
    if (!luc_is_array(*values) || luc_as_array(*values)->capacity < value_count) {
        const luc_array *larger = luc_array_create_vector(vm, value_count);
        if (!larger)
            return false;
        luc_heap_store(&vm->heap, values, luc_box_array(larger));
    }
    if (luc_task_of(task)->frame_capacity < frame_count) {
        luc_value larger;
        if (!luc_bytes_create(vm, frame_count * sizeof(luc_activation), &larger))
            return false;
        luc_heap_store(&vm->heap, &task->slots[LUC_TASK_FRAMES], larger);
        luc_task_of(task)->frame_capacity = frame_count;
    }
    return true;
}

/* Copies frames and their registers into a task. */
static bool save(luc_basic *vm, luc_object *task, const luc_activation *frames,
                 uint32_t frame_count, const luc_value *registers)
{
    const size_t register_count = (size_t)(frames[frame_count - 1].top - vm->stack);
    if (!make_room(vm, task, frame_count, register_count + frame_count))
        return false;
    luc_array *values = luc_as_array(task->slots[LUC_TASK_VALUES]);
    luc_heap_prepare_to_rearrange(&vm->heap, &values->container);
    values->count = (uint32_t)register_count + frame_count;
    memcpy(values->items, registers, register_count * sizeof *registers);
    for (uint32_t index = 0; index < frame_count; index++)
        values->items[register_count + index] =
            luc_box_object(frames[index].procedure->unit->object);
    memcpy(luc_bytes_data(task->slots[LUC_TASK_FRAMES]), frames, frame_count * sizeof *frames);
    luc_task_of(task)->frame_count = frame_count;
    vm->budget -= (int64_t)register_count;
    return true;
}

void luc_task_unpack(luc_basic *vm, luc_object *task)
{
    const uint32_t frame_count = luc_task_of(task)->frame_count;
    const luc_array *values = luc_as_array(task->slots[LUC_TASK_VALUES]);
    memcpy(vm->frames + 1, luc_bytes_data(task->slots[LUC_TASK_FRAMES]),
           frame_count * sizeof *vm->frames);
    memcpy(vm->stack, values->items, (values->count - frame_count) * sizeof *vm->stack);
    vm->frame = vm->frames + frame_count;
    if (vm->stack_ready < vm->frame->top)
        vm->stack_ready = vm->frame->top;
}

luc_activation luc_task_frame(luc_basic *vm, const luc_procedure *procedure, luc_value *registers)
{
    return (luc_activation){
        .next = procedure->code,
        .registers = registers,
        .top = registers + procedure->register_count,
        .procedure = procedure,
        .result = &vm->discarded,
        .manner = LUC_CALL_STATEMENT,
        .holds_arrays = true,
    };
}

static bool enrol(luc_basic *vm, luc_object *task, const luc_activation *frames,
                  uint32_t frame_count, const luc_value *registers)
{
    luc_task *state = luc_task_of(task);
    luc_value *first = frames->procedure->owner ? luc_first_task_of(registers[0]) : NULL;
    state->clock = first ? LUC_CLOCK_OWNED : LUC_CLOCK_FREE;
    if (!save(vm, task, frames, frame_count, registers) || !luc_timetable_add(vm, task))
        return false;
    if (first) {
        task->slots[LUC_TASK_OWNER] = registers[0];
        task->slots[LUC_TASK_SIBLING] = *first;
        luc_heap_store(&vm->heap, first, luc_box_object(task));
    }
    state->birth = state->sequence;
    state->unit = frames->procedure->unit;
    state->is_done = false;
    return true;
}

bool luc_task_adopt(luc_basic *vm, luc_object *task)
{
    return enrol(vm, task, vm->frames + 1, (uint32_t)(vm->frame - vm->frames), vm->stack);
}

bool luc_task_start(luc_basic *vm, const luc_procedure *procedure, const luc_value *registers,
                    luc_value *made)
{
    if (!luc_may_change_all(vm, "start a task"))
        return false;
    if (procedure->kind != LUC_SUB)
        return luc_basic_raise(vm, LUC_FAULT_ARGUMENT, "a task must be a Sub, and %s is not one",
                               procedure->name.text);
    const luc_activation frame = luc_task_frame(vm, procedure, vm->stack);
    luc_object *task = luc_object_create(vm, luc_find_native_class(vm, &luc_task_class));
    if (!task || !enrol(vm, task, &frame, 1, registers))
        return false;
    *made = luc_box_object(task);
    return true;
}

static bool check_may_wait(luc_basic *vm)
{
    if (!vm->scheduler.running)
        return luc_basic_raise(vm, LUC_FAULT_UNSUPPORTED,
                               "only a task can Wait; start the Sub with StartTask");
    vm->budget -= vm->frame - vm->frames;
    for (const luc_activation *frame = vm->frame; frame->procedure; frame--) {
        const luc_procedure *procedure = frame->procedure;
        const bool is_under_native = (frame->manner & LUC_CALL_FROM_C) && frame[-1].procedure;
        if (procedure->kind == LUC_TOP_LEVEL)
            return luc_basic_raise(vm, LUC_FAULT_UNSUPPORTED,
                                   "a task cannot Wait inside the top level of a script");
        if (procedure->kind != LUC_SUB || !(frame->manner & LUC_CALL_STATEMENT) || is_under_native)
            return luc_basic_raise(vm, LUC_FAULT_UNSUPPORTED,
                                   "a task cannot Wait inside %s, which %s", procedure->name.text,
                                   procedure->kind != LUC_SUB ? "is not a Sub"
                                   : is_under_native          ? "a built-in has called"
                                                     : "is not called as a statement of its own");
    }
    return true;
}

static bool suspend(luc_basic *vm, luc_value signal, uint64_t ticks)
{
    luc_object *task = vm->scheduler.running;
    if (luc_task_of(task)->is_done)
        return luc_stop_script(vm, LUC_STOP_TASK);
    if (!save(vm, task, vm->frames + 1, (uint32_t)(vm->frame - vm->frames), vm->stack) ||
        (!luc_is_empty(signal) && !luc_signal_await(vm, task, signal)))
        return false;
    luc_timetable_move(vm, task, ticks);
    vm->scheduler.running = NULL;
    vm->frame = vm->frames;
    return true;
}

static bool is_done(luc_object *awaited)
{
    const luc_native_class *native = awaited->kind->native;
    if (native == &luc_task_class)
        return luc_task_of(awaited)->is_done;
    return native && native->is_done &&
           native->is_done(awaited->kind->user, luc_object_data(awaited));
}

bool luc_task_wait(luc_basic *vm, luc_value awaited, luc_value timeout)
{
    if (!check_may_wait(vm))
        return false;
    luc_task *state = luc_task_of(vm->scheduler.running);
    const bool is_signal = luc_is_text(awaited) || luc_is_object(awaited);
    if (!is_signal && !luc_is_missing(timeout))
        return luc_basic_raise(vm, LUC_FAULT_ARGUMENT,
                               "only a Wait for a signal or a task can have a time limit");
    if (awaited.bits == luc_box_object(vm->scheduler.running).bits)
        return luc_basic_raise(vm, LUC_FAULT_ARGUMENT, "a task cannot wait for itself");

    state->has_timed_out = false;
    if (luc_is_object(awaited) && is_done(luc_as_object(awaited)))
        return true;
    if (is_signal && luc_is_missing(timeout))
        return suspend(vm, awaited, LUC_NEVER);

    int32_t ticks;
    if (!luc_to_long(vm, is_signal ? timeout : awaited, &ticks))
        return luc_failure_prefix(vm, "Wait's ticks");
    state->has_timed_out = is_signal && ticks <= 0;
    return ticks <= 0 || suspend(vm, is_signal ? awaited : LUC_EMPTY, (uint64_t)ticks);
}

bool luc_task_run(luc_basic *vm, luc_object *task)
{
    if (!luc_is_empty(task->slots[LUC_TASK_SIGNAL])) {
        luc_signal_forget(vm, task);
        luc_task_of(task)->has_timed_out = true;
    }
    vm->roots[LUC_ROOT_RUNNING_TASK] = luc_box_object(task);
    vm->scheduler.running = task;
    luc_task_unpack(vm, task);
    const bool has_succeeded = luc_finish_call(vm, vm->frames);
    if (vm->scheduler.running)
        luc_task_end(vm, task);
    vm->scheduler.running = NULL;
    vm->roots[LUC_ROOT_RUNNING_TASK] = LUC_EMPTY;
    vm->budget -= SWITCH_INSTRUCTIONS;
    return has_succeeded;
}

static void leave_owner(luc_basic *vm, luc_object *task)
{
    luc_value *link = luc_first_task_of(task->slots[LUC_TASK_OWNER]);
    if (!link)
        return;
    for (; luc_as_object(*link) != task; vm->budget--)
        link = &luc_as_object(*link)->slots[LUC_TASK_SIBLING];
    luc_heap_store(&vm->heap, link, task->slots[LUC_TASK_SIBLING]);
    luc_heap_store(&vm->heap, &task->slots[LUC_TASK_SIBLING], LUC_EMPTY);
    luc_heap_store(&vm->heap, &task->slots[LUC_TASK_OWNER], LUC_EMPTY);
}

void luc_task_end(luc_basic *vm, luc_object *task)
{
    if (luc_task_of(task)->is_done)
        return;
    luc_task_of(task)->is_done = true;
    luc_signal_forget(vm, task);
    luc_timetable_remove(vm, task);
    leave_owner(vm, task);
    luc_heap_store(&vm->heap, &task->slots[LUC_TASK_VALUES], LUC_EMPTY);
    luc_heap_store(&vm->heap, &task->slots[LUC_TASK_FRAMES], LUC_EMPTY);
    luc_signal_send(vm, luc_box_object(task));
}

/* Ending one moves others, so this goes on until a pass finds none. */
static void end_all_by_clock(luc_basic *vm, const luc_unit *unit, size_t clock)
{
    for (bool has_found = true; has_found;) {
        has_found = false;
        for (uint32_t place = vm->scheduler.clocks[clock].task_count; place-- > 0;) {
            luc_object *task = luc_timetable_at(vm, clock, place);
            if (luc_task_of(task)->unit == unit) {
                luc_task_end(vm, task);
                has_found = true;
            }
        }
    }
}

void luc_task_end_all_of(luc_basic *vm, const luc_unit *unit)
{
    for (size_t clock = 0; clock < LUC_CLOCK_COUNT; clock++)
        end_all_by_clock(vm, unit, clock);
}
