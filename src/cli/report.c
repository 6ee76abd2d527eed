#include "cli/report.h"

#include <limits.h>
#include <stdarg.h>
#include <string.h>

#include "base/printable.h"
#include "engine/main.h"

void cli_print_line(FILE *output, const char *format, ...)
{
    char line[2 * PATH_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    for (char *gap = line; (gap = strpbrk(gap, "\n\t"));)
        *gap = '?';
    luc_print_lines(output, line);
}

static void print_problem(void *user, luc_log_level level, const char *message)
{
    (void)user;
    if (level < LUC_LOG_WARNING)
        return;
    fputs(CLI_PROGRAM ": ", stderr);
    luc_print_lines(stderr, message);
}

const luc_logger cli_standard_error = {.write = print_problem};

int cli_fail(const luc_error *error)
{
    luc_main_report(CLI_PROGRAM, error);
    return LUC_EXIT_FAILURE;
}

int cli_fail_usage(const luc_error *error)
{
    luc_main_report(CLI_PROGRAM, error);
    return LUC_EXIT_USAGE;
}

bool cli_lack_part(const char *what, cli_part part, luc_error *err)
{
    const bool is_basic = part == CLI_PART_BASIC;
    luc_error_set(err, LUC_ERR_UNSUPPORTED, "%s needs %s, which is not in this build", what,
                  is_basic ? "BASIC" : "3D");
    return luc_error_suggest(err, "configure Lucero without %s, and build it again",
                             is_basic ? "--disable-basic" : "--disable-3d");
}

bool cli_check_output_name(const char *name, luc_error *err)
{
    if (strcmp(name, "-") != 0)
        return true;
    luc_error_set(err, LUC_ERR_ARGUMENT, "this cannot go to standard output");
    return luc_error_suggest(err, "name a file");
}
