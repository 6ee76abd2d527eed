/* A model of the last cache before memory. It holds data only, fetches a line for a load or a
 * store that misses, and evicts the line of the set that was used least recently. */
#ifndef BENCH_COUNTER_CACHE_H
#define BENCH_COUNTER_CACHE_H

#include <stdbool.h>

#include "bench/counter/counter.h"

typedef struct cache_line {
    uint64_t number; /* Its address over the size of a line. */
    bool is_dirty;
} cache_line;

typedef struct cache {
    size_t line_bytes, way_count, set_count;
    cache_line *lines; /* Set by set, the latest used first. */
} cache;

/* The shape is KIB:WAYS:LINE_BYTES, such as 512:16:64, and each is a power of two. */
bool cache_init(cache *self, const char *shape);

void cache_access(cache *self, bench_counts *counts, uint64_t address, size_t size_bytes,
                  bool is_store);

#endif
