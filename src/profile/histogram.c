#include "profile/histogram.h"

#include "base/numbers.h"

enum {
    STEPS = 1 << LUC_HISTOGRAM_STEP_BITS
};

/* A bucket goes by a time's leading bits, and by how many follow them. */
static size_t bucket_of(uint64_t time_ns)
{
    size_t dropped_bits = 0;
    for (; time_ns / 2 >= STEPS; time_ns /= 2)
        dropped_bits++;
    return dropped_bits * STEPS + (size_t)time_ns;
}

static uint64_t middle_ns(size_t bucket)
{
    const size_t dropped_bits = bucket < STEPS ? 0 : bucket / STEPS - 1;
    const uint64_t width_ns = UINT64_C(1) << dropped_bits;
    return (bucket - dropped_bits * STEPS) * width_ns + width_ns / 2;
}

void luc_histogram_add(luc_histogram *histogram, uint64_t time_ns)
{
    if (histogram->count++ == 0 || time_ns < histogram->least_ns)
        histogram->least_ns = time_ns;
    if (time_ns > histogram->most_ns)
        histogram->most_ns = time_ns;
    histogram->sum_ns += time_ns;
    histogram->buckets[luc_min_size(bucket_of(time_ns), LUC_COUNT_OF(histogram->buckets) - 1)]++;
}

uint64_t luc_histogram_percentile_ns(const luc_histogram *histogram, uint32_t percent)
{
    const uint64_t rank = (histogram->count * percent + 99) / 100;
    if (rank == histogram->count)
        return histogram->most_ns;
    size_t bucket = 0;
    for (uint64_t passed = histogram->buckets[0];
         passed < rank && bucket + 1 < LUC_COUNT_OF(histogram->buckets);)
        passed += histogram->buckets[++bucket];
    const uint64_t found_ns = middle_ns(bucket);
    if (found_ns < histogram->least_ns)
        return histogram->least_ns;
    return found_ns < histogram->most_ns ? found_ns : histogram->most_ns;
}
