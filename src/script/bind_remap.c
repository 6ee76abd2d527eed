/* Defining actions, and changing their keys. */
#include "script/bind_input.h"

enum {
    CHANGE_INSTRUCTIONS = 500 /* It goes through the settings. */
};

static bool define_action(luc_call *call)
{
    luc_error err;
    return luc_script_may_change(call, "define an action") &&
           luc_basic_charge(call->vm, CHANGE_INSTRUCTIONS) &&
           (luc_engine_define_action(luc_script_engine(call), luc_script_text(call, 0),
                                     luc_script_text(call, 1), &err) ||
            luc_script_refuse_name(call, &err));
}

static luc_action action_to_change(const luc_call *call)
{
    const bool may_change = luc_script_may_change(call, "change an action's keys") &&
                            luc_basic_charge(call->vm, CHANGE_INSTRUCTIONS);
    return may_change ? luc_script_action(call, 0) : LUC_ACTION_NONE;
}

static bool remap_action(luc_call *call)
{
    luc_error err;
    const luc_action action = action_to_change(call);
    return action && (luc_engine_remap_action(luc_script_engine(call), action,
                                              luc_script_text(call, 1), &err) ||
                      luc_script_refuse_name(call, &err));
}

static bool reset_action(luc_call *call)
{
    luc_error err;
    const luc_action action = action_to_change(call);
    return action && (luc_engine_reset_action(luc_script_engine(call), action, &err) ||
                      luc_script_raise(call, &err));
}

static bool listen_for_key(luc_call *call)
{
    const luc_action action = action_to_change(call);
    if (action)
        luc_engine_listen_for_key(luc_script_engine(call), action);
    return action != LUC_ACTION_NONE;
}

static bool stop_listening(luc_call *call)
{
    if (!luc_script_may_change(call, "stop listening for a key"))
        return false;
    luc_engine_listen_for_key(luc_script_engine(call), LUC_ACTION_NONE);
    return true;
}

static bool listening_for(luc_call *call)
{
    const char *const name =
        luc_action_name(luc_script_input(call), luc_engine_listening_for(luc_script_engine(call)));
    return luc_script_give_text(call, name);
}

static bool action_names(luc_call *call)
{
    luc_script_items list = {0};
    bool is_well = true;
    const char *name;
    for (luc_action action = 1; is_well && (name = luc_action_name(luc_script_input(call), action));
         action++)
        is_well = luc_script_gather_text(&list, call, name);
    return luc_script_give_items(call, &list, is_well);
}

static bool action_keys(luc_call *call)
{
    luc_script_items list = {0};
    const luc_action action = luc_script_action(call, 0);
    bool is_well = action != LUC_ACTION_NONE;
    luc_key key;
    for (size_t i = 0; is_well && (key = luc_action_key(luc_script_input(call), action, i)); i++)
        is_well = luc_script_gather_text(&list, call, luc_key_name(key));
    return luc_script_give_items(call, &list, is_well);
}

static const luc_native natives[] = {
    {"Sub DefineAction(action As String, keys As String)", define_action,
     "Adds an action: DefineAction \"jump\", \"space, pad_a\". Keys from game.ini or the player "
     "come first."},
    {"Function ActionNames() As Array", action_names, "The names of all actions."},
    {"Function ActionKeys(action As String) As Array", action_keys,
     "The names of an action's keys. To show them: Join(ActionKeys(\"jump\"), \", \")."},
    {"Sub RemapAction(action As String, keys As String)", remap_action,
     "Gives an action other keys, such as \"j, pad_b\", and keeps them for the player's next "
     "visit."},
    {"Sub ResetAction(action As String)", reset_action,
     "Forgets the player's keys for an action, so that it has the game's again."},
    {"Sub ListenForKey(action As String)", listen_for_key,
     "Remaps an action to the next key or button pressed; Escape cancels. Until then the game sees "
     "no keys."},
    {"Function ListeningFor() As String", listening_for,
     "The action that ListenForKey is still waiting on, or \"\"."},
    {"Sub StopListening()", stop_listening, "Cancels ListenForKey, as when the time runs out."},
    {0},
};

const luc_library luc_bind_remap = {.title = "Remapping", .natives = natives};
