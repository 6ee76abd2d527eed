/* Any number of times, in a fixed room. A zeroed one is empty. */
#ifndef LUC_PROFILE_HISTOGRAM_H
#define LUC_PROFILE_HISTOGRAM_H

#include <lucero/base.h>

enum {
    LUC_HISTOGRAM_STEP_BITS = 6, /* Each doubling has 64 buckets. */
    LUC_HISTOGRAM_TIME_BITS = 38 /* Times of over four minutes share the last. */
};

typedef struct luc_histogram {
    uint64_t count, sum_ns, least_ns, most_ns;
    uint32_t
        buckets[(LUC_HISTOGRAM_TIME_BITS - LUC_HISTOGRAM_STEP_BITS + 1) << LUC_HISTOGRAM_STEP_BITS];
} luc_histogram;

void luc_histogram_add(luc_histogram *histogram, uint64_t time_ns);

/* The least time that so many in a hundred do not exceed, to within 1%. */
uint64_t luc_histogram_percentile_ns(const luc_histogram *histogram, uint32_t percent);

#endif
