#include "engine/saves/slots.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/context.h"
#include "base/hash.h"
#include "engine/engine.h"
#include "engine/saves/sealed_file.h"

bool luc_slots_are_in_memory(const luc_engine *engine)
{
    return engine->slots.is_in_memory || !engine->host->homes;
}

static bool is_in_memory(const luc_engine *engine, const char *key)
{
    if (engine->slots.suspends_to_disk && strcmp(key, LUC_SUSPEND_SLOT) == 0)
        return !engine->host->homes;
    return luc_slots_are_in_memory(engine);
}

char *luc_slots_path(luc_engine *engine, const char *key, luc_error *err)
{
    return luc_homes_path(engine->ctx, engine->host->homes, LUC_HOME_DATA,
                          engine->options.settings.id, key, err);
}

bool luc_slots_seed(luc_engine *engine, const char *key, luc_stashed contents, luc_error *err)
{
    luc_slot_name name;
    engine->slots.is_in_memory = true;
    if (luc_slot_kind(key) == LUC_SEAL_SAVE && !luc_slot_name_of(&name, key))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "'%s' is not a slot such as 1.save", key);
    return luc_slot_table_put(engine->ctx, &engine->slots.in_memory, key, contents, err);
}

static bool is_listener_waiting(const luc_slots *slots, const char *key)
{
    return slots->listener.hear && !luc_slot_table_find(&slots->heard, key);
}

static bool note_as_heard(luc_engine *engine, const char *key, luc_error *err)
{
    return !is_listener_waiting(&engine->slots, key) ||
           luc_slot_table_put(engine->ctx, &engine->slots.heard, key, (luc_stashed){0}, err);
}

static void warn_of_damage(luc_engine *engine, const char *message)
{
    const uint64_t hash = luc_hash_bytes(LUC_HASH_START, message, strlen(message));
    if (hash != engine->slots.last_warning)
        luc_log(engine->ctx, LUC_LOG_WARNING, "%s; the previous one is used instead", message);
    engine->slots.last_warning = hash;
}

static bool read_from_disk(luc_engine *engine, const char *key, luc_stashed *contents,
                           luc_error *fault)
{
    const luc_slots_listener *listener = &engine->slots.listener;
    char *path = luc_slots_path(engine, key, fault);
    const bool is_read =
        path && luc_kept_file_read(engine->ctx, luc_slot_kind(key), path, contents, fault);
    luc_free(engine->ctx, path);
    if (is_read && fault->code == LUC_ERR_CORRUPT)
        warn_of_damage(engine, fault->message);
    if (!is_listener_waiting(&engine->slots, key) ||
        (!is_read && (fault->code == LUC_ERR_NOT_FOUND || fault->code == LUC_ERR_MEMORY)))
        return is_read;
    if (!note_as_heard(engine, key, fault)) {
        luc_free(engine->ctx, contents->bytes);
        *contents = (luc_stashed){0};
        return false;
    }
    listener->hear(listener->user, key, *contents);
    return is_read;
}

bool luc_slots_read(luc_engine *engine, const char *key, luc_stashed *contents, luc_error *err)
{
    luc_engine_never_repeat_tick(engine);
    luc_error fault;
    *contents = (luc_stashed){0};
    const luc_slot *held = luc_slot_table_find(&engine->slots.held, key);
    if (!held && !is_in_memory(engine, key))
        return read_from_disk(engine, key, contents, &fault) || luc_error_pass_on(err, &fault);
    const luc_slot *slot = held ? held : luc_slot_table_find(&engine->slots.in_memory, key);
    if (!slot || (held && !held->contents.bytes))
        return luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no %s", key);
    if (!slot->contents.bytes)
        return luc_error_set(err, LUC_ERR_CORRUPT, "%s: it is damaged", key);
    uint8_t *bytes = luc_alloc(engine->ctx, slot->contents.size_bytes + 1, 1, err);
    if (bytes)
        *contents = (luc_stashed){memcpy(bytes, slot->contents.bytes, slot->contents.size_bytes),
                                  slot->contents.size_bytes};
    return bytes != NULL;
}

/* The game is about to learn that the slot exists. */
static bool tell_listener(luc_engine *engine, const char *key, luc_error *err)
{
    if (!is_listener_waiting(&engine->slots, key) || is_in_memory(engine, key) ||
        luc_slot_table_find(&engine->slots.held, key))
        return true;
    luc_error fault;
    luc_stashed contents = {0};
    const bool is_read = read_from_disk(engine, key, &contents, &fault);
    luc_free(engine->ctx, contents.bytes);
    return is_read || fault.code != LUC_ERR_MEMORY || luc_error_pass_on(err, &fault);
}

static bool find_quietly(luc_engine *engine, const char *key, bool *exists, luc_error *err)
{
    const luc_slot *held = luc_slot_table_find(&engine->slots.held, key);
    if (held || is_in_memory(engine, key)) {
        *exists = held ? held->contents.bytes != NULL
                       : luc_slot_table_find(&engine->slots.in_memory, key) != NULL;
        return true;
    }
    luc_error fault;
    char *path = luc_slots_path(engine, key, &fault);
    const bool is_known = path || fault.code == LUC_ERR_NOT_FOUND;
    *exists = path && luc_kept_file_exists(path);
    luc_free(engine->ctx, path);
    return is_known || luc_error_pass_on(err, &fault);
}

bool luc_slots_find(luc_engine *engine, const char *key, bool *exists, luc_error *err)
{
    luc_engine_never_repeat_tick(engine);
    return find_quietly(engine, key, exists, err) && (!*exists || tell_listener(engine, key, err));
}

static bool add_to_list(luc_engine *engine, luc_slot_list *list, const char *key, luc_error *err)
{
    luc_slot_name name;
    const luc_slot *held = luc_slot_table_find(&engine->slots.held, key);
    if (!luc_slot_name_of(&name, key) || (held && !held->contents.bytes))
        return true;
    luc_slot_name *names =
        luc_grow(engine->ctx, list->names, &list->capacity, list->count + 1, sizeof *names, err);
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
        return fault.code == LUC_ERR_NOT_FOUND || luc_error_pass_on(err, &fault);
    DIR *folder = opendir(path);
    bool is_well = folder || errno == ENOENT || errno == ENOTDIR ||
                   luc_error_set(err, LUC_ERR_IO, "%s: cannot read: %s", path, strerror(errno));
    for (const struct dirent *entry; is_well && folder && (entry = readdir(folder));) {
        char key[sizeof entry->d_name];
        snprintf(key, sizeof key, "%s", entry->d_name);
        char *suffix = strrchr(key, '.');
        if (suffix && strcmp(suffix, LUC_PREVIOUS_SUFFIX) == 0)
            *suffix = '\0';
        is_well = add_to_list(engine, list, key, err);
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

static bool list_table(luc_engine *engine, const luc_slot_table *table, luc_slot_list *list,
                       luc_error *err)
{
    for (size_t index = 0; index < table->count; index++) {
        if (!add_to_list(engine, list, table->slots[index].key, err))
            return false;
    }
    return true;
}

static bool list_quietly(luc_engine *engine, luc_slot_list *list, luc_error *err)
{
    *list = (luc_slot_list){0};
    const bool is_well = (luc_slots_are_in_memory(engine) || list_folder(engine, list, err)) &&
                         list_table(engine, &engine->slots.in_memory, list, err) &&
                         list_table(engine, &engine->slots.held, list, err);
    sort_without_repeats(list);
    return is_well;
}

bool luc_slots_list(luc_engine *engine, luc_slot_list *list, luc_error *err)
{
    luc_engine_never_repeat_tick(engine);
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

/* Else a mod could fill the disk. A folder that cannot be read fails the write that follows. */
static bool check_room_on_disk(const char *path, const char *key, size_t size_bytes, luc_error *err)
{
    struct stat status;
    char folder_path[PATH_MAX];
    snprintf(folder_path, sizeof folder_path, "%.*s", (int)(strlen(path) - strlen(key)), path);
    DIR *folder = opendir(folder_path);
    uint64_t total_bytes = size_bytes;
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        luc_slot_name name;
        if (luc_slot_name_of(&name, entry->d_name) && strcmp(entry->d_name, key) != 0 &&
            fstatat(dirfd(folder), entry->d_name, &status, 0) == 0)
            total_bytes += (uint64_t)status.st_size;
    }
    if (folder)
        closedir(folder);
    if (total_bytes <= (uint64_t)LUC_MAX_SAVED_MEBIBYTES << 20)
        return true;
    luc_error_set(err, LUC_ERR_LIMIT, "a game's saves can take up to %d MiB of the disk",
                  LUC_MAX_SAVED_MEBIBYTES);
    return luc_error_suggest(err, "delete some");
}

/* What the run itself puts in a slot is no news to the listener. */
bool luc_slots_write(luc_engine *engine, const char *key, luc_stashed contents, luc_error *err)
{
    if (engine->is_rehearsing)
        return true;
    luc_engine_never_repeat_tick(engine);
    luc_slots *slots = &engine->slots;
    if (!check_room(engine, key, contents, err))
        return false;
    if (slots->is_holding || is_in_memory(engine, key))
        return luc_slot_table_put(engine->ctx, slots->is_holding ? &slots->held : &slots->in_memory,
                                  key, contents, err);
    char *path = luc_slots_path(engine, key, err);
    const bool is_written =
        path &&
        (luc_slot_kind(key) != LUC_SEAL_SAVE ||
         check_room_on_disk(path, key, contents.size_bytes, err)) &&
        luc_kept_file_write(engine->ctx, luc_slot_kind(key), path, contents, err) &&
        note_as_heard(engine, key, err);
    luc_free(engine->ctx, path);
    return is_written;
}

bool luc_slots_remove(luc_engine *engine, const char *key, luc_error *err)
{
    if (engine->is_rehearsing)
        return true;
    luc_engine_never_repeat_tick(engine);
    luc_slots *slots = &engine->slots;
    bool exists = false;
    if (!find_quietly(engine, key, &exists, err))
        return false;
    if (!exists)
        return true;
    if (slots->is_holding)
        return luc_slot_table_put(engine->ctx, &slots->held, key, (luc_stashed){0}, err);
    if (is_in_memory(engine, key)) {
        luc_slot_table_remove(engine->ctx, &slots->in_memory, key);
        return true;
    }
    char *path = luc_slots_path(engine, key, err);
    const bool is_removed =
        path && luc_kept_file_remove(engine->ctx, luc_slot_kind(key), path, err);
    luc_free(engine->ctx, path);
    return is_removed;
}

static bool make_change(luc_engine *engine, const luc_slot *change, bool may_replace,
                        luc_error *err)
{
    bool exists = false;
    if (!may_replace && !luc_slots_find(engine, change->key, &exists, err))
        return false;
    if (exists)
        return true;
    return change->contents.bytes ? luc_slots_write(engine, change->key, change->contents, err)
                                  : luc_slots_remove(engine, change->key, err);
}

bool luc_slots_stop_holding(luc_engine *engine, bool may_replace, luc_error *err)
{
    luc_slot_table held = engine->slots.held;
    engine->slots.held = (luc_slot_table){0};
    engine->slots.is_holding = false;
    bool are_made = true;
    for (size_t index = 0; index < held.count; index++)
        are_made &= make_change(engine, &held.slots[index], may_replace, are_made ? err : NULL);
    luc_slot_table_clear(engine->ctx, &held);
    return are_made;
}

void luc_slots_free(luc_engine *engine)
{
    luc_slot_table_clear(engine->ctx, &engine->slots.in_memory);
    luc_slot_table_clear(engine->ctx, &engine->slots.heard);
    luc_slot_table_clear(engine->ctx, &engine->slots.held);
}
