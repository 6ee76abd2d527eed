/* What a game asks of a world's terrain. */
#include "world/world.h"

/* The y of the first solid top at a position or under it. */
static bool find_ground_from_the_side(const luc_terrain *terrain, luc_vector position, luc_fixed *y)
{
    const luc_rect cells = terrain->grid.cells;
    const int32_t column = luc_cell_of(position.x);
    const luc_fixed x = position.x & (LUC_FIXED_ONE - 1);
    if (column < cells.x || column >= cells.x + cells.width)
        return false;

    bool is_found = false;
    for (int32_t row = luc_max(luc_cell_of(position.y - 1), cells.y);
         !is_found && row < cells.y + cells.height; row++) {
        const luc_column blocks = luc_terrain_at(terrain, column, row);
        for (size_t index = 0; index < blocks.count; index++) {
            const luc_block *block = &blocks.blocks[index];
            const luc_fixed top = row * LUC_FIXED_ONE + luc_block_top(block, LUC_VIEW_SIDE, x, 0);
            if (block->flags & LUC_BLOCK_SOLID && x >= block->box.low.x && x < block->box.high.x &&
                top >= position.y && (!is_found || top < *y)) {
                *y = top;
                is_found = true;
            }
        }
    }
    return is_found;
}

bool luc_world_find_ground(const luc_world *world, luc_vector position, luc_vector *ground)
{
    position = luc_vector_clamp(position, LUC_MAX_WORLD_COORDINATE);
    const bool is_found = world->info.view == LUC_VIEW_SIDE
                              ? find_ground_from_the_side(world->terrain, position, &position.y)
                              : luc_terrain_ground(world->terrain, position, &position.z);
    if (is_found && ground)
        *ground = position;
    return is_found;
}

bool luc_world_is_solid(const luc_world *world, luc_vector position)
{
    const luc_view view = world->info.view;
    const luc_column column =
        luc_terrain_at(world->terrain, luc_cell_of(position.x), luc_cell_of(position.y));
    const luc_fixed x = position.x & (LUC_FIXED_ONE - 1), y = position.y & (LUC_FIXED_ONE - 1);
    for (size_t index = 0; index < column.count; index++) {
        const luc_block *block = &column.blocks[index];
        const luc_box *box = &block->box;
        if ((block->flags & (LUC_BLOCK_SOLID | LUC_BLOCK_ONE_WAY)) != LUC_BLOCK_SOLID ||
            x < box->low.x || x >= box->high.x || y < box->low.y || y >= box->high.y)
            continue;
        const luc_fixed top = luc_block_top(block, view, x, y);
        if (view == LUC_VIEW_SIDE ? y >= top : position.z >= box->low.z && position.z < top)
            return true;
    }
    return false;
}
