/* The C source that lucero prebuild writes. */
#ifndef LUC_CLI_PREBUILD_H
#define LUC_CLI_PREBUILD_H

#include <stdio.h>

#include <lucero/firmware.h>

/* How every such source starts. */
#define CLI_SOURCE_MARK "/* Made by `lucero prebuild`."

typedef struct cli_symbol {
    char text[200];
} cli_symbol;

/* A name for C, from any file's name: "Big hero.png" and "sheet" give Big_hero_sheet. */
cli_symbol cli_symbol_for(const char *file_name, const char *kind);
/* Takes a name that the user chose, if C allows it. */
bool cli_symbol_parse(cli_symbol *symbol, const char *name, luc_error *err);

void cli_print_sheet(FILE *output, const cli_symbol *symbol, const luc_prebuilt_sheet *sheet);
void cli_print_sound(FILE *output, const cli_symbol *symbol, const luc_prebuilt_sound *sound);

#endif
