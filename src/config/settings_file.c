#include "config/settings_file.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/context.h"
#include "config/values.h"
#include "formats/ini.h"
#include "vfs/file.h"
#include "vfs/name.h"
#include "vfs/replace.h"

enum {
    PLAYER_FORMAT = 1,
    MOST_READ_KIB = 1024,
    MOST_WRITTEN_KIB = 256,
    MOST_WARNINGS = 20,
    MOST_SET_ASIDE = 100
};

static const char new_player_file[] =
    "; Your settings for this game. It changes only the lines of what you choose in play.\n"
    "[settings]\n"
    "format = 1\n";

typedef struct reader {
    luc_layers *layers;
    luc_layer layer;
    const char *name;
    int warning_count;
} reader;

static bool is_player_format(const luc_ini_entry *entry)
{
    return luc_name_is(entry->section, "settings") && luc_name_is(entry->key, "format");
}

static bool is_newer_format(const luc_ini_entry *entry)
{
    int64_t format = 0;
    return is_player_format(entry) &&
           luc_parse_integer(entry->value, PLAYER_FORMAT + 1, INT64_MAX, &format, NULL);
}

static bool refuse_newer_format(void *user, const luc_ini_entry *entry, luc_error *err)
{
    (void)user;
    return !is_newer_format(entry) ||
           luc_error_set(err, LUC_ERR_UNSUPPORTED,
                         "a newer Lucero wrote this file, in format %.100s", entry->value);
}

static void warn(reader *reading, const char *origin, const luc_error *fault)
{
    if (++reading->warning_count <= MOST_WARNINGS)
        luc_log(reading->layers->ctx, LUC_LOG_WARNING, "%s: %s (the line is ignored%s%s)", origin,
                fault->message, fault->remedy[0] ? "; " : "", fault->remedy);
}

/* A mod may carry a copy of the game's file, with the lines that it could not have written. */
static bool repeats_the_game(const reader *reading, const char *name, const char *value)
{
    const luc_layered *item = luc_layers_find(reading->layers, name);
    const char *present = item ? luc_layered_value(item) : NULL;
    return reading->layer == LUC_LAYER_MOD && present && strcmp(present, value) == 0;
}

static bool take_entry(void *user, const luc_ini_entry *entry, luc_error *err)
{
    reader *reading = user;
    char name[2 * LUC_INI_MAX_NAME_BYTES + 2];
    char origin[PATH_MAX + 16];
    snprintf(name, sizeof name, "%s%s%s", entry->section, *entry->section ? "." : "", entry->key);
    snprintf(origin, sizeof origin, "%s:%d", reading->name, entry->line);
    if (reading->layer == LUC_LAYER_PLAYER && is_player_format(entry)) {
        if (!refuse_newer_format(NULL, entry, err))
            luc_log(reading->layers->ctx, LUC_LOG_WARNING, "%s: %s, so it will not be changed",
                    origin, err->message);
        return true;
    }
    const luc_rule *rule = luc_rule_find(name, NULL);
    if (!rule && reading->warning_count >= MOST_WARNINGS)
        return true; /* Finding the nearest name is slow, and nobody would be told. */
    if (repeats_the_game(reading, name, entry->value) ||
        luc_layers_set(reading->layers, reading->layer, name, entry->value, origin, err))
        return true;

    if (*entry->section)
        luc_error_prefix(err, "[%s] %s", entry->section, entry->key);
    if (rule && rule->rights >> reading->layer & 1)
        return false;
    warn(reading, origin, err);
    return true;
}

bool luc_settings_file_survive(const luc_layers *layers, luc_layer layer, const luc_error *fault,
                               luc_error *err)
{
    if (layer == LUC_LAYER_GAME || fault->code == LUC_ERR_MEMORY) {
        if (err)
            *err = *fault;
        return false;
    }
    luc_log(layers->ctx, LUC_LOG_WARNING, "%s (the file is ignored)", fault->message);
    return true;
}

bool luc_settings_file_read(luc_layers *layers, luc_layer layer, const char *name,
                            const luc_file *file, luc_error *err)
{
    reader reading = {layers, layer, name, 0};
    luc_error fault;
    bool is_read = false;
    if (file->size_bytes > (size_t)MOST_READ_KIB << 10)
        luc_error_set(&fault, LUC_ERR_LIMIT, "%s: the file is over the limit of %d KiB", name,
                      MOST_READ_KIB);
    else
        is_read = (layer == LUC_LAYER_GAME ? luc_ini_read_bytes : luc_ini_salvage)(
            layers->ctx, name, file->bytes, file->size_bytes, take_entry, &reading, &fault);
    return is_read || luc_settings_file_survive(layers, layer, &fault, err);
}

/* The same memory, but files from the disk, whatever the game has mounted, and no log. */
static luc_context on_disk(const luc_layers *layers)
{
    return (luc_context){.allocator = layers->ctx->allocator};
}

static bool is_missing(const char *path)
{
    return access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

bool luc_player_file_read(luc_layers *layers, const char *path, luc_error *err)
{
    if (is_missing(path))
        return true;
    luc_context disk = on_disk(layers);
    luc_file file;
    luc_error fault;
    if (!luc_file_open(&disk, path, &file, &fault))
        return luc_settings_file_survive(layers, LUC_LAYER_PLAYER, &fault, err);
    const bool done = luc_settings_file_read(layers, LUC_LAYER_PLAYER, path, &file, err);
    luc_file_close(&disk, &file);
    return done;
}

static bool note_newer_format(void *user, const luc_ini_entry *entry, luc_error *err)
{
    (void)err;
    refuse_newer_format(NULL, entry, user);
    return true;
}

/* A file that is no text cannot be edited, but somebody may yet want what is in it. */
static bool set_aside(const luc_layers *layers, const char *path, luc_error *err)
{
    char aside[PATH_MAX + 16];
    for (int number = 1; number <= MOST_SET_ASIDE; number++) {
        snprintf(aside, sizeof aside, "%s.damaged-%d", path, number);
        if (access(aside, F_OK) == 0)
            continue;
        if (rename(path, aside) != 0)
            break;
        luc_log(layers->ctx, LUC_LOG_WARNING, "%s is damaged, and is kept as %s", path, aside);
        return true;
    }
    return luc_error_set(err, LUC_ERR_IO, "%s is damaged, and cannot be set aside", path);
}

/* Gives the file to edit, which is empty if there is none. */
static bool open_for_editing(const luc_layers *layers, const char *path, luc_file *file,
                             luc_error *err)
{
    if (is_missing(path))
        return true;
    luc_context disk = on_disk(layers);
    luc_error newer = {.code = LUC_OK};
    if (!luc_file_open(&disk, path, file, err))
        return false;
    if (!luc_ini_salvage(&disk, path, file->bytes, file->size_bytes, note_newer_format, &newer,
                         err)) {
        luc_file_close(&disk, file);
        return err->code == LUC_ERR_CORRUPT && set_aside(layers, path, err);
    }
    if (newer.code == LUC_OK)
        return true;
    *err = newer;
    return luc_error_prefix(err, "%s", path);
}

static bool apply_change(luc_context *disk, luc_file *file, const luc_layered *item, luc_error *err)
{
    char section[16];
    const char *dot = strchr(item->name, '.');
    snprintf(section, sizeof section, "%.*s", (int)(dot - item->name), item->name);
    const luc_ini_entry change = {section, dot + 1, item->values[LUC_LAYER_PLAY]};
    const bool is_new = file->size_bytes == 0;
    size_t size_bytes = is_new ? strlen(new_player_file) : file->size_bytes;
    char *edited = luc_ini_edit(disk, is_new ? (const uint8_t *)new_player_file : file->bytes,
                                size_bytes, &change, &size_bytes, err);
    luc_file_close(disk, file);
    *file = (luc_file){(const uint8_t *)edited, size_bytes, edited};
    return edited &&
           (size_bytes <= (size_t)MOST_WRITTEN_KIB << 10 ||
            luc_error_set(err, LUC_ERR_LIMIT, "they would take over %d KiB", MOST_WRITTEN_KIB));
}

static bool rewrite(const luc_layers *layers, const char *path, luc_error *err)
{
    luc_context disk = on_disk(layers);
    luc_file file = {.bytes = NULL};
    bool is_well = open_for_editing(layers, path, &file, err);
    for (size_t index = 0; is_well && index < layers->count; index++) {
        if (layers->items[index].is_unsaved)
            is_well = apply_change(&disk, &file, &layers->items[index], err);
    }
    is_well = is_well && luc_file_replace(path, file.bytes, file.size_bytes, err);
    luc_file_close(&disk, &file);
    return is_well;
}

bool luc_player_file_write(luc_layers *layers, const char *path, luc_error *err)
{
    luc_error fault;
    if (!luc_make_folders_for(path, &fault) || !rewrite(layers, path, &fault)) {
        if (err)
            *err = fault;
        return false;
    }
    for (size_t index = 0; index < layers->count; index++)
        layers->items[index].is_unsaved = false;
    return true;
}
