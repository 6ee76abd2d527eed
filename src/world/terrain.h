/* What a map's tiles are to bodies, paths, rays and light: blocks, cell by cell. It is derived from
 * the map, by the conventions of docs/tiled.md, and follows its changes. */
#ifndef LUC_WORLD_TERRAIN_H
#define LUC_WORLD_TERRAIN_H

#include <lucero/entity.h>

#include "world/box.h"

/* The height of a wall that was given none. Nothing stands on it. */
#define LUC_ENDLESS LUC_FIXED(8000)

/* The way in which a block's top rises. East is +x and south is +y. */
typedef enum luc_ramp {
    LUC_RAMP_NONE,
    LUC_RAMP_EAST,
    LUC_RAMP_WEST,
    LUC_RAMP_SOUTH,
    LUC_RAMP_NORTH
} luc_ramp;

enum {
    LUC_BLOCK_SOLID = 1,   /* It stops bodies. A floor is a solid block of no height. */
    LUC_BLOCK_ONE_WAY = 2, /* With SOLID: only its top does, and only from above. */
    LUC_BLOCK_OPAQUE = 4,  /* It stops sight and light. */
    LUC_BLOCK_LADDER = 8,
    LUC_BLOCK_NO_LEDGE = 16
};

typedef struct luc_block {
    /* x and y are from the cell's corner, and lie within the cell. From the side, z is 0 to 1 and
     * the top is at low.y. */
    luc_box box;
    luc_fixed drop; /* How far a ramp's top is below the box's at its low edge. */
    luc_fixed cost; /* Of walking on it; 1 is usual, and it is above 0. */
    int32_t layer;
    uint16_t crumble_ticks, regrow_ticks; /* 0 for never. */
    uint8_t ramp, flags;
} luc_block;

/* A cell's blocks, by the height of their tops from the lowest. It is good until a tile changes. */
typedef struct luc_column {
    const luc_block *blocks;
    size_t count;
} luc_column;

/* What the conventions say of a tile in a layer, for drawing and light. */
typedef struct luc_tile_traits {
    luc_box box;     /* All its footprint, from its own cell's corner, up to its stated height. */
    bool has_height; /* Else `box` is flat, and only the picture tells how tall it is. */
    bool is_solid;   /* More than a floor. */
    bool fades, is_roof;
    luc_ramp ramp;
    luc_fixed drop;
    luc_color light; /* 0 for none. */
    luc_fixed light_radius, light_flicker;
} luc_tile_traits;

typedef struct luc_terrain luc_terrain;

/* It fails, naming the layer or tile, if the map breaks the conventions. */
luc_terrain *luc_terrain_create(luc_context *ctx, luc_map *map, luc_view view, luc_error *err);
void luc_terrain_destroy(luc_terrain *terrain);

/* Any cell will do. Those beyond the map are endless walls, unless its edges are open; from the
 * side only those to its left and right are. */
luc_column luc_terrain_at(const luc_terrain *terrain, int32_t x, int32_t y);
/* Grows with each change of a tile. */
uint32_t luc_terrain_version(const luc_terrain *terrain);
/* The lowest z of any block; from the side, the y of the map's bottom. */
luc_fixed luc_terrain_bottom(const luc_terrain *terrain);
/* NULL for an empty cell. It lives as long as the terrain. */
const luc_tile_traits *luc_terrain_traits(const luc_terrain *terrain, int32_t layer,
                                          luc_point cell);
/* The height that a layer lies at. */
luc_fixed luc_terrain_layer_z(const luc_terrain *terrain, int32_t layer);

/* The z of a block's top over a point, which is from the cell's corner and is brought into the
 * block. From the side it is the y of the top at `x`. */
luc_fixed luc_block_top(const luc_block *block, luc_view view, luc_fixed x, luc_fixed y);
/* The highest solid top under a position, or at it, that is not endless. Not from the side. */
bool luc_terrain_ground(const luc_terrain *terrain, luc_vector position, luc_fixed *z);
/* Where a line first meets a block with one of these flags. Ramps and floors count as they are. */
bool luc_terrain_cast(const luc_terrain *terrain, luc_vector from, luc_vector to, uint32_t flags,
                      luc_hit *hit);

#endif
