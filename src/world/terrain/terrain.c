/* Derives a map's terrain, and keeps it up with the map's changes. */
#include "world/terrain/terrain.h"

#include <string.h>

#include "world/terrain/tile_blocks.h"

enum {
    /* One for each piece of each tile that is laid, and more where it makes a new stack. */
    MOST_STEPS = 1 << 28,
    STEPS_FOR_BLOCK = 16
};

/* The last column that a piece was added to, and the column that came of it. */
typedef struct addition {
    luc_column_id before, after;
} addition;

/* What an entry of the palette is in one layer. */
typedef struct tile_kind {
    luc_tile_traits traits;
    luc_tile_pieces pieces;
    luc_rect reach; /* The cells of its pieces, from its own. */
    addition *additions;
} tile_kind;

typedef struct luc_terrain_layer {
    luc_stated stated;
    tile_kind **kinds; /* By entry; NULL for one that the layer has never held. */
    size_t kind_capacity;
    luc_rect reach; /* Round those of its kinds. */
} terrain_layer;

static const tile_kind *kind_of(const terrain_layer *layer, uint32_t entry)
{
    return entry < layer->kind_capacity ? layer->kinds[entry] : NULL;
}

static bool make_pieces(luc_terrain *terrain, tile_kind *kind, const luc_placed_tile *tile,
                        luc_error *err)
{
    luc_tile_pieces counted = {NULL, 0};
    luc_tile_add_pieces(&counted, tile);
    if (counted.count == 0)
        return true;
    luc_arena *arena = &terrain->grid.arena;
    kind->pieces.items = luc_arena_alloc(arena, counted.count, sizeof(luc_tile_piece), err);
    if (kind->pieces.items)
        kind->additions = luc_arena_alloc(arena, counted.count, sizeof(addition), err);
    if (!kind->additions)
        return false;

    luc_tile_add_pieces(&kind->pieces, tile);
    for (size_t index = 0; index < counted.count; index++) {
        const luc_point offset = kind->pieces.items[index].offset;
        kind->reach = luc_extent_union(kind->reach, (luc_rect){offset.x, offset.y, 1, 1});
    }
    return true;
}

static void widen_extremes(luc_terrain *terrain, const tile_kind *kind)
{
    for (size_t index = 0; index < kind->pieces.count; index++)
        terrain->least_cost = luc_min(terrain->least_cost, kind->pieces.items[index].block.cost);
    if (terrain->view != LUC_VIEW_SIDE && kind->pieces.count > 0)
        terrain->bottom = luc_min(terrain->bottom, kind->traits.box.low.z);
    terrain->top = luc_max(terrain->top, kind->traits.box.high.z);
}

/* From the arena, which bounds the product of the layers and the palette. */
static bool widen_kinds(luc_terrain *terrain, terrain_layer *layer, uint32_t entry, luc_error *err)
{
    const size_t capacity = luc_min_size(2 * (size_t)entry, terrain->map->art_capacity);
    tile_kind **kinds = luc_arena_alloc(&terrain->grid.arena, capacity, sizeof(tile_kind *), err);
    if (!kinds)
        return false;
    if (layer->kinds)
        memcpy(kinds, layer->kinds, layer->kind_capacity * sizeof(tile_kind *));
    layer->kinds = kinds;
    layer->kind_capacity = capacity;
    return true;
}

static const tile_kind *make_kind(luc_terrain *terrain, int32_t number, uint32_t entry,
                                  luc_error *err)
{
    terrain_layer *layer = &terrain->layers[number];
    const luc_tiled_map *tiled = &terrain->map->tiled;
    const luc_map_layer *info = &tiled->layers[number].info;
    luc_placed_tile tile = {.cell = tiled->palette[entry],
                            .view = terrain->view,
                            .cell_size = tiled->info.cell_size,
                            .layer = number};
    if (!luc_stated_by_tile(&tile.stated, tile.cell.tile, &layer->stated, terrain->view, err))
        return NULL;

    if (!luc_stated_agree(&tile.stated, err)) {
        luc_error_prefix(err, "tile %d of tileset \"%.60s\"", (int)tile.cell.tile->id,
                         tile.cell.tile->tileset);
        return NULL;
    }

    /* Where an empty cell is a floor, a thin wall must not turn it into a pit. */
    luc_stated *stated = &tile.stated;
    if (terrain->grid.columns[0].count > 0 && stated->values[LUC_TILE_EDGE] &&
        stated->values[LUC_TILE_Z] == 0 && !luc_is_stated(stated, LUC_TILE_FLOOR)) {
        stated->mask |= 1U << LUC_TILE_FLOOR;
        stated->values[LUC_TILE_FLOOR] = true;
    }

    if (entry >= layer->kind_capacity && !widen_kinds(terrain, layer, entry, err))
        return NULL;
    tile_kind *kind = luc_arena_alloc(&terrain->grid.arena, 1, sizeof *kind, err);
    if (!kind || (!luc_layer_is_scenery(info) && !make_pieces(terrain, kind, &tile, err)))
        return NULL;
    kind->traits = luc_tile_get_traits(&tile);
    layer->reach = luc_extent_union(layer->reach, kind->reach);
    widen_extremes(terrain, kind);
    return layer->kinds[entry] = kind;
}

static const tile_kind *need_kind(luc_terrain *terrain, int32_t layer, uint32_t entry,
                                  luc_point cell, luc_error *err)
{
    const tile_kind *kind = kind_of(&terrain->layers[layer], entry);
    if (!kind)
        kind = make_kind(terrain, layer, entry, err);
    if (!kind)
        luc_error_prefix(err, "layer \"%.60s\", cell %d,%d",
                         terrain->map->tiled.layers[layer].info.name, (int)cell.x, (int)cell.y);
    return kind;
}

bool luc_terrain_learn(luc_terrain *terrain, int32_t layer, uint32_t entry, luc_point cell,
                       luc_error *err)
{
    return need_kind(terrain, layer, entry, cell, err) != NULL;
}

static bool add_piece(luc_column_grid *grid, const luc_tile_piece *piece, addition *last,
                      luc_point cell, size_t *steps, luc_error *err)
{
    if (++*steps > MOST_STEPS) {
        luc_error_set(err, LUC_ERR_LIMIT,
                      "stacking the map's floors and walls takes over the limit of %d steps",
                      MOST_STEPS);
        return luc_error_suggest(err, "split the map, or let its large tiles overlap less");
    }
    const uint32_t across = (uint32_t)(cell.x + piece->offset.x - grid->cells.x);
    const uint32_t down = (uint32_t)(cell.y + piece->offset.y - grid->cells.y);
    if (across >= (uint32_t)grid->cells.width || down >= (uint32_t)grid->cells.height)
        return true;

    const luc_column_id before = luc_column_grid_get(grid, across, down);
    if (last->before != before || last->after == 0) {
        const luc_column column = grid->columns[before];
        *steps += (column.count + 1) * (column.count + STEPS_FOR_BLOCK);
        for (size_t index = 0; before && index < column.count; index++) {
            if (!luc_column_grid_draft(grid, &column.blocks[index], err))
                return false;
        }
        if (!luc_column_grid_draft(grid, &piece->block, err) ||
            !luc_column_grid_finish(grid, &last->after, err))
            return false;
        last->before = before;
    }
    return luc_column_grid_set(grid, across, down, last->after, err);
}

static bool add_tiles(luc_terrain *terrain, int32_t layer, const luc_tiled_block *block,
                      size_t *steps, luc_error *err)
{
    for (size_t index = 0; index < LUC_COUNT_OF(block->cells); index++) {
        if (block->cells[index] == 0)
            continue;
        const luc_point cell = luc_tiled_cell_at(block, index);
        const tile_kind *kind = need_kind(terrain, layer, block->cells[index], cell, err);
        if (!kind)
            return false;
        for (size_t piece = 0; piece < kind->pieces.count; piece++) {
            if (!add_piece(&terrain->grid, &kind->pieces.items[piece], &kind->additions[piece],
                           cell, steps, err))
                return false;
        }
    }
    return true;
}

static bool add_layers(luc_terrain *terrain, luc_error *err)
{
    const luc_tiled_map *tiled = &terrain->map->tiled;
    terrain->layers = luc_arena_alloc(&terrain->grid.arena, (size_t)tiled->info.layer_count + 1,
                                      sizeof *terrain->layers, err);
    if (!terrain->layers)
        return false;
    size_t steps = 0;
    for (int32_t layer = 0; layer < tiled->info.layer_count; layer++) {
        if (!luc_stated_by_layer(&terrain->layers[layer].stated, terrain->map, layer, terrain->view,
                                 err))
            return false;
        for (const luc_tiled_block *block = tiled->layers[layer].blocks; block;
             block = block->next) {
            if (!add_tiles(terrain, layer, block, &steps, err))
                return false;
        }
    }
    return true;
}

/* Drafts the blocks that one layer's tiles put in a cell. */
static bool draft_layer(luc_terrain *terrain, int32_t number, luc_point cell, luc_error *err)
{
    const terrain_layer *layer = &terrain->layers[number];
    const luc_rect reach = layer->reach;
    for (int32_t y = reach.y; y < reach.y + reach.height; y++) {
        for (int32_t x = reach.x; x < reach.x + reach.width; x++) {
            const luc_point owner = {cell.x - x, cell.y - y};
            const tile_kind *kind = kind_of(layer, luc_map_entry_at(terrain->map, number, owner));
            for (size_t index = 0; kind && index < kind->pieces.count; index++) {
                const luc_tile_piece *piece = &kind->pieces.items[index];
                if (piece->offset.x == x && piece->offset.y == y &&
                    !luc_column_grid_draft(&terrain->grid, &piece->block, err))
                    return false;
            }
        }
    }
    return true;
}

static bool refresh_cell(luc_terrain *terrain, luc_point cell, luc_error *err)
{
    luc_column_grid *grid = &terrain->grid;
    for (int32_t layer = 0; layer < terrain->map->tiled.info.layer_count; layer++) {
        if (!draft_layer(terrain, layer, cell, err))
            return false;
    }
    luc_column_id id = 0;
    return luc_column_grid_finish(grid, &id, err) &&
           luc_column_grid_set(grid, (uint32_t)(cell.x - grid->cells.x),
                               (uint32_t)(cell.y - grid->cells.y), id, err);
}

static bool hear_change(luc_map_watcher *watcher, int32_t layer, luc_point cell, uint32_t before,
                        luc_error *err)
{
    luc_terrain *terrain = (luc_terrain *)watcher;
    const uint32_t entry = luc_map_entry_at(terrain->map, layer, cell);
    const tile_kind *gone = kind_of(&terrain->layers[layer], before);
    const tile_kind *come = entry ? need_kind(terrain, layer, entry, cell, err) : NULL;
    if (entry && !come)
        return false;
    /* Loading a snapshot may have narrowed them since the kind was made. */
    if (come)
        widen_extremes(terrain, come);

    const luc_rect none = {0};
    const luc_rect reach = luc_extent_union(gone ? gone->reach : none, come ? come->reach : none);
    const luc_rect cells = luc_rect_intersect(luc_rect_move(reach, cell), terrain->grid.cells);
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            if (!refresh_cell(terrain, (luc_point){x, y}, err))
                return false;
        }
    }
    return true;
}

/* It starts from the file, so that every column is there for luc_map_reset, which cannot fail. */
static bool follow_map(luc_terrain *terrain, luc_error *err)
{
    luc_map *map = terrain->map;
    luc_map_read_as_in_file(map, true);
    bool is_made = add_layers(terrain, err);
    terrain->in_file = (luc_terrain_extremes){terrain->bottom, terrain->least_cost, terrain->top};
    luc_map_read_as_in_file(map, false);
    for (size_t index = 0; is_made && index < map->change_count; index++) {
        const luc_cell_change *change = &map->changes[index];
        is_made = hear_change(&terrain->watcher, change->info.layer, change->info.cell,
                              change->entry_in_file, err);
    }
    return is_made;
}

static bool add_surroundings(luc_terrain *terrain, luc_error *err)
{
    static const luc_block wall = {
        .box = {{0, 0, -LUC_ENDLESS}, {LUC_FIXED_ONE, LUC_FIXED_ONE, LUC_ENDLESS}},
        .cost = LUC_FIXED_ONE,
        .layer = -1,
        .flags = LUC_BLOCK_SOLID | LUC_BLOCK_OPAQUE};
    static const luc_block side_wall = {.box.high = {LUC_FIXED_ONE, LUC_FIXED_ONE, LUC_FIXED_ONE},
                                        .cost = LUC_FIXED_ONE,
                                        .layer = -1,
                                        .flags = LUC_BLOCK_SOLID | LUC_BLOCK_OPAQUE |
                                                 LUC_BLOCK_NO_LEDGE};

    luc_stated stated = {0};
    if (!luc_stated_add(&stated, LUC_MAP_EDGES, terrain->map->tiled.info.properties, err))
        return false;
    const bool is_side = terrain->view == LUC_VIEW_SIDE, is_open = stated.values[LUC_MAP_EDGES];
    terrain->beside = (luc_column){is_side ? &side_wall : &wall, !is_open};
    terrain->beyond = (luc_column){&wall, !is_open && !is_side};
    return true;
}

/* A collision layer, as in Flare, says all that there is to say of where one may walk. */
static bool fill_pits(luc_terrain *terrain, luc_error *err)
{
    const luc_tiled_map *tiled = &terrain->map->tiled;
    luc_stated stated = {0};
    if (terrain->view == LUC_VIEW_SIDE)
        return true;
    if (!luc_stated_add(&stated, LUC_MAP_PITS, tiled->info.properties, err))
        return false;
    bool has_collision_layer = false;
    for (int32_t layer = 0; layer < tiled->info.layer_count; layer++)
        has_collision_layer |= luc_layer_is_collision(&tiled->layers[layer].info);
    if (luc_stated_or(&stated, LUC_MAP_PITS, !has_collision_layer))
        return true;

    terrain->grid.empty_blocks[0] = (luc_block){.box.high = {LUC_FIXED_ONE, LUC_FIXED_ONE, 0},
                                                .cost = LUC_FIXED_ONE,
                                                .layer = tiled->info.layer_count ? 0 : -1,
                                                .flags = LUC_BLOCK_SOLID | LUC_BLOCK_OPAQUE};
    terrain->grid.columns[0].count = 1;
    terrain->bottom = 0;
    return true;
}

bool luc_terrain_can_hold(const luc_map *map, luc_error *err)
{
    const luc_rect cells = map->tiled.info.cells;
    const int32_t reach = LUC_MAX_WORLD_COORDINATE / LUC_FIXED_ONE;
    if (luc_rect_contains((luc_rect){-reach, -reach, 2 * reach, 2 * reach}, cells))
        return true;
    luc_error_set(err, LUC_ERR_LIMIT,
                  "the map runs from cell %d,%d to %d,%d, but a world ends %d cells from 0,0",
                  (int)cells.x, (int)cells.y, (int)(cells.x + cells.width - 1),
                  (int)(cells.y + cells.height - 1), (int)reach);
    return luc_error_suggest(err, "split it into smaller maps, or move its tiles nearer to 0,0");
}

luc_terrain *luc_terrain_create(luc_context *ctx, luc_map *map, luc_view view, luc_error *err)
{
    if (!luc_map_choose_view(map, view, &view, err) || !luc_terrain_can_hold(map, err))
        return NULL;
    luc_terrain *terrain = luc_alloc_zeroed(ctx, 1, sizeof *terrain, err);
    if (!terrain)
        return NULL;
    const luc_rect cells = map->tiled.info.cells;
    terrain->watcher = (luc_map_watcher){map->watchers, hear_change};
    map->watchers = &terrain->watcher;
    terrain->map = map;
    terrain->view = view;
    terrain->least_cost = LUC_FIXED_ONE;
    terrain->bottom = view == LUC_VIEW_SIDE ? (cells.y + cells.height) * LUC_FIXED_ONE : INT32_MAX;
    if (luc_column_grid_init(&terrain->grid, ctx, cells, view, err) &&
        add_surroundings(terrain, err) && fill_pits(terrain, err) && follow_map(terrain, err))
        return terrain;
    luc_terrain_destroy(terrain);
    return NULL;
}

void luc_terrain_destroy(luc_terrain *terrain)
{
    if (!terrain)
        return;
    luc_map_watcher **link = &terrain->map->watchers;
    while (*link != &terrain->watcher)
        link = &(*link)->next;
    *link = terrain->watcher.next;

    luc_context *ctx = terrain->grid.arena.ctx;
    luc_column_grid_free(&terrain->grid);
    luc_free(ctx, terrain);
}

luc_fixed luc_terrain_bottom(const luc_terrain *terrain)
{
    return terrain->bottom == INT32_MAX ? 0 : terrain->bottom;
}

const luc_tile_traits *luc_terrain_traits(const luc_terrain *terrain, int32_t layer, luc_point cell)
{
    if (!luc_map_get_layer(terrain->map, layer))
        return NULL;
    const tile_kind *kind =
        kind_of(&terrain->layers[layer], luc_map_entry_at(terrain->map, layer, cell));
    return kind ? &kind->traits : NULL;
}

luc_tile_pieces luc_terrain_pieces_of(const luc_terrain *terrain, int32_t layer, uint32_t entry)
{
    const tile_kind *kind = kind_of(&terrain->layers[layer], entry);
    return kind ? kind->pieces : (luc_tile_pieces){NULL, 0};
}

luc_rect luc_terrain_layer_reach(const luc_terrain *terrain, int32_t layer)
{
    return terrain->layers[layer].reach;
}

luc_fixed luc_terrain_layer_z(const luc_terrain *terrain, int32_t layer)
{
    if (!luc_map_get_layer(terrain->map, layer))
        return 0;
    return terrain->layers[layer].stated.values[LUC_TILE_Z];
}
