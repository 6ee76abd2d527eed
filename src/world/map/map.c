/* What a game asks of a map. */
#include "world/map/map.h"

#include <string.h>

const luc_map_info *luc_map_get_info(const luc_map *map)
{
    return &map->tiled.info;
}

luc_point luc_map_to_cell(const luc_map *map, luc_point pixel)
{
    return luc_grid_pick(&map->grid, pixel);
}

luc_point luc_map_cell_center(const luc_map *map, luc_point cell)
{
    const luc_point corner = luc_grid_corner(&map->grid, cell);
    return (luc_point){corner.x + map->grid.box.width / 2, corner.y + map->grid.box.height / 2};
}

luc_point luc_map_to_pixel(const luc_map *map, luc_map_position position)
{
    return luc_grid_to_pixel(&map->grid, position);
}

luc_map_position luc_map_to_position(const luc_map *map, luc_point pixel)
{
    return luc_grid_to_position(&map->grid, pixel);
}

const luc_map_layer *luc_map_get_layer(const luc_map *map, int32_t layer)
{
    return layer >= 0 && layer < map->tiled.info.layer_count ? &map->tiled.layers[layer].info
                                                             : NULL;
}

int32_t luc_map_find_layer(const luc_map *map, const char *name)
{
    for (int32_t layer = 0; layer < map->tiled.info.layer_count; layer++) {
        if (strcmp(map->tiled.layers[layer].info.name, name) == 0)
            return layer;
    }
    return -1;
}

void luc_map_show_layer(luc_map *map, int32_t layer, bool visible)
{
    if (luc_map_get_layer(map, layer))
        map->tiled.layers[layer].info.visible = visible;
}

luc_map_cell luc_map_get_cell(const luc_map *map, int32_t layer, luc_point cell)
{
    const luc_tiled_block *block =
        luc_map_get_layer(map, layer) ? luc_tiled_find_block(&map->tiled, layer, cell) : NULL;
    return block ? map->tiled.palette[block->cells[luc_tiled_index_in_block(cell)]]
                 : (luc_map_cell){NULL, 0};
}

const luc_map_object *luc_map_get_object(const luc_map *map, int32_t id)
{
    return luc_table_get(&map->objects_by_id, (uint64_t)id);
}

/* The key that has that name's object, or that is free for it. */
static uint64_t key_of_name(const luc_map *map, const char *name)
{
    for (uint64_t key = luc_hash_bytes(LUC_HASH_START, name, strlen(name));; key++) {
        const luc_map_object *object = luc_table_get(&map->objects_by_name, key);
        if (!object || strcmp(object->name, name) == 0)
            return key;
    }
}

const luc_map_object *luc_map_find_object(const luc_map *map, const char *name)
{
    return luc_table_get(&map->objects_by_name, key_of_name(map, name));
}

bool luc_map_note_object(luc_map *map, luc_map_object *object, luc_error *err)
{
    const uint64_t key = key_of_name(map, object->name);
    return (luc_table_get(&map->objects_by_name, key) ||
            luc_table_put(map->ctx, &map->objects_by_name, key, object, err)) &&
           (!object->id ||
            luc_table_put(map->ctx, &map->objects_by_id, (uint64_t)object->id, object, err));
}

void luc_map_show_object(luc_map *map, const luc_map_object *object, bool visible)
{
    /* The object is read-only to the game, but it is the map's own. */
    const union {
        const luc_map_object *lent;
        luc_map_object *owned;
    } alias = {object};
    if (map && alias.owned)
        alias.owned->visible = visible;
}

/* Counts the layers and objects, and with `shown` notes which are visible. */
static size_t survey_shown(const luc_map *map, bool *shown)
{
    size_t count = 0;
    for (int32_t index = 0; index < map->tiled.info.layer_count; index++) {
        const luc_map_layer *layer = &map->tiled.layers[index].info;
        if (shown)
            shown[count] = layer->visible;
        count++;
        for (const luc_map_object *object = layer->objects; object;
             object = object->next, count++) {
            if (shown)
                shown[count] = object->visible;
        }
    }
    return count;
}

bool luc_map_note_shown(luc_map *map, luc_error *err)
{
    bool *shown =
        luc_arena_alloc(&map->tiled.arena, survey_shown(map, NULL) + 1, sizeof *shown, err);
    survey_shown(map, shown);
    map->shown_in_file = shown;
    return shown != NULL;
}

void luc_map_reset(luc_map *map)
{
    luc_map_undo_changes(map);
    const bool *shown = map->shown_in_file;
    for (int32_t layer = 0; layer < map->tiled.info.layer_count; layer++) {
        luc_map_show_layer(map, layer, *shown++);
        for (const luc_map_object *object = map->tiled.layers[layer].info.objects; object;
             object = object->next)
            luc_map_show_object(map, object, *shown++);
    }
}
