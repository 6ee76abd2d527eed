#include "engine/game_files.h"

#include <limits.h>
#include <string.h>

#include "base/context.h"
#include "engine/engine.h"
#include "vfs/file.h"
#include "vfs/files.h"

#define BUILT_IN "(built in)"

static bool mount_part(luc_engine *engine, luc_error *err)
{
    const luc_options *options = &engine->options;
    luc_pak *pak = luc_pak_open_part(engine->ctx, engine->game->path, options->archive_offset,
                                     options->archive_bytes, err);
    return pak && luc_files_mount_pak(engine->files, pak, BUILT_IN, err);
}

static bool mount_game(luc_engine *engine, luc_error *err)
{
    const luc_game *game = engine->game;
    if (game->files.open && !luc_files_mount_source(engine->files, &game->files, BUILT_IN, err))
        return false;
    if (engine->options.archive_bytes)
        return mount_part(engine, err);
    const char *shown_path = engine->options.operand ? engine->options.operand : game->path;
    if (game->path)
        return luc_exported_mount(&engine->exported, engine->files, game->path, shown_path, err);
    const luc_file_source disk = luc_disk_source(engine->ctx);
    return game->files.open || luc_files_mount_source(engine->files, &disk, "(the disk)", err);
}

bool luc_engine_mount(luc_engine *engine, luc_error *err)
{
    engine->files = luc_files_create(engine->ctx, err);
    if (!engine->files)
        return false;
    engine->files->copies_archives = engine->options.watches;
    const size_t flag_count = engine->options.mod_count;
    if (!mount_game(engine, err) || !luc_exported_add_mods(engine, err))
        return false;
    engine->first_mod_mount = luc_files_mount_count(engine->files);
    for (size_t index = 0; index < engine->options.mod_count; index++) {
        if (!luc_files_mount(engine->files, engine->options.mods[index], err))
            return index + flag_count >= engine->options.mod_count &&
                   luc_error_prefix(err, "--mod");
    }
    engine->ctx->files = luc_files_source(engine->files);
    return true;
}

bool luc_engine_has_own_files(const luc_engine *engine)
{
    return engine->game->path || engine->game->files.open;
}

void luc_engine_name_mounted(const luc_engine *engine, char *path, size_t mount, const char *name)
{
    const char *folder = luc_files_mount_path(engine->files, mount);
    snprintf(path, PATH_MAX, "%s%s%s", folder,
             *folder && folder[strlen(folder) - 1] != '/' ? "/" : "", name);
}

bool luc_check_stays_inside(const char *name, luc_error *err)
{
    bool stays = *name != '/' && *name != '\\';
    for (const char *part = name; *part; part += strspn(part, "/\\")) {
        const size_t size_bytes = strcspn(part, "/\\");
        stays &= size_bytes != 2 || strncmp(part, "..", 2) != 0;
        part += size_bytes;
    }
    if (stays)
        return true;
    luc_error_set(err, LUC_ERR_ARGUMENT, "'%s' is outside the game's files", name);
    return luc_error_suggest(err, "put it in the game's folder, or in one that --mod names");
}

luc_files *luc_engine_files(const luc_engine *engine)
{
    return engine->files;
}
