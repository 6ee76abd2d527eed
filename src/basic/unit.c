/* Units: their names, and their life as objects of the heap. */
#include "basic/task.h"
#include "basic/timing.h"

static void destroy(void *user, void *data)
{
    (void)user;
    luc_unit *unit = data;
    if (unit->vm) {
        luc_heap_release(&unit->vm->heap, unit->reserved_bytes);
        luc_timing_forget_unit(unit->vm);
    }
    luc_arena_free(&unit->arena);
}

const luc_native_class luc_unit_class = {
    .name = "Unit",
    .data_bytes = sizeof(luc_unit),
    .slot_count = LUC_UNIT_SLOT_COUNT,
    .destroy = destroy,
};

const char *luc_unit_path(const luc_unit *unit)
{
    const luc_source *first = unit->sources;
    while (first->next)
        first = first->next;
    return first->path;
}

luc_symbol *luc_unit_find(const luc_unit *unit, uint64_t key)
{
    for (const luc_unit *searched = unit; searched; searched = searched->parent) {
        luc_symbol *symbol = luc_name_table_find(&searched->symbols, key);
        if (symbol && (searched == unit || !symbol->is_private))
            return symbol;
    }
    return NULL;
}

const luc_origin *luc_procedure_origin(const luc_procedure *procedure, const luc_word *word)
{
    uint32_t low = 0, high = procedure->origin_count;
    while (high - low > 1) {
        const uint32_t middle = low + (high - low) / 2;
        if (procedure->code + procedure->origins[middle].first_word <= word)
            low = middle;
        else
            high = middle;
    }
    return &procedure->origins[low];
}

bool luc_unit_has_procedure(const luc_unit *unit, const char *name)
{
    const luc_symbol *symbol = luc_name_table_find(&unit->symbols, luc_name_of(name).key);
    return symbol && symbol->kind == LUC_SYMBOL_PROCEDURE;
}

size_t luc_unit_parameter_count(const luc_unit *unit, const char *name)
{
    const luc_symbol *symbol = luc_unit_find(unit, luc_name_of(name).key);
    return symbol && symbol->kind == LUC_SYMBOL_PROCEDURE ? symbol->as.procedure->parameter_count
                                                          : 0;
}

luc_unit *luc_basic_running_unit(const luc_basic *vm)
{
    return vm->frame->procedure ? vm->frame->procedure->unit : NULL;
}

void luc_unit_unload(luc_unit *unit)
{
    if (!unit)
        return;
    luc_task_end_all_of(unit->vm, unit);
    luc_pin_release(unit->vm, &unit->pin);
    luc_heap_expect_garbage(&unit->vm->heap);
}
