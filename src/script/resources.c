/* The objects that stand for resources, and the resources that scripts give by name. */
#include "resource/resources.h"
#include "base/context.h"
#include "basic/vm.h"
#include "script/host.h"

enum {
    FIND_INSTRUCTIONS = 200,
    LOAD_INSTRUCTIONS = 50000
};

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
    const char *text = luc_script_read_text(call, name);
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
static bool hold_named(luc_script *script, luc_resource handle, luc_error *err)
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

bool luc_script_hold_for_level(const luc_call *call, luc_resource handle)
{
    luc_error err;
    luc_resource_hold_again(luc_engine_resources(luc_script_engine(call)), handle);
    return hold_named(call->user, handle, &err) || luc_script_raise(call, &err);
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
           (hold_named(call->user, *handle, &err) || luc_script_raise(call, &err));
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
