/* Writes one procedure's instructions. Temporaries are taken like a stack: whoever wants them back
 * notes `next_register` and restores it. */
#ifndef LUC_BASIC_COMPILER_EMITTER_H
#define LUC_BASIC_COMPILER_EMITTER_H

#include "basic/compiler/scope.h"

typedef struct luc_emitter {
    luc_compiler *compiler;
    const luc_scope *scope;
    luc_word *code;
    uint32_t word_count, word_capacity;
    luc_origin *origins;
    uint32_t origin_count, origin_capacity;
    uint32_t unsettled_origin; /* The first that has no place to resume at yet. */
    luc_position position;     /* Of the statement. */
    luc_pause *pauses;
    uint32_t pause_count, pause_capacity;
    const luc_open_block *block; /* The innermost. */
    uint32_t next_register, register_count;
    luc_name_table undefined; /* The names that have been reported. Once each is enough. */
} luc_emitter;

/* In emitter.c */
void luc_emitter_begin(luc_emitter *emitter, const luc_scope *scope);
void luc_emitter_finish(luc_emitter *emitter);
uint16_t luc_take_registers(luc_emitter *emitter, uint32_t count);
/* Starts an instruction, whose errors are shown at `position`. */
void luc_emit(luc_emitter *emitter, luc_position position, luc_word instruction);
void luc_emit_word(luc_emitter *emitter, luc_word word);
void luc_emit_site(luc_emitter *emitter, const luc_name *member);
void luc_emit_constant(luc_emitter *emitter, luc_value value);
/* A jump ahead, which joins a list, and the place where that list's jumps land. */
void luc_emit_jump(luc_emitter *emitter, luc_position position, luc_word jump, luc_jumps *jumps);
void luc_land(luc_emitter *emitter, luc_jumps *jumps);
void luc_land_at(luc_emitter *emitter, luc_jumps *jumps, uint32_t word);
/* Says where On Error Resume Next goes on after the instructions since this was last called. */
void luc_resume_at(luc_emitter *emitter, uint32_t word);
/* A mistake that VBScript finds only by running into it. It is an error at once, unless the script
 * may mean to catch it. */
void luc_emit_fault(luc_emitter *emitter, luc_position position, luc_fault fault,
                    const char *format, ...) LUC_PRINTF(4);

static inline luc_word luc_instruction_of(luc_opcode opcode, uint16_t a, uint16_t b, uint16_t c,
                                          uint32_t flags)
{
    return (luc_word){{(uint8_t)opcode, (uint8_t)flags, c, a, b}};
}

/* In emit_variable.c */
typedef enum luc_storage {
    LUC_NO_VARIABLE,
    LUC_IN_REGISTER,
    LUC_IN_GLOBAL,
    LUC_IN_FIELD
} luc_storage;

luc_storage luc_storage_of(const luc_emitter *emitter, const luc_expression *expression);
/* Whether what is evaluated later could change the variable, or an array that a value borrows. */
bool luc_may_change(const luc_emitter *emitter, const luc_expression *expression, luc_reach later);
/* The operand that refers to a variable. */
luc_value luc_variable_operand(const luc_emitter *emitter, const luc_expression *variable);
void luc_emit_load(luc_emitter *emitter, const luc_expression *variable, uint16_t target);
void luc_emit_store(luc_emitter *emitter, const luc_expression *variable, uint16_t value,
                    luc_assignment how);
/* The variable's own register, or a temporary that refers to it. */
uint16_t luc_emit_variable_place(luc_emitter *emitter, const luc_expression *variable);
void luc_emit_undefined(luc_emitter *emitter, const luc_expression *name);

/* In emit_expression.c. These take resolved expressions. */

/* Gives a register that has the value or a reference to it. It may be a variable's own. */
uint16_t luc_emit_value(luc_emitter *emitter, const luc_expression *expression);
/* The same, but the value stays as it is now through whatever is evaluated `later`. */
uint16_t luc_emit_steady(luc_emitter *emitter, const luc_expression *expression, luc_reach later);
/* `target` is a temporary, or a variable if the expression luc_gives_plain. */
void luc_emit_into(luc_emitter *emitter, const luc_expression *expression, uint16_t target);
bool luc_gives_plain(const luc_expression *expression);
/* Jumps if the condition's truth is `wanted`. Null is not true. */
void luc_emit_condition(luc_emitter *emitter, const luc_expression *condition, bool wanted,
                        luc_jumps *jumps);

/* In emit_arguments.c */
typedef enum luc_passing {
    LUC_PASS_VALUES,    /* To what never changes them: a native or an operator. */
    LUC_PASS_VARIABLES, /* To what is most likely an array or a native. */
    LUC_PASS_PLACES     /* To what may be a procedure. A known one's ByVal parameters get values. */
} luc_passing;

typedef struct luc_operands {
    luc_value *values; /* With room for two more, or for all of a procedure's. */
    uint16_t count;
} luc_operands;

luc_operands luc_emit_arguments(luc_emitter *emitter, const luc_expression *arguments,
                                luc_passing passing, const luc_procedure *procedure);
void luc_emit_operands(luc_emitter *emitter, luc_operands operands);
luc_value luc_register_operand(uint16_t index);
luc_reach luc_reach_of(const luc_expression *arguments);
/* Gives a register with a reference to what the expression names, or else with its value. */
uint16_t luc_emit_place(luc_emitter *emitter, const luc_expression *expression);

/* In emit_call.c. For a name, a member or an APPLY. `manner` is a luc_call_manner. */
void luc_emit_call(luc_emitter *emitter, const luc_expression *call, uint16_t target,
                   uint32_t manner);
bool luc_check_argument_count(luc_emitter *emitter, const luc_expression *callee, const char *title,
                              size_t least, size_t most, size_t given);

/* In emit_assignment.c */
void luc_emit_assignment(luc_emitter *emitter, const luc_expression *target,
                         const luc_expression *value, luc_assignment how);
void luc_emit_compound(luc_emitter *emitter, const luc_statement *statement);
/* Whether a name can be assigned to as a variable. If not, its fault has been emitted. */
bool luc_check_variable(luc_emitter *emitter, const luc_expression *name);

/* In emit_statement.c */
void luc_emit_procedure(const luc_scope *scope);

#endif
