/* The blocks of every cell of a map. Equal columns are kept once, so a cell takes two bytes, and
 * the squares of cells that hold nothing are shared, so a sparse map takes little. */
#ifndef LUC_WORLD_COLUMN_GRID_H
#define LUC_WORLD_COLUMN_GRID_H

#include "base/arena.h"
#include "base/table.h"
#include "world/box.h"

/* The way in which a block's top rises. East is +x and south is +y. */
typedef enum luc_ramp_side {
    LUC_RAMP_NONE,
    LUC_RAMP_EAST,
    LUC_RAMP_WEST,
    LUC_RAMP_SOUTH,
    LUC_RAMP_NORTH
} luc_ramp_side;

enum {
    LUC_BLOCK_SOLID = 1,   /* It stops bodies. A floor is a solid block of no height. */
    LUC_BLOCK_ONE_WAY = 2, /* With SOLID: only its top does, and only from above. */
    LUC_BLOCK_OPAQUE = 4,  /* It stops sight and light, as a floor does too. */
    LUC_BLOCK_LADDER = 8,
    LUC_BLOCK_NO_LEDGE = 16,
    LUC_BLOCK_HAS_COST = 32 /* Its tile states one. */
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

/* 0 is the column of a cell that has been given no block. */
typedef uint16_t luc_column_id;

enum {
    LUC_PATCH_BITS = 4,
    LUC_PATCH_SIDE = 1 << LUC_PATCH_BITS,
    LUC_REGION_BITS = 2 * LUC_PATCH_BITS
};

typedef struct luc_column_patch {
    luc_column_id cells[LUC_PATCH_SIDE * LUC_PATCH_SIDE];
} luc_column_patch;

typedef struct luc_column_region {
    luc_column_patch *patches[LUC_PATCH_SIDE * LUC_PATCH_SIDE];
} luc_column_region;

typedef struct luc_column_grid {
    luc_rect cells;
    luc_column_region **regions;
    uint32_t regions_across;
    luc_column *columns; /* By id. */
    size_t column_count, column_capacity;
    luc_block empty_blocks[1]; /* For column 0, which starts with none. */
    luc_table ids_by_hash;
    luc_column_patch *empty_patch;
    luc_column_region *empty_region;
    luc_block *draft; /* The column that is being put together. */
    size_t draft_count, draft_capacity;
    bool is_from_the_side;
    luc_arena arena;
} luc_column_grid;

static inline uint32_t luc_index_in_patch(uint32_t across, uint32_t down)
{
    return (down & (LUC_PATCH_SIDE - 1)) << LUC_PATCH_BITS | (across & (LUC_PATCH_SIDE - 1));
}

/* A cell is counted from the corner of `cells`, and lies within them. */
static inline luc_column_id luc_column_grid_get(const luc_column_grid *grid, uint32_t across,
                                                uint32_t down)
{
    const luc_column_region *region =
        grid->regions[(down >> LUC_REGION_BITS) * grid->regions_across +
                      (across >> LUC_REGION_BITS)];
    const luc_column_patch *patch =
        region->patches[luc_index_in_patch(across >> LUC_PATCH_BITS, down >> LUC_PATCH_BITS)];
    return patch->cells[luc_index_in_patch(across, down)];
}

/* The grid must be zeroed, and must be freed even after a failure. */
bool luc_column_grid_init(luc_column_grid *grid, luc_context *ctx, luc_rect cells, luc_view view,
                          luc_error *err);
void luc_column_grid_free(luc_column_grid *grid);

/* Adds a block to the draft. The order in which blocks come makes no difference. */
bool luc_column_grid_draft(luc_column_grid *grid, const luc_block *block, luc_error *err);
/* Gives the draft's id. It cannot fail for a column that has had one. */
bool luc_column_grid_finish(luc_column_grid *grid, luc_column_id *id, luc_error *err);
/* It cannot fail for a cell that has held a block. */
bool luc_column_grid_set(luc_column_grid *grid, uint32_t across, uint32_t down, luc_column_id id,
                         luc_error *err);

#endif
