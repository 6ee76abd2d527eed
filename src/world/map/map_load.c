/* Prepares a map for drawing. */
#include <stdlib.h>

#include "base/context.h"
#include "world/map/map.h"

enum {
    /* A tile that covers more than this many cells' worth, with its own cell, becomes an item. */
    MAX_CELLS_ACROSS = 12,
    MAX_TILE_ITEMS = 1 << 18
};

bool luc_map_order_entry(luc_map *map, size_t entry, luc_error *err)
{
    const luc_tiled_map *tiled = &map->tiled;
    const luc_tiled_tile *tile = luc_tiled_tile_of(tiled->palette[entry]);
    luc_tile_pose pose = {.flips = tiled->palette[entry].flips, .anchor = {.x = 0, .y = 2}};
    if (tile->tileset->fits_grid)
        pose.box = (luc_tiled_point){(int64_t)tiled->info.cell_size.width * LUC_FIXED_ONE,
                                     (int64_t)tiled->info.cell_size.height * LUC_FIXED_ONE};
    return luc_map_art_order_stamp(&map->art, &map->palette[entry].stamp, tile, pose, err);
}

static bool order_palette(luc_map *map, luc_error *err)
{
    for (size_t entry = 1; entry < map->tiled.palette_count; entry++) {
        if (!luc_map_order_entry(map, entry, err))
            return false;
    }
    return true;
}

static bool order_layer(luc_map *map, luc_tiled_layer *layer, luc_error *err)
{
    if (layer->picture) {
        map->plans[layer->index].image = luc_map_art_order_image(&map->art, layer, err);
        return map->plans[layer->index].image != NULL;
    }
    return layer->info.type != LUC_MAP_LAYER_OBJECTS || luc_map_plan_objects(map, layer, err);
}

void luc_map_finish_entry(luc_map *map, size_t entry)
{
    const luc_size box = map->grid.box;
    const luc_rect cell = {0, -box.height, box.width, box.height};
    luc_cell_art *art = &map->palette[entry];
    luc_stamp_finish(&art->stamp);
    const luc_rect both = luc_extent_union(cell, art->stamp.extent);
    art->is_on_grid = !luc_rect_is_empty(art->stamp.extent) &&
                      both.width <= box.width * MAX_CELLS_ACROSS &&
                      both.height <= box.height * MAX_CELLS_ACROSS;
}

luc_map_item luc_map_tile_item(const luc_map *map, int32_t layer, luc_point cell, luc_stamp *stamp)
{
    const luc_point place = luc_grid_locate(&map->grid, cell);
    const luc_point corner = luc_grid_corner(&map->grid, cell);
    return (luc_map_item){
        .stamp = stamp,
        .anchor = {corner.x, luc_grid_baseline(&map->grid, place.y)},
        .depth = luc_map_row_depth(map, &map->tiled.layers[layer], corner.y),
        .rank = luc_map_rank(map, place.x, place.y),
    };
}

/* Lists the tiles that have been counted as items. `total` counts those of all layers. */
static bool list_tile_items(luc_map *map, const luc_tiled_layer *layer, size_t *total,
                            luc_error *err)
{
    luc_layer_plan *plan = &map->plans[layer->index];
    *total += plan->item_count;
    if (*total > MAX_TILE_ITEMS)
        return luc_error_set(err, LUC_ERR_LIMIT,
                             "the map is over the limit of %d tiles that are over %d cells across",
                             MAX_TILE_ITEMS, MAX_CELLS_ACROSS);
    luc_map_item *item = plan->items =
        luc_arena_alloc(&map->tiled.arena, plan->item_count, sizeof *plan->items, err);
    for (const luc_tiled_block *block = layer->blocks; item && block; block = block->next) {
        for (size_t index = 0; index < LUC_COUNT_OF(block->cells); index++) {
            luc_cell_art *art = &map->palette[block->cells[index]];
            if (luc_cell_art_is_item(art))
                *item++ = luc_map_tile_item(map, layer->index, luc_tiled_cell_at(block, index),
                                            &art->stamp);
        }
    }
    return item != NULL;
}

void luc_map_widen_reach(luc_map *map, int32_t layer, luc_point cell, luc_rect extent)
{
    luc_layer_plan *plan = &map->plans[layer];
    plan->reach = luc_extent_union(plan->reach, extent);
    if (!plan->row_reaches)
        return;
    luc_rect *row =
        &plan->row_reaches[(uint32_t)luc_grid_locate(&map->grid, cell).y % LUC_ROW_REACHES];
    extent.x += luc_grid_corner(&map->grid, cell).x;
    *row = luc_extent_union(*row, extent);
}

void luc_map_finish_plan(luc_map *map, int32_t layer)
{
    luc_layer_plan *plan = &map->plans[layer];
    const luc_size box = map->grid.box;
    const luc_rect boxes = luc_grid_bounds(&map->grid, map->tiled.layers[layer].cells);
    plan->area = (luc_rect){0};
    if (!luc_rect_is_empty(plan->reach))
        plan->area = (luc_rect){boxes.x + plan->reach.x, boxes.y + box.height + plan->reach.y,
                                boxes.width - box.width + plan->reach.width,
                                boxes.height - box.height + plan->reach.height + 1};
    plan->is_flat = plan->tall_count == 0;
}

static bool plan_tiles(luc_map *map, const luc_tiled_layer *layer, size_t *item_total,
                       luc_error *err)
{
    luc_layer_plan *plan = &map->plans[layer->index];
    /* In a larger layer, too many rows would share each. */
    if (layer->blocks && layer->cells.width + layer->cells.height <= 4 * LUC_ROW_REACHES) {
        plan->row_reaches =
            luc_arena_alloc(&map->tiled.arena, LUC_ROW_REACHES, sizeof *plan->row_reaches, err);
        if (!plan->row_reaches)
            return false;
    }
    for (const luc_tiled_block *block = layer->blocks; block; block = block->next) {
        for (size_t index = 0; index < LUC_COUNT_OF(block->cells); index++) {
            const luc_cell_art *art = &map->palette[block->cells[index]];
            plan->item_count += luc_cell_art_is_item(art);
            plan->tall_count += luc_cell_art_is_tall(map, art);
            if (art->is_on_grid)
                luc_map_widen_reach(map, layer->index, luc_tiled_cell_at(block, index),
                                    art->stamp.extent);
        }
    }
    plan->reach_in_file = plan->reach;
    luc_map_finish_plan(map, layer->index);
    return plan->item_count == 0 || list_tile_items(map, layer, item_total, err);
}

static int compare_items(const void *first, const void *second)
{
    const luc_map_item *a = first;
    const luc_map_item *b = second;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return (a->serial > b->serial) - (a->serial < b->serial);
}

static luc_rect extent_of(const luc_map_item *item)
{
    luc_rect extent = {0};
    if (item->stamp) {
        luc_stamp_finish(item->stamp);
        extent = item->stamp->extent;
    }
    for (size_t index = 0; index < item->outline_count; index++)
        extent = luc_extent_union(extent,
                                  (luc_rect){item->outline[index].x, item->outline[index].y, 1, 1});
    return luc_rect_move(extent, item->anchor);
}

static bool index_items(luc_map *map, luc_layer_plan *plan, luc_error *err)
{
    if (plan->item_count == 0)
        return true;
    if (!luc_rect_index_init(&plan->index, &map->tiled.arena, plan->item_count, err))
        return false;
    qsort(plan->items, plan->item_count, sizeof *plan->items, compare_items);
    for (size_t number = 0; number < plan->item_count; number++)
        luc_rect_index_set(&plan->index, number, extent_of(&plan->items[number]));
    luc_rect_index_finish(&plan->index);
    return true;
}

static bool prepare(luc_map *map, bool dither, luc_error *err)
{
    luc_tiled_map *tiled = &map->tiled;
    const size_t layer_count = (size_t)tiled->info.layer_count;
    map->grid = luc_grid_of(tiled);
    tiled->info.bounds = luc_grid_bounds(&map->grid, tiled->info.cells);
    map->tiled_origin = map->grid.shift;
    if (tiled->info.orientation == LUC_MAP_ISOMETRIC)
        map->tiled_origin.x = -(tiled->stated_size.height * map->grid.box.width / 2);

    map->art_capacity = tiled->palette_count;
    map->palette = luc_arena_alloc(&tiled->arena, tiled->palette_count, sizeof *map->palette, err);
    if (map->palette)
        map->plans = luc_arena_alloc(&tiled->arena, layer_count, sizeof *map->plans, err);
    if (!map->plans || !luc_map_art_init(&map->art, tiled, dither, err) || !order_palette(map, err))
        return false;
    for (size_t index = 0; index < layer_count; index++) {
        if (!order_layer(map, &tiled->layers[index], err))
            return false;
    }
    if (!luc_map_art_make(&map->art, err))
        return false;

    for (size_t entry = 1; entry < tiled->palette_count; entry++)
        luc_map_finish_entry(map, entry);
    for (size_t index = 0, item_total = 0; index < layer_count; index++) {
        const luc_tiled_layer *layer = &tiled->layers[index];
        if ((layer->info.type == LUC_MAP_LAYER_TILES &&
             !plan_tiles(map, layer, &item_total, err)) ||
            !index_items(map, &map->plans[index], err))
            return false;
    }
    return true;
}

luc_map *luc_map_load(luc_context *ctx, const char *path, const luc_map_desc *desc, luc_error *err)
{
    luc_map *map = luc_alloc_zeroed(ctx, 1, sizeof *map, err);
    if (!map) {
        luc_error_prefix(err, "%s", path);
        return NULL;
    }
    map->ctx = ctx;
    if (luc_tiled_read(ctx, &map->tiled, path, err)) {
        if (prepare(map, desc && desc->dither, err) && luc_map_note_shown(map, err))
            return map;
        luc_error_prefix(err, "%s", map->art.failed_place ? map->art.failed_place : path);
    }
    luc_map_destroy(map);
    return NULL;
}

void luc_map_destroy(luc_map *map)
{
    if (!map)
        return;
    for (int32_t layer = 0; map->plans && layer < map->tiled.info.layer_count; layer++)
        luc_free(map->ctx, map->plans[layer].placed);
    luc_free(map->ctx, map->changes);
    luc_table_free(map->ctx, &map->entries);
    luc_table_free(map->ctx, &map->objects_by_id);
    luc_table_free(map->ctx, &map->objects_by_name);
    luc_map_art_free(&map->art);
    luc_tiled_free(&map->tiled);
    luc_free(map->ctx, map);
}
