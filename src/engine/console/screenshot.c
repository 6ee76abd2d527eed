#include <lucero/image.h>

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/printable.h"
#include "engine/console/console.h"
#include "engine/console/words.h"
#include "engine/engine.h"
#include "vfs/replace.h"

#define FOLDER "screenshots/"
#define ENDING ".png"

enum {
    MOST_NUMBERED = 9999,
    MOST_OF_STRANGERS = 256,
    LONGEST_NAME_BYTES = 100
};

static char *path_in_folder(luc_console *console, const char *file, luc_error *err)
{
    char name[sizeof FOLDER + LUC_LINE_BYTES + sizeof ENDING];
    snprintf(name, sizeof name, FOLDER "%s", file);
    const luc_engine *engine = console->engine;
    const luc_homes nowhere = {NULL};
    char *path = luc_homes_path(console->ctx, engine->host->homes ? engine->host->homes : &nowhere,
                                LUC_HOME_STATE, engine->options.settings.id, name, err);
    if (!path || luc_make_folders_for(path, err))
        return path;
    luc_free(console->ctx, path);
    return NULL;
}

static char *numbered_path(luc_console *console, luc_error *err)
{
    for (int number = 1; number <= MOST_NUMBERED; number++) {
        char file[32];
        snprintf(file, sizeof file, "%04d" ENDING, number);
        char *path = path_in_folder(console, file, err);
        if (!path || access(path, F_OK) != 0)
            return path;
        luc_free(console->ctx, path);
    }
    luc_error_set(err, LUC_ERR_LIMIT, "there are %d numbered screenshots already", MOST_NUMBERED);
    luc_error_suggest(err, "move some away, or give this one a name");
    return NULL;
}

static bool is_plain_name(const char *name)
{
    char printable[LONGEST_NAME_BYTES + 4];
    luc_printable_line(printable, sizeof printable, &name);
    return !*name && luc_is_word_byte(*printable) && !printable[luc_name_bytes(printable)];
}

/* Only the player, in person, can send a picture anywhere but to the game's own folder. */
static char *named_path(luc_console *console, const char *name, luc_error *err)
{
    const size_t size_bytes = strlen(name);
    const bool has_ending =
        size_bytes > strlen(ENDING) && strcasecmp(name + size_bytes - strlen(ENDING), ENDING) == 0;
    char file[LUC_LINE_BYTES + sizeof ENDING];
    snprintf(file, sizeof file, "%s%s", name, has_ending ? "" : ENDING);

    const luc_author author = console->queue.author;
    if (author == LUC_AUTHOR_FLAG || (author == LUC_AUTHOR_PLAYER && strchr(name, '/'))) {
        char *path = luc_alloc_zeroed(console->ctx, strlen(file) + 1, 1, err);
        return path ? memcpy(path, file, strlen(file)) : NULL;
    }
    if (is_plain_name(name))
        return path_in_folder(console, file, err);
    luc_error_set(err, LUC_ERR_ARGUMENT, "'%s' cannot be a screenshot's name", name);
    luc_error_suggest(err, "use letters, digits, _, - and ., with no folder");
    return NULL;
}

/* Else a mod could fill the disk. */
static bool count_screenshot(luc_console *console, luc_error *err)
{
    const luc_author author = console->queue.author;
    luc_queue_charge(console, LUC_HEAVY_COMMAND_WORK);
    if (author == LUC_AUTHOR_PLAYER || author == LUC_AUTHOR_FLAG)
        return true;
    if (console->strangers_screenshot_count == MOST_OF_STRANGERS)
        return luc_error_set(err, LUC_ERR_LIMIT,
                             "a game or a replay can take at most %d screenshots in a run",
                             MOST_OF_STRANGERS);
    console->strangers_screenshot_count++;
    return true;
}

static bool run_screenshot(const luc_console_call *call, luc_error *err)
{
    luc_console *console = call->console;
    const bool shows_all = call->count > 0 && strcmp(call->args[0], "--all") == 0;
    if (call->count == 2 && !shows_all)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "usage: screenshot [--all] [NAME]");
    if (!count_screenshot(console, err))
        return false;
    char *path = call->count > shows_all ? named_path(console, call->args[shows_all], err)
                                         : numbered_path(console, err);
    if (!path)
        return false;
    luc_bitmap picture;
    const bool is_saved = luc_engine_take_picture(console->engine, shows_all, &picture, err) &&
                          luc_bitmap_save_png(console->ctx, &picture, path, err);
    if (is_saved)
        luc_console_print(console, "wrote %s", path);
    luc_free(console->ctx, path);
    return is_saved;
}

static void complete_screenshot(const luc_console_call *call)
{
    if (call->count == 1)
        luc_console_offer(call->console, "--all");
}

const luc_console_command luc_screenshot_commands[] = {
    {"screenshot", "[--all] [NAME]", "Saves the frame; with --all, the console and overlays too",
     run_screenshot, complete_screenshot},
    {NULL},
};
