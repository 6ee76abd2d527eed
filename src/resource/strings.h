/* Making and loading the texts of luc_strings. */
#ifndef LUC_RESOURCE_STRINGS_H
#define LUC_RESOURCE_STRINGS_H

#include "resource/string_table.h"

enum {
    LUC_MOST_MISSING_KEYS_LOGGED = 32
};

struct luc_strings {
    luc_context *ctx;
    luc_files *files;
    char language[LUC_MAX_LANGUAGE_BYTES], fallback[LUC_MAX_LANGUAGE_BYTES];
    luc_string_table table;
    bool has_own_table; /* Otherwise all of its text is from the fallback. */
    uint64_t load_count;
    uint64_t logged_keys[LUC_MOST_MISSING_KEYS_LOGGED]; /* Their hashes. */
    size_t logged_count;
};

/* Fails unless a language has a table that can be read, or is that of a game with none. */
bool luc_strings_try_language(const luc_strings *strings, const char *language, luc_error *err);

/* Makes a set of texts that is empty until a language is loaded. It borrows `files`. */
luc_strings *luc_strings_create(luc_files *files, luc_error *err);
void luc_strings_destroy(luc_strings *strings);
/* Changes the language. A key that "pt-BR" lacks comes from "pt", then likewise from `fallback`,
 * which may be NULL, and then from "en". On failure the texts are as they were. */
bool luc_strings_load(luc_strings *strings, const char *language, const char *fallback,
                      luc_error *err);
/* Reports, as an error each, every table that cannot be read, every key that one language has and
 * another lacks, and every text whose placeholders differ from the fallback's. Returns how many. */
size_t luc_strings_check(const luc_strings *strings, const luc_logger *report);

#endif
