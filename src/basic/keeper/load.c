/* From a stash to values. An entry is made when something first leads to it, and filled later, so a
 * long chain takes no C stack, and what only a removed field led to is never looked at. */
#include "basic/binding.h"
#include "basic/extension.h"
#include "basic/invoke.h"
#include "basic/keeper/parts.h"
#include "basic/library/dictionary_table.h"
#include "basic/library/list_storage.h"
#include "basic/library/objects.h"
#include "basic/task.h"

typedef enum entry_kind {
    TEXT,
    ARRAY,
    LIST,
    DICTIONARY,
    REFERENCE,
    SCRIPT,
    TASK,
    ERR,
    WSCRIPT,
    OBJECT
} entry_kind;

static const char *const kind_names[] = {"text",      "array",  "list", "dictionary",
                                         "reference", "script", "task", "err",
                                         "wscript",   "object", NULL};

enum {
    DEEPEST_FILL = 12
};

void luc_keeper_open_heap(luc_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    const size_t count = luc_stash_enter_list(stash, "heap", 0);
    const luc_array *made = luc_array_create_vector(keeper->vm, count);
    if (!made || !luc_value_pin(keeper->vm, luc_box_array(made), &keeper->made))
        luc_keeper_take_error(keeper);
    keeper->entries =
        luc_alloc_zeroed(stash->ctx, count + 1, sizeof *keeper->entries, luc_stash_error(stash));
    keeper->unfilled =
        luc_arena_alloc(&stash->arena, count + 1, sizeof *keeper->unfilled, luc_stash_error(stash));
    for (const luc_stash_node *node; (node = luc_stash_take(stash, NULL));) {
        if (node->type != LUC_STASH_GROUP)
            luc_stash_refuse(stash, NULL, "a group");
        else
            keeper->entries[keeper->entry_count++].node = node;
    }
    luc_stash_leave(stash);
}

luc_value luc_keeper_made(const luc_keeper *keeper, size_t number)
{
    return luc_as_array(luc_pin_value(keeper->vm, keeper->made))->items[number];
}

/* It is not counted as a holder, or every array would be copied when it is first changed. */
void luc_keeper_set_made(luc_keeper *keeper, size_t number, luc_value value)
{
    luc_as_array(luc_pin_value(keeper->vm, keeper->made))->items[number] = value;
    keeper->entries[number].is_made = true;
    keeper->unfilled[keeper->unfilled_count++] = (uint32_t)number;
}

static luc_value make_text(luc_keeper *keeper, const luc_stash_node *node)
{
    luc_value made = LUC_EMPTY;
    if (!node || node->type != LUC_STASH_TEXT)
        luc_stash_refuse(keeper->stash, "text", "a text");
    else if (!luc_value_new_text(keeper->vm, node->text, node->count, &made))
        luc_keeper_take_error(keeper);
    return made;
}

/* The items must all be there, so a small file cannot ask for a huge array. */
static luc_value make_array(luc_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    uint32_t lengths[LUC_MAX_DIMENSIONS];
    const size_t dimensions = luc_stash_enter_list(stash, "lengths", 0);
    uint64_t count = dimensions > 0;
    for (size_t index = 0; index < dimensions && index < LUC_MAX_DIMENSIONS; index++) {
        lengths[index] = (uint32_t)luc_stash_range(stash, NULL, 0, 0, INT32_MAX);
        count = (uint64_t)luc_min64((int64_t)(count * lengths[index]), UINT32_MAX);
    }
    luc_stash_leave(stash);
    if (luc_stash_enter_list(stash, "items", 0) != count || dimensions > LUC_MAX_DIMENSIONS)
        luc_stash_refuse(stash, "the number", "what the array's lengths say");
    luc_stash_leave(stash);
    if (luc_stash_has_failed(stash))
        return LUC_EMPTY;
    const luc_array *array = luc_array_create(keeper->vm, lengths, (uint32_t)dimensions);
    return array || luc_keeper_take_error(keeper) ? luc_box_array(array) : LUC_EMPTY;
}

static luc_value make_built_in(luc_keeper *keeper, const luc_native_class *native)
{
    luc_value made = LUC_EMPTY;
    if (!luc_value_new_object(keeper->vm, native, &made))
        luc_keeper_take_error(keeper);
    else if (native == &luc_list_class)
        luc_list_clear(keeper->vm, luc_as_object(made));
    else if (native == &luc_task_class)
        luc_task_of(luc_as_object(made))->is_done = true;
    return made;
}

static luc_value make_instance(luc_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    const char *base_name = luc_stash_text(stash, "built_in", NULL);
    const luc_class *base =
        base_name ? luc_name_table_find(&keeper->vm->classes, luc_name_of(base_name).key) : NULL;
    const bool is_scripted = !base_name || luc_stash_has(stash, "class");
    if (base_name && (!base || !base->is_hosts || (!base->native->keep && base->data_bytes > 0) ||
                      (is_scripted && base->native->destroy))) {
        luc_error_set(luc_stash_error(stash), LUC_ERR_UNSUPPORTED,
                      "it needs the built-in class %s, which this program cannot load", base_name);
        return LUC_EMPTY;
    }
    if (!is_scripted)
        return make_built_in(keeper, base->native);

    luc_class *declared = luc_keeper_find_class(keeper, luc_stash_error(stash));
    const luc_class *kind =
        declared && base ? luc_class_extend(keeper->vm, declared, base->native) : declared;
    luc_value made = LUC_EMPTY;
    if (declared && !(kind && luc_instance_create(keeper->vm, kind, &made)))
        luc_keeper_take_error(keeper);
    return made;
}

static entry_kind kind_here(luc_stash *stash)
{
    return (entry_kind)luc_stash_choice(stash, "kind", TEXT, kind_names);
}

static luc_value make_entry(luc_keeper *keeper)
{
    const entry_kind kind = kind_here(keeper->stash);
    switch (kind) {
    case TEXT:
        return make_text(keeper, luc_stash_take(keeper->stash, "text"));
    case ARRAY:
        return make_array(keeper);
    case LIST:
    case DICTIONARY:
        return make_built_in(keeper, kind == LIST ? &luc_list_class : &luc_dictionary_class);
    case REFERENCE:
    case TASK:
        return make_built_in(keeper, kind == TASK ? &luc_task_class : &luc_reference_class);
    case ERR:
    case WSCRIPT:
        return keeper->vm->roots[kind == ERR ? LUC_ROOT_ERR : LUC_ROOT_WSCRIPT];
    case OBJECT:
        return make_instance(keeper);
    default:
        luc_stash_refuse(keeper->stash, "a script", "a value");
        return LUC_EMPTY;
    }
}

static luc_value follow_link(luc_keeper *keeper, const luc_stash_node *link)
{
    if (link->bits >= keeper->entry_count) {
        luc_stash_refuse(keeper->stash, link->name, "a link to anything");
        return LUC_EMPTY;
    }
    const size_t number = (size_t)link->bits;
    if (!keeper->entries[number].is_made) {
        luc_stash_push(keeper->stash, keeper->entries[number].node);
        const luc_value made = make_entry(keeper);
        luc_stash_leave(keeper->stash);
        if (luc_stash_has_failed(keeper->stash))
            return LUC_EMPTY;
        luc_keeper_set_made(keeper, number, made);
    }
    return luc_keeper_made(keeper, number);
}

static const luc_stash_node *fixed_array_in(const luc_stash_node *node)
{
    const luc_stash_node *link = node->type == LUC_STASH_GROUP ? node->first : NULL;
    return link && link->type == LUC_STASH_LINK ? link : NULL;
}

luc_value luc_keeper_refer(luc_keeper *keeper, const luc_stash_node *node)
{
    if (!node || luc_stash_has_failed(keeper->stash))
        return LUC_EMPTY;
    double number;
    memcpy(&number, &node->bits, sizeof number);
    if (node->type == LUC_STASH_LINK || fixed_array_in(node))
        return follow_link(keeper, node->type == LUC_STASH_LINK ? node : node->first);
    if (node->type == LUC_STASH_TEXT)
        return make_text(keeper, node);
    if (node->type == LUC_STASH_WHOLE)
        return luc_box_wide((int64_t)node->bits);
    if (node->type == LUC_STASH_DOUBLE && luc_is_finite(number))
        return luc_box_double(number);
    if (node->type == LUC_STASH_TRUE || node->type == LUC_STASH_FALSE)
        return luc_box_bool(node->type == LUC_STASH_TRUE);
    if (node->type == LUC_STASH_NULL || node->type == LUC_STASH_NOTHING)
        return node->type == LUC_STASH_NULL ? LUC_NULL : LUC_NOTHING;
    if (node->type != LUC_STASH_EMPTY)
        luc_stash_refuse(keeper->stash, node->name, "a script's value");
    return LUC_EMPTY;
}

void luc_keeper_assign(luc_keeper *keeper, luc_value *slot, const luc_stash_node *node)
{
    luc_assign(&keeper->vm->heap, slot, luc_keeper_refer(keeper, node));
    if (node && fixed_array_in(node) && luc_is_array(*slot))
        slot->bits |= LUC_FIXED_ARRAY_BIT;
}

/* Gives an array the stored items whose subscripts it has. Says whether its bounds are others. */
static bool refit(luc_keeper *keeper, luc_value *slot, const luc_dimensioned *declared)
{
    luc_stash *stash = keeper->stash;
    uint32_t lengths[LUC_MAX_DIMENSIONS];
    const uint32_t dimensions = declared->dimensions;
    const bool is_alike = luc_stash_enter_list(stash, "lengths", 0) == dimensions;
    for (uint32_t axis = 0; axis < dimensions; axis++)
        lengths[axis] = (uint32_t)luc_stash_range(stash, NULL, 0, 0, INT32_MAX);
    luc_stash_leave(stash);
    if (is_alike && memcmp(lengths, declared->lengths, dimensions * sizeof *lengths) == 0)
        return false;
    luc_array *array = luc_array_create(keeper->vm, declared->lengths, dimensions);
    if (!array)
        return !luc_keeper_take_error(keeper);
    luc_assign(&keeper->vm->heap, slot, luc_box_array(array));
    slot->bits |= LUC_FIXED_ARRAY_BIT;

    const size_t count = luc_stash_enter_list(stash, "items", 0);
    for (size_t index = 0; is_alike && index < count; index++) {
        const luc_stash_node *item = luc_stash_take(stash, NULL);
        size_t rest = index, place = 0, stride = 1;
        uint32_t axis = 0;
        for (; axis < dimensions; axis++) {
            if (lengths[axis] == 0 || rest % lengths[axis] >= declared->lengths[axis])
                break;
            place += rest % lengths[axis] * stride;
            rest /= lengths[axis];
            stride *= declared->lengths[axis];
        }
        if (axis == dimensions)
            luc_assign(&keeper->vm->heap, &array->items[place], luc_keeper_refer(keeper, item));
    }
    luc_stash_leave(stash);
    return true;
}

void luc_keeper_assign_variable(luc_keeper *keeper, luc_value *slots, size_t index,
                                const luc_dimensioned *declared, const luc_stash_node *node)
{
    const luc_stash_node *link = fixed_array_in(node);
    while (link && declared && (declared->slot != index || declared->dimensions == 0))
        declared = declared->next;
    if (link && declared && link->bits < keeper->entry_count) {
        luc_stash_push(keeper->stash, keeper->entries[link->bits].node);
        const bool is_refitted = refit(keeper, &slots[index], declared);
        luc_stash_leave(keeper->stash);
        if (is_refitted)
            return;
    }
    luc_keeper_assign(keeper, &slots[index], link && !declared ? link : node);
}

static void fill_items(luc_keeper *keeper, const char *name, luc_value *items, size_t count)
{
    luc_stash_enter_list(keeper->stash, name, 0);
    for (size_t index = 0; index < count; index++)
        luc_assign(&keeper->vm->heap, &items[index],
                   luc_keeper_refer(keeper, luc_stash_take(keeper->stash, NULL)));
    luc_stash_leave(keeper->stash);
}

static void fill_list(luc_keeper *keeper, luc_object *list)
{
    luc_stash_enter_list(keeper->stash, "items", 0);
    for (const luc_stash_node *node; (node = luc_stash_take(keeper->stash, NULL));) {
        const luc_value item = luc_keeper_refer(keeper, node);
        if (!luc_list_insert(keeper->vm, list, luc_list_count(list), &item, 1))
            luc_keeper_take_error(keeper);
    }
    luc_stash_leave(keeper->stash);
}

static void fill_dictionary(luc_keeper *keeper, luc_object *dictionary)
{
    luc_stash *stash = keeper->stash;
    LUC_STASH(stash, "compare_mode", &luc_dictionary_of(dictionary)->compare_mode);
    luc_stash_enter_list(stash, "pairs", 0);
    for (const luc_stash_node *node; (node = luc_stash_take(stash, NULL));) {
        const luc_value key = luc_keeper_refer(keeper, node);
        const luc_value item = luc_keeper_refer(keeper, luc_stash_take(stash, NULL));
        luc_value *place = NULL;
        if (luc_is_array(key))
            luc_stash_refuse(stash, "an array", "a key");
        else if ((place = luc_dictionary_enter(keeper->vm, dictionary, key)))
            luc_assign(&keeper->vm->heap, place, item);
        else
            luc_keeper_take_error(keeper);
    }
    luc_stash_leave(stash);
}

static void fill_reference(luc_keeper *keeper, luc_object *reference)
{
    luc_stash *stash = keeper->stash;
    const luc_value target = luc_keeper_refer(keeper, luc_stash_take(stash, "object"));
    const luc_class *kind = luc_is_object(target) ? luc_as_object(target)->kind : NULL;
    const char *member_name = luc_stash_text(stash, "member", NULL);
    luc_callable found = {0};
    if (member_name) {
        const luc_member *member =
            kind ? luc_name_table_find(&kind->members, luc_name_of(member_name).key) : NULL;
        found = member ? member->get : found;
    } else {
        found.procedure = luc_keeper_find_procedure(keeper, luc_stash_error(stash));
    }
    const luc_class *owner = found.procedure ? found.procedure->owner : NULL;
    if ((!found.procedure && !found.binding) ||
        (owner && (!kind || luc_declared_class(kind) != owner)))
        luc_stash_refuse(stash, "a GetRef's target", "one that can be called");
    reference->slots[LUC_REFERENCE_TARGET] = kind ? target : LUC_EMPTY;
    if (found.procedure)
        reference->slots[LUC_REFERENCE_UNIT] = luc_box_object(found.procedure->unit->object);
    *(luc_callable *)luc_object_data(reference) = found;
}

/* The fields of an object, or the globals of a unit. Counts those that it still has. */
static uint32_t fill_named(luc_keeper *keeper, luc_value holder)
{
    const luc_unit *unit = luc_unit_of(holder);
    luc_value *slots = unit ? unit->globals : luc_as_object(holder)->slots;
    const luc_dimensioned *arrays = unit ? luc_arrays_of(&unit->top_level)
                                         : luc_declared_class(luc_as_object(holder)->kind)->arrays;
    uint32_t count = 0;
    luc_stash_enter(keeper->stash, unit ? "globals" : "fields");
    for (const luc_stash_node *node; (node = luc_stash_take(keeper->stash, NULL));) {
        const luc_value *slot = unit ? luc_global_named(unit, node->name)
                                     : luc_field_named(luc_as_object(holder), node->name);
        if (slot)
            luc_keeper_assign_variable(keeper, slots, (size_t)(slot - slots), arrays, node);
        count += slot != NULL;
    }
    luc_stash_leave(keeper->stash);
    return count;
}

static void fill(luc_keeper *keeper, size_t number);

/* A `keep` may need what its slots hold, or their items, as a frame needs its sheet. A chain of
 * objects of one class is left for later, since it may be long. */
static void fill_first(luc_keeper *keeper, const char *name, const luc_class *holder)
{
    luc_stash_enter_list(keeper->stash, name, 0);
    for (const luc_stash_node *node; (node = luc_stash_take(keeper->stash, NULL));) {
        if (node->type != LUC_STASH_LINK || node->bits >= keeper->entry_count ||
            !keeper->entries[node->bits].is_made || keeper->fill_depth == DEEPEST_FILL)
            continue;
        const luc_value held = luc_keeper_made(keeper, (size_t)node->bits);
        if (!luc_is_object(held) || luc_as_object(held)->kind != holder)
            fill(keeper, (size_t)node->bits);
    }
    luc_stash_leave(keeper->stash);
}

static void fill_instance(luc_keeper *keeper, size_t number, luc_object *object)
{
    const luc_class *kind = object->kind;
    luc_call call = {keeper->vm, kind->user, luc_box_object(object), NULL, 0, LUC_EMPTY};
    if (kind->unit)
        keeper->entries[number].lacks_fields =
            fill_named(keeper, call.self) < luc_declared_class(kind)->slot_count;
    if (!kind->native)
        return;
    fill_items(keeper, "slots", object->slots + kind->first_native_slot, kind->native->slot_count);
    fill_first(keeper, "slots", kind);
    luc_stash_enter(keeper->stash, "data");
    if (kind->native->keep && !luc_stash_has_failed(keeper->stash) &&
        !kind->native->keep(&call, keeper->stash))
        luc_keeper_take_error(keeper);
    luc_stash_leave(keeper->stash);
}

static void fill(luc_keeper *keeper, size_t number)
{
    luc_heap_entry *entry = &keeper->entries[number];
    if (entry->is_filled || luc_stash_has_failed(keeper->stash))
        return;
    entry->is_filled = true;
    keeper->fill_depth++;
    luc_stash_push(keeper->stash, entry->node);
    const luc_value made = luc_keeper_made(keeper, number);
    const entry_kind kind = kind_here(keeper->stash);
    if (kind == ARRAY)
        fill_items(keeper, "items", luc_as_array(made)->items, luc_as_array(made)->count);
    else if (kind == LIST)
        fill_list(keeper, luc_as_object(made));
    else if (kind == DICTIONARY)
        fill_dictionary(keeper, luc_as_object(made));
    else if (kind == REFERENCE)
        fill_reference(keeper, luc_as_object(made));
    else if (kind == SCRIPT)
        fill_named(keeper, made);
    else if (kind == OBJECT)
        fill_instance(keeper, number, luc_as_object(made));
    if (kind == ARRAY && keeper->fill_depth > 1)
        fill_first(keeper, "items", NULL);
    luc_stash_leave(keeper->stash);
    keeper->fill_depth--;
}

void luc_keeper_fill_all(luc_keeper *keeper)
{
    while (keeper->fill_depth == 0 && keeper->unfilled_count > 0)
        fill(keeper, keeper->unfilled[--keeper->unfilled_count]);
}

luc_value luc_keeper_load(luc_keeper *keeper, const luc_stash_node *node)
{
    const luc_value value = luc_keeper_refer(keeper, node);
    luc_keeper_fill_all(keeper);
    return luc_stash_has_failed(keeper->stash) ? LUC_EMPTY : value;
}

/* The stored fields are set aside meanwhile, so that it cannot change what they hold. */
static void initialize(luc_keeper *keeper, size_t number)
{
    const luc_value made = luc_keeper_made(keeper, number);
    luc_object *object = luc_as_object(made);
    const luc_class *kind = luc_declared_class(object->kind);
    for (uint32_t slot = 0; slot < kind->slot_count; slot++)
        luc_heap_store(&keeper->vm->heap, &object->slots[slot], LUC_EMPTY);
    if (!luc_create_dimensioned(keeper->vm, object->slots, kind->arrays))
        luc_keeper_take_error(keeper);
    else if (luc_basic_call_method(keeper->vm, made, kind->initializer, NULL, 0,
                                   luc_stash_error(keeper->stash))) {
        luc_stash_push(keeper->stash, keeper->entries[number].node);
        fill_named(keeper, made);
        luc_stash_leave(keeper->stash);
    }
}

void luc_keeper_initialize_new_fields(luc_keeper *keeper)
{
    for (size_t number = 0; number < keeper->entry_count && !luc_stash_has_failed(keeper->stash);
         number++) {
        if (keeper->entries[number].lacks_fields &&
            luc_as_object(luc_keeper_made(keeper, number))->kind->initializer)
            initialize(keeper, number);
    }
}
