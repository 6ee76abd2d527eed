/* The members of Dictionary, which are those of Scripting.Dictionary. */
#include "basic/convert.h"
#include "basic/library/dictionary_table.h"
#include "basic/library/library.h"
#include "basic/library/text_call.h"
#include "basic/vm.h"

static luc_object *self(const luc_call *call)
{
    return luc_as_object(call->self);
}

static bool check_key(luc_call *call, size_t argument)
{
    return LUC_LIKELY(!luc_is_array(call->args[argument])) ||
           luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                           "an array cannot be a key; Join can make a string of it");
}

static bool refuse_duplicate(luc_call *call, size_t argument)
{
    return luc_basic_raise(call->vm, LUC_FAULT_DUPLICATE_KEY, "%s is already a key",
                           luc_describe(call->args[argument]).text);
}

static bool refuse_absent(luc_call *call, const char *action)
{
    return luc_basic_raise(call->vm, LUC_FAULT_NO_ELEMENT,
                           "%s is not a key, so it cannot be %s; ask Exists first",
                           luc_describe(call->args[0]).text, action);
}

static luc_value *find(luc_call *call, size_t argument)
{
    return luc_dictionary_find(call->vm, self(call), call->args[argument]);
}

static luc_value *enter(luc_call *call, size_t argument)
{
    return check_key(call, argument)
               ? luc_dictionary_enter(call->vm, self(call), call->args[argument])
               : NULL;
}

static bool get_item(luc_call *call)
{
    if (call->vm->aside.name && !self(call)->container.cell.is_from_aside && !find(call, 0))
        return check_key(call, 0);
    const luc_value *item = enter(call, 0);
    if (item)
        call->result = *item;
    return item != NULL;
}

static bool let_item(luc_call *call)
{
    luc_value *item = enter(call, 0);
    if (item)
        luc_assign(&call->vm->heap, item, call->args[1]);
    return item != NULL;
}

static bool add(luc_call *call)
{
    const luc_dictionary *table = luc_dictionary_of(self(call));
    const uint32_t old_count = table->count;
    luc_value *item = enter(call, 0);
    if (!item)
        return false;
    if (table->count == old_count)
        return refuse_duplicate(call, 0);
    *item = luc_hold(call->args[1]);
    return true;
}

static bool exists(luc_call *call)
{
    if (!check_key(call, 0))
        return false;
    call->result = luc_box_bool(find(call, 0) != NULL);
    return true;
}

static bool let_key(luc_call *call)
{
    if (!check_key(call, 0) || !check_key(call, 1))
        return false;
    luc_value *item = find(call, 0);
    if (!item)
        return refuse_absent(call, "renamed");
    const luc_value *rival = find(call, 1);
    if (rival && rival != item)
        return refuse_duplicate(call, 1);
    luc_dictionary_rename(call->vm, self(call), item, call->args[1]);
    return true;
}

static bool remove_key(luc_call *call)
{
    if (!check_key(call, 0))
        return false;
    const luc_value *item = find(call, 0);
    if (!item)
        return refuse_absent(call, "removed");
    luc_dictionary_remove(call->vm, self(call), item);
    return true;
}

static bool remove_all(luc_call *call)
{
    luc_dictionary_clear(call->vm, self(call));
    return true;
}

static bool keys(luc_call *call)
{
    return luc_return_array(call, luc_dictionary_keys(call->vm, self(call)));
}

static bool items(luc_call *call)
{
    return luc_return_array(call, luc_dictionary_items(call->vm, self(call)));
}

static bool get_count(luc_call *call)
{
    call->result = luc_box_long((int32_t)luc_dictionary_of(self(call))->count);
    return true;
}

static bool get_compare_mode(luc_call *call)
{
    call->result = luc_box_long(luc_dictionary_of(self(call))->compare_mode);
    return true;
}

static bool let_compare_mode(luc_call *call)
{
    luc_dictionary *table = luc_dictionary_of(self(call));
    const int32_t mode = luc_as_long(call->args[0]);
    if (mode < 0)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                               "CompareMode must be vbBinaryCompare or vbTextCompare, not %d",
                               (int)mode);
    if (table->count > 0)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                               "CompareMode can be set only while the dictionary is empty");
    table->compare_mode = mode;
    return true;
}

static const luc_native members[] = {
    {"Default Property Get Item(key) As Variant", get_item,
     "The item under a key; for short, prices(key). Reading a missing key adds it, with Empty."},
    {"Property Let Item(key, item)", let_item,
     "Stores an item under a key, in place of any that was there."},
    {"Property Get Count() As Long", get_count, "How many keys there are."},
    {"Sub Add(key, item)", add, "Stores an item under a new key. A key that is taken is an error."},
    {"Function Exists(key) As Boolean", exists, "Whether the dictionary has this key."},
    {"Sub Remove(key)", remove_key, "Removes a key and its item. A missing key is an error."},
    {"Sub RemoveAll()", remove_all, "Removes every key and item."},
    {"Function Keys() As Array", keys, "An array of the keys, in the order they were added."},
    {"Function Items() As Array", items, "An array of the items, in the order of their keys."},
    {"Property Let Key(key, newKey)", let_key,
     "Renames a key, which keeps its item and its place: prices.Key(\"axe\") = \"hatchet\"."},
    {"Property Get CompareMode() As Long", get_compare_mode,
     "vbBinaryCompare if \"a\" and \"A\" are different keys, as at first; else vbTextCompare."},
    {"Property Let CompareMode(mode As Long)", let_compare_mode,
     "Set it to vbTextCompare, while the dictionary is empty, to make keys ignore case."},
    {0},
};

const luc_native_class luc_dictionary_class = {
    .name = "Dictionary",
    .help = "Items that you look up by key: a string, a number or an object. Make one with New.",
    .members = members,
    .data_bytes = sizeof(luc_dictionary),
    .slot_count = LUC_DICTIONARY_SLOT_COUNT,
    .create = remove_all,
};

static const luc_native_class *const classes[] = {&luc_dictionary_class, NULL};

const luc_library luc_library_dictionary = {.title = "Dictionaries", .classes = classes};
