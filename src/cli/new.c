/* lucero new: starts a game's folder from a template. */
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/numbers.h"
#include "base/path.h"
#include "cli/commands.h"
#include "cli/embed.h"
#include "cli/report.h"
#include "cli/template_files.h"
#include "config/game_id.h"
#include "engine/main.h"
#include "formats/ini.h"
#include "vfs/file.h"

CLI_EMBED(template_ini, "templates/game.ini")
CLI_EMBED(template_world_ini, "templates/world.ini")

typedef struct game_template {
    const char *name;
    bool is_in_c;
    bool is_bare; /* It opens no world. */
} game_template;

static const game_template templates[] = {
    {.name = "hello", .is_bare = true},
    {.name = "isometric"},
    {.name = "platformer"},
    {.name = "c", .is_in_c = true, .is_bare = true},
};

static bool choose_template(void *target, const char *value, luc_error *err)
{
    for (size_t index = 0; index < LUC_COUNT_OF(templates); index++) {
        if (strcasecmp(value, templates[index].name) == 0) {
            *(game_template *)target = templates[index];
            return true;
        }
    }
    return luc_error_set(err, LUC_ERR_ARGUMENT,
                         "there is no template '%s'; there are hello, isometric, platformer and c",
                         value);
}

/* Hidden files, such as .git, may be there. */
static bool make_empty_folder(const char *path, luc_error *err)
{
    if (mkdir(path, 0777) != 0 && errno != EEXIST)
        return luc_disk_fail(path, "make the folder", err);
    DIR *folder = opendir(path);
    if (!folder)
        return luc_disk_fail(path, "use it as a folder", err);
    const struct dirent *entry;
    while ((entry = readdir(folder)) && entry->d_name[0] == '.')
        continue;
    if (entry) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "%s: the folder is not empty", path);
        luc_error_suggest(err, "name a new folder; nothing is ever overwritten");
    }
    const bool is_empty = !entry;
    closedir(folder);
    return is_empty;
}

/* `inner` is a folder in the game's, which is made if need be. */
static bool write_file(const char *folder, const char *inner, const char *name, luc_file contents,
                       luc_error *err)
{
    char path[PATH_MAX + 64];
    snprintf(path, sizeof path, "%s/%s", folder, inner);
    if (mkdir(path, 0777) != 0 && errno != EEXIST)
        return luc_disk_fail(path, "make the folder", err);
    snprintf(path, sizeof path, "%s/%s/%s", folder, inner, name);
    FILE *output = luc_output_open(path, err);
    if (output)
        fwrite(contents.bytes, 1, contents.size_bytes, output);
    return output && luc_output_close(output, path, err);
}

static bool write_own_files(const char *folder, const game_template *chosen, luc_error *err)
{
    for (const template_file *file = template_files; file->name; file++) {
        const luc_file contents = {file->start, (uintptr_t)file->end - (uintptr_t)file->start};
        if (strcmp(file->template_name, chosen->name) == 0 &&
            !write_file(folder, file->folder, file->name, contents, err))
            return false;
    }
    return true;
}

static bool write_ini(luc_context *ctx, const char *folder, const game_template *chosen,
                      luc_error *err)
{
    luc_ini_entry title = {.section = "game", .key = "title", .value = luc_path_last_part(folder)};
    const luc_game_id id = luc_game_id_from_name(title.value);
    if (!luc_ini_check_entry(&title, NULL))
        title.value = id.text;
    const luc_file plain =
        chosen->is_bare ? CLI_EMBEDDED(template_ini) : CLI_EMBEDDED(template_world_ini);
    size_t size_bytes;
    char *named = luc_ini_edit(ctx, plain.bytes, plain.size_bytes,
                               &(luc_ini_entry){.section = "game", .key = "id", .value = id.text},
                               &size_bytes, err);
    char *titled =
        named ? luc_ini_edit(ctx, (const uint8_t *)named, size_bytes, &title, &size_bytes, err)
              : NULL;
    const bool is_written =
        titled &&
        write_file(folder, ".", "game.ini", (luc_file){(const uint8_t *)titled, size_bytes}, err);
    luc_free(ctx, named);
    luc_free(ctx, titled);
    return is_written;
}

static bool write_game(const char *path, const game_template *chosen, luc_error *err)
{
    char folder[PATH_MAX];
    if (!make_empty_folder(path, err))
        return false;
    if (!realpath(path, folder))
        return luc_disk_fail(path, "find the folder", err);
    luc_context *ctx = luc_context_create(NULL, err);
    const bool is_written =
        ctx && write_ini(ctx, folder, chosen, err) && write_own_files(folder, chosen, err);
    luc_context_destroy(ctx);
    return is_written;
}

int cli_new(int argc, char **argv)
{
    static const luc_flag flags[] = {
        {"--template", "NAME", "hello (the default), isometric or platformer, in BASIC; or c",
         choose_template},
        {NULL},
    };
    game_template chosen = templates[0];
    const luc_usage usage = {.program = CLI_PROGRAM,
                             .command = "new",
                             .operand_name = "DIR",
                             .about = "Starts a game in a new folder.",
                             .flags = flags,
                             .target = &chosen,
                             .runs_no_engine = true};
    luc_options options;
    int status;
    if (!luc_main_parse(&options, &usage, argc, argv, &status))
        return status;
    luc_error err;
    if (!write_game(options.operand, &chosen, &err))
        return cli_fail(&err);
    printf("Made %s. Go there and run %s; then edit %s.\n", options.operand,
           chosen.is_in_c ? "`make run`" : "`lucero .`", chosen.is_in_c ? "main.c" : "main.bas");
    return LUC_EXIT_SUCCESS;
}
