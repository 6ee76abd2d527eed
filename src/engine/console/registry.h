/* The commands and variables that a game has added, over the built-in commands. */
#ifndef LUC_ENGINE_CONSOLE_REGISTRY_H
#define LUC_ENGINE_CONSOLE_REGISTRY_H

#include <lucero/console.h>

enum {
    LUC_CONSOLE_NAME_BYTES = 64
};

/* Of `command` and `variable`, one is zeroed. */
typedef struct luc_addition {
    struct luc_addition *next; /* In order of name. */
    luc_console_command command;
    luc_console_variable variable;
    char texts[]; /* The name comes first. */
} luc_addition;

typedef struct luc_registry {
    luc_addition *first;
    size_t count;
} luc_registry;

/* These ignore letter case, and give NULL if there is none. */
const luc_console_command *luc_registry_command(const luc_registry *registry, const char *name);
const luc_console_variable *luc_registry_variable(const luc_registry *registry, const char *name);

/* The command whose name follows that of `command`, or the first for NULL. */
const luc_console_command *luc_registry_next(const luc_registry *registry,
                                             const luc_console_command *command);

void luc_console_offer_commands(luc_console *console);

#endif
