/* A store's members. Set `ctx` and leave the rest zero. */
#ifndef LUC_RESOURCE_STORE_H
#define LUC_RESOURCE_STORE_H

#include <lucero/level.h>

#include "base/table.h"

struct luc_store {
    luc_context *ctx;
    luc_table by_name;
    struct luc_store_entry *first, *last;
    size_t used_bytes;
    size_t removed_bytes; /* Of those, in entries that have no value. */
};

void luc_store_free(luc_store *store);
/* In keeping.c */
void luc_store_keep(luc_store *store, luc_stash *stash);

#endif
