/* Calls. Arguments wait on the stack: `base[0]`, at the top frame's `top`, is the object, and they
 * follow it. They may be references. Each function returns false after raising an error. */
#ifndef LUC_BASIC_INVOKE_H
#define LUC_BASIC_INVOKE_H

#include "basic/vm.h"

typedef struct luc_invocation {
    luc_value *base;
    uint32_t count;
    uint8_t manner; /* luc_call_manner */
    luc_value *result;
} luc_invocation;

bool luc_stack_extend(luc_basic *vm, size_t count);

/* Makes sure that there is room for some values at the top of the stack. */
LUC_INLINE bool luc_stack_reserve(luc_basic *vm, size_t count)
{
    return LUC_LIKELY(count <= (size_t)(vm->stack_ready - vm->frame->top)) ||
           luc_stack_extend(vm, count);
}

/* These start a call. A native is done when they return; a procedure has a new top frame. */
bool luc_invoke_procedure(luc_basic *vm, const luc_procedure *procedure,
                          const luc_invocation *call);
bool luc_invoke_callable(luc_basic *vm, luc_callable callable, const luc_invocation *call);
bool luc_invoke_native(luc_basic *vm, const luc_binding *binding, const luc_invocation *call);
/* object.member(arguments) */
bool luc_invoke_member(luc_basic *vm, const luc_member *member, const luc_invocation *call);
/* value(arguments): an array's element, or an object's default member. */
bool luc_invoke_value(luc_basic *vm, const luc_invocation *call);

/* Assignments, whose value follows the arguments and is not counted among them. */
bool luc_assign_through_member(luc_basic *vm, const luc_member *member, const luc_invocation *call,
                               luc_assignment how);
bool luc_assign_through_value(luc_basic *vm, const luc_invocation *call, luc_assignment how);

/* Makes the `count` values from `first` on what an operator works on: it looks through references
 * and replaces objects by their default members. The stack is in use up to `end`. */
bool luc_resolve_values(luc_basic *vm, luc_value *first, size_t count, luc_value *end);

/* Makes a value fit to assign. The caller keeps it from the collector. */
bool luc_prepare_to_assign(luc_basic *vm, luc_value *value, luc_assignment how);

/* Raises error 450 for a procedure or native that takes from `least` to `most` arguments. */
bool luc_raise_argument_count(luc_basic *vm, const char *name, size_t least, size_t most,
                              size_t given);

/* Ends the top frame. */
void luc_pop_frame(luc_basic *vm);

/* The public member of an object that has a name, or NULL after raising an error. */
const luc_member *luc_find_member(luc_basic *vm, luc_value object, const luc_name *name);

/* Runs a call to its end, from C: a member, or with no name the value itself. The collector may
 * run, and keeps the object and the arguments. */
bool luc_call_now(luc_basic *vm, luc_value object, const luc_name *member, const luc_value *args,
                  size_t count, luc_value *result);
bool luc_assign_now(luc_basic *vm, luc_value object, const luc_name *member, luc_value value);
bool luc_call_procedure_now(luc_basic *vm, const luc_procedure *procedure, luc_value self,
                            const luc_value *args, size_t count, uint8_t manner, luc_value *result);

/* Runs the frames above `caller`, if there are any, to their end. */
bool luc_finish_call(luc_basic *vm, luc_activation *caller);

/* Counts one more level of C recursion in `c_depth`, or raises error 28. */
bool luc_deepen(luc_basic *vm);

#endif
