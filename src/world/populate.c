/* Makes entities of a map's objects. */
#include <string.h>

#include "base/context.h"
#include "world/map/map.h"
#include "world/object_traits.h"
#include "world/puppets/puppets.h"
#include "world/terrain/conventions.h"
#include "world/world.h"

/* An object on its way to being an entity. */
typedef struct recruit {
    luc_world *world;
    const luc_map_layer *layer;
    const luc_map_item *item;
    const luc_map_object *object;
    luc_object_traits traits;
    luc_record *record;
} recruit;

static bool give_sheet(const recruit *next, luc_error *err)
{
    luc_world *world = next->world;
    if (!world->resources)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "its sheet cannot be loaded, as the world was given no resources");
    luc_resource handle;
    if (!luc_resource_load(world->resources, "sheet", next->traits.sheet, "pivots", &handle, err))
        return false;
    if (luc_world_hold(world, handle, err))
        next->record->state.sheet = luc_resource_get(world->resources, handle, "sheet", err);
    luc_resource_release(world->resources, handle);
    return next->record->state.sheet != NULL;
}

static bool give_model(const recruit *next, luc_error *err)
{
    const luc_object_traits *traits = &next->traits;
    const luc_model_options options = luc_object_model_options(traits);
    const luc_entity_model_desc desc = {
        .has_outline = traits->has_model_outline,
        .lacks_shadow = traits->model_shadow.is_set && !traits->model_shadow.value,
    };
    return luc_puppet_load(next->world, next->record, traits->model, options.text, &desc, err);
}

static bool give_tags(const recruit *next, luc_error *err)
{
    const luc_entity entity = next->record->handle;
    const char *const names[] = {next->object->class_name, next->object->name};
    for (size_t index = 0; index < LUC_COUNT_OF(names); index++) {
        if (*names[index] && !luc_entity_add_tag(next->world, entity, names[index], err))
            return false;
    }
    for (const char *rest = next->traits.tags; rest && *(rest += strspn(rest, ", \t\r\n"));) {
        char tag[258] = "";
        const size_t length = strcspn(rest, ", \t\r\n");
        memcpy(tag, rest, luc_min_size(length, sizeof tag - 1));
        if (!luc_entity_add_tag(next->world, entity, tag, err))
            return false;
        rest += length;
    }
    return true;
}

static bool layer_shows(const luc_map *map, const luc_map_layer *layer)
{
    while (layer && layer->visible)
        layer = luc_map_get_layer(map, layer->group);
    return layer == NULL;
}

static void take_traits(const recruit *next)
{
    luc_entity_state *state = luc_entity_edit(next->world, next->record->handle);
    const luc_object_traits *traits = &next->traits;
    const uint32_t opacity = (next->layer->opacity * next->item->object->opacity + 127U) / 255;
    state->body = traits->body;
    state->visible = next->object->visible && layer_shows(next->world->info.map, next->layer);
    state->style.tint = next->layer->tint == LUC_WHITE ? 0 : next->layer->tint;
    state->style.transparency = (uint8_t)(255 - opacity);
    state->opaque = traits->is_opaque;
    state->fades = traits->fades;
    /* Coins and the like stay where they were put. */
    if (traits->body == LUC_BODY_ITEM)
        state->gravity = 0;
    state->gravity = luc_optional_or(traits->gravity, state->gravity);
    state->speed = luc_optional_or(traits->speed, state->speed);
    if (luc_object_is_mirrored(next->object))
        state->facing_degrees =
            next->world->info.view == LUC_VIEW_ISOMETRIC ? LUC_FIXED(135) : LUC_FIXED(180);
    state->facing_degrees = luc_optional_or(traits->facing, state->facing_degrees);
}

static bool give_light(const recruit *next, luc_error *err)
{
    const luc_object_traits *traits = &next->traits;
    const luc_light light = {traits->light,
                             luc_optional_or(traits->light_radius, LUC_USUAL_LIGHT_RADIUS),
                             traits->light_flicker.value};
    return !(traits->light || traits->light_radius.is_set) ||
           luc_entity_set_light(next->world, next->record->handle, &light, err);
}

static bool give_route(const recruit *next, luc_error *err)
{
    const luc_object_traits *traits = &next->traits;
    const luc_map_object *route = luc_object_find_route(next->world->info.map, traits->route, err);
    const luc_route_desc desc = {.mode = (luc_route_mode)traits->route_mode.value,
                                 .wait_ticks = traits->route_wait.value / LUC_FIXED_ONE};
    return route && luc_entity_follow_route(next->world, next->record->handle, route, &desc, err);
}

static bool enlist(recruit *next, int32_t layer, luc_error *err)
{
    luc_world *world = next->world;
    const luc_map_object *object = next->object;
    luc_record *record = luc_roster_add(world, luc_world_find_class(world, object->class_name),
                                        (luc_vector){0}, err);
    if (!record)
        return false;
    next->record = record;
    record->object = object;
    record->layer = layer;
    take_traits(next);
    luc_record_fit_object(world, record, next->item, &next->traits);
    if (object->shape == LUC_MAP_SHAPE_TILE)
        luc_map_show_object(world->info.map, object, false);
    return luc_table_put(world->ctx, &world->entities_by_object, (uint64_t)object->id, record,
                         err) &&
           give_tags(next, err) && give_light(next, err) &&
           luc_entity_set_sight(world, record->handle, next->traits.sight.value, err) &&
           (!next->traits.route || give_route(next, err)) &&
           (!next->traits.sheet || give_sheet(next, err)) &&
           (!next->traits.model || give_model(next, err)) &&
           luc_entity_play(world, record->handle, next->traits.animation, true, err);
}

/* In a solid layer, what has an area and is nothing else is a wall. */
static bool read_traits(recruit *next, bool is_layer_solid, luc_error *err)
{
    const luc_map_object *object = next->object;
    if (!luc_object_traits_read(&next->traits, object, err))
        return false;
    const bool has_area = next->traits.body == LUC_BODY_TRIGGER || object->cell.tile;
    if (is_layer_solid && has_area && !*object->class_name && !object->text &&
        !luc_property_match(object->properties, "body") &&
        !luc_property_match(object->properties, "solid")) {
        next->traits.is_entity = true;
        next->traits.body = LUC_BODY_SOLID;
    }
    return true;
}

/* A layer's items are in the order of drawing, and entities are spawned in that of the file. */
static bool enlist_layer(luc_world *world, int32_t layer, luc_error *err)
{
    const luc_layer_plan *plan = &world->info.map->plans[layer];
    recruit next = {.world = world, .layer = luc_map_get_layer(world->info.map, layer)};
    if (!next.layer->objects || luc_layer_is_scenery(next.layer))
        return true;
    luc_stated stated;
    if (!luc_stated_by_layer(&stated, world->info.map, layer, world->info.view, err))
        return false;
    size_t *by_serial = luc_alloc(world->ctx, plan->item_count, sizeof *by_serial, err);
    bool is_whole = by_serial != NULL;
    for (size_t index = 0; is_whole && index < plan->item_count; index++)
        by_serial[plan->items[index].serial] = index;
    for (size_t serial = 0; is_whole && serial < plan->item_count; serial++) {
        next.item = &plan->items[by_serial[serial]];
        next.object = &next.item->object->info;
        is_whole = read_traits(&next, stated.values[LUC_TILE_SOLID], err) &&
                   (!next.traits.is_entity || enlist(&next, layer, err) ||
                    luc_object_prefix(err, next.object));
    }
    luc_free(world->ctx, by_serial);
    return is_whole || luc_error_prefix(err, "layer \"%s\"", next.layer->name);
}

/* Those that failed to come about have heard nothing, and hear nothing of their removal. */
static void discharge(luc_world *world, size_t first)
{
    for (size_t place = first; place < world->roster.order_count; place++) {
        luc_record *record = luc_record_in_order(world, place);
        record->kind = NULL;
        luc_entity_remove(world, record->handle);
    }
}

bool luc_world_populate(luc_world *world, luc_error *err)
{
    const size_t first = world->roster.order_count;
    for (int32_t layer = 0; layer < luc_map_get_info(world->info.map)->layer_count; layer++) {
        if (!enlist_layer(world, layer, err)) {
            discharge(world, first);
            return false;
        }
    }
    world->is_populated = true;
    const size_t end = world->roster.order_count;
    for (size_t place = first; place < end; place++) {
        const luc_record *record = luc_record_in_order(world, place);
        LUC_TELL(world, record, create, record->handle);
    }
    for (size_t place = first; place < end; place++) {
        const luc_record *record = luc_record_in_order(world, place);
        LUC_TELL(world, record, spawn, record->handle);
    }
    luc_world_settle(world);
    return true;
}

bool luc_world_enlist_newcomer(luc_world *world, int32_t layer, const luc_map_item *item,
                               luc_error *err)
{
    recruit next = {world, luc_map_get_layer(world->info.map, layer), item, &item->object->info};
    luc_stated stated;
    if (luc_layer_is_scenery(next.layer))
        return true;
    if (!luc_stated_by_layer(&stated, world->info.map, layer, world->info.view, err))
        return false;
    if (!read_traits(&next, stated.values[LUC_TILE_SOLID], err) ||
        (next.traits.is_entity && !enlist(&next, layer, err) &&
         !luc_object_prefix(err, next.object)))
        return luc_error_prefix(err, "layer \"%s\"", next.layer->name);
    if (next.record)
        next.record->is_newcomer = world->has_newcomers = true;
    return true;
}

void luc_world_greet_newcomers(luc_world *world)
{
    if (!world->has_newcomers)
        return;
    world->has_newcomers = false;
    const size_t end = world->roster.order_count;
    for (size_t place = 0; place < end; place++) {
        const luc_record *record = luc_record_in_order(world, place);
        if (record->is_newcomer)
            LUC_TELL(world, record, create, record->handle);
    }
    for (size_t place = 0; place < end; place++) {
        luc_record *record = luc_record_in_order(world, place);
        if (record->is_newcomer)
            LUC_TELL(world, record, spawn, record->handle);
        record->is_newcomer = false;
    }
    luc_world_settle(world);
}

luc_entity luc_world_find_object(const luc_world *world, int32_t id)
{
    const luc_record *record = luc_table_get(&world->entities_by_object, (uint64_t)id);
    const bool is_same = record && record->object && record->object->id == id;
    return is_same && !record->is_removed ? record->handle : (luc_entity){0};
}

/* The last layer of objects that has no parallax, or else over the whole map. */
int32_t luc_map_choose_entity_layer(const luc_map *map)
{
    const int32_t count = luc_map_get_info(map)->layer_count;
    for (int32_t index = count; index-- > 0;) {
        const luc_map_layer *layer = luc_map_get_layer(map, index);
        if (layer->type == LUC_MAP_LAYER_OBJECTS && !luc_layer_is_scenery(layer) &&
            layer_shows(map, layer))
            return index;
    }
    return count;
}
