/* What the console's files share, and what the engine calls. */
#ifndef LUC_ENGINE_CONSOLE_CONSOLE_H
#define LUC_ENGINE_CONSOLE_CONSOLE_H

#include <lucero/console.h>

#include "engine/console/display.h"
#include "engine/console/notice.h"
#include "engine/console/overlays.h"
#include "engine/console/prompt.h"
#include "engine/console/queue.h"
#include "engine/console/registry.h"

struct luc_console {
    luc_engine *engine;
    luc_context *ctx;
    bool is_enabled; /* The player can reach it. */
    bool is_unpaced;

    luc_registry registry;
    luc_console_language language;
    luc_queue queue;
    struct luc_offers *offers; /* While a word is being completed. */
    struct luc_bind *binds;    /* One for each key, or NULL. */

    bool is_open;
    int32_t opening_ticks; /* How far it has slid in. */
    luc_lines scrollback;
    int32_t rows_below; /* How far it is scrolled back. */
    luc_console_prompt prompt;

    luc_lines halt_text;
    int32_t halt_rows_above;

    luc_overlays overlays;
    luc_notice notice;
    luc_display display;
    int32_t strangers_screenshot_count;
    bool is_stale;      /* It would look different if it were drawn again. */
    bool is_in_capture; /* --exec has shown something, so --screenshot includes it. */
};

/* console.c */
luc_console *luc_console_create(luc_engine *engine, luc_error *err);
void luc_console_destroy(luc_console *console);
/* A part of start-up, once the settings are known. */
bool luc_console_open(luc_engine *engine, luc_error *err);
void luc_console_close(luc_engine *engine);
/* Removes the game's commands, variables and language, while what they point to is still there. */
void luc_console_forget_game(luc_console *console);
/* Has the game's autoexec.cfg run, if there is one. */
bool luc_console_queue_autoexec(luc_console *console, luc_error *err);
/* Once the game has started: runs autoexec.cfg and --exec. */
void luc_console_start(luc_console *console);
/* Takes a tick's input and runs the commands that are due. */
void luc_console_update(luc_console *console);
/* Runs the binds of keys that go to the game. */
void luc_console_take_game_keys(luc_console *console, const luc_input *input);
void luc_console_clear(luc_console *console);
/* Adds to the scrollback, and writes to the terminal if the running command's author reads that. */
void luc_console_say(luc_console *console, luc_tone tone, const char *text);
/* The same for a mistake, which goes to standard error. */
void luc_console_complain(luc_console *console, luc_tone tone, const char *text);
void luc_console_say_error(luc_console *console, const luc_error *error);
/* Prints a row of a listing, whose first column is padded to a width. */
void luc_console_print_row(luc_console *console, int32_t width, const char *name, const char *text);
/* Whether the running command may put something over the frame. */
bool luc_console_ask_to_show(luc_console *console);

/* For snapshots. These keep what the game wrote, and leave the player's own as it is. */
void luc_binds_keep(luc_console *console, luc_stash *stash);
void luc_aliases_keep(luc_console *console, luc_stash *stash);
void luc_queue_keep(luc_console *console, luc_stash *stash);

/* dispatch.c: runs one command, which is shorter than LUC_LINE_BYTES. */
bool luc_console_dispatch(luc_console *console, const char *text, luc_error *err);
/* Whether a text is left to the language. */
bool luc_console_is_code(const luc_console *console, const char *text);
/* The command that a text calls, if it does. */
const luc_console_command *luc_console_command_of(const luc_console *console, const char *text);

/* For `bind` and `alias`: what follows the first word, as it is, unless it is all in quotes. */
const char *luc_console_body_of(const luc_console_call *call);

/* variables.c: the settings, and what games add. */
bool luc_console_has_variable(const luc_console *console, const char *name);
/* These fail if there is no such variable. */
bool luc_console_show_variable(luc_console *console, const char *name, bool with_help,
                               luc_error *err);
bool luc_console_set_variable(luc_console *console, const char *name, const char *value,
                              luc_error *err);
void luc_console_offer_variables(luc_console *console);
void luc_console_offer_values(luc_console *console, const char *name);

/* complete.c */
void luc_console_complete(luc_console *console);
/* Completes "on" and "off". */
void luc_console_offer_switch(const luc_console_call *call);
/* The nearest command or variable to a misspelt name, as the remedy of an error. */
void luc_console_suggest(luc_console *console, const char *name, luc_error *err);

/* binds.c */
void luc_console_press_binds(luc_console *console, const luc_input *input, bool is_only_games);
bool luc_console_is_bound(const luc_console *console, luc_key key);
void luc_console_free_binds(luc_console *console);

/* halt.c */
void luc_console_resume(luc_console *console);
/* Takes one tick's input while the halt screen shows and the console is closed. */
void luc_console_update_halt(luc_console *console, const luc_input *input);

/* history.c: the typed lines are kept from run to run, if the player's files are in use. */
void luc_console_load_history(luc_console *console);
void luc_console_save_history(luc_console *console);

/* The built-in commands. Each table ends with a NULL name. */
extern const luc_console_command luc_general_commands[], luc_help_commands[],
    luc_variable_commands[], luc_bind_commands[], luc_game_commands[], luc_screenshot_commands[],
    luc_reload_commands[], luc_save_commands[];

/* Adds text to the scrollback alone, in the colour of a level. */
void luc_console_write(luc_console *console, luc_log_level level, const char *text);

#endif
