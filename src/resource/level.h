/* A level's file, and the loading of what it lists. */
#ifndef LUC_RESOURCE_LEVEL_H
#define LUC_RESOURCE_LEVEL_H

#include "base/arena.h"
#include "resource/resources.h"
#include "resource/store.h"

typedef struct luc_level_item {
    struct luc_level_item *next;
    luc_resource_id held; /* A script of the level has no id. */
    const char *type;     /* NULL if the file's ending decides. */
    const char *path, *options;
    int32_t line;
} luc_level_item;

typedef struct luc_level_file {
    luc_level level;
    const char *path;
    bool is_alone; /* The old level is to go before this one loads. */
    luc_resources *resources;
    luc_arena arena;
    luc_store data;
    luc_table ids;
    luc_level_item *items, *unloaded; /* The second is the first that is still to be loaded. */
    size_t item_count, loaded_count;
} luc_level_file;

/* `name` is a level's name or its file's path. */
luc_level_file *luc_level_read(luc_context *ctx, luc_resources *resources, const char *name,
                               luc_error *err);
/* Holds those of its items that are in memory already, so that they outlast another level. */
void luc_level_hold_loaded(luc_level_file *file);
/* Loads the next item, and passes it even if that fails. */
bool luc_level_load_next(luc_level_file *file, luc_error *err);
/* Lets go of what it has loaded. It accepts NULL. */
void luc_level_destroy(luc_level_file *file);

/* Reads a value of [data]. `type` is the word before its name, or empty. */
bool luc_level_parse_datum(const char *type, const char *text, luc_datum *datum, luc_error *err);

#endif
