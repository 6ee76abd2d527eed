/* Keeps resources within a limit of memory, whatever their types. While a loader runs, the meter
 * stands in for the context's allocator; what the loader has not freed by its end is the size of
 * its object. */
#ifndef LUC_RESOURCE_METER_H
#define LUC_RESOURCE_METER_H

#include "base/table.h"

#define LUC_MAX_RESOURCE_MIB 640 /* For all that is loaded, and what a loader needs meanwhile. */
/* For all that a batch allocates, freed or not. It bounds the time that small files can take. */
#define LUC_MAX_BATCH_MIB 4096

/* One run of a loader, which may run another. */
typedef struct luc_reading {
    struct luc_reading *outer;
    luc_table block_sizes;
    size_t size_bytes;
    enum {
        LUC_READING_FITS,
        LUC_READING_IS_TOO_LARGE,
        LUC_READING_ENDS_THE_BATCH
    } verdict;
} luc_reading;

/* Set `ctx` and leave the rest zero. Its owner frees `sizes`, and zeroes `batch_bytes`. */
typedef struct luc_meter {
    luc_context *ctx;
    luc_allocator allocator; /* The context's own, during a reading. */
    luc_reading *reading;
    luc_table sizes; /* By object. */
    size_t used_bytes;
    uint64_t batch_bytes;
} luc_meter;

void luc_meter_start(luc_meter *meter, luc_reading *reading);
/* Counts memory towards the present reading, unless that would pass a limit. */
bool luc_meter_reserve(luc_meter *meter, size_t size_bytes);
/* Ends the reading. `object` is NULL if the loader failed, whose error is then replaced if a limit
 * was the cause. */
bool luc_meter_stop(luc_meter *meter, const void *object, const char *path, luc_error *err);
/* Before an object is freed. */
void luc_meter_forget(luc_meter *meter, const void *object);

#endif
