#include "world/terrain/column_grid.h"

#include <string.h>

#include "base/context.h"

enum {
    MAX_BLOCKS_IN_CELL = 255
};

bool luc_column_grid_init(luc_column_grid *grid, luc_context *ctx, luc_rect cells, luc_view view,
                          luc_error *err)
{
    grid->arena.ctx = ctx;
    grid->cells = cells;
    grid->is_from_the_side = view == LUC_VIEW_SIDE;
    grid->regions_across = ((uint32_t)cells.width >> LUC_REGION_BITS) + 1;
    const size_t count = grid->regions_across * (((size_t)cells.height >> LUC_REGION_BITS) + 1);

    grid->regions = luc_arena_alloc(&grid->arena, count, sizeof(luc_column_region *), err);
    if (grid->regions)
        grid->empty_patch = luc_arena_alloc(&grid->arena, 1, sizeof *grid->empty_patch, err);
    if (grid->empty_patch)
        grid->empty_region = luc_arena_alloc(&grid->arena, 1, sizeof *grid->empty_region, err);
    if (!grid->empty_region)
        return false;
    for (size_t index = 0; index < LUC_COUNT_OF(grid->empty_region->patches); index++)
        grid->empty_region->patches[index] = grid->empty_patch;
    for (size_t index = 0; index < count; index++)
        grid->regions[index] = grid->empty_region;

    grid->columns = luc_grow(ctx, NULL, &grid->column_capacity, 1, sizeof *grid->columns, err);
    if (grid->columns)
        grid->columns[grid->column_count++] = (luc_column){grid->empty_blocks, 0};
    return grid->columns != NULL;
}

void luc_column_grid_free(luc_column_grid *grid)
{
    luc_context *ctx = grid->arena.ctx;
    luc_table_free(ctx, &grid->ids_by_hash);
    luc_free(ctx, grid->columns);
    luc_free(ctx, grid->draft);
    luc_arena_free(&grid->arena);
}

/* All that a block is, in the order that blocks are sorted by. */
typedef struct block_key {
    int32_t parts[13];
} block_key;

static block_key key_of(const luc_column_grid *grid, const luc_block *block)
{
    const luc_box *box = &block->box;
    return (block_key){{grid->is_from_the_side ? -box->low.y : box->high.z, block->layer,
                        box->low.x, box->low.y, box->low.z, box->high.x, box->high.y, block->drop,
                        block->ramp, block->cost, block->flags, block->crumble_ticks,
                        block->regrow_ticks}};
}

static int compare_blocks(const luc_column_grid *grid, const luc_block *first,
                          const luc_block *second)
{
    const block_key a = key_of(grid, first), b = key_of(grid, second);
    for (size_t part = 0; part < LUC_COUNT_OF(a.parts); part++) {
        if (a.parts[part] != b.parts[part])
            return a.parts[part] < b.parts[part] ? -1 : 1;
    }
    return 0;
}

static bool is_lasting_floor(const luc_block *block)
{
    return block->box.low.z == block->box.high.z && block->flags & LUC_BLOCK_SOLID &&
           block->crumble_ticks == 0;
}

/* Of the floors at one height, only one is kept: the last that states a cost, or else the last. */
static bool covers(const luc_column_grid *grid, const luc_block *floor, const luc_block *other)
{
    if ((floor->flags ^ other->flags) & LUC_BLOCK_HAS_COST)
        return floor->flags & LUC_BLOCK_HAS_COST;
    return compare_blocks(grid, floor, other) >= 0;
}

bool luc_column_grid_draft(luc_column_grid *grid, const luc_block *block, luc_error *err)
{
    for (size_t index = 0; index < grid->draft_count && is_lasting_floor(block); index++) {
        luc_block *other = &grid->draft[index];
        if (!is_lasting_floor(other) || memcmp(&other->box, &block->box, sizeof block->box) != 0)
            continue;
        if (covers(grid, other, block))
            return true;
        memmove(other, other + 1, (--grid->draft_count - index) * sizeof *other);
        break;
    }

    luc_block *draft = NULL;
    if (grid->draft_count == MAX_BLOCKS_IN_CELL)
        luc_error_set(err, LUC_ERR_LIMIT, "a cell is over the limit of %d floors, walls and shapes",
                      MAX_BLOCKS_IN_CELL);
    else
        draft = luc_grow(grid->arena.ctx, grid->draft, &grid->draft_capacity, grid->draft_count + 1,
                         sizeof *draft, err);
    if (!draft) {
        grid->draft_count = 0;
        return false;
    }
    grid->draft = draft;
    size_t place = grid->draft_count++;
    for (; place > 0 && compare_blocks(grid, &draft[place - 1], block) > 0; place--)
        draft[place] = draft[place - 1];
    draft[place] = *block;
    return true;
}

static uint64_t hash_column(const luc_column_grid *grid, luc_column column)
{
    uint64_t hash = LUC_HASH_START;
    for (size_t index = 0; index < column.count; index++) {
        const block_key key = key_of(grid, &column.blocks[index]);
        for (size_t part = 0; part < LUC_COUNT_OF(key.parts); part++)
            hash = luc_hash_number(hash, (uint32_t)key.parts[part]);
    }
    return hash;
}

static bool columns_are_equal(const luc_column_grid *grid, luc_column a, luc_column b)
{
    bool is_equal = a.count == b.count;
    for (size_t index = 0; is_equal && index < a.count; index++)
        is_equal = compare_blocks(grid, &a.blocks[index], &b.blocks[index]) == 0;
    return is_equal;
}

typedef struct kept_column {
    luc_column_id id;
    luc_block blocks[];
} kept_column;

static const kept_column *keep(luc_column_grid *grid, luc_column column, uint64_t key,
                               luc_error *err)
{
    if (grid->column_count > UINT16_MAX) {
        luc_error_set(
            err, LUC_ERR_LIMIT,
            "the map's cells are over the limit of %d different stacks of floors and walls",
            UINT16_MAX);
        return NULL;
    }
    luc_column *columns = luc_grow(grid->arena.ctx, grid->columns, &grid->column_capacity,
                                   grid->column_count + 1, sizeof *columns, err);
    if (!columns)
        return NULL;
    grid->columns = columns;
    kept_column *kept =
        luc_arena_alloc(&grid->arena, 1, sizeof *kept + column.count * sizeof(luc_block), err);
    if (!kept || !luc_table_put(grid->arena.ctx, &grid->ids_by_hash, key, kept, err))
        return NULL;
    for (size_t index = 0; index < column.count; index++)
        kept->blocks[index] = column.blocks[index];
    kept->id = (luc_column_id)grid->column_count;
    columns[grid->column_count++] = (luc_column){kept->blocks, column.count};
    return kept;
}

bool luc_column_grid_finish(luc_column_grid *grid, luc_column_id *id, luc_error *err)
{
    const luc_column draft = {grid->draft, grid->draft_count};
    grid->draft_count = 0;
    if (draft.count == 0) {
        *id = 0;
        return true;
    }

    uint64_t key = hash_column(grid, draft);
    const kept_column *kept = luc_table_get(&grid->ids_by_hash, key);
    while (kept && !columns_are_equal(grid, grid->columns[kept->id], draft))
        kept = luc_table_get(&grid->ids_by_hash, ++key);
    if (!kept)
        kept = keep(grid, draft, key, err);
    if (kept)
        *id = kept->id;
    return kept != NULL;
}

bool luc_column_grid_set(luc_column_grid *grid, uint32_t across, uint32_t down, luc_column_id id,
                         luc_error *err)
{
    luc_column_region **region = &grid->regions[(down >> LUC_REGION_BITS) * grid->regions_across +
                                                (across >> LUC_REGION_BITS)];
    const uint32_t index = luc_index_in_patch(across >> LUC_PATCH_BITS, down >> LUC_PATCH_BITS);
    if ((*region)->patches[index] == grid->empty_patch) {
        if (id == 0)
            return true;
        if (*region == grid->empty_region) {
            luc_column_region *own = luc_arena_alloc(&grid->arena, 1, sizeof *own, err);
            if (!own)
                return false;
            *own = *grid->empty_region;
            *region = own;
        }
        luc_column_patch *patch = luc_arena_alloc(&grid->arena, 1, sizeof *patch, err);
        if (!patch)
            return false;
        (*region)->patches[index] = patch;
    }
    (*region)->patches[index]->cells[luc_index_in_patch(across, down)] = id;
    return true;
}
