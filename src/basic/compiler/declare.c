/* Gives each declaration its symbol, and declares the variables that are only used. */
#include "basic/binding.h"
#include "basic/compiler/scope.h"
#include "basic/convert.h"
#include "basic/library/library.h"

enum {
    MOST_VARIABLES = 30000
};

static luc_name_table *names_of(luc_scope *scope)
{
    return scope->outer ? &scope->names : &scope->compiler->unit->symbols;
}

/* The top level's symbols outlive the compiler. */
static luc_arena *arena_of(const luc_scope *scope)
{
    return scope->outer ? &scope->compiler->scratch : &scope->compiler->unit->arena;
}

static luc_symbol *new_symbol(const luc_scope *scope, const luc_name *name, luc_symbol_kind kind,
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

static luc_symbol *enter(luc_scope *scope, luc_name_table *table, luc_symbol *symbol)
{
    const luc_symbol *rival = luc_name_table_find(table, symbol->name.key);
    if (rival)
        refuse_second(scope, &symbol->name, symbol->position, rival->position);
    else
        luc_compile_put(scope->compiler, table, arena_of(scope), &symbol->name);
    return symbol;
}

static luc_symbol *declare(luc_scope *scope, const luc_name *name, luc_symbol_kind kind,
                           luc_position position)
{
    return enter(scope, names_of(scope), new_symbol(scope, name, kind, position));
}

/* Gives a variable or field its place. A place that has no name has no symbol. */
static luc_symbol *place(luc_scope *scope, luc_symbol *symbol)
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

static luc_member *add_member(luc_scope *scope, const luc_name *name, bool is_private)
{
    luc_compiler *compiler = scope->compiler;
    luc_member *member = luc_compile_keep(compiler, 1, sizeof *member);
    *member = (luc_member){.name = *name, .is_private = is_private};
    luc_compile_put(compiler, &scope->kind->members, &compiler->unit->arena, &member->name);
    return member;
}

static void declare_variable(luc_scope *scope, const luc_declaration *declaration)
{
    const bool is_field = !scope->procedure;
    luc_symbol *symbol = place(scope, declare(scope, declaration->name,
                                              is_field ? LUC_SYMBOL_FIELD : LUC_SYMBOL_VARIABLE,
                                              declaration->position));
    symbol->is_private = declaration->is_private;
    symbol->is_assigned = declaration->is_array || declaration->kind == LUC_DECLARE_PARAMETER ||
                          (is_field && !declaration->is_private);
    symbol->as.variable.may_refer =
        declaration->kind == LUC_DECLARE_PARAMETER && !declaration->by_value;
    if (is_field) {
        luc_member *member = add_member(scope, declaration->name, declaration->is_private);
        member->is_field = true;
        member->slot = symbol->as.variable.slot;
        luc_compile_put(scope->compiler, &scope->survey->field_names, &scope->compiler->scratch,
                        &member->name);
    }
}

static void declare_constant(luc_scope *scope, luc_name_table *table, luc_declaration *declaration)
{
    luc_symbol *symbol =
        enter(scope, table,
              new_symbol(scope, declaration->name, LUC_SYMBOL_CONSTANT, declaration->position));
    symbol->is_private = declaration->is_private;
    symbol->unfolded = declaration;
    declaration->scope = scope;
}

static void declare_enum(luc_scope *scope, const luc_declaration *declaration)
{
    luc_symbol *symbol = declare(scope, declaration->name, LUC_SYMBOL_ENUM, declaration->position);
    symbol->is_private = declaration->is_private;
    for (luc_declaration *member = declaration->enumerators; member; member = member->next)
        declare_constant(scope, &symbol->as.enumerators, member);
}

static void declare_listed(luc_scope *scope, bool wants_parameters)
{
    for (luc_declaration *listed = scope->block->declarations; listed; listed = listed->next) {
        if ((listed->kind == LUC_DECLARE_PARAMETER) != wants_parameters)
            continue;
        if (listed->kind == LUC_DECLARE_CONSTANT)
            declare_constant(scope, names_of(scope), listed);
        else if (listed->kind == LUC_DECLARE_ENUM)
            declare_enum(scope, listed);
        else
            declare_variable(scope, listed);
    }
}

static luc_symbol *find_enumerator(luc_scope *scope, const luc_declaration *whole,
                                   const luc_declaration *member)
{
    const luc_symbol *symbol = luc_name_table_find(names_of(scope), whole->name->key);
    return symbol->kind == LUC_SYMBOL_ENUM
               ? luc_name_table_find(&symbol->as.enumerators, member->name->key)
               : NULL;
}

/* An Enum's members may go without its name, unless something else has theirs. */
static void expose_enumerator(luc_scope *scope, luc_symbol *exposed)
{
    const luc_symbol *rival = luc_name_table_find(names_of(scope), exposed->name.key);
    if (rival && !rival->is_ambiguous && !(rival->unfolded && rival->unfolded->is_enumerator))
        return;
    if (rival) {
        exposed = new_symbol(scope, &exposed->name, LUC_SYMBOL_CONSTANT, exposed->position);
        exposed->is_ambiguous = true;
    }
    luc_compile_put(scope->compiler, names_of(scope), arena_of(scope), &exposed->name);
}

static void expose_enumerators(luc_scope *scope)
{
    for (const luc_declaration *whole = scope->block->declarations; whole; whole = whole->next) {
        for (const luc_declaration *member = whole->enumerators; member; member = member->next) {
            luc_symbol *exposed = find_enumerator(scope, whole, member);
            if (exposed)
                expose_enumerator(scope, exposed);
        }
    }
}

static void declare_array(luc_scope *scope, const luc_declaration *declaration, uint16_t slot)
{
    luc_dimensioned *array = luc_compile_keep(
        scope->compiler, 1, sizeof *array + declaration->dimensions * sizeof *array->lengths);
    *array = (luc_dimensioned){.next = scope->arrays, .slot = slot};
    for (luc_expression *bound = declaration->bounds; bound; bound = bound->next) {
        const luc_value last =
            luc_resolve_constant(scope, bound, "for a size that varies, use ReDim");
        const double number = luc_is_number(last) ? luc_round_even(luc_as_number(last)) : -2;
        if (number >= -1 && number < LUC_MAX_ITEMS)
            array->lengths[array->dimensions++] = (uint32_t)(number + 1);
        else
            luc_compile_error(scope->compiler, bound->position,
                              "an array's last subscript is a number from -1 to %d",
                              LUC_MAX_ITEMS - 1);
    }
    if (!scope->arrays)
        scope->arrays_position = declaration->position;
    scope->arrays = array;
}

/* Works out the constants and the arrays' sizes, once all the names are known. */
static void fold_listed(luc_scope *scope)
{
    for (const luc_declaration *listed = scope->block->declarations; listed;
         listed = listed->next) {
        luc_symbol *symbol = luc_name_table_find(names_of(scope), listed->name->key);
        if (listed->is_array)
            declare_array(scope, listed, symbol->as.variable.slot);
        luc_fold_symbol(symbol);
        for (const luc_declaration *member = listed->enumerators; member; member = member->next) {
            luc_symbol *enumerator = find_enumerator(scope, listed, member);
            if (enumerator)
                luc_fold_symbol(enumerator);
        }
    }
}

/* Assigning to a built-in's name makes it a variable, so that a new built-in breaks no script. */
static bool needs_declaring(const luc_scope *scope, const luc_expression *use)
{
    const luc_symbol *symbol = luc_look_up(scope, use->name);
    if (use->role == LUC_ROLE_READ)
        return !symbol && !luc_left_out(use->name);
    return !symbol ||
           (symbol->kind == LUC_SYMBOL_NATIVE && symbol->as.binding->function != luc_native_err);
}

static void declare_used(luc_scope *scope, luc_name_role role)
{
    for (const luc_expression *use = scope->block->uses; use; use = use->next_use) {
        if (use->kind != LUC_EXPRESSION_NAME)
            continue;
        scope->survey->has_references |= use->name->key == luc_name_of("GetRef").key;
        if (use->role != role || use->is_explicit || !needs_declaring(scope, use))
            continue;
        const bool hides_native = luc_look_up(scope, use->name) != NULL;
        luc_symbol *symbol = declare(scope, use->name, LUC_SYMBOL_VARIABLE, use->position);
        symbol->hides_native = hides_native;
        place(scope, symbol);
        if (scope->outer && role == LUC_ROLE_ASSIGNED)
            luc_compile_put(scope->compiler, &scope->survey->undeclared_locals,
                            &scope->compiler->scratch, &symbol->name);
    }
}

static luc_scope *open_scope(const luc_scope *outer, luc_block *block)
{
    luc_scope *scope = block->scope = luc_compile_scratch(outer->compiler, 1, sizeof *scope);
    *scope = (luc_scope){.compiler = outer->compiler,
                         .survey = outer->survey,
                         .outer = outer,
                         .block = block,
                         .kind = outer->kind};
    return scope;
}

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
        declare(scope, block->name, LUC_SYMBOL_METHOD, block->position)->as.member = inside;
        luc_compile_put(compiler, &scope->survey->method_names, &compiler->scratch, &inside->name);
        add_member(scope, block->name, true);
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
    luc_symbol *symbol = luc_name_table_find(names_of(scope), block->name->key);
    if (symbol && symbol->kind == LUC_SYMBOL_PROCEDURE) {
        const luc_location other = luc_locate(scope->compiler->unit, symbol->position);
        luc_compile_warning(scope->compiler, block->position,
                            "this replaces the earlier '%s', at %s:%d", block->name->text,
                            other.path, (int)other.line);
    } else {
        symbol = declare(scope, block->name, LUC_SYMBOL_PROCEDURE, block->position);
    }
    symbol->as.procedure = block->scope->procedure;
    symbol->is_private = block->is_private;
}

static void declare_procedures(luc_scope *scope)
{
    for (luc_block *block = scope->block->procedures; block; block = block->next) {
        luc_procedure *procedure = luc_compile_keep(scope->compiler, 1, sizeof *procedure);
        *procedure = (luc_procedure){.name = *block->name,
                                     .kind = block->kind,
                                     .unit = scope->compiler->unit,
                                     .owner = scope->kind};
        open_scope(scope, block)->procedure = procedure;
        if (scope->kind)
            declare_method(scope, block);
        else
            declare_global_procedure(scope, block);
    }
}

static void describe_parameters(luc_scope *scope)
{
    luc_procedure *procedure = scope->procedure;
    procedure->parameter_count = scope->variable_count - 1;
    procedure->parameters =
        luc_compile_keep(scope->compiler, procedure->parameter_count, sizeof(luc_parameter));
    const luc_declaration *listed = scope->block->declarations;
    for (uint32_t index = 0; index < procedure->parameter_count; index++, listed = listed->next) {
        luc_value fallback = listed->is_optional ? LUC_EMPTY : LUC_MISSING;
        if (listed->value)
            fallback =
                luc_resolve_constant(scope, listed->value, "a parameter's default must be one");
        procedure->parameters[index] = (luc_parameter){
            *listed->name, listed->by_value, luc_compile_keep_value(scope->compiler, fallback)};
        if (!listed->is_optional)
            procedure->required_count = index + 1;
    }
}

static void declare_locals(luc_scope *scope)
{
    const luc_block *block = scope->block;
    place(scope, NULL);
    declare_listed(scope, true);
    describe_parameters(scope);
    if (block->kind == LUC_FUNCTION || block->kind == LUC_GETTER) {
        scope->result = declare(scope, block->name, LUC_SYMBOL_VARIABLE, block->position);
        scope->result->is_assigned = true;
    }
    place(scope, scope->result);
    declare_listed(scope, false);
    expose_enumerators(scope);
    fold_listed(scope);
    declare_used(scope, LUC_ROLE_ASSIGNED);
    declare_used(scope, LUC_ROLE_READ);
}

static void declare_class(const luc_scope *top_level, luc_block *block)
{
    luc_compiler *compiler = top_level->compiler;
    luc_scope *scope = open_scope(top_level, block);
    luc_class *kind = scope->kind = luc_compile_keep(compiler, 1, sizeof *kind);
    *kind = (luc_class){
        .name = *block->name, .id = ++compiler->vm->last_class_id, .unit = compiler->unit};
    if (luc_name_table_find(&compiler->unit->classes, kind->name.key))
        luc_compile_error(compiler, block->position, "there is already a class '%s'",
                          kind->name.text);
    luc_compile_put(compiler, &compiler->unit->classes, &compiler->unit->arena, &kind->name);

    declare_listed(scope, false);
    declare_procedures(scope);
    expose_enumerators(scope);
    fold_listed(scope);
    kind->slot_count = scope->variable_count;
    kind->arrays = scope->arrays;
    for (const luc_block *method = block->procedures; method; method = method->next)
        declare_locals(method->scope);
}

void luc_declare_all(luc_compiler *compiler, luc_block *top_level)
{
    luc_unit *unit = compiler->unit;
    luc_survey *survey = luc_compile_scratch(compiler, 1, sizeof *survey);
    survey->resumes_next = top_level->resumes_next;
    survey->has_references = unit->parent != NULL;
    luc_scope *scope = top_level->scope = luc_compile_scratch(compiler, 1, sizeof *scope);
    *scope = (luc_scope){
        .compiler = compiler, .survey = survey, .block = top_level, .procedure = &unit->top_level};
    unit->top_level = (luc_procedure){.name = luc_name_of(""), .kind = LUC_TOP_LEVEL, .unit = unit};

    place(scope, NULL);
    declare_listed(scope, false);
    declare_procedures(scope);
    expose_enumerators(scope);
    fold_listed(scope);
    declare_used(scope, LUC_ROLE_ASSIGNED);
    declare_used(scope, LUC_ROLE_READ);
    for (luc_block *kind = top_level->classes; kind; kind = kind->next)
        declare_class(scope, kind);
    for (const luc_block *procedure = top_level->procedures; procedure; procedure = procedure->next)
        declare_locals(procedure->scope);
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
