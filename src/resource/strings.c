#include "resource/strings.h"

#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "vfs/files.h"

luc_strings *luc_strings_create(luc_files *files, luc_error *err)
{
    luc_strings *strings = luc_alloc_zeroed(files->ctx, 1, sizeof *strings, err);
    if (strings)
        *strings = (luc_strings){files->ctx, files, LUC_LAST_RESORT_LANGUAGE,
                                 LUC_LAST_RESORT_LANGUAGE, .table = {.texts = {files->ctx}}};
    return strings;
}

void luc_strings_destroy(luc_strings *strings)
{
    if (!strings)
        return;
    luc_string_table_free(&strings->table);
    luc_free(strings->ctx, strings);
}

static void log_as_warning(void *user, luc_log_level level, const char *message)
{
    (void)level;
    luc_log(user, LUC_LOG_WARNING, "%s", message);
}

static bool read_chain(luc_strings *strings, const char *language, const char *fallback,
                       luc_error *err)
{
    const char *const chain[] = {language, fallback, LUC_LAST_RESORT_LANGUAGE};
    for (size_t index = 0; index < LUC_COUNT_OF(chain); index++) {
        const bool is_repeat = index && (luc_name_is(chain[index], chain[0]) ||
                                         luc_name_is(chain[index], chain[index - 1]));
        if (!is_repeat &&
            (!luc_language_check(chain[index], err) ||
             !luc_string_table_add(&strings->table, strings->files, chain[index], err)))
            return false;
        strings->has_own_table |= !index && strings->table.file_count;
    }
    snprintf(strings->language, sizeof strings->language, "%s", language);
    snprintf(strings->fallback, sizeof strings->fallback, "%s", fallback);
    const luc_logger warnings = {log_as_warning, strings->ctx};
    return luc_string_table_finish(&strings->table, &(luc_problems){&warnings}, err);
}

bool luc_strings_load(luc_strings *strings, const char *language, const char *fallback,
                      luc_error *err)
{
    luc_strings loaded = {strings->ctx, strings->files, .table = {.texts = {strings->ctx}},
                          .load_count = strings->load_count + 1};
    if (!read_chain(&loaded, language, fallback ? fallback : LUC_LAST_RESORT_LANGUAGE, err)) {
        luc_string_table_free(&loaded.table);
        return false;
    }
    luc_string_table_free(&strings->table);
    *strings = loaded;
    return true;
}

static bool refuse_language(const luc_strings *strings, const char *language, luc_error *err)
{
    char **known = luc_strings_languages(strings, NULL, err);
    if (!known)
        return false;
    char names[200] = "";
    for (char **each = known; *each; each++) {
        const size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s", used ? ", " : "", *each);
    }
    luc_free(strings->ctx, known);
    luc_error_set(err, LUC_ERR_NOT_FOUND, "the game has no table lang/%s.ini", language);
    return *names && luc_error_suggest(err, "its languages are %s", names);
}

bool luc_strings_try_language(const luc_strings *strings, const char *language, luc_error *err)
{
    luc_string_table table = {.texts = {strings->ctx}};
    const bool is_read = luc_language_check(language, err) &&
                         luc_string_table_add(&table, strings->files, language, err);
    luc_string_table_free(&table);
    return is_read && (table.file_count || luc_name_is(language, strings->fallback) ||
                       refuse_language(strings, language, err));
}

const char *luc_strings_language(const luc_strings *strings)
{
    return strings->language;
}

char **luc_strings_languages(const luc_strings *strings, size_t *count, luc_error *err)
{
    char **names = luc_string_table_list(strings->ctx, strings->files, "lang", true, err);
    size_t kept = 0;
    for (char **each = names; each && *each; each++) {
        char *language = strchr(*each, '/') + 1;
        char *folder_end = strchr(language, '/');
        *(folder_end ? folder_end : strrchr(language, '.')) = '\0';
        bool is_new = !folder_end || !strchr(folder_end + 1, '/');
        for (size_t index = 0; index < kept; index++)
            is_new &= luc_name_compare(names[index], language) != 0;
        if (!is_new || !luc_language_check(language, NULL))
            continue;
        /* As files, pt-BR.ini came before pt.ini. */
        size_t place = kept++;
        for (; place && luc_name_compare(names[place - 1], language) > 0; place--)
            names[place] = names[place - 1];
        names[place] = language;
    }
    if (names)
        names[kept] = NULL;
    if (count)
        *count = kept;
    return names;
}

const char *luc_strings_find(const luc_strings *strings, const char *key)
{
    const luc_string *string = luc_string_table_find(&strings->table, key);
    return string ? string->text : NULL;
}

/* A game asks for its texts in every frame, so each key is logged once. */
static void log_missing(luc_strings *strings, const char *key)
{
    const uint64_t hash = luc_hash_bytes(LUC_HASH_START, key, strlen(key));
    for (size_t index = 0; index < strings->logged_count; index++) {
        if (strings->logged_keys[index] == hash)
            return;
    }
    if (strings->logged_count == LUC_MOST_MISSING_KEYS_LOGGED)
        return;
    strings->logged_keys[strings->logged_count++] = hash;
    luc_log(strings->ctx, LUC_LOG_WARNING, "there is no text for \"%.200s\"; add it to lang/%s.ini",
            key, strings->fallback);
}

typedef struct output {
    char *text;
    size_t capacity_bytes, whole_bytes;
} output;

static void put(output *out, const char *part, size_t part_bytes)
{
    if (out->whole_bytes < out->capacity_bytes)
        memcpy(out->text + out->whole_bytes, part,
               luc_min_size(part_bytes, out->capacity_bytes - out->whole_bytes));
    out->whole_bytes += part_bytes;
}

static void terminate(const output *out)
{
    if (out->whole_bytes < out->capacity_bytes) {
        out->text[out->whole_bytes] = '\0';
    } else if (out->capacity_bytes) {
        size_t end = out->capacity_bytes - 1;
        while (end && luc_utf8_is_follower(out->text[end]))
            end--;
        out->text[end] = '\0';
    }
}

size_t luc_strings_format(luc_strings *strings, char *text, size_t capacity_bytes, const char *key,
                          const char *const *values, size_t value_count)
{
    output out = {.capacity_bytes = capacity_bytes};
    out.text = text;
    const char *next = luc_strings_find(strings, key);
    if (!next) {
        log_missing(strings, key);
        put(&out, key, strlen(key));
    }
    while (next && *next) {
        const char *start = next;
        const size_t number = luc_placeholder_next(&next);
        if (number && number <= value_count)
            put(&out, values[number - 1], strlen(values[number - 1]));
        else
            put(&out, start, number ? (size_t)(next - start) : 1);
    }
    terminate(&out);
    return out.whole_bytes;
}
