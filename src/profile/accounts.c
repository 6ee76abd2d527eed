#include "profile/accounts.h"

#include <string.h>

void luc_accounts_init(luc_accounts *accounts, luc_context *ctx)
{
    *accounts = (luc_accounts){.arena.ctx = ctx};
    for (luc_account_kind kind = 0; kind < LUC_ACCOUNT_KIND_COUNT; kind++) {
        luc_ledger *ledger = &accounts->ledgers[kind];
        ledger->others = (luc_account){.kind = kind, .name = "(others)", .path = ""};
        ledger->first = &ledger->others;
    }
}

void luc_accounts_free(luc_accounts *accounts)
{
    luc_table_free(accounts->arena.ctx, &accounts->by_name);
    luc_table_free(accounts->arena.ctx, &accounts->by_address);
    luc_arena_free(&accounts->arena);
}

static const char *keep_text(luc_accounts *accounts, const char *text)
{
    return luc_arena_text(&accounts->arena, text, strnlen(text, LUC_ACCOUNT_NAME_BYTES - 1), NULL);
}

luc_account *luc_accounts_find(luc_accounts *accounts, luc_account_kind kind, const char *name,
                               const char *path)
{
    uint64_t key = luc_hash_number(LUC_HASH_START, kind);
    key = luc_hash_bytes(key, name, strlen(name));
    key = luc_hash_bytes(key, path, strlen(path));
    luc_account *account = luc_table_get(&accounts->by_name, key);
    if (account)
        return account;

    luc_ledger *ledger = &accounts->ledgers[kind];
    if (ledger->count < LUC_MOST_ACCOUNTS)
        account = luc_arena_alloc(&accounts->arena, 1, sizeof *account, NULL);
    if (!account)
        return &ledger->others;
    *account = (luc_account){.kind = kind, .next = ledger->first};
    account->name = keep_text(accounts, name);
    account->path = keep_text(accounts, path);
    if (!account->name || !account->path ||
        !luc_table_put(accounts->arena.ctx, &accounts->by_name, key, account, NULL))
        return &ledger->others;
    ledger->first = account;
    ledger->count++;
    return account;
}

/* If this fails, the account is found by its name the next time too. */
void luc_accounts_remember(luc_accounts *accounts, const void *address, luc_account *account)
{
    luc_table_put(accounts->arena.ctx, &accounts->by_address, (uintptr_t)address, account, NULL);
}

void luc_accounts_forget_addresses(luc_accounts *accounts)
{
    luc_table_free(accounts->arena.ctx, &accounts->by_address);
    accounts->by_address = (luc_table){0};
}
