/* The compiler's errors and warnings. The stages find them out of order, so they are kept until the
 * end and sent in the order of the source. */
#include <stdarg.h>
#include <stdio.h>

#include "basic/compiler/compiler.h"

enum {
    MOST_ERRORS = 25,
    MOST_WARNINGS = 25
};

typedef struct luc_message {
    struct luc_message *next;
    luc_position position;
    luc_log_level level;
    char text[sizeof(((luc_error *)NULL)->message)];
} luc_message;

/* One place gets one message: its first error, or else its first warning. */
__attribute__((format(printf, 4, 0))) static void keep(luc_compiler *compiler, luc_log_level level,
                                                       luc_position position, const char *format,
                                                       va_list arguments)
{
    luc_message **link = &compiler->messages;
    while (*link && (*link)->position < position)
        link = &(*link)->next;
    luc_message *message = *link;
    if (!message || message->position != position) {
        message = luc_compile_scratch(compiler, 1, sizeof *message);
        message->next = *link;
        *link = message;
    } else if (message->level == LUC_LOG_ERROR || level != LUC_LOG_ERROR) {
        return;
    }
    message->position = position;
    message->level = level;
    vsnprintf(message->text, sizeof message->text, format, arguments);
}

void luc_compile_error(luc_compiler *compiler, luc_position position, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    keep(compiler, LUC_LOG_ERROR, position, format, arguments);
    va_end(arguments);
    if (++compiler->error_count == MOST_ERRORS) {
        luc_error cause;
        luc_error_set(&cause, LUC_ERR_CORRUPT, "there may be more; mend these first");
        luc_compile_abandon(compiler, &cause);
    }
}

bool luc_may_warn(const luc_compiler *compiler)
{
    return compiler->warning_count < MOST_WARNINGS;
}

void luc_compile_warning(luc_compiler *compiler, luc_position position, const char *format, ...)
{
    if (!luc_may_warn(compiler))
        return;
    compiler->warning_count++;
    va_list arguments;
    va_start(arguments, format);
    keep(compiler, LUC_LOG_WARNING, position, format, arguments);
    va_end(arguments);
}

void luc_compile_abandon(luc_compiler *compiler, const luc_error *cause)
{
    compiler->abandoned = *cause;
    compiler->error_count++;
    longjmp(compiler->escape, 1);
}

void luc_compile_abandon_raised(luc_compiler *compiler)
{
    luc_error cause;
    luc_error_set(&cause, LUC_ERR_MEMORY, "%s", compiler->vm->failure.detail);
    luc_compile_abandon(compiler, &cause);
}

void luc_compile_send_messages(const luc_compiler *compiler, luc_error *err)
{
    luc_draft draft;
    for (const luc_message *message = compiler->messages; message; message = message->next) {
        const luc_location location = luc_locate(compiler->unit, message->position);
        luc_draft_at(&draft, message->level, &location, message->text);
        luc_report_send(compiler->vm, &draft.report);
        if (message->level == LUC_LOG_ERROR) {
            luc_report_to_error(&draft.report, LUC_ERR_CORRUPT, err);
            err = NULL;
        }
    }
    if (compiler->abandoned.code == LUC_OK)
        return;
    luc_draft_at(&draft, LUC_LOG_ERROR, NULL, compiler->abandoned.message);
    luc_report_send(compiler->vm, &draft.report);
    if (err)
        *err = compiler->abandoned;
}
