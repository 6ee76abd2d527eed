/* lucero export: makes one executable with the game inside. */
#ifndef LUC_CLI_EXPORT_H
#define LUC_CLI_EXPORT_H

int cli_export(int argc, char **argv);

#endif
