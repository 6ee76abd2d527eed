/* The resource manager. A place in it belongs to one file for good, so that a stale handle can
 * always be named, and memory grows only with the number of different files. */
#include "resource/resources.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/arena.h"
#include "base/context.h"
#include "base/path.h"
#include "base/suggestion.h"
#include "profile/probe.h"

enum {
    MOST_RESOURCES = 1 << 18,
    MOST_VARIANTS = 256, /* Of one file, with different options. */
    LONGEST_NAME_BYTES = 1024
};

typedef struct kind {
    struct kind *next;
    luc_resource_type type;
    bool has_begun;
} kind;

/* An object that a reload has replaced, and that somebody may still point to. */
typedef struct retired {
    struct retired *next;
    void *object;
} retired;

typedef struct place {
    luc_resource handle; /* Its generation goes up at each unloading. */
    kind *kind;
    const char *path, *options;
    void *object;
    retired *retired;
    uint32_t hold_count;
    uint32_t earlier_variant_count;
} place;

struct luc_resources {
    luc_context *ctx;
    luc_arena arena;
    kind *kinds; /* The latest first. */
    place **places;
    size_t count, capacity;
    luc_table by_name, latest_by_file, by_object;
    uint64_t load_count, loading_key;
    int64_t *allowance;
    const luc_table *ids;
    bool has_loose; /* Something may be held by nobody. */
    bool is_in_batch;
};

uint64_t luc_hash_name(uint64_t hash, const char *name)
{
    for (; *name; name++) {
        const bool is_capital = *name >= 'A' && *name <= 'Z';
        hash =
            luc_hash_number(hash, *name == '\\' ? '/' : (uint8_t)(*name | (is_capital ? 0x20 : 0)));
    }
    return luc_hash_number(hash, 0);
}

luc_resources *luc_resources_create(luc_context *ctx, luc_error *err)
{
    luc_resources *resources = luc_alloc_zeroed(ctx, 1, sizeof *resources, err);
    if (resources)
        resources->ctx = resources->arena.ctx = ctx;
    return resources;
}

static void destroy_object(const place *owner, void *object)
{
    if (owner->kind->type.unload)
        owner->kind->type.unload(owner->kind->type.user, object);
}

static void unload(luc_resources *resources, place *loaded)
{
    void *object = loaded->object;
    luc_table_remove(&resources->by_object, (uintptr_t)object);
    loaded->object = NULL;
    loaded->handle.generation++;
    destroy_object(loaded, object);
    for (retired *old; (old = loaded->retired);) {
        loaded->retired = old->next;
        destroy_object(loaded, old->object);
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
            place *candidate = resources->places[index];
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

bool luc_resources_add_type(luc_resources *resources, const luc_resource_type *type, luc_error *err)
{
    if (!type->name || !type->load)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "a type of resource needs a name and a loader");
    kind *added = luc_arena_alloc(&resources->arena, 1, sizeof *added, err);
    if (!added)
        return false;
    *added = (kind){.next = resources->kinds, .type = *type};
    resources->kinds = added;
    return true;
}

static void suggest_types(const luc_resources *resources, luc_error *err)
{
    char names[sizeof err->remedy / 2] = "";
    for (const kind *listed = resources->kinds; listed; listed = listed->next) {
        const size_t used_bytes = strlen(names);
        snprintf(names + used_bytes, sizeof names - used_bytes, "%s%s", used_bytes ? ", " : "",
                 listed->type.name);
    }
    luc_error_suggest(err, "the types are: %s", names);
}

static kind *find_kind(const luc_resources *resources, const char *name, luc_error *err)
{
    for (kind *listed = resources->kinds; listed; listed = listed->next) {
        const size_t size_bytes = strlen(listed->type.name);
        if (strncasecmp(name, listed->type.name, size_bytes) == 0 &&
            (!name[size_bytes] || strcasecmp(name + size_bytes, "s") == 0))
            return listed;
    }
    luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no type of resource '%s'", name);
    suggest_types(resources, err);
    return NULL;
}

const luc_resource_type *luc_resources_find_type(const luc_resources *resources, const char *name,
                                                 luc_error *err)
{
    const kind *found = find_kind(resources, name, err);
    return found ? &found->type : NULL;
}

static kind *guess_kind(const luc_resources *resources, const char *path, luc_error *err)
{
    const char *ending = strrchr(path, '.');
    for (kind *listed = resources->kinds; listed && ending; listed = listed->next) {
        const char *endings = listed->type.endings ? listed->type.endings : "";
        for (luc_resource_option word; luc_resource_next_option(&endings, &word);) {
            if (strcasecmp(word.name, ending) == 0)
                return listed;
        }
    }
    luc_error_set(err, LUC_ERR_UNSUPPORTED, "%s: its name does not tell what type it is", path);
    suggest_types(resources, err);
    return NULL;
}

bool luc_resources_know_ending(const luc_resources *resources, const char *path)
{
    return guess_kind(resources, path, NULL) != NULL;
}

static const char *keep_text(luc_resources *resources, const char *text, luc_error *err)
{
    char *copy = luc_arena_alloc(&resources->arena, strlen(text) + 1, 1, err);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

static uint64_t hash_file(const place *wanted)
{
    return luc_hash_name(luc_hash_number(LUC_HASH_START, (uintptr_t)wanted->kind), wanted->path);
}

static uint64_t key_of(const place *wanted)
{
    return luc_hash_bytes(hash_file(wanted), wanted->options, strlen(wanted->options));
}

static uint32_t count_variants(const luc_resources *resources, const place *wanted)
{
    const place *latest = luc_table_get(&resources->latest_by_file, hash_file(wanted));
    return latest ? latest->earlier_variant_count + 1 : 0;
}

static bool check_room(const luc_resources *resources, const place *wanted, luc_error *err)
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

static place *add_place(luc_resources *resources, const place *wanted, uint64_t key, luc_error *err)
{
    place **places = luc_grow(resources->ctx, resources->places, &resources->capacity,
                              resources->count + 1, sizeof(place *), err);
    if (!places)
        return NULL;
    resources->places = places;
    place *added = luc_arena_alloc(&resources->arena, 1, sizeof *added, err);
    if (!added)
        return NULL;
    *added = (place){.handle = {(uint32_t)resources->count, 1},
                     .kind = wanted->kind,
                     .earlier_variant_count = count_variants(resources, wanted)};
    added->path = keep_text(resources, wanted->path, err);
    added->options = added->path ? keep_text(resources, wanted->options, err) : NULL;
    if (!added->options ||
        !luc_table_put(resources->ctx, &resources->latest_by_file, hash_file(wanted), added, err) ||
        !luc_table_put(resources->ctx, &resources->by_name, key, added, err))
        return NULL;
    return places[resources->count++] = added;
}

static void *run_loader(luc_resources *resources, kind *loader, const place *wanted, luc_error *err)
{
    const luc_resource_type *type = &loader->type;
    /* A game's own loader may count on an error to fill, or may fail without filling it. */
    luc_error cause;
    luc_error_set(&cause, LUC_ERR_GAME, "%s: it cannot be loaded as a %s", wanted->path,
                  type->name);
    resources->load_count++;
    const luc_span_mark mark = luc_probe_enter_file(resources->ctx, wanted->path);
    loader->has_begun = loader->has_begun || !type->begin || type->begin(type->user, &cause);
    const luc_resource_request request = {.ctx = resources->ctx,
                                          .path = wanted->path,
                                          .options = wanted->options,
                                          .user = type->user};
    const uint64_t outer_key = resources->loading_key;
    resources->loading_key = key_of(wanted);
    void *object = loader->has_begun ? type->load(&request, &cause) : NULL;
    resources->loading_key = outer_key;
    luc_probe_leave(resources->ctx, mark);
    if (!object && err)
        *err = cause;
    return object;
}

/* A file gets its place only once it has loaded, so that misspelt names take up nothing. */
static bool hold(luc_resources *resources, kind *loader, const place *wanted, luc_resource *handle,
                 luc_error *err)
{
    const uint64_t key = key_of(wanted);
    place *found = luc_table_get(&resources->by_name, key);
    if (!found && !check_room(resources, wanted, err))
        return false;
    if (!found || !found->object) {
        void *object = run_loader(resources, loader, wanted, err);
        if (!object)
            return false;
        if (!found)
            found = add_place(resources, wanted, key, err);
        if (!found ||
            !luc_table_put(resources->ctx, &resources->by_object, (uintptr_t)object, found, err)) {
            if (loader->type.unload)
                loader->type.unload(loader->type.user, object);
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
    place wanted = {.path = path, .options = options ? options : ""};
    if (strlen(path) + strlen(wanted.options) > LONGEST_NAME_BYTES)
        return luc_error_set(err, LUC_ERR_LIMIT, "%.60s...: a resource's name is at most %d bytes",
                             path, LONGEST_NAME_BYTES);
    kind *loader = type ? find_kind(resources, type, err) : guess_kind(resources, path, err);
    if (!loader)
        return false;
    wanted.kind = loader;
    if (!strstr(path, "./") && !strstr(path, "//") && !strchr(path, '\\'))
        return hold(resources, loader, &wanted, handle, err);

    char *folded = luc_path_beside(resources->ctx, "", path, err);
    wanted.path = folded;
    const bool is_held = folded && hold(resources, loader, &wanted, handle, err);
    luc_free(resources->ctx, folded);
    return is_held;
}

luc_resource luc_resource_hold_if_loaded(luc_resources *resources, const char *type,
                                         const char *path, const char *options)
{
    char *folded = luc_path_beside(resources->ctx, "", path, NULL);
    const place wanted = {.kind = type ? find_kind(resources, type, NULL)
                                       : guess_kind(resources, path, NULL),
                          .path = folded,
                          .options = options};
    const luc_resource handle =
        folded ? luc_resource_by_key(resources, key_of(&wanted)) : (luc_resource){0};
    luc_free(resources->ctx, folded);
    luc_resource_hold_again(resources, handle);
    return handle;
}

void luc_resources_end_batch(luc_resources *resources)
{
    for (kind *listed = resources->kinds; listed; listed = listed->next) {
        if (listed->has_begun && listed->type.end)
            listed->type.end(listed->type.user);
        listed->has_begun = false;
    }
    resources->is_in_batch = false;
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

static place *find_live(const luc_resources *resources, luc_resource handle)
{
    place *found = handle.index < resources->count ? resources->places[handle.index] : NULL;
    return found && found->object && found->handle.generation == handle.generation ? found : NULL;
}

void luc_resource_hold_again(luc_resources *resources, luc_resource handle)
{
    place *held = find_live(resources, handle);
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
    place *held = find_live(resources, handle);
    if (held && held->hold_count > 0)
        resources->has_loose |= --held->hold_count == 0;
}

/* Music and a video's soundtrack are sounds that are streamed, so one serves for another. */
static const char *object_type(const char *type)
{
    return strcasecmp(type, "music") == 0 || strcasecmp(type, "soundtrack") == 0 ? "sound" : type;
}

void *luc_resource_get(const luc_resources *resources, luc_resource handle, const char *type,
                       luc_error *err)
{
    const place *found = find_live(resources, handle);
    if (found && strcasecmp(object_type(found->kind->type.name), object_type(type)) == 0)
        return found->object;
    if (found) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "%s was loaded as a %s, not as a %s", found->path,
                      found->kind->type.name, type);
    } else if (handle.generation > 0 && handle.index < resources->count) {
        const place *stale = resources->places[handle.index];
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
    const place *found = find_live(resources, handle);
    if (found && found->kind->type.renew)
        found->kind->type.renew(found->kind->type.user, found->object);
}

void luc_resources_set_ids(luc_resources *resources, const luc_table *ids)
{
    resources->ids = ids;
}

bool luc_resource_has_changed(const luc_resources *resources, luc_resource handle)
{
    const place *found = find_live(resources, handle);
    const luc_resource_type *type = found ? &found->kind->type : NULL;
    return type && type->has_changed && type->has_changed(type->user, found->object);
}

luc_resource luc_resource_of(const luc_resources *resources, const void *object)
{
    const place *found = luc_table_get(&resources->by_object, (uintptr_t)object);
    return found ? found->handle : (luc_resource){0};
}

bool luc_resource_describe(const luc_resources *resources, luc_resource handle,
                           luc_resource_info *info)
{
    const place *found = find_live(resources, handle);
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

uint64_t luc_resource_key(const luc_resources *resources, luc_resource handle)
{
    const place *found = find_live(resources, handle);
    return found ? key_of(found) : 0;
}

luc_resource luc_resource_by_key(const luc_resources *resources, uint64_t key)
{
    const place *found = luc_table_get(&resources->by_name, key);
    return found && found->object ? found->handle : (luc_resource){0};
}

uint64_t luc_resources_loading_key(const luc_resources *resources)
{
    return resources->loading_key;
}

/* Its entry among the retired is made now, so that dropping it cannot fail. */
void *luc_resource_load_spare(luc_resources *resources, luc_resource handle, luc_error *err)
{
    place *found = resources->places[handle.index];
    resources->is_in_batch = true;
    retired *entry = luc_alloc(resources->ctx, 1, sizeof *entry, err);
    void *spare = entry ? run_loader(resources, found->kind, found, err) : NULL;
    if (!spare) {
        luc_free(resources->ctx, entry);
        return NULL;
    }
    *entry = (retired){found->retired, NULL};
    found->retired = entry;
    return spare;
}

/* The table has room, since it has just lost a key. */
void *luc_resource_exchange(luc_resources *resources, luc_resource handle, void *spare)
{
    place *found = resources->places[handle.index];
    void *object = found->object;
    luc_table_remove(&resources->by_object, (uintptr_t)object);
    luc_table_put(resources->ctx, &resources->by_object, (uintptr_t)spare, found, NULL);
    found->object = spare;
    return object;
}

void luc_resource_drop_spare(luc_resources *resources, luc_resource handle, void *spare,
                             bool is_in_use)
{
    place *found = resources->places[handle.index];
    retired *entry = found->retired;
    entry->object = spare;
    if (is_in_use)
        return;
    found->retired = entry->next;
    luc_free(resources->ctx, entry);
    destroy_object(found, spare);
}

bool luc_resource_next_option(const char **options, luc_resource_option *option)
{
    const char *word = *options + strspn(*options, " \t");
    const size_t word_bytes = strcspn(word, " \t"), name_bytes = strcspn(word, " \t=");
    const size_t value_offset = name_bytes + (name_bytes < word_bytes);
    snprintf(option->name, sizeof option->name, "%.*s", (int)name_bytes, word);
    snprintf(option->value, sizeof option->value, "%.*s", (int)(word_bytes - value_offset),
             word + value_offset);
    *options = word + word_bytes;
    return word_bytes > 0;
}
