/* A hash table from numbers to pointers. A zeroed one is empty. */
#ifndef LUC_BASE_TABLE_H
#define LUC_BASE_TABLE_H

#include "base/hash.h"

typedef struct luc_table_slot {
    uint64_t key;
    void *value; /* NULL in a free slot. */
} luc_table_slot;

typedef struct luc_table {
    luc_table_slot *slots;
    size_t capacity; /* 0 or a power of two; at least half of the slots are free. */
    size_t count;
} luc_table;

/* The slot that holds a key, or the free one where it would go. */
static inline luc_table_slot *luc_table_slot_for(const luc_table *table, uint64_t key)
{
    const size_t mask = table->capacity - 1;
    size_t index = (size_t)luc_hash_scramble(key) & mask;
    while (table->slots[index].value && table->slots[index].key != key)
        index = (index + 1) & mask;
    return &table->slots[index];
}

/* A key's value, or NULL. */
static inline void *luc_table_get(const luc_table *table, uint64_t key)
{
    return table->capacity ? luc_table_slot_for(table, key)->value : NULL;
}

/* Sets a key's value, which is not NULL. */
bool luc_table_put(luc_context *ctx, luc_table *table, uint64_t key, void *value, luc_error *err);

/* Makes sure that the next luc_table_put cannot fail. */
bool luc_table_reserve(luc_context *ctx, luc_table *table, luc_error *err);
/* Takes a key out, if it is there. */
void luc_table_remove(luc_table *table, uint64_t key);

/* Frees the slots, not the values. */
void luc_table_free(luc_context *ctx, luc_table *table);

#endif
