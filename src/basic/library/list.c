/* The members of List. Their names are those of .NET's ArrayList, which VBScript programs use. */
#include "basic/convert.h"
#include "basic/library/library.h"
#include "basic/library/list_storage.h"
#include "basic/library/rnd.h"
#include "basic/library/text_call.h"
#include "basic/operators.h"
#include "basic/vm.h"

static luc_object *self(const luc_call *call)
{
    return luc_as_object(call->self);
}

/* A negative one comes out larger than any count. */
static uint32_t index_at(const luc_call *call, size_t argument)
{
    return (uint32_t)luc_as_long(call->args[argument]);
}

/* Checks that an argument is from 0 to just under `end`. */
static bool check_index(luc_call *call, size_t argument, uint32_t end)
{
    if (LUC_LIKELY(index_at(call, argument) < end))
        return true;
    const int index = luc_as_long(call->args[argument]);
    if (end == 0)
        return luc_basic_raise(call->vm, LUC_FAULT_SUBSCRIPT,
                               "the index is %d, but the list is empty", index);
    return luc_basic_raise(call->vm, LUC_FAULT_SUBSCRIPT,
                           "the index is %d, but in this list it must be from 0 to %u", index,
                           (unsigned)end - 1);
}

/* The first argument is the index of an item. */
static bool check_item(luc_call *call)
{
    return check_index(call, 0, luc_list_count(self(call)));
}

/* It may also be the index after the last. */
static bool check_place(luc_call *call)
{
    return check_index(call, 0, luc_list_count(self(call)) + 1);
}

/* The arguments are an index and a count. */
static bool check_range(luc_call *call)
{
    if (!check_place(call))
        return false;
    const uint32_t available = luc_list_count(self(call)) - index_at(call, 0);
    return index_at(call, 1) <= available ||
           luc_basic_raise(call->vm, LUC_FAULT_SUBSCRIPT,
                           "the count is %d, but from index %u it must be from 0 to %u",
                           (int)luc_as_long(call->args[1]), (unsigned)index_at(call, 0),
                           (unsigned)available);
}

static bool clear(luc_call *call)
{
    luc_list_clear(call->vm, self(call));
    return true;
}

static bool get_count(luc_call *call)
{
    call->result = self(call)->slots[LUC_LIST_COUNT];
    return true;
}

static bool get_item(luc_call *call)
{
    if (!check_item(call))
        return false;
    call->result = *luc_list_item(self(call), index_at(call, 0));
    return true;
}

static bool let_item(luc_call *call)
{
    if (!check_item(call))
        return false;
    luc_assign(&call->vm->heap, luc_list_item(self(call), index_at(call, 0)), call->args[1]);
    return true;
}

static bool add(luc_call *call)
{
    call->result = self(call)->slots[LUC_LIST_COUNT];
    return luc_list_insert(call->vm, self(call), luc_list_count(self(call)), call->args, 1);
}

static bool insert(luc_call *call)
{
    return check_place(call) &&
           luc_list_insert(call->vm, self(call), index_at(call, 0), &call->args[1], 1);
}

static luc_array *copy_items(luc_basic *vm, const luc_object *list)
{
    const uint32_t count = luc_list_count(list);
    if (count == 0)
        return luc_array_create_vector(vm, 0);
    return luc_basic_charge(vm, count) ? luc_array_copy_of(vm, luc_list_item(list, 0), count)
                                       : NULL;
}

static bool insert_all(luc_call *call, uint32_t index, luc_value source)
{
    luc_basic *vm = call->vm;
    const luc_array *array = NULL;
    if (luc_is_array(source)) {
        array = luc_as_array(source);
    } else if (luc_same(source, call->self)) {
        array = copy_items(vm, self(call));
    } else if (luc_is_object(source) && luc_as_object(source)->kind == self(call)->kind) {
        const luc_object *other = luc_as_object(source);
        return luc_list_insert(vm, self(call), index, luc_list_items(other), luc_list_count(other));
    } else {
        return luc_basic_raise(vm, LUC_FAULT_TYPE,
                               "the items to add must be an array or a List, not %s",
                               luc_describe(source).text);
    }
    return array && luc_list_insert(vm, self(call), index, array->items, array->count);
}

static bool add_range(luc_call *call)
{
    return insert_all(call, luc_list_count(self(call)), call->args[0]);
}

static bool insert_range(luc_call *call)
{
    return check_place(call) && insert_all(call, index_at(call, 0), call->args[1]);
}

static bool remove_at(luc_call *call)
{
    return check_item(call) && luc_list_remove(call->vm, self(call), index_at(call, 0), 1);
}

static bool remove_range(luc_call *call)
{
    return check_range(call) &&
           luc_list_remove(call->vm, self(call), index_at(call, 0), index_at(call, 1));
}

static bool peek(luc_call *call)
{
    const uint32_t count = luc_list_count(self(call));
    if (count == 0)
        return luc_basic_raise(call->vm, LUC_FAULT_SUBSCRIPT,
                               "the list is empty, so it has no last item");
    call->result = *luc_list_item(self(call), count - 1);
    return true;
}

static bool pop(luc_call *call)
{
    if (!luc_is_missing(call->args[0]))
        return get_item(call) && remove_at(call);
    return peek(call) && luc_list_remove(call->vm, self(call), luc_list_count(self(call)) - 1, 1);
}

/* As = between two variables, but objects are compared as by Is, and Null matches Null. */
LUC_INLINE bool match(luc_basic *vm, luc_value a, luc_value b, bool *matches)
{
    *matches = luc_same(a, b);
    if (*matches || luc_are_longs(a, b) || !luc_is_plain(a) || !luc_is_plain(b))
        return true;
    if (luc_is_text(a) && luc_is_text(b)) {
        const uint32_t size_bytes = luc_as_text(a)->size_bytes;
        if (size_bytes != luc_as_text(b)->size_bytes)
            return true;
        *matches = luc_text_equal(luc_as_text(a), luc_as_text(b));
        return luc_charge_bytes(vm, size_bytes);
    }
    luc_ordering ordering = LUC_UNORDERED;
    const bool compared = luc_compare(vm, a, b, &ordering);
    *matches = ordering == LUC_IS_EQUAL;
    return compared;
}

/* Gives the index of the first argument, or -1. `step` is 1 or -1. */
static bool search(luc_call *call, int32_t start, int32_t step)
{
    const luc_value wanted = call->args[0];
    if (luc_is_array(wanted))
        return luc_basic_raise(call->vm, LUC_FAULT_TYPE,
                               "the item to look for is an array, and arrays cannot be compared");

    const luc_value *items = luc_list_items(self(call));
    const uint32_t count = luc_list_count(self(call));
    bool matches = false;
    int32_t index = start;
    for (; (uint32_t)index < count; index += step) {
        if (!match(call->vm, items[index], wanted, &matches))
            return false;
        if (matches)
            break;
    }
    call->result = luc_box_long(matches ? index : -1);
    return luc_basic_charge(call->vm, (uint32_t)((index - start) * step));
}

static bool index_of(luc_call *call)
{
    return check_index(call, 1, luc_list_count(self(call)) + 1) &&
           search(call, luc_as_long(call->args[1]), 1);
}

static bool last_index_of(luc_call *call)
{
    const uint32_t count = luc_list_count(self(call));
    if (luc_is_missing(call->args[1]))
        return search(call, (int32_t)count - 1, -1);
    return check_index(call, 1, count) && search(call, luc_as_long(call->args[1]), -1);
}

static bool contains(luc_call *call)
{
    if (!search(call, 0, 1))
        return false;
    call->result = luc_box_bool(luc_as_long(call->result) >= 0);
    return true;
}

static bool remove_item(luc_call *call)
{
    if (!search(call, 0, 1))
        return false;
    const int32_t index = luc_as_long(call->result);
    call->result = luc_box_bool(index >= 0);
    return index < 0 || luc_list_remove(call->vm, self(call), (uint32_t)index, 1);
}

static void swap(luc_heap *heap, luc_value *a, luc_value *b)
{
    const luc_value first = *a;
    luc_heap_store(heap, a, *b);
    luc_heap_store(heap, b, first);
}

static bool reverse(luc_call *call)
{
    luc_value *items = luc_list_items(self(call));
    const uint32_t count = luc_list_count(self(call));
    if (!luc_basic_charge(call->vm, count))
        return false;
    for (uint32_t i = 0; i < count / 2; i++)
        swap(&call->vm->heap, &items[i], &items[count - 1 - i]);
    return true;
}

static bool shuffle(luc_call *call)
{
    luc_value *items = luc_list_items(self(call));
    const uint32_t count = luc_list_count(self(call));
    if (!luc_basic_charge(call->vm, count))
        return false;
    for (uint32_t left = count; left > 1; left--)
        swap(&call->vm->heap, &items[left - 1], &items[luc_rnd_below(call->vm, left)]);
    return true;
}

static bool sort(luc_call *call)
{
    return luc_list_sort(call->vm, self(call), call->args[0]);
}

static bool to_array(luc_call *call)
{
    return luc_return_array(call, copy_items(call->vm, self(call)));
}

static bool give_part(luc_call *call, uint32_t index, uint32_t count)
{
    luc_object *part = luc_object_create(call->vm, self(call)->kind);
    if (!part)
        return false;
    luc_list_clear(call->vm, part);
    call->result = luc_box_object(part);
    return count == 0 ||
           luc_list_insert(call->vm, part, 0, luc_list_item(self(call), index), count);
}

static bool get_range(luc_call *call)
{
    return check_range(call) && give_part(call, index_at(call, 0), index_at(call, 1));
}

static bool clone_list(luc_call *call)
{
    return give_part(call, 0, luc_list_count(self(call)));
}

static const luc_native members[] = {
    {"Default Property Get Item(index As Long) As Variant", get_item,
     "The item at an index, counted from 0. For short, write things(index)."},
    {"Property Let Item(index As Long, item)", let_item, "Replaces the item at an index."},
    {"Property Get Count() As Long", get_count, "How many items there are."},
    {"Function Add(item) As Long", add, "Adds an item at the end, and gives its index."},
    {"Sub AddRange(items)", add_range, "Adds all the items of an array or a List at the end."},
    {"Sub Insert(index As Long, item)", insert,
     "Adds an item at an index. Those from there on move up by one."},
    {"Sub InsertRange(index As Long, items)", insert_range,
     "Adds all the items of an array or a List at an index."},
    {"Function Remove(item) As Boolean", remove_item,
     "Removes the first item that equals this one, and says whether there was one."},
    {"Sub RemoveAt(index As Long)", remove_at,
     "Removes the item at an index. Those after it move down by one."},
    {"Sub RemoveRange(index As Long, count As Long)", remove_range,
     "Removes so many items, starting at an index."},
    {"Function Pop(Optional index As Long) As Variant", pop,
     "Removes the last item, or the one at an index, and gives it. Pop(0) serves a queue."},
    {"Function Peek() As Variant", peek, "The last item, which stays in the list."},
    {"Sub Clear()", clear, "Removes all the items."},
    {"Function Contains(item) As Boolean", contains,
     "Whether the list has an equal value, or this very object."},
    {"Function IndexOf(item, Optional start As Long = 0) As Long", index_of,
     "The index of the first equal item from start on, or -1 if there is none."},
    {"Function LastIndexOf(item, Optional start As Long) As Long", last_index_of,
     "As IndexOf, but it looks backwards, from the end or from start."},
    {"Sub Sort(Optional comparer As Object)", sort,
     "Puts the smallest first; ties keep their order. A comparer, from GetRef, takes (a, b) and "
     "gives True or a negative number if a goes first."},
    {"Sub Reverse()", reverse, "Puts the items in the opposite order."},
    {"Sub Shuffle()", shuffle, "Puts the items in a random order, using Rnd."},
    {"Function GetRange(index As Long, count As Long) As Object", get_range,
     "A new List of so many items, starting at an index."},
    {"Function Clone() As Object", clone_list,
     "A new List of the same items. Objects in it are shared, not copied."},
    {"Function ToArray() As Array", to_array, "An array of the items."},
    {0},
};

const luc_native_class luc_list_class = {
    .name = "List",
    .help = "A row of items that grows and shrinks as you add and remove them. Make one with New.",
    .members = members,
    .slot_count = LUC_LIST_SLOT_COUNT,
    .create = clear,
};

static const luc_native_class *const classes[] = {&luc_list_class, NULL};

const luc_library luc_library_list = {.title = "Lists", .classes = classes};
