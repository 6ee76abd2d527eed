#include "script/check_classes.h"

#include "base/context.h"
#include "basic/binding.h"
#include "basic/extension.h"
#include "resource/resources.h"
#include "script/host.h"

bool luc_class_check_add(luc_class_check *check, const luc_unit *unit, luc_error *err)
{
    luc_pin *units = luc_grow(unit->vm->ctx, check->units, &check->unit_capacity,
                              check->unit_count + 1, sizeof *units, err);
    if (!units)
        return false;
    check->units = units;
    if (!luc_value_pin(unit->vm, luc_box_object(unit->object), &units[check->unit_count]))
        return luc_basic_take_error(unit->vm, err);
    check->unit_count++;
    return true;
}

static const luc_unit *unit_at(const luc_class_check *check, size_t index)
{
    return luc_value_data(luc_pin_value(check->script->vm, check->units[index]), &luc_unit_class);
}

/* A class that no script has is a tag, and a property with no field can still be read. So only
 * those that look misspelt are reported. */
static void warn(const luc_class_check *check, const char *path, const luc_map_object *object,
                 const char *what, luc_suggestion *suggestion)
{
    if (suggestion->best)
        luc_log(check->script->vm->ctx, LUC_LOG_WARNING,
                "%s: object %d: no script has its %s '%s'%s", path, (int)object->id, what,
                suggestion->wanted, luc_suggestion_text(suggestion));
}

static void check_properties(const luc_class_check *check, const char *path,
                             const luc_map_object *object, const luc_class *kind)
{
    const luc_class *base = luc_find_native_class(check->script->vm, &luc_script_entity_class);
    for (const luc_property *property = object->properties; property; property = property->next) {
        if (luc_script_member_for(kind, property->name) ||
            luc_script_member_for(base, property->name) || luc_script_is_convention(property->name))
            continue;
        luc_suggestion suggestion = {.wanted = property->name};
        for (uint32_t place = 0; place < kind->members.capacity; place++) {
            const luc_name *name = kind->members.entries[place].named;
            if (name && luc_script_member_for(kind, name->text))
                luc_suggestion_consider(&suggestion, name->text);
        }
        warn(check, path, object, "field", &suggestion);
    }
}

static size_t check_object(const luc_class_check *check, const char *path,
                           const luc_map_object *object)
{
    luc_suggestion suggestion = {.wanted = object->class_name};
    for (size_t index = 0; index < check->unit_count; index++) {
        const luc_class *kind = luc_unit_find_class(unit_at(check, index), object->class_name);
        luc_suggestion_consider_table(&suggestion, &unit_at(check, index)->classes);
        if (!kind)
            continue;
        check_properties(check, path, object, kind);
        luc_error err;
        if (luc_script_check_entity_class(kind, &err))
            return 0;
        luc_log(check->script->vm->ctx, LUC_LOG_ERROR, "%s: object %d: %s; %s", path,
                (int)object->id, err.message, err.remedy);
        return 1;
    }
    warn(check, path, object, "class", &suggestion);
    return 0;
}

static size_t check_map(const luc_class_check *check, const char *path)
{
    luc_resources *resources = luc_engine_resources(check->script->engine);
    luc_resource handle;
    if (!luc_resource_load(resources, "map", path, NULL, &handle, NULL))
        return 0;
    const luc_map *map = luc_resource_get(resources, handle, "map", NULL);
    size_t fault_count = 0;
    for (int32_t layer = 0; layer < luc_map_get_info(map)->layer_count; layer++) {
        for (const luc_map_object *object = luc_map_get_layer(map, layer)->objects; object;
             object = object->next)
            fault_count += *object->class_name ? check_object(check, path, object) : 0;
    }
    luc_resource_release(resources, handle);
    luc_resources_sweep(resources);
    return fault_count;
}

size_t luc_class_check_finish(luc_class_check *check)
{
    size_t fault_count = 0, class_count = 0;
    for (size_t index = 0; index < check->unit_count; index++)
        class_count += unit_at(check, index)->classes.count;
    for (const char *path = NULL; class_count > 0 && (path = luc_store_next(check->maps, path));)
        fault_count += check_map(check, path);
    luc_free(luc_engine_context(check->script->engine), check->units);
    return fault_count;
}
