/* An allocator over the caller's memory. Blocks lie end to end, each after a header, and the first
 * gap that fits is taken. A search is linear, which suits the few dozen objects of a firmware. */
#include <lucero/firmware.h>

#include <string.h>

/* Memory is counted in these, which keeps every block aligned. */
typedef struct unit {
    _Alignas(max_align_t) size_t count; /* In a header: the block's units, with the header. */
    bool is_free;
} unit;

/* The units from `used` on are untouched, and the block before them is never free. */
typedef struct pool {
    size_t capacity, used, peak;
    size_t skipped_bytes; /* To align this. */
    unit units[];
} pool;

static void release(pool *self, unit *freed)
{
    freed->is_free = true;
    unit *gap = NULL;
    for (unit *block = self->units; block < self->units + self->used; block += block->count) {
        if (block->is_free && gap)
            gap->count += block->count;
        else
            gap = block->is_free ? block : NULL;
    }
    if (gap)
        self->used -= gap->count;
}

static unit *take(pool *self, size_t count)
{
    unit *block = self->units;
    for (; block < self->units + self->used; block += block->count) {
        if (!block->is_free || block->count < count)
            continue;
        if (block->count > count)
            block[count] = (unit){block->count - count, true};
        *block = (unit){count, false};
        return block;
    }
    if (count > self->capacity - self->used)
        return NULL;
    self->used += count;
    self->peak = self->used > self->peak ? self->used : self->peak;
    *block = (unit){count, false};
    return block;
}

static void *resize(void *user, void *bytes, size_t size_bytes)
{
    pool *self = user;
    unit *old = bytes ? (unit *)bytes - 1 : NULL;
    unit *block = NULL;
    if (size_bytes && self) {
        const size_t count = (size_bytes - 1) / sizeof(unit) + 2;
        if (old && count <= old->count)
            return bytes;
        block = take(self, count);
        if (!block)
            return NULL;
        if (old)
            memcpy(block + 1, bytes, (old->count - 1) * sizeof(unit));
    }
    if (old && self)
        release(self, old);
    return block ? block + 1 : NULL;
}

luc_allocator luc_pool_allocator(void *memory, size_t size_bytes)
{
    const size_t skipped_bytes = -(uintptr_t)memory % _Alignof(pool);
    if (!memory || size_bytes < skipped_bytes + sizeof(pool))
        return (luc_allocator){resize, NULL};

    pool *self = (void *)((uint8_t *)memory + skipped_bytes);
    *self = (pool){.capacity = (size_bytes - skipped_bytes - sizeof(pool)) / sizeof(unit),
                   .skipped_bytes = skipped_bytes};
    return (luc_allocator){resize, self};
}

size_t luc_pool_peak_bytes(luc_allocator allocator)
{
    const pool *self = allocator.resize == resize ? allocator.user : NULL;
    return self ? self->skipped_bytes + sizeof(pool) + self->peak * sizeof(unit) : 0;
}
