/* Resources and stores in a stash. A resource is stored as its type, its path and its options. */
#include <stdlib.h>
#include <string.h>

#include "base/stash.h"
#include "resource/resources.h"
#include "resource/store.h"

static void save_name(luc_stash *stash, const luc_resource_info *info)
{
    luc_stash_text(stash, "type", info->type);
    luc_stash_text(stash, "path", info->path);
    if (*info->options)
        luc_stash_text(stash, "options", info->options);
}

/* With a hold. A group with no path is no resource. */
static luc_resource load_named(luc_stash *stash)
{
    const char *type = luc_stash_text(stash, "type", NULL);
    const char *path = luc_stash_text(stash, "path", NULL);
    const char *options = luc_stash_text(stash, "options", NULL);
    luc_resource handle = {0};
    if (path && !luc_stash_has_failed(stash))
        luc_resource_load_path(stash->resources, type, path, options, &handle,
                               luc_stash_error(stash));
    return handle;
}

static bool has_resources(luc_stash *stash)
{
    return stash->resources ||
           luc_error_set(luc_stash_error(stash), LUC_ERR_ARGUMENT, "resources cannot be kept here");
}

void luc_stash_resource(luc_stash *stash, const char *name, luc_resource *handle)
{
    luc_resource_info info;
    if (luc_stash_enter(stash, name) && has_resources(stash)) {
        if (stash->is_loading) {
            const luc_resource loaded = load_named(stash);
            luc_resource_release(stash->resources, *handle);
            *handle = loaded;
        } else if (luc_resource_describe(stash->resources, *handle, &info)) {
            save_name(stash, &info);
        }
    }
    luc_stash_leave(stash);
}

void *luc_stash_object(luc_stash *stash, const char *name, const char *type, const void *object)
{
    if (!has_resources(stash))
        return NULL;
    luc_resource handle = luc_resource_of(stash->resources, stash->is_loading ? NULL : object);
    if (!stash->is_loading && object && !handle.generation)
        luc_error_set(luc_stash_error(stash), LUC_ERR_UNSUPPORTED,
                      "a %s cannot be stored unless it was loaded with luc_resource_load", type);
    luc_stash_resource(stash, name, &handle);
    void *found = handle.generation
                      ? luc_resource_get(stash->resources, handle, type, luc_stash_error(stash))
                      : NULL;
    if (stash->is_loading)
        luc_resource_release(stash->resources, handle);
    return found;
}

static void keep_changes(luc_resources *resources, luc_stash *stash, luc_resource handle)
{
    luc_resource_info info;
    if (!luc_resource_describe(resources, handle, &info))
        return;
    const luc_resource_type *type = luc_resources_find_type(resources, info.type, NULL);
    luc_stash_enter(stash, "changes");
    if (type->keep)
        type->keep(type->user, luc_resource_get(resources, handle, info.type, NULL), stash);
    luc_stash_leave(stash);
}

static int compare_names(const void *one, const void *other)
{
    const luc_resource_info *a = one, *b = other;
    const uint64_t first = luc_hash_name(luc_hash_name(0, a->path), a->options);
    const uint64_t second = luc_hash_name(luc_hash_name(0, b->path), b->options);
    return (first > second) - (first < second);
}

/* Their order is not that of loading, which depends on the frames that were drawn. */
static void save_changed(luc_resources *resources, luc_stash *stash)
{
    size_t count = 0;
    for (luc_resource_info info = {0}; luc_resources_next(resources, &info);)
        count += luc_resource_has_changed(resources, info.handle);
    luc_resource_info *changed =
        luc_arena_alloc(&stash->arena, count + 1, sizeof *changed, luc_stash_error(stash));
    if (!changed)
        return;
    luc_resource_info *next = changed;
    for (luc_resource_info info = {0}; luc_resources_next(resources, &info);) {
        if (luc_resource_has_changed(resources, info.handle))
            *next++ = info;
    }
    qsort(changed, count, sizeof *changed, compare_names);
    for (size_t index = 0; index < count; index++) {
        luc_stash_enter(stash, NULL);
        save_name(stash, &changed[index]);
        keep_changes(resources, stash, changed[index].handle);
        luc_stash_leave(stash);
    }
}

void luc_resources_keep(luc_resources *resources, luc_stash *stash)
{
    const size_t count = luc_stash_enter_list(stash, "changed", 0);
    if (!stash->is_loading)
        save_changed(resources, stash);
    for (luc_resource_info info = {0}; stash->is_loading && luc_resources_next(resources, &info);)
        luc_resource_renew(resources, info.handle);
    for (size_t index = 0; index < count; index++) {
        luc_stash_enter(stash, NULL);
        const luc_resource handle = load_named(stash);
        keep_changes(resources, stash, handle);
        luc_resource_release(resources, handle);
        luc_stash_leave(stash);
    }
    luc_stash_leave(stash);
}

static void keep_datum(luc_stash *stash, luc_datum *datum)
{
    static const char *const types[] = {"none", "flag", "whole", "number", "color", "text", NULL};
    datum->type = (luc_datum_type)luc_stash_choice(stash, "type", datum->type, types);
    if (datum->type == LUC_DATUM_TEXT)
        datum->text = luc_stash_text(stash, "value", datum->text ? datum->text : "");
    else if (datum->type == LUC_DATUM_COLOR)
        LUC_STASH(stash, "value", &datum->color);
    else if (datum->type == LUC_DATUM_NUMBER)
        LUC_STASH(stash, "value", &datum->number);
    else
        datum->number =
            (double)luc_stash_range(stash, "value", (int64_t)datum->number, INT32_MIN, INT32_MAX);
}

void luc_store_keep(luc_store *store, luc_stash *stash)
{
    const size_t count = luc_stash_enter_list(stash, "values", 0);
    if (stash->is_loading) {
        luc_context *ctx = store->ctx;
        luc_store_free(store);
        *store = (luc_store){.ctx = ctx};
    }
    const char *name = NULL;
    for (size_t index = 0;
         stash->is_loading ? index < count : !!(name = luc_store_next(store, name)); index++) {
        luc_stash_enter(stash, NULL);
        luc_datum datum = stash->is_loading ? (luc_datum){0} : luc_store_get(store, name);
        name = luc_stash_text(stash, "name", name);
        keep_datum(stash, &datum);
        if (stash->is_loading && name && (datum.text || datum.type != LUC_DATUM_TEXT))
            luc_store_set(store, name, &datum, luc_stash_error(stash));
        luc_stash_leave(stash);
    }
    luc_stash_leave(stash);
}
