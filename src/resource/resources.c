/* The resource manager. A place in it belongs to one file for good, so that a stale handle can
 * always be named, and memory grows only with the number of different files. */
#include "resource/resources.h"

#include <string.h>

#include "base/context.h"
#include "base/path.h"
#include "base/suggestion.h"
#include "profile/probe.h"
#include "resource/manager.h"

enum {
    MOST_RESOURCES = 1 << 18,
    MOST_VARIANTS = 256, /* Of one file, with different options. */
    LONGEST_NAME_BYTES = 1024
};

luc_resources *luc_resources_create(luc_context *ctx, luc_error *err)
{
    luc_resources *resources = luc_alloc_zeroed(ctx, 1, sizeof *resources, err);
    if (resources)
        resources->ctx = resources->arena.ctx = resources->meter.ctx = ctx;
    return resources;
}

void luc_place_destroy_object(luc_resources *resources, const luc_place *owner, void *object)
{
    luc_meter_forget(&resources->meter, object);
    if (owner->kind->type.unload)
        owner->kind->type.unload(owner->kind->type.user, object);
}

static void unload(luc_resources *resources, luc_place *loaded)
{
    void *object = loaded->object;
    luc_table_remove(&resources->by_object, (uintptr_t)object);
    loaded->object = NULL;
    loaded->handle.generation++;
    luc_place_destroy_object(resources, loaded, object);
    for (luc_retired *old; (old = loaded->retired);) {
        loaded->retired = old->next;
        luc_place_destroy_object(resources, loaded, old->object);
        luc_free(resources->ctx, old);
    }
}

void luc_resources_destroy(luc_resources *resources)
{
    if (!resources)
        return;
    luc_resources_end_batch(resources);
    for (size_t index = 0; index < resources->count; index++) {
        if (resources->places[index]->object)
            unload(resources, resources->places[index]);
    }
    luc_table_free(resources->ctx, &resources->by_name);
    luc_table_free(resources->ctx, &resources->by_object);
    luc_table_free(resources->ctx, &resources->latest_by_file);
    luc_table_free(resources->ctx, &resources->meter.sizes);
    luc_free(resources->ctx, resources->places);
    luc_arena_free(&resources->arena);
    luc_free(resources->ctx, resources);
}

/* Unloading one may let go of others. */
void luc_resources_sweep(luc_resources *resources)
{
    bool has_spared = false;
    while (resources->has_loose) {
        resources->has_loose = false;
        for (size_t index = 0; index < resources->count; index++) {
            luc_place *candidate = resources->places[index];
            const luc_resource_type *type = &candidate->kind->type;
            if (!candidate->object || candidate->hold_count > 0)
                continue;
            if (type->is_in_use && type->is_in_use(type->user, candidate->object))
                has_spared = true;
            else
                unload(resources, candidate);
        }
    }
    resources->has_loose = has_spared;
}

static uint64_t hash_file(const luc_place *wanted)
{
    return luc_hash_name(luc_hash_number(LUC_HASH_START, (uintptr_t)wanted->kind), wanted->path);
}

uint64_t luc_place_key(const luc_place *wanted)
{
    return luc_hash_bytes(hash_file(wanted), wanted->options, strlen(wanted->options));
}

static uint32_t count_variants(const luc_resources *resources, const luc_place *wanted)
{
    const luc_place *latest = luc_table_get(&resources->latest_by_file, hash_file(wanted));
    return latest ? latest->earlier_variant_count + 1 : 0;
}

static bool check_room(const luc_resources *resources, const luc_place *wanted, luc_error *err)
{
    if (resources->count == MOST_RESOURCES)
        return luc_error_set(err, LUC_ERR_LIMIT,
                             "%s: a game can use at most %d different resources", wanted->path,
                             MOST_RESOURCES);
    return count_variants(resources, wanted) < MOST_VARIANTS ||
           luc_error_set(err, LUC_ERR_LIMIT,
                         "%s: a file can be loaded with at most %d different options, since each "
                         "makes a copy",
                         wanted->path, MOST_VARIANTS);
}

static luc_place *add_place(luc_resources *resources, const luc_place *wanted, uint64_t key,
                            luc_error *err)
{
    luc_place **places = luc_grow(resources->ctx, resources->places, &resources->capacity,
                                  resources->count + 1, sizeof(luc_place *), err);
    if (!places)
        return NULL;
    resources->places = places;
    luc_place *added = luc_arena_alloc(&resources->arena, 1, sizeof *added, err);
    if (!added)
        return NULL;
    *added = (luc_place){.handle = {(uint32_t)resources->count, 1},
                         .kind = wanted->kind,
                         .earlier_variant_count = count_variants(resources, wanted)};
    added->path = luc_arena_text(&resources->arena, wanted->path, strlen(wanted->path), err);
    if (added->path)
        added->options =
            luc_arena_text(&resources->arena, wanted->options, strlen(wanted->options), err);
    if (!added->options ||
        !luc_table_put(resources->ctx, &resources->latest_by_file, hash_file(wanted), added, err) ||
        !luc_table_put(resources->ctx, &resources->by_name, key, added, err))
        return NULL;
    return places[resources->count++] = added;
}

static void *load_object(luc_resources *resources, const luc_place *wanted, luc_error *err)
{
    luc_kind *loader = wanted->kind;
    const luc_resource_type *type = &loader->type;
    loader->has_begun = loader->has_begun || !type->begin || type->begin(type->user, err);
    if (!loader->has_begun)
        return NULL;
    const luc_resource_request request = {.ctx = resources->ctx,
                                          .path = wanted->path,
                                          .options = wanted->options,
                                          .user = type->user};
    luc_reading reading;
    luc_meter_start(&resources->meter, &reading);
    void *object = type->load(&request, err);
    if (luc_meter_stop(&resources->meter, object, wanted->path, err) || !object)
        return object;
    luc_place_destroy_object(resources, wanted, object);
    return NULL;
}

void *luc_place_load(luc_resources *resources, const luc_place *wanted, luc_error *err)
{
    /* A game's own loader may count on an error to fill, or may fail without filling it. */
    luc_error cause;
    luc_error_set(&cause, LUC_ERR_GAME, "%s: it cannot be loaded as a %s", wanted->path,
                  wanted->kind->type.name);
    resources->load_count++;
    const luc_span_mark mark = luc_probe_enter_file(resources->ctx, wanted->path);
    const uint64_t outer_key = resources->loading_key;
    resources->loading_key = luc_place_key(wanted);
    void *object = load_object(resources, wanted, &cause);
    resources->loading_key = outer_key;
    luc_probe_leave(resources->ctx, mark);
    if (!object && err)
        *err = cause;
    return object;
}

bool luc_resources_reserve(luc_resources *resources, size_t size_bytes, luc_error *err)
{
    return luc_meter_reserve(&resources->meter, size_bytes) ||
           luc_error_set(err, LUC_ERR_LIMIT, "there is no room for it");
}

/* A file gets its place only once it has loaded, so that misspelt names take up nothing. */
static bool hold(luc_resources *resources, const luc_place *wanted, luc_resource *handle,
                 luc_error *err)
{
    const uint64_t key = luc_place_key(wanted);
    luc_place *found = luc_table_get(&resources->by_name, key);
    if (!found && !check_room(resources, wanted, err))
        return false;
    if (!found || !found->object) {
        void *object = luc_place_load(resources, wanted, err);
        if (!object)
            return false;
        if (!found)
            found = add_place(resources, wanted, key, err);
        if (!found ||
            !luc_table_put(resources->ctx, &resources->by_object, (uintptr_t)object, found, err)) {
            luc_place_destroy_object(resources, wanted, object);
            return false;
        }
        found->object = object;
    }
    found->hold_count++;
    *handle = found->handle;
    return true;
}

bool luc_resource_load_in_batch(luc_resources *resources, const char *type, const char *path,
                                const char *options, luc_resource *handle, luc_error *err)
{
    resources->is_in_batch = true;
    luc_place wanted = {.path = path, .options = options ? options : ""};
    if (strlen(path) + strlen(wanted.options) > LONGEST_NAME_BYTES)
        return luc_error_set(err, LUC_ERR_LIMIT, "%.60s...: a resource's name is at most %d bytes",
                             path, LONGEST_NAME_BYTES);
    wanted.kind = luc_kind_for(resources, type, path, err);
    if (!wanted.kind)
        return false;
    if (!strstr(path, "./") && !strstr(path, "//") && !strchr(path, '\\'))
        return hold(resources, &wanted, handle, err);

    char *folded = luc_path_beside(resources->ctx, "", path, err);
    wanted.path = folded;
    const bool is_held = folded && hold(resources, &wanted, handle, err);
    luc_free(resources->ctx, folded);
    return is_held;
}

luc_resource luc_resource_hold_if_loaded(luc_resources *resources, const char *type,
                                         const char *path, const char *options)
{
    char *folded = luc_path_beside(resources->ctx, "", path, NULL);
    const luc_place wanted = {
        .kind = luc_kind_for(resources, type, path, NULL), .path = folded, .options = options};
    const luc_resource handle =
        folded ? luc_resource_by_key(resources, luc_place_key(&wanted)) : (luc_resource){0};
    luc_free(resources->ctx, folded);
    luc_resource_hold_again(resources, handle);
    return handle;
}

void luc_resources_end_batch(luc_resources *resources)
{
    for (luc_kind *listed = resources->kinds; listed; listed = listed->next) {
        if (listed->has_begun && listed->type.end)
            listed->type.end(listed->type.user);
        listed->has_begun = false;
    }
    resources->is_in_batch = false;
    resources->meter.batch_bytes = 0;
}

static const luc_resource_id *find_id(const luc_resources *resources, const char *id)
{
    return resources->ids ? luc_table_get(resources->ids, luc_hash_name(LUC_HASH_START, id)) : NULL;
}

bool luc_resource_find(const luc_resources *resources, const char *id, luc_resource *handle,
                       luc_error *err)
{
    const luc_resource_id *found = find_id(resources, id);
    if (found) {
        *handle = found->handle;
        return true;
    }
    if (!resources->ids)
        return luc_error_set(err, LUC_ERR_NOT_FOUND,
                             "'%s' is no file's name, and no level is running that could list it",
                             id);
    luc_suggestion suggestion = {.wanted = id};
    for (size_t index = 0; index < resources->ids->capacity; index++) {
        const luc_resource_id *listed = resources->ids->slots[index].value;
        if (listed)
            luc_suggestion_consider(&suggestion, listed->id);
    }
    return luc_error_set(err, LUC_ERR_NOT_FOUND, "the level lists no resource '%s'%s", id,
                         luc_suggestion_text(&suggestion));
}

bool luc_resource_load(luc_resources *resources, const char *type, const char *name,
                       const char *options, luc_resource *handle, luc_error *err)
{
    if (!strpbrk(name, "./\\")) {
        luc_resource found = {0};
        if (!luc_resource_find(resources, name, &found, err) ||
            (type && !luc_resource_get(resources, found, type, err)))
            return false;
        if (options && *options) {
            luc_error_set(err, LUC_ERR_ARGUMENT, "'%s' is loaded already, by the level", name);
            return luc_error_suggest(err, "put the options in the level's file, after a |");
        }
        luc_resource_hold_again(resources, found);
        *handle = found;
        return true;
    }
    return luc_resource_load_path(resources, type, name, options, handle, err);
}

bool luc_resource_load_path(luc_resources *resources, const char *type, const char *path,
                            const char *options, luc_resource *handle, luc_error *err)
{
    const bool was_in_batch = resources->is_in_batch;
    const bool is_held = luc_resource_load_in_batch(resources, type, path, options, handle, err);
    if (!was_in_batch)
        luc_resources_end_batch(resources);
    return is_held;
}

luc_place *luc_place_find(const luc_resources *resources, luc_resource handle)
{
    luc_place *found = handle.index < resources->count ? resources->places[handle.index] : NULL;
    return found && found->object && found->handle.generation == handle.generation ? found : NULL;
}

void luc_resource_hold_again(luc_resources *resources, luc_resource handle)
{
    luc_place *held = luc_place_find(resources, handle);
    if (held)
        held->hold_count++;
}

uint64_t luc_resources_load_count(const luc_resources *resources)
{
    return resources->load_count;
}

void luc_resources_set_allowance(luc_resources *resources, int64_t *allowance)
{
    resources->allowance = allowance;
}

int64_t *luc_resources_allowance(const luc_resources *resources)
{
    return resources->allowance;
}

void luc_resource_release(luc_resources *resources, luc_resource handle)
{
    luc_place *held = luc_place_find(resources, handle);
    if (held && held->hold_count > 0)
        resources->has_loose |= --held->hold_count == 0;
}

/* Music and a video's soundtrack are sounds that are streamed, so one serves for another. */
static const char *object_type(const char *type)
{
    return luc_name_is(type, "music") || luc_name_is(type, "soundtrack") ? "sound" : type;
}

void *luc_resource_get(const luc_resources *resources, luc_resource handle, const char *type,
                       luc_error *err)
{
    const luc_place *found = luc_place_find(resources, handle);
    if (found && luc_name_is(object_type(found->kind->type.name), object_type(type)))
        return found->object;
    if (found) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "%s was loaded as a %s, not as a %s", found->path,
                      found->kind->type.name, type);
    } else if (handle.generation > 0 && handle.index < resources->count) {
        const luc_place *stale = resources->places[handle.index];
        luc_error_set(err, LUC_ERR_NOT_FOUND, "the %s %s has been unloaded", stale->kind->type.name,
                      stale->path);
        luc_error_suggest(err, "load it again, and hold it for as long as it is used");
    } else {
        luc_error_set(err, LUC_ERR_ARGUMENT, "this handle is of no %s", type);
    }
    return NULL;
}

void luc_resource_renew(const luc_resources *resources, luc_resource handle)
{
    const luc_place *found = luc_place_find(resources, handle);
    if (found && found->kind->type.renew)
        found->kind->type.renew(found->kind->type.user, found->object);
}

void luc_resources_set_ids(luc_resources *resources, const luc_table *ids)
{
    resources->ids = ids;
}

bool luc_resource_has_changed(const luc_resources *resources, luc_resource handle)
{
    const luc_place *found = luc_place_find(resources, handle);
    const luc_resource_type *type = found ? &found->kind->type : NULL;
    return type && type->has_changed && type->has_changed(type->user, found->object);
}

luc_resource luc_resource_of(const luc_resources *resources, const void *object)
{
    const luc_place *found = luc_table_get(&resources->by_object, (uintptr_t)object);
    return found ? found->handle : (luc_resource){0};
}

bool luc_resource_describe(const luc_resources *resources, luc_resource handle,
                           luc_resource_info *info)
{
    const luc_place *found = luc_place_find(resources, handle);
    if (found)
        *info = (luc_resource_info){.handle = handle,
                                    .type = found->kind->type.name,
                                    .path = found->path,
                                    .options = found->options,
                                    .hold_count = found->hold_count};
    return found != NULL;
}

bool luc_resources_next(const luc_resources *resources, luc_resource_info *info)
{
    for (size_t index = info->handle.generation ? info->handle.index + 1 : 0;
         index < resources->count; index++) {
        if (luc_resource_describe(resources, resources->places[index]->handle, info))
            return true;
    }
    return false;
}
