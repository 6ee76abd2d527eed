/* A loaded map. A layer's pixels are map pixels before its offset and parallax. */
#ifndef LUC_WORLD_MAP_H
#define LUC_WORLD_MAP_H

#include "world/map/grid.h"
#include "world/map/map_art.h"
#include "world/map/rect_index.h"

/* What is found through a layer's index: an object, or a tile that reaches so far from its cell
 * that looking for it on the grid would mean visiting many cells out of sight. */
typedef struct luc_map_item {
    luc_stamp *stamp; /* NULL for an object with no picture. */
    const luc_tiled_object *object;
    luc_point anchor;
    int32_t depth;
    int64_t rank; /* Items are drawn by rank, then by serial, lowest first. */
    size_t serial;
    const luc_point *outline; /* From the anchor. */
    size_t outline_count;
} luc_map_item;

enum {
    LUC_ROW_REACHES = 128 /* Rows that are this far apart share one. */
};

typedef struct luc_layer_plan {
    luc_rect area;  /* The pixels that its other tiles cover. */
    luc_rect reach; /* What any of those may cover, from the bottom left of its cell's box. */
    bool is_flat;   /* None of it can hide a sprite, so its draws need no depth. */
    /* What they may cover in each row of the grid, from its baseline. It may be NULL. */
    luc_rect *row_reaches;
    luc_map_item *items;
    size_t item_count;
    luc_rect_index index;
    const luc_look *image;

    /* For changes of its tiles. */
    luc_rect reach_in_file;
    size_t tall_count;    /* Of the tiles that keep it from being flat. */
    luc_map_item *placed; /* The items that the game has placed, by rank. The index lacks them. */
    size_t placed_count, placed_capacity;
} luc_layer_plan;

/* An entry of the palette. */
typedef struct luc_cell_art {
    luc_stamp stamp;
    bool is_on_grid; /* Else it is empty, or drawn as an item. */
} luc_cell_art;

/* A cell that differs from the file. */
typedef struct luc_cell_change {
    luc_map_change info;
    uint32_t entry, entry_in_file; /* Of the palette. */
} luc_cell_change;

/* What is derived from a map's cells, and follows them. */
typedef struct luc_map_watcher {
    struct luc_map_watcher *next;
    /* Called once a cell holds another entry than `before`. If it fails, the change is undone. It
     * must not fail for that, nor when the map has gone back to its file. */
    bool (*hear)(struct luc_map_watcher *watcher, int32_t layer, luc_point cell, uint32_t before,
                 luc_error *err);
} luc_map_watcher;

struct luc_map {
    luc_context *ctx;
    luc_tiled_map tiled;
    luc_grid grid;
    luc_map_art art;
    luc_cell_art *palette;
    luc_layer_plan *plans;
    luc_table objects_by_id;
    const bool *shown_in_file; /* For each layer, and after it for each of its objects. */
    luc_point tiled_origin;    /* The map pixel that Tiled measures images and parallax from. */

    uint32_t version;    /* Grows with each change of a cell. */
    size_t art_capacity; /* Of `palette`, which moves as it grows. Its old stamps stay good. */
    luc_table entries;   /* By tile and flips. It is filled at the first change. */
    luc_cell_change *changes;
    size_t change_count, change_capacity;
    luc_map_watcher *watchers;
    const struct luc_map_survey *survey; /* NULL until a stash needs it. */
    luc_table objects_by_name;           /* The first of each. */
};

/* The entry of the palette that a cell holds; 0 if it is empty. */
static inline uint32_t luc_map_entry_at(const luc_map *map, int32_t layer, luc_point cell)
{
    const luc_tiled_block *block = luc_tiled_find_block(&map->tiled, layer, cell);
    return block ? block->cells[luc_tiled_index_in_block(cell)] : 0;
}

/* Where a cell comes in its layer's order of drawing. */
static inline int64_t luc_map_rank(const luc_map *map, int32_t column, int32_t row)
{
    return (int64_t)(map->tiled.draws_upwards ? -row : row) * (INT64_C(1) << 32) +
           (map->tiled.draws_leftwards ? -column : column);
}

/* The depth of what stands on a map pixel's row, in a layer that is not flat. */
static inline int32_t luc_map_depth(const luc_map *map, const luc_tiled_layer *layer, int32_t y)
{
    const bool reversed = map->tiled.draws_upwards && layer->info.type == LUC_MAP_LAYER_TILES;
    return reversed ? -1 - y : y;
}

/* The depth of a row of tiles, which stand on the centres of their cells. */
static inline int32_t luc_map_row_depth(const luc_map *map, const luc_tiled_layer *layer,
                                        int32_t top)
{
    return luc_map_depth(map, layer, layer->info.offset.y + top + map->grid.box.height / 2);
}

/* In map_load.c */
/* Orders the art of an entry of the palette; and finishes it, once that is made. */
bool luc_map_order_entry(luc_map *map, size_t entry, luc_error *err);
void luc_map_finish_entry(luc_map *map, size_t entry);
/* The item for a cell's tile. */
luc_map_item luc_map_tile_item(const luc_map *map, int32_t layer, luc_point cell, luc_stamp *stamp);
/* Widens a layer's reaches for a tile that is on the grid. */
void luc_map_widen_reach(luc_map *map, int32_t layer, luc_point cell, luc_rect extent);
/* Works out a tile layer's area, and whether it is flat. */
void luc_map_finish_plan(luc_map *map, int32_t layer);

static inline bool luc_cell_art_is_item(const luc_cell_art *art)
{
    return !art->is_on_grid && !luc_rect_is_empty(art->stamp.extent);
}

static inline bool luc_cell_art_is_tall(const luc_map *map, const luc_cell_art *art)
{
    return art->is_on_grid ? art->stamp.extent.y < -map->tiled.info.cell_size.height
                           : luc_cell_art_is_item(art);
}

/* In map_tiles.c */
const luc_map_tile *luc_map_tile_in(luc_map *map, const luc_tiled_tileset *tileset, int32_t id,
                                    luc_error *err);
/* The entry for a tile with its flips, which is made if need be. */
bool luc_map_need_entry(luc_map *map, luc_map_cell contents, uint32_t *entry, luc_error *err);

/* In map_change.c */
/* As luc_map_set_cell, for a cell of a tile layer. */
bool luc_map_set_entry(luc_map *map, int32_t layer, luc_point cell, uint32_t entry, luc_error *err);
/* What the file has in a cell. */
luc_map_cell luc_map_cell_in_file(const luc_map *map, int32_t layer, luc_point cell);
/* Makes the cells read as the file has them, or as they are. Nothing else follows. */
void luc_map_read_as_in_file(luc_map *map, bool as_in_file);
void luc_map_undo_changes(luc_map *map);

/* In map.c */
/* Lets an object be found by its id and its name. */
bool luc_map_note_object(luc_map *map, luc_map_object *object, luc_error *err);
/* Notes what is visible, for luc_map_reset. */
bool luc_map_note_shown(luc_map *map, luc_error *err);

/* In map_objects.c */
/* Places an object layer's objects, makes them its items and orders their art. */
bool luc_map_plan_objects(luc_map *map, luc_tiled_layer *layer, luc_error *err);

#endif
