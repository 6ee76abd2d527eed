/* How the commands print errors, and names from files that may be a stranger's. */
#ifndef LUC_CLI_REPORT_H
#define LUC_CLI_REPORT_H

#include <stdio.h>

#include <lucero/base.h>

#define CLI_PROGRAM "lucero"

/* Prints one line and its end. Nothing in it can start another or command the terminal. */
void cli_print_line(FILE *output, const char *format, ...) LUC_PRINTF(2);

/* Prints each warning and error after the program's name. */
extern const luc_logger cli_standard_error;

/* These print an error, and return the exit status: of a failure, and of wrong usage. */
int cli_fail(const luc_error *error);
int cli_fail_usage(const luc_error *error);

typedef enum cli_part {
    CLI_PART_BASIC,
    CLI_PART_3D
} cli_part;

/* Says that `what`, such as "the demo", needs a part that configure left out. Returns false. */
bool cli_lack_part(const char *what, cli_part part, luc_error *err);

/* For the value of a flag that names a file to write: refuses "-". */
bool cli_check_output_name(const char *name, luc_error *err);

#endif
