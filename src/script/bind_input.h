/* What the tables of input, remapping and typing share. */
#ifndef LUC_SCRIPT_BIND_INPUT_H
#define LUC_SCRIPT_BIND_INPUT_H

#include "script/script.h"

const luc_input *luc_script_input(const luc_call *call);
/* The action that an argument names; else LUC_ACTION_NONE, with an error raised. */
luc_action luc_script_action(const luc_call *call, size_t argument);
/* Sets the result to a key's name, or to "" for LUC_KEY_NONE. */
bool luc_script_give_key(luc_call *call, luc_key key);

#endif
