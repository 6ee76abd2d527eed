#include "engine/saves/slots.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/context.h"
#include "engine/engine.h"
#include "engine/saves/sealed_file.h"

typedef struct luc_slot {
    luc_slot_key key;
    luc_stashed contents;
} luc_slot;

bool luc_slots_are_in_memory(const luc_engine *engine)
{
    return engine->slots.is_in_memory || !engine->host->homes;
}

char *luc_slots_path(luc_engine *engine, const char *key, luc_error *err)
{
    return luc_homes_path(engine->ctx, engine->host->homes, LUC_HOME_DATA,
                          engine->options.settings.id, key, err);
}

static luc_slot *find_known(const luc_slots *slots, const char *key)
{
    for (size_t index = 0; index < slots->count; index++) {
        if (strcmp(slots->known[index].key.text, key) == 0)
            return &slots->known[index];
    }
    return NULL;
}

static luc_slot *find_or_add_known(luc_engine *engine, const char *key, luc_error *err)
{
    luc_slots *slots = &engine->slots;
    luc_slot *slot = find_known(slots, key);
    if (slot)
        return slot;
    luc_slot *known =
        luc_grow(engine->ctx, slots->known, &slots->capacity, slots->count + 1, sizeof *known, err);
    if (!known)
        return NULL;
    slots->known = known;
    slot = &slots->known[slots->count++];
    *slot = (luc_slot){.contents.bytes = NULL};
    snprintf(slot->key.text, sizeof slot->key.text, "%s", key);
    return slot;
}

static bool copy(luc_context *ctx, luc_stashed *to, luc_stashed from, luc_error *err)
{
    *to = (luc_stashed){luc_alloc(ctx, from.size_bytes + 1, 1, err), from.size_bytes};
    if (to->bytes)
        memcpy(to->bytes, from.bytes, from.size_bytes);
    return to->bytes != NULL;
}

static bool write_to_memory(luc_engine *engine, const char *key, luc_stashed contents,
                            luc_error *err)
{
    size_t total_bytes = contents.size_bytes;
    for (size_t index = 0; index < engine->slots.count; index++) {
        const luc_slot *other = &engine->slots.known[index];
        total_bytes += strcmp(other->key.text, key) != 0 ? other->contents.size_bytes : 0;
    }
    if (total_bytes > LUC_MAX_SLOTS_IN_MEMORY_BYTES)
        return luc_error_set(err, LUC_ERR_LIMIT, "a replay's or a test's saves can take %d MiB",
                             LUC_MAX_SLOTS_IN_MEMORY_BYTES >> 20);
    luc_stashed own = {0};
    if (contents.bytes && !copy(engine->ctx, &own, contents, err))
        return false;
    luc_slot *slot = find_or_add_known(engine, key, err);
    luc_free(engine->ctx, slot ? slot->contents.bytes : own.bytes);
    if (slot)
        slot->contents = own;
    return slot != NULL;
}

bool luc_slots_seed(luc_engine *engine, const char *key, luc_stashed contents, luc_error *err)
{
    luc_slot_name name;
    engine->slots.is_in_memory = true;
    if (luc_slot_kind(key) == LUC_SEAL_SAVE && !luc_slot_name_of(&name, key))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "'%s' is not a slot such as 1.save", key);
    return write_to_memory(engine, key, contents, err);
}

static bool is_listener_waiting(const luc_slots *slots, const char *key)
{
    return slots->listener.hear && !find_known(slots, key);
}

/* What the run itself puts in a slot is no news to the listener. */
static bool note_change(luc_engine *engine, const char *key, luc_error *err)
{
    return !engine->slots.listener.hear || find_or_add_known(engine, key, err);
}

static bool pass_on(const luc_error *fault, luc_error *err)
{
    if (err)
        *err = *fault;
    return false;
}

static bool read_from_disk(luc_engine *engine, const char *key, luc_stashed *contents,
                           luc_error *fault)
{
    const luc_slots_listener *listener = &engine->slots.listener;
    char *path = luc_slots_path(engine, key, fault);
    const bool is_read =
        path && luc_kept_file_read(engine->ctx, luc_slot_kind(key), path, contents, fault);
    luc_free(engine->ctx, path);
    if (!is_listener_waiting(&engine->slots, key) ||
        (!is_read && (fault->code == LUC_ERR_NOT_FOUND || fault->code == LUC_ERR_MEMORY)))
        return is_read;
    if (!find_or_add_known(engine, key, fault)) {
        luc_free(engine->ctx, contents->bytes);
        *contents = (luc_stashed){0};
        return false;
    }
    listener->hear(listener->user, key, *contents);
    return is_read;
}

bool luc_slots_read(luc_engine *engine, const char *key, luc_stashed *contents, luc_error *err)
{
    luc_error fault;
    *contents = (luc_stashed){0};
    if (!luc_slots_are_in_memory(engine))
        return read_from_disk(engine, key, contents, &fault) || pass_on(&fault, err);
    const luc_slot *slot = find_known(&engine->slots, key);
    if (!slot)
        return luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no %s", key);
    return slot->contents.bytes ? copy(engine->ctx, contents, slot->contents, err)
                                : luc_error_set(err, LUC_ERR_CORRUPT, "%s: it is damaged", key);
}

/* The game is about to learn that the slot exists. */
static bool tell_listener(luc_engine *engine, const char *key, luc_error *err)
{
    if (!is_listener_waiting(&engine->slots, key))
        return true;
    luc_error fault;
    luc_stashed contents = {0};
    const bool is_read = read_from_disk(engine, key, &contents, &fault);
    luc_free(engine->ctx, contents.bytes);
    return is_read || fault.code != LUC_ERR_MEMORY || pass_on(&fault, err);
}

static bool find_quietly(luc_engine *engine, const char *key, bool *exists, luc_error *err)
{
    if (luc_slots_are_in_memory(engine)) {
        *exists = find_known(&engine->slots, key) != NULL;
        return true;
    }
    luc_error fault;
    char *path = luc_slots_path(engine, key, &fault);
    const bool is_known = path || fault.code == LUC_ERR_NOT_FOUND;
    *exists = path && luc_kept_file_exists(path);
    luc_free(engine->ctx, path);
    return is_known || pass_on(&fault, err);
}

bool luc_slots_find(luc_engine *engine, const char *key, bool *exists, luc_error *err)
{
    return find_quietly(engine, key, exists, err) &&
           (!*exists || luc_slots_are_in_memory(engine) || tell_listener(engine, key, err));
}

static bool add_to_list(luc_context *ctx, luc_slot_list *list, const char *key, luc_error *err)
{
    luc_slot_name name;
    if (!luc_slot_name_of(&name, key))
        return true;
    luc_slot_name *names =
        luc_grow(ctx, list->names, &list->capacity, list->count + 1, sizeof *names, err);
    if (!names)
        return false;
    list->names = names;
    list->names[list->count++] = name;
    return true;
}

static bool list_folder(luc_engine *engine, luc_slot_list *list, luc_error *err)
{
    luc_error fault;
    char *path = luc_slots_path(engine, "", &fault);
    if (!path)
        return fault.code == LUC_ERR_NOT_FOUND || pass_on(&fault, err);
    DIR *folder = opendir(path);
    bool is_well = folder || errno == ENOENT || errno == ENOTDIR ||
                   luc_error_set(err, LUC_ERR_IO, "%s: cannot read: %s", path, strerror(errno));
    for (const struct dirent *entry; is_well && folder && (entry = readdir(folder));) {
        char key[sizeof entry->d_name];
        snprintf(key, sizeof key, "%s", entry->d_name);
        char *suffix = strrchr(key, '.');
        if (suffix && strcmp(suffix, LUC_PREVIOUS_SUFFIX) == 0)
            *suffix = '\0';
        is_well = add_to_list(engine->ctx, list, key, err);
    }
    if (folder)
        closedir(folder);
    luc_free(engine->ctx, path);
    return is_well;
}

/* A whole number's rank is its length, so that 9 comes before 10. */
static size_t rank_of(const char *name)
{
    const size_t digit_count = strspn(name, "0123456789");
    return name[digit_count] ? SIZE_MAX : digit_count;
}

static int compare_names(const void *one, const void *other)
{
    const size_t rank = rank_of(one), other_rank = rank_of(other);
    if (rank != other_rank)
        return rank < other_rank ? -1 : 1;
    return strcmp(one, other);
}

static void sort_without_repeats(luc_slot_list *list)
{
    if (!list->count)
        return;
    qsort(list->names, list->count, sizeof *list->names, compare_names);
    size_t last = 0;
    for (size_t index = 1; index < list->count; index++) {
        if (compare_names(&list->names[last], &list->names[index]) != 0)
            list->names[++last] = list->names[index];
    }
    list->count = last + 1;
}

static bool list_quietly(luc_engine *engine, luc_slot_list *list, luc_error *err)
{
    const bool is_in_memory = luc_slots_are_in_memory(engine);
    *list = (luc_slot_list){0};
    bool is_well = is_in_memory || list_folder(engine, list, err);
    for (size_t index = 0; is_in_memory && is_well && index < engine->slots.count; index++)
        is_well = add_to_list(engine->ctx, list, engine->slots.known[index].key.text, err);
    sort_without_repeats(list);
    return is_well;
}

bool luc_slots_list(luc_engine *engine, luc_slot_list *list, luc_error *err)
{
    bool is_well = list_quietly(engine, list, err);
    for (size_t index = 0; is_well && index < list->count; index++) {
        luc_slot_key key;
        is_well = luc_slot_key_of(&key, list->names[index].text, err) &&
                  tell_listener(engine, key.text, err);
    }
    if (!is_well) {
        luc_free(engine->ctx, list->names);
        *list = (luc_slot_list){0};
    }
    return is_well;
}

static bool check_room(luc_engine *engine, const char *key, luc_stashed contents, luc_error *err)
{
    const luc_seal_kind kind = luc_slot_kind(key);
    if (contents.size_bytes > luc_seal_limit_bytes(kind))
        return luc_error_set(err, LUC_ERR_LIMIT, "it takes %zu bytes, and the limit is %zu MiB",
                             contents.size_bytes, luc_seal_limit_bytes(kind) >> 20);
    bool exists = false;
    if (!find_quietly(engine, key, &exists, err))
        return false;
    if (exists || kind != LUC_SEAL_SAVE)
        return true;
    luc_slot_list list;
    const bool is_listed = list_quietly(engine, &list, err);
    luc_free(engine->ctx, list.names);
    if (!is_listed || list.count < LUC_MAX_SLOTS)
        return is_listed;
    luc_error_set(err, LUC_ERR_LIMIT, "a game can have up to %d saves", LUC_MAX_SLOTS);
    return luc_error_suggest(err, "delete one, or keep several values in one slot");
}

bool luc_slots_write(luc_engine *engine, const char *key, luc_stashed contents, luc_error *err)
{
    if (!check_room(engine, key, contents, err))
        return false;
    if (luc_slots_are_in_memory(engine))
        return write_to_memory(engine, key, contents, err);
    char *path = luc_slots_path(engine, key, err);
    const bool is_written =
        path && luc_kept_file_write(engine->ctx, luc_slot_kind(key), path, contents, err) &&
        note_change(engine, key, err);
    luc_free(engine->ctx, path);
    return is_written;
}

bool luc_slots_remove(luc_engine *engine, const char *key, luc_error *err)
{
    bool exists = false;
    if (!find_quietly(engine, key, &exists, err))
        return false;
    if (!exists)
        return true;
    if (luc_slots_are_in_memory(engine)) {
        luc_slot *slot = find_known(&engine->slots, key);
        luc_free(engine->ctx, slot->contents.bytes);
        *slot = engine->slots.known[--engine->slots.count];
        return true;
    }
    char *path = luc_slots_path(engine, key, err);
    const bool is_removed =
        path && luc_kept_file_remove(engine->ctx, luc_slot_kind(key), path, err);
    luc_free(engine->ctx, path);
    return is_removed;
}

void luc_slots_free(luc_engine *engine)
{
    luc_slots *slots = &engine->slots;
    if (!slots->known)
        return;
    for (size_t index = 0; index < slots->count; index++)
        luc_free(engine->ctx, slots->known[index].contents.bytes);
    luc_free(engine->ctx, slots->known);
    *slots = (luc_slots){0};
}
