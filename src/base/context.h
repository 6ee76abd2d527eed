/* The context's members, and the allocation calls that only the library uses. */
#ifndef LUC_BASE_CONTEXT_H
#define LUC_BASE_CONTEXT_H

#include <lucero/base.h>

struct luc_context {
    luc_allocator allocator;
    luc_logger logger;
    luc_file_source files;
    luc_cpu cpu;
    uint64_t last_version;         /* Counts changes to content that damage tracking compares. */
    struct luc_profiler *profiler; /* NULL without --profile. */
};

/* As luc_alloc_zeroed, but uninitialised: pages that are never used cost no memory. */
void *luc_alloc(luc_context *ctx, size_t count, size_t item_bytes, luc_error *err);

/* As realloc. On failure the block is as it was. */
void *luc_resize(luc_context *ctx, void *block, size_t count, size_t item_bytes, luc_error *err);

/* Returns `items`, moved if need be so that it holds `count` or more, and updates `capacity`.
 * On failure it returns NULL and both are as they were. */
void *luc_grow(luc_context *ctx, void *items, size_t *capacity, size_t count, size_t item_bytes,
               luc_error *err);

#endif
