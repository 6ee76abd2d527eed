#include "base/table.h"

static bool grow(luc_context *ctx, luc_table *table, luc_error *err)
{
    luc_table grown = {.capacity = table->capacity ? table->capacity * 2 : 32,
                       .count = table->count};
    grown.slots = luc_alloc_zeroed(ctx, grown.capacity, sizeof *grown.slots, err);
    if (!grown.slots)
        return false;
    for (size_t index = 0; index < table->capacity; index++) {
        if (table->slots[index].value)
            *luc_table_slot_for(&grown, table->slots[index].key) = table->slots[index];
    }
    luc_free(ctx, table->slots);
    *table = grown;
    return true;
}

bool luc_table_reserve(luc_context *ctx, luc_table *table, luc_error *err)
{
    return table->count < table->capacity / 2 || grow(ctx, table, err);
}

bool luc_table_put(luc_context *ctx, luc_table *table, uint64_t key, void *value, luc_error *err)
{
    if (!luc_table_reserve(ctx, table, err))
        return false;
    luc_table_slot *slot = luc_table_slot_for(table, key);
    table->count += slot->value == NULL;
    *slot = (luc_table_slot){key, value};
    return true;
}

void luc_table_remove(luc_table *table, uint64_t key)
{
    if (!luc_table_get(table, key))
        return;
    luc_table_slot *removed = luc_table_slot_for(table, key);
    removed->value = NULL;
    table->count--;

    /* A search stops at a free slot, so the keys after this one find their places again. */
    const size_t mask = table->capacity - 1;
    for (size_t index = (size_t)(removed - table->slots + 1) & mask; table->slots[index].value;
         index = (index + 1) & mask) {
        const luc_table_slot moved = table->slots[index];
        table->slots[index].value = NULL;
        *luc_table_slot_for(table, moved.key) = moved;
    }
}

void luc_table_free(luc_context *ctx, luc_table *table)
{
    luc_free(ctx, table->slots);
    *table = (luc_table){0};
}
