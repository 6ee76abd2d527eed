/* A stash's members and its bytes, which docs/formats.md describes. */
#ifndef LUC_BASE_STASH_H
#define LUC_BASE_STASH_H

#include <lucero/stash.h>

#include "base/arena.h"
#include "base/table.h"

/* These numbers are stored. */
typedef enum luc_stash_type {
    LUC_STASH_END = 0,
    LUC_STASH_FALSE = 1,
    LUC_STASH_TRUE = 2,
    LUC_STASH_WHOLE = 3,
    LUC_STASH_DOUBLE = 4,
    LUC_STASH_TEXT = 5,
    LUC_STASH_BYTES = 6,
    LUC_STASH_GROUP = 7,
    LUC_STASH_LIST = 8,
    LUC_STASH_EMPTY = 9,
    LUC_STASH_NULL = 10,
    LUC_STASH_NOTHING = 11,
    LUC_STASH_LINK = 12, /* The number of an entry in a script's heap. */
    LUC_STASH_TYPE_COUNT
} luc_stash_type;

enum {
    LUC_STASH_TYPE_BITS = 4,
    LUC_STASH_NO_NAME = 0, /* Then a new name, and then each of those that have been met. */
    LUC_STASH_NEW_NAME = 1,
    LUC_STASH_FIRST_NAME = 2,
    LUC_STASH_DEEPEST = 32
};

/* A value that has been read. */
typedef struct luc_stash_node {
    const char *name; /* "" for an item of a list. */
    const struct luc_stash_node *next;
    union {
        uint64_t bits;    /* WHOLE, as an int64_t's; DOUBLE; LINK. */
        const char *text; /* TEXT, which is terminated; BYTES. */
        const struct luc_stash_node *first;
    };
    uint32_t count; /* Of bytes or of members. */
    uint8_t type;
} luc_stash_node;

typedef struct luc_stash_level {
    const luc_stash_node *group, *cursor; /* On loading. The cursor is the likeliest to be next. */
} luc_stash_level;

struct luc_stash {
    luc_context *ctx;
    luc_error error;
    bool is_loading;
    bool takes_what_fits; /* What the game no longer has is dropped, and is no failure. */
    luc_arena arena;
    /* Loading goes further than a file, as it follows links. Past the end, it has failed. */
    luc_stash_level levels[2 * LUC_STASH_DEEPEST];
    size_t depth;

    uint8_t *bytes; /* What has been written. */
    size_t size_bytes, capacity_bytes;
    size_t limit_bytes; /* Whole MiB. It may be lowered before anything is written. */
    luc_table names;
    uint32_t name_count, value_count;

    /* For the layers above, which have calls for their own kinds of value. */
    struct luc_resources *resources;
    struct luc_keeper *keeper;
    struct luc_engine *engine; /* With its game, which revives timers. Both may be NULL. */
    const struct luc_game *game;
    struct luc_timeline *timeline; /* The one that is being kept. */
    bool omits_pixels;             /* See luc_snapshot_take_to_compare. */
};

/* Each must be followed by luc_stash_end. */
void luc_stash_begin_saving(luc_stash *stash, luc_context *ctx);
/* The bytes must outlive it. If they are damaged, it has failed. */
void luc_stash_begin_loading(luc_stash *stash, luc_context *ctx, const uint8_t *bytes,
                             size_t size_bytes);

typedef struct luc_stashed {
    uint8_t *bytes; /* For luc_free. */
    size_t size_bytes;
} luc_stashed;

/* Frees it, and returns whether all went well. If so, `saved`, which may be NULL, takes its bytes.
 */
bool luc_stash_end(luc_stash *stash, luc_stashed *saved, luc_error *err);

/* In stash_write.c. `bits` is ignored for a type that has none. */
void luc_stash_put(luc_stash *stash, const char *name, luc_stash_type type, uint64_t bits);
void luc_stash_put_bytes(luc_stash *stash, const char *name, luc_stash_type type, const void *bytes,
                         size_t size_bytes);

/* In stash_read.c */
/* The value of that name here, or with NULL the next; NULL if there is none or it has failed. */
const luc_stash_node *luc_stash_take(luc_stash *stash, const char *name);
/* Goes into a group or a list from anywhere, or with NULL into an empty one. */
void luc_stash_push(luc_stash *stash, const luc_stash_node *group);
/* Fails, saying where the value of that name is and that it is not what was `wanted`. */
void luc_stash_refuse(luc_stash *stash, const char *name, const char *wanted);

#endif
