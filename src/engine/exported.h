/* A game that `lucero export` has appended to a program. */
#ifndef LUC_ENGINE_EXPORTED_H
#define LUC_ENGINE_EXPORTED_H

#include <limits.h>

#include <lucero/files.h>

#include "base/arena.h"
#include "formats/bundle.h"

/* The folder of an exported game's mods has its name, and then this. */
#define LUC_MODS_ENDING ".mods"

/* All zero for a game that is not exported. */
typedef struct luc_exported {
    bool is_mounted;
    luc_bundle_label label;
    luc_arena mod_paths;
} luc_exported;

/* Finds the running program's own file, and returns whether that has a game. */
bool luc_exported_find_self(char path[PATH_MAX]);

/* As luc_files_mount_game, for an exported game too. Messages then call it `shown_path`. */
bool luc_exported_mount(luc_exported *exported, luc_files *files, const char *path,
                        const char *shown_path, luc_error *err);

/* Puts the mods that lie beside an exported game before those of --mod. */
bool luc_exported_add_mods(luc_engine *engine, luc_error *err);

/* Fails if a flag or a replay would open the console of an exported game that has turned it off. */
bool luc_exported_guard_console(const luc_engine *engine, luc_error *err);

#endif
