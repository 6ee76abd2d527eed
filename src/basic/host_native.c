#include "basic/host_native.h"

#include "basic/binding.h"
#include "basic/timing.h"

enum {
    /* Even a light one costs as much as several instructions, and may not think to charge. */
    HOST_NATIVE_INSTRUCTIONS = 16
};

bool luc_call_host(luc_call *call, bool (*function)(luc_call *call))
{
    luc_basic *vm = call->vm;
    const luc_call *outer = vm->host_native;
    const luc_call as_given = *call;
    vm->host_native = &as_given;
    const bool has_succeeded = function(call);
    vm->host_native = outer;

    if (!has_succeeded)
        return luc_failure_ensure(vm);
    if (vm->failure.stop > LUC_STOP_ERROR)
        return false;
    vm->failure.stop = LUC_STOP_NONE;
    if (luc_is_missing(call->result))
        call->result = LUC_EMPTY;
    return true;
}

/* Out of line, so that other calls do not pay for its stack frame. */
__attribute__((noinline)) static bool call_timed(luc_call *call, const luc_binding *binding)
{
    luc_profiler *profiler = call->vm->ctx->profiler;
    const luc_span_mark mark = luc_timing_enter_native(profiler, binding);
    const bool has_succeeded = luc_call_host(call, binding->row->function);
    luc_profiler_leave(profiler, mark);
    return has_succeeded;
}

bool luc_call_host_binding(luc_call *call)
{
    const luc_binding *binding = call->user;
    call->user = binding->host_user;
    call->vm->budget -= HOST_NATIVE_INSTRUCTIONS;
    if (LUC_UNLIKELY(call->vm->ctx->profiler))
        return call_timed(call, binding);
    return luc_call_host(call, binding->row->function);
}

void luc_shield_arguments(const luc_basic *vm)
{
    for (size_t index = 0; vm->host_native && index < vm->host_native->count; index++) {
        const luc_value argument = luc_hold(vm->host_native->args[index]);
        if (luc_is_text(argument))
            luc_text_keep_terminator(luc_as_text(argument));
    }
}

void luc_unshield_arguments(const luc_basic *vm)
{
    for (size_t index = 0; vm->host_native && index < vm->host_native->count; index++)
        luc_let_go(vm->host_native->args[index]);
}
