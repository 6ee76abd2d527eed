/* Gives each declaration its symbol, and declares the variables that are only used. */
#include "basic/binding.h"
#include "basic/compiler/symbols.h"
#include "basic/convert.h"
#include "basic/library/library.h"

static void declare_variable(luc_scope *scope, const luc_declaration *declaration)
{
    const bool is_field = !scope->procedure;
    luc_symbol *symbol =
        luc_place_variable(scope, luc_declare(scope, declaration->name,
                                              is_field ? LUC_SYMBOL_FIELD : LUC_SYMBOL_VARIABLE,
                                              declaration->position));
    symbol->is_private = declaration->is_private;
    symbol->is_assigned = declaration->is_array || declaration->kind == LUC_DECLARE_PARAMETER ||
                          (is_field && !declaration->is_private);
    symbol->as.variable.may_refer =
        declaration->kind == LUC_DECLARE_PARAMETER && !declaration->by_value;
    if (is_field) {
        luc_member *member = luc_add_member(scope, declaration->name, declaration->is_private);
        member->is_field = true;
        member->slot = symbol->as.variable.slot;
        luc_compile_put(scope->compiler, &scope->survey->field_names, &scope->compiler->scratch,
                        &member->name);
    }
}

static void declare_constant(luc_scope *scope, luc_name_table *table, luc_declaration *declaration)
{
    luc_symbol *symbol = luc_enter_symbol(
        scope, table,
        luc_new_symbol(scope, declaration->name, LUC_SYMBOL_CONSTANT, declaration->position));
    symbol->is_private = declaration->is_private;
    symbol->unfolded = declaration;
    declaration->scope = scope;
}

static void declare_enum(luc_scope *scope, const luc_declaration *declaration)
{
    luc_symbol *symbol =
        luc_declare(scope, declaration->name, LUC_SYMBOL_ENUM, declaration->position);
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
            declare_constant(scope, luc_scope_names(scope), listed);
        else if (listed->kind == LUC_DECLARE_ENUM)
            declare_enum(scope, listed);
        else
            declare_variable(scope, listed);
    }
}

static luc_symbol *find_enumerator(luc_scope *scope, const luc_declaration *whole,
                                   const luc_declaration *member)
{
    const luc_symbol *symbol = luc_name_table_find(luc_scope_names(scope), whole->name->key);
    return symbol->kind == LUC_SYMBOL_ENUM
               ? luc_name_table_find(&symbol->as.enumerators, member->name->key)
               : NULL;
}

/* An Enum's members may go without its name, unless something else has theirs. */
static void expose_enumerator(luc_scope *scope, luc_symbol *exposed)
{
    const luc_symbol *rival = luc_name_table_find(luc_scope_names(scope), exposed->name.key);
    if (rival && !rival->is_ambiguous && !(rival->unfolded && rival->unfolded->is_enumerator))
        return;
    if (rival) {
        exposed = luc_new_symbol(scope, &exposed->name, LUC_SYMBOL_CONSTANT, exposed->position);
        exposed->is_ambiguous = true;
    }
    luc_compile_put(scope->compiler, luc_scope_names(scope), luc_scope_arena(scope),
                    &exposed->name);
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
        luc_symbol *symbol = luc_name_table_find(luc_scope_names(scope), listed->name->key);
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
        luc_symbol *symbol = luc_declare(scope, use->name, LUC_SYMBOL_VARIABLE, use->position);
        symbol->hides_native = hides_native;
        luc_place_variable(scope, symbol);
        if (scope->outer && role == LUC_ROLE_ASSIGNED)
            luc_compile_put(scope->compiler, &scope->survey->undeclared_locals,
                            &scope->compiler->scratch, &symbol->name);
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
    luc_place_variable(scope, NULL);
    declare_listed(scope, true);
    describe_parameters(scope);
    if (block->kind == LUC_FUNCTION || block->kind == LUC_GETTER) {
        scope->result = luc_declare(scope, block->name, LUC_SYMBOL_VARIABLE, block->position);
        scope->result->is_assigned = true;
    }
    luc_place_variable(scope, scope->result);
    declare_listed(scope, false);
    expose_enumerators(scope);
    fold_listed(scope);
    declare_used(scope, LUC_ROLE_ASSIGNED);
    declare_used(scope, LUC_ROLE_READ);
}

static void declare_class(const luc_scope *top_level, luc_block *block)
{
    luc_compiler *compiler = top_level->compiler;
    luc_scope *scope = luc_open_scope(top_level, block);
    luc_class *kind = scope->kind = luc_compile_keep(compiler, 1, sizeof *kind);
    *kind = (luc_class){
        .name = *block->name, .id = ++compiler->vm->last_class_id, .unit = compiler->unit};
    if (luc_name_table_find(&compiler->unit->classes, kind->name.key))
        luc_compile_error(compiler, block->position, "there is already a class '%s'",
                          kind->name.text);
    luc_compile_put(compiler, &compiler->unit->classes, &compiler->unit->arena, &kind->name);

    declare_listed(scope, false);
    luc_declare_procedures(scope);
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

    luc_place_variable(scope, NULL);
    declare_listed(scope, false);
    luc_declare_procedures(scope);
    expose_enumerators(scope);
    fold_listed(scope);
    declare_used(scope, LUC_ROLE_ASSIGNED);
    declare_used(scope, LUC_ROLE_READ);
    for (luc_block *kind = top_level->classes; kind; kind = kind->next)
        declare_class(scope, kind);
    for (const luc_block *procedure = top_level->procedures; procedure; procedure = procedure->next)
        declare_locals(procedure->scope);
}
