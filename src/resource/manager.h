/* The members of luc_resources, for the files that make it up. */
#ifndef LUC_RESOURCE_MANAGER_H
#define LUC_RESOURCE_MANAGER_H

#include "base/arena.h"
#include "resource/meter.h"
#include "resource/resources.h"

typedef struct luc_kind {
    struct luc_kind *next;
    luc_resource_type type;
    bool has_begun;
} luc_kind;

/* An object that a reload has replaced, and that somebody may still point to. */
typedef struct luc_retired {
    struct luc_retired *next;
    void *object;
} luc_retired;

typedef struct luc_place {
    luc_resource handle; /* Its generation goes up at each unloading. */
    luc_kind *kind;
    const char *path, *options;
    void *object;
    luc_retired *retired;
    uint32_t hold_count;
    uint32_t earlier_variant_count;
} luc_place;

struct luc_resources {
    luc_context *ctx;
    luc_arena arena;
    luc_kind *kinds; /* The latest first. */
    luc_place **places;
    size_t count, capacity;
    luc_table by_name, latest_by_file, by_object;
    uint64_t load_count, loading_key;
    int64_t *allowance;
    const luc_table *ids;
    luc_meter meter;
    bool has_loose; /* Something may be held by nobody. */
    bool is_in_batch;
};

/* In kinds.c. With no `type`, the path's ending decides. */
luc_kind *luc_kind_for(const luc_resources *resources, const char *type, const char *path,
                       luc_error *err);

/* In resources.c. The first gives NULL for a stale handle. */
luc_place *luc_place_find(const luc_resources *resources, luc_resource handle);
uint64_t luc_place_key(const luc_place *wanted);
/* Runs its loader, in the batch. */
void *luc_place_load(luc_resources *resources, const luc_place *wanted, luc_error *err);
void luc_place_destroy_object(luc_resources *resources, const luc_place *owner, void *object);

#endif
