/* Finds out whether a global carries a value from one call of the host's to the next, or is only
 * scratch, as a loop's counter is. It is scratch if no procedure that the host could call has a way
 * to read it before assigning it. For the procedure that runs aside, and its namesakes, it is
 * enough that some assignment comes first in the code: a wrong guess there changes only what they
 * show. The procedures are those of the unit that was called, and of its ancestors. */
#include "base/context.h"
#include "basic/execute.h"

typedef enum use {
    NOT_SEEN,
    UNUSED, /* Also while it is being read, which ends a recursion. */
    ASSIGNS,
    READS
} use;

enum {
    DEEPEST = 200,
    IS_CALLED = 0x80
};

typedef struct survey {
    luc_basic *vm;
    const luc_unit *youngest; /* A console's line may call into units that are no kin of it. */
    const luc_value *global;
    uint8_t *uses; /* By unit from the eldest, by ordinal, and then by `is_lenient`. */
    uint32_t depth;
    bool is_lenient, has_failed;
} survey;

static bool is_or_descends_from(const luc_unit *unit, const luc_unit *ancestor)
{
    while (unit && unit != ancestor)
        unit = unit->parent;
    return unit != NULL;
}

/* With those of its ancestors. */
static size_t count_procedures(const luc_unit *unit)
{
    size_t count = 0;
    for (; unit; unit = unit->parent)
        count += unit->procedure_count + 1;
    return count;
}

static uint8_t *uses_of(const survey *job, const luc_procedure *procedure)
{
    return &job->uses[2 * (count_procedures(procedure->unit->parent) + procedure->ordinal)];
}

static bool is_jump(const luc_word *at)
{
    return at->opcode >= LUC_OP_JUMP && at->opcode <= LUC_OP_EACH_NEXT &&
           at->opcode != LUC_OP_EACH_BEGIN;
}

static bool refers(const survey *job, luc_value operand)
{
    return luc_same(operand, luc_box_address(LUC_TAG_SLOT, job->global));
}

/* What is done with a reference that has just been loaded into a register. */
static use use_of_place(luc_word *load)
{
    luc_word *at = luc_instruction_end(load);
    while (at->opcode != LUC_OP_RETURN && at->opcode != LUC_OP_FOR_BEGIN && !is_jump(at) &&
           !(at->opcode >= LUC_OP_EACH_BEGIN && at->opcode <= LUC_OP_ERASE && at->b == load->a))
        at = luc_instruction_end(at);
    const bool assigns = at->opcode == LUC_OP_FOR_BEGIN || at->opcode == LUC_OP_PUT_INDEX ||
                         at->opcode == LUC_OP_PUT_INDEX_2 || at->opcode == LUC_OP_ERASE ||
                         (at->opcode == LUC_OP_REDIM && !at->flags);
    return assigns ? ASSIGNS : READS;
}

static use survey_procedure(survey *job, const luc_procedure *procedure);

static use use_of(survey *job, luc_word *at)
{
    if (at->opcode == LUC_OP_GET_GLOBAL || at->opcode == LUC_OP_PUT_GLOBAL)
        return at[1].slot != job->global         ? UNUSED
               : at->opcode == LUC_OP_GET_GLOBAL ? READS
                                                 : ASSIGNS;
    if (at->opcode == LUC_OP_CONSTANT)
        return refers(job, at[1].value) ? use_of_place(at) : UNUSED;
    for (const luc_word *operand = at + luc_instructions[at->opcode].words;
         operand < luc_instruction_end(at); operand++) {
        if (refers(job, operand->value))
            return READS;
    }
    return at->opcode == LUC_OP_CALL && is_or_descends_from(job->youngest, at[1].procedure->unit)
               ? survey_procedure(job, at[1].procedure)
               : UNUSED;
}

static use survey_in_order(survey *job, const luc_procedure *procedure)
{
    use found = UNUSED;
    job->vm->budget -= procedure->word_count;
    for (luc_word *at = procedure->code;
         at < procedure->code + procedure->word_count && found == UNUSED;
         at = luc_instruction_end(at))
        found = use_of(job, at);
    return found;
}

/* One pass over the words that can be reached with the global unassigned, which marks more. */
static use follow_paths(survey *job, const luc_procedure *procedure, bool *is_open, bool *goes_back)
{
    use found = ASSIGNS;
    job->vm->budget -= procedure->word_count;
    for (luc_word *at = procedure->code; at < procedure->code + procedure->word_count;
         at = luc_instruction_end(at)) {
        const ptrdiff_t word = at - procedure->code;
        const use here = is_open[word] ? use_of(job, at) : ASSIGNS;
        if (here == READS)
            return READS;
        if (here == ASSIGNS)
            continue;
        if (at->opcode == LUC_OP_RETURN)
            found = UNUSED;
        else if (at->opcode != LUC_OP_JUMP)
            is_open[luc_instruction_end(at) - procedure->code] = true;
        if (is_jump(at) && !is_open[word + at->distance]) {
            is_open[word + at->distance] = true;
            *goes_back |= at->distance < 0;
        }
    }
    return found;
}

static use survey_paths(survey *job, const luc_procedure *procedure)
{
    bool *is_open =
        luc_alloc_zeroed(job->vm->ctx, procedure->word_count + 1, sizeof *is_open, NULL);
    job->has_failed |= !is_open;
    if (!is_open)
        return READS;
    is_open[0] = true;
    use found = UNUSED;
    for (bool goes_back = true; goes_back && found != READS && job->vm->budget >= 0;) {
        goes_back = false;
        found = follow_paths(job, procedure, is_open, &goes_back);
    }
    luc_free(job->vm->ctx, is_open);
    return found;
}

static use survey_procedure(survey *job, const luc_procedure *procedure)
{
    uint8_t *known = &uses_of(job, procedure)[job->is_lenient];
    if ((*known & ~IS_CALLED) == NOT_SEEN && job->depth < DEEPEST) {
        *known |= UNUSED;
        job->depth++;
        const use found =
            job->is_lenient ? survey_in_order(job, procedure) : survey_paths(job, procedure);
        job->depth--;
        *known = (uint8_t)((*known & IS_CALLED) | found);
    }
    return (*known & ~IS_CALLED) == NOT_SEEN ? UNUSED : *known & ~IS_CALLED;
}

static void mark_called(const survey *job, const luc_procedure *caller)
{
    job->vm->budget -= caller->word_count;
    for (luc_word *at = caller->code; at < caller->code + caller->word_count;
         at = luc_instruction_end(at)) {
        const luc_procedure *callee = at->opcode == LUC_OP_CALL ? at[1].procedure : caller;
        if (callee != caller && is_or_descends_from(job->youngest, callee->unit))
            *uses_of(job, callee) |= IS_CALLED;
    }
}

static const luc_procedure *find_reader_in(survey *job, const luc_unit *unit)
{
    for (const luc_procedure *root = unit->procedures; root; root = root->next) {
        job->is_lenient = root->name.key == job->vm->frames[1].procedure->name.key;
        if (!(*uses_of(job, root) & IS_CALLED) && survey_procedure(job, root) == READS)
            return root;
    }
    return NULL;
}

bool luc_find_first_reader(luc_basic *vm, const luc_unit *unit, const luc_value *global,
                           const luc_procedure **reader)
{
    const luc_unit *called = vm->frames[1].procedure->unit;
    const luc_unit *youngest = is_or_descends_from(called, unit) ? called : unit;
    survey job = {.vm = vm, .youngest = youngest, .global = global};
    job.uses = luc_alloc_zeroed(vm->ctx, count_procedures(youngest), 2, NULL);
    if (!job.uses)
        return luc_raise_exhausted(vm);
    for (const luc_unit *next = youngest; next; next = next->parent) {
        for (const luc_procedure *caller = next->procedures; caller; caller = caller->next)
            mark_called(&job, caller);
    }
    *reader = NULL;
    for (const luc_unit *next = youngest; next && !*reader; next = next->parent)
        *reader = find_reader_in(&job, next);
    luc_free(vm->ctx, job.uses);
    return job.has_failed ? luc_raise_exhausted(vm) : luc_basic_charge(vm, 0);
}
