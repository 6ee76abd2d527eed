/* Reading what --profile prints. */
#ifndef TESTS_PROFILES_H
#define TESTS_PROFILES_H

#include <string.h>

#include "support/machine.h"

/* Runs the machine. Its output, for free, has no indents and single spaces. */
static inline char *test_report_of(test_machine *machine)
{
    char *text = NULL;
    size_t size_bytes = 0, kept_bytes = 0;
    machine->output = open_memstream(&text, &size_bytes);
    assert_non_null(machine->output);
    if (!test_machine_run(machine))
        fail_msg("%s", machine->err.message);
    fclose(machine->output);
    for (size_t index = 0; index < size_bytes; index++) {
        if (text[index] != ' ' || (kept_bytes > 0 && !strchr(" \n", text[kept_bytes - 1])))
            text[kept_bytes++] = text[index];
    }
    text[kept_bytes] = '\0';
    return text;
}

static inline void assert_line(const char *report, const char *start)
{
    for (const char *found = report; (found = strstr(found, start)); found++) {
        if (found == report || found[-1] == '\n')
            return;
    }
    fputs(report, stderr);
    fail_msg("no line starts with: %s", start);
}

#endif
