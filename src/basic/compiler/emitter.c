#include "basic/compiler/emitter.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    /* A call is charged as it returns. A long procedure therefore takes more of the stack, or one
     * that calls itself could run thousands of times over before it paid for any. */
    WORDS_PER_REGISTER = 256
};

static _Noreturn void refuse_size(luc_emitter *emitter)
{
    luc_compile_error(emitter->compiler, emitter->position,
                      "this procedure needs more than %d instructions or %d registers; split it up",
                      LUC_MAX_CODE_WORDS, LUC_MAX_REGISTERS);
    longjmp(emitter->compiler->escape, 1);
}

static void add_origin(luc_emitter *emitter, luc_position position)
{
    emitter->origins = luc_compile_grow(emitter->compiler, emitter->origins, emitter->origin_count,
                                        &emitter->origin_capacity, sizeof(luc_origin));
    emitter->origins[emitter->origin_count++] =
        (luc_origin){.first_word = emitter->word_count, .position = position};
}

void luc_emitter_begin(luc_emitter *emitter, const luc_scope *scope)
{
    *emitter = (luc_emitter){
        .compiler = scope->compiler,
        .scope = scope,
        .position = scope->block->position,
        .next_register = scope->variable_count,
        .register_count = scope->variable_count,
    };
    /* The first origin is the heading, though it may have no instruction. */
    add_origin(emitter, emitter->position);
}

static void *keep_copy(luc_emitter *emitter, const void *items, size_t count, size_t item_bytes)
{
    return count ? memcpy(luc_compile_keep(emitter->compiler, count, item_bytes), items,
                          count * item_bytes)
                 : NULL;
}

void luc_emitter_finish(luc_emitter *emitter)
{
    const luc_scope *scope = emitter->scope;
    const char **names = luc_compile_keep(emitter->compiler, scope->variable_count, sizeof *names);
    for (uint32_t index = 0; index < scope->variable_count; index++)
        names[index] = scope->variables[index] ? scope->variables[index]->name.text : NULL;

    luc_procedure *procedure = scope->procedure;
    procedure->code = keep_copy(emitter, emitter->code, emitter->word_count, sizeof(luc_word));
    procedure->origins =
        keep_copy(emitter, emitter->origins, emitter->origin_count, sizeof(luc_origin));
    procedure->origin_count = emitter->origin_count;
    procedure->pauses =
        keep_copy(emitter, emitter->pauses, emitter->pause_count, sizeof(luc_pause));
    procedure->pause_count = emitter->pause_count;
    procedure->variable_names = names;
    procedure->word_count = emitter->word_count;
    luc_unit *unit = procedure->unit;
    if (procedure->kind == LUC_TOP_LEVEL) {
        unit->global_kinds = luc_compile_keep(emitter->compiler, scope->variable_count, 1);
    } else {
        procedure->ordinal = unit->procedure_count++;
        procedure->next = unit->procedures;
        unit->procedures = procedure;
    }
    procedure->variable_end = scope->variable_count;
    procedure->register_count = emitter->register_count + emitter->word_count / WORDS_PER_REGISTER;
}

uint16_t luc_take_registers(luc_emitter *emitter, uint32_t count)
{
    emitter->next_register += count;
    if (emitter->next_register > LUC_MAX_REGISTERS)
        refuse_size(emitter);
    if (emitter->register_count < emitter->next_register)
        emitter->register_count = emitter->next_register;
    return (uint16_t)(emitter->next_register - count);
}

void luc_emit_word(luc_emitter *emitter, luc_word word)
{
    if (emitter->word_count == LUC_MAX_CODE_WORDS - 1)
        refuse_size(emitter);
    emitter->code = luc_compile_grow(emitter->compiler, emitter->code, emitter->word_count,
                                     &emitter->word_capacity, sizeof word);
    emitter->code[emitter->word_count++] = word;
}

void luc_emit(luc_emitter *emitter, luc_position position, luc_word instruction)
{
    if (emitter->origin_count == emitter->unsettled_origin ||
        emitter->origins[emitter->origin_count - 1].position != position)
        add_origin(emitter, position);
    luc_emit_word(emitter, instruction);
}

void luc_emit_site(luc_emitter *emitter, const luc_name *member)
{
    luc_emit_word(emitter, (luc_word){.cache = {0, 0}});
    luc_emit_word(emitter, (luc_word){.member = NULL});
    luc_emit_word(emitter, (luc_word){.name = member});
}

void luc_emit_constant(luc_emitter *emitter, luc_value value)
{
    luc_emit_word(emitter, (luc_word){.value = luc_compile_keep_value(emitter->compiler, value)});
}

/* It fits, since LUC_MAX_CODE_WORDS is what the field can span. No cast says so. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"
static void set_distance(luc_word *jump, int32_t distance)
{
    jump->distance = distance;
}
#pragma GCC diagnostic pop

/* Until it lands, a jump's distance leads back to the one before it in its list, or is 0. */
void luc_emit_jump(luc_emitter *emitter, luc_position position, luc_word jump, luc_jumps *jumps)
{
    set_distance(&jump, jumps->last ? (int32_t)(emitter->word_count + 1 - jumps->last) : 0);
    luc_emit(emitter, position, jump);
    jumps->last = emitter->word_count;
}

void luc_land_at(luc_emitter *emitter, luc_jumps *jumps, uint32_t word)
{
    while (jumps->last) {
        const uint32_t place = jumps->last - 1;
        luc_word *jump = &emitter->code[place];
        const int32_t link = jump->distance;
        jumps->last = link ? jumps->last - (uint32_t)link : 0;
        set_distance(jump, (int32_t)word - (int32_t)place);
    }
}

void luc_land(luc_emitter *emitter, luc_jumps *jumps)
{
    luc_land_at(emitter, jumps, emitter->word_count);
}

void luc_resume_at(luc_emitter *emitter, uint32_t word)
{
    while (emitter->unsettled_origin < emitter->origin_count)
        emitter->origins[emitter->unsettled_origin++].resume_word = word;
}

void luc_emit_fault(luc_emitter *emitter, luc_position position, luc_fault fault,
                    const char *format, ...)
{
    char detail[LUC_DETAIL_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail, sizeof detail, format, arguments);
    va_end(arguments);
    if (!emitter->scope->block->resumes_next && !emitter->scope->survey->resumes_next) {
        luc_compile_error(emitter->compiler, position, "%s", detail);
        return;
    }
    luc_compile_warning(emitter->compiler, position, "%s", detail);
    luc_name *kept = luc_compile_keep(emitter->compiler, 1, sizeof *kept);
    kept->text = luc_compile_keep_text(emitter->compiler, detail, strlen(detail));
    luc_emit(emitter, position, luc_instruction_of(LUC_OP_RAISE, (uint16_t)fault, 0, 0, 0));
    luc_emit_word(emitter, (luc_word){.name = kept});
}
