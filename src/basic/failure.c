#include "basic/failure.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "basic/invoke.h"
#include "basic/library/errors.h"

enum {
    MOST_LIMITS_SWALLOWED = 16,
    ERROR_INSTRUCTIONS = 100,    /* What catching an error is charged at, */
    REPORT_INSTRUCTIONS = 10000, /* and writing its report. */
    INTERNAL_FAULT = 51
};

const char *luc_fault_text(int32_t number)
{
    static const struct {
        int32_t number;
        const char *text;
    } faults[] = {
        {0, ""},
        {5, "Invalid procedure call or argument"},
        {6, "Overflow"},
        {7, "Out of memory"},
        {9, "Subscript out of range"},
        {10, "This array is fixed or temporarily locked"},
        {11, "Division by zero"},
        {13, "Type mismatch"},
        {14, "Out of string space"},
        {17, "Can't perform requested operation"},
        {28, "Out of stack space"},
        {35, "Sub or Function not defined"},
        {51, "Internal error"},
        {52, "Bad file name or number"},
        {53, "File not found"},
        {54, "Bad file mode"},
        {55, "File already open"},
        {57, "Device I/O error"},
        {58, "File already exists"},
        {61, "Disk full"},
        {62, "Input past end of file"},
        {70, "Permission denied"},
        {75, "Path/File access error"},
        {76, "Path not found"},
        {91, "Object variable not set"},
        {92, "For loop not initialized"},
        {94, "Invalid use of Null"},
        {424, "Object required"},
        {429, "ActiveX component can't create object"},
        {438, "Object doesn't support this property or method"},
        {445, "Object doesn't support this action"},
        {449, "Argument not optional"},
        {450, "Wrong number of arguments or invalid property assignment"},
        {451, "Object not a collection"},
        {457, "This key is already associated with an element of this collection"},
        {500, "Variable is undefined"},
        {501, "Illegal assignment"},
        {505, "Invalid or unqualified reference"},
        {506, "Class not defined"},
        {32811, "Element not found"},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(faults); index++) {
        if (faults[index].number == number)
            return faults[index].text;
    }
    return "Unknown runtime error";
}

/* Nothing takes the place of a failure that On Error cannot catch. */
static bool begin_failure(luc_basic *vm, luc_stop stop, int32_t number)
{
    if (vm->failure.stop > LUC_STOP_ERROR)
        return false;
    vm->failure.stop = stop;
    vm->failure.number = number;
    vm->failure.detail[0] = '\0';
    vm->failure.is_drafted = false;
    vm->roots[LUC_ROOT_RAISED_DESCRIPTION] = LUC_EMPTY;
    vm->roots[LUC_ROOT_RAISED_SOURCE] = LUC_EMPTY;
    return true;
}

bool luc_basic_raise(luc_basic *vm, int32_t number, const char *format, ...)
{
    if (begin_failure(vm, LUC_STOP_ERROR, number)) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(vm->failure.detail, sizeof vm->failure.detail, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool luc_raise_limit(luc_basic *vm, int32_t number, const char *format, ...)
{
    const bool is_fatal = vm->failure.limits_swallowed++ >= MOST_LIMITS_SWALLOWED;
    if (begin_failure(vm, is_fatal ? LUC_STOP_FATAL : LUC_STOP_ERROR, number)) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(vm->failure.detail, sizeof vm->failure.detail, format, arguments);
        va_end(arguments);
    }
    return false;
}

bool luc_raise_exhausted(luc_basic *vm)
{
    return luc_raise_limit(vm, LUC_FAULT_MEMORY, "the machine has no memory left");
}

bool luc_raise_instruction_limit(luc_basic *vm)
{
    if (!begin_failure(vm, LUC_STOP_FATAL, 0))
        return false;
    if (vm->has_allowance && !vm->heap.has_ticks)
        snprintf(vm->failure.detail, sizeof vm->failure.detail,
                 "the script ran past its limit of instructions for starting; look for a loop that "
                 "never ends");
    else
        snprintf(vm->failure.detail, sizeof vm->failure.detail,
                 "the script ran past its limit of %" PRIu64
                 " instructions in one tick; look for a loop that never ends or never waits",
                 vm->desc.max_instructions);
    return false;
}

bool luc_basic_charge(luc_basic *vm, uint64_t instructions)
{
    vm->budget -= (int64_t)(instructions < UINT32_MAX ? instructions : UINT32_MAX);
    return vm->budget >= 0 || luc_raise_instruction_limit(vm);
}

bool luc_stop_script(luc_basic *vm, luc_stop stop)
{
    begin_failure(vm, stop, 0);
    return false;
}

bool luc_basic_break(luc_basic *vm, const char *message)
{
    if (begin_failure(vm, LUC_STOP_FATAL, 0))
        snprintf(vm->failure.detail, sizeof vm->failure.detail, "%s", message);
    return false;
}

bool luc_basic_quit(luc_basic *vm, int32_t status)
{
    if (!luc_may_change_all(vm, "quit"))
        return false;
    vm->has_quit = true;
    vm->quit_status = status;
    return luc_stop_script(vm, LUC_STOP_QUIT);
}

bool luc_failure_ensure(luc_basic *vm)
{
    return vm->failure.stop == LUC_STOP_NONE &&
           luc_basic_raise(vm, INTERNAL_FAULT, "a native function failed without saying why");
}

bool luc_failure_prefix(luc_basic *vm, const char *format, ...)
{
    if (vm->failure.stop != LUC_STOP_ERROR || vm->failure.is_drafted)
        return false;
    char place[LUC_DETAIL_BYTES / 4], detail[LUC_DETAIL_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(place, sizeof place, format, arguments);
    va_end(arguments);
    memcpy(detail, vm->failure.detail, sizeof detail);
    snprintf(vm->failure.detail, sizeof vm->failure.detail, "%s: %.*s", place,
             (int)(sizeof detail - sizeof place - 2), detail);
    return false;
}

/* Finding the line of each call that a report shows may mean reading all of its unit. */
static int64_t cost_of_report(const luc_basic *vm)
{
    int64_t largest_bytes = 0;
    for (const luc_activation *frame = vm->frame; frame->procedure; frame--) {
        const luc_source *last = frame->procedure->unit->sources;
        largest_bytes = luc_max64(largest_bytes, (int64_t)last->start + last->size_bytes);
    }
    const int64_t depth = vm->frame - vm->frames;
    return REPORT_INSTRUCTIONS + depth +
           luc_min64(depth, LUC_MOST_CALLS_SHOWN) * largest_bytes / LUC_BYTES_PER_INSTRUCTION;
}

const luc_basic_report *luc_failure_draft(luc_basic *vm)
{
    luc_failure *failure = &vm->failure;
    if (failure->is_drafted)
        return &failure->draft.report;

    char message[sizeof failure->draft.message];
    const luc_value raised = vm->roots[LUC_ROOT_RAISED_DESCRIPTION];
    if (luc_is_text(raised))
        snprintf(message, sizeof message, "%.*s (error %" PRId32 ")",
                 (int)luc_min_size(luc_as_text(raised)->size_bytes, LUC_DETAIL_BYTES),
                 luc_as_text(raised)->bytes, failure->number);
    else if (failure->number == 0)
        snprintf(message, sizeof message, "%s", failure->detail);
    else
        snprintf(message, sizeof message, "%s (error %" PRId32 ", %s)",
                 failure->detail[0] ? failure->detail : "the script raised an error",
                 failure->number, luc_fault_text(failure->number));
    luc_draft_from_frames(&failure->draft, vm, message);
    failure->draft.report.number = failure->number;
    failure->is_drafted = true;
    vm->budget -= cost_of_report(vm);
    return &failure->draft.report;
}

static void unwind_to(luc_basic *vm, const luc_activation *last)
{
    while (vm->frame > last) {
        vm->budget -= vm->frame->next - vm->frame->procedure->code;
        luc_pop_frame(vm);
    }
}

bool luc_recover(luc_basic *vm, luc_activation *caller)
{
    luc_failure_ensure(vm);
    luc_activation *catcher = vm->frame;
    while (catcher > caller && !catcher->resumes_next)
        catcher--;
    if (catcher == caller || vm->failure.stop != LUC_STOP_ERROR) {
        if (vm->failure.stop <= LUC_STOP_FATAL)
            luc_failure_draft(vm);
        unwind_to(vm, caller);
        return false;
    }

    unwind_to(vm, catcher);
    luc_err_catch(vm);
    vm->failure.stop = LUC_STOP_NONE;
    const luc_procedure *procedure = catcher->procedure;
    luc_word *resumed =
        procedure->code + luc_procedure_origin(procedure, catcher->next - 1)->resume_word;
    vm->budget += resumed - catcher->next - ERROR_INSTRUCTIONS;
    catcher->next = resumed;
    return true;
}
