/* Keeps a VM's values in a stash, with their sharing and their cycles, by the names that the source
 * gives them. While a keeper is at work, luc_stash_value can be used. docs/formats.md has the
 * layout. */
#ifndef LUC_BASIC_KEEPER_KEEPER_H
#define LUC_BASIC_KEEPER_KEEPER_H

#include <lucero/basic.h>

typedef struct luc_keeper luc_keeper;

typedef enum luc_keeping {
    /* Only the values that are asked for. A script may be running. Classes are looked for in the
     * units that are loaded, and an extension's object is kept as one of the script's class. */
    LUC_KEEP_VALUES,
    /* Besides those, every global, task and random number. No script is running. Loading ends the
     * tasks that there are, and fails if one cannot go on because its Sub has changed. */
    LUC_KEEP_ALL,
    /* The same, but such a task starts again if it can, and is otherwise dropped with a warning. */
    LUC_KEEP_ALL_THAT_FITS
} luc_keeping;

/* `units` are those that are loaded, and must last until the end; a later one's classes hide an
 * earlier one's. Both calls are made in the same group of the stash. A failure is the stash's. */
void luc_keeper_begin(luc_stash *stash, luc_basic *vm, luc_keeping keeping, luc_unit *const *units,
                      size_t unit_count);
/* On loading, this runs Class_Initialize for each object whose class has gained a field, and then
 * gives the other fields their stored values again. Nothing else runs a script. */
void luc_keeper_end(luc_stash *stash);

/* Whether it keeps more than LUC_KEEP_VALUES: for a class whose objects belong to one run. */
bool luc_keeper_keeps_all(const luc_stash *stash);
/* As luc_stash_value, for a pin. Loading releases the pin that there was. */
void luc_stash_pin(luc_stash *stash, const char *name, luc_pin *pin);
/* The same for a unit, which may be NULL; but only if it keeps all. */
luc_unit *luc_stash_unit(luc_stash *stash, const char *name, const luc_unit *unit);

#endif
