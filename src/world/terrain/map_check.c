#include "world/terrain/map_check.h"

#include <stdio.h>

#include "base/context.h"
#include "base/suggestion.h"
#include "world/object_traits.h"
#include "world/terrain/tile_blocks.h"
#include "world/world.h"

/* A body may overlap a wall by this much, as one that was placed by eye does. */
#define LEEWAY (LUC_FIXED_ONE / 8)

typedef enum owner_kind {
    OF_MAP,
    OF_TILE_LAYER, /* Or of a group. */
    OF_OTHER_LAYER,
    OF_LAID_TILE, /* One that is in a layer, or its tileset. */
    OF_SPARE_TILE,
    OF_OBJECT
} owner_kind;

/* Marks on a tile. */
enum {
    IS_LAID = 1,
    IS_TOLD_OF = 2
};

typedef struct checker {
    luc_context *ctx;
    luc_resources *resources;
    luc_map *map;
    const char *path;
    luc_view view;
    bool is_plain; /* It has only classes, so it may be no world, and only slips are told of. */
    char place[200];
    uint8_t *marks; /* By the tile's index. */
    size_t told_count, error_count;
} checker;

static void tell(checker *job, luc_log_level level, const luc_error *problem)
{
    luc_log(job->ctx, level, "%s: %s: %s%s%s%s%s", job->path,
            level == LUC_LOG_ERROR ? "error" : "warning", job->place, *job->place ? ": " : "",
            problem->message, *problem->remedy ? "; " : "", problem->remedy);
    job->told_count++;
    job->error_count += level == LUC_LOG_ERROR;
}

#define TELL(job, level, ...)                               \
    do {                                                    \
        luc_error told;                                     \
        luc_error_set(&told, LUC_ERR_CORRUPT, __VA_ARGS__); \
        tell(job, level, &told);                            \
    } while (0)

#define GO_TO(job, ...) snprintf((job)->place, sizeof(job)->place, __VA_ARGS__)

static void go_to_tile(checker *job, const luc_map_tile *tile)
{
    GO_TO(job, "tile %d of tileset \"%.60s\"", (int)tile->id, tile->tileset);
}

static void go_to_layer(checker *job, int32_t layer)
{
    GO_TO(job, "layer \"%.60s\"", luc_map_get_layer(job->map, layer)->name);
}

static bool is_object_trait(const char *name)
{
    size_t index = 0;
    while (luc_object_trait_name(index) && !luc_names_match(name, luc_object_trait_name(index)))
        index++;
    return luc_object_trait_name(index) != NULL;
}

static bool is_heeded(luc_convention which, owner_kind owner)
{
    if (owner == OF_OBJECT)
        return which >= LUC_TILE_LIGHT;
    if (owner == OF_OTHER_LAYER)
        return which == LUC_TILE_Z || which == LUC_TILE_SOLID;
    return luc_convention_is_for_maps(which) == (owner == OF_MAP);
}

/* A slip seldom changes the first letter, and "weight" is no slip for "height". */
static void consider(luc_suggestion *suggestion, const char *name)
{
    if (luc_fold_ascii(*suggestion->wanted) == luc_fold_ascii(*name))
        luc_suggestion_consider(suggestion, name);
}

static void check_spelling(checker *job, const char *name, owner_kind owner)
{
    luc_suggestion suggestion = {.wanted = name};
    for (luc_convention which = 0; which < LUC_CONVENTION_COUNT; which++) {
        if (is_heeded(which, owner) && luc_convention_suits(which, job->view))
            consider(&suggestion, luc_convention_rule(which)->name);
    }
    for (size_t index = 0; owner >= OF_SPARE_TILE && luc_object_trait_name(index); index++)
        consider(&suggestion, luc_object_trait_name(index));
    if (suggestion.best)
        TELL(job, LUC_LOG_WARNING, "the property \"%.40s\" means nothing to a world%s", name,
             luc_suggestion_text(&suggestion));
}

static void refuse_in_view(checker *job, const char *name)
{
    const bool is_side = job->view == LUC_VIEW_SIDE;
    TELL(job, LUC_LOG_ERROR,
         "the property \"%.40s\" means nothing in a map that is seen from %s; %s", name,
         is_side ? "the side" : "above",
         is_side ? "rename it, or give the map the property view = top" : "rename it or remove it");
}

static void check_property(checker *job, const luc_property *property, const luc_property *list,
                           owner_kind owner)
{
    static const char *const owners[] = {"a map",  "a layer", "a layer with no tiles",
                                         "a tile", "a tile",  "an object"};
    const char *name = property->name;
    const luc_convention which = luc_convention_named(name);
    const bool is_known = which < LUC_CONVENTION_COUNT;
    luc_error err;
    if (is_known && is_heeded(which, owner)) {
        const bool suits = luc_convention_suits(which, job->view);
        if (!suits && owner != OF_SPARE_TILE)
            refuse_in_view(job, name);
        else if (suits && property == luc_property_match(list, luc_convention_rule(which)->name) &&
                 !luc_stated_add(&(luc_stated){0}, which, list, &err))
            tell(job, LUC_LOG_ERROR, &err);
    } else if (owner >= OF_LAID_TILE && is_object_trait(name)) {
        if (owner == OF_OBJECT && job->view == LUC_VIEW_SIDE &&
            (luc_names_match(name, "z") || luc_names_match(name, "depth")))
            refuse_in_view(job, name);
    } else if (!is_known) {
        check_spelling(job, name, owner);
    } else if (owner != OF_OBJECT) {
        /* On an object it may be a field of its class. */
        TELL(job, LUC_LOG_WARNING, "the property \"%.40s\" means nothing on %s; it belongs on %s",
             name, owners[owner], luc_convention_is_for_maps(which) ? "the map" : "a tile");
    }
}

static void check_properties(checker *job, const luc_property *list, owner_kind owner)
{
    for (const luc_property *property = list; property; property = property->next)
        check_property(job, property, list, owner);
}

static uint8_t *marks_of(const checker *job, const luc_map_tile *tile)
{
    return &job->marks[((const luc_tiled_tile *)tile)->index];
}

static void check_tilesets(checker *job)
{
    const luc_tiled_map *tiled = &job->map->tiled;
    for (const luc_tiled_tileset *set = tiled->tilesets; set; set = set->next) {
        bool is_laid = false;
        for (size_t entry = 1; set->properties && entry < tiled->palette_count; entry++)
            is_laid |= luc_tiled_tile_of(tiled->palette[entry])->tileset == set;
        GO_TO(job, "tileset \"%.60s\"", set->name);
        check_properties(job, set->properties, is_laid ? OF_LAID_TILE : OF_SPARE_TILE);

        for (const luc_tiled_tile *tile = set->stated_tiles; tile; tile = tile->next) {
            go_to_tile(job, &tile->info);
            check_properties(job, tile->info.properties,
                             *marks_of(job, &tile->info) & IS_LAID ? OF_LAID_TILE : OF_SPARE_TILE);
        }
    }
}

static void check_companions(checker *job, const luc_stated *stated)
{
    static const luc_convention pairs[][2] = {{LUC_TILE_LOW, LUC_TILE_RAMP},
                                              {LUC_TILE_REGROW, LUC_TILE_CRUMBLE},
                                              {LUC_TILE_LIGHT_RADIUS, LUC_TILE_LIGHT},
                                              {LUC_TILE_LIGHT_FLICKER, LUC_TILE_LIGHT}};
    for (size_t index = 0; index < LUC_COUNT_OF(pairs); index++) {
        if (stated->values[pairs[index][0]] && !luc_is_stated(stated, pairs[index][1]))
            TELL(job, LUC_LOG_WARNING, "\"%s\" does nothing without \"%s\"",
                 luc_convention_rule(pairs[index][0])->name,
                 luc_convention_rule(pairs[index][1])->name);
    }
}

static void check_shapes(checker *job, const luc_placed_tile *tile)
{
    const luc_map_object *shape = tile->cell.tile->shapes;
    const bool is_solid = luc_tile_get_traits(tile).is_solid;
    if (shape && !is_solid && !luc_is_stated(&tile->stated, LUC_TILE_SOLID))
        TELL(job, LUC_LOG_WARNING,
             "it has a collision shape, but nothing collides with it; give it the property solid");
    for (; shape && is_solid; shape = shape->next) {
        if (!luc_tile_shape_is_exact(shape))
            TELL(job, LUC_LOG_WARNING,
                 "its collision shape %d is not an upright rectangle or right triangle, so the "
                 "rectangle round it is used",
                 (int)shape->id);
    }
}

/* Checks how a tile's properties go together. Returns whether it is more than a floor. */
static bool check_tile(checker *job, luc_map_cell cell, const luc_stated *layer, bool is_laid)
{
    luc_placed_tile tile = {
        .cell = cell, .view = job->view, .cell_size = job->map->tiled.info.cell_size};
    /* Wrong values have been told of. */
    if (!luc_stated_by_tile(&tile.stated, cell.tile, layer, job->view, NULL))
        return false;
    uint8_t *marks = marks_of(job, cell.tile);
    const luc_tile_traits traits = luc_tile_get_traits(&tile);
    if (*marks & IS_TOLD_OF)
        return traits.is_solid;

    const size_t told_count = job->told_count;
    luc_error err;
    go_to_tile(job, cell.tile);
    if (!luc_stated_agree(&tile.stated, &err))
        tell(job, LUC_LOG_ERROR, &err);
    check_companions(job, &tile.stated);
    if (is_laid && job->view == LUC_VIEW_SIDE && !job->is_plain)
        check_shapes(job, &tile);
    *marks |= job->told_count > told_count ? IS_TOLD_OF : 0;
    return traits.is_solid;
}

static void check_spare_tiles(checker *job)
{
    for (const luc_tiled_tileset *set = job->map->tiled.tilesets; set; set = set->next) {
        for (const luc_tiled_tile *tile = set->stated_tiles; tile; tile = tile->next) {
            if (!(*marks_of(job, &tile->info) & IS_LAID))
                check_tile(job, (luc_map_cell){&tile->info, 0}, &(luc_stated){0}, false);
        }
    }
}

/* `last_layers` has, for each entry of the palette, the last layer that held it, from 1. */
static void check_tile_layer(checker *job, const luc_tiled_layer *layer, int32_t *last_layers)
{
    const luc_map_layer *info = &layer->info;
    luc_stated stated;
    if (!luc_stated_by_layer(&stated, job->map, layer->index, job->view, NULL))
        return;
    const bool is_scenery = luc_layer_is_scenery(info);
    bool has_walls = false;
    for (const luc_tiled_block *block = layer->blocks; block; block = block->next) {
        for (size_t index = 0; index < LUC_COUNT_OF(block->cells); index++) {
            const uint32_t entry = block->cells[index];
            if (entry && last_layers[entry] != layer->index + 1)
                has_walls |= check_tile(job, job->map->tiled.palette[entry], &stated, !is_scenery);
            last_layers[entry] = layer->index + 1;
        }
    }

    go_to_layer(job, layer->index);
    const bool is_astray =
        info->offset.x != 0 ||
        (info->offset.y != 0 && (job->view == LUC_VIEW_SIDE || stated.values[LUC_TILE_Z] == 0));
    if (is_scenery && stated.values[LUC_TILE_SOLID])
        TELL(job, LUC_LOG_WARNING,
             "it is solid, but nothing collides with a layer that has parallax");
    else if (!is_scenery && has_walls && is_astray)
        TELL(job, LUC_LOG_WARNING,
             "its offset of %d,%d moves the pictures of its solid tiles, but not what collides",
             (int)info->offset.x, (int)info->offset.y);
}

static void go_to_object(checker *job, int32_t layer, const luc_map_object *object)
{
    const char *name = *object->name ? object->name : object->class_name;
    GO_TO(job, *name ? "layer \"%.60s\": object %d \"%.60s\"" : "layer \"%.60s\": object %d",
          luc_map_get_layer(job->map, layer)->name, (int)object->id, name);
}

static void check_look(checker *job, const char *type, const char *name, const char *options)
{
    luc_error err;
    luc_resource look;
    if (luc_resource_load(job->resources, type, name, options, &look, &err))
        luc_resource_release(job->resources, look);
    else if (!luc_error_prefix(&err, "its %s does not load", type))
        tell(job, LUC_LOG_ERROR, &err);
}

static void check_object(checker *job, int32_t layer, const luc_map_object *object)
{
    luc_error err;
    for (const luc_property *property = object->properties; property; property = property->next) {
        /* One at a time, so that each mistake is found. */
        luc_property alone = *property;
        luc_map_object simpler = *object;
        alone.next = NULL;
        simpler.properties = &alone;

        luc_object_traits traits;
        if (!luc_object_traits_read(&traits, &simpler, &err)) {
            go_to_layer(job, layer);
            tell(job, LUC_LOG_ERROR, &err);
            continue;
        }
        go_to_object(job, layer, object);
        check_property(job, property, object->properties, OF_OBJECT);
        if (traits.route && !luc_object_find_route(job->map, traits.route, &err))
            tell(job, LUC_LOG_ERROR, &err);
        if (traits.sheet)
            check_look(job, "sheet", traits.sheet, "pivots");
        /* Its height is another property's. */
        if (traits.model && luc_object_traits_read(&traits, object, NULL))
            check_look(job, "model", traits.model, luc_object_model_options(&traits).text);
    }
}

static void check_layers(checker *job, int32_t *last_layers)
{
    for (int32_t index = 0; index < job->map->tiled.info.layer_count; index++) {
        const luc_tiled_layer *layer = &job->map->tiled.layers[index];
        const luc_map_layer_type type = layer->info.type;
        const bool has_tiles = type == LUC_MAP_LAYER_TILES || type == LUC_MAP_LAYER_GROUP;
        go_to_layer(job, index);
        check_properties(job, layer->info.properties, has_tiles ? OF_TILE_LAYER : OF_OTHER_LAYER);
        if (type == LUC_MAP_LAYER_TILES)
            check_tile_layer(job, layer, last_layers);
        for (const luc_map_object *object = layer->info.objects; object; object = object->next)
            check_object(job, index, object);
    }
}

/* An item may be set into a wall up to its middle. */
static bool starts_in_wall(const luc_world *world, const luc_record *record)
{
    luc_box box = luc_record_box_at(world, record, record->state.position);
    const luc_vector half =
        luc_vector_share(luc_vector_subtract(box.high, box.low), LUC_WHOLE_WAY / 2);
    const luc_vector middle = luc_vector_add(box.low, half);
    const luc_vector spare = luc_vector_clamp(half, LEEWAY);
    if (record->state.body == LUC_BODY_ITEM)
        box = (luc_box){middle, middle};
    else
        box = (luc_box){luc_vector_add(box.low, spare), luc_vector_subtract(box.high, spare)};
    if (luc_entity_index_search(&world->index, &box, LUC_BODY_BIT(LUC_BODY_SOLID),
                                world->roster.nearby) > 0)
        return true;

    /* On a slope, the corners by its feet are under the ground. */
    const bool is_side = world->info.view == LUC_VIEW_SIDE;
    const luc_vector points[] = {
        middle,
        {middle.x, is_side ? box.high.y : middle.y, box.low.z},
        {box.low.x, box.low.y, box.high.z},
        {box.high.x, box.low.y, box.high.z},
        {box.low.x, is_side ? middle.y : box.high.y, box.high.z},
        {box.high.x, is_side ? middle.y : box.high.y, box.high.z},
    };
    bool is_inside = false;
    for (size_t index = 0; index < LUC_COUNT_OF(points); index++)
        is_inside |= luc_world_is_solid(world, points[index]);
    return is_inside;
}

static void check_in_play(checker *job)
{
    luc_error err;
    *job->place = '\0';
    luc_world *world =
        luc_world_create(job->ctx, job->map, &(luc_world_desc){.resources = job->resources}, &err);
    if (!world || !luc_world_populate(world, &err))
        tell(job, LUC_LOG_ERROR, &err);
    for (size_t place = 0; world && place < world->roster.order_count; place++) {
        const luc_record *record = luc_record_at(world, world->roster.order[place]);
        if (record->is_removed || !(LUC_BODY_BIT(record->state.body) & LUC_MOVING_BODIES) ||
            !starts_in_wall(world, record))
            continue;
        const luc_vector at = record->state.position;
        go_to_object(job, record->layer, record->object);
        TELL(job, LUC_LOG_WARNING, "it starts inside a wall, at %.2f,%.2f; move it clear",
             at.x / 65536.0, at.y / 65536.0);
    }
    luc_world_destroy(world);
    luc_map_reset(job->map);
}

static bool names_convention(const luc_property *list, owner_kind owner)
{
    for (; list; list = list->next) {
        const luc_convention which = luc_convention_named(list->name);
        if ((which < LUC_CONVENTION_COUNT && is_heeded(which, owner)) ||
            (owner == OF_OBJECT && is_object_trait(list->name)))
            return true;
    }
    return false;
}

static bool follows_conventions(const luc_tiled_map *tiled)
{
    bool follows = names_convention(tiled->info.properties, OF_MAP);
    for (const luc_tiled_tileset *set = tiled->tilesets; set; set = set->next) {
        follows |= names_convention(set->properties, OF_LAID_TILE);
        for (const luc_tiled_tile *tile = set->stated_tiles; tile; tile = tile->next)
            follows |= names_convention(tile->info.properties, OF_LAID_TILE);
    }
    for (int32_t index = 0; index < tiled->info.layer_count; index++) {
        const luc_map_layer *layer = &tiled->layers[index].info;
        follows |=
            names_convention(layer->properties, OF_TILE_LAYER) || luc_layer_is_collision(layer);
        for (const luc_map_object *object = layer->objects; object; object = object->next)
            follows |= names_convention(object->properties, OF_OBJECT);
    }
    return follows;
}

static bool has_classed_object(const luc_tiled_map *tiled)
{
    for (int32_t index = 0; index < tiled->info.layer_count; index++) {
        for (const luc_map_object *object = tiled->layers[index].info.objects; object;
             object = object->next) {
            if (*object->class_name)
                return true;
        }
    }
    return false;
}

static void check_all(checker *job, int32_t *last_layers)
{
    const luc_tiled_map *tiled = &job->map->tiled;
    for (size_t entry = 1; entry < tiled->palette_count; entry++)
        *marks_of(job, tiled->palette[entry].tile) |= IS_LAID;
    check_properties(job, tiled->info.properties, OF_MAP);
    check_tilesets(job);
    check_spare_tiles(job);
    check_layers(job, last_layers);
    if (job->error_count == 0 && !job->is_plain)
        check_in_play(job);
}

size_t luc_map_check(luc_context *ctx, luc_resources *resources, luc_map *map, const char *path)
{
    checker job = {.ctx = ctx, .resources = resources, .map = map, .path = path};
    const luc_tiled_map *tiled = &map->tiled;
    job.is_plain = !follows_conventions(tiled);
    if (job.is_plain && (tiled->info.orientation > LUC_MAP_ISOMETRIC || !has_classed_object(tiled)))
        return 0;

    luc_error err;
    if (!luc_map_choose_view(map, LUC_VIEW_AUTO, &job.view, &err)) {
        /* A game may have its own use for these names, on a grid that it only draws. */
        tell(&job, err.code == LUC_ERR_UNSUPPORTED ? LUC_LOG_WARNING : LUC_LOG_ERROR, &err);
        return job.error_count;
    }
    if (!job.is_plain && !luc_terrain_can_hold(map, &err))
        tell(&job, LUC_LOG_ERROR, &err);

    job.marks = luc_alloc_zeroed(ctx, tiled->tiles.count + 1, sizeof *job.marks, &err);
    int32_t *last_layers =
        job.marks ? luc_alloc_zeroed(ctx, tiled->palette_count + 1, sizeof(int32_t), &err) : NULL;
    if (last_layers)
        check_all(&job, last_layers);
    else
        tell(&job, LUC_LOG_ERROR, &err);
    luc_free(ctx, last_layers);
    luc_free(ctx, job.marks);
    return job.error_count;
}
