#include "world/light/occluders.h"

#include "base/hash.h"

enum {
    SLOPE_STEPS = 4
};

static bool have_same_sides(int32_t low, int32_t high, int32_t other_low, int32_t other_high)
{
    return low == other_low && high == other_high;
}

/* Whether two boxes make one box together. */
static bool can_join(const luc_spot_box *a, const luc_spot_box *b)
{
    const int same = have_same_sides(a->low.x, a->high.x, b->low.x, b->high.x) +
                     have_same_sides(a->low.y, a->high.y, b->low.y, b->high.y) +
                     have_same_sides(a->low.z, a->high.z, b->low.z, b->high.z);
    return same >= 2 && a->low.x <= b->high.x && b->low.x <= a->high.x && a->low.y <= b->high.y &&
           b->low.y <= a->high.y && a->low.z <= b->high.z && b->low.z <= a->high.z;
}

static void append(luc_occluders *found, luc_spot_box box)
{
    if (found->count < LUC_MAX_OCCLUDERS)
        found->boxes[found->count++] = box;
}

/* So that a wall of many cells is tested once. */
static void join(luc_occluders *found, luc_spot_box box)
{
    for (size_t index = found->count; index-- > 0;) {
        if (!can_join(&found->boxes[index], &box))
            continue;
        box = luc_spot_box_union(box, found->boxes[index]);
        found->boxes[index] = found->boxes[--found->count];
        index = found->count;
    }
    append(found, box);
}

typedef struct gathering {
    luc_occluders *found;
    const luc_world *world;
    const luc_lamp *lamp;
    luc_spot_box bounds; /* Round the lamp and the targets, from the lamp. */
} gathering;

static luc_spot from_lamp(const luc_lamp *lamp, luc_spot spot)
{
    return (luc_spot){luc_clamp(spot.x - lamp->at.x, -LUC_OCCLUDER_REACH, LUC_OCCLUDER_REACH),
                      luc_clamp(spot.y - lamp->at.y, -LUC_OCCLUDER_REACH, LUC_OCCLUDER_REACH),
                      luc_clamp(spot.z - lamp->at.z, -LUC_OCCLUDER_REACH, LUC_OCCLUDER_REACH)};
}

/* Measures a box from the lamp, and tells whether it may cast a shadow. */
static bool bring_near(const gathering *search, luc_spot_box *box)
{
    *box = (luc_spot_box){from_lamp(search->lamp, box->low), from_lamp(search->lamp, box->high)};
    return box->high.z > search->bounds.low.z && box->low.z <= search->bounds.high.z &&
           !luc_spot_box_holds(box, (luc_spot){0, 0, 0});
}

/* From the side, a slope is the steps that fit under it. */
static void add_slope(const gathering *search, const luc_block *block, luc_point cell)
{
    const luc_fixed width = (block->box.high.x - block->box.low.x) / SLOPE_STEPS;
    for (int32_t step = 0; step < SLOPE_STEPS; step++) {
        luc_box part = block->box;
        part.low.x += step * width;
        part.high.x = step + 1 < SLOPE_STEPS ? part.low.x + width : part.high.x;
        part.low.y = luc_max(luc_block_top(block, LUC_VIEW_SIDE, part.low.x, 0),
                             luc_block_top(block, LUC_VIEW_SIDE, part.high.x, 0));
        luc_spot_box box = luc_spot_box_of(part, cell);
        if (box.low.y < box.high.y && bring_near(search, &box))
            join(search->found, box);
    }
}

/* A cell's own blocks are joined first, so that a floor is one with the block that it lies on. */
static void add_cell(const gathering *search, luc_point cell)
{
    luc_spot_box stack = {{0}};
    bool has_stack = false;
    const luc_column column = luc_terrain_at(search->world->terrain, cell.x, cell.y);
    for (size_t index = 0; index < column.count; index++) {
        const luc_block *block = &column.blocks[index];
        if (!(block->flags & LUC_BLOCK_OPAQUE))
            continue;
        if (block->ramp && search->world->info.view == LUC_VIEW_SIDE) {
            add_slope(search, block, cell);
            continue;
        }
        /* A ramp counts up to its low edge, so that it never shades itself. */
        luc_spot_box box = luc_spot_box_of(block->box, cell);
        box.high.z -= block->ramp ? luc_spot_length(block->drop) : 0;
        if (!bring_near(search, &box))
            continue;
        if (has_stack && can_join(&stack, &box))
            box = luc_spot_box_union(stack, box);
        else if (has_stack)
            join(search->found, stack);
        stack = box;
        has_stack = true;
    }
    if (has_stack)
        join(search->found, stack);
}

/* Only the cells that the targets' box would cross on its way to the lamp. */
static void add_cells(const gathering *search, luc_spot_box targets)
{
    const luc_spot at = search->lamp->at;
    const luc_point middle = {(targets.low.x + targets.high.x) / 2,
                              (targets.low.y + targets.high.y) / 2};
    const int32_t margin = LUC_SPOT_CELL / 2 + LUC_LAMP_HALF_WIDTH + 1;
    const int32_t leeway = luc_fixed_abs(middle.x) * (targets.high.y - middle.y + margin) +
                           luc_fixed_abs(middle.y) * (targets.high.x - middle.x + margin);
    const luc_spot_box *bounds = &search->bounds;
    const luc_point first = {(at.x + bounds->low.x - LUC_LAMP_HALF_WIDTH) >> LUC_SPOT_BITS,
                             (at.y + bounds->low.y - LUC_LAMP_HALF_WIDTH) >> LUC_SPOT_BITS};
    const luc_point last = {(at.x + bounds->high.x + LUC_LAMP_HALF_WIDTH) >> LUC_SPOT_BITS,
                            (at.y + bounds->high.y + LUC_LAMP_HALF_WIDTH) >> LUC_SPOT_BITS};
    for (int32_t row = first.y; row <= last.y; row++) {
        const int32_t y = row * LUC_SPOT_CELL + LUC_SPOT_CELL / 2 - at.y;
        for (int32_t column = first.x; column <= last.x; column++) {
            const int32_t x = column * LUC_SPOT_CELL + LUC_SPOT_CELL / 2 - at.x;
            if (luc_fixed_abs(middle.x * y - middle.y * x) <= leeway)
                add_cell(search, (luc_point){column, row});
        }
    }
}

static luc_vector position_of(const luc_lamp *lamp, luc_spot offset)
{
    const int32_t scale = LUC_FIXED_ONE / LUC_SPOT_CELL;
    return (luc_vector){(lamp->at.x + offset.x) * scale, (lamp->at.y + offset.y) * scale,
                        (lamp->at.z + offset.z) * scale};
}

/* Puts the solids that may overlap a box, which is from the lamp, in the roster's `nearby`. */
static size_t find_solids(const luc_world *world, const luc_lamp *lamp, luc_spot_box box)
{
    const luc_box room = luc_box_grow(
        (luc_box){position_of(lamp, box.low), position_of(lamp, box.high)}, LUC_FIXED_ONE);
    return luc_entity_index_search(&world->index, &room, LUC_WALL_BODIES, world->roster.nearby);
}

static bool casts_shadow(const luc_world *world, const luc_lamp *lamp, uint32_t index,
                         luc_spot_box *box)
{
    *box = luc_spot_box_of(world->index.nodes[index].box, (luc_point){0, 0});
    return index != lamp->carrier && luc_record_at(world, index)->state.opaque;
}

void luc_occluders_gather(luc_occluders *found, const luc_world *world, const luc_lamp *lamp,
                          luc_spot_box targets)
{
    const gathering search = {found, world, lamp,
                              luc_spot_box_union(targets, (luc_spot_box){{0, 0, 0}, {0, 0, 0}})};
    found->count = 0;
    add_cells(&search, targets);

    /* These are not joined, since the result would depend on their order. */
    const size_t count = find_solids(world, lamp, search.bounds);
    for (size_t index = 0; index < count; index++) {
        luc_spot_box box;
        if (casts_shadow(world, lamp, world->roster.nearby[index], &box) &&
            bring_near(&search, &box))
            append(found, box);
    }
}

static uint64_t hash_spot(uint64_t hash, luc_spot spot)
{
    return luc_hash_number(
        luc_hash_number(hash, (uint64_t)(uint32_t)spot.x << 32 | (uint32_t)spot.y),
        (uint32_t)spot.z);
}

uint64_t luc_lamp_fingerprint(const luc_world *world, const luc_lamp *lamp)
{
    const int32_t radius = lamp->radius;
    const size_t count = find_solids(
        world, lamp, (luc_spot_box){{-radius, -radius, -2 * radius}, {radius, radius, 2 * radius}});
    uint64_t sum = 0;
    for (size_t index = 0; index < count; index++) {
        luc_spot_box box;
        if (casts_shadow(world, lamp, world->roster.nearby[index], &box))
            sum += luc_hash_scramble(hash_spot(hash_spot(LUC_HASH_START, box.low), box.high));
    }
    const uint64_t terrain = luc_terrain_version(world->terrain);
    return luc_hash_number(hash_spot(sum, lamp->at), terrain << 32 | (uint32_t)radius);
}
