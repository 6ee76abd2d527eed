/* The player's saves, the quick save, and suspending. docs/saves.md has an example. */
#ifndef LUCERO_SAVE_H
#define LUCERO_SAVE_H

#include <lucero/engine.h>

LUC_BEGIN_DECLS

/* Writes a save's values or sets them, as luc_game.keep does a snapshot's. */
typedef void (*luc_keep_function)(luc_engine *engine, void *user, luc_stash *stash);

/* A slot's name is any UTF-8 text of 1 to 72 bytes, in either letter case. A game can have 1000
 * slots, of up to 16 MiB each. */

/* Stores what `keep` writes. Whatever goes wrong, the slot has its old save or the new, whole. */
LUC_API bool luc_engine_save_data(luc_engine *engine, const char *slot, luc_keep_function keep,
                                  void *user, luc_error *err);
/* Has `keep` read a save. It is not called if there is none, which is LUC_ERR_NOT_FOUND, or if the
 * file is damaged. If it fails, it may have set some variables. */
LUC_API bool luc_engine_load_data(luc_engine *engine, const char *slot, luc_keep_function keep,
                                  void *user, luc_error *err);
/* Sets whether a slot has a save, though it may be a damaged one. */
LUC_API bool luc_engine_data_exists(luc_engine *engine, const char *slot, bool *exists,
                                    luc_error *err);
/* Empties a slot, if it is not empty already. */
LUC_API bool luc_engine_delete_data(luc_engine *engine, const char *slot, luc_error *err);
/* The names of the slots in use, in lower case: whole numbers in order, then the rest, then NULL.
 * It is one block, for luc_free. `count` may be NULL. */
LUC_API char **luc_engine_list_data(luc_engine *engine, size_t *count, luc_error *err);

/* The rest store the whole game, so they need luc_game.keep. */

/* After this tick, writes the quick save. The player is told how it went. */
LUC_API void luc_engine_quick_save(luc_engine *engine);
/* After this tick, goes back to the quick save. If that fails, the game goes on. */
LUC_API void luc_engine_quick_load(luc_engine *engine);
/* Whether there is a quick save. */
LUC_API bool luc_engine_quick_save_exists(luc_engine *engine);

/* Ends the run after this tick as closing the window does, so that with saves.suspend the next goes
 * on from here. After luc_engine_quit, the next starts afresh. */
LUC_API void luc_engine_suspend(luc_engine *engine);
/* With false, the next run starts afresh if this one ends now: for a title screen or an ending. */
LUC_API void luc_engine_allow_suspend(luc_engine *engine, bool is_allowed);
/* Whether the game is starting only for a snapshot to take its place. */
LUC_API bool luc_engine_is_resuming(const luc_engine *engine);

LUC_END_DECLS

#endif
