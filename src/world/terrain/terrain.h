/* What a map's tiles are to bodies, paths, rays and light: blocks, cell by cell. It is derived from
 * the map, by the conventions of docs/tiled.md, and follows its changes. */
#ifndef LUC_WORLD_TERRAIN_H
#define LUC_WORLD_TERRAIN_H

#include <lucero/entity.h>

#include "world/map/map.h"
#include "world/terrain/column_grid.h"

/* The height of a wall that was given none. Its top is at least this high, and nothing stands on
 * it. */
#define LUC_ENDLESS LUC_FIXED(8000)

/* What the conventions say of a tile in a layer, for drawing and light. */
typedef struct luc_tile_traits {
    luc_box box;     /* All its footprint, from its own cell's corner, up to its stated height. */
    bool has_height; /* Else `box` is flat, and only the picture tells how tall it is. */
    bool is_solid;   /* More than a floor. */
    bool fades, is_roof;
    luc_ramp_side ramp;
    luc_fixed drop;
    uint8_t edges;   /* Of its thin walls: a bit for each, numbered as luc_ramp_side. */
    luc_color light; /* 0 for none. */
    luc_fixed light_radius, light_flicker;
} luc_tile_traits;

typedef struct luc_terrain_extremes {
    luc_fixed bottom, least_cost, top;
} luc_terrain_extremes;

typedef struct luc_terrain {
    luc_map_watcher watcher;
    luc_column_grid grid;
    luc_column beside, beyond; /* Left and right of the map, and above and below it. */
    luc_map *map;
    luc_view view;
    struct luc_terrain_layer *layers;
    luc_fixed bottom;
    luc_fixed least_cost;         /* No block costs less, and it is no more than 1. */
    luc_fixed top;                /* No tile states a greater height, and it is not below 0. */
    luc_terrain_extremes in_file; /* Those three before any tile was changed. */
} luc_terrain;

/* Whether a map lies within LUC_MAX_WORLD_COORDINATE. */
bool luc_terrain_can_hold(const luc_map *map, luc_error *err);
/* It fails, naming the layer or tile, if the map breaks the conventions. */
luc_terrain *luc_terrain_create(luc_context *ctx, luc_map *map, luc_view view, luc_error *err);
void luc_terrain_destroy(luc_terrain *terrain);

/* Any cell will do. Those beyond the map are endless walls, unless its edges are open; from the
 * side only those to its left and right are. */
static inline luc_column luc_terrain_at(const luc_terrain *terrain, int32_t x, int32_t y)
{
    const luc_column_grid *grid = &terrain->grid;
    const uint32_t across = (uint32_t)x - (uint32_t)grid->cells.x;
    const uint32_t down = (uint32_t)y - (uint32_t)grid->cells.y;
    if (across >= (uint32_t)grid->cells.width)
        return terrain->beside;
    if (down >= (uint32_t)grid->cells.height)
        return terrain->beyond;
    return grid->columns[luc_column_grid_get(grid, across, down)];
}

/* Grows with each change of a tile. */
static inline uint32_t luc_terrain_version(const luc_terrain *terrain)
{
    return terrain->map->version;
}

/* The lowest z of any block; from the side, the y of the map's bottom. */
luc_fixed luc_terrain_bottom(const luc_terrain *terrain);
/* NULL for an empty cell. It lives as long as the terrain. */
const luc_tile_traits *luc_terrain_traits(const luc_terrain *terrain, int32_t layer,
                                          luc_point cell);

typedef struct luc_tile_piece {
    luc_block block;
    luc_point offset; /* Of its cell, from the tile's own. */
} luc_tile_piece;

typedef struct luc_tile_pieces {
    luc_tile_piece *items;
    size_t count;
} luc_tile_pieces;

/* Works out an entry of the map's palette for a layer that does not hold it just now. */
bool luc_terrain_learn(luc_terrain *terrain, int32_t layer, uint32_t entry, luc_point cell,
                       luc_error *err);
/* The blocks of an entry that the layer has held, or has learnt. */
luc_tile_pieces luc_terrain_pieces_of(const luc_terrain *terrain, int32_t layer, uint32_t entry);
/* The cells, from its own, that any tile of a layer may put a block in. */
luc_rect luc_terrain_layer_reach(const luc_terrain *terrain, int32_t layer);
/* The height that a layer lies at. */
luc_fixed luc_terrain_layer_z(const luc_terrain *terrain, int32_t layer);

/* The z of a block's top over a point, which is from the cell's corner and is brought into the
 * block. From the side it is the y of the top at `x`. */
luc_fixed luc_block_top(const luc_block *block, luc_view view, luc_fixed x, luc_fixed y);
/* The highest solid top under a position, or at it, that is not endless. Not from the side. */
bool luc_terrain_ground(const luc_terrain *terrain, luc_vector position, luc_fixed *z);
/* Where a line first meets a block with one of these flags. Ramps and floors count as they are.
 * A line may graze a side or run along a top, but cannot pass between two blocks that touch. */
bool luc_terrain_cast(const luc_terrain *terrain, luc_vector from, luc_vector to, uint32_t flags,
                      luc_hit *hit);

#endif
