#include "bench/counter/cache.h"

#include <stdlib.h>
#include <string.h>

static bool take_power_of_two(size_t *number, const char **text, char ending)
{
    char *end = NULL;
    *number = strtoul(*text, &end, 10);
    *text = end + 1;
    return *end == ending && *number > 0 && (*number & (*number - 1)) == 0;
}

bool cache_init(cache *self, const char *shape)
{
    size_t size_kib = 0;
    if (!take_power_of_two(&size_kib, &shape, ':') ||
        !take_power_of_two(&self->way_count, &shape, ':') ||
        !take_power_of_two(&self->line_bytes, &shape, '\0'))
        return false;
    self->set_count = size_kib * 1024 / self->line_bytes / self->way_count;
    if (self->set_count > 0)
        self->lines = calloc(self->set_count * self->way_count, sizeof *self->lines);
    return self->lines != NULL;
}

static void use_line(cache *self, bench_counts *counts, uint64_t number, bool is_store)
{
    cache_line *set = &self->lines[(number & (self->set_count - 1)) * self->way_count];
    size_t way = 0;
    while (way + 1 < self->way_count && set[way].number != number)
        way++;
    cache_line line = set[way];
    if (line.number != number) {
        counts->fetched_bytes += self->line_bytes;
        counts->evicted_bytes += line.is_dirty ? self->line_bytes : 0;
        line = (cache_line){.number = number};
    }
    line.is_dirty |= is_store;
    if (way > 0)
        memmove(set + 1, set, way * sizeof *set);
    set[0] = line;
}

void cache_access(cache *self, bench_counts *counts, uint64_t address, size_t size_bytes,
                  bool is_store)
{
    *(is_store ? &counts->stored_bytes : &counts->loaded_bytes) += size_bytes;
    const int shift = __builtin_ctzl(self->line_bytes);
    const uint64_t last = (address + size_bytes - 1) >> shift;
    for (uint64_t number = address >> shift; number <= last; number++)
        use_line(self, counts, number, is_store);
}
