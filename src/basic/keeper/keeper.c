/* A keeper's life, and the VM's own state. */
#include "base/context.h"
#include "basic/keeper/parts.h"
#include "basic/library/errors.h"
#include "basic/task.h"

bool luc_keeper_take_error(luc_keeper *keeper)
{
    luc_basic *vm = keeper->vm;
    const bool is_memory = vm->failure.number == LUC_FAULT_MEMORY;
    luc_error_set(luc_stash_error(keeper->stash), is_memory ? LUC_ERR_MEMORY : LUC_ERR_GAME, "%s",
                  vm->failure.detail);
    if (vm->failure.stop <= LUC_STOP_ERROR || vm->host_depth == 0)
        vm->failure.stop = LUC_STOP_NONE;
    return false;
}

bool luc_keeper_keeps_all(const luc_stash *stash)
{
    return stash->keeper && stash->keeper->keeping != LUC_KEEP_VALUES;
}

void luc_stash_value(luc_stash *stash, const char *name, luc_value *value)
{
    if (!stash->keeper) {
        luc_error_set(luc_stash_error(stash), LUC_ERR_ARGUMENT,
                      "a script's values cannot be kept here");
    } else if (!stash->is_loading) {
        luc_keeper_save(stash->keeper, name, *value);
    } else {
        const luc_stash_node *node = luc_stash_take(stash, name);
        if (node)
            *value = luc_keeper_load(stash->keeper, node);
    }
}

void luc_stash_pin(luc_stash *stash, const char *name, luc_pin *pin)
{
    luc_keeper *keeper = stash->keeper;
    if (!keeper)
        return;
    luc_value value = stash->is_loading ? LUC_EMPTY : luc_pin_value(keeper->vm, *pin);
    luc_stash_value(stash, name, &value);
    if (!stash->is_loading)
        return;
    luc_pin_release(keeper->vm, pin);
    if (!luc_is_empty(value) && !luc_value_pin(keeper->vm, value, pin))
        luc_keeper_take_error(keeper);
}

luc_unit *luc_stash_unit(luc_stash *stash, const char *name, const luc_unit *unit)
{
    luc_value value = unit ? luc_box_object(unit->object) : LUC_NOTHING;
    luc_stash_value(stash, name, &value);
    return luc_unit_of(value);
}

static void keep_clocks(luc_stash *stash, luc_scheduler *scheduler)
{
    LUC_STASH(stash, "tick", &scheduler->clocks[LUC_CLOCK_FREE].tick);
    LUC_STASH(stash, "world_tick", &scheduler->clocks[LUC_CLOCK_OWNED].tick);
    LUC_STASH(stash, "sequence", &scheduler->sequence);
}

static void keep_all(luc_keeper *keeper)
{
    luc_basic *vm = keeper->vm;
    luc_stash *stash = keeper->stash;
    LUC_STASH(stash, "rnd", &vm->rnd_state);
    LUC_STASH(stash, "seeds", &vm->seeds.state);
    luc_stash_enter(stash, "err");
    luc_err_keep(vm, stash);
    luc_stash_leave(stash);

    const size_t unit_count = luc_stash_enter_list(stash, "scripts", keeper->unit_count);
    for (size_t index = 0; index < unit_count; index++)
        luc_stash_unit(stash, NULL, stash->is_loading ? NULL : keeper->units[index]);
    luc_stash_leave(stash);

    keep_clocks(stash, &vm->scheduler);
    if (!stash->is_loading) {
        luc_keeper_save_tasks(keeper);
        return;
    }
    luc_keeper_load_tasks(keeper);
    keep_clocks(stash, &vm->scheduler);
}

/* Loading again and again may run no script, so the collector has its turn here. */
static void clear_for_loading(luc_keeper *keeper)
{
    luc_basic *vm = keeper->vm;
    for (size_t clock = 0; clock < LUC_CLOCK_COUNT; clock++) {
        while (vm->scheduler.clocks[clock].task_count > 0)
            luc_task_end(vm, luc_timetable_at(vm, clock, 0));
    }
    vm->has_quit = false;
    if (vm->heap.credit_bytes < 0)
        luc_basic_collect(vm);
}

void luc_keeper_begin(luc_stash *stash, luc_basic *vm, luc_keeping keeping, luc_unit *const *units,
                      size_t unit_count)
{
    if (keeping != LUC_KEEP_VALUES && vm->host_depth > 0)
        luc_error_set(luc_stash_error(stash), LUC_ERR_ARGUMENT,
                      "a snapshot cannot be used while a script is running");
    luc_keeper *keeper = luc_stash_has_failed(stash)
                             ? NULL
                             : luc_arena_alloc(&stash->arena, 1, sizeof *keeper, &stash->error);
    if (!keeper)
        return;
    *keeper = (luc_keeper){
        .vm = vm, .stash = stash, .keeping = keeping, .units = units, .unit_count = unit_count};
    stash->keeper = keeper;
    const bool loads_all = stash->is_loading && keeping != LUC_KEEP_VALUES;
    if (loads_all)
        clear_for_loading(keeper);
    if (stash->is_loading)
        luc_keeper_open_heap(keeper);
    if (loads_all)
        luc_keeper_open_units(keeper);
    if (keeping != LUC_KEEP_VALUES)
        keep_all(keeper);
}

void luc_keeper_end(luc_stash *stash)
{
    luc_keeper *keeper = stash->keeper;
    if (!keeper)
        return;
    if (stash->is_loading) {
        luc_keeper_initialize_new_fields(keeper);
        luc_keeper_close_units(keeper);
    } else {
        luc_keeper_save_heap(keeper);
    }
    luc_pin_release(keeper->vm, &keeper->made);
    luc_table_free(stash->ctx, &keeper->numbers);
    luc_free(stash->ctx, keeper->entries);
    stash->keeper = NULL;
}
