/* The texts of one or more languages, by key. */
#ifndef LUC_RESOURCE_STRING_TABLE_H
#define LUC_RESOURCE_STRING_TABLE_H

#include <lucero/data.h>

#include "base/arena.h"
#include "vfs/name.h"
#include "vfs/problems.h"

#define LUC_LAST_RESORT_LANGUAGE "en"

enum {
    LUC_MAX_LANGUAGE_BYTES = 36, /* With the terminator. */
    LUC_MAX_PLACEHOLDER = 32
};

typedef struct luc_string {
    const char *key, *text;
    const char *file; /* The same pointer for all from one file. */
    int line;
    size_t layer; /* The same for all of one language in one mount. */
} luc_string;

/* Set the arena's context and leave the rest zero. */
typedef struct luc_string_table {
    luc_arena texts;
    luc_string *strings; /* Of those with one key, the first counts. */
    size_t count, capacity;
    size_t file_count, layer_count, read_bytes;
    luc_name_index index;
} luc_string_table;

/* Adds a language's files beneath what is there, and then those of the language that it is a form
 * of: "pt-BR", then "pt". The language's name has been checked. */
bool luc_string_table_add(luc_string_table *table, luc_files *files, const char *language,
                          luc_error *err);

/* The names of the tables in a folder, as from luc_files_list. */
char **luc_string_table_list(luc_context *ctx, luc_files *files, const char *folder, bool is_deep,
                             luc_error *err);

/* Makes the keys findable, and reports each that one mount has twice for a language. */
bool luc_string_table_finish(luc_string_table *table, luc_problems *repeats, luc_error *err);

const luc_string *luc_string_table_find(const luc_string_table *table, const char *key);
void luc_string_table_free(luc_string_table *table);

bool luc_language_check(const char *language, luc_error *err);

/* Steps past a placeholder such as {1} and returns its number. Otherwise returns 0, and steps past
 * one byte of the text, or past {{ or }}, which stands for its first. */
size_t luc_placeholder_next(const char **text);

#endif
