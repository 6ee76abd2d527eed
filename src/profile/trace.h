/* A file in the Trace Event Format, which Perfetto and chrome://tracing show. It is written as the
 * run goes on, so it takes no memory. */
#ifndef LUC_PROFILE_TRACE_H
#define LUC_PROFILE_TRACE_H

#include <stdio.h>

#include <lucero/base.h>

typedef struct luc_trace_file {
    FILE *stream; /* NULL if none is being written. */
    const char *path;
    int failure; /* The errno of the first write that failed. */
} luc_trace_file;

typedef struct luc_trace_event {
    const char *name, *category;
    uint64_t start_ns, length_ns;
    const char *text_key,
        *text; /* With `number`, its arguments; it has none if this key is NULL. */
    const char *number_key;
    uint64_t number;
} luc_trace_event;

bool luc_trace_file_open(luc_trace_file *file, const char *path, luc_error *err);
void luc_trace_file_add(luc_trace_file *file, const luc_trace_event *event);
/* It fails if any write has. Accepts one that is not open. */
bool luc_trace_file_close(luc_trace_file *file, luc_error *err);

#endif
