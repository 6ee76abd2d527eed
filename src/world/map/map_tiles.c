/* Finds the tiles of a map's tilesets, and adds to its palette those that it has not used yet. */
#include <string.h>

#include "base/context.h"
#include "base/suggestion.h"
#include "world/map/map.h"

const luc_map_tile *luc_map_get_tile(luc_map *map, const char *tileset, int32_t id, luc_error *err)
{
    luc_suggestion suggestion = {.wanted = tileset ? tileset : ""};
    const luc_tiled_tileset *found = map->tiled.tilesets;
    while (found && strcmp(found->name, suggestion.wanted) != 0)
        found = found->next;
    if (!found) {
        for (const luc_tiled_tileset *each = map->tiled.tilesets; each; each = each->next)
            luc_suggestion_consider(&suggestion, each->name);
        luc_error_set(err, LUC_ERR_NOT_FOUND, "the map has no tileset '%.60s'%s", suggestion.wanted,
                      luc_suggestion_text(&suggestion));
        return NULL;
    }
    return luc_map_tile_in(map, found, id, err);
}

const luc_map_tile *luc_map_tile_in(luc_map *map, const luc_tiled_tileset *tileset, int32_t id,
                                    luc_error *err)
{
    /* How many tiles a sheet has is known only once it is read. */
    const luc_tiled_tile *tile = luc_table_get(&map->tiled.tiles, luc_tiled_tile_key(tileset, id));
    if (id >= 0 && (tile ? tile->picture : tileset->sheet))
        return (const luc_map_tile *)luc_tiled_need_tile(&map->tiled, tileset, id, err);
    luc_error_set(err, LUC_ERR_NOT_FOUND, "tileset \"%.60s\" has no tile %d", tileset->name,
                  (int)id);
    return NULL;
}

const luc_map_tile *luc_map_find_tile(const luc_map *map, const char *class_name)
{
    for (const luc_tiled_tileset *set = map->tiled.tilesets; set && *class_name; set = set->next) {
        for (const luc_tiled_tile *tile = set->stated_tiles; tile; tile = tile->next) {
            if (strcmp(tile->info.class_name, class_name) == 0)
                return &tile->info;
        }
    }
    return NULL;
}

static uint64_t key_of(luc_map_cell contents)
{
    return (uint64_t)luc_tiled_tile_of(contents)->index << 4 | contents.flips;
}

static bool note_entry(luc_map *map, size_t entry, luc_error *err)
{
    const uint64_t key = key_of(map->tiled.palette[entry]);
    uint32_t *number = luc_arena_alloc(&map->tiled.arena, 1, sizeof *number, err);
    if (number)
        *number = (uint32_t)entry;
    return number && luc_table_put(map->ctx, &map->entries, key, number, err);
}

static bool note_entries_of_file(luc_map *map, luc_error *err)
{
    for (size_t entry = 1; entry < map->tiled.palette_count; entry++) {
        if (!note_entry(map, entry, err)) {
            luc_table_free(map->ctx, &map->entries);
            return false;
        }
    }
    return true;
}

static bool make_room(luc_map *map, luc_error *err)
{
    luc_tiled_map *tiled = &map->tiled;
    const size_t count = tiled->palette_count;
    luc_map_cell *cells =
        luc_grow(map->ctx, tiled->palette, &tiled->palette_capacity, count + 1, sizeof *cells, err);
    if (!cells)
        return false;
    tiled->palette = cells;
    if (count < map->art_capacity)
        return true;

    luc_cell_art *arts = luc_arena_alloc(&tiled->arena, count * 2, sizeof *arts, err);
    if (!arts)
        return false;
    map->palette = memcpy(arts, map->palette, count * sizeof *arts);
    map->art_capacity = count * 2;
    return true;
}

static bool add_entry(luc_map *map, luc_map_cell contents, luc_error *err)
{
    const size_t entry = map->tiled.palette_count;
    if (!make_room(map, err))
        return false;
    map->tiled.palette[entry] = contents;
    map->palette[entry] = (luc_cell_art){0};
    if (!luc_map_order_entry(map, entry, err) || !luc_map_art_make(&map->art, err)) {
        luc_map_art_drop_orders(&map->art);
        /* The remedy for a file, of looking at the map in Tiled, would not help. */
        if (err && err->code == LUC_ERR_CORRUPT)
            err->remedy[0] = '\0';
        return false;
    }
    luc_map_finish_entry(map, entry);
    if (!note_entry(map, entry, err))
        return false;
    map->tiled.palette_count++;
    return true;
}

bool luc_map_need_entry(luc_map *map, luc_map_cell contents, uint32_t *entry, luc_error *err)
{
    const luc_tiled_tile *tile = luc_tiled_tile_of(contents);
    *entry = 0;
    if (!tile)
        return true;
    if (luc_table_get(&map->tiled.tiles, luc_tiled_tile_key(tile->tileset, tile->info.id)) !=
        tile) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "tile %d of tileset \"%.60s\" is another map's",
                      (int)tile->info.id, tile->info.tileset);
        return luc_error_suggest(err, "take this map's own from luc_map_get_tile");
    }
    const uint32_t turn = map->grid.orientation == LUC_MAP_HEXAGONAL ? LUC_MAP_TURN_120 : 0;
    if (contents.flips & ~(LUC_MAP_FLIP_X | LUC_MAP_FLIP_Y | LUC_MAP_FLIP_DIAGONAL | turn))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "%u is not a sum of this map's flips",
                             (unsigned)contents.flips);

    if (map->entries.count == 0 && !note_entries_of_file(map, err))
        return false;
    const uint32_t *known = luc_table_get(&map->entries, key_of(contents));
    *entry = known ? *known : (uint32_t)map->tiled.palette_count;
    return known || add_entry(map, contents, err);
}
