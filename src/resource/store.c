#include "resource/store.h"

#include <string.h>

#include "base/context.h"
#include "vfs/name.h"

enum {
    MOST_MIB = 16
};

/* A removed value keeps its entry until a name is added, so that a walk can go on from it. */
typedef struct luc_store_entry {
    struct luc_store_entry *next;
    luc_datum datum;
    char *text;
    char name[];
} entry;

static entry *find(const luc_store *store, const char *name)
{
    return luc_table_get(&store->by_name, luc_hash_name(LUC_HASH_START, name));
}

luc_datum luc_store_get(const luc_store *store, const char *name)
{
    const entry *found = find(store, name);
    return found ? found->datum : (luc_datum){.type = LUC_DATUM_NONE};
}

static size_t entry_bytes(const char *name)
{
    return sizeof(entry) + strlen(name) + 1;
}

/* The table has room for what is put back, so this cannot fail. */
static void drop_removed(luc_store *store)
{
    luc_table *table = &store->by_name;
    memset(table->slots, 0, table->capacity * sizeof *table->slots);
    table->count = 0;
    store->last = NULL;
    for (entry **link = &store->first; *link;) {
        entry *next = *link;
        if (next->datum.type == LUC_DATUM_NONE) {
            *link = next->next;
            luc_free(store->ctx, next);
        } else {
            luc_table_put(store->ctx, table, luc_hash_name(LUC_HASH_START, next->name), next, NULL);
            store->last = next;
            link = &next->next;
        }
    }
    store->used_bytes -= store->removed_bytes;
    store->removed_bytes = 0;
}

static entry *add(luc_store *store, const char *name, luc_error *err)
{
    const size_t size_bytes = entry_bytes(name);
    entry *added = luc_alloc_zeroed(store->ctx, 1, size_bytes, err);
    if (!added || !luc_table_put(store->ctx, &store->by_name, luc_hash_name(LUC_HASH_START, name),
                                 added, err)) {
        luc_free(store->ctx, added);
        return NULL;
    }
    memcpy(added->name, name, strlen(name) + 1);
    *(store->last ? &store->last->next : &store->first) = added;
    store->last = added;
    store->used_bytes += size_bytes;
    store->removed_bytes += size_bytes;
    return added;
}

bool luc_store_set(luc_store *store, const char *name, const luc_datum *datum, luc_error *err)
{
    entry *changed = find(store, name);
    const bool is_new = !changed || changed->datum.type == LUC_DATUM_NONE;
    if (is_new && datum->type == LUC_DATUM_NONE)
        return true;
    const char *given = datum->text ? datum->text : "";
    const size_t text_bytes = datum->type == LUC_DATUM_TEXT ? strlen(given) + 1 : 0;
    const size_t old_bytes = changed && changed->text ? strlen(changed->text) + 1 : 0;
    if (store->used_bytes - store->removed_bytes - old_bytes + text_bytes +
            (is_new ? entry_bytes(name) : 0) >
        (size_t)MOST_MIB << 20)
        return luc_error_set(err, LUC_ERR_LIMIT, "a store holds at most %d MiB", MOST_MIB);

    char *text = text_bytes ? luc_alloc(store->ctx, text_bytes, 1, err) : NULL;
    if (text_bytes && !text)
        return false;
    if (!changed && !(changed = add(store, name, err))) {
        luc_free(store->ctx, text);
        return false;
    }
    if (text)
        memcpy(text, given, text_bytes);
    luc_free(store->ctx, changed->text);
    store->used_bytes += text_bytes - old_bytes;
    changed->datum = *datum;
    changed->datum.text = changed->text = text;
    if (is_new)
        store->removed_bytes -= entry_bytes(changed->name);
    else if (datum->type == LUC_DATUM_NONE)
        store->removed_bytes += entry_bytes(changed->name);
    if (is_new && store->removed_bytes > store->used_bytes / 2 &&
        store->removed_bytes > store->by_name.capacity)
        drop_removed(store);
    return true;
}

const char *luc_store_next(const luc_store *store, const char *name)
{
    const entry *before = name ? find(store, name) : NULL;
    const entry *next = before ? before->next : name ? NULL : store->first;
    while (next && next->datum.type == LUC_DATUM_NONE)
        next = next->next;
    return next ? next->name : NULL;
}

void luc_store_free(luc_store *store)
{
    while (store->first) {
        entry *freed = store->first;
        store->first = freed->next;
        luc_free(store->ctx, freed->text);
        luc_free(store->ctx, freed);
    }
    luc_table_free(store->ctx, &store->by_name);
    *store = (luc_store){.ctx = store->ctx};
}
