/* Keeps the actions' keys in step with the settings under [input], which are their only source. */
#ifndef LUC_ENGINE_REMAP_H
#define LUC_ENGINE_REMAP_H

#include <lucero/engine.h>

/* For luc_layers.check_free_form. `user` is the engine. */
bool luc_remap_check_setting(void *user, const char *name, const char *value, luc_error *err);

/* Call it once the controls and the settings are ready. */
bool luc_remap_start(luc_engine *engine, luc_error *err);

/* Call it once the game has defined its actions. */
void luc_remap_warn_of_misspellings(const luc_engine *engine);

/* Gives an action that is listening the key of this tick, if there is one. */
void luc_remap_hear_key(luc_engine *engine);

/* Saves or loads the actions that the game has defined, with its keys for them, and then the input.
 * The player's own keys stay. */
void luc_remap_keep(luc_engine *engine, luc_stash *stash);

#endif
