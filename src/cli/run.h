/* The commands that make, check, test and run a game's folder. */
#ifndef LUC_CLI_RUN_H
#define LUC_CLI_RUN_H

#include <stdbool.h>

typedef struct cli_check_desc {
    const char *path, *shown_path;
    bool needs_main; /* A script or a level to start with. Else it may be a game in C. */
} cli_check_desc;

/* As `lucero check`, but it prints only problems. Returns whether there are none. */
bool cli_check_quietly(const cli_check_desc *desc);

int cli_new(int argc, char **argv);
int cli_check(int argc, char **argv);
int cli_test(int argc, char **argv);
int cli_run(int argc, char **argv);

#endif
