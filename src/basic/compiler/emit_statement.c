/* Statements, and where each goes on under On Error Resume Next. A condition that fails counts as
 * leading to the statement after it, as in VBScript. */
#include "basic/compiler/emitter.h"

static void emit_statements(luc_emitter *emitter, luc_statement *first);

static void emit_goto(luc_emitter *emitter, luc_jumps *jumps)
{
    luc_emit_jump(emitter, emitter->position, luc_instruction_of(LUC_OP_JUMP, 0, 0, 0, 0), jumps);
}

static void resume_here(luc_emitter *emitter)
{
    luc_resume_at(emitter, emitter->word_count);
}

/* Sets aside the instructions so far, whose place to resume at comes after a block. */
typedef struct header {
    uint32_t first_origin, origin_end;
} header;

static header end_header(luc_emitter *emitter)
{
    const header ended = {emitter->unsettled_origin, emitter->origin_count};
    emitter->unsettled_origin = emitter->origin_count;
    return ended;
}

static void resume_after_block(luc_emitter *emitter, header opened)
{
    for (uint32_t index = opened.first_origin; index < opened.origin_end; index++)
        emitter->origins[index].resume_word = emitter->word_count;
    resume_here(emitter);
}

static void emit_branches(luc_emitter *emitter, const luc_branch *first)
{
    luc_jumps ends = {0};
    for (const luc_branch *branch = first; branch; branch = branch->next) {
        luc_jumps matches = {0}, misses = {0};
        for (luc_expression *test = branch->tests; test; test = test->next) {
            luc_resolve(emitter->scope, test);
            luc_emit_condition(emitter, test, test->next != NULL, test->next ? &matches : &misses);
        }
        luc_land(emitter, &matches);
        resume_here(emitter);
        emit_statements(emitter, branch->body);
        if (branch->next)
            emit_goto(emitter, &ends);
        luc_land(emitter, &misses);
        resume_here(emitter);
    }
    luc_land(emitter, &ends);
}

static void emit_select(luc_emitter *emitter, luc_statement *select)
{
    select->subject = luc_take_registers(emitter, 1);
    const uint16_t value = luc_emit_value(emitter, select->value);
    luc_emit(emitter, select->value->position,
             luc_instruction_of(LUC_OP_UNARY, select->subject, value, 0, LUC_IDENTITY));
    emitter->next_register = select->subject + 1U;
    const header opened = end_header(emitter);
    emit_branches(emitter, select->branches);
    resume_after_block(emitter, opened);
}

static void emit_constant_into(luc_emitter *emitter, luc_value value, uint16_t target)
{
    luc_emit(emitter, emitter->position, luc_instruction_of(LUC_OP_CONSTANT, target, 0, 0, 0));
    luc_emit_constant(emitter, value);
}

/* It ends with the statement. */
static void open_block(luc_emitter *emitter, luc_open_block block)
{
    if (emitter->scope->procedure->kind != LUC_SUB)
        return;
    luc_open_block *kept = luc_compile_keep(emitter->compiler, 1, sizeof *kept);
    *kept = block;
    kept->outer = emitter->block;
    emitter->block = kept;
}

static void emit_with(luc_emitter *emitter, luc_statement *with)
{
    with->subject = luc_take_registers(emitter, 1);
    if (emitter->scope->block->resumes_next)
        emit_constant_into(emitter, LUC_EMPTY, with->subject);
    luc_emit_into(emitter, with->value, with->subject);
    open_block(emitter, (luc_open_block){.kind = LUC_BLOCK_WITH, .first_register = with->subject});
    resume_here(emitter);
    emit_statements(emitter, with->body);
}

static void emit_body(luc_emitter *emitter, luc_statement *loop)
{
    emit_statements(emitter, loop->body);
    luc_land(emitter, &loop->continues);
    emitter->position = loop->position;
}

static void emit_jump_back(luc_emitter *emitter, luc_word jump, uint32_t start)
{
    luc_jumps back = {0};
    luc_emit_jump(emitter, emitter->position, jump, &back);
    luc_land_at(emitter, &back, start);
}

/* The test comes after the body, so that each turn has one jump. */
static void emit_loop(luc_emitter *emitter, luc_statement *loop)
{
    if (loop->value && !loop->tests_last)
        emit_goto(emitter, &loop->continues);
    resume_here(emitter);
    const uint32_t start = emitter->word_count;
    emit_body(emitter, loop);
    luc_jumps back = {0};
    if (loop->value)
        luc_emit_condition(emitter, loop->value, !loop->is_until, &back);
    else
        emit_goto(emitter, &back);
    luc_land_at(emitter, &back, start);
    luc_resume_at(emitter, loop->tests_last ? emitter->word_count : start);
    luc_land(emitter, &loop->exits);
}

/* Under On Error Resume Next, a loop that fails to start runs its body once and then fails at Next.
 * This takes a register that tells Next whether it started, or gives 0 if none is needed. */
static uint16_t begin_start_check(luc_emitter *emitter)
{
    if (!emitter->scope->block->resumes_next)
        return 0;
    const uint16_t has_started = luc_take_registers(emitter, 1);
    emit_constant_into(emitter, LUC_FALSE, has_started);
    return has_started;
}

static void emit_start_check(luc_emitter *emitter, uint16_t has_started, luc_fault fault)
{
    static const luc_name detail = {.text = "this loop failed to start"};
    if (!has_started)
        return;
    luc_jumps started = {0};
    luc_emit_jump(emitter, emitter->position,
                  luc_instruction_of(LUC_OP_JUMP_IF, has_started, 0, 0, 0), &started);
    luc_emit(emitter, emitter->position,
             luc_instruction_of(LUC_OP_RAISE, (uint16_t)fault, 0, 0, 0));
    luc_emit_word(emitter, (luc_word){.name = &detail});
    luc_land(emitter, &started);
}

static void emit_for(luc_emitter *emitter, luc_statement *loop)
{
    const luc_expression one = {
        .kind = LUC_EXPRESSION_LITERAL, .position = loop->position, .value = luc_box_long(1)};
    const luc_expression *step = loop->step ? loop->step : &one;
    const uint16_t has_started = begin_start_check(emitter);
    const uint16_t limit = luc_take_registers(emitter, 3);
    const uint16_t counter = luc_check_variable(emitter, loop->target)
                                 ? luc_emit_variable_place(emitter, loop->target)
                                 : limit;
    luc_emit_into(emitter, loop->value, limit + LUC_FOR_START);
    luc_emit_into(emitter, loop->limit, limit);
    luc_emit_into(emitter, step, limit + LUC_FOR_STEP);
    open_block(emitter, (luc_open_block){NULL, LUC_BLOCK_FOR, limit, counter, has_started});
    luc_emit_jump(emitter, loop->position,
                  luc_instruction_of(LUC_OP_FOR_BEGIN, counter, limit, 0, 0), &loop->exits);
    if (has_started)
        emit_constant_into(emitter, LUC_TRUE, has_started);
    resume_here(emitter);

    const uint32_t start = emitter->word_count;
    emit_body(emitter, loop);
    emit_start_check(emitter, has_started, LUC_FAULT_LOOP_NOT_STARTED);
    const bool is_by_one = step->kind == LUC_EXPRESSION_LITERAL && luc_same(step->value, one.value);
    emit_jump_back(emitter,
                   luc_instruction_of(is_by_one ? LUC_OP_FOR_NEXT_BY_ONE : LUC_OP_FOR_NEXT, counter,
                                      limit, 0, 0),
                   start);
    luc_land(emitter, &loop->exits);
}

static void emit_each(luc_emitter *emitter, luc_statement *loop)
{
    const luc_expression *variable = loop->target;
    const bool is_variable = luc_check_variable(emitter, variable);
    const bool is_direct = luc_storage_of(emitter, variable) == LUC_IN_REGISTER &&
                           !variable->symbol->as.variable.may_refer;
    const uint16_t has_started = begin_start_check(emitter);
    const uint16_t collection = luc_take_registers(emitter, 2);
    const uint16_t item =
        is_direct ? variable->symbol->as.variable.slot : luc_take_registers(emitter, 1);
    uint16_t source = collection;
    if (luc_storage_of(emitter, loop->value) != LUC_NO_VARIABLE &&
        loop->value->symbol != variable->symbol)
        source = luc_emit_variable_place(emitter, loop->value);
    else
        luc_emit_into(emitter, loop->value, collection);
    luc_emit(emitter, loop->value->position,
             luc_instruction_of(LUC_OP_EACH_BEGIN, collection, source, 0, 0));
    open_block(emitter, (luc_open_block){NULL, LUC_BLOCK_EACH, collection, 0, has_started});
    if (has_started)
        emit_constant_into(emitter, LUC_TRUE, has_started);
    emit_goto(emitter, &loop->continues);

    const uint32_t start = emitter->word_count;
    if (is_variable && !is_direct)
        luc_emit_store(emitter, variable, item, LUC_ASSIGN_ANY);
    resume_here(emitter);
    emit_body(emitter, loop);
    emit_start_check(emitter, has_started, LUC_FAULT_NOT_COLLECTION);
    emit_jump_back(emitter, luc_instruction_of(LUC_OP_EACH_NEXT, item, collection, 0, 0), start);
    if (is_variable && !is_direct)
        luc_emit_store(emitter, variable, item, LUC_ASSIGN_ANY);
    luc_land(emitter, &loop->exits);
}

static void emit_redim(luc_emitter *emitter, const luc_statement *statement)
{
    const luc_expression *array = statement->target->left;
    if (array->kind == LUC_EXPRESSION_NAME && !luc_check_variable(emitter, array))
        return;
    const uint16_t place = luc_emit_place(emitter, array);
    const luc_operands sizes =
        luc_emit_arguments(emitter, statement->target->arguments, LUC_PASS_VALUES, NULL);
    luc_emit(emitter, statement->position,
             luc_instruction_of(LUC_OP_REDIM, 0, place, sizes.count, statement->preserves));
    luc_emit_operands(emitter, sizes);
}

static void emit_return(luc_emitter *emitter)
{
    const luc_procedure *procedure = emitter->scope->procedure;
    const uint32_t result = procedure->kind == LUC_TOP_LEVEL ? 0 : procedure->parameter_count + 1;
    luc_emit(emitter, emitter->position,
             luc_instruction_of(LUC_OP_RETURN, (uint16_t)result, 0, 0, 0));
}

static void emit_call_statement(luc_emitter *emitter, const luc_statement *statement)
{
    luc_emit_call(emitter, statement->value, luc_take_registers(emitter, 1), LUC_CALL_STATEMENT);
    if (emitter->scope->procedure->kind != LUC_SUB)
        return;
    const luc_expression *callee = statement->value;
    while (!callee->name && callee->left)
        callee = callee->left;
    emitter->pauses = luc_compile_grow(emitter->compiler, emitter->pauses, emitter->pause_count,
                                       &emitter->pause_capacity, sizeof(luc_pause));
    emitter->pauses[emitter->pause_count++] = (luc_pause){
        callee->name ? *callee->name : luc_name_of(""), emitter->word_count, emitter->block};
}

static void emit_continue(luc_emitter *emitter, const luc_statement *statement)
{
    const luc_symbol *own = statement->value ? statement->value->left->symbol : NULL;
    if (own && (own->kind == LUC_SYMBOL_PROCEDURE || own->kind == LUC_SYMBOL_METHOD))
        emit_call_statement(emitter, statement);
    else
        emit_goto(emitter, &statement->loop->continues);
}

static void emit_statement(luc_emitter *emitter, luc_statement *statement)
{
    switch (statement->kind) {
    case LUC_STATEMENT_ASSIGN:
        luc_emit_assignment(emitter, statement->target, statement->value, statement->how);
        break;
    case LUC_STATEMENT_COMPOUND:
        luc_emit_compound(emitter, statement);
        break;
    case LUC_STATEMENT_CALL:
        emit_call_statement(emitter, statement);
        break;
    case LUC_STATEMENT_IF:
        emit_branches(emitter, statement->branches);
        break;
    case LUC_STATEMENT_SELECT:
        emit_select(emitter, statement);
        break;
    case LUC_STATEMENT_FOR:
        emit_for(emitter, statement);
        break;
    case LUC_STATEMENT_EACH:
        emit_each(emitter, statement);
        break;
    case LUC_STATEMENT_LOOP:
        emit_loop(emitter, statement);
        break;
    case LUC_STATEMENT_WITH:
        emit_with(emitter, statement);
        break;
    case LUC_STATEMENT_EXIT:
        emit_goto(emitter, &statement->loop->exits);
        break;
    case LUC_STATEMENT_CONTINUE:
        emit_continue(emitter, statement);
        break;
    case LUC_STATEMENT_RETURN:
        emit_return(emitter);
        break;
    case LUC_STATEMENT_REDIM:
        emit_redim(emitter, statement);
        break;
    case LUC_STATEMENT_ERASE:
        luc_emit(
            emitter, statement->position,
            luc_instruction_of(LUC_OP_ERASE, 0, luc_emit_place(emitter, statement->target), 0, 0));
        break;
    case LUC_STATEMENT_ON_ERROR:
        luc_emit(emitter, statement->position,
                 luc_instruction_of(LUC_OP_ON_ERROR, 0, 0, 0, statement->resumes_next));
        break;
    }
}

static void emit_statements(luc_emitter *emitter, luc_statement *first)
{
    for (luc_statement *statement = first; statement; statement = statement->next) {
        luc_expression *const parts[] = {statement->target, statement->value, statement->limit,
                                         statement->step};
        for (size_t index = 0; index < LUC_COUNT_OF(parts); index++) {
            if (parts[index])
                luc_resolve(emitter->scope, parts[index]);
        }
        const uint32_t first_free = emitter->next_register;
        const luc_open_block *outer = emitter->block;
        emitter->position = statement->position;

        emit_statement(emitter, statement);
        emitter->next_register = first_free;
        emitter->block = outer;
        resume_here(emitter);
    }
}

void luc_emit_procedure(const luc_scope *scope)
{
    luc_emitter emitter;
    luc_emitter_begin(&emitter, scope);
    if (scope->arrays) {
        luc_emit(&emitter, scope->arrays_position, luc_instruction_of(LUC_OP_DIM, 0, 0, 0, 0));
        luc_emit_word(&emitter, (luc_word){.dimensioned = scope->arrays});
        resume_here(&emitter);
    }
    emit_statements(&emitter, scope->block->statements);
    emitter.position = scope->block->end_position;
    emit_return(&emitter);
    luc_resume_at(&emitter, emitter.word_count - 1);
    luc_emitter_finish(&emitter);
}
