#include "cli/export/source.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/path.h"
#include "cli/report.h"
#include "config/game_id.h"
#include "vfs/file.h"
#include "vfs/files.h"
#include "vfs/pak_tools.h"

static bool open_archive(luc_context *ctx, cli_source *source, luc_error *err)
{
    luc_bundle bundle = {.label = source->label, .archive_bytes = SIZE_MAX};
    if (luc_bundle_recognize(source->path) && !luc_bundle_open(&bundle, source->path, err))
        return false;
    source->label = bundle.label;
    source->pak =
        luc_pak_open_part(ctx, source->path, bundle.archive_offset, bundle.archive_bytes, err);
    return source->pak != NULL;
}

static bool open_folder(luc_context *ctx, cli_source *source, const char *path, const char *script,
                        luc_error *err)
{
    source->contents.problems.report = &cli_standard_error;
    source->contents.folder = luc_folder_open(ctx, path, err);
    return source->contents.folder && cli_contents_choose(&source->contents, script, err);
}

/* game.ini stands for its folder, as it does when a game is run. */
static bool open_file(luc_context *ctx, cli_source *source, luc_error *err)
{
    const char *name = luc_path_last_part(source->path);
    char folder[PATH_MAX];
    const bool is_script = luc_name_ends_with(name, ".bas") || luc_name_ends_with(name, ".ex3");
    if (!is_script && luc_name_compare(name, "game.ini") != 0) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "%s is no game", source->path);
        return luc_error_suggest(err, "give a game's folder, a .pak or a .bas file");
    }
    if (is_script)
        snprintf(source->label.script, sizeof source->label.script, "%s", name);
    return open_folder(ctx, source, luc_folder_path_of(folder, source->path),
                       is_script ? name : NULL, err);
}

bool cli_source_open(luc_context *ctx, cli_source *source, const char *path, luc_error *err)
{
    *source = (cli_source){.path = path};
    struct stat status;
    if (stat(path, &status) != 0) {
        luc_disk_fail(path, "open", err);
        return luc_error_suggest(err, "give a game's folder, a .pak or a .bas file");
    }
    snprintf(source->label.id, sizeof source->label.id, "%s", luc_game_id_from_path(path).text);
    if (S_ISDIR(status.st_mode))
        return open_folder(ctx, source, path, NULL, err);
    return luc_bundle_recognize(path) || luc_pak_recognize(path) ? open_archive(ctx, source, err)
                                                                 : open_file(ctx, source, err);
}

void cli_source_close(cli_source *source)
{
    cli_contents_free(&source->contents);
    luc_folder_close(source->contents.folder);
    luc_pak_close(source->pak);
}

bool cli_source_pack(const cli_source *source, FILE *output, const char *path, luc_error *err)
{
    const cli_contents *contents = &source->contents;
    if (!source->pak)
        return luc_pak_write(output, path, contents->folder, contents->taken.items,
                             contents->taken.count, &cli_standard_error, err);
    return fwrite(source->pak->whole.bytes, source->pak->whole.size_bytes, 1, output) == 1 ||
           luc_disk_fail(path, "write", err);
}

bool cli_source_owns(const cli_source *source, const char *real_path)
{
    const luc_folder *folder = source->contents.folder;
    char own[PATH_MAX];
    if (!folder)
        return realpath(source->path, own) && strcmp(own, real_path) == 0;
    return strncmp(real_path, folder->root, folder->root_bytes) == 0 &&
           real_path[folder->root_bytes] == '/';
}
