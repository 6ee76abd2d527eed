#include "resource/meter.h"

#include "base/context.h"

static size_t size_of(const luc_table *sizes, const void *block)
{
    return (uintptr_t)luc_table_get(sizes, (uintptr_t)block);
}

/* The tables themselves are not metered. */
static luc_context unmetered(const luc_meter *meter)
{
    return (luc_context){.allocator = meter->allocator};
}

static bool note_size(luc_context *ctx, luc_table *sizes, const void *block, size_t size_bytes,
                      luc_error *err)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): a table's values are pointers. */
    return luc_table_put(ctx, sizes, (uintptr_t)block, (void *)(uintptr_t)size_bytes, err);
}

bool luc_meter_reserve(luc_meter *meter, size_t size_bytes)
{
    luc_reading *reading = meter->reading;
    if (size_bytes > ((size_t)LUC_MAX_RESOURCE_MIB << 20) - meter->used_bytes) {
        reading->verdict = LUC_READING_IS_TOO_LARGE;
        return false;
    }
    if (meter->batch_bytes + size_bytes > (uint64_t)LUC_MAX_BATCH_MIB << 20) {
        reading->verdict = LUC_READING_ENDS_THE_BATCH;
        return false;
    }
    meter->batch_bytes += size_bytes;
    meter->used_bytes += size_bytes;
    reading->size_bytes += size_bytes;
    return true;
}

static void give_back(luc_meter *meter, size_t size_bytes)
{
    meter->used_bytes -= size_bytes;
    meter->reading->size_bytes -= size_bytes;
}

static void *resize(void *user, void *block, size_t size_bytes)
{
    luc_meter *meter = user;
    luc_table *sizes = &meter->reading->block_sizes;
    luc_context ctx = unmetered(meter);
    const uintptr_t old_key = (uintptr_t)block;
    const size_t old_bytes = size_of(sizes, block);
    const size_t growth_bytes = size_bytes > old_bytes ? size_bytes - old_bytes : 0;
    if (size_bytes &&
        (!luc_table_reserve(&ctx, sizes, NULL) || !luc_meter_reserve(meter, growth_bytes)))
        return NULL;

    void *resized = meter->allocator.resize(meter->allocator.user, block, size_bytes);
    if (size_bytes && !resized) {
        give_back(meter, growth_bytes);
        return NULL;
    }
    give_back(meter, old_bytes + growth_bytes - size_bytes);
    luc_table_remove(sizes, old_key);
    if (size_bytes)
        note_size(&ctx, sizes, resized, size_bytes, NULL); /* Room has been reserved. */
    return resized;
}

void luc_meter_start(luc_meter *meter, luc_reading *reading)
{
    *reading = (luc_reading){.outer = meter->reading};
    meter->reading = reading;
    if (reading->outer)
        return;
    meter->allocator = meter->ctx->allocator;
    meter->ctx->allocator = (luc_allocator){resize, meter};
}

static void explain(const luc_reading *reading, const char *path, luc_error *err)
{
    if (reading->verdict == LUC_READING_IS_TOO_LARGE) {
        luc_error_set(err, LUC_ERR_LIMIT,
                      "%s: with it, resources would be over the limit of %d MiB", path,
                      LUC_MAX_RESOURCE_MIB);
        luc_error_suggest(err, "make it smaller, or hold fewer at a time");
    } else if (reading->verdict == LUC_READING_ENDS_THE_BATCH) {
        luc_error_set(err, LUC_ERR_LIMIT, "%s: one load would unpack more than the limit of %d MiB",
                      path, LUC_MAX_BATCH_MIB);
        luc_error_suggest(err, "use smaller pictures, or fewer in one sheet or level");
    }
}

bool luc_meter_stop(luc_meter *meter, const void *object, const char *path, luc_error *err)
{
    luc_reading *reading = meter->reading;
    luc_context ctx = unmetered(meter);
    luc_table_free(&ctx, &reading->block_sizes);
    if (!object)
        explain(reading, path, err);
    const size_t total_bytes = size_of(&meter->sizes, object) + reading->size_bytes;
    const bool is_noted =
        object && (!total_bytes || note_size(&ctx, &meter->sizes, object, total_bytes, err));
    if (!is_noted)
        give_back(meter, reading->size_bytes);
    meter->reading = reading->outer;
    if (!reading->outer)
        meter->ctx->allocator = meter->allocator;
    return is_noted;
}

void luc_meter_forget(luc_meter *meter, const void *object)
{
    meter->used_bytes -= size_of(&meter->sizes, object);
    luc_table_remove(&meter->sizes, (uintptr_t)object);
}
