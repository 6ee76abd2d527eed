#include "base/context.h"

#include <stdarg.h>
#include <string.h>

#include "base/build.h"
#include "base/cpu.h"
#include "base/format.h"
#include "base/host.h"

const char *luc_version(void)
{
    return PACKAGE_VERSION;
}

luc_context *luc_context_create(const luc_context_desc *desc, luc_error *err)
{
    const luc_context_desc defaults = {.cpu = LUC_CPU_AUTO};
    if (!desc)
        desc = &defaults;

    luc_context made = {
        .allocator = desc->allocator.resize ? desc->allocator : luc_host_allocator(),
        .logger = desc->logger,
        .files = desc->files,
    };
    if (!made.allocator.resize) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "a freestanding build has no allocator of its own");
        luc_error_suggest(err, "set luc_context_desc.allocator, as with luc_pool_allocator");
        return NULL;
    }
    if (!luc_cpu_choose(&made.cpu, desc->cpu, err))
        return NULL;

    luc_context *ctx = luc_alloc(&made, 1, sizeof *ctx, err);
    if (ctx)
        *ctx = made;
    return ctx;
}

void luc_context_destroy(luc_context *ctx)
{
    luc_free(ctx, ctx);
}

luc_cpu luc_context_cpu(const luc_context *ctx)
{
    return ctx->cpu;
}

void *luc_resize(luc_context *ctx, void *block, size_t count, size_t item_bytes, luc_error *err)
{
    if (item_bytes && count > (size_t)PTRDIFF_MAX / item_bytes) {
        luc_error_set(err, LUC_ERR_MEMORY, "out of memory: no room for %zu items of %zu bytes",
                      count, item_bytes);
        return NULL;
    }
    /* To the allocator 0 bytes mean "free", and to our callers NULL means failure. */
    const size_t size_bytes = count && item_bytes ? count * item_bytes : 1;
    void *resized = ctx->allocator.resize(ctx->allocator.user, block, size_bytes);
    if (!resized)
        luc_error_set(err, LUC_ERR_MEMORY, "out of memory: no room for %zu bytes", size_bytes);
    return resized;
}

void *luc_alloc(luc_context *ctx, size_t count, size_t item_bytes, luc_error *err)
{
    return luc_resize(ctx, NULL, count, item_bytes, err);
}

void *luc_alloc_zeroed(luc_context *ctx, size_t count, size_t item_bytes, luc_error *err)
{
    void *block = luc_alloc(ctx, count, item_bytes, err);
    if (block)
        memset(block, 0, count * item_bytes);
    return block;
}

void *luc_grow(luc_context *ctx, void *items, size_t *capacity, size_t count, size_t item_bytes,
               luc_error *err)
{
    if (items && count <= *capacity)
        return items;

    const size_t roomier = *capacity + *capacity / 2 + 8;
    const size_t wanted = count > roomier ? count : roomier;
    void *grown = luc_resize(ctx, items, wanted, item_bytes, err);
    if (grown)
        *capacity = wanted;
    return grown;
}

void luc_free(luc_context *ctx, void *block)
{
    if (block)
        ctx->allocator.resize(ctx->allocator.user, block, 0);
}

void luc_log(const luc_context *ctx, luc_log_level level, const char *format, ...)
{
    if (!ctx->logger.write)
        return;

    char message[sizeof(luc_error) + 128]; /* Room to quote an error and its remedy. */
    va_list arguments;
    va_start(arguments, format);
    luc_format_list(message, sizeof message, format, arguments);
    va_end(arguments);
    ctx->logger.write(ctx->logger.user, level, message);
}
