#include "world/keeping/map_keeping.h"

#include <string.h>

/* Tiled lets names repeat, so this says how many of the same name come before. */
static int64_t keep_namesakes(luc_stash *stash, const char *name, int64_t count)
{
    return stash->is_loading || count > 0 ? luc_stash_range(stash, name, count, 0, INT32_MAX) : 0;
}

int32_t luc_stash_layer(luc_stash *stash, const luc_map *map, int32_t layer)
{
    const luc_tiled_layer *layers = map->tiled.layers;
    const char *name =
        luc_stash_text(stash, "layer", stash->is_loading ? NULL : layers[layer].info.name);
    int64_t namesakes = 0;
    for (int32_t index = 0; !stash->is_loading && index < layer; index++)
        namesakes += strcmp(layers[index].info.name, name) == 0;
    namesakes = keep_namesakes(stash, "layer_namesakes", namesakes);
    if (!stash->is_loading)
        return layer;
    if (!luc_stash_check(stash, name != NULL, "layer") || !name)
        return -1;
    for (int32_t index = 0; index < map->tiled.info.layer_count; index++) {
        if (strcmp(layers[index].info.name, name) == 0 && namesakes-- == 0)
            return index;
    }
    luc_stash_miss(stash, "the map no longer has the layer \"%.60s\"", name);
    return -1;
}

static void save_tile(luc_stash *stash, const luc_map *map, luc_map_cell contents)
{
    const luc_tiled_tileset *own = luc_tiled_tile_of(contents)->tileset;
    int64_t namesakes = 0;
    for (const luc_tiled_tileset *set = map->tiled.tilesets; set != own; set = set->next)
        namesakes += strcmp(set->name, own->name) == 0;
    luc_stash_text(stash, "tileset", own->name);
    keep_namesakes(stash, "tileset_namesakes", namesakes);
    luc_stash_range(stash, "tile", contents.tile->id, 0, INT32_MAX);
    if (contents.flips)
        LUC_STASH(stash, "flips", &contents.flips);
}

static int64_t load_tile(luc_stash *stash, luc_map *map, const char *name)
{
    int64_t namesakes = keep_namesakes(stash, "tileset_namesakes", 0);
    const int32_t id = (int32_t)luc_stash_range(stash, "tile", 0, 0, INT32_MAX);
    luc_map_cell contents = {0};
    LUC_STASH(stash, "flips", &contents.flips);
    const luc_tiled_tileset *set = map->tiled.tilesets;
    while (set && !(strcmp(set->name, name) == 0 && namesakes-- == 0))
        set = set->next;

    luc_error err = {0};
    uint32_t entry = 0;
    contents.tile =
        set && !luc_stash_has_failed(stash) ? luc_map_tile_in(map, set, id, &err) : NULL;
    if (contents.tile && luc_map_need_entry(map, contents, &entry, &err))
        return entry;
    if (err.code == LUC_ERR_MEMORY)
        luc_error_set(luc_stash_error(stash), err.code, "%s", err.message);
    luc_stash_miss(stash, "the map no longer has tile %d of the tileset \"%.60s\"", (int)id, name);
    return -1;
}

int64_t luc_stash_entry(luc_stash *stash, luc_map *map, uint32_t entry)
{
    if (!stash->is_loading) {
        if (entry)
            save_tile(stash, map, map->tiled.palette[entry]);
        return entry;
    }
    const char *name = luc_stash_text(stash, "tileset", NULL);
    return name ? load_tile(stash, map, name) : 0;
}

/* Cells that follow each other with the same layer and tile share a group. */
static void save_cells(luc_map *map, luc_stash *stash)
{
    const luc_cell_change *changes = map->changes;
    for (size_t first = 0, next = 0; first < map->change_count; first = next) {
        luc_stash_enter(stash, NULL);
        luc_stash_layer(stash, map, changes[first].info.layer);
        luc_stash_entry(stash, map, changes[first].entry);
        luc_stash_enter_list(stash, "at", 0);
        for (; next < map->change_count && changes[next].entry == changes[first].entry &&
               changes[next].info.layer == changes[first].info.layer;
             next++) {
            luc_stash_put(stash, NULL, LUC_STASH_WHOLE, (uint64_t)changes[next].info.cell.x);
            luc_stash_put(stash, NULL, LUC_STASH_WHOLE, (uint64_t)changes[next].info.cell.y);
        }
        luc_stash_leave(stash);
        luc_stash_leave(stash);
    }
}

static void load_cells(luc_map *map, luc_stash *stash)
{
    const int32_t layer = luc_stash_layer(stash, map, 0);
    const int64_t entry = luc_stash_entry(stash, map, 0);
    if (layer < 0 || entry < 0)
        return;
    const luc_map_layer *info = luc_map_get_layer(map, layer);
    if (info->type != LUC_MAP_LAYER_TILES) {
        luc_stash_miss(stash, "the map no longer has the tile layer \"%.60s\"", info->name);
        return;
    }
    const size_t count = luc_stash_enter_list(stash, "at", 0) / 2;
    for (size_t index = 0; index < count && !luc_stash_has_failed(stash); index++) {
        luc_rect cell = {0, 0, 1, 1};
        cell.x = (int32_t)luc_stash_range(stash, NULL, 0, -LUC_GRID_REACH, LUC_GRID_REACH);
        cell.y = (int32_t)luc_stash_range(stash, NULL, 0, -LUC_GRID_REACH, LUC_GRID_REACH);
        if (luc_rect_contains(map->tiled.info.cells, cell))
            luc_map_set_entry(map, layer, (luc_point){cell.x, cell.y}, (uint32_t)entry,
                              luc_stash_error(stash));
        else
            luc_stash_miss(stash, "the map no longer has the cell %d,%d", (int)cell.x, (int)cell.y);
    }
    luc_stash_leave(stash);
}

const luc_map_object *luc_map_object_of_key(luc_map *map, int32_t key, luc_stash *stash)
{
    const luc_map_survey *survey = luc_map_get_survey(map, luc_stash_error(stash));
    const luc_object_note *note = survey ? luc_map_survey_find(survey, key) : NULL;
    return note ? &note->item->object->info : NULL;
}

/* Counts the layers or the objects that are so and were not in the file. `stash` may be NULL. */
static size_t save_switched(const luc_map *map, luc_stash *stash, bool are_layers, bool visible)
{
    size_t count = 0;
    const bool *in_file = map->shown_in_file;
    for (int32_t index = 0; index < map->tiled.info.layer_count; index++) {
        const luc_map_layer *layer = &map->tiled.layers[index].info;
        if (*in_file++ != visible && layer->visible == visible && are_layers && ++count && stash) {
            luc_stash_enter(stash, NULL);
            luc_stash_layer(stash, map, index);
            luc_stash_leave(stash);
        }
        for (const luc_map_object *object = layer->objects; object; object = object->next) {
            if (*in_file++ != visible && object->visible == visible && !are_layers && ++count &&
                stash)
                luc_stash_put(stash, NULL, LUC_STASH_WHOLE,
                              (uint64_t)luc_map_object_key(map, object));
        }
    }
    return count;
}

/* An object that has gone needs no hiding, so it is not missed. */
static void keep_switched(luc_map *map, luc_stash *stash, const char *name, bool are_layers,
                          bool visible)
{
    const size_t count = luc_stash_enter_list(stash, name, 0);
    if (!stash->is_loading)
        save_switched(map, stash, are_layers, visible);
    for (size_t index = 0; index < count; index++) {
        if (are_layers) {
            luc_stash_enter(stash, NULL);
            luc_map_show_layer(map, luc_stash_layer(stash, map, 0), visible);
            luc_stash_leave(stash);
        } else {
            const int32_t key = (int32_t)luc_stash_range(stash, NULL, 0, INT32_MIN, INT32_MAX);
            luc_map_show_object(map, luc_map_object_of_key(map, key, stash), visible);
        }
    }
    luc_stash_leave(stash);
}

bool luc_map_has_changed(const luc_map *map)
{
    return map->change_count > 0 || save_switched(map, NULL, false, false) ||
           save_switched(map, NULL, false, true) || save_switched(map, NULL, true, false) ||
           save_switched(map, NULL, true, true);
}

void luc_map_keep(luc_map *map, luc_stash *stash)
{
    const size_t count = luc_stash_enter_list(stash, "cells", 0);
    if (stash->is_loading)
        luc_map_reset(map);
    else
        save_cells(map, stash);
    for (size_t index = 0; index < count; index++) {
        luc_stash_enter(stash, NULL);
        load_cells(map, stash);
        luc_stash_leave(stash);
    }
    luc_stash_leave(stash);
    keep_switched(map, stash, "shown_layers", true, true);
    keep_switched(map, stash, "hidden_layers", true, false);
    keep_switched(map, stash, "shown_objects", false, true);
    keep_switched(map, stash, "hidden_objects", false, false);
}
