/* What `value(arguments)` and `object.member(arguments)` mean, to read and to assign to. */
#include "basic/binding.h"
#include "basic/convert.h"
#include "basic/invoke.h"
#include "basic/library/objects.h"
#include "basic/place.h"

bool luc_resolve_values(luc_basic *vm, luc_value *first, size_t count, luc_value *end)
{
    luc_value *const top = vm->frame->top;
    vm->frame->top = end;
    bool is_resolved = true;
    for (luc_value *value = first; value < first + count && is_resolved; value++) {
        *value = luc_read(vm, *value);
        is_resolved = !luc_is_object_or_nothing(*value) || luc_to_value(vm, value);
    }
    vm->frame->top = top;
    return is_resolved;
}

bool luc_prepare_to_assign(luc_basic *vm, luc_value *value, luc_assignment how)
{
    *value = luc_read(vm, *value);
    if (how == LUC_ASSIGN_LET)
        return luc_to_value(vm, value);
    return how == LUC_ASSIGN_ANY || luc_is_object_or_nothing(*value) ||
           luc_basic_raise(vm, LUC_FAULT_OBJECT_REQUIRED,
                           "Set is for objects, and this is %s; leave Set out",
                           luc_describe(*value).text);
}

static bool raise_no_member(luc_basic *vm, const luc_class *kind, const luc_name *name)
{
    if (kind->extension && luc_name_table_find(&kind->extension->members, name->key))
        return luc_basic_raise(
            vm, LUC_FAULT_NO_MEMBER,
            "this %s was made with New, so it has none of %s's members, such as '%s'",
            kind->name.text, kind->extension->native->name, name->text);
    luc_suggestion suggestion = {.wanted = name->text};
    luc_suggestion_consider_table(&suggestion, &kind->members);
    vm->budget -= (int64_t)kind->members.count * 64;
    return luc_basic_raise(vm, LUC_FAULT_NO_MEMBER, "%s has no member '%s'%s", kind->name.text,
                           name->text, luc_suggestion_text(&suggestion));
}

const luc_member *luc_find_member(luc_basic *vm, luc_value object, const luc_name *name)
{
    if (!luc_is_object(object)) {
        const bool is_unset = luc_is_empty(object) || luc_same(object, LUC_NOTHING);
        luc_basic_raise(vm, LUC_FAULT_OBJECT_REQUIRED, ".%s needs an object before it, not %s%s",
                        name->text, luc_describe(object).text,
                        is_unset ? "; give it one with Set" : "");
        return NULL;
    }
    const luc_class *kind = luc_as_object(object)->kind;
    const luc_member *member = luc_name_table_find(&kind->members, name->key);
    if (member && !member->is_private)
        return member;
    if (member)
        luc_basic_raise(vm, LUC_FAULT_NO_MEMBER,
                        "%s.%s is Private; only the class's own code can use it, with no dot",
                        kind->name.text, member->name.text);
    else
        raise_no_member(vm, kind, name);
    return NULL;
}

static bool exists(luc_callable callable)
{
    return callable.procedure || callable.binding;
}

/* Whether arguments after it must be meant for what it gives, as in `bag.Items(2)`. */
static bool passes_arguments_on(luc_callable callable)
{
    if (callable.procedure)
        return callable.procedure->kind == LUC_GETTER && callable.procedure->parameter_count == 0;
    return callable.binding && callable.binding->kind != LUC_SUB &&
           callable.binding->parameter_count == 0 && !callable.binding->has_rest;
}

static bool start(luc_basic *vm, luc_callable callable, const luc_invocation *call)
{
    if (callable.procedure)
        return luc_invoke_procedure(vm, callable.procedure, call);
    if (call->manner & LUC_CALL_TASK)
        return luc_basic_raise(vm, LUC_FAULT_ARGUMENT, "a task must be a Sub of yours, not %s",
                               callable.binding->title);
    return luc_invoke_native(vm, callable.binding, call);
}

/* Replaces the object at `base` by what a getter gives. The stack is in use up to `end`. */
static bool replace_by_result(luc_basic *vm, luc_callable getter, luc_value *base, luc_value *end)
{
    luc_activation *const caller = vm->frame;
    caller->top = end;
    bool has_succeeded = luc_stack_reserve(vm, 1);
    if (has_succeeded) {
        *end = *base;
        has_succeeded = start(vm, getter, &(luc_invocation){.base = end, .result = base}) &&
                        luc_finish_call(vm, caller);
    }
    caller->top = base;
    return has_succeeded;
}

bool luc_invoke_callable(luc_basic *vm, luc_callable callable, const luc_invocation *call)
{
    if (call->count == 0 || !passes_arguments_on(callable))
        return start(vm, callable, call);
    if (!luc_deepen(vm))
        return false;
    const bool has_succeeded =
        replace_by_result(vm, callable, call->base, call->base + call->count + 1) &&
        luc_invoke_value(vm, call);
    vm->c_depth--;
    return has_succeeded;
}

static luc_value *field_of(const luc_invocation *call, const luc_member *member)
{
    return &luc_as_object(call->base[0])->slots[member->slot];
}

/* Replaces the object by a reference to its field. Whatever could run a script, and so let the
 * object be collected, is done before. */
static bool refer_to_field(luc_basic *vm, const luc_member *member, const luc_invocation *call,
                           luc_value *end)
{
    if (luc_is_array(*field_of(call, member)) &&
        !luc_resolve_values(vm, call->base + 1, call->count, end))
        return false;
    call->base[0] = luc_box_address(LUC_TAG_SLOT, field_of(call, member));
    return true;
}

bool luc_invoke_member(luc_basic *vm, const luc_member *member, const luc_invocation *call)
{
    if (exists(member->get))
        return luc_invoke_callable(vm, member->get, call);
    if (!member->is_field)
        return luc_basic_raise(vm, LUC_FAULT_NO_MEMBER,
                               "%s.%s has no Property Get, so it cannot be read",
                               luc_value_type_name(call->base[0]), member->name.text);
    if (call->count > 0 || (call->manner & (LUC_CALL_STATEMENT | LUC_CALL_TASK)))
        return refer_to_field(vm, member, call, call->base + call->count + 1) &&
               luc_invoke_value(vm, call);
    const luc_value *field = field_of(call, member);
    *call->result = call->manner & LUC_CALL_PLACE ? luc_box_address(LUC_TAG_SLOT, field) : *field;
    return true;
}

static bool raise_not_indexable(luc_basic *vm, luc_value subject, const luc_invocation *call)
{
    const luc_description found = luc_describe(subject);
    if (luc_is_object(subject))
        return luc_basic_raise(vm, LUC_FAULT_NO_MEMBER,
                               "%s has no default member; name one of its members", found.text);
    if (luc_same(subject, LUC_NOTHING))
        return luc_basic_raise(vm, LUC_FAULT_OBJECT_REQUIRED,
                               "this is Nothing; give it an object with Set");
    if (call->manner & (LUC_CALL_STATEMENT | LUC_CALL_TASK))
        return luc_basic_raise(vm, LUC_FAULT_TYPE, "%s is not a Sub, so it cannot be called",
                               found.text);
    return luc_basic_raise(vm, LUC_FAULT_TYPE, "%s is not an array, so it has no items%s",
                           found.text,
                           luc_is_text(subject)    ? "; Mid gives a character"
                           : luc_is_empty(subject) ? "; give it a size with Dim or ReDim"
                                                   : "");
}

/* The array, once its subscripts are resolved, and the index that they give. */
static const luc_array *locate(luc_basic *vm, const luc_invocation *call, luc_value *end,
                               uint32_t *index)
{
    if (!luc_resolve_values(vm, call->base + 1, call->count, end))
        return NULL;
    const luc_value subject = luc_read(vm, call->base[0]);
    if (!luc_is_array(subject)) {
        raise_not_indexable(vm, subject, call);
        return NULL;
    }
    const luc_array *array = luc_as_array(subject);
    return luc_array_locate(vm, array, call->base + 1, call->count, index) ? array : NULL;
}

static bool read_element(luc_basic *vm, const luc_invocation *call)
{
    uint32_t index;
    const luc_array *array = locate(vm, call, call->base + call->count + 1, &index);
    if (!array)
        return false;
    if (call->manner & (LUC_CALL_STATEMENT | LUC_CALL_TASK)) {
        const luc_value item = array->items[index];
        call->base[0] = item;
        return luc_is_object(item)
                   ? luc_invoke_value(vm,
                                      &(luc_invocation){call->base, 0, call->manner, call->result})
                   : raise_not_indexable(vm, item, call);
    }
    if ((call->manner & LUC_CALL_PLACE) && luc_is_reference(call->base[0]))
        return luc_place_element(vm, call->result, call->base[0], index);
    *call->result = array->items[index];
    return true;
}

bool luc_invoke_value(luc_basic *vm, const luc_invocation *call)
{
    const luc_value subject = luc_read(vm, call->base[0]);
    if (luc_is_array(subject)) {
        if (call->count > 0 || (call->manner & (LUC_CALL_STATEMENT | LUC_CALL_TASK)))
            return read_element(vm, call);
        *call->result = call->manner & LUC_CALL_PLACE ? call->base[0] : subject;
        return true;
    }
    if (!luc_is_object(subject))
        return raise_not_indexable(vm, subject, call);

    luc_object *object = luc_as_object(subject);
    if (luc_object_class_id(object) == vm->reference_id) {
        call->base[0] = object->slots[LUC_REFERENCE_TARGET];
        return luc_invoke_callable(vm, *(const luc_callable *)luc_object_data(object), call);
    }
    call->base[0] = subject;
    return object->kind->default_member ? luc_invoke_member(vm, object->kind->default_member, call)
                                        : raise_not_indexable(vm, subject, call);
}

static luc_value *assigned_value(const luc_invocation *call)
{
    return call->base + call->count + 1;
}

static bool prepare_assigned(luc_basic *vm, const luc_invocation *call, luc_assignment how)
{
    vm->frame->top = assigned_value(call) + 1;
    const bool is_prepared = luc_prepare_to_assign(vm, assigned_value(call), how);
    vm->frame->top = call->base;
    return is_prepared;
}

static bool assign_to_element(luc_basic *vm, const luc_invocation *call, luc_assignment how)
{
    uint32_t index;
    if (!prepare_assigned(vm, call, how) || !locate(vm, call, assigned_value(call) + 1, &index))
        return false;
    if (!luc_is_reference(call->base[0]))
        return luc_basic_raise(vm, LUC_FAULT_ASSIGNMENT,
                               "this array is only a copy, so the change would be lost; put it in "
                               "a variable, change that, and store it again");
    luc_value place[3];
    return luc_place_element(vm, place, call->base[0], index) &&
           luc_place_write(vm, place[0], *assigned_value(call));
}

static bool assign_to_field(luc_basic *vm, const luc_member *member, const luc_invocation *call,
                            luc_assignment how)
{
    const bool is_stored = call->count == 0 || luc_is_array(*field_of(call, member));
    if (is_stored && !prepare_assigned(vm, call, how))
        return false;
    if (is_stored && !luc_may_change_object(vm, luc_as_object(call->base[0]), member->name.text))
        return false;
    if (call->count == 0) {
        luc_assign(&vm->heap, field_of(call, member), *assigned_value(call));
        return true;
    }
    return refer_to_field(vm, member, call, assigned_value(call) + 1) &&
           luc_assign_through_value(vm, call, how);
}

static bool takes_subscripts(luc_callable setter)
{
    return setter.procedure ? setter.procedure->parameter_count > 1
                            : setter.binding && setter.binding->parameter_count > 1;
}

/* The value goes to the last parameter, after any optional ones that were left out. */
static bool start_setter(luc_basic *vm, luc_callable setter, const luc_invocation *call)
{
    const luc_procedure *procedure = setter.procedure;
    const luc_value value = *assigned_value(call);
    luc_invocation whole = {call->base, call->count + 1, 0, &vm->discarded};
    while (procedure && whole.count < procedure->parameter_count &&
           !luc_is_missing(procedure->parameters[whole.count - 1].fallback)) {
        if (!luc_stack_reserve(vm, whole.count + 2))
            return false;
        whole.base[whole.count++] = LUC_MISSING;
        whole.base[whole.count] = value;
    }
    return start(vm, setter, &whole);
}

bool luc_assign_through_member(luc_basic *vm, const luc_member *member, const luc_invocation *call,
                               luc_assignment how)
{
    if (member->is_field)
        return assign_to_field(vm, member, call, how);

    const bool is_set = how == LUC_ASSIGN_SET;
    const luc_callable setter = is_set && exists(member->set) ? member->set : member->let;
    if (call->count > 0 && !takes_subscripts(setter) && passes_arguments_on(member->get)) {
        if (!luc_deepen(vm))
            return false;
        const bool has_succeeded =
            replace_by_result(vm, member->get, call->base, assigned_value(call) + 1) &&
            luc_assign_through_value(vm, call, how);
        vm->c_depth--;
        return has_succeeded;
    }
    if (!exists(setter))
        return luc_basic_raise(vm, LUC_FAULT_NO_MEMBER, "%s.%s %s",
                               luc_value_type_name(call->base[0]), member->name.text,
                               exists(member->set) ? "takes an object; assign to it with Set"
                                                   : "cannot be assigned to");
    return prepare_assigned(vm, call, is_set ? how : LUC_ASSIGN_ANY) &&
           start_setter(vm, setter, call);
}

bool luc_assign_through_value(luc_basic *vm, const luc_invocation *call, luc_assignment how)
{
    const luc_value subject = luc_read(vm, call->base[0]);
    if (luc_is_array(subject))
        return assign_to_element(vm, call, how);
    const luc_member *member =
        luc_is_object(subject) ? luc_as_object(subject)->kind->default_member : NULL;
    if (!member)
        return raise_not_indexable(vm, subject, call);
    call->base[0] = subject;
    return luc_assign_through_member(vm, member, call, how);
}
