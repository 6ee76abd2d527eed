#include "basic/vm.h"

luc_object *luc_object_create(luc_basic *vm, const luc_class *kind)
{
    const uint32_t slot_count = kind->slot_count;
    luc_object *object = luc_heap_allocate(
        vm, LUC_CELL_OBJECT, sizeof *object + slot_count * sizeof(luc_value) + kind->data_bytes);
    if (!object)
        return NULL;
    object->container.cell.word = kind->id;
    object->container.cell.is_from_aside = vm->aside.name != NULL;
    object->kind = kind;
    for (uint32_t slot = 0; slot < slot_count; slot++)
        object->slots[slot] = LUC_EMPTY;
    if (kind->native) {
        memset(luc_object_data(object), 0, kind->data_bytes);
        object->container.cell.flags = kind->native->destroy ? LUC_OBJECT_HAS_DESTRUCTOR : 0;
    }
    return object;
}

bool luc_instance_create(luc_basic *vm, const luc_class *kind, luc_value *made)
{
    luc_object *object = luc_object_create(vm, kind);
    if (!object || !luc_create_dimensioned(vm, object->slots, kind->arrays))
        return false;
    *made = luc_box_object(object);
    return true;
}

const char *luc_field_name(const luc_object *object, const luc_value *slot)
{
    const luc_name_table *members = &object->kind->members;
    for (uint32_t place = 0; place < members->capacity; place++) {
        const luc_member *member = (const luc_member *)members->entries[place].named;
        if (member && member->is_field && &object->slots[member->slot] == slot)
            return member->name.text;
    }
    return NULL;
}

bool luc_create_dimensioned(luc_basic *vm, luc_value *slots, const luc_dimensioned *first)
{
    for (const luc_dimensioned *declared = first; declared; declared = declared->next) {
        const luc_array *array = luc_array_create(vm, declared->lengths, declared->dimensions);
        if (!array)
            return false;
        luc_assign(&vm->heap, &slots[declared->slot], luc_box_array(array));
        slots[declared->slot].bits |= declared->dimensions > 0 ? LUC_FIXED_ARRAY_BIT : 0;
    }
    return true;
}

bool luc_bytes_create(luc_basic *vm, size_t size_bytes, luc_value *made)
{
    if (size_bytes > vm->heap.limit_bytes)
        return luc_heap_raise_limit(vm);
    luc_cell *cell = luc_heap_allocate(vm, LUC_CELL_BYTES, sizeof *cell + size_bytes);
    if (!cell)
        return false;
    memset(cell + 1, 0, size_bytes);
    /* The collector goes by a cell's kind, so any tag of the heap would do. */
    *made = luc_box_address(LUC_TAG_TEXT, cell);
    return true;
}
