/* What the keeper's files share. Arrays, objects, units and long texts are entries of a list,
 * "heap", and a value is a link to one. */
#ifndef LUC_BASIC_KEEPER_PARTS_H
#define LUC_BASIC_KEEPER_PARTS_H

#include "base/stash.h"
#include "basic/keeper/keeper.h"
#include "basic/vm.h"

typedef struct luc_heap_entry {
    luc_value value;            /* On saving. */
    const luc_stash_node *node; /* On loading, as are the rest. */
    bool is_made, is_filled;
    bool lacks_fields, is_compiled_here;
} luc_heap_entry;

struct luc_keeper {
    luc_basic *vm;
    luc_stash *stash;
    luc_keeping keeping;
    luc_unit *const *units;
    size_t unit_count;

    luc_heap_entry *entries;
    size_t entry_count, entry_capacity;
    luc_table numbers; /* On saving: from a cell's address to its entry's number, plus 1. */

    luc_pin made;       /* On loading: an array of what each entry has become. */
    uint32_t *unfilled; /* Entries whose contents are yet to be loaded. */
    size_t unfilled_count;
    uint32_t fill_depth;
};

/* In keeper.c. Passes on an error that the VM has raised. Returns false. */
bool luc_keeper_take_error(luc_keeper *keeper);

/* In save.c */
void luc_keeper_save(luc_keeper *keeper, const char *name, luc_value value);
void luc_keeper_save_heap(luc_keeper *keeper);
/* Saves the heap, and says whether it is free of tasks and extensions, which belong to one run. The
 * stash is of no use afterwards. */
bool luc_keeper_has_only_values(luc_keeper *keeper);
/* Writes what names a procedure or a class into the group. */
void luc_keeper_save_procedure(luc_keeper *keeper, const luc_procedure *procedure);

/* In load.c */
void luc_keeper_open_heap(luc_keeper *keeper);
/* What a node stands for, with all that it leads to; Empty after a failure. */
luc_value luc_keeper_load(luc_keeper *keeper, const luc_stash_node *node);
/* The same, but what it leads to may not be filled in until luc_keeper_fill_all. */
luc_value luc_keeper_refer(luc_keeper *keeper, const luc_stash_node *node);
void luc_keeper_fill_all(luc_keeper *keeper);
/* Assigns to a variable or a field, which an array that Dim gave bounds keeps. */
void luc_keeper_assign(luc_keeper *keeper, luc_value *slot, const luc_stash_node *node);
/* The same for one of `slots`, with the bounds that it has in today's `declared`. */
void luc_keeper_assign_variable(luc_keeper *keeper, luc_value *slots, size_t index,
                                const luc_dimensioned *declared, const luc_stash_node *node);
void luc_keeper_initialize_new_fields(luc_keeper *keeper);
void luc_keeper_set_made(luc_keeper *keeper, size_t number, luc_value value);
luc_value luc_keeper_made(const luc_keeper *keeper, size_t number);

/* In names.c. These read the group that the stash is in. */
/* Compiles or finds the unit of every entry that is one. That may collect, so it comes first. */
void luc_keeper_open_units(luc_keeper *keeper);
void luc_keeper_close_units(luc_keeper *keeper);
/* These two give NULL, and say in `why` what has gone. */
luc_class *luc_keeper_find_class(luc_keeper *keeper, luc_error *why);
const luc_procedure *luc_keeper_find_procedure(luc_keeper *keeper, luc_error *why);
/* The slot of a field or a global, or NULL. */
luc_value *luc_field_named(luc_object *object, const char *name);
luc_value *luc_global_named(const luc_unit *unit, const char *name);

/* In tasks_save.c and tasks_load.c */
void luc_keeper_save_tasks(luc_keeper *keeper);
void luc_keeper_load_tasks(luc_keeper *keeper);

/* In the order of luc_block_kind, ending in NULL. */
extern const char *const luc_block_names[];

/* The pauses of a procedure that call the same name as this one, and which of them it is. */
typedef struct luc_pause_rank {
    uint32_t place, count;
} luc_pause_rank;
luc_pause_rank luc_rank_pause(const luc_procedure *procedure, const luc_pause *pause);

static inline luc_unit *luc_unit_of(luc_value value)
{
    return luc_value_data(value, &luc_unit_class);
}

/* The arrays that a procedure or a top level declares. */
static inline const luc_dimensioned *luc_arrays_of(const luc_procedure *procedure)
{
    return procedure->code->opcode == LUC_OP_DIM ? procedure->code[1].dimensioned : NULL;
}

/* The class that the source declares, for one that may be its extension. */
static inline const luc_class *luc_declared_class(const luc_class *kind)
{
    return kind->declared ? kind->declared : kind;
}

#endif
