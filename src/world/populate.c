/* Makes entities of a map's objects. */
#include <string.h>

#include "base/context.h"
#include "resource/resources.h"
#include "world/map/map.h"
#include "world/object_traits.h"
#include "world/puppets/puppets.h"
#include "world/terrain/conventions.h"
#include "world/world.h"

typedef struct luc_held_resource {
    struct luc_held_resource *next;
    luc_resource handle;
} held_resource;

/* An object on its way to being an entity. */
typedef struct recruit {
    luc_world *world;
    const luc_map_layer *layer;
    const luc_map_item *item;
    const luc_map_object *object;
    luc_object_traits traits;
    luc_record *record;
} recruit;

bool luc_world_hold(luc_world *world, luc_resource handle, luc_error *err)
{
    for (const held_resource *held = world->held; held; held = held->next) {
        if (held->handle.index == handle.index && held->handle.generation == handle.generation)
            return true;
    }
    held_resource *held = luc_arena_alloc(&world->arena, 1, sizeof *held, err);
    if (!held)
        return false;
    *held = (held_resource){world->held, handle};
    world->held = held;
    luc_resource_hold_again(world->resources, handle);
    return true;
}

void luc_world_release_held(luc_world *world)
{
    for (const held_resource *held = world->held; held; held = held->next)
        luc_resource_release(world->resources, held->handle);
}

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

static void take(luc_fixed *value, luc_optional_fixed given)
{
    if (given.is_set)
        *value = given.value;
}

static void take_size(const recruit *next)
{
    luc_entity_state *state = &next->record->state;
    take(&state->width, next->traits.width);
    take(&state->depth, next->traits.depth);
    take(&state->height, next->traits.height);
}

static luc_fixed in_cells(int64_t half_pixels, int32_t cell_side)
{
    return luc_clamp64(half_pixels * (LUC_FIXED_ONE / 2) / cell_side, -LUC_WORLD_REACH,
                       LUC_WORLD_REACH);
}

static luc_vector anchor_of(const recruit *next)
{
    const luc_map_position at = next->object->position;
    return luc_vector_clamp((luc_vector){at.x, at.y, 0}, LUC_WORLD_REACH);
}

/* Tiled flips a picture about its own middle, which takes its feet away from the anchor. */
static luc_vector flipped_anchor_of(const recruit *next)
{
    const luc_look *look = next->item->stamp->look;
    if (!luc_object_is_mirrored(next->object) || next->object->angle_degrees || !look->sprite)
        return anchor_of(next);
    const int64_t width = luc_sprite_size(look->sprite).width;
    const int64_t pixels = 2 * (int64_t)look->offset.x +
                           (look->scale_x ? luc_tiled_round(width * look->scale_x) : width);
    const luc_fixed across = in_cells(2 * pixels, next->world->cell.width);
    return luc_vector_add(anchor_of(next), (luc_vector){across, -across, 0});
}

/* On an isometric map the anchor is the middle of its feet if the picture reaches below it, and
 * otherwise their nearest corner, as for a tile in a cell. */
static luc_vector measure_picture(const recruit *next)
{
    const luc_world *world = next->world;
    luc_entity_state *state = &next->record->state;
    const luc_rect seen = next->item->stamp->extent;
    const luc_fixed width = in_cells(2 * (int64_t)seen.width, world->cell.width);
    const luc_fixed height = in_cells(2 * (int64_t)seen.height, world->cell.height);
    if (world->info.view == LUC_VIEW_ISOMETRIC) {
        const bool is_wall = LUC_BODY_BIT(state->body) & LUC_WALL_BODIES;
        state->width = state->depth = luc_min(width, is_wall ? LUC_FIXED_ONE : LUC_FIXED(0.5));
        state->height = luc_max(height - state->width, LUC_FIXED(0.25));
        take_size(next);
        return seen.y + seen.height > 0
                   ? flipped_anchor_of(next)
                   : luc_vector_subtract(flipped_anchor_of(next),
                                         (luc_vector){state->width / 2, state->depth / 2, 0});
    }
    state->width = width;
    state->depth = luc_min(luc_min(width, height), LUC_FIXED_ONE);
    state->height = height;
    take_size(next);
    const luc_fixed back = world->info.view == LUC_VIEW_TOP ? state->depth / 2 : 0;
    return luc_vector_add(
        anchor_of(next),
        (luc_vector){in_cells(2 * (int64_t)seen.x + seen.width, world->cell.width),
                     in_cells(2 * ((int64_t)seen.y + seen.height), world->cell.height) - back, 0});
}

/* The box on the grid round a shape, from its anchor. */
static luc_box box_of_shape(const recruit *next)
{
    const luc_tiled_object *object = next->item->object;
    const luc_tiled_point size = object->size;
    const luc_tiled_point corners[] = {{0, 0}, {size.x, 0}, {0, size.y}, size};
    const bool is_polygon = object->info.shape == LUC_MAP_SHAPE_POLYGON;
    const size_t count = is_polygon ? object->info.point_count : LUC_COUNT_OF(corners);
    luc_box box = {0};
    for (size_t index = 0; index < count; index++) {
        const luc_map_position at =
            luc_grid_measure(&next->world->info.map->grid,
                             luc_tiled_turn((is_polygon ? object->points : corners)[index],
                                            object->info.angle_degrees));
        const luc_vector point = luc_vector_clamp((luc_vector){at.x, at.y, 0}, LUC_WORLD_REACH / 2);
        box = index ? luc_box_union(box, (luc_box){point, point}) : (luc_box){point, point};
    }
    return box;
}

static luc_vector measure_shape(const recruit *next)
{
    luc_entity_state *state = &next->record->state;
    const luc_box box = box_of_shape(next);
    const luc_vector size = luc_vector_subtract(box.high, box.low);
    const bool is_side = next->world->info.view == LUC_VIEW_SIDE;
    if (size.x > 0 && size.y > 0) {
        state->width = size.x;
        state->depth = size.y;
        if (is_side || state->body != LUC_BODY_ACTOR)
            state->height = is_side ? size.y : LUC_FIXED(2);
    }
    take_size(next);
    return luc_vector_add(anchor_of(next), (luc_vector){box.low.x + size.x / 2,
                                                        box.low.y + size.y / (is_side ? 1 : 2), 0});
}

/* The top of the blocks that a position is inside, or else its own height. */
static luc_fixed rise_out_of_blocks(const luc_world *world, luc_vector at)
{
    const luc_column column = luc_terrain_at(world->terrain, luc_cell_of(at.x), luc_cell_of(at.y));
    const luc_fixed x = at.x & (LUC_FIXED_ONE - 1), y = at.y & (LUC_FIXED_ONE - 1);
    for (const luc_block *block = column.blocks; block < column.blocks + column.count; block++) {
        const luc_box *box = &block->box;
        if ((block->flags & LUC_BLOCK_SOLID) && box->high.z < LUC_ENDLESS && box->low.z <= at.z &&
            box->low.x <= x && x < box->high.x && box->low.y <= y && y < box->high.y)
            at.z = luc_max(at.z, luc_block_top(block, world->info.view, x, y));
    }
    return at.z;
}

luc_vector luc_world_layer_origin(const luc_world *world, int32_t layer)
{
    const luc_point offset = luc_map_get_layer(world->info.map, layer)->offset;
    const luc_fixed across = in_cells(2 * (int64_t)offset.x, world->cell.width);
    const luc_fixed down = in_cells(2 * (int64_t)offset.y, world->cell.height);
    if (world->info.view == LUC_VIEW_SIDE)
        return (luc_vector){across, down, 0};
    const luc_fixed z = luc_terrain_layer_z(world->terrain, layer);
    if (offset.x == 0 && (offset.y == 0 || (offset.y < 0 && z != 0)))
        return (luc_vector){0, 0, z};
    const luc_vector origin = world->info.view == LUC_VIEW_ISOMETRIC
                                  ? (luc_vector){down + z + across, down + z - across, z}
                                  : (luc_vector){across, down + z, z};
    return luc_vector_clamp(origin, LUC_WORLD_REACH);
}

static luc_fixed choose_height(const recruit *next, luc_vector at)
{
    if (next->traits.z.is_set)
        return at.z + next->traits.z.value;
    const luc_fixed risen = rise_out_of_blocks(next->world, at);
    luc_fixed ground;
    const bool drops = next->record->state.body != LUC_BODY_NONE && risen == at.z;
    return drops && luc_terrain_ground(next->world->terrain, at, &ground) ? ground : risen;
}

static void place(const recruit *next)
{
    luc_record *record = next->record;
    const bool has_picture = next->object->shape == LUC_MAP_SHAPE_TILE;
    luc_vector at =
        luc_vector_add(luc_world_layer_origin(next->world, record->layer),
                       luc_vector_clamp(has_picture ? measure_picture(next) : measure_shape(next),
                                        LUC_WORLD_REACH));
    if (has_picture) {
        const luc_point feet = luc_world_to_pixel(next->world, at);
        record->item = next->item;
        record->item_offset =
            (luc_point){next->object->pixel.x - feet.x, next->object->pixel.y - feet.y};
    }
    if (next->world->info.view != LUC_VIEW_SIDE)
        at.z = choose_height(next, at);
    record->state.position = at;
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
    take(&state->gravity, traits->gravity);
    take(&state->speed, traits->speed);
    if (luc_object_is_mirrored(next->object))
        state->facing_degrees =
            next->world->info.view == LUC_VIEW_ISOMETRIC ? LUC_FIXED(135) : LUC_FIXED(180);
    take(&state->facing_degrees, traits->facing);
}

static bool give_light(const recruit *next, luc_error *err)
{
    const luc_object_traits *traits = &next->traits;
    luc_light light = {traits->light, LUC_USUAL_LIGHT_RADIUS, traits->light_flicker.value};
    take(&light.radius, traits->light_radius);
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
    place(next);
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
        luc_record *record = luc_record_at(world, world->roster.order[place]);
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
        const luc_record *record = luc_record_at(world, world->roster.order[place]);
        LUC_TELL(world, record, create, record->handle);
    }
    for (size_t place = first; place < end; place++) {
        const luc_record *record = luc_record_at(world, world->roster.order[place]);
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
        const luc_record *record = luc_record_at(world, world->roster.order[place]);
        if (record->is_newcomer)
            LUC_TELL(world, record, create, record->handle);
    }
    for (size_t place = 0; place < end; place++) {
        luc_record *record = luc_record_at(world, world->roster.order[place]);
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

/* Entities that came from no layer go with the last layer of objects that has no parallax, or else
 * over the whole map. */
static int32_t choose_entity_layer(const luc_map *map)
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

bool luc_world_read_map(luc_world *world, luc_error *err)
{
    const luc_map *map = world->info.map;
    luc_stated stated = {0};
    if (!luc_map_choose_view(map, world->info.view, &world->info.view, err) ||
        !luc_stated_add(&stated, LUC_MAP_GRAVITY, luc_map_get_info(map)->properties, err) ||
        !luc_stated_add(&stated, LUC_MAP_FOG, luc_map_get_info(map)->properties, err))
        return false;
    luc_world_set_fog(world, stated.values[LUC_MAP_FOG] != 0);
    const luc_fixed usual = world->info.view == LUC_VIEW_SIDE ? LUC_FIXED(50) : LUC_FIXED(30);
    luc_world_set_gravity(world, luc_stated_or(&stated, LUC_MAP_GRAVITY, usual));
    world->entity_layer = choose_entity_layer(map);
    return true;
}
