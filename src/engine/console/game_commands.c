/* The commands that are about the game's files, levels and resources. */
#include <lucero/files.h>
#include <lucero/level.h>

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "engine/console/console.h"
#include "engine/engine.h"
#include "formats/ini_lines.h"
#include "vfs/files.h"

enum {
    TYPE_COLUMN = 6,
    MOST_FILES_LISTED = 200
};

/* Offers the files in a folder and below it, without that folder and their ending if `is_bare`. */
static void offer_files(const luc_console_call *call, const char *folder, const char *ending,
                        bool is_bare)
{
    const luc_files_query query = {.folder = folder, .ending = ending, .is_deep = true};
    char **names = luc_files_list(luc_engine_files(call->engine), &query, NULL, NULL);
    for (char **name = names; name && *name; name++) {
        if (is_bare)
            (*name)[strlen(*name) - strlen(ending)] = '\0';
        luc_console_offer(call->console, *name + (is_bare ? strlen(folder) + 1 : 0));
    }
    luc_free(call->console->ctx, names);
}

static bool run_exec(const luc_console_call *call, luc_error *err)
{
    luc_console *console = call->console;
    luc_files *files = luc_engine_files(call->engine);
    char name[LUC_LINE_BYTES + sizeof ".cfg"];
    snprintf(name, sizeof name, "%s%s", call->args[0], strchr(call->args[0], '.') ? "" : ".cfg");
    luc_queue_charge(console, LUC_HEAVY_COMMAND_WORK);
    luc_file file = {NULL};
    if (!luc_check_stays_inside(name, err) || !luc_files_open(files, name, &file, err))
        return false;
    luc_ini_text text;
    const bool is_text = luc_ini_text_decode(console->ctx, &text, file.bytes, file.size_bytes, err);
    luc_files_close(files, &file);
    if (!is_text)
        return luc_error_prefix(err, "%s", name);

    const size_t mark_bytes = luc_utf8_bom_bytes((const uint8_t *)text.utf8, text.size_bytes);
    const bool is_queued = luc_queue_insert(
        console, text.utf8 + mark_bytes, text.size_bytes - mark_bytes, name, LUC_AUTHOR_GAME, err);
    luc_free(console->ctx, text.utf8);
    return is_queued;
}

static void complete_exec(const luc_console_call *call)
{
    offer_files(call, NULL, ".cfg", false);
}

static bool run_load(const luc_console_call *call, luc_error *err)
{
    luc_queue_charge(call->console, LUC_HEAVY_COMMAND_WORK);
    if (!luc_check_stays_inside(call->args[0], err) ||
        !luc_engine_load_level(call->engine, call->args[0], err))
        return false;
    if (luc_engine_is_halted(call->engine))
        luc_console_resume(call->console);
    luc_flow_settle(call->engine);
    luc_queue_wait_for_level(call->console);
    return true;
}

static void complete_load(const luc_console_call *call)
{
    offer_files(call, "levels", ".level", true);
}

static bool run_files(const luc_console_call *call, luc_error *err)
{
    luc_files *files = luc_engine_files(call->engine);
    luc_queue_charge(call->console, LUC_HEAVY_COMMAND_WORK);
    char **names = luc_files_list(files, &(luc_files_query){.is_deep = true}, NULL, err);
    if (!names)
        return false;
    size_t count = 0;
    for (char **name = names; *name; name++) {
        if ((call->count > 0 && !strcasestr(*name, call->args[0])) || ++count > MOST_FILES_LISTED)
            continue;
        const char *origin = luc_files_origin(files, *name);
        luc_console_print_row(call->console, 3 * TYPE_COLUMN, *name, origin ? origin : "");
    }
    luc_console_print(call->console, "%zu file%s%s", count, count == 1 ? "" : "s",
                      count > MOST_FILES_LISTED ? ", which is too many to list" : "");
    luc_free(call->console->ctx, names);
    return true;
}

static void complete_files(const luc_console_call *call)
{
    offer_files(call, NULL, NULL, false);
}

static bool run_mounts(const luc_console_call *call, luc_error *err)
{
    (void)err;
    const luc_files *files = luc_engine_files(call->engine);
    for (size_t mount = 0; mount < luc_files_mount_count(files); mount++)
        luc_console_print(call->console, "%zu  %s", mount + 1, luc_files_mount_path(files, mount));
    return true;
}

static bool run_resources(const luc_console_call *call, luc_error *err)
{
    (void)err;
    const char *part = call->count > 0 ? call->args[0] : "";
    size_t count = 0;
    for (luc_resource_info info = {0};
         luc_resources_next(luc_engine_resources(call->engine), &info);) {
        if (!strcasestr(info.path, part) && !strcasestr(info.type, part))
            continue;
        char text[LUC_LINE_BYTES];
        snprintf(text, sizeof text, "%s%s%s (%u hold%s)", info.path, *info.options ? " " : "",
                 info.options, (unsigned)info.hold_count, info.hold_count == 1 ? "" : "s");
        luc_console_print_row(call->console, TYPE_COLUMN, info.type, text);
        count++;
    }
    const luc_level *level = luc_engine_level(call->engine);
    luc_console_print(call->console, "%zu resource%s%s%s", count, count == 1 ? "" : "s",
                      level ? ", in the level " : "", level ? level->name : "");
    return true;
}

static void complete_resources(const luc_console_call *call)
{
    for (luc_resource_info info = {0};
         luc_resources_next(luc_engine_resources(call->engine), &info);) {
        luc_console_offer(call->console, info.type);
        luc_console_offer(call->console, info.path);
    }
}

const luc_console_command luc_game_commands[] = {
    {"exec", "FILE", "Runs the commands in one of the game's files", run_exec, complete_exec},
    {"files", "[PART]", "Lists the game's files, and the mount of each", run_files, complete_files},
    {"load", "LEVEL", "Changes to a level", run_load, complete_load},
    {"mounts", "", "Lists the folders and archives, later over earlier", run_mounts},
    {"resources", "[PART]", "Lists what is loaded", run_resources, complete_resources},
    {NULL},
};
