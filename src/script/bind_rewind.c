/* Running the game backwards. */
#include <lucero/rewind.h>

#include "script/bind_input.h"

static bool enable(luc_call *call)
{
    if (!luc_script_may_change(call, "switch rewinding on or off"))
        return false;
    luc_engine_enable_rewind(luc_script_engine(call), luc_value_bool(call->args[0]));
    return true;
}

static bool run_backwards(luc_call *call)
{
    if (!luc_script_may_change(call, "rewind"))
        return false;
    luc_rewind_desc desc = {.ticks = luc_script_int(call, 0), .speed = luc_script_int(call, 1)};
    if (desc.ticks < 0 || desc.speed < 1)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                               "Rewind needs ticks from 0 up, and a speed from 1 up");
    if (*luc_script_text(call, 2)) {
        desc.while_held = luc_script_action(call, 2);
        if (!desc.while_held)
            return false;
    }
    return luc_script_give_bool(call, desc.ticks > 0 &&
                                          luc_engine_rewind(luc_script_engine(call), &desc));
}

static bool forget_past(luc_call *call)
{
    if (!luc_script_may_change(call, "forget the past"))
        return false;
    luc_engine_forget_past(luc_script_engine(call));
    return true;
}

static bool past_ticks(luc_call *call)
{
    return luc_script_give_long(call, luc_engine_past_ticks(luc_script_engine(call)));
}

static bool rewound_ticks(luc_call *call)
{
    return luc_script_give_long(call, luc_engine_rewound_ticks(luc_script_engine(call)));
}

static bool is_rewinding(luc_call *call)
{
    return luc_script_give_bool(call, luc_engine_is_rewinding(luc_script_engine(call)));
}

static const luc_native natives[] = {
    {"Sub EnableRewind(Optional enabled As Boolean = True)", enable,
     "Starts or stops keeping the past, which the action \"rewind\" runs back through."},
    {"Function Rewind(ticks As Number, Optional speed As Number = 1, Optional whileHeld As String) "
     "As Boolean",
     run_backwards,
     "Runs backwards after this tick, for that many ticks or until an action is let go. False if "
     "there is no past."},
    {"Sub ForgetPast()", forget_past,
     "Makes this tick the earliest to go back to, as at a checkpoint."},
    {"Function PastTicks() As Long", past_ticks, "How many ticks can be taken back."},
    {"Function RewoundTicks() As Long", rewound_ticks,
     "How many have been, in this run. It is the one thing that a rewind does not undo."},
    {"Function IsRewinding() As Boolean", is_rewinding,
     "For Draw: whether the game is running backwards."},
    {0},
};

const luc_library luc_bind_rewind = {.title = "Rewinding", .natives = natives};
