/* What the engine needs of the resource manager. */
#ifndef LUC_RESOURCE_RESOURCES_H
#define LUC_RESOURCE_RESOURCES_H

#include <lucero/resource.h>

#include "base/table.h"
#include "vfs/name.h"

/* The type of that name, which may end in an extra "s"; the error lists those that there are. */
const luc_resource_type *luc_resources_find_type(const luc_resources *resources, const char *name,
                                                 luc_error *err);

/* Whether a file's ending tells its type. */
bool luc_resources_know_ending(const luc_resources *resources, const char *path);

/* As luc_resource_load, but `path` is never an id, and the batch stays open. */
bool luc_resource_load_in_batch(luc_resources *resources, const char *type, const char *path,
                                const char *options, luc_resource *handle, luc_error *err);
/* Holds what that would give, but only if it is loaded already; otherwise the handle is zeroed. */
luc_resource luc_resource_hold_if_loaded(luc_resources *resources, const char *type,
                                         const char *path, const char *options);
void luc_resources_end_batch(luc_resources *resources);
void luc_resource_hold_again(luc_resources *resources, luc_resource handle);
/* How often a loader has run, whether or not it succeeded. */
uint64_t luc_resources_load_count(const luc_resources *resources);
/* Borrows the count of instructions that a script has left, which a loader that computes a lot must
 * keep within, and take its work off. With NULL there is no limit. */
void luc_resources_set_allowance(luc_resources *resources, int64_t *allowance);
int64_t *luc_resources_allowance(const luc_resources *resources);
/* For a loader whose object will take memory later, or outside the context: counts that now. */
bool luc_resources_reserve(luc_resources *resources, size_t size_bytes, luc_error *err);
/* Undoes what the game has changed in a resource. */
void luc_resource_renew(const luc_resources *resources, luc_resource handle);

bool luc_resource_has_changed(const luc_resources *resources, luc_resource handle);
/* As luc_resource_load, but `path` is never an id. */
bool luc_resource_load_path(luc_resources *resources, const char *type, const char *path,
                            const char *options, luc_resource *handle, luc_error *err);
/* False for a stale handle. */
bool luc_resource_describe(const luc_resources *resources, luc_resource handle,
                           luc_resource_info *info);
/* The handle of an object, with no hold taken; zeroed if it is no resource's. */
luc_resource luc_resource_of(const luc_resources *resources, const void *object);
/* In keeping.c. What play has changed in each resource. */
void luc_resources_keep(luc_resources *resources, luc_stash *stash);

/* For reloading. A key stands for a type, a path and options, whether or not they are loaded. */
uint64_t luc_resource_key(const luc_resources *resources, luc_resource handle);
/* Zeroed if it is not loaded. */
luc_resource luc_resource_by_key(const luc_resources *resources, uint64_t key);
/* That of the resource whose loader is running, or 0. */
uint64_t luc_resources_loading_key(const luc_resources *resources);
/* These three take a handle that is held. The first makes a second object from its files, and the
 * batch stays open. */
void *luc_resource_load_spare(luc_resources *resources, luc_resource handle, luc_error *err);
/* Puts a spare behind the handle, and gives the object that was there. */
void *luc_resource_exchange(luc_resources *resources, luc_resource handle, void *spare);
/* Frees a spare; if it is in use, only when the resource is unloaded. */
void luc_resource_drop_spare(luc_resources *resources, luc_resource handle, void *spare,
                             bool is_in_use);

typedef struct luc_resource_id {
    const char *id;
    luc_resource handle;
} luc_resource_id;

/* Borrows a table of luc_resource_id, by luc_hash_name. It may be NULL. */
void luc_resources_set_ids(luc_resources *resources, const luc_table *ids);

/* Makes a manager with no types. */
luc_resources *luc_resources_create(luc_context *ctx, luc_error *err);
/* Frees a manager and all that it has loaded. */
void luc_resources_destroy(luc_resources *resources);
/* Unloads what nobody holds. The engine does so after each tick. */
void luc_resources_sweep(luc_resources *resources);

#endif
