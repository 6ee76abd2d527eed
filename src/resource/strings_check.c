/* Comparing a game's languages with each other. */

#include "resource/strings.h"

typedef struct language {
    const char *code;
    luc_string_table table;
    bool is_read;
} language;

static uint64_t placeholders_in(const char *text)
{
    uint64_t numbers = 0;
    while (*text)
        numbers |= UINT64_C(1) << luc_placeholder_next(&text);
    return numbers & ~UINT64_C(1);
}

static void compare_placeholders(const luc_string *string, const luc_string *model,
                                 luc_problems *problems)
{
    const uint64_t own = placeholders_in(string->text);
    const uint64_t differing = own ^ placeholders_in(model->text);
    if (!differing)
        return;
    int number = 1;
    while (!(differing >> number & 1))
        number++;
    const bool is_extra = own >> number & 1;
    luc_error problem;
    luc_error_set(&problem, LUC_ERR_CORRUPT, "%s:%d: \"%s\" %s {%d}, which %s:%d %s", string->file,
                  string->line, string->key, is_extra ? "has" : "lacks", number, model->file,
                  model->line, is_extra ? "lacks" : "has");
    luc_problems_add(problems, &problem);
}

static void compare(const language *one, const language *model, bool minds_placeholders,
                    luc_problems *problems)
{
    for (size_t index = 0; index < model->table.count; index++) {
        const luc_string *wanted = &model->table.strings[index];
        if (luc_string_table_find(&model->table, wanted->key) != wanted)
            continue;
        const luc_string *string = luc_string_table_find(&one->table, wanted->key);
        if (!string) {
            luc_error problem;
            luc_error_set(&problem, LUC_ERR_NOT_FOUND,
                          "lang/%s.ini: the translation of \"%s\" is missing; %s:%d has that key",
                          one->code, wanted->key, wanted->file, wanted->line);
            luc_problems_add(problems, &problem);
        } else if (minds_placeholders) {
            compare_placeholders(string, wanted, problems);
        }
    }
}

static language read_language(const luc_strings *strings, const char *code, luc_problems *problems)
{
    language read = {.code = code, .table = {.texts = {strings->ctx}}};
    luc_error problem;
    read.is_read = luc_string_table_add(&read.table, strings->files, code, &problem) &&
                   luc_string_table_finish(&read.table, problems, &problem);
    if (!read.is_read)
        luc_problems_add(problems, &problem);
    return read;
}

/* The fallback language, if it has a table; else the last resort; else the first. */
static const char *choose_model(const luc_strings *strings, char *const *codes)
{
    const char *model = codes[0];
    for (; *codes; codes++) {
        if (luc_name_is(*codes, strings->fallback))
            return *codes;
        if (luc_name_is(*codes, LUC_LAST_RESORT_LANGUAGE))
            model = *codes;
    }
    return model;
}

size_t luc_strings_check(const luc_strings *strings, const luc_logger *report)
{
    luc_problems problems = {report};
    luc_error problem;
    char **codes = luc_strings_languages(strings, NULL, &problem);
    if (!codes)
        luc_problems_add(&problems, &problem);
    if (codes && *codes) {
        language model = read_language(strings, choose_model(strings, codes), &problems);
        for (char **code = codes; *code; code++) {
            if (*code == model.code)
                continue;
            language other = read_language(strings, *code, &problems);
            if (model.is_read && other.is_read) {
                compare(&other, &model, true, &problems);
                compare(&model, &other, false, &problems);
            }
            luc_string_table_free(&other.table);
        }
        luc_string_table_free(&model.table);
    }
    luc_free(strings->ctx, codes);
    return problems.count;
}
