/* Calls a native, with its arguments made what its declaration asks for. */
#include "basic/binding.h"
#include "basic/convert.h"
#include "basic/host_native.h"
#include "basic/invoke.h"
#include "basic/place.h"

static bool convert_to_text(luc_basic *vm, luc_value *argument)
{
    luc_text *text = luc_to_text(vm, *argument);
    text = text ? luc_text_terminated(vm, text) : NULL;
    if (text)
        *argument = luc_box_text(text);
    return text != NULL;
}

static bool check_object(luc_basic *vm, const luc_native_parameter *parameter, luc_value argument)
{
    if (parameter->type == LUC_AS_OBJECT)
        return luc_is_object(argument) ||
               luc_basic_raise(vm, LUC_FAULT_OBJECT_REQUIRED, "%s is not an object",
                               luc_describe(argument).text);
    const luc_class *kind = luc_is_object(argument) ? luc_as_object(argument)->kind : NULL;
    const luc_class *base =
        kind && kind->native && kind->unit ? luc_find_native_class(vm, kind->native) : kind;
    return (base && base->native && base->name.key == parameter->type_name.key) ||
           luc_basic_raise(vm, kind ? LUC_FAULT_TYPE : LUC_FAULT_OBJECT_REQUIRED,
                           "%s is not an object of class %s", luc_describe(argument).text,
                           parameter->type_name.text);
}

static bool convert(luc_basic *vm, const luc_native_parameter *parameter, luc_value *argument)
{
    bool truth = false, is_converted = true;
    int32_t whole = 0;
    switch (parameter->type) {
    case LUC_AS_BOOLEAN:
        is_converted = luc_to_bool(vm, *argument, &truth);
        *argument = luc_box_bool(truth);
        return is_converted;
    case LUC_AS_LONG:
        is_converted = luc_to_long(vm, *argument, &whole);
        *argument = luc_box_long(whole);
        return is_converted;
    case LUC_AS_DOUBLE:
        is_converted = luc_to_number(vm, argument);
        *argument = luc_box_double(is_converted ? luc_as_number(*argument) : 0);
        return is_converted;
    case LUC_AS_NUMBER:
        return luc_to_number(vm, argument);
    case LUC_AS_STRING:
        return convert_to_text(vm, argument);
    case LUC_AS_ARRAY:
        return luc_is_array(*argument) || luc_basic_raise(vm, LUC_FAULT_TYPE, "%s is not an array",
                                                          luc_describe(*argument).text);
    case LUC_AS_OBJECT:
    case LUC_AS_CLASS:
        return check_object(vm, parameter, *argument);
    default:
        return true;
    }
}

typedef enum fit {
    FITS,
    GIVES_NULL,
    FAILS
} fit;

static fit adapt(luc_basic *vm, const luc_binding *binding, const luc_native_parameter *parameter,
                 luc_value *argument)
{
    *argument = luc_read(vm, *argument);
    if (luc_is_missing(*argument)) {
        *argument = parameter->fallback;
        if (parameter->is_optional)
            return FITS;
        luc_basic_raise(vm, LUC_FAULT_NOT_OPTIONAL, "it cannot be left out");
    } else if (parameter->type == LUC_AS_VARIANT || parameter->type >= LUC_AS_OBJECT ||
               luc_to_value(vm, argument)) {
        if (parameter->passes_null && luc_is_null(*argument))
            return GIVES_NULL;
        if (convert(vm, parameter, argument))
            return FITS;
    }
    luc_failure_prefix(vm, "%s's argument '%s'", binding->title, parameter->name);
    return FAILS;
}

static bool check_count(luc_basic *vm, const luc_binding *binding, size_t count)
{
    const size_t most = binding->has_rest ? SIZE_MAX : binding->parameter_count;
    if (count < binding->required_count || count > most)
        return luc_raise_argument_count(vm, binding->row->declaration, binding->required_count,
                                        most, count);
    return luc_stack_reserve(vm, binding->parameter_count + 1);
}

bool luc_invoke_native(luc_basic *vm, const luc_binding *binding, const luc_invocation *call)
{
    luc_value *const args = call->base + 1;
    const size_t given = call->count, declared = binding->parameter_count;
    size_t count = given;
    if (binding->changes_self && !luc_may_change_object(vm, luc_as_object(call->base[0]), NULL))
        return false;
    if (given != declared) {
        if (!check_count(vm, binding, given))
            return false;
        for (; count < declared; count++)
            args[count] = binding->parameters[count].fallback;
    }

    luc_activation *const frame = vm->frame;
    frame->top = args + count;
    fit worst = FITS;
    for (size_t index = 0; index < given && worst != FAILS; index++) {
        const luc_native_parameter *parameter = &binding->parameters[luc_min_size(index, declared)];
        if (LUC_UNLIKELY(!luc_fits_easily(parameter, &args[index]))) {
            const fit found = adapt(vm, binding, parameter, &args[index]);
            worst = found > worst ? found : worst;
        }
    }
    luc_call native = {vm, binding->user, call->base[0], args, count, LUC_EMPTY};
    const bool has_succeeded = worst == FITS ? binding->function(&native) : worst == GIVES_NULL;
    frame->top = call->base;
    if (has_succeeded)
        *call->result = worst == FITS ? native.result : LUC_NULL;
    return has_succeeded;
}

bool luc_construct_native(luc_basic *vm, const luc_class *kind, luc_value *made)
{
    if (!kind->native->create)
        return luc_basic_raise(vm, LUC_FAULT_CANNOT_CREATE, "New cannot make a %s",
                               kind->name.text);
    const luc_object *object = luc_stack_reserve(vm, 1) ? luc_object_create(vm, kind) : NULL;
    if (!object)
        return false;
    luc_call call = {vm, kind->user, luc_box_object(object), NULL, 0, LUC_EMPTY};
    *vm->frame->top++ = call.self;
    const bool is_made = luc_call_host(&call, kind->native->create);
    vm->frame->top--;
    if (is_made)
        *made = luc_box_object(object);
    return is_made;
}
