/* What scripts can do with tasks, besides the statements StartTask and Wait. */
#include "basic/convert.h"
#include "basic/library/library.h"
#include "basic/task.h"

static bool stop(luc_call *call)
{
    luc_object *task = luc_as_object(call->self);
    luc_task_end(call->vm, task);
    return task != call->vm->scheduler.running || luc_stop_script(call->vm, LUC_STOP_TASK);
}

static bool is_done(luc_call *call)
{
    call->result = luc_box_bool(luc_task_of(luc_as_object(call->self))->is_done);
    return true;
}

static const luc_native members[] = {
    {"Sub Stop()", stop, "Ends the task where it is. Tasks that wait for it go on."},
    {"Property Get IsDone() As Boolean", is_done, "Whether the task has ended, for any reason."},
    {0},
};

const luc_native_class luc_task_class = {
    .name = "Task",
    .help = "A Sub that runs beside the rest of the script and can Wait. StartTask gives one.",
    .members = members,
    .data_bytes = sizeof(luc_task),
    .slot_count = LUC_TASK_SLOT_COUNT,
};

/* The compiler knows these two by their functions, and turns them into instructions. */
bool luc_native_start_task(luc_call *call)
{
    return luc_basic_raise(call->vm, LUC_FAULT_UNSUPPORTED, "StartTask must be called by its name");
}

bool luc_native_wait(luc_call *call)
{
    return luc_basic_raise(call->vm, LUC_FAULT_UNSUPPORTED, "Wait must be called by its name");
}

static bool send_signal(luc_call *call)
{
    const luc_value signal = call->args[0];
    if (!luc_may_change_all(call->vm, "send a signal"))
        return false;
    if (!luc_is_text(signal) && !luc_is_object(signal))
        return luc_basic_raise(call->vm, LUC_FAULT_TYPE, "a signal is a text or an object, not %s",
                               luc_describe(signal).text);
    call->result = luc_box_long((int32_t)luc_signal_send(call->vm, signal));
    return true;
}

static bool timed_out(luc_call *call)
{
    luc_object *task = call->vm->scheduler.running;
    call->result = luc_box_bool(task && luc_task_of(task)->has_timed_out);
    return true;
}

static bool current_task(luc_call *call)
{
    const luc_object *task = call->vm->scheduler.running;
    call->result = task ? luc_box_object(task) : LUC_NOTHING;
    return true;
}

static bool ticks(luc_call *call)
{
    call->result = luc_box_wide((int64_t)call->vm->scheduler.clocks[LUC_CLOCK_FREE].tick);
    return true;
}

static const luc_native natives[] = {
    {"Function StartTask(call) As Task", luc_native_start_task,
     "Makes a task of a call to a Sub, as in StartTask Patrol(guard). It runs in the next tick, or "
     "later in this one if a task starts it."},
    {"Sub Wait(Optional what = 1, Optional limit As Long)", luc_native_wait,
     "Pauses this task for so many ticks, or until a signal comes or a task ends, but for no more "
     "ticks than the limit."},
    {"Function Signal(signal) As Long", send_signal,
     "Wakes the tasks that now wait for this text or object, and gives their number."},
    {"Function TimedOut() As Boolean", timed_out,
     "Whether this task's last Wait ended by reaching its limit."},
    {"Function CurrentTask() As Task", current_task, "The task that is running, or Nothing."},
    {"Function Ticks() As Long", ticks, "How many ticks have begun."},
    {0},
};

static const luc_native_class *const classes[] = {&luc_task_class, NULL};

const luc_library luc_library_tasks = {.title = "Tasks", .natives = natives, .classes = classes};
