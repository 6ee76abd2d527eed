/* lucero pak creates, lists and extracts archives. */
#ifndef LUC_CLI_PAK_H
#define LUC_CLI_PAK_H

#include <lucero/base.h>

/* Prints each message after the program's name. */
extern const luc_logger cli_standard_error;

int cli_pak(int argc, char **argv);

#endif
