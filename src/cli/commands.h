/* The lucero program's commands. Each gets the program's name and its own arguments, and returns
 * the exit status. */
#ifndef LUC_CLI_COMMANDS_H
#define LUC_CLI_COMMANDS_H

#include <stdbool.h>

int cli_bake(int argc, char **argv);
int cli_basic(int argc, char **argv);
int cli_check(int argc, char **argv);
int cli_doctor(int argc, char **argv);
int cli_explain(int argc, char **argv);
int cli_export(int argc, char **argv);
int cli_new(int argc, char **argv);
int cli_pak(int argc, char **argv);
int cli_prebuild(int argc, char **argv);
int cli_run(int argc, char **argv);
int cli_test(int argc, char **argv);
int cli_view(int argc, char **argv);

typedef struct cli_check_desc {
    const char *path, *shown_path;
    bool needs_main; /* A script or a level to start with. Else it may be a game in C. */
} cli_check_desc;

/* As `lucero check`, but it prints only problems. Returns whether there are none. */
bool cli_check_quietly(const cli_check_desc *desc);

#endif
