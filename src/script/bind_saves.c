/* Saves, the quick save and suspending. */
#include <string.h>

#include "base/stash.h"
#include "script/host.h"

/* A cost may depend only on what the script stores, never on where the slots are. A change waits
 * for the disk. */
enum {
    CHANGE_INSTRUCTIONS = 25000,
    READ_INSTRUCTIONS = 2000,
    FIND_INSTRUCTIONS = 200,
    BYTES_PER_INSTRUCTION = 2
};

typedef struct transfer {
    luc_call *call;
    luc_value value;
    bool is_out_of_instructions;
} transfer;

static void keep_value(luc_engine *engine, void *user, luc_stash *stash)
{
    (void)engine;
    transfer *job = user;
    luc_script_begin_keeping(job->call->user, stash, LUC_KEEP_VALUES);
    luc_stash_value(stash, "value", &job->value);
    luc_keeper_end(stash);
    job->is_out_of_instructions =
        !luc_basic_charge(job->call->vm, stash->size_bytes / BYTES_PER_INSTRUCTION);
    if (job->is_out_of_instructions)
        luc_error_set(luc_stash_error(stash), LUC_ERR_LIMIT, "the script has run for too long");
}

/* Charges for a call, and gives its slot's name; or NULL. */
static const char *begin(const luc_call *call, uint64_t instructions)
{
    size_t size_bytes = 0;
    const char *slot = luc_value_text(call->args[0], &size_bytes);
    if (memchr(slot, '\0', size_bytes)) {
        luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "a slot's name cannot contain Chr(0)");
        return NULL;
    }
    return luc_basic_charge(call->vm, instructions) ? slot : NULL;
}

static bool save_data(luc_call *call)
{
    const char *slot =
        luc_script_may_change(call, "save") ? begin(call, CHANGE_INSTRUCTIONS) : NULL;
    transfer job = {call, call->args[1]};
    luc_error err;
    return slot && (luc_engine_save_data(luc_script_engine(call), slot, keep_value, &job, &err) ||
                    (!job.is_out_of_instructions && luc_script_raise(call, &err)));
}

static bool load_data(luc_call *call)
{
    const char *slot = begin(call, READ_INSTRUCTIONS);
    if (!slot)
        return false;
    transfer job = {call, luc_value_empty()};
    luc_error err;
    if (luc_engine_load_data(luc_script_engine(call), slot, keep_value, &job, &err))
        call->result = job.value;
    else if (err.code != LUC_ERR_NOT_FOUND)
        return !job.is_out_of_instructions && luc_script_raise(call, &err);
    else if (luc_script_is_given(call, 1))
        call->result = call->args[1];
    return true;
}

static bool data_exists(luc_call *call)
{
    const char *slot = begin(call, FIND_INSTRUCTIONS);
    bool exists = false;
    luc_error err;
    return slot && (luc_engine_data_exists(luc_script_engine(call), slot, &exists, &err)
                        ? luc_script_give_bool(call, exists)
                        : luc_script_raise(call, &err));
}

static bool delete_data(luc_call *call)
{
    const char *slot =
        luc_script_may_change(call, "delete a save") ? begin(call, CHANGE_INSTRUCTIONS) : NULL;
    luc_error err;
    return slot && (luc_engine_delete_data(luc_script_engine(call), slot, &err) ||
                    luc_script_raise(call, &err));
}

static bool list_data(luc_call *call)
{
    if (!luc_basic_charge(call->vm, READ_INSTRUCTIONS))
        return false;
    luc_error err;
    char **names = luc_engine_list_data(luc_script_engine(call), NULL, &err);
    return names ? luc_script_give_names(call, names) : luc_script_raise(call, &err);
}

static bool ask(const luc_call *call, const char *what, void (*request)(luc_engine *engine))
{
    if (!luc_script_may_change(call, what))
        return false;
    request(luc_script_engine(call));
    return true;
}

static bool quick_save(luc_call *call)
{
    return ask(call, "save", luc_engine_quick_save);
}

static bool quick_load(luc_call *call)
{
    return ask(call, "load the quick save", luc_engine_quick_load);
}

static bool quick_save_exists(luc_call *call)
{
    return luc_basic_charge(call->vm, FIND_INSTRUCTIONS) &&
           luc_script_give_bool(call, luc_engine_quick_save_exists(luc_script_engine(call)));
}

static bool suspend(luc_call *call)
{
    return ask(call, "suspend the game", luc_engine_suspend);
}

static bool allow_suspend(luc_call *call)
{
    if (!luc_script_may_change(call, "allow or forbid suspending"))
        return false;
    luc_engine_allow_suspend(luc_script_engine(call), luc_value_bool(call->args[0]));
    return true;
}

static bool is_resuming(luc_call *call)
{
    return luc_script_give_bool(call, luc_engine_is_resuming(luc_script_engine(call)));
}

static const luc_native natives[] = {
    {"Sub SaveData(slot As String, value)", save_data,
     "Keeps a value, with all that it leads to, for later runs. A slot is a number or any name."},
    {"Function LoadData(slot As String, Optional fallback) As Variant", load_data,
     "A copy of the value that was saved; if there is none, Empty or the fallback. Keep an object "
     "with Set."},
    {"Function DataExists(slot As String) As Boolean", data_exists, "Whether a slot has a save."},
    {"Sub DeleteData(slot As String)", delete_data, "Empties a slot."},
    {"Function ListData() As List", list_data,
     "The names of the slots that have a save, in lower case and in order."},
    {"Sub QuickSave()", quick_save, "Stores the whole game after this tick, as F5 does."},
    {"Sub QuickLoad()", quick_load, "Goes back to the quick save after this tick, as F9 does."},
    {"Function QuickSaveExists() As Boolean", quick_save_exists, "Whether there is a quick save."},
    {"Sub Suspend()", suspend,
     "Ends the game after this tick. With saves.suspend, the next run goes on from there; after "
     "Quit, it starts afresh."},
    {"Sub AllowSuspend(Optional allowed As Boolean = True)", allow_suspend,
     "With False, a player who leaves now starts afresh next time: for a title screen or an "
     "ending."},
    {"Function IsResuming() As Boolean", is_resuming,
     "In Start, whether a suspended game is about to take the new one's place."},
    {0},
};

const luc_library luc_bind_saves = {.title = "Saves", .natives = natives};
