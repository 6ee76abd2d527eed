/* What the natives share: their arguments, their results and their errors. */
#include <math.h>
#include <string.h>

#include "base/context.h"
#include "basic/vm.h"
#include "resource/resources.h"
#include "script/host.h"

enum {
    FIND_INSTRUCTIONS = 200,
    LOAD_INSTRUCTIONS = 50000,
    TEXT_BYTES_PER_INSTRUCTION = 4
};

luc_engine *luc_script_engine(const luc_call *call)
{
    return ((const luc_script *)call->user)->engine;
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

bool luc_script_give_text(luc_call *call, const char *text)
{
    return luc_value_new_text(call->vm, text ? text : "", text ? strlen(text) : 0, &call->result);
}

/* Pays for reading it all. If that passes the limit, the VM soon notices. */
static const char *read_text(const luc_call *call, luc_value value)
{
    size_t size_bytes = 0;
    const char *text = luc_value_text(value, &size_bytes);
    call->vm->budget -= (int64_t)(size_bytes / TEXT_BYTES_PER_INSTRUCTION);
    return text;
}

const char *luc_script_text(const luc_call *call, size_t argument)
{
    return read_text(call, call->args[argument]);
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

int32_t luc_script_pixel(const luc_call *call, size_t argument)
{
    return luc_script_whole(luc_value_double(call->args[argument]));
}

luc_point luc_script_point(const luc_call *call, size_t first)
{
    return (luc_point){luc_script_pixel(call, first), luc_script_pixel(call, first + 1)};
}

luc_fixed luc_script_fixed(const luc_call *call, size_t argument)
{
    return luc_script_whole(luc_value_double(call->args[argument]) * LUC_FIXED_ONE + 0.5);
}

void luc_script_release_resource(void *user, void *data)
{
    const luc_script *script = user;
    luc_resource_release(luc_engine_resources(script->engine),
                         ((luc_script_resource *)data)->handle);
}

bool luc_script_stash_resource(luc_call *call, luc_stash *stash)
{
    luc_script_resource *held = luc_object_data(luc_as_object(call->self));
    luc_stash_resource(stash, "file", &held->handle);
    return true;
}

static bool hold(const luc_call *call, const char *type, luc_value name, const char *options,
                 luc_resource *handle)
{
    luc_resources *resources = luc_engine_resources(luc_script_engine(call));
    const uint64_t loads_before = luc_resources_load_count(resources);
    luc_error err;
    const char *text = read_text(call, name);
    luc_resources_set_allowance(resources, &call->vm->budget);
    const bool is_held = luc_resource_load(resources, type, text, options, handle, &err);
    luc_resources_set_allowance(resources, NULL);
    if (!is_held && err.code == LUC_ERR_NOT_FOUND && !err.remedy[0] &&
        luc_engine_next_level(luc_script_engine(call)))
        luc_error_suggest(&err, "the next level's ids work from LevelStarted on");
    call->vm->budget -=
        LOAD_INSTRUCTIONS * (int64_t)(luc_resources_load_count(resources) - loads_before);
    return is_held || luc_script_raise(call, &err);
}

bool luc_script_load(luc_call *call, const luc_native_class *kind, const char *type,
                     const char *options)
{
    if (!luc_basic_charge(call->vm, FIND_INSTRUCTIONS) ||
        !luc_value_new_object(call->vm, kind, &call->result))
        return false;
    luc_script_resource *held = luc_value_data(call->result, kind);
    return hold(call, type, call->args[0], options, &held->handle);
}

/* Takes over a hold, unless there is one already. */
static bool keep_named(luc_script *script, luc_resource handle, luc_error *err)
{
    luc_context *ctx = luc_engine_context(script->engine);
    const bool is_kept = luc_table_get(&script->named, handle.index) != NULL;
    luc_resource *kept = is_kept ? NULL : luc_alloc(ctx, 1, sizeof *kept, err);
    if (kept && luc_table_put(ctx, &script->named, handle.index, kept, err)) {
        *kept = handle;
        return true;
    }
    luc_free(ctx, kept);
    luc_resource_release(luc_engine_resources(script->engine), handle);
    return is_kept;
}

bool luc_script_keep(const luc_call *call, luc_resource handle)
{
    luc_error err;
    luc_resource_hold_again(luc_engine_resources(luc_script_engine(call)), handle);
    return keep_named(call->user, handle, &err) || luc_script_raise(call, &err);
}

void luc_script_release_named(luc_script *script)
{
    luc_context *ctx = luc_engine_context(script->engine);
    for (size_t index = 0; index < script->named.capacity; index++) {
        luc_resource *kept = script->named.slots[index].value;
        if (kept)
            luc_resource_release(luc_engine_resources(script->engine), *kept);
        luc_free(ctx, kept);
    }
    luc_table_free(ctx, &script->named);
    script->named = (luc_table){0};
}

static bool find_handle(const luc_call *call, luc_value value, const luc_native_class *kind,
                        const char *type, luc_resource *handle)
{
    const luc_script_resource *held = luc_value_data(value, kind);
    if (held) {
        *handle = held->handle;
        return true;
    }
    if (luc_value_type(value) != LUC_TYPE_STRING) {
        const bool is_unset = luc_value_type(value) == LUC_TYPE_EMPTY;
        return luc_basic_raise(call->vm, is_unset ? LUC_FAULT_OBJECT_REQUIRED : LUC_FAULT_TYPE,
                               "this needs a %s or the name of one, not %s%s", kind->name,
                               luc_value_type_name(value),
                               is_unset ? "; load it first, with Set" : "");
    }
    luc_error err;
    return luc_value_to_text(call->vm, value, &value) && hold(call, type, value, NULL, handle) &&
           (keep_named(call->user, *handle, &err) || luc_script_raise(call, &err));
}

void *luc_script_resolve(const luc_call *call, luc_value value, const luc_native_class *kind,
                         const char *type)
{
    luc_resource handle = {0};
    if (!find_handle(call, value, kind, type, &handle))
        return NULL;
    luc_error err;
    void *object =
        luc_resource_get(luc_engine_resources(luc_script_engine(call)), handle, type, &err);
    if (!object)
        luc_script_raise(call, &err);
    return object;
}

void *luc_script_hold(luc_call *call, const luc_native_class *kind, const char *type,
                      const char *options)
{
    call->result = call->args[0];
    if (luc_value_type(call->result) == LUC_TYPE_STRING) {
        luc_value name;
        luc_resource listed;
        if (!luc_value_to_text(call->vm, call->args[0], &name))
            return NULL;
        const bool is_id = luc_resource_find(luc_engine_resources(luc_script_engine(call)),
                                             luc_value_text(name, NULL), &listed, NULL);
        luc_call load = {.vm = call->vm, .user = call->user, .args = &name, .count = 1};
        if (!luc_script_load(&load, kind, type, is_id ? NULL : options))
            return NULL;
        call->result = load.result;
    }
    return luc_script_resolve(call, call->result, kind, type);
}

const char *luc_script_resource_path(const luc_call *call, luc_value value,
                                     const luc_native_class *kind)
{
    const luc_script_resource *held = luc_value_data(value, kind);
    const luc_resources *resources = luc_engine_resources(luc_script_engine(call));
    luc_resource_info info;
    return luc_resource_describe(resources, held->handle, &info) ? info.path : "";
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

bool luc_script_gather(luc_script_items *list, const luc_call *call, luc_value item)
{
    luc_error err;
    luc_value *items = luc_grow(luc_engine_context(luc_script_engine(call)), list->items,
                                &list->capacity, list->count + 1, sizeof *items, &err);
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
    luc_free(luc_engine_context(luc_script_engine(call)), list->items);
    return is_given;
}
