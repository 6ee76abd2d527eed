/* The calls of lucero/value.h. */
#include "base/utf8.h"
#include "basic/binding.h"
#include "basic/convert.h"
#include "basic/vm.h"

luc_type luc_value_type(luc_value value)
{
    static const luc_type simple[] = {LUC_TYPE_LONG, LUC_TYPE_BOOLEAN, LUC_TYPE_EMPTY,
                                      LUC_TYPE_NULL};
    switch (luc_tag_of(value)) {
    case LUC_TAG_SIMPLE:
        return simple[value.bits >> 32 & 3];
    case LUC_TAG_TEXT:
        return LUC_TYPE_STRING;
    case LUC_TAG_ARRAY:
        return LUC_TYPE_ARRAY;
    case LUC_TAG_OBJECT:
        return LUC_TYPE_OBJECT;
    case LUC_TAG_NOTHING:
        return LUC_TYPE_NOTHING;
    default:
        return luc_is_double(value) ? LUC_TYPE_DOUBLE : LUC_TYPE_MISSING;
    }
}

const char *luc_value_type_name(luc_value value)
{
    static const char *const names[] = {
        [LUC_TYPE_MISSING] = "Missing", [LUC_TYPE_EMPTY] = "Empty",
        [LUC_TYPE_NULL] = "Null",       [LUC_TYPE_BOOLEAN] = "Boolean",
        [LUC_TYPE_LONG] = "Long",       [LUC_TYPE_DOUBLE] = "Double",
        [LUC_TYPE_STRING] = "String",   [LUC_TYPE_ARRAY] = "Variant()",
        [LUC_TYPE_NOTHING] = "Nothing",
    };
    const luc_type type = luc_value_type(value);
    return type < LUC_TYPE_OBJECT ? names[type] : luc_as_object(value)->kind->name.text;
}

luc_value luc_value_empty(void)
{
    return LUC_EMPTY;
}

luc_value luc_value_null(void)
{
    return LUC_NULL;
}

luc_value luc_value_nothing(void)
{
    return LUC_NOTHING;
}

luc_value luc_value_from_bool(bool truth)
{
    return luc_box_bool(truth);
}

luc_value luc_value_from_long(int32_t number)
{
    return luc_box_long(number);
}

luc_value luc_value_from_double(double number)
{
    return luc_is_finite(number) ? luc_box_double(number) : LUC_NULL;
}

bool luc_value_bool(luc_value value)
{
    return luc_same(value, LUC_TRUE);
}

int32_t luc_value_long(luc_value value)
{
    return luc_is_long(value) ? luc_as_long(value) : 0;
}

double luc_value_double(luc_value value)
{
    return luc_is_number(value) ? luc_as_number(value) : 0;
}

const char *luc_value_text(luc_value value, size_t *size_bytes)
{
    if (size_bytes)
        *size_bytes = luc_is_text(value) ? luc_as_text(value)->size_bytes : 0;
    return luc_is_text(value) ? luc_as_text(value)->bytes : "";
}

/* Copies UTF-8 that need not be terminated, mending what is broken. `copy` may be NULL. */
static size_t mend(char *copy, const char *text, size_t size_bytes, size_t *length)
{
    size_t mended_bytes = 0;
    *length = 0;
    for (size_t offset = 0; offset < size_bytes; ++*length) {
        char window[5] = {text[offset]}, unused[4];
        const char *after = window + 1;
        uint32_t character = (uint8_t)window[0];
        if (character >= 0x80) {
            memcpy(window, text + offset, luc_min_size(size_bytes - offset, 4));
            after = window;
            character = luc_utf8_next(&after);
        }
        offset += (size_t)(after - window);
        mended_bytes += luc_utf8_write(copy ? copy + mended_bytes : unused, character);
    }
    return mended_bytes;
}

bool luc_value_new_text(luc_basic *vm, const char *text, size_t size_bytes, luc_value *made)
{
    size_t length;
    char *bytes;
    const size_t mended_bytes = mend(NULL, text, size_bytes, &length);
    const luc_text *created = luc_text_allocate(vm, mended_bytes, length, &bytes);
    if (!created)
        return false;
    mend(bytes, text, size_bytes, &length);
    *made = luc_box_text(created);
    return true;
}

bool luc_value_to_text(luc_basic *vm, luc_value value, luc_value *text)
{
    luc_text *converted = luc_to_text(vm, value);
    converted = converted ? luc_text_terminated(vm, converted) : NULL;
    if (converted)
        *text = luc_box_text(converted);
    return converted != NULL;
}

static luc_value present(luc_value value)
{
    return luc_is_missing(value) ? LUC_EMPTY : value;
}

bool luc_value_new_array(luc_basic *vm, const luc_value *items, size_t count, luc_value *made)
{
    luc_array *array = luc_array_create_vector(vm, count);
    if (!array)
        return false;
    for (size_t index = 0; index < count; index++)
        array->items[index] = luc_hold(present(items[index]));
    *made = luc_box_array(array);
    return true;
}

const luc_value *luc_value_items(luc_value array, size_t *count)
{
    *count = luc_is_array(array) ? luc_as_array(array)->count : 0;
    return luc_is_array(array) ? luc_as_array(array)->items : NULL;
}

bool luc_value_new_object(luc_basic *vm, const luc_native_class *kind, luc_value *made)
{
    const luc_class *registered = luc_find_native_class(vm, kind);
    if (!registered)
        return luc_basic_raise(vm, LUC_FAULT_NO_CLASS, "the class %s is in no library of this VM",
                               kind->name);
    const luc_object *object = luc_object_create(vm, registered);
    if (object)
        *made = luc_box_object(object);
    return object != NULL;
}

void *luc_value_data(luc_value object, const luc_native_class *kind)
{
    return kind && luc_is_object(object) && luc_as_object(object)->kind->native == kind
               ? luc_object_data(luc_as_object(object))
               : NULL;
}

bool luc_value_has_member(luc_value object, const char *name)
{
    const luc_member *member =
        luc_is_object(object)
            ? luc_name_table_find(&luc_as_object(object)->kind->members, luc_name_of(name).key)
            : NULL;
    return member && !member->is_private;
}

static luc_value *find_slot(luc_value object, size_t slot)
{
    const luc_class *kind = luc_is_object(object) ? luc_as_object(object)->kind : NULL;
    return kind && kind->native && slot < kind->native->slot_count
               ? &luc_as_object(object)->slots[kind->first_native_slot + slot]
               : NULL;
}

luc_value luc_value_slot(luc_value object, size_t slot)
{
    const luc_value *found = find_slot(object, slot);
    return found ? *found : LUC_EMPTY;
}

void luc_value_set_slot(luc_basic *vm, luc_value object, size_t slot, luc_value value)
{
    luc_value *found = find_slot(object, slot);
    if (found)
        luc_assign(&vm->heap, found, present(value));
}

/* A pin is a place in an array, counted from 1. Each free place holds the next free one's id. */
static luc_array *pins_of(const luc_basic *vm)
{
    return luc_as_array(vm->roots[LUC_ROOT_PINS]);
}

bool luc_value_pin(luc_basic *vm, luc_value value, luc_pin *pin)
{
    if (vm->free_pin == 0) {
        const uint32_t old_count = pins_of(vm)->count, count = 2 * old_count + 16;
        if (!luc_array_redimension(vm, &vm->roots[LUC_ROOT_PINS], &count, 1, true))
            return false;
        for (uint32_t id = count; id > old_count; id--) {
            pins_of(vm)->items[id - 1] = luc_box_long((int32_t)vm->free_pin);
            vm->free_pin = id;
        }
    }
    pin->id = vm->free_pin;
    luc_value *place = &pins_of(vm)->items[pin->id - 1];
    vm->free_pin = (uint32_t)luc_as_long(*place);
    *place = luc_hold(value);
    return true;
}

luc_value luc_pin_value(const luc_basic *vm, luc_pin pin)
{
    return pin.id - 1 < pins_of(vm)->count ? pins_of(vm)->items[pin.id - 1] : LUC_EMPTY;
}

void luc_pin_release(luc_basic *vm, luc_pin *pin)
{
    if (pin->id - 1 < pins_of(vm)->count) {
        luc_assign(&vm->heap, &pins_of(vm)->items[pin->id - 1],
                   luc_box_long((int32_t)vm->free_pin));
        vm->free_pin = pin->id;
    }
    pin->id = 0;
}
