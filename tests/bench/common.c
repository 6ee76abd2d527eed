#include "bench/common.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench/counter/counter.h"

#define CACHE_LINE_BYTES 64

const luc_renderer_desc bench_one_thread = {.thread_count = 1};

void bench_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void *bench_require(void *result, const char *message)
{
    if (!result)
        bench_fail("%s", message);
    return result;
}

void *bench_alloc(size_t count, size_t item_bytes)
{
    const size_t size_bytes = (count * item_bytes / CACHE_LINE_BYTES + 1) * CACHE_LINE_BYTES;
    void *block = bench_require(aligned_alloc(CACHE_LINE_BYTES, size_bytes), "out of memory");
    return memset(block, 0, size_bytes);
}

luc_context *bench_context(luc_cpu cpu)
{
    luc_error err;
    return bench_require(luc_context_create(&(luc_context_desc){.cpu = cpu}, &err), err.message);
}

luc_cpu bench_default_tier(void)
{
    luc_context *ctx = bench_context(LUC_CPU_AUTO);
    const luc_cpu cpu = luc_context_cpu(ctx);
    luc_context_destroy(ctx);
    return cpu;
}

bool bench_is_counted(void)
{
    return bench_count_all().instructions > 0;
}

double bench_clock_us(void)
{
    /* Asking takes a system call, which would add to a real time. */
    static int is_counted = -1;
    if (is_counted < 0)
        is_counted = bench_is_counted();
    if (is_counted)
        return (double)bench_count_all().instructions / 1e3;
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}
