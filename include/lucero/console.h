/* The console: commands and variables, and the screen that a game halts on. */
#ifndef LUCERO_CONSOLE_H
#define LUCERO_CONSOLE_H

#include <lucero/engine.h>

LUC_BEGIN_DECLS

typedef struct luc_console luc_console;

/* The game's console. With game.console off the player cannot reach it, but these calls work. */
LUC_API luc_console *luc_engine_console(const luc_engine *engine);

/* Stops calling the game's update and draw, and shows a text of any number of lines until the
 * player continues or quits. luc_main also prints it on standard error. With an unpaced driver the
 * run ends instead. A run that ends halted has the status 1. */
LUC_API void luc_engine_halt(luc_engine *engine, const char *text);
/* Whether the game is halted. */
LUC_API bool luc_engine_is_halted(const luc_engine *engine);

/* Prints a command's answer, of one line or more. Under --exec it goes to standard output too. */
LUC_API void luc_console_print(luc_console *console, const char *format, ...) LUC_PRINTF(2);
/* Queues lines of commands, which run before the next update. Their mistakes are printed. */
LUC_API bool luc_console_run(luc_console *console, const char *text, luc_error *err);
/* Opens or closes the console. */
LUC_API void luc_console_show(luc_console *console, bool is_open);
/* Whether it is open, and so has all the input. */
LUC_API bool luc_console_is_open(const luc_console *console);

/* A command as it was typed. Its texts last for the call. */
typedef struct luc_console_call {
    luc_engine *engine;
    luc_console *console;
    const char *const *args; /* The words after its name, without their quotes. */
    size_t count;
    const char *text; /* All that follows its name, as it is. */
    void *user;       /* From the command. */
    LUC_RESERVED(4);
} luc_console_call;

typedef struct luc_console_command {
    const char *name; /* Letters, digits, "_", "-" and ".", in any case. */
    /* Such as "ITEM [COUNT]" or "WORD...". A call with too few or too many words is refused. */
    const char *usage;
    const char *help; /* One line. */
    bool (*run)(const luc_console_call *call, luc_error *err);
    /* For Tab: calls luc_console_offer with what the last of `args` could be. May be NULL. */
    void (*complete)(const luc_console_call *call);
    void (*release)(void *user); /* Once it is removed or replaced. May be NULL. */
    void *user;
    LUC_RESERVED(8);
} luc_console_command;

/* Give it `number`, or `is_on`, or `get` and `set`. */
typedef struct luc_console_variable {
    const char *name;
    const char *help; /* One line. */
    int32_t *number;
    int32_t low, high; /* Of `number`. Default: any. */
    bool *is_on;
    const char *(*get)(void *user);
    bool (*set)(void *user, const char *value, luc_error *err); /* Default: it is read-only. */
    void (*release)(void *user); /* Once it is removed or replaced. May be NULL. */
    void *user;
    LUC_RESERVED(8);
} luc_console_variable;

/* Adds a command, in place of anything of its name. It is copied, with its texts. */
LUC_API bool luc_console_add_command(luc_console *console, const luc_console_command *command,
                                     luc_error *err);
/* Adds a variable in the same way. */
LUC_API bool luc_console_add_variable(luc_console *console, const luc_console_variable *variable,
                                      luc_error *err);
/* Removes what was added under a name. Returns whether there was anything. */
LUC_API bool luc_console_remove(luc_console *console, const char *name);
/* Inside a `complete`, offers a word. One that does not start with what was typed is ignored. */
LUC_API void luc_console_offer(luc_console *console, const char *word);

/* What takes the lines that are not commands. A game in BASIC has BASIC. */
typedef struct luc_console_language {
    /* Runs `text` and prints its value. With LUC_ERR_NOT_FOUND, a command may be suggested. */
    bool (*evaluate)(const luc_console_call *call, luc_error *err);
    /* For `help`: prints what the name in `text` means, or an outline for "". May be NULL. */
    bool (*explain)(const luc_console_call *call, luc_error *err);
    /* Offers the names that `text` could be the start of. May be NULL. */
    void (*complete)(const luc_console_call *call);
    void *user;
    LUC_RESERVED(8);
} luc_console_language;

/* Sets the language, which is copied. With NULL there is none. */
LUC_API void luc_console_set_language(luc_console *console, const luc_console_language *language);

LUC_END_DECLS

#endif
