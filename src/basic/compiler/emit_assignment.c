/* Assignments. As in VBScript, the value is worked out before the target. */
#include "basic/binding.h"
#include "basic/compiler/emitter.h"

typedef struct assignment {
    const luc_expression *callee, *subscripts;
    uint16_t count, value;
    luc_assignment how;
} assignment;

bool luc_check_variable(luc_emitter *emitter, const luc_expression *name)
{
    static const char *const nouns[] = {
        [LUC_SYMBOL_CONSTANT] = "a constant", [LUC_SYMBOL_PROCEDURE] = "a Sub or Function",
        [LUC_SYMBOL_METHOD] = "a method",     [LUC_SYMBOL_ENUM] = "an Enum",
        [LUC_SYMBOL_NATIVE] = "built in",
    };
    if (luc_storage_of(emitter, name) != LUC_NO_VARIABLE)
        return true;
    if (name->kind == LUC_EXPRESSION_NAME && !name->symbol)
        luc_emit_undefined(emitter, name);
    else if (name->kind == LUC_EXPRESSION_NAME)
        luc_emit_fault(emitter, name->position, LUC_FAULT_ASSIGNMENT,
                       "'%s' is %s, so it cannot be assigned to%s", name->name->text,
                       nouns[name->symbol->kind],
                       name->symbol->kind == LUC_SYMBOL_NATIVE ? " unless Dim makes it a variable"
                                                               : "");
    else
        luc_emit_fault(emitter, name->position, LUC_FAULT_ASSIGNMENT, "this cannot be assigned to");
    return false;
}

static void assign_to_member(luc_emitter *emitter, const assignment *put)
{
    const luc_expression *member = put->callee;
    const uint16_t object = luc_emit_steady(emitter, member->left, luc_reach_of(put->subscripts));
    const luc_operands operands =
        luc_emit_arguments(emitter, put->subscripts, LUC_PASS_VARIABLES, NULL);
    luc_emit(emitter, member->position,
             luc_instruction_of(LUC_OP_PUT_MEMBER, put->value, object, operands.count, put->how));
    luc_emit_site(emitter, member->name);
    luc_emit_operands(emitter, operands);
}

static void assign_to_element(luc_emitter *emitter, const assignment *put)
{
    const luc_position position = put->callee->position;
    if (luc_storage_of(emitter, put->callee) == LUC_NO_VARIABLE || !put->subscripts ||
        put->count > 2) {
        const uint16_t subject = luc_emit_place(emitter, put->callee);
        const luc_operands operands =
            luc_emit_arguments(emitter, put->subscripts, LUC_PASS_VARIABLES, NULL);
        luc_emit(
            emitter, position,
            luc_instruction_of(LUC_OP_PUT_APPLY, put->value, subject, operands.count, put->how));
        luc_emit_operands(emitter, operands);
        return;
    }
    const luc_expression *second = put->subscripts->next;
    const uint16_t row = luc_emit_steady(emitter, put->subscripts, luc_reach_of(second));
    const uint16_t column = second ? luc_emit_value(emitter, second) : 0;
    const uint16_t subject = luc_emit_variable_place(emitter, put->callee);
    luc_emit(emitter, position,
             luc_instruction_of(second ? LUC_OP_PUT_INDEX_2 : LUC_OP_PUT_INDEX, put->value, subject,
                                row, put->how));
    if (second)
        luc_emit_word(emitter, luc_instruction_of(0, column, 0, 0, 0));
}

/* The Property Let or Set, of the class that this is in, which the assignment calls; or NULL. */
static const luc_procedure *find_setter(const assignment *put)
{
    const luc_symbol *symbol =
        put->callee->kind == LUC_EXPRESSION_NAME ? put->callee->symbol : NULL;
    if (!symbol || symbol->kind != LUC_SYMBOL_METHOD)
        return NULL;
    const luc_member *member = symbol->as.member;
    const luc_procedure *setter = put->how == LUC_ASSIGN_SET && member->set.procedure
                                      ? member->set.procedure
                                      : member->let.procedure;
    return setter && (put->count == 0 || setter->parameter_count > 1) ? setter : NULL;
}

static void assign_to_property(luc_emitter *emitter, const assignment *put,
                               const luc_procedure *setter)
{
    const uint32_t most = setter->parameter_count - 1;
    uint32_t least = most;
    while (least > 0 && !luc_is_missing(setter->parameters[least - 1].fallback))
        least--;
    if (!luc_check_argument_count(emitter, put->callee, setter->name.text, least, most, put->count))
        return;
    const uint16_t value = luc_take_registers(emitter, 1);
    luc_emit(emitter, put->callee->position,
             luc_instruction_of(LUC_OP_MOVE, value, put->value, 0, 0));
    luc_operands operands = luc_emit_arguments(emitter, put->subscripts, LUC_PASS_PLACES, setter);
    while (operands.count < most)
        operands.values[operands.count++] = LUC_MISSING;
    operands.values[operands.count++] = luc_register_operand(value);
    luc_emit(emitter, put->callee->position,
             luc_instruction_of(LUC_OP_CALL, value, 0, operands.count, 0));
    luc_emit_word(emitter, (luc_word){.procedure = setter});
    luc_emit_operands(emitter, operands);
}

static bool is_err(const luc_expression *name)
{
    return name->kind == LUC_EXPRESSION_NAME && name->symbol &&
           name->symbol->kind == LUC_SYMBOL_NATIVE && name->name->key == luc_name_of("Err").key;
}

/* Whether subscripts after a name can only be its arguments, as in `Mid(text, 1, 1) = "x"`. */
static bool needs_arguments(const luc_expression *name)
{
    const luc_symbol *symbol = name->kind == LUC_EXPRESSION_NAME ? name->symbol : NULL;
    if (symbol && symbol->kind == LUC_SYMBOL_PROCEDURE)
        return symbol->as.procedure->required_count > 0;
    return symbol && symbol->kind == LUC_SYMBOL_NATIVE && symbol->as.binding->required_count > 0;
}

void luc_emit_assignment(luc_emitter *emitter, const luc_expression *target,
                         const luc_expression *value, luc_assignment how)
{
    if (how == LUC_ASSIGN_LET && luc_gives_plain(value) &&
        luc_storage_of(emitter, target) == LUC_IN_REGISTER &&
        !target->symbol->as.variable.may_refer) {
        luc_emit_into(emitter, value, target->symbol->as.variable.slot);
        return;
    }

    const bool has_brackets = target->kind == LUC_EXPRESSION_APPLY;
    assignment put = {has_brackets ? target->left : target, has_brackets ? target->arguments : NULL,
                      has_brackets ? target->count : 0, 0, how};
    const luc_reach later = put.callee->kind == LUC_EXPRESSION_NAME     ? LUC_REACHES_NOTHING
                            : put.callee->kind == LUC_EXPRESSION_MEMBER ? put.callee->left->reach
                                                                        : put.callee->reach;
    const luc_reach subscripts = luc_reach_of(put.subscripts);
    put.value = luc_emit_steady(emitter, value, later > subscripts ? later : subscripts);

    const luc_procedure *setter = find_setter(&put);
    if (setter)
        assign_to_property(emitter, &put, setter);
    else if (put.callee->kind == LUC_EXPRESSION_MEMBER)
        assign_to_member(emitter, &put);
    else if (has_brackets && needs_arguments(put.callee))
        luc_emit_fault(emitter, put.callee->position, LUC_FAULT_ASSIGNMENT,
                       "this is a call of %s, so it cannot be assigned to", put.callee->name->text);
    else if (has_brackets || is_err(target))
        assign_to_element(emitter, &put);
    else if (luc_check_variable(emitter, target))
        luc_emit_store(emitter, target, put.value, how);
}

static void stand_for(luc_emitter *emitter, luc_expression *part, uint16_t held)
{
    uint16_t *kept = luc_compile_scratch(emitter->compiler, 1, sizeof *kept);
    *kept = held;
    *part = (luc_expression){
        .kind = LUC_EXPRESSION_HELD, .position = part->position, .held = kept, .next = part->next};
}

/* Runs a part of a target now, and makes it stand for its value. */
static void hold_part(luc_emitter *emitter, luc_expression *part, luc_reach later)
{
    if (part->kind == LUC_EXPRESSION_LITERAL || part->kind == LUC_EXPRESSION_HELD ||
        (luc_storage_of(emitter, part) == LUC_IN_REGISTER && !luc_may_change(emitter, part, later)))
        return;
    const uint16_t held = luc_take_registers(emitter, 1);
    luc_emit_into(emitter, part, held);
    stand_for(emitter, part, held);
}

/* Makes a target that can be used twice with nothing in it run twice. */
static void hold_parts(luc_emitter *emitter, luc_expression *target, luc_reach later)
{
    if (target->kind == LUC_EXPRESSION_MEMBER)
        hold_part(emitter, target->left, later);
    if (target->kind != LUC_EXPRESSION_APPLY)
        return;
    luc_expression *subject = target->left;
    /* What may be a call may also be an element, whose array must not be copied. */
    if (subject->kind == LUC_EXPRESSION_APPLY && subject->left->reach > LUC_REACHES_NOTHING)
        stand_for(emitter, subject, luc_emit_place(emitter, subject));
    else if (subject->kind != LUC_EXPRESSION_NAME && subject->kind < LUC_EXPRESSION_MEMBER)
        hold_part(emitter, subject, later);
    else
        hold_parts(emitter, subject, later);
    for (luc_expression *subscript = target->arguments; subscript; subscript = subscript->next)
        hold_part(emitter, subscript, later);
}

void luc_emit_compound(luc_emitter *emitter, const luc_statement *statement)
{
    hold_parts(emitter, statement->target, statement->value->reach);
    luc_expression old = *statement->target;
    luc_expression result = {.kind = LUC_EXPRESSION_BINARY,
                             .operation = statement->operation,
                             .position = statement->position,
                             .left = &old,
                             .right = statement->value};
    if (statement->operation == LUC_CONCATENATE) {
        const bool is_list = statement->value->kind == LUC_EXPRESSION_JOIN;
        old.next = is_list ? statement->value->arguments : statement->value;
        result.kind = LUC_EXPRESSION_JOIN;
        result.arguments = &old;
    }
    luc_emit_assignment(emitter, statement->target, &result, LUC_ASSIGN_LET);
}
