/* lucero bake renders a model to a sprite sheet. */
#ifndef LUC_CLI_BAKE_H
#define LUC_CLI_BAKE_H

int cli_bake(int argc, char **argv);

#endif
