#include "basic/task.h"

/* The tasks of one clock. */
typedef struct timetable {
    luc_basic *vm;
    luc_value *root;
    luc_task_clock *clock;
} timetable;

static timetable timetable_of(luc_basic *vm, luc_object *task)
{
    const size_t number = luc_task_of(task)->clock;
    return (timetable){vm, &vm->roots[LUC_ROOT_TIMETABLES + number], &vm->scheduler.clocks[number]};
}

luc_object *luc_timetable_at(const luc_basic *vm, size_t clock, uint32_t place)
{
    return luc_as_object(luc_as_array(vm->roots[LUC_ROOT_TIMETABLES + clock])->items[place]);
}

static luc_object *at(timetable table, uint32_t place)
{
    return luc_as_object(luc_as_array(*table.root)->items[place]);
}

static void put(timetable table, uint32_t place, luc_object *task)
{
    luc_heap_store(&table.vm->heap, &luc_as_array(*table.root)->items[place], luc_box_object(task));
    luc_task_of(task)->place = place;
}

static bool is_sooner(luc_object *one, luc_object *other)
{
    const luc_task *a = luc_task_of(one), *b = luc_task_of(other);
    return a->due_tick != b->due_tick ? a->due_tick < b->due_tick : a->sequence < b->sequence;
}

/* Puts a task where it belongs, starting from a place that is free. */
static void sift(timetable table, uint32_t place, luc_object *task)
{
    while (place > 0 && is_sooner(task, at(table, (place - 1) / 2))) {
        put(table, place, at(table, (place - 1) / 2));
        place = (place - 1) / 2;
    }
    const uint32_t count = table.clock->task_count;
    for (uint32_t child = 2 * place + 1; child < count; child = 2 * place + 1) {
        child += child + 1 < count && is_sooner(at(table, child + 1), at(table, child));
        if (!is_sooner(at(table, child), task))
            break;
        put(table, place, at(table, child));
        place = child;
    }
    put(table, place, task);
}

void luc_timetable_place(luc_basic *vm, luc_object *task, uint64_t due_tick, uint64_t sequence)
{
    luc_task *state = luc_task_of(task);
    state->due_tick = due_tick;
    state->sequence = sequence;
    sift(timetable_of(vm, task), state->place, task);
}

void luc_timetable_move(luc_basic *vm, luc_object *task, uint64_t ticks)
{
    const uint64_t now = timetable_of(vm, task).clock->tick;
    luc_timetable_place(vm, task, ticks == LUC_NEVER ? LUC_NEVER : now + ticks,
                        vm->scheduler.sequence++);
}

bool luc_timetable_add(luc_basic *vm, luc_object *task)
{
    const timetable table = timetable_of(vm, task);
    const uint32_t count = table.clock->task_count;
    if ((!luc_is_array(*table.root) || count == luc_as_array(*table.root)->count) &&
        !luc_array_redimension(vm, table.root, &(uint32_t){2 * count + 16}, 1, count > 0))
        return false;
    luc_task_of(task)->place = table.clock->task_count++;
    luc_timetable_move(vm, task, 0);
    return true;
}

void luc_timetable_remove(luc_basic *vm, luc_object *task)
{
    const timetable table = timetable_of(vm, task);
    const uint32_t last_place = --table.clock->task_count;
    luc_object *last = at(table, last_place);
    luc_heap_store(&vm->heap, &luc_as_array(*table.root)->items[last_place], LUC_EMPTY);
    if (last != task)
        sift(table, luc_task_of(task)->place, last);
}

static luc_object *first_due(const luc_basic *vm, size_t number)
{
    const luc_task_clock *clock = &vm->scheduler.clocks[number];
    luc_object *task = clock->task_count ? luc_timetable_at(vm, number, 0) : NULL;
    return task && luc_task_of(task)->due_tick <= clock->tick ? task : NULL;
}

luc_object *luc_timetable_next(const luc_basic *vm, bool with_owned)
{
    luc_object *free = first_due(vm, LUC_CLOCK_FREE);
    luc_object *owned = with_owned ? first_due(vm, LUC_CLOCK_OWNED) : NULL;
    if (!free || !owned)
        return free ? free : owned;
    const luc_task_clock *clocks = vm->scheduler.clocks;
    const luc_task *a = luc_task_of(free), *b = luc_task_of(owned);
    const uint64_t a_late = clocks[LUC_CLOCK_FREE].tick - a->due_tick;
    const uint64_t b_late = clocks[LUC_CLOCK_OWNED].tick - b->due_tick;
    return (a_late != b_late ? a_late > b_late : a->sequence < b->sequence) ? free : owned;
}
