/* The game that is built into the program: assets/demo. */
#ifndef LUC_CLI_DEMO_H
#define LUC_CLI_DEMO_H

#include "engine/options.h"

#define CLI_DEMO_ID "lamplighter"

/* Returns the exit status. */
int cli_run_demo(luc_options *options);

#endif
