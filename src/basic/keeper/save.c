/* From values to a stash. */
#include "base/context.h"
#include "basic/binding.h"
#include "basic/keeper/parts.h"
#include "basic/library/dictionary_table.h"
#include "basic/library/errors.h"
#include "basic/library/library.h"
#include "basic/library/list.h"
#include "basic/library/objects.h"
#include "basic/session.h"
#include "basic/task.h"

enum {
    LONGEST_INLINE_TEXT_BYTES = 200 /* A longer one may be shared by many, so it is an entry. */
};

static uint64_t number_entry(luc_keeper *keeper, luc_value value)
{
    luc_context *ctx = keeper->stash->ctx;
    luc_error *err = luc_stash_error(keeper->stash);
    const uint64_t address = (uintptr_t)luc_as_address(value);
    const uintptr_t known = (uintptr_t)luc_table_get(&keeper->numbers, address);
    if (known || !err)
        return known - 1;
    luc_heap_entry *entries = luc_grow(ctx, keeper->entries, &keeper->entry_capacity,
                                       keeper->entry_count + 1, sizeof *entries, err);
    if (!entries)
        return 0;
    keeper->entries = entries;
    entries[keeper->entry_count++] = (luc_heap_entry){.value = value};
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the table's values are pointers. */
    luc_table_put(ctx, &keeper->numbers, address, (void *)(uintptr_t)keeper->entry_count, err);
    return keeper->entry_count - 1;
}

static void save_text(luc_stash *stash, const char *name, luc_value value)
{
    luc_stash_put_bytes(stash, name, LUC_STASH_TEXT, luc_as_text(value)->bytes,
                        luc_as_text(value)->size_bytes);
}

void luc_keeper_save(luc_keeper *keeper, const char *name, luc_value value)
{
    luc_stash *stash = keeper->stash;
    const bool is_fixed = luc_is_array(value) && (value.bits & LUC_FIXED_ARRAY_BIT);
    if (is_fixed) {
        luc_stash_enter(stash, name);
        luc_stash_put(stash, "fixed", LUC_STASH_LINK, number_entry(keeper, value));
        luc_stash_leave(stash);
    } else if (luc_is_long(value)) {
        luc_stash_put(stash, name, LUC_STASH_WHOLE, (uint64_t)luc_as_long(value));
    } else if (luc_is_double(value)) {
        luc_stash_put(stash, name, LUC_STASH_DOUBLE, luc_double_bits(luc_as_double(value)));
    } else if (luc_is_text(value) && luc_as_text(value)->size_bytes <= LONGEST_INLINE_TEXT_BYTES) {
        save_text(stash, name, value);
    } else if (luc_is_on_heap(value)) {
        luc_stash_put(stash, name, LUC_STASH_LINK, number_entry(keeper, value));
    } else {
        luc_stash_put(stash, name,
                      luc_is_bool(value)   ? (luc_as_long(value) ? LUC_STASH_TRUE : LUC_STASH_FALSE)
                      : luc_is_null(value) ? LUC_STASH_NULL
                      : luc_same(value, LUC_NOTHING) ? LUC_STASH_NOTHING
                                                     : LUC_STASH_EMPTY,
                      0);
    }
}

static void save_items(luc_keeper *keeper, const char *name, const luc_value *items, size_t count)
{
    luc_stash_enter_list(keeper->stash, name, count);
    for (size_t index = 0; index < count; index++)
        luc_keeper_save(keeper, NULL, items[index]);
    luc_stash_leave(keeper->stash);
}

static void save_array(luc_keeper *keeper, const luc_array *array)
{
    luc_stash_enter_list(keeper->stash, "lengths", luc_array_dimensions(array));
    for (uint32_t index = 0; index < luc_array_dimensions(array); index++)
        luc_stash_put(keeper->stash, NULL, LUC_STASH_WHOLE, luc_array_lengths(array)[index]);
    luc_stash_leave(keeper->stash);
    save_items(keeper, "items", array->items, array->count);
}

static void save_dictionary(luc_keeper *keeper, luc_object *object)
{
    luc_dictionary *table = luc_dictionary_of(object);
    LUC_STASH(keeper->stash, "compare_mode", &table->compare_mode);
    luc_stash_enter_list(keeper->stash, "pairs", 0);
    for (size_t index = 0; index < table->used; index++) {
        const luc_value *pair = table->pairs + index * LUC_ENTRY_VALUE_COUNT;
        if (luc_is_missing(pair[LUC_ENTRY_KEY]))
            continue;
        luc_keeper_save(keeper, NULL, pair[LUC_ENTRY_KEY]);
        luc_keeper_save(keeper, NULL, pair[LUC_ENTRY_ITEM]);
    }
    luc_stash_leave(keeper->stash);
}

static void save_script(luc_keeper *keeper, const luc_unit *unit)
{
    if (keeper->keeping == LUC_KEEP_VALUES)
        luc_stash_text(keeper->stash, "script", luc_unit_path(unit));
    else
        luc_stash_unit(keeper->stash, "script", unit);
}

void luc_keeper_save_procedure(luc_keeper *keeper, const luc_procedure *procedure)
{
    save_script(keeper, procedure->unit);
    if (procedure->owner)
        luc_stash_text(keeper->stash, "class", procedure->owner->name.text);
    luc_stash_text(keeper->stash, "procedure", procedure->name.text);
}

static void save_reference(luc_keeper *keeper, luc_object *reference)
{
    const luc_callable *callable = luc_object_data(reference);
    if (callable->procedure)
        luc_keeper_save_procedure(keeper, callable->procedure);
    else
        luc_stash_text(keeper->stash, "member", callable->binding->name.text);
    luc_keeper_save(keeper, "object", reference->slots[LUC_REFERENCE_TARGET]);
}

static void save_unit(luc_keeper *keeper, const luc_unit *unit)
{
    luc_stash *stash = keeper->stash;
    bool is_loaded = unit->pin.id != 0;
    if (strcmp(luc_unit_path(unit), LUC_SESSION_PATH) == 0)
        luc_error_set(luc_stash_error(stash), LUC_ERR_UNSUPPORTED,
                      "the game uses a Sub or a class that was typed in the console");
    luc_stash_text(stash, "path", luc_unit_path(unit));
    LUC_STASH(stash, "is_loaded", &is_loaded);
    luc_stash_unit(stash, "parent", unit->parent);
    luc_stash_enter(stash, "globals");
    for (uint32_t slot = 0; slot < unit->top_level.variable_end; slot++) {
        if (unit->top_level.variable_names[slot])
            luc_keeper_save(keeper, unit->top_level.variable_names[slot], unit->globals[slot]);
    }
    luc_stash_leave(stash);
}

static void save_native_part(luc_keeper *keeper, luc_object *object)
{
    const luc_class *kind = object->kind;
    const luc_native_class *native = kind->native;
    luc_call call = {keeper->vm, kind->user, luc_box_object(object), NULL, 0, LUC_EMPTY};
    if (!native->keep && native->data_bytes > 0)
        luc_error_set(luc_stash_error(keeper->stash), LUC_ERR_UNSUPPORTED,
                      "an object of the class %s cannot be stored", native->name);
    luc_stash_text(keeper->stash, "built_in", native->name);
    if (native->slot_count > 0)
        save_items(keeper, "slots", object->slots + kind->first_native_slot, native->slot_count);
    luc_stash_enter(keeper->stash, "data");
    if (native->keep && !luc_stash_has_failed(keeper->stash) && !native->keep(&call, keeper->stash))
        luc_keeper_take_error(keeper);
    luc_stash_leave(keeper->stash);
}

static void save_instance(luc_keeper *keeper, luc_object *object)
{
    const luc_class *kind = luc_declared_class(object->kind);
    if (kind->unit) {
        save_script(keeper, kind->unit);
        luc_stash_text(keeper->stash, "class", kind->name.text);
        luc_stash_enter(keeper->stash, "fields");
        for (uint32_t place = 0; place < kind->members.capacity; place++) {
            const luc_member *member = (const luc_member *)kind->members.entries[place].named;
            if (member && member->is_field)
                luc_keeper_save(keeper, member->name.text, object->slots[member->slot]);
        }
        luc_stash_leave(keeper->stash);
    }
    if (object->kind->native && (!kind->unit || keeper->keeping != LUC_KEEP_VALUES))
        save_native_part(keeper, object);
}

static const char *kind_of(const luc_native_class *native)
{
    static const struct {
        const luc_native_class *native;
        const char *name;
    } kinds[] = {
        {&luc_list_class, "list"},           {&luc_dictionary_class, "dictionary"},
        {&luc_reference_class, "reference"}, {&luc_unit_class, "script"},
        {&luc_task_class, "task"},           {&luc_err_class, "err"},
        {&luc_wscript_class, "wscript"},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(kinds); index++) {
        if (kinds[index].native == native)
            return kinds[index].name;
    }
    return "object";
}

/* A task's state is in the list of tasks, unless it has ended. */
static void save_object(luc_keeper *keeper, luc_object *object)
{
    const luc_native_class *native = object->kind->native;
    const char *kind = luc_stash_text(keeper->stash, "kind", kind_of(native));
    if (native == &luc_list_class)
        save_items(keeper, "items", luc_list_count(object) ? luc_list_item(object, 0) : NULL,
                   luc_list_count(object));
    else if (native == &luc_dictionary_class)
        save_dictionary(keeper, object);
    else if (native == &luc_reference_class)
        save_reference(keeper, object);
    else if (native == &luc_unit_class)
        save_unit(keeper, luc_object_data(object));
    else if (strcmp(kind, "object") == 0)
        save_instance(keeper, object);
}

void luc_keeper_save_heap(luc_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    luc_stash_enter_list(stash, "heap", 0);
    for (size_t index = 0; index < keeper->entry_count && !luc_stash_has_failed(stash); index++) {
        const luc_value value = keeper->entries[index].value;
        luc_stash_enter(stash, NULL);
        if (luc_is_object(value)) {
            save_object(keeper, luc_as_object(value));
        } else if (luc_is_array(value)) {
            luc_stash_text(stash, "kind", "array");
            save_array(keeper, luc_as_array(value));
        } else {
            luc_stash_text(stash, "kind", "text");
            save_text(stash, "text", value);
        }
        luc_stash_leave(stash);
    }
    luc_stash_leave(stash);
}

bool luc_keeper_has_only_values(luc_keeper *keeper)
{
    luc_keeper_save_heap(keeper);
    bool has_only_values = !luc_stash_has_failed(keeper->stash);
    for (size_t index = 0; index < keeper->entry_count; index++) {
        const luc_value value = keeper->entries[index].value;
        const luc_class *kind = luc_is_object(value) ? luc_as_object(value)->kind : NULL;
        has_only_values &= !kind || !(kind->declared || kind->native == &luc_task_class);
    }
    luc_error_set(luc_stash_error(keeper->stash), LUC_ERR_ARGUMENT, "it was only looked through");
    return has_only_values;
}
