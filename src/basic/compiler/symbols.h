/* Making scopes, and putting symbols in them. */
#ifndef LUC_BASIC_COMPILER_SYMBOLS_H
#define LUC_BASIC_COMPILER_SYMBOLS_H

#include "basic/compiler/scope.h"

luc_scope *luc_open_scope(const luc_scope *outer, luc_block *block);
luc_name_table *luc_scope_names(luc_scope *scope);
luc_arena *luc_scope_arena(const luc_scope *scope);

luc_symbol *luc_new_symbol(const luc_scope *scope, const luc_name *name, luc_symbol_kind kind,
                           luc_position position);
/* Puts it in a table, or reports that its name is taken. */
luc_symbol *luc_enter_symbol(luc_scope *scope, luc_name_table *table, luc_symbol *symbol);
/* Both of those, for the scope's own names. */
luc_symbol *luc_declare(luc_scope *scope, const luc_name *name, luc_symbol_kind kind,
                        luc_position position);
/* Gives a variable or field its place. A place that has no name has no symbol. */
luc_symbol *luc_place_variable(luc_scope *scope, luc_symbol *symbol);
luc_member *luc_add_member(luc_scope *scope, const luc_name *name, bool is_private);

/* In declare_procedures.c. Those of the top level or of a class, each with a scope of its own. */
void luc_declare_procedures(luc_scope *scope);

#endif
