/* What the natives share: their arguments, their results and their errors. */
#include <math.h>
#include <string.h>

#include "base/context.h"
#include "basic/vm.h"
#include "script/host.h"

enum {
    TEXT_BYTES_PER_INSTRUCTION = 4
};

luc_engine *luc_script_engine(const luc_call *call)
{
    return ((const luc_script *)call->user)->engine;
}

luc_context *luc_script_context(const luc_call *call)
{
    return luc_engine_context(luc_script_engine(call));
}

bool luc_script_raise(const luc_call *call, const luc_error *cause)
{
    const int32_t number = cause->code == LUC_ERR_MEMORY      ? LUC_FAULT_MEMORY
                           : cause->code == LUC_ERR_NOT_FOUND ? LUC_FAULT_FILE_NOT_FOUND
                           : cause->code == LUC_ERR_ARGUMENT  ? LUC_FAULT_ARGUMENT
                           : cause->code == LUC_ERR_IO || cause->code == LUC_ERR_DEVICE
                               ? LUC_FAULT_DEVICE
                               : LUC_FAULT_CANNOT_DO;
    return luc_basic_raise(call->vm, number, "%s%s%s", cause->message, cause->remedy[0] ? "; " : "",
                           cause->remedy);
}

bool luc_script_refuse_name(const luc_call *call, luc_error *cause)
{
    if (cause->code == LUC_ERR_NOT_FOUND)
        cause->code = LUC_ERR_ARGUMENT;
    return luc_script_raise(call, cause);
}

bool luc_script_may_change(const luc_call *call, const char *what)
{
    return !((const luc_script *)call->user)->screen ||
           luc_basic_raise(call->vm, LUC_FAULT_CANNOT_DO,
                           "Draw cannot %s, since a slow machine skips it; do that in Update",
                           what);
}

luc_canvas *luc_script_canvas(const luc_call *call)
{
    const luc_script *script = call->user;
    luc_canvas *canvas = script->target ? script->target->canvas : script->screen;
    if (!canvas)
        luc_basic_raise(
            call->vm, LUC_FAULT_CANNOT_DO,
            "only Sub Draw can draw on the screen; elsewhere, choose a canvas with DrawOn");
    return canvas;
}

bool luc_script_is_given(const luc_call *call, size_t argument)
{
    return luc_value_type(call->args[argument]) != LUC_TYPE_MISSING;
}

const char *luc_script_read_text(const luc_call *call, luc_value value)
{
    size_t size_bytes = 0;
    const char *text = luc_value_text(value, &size_bytes);
    call->vm->budget -= (int64_t)(size_bytes / TEXT_BYTES_PER_INSTRUCTION);
    return text;
}

const char *luc_script_text(const luc_call *call, size_t argument)
{
    return luc_script_read_text(call, call->args[argument]);
}

/* As in VBScript, red is the lowest byte. The highest is how far it is from solid. */
luc_color luc_script_color(const luc_call *call, size_t argument)
{
    const uint32_t bits = (uint32_t)luc_value_long(call->args[argument]);
    return LUC_RGBA(bits, bits >> 8, bits >> 16, ~bits >> 24);
}

luc_value luc_script_color_value(luc_color color)
{
    return luc_value_from_long((int32_t)LUC_RGBA(color, color >> 8, color >> 16, ~color >> 24));
}

int32_t luc_script_whole(double number)
{
    const double farthest = 1 << 30;
    return (int32_t)floor(number < -farthest ? -farthest : number > farthest ? farthest : number);
}

int32_t luc_script_int(const luc_call *call, size_t argument)
{
    return luc_script_whole(luc_value_double(call->args[argument]));
}

int32_t luc_script_int_or(const luc_call *call, size_t argument, int32_t fallback)
{
    return luc_script_is_given(call, argument) ? luc_script_int(call, argument) : fallback;
}

luc_point luc_script_point(const luc_call *call, size_t first)
{
    return (luc_point){luc_script_int(call, first), luc_script_int(call, first + 1)};
}

luc_rect luc_script_rect(const luc_call *call, size_t first)
{
    const luc_point corner = luc_script_point(call, first),
                    size = luc_script_point(call, first + 2);
    return (luc_rect){corner.x, corner.y, size.x, size.y};
}

luc_fixed luc_script_fixed(const luc_call *call, size_t argument)
{
    return luc_script_whole(luc_value_double(call->args[argument]) * LUC_FIXED_ONE + 0.5);
}

luc_vector luc_script_vector(const luc_call *call, size_t first)
{
    return (luc_vector){luc_script_fixed(call, first), luc_script_fixed(call, first + 1),
                        luc_script_fixed(call, first + 2)};
}

bool luc_script_give_text(luc_call *call, const char *text)
{
    return luc_value_new_text(call->vm, text ? text : "", text ? strlen(text) : 0, &call->result);
}

bool luc_script_give_long(luc_call *call, int64_t number)
{
    call->result = number == (int32_t)number ? luc_value_from_long((int32_t)number)
                                             : luc_value_from_double((double)number);
    return true;
}

bool luc_script_give_bool(luc_call *call, bool truth)
{
    call->result = luc_value_from_bool(truth);
    return true;
}

bool luc_script_give_fixed(luc_call *call, luc_fixed number)
{
    call->result = luc_value_from_double((double)number / LUC_FIXED_ONE);
    return true;
}

bool luc_script_give_color(luc_call *call, luc_color color)
{
    call->result = luc_script_color_value(color);
    return true;
}

bool luc_script_give_singleton(luc_call *call, const luc_native_class *kind, luc_pin *pin)
{
    call->result = luc_pin_value(call->vm, *pin);
    return pin->id || (luc_value_new_object(call->vm, kind, &call->result) &&
                       luc_value_pin(call->vm, call->result, pin));
}

bool luc_script_gather(luc_script_items *list, const luc_call *call, luc_value item)
{
    luc_error err;
    luc_value *items = luc_grow(luc_script_context(call), list->items, &list->capacity,
                                list->count + 1, sizeof *items, &err);
    if (!items)
        return luc_script_raise(call, &err);
    list->items = items;
    items[list->count++] = item;
    return true;
}

bool luc_script_gather_text(luc_script_items *list, const luc_call *call, const char *text)
{
    luc_value item;
    return luc_value_new_text(call->vm, text, strlen(text), &item) &&
           luc_script_gather(list, call, item);
}

bool luc_script_give_items(luc_call *call, luc_script_items *list, bool are_gathered)
{
    const bool is_given =
        are_gathered && luc_value_new_array(call->vm, list->items, list->count, &call->result);
    luc_free(luc_script_context(call), list->items);
    return is_given;
}
