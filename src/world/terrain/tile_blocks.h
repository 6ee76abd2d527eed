/* The blocks that one tile comes to. */
#ifndef LUC_WORLD_TILE_BLOCKS_H
#define LUC_WORLD_TILE_BLOCKS_H

#include "formats/tiled.h"
#include "world/terrain/conventions.h"
#include "world/terrain/terrain.h"

typedef struct luc_placed_tile {
    luc_map_cell cell;
    luc_stated stated;
    luc_view view;
    luc_size cell_size;
    int32_t layer;
} luc_placed_tile;

/* With no `items`, pieces are only counted. */
static inline void luc_tile_pieces_add(luc_tile_pieces *pieces, luc_point offset, luc_block block)
{
    if (pieces->items)
        pieces->items[pieces->count] = (luc_tile_piece){block, offset};
    pieces->count++;
}

luc_tile_traits luc_tile_get_traits(const luc_placed_tile *tile);
void luc_tile_add_pieces(luc_tile_pieces *pieces, const luc_placed_tile *tile);
/* The thin wall on one side of a box. */
luc_box luc_edge_wall(luc_box box, luc_ramp_side side);

/* In tile_shapes.c: from the side. */
/* Adds blocks like `model`, in the shape of the tile's slope or collision shapes, or of its cell.
 */
void luc_tile_add_shapes(luc_tile_pieces *pieces, const luc_placed_tile *tile, luc_block model);
/* Whether blocks follow a collision shape. If not, they fill the rectangle round it. */
bool luc_tile_shape_is_exact(const luc_map_object *shape);

#endif
