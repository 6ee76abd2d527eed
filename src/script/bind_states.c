/* States, which are objects with some of six Subs, and processes, which are GetRefs. */
#include <string.h>

#include "base/context.h"
#include "base/numbers.h"
#include "basic/inspect.h"
#include "script/host.h"

typedef struct callee {
    luc_script *script;
    luc_context *ctx;
    luc_pin pin;
    /* A process that a level's script added ends with the level. */
    bool belongs_to_level;
    uint64_t level_serial;
    luc_process process;
} callee;

/* Of both a state and a process, in a snapshot. */
static const char stored_name[] = "BASIC";

static callee *allocate_callee(luc_script *script, luc_error *err)
{
    luc_context *ctx = luc_engine_context(script->engine);
    callee *made = luc_alloc(ctx, 1, sizeof *made, err);
    if (made)
        *made = (callee){.script = script, .ctx = ctx, .level_serial = script->level_serial};
    return made;
}

static callee *create_callee(const luc_call *call)
{
    luc_error err;
    callee *made = allocate_callee(call->user, &err);
    if (!made) {
        luc_script_raise(call, &err);
        return NULL;
    }
    if (luc_value_pin(call->vm, call->args[0], &made->pin))
        return made;
    luc_free(made->ctx, made);
    return NULL;
}

static void keep(luc_engine *engine, void *user, luc_stash *stash)
{
    (void)engine;
    callee *kept = user;
    luc_stash_pin(stash, "object", &kept->pin);
    LUC_STASH(stash, "belongs_to_level", &kept->belongs_to_level);
    LUC_STASH(stash, "level_serial", &kept->level_serial);
    LUC_STASH(stash, "id", &kept->process.id);
}

/* One that Finish asked for outlives the VM. */
static void release(void *user)
{
    callee *released = user;
    if (released->script->vm)
        luc_pin_release(released->script->vm, &released->pin);
    luc_free(released->ctx, released);
}

static void tell(void *user, const char *member)
{
    const callee *state = user;
    luc_script *script = state->script;
    const luc_value object = luc_pin_value(script->vm, state->pin);
    if (!luc_value_has_member(object, member) || luc_engine_is_halted(script->engine))
        return;
    luc_script_enter(script);
    luc_script_leave(script, luc_basic_invoke(script->vm, object, member, NULL, 0, NULL, NULL));
}

#define PASS_ON(name, member)                        \
    static void name(luc_engine *engine, void *user) \
    {                                                \
        (void)engine;                                \
        tell(user, member);                          \
    }

PASS_ON(enter, "Enter")
PASS_ON(update, "Update")
PASS_ON(pause_state, "Pause")
PASS_ON(resume, "Resume")
PASS_ON(leave, "Leave")

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    (void)engine;
    luc_script *script = ((callee *)user)->script;
    luc_script_begin_draw(script, screen);
    tell(user, "Draw");
    luc_script_end_draw(script);
}

static bool check_state(luc_basic *vm, luc_value object)
{
    static const char *const members[] = {"Enter", "Update", "Draw", "Pause", "Resume", "Leave"};
    bool has_any = false;
    for (size_t index = 0; index < LUC_COUNT_OF(members); index++) {
        if (!luc_value_has_member(object, members[index]))
            continue;
        if (!luc_script_check_method(vm, object, members[index]))
            return false;
        has_any = true;
    }
    return has_any ||
           luc_basic_raise(vm, LUC_FAULT_TYPE,
                           "a state needs a Public Sub such as Update or Draw, and %s has none",
                           luc_value_type_name(object));
}

static luc_state state_of(callee *object)
{
    return (luc_state){
        .enter = enter,
        .update = update,
        .draw = draw,
        .pause = pause_state,
        .resume = resume,
        .leave = leave,
        .release = release,
        .user = object,
        .name = stored_name,
        .keep = keep,
    };
}

bool luc_script_revive_state(luc_engine *engine, void *user, const char *name, luc_state *state)
{
    const luc_game *own = &((const luc_script *)user)->desc.game;
    if (strcmp(name, stored_name) != 0)
        return own->revive_state && own->revive_state(engine, own->user, name, state);
    *state = state_of(allocate_callee(user, NULL));
    return state->user != NULL;
}

static bool add_state(const luc_call *call,
                      bool (*add)(luc_engine *, const luc_state *, luc_error *))
{
    if (!luc_script_may_change(call, "change the state") || !check_state(call->vm, call->args[0]))
        return false;
    luc_state state = state_of(create_callee(call));
    state.shows_below = luc_value_bool(call->args[1]);
    luc_error err;
    if (!state.user || add(luc_script_engine(call), &state, &err))
        return state.user != NULL;
    release(state.user);
    return luc_script_raise(call, &err);
}

static bool push_state(luc_call *call)
{
    return add_state(call, luc_engine_push_state);
}

static bool replace_state(luc_call *call)
{
    return add_state(call, luc_engine_replace_state);
}

static bool drop_states(const luc_call *call, bool (*drop)(luc_engine *, luc_error *))
{
    luc_error err;
    return luc_script_may_change(call, "change the state") &&
           (drop(luc_script_engine(call), &err) || luc_script_raise(call, &err));
}

static bool pop_state(luc_call *call)
{
    return drop_states(call, luc_engine_pop_state);
}

static bool pop_all_states(luc_call *call)
{
    return drop_states(call, luc_engine_pop_all_states);
}

static bool state_count(luc_call *call)
{
    return luc_script_give_long(call, (int64_t)luc_engine_state_count(luc_script_engine(call)));
}

static void run_process(luc_engine *engine, void *user)
{
    const callee *process = user;
    luc_script *script = process->script;
    if (process->belongs_to_level && process->level_serial != script->level_serial)
        luc_engine_remove_process(engine, process->process);
    else if (!luc_engine_is_halted(engine))
        luc_script_call(script, luc_pin_value(script->vm, process->pin), NULL, 0);
}

static luc_process_desc process_of(callee *object)
{
    return (luc_process_desc){
        .run = run_process, .release = release, .user = object, .name = stored_name, .keep = keep};
}

bool luc_script_revive_process(luc_engine *engine, void *user, const char *name,
                               luc_process_desc *process)
{
    const luc_game *own = &((const luc_script *)user)->desc.game;
    if (strcmp(name, stored_name) != 0)
        return own->revive_process && own->revive_process(engine, own->user, name, process);
    *process = process_of(allocate_callee(user, NULL));
    return process->user != NULL;
}

static bool check_process(luc_basic *vm, luc_value process)
{
    luc_inspection usage = {0};
    if (!luc_inspect_usage(&usage, process))
        return luc_basic_raise(vm, LUC_FAULT_TYPE,
                               "a process is a Sub, as in GetRef(\"Blink\"), and not %s",
                               luc_value_type_name(process));
    const bool needs_arguments = usage.text[0] && usage.text[0] != '[';
    return !needs_arguments ||
           luc_basic_raise(vm, LUC_FAULT_ARGUMENT_COUNT,
                           "a process gets no arguments, and this Sub takes %s", usage.text);
}

static bool add_process(luc_call *call)
{
    const luc_script *script = call->user;
    callee *process =
        luc_script_may_change(call, "add a process") && check_process(call->vm, call->args[0])
            ? create_callee(call)
            : NULL;
    if (!process)
        return false;
    process->belongs_to_level = luc_script_is_level_calling(script);
    luc_error err;
    const luc_process_desc desc = process_of(process);
    process->process = luc_engine_add_process(script->engine, &desc, &err);
    if (process->process.id)
        return luc_script_give_long(call, process->process.id);
    release(process);
    return luc_script_raise(call, &err);
}

static bool remove_process(luc_call *call)
{
    const luc_script *script = call->user;
    const luc_process process = {(uint32_t)luc_value_long(call->args[0])};
    return luc_script_may_change(call, "remove a process") &&
           luc_script_give_bool(call, process.id != script->tasks.id &&
                                          luc_engine_remove_process(script->engine, process));
}

static const luc_native natives[] = {
    {"Sub PushState(state As Object, Optional showsBelow As Boolean = False)", push_state,
     "After this tick, lets an object's Update and Draw take over. It may also have Enter, Pause, "
     "Resume and Leave."},
    {"Sub ReplaceState(state As Object, Optional showsBelow As Boolean = False)", replace_state,
     "As PushState, but in place of the top state."},
    {"Sub PopState()", pop_state,
     "After this tick, leaves the top state and goes back to what is under it."},
    {"Sub PopAllStates()", pop_all_states, "After this tick, leaves every state."},
    {"Function StateCount() As Long", state_count, "How many states there are."},
    {"Function AddProcess(process As Object) As Long", add_process,
     "Calls a Sub, from GetRef, in every tick and under any state. It gives an id for "
     "RemoveProcess."},
    {"Function RemoveProcess(id As Long) As Boolean", remove_process,
     "Stops a process at once, and says whether there was one."},
    {0},
};

const luc_library luc_bind_states = {.title = "States and processes", .natives = natives};
