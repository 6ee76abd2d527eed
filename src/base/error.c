#include <lucero/base.h>

#include <stdarg.h>
#include <string.h>

#include "base/format.h"

/* Messages quote names from strangers' files. With no control characters, such a name can
 * neither start a second line nor command the terminal. */
static void defuse_controls(char *text)
{
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || *text == '\x7f')
            *text = '?';
    }
}

bool luc_error_set(luc_error *err, luc_error_code code, const char *format, ...)
{
    if (!err)
        return false;

    va_list arguments;
    va_start(arguments, format);
    luc_format_list(err->message, sizeof err->message, format, arguments);
    va_end(arguments);
    defuse_controls(err->message);
    err->code = code;
    err->remedy[0] = '\0';
    return false;
}

bool luc_error_suggest(luc_error *err, const char *format, ...)
{
    if (!err)
        return false;

    va_list arguments;
    va_start(arguments, format);
    luc_format_list(err->remedy, sizeof err->remedy, format, arguments);
    va_end(arguments);
    defuse_controls(err->remedy);
    return false;
}

bool luc_error_prefix(luc_error *err, const char *format, ...)
{
    if (!err)
        return false;

    char cause[sizeof err->message];
    memcpy(cause, err->message, sizeof cause);
    const size_t cause_bytes = strlen(cause) + 1;
    const char separator[] = {':', ' '};
    if (cause_bytes + sizeof separator >= sizeof err->message)
        return false;

    /* If both do not fit, the place is cut and the cause stays whole. */
    va_list arguments;
    va_start(arguments, format);
    luc_format_list(err->message, sizeof err->message - cause_bytes - 1, format, arguments);
    va_end(arguments);
    defuse_controls(err->message);
    char *end = err->message + strlen(err->message);
    memcpy(end, separator, sizeof separator);
    memcpy(end + sizeof separator, cause, cause_bytes);
    return false;
}
