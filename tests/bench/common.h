/* What every part of the benchmark uses. A failure ends the program. */
#ifndef BENCH_COMMON_H
#define BENCH_COMMON_H

#include <lucero/renderer.h>

#include "base/numbers.h"

typedef struct bench_options {
    luc_cpu cpu;        /* The only tier to time. Default: all. */
    bool without_peers; /* For a profiler. */
    bool verbose;
    bool quick;              /* Time one pass only. */
    double seconds;          /* Of CPU time for each row. */
    const char *save_folder; /* For each contender's frame; may be NULL. */
} bench_options;

_Noreturn void bench_fail(const char *format, ...) LUC_PRINTF(1);

/* Returns `result`, unless it is NULL. */
void *bench_require(void *result, const char *message);

/* Zeroed and on a cache line, so that no contender is luckier than another. Free it with free. */
void *bench_alloc(size_t count, size_t item_bytes);

luc_context *bench_context(luc_cpu cpu);

/* The tier that this CPU chooses. */
luc_cpu bench_default_tier(void);

/* Whether this runs under the plugin of tests/bench/counter. */
bool bench_is_counted(void);

/* For a renderer that bench_clock_us times, since that would miss the work of other threads. */
extern const luc_renderer_desc bench_one_thread;

/* The CPU time that this thread has used. Under that plugin, thousands of instructions. */
double bench_clock_us(void);

#endif
