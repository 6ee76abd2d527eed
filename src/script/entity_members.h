/* For the tables of Entity's members: properties that stand for members of luc_entity_state. */
#ifndef LUC_SCRIPT_ENTITY_MEMBERS_H
#define LUC_SCRIPT_ENTITY_MEMBERS_H

#include "script/worlds.h"

/* The state of `call->self`, or NULL after raising an error. The second fails inside Draw. */
const luc_entity_state *luc_script_state(const luc_call *call);
luc_entity_state *luc_script_state_to_change(const luc_call *call);

/* Defines get_NAME and let_NAME. */
#define STATE_PROPERTY(name, member, give, taken)                   \
    static bool get_##name(luc_call *call)                          \
    {                                                               \
        const luc_entity_state *state = luc_script_state(call);     \
        return state && give(call, state->member);                  \
    }                                                               \
    static bool let_##name(luc_call *call)                          \
    {                                                               \
        luc_entity_state *state = luc_script_state_to_change(call); \
        if (state)                                                  \
            state->member = taken;                                  \
        return state != NULL;                                       \
    }

#define FIXED_PROPERTY(name, member) \
    STATE_PROPERTY(name, member, luc_script_give_fixed, luc_script_fixed(call, 0))
#define WHOLE_PROPERTY(name, member) \
    STATE_PROPERTY(name, member, luc_script_give_long, luc_script_int(call, 0))
#define FLAG_PROPERTY(name, member) \
    STATE_PROPERTY(name, member, luc_script_give_bool, luc_value_bool(call->args[0]))

/* The two rows for those. */
/* clang-format off */
#define PROPERTY_ROWS(Name, name, given, taken, help) \
    {"Property Get " #Name "() As " given, get_##name, help}, \
    {"Property Let " #Name "(value As " taken ")", let_##name, "Sets it."}
/* clang-format on */
#define NUMBER_ROWS(Name, name, help) PROPERTY_ROWS(Name, name, "Double", "Number", help)
#define WHOLE_ROWS(Name, name, help) PROPERTY_ROWS(Name, name, "Long", "Number", help)
#define FLAG_ROWS(Name, name, help) PROPERTY_ROWS(Name, name, "Boolean", "Boolean", help)

#endif
