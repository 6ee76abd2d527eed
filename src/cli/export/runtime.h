/* The program that a game is appended to. It may be for another CPU, and is never run. */
#ifndef LUC_CLI_EXPORT_RUNTIME_H
#define LUC_CLI_EXPORT_RUNTIME_H

#include <limits.h>
#include <stdio.h>

#include "formats/elf.h"

typedef struct cli_runtime {
    char path[PATH_MAX];
    luc_file file;
    size_t program_bytes; /* Without any game that it has already. */
    luc_elf elf;
} cli_runtime;

/* With no path it is the lucero-runtime beside this program. Close it even if this fails. */
bool cli_runtime_open(cli_runtime *runtime, const char *path, luc_error *err);
void cli_runtime_close(cli_runtime *runtime);

/* Whether it is lucero-runtime, and not the user's own program. */
bool cli_runtime_is_stock(const cli_runtime *runtime);

/* Says what a player's machine must have. */
void cli_runtime_print_needs(const cli_runtime *runtime, FILE *output);

#endif
