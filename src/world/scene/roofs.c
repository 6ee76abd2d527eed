/* A roof is the roof tiles of all layers whose footprints meet or overlap, seen from above. */
#include "base/context.h"
#include "world/map/map_art.h"
#include "world/world.h"

enum {
    /* How far from its own cell a roof tile is found to be over somebody. */
    MOST_TILE_CELLS = 4
};

luc_fixed luc_roof_height(const luc_world *world, const luc_tile_traits *traits)
{
    const bool is_overhead = traits->is_roof && !traits->has_height && !traits->is_solid &&
                             traits->box.low.z <= luc_terrain_bottom(world->terrain);
    return is_overhead ? LUC_ENDLESS : traits->box.low.z;
}

static const luc_tile_traits *roof_tile(const luc_world *world, int32_t layer, luc_point cell)
{
    const luc_tile_traits *traits = luc_terrain_traits(world->terrain, layer, cell);
    return traits && traits->is_roof ? traits : NULL;
}

/* The cells that a tile covers. */
static luc_rect footprint_of(const luc_tile_traits *traits, luc_point cell)
{
    const luc_point back = {luc_min(luc_cell_of(traits->box.low.x), 0),
                            luc_min(luc_cell_of(traits->box.low.y), 0)};
    return (luc_rect){cell.x + back.x, cell.y + back.y, 1 - back.x, 1 - back.y};
}

bool luc_roof_find_over(const luc_world *world, luc_vector feet, luc_point *cell)
{
    const bool is_side = world->info.view == LUC_VIEW_SIDE;
    const luc_point own = {luc_cell_of(feet.x), luc_cell_of(feet.y - is_side)};
    const int32_t layer_count = luc_map_get_info(world->info.map)->layer_count;
    for (int32_t layer = 0; layer < layer_count; layer++) {
        if (luc_map_get_layer(world->info.map, layer)->type != LUC_MAP_LAYER_TILES)
            continue;
        for (int32_t index = 0; index < MOST_TILE_CELLS * MOST_TILE_CELLS; index++) {
            *cell = (luc_point){own.x + index % MOST_TILE_CELLS, own.y + index / MOST_TILE_CELLS};
            const luc_tile_traits *traits = roof_tile(world, layer, *cell);
            if (!traits)
                continue;
            const luc_rect covered = footprint_of(traits, *cell);
            if (covered.x <= own.x && covered.y <= own.y &&
                (is_side || luc_roof_height(world, traits) > feet.z))
                return true;
        }
    }
    return false;
}

/* The cells round all the roof tiles in a cell; empty if there are none. */
static luc_rect roof_at(const luc_world *world, luc_point cell)
{
    luc_rect all = {0};
    for (int32_t layer = luc_map_get_info(world->info.map)->layer_count; layer-- > 0;) {
        const luc_tile_traits *traits = roof_tile(world, layer, cell);
        if (traits)
            all = luc_extent_union(all, footprint_of(traits, cell));
    }
    return all;
}

/* Meeting at a corner is not enough. */
static bool are_joined(luc_rect a, luc_rect b)
{
    const luc_rect shared = luc_rect_intersect(a, b);
    return shared.width >= 0 && shared.height >= 0 && shared.width + shared.height > 0;
}

typedef struct tracing {
    const luc_world *world;
    luc_table *cells;
    luc_point *unvisited;
    size_t count, capacity;
} tracing;

static bool take_cell(tracing *trace, luc_point cell, luc_error *err)
{
    luc_context *ctx = trace->world->ctx;
    luc_point *unvisited =
        luc_grow(ctx, trace->unvisited, &trace->capacity, trace->count + 1, sizeof *unvisited, err);
    if (!unvisited)
        return false;
    trace->unvisited = unvisited;
    unvisited[trace->count++] = cell;
    /* Any value but NULL will do. */
    return luc_table_put(ctx, trace->cells, luc_roof_key(cell), ctx, err);
}

static bool take_neighbours(tracing *trace, luc_point cell, luc_error *err)
{
    const luc_rect own = roof_at(trace->world, cell);
    if (luc_rect_is_empty(own))
        return true;
    const luc_point last = {cell.x + luc_max(own.width, MOST_TILE_CELLS),
                            cell.y + luc_max(own.height, MOST_TILE_CELLS)};
    for (int32_t y = own.y - 1; y <= last.y; y++) {
        for (int32_t x = own.x - 1; x <= last.x; x++) {
            const luc_point near = {x, y};
            if (luc_table_get(trace->cells, luc_roof_key(near)))
                continue;
            const luc_rect other = roof_at(trace->world, near);
            if (!luc_rect_is_empty(other) && are_joined(own, other) && !take_cell(trace, near, err))
                return false;
        }
    }
    return true;
}

bool luc_roof_trace(const luc_world *world, luc_table *cells, luc_point first, luc_error *err)
{
    tracing trace = {.world = world, .cells = cells};
    bool is_whole = take_cell(&trace, first, err);
    while (is_whole && trace.count > 0)
        is_whole = take_neighbours(&trace, trace.unvisited[--trace.count], err);
    luc_free(world->ctx, trace.unvisited);
    if (!is_whole) {
        luc_table_free(world->ctx, cells);
        *cells = (luc_table){0};
    }
    return is_whole;
}
