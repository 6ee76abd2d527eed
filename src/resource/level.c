#include "resource/level.h"

#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/suggestion.h"
#include "formats/ini.h"

enum {
    FORMAT = 1,
    LONGEST_NAME_BYTES = 255
};

static const char folder[] = "levels/", ending[] = ".level";

typedef struct reader {
    luc_level_file *file;
    luc_level_item **items_end;
} reader;

/* A copy without the spaces round it. */
static char *keep(luc_level_file *file, const char *text, size_t size_bytes, luc_error *err)
{
    for (; size_bytes > 0 && strchr(" \t", *text); size_bytes--)
        text++;
    while (size_bytes > 0 && strchr(" \t", text[size_bytes - 1]))
        size_bytes--;
    return luc_arena_text(&file->arena, text, size_bytes, err);
}

/* `text` is a path, and perhaps "|" and options. */
static luc_level_item *add_item(reader *from, const char *type, const char *text, size_t size_bytes,
                                int32_t line, luc_error *err)
{
    luc_level_file *file = from->file;
    const char *bar = memchr(text, '|', size_bytes);
    const size_t path_bytes = bar ? (size_t)(bar - text) : size_bytes;
    luc_level_item *item = luc_arena_alloc(&file->arena, 1, sizeof *item, err);
    if (!item || !(item->path = keep(file, text, path_bytes, err)) ||
        !(item->options = bar ? keep(file, bar + 1, size_bytes - path_bytes - 1, err) : ""))
        return NULL;
    if (!*item->path) {
        luc_error_set(err, LUC_ERR_CORRUPT, "a file's path is missing");
        return NULL;
    }
    item->type = type;
    item->line = line;
    *from->items_end = item;
    from->items_end = &item->next;
    file->item_count++;
    return item;
}

static bool read_addons(reader *from, const luc_ini_entry *entry, luc_error *err)
{
    luc_level *level = &from->file->level;
    size_t most = level->addon_count + 1;
    for (const char *comma = entry->value; (comma = strchr(comma, ',')); comma++)
        most++;
    const char **addons = luc_arena_alloc(&from->file->arena, most, sizeof *addons, err);
    if (!addons)
        return false;
    for (size_t index = 0; index < level->addon_count; index++)
        addons[index] = level->addons[index];
    level->addons = addons;
    for (const char *next = entry->value; *(next += strspn(next, ", \t"));
         next += strcspn(next, ",")) {
        const luc_level_item *item =
            add_item(from, "script", next, strcspn(next, ","), entry->line, err);
        if (!item)
            return false;
        addons[level->addon_count++] = item->path;
    }
    return true;
}

static bool check_format(const char *text, luc_error *err)
{
    luc_datum format;
    if (!luc_level_parse_datum("whole", text, &format, err) || format.number < 1)
        return luc_error_set(err, LUC_ERR_CORRUPT, "the format is a number from 1 up, not '%.100s'",
                             text);
    if (format.number <= FORMAT)
        return true;
    luc_error_set(err, LUC_ERR_UNSUPPORTED,
                  "this level has format %.100s, and this Lucero reads up to %d", text, FORMAT);
    return luc_error_suggest(err, "get a later Lucero");
}

static bool read_alone(luc_level_file *file, const char *text, luc_error *err)
{
    luc_datum datum;
    if (!luc_level_parse_datum("flag", text, &datum, err))
        return false;
    file->is_alone = datum.number != 0;
    return true;
}

static bool read_heading(reader *from, const luc_ini_entry *entry, luc_error *err)
{
    static const char *const keys[] = {"format", "title", "script", "addons", "alone"};
    luc_level *level = &from->file->level;
    if (luc_name_is(entry->key, "format"))
        return check_format(entry->value, err);
    if (luc_name_is(entry->key, "addons"))
        return read_addons(from, entry, err);
    if (luc_name_is(entry->key, "alone"))
        return read_alone(from->file, entry->value, err);
    if (luc_name_is(entry->key, "title"))
        return (level->title = keep(from->file, entry->value, strlen(entry->value), err)) != NULL;
    if (luc_name_is(entry->key, "script")) {
        if (level->script)
            return luc_error_set(err, LUC_ERR_CORRUPT,
                                 "a level has one script; list more as addons");
        const luc_level_item *item =
            add_item(from, "script", entry->value, strlen(entry->value), entry->line, err);
        level->script = item ? item->path : NULL;
        return item != NULL;
    }
    luc_suggestion suggestion = {.wanted = entry->key};
    for (size_t index = 0; index < LUC_COUNT_OF(keys); index++)
        luc_suggestion_consider(&suggestion, keys[index]);
    luc_error_set(err, LUC_ERR_CORRUPT, "[level] has no key '%.100s'%s", entry->key,
                  luc_suggestion_text(&suggestion));
    return luc_error_suggest(
        err, "it has format, title, script, addons and alone; your own values go in [data]");
}

static bool read_datum(luc_level_file *file, const luc_ini_entry *entry, luc_error *err)
{
    const size_t first_bytes = strcspn(entry->key, " \t");
    const bool has_type = entry->key[first_bytes] != '\0';
    const char *name =
        has_type ? entry->key + first_bytes + strspn(entry->key + first_bytes, " \t") : entry->key;
    char type[64];
    snprintf(type, sizeof type, "%.*s", has_type ? (int)first_bytes : 0, entry->key);
    if (luc_store_get(&file->data, name).type != LUC_DATUM_NONE)
        return luc_error_set(err, LUC_ERR_CORRUPT, "[data] has '%.100s' twice", name);
    luc_datum datum;
    return luc_level_parse_datum(type, entry->value, &datum, err)
               ? luc_store_set(&file->data, name, &datum, err)
               : luc_error_prefix(err, "%s", name);
}

static bool read_resource(reader *from, const luc_ini_entry *entry, luc_error *err)
{
    luc_level_file *file = from->file;
    const luc_resource_type *type = NULL;
    if (!luc_name_is(entry->section, "resources") &&
        !(type = luc_resources_find_type(file->resources, entry->section, err)))
        return luc_error_prefix(err, "[%s] is not [level], [data] or [resources]", entry->section);
    const uint64_t key = luc_hash_name(LUC_HASH_START, entry->key);
    if (luc_table_get(&file->ids, key))
        return luc_error_set(err, LUC_ERR_CORRUPT, "two resources have the id '%.100s'",
                             entry->key);
    if (strpbrk(entry->key, "./\\"))
        return luc_error_set(err, LUC_ERR_CORRUPT,
                             "the id '%.100s' has a dot or a slash, as only a path may",
                             entry->key);
    luc_level_item *item = add_item(from, type ? type->name : NULL, entry->value,
                                    strlen(entry->value), entry->line, err);
    return item && (item->held.id = keep(file, entry->key, strlen(entry->key), err)) &&
           luc_table_put(file->arena.ctx, &file->ids, key, &item->held, err);
}

static bool read_entry(void *user, const luc_ini_entry *entry, luc_error *err)
{
    reader *from = user;
    if (!*entry->section)
        return luc_error_set(err, LUC_ERR_CORRUPT,
                             "'%.100s' needs a heading above it, such as [level]", entry->key);
    if (luc_name_is(entry->section, "level"))
        return read_heading(from, entry, err);
    return luc_name_is(entry->section, "data") ? read_datum(from->file, entry, err)
                                               : read_resource(from, entry, err);
}

static bool name_level(luc_level_file *file, const char *name, luc_error *err)
{
    size_t name_bytes = strlen(name);
    if (name_bytes == 0 || name_bytes > LONGEST_NAME_BYTES)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "a level's name has from 1 to %d bytes",
                             LONGEST_NAME_BYTES);
    const bool has_ending =
        name_bytes > strlen(ending) && luc_name_is(name + name_bytes - strlen(ending), ending);
    const bool has_folder = luc_name_after(name, folder) || luc_name_after(name, "levels\\");
    const bool is_path = has_folder || (has_ending && strpbrk(name, "/\\"));
    char path[LONGEST_NAME_BYTES + sizeof folder + sizeof ending];
    snprintf(path, sizeof path, "%s%s%s", is_path ? "" : folder, name, has_ending ? "" : ending);

    const size_t skipped_bytes = has_folder ? strcspn(name, "/\\") + 1 : 0;
    name_bytes -= skipped_bytes + (has_ending ? strlen(ending) : 0);
    file->path = keep(file, path, strlen(path), err);
    file->level.title = file->level.name = keep(file, name + skipped_bytes, name_bytes, err);
    return file->path && file->level.name;
}

luc_level_file *luc_level_read(luc_context *ctx, luc_resources *resources, const char *name,
                               luc_error *err)
{
    luc_level_file *file = luc_alloc_zeroed(ctx, 1, sizeof *file, err);
    if (!file)
        return NULL;
    file->resources = resources;
    file->arena.ctx = file->data.ctx = ctx;
    file->level.data = &file->data;
    reader from = {file, &file->items};
    if (!name_level(file, name, err) || !luc_ini_read(ctx, file->path, read_entry, &from, err)) {
        luc_level_destroy(file);
        return NULL;
    }
    file->unloaded = file->items;
    return file;
}

void luc_level_hold_loaded(luc_level_file *file)
{
    for (luc_level_item *item = file->unloaded; item; item = item->next)
        item->held.handle =
            luc_resource_hold_if_loaded(file->resources, item->type, item->path, item->options);
}

bool luc_level_load_next(luc_level_file *file, luc_error *err)
{
    luc_level_item *item = file->unloaded;
    file->unloaded = item->next;
    file->loaded_count++;
    const bool is_held = item->held.handle.generation > 0;
    return is_held ||
           luc_resource_load_in_batch(file->resources, item->type, item->path, item->options,
                                      &item->held.handle, err) ||
           luc_error_prefix(err, "%s:%d", file->path, (int)item->line);
}

void luc_level_destroy(luc_level_file *file)
{
    if (!file)
        return;
    luc_context *ctx = file->arena.ctx;
    for (const luc_level_item *item = file->items; item; item = item->next)
        luc_resource_release(file->resources, item->held.handle);
    luc_table_free(ctx, &file->ids);
    luc_store_free(&file->data);
    luc_arena_free(&file->arena);
    luc_free(ctx, file);
}
