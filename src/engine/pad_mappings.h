/* Gathers controller mappings from the game, the player and the environment. */
#ifndef LUC_ENGINE_PAD_MAPPINGS_H
#define LUC_ENGINE_PAD_MAPPINGS_H

#include <lucero/engine.h>

#define LUC_PAD_MAPPINGS_FILE "gamecontrollerdb.txt"

/* Gives the lines that luc_input_config takes, for luc_free; with none, NULL. A bad line or file
 * gets a warning and is left out, so only a lack of memory fails. */
bool luc_pad_mappings_gather(luc_engine *engine, char **lines, luc_error *err);

#endif
