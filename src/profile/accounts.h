/* The time of each procedure, built-in, zone and file. An account goes by its name, so it outlives
 * what it is for, and a script that is compiled again finds it. */
#ifndef LUC_PROFILE_ACCOUNTS_H
#define LUC_PROFILE_ACCOUNTS_H

#include "base/arena.h"
#include "base/table.h"

enum {
    LUC_MOST_ACCOUNTS = 1024, /* Of each kind. Any more share one. */
    LUC_ACCOUNT_NAME_BYTES = 160
};

typedef enum luc_account_kind {
    LUC_ACCOUNT_PROCEDURE,
    LUC_ACCOUNT_BUILT_IN,
    LUC_ACCOUNT_ZONE,
    LUC_ACCOUNT_FILE,
    LUC_ACCOUNT_KIND_COUNT
} luc_account_kind;

typedef struct luc_account {
    luc_account_kind kind;
    const char *name;
    const char *path; /* Of a procedure; else empty. */
    int32_t line;
    uint32_t open_count; /* Of its spans. Only the outermost adds to the total. */
    uint64_t calls, own_ns, total_ns;
    uint64_t frame, frame_ns; /* The last frame that it had time in, and its own time there. */
    struct luc_account *next; /* Of its kind. */
} luc_account;

typedef struct luc_ledger {
    luc_account *first;
    size_t count;
    luc_account others;
} luc_ledger;

typedef struct luc_accounts {
    luc_arena arena;
    luc_table by_name;
    luc_table by_address; /* Of a procedure or a binding, to save working out its name. */
    luc_ledger ledgers[LUC_ACCOUNT_KIND_COUNT];
} luc_accounts;

void luc_accounts_init(luc_accounts *accounts, luc_context *ctx);
void luc_accounts_free(luc_accounts *accounts);

/* Opens one if need be. Without room or memory for that, it gives the one that others share. */
luc_account *luc_accounts_find(luc_accounts *accounts, luc_account_kind kind, const char *name,
                               const char *path);

static inline luc_account *luc_accounts_recall(const luc_accounts *accounts, const void *address)
{
    return luc_table_get(&accounts->by_address, (uintptr_t)address);
}

void luc_accounts_remember(luc_accounts *accounts, const void *address, luc_account *account);
/* For when any of them may come to mean something else. */
void luc_accounts_forget_addresses(luc_accounts *accounts);

#endif
