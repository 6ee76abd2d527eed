#include "basic/aside.h"

#include "basic/library/errors.h"
#include "basic/vm.h"

enum {
    /* What is kept of each borrowed global. */
    KEPT_UNIT = 0,
    KEPT_SLOT,
    KEPT_VALUE,
    KEPT_COUNT
};

#define WHY ", since a slow machine skips it"

static luc_value *kept_at(const luc_basic *vm, uint32_t index)
{
    return luc_as_array(vm->roots[LUC_ROOT_BORROWED])->items + (size_t)index * KEPT_COUNT;
}

static void exchange_err(luc_basic *vm)
{
    const luc_value other = vm->roots[LUC_ROOT_OTHER_ERR];
    vm->roots[LUC_ROOT_OTHER_ERR] = vm->roots[LUC_ROOT_ERR];
    vm->roots[LUC_ROOT_ERR] = other;
}

void luc_basic_begin_aside(luc_basic *vm, const char *name, uint32_t seed)
{
    if (vm->aside.name)
        return;
    vm->aside =
        (luc_aside){name, vm->budget, vm->rnd_state, vm->failure.limits_swallowed, vm->seeds, 0};
    vm->heap.watches_stores = true;
    vm->rnd_state = seed >> 8;
    vm->seeds.state = seed;
    luc_basic_renew_limits(vm);
    exchange_err(vm);
    luc_err_clear(vm);
}

void luc_basic_end_aside(luc_basic *vm)
{
    if (!vm->aside.name)
        return;
    for (uint32_t index = 0; index < vm->aside.borrowed_count; index++) {
        luc_value *kept = kept_at(vm, index);
        const luc_unit *unit = luc_object_data(luc_as_object(kept[KEPT_UNIT]));
        const int32_t slot = luc_as_long(kept[KEPT_SLOT]);
        luc_let_go(unit->globals[slot]);
        luc_heap_store(&vm->heap, &unit->globals[slot], kept[KEPT_VALUE]);
        unit->global_kinds[slot] = LUC_GLOBAL_SCRATCH;
        luc_heap_store(&vm->heap, &kept[KEPT_UNIT], LUC_EMPTY);
        luc_heap_store(&vm->heap, &kept[KEPT_VALUE], LUC_EMPTY);
    }
    exchange_err(vm);
    vm->budget = vm->aside.budget;
    vm->rnd_state = vm->aside.rnd_state;
    vm->failure.limits_swallowed = vm->aside.limits_swallowed;
    vm->seeds = vm->aside.seeds;
    vm->heap.watches_stores = vm->heap.phase == LUC_HEAP_MARKING;
    vm->aside.name = NULL;
}

bool luc_may_change_all(luc_basic *vm, const char *action)
{
    return !vm->aside.name ||
           luc_basic_raise(vm, LUC_FAULT_CANNOT_DO, "%s cannot %s" WHY, vm->aside.name, action);
}

bool luc_may_change_object(luc_basic *vm, const luc_object *object, const char *field)
{
    if (!vm->aside.name || object->container.cell.is_from_aside)
        return true;
    if (field)
        return luc_basic_raise(vm, LUC_FAULT_CANNOT_DO, "%s cannot change %s.%s" WHY,
                               vm->aside.name, object->kind->name.text, field);
    return luc_basic_raise(vm, LUC_FAULT_CANNOT_DO,
                           "%s cannot change this %s" WHY "; it can change one that it makes",
                           vm->aside.name, object->kind->name.text);
}

static bool borrow(luc_basic *vm, luc_unit *unit, uint32_t slot)
{
    const uint32_t needed = (vm->aside.borrowed_count + 1) * KEPT_COUNT;
    if (needed > luc_as_array(vm->roots[LUC_ROOT_BORROWED])->count &&
        !luc_array_redimension(vm, &vm->roots[LUC_ROOT_BORROWED], &(uint32_t){2 * needed}, 1, true))
        return false;
    luc_value *kept = kept_at(vm, vm->aside.borrowed_count++);
    luc_hold(unit->globals[slot]);
    kept[KEPT_UNIT] = luc_box_object(unit->object);
    kept[KEPT_SLOT] = luc_box_long((int32_t)slot);
    kept[KEPT_VALUE] = unit->globals[slot];
    unit->global_kinds[slot] = LUC_GLOBAL_BORROWED;
    return true;
}

static bool check_global(luc_basic *vm, luc_unit *unit, uint32_t slot)
{
    if (unit->global_kinds[slot] == LUC_GLOBAL_BORROWED)
        return true;
    const luc_procedure *reader = NULL;
    if (unit->global_kinds[slot] != LUC_GLOBAL_SCRATCH &&
        !luc_find_first_reader(vm, unit, &unit->globals[slot], &reader))
        return false;
    if (!reader)
        return borrow(vm, unit, slot);
    return luc_basic_raise(vm, LUC_FAULT_CANNOT_DO,
                           "%s cannot change '%s'" WHY " and %s uses the value that it had before; "
                           "change it in Update, or Dim a variable inside the Sub",
                           vm->aside.name, unit->top_level.variable_names[slot], reader->name.text);
}

static bool check_field(luc_basic *vm, const luc_object *object, const luc_value *slot)
{
    if (object->container.cell.is_from_aside)
        return true;
    vm->budget -= object->kind->members.count;
    return luc_may_change_object(vm, object, luc_field_name(object, slot));
}

static bool lies_in(const luc_value *slot, const luc_value *first, size_t count)
{
    return (uintptr_t)slot - (uintptr_t)first < count * sizeof *slot;
}

/* A reference does not say whose slot it is. But it came from a frame's unit, or from an object
 * that is still in a register. */
bool luc_aside_check_slot(luc_basic *vm, luc_value *slot)
{
    if (lies_in(slot, vm->stack, (size_t)(vm->stack_end - vm->stack)))
        return true;
    for (const luc_activation *frame = vm->frame; frame->procedure; frame--) {
        for (luc_unit *unit = frame->procedure->unit; unit; unit = unit->parent) {
            if (lies_in(slot, unit->globals, unit->top_level.variable_end))
                return check_global(vm, unit, (uint32_t)(slot - unit->globals));
        }
        for (uint32_t index = 0; index < frame->procedure->register_count; index++) {
            const luc_object *object = luc_is_object(frame->registers[index])
                                           ? luc_as_object(frame->registers[index])
                                           : NULL;
            if (object && lies_in(slot, object->slots, object->kind->slot_count))
                return check_field(vm, object, slot);
        }
        vm->budget -= frame->procedure->register_count;
    }
    return true; /* A field that was checked as it was found. */
}
