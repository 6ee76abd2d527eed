/* The calls by which a host runs scripts. A native may make them too; then a failure is left
 * standing, for it to pass on or to ignore, and is reported only if it reaches the host. */
#include "basic/extension.h"
#include "basic/host_native.h"
#include "basic/invoke.h"
#include "basic/task.h"

/* Fails if the script that called the running native is being ended. `leave` follows either way. */
static bool enter(luc_basic *vm)
{
    luc_shield_arguments(vm);
    if (vm->host_depth++ > 0)
        return vm->failure.stop <= LUC_STOP_ERROR;
    vm->failure.stop = LUC_STOP_NONE;
    if (!vm->heap.has_ticks && !vm->has_allowance)
        luc_basic_renew_limits(vm);
    return true;
}

static luc_error_code code_of(const luc_failure *failure)
{
    if (failure->number == LUC_FAULT_MEMORY)
        return LUC_ERR_MEMORY;
    return failure->stop == LUC_STOP_FATAL || failure->number == LUC_FAULT_STACK ? LUC_ERR_LIMIT
                                                                                 : LUC_ERR_GAME;
}

bool luc_basic_take_error(luc_basic *vm, luc_error *err)
{
    if (vm->failure.stop == LUC_STOP_NONE || vm->failure.stop > LUC_STOP_FATAL)
        luc_error_set(err, LUC_ERR_GAME, "the script has stopped");
    else
        luc_report_to_error(luc_failure_draft(vm), code_of(&vm->failure), err);
    if (vm->host_depth == 0)
        vm->failure.stop = LUC_STOP_NONE;
    return false;
}

static bool leave(luc_basic *vm, bool has_succeeded, luc_error *err)
{
    luc_unshield_arguments(vm);
    vm->host_depth--;
    if (has_succeeded || (vm->host_depth == 0 && vm->failure.stop > LUC_STOP_FATAL)) {
        if (vm->host_depth == 0)
            vm->failure.stop = LUC_STOP_NONE;
        return true;
    }
    if (vm->host_depth == 0)
        luc_report_send(vm, luc_failure_draft(vm));
    return luc_basic_take_error(vm, err);
}

static bool run_top_level(luc_unit *unit)
{
    luc_basic *vm = unit->vm;
    luc_activation *caller = vm->frame;
    if (caller + 1 == vm->frames_end)
        return luc_raise_limit(vm, LUC_FAULT_STACK, "the calls are too deep to run another unit");
    /* The globals are its registers, which change unseen by the collector. */
    luc_heap_prepare_to_rearrange(&vm->heap, luc_as_address(unit->object->slots[LUC_UNIT_GLOBALS]));
    *++vm->frame = (luc_activation){
        .next = unit->top_level.code,
        .registers = unit->globals,
        .top = caller->top,
        .procedure = &unit->top_level,
        .result = &vm->discarded,
    };
    return luc_finish_call(vm, caller);
}

bool luc_unit_run(luc_unit *unit, luc_error *err)
{
    if (unit->has_run)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "a unit's top level can run only once");
    unit->has_run = true;
    luc_basic *vm = unit->vm;
    return leave(vm, enter(vm) && run_top_level(unit), err);
}

static const luc_symbol *find(const luc_unit *unit, const char *name, uint32_t kinds,
                              const char *noun, luc_error *err)
{
    const luc_symbol *symbol = luc_unit_find(unit, luc_name_of(name).key);
    if (symbol && (kinds >> symbol->kind & 1))
        return symbol;
    luc_suggestion suggestion = {.wanted = name};
    luc_suggestion_consider_table(&suggestion, &unit->symbols);
    luc_error_set(err, LUC_ERR_NOT_FOUND, "the script has no %s '%s'%s", noun, name,
                  luc_suggestion_text(&suggestion));
    return NULL;
}

static bool call(luc_unit *unit, const char *name, const luc_value *args, size_t count,
                 uint8_t manner, luc_value *result, luc_error *err)
{
    const luc_symbol *symbol = find(unit, name, 1U << LUC_SYMBOL_PROCEDURE, "Sub or Function", err);
    if (!symbol)
        return false;
    luc_basic *vm = unit->vm;
    luc_value given = LUC_EMPTY;
    const bool has_succeeded =
        enter(vm) &&
        luc_call_procedure_now(vm, symbol->as.procedure, LUC_EMPTY, args, count, manner, &given);
    if (result)
        *result = given;
    return leave(vm, has_succeeded, err);
}

bool luc_unit_call(luc_unit *unit, const char *name, const luc_value *args, size_t count,
                   luc_value *result, luc_error *err)
{
    return call(unit, name, args, count, 0, result, err);
}

bool luc_unit_start_task(luc_unit *unit, const char *name, const luc_value *args, size_t count,
                         luc_value *task, luc_error *err)
{
    return call(unit, name, args, count, LUC_CALL_TASK, task, err);
}

bool luc_basic_invoke(luc_basic *vm, luc_value object, const char *member, const luc_value *args,
                      size_t count, luc_value *result, luc_error *err)
{
    const luc_name name = luc_name_of(member ? member : "");
    luc_value given = LUC_EMPTY;
    const bool has_succeeded =
        enter(vm) && luc_call_now(vm, object, member ? &name : NULL, args, count, &given);
    if (result)
        *result = given;
    return leave(vm, has_succeeded, err);
}

bool luc_basic_call_method(luc_basic *vm, luc_value object, const luc_procedure *method,
                           const luc_value *args, size_t count, luc_error *err)
{
    luc_value unused;
    const bool has_succeeded =
        enter(vm) &&
        luc_call_procedure_now(vm, method, object, args,
                               luc_min_size(count, method->parameter_count), 0, &unused);
    return leave(vm, has_succeeded, err);
}

bool luc_basic_assign(luc_basic *vm, luc_value object, const char *member, luc_value value,
                      luc_error *err)
{
    const luc_name name = luc_name_of(member);
    return leave(vm, enter(vm) && luc_assign_now(vm, object, &name, value), err);
}

static luc_value *slot_of(const luc_symbol *global)
{
    return &global->as.variable.unit->globals[global->as.variable.slot];
}

bool luc_unit_get(const luc_unit *unit, const char *name, luc_value *value, luc_error *err)
{
    const luc_symbol *symbol =
        find(unit, name, 1U << LUC_SYMBOL_VARIABLE | 1U << LUC_SYMBOL_CONSTANT,
             "variable or constant", err);
    if (symbol)
        *value = symbol->kind == LUC_SYMBOL_CONSTANT ? symbol->as.constant : *slot_of(symbol);
    return symbol != NULL;
}

bool luc_unit_set(luc_unit *unit, const char *name, luc_value value, luc_error *err)
{
    const luc_symbol *symbol = find(unit, name, 1U << LUC_SYMBOL_VARIABLE, "variable", err);
    if (symbol)
        luc_assign(&unit->vm->heap, slot_of(symbol), luc_is_missing(value) ? LUC_EMPTY : value);
    return symbol != NULL;
}

/* The task that runs out of instructions is ended, even if it finds none left as it starts: else
 * tasks that wake each other for ever would give no error. Those after it wait for the next tick.
 */
bool luc_basic_tick(luc_basic *vm, luc_error *err)
{
    if (vm->host_depth > 0)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "a tick cannot begin while a script is running");
    const bool with_owned = vm->scheduler.advances_owned || vm->scheduler.admits_owned;
    vm->scheduler.clocks[LUC_CLOCK_FREE].tick++;
    vm->scheduler.clocks[LUC_CLOCK_OWNED].tick += vm->scheduler.advances_owned;
    vm->scheduler.advances_owned = vm->scheduler.admits_owned = false;
    luc_basic_renew_limits(vm);
    luc_heap_begin_tick(vm);

    bool have_all_succeeded = true, is_over = false;
    for (luc_object *task; !is_over && (task = luc_timetable_next(vm, with_owned));) {
        const bool has_succeeded = enter(vm) && luc_task_run(vm, task);
        is_over = vm->failure.stop == LUC_STOP_QUIT ||
                  (vm->failure.stop == LUC_STOP_FATAL && vm->budget < 0);
        have_all_succeeded &= leave(vm, has_succeeded, have_all_succeeded ? err : NULL);
    }
    return have_all_succeeded;
}

bool luc_basic_skip_idle_ticks(luc_basic *vm)
{
    luc_task_clock *clock = &vm->scheduler.clocks[LUC_CLOCK_FREE];
    const uint64_t due_tick = clock->task_count
                                  ? luc_task_of(luc_timetable_at(vm, LUC_CLOCK_FREE, 0))->due_tick
                                  : LUC_NEVER;
    if (due_tick == LUC_NEVER)
        return false;
    if (due_tick > clock->tick + 1)
        clock->tick = due_tick - 1;
    return true;
}

size_t luc_basic_signal(luc_basic *vm, luc_value signal)
{
    return luc_is_text(signal) || luc_is_object(signal) ? luc_signal_send(vm, signal) : 0;
}

bool luc_basic_has_quit(const luc_basic *vm, int32_t *status)
{
    if (status)
        *status = vm->quit_status;
    return vm->has_quit;
}
