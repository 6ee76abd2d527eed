/* The text of an error or a warning: its place, the line of source with a caret, and the calls. */
#ifndef LUC_BASIC_REPORT_H
#define LUC_BASIC_REPORT_H

#include "basic/program.h"

enum {
    LUC_MOST_CALLS_SHOWN = 12
};

/* A report, with room for its texts. */
typedef struct luc_draft {
    luc_basic_report report;
    char path[512], message[768], text[4096], variables[2048];
} luc_draft;

typedef struct luc_location {
    const char *path;
    const char *line_text, *marked; /* Where the line starts, and the place in it. */
    int32_t line, column;
} luc_location;

luc_location luc_locate(const luc_unit *unit, luc_position position);

/* `location` is NULL for a message that has no place. */
void luc_draft_at(luc_draft *draft, luc_log_level level, const luc_location *location,
                  const char *message);
/* An error in the instruction that is running. The first gives only its place and its source. */
void luc_draft_here(luc_draft *draft, const luc_basic *vm, const char *message);
void luc_draft_from_frames(luc_draft *draft, luc_basic *vm, const char *message);

/* Logs its text, a line at a time. */
void luc_report_log(const luc_context *ctx, const luc_basic_report *report);
/* Hands a report to the host. */
void luc_report_send(const luc_basic *vm, const luc_basic_report *report);
/* Fills `err` with its place and message. Returns false. */
bool luc_report_to_error(const luc_basic_report *report, luc_error_code code, luc_error *err);

#endif
