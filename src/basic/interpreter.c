/* The loop that runs instructions. */
#include "basic/execute.h"
#include "basic/shortcuts/calls.h"
#include "basic/timing.h"

/* What is due between two instructions, after a failure or once a limit has run out. Returns false
 * if a failure has ended every frame above `caller`. */
static bool settle(luc_basic *vm, luc_activation *caller, bool has_succeeded)
{
    do {
        if (!has_succeeded && !luc_recover(vm, caller))
            return false;
        has_succeeded = (vm->budget >= 0 || luc_raise_instruction_limit(vm)) &&
                        (vm->heap.credit_bytes >= 0 || luc_heap_step(vm));
    } while (!has_succeeded);
    return true;
}

/* clang-format off */
/* The short cuts that may enter or leave a procedure. */
#define FOR_EACH_CALL_SHORTCUT(DO) \
    DO(GET_MEMBER, luc_quick_get_member(m)) \
    DO(CALL_MEMBER, luc_quick_call_member(m)) \
    DO(PUT_MEMBER, luc_quick_put_member(m)) \
    DO(CALL, luc_quick_call(m)) \
    DO(RETURN, luc_quick_return(m))

/* Each other opcode and its short cut. */
#define FOR_EACH_SHORTCUT(DO) \
    DO(MOVE, luc_quick_move(m, false)) \
    DO(LET, luc_quick_assign(m, LUC_ASSIGN_LET)) \
    DO(SET, luc_quick_assign(m, LUC_ASSIGN_SET)) \
    DO(HOLD, luc_quick_move(m, true)) \
    DO(CONSTANT, luc_give(m, luc_k(m), 2)) \
    DO(GET_GLOBAL, luc_give(m, *m->at[1].slot, 2)) \
    DO(PUT_GLOBAL, luc_put(m, m->at[1].slot, 2)) \
    DO(GET_FIELD, luc_give(m, *luc_own_field(m), 1)) \
    DO(PUT_FIELD, luc_put(m, luc_own_field(m), 1)) \
    DO(PUT_PLACE, luc_quick_put_place(m)) \
    DO(FIELD_PLACE, luc_give(m, luc_box_address(LUC_TAG_SLOT, luc_own_field(m)), 1)) \
    OPERATOR(DO, ADD, luc_quick_calculate) \
    OPERATOR(DO, SUBTRACT, luc_quick_calculate) \
    OPERATOR(DO, MULTIPLY, luc_quick_calculate) \
    OPERATOR(DO, DIVIDE, luc_quick_calculate) \
    OPERATOR(DO, WHOLE_DIVIDE, luc_quick_divide) \
    OPERATOR(DO, MODULO, luc_quick_divide) \
    OPERATOR(DO, AND, luc_quick_combine) \
    OPERATOR(DO, OR, luc_quick_combine) \
    OPERATOR(DO, XOR, luc_quick_combine) \
    DO(BINARY, luc_quick_binary(m)) \
    DO(UNARY, luc_quick_unary(m)) \
    DO(COMPARE, luc_quick_compare(m, luc_c(m), 1)) \
    DO(COMPARE_K, luc_quick_compare(m, luc_k(m), 2)) \
    DO(JUMP, luc_leap(m)) \
    DO(JUMP_IF, luc_quick_test(m, true)) \
    DO(JUMP_UNLESS, luc_quick_test(m, false)) \
    DO(JUMP_IF_NOTHING, luc_quick_nothing_test(m, true)) \
    DO(JUMP_UNLESS_NOTHING, luc_quick_nothing_test(m, false)) \
    RELATION(DO, EQUAL) \
    RELATION(DO, NOT_EQUAL) \
    RELATION(DO, LESS) \
    RELATION(DO, LESS_OR_EQUAL) \
    RELATION(DO, GREATER) \
    RELATION(DO, GREATER_OR_EQUAL) \
    DO(FOR_BEGIN, luc_quick_for_begin(m)) \
    DO(FOR_NEXT, luc_quick_for_next(m)) \
    DO(FOR_NEXT_BY_ONE, luc_quick_for_next_by_one(m)) \
    DO(EACH_NEXT, luc_quick_each_next(m)) \
    DO(INDEX, luc_quick_index(m, false)) \
    DO(INDEX_2, luc_quick_index_2(m, false)) \
    DO(PUT_INDEX, luc_quick_index(m, true)) \
    DO(PUT_INDEX_2, luc_quick_index_2(m, true)) \
    DO(APPLY, luc_quick_apply(m)) \
    DO(PUT_APPLY, luc_quick_put_apply(m)) \
    DO(CALL_NATIVE, luc_quick_native(m, m->at[1].binding, LUC_EMPTY, 2)) \
    DO(CONCATENATE, false) DO(EACH_BEGIN, false) DO(NEW, false) \
    DO(DIM, false) DO(REDIM, false) DO(ERASE, false) DO(ON_ERROR, false) DO(WAIT, false) \
    DO(RAISE, false)

#define OPERATOR(DO, name, shortcut) \
    DO(name, shortcut(m, LUC_##name, luc_c(m), 1)) \
    DO(name##_K, shortcut(m, LUC_##name, luc_k(m), 2))
#define RELATION(DO, name) \
    DO(JUMP_##name, luc_quick_relation(m, LUC_##name, luc_b(m), 1)) \
    DO(JUMP_##name##_K, luc_quick_relation(m, LUC_##name, luc_k(m), 2))

/* Every instruction ends in its own jump to the next, which a CPU predicts better than a switch. */
#define ADDRESS(name, shortcut) [LUC_OP_##name] = __extension__ &&run_##name,
#define TIMED_ADDRESS(name, shortcut) [LUC_OP_##name] = __extension__ &&timed_call,
#define ONE(name, shortcut) 1,
#define DISPATCH __extension__({ goto *addresses[m->at->opcode]; })
#define RUN(name, shortcut) \
    run_##name: \
    outcome = (luc_outcome)(shortcut); \
    if (LUC_LIKELY(outcome == LUC_DONE)) \
        DISPATCH; \
    goto in_full;
#define TRY(name, shortcut) \
    if (opcode == LUC_OP_##name) \
        outcome = (luc_outcome)(shortcut);
/* clang-format on */

/* NOLINTNEXTLINE(readability-function-size): a table. */
__attribute__((noinline)) static luc_outcome run_timed_call(luc_machine *m, luc_timing *timing)
{
    const int opcode = m->at->opcode;
    luc_outcome outcome = LUC_DECLINED;
    FOR_EACH_CALL_SHORTCUT(TRY)
    luc_timing_follow(timing, m->vm->frame);
    return outcome;
}

/* A profiled run has `timing` and its own table of addresses, so no short cut tests for that. */
/* NOLINTNEXTLINE(readability-function-cognitive-complexity,readability-function-size): a table. */
static bool interpret(luc_basic *vm, luc_activation *caller, luc_timing *timing)
{
    static const void *const tables[2][LUC_OPCODE_COUNT] = {
        {FOR_EACH_SHORTCUT(ADDRESS) FOR_EACH_CALL_SHORTCUT(ADDRESS)},
        {FOR_EACH_SHORTCUT(ADDRESS) FOR_EACH_CALL_SHORTCUT(TIMED_ADDRESS)},
    };
    _Static_assert(sizeof(char[]){FOR_EACH_SHORTCUT(ONE) FOR_EACH_CALL_SHORTCUT(ONE)} ==
                       LUC_OPCODE_COUNT,
                   "every opcode has an address");
    const void *const *const addresses = tables[timing != NULL];
    luc_machine machine = {vm, vm->frame->next, vm->frame->registers}, *const m = &machine;
    luc_machine copy; /* The machine could not stay in registers if its address got out. */
    luc_outcome outcome;
    DISPATCH;

    FOR_EACH_SHORTCUT(RUN)
    FOR_EACH_CALL_SHORTCUT(RUN)

timed_call:
    copy = machine;
    outcome = run_timed_call(&copy, timing);
    machine.at = copy.at;
    machine.registers = copy.registers;
    if (outcome == LUC_DONE)
        DISPATCH;

in_full:
    if (outcome == LUC_DECLINED) {
        vm->frame->next = luc_instruction_end(m->at);
        outcome = luc_instructions[m->at->opcode].handler(vm, m->at) ? LUC_DONE : LUC_FAILED;
        if (vm->frame == caller)
            return true;
    }
    if (LUC_UNLIKELY(outcome == LUC_FAILED || (vm->budget | vm->heap.credit_bytes) < 0) &&
        !settle(vm, caller, outcome != LUC_FAILED))
        return false;
    luc_timing_follow(timing, vm->frame);
    m->at = vm->frame->next;
    m->registers = vm->frame->registers;
    DISPATCH;
}

__attribute__((noinline)) static bool interpret_timed(luc_basic *vm, luc_activation *caller)
{
    luc_timing timing = luc_timing_begin(vm, caller);
    const bool has_succeeded = interpret(vm, caller, &timing);
    luc_timing_follow(&timing, caller);
    return has_succeeded;
}

bool luc_finish_call(luc_basic *vm, luc_activation *caller)
{
    if (vm->frame == caller)
        return true;
    caller[1].manner |= LUC_CALL_FROM_C;
    if (vm->budget < 0 ? !luc_raise_instruction_limit(vm) : !luc_deepen(vm))
        return luc_recover(vm, caller);
    const bool has_succeeded =
        vm->ctx->profiler ? interpret_timed(vm, caller) : interpret(vm, caller, NULL);
    vm->c_depth--;
    return has_succeeded;
}
