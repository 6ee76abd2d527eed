/* The commands that make, check, test and run a game's folder. */
#ifndef LUC_CLI_RUN_H
#define LUC_CLI_RUN_H

int cli_new(int argc, char **argv);
int cli_check(int argc, char **argv);
int cli_test(int argc, char **argv);
int cli_run(int argc, char **argv);

#endif
