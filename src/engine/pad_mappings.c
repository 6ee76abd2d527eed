#include "engine/pad_mappings.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/context.h"
#include "base/utf8.h"
#include "engine/engine.h"
#include "formats/text_file.h"
#include "pads/mapping.h"
#include "vfs/file.h"
#include "vfs/files.h"

#define LINES_VARIABLE "SDL_GAMECONTROLLERCONFIG"
#define FILE_VARIABLE "SDL_GAMECONTROLLERCONFIG_FILE"

enum {
    MOST_WARNINGS_OF_A_FILE = 10,
    MOST_FILE_MIB = 4,
    MOST_MAPPINGS = 4096 /* SDL compares each with all before it. */
};

typedef struct gathering {
    luc_engine *engine;
    luc_context *ctx;
    char *lines;
    size_t size_bytes, capacity;
    size_t mapping_count; /* The player's count apart, so that a game cannot crowd them out. */
} gathering;

static bool add_mapping(gathering *all, const luc_pad_mapping *mapping, luc_error *err)
{
    const luc_pad_mapping_text line = luc_pad_mapping_format(mapping);
    char *lines = luc_grow(all->ctx, all->lines, &all->capacity,
                           all->size_bytes + strlen(line.text) + sizeof "\n", 1, err);
    if (!lines)
        return false;
    all->lines = lines;
    all->size_bytes = (size_t)(stpcpy(stpcpy(lines + all->size_bytes, line.text), "\n") - lines);
    return true;
}

static void warn_of_line(const gathering *all, const char *origin, size_t number,
                         luc_mapping_verdict verdict, const luc_error *fault)
{
    luc_log(all->ctx, LUC_LOG_WARNING, "%s:%zu: ignoring %s: %s%s%s%s", origin, number,
            verdict == LUC_MAPPING_FLAWED ? "a part of the mapping" : "the mapping", fault->message,
            fault->remedy[0] ? " (" : "", fault->remedy, fault->remedy[0] ? ")" : "");
}

static bool add_text(gathering *all, const char *origin, const char *text, luc_error *err)
{
    size_t fault_count = 0, foreign_count = 0;
    const size_t bytes_before = all->size_bytes;
    for (size_t number = 1; *text; number++) {
        /* Files that were joined may have a mark in the middle. */
        text += luc_utf8_bom_bytes((const uint8_t *)text, strnlen(text, 3));
        luc_pad_mapping mapping;
        luc_error fault;
        const luc_mapping_verdict verdict = luc_pad_mapping_read(&mapping, text, &fault);
        if (verdict <= LUC_MAPPING_FLAWED && ++all->mapping_count > MOST_MAPPINGS) {
            luc_log(all->ctx, LUC_LOG_WARNING,
                    "%s:%zu: ignoring the rest: the limit is %d mappings", origin, number,
                    MOST_MAPPINGS);
            break;
        }
        if (verdict <= LUC_MAPPING_FLAWED && !add_mapping(all, &mapping, err))
            return false;
        if ((verdict == LUC_MAPPING_FLAWED || verdict == LUC_MAPPING_BROKEN) &&
            ++fault_count <= MOST_WARNINGS_OF_A_FILE)
            warn_of_line(all, origin, number, verdict, &fault);
        foreign_count += verdict == LUC_MAPPING_FOREIGN;
        text += strcspn(text, "\r\n");
        text += luc_line_end_bytes(text);
    }
    if (fault_count > MOST_WARNINGS_OF_A_FILE)
        luc_log(all->ctx, LUC_LOG_WARNING, "%s: %zu lines in all have faults", origin, fault_count);
    if (foreign_count > 0 && all->size_bytes == bytes_before)
        luc_log(all->ctx, LUC_LOG_WARNING,
                "%s: no mapping is for platform:Linux, and other platforms number a pad's controls "
                "differently",
                origin);
    return true;
}

static bool survive(const gathering *all, const luc_error *fault, luc_error *err)
{
    if (fault->code == LUC_ERR_MEMORY)
        return luc_error_set(err, fault->code, "%s", fault->message);
    luc_log(all->ctx, LUC_LOG_WARNING, "ignoring a file of controller mappings: %s",
            fault->message);
    return true;
}

static bool add_file(gathering *all, const char *path, const luc_file *file, luc_error *err)
{
    luc_error fault;
    size_t text_bytes = 0;
    char *text = NULL;
    if (file->size_bytes > (size_t)MOST_FILE_MIB << 20)
        luc_error_set(&fault, LUC_ERR_LIMIT, "it is over the limit of %d MiB", MOST_FILE_MIB);
    else
        text = luc_text_file_decode(all->ctx, file->bytes, file->size_bytes, &text_bytes, &fault);
    if (!text) {
        luc_error_prefix(&fault, "%s", path);
        return survive(all, &fault, err);
    }
    const bool is_added = add_text(all, path, text, err);
    luc_free(all->ctx, text);
    return is_added;
}

static bool add_mounted(gathering *all, size_t mount, luc_error *err)
{
    luc_files *files = all->engine->files;
    luc_file file = {.bytes = NULL};
    luc_error fault;
    if (!luc_files_open_in(files, mount, LUC_PAD_MAPPINGS_FILE, &file, &fault))
        return fault.code == LUC_ERR_NOT_FOUND || survive(all, &fault, err);
    char path[PATH_MAX];
    luc_engine_name_mounted(all->engine, path, mount, LUC_PAD_MAPPINGS_FILE);
    const bool is_added = add_file(all, path, &file, err);
    luc_files_close(files, &file);
    return is_added;
}

static bool add_game_and_mods(gathering *all, luc_error *err)
{
    const luc_engine *engine = all->engine;
    for (size_t mount = luc_engine_has_own_files(engine) ? 0 : engine->first_mod_mount;
         mount < luc_files_mount_count(engine->files); mount++) {
        if (!add_mounted(all, mount, err))
            return false;
    }
    all->mapping_count = 0;
    return true;
}

static bool add_from_disk(gathering *all, const char *path, bool is_optional, luc_error *err)
{
    luc_file file = {.bytes = NULL};
    luc_error fault;
    if (!path || !*path)
        return true;
    if (!luc_disk_read(all->ctx, path, &file, &fault))
        return (is_optional && fault.code == LUC_ERR_NOT_FOUND) || survive(all, &fault, err);
    const bool is_added = add_file(all, path, &file, err);
    luc_free(all->ctx, file.token);
    return is_added;
}

/* `folder` is in the one that holds the settings of every game. */
static bool add_players(gathering *all, const char *folder, luc_error *err)
{
    if (!all->engine->configuration.player_path)
        return true;
    char *path = luc_homes_path(all->ctx, all->engine->host->homes, LUC_HOME_CONFIG, folder,
                                LUC_PAD_MAPPINGS_FILE, err);
    const bool is_added = path && add_from_disk(all, path, true, err);
    luc_free(all->ctx, path);
    return is_added;
}

bool luc_pad_mappings_gather(luc_engine *engine, char **lines, luc_error *err)
{
    const luc_settings *settings = &engine->options.settings;
    const char *given = getenv(LINES_VARIABLE);
    gathering all = {engine, engine->ctx};
    const bool is_whole = add_game_and_mods(&all, err) && add_players(&all, ".", err) &&
                          add_players(&all, settings->id, err) &&
                          add_from_disk(&all, settings->pad_mappings_path, false, err) &&
                          add_from_disk(&all, getenv(FILE_VARIABLE), false, err) &&
                          add_text(&all, LINES_VARIABLE, given ? given : "", err);
    if (!is_whole)
        luc_free(engine->ctx, all.lines);
    *lines = is_whole ? all.lines : NULL;
    return is_whole;
}
