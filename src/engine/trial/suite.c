#include "engine/trial/suite.h"

#include <stdarg.h>
#include <string.h>

const char *const luc_finding_picture_names[] = {"expected", "actual", "difference"};

luc_error *luc_suite_error(luc_suite *suite)
{
    return suite->error.code == LUC_OK ? &suite->error : NULL;
}

__attribute__((format(printf, 2, 0))) static const char *
format_text(luc_suite *suite, const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const size_t size_bytes = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = luc_arena_alloc(&suite->arena, size_bytes, 1, luc_suite_error(suite));
    if (!text)
        return "";
    vsnprintf(text, size_bytes, format, arguments);
    return text;
}

const char *luc_suite_text(luc_suite *suite, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = format_text(suite, format, arguments);
    va_end(arguments);
    return text;
}

luc_trial luc_trial_at(luc_suite *suite, const char *path)
{
    const char *name = path + strlen(LUC_TRIAL_FOLDER "/");
    return (luc_trial){
        .name = luc_suite_text(suite, "%.*s", (int)(strlen(name) - strlen(LUC_TRIAL_ENDING)), name),
        .path = luc_suite_text(suite, "%s", path),
        .printed = "",
        .updated = "",
        .note = "",
    };
}

static luc_finding *add_finding(luc_suite *suite, luc_trial *trial, const char *text)
{
    luc_finding **link = &trial->findings;
    while (*link)
        link = &(*link)->next;
    *link = luc_arena_alloc(&suite->arena, 1, sizeof **link, luc_suite_error(suite));
    if (*link)
        (*link)->text = text;
    return *link;
}

luc_finding *luc_trial_fail(luc_suite *suite, luc_trial *trial, int32_t line, const char *format,
                            ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *cause = format_text(suite, format, arguments);
    va_end(arguments);
    return add_finding(suite, trial,
                       line ? luc_suite_text(suite, "%s:%d: %s", trial->path, (int)line, cause)
                            : luc_suite_text(suite, "%s: %s", trial->path, cause));
}

void luc_trial_fail_with(luc_suite *suite, luc_trial *trial, const luc_error *error)
{
    add_finding(suite, trial,
                luc_suite_text(suite, "%s%s%s", error->message, error->remedy[0] ? "\nhint: " : "",
                               error->remedy));
}
