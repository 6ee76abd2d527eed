/* Gives each procedure its symbol, or its place among its class's members. */
#include "basic/compiler/symbols.h"

static void check_special_method(luc_scope *scope, const luc_block *block)
{
    const bool has_parameters =
        block->declarations && block->declarations->kind == LUC_DECLARE_PARAMETER;
    if (block->name->key == luc_name_of("Class_Terminate").key)
        luc_compile_error(scope->compiler, block->position,
                          "Lucero BASIC leaves out Class_Terminate, since an object is freed at no "
                          "set time; call a Sub of your own when you are done with it");
    if (block->kind >= LUC_LETTER && !has_parameters)
        luc_compile_error(scope->compiler, block->position,
                          "this needs a parameter for the value that is assigned");
    if (block->name->key != luc_name_of("Class_Initialize").key)
        return;
    if (block->kind != LUC_SUB || has_parameters)
        luc_compile_error(scope->compiler, block->position,
                          "Class_Initialize must be a Sub with no parameters");
    scope->kind->initializer = block->scope->procedure;
}

/* A property's Get, Let and Set share one member. */
static luc_member *find_property(luc_scope *scope, const luc_block *block)
{
    const luc_symbol *symbol = luc_name_table_find(&scope->names, block->name->key);
    if (!symbol || symbol->kind != LUC_SYMBOL_METHOD || block->kind < LUC_GETTER)
        return NULL;
    luc_member *member = symbol->as.member;
    const luc_procedure *get = member->get.procedure;
    const luc_callable *same = block->kind == LUC_GETTER   ? &member->get
                               : block->kind == LUC_LETTER ? &member->let
                                                           : &member->set;
    return same->procedure || (get && get->kind != LUC_GETTER) ? NULL : member;
}

static void set_accessor(luc_member *member, const luc_procedure *procedure)
{
    luc_callable *callable = procedure->kind == LUC_LETTER   ? &member->let
                             : procedure->kind == LUC_SETTER ? &member->set
                                                             : &member->get;
    callable->procedure = procedure;
}

/* The class's own code has a member with every accessor. Others see one with the public ones. */
static void declare_method(luc_scope *scope, const luc_block *block)
{
    luc_compiler *compiler = scope->compiler;
    luc_member *inside = find_property(scope, block);
    if (!inside) {
        inside = luc_compile_scratch(compiler, 1, sizeof *inside);
        inside->name = *block->name;
        luc_declare(scope, block->name, LUC_SYMBOL_METHOD, block->position)->as.member = inside;
        luc_compile_put(compiler, &scope->survey->method_names, &compiler->scratch, &inside->name);
        luc_add_member(scope, block->name, true);
    }
    set_accessor(inside, block->scope->procedure);
    luc_member *outside = luc_name_table_find(&scope->kind->members, block->name->key);
    if (!block->is_private) {
        outside->is_private = false;
        set_accessor(outside, block->scope->procedure);
    }
    if (block->is_default && (block->is_private || scope->kind->default_member))
        luc_compile_error(compiler, block->position,
                          "a class can have one Default, which is Public");
    if (block->is_default) {
        scope->kind->default_member = outside;
        scope->survey->has_defaults = true;
        scope->survey->has_references |= block->kind != LUC_GETTER;
    }
    check_special_method(scope, block);
}

/* As in VBScript, the later of two procedures with one name is the one that is called. */
static void declare_global_procedure(luc_scope *scope, const luc_block *block)
{
    luc_symbol *symbol = luc_name_table_find(luc_scope_names(scope), block->name->key);
    if (!symbol || symbol->kind != LUC_SYMBOL_PROCEDURE) {
        symbol = luc_declare(scope, block->name, LUC_SYMBOL_PROCEDURE, block->position);
    } else if (luc_may_warn(scope->compiler)) {
        const luc_location other = luc_locate(scope->compiler->unit, symbol->position);
        luc_compile_warning(scope->compiler, block->position,
                            "this replaces the earlier '%s', at %s:%d", block->name->text,
                            other.path, (int)other.line);
    }
    symbol->as.procedure = block->scope->procedure;
    symbol->is_private = block->is_private;
}

void luc_declare_procedures(luc_scope *scope)
{
    for (luc_block *block = scope->block->procedures; block; block = block->next) {
        luc_procedure *procedure = luc_compile_keep(scope->compiler, 1, sizeof *procedure);
        *procedure = (luc_procedure){.name = *block->name,
                                     .kind = block->kind,
                                     .unit = scope->compiler->unit,
                                     .owner = scope->kind};
        luc_open_scope(scope, block)->procedure = procedure;
        if (scope->kind)
            declare_method(scope, block);
        else
            declare_global_procedure(scope, block);
    }
}
