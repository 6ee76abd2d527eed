/* The tree that a data file is read into, for the readers of each format. */
#ifndef LUC_FORMATS_DATA_H
#define LUC_FORMATS_DATA_H

#include <lucero/data.h>

#include "base/arena.h"
#include "vfs/name.h"

struct luc_data {
    luc_data_type kind;
    bool ignores_case; /* Of a record's keys. */
    const char *key;
    const char *text; /* May be NULL. */
    double number;    /* 1 for true. */
    luc_data *items;
    size_t count;
    const struct luc_data_place *places; /* Of a record's items, in the order of their keys. */
};

/* What a reader is given. Everything in the tree comes from the arena. */
typedef struct luc_data_reader {
    luc_arena *arena;
    const char *name;
    luc_data_desc desc;
    luc_error *err;
} luc_data_reader;

bool luc_data_read_json(const luc_data_reader *reader, luc_data *root);
bool luc_data_read_ini(const luc_data_reader *reader, luc_data *root);
bool luc_data_read_csv(const luc_data_reader *reader, luc_data *root);

/* Makes a value a list or a record of blank items. */
bool luc_data_make_items(const luc_data_reader *reader, luc_data *data, luc_data_type kind,
                         size_t count);

/* Readies a record for luc_data_get, once its items have their keys. */
bool luc_data_index_keys(const luc_data_reader *reader, luc_data *record);

/* A later item of an indexed record whose key an earlier one has, or NULL. */
const luc_data *luc_data_find_repeat(const luc_data *record);

/* Gives a value from INI or CSV its kind by how it is written. It keeps `text`, which may have a
 * number with `decimal_mark` or a point in it. */
void luc_data_set_written(const luc_data_reader *reader, luc_data *data, const char *text,
                          char decimal_mark);

#endif
