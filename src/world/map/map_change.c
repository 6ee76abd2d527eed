/* Changes a map's cells. All that a change needs is reserved first, so that one which fails leaves
 * no trace, and going back to the file needs nothing. */
#include <string.h>

#include "base/context.h"
#include "world/map/map.h"

static uint32_t *cell_in(const luc_map *map, int32_t layer, luc_point cell)
{
    return &luc_tiled_find_block(&map->tiled, layer, cell)->cells[luc_tiled_index_in_block(cell)];
}

/* NULL if no cell near it has ever changed. */
static uint32_t *change_number(const luc_map *map, int32_t layer, luc_point cell)
{
    const luc_tiled_block *block = luc_tiled_find_block(&map->tiled, layer, cell);
    return block && block->change_numbers ? &block->change_numbers[luc_tiled_index_in_block(cell)]
                                          : NULL;
}

static bool reserve(luc_map *map, int32_t layer, luc_point cell, uint32_t entry, luc_error *err)
{
    luc_tiled_block *block = luc_tiled_need_block(&map->tiled, layer, cell, err);
    if (block && !block->change_numbers)
        block->change_numbers =
            luc_arena_alloc(&map->tiled.arena, LUC_COUNT_OF(block->cells), sizeof(uint32_t), err);
    if (!block || !block->change_numbers)
        return false;

    luc_cell_change *changes = luc_grow(map->ctx, map->changes, &map->change_capacity,
                                        map->change_count + 1, sizeof *changes, err);
    if (!changes)
        return false;
    map->changes = changes;
    if (!luc_cell_art_is_item(&map->palette[entry]))
        return true;

    luc_layer_plan *plan = &map->plans[layer];
    luc_map_item *placed = luc_grow(map->ctx, plan->placed, &plan->placed_capacity,
                                    plan->placed_count + 1, sizeof *placed, err);
    if (placed)
        plan->placed = placed;
    return placed != NULL;
}

/* The place of the first item that is not before a rank. */
static size_t find_rank(const luc_map_item *items, size_t count, int64_t rank)
{
    size_t low = 0;
    while (low < count) {
        const size_t middle = low + (count - low) / 2;
        if (items[middle].rank < rank)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

/* The index is fixed, so an item of the file stays in it, with no picture while it is away. */
static void show_item(luc_map *map, const luc_cell_change *change, uint32_t entry, bool is_shown)
{
    luc_layer_plan *plan = &map->plans[change->info.layer];
    const luc_map_item item =
        luc_map_tile_item(map, change->info.layer, change->info.cell, &map->palette[entry].stamp);
    if (entry == change->entry_in_file) {
        plan->items[find_rank(plan->items, plan->item_count, item.rank)].stamp =
            is_shown ? item.stamp : NULL;
        return;
    }
    const size_t place = find_rank(plan->placed, plan->placed_count, item.rank);
    luc_map_item *at = &plan->placed[place];
    if (is_shown) {
        memmove(at + 1, at, (plan->placed_count++ - place) * sizeof *at);
        *at = item;
    } else {
        memmove(at, at + 1, (--plan->placed_count - place) * sizeof *at);
    }
}

static void replan(luc_map *map, const luc_cell_change *change, uint32_t before, uint32_t after)
{
    luc_layer_plan *plan = &map->plans[change->info.layer];
    const luc_cell_art *gone = &map->palette[before], *come = &map->palette[after];
    if (luc_cell_art_is_item(gone))
        show_item(map, change, before, false);
    if (luc_cell_art_is_item(come))
        show_item(map, change, after, true);
    if (come->is_on_grid)
        luc_map_widen_reach(map, change->info.layer, change->info.cell, come->stamp.extent);
    plan->tall_count += luc_cell_art_is_tall(map, come);
    plan->tall_count -= luc_cell_art_is_tall(map, gone);
    luc_map_finish_plan(map, change->info.layer);
}

static void record(luc_map *map, int32_t layer, luc_point cell, uint32_t before, uint32_t after)
{
    uint32_t *number = change_number(map, layer, cell);
    if (*number == 0) {
        map->changes[map->change_count++] =
            (luc_cell_change){{layer, cell, map->tiled.palette[before]}, before, before};
        *number = (uint32_t)map->change_count;
    }
    luc_cell_change *change = &map->changes[*number - 1];
    change->entry = after;
    replan(map, change, before, after);
    if (after == change->entry_in_file) {
        *change = map->changes[--map->change_count];
        *change_number(map, change->info.layer, change->info.cell) = *number;
        *number = 0;
    }
    map->version++;
}

static bool tell(const luc_map *map, int32_t layer, luc_point cell, uint32_t before, luc_error *err)
{
    luc_map_watcher *watcher = map->watchers;
    while (watcher && watcher->hear(watcher, layer, cell, before, err))
        watcher = watcher->next;
    return watcher == NULL;
}

bool luc_map_set_entry(luc_map *map, int32_t layer, luc_point cell, uint32_t entry, luc_error *err)
{
    const uint32_t before = luc_map_entry_at(map, layer, cell);
    if (entry == before)
        return true;
    if (!reserve(map, layer, cell, entry, err))
        return false;

    uint32_t *held = cell_in(map, layer, cell);
    *held = entry;
    if (!tell(map, layer, cell, before, err)) {
        *held = before;
        tell(map, layer, cell, entry, NULL);
        return false;
    }
    record(map, layer, cell, before, entry);
    return true;
}

bool luc_map_set_cell(luc_map *map, int32_t layer, luc_point cell, luc_map_cell contents,
                      luc_error *err)
{
    const luc_map_layer *info = luc_map_get_layer(map, layer);
    if (!info)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "the map has no layer %d", (int)layer);
    if (info->type != LUC_MAP_LAYER_TILES)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "layer \"%.60s\" is not a tile layer",
                             info->name);
    const luc_rect cells = map->tiled.info.cells;
    if (luc_rect_is_empty(luc_rect_clip(cells, (luc_rect){cell.x, cell.y, 1, 1}))) {
        /* It is empty, as luc_map_get_cell has it. */
        return !contents.tile ||
               luc_error_set(err, LUC_ERR_ARGUMENT,
                             "cell %d,%d is outside the map, which runs from %d,%d to %d,%d",
                             (int)cell.x, (int)cell.y, (int)cells.x, (int)cells.y,
                             (int)(cells.x + cells.width - 1), (int)(cells.y + cells.height - 1));
    }
    uint32_t entry = 0;
    return luc_map_need_entry(map, contents, &entry, err) &&
           luc_map_set_entry(map, layer, cell, entry, err);
}

const luc_map_change *luc_map_get_change(const luc_map *map, size_t index)
{
    return index < map->change_count ? &map->changes[index].info : NULL;
}

luc_map_cell luc_map_cell_in_file(const luc_map *map, int32_t layer, luc_point cell)
{
    const uint32_t *number = change_number(map, layer, cell);
    return number && *number ? map->changes[*number - 1].info.in_file
                             : luc_map_get_cell(map, layer, cell);
}

void luc_map_read_as_in_file(luc_map *map, bool as_in_file)
{
    for (size_t index = 0; index < map->change_count; index++) {
        const luc_cell_change *change = &map->changes[index];
        *cell_in(map, change->info.layer, change->info.cell) =
            as_in_file ? change->entry_in_file : change->entry;
    }
}

void luc_map_undo_changes(luc_map *map)
{
    luc_map_read_as_in_file(map, true);
    while (map->change_count > 0) {
        const luc_cell_change last = map->changes[map->change_count - 1];
        tell(map, last.info.layer, last.info.cell, last.entry, NULL);
        record(map, last.info.layer, last.info.cell, last.entry, last.entry_in_file);
    }
    for (int32_t layer = 0; layer < map->tiled.info.layer_count; layer++) {
        if (map->tiled.layers[layer].info.type == LUC_MAP_LAYER_TILES) {
            map->plans[layer].reach = map->plans[layer].reach_in_file;
            luc_map_finish_plan(map, layer);
        }
    }
}
