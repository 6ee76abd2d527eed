#include "basic/compiler/symbols.h"

enum {
    MOST_VARIABLES = 30000
};

luc_name_table *luc_scope_names(luc_scope *scope)
{
    return scope->outer ? &scope->names : &scope->compiler->unit->symbols;
}

/* The top level's symbols outlive the compiler. */
luc_arena *luc_scope_arena(const luc_scope *scope)
{
    return scope->outer ? &scope->compiler->scratch : &scope->compiler->unit->arena;
}

luc_symbol *luc_new_symbol(const luc_scope *scope, const luc_name *name, luc_symbol_kind kind,
                           luc_position position)
{
    luc_symbol *symbol = scope->outer ? luc_compile_scratch(scope->compiler, 1, sizeof *symbol)
                                      : luc_compile_keep(scope->compiler, 1, sizeof *symbol);
    *symbol = (luc_symbol){.name = *name, .kind = kind, .position = position};
    return symbol;
}

static void refuse_second(const luc_scope *scope, const luc_name *name, luc_position position,
                          luc_position other)
{
    const luc_location first =
        luc_locate(scope->compiler->unit, position < other ? position : other);
    luc_compile_error(scope->compiler, position < other ? other : position,
                      "'%s' is already declared, at %s:%d", name->text, first.path,
                      (int)first.line);
}

luc_symbol *luc_enter_symbol(luc_scope *scope, luc_name_table *table, luc_symbol *symbol)
{
    const luc_symbol *rival = luc_name_table_find(table, symbol->name.key);
    if (rival)
        refuse_second(scope, &symbol->name, symbol->position, rival->position);
    else
        luc_compile_put(scope->compiler, table, luc_scope_arena(scope), &symbol->name);
    return symbol;
}

luc_symbol *luc_declare(luc_scope *scope, const luc_name *name, luc_symbol_kind kind,
                        luc_position position)
{
    return luc_enter_symbol(scope, luc_scope_names(scope),
                            luc_new_symbol(scope, name, kind, position));
}

luc_symbol *luc_place_variable(luc_scope *scope, luc_symbol *symbol)
{
    if (scope->variable_count == MOST_VARIABLES) {
        luc_compile_error(scope->compiler, symbol ? symbol->position : scope->block->position,
                          "there can be at most %d variables here", MOST_VARIABLES);
        longjmp(scope->compiler->escape, 1);
    }
    scope->variables = luc_compile_grow(scope->compiler, scope->variables, scope->variable_count,
                                        &scope->variable_capacity, sizeof(luc_symbol *));
    if (symbol) {
        symbol->as.variable.slot = (uint16_t)scope->variable_count;
        symbol->as.variable.unit = scope->outer ? NULL : scope->compiler->unit;
    }
    scope->variables[scope->variable_count++] = symbol;
    return symbol;
}

luc_member *luc_add_member(luc_scope *scope, const luc_name *name, bool is_private)
{
    luc_compiler *compiler = scope->compiler;
    luc_member *member = luc_compile_keep(compiler, 1, sizeof *member);
    *member = (luc_member){.name = *name, .is_private = is_private};
    luc_compile_put(compiler, &scope->kind->members, &compiler->unit->arena, &member->name);
    return member;
}

luc_scope *luc_open_scope(const luc_scope *outer, luc_block *block)
{
    luc_scope *scope = block->scope = luc_compile_scratch(outer->compiler, 1, sizeof *scope);
    *scope = (luc_scope){.compiler = outer->compiler,
                         .survey = outer->survey,
                         .outer = outer,
                         .block = block,
                         .kind = outer->kind};
    return scope;
}

void luc_warn_of_unassigned(const luc_scope *scope)
{
    for (uint32_t slot = 0; slot < scope->variable_count; slot++) {
        const luc_symbol *symbol = scope->variables[slot];
        if (!symbol || !symbol->is_read || symbol->is_assigned || !luc_may_warn(scope->compiler))
            continue;
        luc_suggestion suggestion = {.wanted = symbol->name.text};
        luc_suggest_name(scope, &suggestion);
        luc_compile_warning(scope->compiler, symbol->position,
                            "'%s' is read but never assigned, so it is always Empty%s",
                            symbol->name.text,
                            luc_name_table_find(&scope->survey->undeclared_locals, symbol->name.key)
                                ? "; to share it between procedures, Dim it at the top level"
                                : luc_suggestion_text(&suggestion));
    }
}
