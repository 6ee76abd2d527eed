/* Between strings and arrays of them. */
#include "basic/convert.h"
#include "basic/library/search.h"
#include "basic/library/string_table.h"
#include "basic/vm.h"

bool luc_string_split(luc_call *call)
{
    luc_basic *vm = call->vm;
    luc_text *text = luc_as_text(call->args[0]);
    const int32_t limit = luc_as_long(call->args[2]);
    bool ignores_case;
    luc_search search;
    if (!luc_check_at_least(vm, "Split's count", limit, -1) ||
        !luc_read_compare(vm, call->args[3], &ignores_case) ||
        !luc_search_prepare(vm, &search, luc_as_text(call->args[1]), ignores_case,
                            LUC_SEARCH_FORWARD))
        return false;
    if (text->length == 0 || limit == 0)
        return luc_return_array(call, luc_array_create_vector(vm, 0));

    luc_stretch rest = luc_stretch_of(text);
    const uint32_t cuts = luc_search_tally(&search, rest, (uint32_t)limit - 1).count;
    if (!luc_search_charge(vm, &search, text->size_bytes) || !luc_basic_charge(vm, cuts))
        return false;
    luc_array *pieces = luc_array_create_vector(vm, (size_t)cuts + 1);
    if (!pieces)
        return false;

    for (uint32_t index = 0; index <= cuts; index++) {
        luc_stretch cut = {rest.end, rest.end};
        if (index < cuts)
            luc_search_find(&search, rest, &cut);
        const luc_text *piece = luc_stretch_text(vm, text, (luc_stretch){rest.start, cut.start});
        if (!piece)
            return false;
        pieces->items[index] = luc_box_text(piece);
        rest.start = cut.end;
    }
    return luc_return_array(call, pieces);
}

static bool convert_items(luc_basic *vm, const char *function, luc_array *array)
{
    for (uint32_t index = 0; index < array->count; index++) {
        const luc_value item = array->items[index];
        if (luc_is_text(item))
            continue;
        if (luc_is_null(item) || luc_is_array(item))
            return luc_basic_raise(vm, LUC_FAULT_TYPE, "%s needs text, but item %u is %s", function,
                                   (unsigned)index, luc_describe(item).text);
        const luc_text *text = luc_to_text(vm, item);
        if (!text)
            return false;
        luc_heap_store(&vm->heap, &array->items[index], luc_box_text(text));
    }
    return true;
}

/* The first argument's items as Strings, or NULL after raising an error. It may run a script. */
static const luc_array *items_as_text(const luc_call *call, const char *function)
{
    luc_basic *vm = call->vm;
    const luc_array *array = luc_as_array(call->args[0]);
    if (luc_array_dimensions(array) > 1) {
        luc_basic_raise(vm, LUC_FAULT_TYPE, "%s needs an array of one dimension, but this has %u",
                        function, (unsigned)luc_array_dimensions(array));
        return NULL;
    }
    if (!luc_basic_charge(vm, array->count))
        return NULL;

    uint32_t index = 0;
    while (index < array->count && luc_is_text(array->items[index]))
        index++;
    if (index == array->count)
        return array;

    /* An object's default member may change the array, and may let the collector run. */
    luc_array *copy = luc_array_copy_of(vm, array->items, array->count);
    luc_pin pin;
    if (!copy || !luc_value_pin(vm, luc_box_array(copy), &pin))
        return NULL;
    const bool is_converted = convert_items(vm, function, copy);
    luc_pin_release(vm, &pin);
    return is_converted ? copy : NULL;
}

bool luc_string_join(luc_call *call)
{
    const luc_array *array = items_as_text(call, "Join");
    if (!array)
        return false;

    const luc_text *separator = luc_as_text(call->args[1]);
    const uint64_t gaps = array->count > 0 ? array->count - 1 : 0;
    uint64_t size_bytes = gaps * separator->size_bytes, length = gaps * separator->length;
    for (uint32_t index = 0; index < array->count; index++) {
        size_bytes += luc_as_text(array->items[index])->size_bytes;
        length += luc_as_text(array->items[index])->length;
    }

    char *bytes = luc_return_new_text(call, size_bytes, length);
    if (!bytes)
        return false;
    for (uint32_t index = 0; index < array->count; index++) {
        if (index > 0 && separator->length > 0)
            bytes = luc_stretch_copy(bytes, luc_stretch_of(separator));
        bytes = luc_stretch_copy(bytes, luc_stretch_of(luc_as_text(array->items[index])));
    }
    return true;
}

bool luc_string_filter(luc_call *call)
{
    luc_basic *vm = call->vm;
    bool ignores_case;
    if (!luc_read_compare(vm, call->args[3], &ignores_case))
        return false;
    const luc_array *array = items_as_text(call, "Filter");
    const luc_text *sought = luc_as_text(call->args[1]);
    const bool keeps_matches = luc_as_long(call->args[2]) != 0;
    luc_search search;
    if (!array || !luc_search_prepare(vm, &search, sought, ignores_case, LUC_SEARCH_FORWARD))
        return false;

    luc_array *kept = luc_array_create_vector(vm, array->count);
    if (!kept)
        return false;
    size_t count = 0;
    for (uint32_t index = 0; index < array->count; index++) {
        const luc_text *item = luc_as_text(array->items[index]);
        if (!luc_search_charge(vm, &search, item->size_bytes))
            return false;
        luc_stretch match;
        if (keeps_matches ==
            (sought->length == 0 || luc_search_find(&search, luc_stretch_of(item), &match)))
            kept->items[count++] = array->items[index];
    }
    return luc_return_array(call, count == kept->count ? kept
                                                       : luc_array_copy_of(vm, kept->items, count));
}
