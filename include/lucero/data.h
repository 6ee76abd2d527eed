/* A game's data: text, JSON, INI and CSV files, and translated text by key. */
#ifndef LUCERO_DATA_H
#define LUCERO_DATA_H

#include <lucero/files.h>

LUC_BEGIN_DECLS

/* Reads a text file as terminated UTF-8 with no byte order mark, for luc_free. Its line ends are
 * kept. `size_bytes` may be NULL. */
LUC_API char *luc_text_file_load(luc_context *ctx, const char *name, size_t *size_bytes,
                                 luc_error *err);

/* A value in a data file. The one that is loaded owns all that are in it. */
typedef struct luc_data luc_data;

typedef enum luc_data_type {
    LUC_DATA_NONE, /* A blank cell or value; also what NULL is. */
    LUC_DATA_NULL, /* JSON's null. */
    LUC_DATA_BOOL,
    LUC_DATA_NUMBER,
    LUC_DATA_TEXT,
    LUC_DATA_LIST,
    LUC_DATA_RECORD /* Its items have keys, and keep the file's order. */
} luc_data_type;

typedef enum luc_data_format {
    LUC_DATA_BY_ENDING, /* .json, .ini, or .csv or .tsv. */
    LUC_DATA_JSON,
    LUC_DATA_INI, /* A record of sections, each a record. Keys before any heading are at the top. */
    LUC_DATA_CSV  /* A list of rows, each a record whose keys are from the first line. */
} luc_data_format;

typedef struct luc_data_desc {
    luc_data_format format;
    bool keeps_text;    /* In INI and CSV, what looks like a number, true or false is text too. */
    bool has_no_header; /* The first line of a CSV file is a row too, and each row is a list. */
    char separator;     /* Of a CSV file. Default: the comma, semicolon or tab that it uses. */
    LUC_RESERVED(4);
} luc_data_desc;

/* Reads a data file. The error names the line. `desc` may be NULL. */
LUC_API luc_data *luc_data_load(luc_context *ctx, const char *name, const luc_data_desc *desc,
                                luc_error *err);
/* Frees what was loaded. */
LUC_API void luc_data_destroy(luc_data *data);

/* All of these accept NULL, so calls can be chained and the last gives its fallback. */

/* Its type. */
LUC_API luc_data_type luc_data_get_type(const luc_data *data);
/* How many items a list or a record has; 0 for any other value. */
LUC_API size_t luc_data_count(const luc_data *data);
/* An item of a list or a record, from 0; NULL after the last. */
LUC_API const luc_data *luc_data_at(const luc_data *data, size_t index);
/* A record's item, or NULL. Letter case matters only in JSON. */
LUC_API const luc_data *luc_data_get(const luc_data *data, const char *key);
/* The key of an item of a record; else NULL. */
LUC_API const char *luc_data_key(const luc_data *data);
/* A Boolean's value, or else `fallback`. */
LUC_API bool luc_data_bool(const luc_data *data, bool fallback);
/* A number's value, or else `fallback`. */
LUC_API double luc_data_number(const luc_data *data, double fallback);
/* A text, or any value from INI or CSV as it is written; or else `fallback`. */
LUC_API const char *luc_data_text(const luc_data *data, const char *fallback);

/* Translated text. The table of a language such as "es" is lang/es.ini, and each mount's file of
 * that name adds to those before it, key by key. A key is "section.key", in any letter case. */
typedef struct luc_strings luc_strings;

/* The game's text, in the language of the setting game.language. */
LUC_API luc_strings *luc_engine_strings(const luc_engine *engine);
/* Changes that setting, unless the language has no table or its table cannot be read. */
LUC_API bool luc_engine_set_language(luc_engine *engine, const char *language, luc_error *err);

/* The language that was last loaded; "en" at first. */
LUC_API const char *luc_strings_language(const luc_strings *strings);
/* The languages that have tables, in order and then NULL, as one block for luc_free. */
LUC_API char **luc_strings_languages(const luc_strings *strings, size_t *count, luc_error *err);
/* A key's text, with its placeholders, until the language changes; NULL if no table has it. */
LUC_API const char *luc_strings_find(const luc_strings *strings, const char *key);
/* Writes a key's text with `values` in place of {1}, {2} and so on; or the key, if no table has it.
 * As snprintf does, it returns the whole size and writes what fits, but only whole characters. */
LUC_API size_t luc_strings_format(luc_strings *strings, char *text, size_t capacity_bytes,
                                  const char *key, const char *const *values, size_t value_count);

LUC_END_DECLS

#endif
