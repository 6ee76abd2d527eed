/* Map's members for reading and changing tiles. */
#include <string.h>

#include "base/suggestion.h"
#include "script/host.h"
#include "script/maps.h"
#include "world/map/map.h"

enum {
    CHANGE_INSTRUCTIONS = 40,
    FIRST_USE_INSTRUCTIONS = 20000
};

static bool find_tile(const luc_call *call, const luc_map_tile **tile)
{
    int32_t layer;
    const luc_map *map = luc_script_map_with_layer(call, &layer);
    *tile = map ? luc_map_get_cell(map, layer, luc_script_point(call, 1)).tile : NULL;
    return map != NULL;
}

static bool tile_id(luc_call *call)
{
    const luc_map_tile *tile;
    return find_tile(call, &tile) && luc_script_give_long(call, tile ? tile->id : -1);
}

static bool tile_set(luc_call *call)
{
    const luc_map_tile *tile;
    return find_tile(call, &tile) && luc_script_give_text(call, tile ? tile->tileset : "");
}

static bool tile_class(luc_call *call)
{
    const luc_map_tile *tile;
    return find_tile(call, &tile) && luc_script_give_text(call, tile ? tile->class_name : "");
}

static bool tile_property(luc_call *call)
{
    const luc_map_tile *tile;
    return find_tile(call, &tile) &&
           luc_script_give_property(call, tile ? tile->properties : NULL, 3);
}

static const struct {
    char letter;
    uint32_t flip;
} flip_letters[] = {{'x', LUC_MAP_FLIP_X},
                    {'y', LUC_MAP_FLIP_Y},
                    {'d', LUC_MAP_FLIP_DIAGONAL},
                    {'t', LUC_MAP_TURN_120}};

static bool tile_flips(luc_call *call)
{
    int32_t layer;
    const luc_map *map = luc_script_map_with_layer(call, &layer);
    if (!map)
        return false;
    const uint32_t flips = luc_map_get_cell(map, layer, luc_script_point(call, 1)).flips;
    char letters[LUC_COUNT_OF(flip_letters) + 1] = "";
    for (size_t index = 0; index < LUC_COUNT_OF(flip_letters); index++) {
        if (flips & flip_letters[index].flip)
            letters[strlen(letters)] = flip_letters[index].letter;
    }
    return luc_script_give_text(call, letters);
}

static bool read_flips(const luc_call *call, const char *letters, uint32_t *flips)
{
    for (const char *letter = letters; *letter; letter++) {
        size_t index = 0;
        while (index < LUC_COUNT_OF(flip_letters) &&
               luc_fold_ascii(*letter) != (uint32_t)flip_letters[index].letter)
            index++;
        if (index == LUC_COUNT_OF(flip_letters))
            return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                                   "the flips are '%.20s', but must be letters of x, y, d and t",
                                   letters);
        *flips |= flip_letters[index].flip;
    }
    return true;
}

static luc_map *own_to_change(const luc_call *call, int32_t *layer)
{
    return luc_script_may_change(call, "change a map's tiles") &&
                   luc_script_hold_changed_map(call, call->self)
               ? luc_script_map_with_layer(call, layer)
               : NULL;
}

static bool put(const luc_call *call, luc_map *map, int32_t layer, luc_point cell,
                luc_map_cell contents)
{
    const size_t entry_count = map->tiled.palette_count;
    luc_error err;
    if (!luc_map_set_cell(map, layer, cell, contents, &err))
        return luc_basic_charge(call->vm, FIRST_USE_INSTRUCTIONS) && luc_script_raise(call, &err);
    const bool has_read_picture = map->tiled.palette_count > entry_count;
    return luc_basic_charge(call->vm,
                            has_read_picture ? FIRST_USE_INSTRUCTIONS : CHANGE_INSTRUCTIONS);
}

static const luc_map_tile *tile_of_class(const luc_call *call, const luc_map *map, const char *name)
{
    const luc_map_tile *tile = luc_map_find_tile(map, name);
    if (tile)
        return luc_basic_charge(call->vm, ((const luc_tiled_tile *)tile)->index) ? tile : NULL;
    luc_suggestion suggestion = {.wanted = name};
    for (const luc_tiled_tileset *set = map->tiled.tilesets; set; set = set->next) {
        for (const luc_tiled_tile *each = set->stated_tiles; each; each = each->next)
            luc_suggestion_consider(&suggestion, each->info.class_name);
    }
    luc_basic_raise(call->vm, LUC_FAULT_SUBSCRIPT, "the map has no tile of the class '%s'%s", name,
                    luc_suggestion_text(&suggestion));
    return NULL;
}

static const luc_map_tile *tile_of_id(const luc_call *call, luc_map *map, int32_t layer, int32_t id)
{
    const luc_tiled_tileset *first = map->tiled.tilesets;
    const luc_point cell = luc_script_point(call, 1);
    const luc_map_tile *held = luc_map_get_cell(map, layer, cell).tile;
    const char *tileset = luc_script_text(call, 4);
    if (!held)
        held = luc_map_cell_in_file(map, layer, cell).tile;
    if (!*tileset && !held && first && first->next) {
        luc_basic_raise(
            call->vm, LUC_FAULT_ARGUMENT,
            "the map has several tilesets; name one after the tile's id, such as \"%s\"",
            first->name);
        return NULL;
    }
    if (!*tileset && first)
        tileset = held ? held->tileset : first->name;

    luc_error err;
    const luc_map_tile *tile = luc_map_get_tile(map, tileset, id, &err);
    if (!tile)
        luc_basic_raise(call->vm,
                        err.code == LUC_ERR_NOT_FOUND ? LUC_FAULT_SUBSCRIPT : LUC_FAULT_MEMORY,
                        "%s", err.message);
    return tile;
}

static bool set_tile(luc_call *call)
{
    int32_t layer;
    luc_map *map = own_to_change(call, &layer);
    luc_map_cell contents = {NULL, 0};
    if (!map || !read_flips(call, luc_script_text(call, 5), &contents.flips))
        return false;

    const luc_type type = luc_value_type(call->args[3]);
    const bool is_class = type == LUC_TYPE_STRING;
    const double id = luc_value_double(call->args[3]);
    luc_value class_name;
    if (!is_class && type != LUC_TYPE_LONG && type != LUC_TYPE_DOUBLE)
        return luc_basic_raise(call->vm, LUC_FAULT_TYPE,
                               "SetTile takes a tile's id, or the name of its class");
    if (is_class && !luc_value_to_text(call->vm, call->args[3], &class_name))
        return false;
    if (id != -1) {
        contents.tile = is_class ? tile_of_class(call, map, luc_value_text(class_name, NULL))
                                 : tile_of_id(call, map, layer, luc_script_whole(id));
        if (!contents.tile)
            return false;
    }
    return put(call, map, layer, luc_script_point(call, 1), contents);
}

static bool clear_tile(luc_call *call)
{
    int32_t layer;
    luc_map *map = own_to_change(call, &layer);
    return map && put(call, map, layer, luc_script_point(call, 1), (luc_map_cell){NULL, 0});
}

static bool copy_tile(luc_call *call)
{
    int32_t layer;
    luc_map *map = own_to_change(call, &layer);
    return map && put(call, map, layer, luc_script_point(call, 3),
                      luc_map_get_cell(map, layer, luc_script_point(call, 1)));
}

static bool reset_tile(luc_call *call)
{
    int32_t layer;
    luc_map *map = own_to_change(call, &layer);
    const luc_point cell = luc_script_point(call, 1);
    return map && put(call, map, layer, cell, luc_map_cell_in_file(map, layer, cell));
}

const luc_native luc_map_tile_members[] = {
    {"Function Tile(" MAP_LAYER ", " MAP_CELL ") As Long", tile_id,
     "The id of a cell's tile in its tileset, or -1 if the cell is empty."},
    {"Function Tileset(" MAP_LAYER ", " MAP_CELL ") As String", tile_set,
     "The name of that tileset."},
    {"Function TileClass(" MAP_LAYER ", " MAP_CELL ") As String", tile_class,
     "The class of a cell's tile."},
    {"Function TileProperty(" MAP_LAYER ", " MAP_CELL ", " MAP_PROPERTY ") As Variant",
     tile_property, "One of the custom properties of a cell's tile."},
    {"Function TileFlips(" MAP_LAYER ", " MAP_CELL ") As String", tile_flips,
     "How a cell's tile is flipped: any of the letters x, y and d, which swaps x and y. On a "
     "hexagonal map d turns by 60 degrees, and t by 120."},
    {"Sub SetTile(" MAP_LAYER ", " MAP_CELL
     ", tile As Value, Optional tileset As String, Optional flips As String)",
     set_tile,
     "Puts a tile in a cell, by its class or its id. An id is in the tileset that you name, or "
     "else in that of the cell's tile."},
    {"Sub ClearTile(" MAP_LAYER ", " MAP_CELL ")", clear_tile, "Empties a cell."},
    {"Sub CopyTile(" MAP_LAYER ", " MAP_CELL ", toColumn As Number, toRow As Number)", copy_tile,
     "Makes another cell of the layer the same as a cell."},
    {"Sub ResetTile(" MAP_LAYER ", " MAP_CELL ")", reset_tile,
     "Puts back what the file has in a cell."},
    {0},
};
