#include "basic/extension.h"

#include "basic/binding.h"
#include "basic/task.h"

luc_class *luc_unit_find_class(const luc_unit *unit, const char *name)
{
    return luc_name_table_find(&unit->classes, luc_name_of(name).key);
}

const luc_member *luc_class_own_member(const luc_class *kind, const char *name)
{
    const luc_member *member = luc_name_table_find(&kind->members, luc_name_of(name).key);
    return member && !member->is_private && !member->get.binding && !member->let.binding ? member
                                                                                         : NULL;
}

static bool add_members(luc_class *extension, const luc_class *source)
{
    for (uint32_t place = 0; place < source->members.capacity; place++) {
        luc_name *named = source->members.entries[place].named;
        if (named && !luc_name_table_put(&extension->members, &extension->unit->arena, named, NULL))
            return false;
    }
    return true;
}

const luc_class *luc_class_extend(luc_basic *vm, luc_class *kind, const luc_native_class *native)
{
    if (kind->extension && kind->extension->native != native) {
        luc_basic_raise(vm, LUC_FAULT_TYPE, "a %s cannot also be a %s", kind->name.text,
                        native->name);
        return NULL;
    }
    if (kind->extension)
        return kind->extension;
    const luc_class *base = luc_find_native_class(vm, native);
    luc_class *extension = luc_arena_alloc(&kind->unit->arena, 1, sizeof *extension, NULL);
    if (extension) {
        *extension = *kind;
        extension->id = ++vm->last_class_id;
        extension->members = (luc_name_table){0};
        extension->first_native_slot = kind->slot_count;
        extension->slot_count += base->slot_count + 1; /* The last holds its first task. */
        extension->declared = kind;
        extension->native = native;
        extension->user = base->user;
        extension->data_bytes = base->data_bytes;
    }
    if (!extension || !add_members(extension, base) || !add_members(extension, kind)) {
        luc_basic_raise(vm, LUC_FAULT_MEMORY, "there is no room for the class %s", kind->name.text);
        return NULL;
    }
    kind->extension = extension;
    return extension;
}

void luc_basic_advance_owned_tasks(luc_basic *vm)
{
    vm->scheduler.advances_owned = true;
}

void luc_basic_admit_owned_tasks(luc_basic *vm)
{
    vm->scheduler.admits_owned = true;
}

void luc_basic_end_tasks_of(luc_basic *vm, luc_value owner)
{
    const luc_value *first = luc_first_task_of(owner);
    while (first && luc_is_object(*first))
        luc_task_end(vm, luc_as_object(*first));
}
