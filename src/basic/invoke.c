/* The stack, and calls of procedures. */
#include "basic/invoke.h"

#include <stdio.h>

#include "basic/place.h"
#include "basic/task.h"

enum {
    DEEPEST_C_RECURSION = 180,
    STACK_STEP = 64
};

static bool raise_too_deep(luc_basic *vm)
{
    return luc_raise_limit(vm, LUC_FAULT_STACK,
                           "the calls are %ld deep; does a procedure call itself without end?",
                           (long)(vm->frame - vm->frames));
}

bool luc_stack_extend(luc_basic *vm, size_t count)
{
    const size_t room = (size_t)(vm->stack_end - vm->frame->top);
    if (count > room)
        return raise_too_deep(vm);
    const luc_value *end = vm->frame->top + luc_min_size(count + STACK_STEP, room);
    while (vm->stack_ready < end)
        *vm->stack_ready++ = LUC_EMPTY;
    return true;
}

bool luc_deepen(luc_basic *vm)
{
    if (vm->c_depth == DEEPEST_C_RECURSION)
        return luc_raise_limit(vm, LUC_FAULT_STACK,
                               "default members and natives have called each other %d deep",
                               DEEPEST_C_RECURSION);
    vm->c_depth++;
    return true;
}

bool luc_raise_argument_count(luc_basic *vm, const char *name, size_t least, size_t most,
                              size_t given)
{
    const size_t bound = given < least ? least : most;
    const char *qualifier = least == most ? "" : given < least ? "at least " : "at most ";
    return luc_basic_raise(vm, LUC_FAULT_ARGUMENT_COUNT, "%s takes %s%lu argument%s, not %lu", name,
                           qualifier, (unsigned long)bound, bound == 1 ? "" : "s",
                           (unsigned long)given);
}

static bool receive_arguments(luc_basic *vm, const luc_procedure *procedure,
                              const luc_invocation *call)
{
    for (uint32_t index = 0; index < procedure->parameter_count; index++) {
        const luc_parameter *parameter = &procedure->parameters[index];
        luc_value value = index < call->count ? call->base[index + 1] : LUC_MISSING;
        if (luc_is_missing(value))
            value = parameter->fallback;
        if (luc_is_missing(value))
            return luc_basic_raise(vm, LUC_FAULT_NOT_OPTIONAL,
                                   "%s's argument '%s' cannot be left out", procedure->name.text,
                                   parameter->name.text);
        if (parameter->by_value || (call->manner & LUC_CALL_TASK))
            value = luc_read(vm, value);
        call->base[index + 1] = luc_hold(value);
    }
    return true;
}

bool luc_invoke_procedure(luc_basic *vm, const luc_procedure *procedure, const luc_invocation *call)
{
    if (call->count < procedure->required_count || call->count > procedure->parameter_count)
        return luc_raise_argument_count(vm, procedure->name.text, procedure->required_count,
                                        procedure->parameter_count, call->count);
    if (vm->frame + 1 == vm->frames_end)
        return raise_too_deep(vm);
    if (!luc_stack_reserve(vm, procedure->register_count) ||
        !receive_arguments(vm, procedure, call))
        return false;
    for (uint32_t index = procedure->parameter_count + 1; index < procedure->variable_end; index++)
        call->base[index] = LUC_EMPTY;
    vm->budget -= procedure->variable_end;

    if (call->manner & LUC_CALL_TASK)
        return luc_task_start(vm, procedure, call->base, call->result);
    *++vm->frame = (luc_activation){
        .next = procedure->code,
        .registers = call->base,
        .top = call->base + procedure->register_count,
        .procedure = procedure,
        .result = call->result,
        .manner = call->manner,
        .holds_arrays = procedure->parameter_count > 0,
    };
    return true;
}

void luc_pop_frame(luc_basic *vm)
{
    const luc_activation *frame = vm->frame--;
    const luc_procedure *procedure = frame->procedure;
    if (procedure->kind == LUC_TOP_LEVEL) {
        for (uint32_t index = procedure->variable_end; index < procedure->register_count; index++)
            frame->registers[index] = LUC_EMPTY;
    } else if (frame->holds_arrays) {
        for (uint32_t index = 1; index < procedure->variable_end; index++)
            luc_let_go(frame->registers[index]);
    }
}

/* Puts the object and arguments on the stack twice. The first copy is for the collector, since a
 * procedure may assign to its parameters. The collector has its turn in between, because a short
 * procedure may never give it one. */
static bool stage(luc_basic *vm, luc_value object, const luc_value *args, size_t count,
                  luc_invocation *call)
{
    const size_t staged_count = luc_min_size(count, INT32_MAX) + 1;
    if (!luc_stack_reserve(vm, staged_count))
        return false;
    luc_value *kept = vm->frame->top;
    kept[0] = object;
    for (size_t index = 0; index < count; index++)
        kept[index + 1] = args[index];
    call->base = vm->frame->top = kept + staged_count;
    call->count = (uint32_t)count;
    if ((vm->heap.credit_bytes < 0 && !luc_heap_step(vm)) || !luc_stack_reserve(vm, staged_count))
        return false;
    for (size_t index = 0; index < staged_count; index++)
        call->base[index] = kept[index];
    return true;
}

static bool start_call(luc_basic *vm, const luc_name *name, const luc_invocation *call)
{
    if (!name)
        return luc_invoke_value(vm, call);
    const luc_member *member = luc_find_member(vm, call->base[0], name);
    return member && luc_invoke_member(vm, member, call);
}

bool luc_call_now(luc_basic *vm, luc_value object, const luc_name *member, const luc_value *args,
                  size_t count, luc_value *result)
{
    luc_activation *const caller = vm->frame;
    luc_value *const top = caller->top;
    luc_invocation call = {.result = result};
    if (!luc_deepen(vm))
        return false;
    const bool has_succeeded = stage(vm, object, args, count, &call) &&
                               start_call(vm, member, &call) && luc_finish_call(vm, caller);
    vm->c_depth--;
    caller->top = top;
    return has_succeeded;
}

bool luc_assign_now(luc_basic *vm, luc_value object, const luc_name *member, luc_value value)
{
    luc_activation *const caller = vm->frame;
    luc_value *const top = caller->top;
    const luc_member *found = luc_find_member(vm, object, member);
    if (!found || !luc_deepen(vm))
        return false;
    const luc_assignment how = luc_is_object_or_nothing(value) ? LUC_ASSIGN_SET : LUC_ASSIGN_LET;
    luc_invocation call = {0};
    const bool has_succeeded =
        stage(vm, object, &value, 1, &call) &&
        luc_assign_through_member(vm, found, &(luc_invocation){.base = call.base}, how) &&
        luc_finish_call(vm, caller);
    vm->c_depth--;
    caller->top = top;
    return has_succeeded;
}

bool luc_call_procedure_now(luc_basic *vm, const luc_procedure *procedure, luc_value self,
                            const luc_value *args, size_t count, uint8_t manner, luc_value *result)
{
    luc_activation *const caller = vm->frame;
    luc_value *const top = caller->top;
    luc_invocation call = {.manner = manner, .result = result};
    const bool has_succeeded = stage(vm, self, args, count, &call) &&
                               luc_invoke_procedure(vm, procedure, &call) &&
                               luc_finish_call(vm, caller);
    caller->top = top;
    return has_succeeded;
}
