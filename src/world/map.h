/* A loaded map. A layer's pixels are map pixels before its offset and parallax. */
#ifndef LUC_WORLD_MAP_H
#define LUC_WORLD_MAP_H

#include "world/grid.h"
#include "world/map_art.h"
#include "world/rect_index.h"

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

typedef struct luc_layer_plan {
    luc_rect area;  /* The pixels that its other tiles cover. */
    luc_rect reach; /* What any of those may cover, from the bottom left of its cell's box. */
    bool is_flat;   /* None of it can hide a sprite, so its draws need no depth. */
    luc_map_item *items;
    size_t item_count;
    luc_rect_index index;
    const luc_look *image;
} luc_layer_plan;

/* An entry of the palette. */
typedef struct luc_cell_art {
    luc_stamp stamp;
    bool is_on_grid; /* Else it is empty, or drawn as an item. */
} luc_cell_art;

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

/* Notes what is visible, for luc_map_reset. */
bool luc_map_note_shown(luc_map *map, luc_error *err);

/* Places an object layer's objects, makes them its items and orders their art. */
bool luc_map_plan_objects(luc_map *map, luc_tiled_layer *layer, luc_error *err);

#endif
