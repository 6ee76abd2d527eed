/* The instructions of For and For Each. */
#include <math.h>

#include "basic/convert.h"
#include "basic/execute.h"
#include "basic/library/dictionary.h"
#include "basic/library/list.h"
#include "basic/operators.h"

static bool is_within(luc_value counter, const luc_value *loop)
{
    return luc_as_number(loop[LUC_FOR_STEP]) < 0
               ? luc_as_number(counter) >= luc_as_number(loop[LUC_FOR_EXACT_LIMIT])
               : luc_as_number(counter) <= luc_as_number(loop[LUC_FOR_EXACT_LIMIT]);
}

/* A counter that stays whole gets a whole limit, which is quicker to compare with. */
static void narrow_limit(luc_value *loop)
{
    if (!luc_is_double(loop[LUC_FOR_LIMIT]) ||
        !luc_are_longs(loop[LUC_FOR_STEP], loop[LUC_FOR_START]))
        return;
    const double limit = luc_as_double(loop[LUC_FOR_LIMIT]);
    if (limit > INT32_MIN && limit < INT32_MAX)
        loop[LUC_FOR_LIMIT] = luc_box_long(
            (int32_t)(luc_as_long(loop[LUC_FOR_STEP]) < 0 ? ceil(limit) : floor(limit)));
}

bool luc_execute_for_begin(luc_basic *vm, luc_word *at)
{
    static const char *const parts[] = {
        [LUC_FOR_LIMIT] = "end", [LUC_FOR_STEP] = "Step", [LUC_FOR_START] = "start"};
    luc_value *loop = luc_register(vm, at->b);
    for (size_t part = 0; part < LUC_COUNT_OF(parts); part++) {
        if (!luc_to_number(vm, &loop[part]))
            return luc_failure_prefix(vm, "the loop's %s", parts[part]);
    }
    const luc_value start = loop[LUC_FOR_START], limit = loop[LUC_FOR_LIMIT];
    narrow_limit(loop);
    loop[LUC_FOR_EXACT_LIMIT] = limit;
    return luc_place_write(vm, luc_place_of(luc_register(vm, at->a)), start) &&
           luc_jump_if(vm, at, !is_within(start, loop));
}

bool luc_execute_for_next(luc_basic *vm, luc_word *at)
{
    const luc_value place = luc_place_of(luc_register(vm, at->a));
    const luc_value *loop = luc_register(vm, at->b);
    luc_value counter = luc_read(vm, place);
    if (!luc_to_number(vm, &counter))
        return luc_failure_prefix(vm, "the loop's counter");
    return luc_operate(vm, LUC_ADD, counter, loop[LUC_FOR_STEP], &counter) &&
           luc_place_write(vm, place, counter) && luc_jump_if(vm, at, is_within(counter, loop));
}

static bool is_of_class(luc_value value, uint32_t class_id)
{
    return luc_is_object(value) && luc_object_class_id(luc_as_object(value)) == class_id;
}

/* A loop over an array in a variable keeps the reference, and so sees changes to later items. */
bool luc_execute_each_begin(luc_basic *vm, luc_word *at)
{
    luc_value *loop = luc_register(vm, at->a);
    loop[0] = luc_register_place(vm, at->b);
    const luc_value collection = luc_read(vm, loop[0]);
    loop[1] = luc_box_long(0);
    if (luc_is_array(collection)) {
        loop[0] = luc_hold(loop[0]);
    } else if (is_of_class(collection, vm->list_id)) {
        loop[0] = collection;
    } else if (is_of_class(collection, vm->dictionary_id)) {
        const luc_array *keys = luc_dictionary_keys(vm, luc_as_object(collection));
        if (!keys)
            return false;
        loop[0] = luc_hold(luc_box_array(keys));
    } else {
        return luc_basic_raise(vm, LUC_FAULT_NOT_COLLECTION,
                               "For Each needs an array, a List or a Dictionary, not %s",
                               luc_describe(collection).text);
    }
    return true;
}

static const luc_value *find_item(const luc_basic *vm, luc_value collection, uint32_t cursor)
{
    if (luc_is_array(collection)) {
        const luc_array *array = luc_as_array(collection);
        return cursor < array->count ? &array->items[cursor] : NULL;
    }
    if (is_of_class(collection, vm->list_id) && cursor < luc_list_count(luc_as_object(collection)))
        return luc_list_item(luc_as_object(collection), cursor);
    return NULL;
}

bool luc_execute_each_next(luc_basic *vm, luc_word *at)
{
    luc_value *loop = luc_register(vm, at->b), *target = luc_register(vm, at->a);
    const luc_value *found = find_item(vm, luc_read(vm, loop[0]), (uint32_t)luc_as_long(loop[1]));
    const luc_value item = found ? *found : LUC_EMPTY;
    if (found) {
        loop[1].bits++;
    } else {
        luc_let_go(loop[0]);
        loop[0] = LUC_EMPTY;
    }
    if (!luc_is_variable(vm, at->a))
        *target = item;
    else if (!luc_store(vm, luc_place_of(target), item, LUC_ASSIGN_ANY))
        return false;
    return luc_jump_if(vm, at, found != NULL);
}
