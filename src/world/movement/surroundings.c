/* Gathers the blocks and entities round a body. */
#include <string.h>

#include "base/context.h"
#include "world/movement/mover.h"

luc_fixed luc_ramp_top(const luc_obstacle *ramp, const luc_extent *over)
{
    const int axis = luc_ramp_axis(ramp->ramp);
    const luc_extent *extent = &ramp->extent;
    const luc_fixed length = extent->high[axis] - extent->low[axis];
    const luc_fixed from_peak = luc_ramp_way(ramp->ramp) > 0 ? extent->high[axis] - over->high[axis]
                                                             : over->low[axis] - extent->low[axis];
    if (from_peak <= 0)
        return extent->high[LUC_UP];
    const int64_t fallen = (int64_t)ramp->drop * luc_min(from_peak, length);
    return extent->high[LUC_UP] -
           (luc_fixed)(length == LUC_FIXED_ONE ? fallen >> 16 : fallen / luc_max(length, 1));
}

void luc_mover_open(luc_mover *mover, const luc_world *world)
{
    mover->world = world;
    mover->is_side = world->info.view == LUC_VIEW_SIDE;
    mover->has_failed = false;
    mover->obstacles = mover->first_obstacles;
    mover->capacity = LUC_COUNT_OF(mover->first_obstacles);
}

bool luc_mover_close(luc_mover *mover, luc_error *err)
{
    if (mover->obstacles != mover->first_obstacles)
        luc_free(mover->world->ctx, mover->obstacles);
    if (mover->has_failed && luc_world_afford(mover->world, 0, err))
        luc_error_set(err, LUC_ERR_MEMORY, "out of memory while moving the world's bodies");
    return !mover->has_failed;
}

void luc_mover_forget(luc_mover *mover)
{
    mover->reach =
        (luc_extent){{INT32_MAX, INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN, INT32_MIN}};
    mover->count = 0;
}

bool luc_mover_exert(luc_mover *mover, size_t tests)
{
    if (luc_world_exert(mover->world, tests))
        return true;
    mover->has_failed = true;
    luc_mover_forget(mover);
    return false;
}

void luc_mover_take(luc_mover *mover, const luc_record *record, luc_vector position)
{
    const luc_entity_state *state = &record->state;
    mover->record = record;
    mover->body =
        luc_extent_from_box(mover->is_side, luc_record_box_at(mover->world, record, position));
    mover->body_bits =
        LUC_WALL_BODIES | (state->body == LUC_BODY_ACTOR ? LUC_BODY_BIT(LUC_BODY_ACTOR) : 0);
    mover->passes_one_ways = luc_motion_passes_one_ways(&record->motion);
    mover->is_grounded = state->contacts & LUC_CONTACT_GROUND;
    mover->step = luc_clamp(state->step_height, 0, LUC_MAX_BODY_SIDE) + LUC_SLACK;
    mover->snap = mover->step;
    luc_mover_forget(mover);
}

luc_vector luc_mover_position(const luc_mover *mover)
{
    const luc_fixed feet[] = {luc_extent_middle(&mover->body, LUC_X),
                              luc_extent_middle(&mover->body, LUC_Y), mover->body.low[LUC_UP]};
    return luc_vector_from_axes(mover->is_side, feet);
}

static bool make_room(luc_mover *mover)
{
    luc_context *ctx = mover->world->ctx;
    luc_obstacle *more =
        mover->has_failed ? NULL : luc_alloc(ctx, mover->capacity * 4, sizeof *more, NULL);
    if (!more) {
        mover->has_failed = true;
        return false;
    }
    memcpy(more, mover->obstacles, mover->count * sizeof *more);
    if (mover->obstacles != mover->first_obstacles)
        luc_free(ctx, mover->obstacles);
    mover->obstacles = more;
    mover->capacity *= 4;
    return true;
}

static inline luc_obstacle *add_obstacle(luc_mover *mover)
{
    return mover->count < mover->capacity || make_room(mover) ? &mover->obstacles[mover->count++]
                                                              : NULL;
}

static bool is_ladder_top(const luc_mover *mover, const luc_block *block, luc_point cell)
{
    if (!mover->is_side || !(block->flags & LUC_BLOCK_LADDER))
        return false;
    const luc_column above = luc_terrain_at(mover->world->terrain, cell.x, cell.y - 1);
    for (size_t index = 0; index < above.count; index++) {
        if (above.blocks[index].flags & LUC_BLOCK_LADDER)
            return false;
    }
    return true;
}

static inline void gather_cell(luc_mover *mover, luc_point cell)
{
    const luc_column column = luc_terrain_at(mover->world->terrain, cell.x, cell.y);
    const luc_vector corner = {cell.x * LUC_FIXED_ONE, cell.y * LUC_FIXED_ONE, 0};
    for (size_t index = 0; index < column.count; index++) {
        const luc_block *block = &column.blocks[index];
        uint8_t flags = block->flags;
        if (!(flags & LUC_BLOCK_SOLID)) {
            if (!is_ladder_top(mover, block, cell))
                continue;
            flags |= LUC_BLOCK_ONE_WAY;
        }
        if ((flags & LUC_BLOCK_ONE_WAY) && mover->passes_one_ways)
            continue;
        luc_obstacle *obstacle = add_obstacle(mover);
        if (!obstacle)
            return;
        *obstacle = (luc_obstacle){
            .extent = luc_extent_from_box(mover->is_side, luc_box_move(block->box, corner)),
            .drop = block->drop,
            .cell = cell,
            .layer = block->layer,
            .ramp = block->ramp,
            .flags = flags,
            .crumbles = block->crumble_ticks > 0,
        };
    }
}

static void gather_entities(luc_mover *mover, const luc_box *box)
{
    const luc_world *world = mover->world;
    const uint32_t *found = world->roster.nearby;
    const size_t count = luc_world_search(world, box, mover->body_bits);
    for (size_t index = 0; index < count; index++) {
        if (found[index] == mover->record->handle.index)
            continue;
        const luc_index_node *node = &world->index.nodes[found[index]];
        const bool is_one_way = node->body_bit == LUC_BODY_BIT(LUC_BODY_PLATFORM);
        if ((is_one_way && mover->passes_one_ways) ||
            luc_records_ignore(mover->record, luc_record_at(world, found[index])))
            continue;
        luc_obstacle *obstacle = add_obstacle(mover);
        if (!obstacle)
            return;
        *obstacle = (luc_obstacle){
            .extent = luc_extent_from_box(mover->is_side, node->box),
            .entity = found[index],
            .flags = is_one_way ? LUC_BLOCK_ONE_WAY : 0,
            .is_actor = node->body_bit == LUC_BODY_BIT(LUC_BODY_ACTOR),
        };
    }
}

static void gather(luc_mover *mover)
{
    /* A top at the very bottom of the reach is in it. */
    luc_extent reach = mover->reach;
    reach.low[LUC_UP]--;
    const luc_box box = luc_box_from_extent(mover->is_side, &reach);
    const int32_t right = luc_cell_of(box.high.x - 1), bottom = luc_cell_of(box.high.y - 1);
    const int32_t left = luc_cell_of(box.low.x), top = luc_cell_of(box.low.y);
    const size_t cell_count = (size_t)(right - left + 1) * (size_t)(bottom - top + 1);
    if (!luc_mover_exert(mover, LUC_SEARCH_EFFORT + cell_count + mover->count))
        return;
    mover->count = 0;
    for (int32_t y = top; y <= bottom; y++) {
        for (int32_t x = left; x <= right; x++)
            gather_cell(mover, (luc_point){x, y});
    }
    gather_entities(mover, &box);
}

static inline bool is_covered(const luc_mover *mover, const luc_extent *region)
{
    const luc_fixed *low = mover->reach.low, *high = mover->reach.high;
    return region->low[LUC_X] >= low[LUC_X] && region->high[LUC_X] <= high[LUC_X] &&
           region->low[LUC_Y] >= low[LUC_Y] && region->high[LUC_Y] <= high[LUC_Y] &&
           region->low[LUC_UP] >= low[LUC_UP] && region->high[LUC_UP] <= high[LUC_UP];
}

void luc_mover_look(luc_mover *mover, const luc_fixed *by)
{
    luc_extent region = mover->body;
    luc_extent_stretch(&region, LUC_X, by[LUC_X]);
    luc_extent_stretch(&region, LUC_Y, by[LUC_Y]);
    luc_extent_stretch(&region, LUC_UP, by[LUC_UP]);
    region.low[LUC_UP] -= mover->snap;
    if (mover->record->motion.is_on_ramp) {
        const luc_fixed climb = luc_fixed_abs(by[LUC_X]) + luc_fixed_abs(by[LUC_Y]);
        region.low[LUC_UP] -= climb + (region.high[LUC_X] - region.low[LUC_X]);
        region.high[LUC_UP] += climb;
    }
    if (!is_covered(mover, &region)) {
        mover->reach = region;
        gather(mover);
    }
}

bool luc_mover_cover(luc_mover *mover, const luc_extent *region)
{
    /* Each caller goes on to test all the obstacles. */
    if (!luc_mover_exert(mover, mover->count) || is_covered(mover, region))
        return false;
    for (int axis = 0; axis < LUC_AXES; axis++) {
        mover->reach.low[axis] = luc_min(mover->reach.low[axis], region->low[axis]);
        mover->reach.high[axis] = luc_max(mover->reach.high[axis], region->high[axis]);
    }
    gather(mover);
    return true;
}

bool luc_obstacle_precedes(const luc_mover *mover, const luc_obstacle *a, const luc_obstacle *b)
{
    if (!a->entity || !b->entity) /* Blocks are gathered first, and in the map's order. */
        return a < b;
    return luc_record_at(mover->world, a->entity)->serial <
           luc_record_at(mover->world, b->entity)->serial;
}

const luc_obstacle *luc_mover_find_in(luc_mover *mover, const luc_extent *region,
                                      bool counts_actors)
{
    luc_mover_cover(mover, region);
    const luc_obstacle *first = NULL;
    for (size_t index = 0; index < mover->count; index++) {
        const luc_obstacle *obstacle = &mover->obstacles[index];
        if (luc_obstacle_top(obstacle, region) > region->low[LUC_UP] &&
            obstacle->extent.low[LUC_UP] < region->high[LUC_UP] &&
            luc_extents_share_ground(&obstacle->extent, region) &&
            !(obstacle->flags & LUC_BLOCK_ONE_WAY) && (counts_actors || !obstacle->is_actor) &&
            (!first || luc_obstacle_precedes(mover, obstacle, first)))
            first = obstacle;
    }
    return first;
}
