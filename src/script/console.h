/* The scripts' part in the console. */
#ifndef LUC_SCRIPT_CONSOLE_H
#define LUC_SCRIPT_CONSOLE_H

#include "basic/session.h"
#include "script/script.h"

typedef struct luc_script_console {
    luc_session session;
    bool has_shown_error;                  /* Of the line or command that is running. */
    struct luc_script_addition *additions; /* The commands and variables that scripts have added. */
} luc_script_console;

/* In console.c. Makes BASIC the console's language. */
void luc_script_open_console(luc_script *script);
void luc_script_close_console(luc_script *script);
/* As luc_session_run, with the names that the console sees. */
bool luc_script_evaluate(luc_script *script, const char *text, luc_value *values, luc_error *err);
/* Calls a GetRef for a console command, so that a mistake in it does not halt the game. */
bool luc_script_call_for_console(luc_script *script, luc_value callable, const luc_value *args,
                                 size_t count, luc_value *result, luc_error *err);

/* In bind_console.c. Removes what a level's scripts added. */
void luc_script_remove_level_commands(luc_script *script);
void luc_script_keep_commands(luc_script *script, luc_stash *stash);

#endif
