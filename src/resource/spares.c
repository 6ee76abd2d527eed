/* Reloading a resource: a spare object is made aside, and then put behind the same handle. */
#include "base/context.h"
#include "resource/manager.h"

uint64_t luc_resource_key(const luc_resources *resources, luc_resource handle)
{
    const luc_place *found = luc_place_find(resources, handle);
    return found ? luc_place_key(found) : 0;
}

luc_resource luc_resource_by_key(const luc_resources *resources, uint64_t key)
{
    const luc_place *found = luc_table_get(&resources->by_name, key);
    return found && found->object ? found->handle : (luc_resource){0};
}

uint64_t luc_resources_loading_key(const luc_resources *resources)
{
    return resources->loading_key;
}

/* Its entry among the retired is made now, so that dropping it cannot fail. */
void *luc_resource_load_spare(luc_resources *resources, luc_resource handle, luc_error *err)
{
    luc_place *found = resources->places[handle.index];
    resources->is_in_batch = true;
    luc_retired *entry = luc_alloc(resources->ctx, 1, sizeof *entry, err);
    void *spare = entry ? luc_place_load(resources, found, err) : NULL;
    if (!spare) {
        luc_free(resources->ctx, entry);
        return NULL;
    }
    *entry = (luc_retired){found->retired, NULL};
    found->retired = entry;
    return spare;
}

/* The table has room, since it has just lost a key. */
void *luc_resource_exchange(luc_resources *resources, luc_resource handle, void *spare)
{
    luc_place *found = resources->places[handle.index];
    void *object = found->object;
    luc_table_remove(&resources->by_object, (uintptr_t)object);
    luc_table_put(resources->ctx, &resources->by_object, (uintptr_t)spare, found, NULL);
    found->object = spare;
    return object;
}

void luc_resource_drop_spare(luc_resources *resources, luc_resource handle, void *spare,
                             bool is_in_use)
{
    luc_place *found = resources->places[handle.index];
    luc_retired *entry = found->retired;
    entry->object = spare;
    if (is_in_use)
        return;
    found->retired = entry->next;
    luc_free(resources->ctx, entry);
    luc_place_destroy_object(resources, found, spare);
}
