/* Slots in memory, in no order. */
#ifndef LUC_ENGINE_SAVES_SLOT_TABLE_H
#define LUC_ENGINE_SAVES_SLOT_TABLE_H

#include "base/stash.h"

/* For all of a game's saves, whether in memory or on the disk. */
#define LUC_MAX_SAVED_MEBIBYTES 256

typedef struct luc_slot {
    char *key;            /* Its block holds the contents too. */
    luc_stashed contents; /* The bytes may be NULL. */
} luc_slot;

/* All zero is an empty one. */
typedef struct luc_slot_table {
    luc_slot *slots;
    size_t count, capacity;
} luc_slot_table;

luc_slot *luc_slot_table_find(const luc_slot_table *table, const char *key);
/* Copies both. After a failure the table is as it was. */
bool luc_slot_table_put(luc_context *ctx, luc_slot_table *table, const char *key,
                        luc_stashed contents, luc_error *err);
void luc_slot_table_remove(luc_context *ctx, luc_slot_table *table, const char *key);
void luc_slot_table_clear(luc_context *ctx, luc_slot_table *table);

#endif
