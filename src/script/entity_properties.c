/* Assigns an object's properties, from Tiled, to its entity's fields. */
#include <string.h>

#include "basic/extension.h"
#include "script/host.h"
#include "script/maps.h"
#include "world/object_traits.h"
#include "world/terrain/conventions.h"

static const luc_member *find_assignable(const luc_class *kind, const char *name)
{
    const luc_member *member = luc_name_table_find(&kind->members, luc_name_of(name).key);
    const bool is_assignable =
        member && !member->is_private &&
        (member->is_field || member->let.procedure || member->let.binding || member->set.procedure);
    return is_assignable ? member : NULL;
}

const luc_member *luc_script_member_for(const luc_class *kind, const char *property)
{
    char joined[LUC_MAX_NAME_BYTES + 1];
    size_t length = 0;
    for (const char *letter = property; *letter && length < LUC_MAX_NAME_BYTES; letter++) {
        if (!strchr("_- ", *letter))
            joined[length++] = *letter;
    }
    joined[length] = '\0';
    const luc_member *member = find_assignable(kind, property);
    return member ? member : find_assignable(kind, joined);
}

bool luc_script_is_convention(const char *name)
{
    for (size_t index = 0; luc_object_trait_name(index); index++) {
        if (luc_names_match(name, luc_object_trait_name(index)))
            return true;
    }
    return false;
}

/* A reference gives the other object's entity, or if it has none its MapObject. */
static bool value_of(const luc_call *call, const luc_property *property, luc_value *value)
{
    const luc_script_world_host *host = &((const luc_script *)call->user)->world;
    if (property->type != LUC_PROPERTY_OBJECT)
        return luc_script_property_value(call, property, value);
    luc_map *map = luc_world_get_info(host->world)->map;
    const int32_t id = luc_script_whole(property->number);
    const luc_entity entity = luc_world_find_object(host->world, id);
    const luc_map_object *object = luc_map_get_object(map, id);
    return entity.index || !object
               ? luc_script_entity_value(call, entity, value)
               : luc_script_new_map_object(call, luc_pin_value(call->vm, host->map), map, object,
                                           value);
}

/* A member of Entity's own would say only that its argument is wrong. */
static bool assign(const luc_call *call, luc_value entity, const luc_member *member,
                   luc_value value, const luc_map_object *object)
{
    return luc_basic_assign(call->vm, entity, member->name.text, value, NULL) ||
           (call->vm->failure.stop == LUC_STOP_ERROR &&
            luc_failure_prefix(call->vm, "object %d of the map", (int)object->id));
}

bool luc_script_assign_properties(const luc_call *call, luc_value entity,
                                  const luc_map_object *object)
{
    for (const luc_property *property = object->properties; property && luc_is_object(entity);
         property = property->next) {
        const luc_member *member =
            luc_script_member_for(luc_as_object(entity)->kind, property->name);
        luc_value value;
        /* The world has applied its conventions already. */
        if (member && !(member->let.binding && luc_script_is_convention(property->name)) &&
            (!value_of(call, property, &value) || !assign(call, entity, member, value, object)))
            return false;
    }
    return true;
}
