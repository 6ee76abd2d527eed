/* Real time for the drivers, from a start that means nothing. */
#ifndef LUC_PLATFORM_CLOCK_H
#define LUC_PLATFORM_CLOCK_H

#include <stdint.h>
#include <time.h>

static inline int64_t luc_monotonic_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000000000) + now.tv_nsec;
}

static inline int64_t luc_monotonic_ms(void)
{
    return luc_monotonic_ns() / 1000000;
}

#endif
