#include "engine/exported.h"

#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/stat.h>

#include "config/game_id.h"
#include "engine/engine.h"
#include "vfs/files.h"

#define OWN_FILE "/proc/self/exe"

static bool take_if_exported(char path[PATH_MAX], const char *candidate)
{
    if (!candidate || !luc_bundle_recognize(candidate))
        return false;
    /* A file that has been deleted, or never had a name, is still found through /proc. */
    if (!realpath(candidate, path))
        snprintf(path, PATH_MAX, "%s", candidate);
    return true;
}

/* The second way serves without /proc, and when the dynamic loader was run as a command. */
bool luc_exported_find_self(char path[PATH_MAX])
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives it so. */
    const char *as_started = (const char *)getauxval(AT_EXECFN);
    return take_if_exported(path, OWN_FILE) || take_if_exported(path, as_started);
}

bool luc_exported_mount(luc_exported *exported, luc_files *files, const char *path,
                        const char *shown_path, luc_error *err)
{
    if (!luc_bundle_recognize(path))
        return luc_files_mount_game(files, path, err);
    luc_bundle bundle;
    if (!luc_bundle_open(&bundle, path, err))
        return false;
    if (!luc_game_id_check(bundle.label.id, err))
        return luc_error_prefix(err, "%s", path);
    luc_pak *pak =
        luc_pak_open_part(files->ctx, path, bundle.archive_offset, bundle.archive_bytes, err);
    exported->label = bundle.label;
    exported->is_mounted = pak && luc_files_mount_pak(files, pak, shown_path, err);
    return exported->is_mounted;
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool add_mod(luc_engine *engine, size_t place, const char *path, luc_error *err)
{
    luc_options *options = &engine->options;
    if (options->mod_count == LUC_MAX_MODS)
        return luc_error_set(err, LUC_ERR_LIMIT, "%s: the limit is %d mods", path, LUC_MAX_MODS);
    const char *copy = luc_arena_text(&engine->exported.mod_paths, path, strlen(path), err);
    if (!copy)
        return false;
    for (size_t index = options->mod_count++; index > place; index--)
        options->mods[index] = options->mods[index - 1];
    options->mods[place] = copy;
    return true;
}

bool luc_exported_add_mods(luc_engine *engine, luc_error *err)
{
    char folder[PATH_MAX + sizeof LUC_MODS_ENDING];
    if (!engine->exported.is_mounted)
        return true;
    snprintf(folder, sizeof folder, "%s" LUC_MODS_ENDING, engine->game->path);
    if (!is_folder(folder))
        return true;

    engine->exported.mod_paths.ctx = engine->ctx;
    luc_directory *directory = luc_directory_read(engine->ctx, folder, err);
    bool are_added = directory != NULL;
    for (size_t index = 0, count = 0; are_added && index < directory->count; index++) {
        char path[sizeof folder + NAME_MAX + 1];
        snprintf(path, sizeof path, "%s/%s", folder, directory->entries[index].name);
        if (is_folder(path) || luc_pak_recognize(path))
            are_added = add_mod(engine, count++, path, err);
        else if (!luc_name_ends_with(path, ".txt"))
            luc_log(engine->ctx, LUC_LOG_WARNING, "%s is left out: a mod is a folder or a .pak",
                    path);
    }
    luc_directory_destroy(directory);
    return are_added;
}

/* The game's own tests may open it, since nobody plays those. */
bool luc_exported_guard_console(const luc_engine *engine, luc_error *err)
{
    if (!engine->exported.is_mounted || engine->host->examiner)
        return true;
    const luc_layered *console = luc_layers_find(&engine->configuration.layers, "game.console");
    const char *authors = console->values[luc_layered_top(console, LUC_LAYER_GAME)];
    if (strcmp(authors, "no") != 0 || strcmp(luc_layered_value(console), "no") == 0)
        return true;
    luc_error_set(err, LUC_ERR_UNSUPPORTED,
                  "game.console cannot be turned on: this game was exported with it off");
    return luc_error_suggest(err, "only its author can change that, in game.ini");
}
