/* The engine's slots: named byte strings that outlast the run in the player's data folder, or that
 * are only in memory. They work from the first part of start-up on; on the disk, once the settings
 * are known.
 *
 * A slot's key is its file's name, made of a-z, 0-9 and "%-_.": "1.save" for SaveData's slot 1, and
 * "quick.snapshot" for the quick save. Its contents are a stash's bytes, which formats/seal.h seals
 * on the way to the disk. */
#ifndef LUC_ENGINE_SAVES_SLOTS_H
#define LUC_ENGINE_SAVES_SLOTS_H

#include <lucero/engine.h>

#include "engine/saves/slot_table.h"
#include "formats/seal.h"

#define LUC_QUICK_SLOT "quick.snapshot"
#define LUC_SUSPEND_SLOT "suspend.snapshot"

enum {
    LUC_MAX_SLOT_NAME_BYTES = 72,
    LUC_MAX_SLOTS = 1000
};

typedef struct luc_slot_key {
    char text[(size_t)3 * LUC_MAX_SLOT_NAME_BYTES + sizeof ".save"];
} luc_slot_key;

typedef struct luc_slot_name {
    char text[LUC_MAX_SLOT_NAME_BYTES + 1];
} luc_slot_name;

/* Hears of the saves that the run started with: once for each slot on the disk, when the game first
 * learns of it by reading, asking or listing, unless the run has written or removed it by then.
 * Seeding memory with all that it heard makes another run see the same. `contents.bytes` is NULL
 * for a slot that cannot be read. */
typedef struct luc_slots_listener {
    void (*hear)(void *user, const char *key, luc_stashed contents);
    void *user;
} luc_slots_listener;

/* All zero is a good start. */
typedef struct luc_slots {
    bool is_in_memory;           /* Set it before their first use. A run with no homes is so too. */
    luc_slots_listener listener; /* Likewise. */
    luc_slot_table in_memory;    /* One with NULL bytes is damaged. */
    luc_slot_table heard;        /* The keys that the listener is done with. */
    bool suspends_to_disk;       /* That one slot is on the disk even so. */
    bool is_holding;             /* Changes wait in `held`, though the game sees them. */
    luc_slot_table held;         /* One with NULL bytes has been removed. */
    uint64_t last_warning; /* Its hash, since a game may read a damaged slot in every frame. */
} luc_slots;

/* In slot_names.c. The key of the save that a game calls `name`. */
bool luc_slot_key_of(luc_slot_key *key, const char *name, luc_error *err);
/* The way back, in lower case. Returns false if that is not the key of a save. */
bool luc_slot_name_of(luc_slot_name *name, const char *key);
/* LUC_SEAL_SNAPSHOT for the engine's two, else LUC_SEAL_SAVE. */
luc_seal_kind luc_slot_kind(const char *key);

/* Sets `is_in_memory`, and puts a copy of the contents there. With NULL bytes, the slot is damaged.
 * It checks the key, which may come from a file. */
bool luc_slots_seed(luc_engine *engine, const char *key, luc_stashed contents, luc_error *err);
bool luc_slots_are_in_memory(const luc_engine *engine);
/* The path of a slot's file, which the caller frees; with "", of their folder. */
char *luc_slots_path(luc_engine *engine, const char *key, luc_error *err);

/* The caller frees the contents. The error is LUC_ERR_NOT_FOUND if there is no such slot. */
bool luc_slots_read(luc_engine *engine, const char *key, luc_stashed *contents, luc_error *err);
/* A damaged slot exists. */
bool luc_slots_find(luc_engine *engine, const char *key, bool *exists, luc_error *err);
bool luc_slots_write(luc_engine *engine, const char *key, luc_stashed contents, luc_error *err);
bool luc_slots_remove(luc_engine *engine, const char *key, luc_error *err);

typedef struct luc_slot_list {
    luc_slot_name *names; /* For luc_free. */
    size_t count, capacity;
} luc_slot_list;

/* The names of the saves, without the engine's own slots: whole numbers in order, then the rest. */
bool luc_slots_list(luc_engine *engine, luc_slot_list *list, luc_error *err);

/* Makes the changes that were held; or, unless it `may_replace`, only those to empty slots. */
bool luc_slots_stop_holding(luc_engine *engine, bool may_replace, luc_error *err);

void luc_slots_free(luc_engine *engine);

#endif
