/* The engine's side of a game's files. */
#ifndef LUC_ENGINE_GAME_FILES_H
#define LUC_ENGINE_GAME_FILES_H

#include <lucero/files.h>

/* Mounts the game and then its mods, and makes them the source of the engine's context. */
bool luc_engine_mount(luc_engine *engine, luc_error *err);

/* Whether it has a path or a source. A program with neither reads the disk at large, so a file that
 * lies where it is run is not its game.ini, nor anything else that is read unasked. */
bool luc_engine_has_own_files(const luc_engine *engine);

/* What messages call a file at the top of a mount. `path` has PATH_MAX bytes. */
void luc_engine_name_mounted(const luc_engine *engine, char *path, size_t mount, const char *name);

/* Refuses a stranger's name for a file if it is absolute or has a "..". The tree's own care is not
 * enough, since that may be the whole disk. */
bool luc_check_stays_inside(const char *name, luc_error *err);

#endif
