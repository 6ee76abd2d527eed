/* Making and destroying a VM. */
#include "basic/vm.h"

#include "base/context.h"
#include "basic/binding.h"
#include "basic/library/dictionary_table.h"
#include "basic/library/errors.h"
#include "basic/library/library.h"
#include "basic/library/list.h"
#include "basic/library/objects.h"

enum {
    DEFAULT_INSTRUCTIONS = 50000000,
    DEFAULT_MEMORY_BYTES = 64 << 20,
    DEFAULT_CALL_DEPTH = 10000,
    DEEPEST_CALLS = 1 << 22,
    VALUES_PER_CALL = 32, /* On average. Memory that the stack never reaches is never touched. */
    SPARE_VALUES = 4096,
    FIRST_RND_STATE = 0x50000 /* VBScript's. */
};

static int64_t tick_budget(const luc_basic *vm)
{
    const uint64_t most = INT64_MAX / 2;
    return (int64_t)(vm->desc.max_instructions < most ? vm->desc.max_instructions : most);
}

void luc_basic_renew_limits(luc_basic *vm)
{
    vm->budget = tick_budget(vm);
    vm->failure.limits_swallowed = 0;
}

void luc_basic_allow(luc_basic *vm, uint64_t instructions)
{
    vm->budget = (int64_t)(instructions < INT64_MAX / 2 ? instructions : INT64_MAX / 2);
    vm->has_allowance = true;
}

static luc_basic_desc with_defaults(const luc_basic_desc *given)
{
    luc_basic_desc desc = given ? *given : (luc_basic_desc){0};
    if (desc.max_instructions == 0)
        desc.max_instructions = DEFAULT_INSTRUCTIONS;
    desc.max_memory_bytes = desc.max_memory_bytes
                                ? luc_min_size(desc.max_memory_bytes, SIZE_MAX / 2)
                                : DEFAULT_MEMORY_BYTES;
    desc.max_call_depth =
        desc.max_call_depth ? luc_min_size(desc.max_call_depth, DEEPEST_CALLS) : DEFAULT_CALL_DEPTH;
    return desc;
}

static bool create_stack(luc_basic *vm, luc_error *err)
{
    const size_t frame_count = vm->desc.max_call_depth + 1;
    const size_t value_count = frame_count * VALUES_PER_CALL + SPARE_VALUES;
    vm->frames = luc_alloc(vm->ctx, frame_count, sizeof *vm->frames, err);
    vm->stack = vm->frames ? luc_alloc(vm->ctx, value_count, sizeof *vm->stack, err) : NULL;
    if (!vm->stack)
        return false;
    vm->frames_end = vm->frames + frame_count;
    vm->stack_ready = vm->stack;
    vm->stack_end = vm->stack + value_count;
    vm->frame = vm->frames;
    *vm->frame = (luc_activation){.registers = vm->stack, .top = vm->stack};
    return true;
}

static bool create_tables(luc_basic *vm, luc_error *err)
{
    const uint32_t none = 0;
    return (luc_array_redimension(vm, &vm->roots[LUC_ROOT_PINS], &none, 1, false) &&
            luc_array_redimension(vm, &vm->roots[LUC_ROOT_BORROWED], &none, 1, false)) ||
           luc_basic_take_error(vm, err);
}

static bool add_standard_library(luc_basic *vm, luc_error *err)
{
    static const luc_library *const libraries[] = {
        &luc_library_output, &luc_library_strings,     &luc_library_formats,
        &luc_library_maths,  &luc_library_conversions, &luc_library_arrays,
        &luc_library_list,   &luc_library_dictionary,  &luc_library_objects,
        &luc_library_errors, &luc_library_tasks,
    };
    for (size_t index = 0; index < LUC_COUNT_OF(libraries); index++) {
        if (!luc_basic_add_library(vm, libraries[index], NULL, err))
            return false;
    }
    if (!luc_add_hidden_class(vm, &luc_reference_class, NULL, err) ||
        !luc_add_hidden_class(vm, &luc_unit_class, NULL, err))
        return false;
    vm->list_id = luc_find_native_class(vm, &luc_list_class)->id;
    vm->dictionary_id = luc_find_native_class(vm, &luc_dictionary_class)->id;
    vm->reference_id = luc_find_native_class(vm, &luc_reference_class)->id;
    vm->has_standard_library = true;
    return true;
}

static bool create_objects(luc_basic *vm, luc_error *err)
{
    if (!luc_value_new_object(vm, &luc_err_class, &vm->roots[LUC_ROOT_ERR]) ||
        !luc_value_new_object(vm, &luc_err_class, &vm->roots[LUC_ROOT_OTHER_ERR]) ||
        !luc_value_new_object(vm, &luc_wscript_class, &vm->roots[LUC_ROOT_WSCRIPT]) ||
        !luc_construct_native(vm, luc_find_native_class(vm, &luc_dictionary_class),
                              &vm->roots[LUC_ROOT_SIGNALS]))
        return luc_basic_take_error(vm, err);
    luc_dictionary_of(luc_as_object(vm->roots[LUC_ROOT_SIGNALS]))->compare_mode = 1;
    luc_err_clear(vm);
    return true;
}

luc_basic *luc_basic_create(luc_context *ctx, const luc_basic_desc *desc, luc_error *err)
{
    luc_basic *vm = luc_alloc_zeroed(ctx, 1, sizeof *vm, err);
    if (!vm)
        return NULL;
    vm->ctx = vm->heap.ctx = vm->arena.ctx = ctx;
    vm->desc = with_defaults(desc);
    vm->heap.limit_bytes = vm->desc.max_memory_bytes;
    vm->seeds.state = vm->desc.seed;
    vm->rnd_state = FIRST_RND_STATE;
    for (size_t index = 0; index < LUC_ROOT_COUNT; index++)
        vm->roots[index] = LUC_EMPTY;
    luc_heap_grant_credit(&vm->heap);

    if (!create_stack(vm, err) || !create_tables(vm, err) || !add_standard_library(vm, err) ||
        !create_objects(vm, err)) {
        luc_basic_destroy(vm);
        return NULL;
    }
    luc_basic_renew_limits(vm);
    return vm;
}

void luc_basic_destroy(luc_basic *vm)
{
    if (!vm)
        return;
    luc_heap_free_all(&vm->heap);
    luc_arena_free(&vm->arena);
    luc_free(vm->ctx, vm->stack);
    luc_free(vm->ctx, vm->frames);
    luc_free(vm->ctx, vm);
}

luc_basic_stats luc_basic_get_stats(const luc_basic *vm)
{
    return (luc_basic_stats){
        .memory_bytes = vm->heap.used_bytes,
        .task_count = vm->scheduler.clocks[LUC_CLOCK_FREE].task_count +
                      vm->scheduler.clocks[LUC_CLOCK_OWNED].task_count,
        .instructions = (uint64_t)luc_max64(tick_budget(vm) - vm->budget, 0),
        .collection_work = vm->heap.work,
        .collections = vm->heap.cycle_count,
    };
}
