/* The command line of a benchmark that has rows. */
#ifndef BENCH_OPTIONS_H
#define BENCH_OPTIONS_H

#include "bench/common.h"

typedef struct bench_program {
    const char *name;
    const char *note; /* A sentence for --help. */
    size_t row_count;
    const char *(*row_name)(size_t row);
} bench_program;

/* Sets `chosen` for each row: those named, or all. Wrong usage ends the program. */
bench_options bench_parse_options(const bench_program *program, int argc, char **argv,
                                  bool chosen[]);

#endif
