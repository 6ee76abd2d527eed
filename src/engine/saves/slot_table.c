#include "engine/saves/slot_table.h"

#include <string.h>

#include "base/context.h"

luc_slot *luc_slot_table_find(const luc_slot_table *table, const char *key)
{
    for (size_t index = 0; index < table->count; index++) {
        if (strcmp(table->slots[index].key, key) == 0)
            return &table->slots[index];
    }
    return NULL;
}

static bool check_room(const luc_slot_table *table, const char *key, size_t size_bytes,
                       luc_error *err)
{
    for (size_t index = 0; index < table->count; index++) {
        if (strcmp(table->slots[index].key, key) != 0)
            size_bytes += table->slots[index].contents.size_bytes;
    }
    return size_bytes <= (size_t)LUC_MAX_SAVED_MEBIBYTES << 20 ||
           luc_error_set(err, LUC_ERR_LIMIT, "saves that are only in memory can take up to %d MiB",
                         LUC_MAX_SAVED_MEBIBYTES);
}

bool luc_slot_table_put(luc_context *ctx, luc_slot_table *table, const char *key,
                        luc_stashed contents, luc_error *err)
{
    if (!check_room(table, key, contents.size_bytes, err))
        return false;
    luc_slot *slots =
        luc_grow(ctx, table->slots, &table->capacity, table->count + 1, sizeof *slots, err);
    if (!slots)
        return false;
    table->slots = slots;
    const size_t key_bytes = strlen(key) + 1;
    char *block = luc_alloc(ctx, key_bytes + contents.size_bytes, 1, err);
    if (!block)
        return false;
    memcpy(block, key, key_bytes);
    if (contents.bytes)
        contents.bytes = memcpy(block + key_bytes, contents.bytes, contents.size_bytes);
    luc_slot_table_remove(ctx, table, key);
    slots[table->count++] = (luc_slot){block, contents};
    return true;
}

void luc_slot_table_remove(luc_context *ctx, luc_slot_table *table, const char *key)
{
    luc_slot *slot = luc_slot_table_find(table, key);
    if (slot) {
        luc_free(ctx, slot->key);
        *slot = table->slots[--table->count];
    }
}

void luc_slot_table_clear(luc_context *ctx, luc_slot_table *table)
{
    if (!table->slots)
        return;
    for (size_t index = 0; index < table->count; index++)
        luc_free(ctx, table->slots[index].key);
    luc_free(ctx, table->slots);
    *table = (luc_slot_table){0};
}
