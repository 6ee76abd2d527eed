#include "world/terrain/crumbling.h"

#include <string.h>

#include "base/context.h"
#include "world/keeping/keeping.h"
#include "world/world.h"

#define NEVER UINT64_MAX

static bool is_before(const luc_crumb *crumb, int32_t layer, luc_point cell)
{
    if (crumb->layer != layer)
        return crumb->layer < layer;
    return crumb->cell.y != cell.y ? crumb->cell.y < cell.y : crumb->cell.x < cell.x;
}

/* A cell's crumb, or NULL. `place` is where it is or would be. */
static luc_crumb *find(const luc_crumbling *crumbling, int32_t layer, luc_point cell, size_t *place)
{
    size_t low = 0;
    for (size_t high = crumbling->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (is_before(&crumbling->crumbs[middle], layer, cell))
            low = middle + 1;
        else
            high = middle;
    }
    *place = low;
    luc_crumb *crumb = low < crumbling->count ? &crumbling->crumbs[low] : NULL;
    return crumb && crumb->layer == layer && crumb->cell.x == cell.x && crumb->cell.y == cell.y
               ? crumb
               : NULL;
}

/* Whether the game has left its cell alone. */
static bool is_current(const luc_world *world, const luc_crumb *crumb)
{
    return luc_map_entry_at(world->info.map, crumb->layer, crumb->cell) ==
           (crumb->is_gone ? 0 : crumb->entry);
}

static luc_crumb *insert(luc_world *world, size_t place)
{
    luc_crumbling *crumbling = &world->crumbling;
    luc_crumb *crumbs = luc_grow(world->ctx, crumbling->crumbs, &crumbling->capacity,
                                 crumbling->count + 1, sizeof *crumbs, NULL);
    if (!crumbs) {
        crumbling->lacks_memory = true;
        return NULL;
    }
    crumbling->crumbs = crumbs;
    memmove(&crumbs[place + 1], &crumbs[place], (crumbling->count++ - place) * sizeof *crumbs);
    return &crumbs[place];
}

static void start(luc_world *world, luc_point cell, uint32_t entry, const luc_block *block)
{
    luc_crumbling *crumbling = &world->crumbling;
    size_t place = 0;
    luc_crumb *crumb = find(crumbling, block->layer, cell, &place);
    if (crumb && is_current(world, crumb))
        return;
    const bool was_trembling = crumb && !crumb->is_gone;
    if (!crumb)
        crumb = insert(world, place);
    if (!crumb)
        return;
    *crumb = (luc_crumb){world->info.tick + block->crumble_ticks, block->layer, cell, entry,
                         block->regrow_ticks};
    crumbling->trembling_count += !was_trembling;
    if (crumb->due_tick < crumbling->due_tick)
        crumbling->due_tick = crumb->due_tick;
}

void luc_world_crumble(luc_world *world, int32_t layer, luc_point cell)
{
    if (!luc_map_get_layer(world->info.map, layer))
        return;
    const luc_rect reach = luc_terrain_layer_reach(world->terrain, layer);
    for (int32_t y = reach.y; y < reach.y + reach.height; y++) {
        for (int32_t x = reach.x; x < reach.x + reach.width; x++) {
            const luc_point owner = {cell.x - x, cell.y - y};
            const uint32_t entry = luc_map_entry_at(world->info.map, layer, owner);
            const luc_tile_pieces pieces = luc_terrain_pieces_of(world->terrain, layer, entry);
            for (size_t index = 0; index < pieces.count; index++) {
                const luc_tile_piece *piece = &pieces.items[index];
                if (piece->block.crumble_ticks && piece->offset.x == x && piece->offset.y == y)
                    start(world, owner, entry, &piece->block);
            }
        }
    }
}

static bool has_room(luc_world *world, const luc_crumb *crumb)
{
    const luc_tile_pieces pieces =
        luc_terrain_pieces_of(world->terrain, crumb->layer, crumb->entry);
    for (size_t index = 0; index < pieces.count; index++) {
        const luc_tile_piece *piece = &pieces.items[index];
        const luc_vector corner = {(crumb->cell.x + piece->offset.x) * LUC_FIXED_ONE,
                                   (crumb->cell.y + piece->offset.y) * LUC_FIXED_ONE, 0};
        const luc_box box = luc_box_move(piece->block.box, corner);
        if (piece->block.flags & LUC_BLOCK_SOLID &&
            luc_entity_index_search(&world->index, &box, LUC_MOVING_BODIES | LUC_WALL_BODIES,
                                    world->roster.nearby) > 0)
            return false;
    }
    return true;
}

/* Takes a crumb that is due to its next stage. One that is done with loses its entry. */
static bool advance(luc_world *world, luc_crumb *crumb, luc_error *err)
{
    luc_map *map = world->info.map;
    if (!is_current(world, crumb)) {
        crumb->entry = 0;
    } else if (!crumb->is_gone) {
        if (!luc_map_set_entry(map, crumb->layer, crumb->cell, 0, err))
            return false;
        crumb->is_gone = true;
        crumb->due_tick = crumb->regrow_ticks ? world->info.tick + crumb->regrow_ticks : NEVER;
    } else if (has_room(world, crumb)) {
        if (!luc_map_set_entry(map, crumb->layer, crumb->cell, crumb->entry, err))
            return false;
        crumb->entry = 0;
    }
    return true;
}

bool luc_crumbling_update(luc_world *world, luc_error *err)
{
    luc_crumbling *crumbling = &world->crumbling;
    if (crumbling->lacks_memory) {
        crumbling->lacks_memory = false;
        return luc_error_set(err, LUC_ERR_MEMORY, "out of memory for a crumbling tile");
    }
    if (world->info.tick < crumbling->due_tick)
        return true;

    luc_world_settle(world);
    const size_t count = crumbling->count;
    crumbling->count = crumbling->trembling_count = 0;
    crumbling->due_tick = NEVER;
    bool is_well = true;
    for (size_t index = 0; index < count; index++) {
        luc_crumb crumb = crumbling->crumbs[index];
        if (is_well && crumb.due_tick <= world->info.tick)
            is_well = advance(world, &crumb, err);
        if (crumb.entry == 0)
            continue;
        crumbling->crumbs[crumbling->count++] = crumb;
        crumbling->trembling_count += !crumb.is_gone;
        if (crumb.due_tick < crumbling->due_tick)
            crumbling->due_tick = crumb.due_tick;
    }
    return is_well;
}

void luc_crumbling_free(luc_world *world)
{
    for (size_t index = 0; index < world->crumbling.count; index++) {
        const luc_crumb *crumb = &world->crumbling.crumbs[index];
        if (crumb->is_gone && is_current(world, crumb))
            luc_map_set_entry(world->info.map, crumb->layer, crumb->cell, crumb->entry, NULL);
    }
    luc_free(world->ctx, world->crumbling.crumbs);
}

luc_point luc_crumbling_find_offset(const luc_world *world, int32_t layer, luc_point cell)
{
    static const luc_point shakes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, 0}};
    size_t place = 0;
    const luc_crumb *crumb = find(&world->crumbling, layer, cell, &place);
    if (!crumb || crumb->is_gone || !is_current(world, crumb))
        return (luc_point){0, 0};
    return shakes[(crumb->due_tick - world->info.tick) / 2 % LUC_COUNT_OF(shakes)];
}

#define LUC_FIELDS_OF luc_crumb
static const luc_field crumb_fields[] = {
    LUC_BITS_FIELD("due_tick", due_tick),
    LUC_NUMBERS_FIELD("cell", cell, LUC_FAR_CELLS),
    LUC_RANGE_FIELD("regrow_ticks", regrow_ticks, 0, UINT16_MAX),
    LUC_FLAG_FIELD("is_gone", is_gone, false),
    {0},
};

/* Returns whether the map still has its layer, its cell and its tile. */
static bool keep_crumb(luc_stash *stash, luc_map *map, luc_crumb *crumb)
{
    luc_stash_enter(stash, NULL);
    luc_stash_fields(stash, crumb, crumb_fields);
    crumb->layer = luc_stash_layer(stash, map, crumb->layer);
    crumb->entry = (uint32_t)luc_max64(luc_stash_entry(stash, map, crumb->entry), 0);
    luc_stash_leave(stash);
    return !luc_stash_has_failed(stash) && crumb->entry && crumb->layer >= 0 &&
           luc_map_get_layer(map, crumb->layer)->type == LUC_MAP_LAYER_TILES &&
           luc_rect_contains(map->tiled.info.cells, (luc_rect){crumb->cell.x, crumb->cell.y, 1, 1});
}

void luc_crumbling_keep(luc_world_keeper *keeper)
{
    luc_world *world = keeper->world;
    luc_stash *stash = keeper->stash;
    luc_crumbling *crumbling = &world->crumbling;
    const size_t count = luc_stash_enter_list(stash, "tiles", crumbling->count);
    for (size_t index = 0, place = 0; index < count; index++) {
        luc_crumb crumb = keeper->is_loading ? (luc_crumb){0} : crumbling->crumbs[index];
        if (!keep_crumb(stash, world->info.map, &crumb) || !keeper->is_loading ||
            find(crumbling, crumb.layer, crumb.cell, &place) ||
            !luc_terrain_learn(world->terrain, crumb.layer, crumb.entry, crumb.cell,
                               luc_stash_error(stash)))
            continue;
        luc_crumb *added = insert(world, place);
        if (added)
            *added = crumb;
        else
            luc_error_set(luc_stash_error(stash), LUC_ERR_MEMORY,
                          "out of memory for a crumbling tile");
        crumbling->trembling_count += !crumb.is_gone;
    }
    luc_stash_leave(stash);
}
