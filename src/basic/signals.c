/* Which tasks wait for which signal. */
#include "basic/library/dictionary_table.h"
#include "basic/task.h"

static luc_object *waiting(const luc_basic *vm)
{
    return luc_as_object(vm->roots[LUC_ROOT_SIGNALS]);
}

static void link_tasks(luc_basic *vm, luc_value earlier, luc_value later)
{
    luc_heap_store(&vm->heap, &luc_as_object(earlier)->slots[LUC_TASK_NEXT], later);
    luc_heap_store(&vm->heap, &luc_as_object(later)->slots[LUC_TASK_PREVIOUS], earlier);
}

bool luc_signal_await(luc_basic *vm, luc_object *task, luc_value signal)
{
    luc_value *first = luc_dictionary_enter(vm, waiting(vm), signal);
    if (!first)
        return false;
    const luc_value added = luc_box_object(task);
    if (luc_is_empty(*first))
        *first = added;
    else
        link_tasks(vm, luc_as_object(*first)->slots[LUC_TASK_PREVIOUS], added);
    link_tasks(vm, added, *first);
    task->slots[LUC_TASK_SIGNAL] = signal;
    return true;
}

void luc_signal_forget(luc_basic *vm, luc_object *task)
{
    if (luc_is_empty(task->slots[LUC_TASK_SIGNAL]))
        return;
    luc_value *first = luc_dictionary_find(vm, waiting(vm), task->slots[LUC_TASK_SIGNAL]);
    const luc_value next = task->slots[LUC_TASK_NEXT];
    link_tasks(vm, task->slots[LUC_TASK_PREVIOUS], next);
    if (luc_as_object(next) == task)
        luc_dictionary_remove(vm, waiting(vm), first);
    else if (luc_as_object(*first) == task)
        luc_heap_store(&vm->heap, first, next);
    for (size_t slot = LUC_TASK_SIGNAL; slot <= LUC_TASK_PREVIOUS; slot++)
        luc_heap_store(&vm->heap, &task->slots[slot], LUC_EMPTY);
}

uint32_t luc_signal_send(luc_basic *vm, luc_value signal)
{
    uint32_t count = 0;
    for (const luc_value *first; (first = luc_dictionary_find(vm, waiting(vm), signal)); count++) {
        luc_object *task = luc_as_object(*first);
        luc_signal_forget(vm, task);
        luc_timetable_move(vm, task, 0);
    }
    return count;
}
