#include "resource/string_table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/context.h"
#include "formats/ini.h"
#include "vfs/files.h"

enum {
    MOST_FILES = 4096,
    MOST_MIB = 16 /* Of all the files of one table. */
};

typedef struct reading {
    luc_string_table *table;
    const char *file;
    size_t layer;
} reading;

bool luc_language_check(const char *language, luc_error *err)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    const size_t size_bytes = strspn(language, allowed);
    if (size_bytes && size_bytes < LUC_MAX_LANGUAGE_BYTES && !language[size_bytes])
        return true;
    luc_error_set(err, LUC_ERR_ARGUMENT, "\"%.60s\" is not the code of a language", language);
    return luc_error_suggest(err, "use one such as en, es or pt-BR, for the table lang/pt-BR.ini");
}

/* \n is a line end and \\ a backslash. Any other backslash is itself. */
static void unescape(char *text)
{
    for (const char *next = text;; text++) {
        const bool is_escape = next[0] == '\\' && (next[1] == 'n' || next[1] == '\\');
        *text = (char)(is_escape && next[1] == 'n' ? '\n' : next[0]);
        if (!*text)
            return;
        next += 1 + is_escape;
    }
}

/* A blank text is one that is not translated yet. */
static bool add_entry(void *user, const luc_ini_entry *entry, luc_error *err)
{
    const reading *from = user;
    luc_string_table *table = from->table;
    if (!*entry->value)
        return true;
    luc_string *strings = luc_grow(table->texts.ctx, table->strings, &table->capacity,
                                   table->count + 1, sizeof *strings, err);
    if (!strings)
        return false;
    table->strings = strings;

    char whole_key[2 * (LUC_INI_MAX_NAME_BYTES + 1)];
    snprintf(whole_key, sizeof whole_key, "%s%s%s", entry->section, *entry->section ? "." : "",
             entry->key);
    const char *key = luc_arena_text(&table->texts, whole_key, strlen(whole_key), err);
    char *text =
        key ? luc_arena_text(&table->texts, entry->value, strlen(entry->value), err) : NULL;
    if (!text)
        return false;
    unescape(text);
    strings[table->count++] = (luc_string){key, text, from->file, entry->line, from->layer};
    return true;
}

static bool count_bytes(luc_string_table *table, size_t size_bytes, const char *place,
                        luc_error *err)
{
    table->read_bytes += size_bytes;
    return table->read_bytes <= (size_t)MOST_MIB << 20 ||
           luc_error_set(err, LUC_ERR_LIMIT, "%s: with it, the texts are over the limit of %d MiB",
                         place, MOST_MIB);
}

static bool add_file(luc_string_table *table, luc_files *files, size_t mount, const char *name,
                     luc_error *err)
{
    luc_file file;
    luc_error reason;
    if (!luc_files_open_in(files, mount, name, &file, &reason)) {
        if (err && reason.code != LUC_ERR_NOT_FOUND)
            *err = reason;
        return reason.code == LUC_ERR_NOT_FOUND;
    }
    table->file_count++;
    /* A mod's table has the name of the game's, so messages give the mount too. */
    const char *folder = luc_files_mount_path(files, mount);
    const size_t folder_bytes = strlen(folder);
    char place[LUC_MAX_FILE_NAME_BYTES];
    snprintf(place, sizeof place, "%s%s%s", folder,
             folder_bytes && folder[folder_bytes - 1] == '/' ? "" : "/", name);
    reading from = {table, luc_arena_text(&table->texts, place, strlen(place), err),
                    table->layer_count};
    const bool is_read = from.file && count_bytes(table, file.size_bytes, place, err) &&
                         luc_ini_read_bytes(table->texts.ctx, place, file.bytes, file.size_bytes,
                                            add_entry, &from, err);
    luc_files_close(files, &file);
    return is_read;
}

char **luc_string_table_list(luc_context *ctx, luc_files *files, const char *folder, bool is_deep,
                             luc_error *err)
{
    const luc_files_query query = {.folder = folder, .ending = ".ini", .is_deep = is_deep};
    size_t count = 0;
    char **names = luc_files_list(files, &query, &count, err);
    if (count <= MOST_FILES)
        return names;
    luc_free(ctx, (void *)names);
    luc_error_set(err, LUC_ERR_LIMIT, "%s: its %zu tables are over the limit of %d", folder, count,
                  MOST_FILES);
    return NULL;
}

/* Adds lang/CODE.ini and the tables in lang/CODE/. `stem` is lang/CODE. */
static bool add_files(luc_string_table *table, luc_files *files, const char *stem, luc_error *err)
{
    char name[LUC_MAX_FILE_NAME_BYTES];
    snprintf(name, sizeof name, "%s.ini", stem);
    char **parts = luc_string_table_list(table->texts.ctx, files, stem, false, err);
    bool is_read = parts != NULL;
    for (size_t mount = luc_files_mount_count(files); is_read && mount-- > 0;) {
        is_read = add_file(table, files, mount, name, err);
        for (char **part = parts; is_read && *part; part++)
            is_read = add_file(table, files, mount, *part, err);
        table->layer_count++;
    }
    luc_free(table->texts.ctx, parts);
    return is_read;
}

bool luc_string_table_add(luc_string_table *table, luc_files *files, const char *language,
                          luc_error *err)
{
    for (size_t size_bytes = strlen(language); size_bytes; size_bytes--) {
        if (language[size_bytes] && !strchr("-_", language[size_bytes]))
            continue;
        char stem[LUC_MAX_LANGUAGE_BYTES + sizeof "lang/"];
        snprintf(stem, sizeof stem, "lang/%.*s", (int)size_bytes, language);
        if (!add_files(table, files, stem, err))
            return false;
    }
    return true;
}

bool luc_string_table_finish(luc_string_table *table, luc_problems *repeats, luc_error *err)
{
    if (!luc_name_index_create(table->texts.ctx, &table->index, table->count, err))
        return false;
    for (uint32_t number = 0; number < table->count; number++) {
        const luc_string *string = &table->strings[number];
        const luc_string *first =
            &table->strings[luc_name_index_add(&table->index, string->key, number)];
        if (first != string && first->layer == string->layer) {
            const bool is_same_file = first->file == string->file;
            luc_error problem;
            luc_error_set(&problem, LUC_ERR_CORRUPT, "%s:%d: \"%s\" is on line %d%s%s already",
                          string->file, string->line, string->key, first->line,
                          is_same_file ? "" : " of ", is_same_file ? "" : first->file);
            luc_error_suggest(&problem, "remove one of the two");
            luc_problems_add(repeats, &problem);
        }
    }
    return true;
}

const luc_string *luc_string_table_find(const luc_string_table *table, const char *key)
{
    uint32_t number = 0;
    uint64_t steps = 0;
    return luc_name_index_find(&table->index, key, &number, &steps) ? &table->strings[number]
                                                                    : NULL;
}

void luc_string_table_free(luc_string_table *table)
{
    luc_name_index_free(table->texts.ctx, &table->index);
    luc_free(table->texts.ctx, table->strings);
    luc_arena_free(&table->texts);
}

size_t luc_placeholder_next(const char **text)
{
    const char *at = (*text)++;
    if ((at[0] == '{' || at[0] == '}') && at[1] == at[0])
        ++*text;
    if (at[0] != '{' || at[1] < '1' || at[1] > '9')
        return 0;
    char *end = NULL;
    const unsigned long number = strtoul(at + 1, &end, 10);
    if (*end != '}' || number > LUC_MAX_PLACEHOLDER)
        return 0;
    *text = end + 1;
    return number;
}
