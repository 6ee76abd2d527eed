#include "engine/game_files.h"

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

luc_files *luc_engine_files(const luc_engine *engine)
{
    return engine->files;
}
