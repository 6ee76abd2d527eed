/* The profiler's view of the VM. A procedure has a span while its frame is on the stack, so a task
 * has none while it waits. The standard library's time counts as its caller's own. */
#ifndef LUC_BASIC_TIMING_H
#define LUC_BASIC_TIMING_H

#include "basic/vm.h"
#include "profile/probe.h"

/* Follows the frames of one run of the interpreter. */
typedef struct luc_timing {
    luc_profiler *profiler;
    const luc_activation *caller, *top; /* Those above `caller`, up to `top`, have spans. */
    luc_span_mark first_mark;
} luc_timing;

/* Opens spans for the frames above `caller`. */
luc_timing luc_timing_begin(const luc_basic *vm, const luc_activation *caller);
/* Opens or ends spans, until `top` has the innermost. */
void luc_timing_move(luc_timing *timing, const luc_activation *top);

/* The same, if there is any `timing` and anything to do. */
LUC_INLINE void luc_timing_follow(luc_timing *timing, const luc_activation *top)
{
    if (LUC_UNLIKELY(timing) && timing->top != top)
        luc_timing_move(timing, top);
}

luc_span_mark luc_timing_enter_native(luc_profiler *profiler, const luc_binding *binding);
/* A unit is about to be freed, so its procedures' addresses may be used again. */
void luc_timing_forget_unit(const luc_basic *vm);

#endif
