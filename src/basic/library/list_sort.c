/* A merge sort of indexes into a copy of the items. The list itself is touched only at the end, so
 * a comparer may fail, contradict itself or use the list, and no item is lost. */
#include "basic/convert.h"
#include "basic/invoke.h"
#include "basic/library/list_storage.h"
#include "basic/library/text_call.h"
#include "basic/operators.h"

typedef struct sorter {
    luc_basic *vm;
    luc_value comparer;
    const luc_value *items;
    uint32_t *spare; /* Room for half of the indexes. */
} sorter;

/* A negative answer means "first", so a comparer may also return True, which is -1. */
static bool ask_comparer(const sorter *sort, luc_value a, luc_value b, bool *is_first)
{
    const luc_value pair[] = {a, b};
    luc_value answer = LUC_EMPTY;
    if (!luc_call_now(sort->vm, sort->comparer, NULL, pair, 2, &answer))
        return false;
    if (!luc_is_number(answer) && !luc_to_number(sort->vm, &answer))
        return false;
    *is_first = luc_as_number(answer) < 0;
    return true;
}

static bool compare_values(luc_basic *vm, luc_value a, luc_value b, bool *is_first)
{
    if (luc_is_text(a) && luc_is_text(b)) {
        const size_t size_bytes =
            luc_min_size(luc_as_text(a)->size_bytes, luc_as_text(b)->size_bytes);
        *is_first = luc_text_compare(luc_as_text(a), luc_as_text(b)) < 0;
        return luc_charge_bytes(vm, size_bytes);
    }
    luc_ordering ordering = LUC_UNORDERED;
    const bool compared = luc_compare(vm, a, b, &ordering);
    *is_first = ordering == LUC_IS_LESS;
    return compared;
}

/* Whether one item must come before another. */
LUC_INLINE bool compare(const sorter *sort, uint32_t one, uint32_t other, bool *is_first)
{
    const luc_value a = sort->items[one];
    const luc_value b = sort->items[other];
    if (!luc_is_missing(sort->comparer))
        return ask_comparer(sort, a, b, is_first);
    if (!luc_is_number(a) || !luc_is_number(b))
        return compare_values(sort->vm, a, b, is_first);
    *is_first = luc_as_number(a) < luc_as_number(b);
    return true;
}

/* Merges the sorted runs before and after `middle`. */
static bool merge(const sorter *sort, uint32_t *order, uint32_t middle, uint32_t count)
{
    memcpy(sort->spare, order, middle * sizeof *order);
    uint32_t left = 0;
    uint32_t right = middle;
    uint32_t *next = order;
    while (left < middle && right < count) {
        bool takes_right = false;
        if (!compare(sort, order[right], sort->spare[left], &takes_right))
            return false;
        *next++ = takes_right ? order[right] : sort->spare[left];
        right += takes_right;
        left += !takes_right;
    }
    memcpy(next, sort->spare + left, (middle - left) * sizeof *order);
    return true;
}

static bool sort_run(const sorter *sort, uint32_t *order, uint32_t count)
{
    if (count < 2)
        return true;
    const uint32_t middle = count / 2;
    if (!sort_run(sort, order, middle) || !sort_run(sort, order + middle, count - middle))
        return false;

    /* Games sort lists that are nearly in order, every frame. One look can spare a long merge. */
    bool overlaps = true;
    if (count > 4 && !compare(sort, order[middle], order[middle - 1], &overlaps))
        return false;
    return !overlaps || (luc_basic_charge(sort->vm, count) && merge(sort, order, middle, count));
}

static bool check_comparable(luc_basic *vm, const luc_value *items, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (luc_is_null(items[i]) || !luc_is_plain(items[i]))
            return luc_basic_raise(vm, luc_is_null(items[i]) ? LUC_FAULT_NULL : LUC_FAULT_TYPE,
                                   "item %u is %s, so Sort needs a comparer, such as "
                                   "GetRef(\"ByName\")",
                                   (unsigned)i, luc_describe(items[i]).text);
    }
    return true;
}

/* `copy` has the list's items, and `order` room for one and a half times as many indexes. */
static bool sort_copy(luc_basic *vm, luc_object *list, luc_value comparer, const luc_array *copy,
                      uint32_t *order)
{
    const uint32_t count = copy->count;
    for (uint32_t i = 0; i < count; i++)
        order[i] = i;
    const sorter sort = {vm, comparer, copy->items, order + count};
    if (!sort_run(&sort, order, count))
        return false;

    if (luc_list_count(list) != count ||
        memcmp(luc_list_item(list, 0), copy->items, count * sizeof(luc_value)) != 0)
        return luc_basic_raise(vm, LUC_FAULT_ARGUMENT,
                               "Sort's comparer changed the list while it was being sorted");

    luc_value *items = luc_list_item(list, 0);
    for (uint32_t i = 0; i < count; i++)
        luc_heap_store(&vm->heap, &items[i], copy->items[order[i]]);
    return true;
}

bool luc_list_sort(luc_basic *vm, luc_object *list, luc_value comparer)
{
    const uint32_t count = luc_list_count(list);
    if (count < 2)
        return true;
    const luc_value *items = luc_list_item(list, 0);
    if (!luc_basic_charge(vm, count) ||
        (luc_is_missing(comparer) && !check_comparable(vm, items, count)))
        return false;

    const luc_array *copy = luc_array_copy_of(vm, items, count);
    if (!copy)
        return false;

    luc_value order = LUC_EMPTY;
    luc_pin copy_pin = {0};
    luc_pin order_pin = {0};
    const bool is_sorted =
        luc_bytes_create(vm, ((size_t)count + count / 2) * sizeof(uint32_t), &order) &&
        luc_value_pin(vm, luc_box_array(copy), &copy_pin) && luc_value_pin(vm, order, &order_pin) &&
        sort_copy(vm, list, comparer, copy, luc_bytes_data(order));

    for (uint32_t i = 0; i < count; i++)
        luc_let_go(copy->items[i]);
    luc_pin_release(vm, &order_pin);
    luc_pin_release(vm, &copy_pin);
    return is_sorted;
}
