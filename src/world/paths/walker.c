#include "world/paths/walker.h"

#include <string.h>

#include "world/movement/movement.h"

#define HALF (LUC_FIXED_ONE / 2)

/* What a cell is to a body at some height. These add up over an area. */
enum {
    FLAT = 0, /* A floor at just that height, with nothing on it. To one that flies, open air. */
    PIT = 1,
    WALL = 2,
    ROUGH = 4 /* Only the mover can tell. */
};

enum {
    WINDOW_SIDE = LUC_MOST_WALKER_CELLS + 2
};

static int32_t cells_across(luc_fixed length)
{
    return luc_max(1, luc_cell_of(length + LUC_FIXED_ONE - 1));
}

luc_walker luc_walker_of(const luc_world *world, const luc_record *body)
{
    const luc_point span = {cells_across(body->state.width), cells_across(body->state.depth)};
    return (luc_walker){.world = world,
                        .body = body,
                        .span = span,
                        .inset = {span.x % 2 * HALF, span.y % 2 * HALF},
                        .look_work = (uint32_t)((span.x + 2) * (span.y + 2) / 9),
                        .walk_work = (uint32_t)((span.x + 1) * (span.y + 1) / 4)};
}

luc_fixed luc_walker_leeway(const luc_walker *walker)
{
    /* On a ramp it stands as high as its highest corner. */
    const luc_entity_state *state = &walker->body->state;
    const luc_fixed leeway = state->step_height + luc_max(state->width, state->depth) / 2;
    return luc_max(LUC_SAME_HEIGHT, luc_min(leeway, state->height - 1));
}

static bool fills_cell(const luc_block *block)
{
    return (block->box.low.x | block->box.low.y) == 0 && block->box.high.x == LUC_FIXED_ONE &&
           block->box.high.y == LUC_FIXED_ONE;
}

/* The point is from the cell's corner. */
static bool covers(const luc_block *block, luc_fixed x, luc_fixed y)
{
    return block->flags & LUC_BLOCK_SOLID && block->box.low.x <= x && x < block->box.high.x &&
           block->box.low.y <= y && y < block->box.high.y;
}

/* `cost` is set for flat ground. */
static uint8_t footing_in(const luc_walker *walker, luc_column column, luc_fixed z, luc_fixed *cost)
{
    const luc_entity_state *state = &walker->body->state;
    uint8_t ground = PIT, obstacle = FLAT;
    for (size_t index = 0; index < column.count; index++) {
        const luc_block *block = &column.blocks[index];
        const luc_fixed bottom = block->box.low.z, top = block->box.high.z;
        if (!(block->flags & LUC_BLOCK_SOLID))
            continue;
        if (top <= z) {
            ground = top == z && !block->ramp && fills_cell(block) ? FLAT : ROUGH;
            *cost = block->cost;
        } else if (bottom < z + state->height) {
            if (top - block->drop > z + state->step_height && bottom <= z && fills_cell(block) &&
                !(block->flags & LUC_BLOCK_ONE_WAY))
                return WALL;
            obstacle = ROUGH;
        } else if (top <= z + state->step_height) {
            obstacle = ROUGH;
        }
    }
    if (obstacle || state->gravity != 0)
        return obstacle ? obstacle : ground;
    *cost = LUC_FIXED_ONE;
    return FLAT;
}

/* The solids and platforms in a box, in the roster's `nearby`. */
static size_t find_solids(const luc_walker *walker, luc_box box)
{
    const luc_world *world = walker->world;
    uint32_t *found = world->roster.nearby;
    const size_t count = luc_world_search(world, &box, LUC_WALL_BODIES);
    size_t kept = 0;
    for (size_t index = 0; index < count; index++) {
        const luc_record *other = luc_record_at(world, found[index]);
        if (other != walker->body && !luc_records_ignore(walker->body, other))
            found[kept++] = found[index];
    }
    return kept;
}

static const luc_box *solid_box(const luc_walker *walker, size_t index)
{
    return &walker->world->index.nodes[walker->world->roster.nearby[index]].box;
}

/* The block that feet at a height would be on, over a point of a cell; or NULL. */
static const luc_block *floor_under(const luc_walker *walker, luc_vector feet)
{
    const luc_column column =
        luc_terrain_at(walker->world->terrain, luc_cell_of(feet.x), luc_cell_of(feet.y));
    for (size_t index = column.count; index-- > 0;) {
        const luc_block *block = &column.blocks[index];
        if (covers(block, feet.x & 0xFFFF, feet.y & 0xFFFF) &&
            block->box.high.z - block->drop <= feet.z)
            return block->box.high.z >= feet.z - luc_walker_leeway(walker) ? block : NULL;
    }
    return NULL;
}

luc_fixed luc_walker_cost(const luc_walker *walker, luc_point cell, luc_fixed z)
{
    /* A spot on a corner costs as much as the dearest cell there. */
    luc_fixed dearest = 0;
    if (walker->body->state.gravity == 0)
        return LUC_FIXED_ONE;
    for (int32_t y = cell.y - !walker->inset.y; y <= cell.y; y++) {
        for (int32_t x = cell.x - !walker->inset.x; x <= cell.x; x++) {
            const luc_vector feet = {x * LUC_FIXED_ONE + HALF, y * LUC_FIXED_ONE + HALF, z};
            const luc_block *block = floor_under(walker, feet);
            dearest = luc_max(dearest, block ? block->cost : 0);
        }
    }
    return dearest ? dearest : LUC_FIXED_ONE;
}

static luc_box upright_line(luc_vector at, luc_fixed low_z, luc_fixed high_z)
{
    return (luc_box){{at.x, at.y, low_z}, {at.x + 1, at.y + 1, high_z}};
}

bool luc_walker_is_firm(const luc_walker *walker, luc_vector position)
{
    const luc_fixed low_z = position.z - luc_walker_leeway(walker);
    return walker->body->state.gravity == 0 || floor_under(walker, position) ||
           find_solids(walker, upright_line(position, low_z, position.z + 1)) > 0;
}

luc_vector luc_walker_land(const luc_walker *walker, luc_vector position)
{
    const luc_world *world = walker->world;
    const luc_fixed x = position.x & 0xFFFF, y = position.y & 0xFFFF;
    const luc_column column =
        luc_terrain_at(world->terrain, luc_cell_of(position.x), luc_cell_of(position.y));
    luc_fixed z = position.z, ground = INT32_MIN;
    for (size_t index = 0; index < column.count; index++) {
        const luc_block *block = &column.blocks[index];
        const luc_fixed top = luc_block_top(block, world->info.view, x, y);
        const bool is_reached = block->box.low.z <= z + LUC_SAME_HEIGHT || ground == INT32_MIN;
        if (covers(block, x, y) && is_reached && top < LUC_ENDLESS / 2) {
            ground = luc_max(ground, top);
            z = luc_max(z, top);
        }
    }
    const size_t count =
        find_solids(walker, upright_line(position, -LUC_MAX_WORLD_COORDINATE, z + LUC_SAME_HEIGHT));
    for (size_t index = 0; index < count; index++) {
        const luc_fixed top = solid_box(walker, index)->high.z;
        if (top <= z + luc_walker_leeway(walker))
            ground = luc_max(ground, top);
    }
    if (ground != INT32_MIN)
        position.z = ground;
    return position;
}

static bool has_room(const luc_walker *walker, luc_column column, luc_vector feet)
{
    const luc_fixed head = feet.z + walker->body->state.height;
    const luc_fixed knee = feet.z + walker->body->state.step_height;
    for (size_t index = 0; index < column.count; index++) {
        const luc_block *block = &column.blocks[index];
        if (covers(block, walker->inset.x, walker->inset.y) &&
            !(block->flags & LUC_BLOCK_ONE_WAY) && block->box.low.z < head &&
            block->box.high.z - block->drop > knee)
            return false;
    }
    const size_t count = find_solids(walker, luc_record_box_at(walker->world, walker->body, feet));
    for (size_t index = 0; index < count; index++) {
        const luc_record *other = luc_record_at(walker->world, walker->world->roster.nearby[index]);
        if (other->state.body == LUC_BODY_SOLID &&
            solid_box(walker, index)->high.z > feet.z + luc_walker_leeway(walker))
            return false;
    }
    return true;
}

bool luc_walker_may_stand(const luc_walker *walker, luc_point cell, luc_fixed z)
{
    const luc_column column = luc_terrain_at(walker->world->terrain, cell.x, cell.y);
    if (walker->body->state.gravity == 0)
        return true;
    for (size_t index = 0; index < column.count; index++) {
        const luc_block *block = &column.blocks[index];
        if (block->flags & LUC_BLOCK_SOLID && block->box.high.z < LUC_ENDLESS / 2 &&
            has_room(walker, column, luc_walker_spot(walker, cell, block->box.high.z)))
            return true;
    }
    const luc_vector spot = luc_walker_spot(walker, cell, z);
    const bool is_wide = walker->span.x > 1 || walker->span.y > 1;
    return (is_wide || luc_walker_is_firm(walker, spot)) && has_room(walker, column, spot);
}

static bool meets_crowd(const luc_walker *walker, luc_vector from, luc_vector to)
{
    const luc_vector by = {to.x - from.x, to.y - from.y, 0};
    for (size_t index = 0; index < walker->crowd_count; index++) {
        luc_crossing crossing;
        if (luc_box_cross(&walker->crowd[index], from, by, &crossing) &&
            !luc_vector_is_zero(crossing.normal))
            return true;
    }
    return false;
}

static bool ask_mover(luc_walker *walker, luc_vector from, luc_vector *to, luc_fixed most_drop)
{
    walker->work += walker->walk_work;
    return luc_floor_can_walk(walker->world, walker->body, from, to->x, to->y, most_drop, &to->z);
}

/* Whether a walk from `turn` ends at just the height of `to`. */
static bool leads_to(luc_walker *walker, luc_vector turn, luc_vector to, luc_fixed most_drop)
{
    luc_vector end = to;
    return ask_mover(walker, turn, &end, most_drop) &&
           luc_fixed_abs(end.z - to.z) < LUC_SAME_HEIGHT;
}

/* The mover takes a slanting line as steps along x and y, whose size goes by the speed. So such a
 * line is safe only if both ways round its corner are. */
static bool has_room_to_slant(luc_walker *walker, luc_vector from, luc_vector to)
{
    const luc_fixed step = walker->body->state.step_height;
    luc_vector first = {to.x, from.y, 0}, second = {from.x, to.y, 0};
    return from.x == to.x || from.y == to.y ||
           (ask_mover(walker, from, &first, step) && leads_to(walker, first, to, step) &&
            ask_mover(walker, from, &second, step) && leads_to(walker, second, to, step));
}

/* Of all the cells that the body may cover between two positions. */
static uint8_t footing_between(const luc_walker *walker, luc_vector from, luc_vector to)
{
    to.z = from.z;
    const luc_box swept = luc_box_union(luc_record_box_at(walker->world, walker->body, from),
                                        luc_record_box_at(walker->world, walker->body, to));
    const int32_t right = luc_cell_of(luc_max(swept.low.x, swept.high.x - 1));
    const int32_t bottom = luc_cell_of(luc_max(swept.low.y, swept.high.y - 1));
    uint8_t footing = FLAT;
    luc_fixed cost;
    for (int32_t y = luc_cell_of(swept.low.y); y <= bottom; y++) {
        for (int32_t x = luc_cell_of(swept.low.x); x <= right; x++)
            footing |=
                footing_in(walker, luc_terrain_at(walker->world->terrain, x, y), from.z, &cost);
    }
    return footing | (find_solids(walker, luc_box_grow(swept, 1)) ? ROUGH : FLAT);
}

bool luc_walker_can_go(luc_walker *walker, luc_vector from, luc_vector *to, luc_fixed most_drop)
{
    to->z = from.z;
    if (meets_crowd(walker, from, *to))
        return false;
    return footing_between(walker, from, *to) == FLAT || ask_mover(walker, from, to, most_drop);
}

bool luc_walker_can_end_at(luc_walker *walker, luc_vector from, luc_vector *to)
{
    const luc_point first = luc_walker_cell(walker, from), last = luc_walker_cell(walker, *to);
    const uint8_t footing = footing_between(walker, from, *to);
    if ((first.x != last.x || first.y != last.y) && footing & PIT)
        return false;
    return luc_walker_can_go(walker, from, to, walker->body->state.step_height) &&
           luc_walker_is_firm(walker, *to) &&
           (footing == FLAT || has_room_to_slant(walker, from, *to));
}

/* The cells that a body covers at a spot, and a ring round them. */
typedef struct window {
    uint8_t footing[WINDOW_SIDE][WINDOW_SIDE];
    luc_fixed cost[WINDOW_SIDE][WINDOW_SIDE];
} window;

static void look_round(luc_walker *walker, luc_point cell, luc_fixed z, window *seen)
{
    const luc_point corner = {cell.x - walker->span.x / 2 - 1, cell.y - walker->span.y / 2 - 1};
    const int32_t columns = walker->span.x + 2, rows = walker->span.y + 2;
    walker->work += walker->look_work;
    /* Cells that are alike share their blocks. */
    luc_column last = {0};
    uint8_t footing = FLAT;
    luc_fixed cost = LUC_FIXED_ONE;
    for (int32_t y = 0; y < rows; y++) {
        for (int32_t x = 0; x < columns; x++) {
            const luc_column column =
                luc_terrain_at(walker->world->terrain, corner.x + x, corner.y + y);
            if (column.count == 0 || last.count != column.count || last.blocks != column.blocks)
                footing = footing_in(walker, column, z, &cost);
            last = column;
            seen->footing[y][x] = footing;
            seen->cost[y][x] = cost;
        }
    }
    /* A solid may stand in a pit, as something to drop onto. */
    const luc_entity_state *state = &walker->body->state;
    const luc_fixed lowest = z - luc_max(state->drop_height, state->step_height) - LUC_SAME_HEIGHT;
    const luc_box all = {{corner.x * LUC_FIXED_ONE, corner.y * LUC_FIXED_ONE, lowest},
                         {(corner.x + columns) * LUC_FIXED_ONE, (corner.y + rows) * LUC_FIXED_ONE,
                          z + state->height + 1}};
    const size_t count = find_solids(walker, all);
    for (size_t index = 0; index < count; index++) {
        const luc_box *box = solid_box(walker, index);
        const int32_t left = luc_max(0, luc_cell_of(box->low.x) - corner.x);
        const int32_t right = luc_min(columns - 1, luc_cell_of(box->high.x - 1) - corner.x);
        const int32_t bottom = luc_min(rows - 1, luc_cell_of(box->high.y - 1) - corner.y);
        for (int32_t y = luc_max(0, luc_cell_of(box->low.y) - corner.y); y <= bottom; y++) {
            for (int32_t x = left; x <= right; x++)
                seen->footing[y][x] |= ROUGH;
        }
    }
}

static uint8_t footing_towards(const luc_walker *walker, const window *seen, luc_point by)
{
    if (walker->span.x == 1 && walker->span.y == 1)
        return seen->footing[1][1] | seen->footing[1][1 + by.x] | seen->footing[1 + by.y][1] |
               seen->footing[1 + by.y][1 + by.x];
    uint8_t footing = FLAT;
    for (int32_t y = by.y >= 0; y <= walker->span.y + (by.y > 0); y++) {
        for (int32_t x = by.x >= 0; x <= walker->span.x + (by.x > 0); x++)
            footing |= seen->footing[y][x];
    }
    return footing;
}

size_t luc_walker_ways(luc_walker *walker, luc_point cell, luc_fixed z, luc_way ways[8])
{
    /* Each diagonal lies between the straight way four before it and the next. */
    static const luc_point steps[8] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                       {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    const bool is_narrow = walker->span.x == 1 && walker->span.y == 1;
    const luc_vector from = luc_walker_spot(walker, cell, z);
    window seen;
    memset(seen.footing, FLAT, sizeof seen.footing);
    look_round(walker, cell, z, &seen);
    const luc_fixed drop = walker->body->state.drop_height;
    bool is_open[8] = {false};
    luc_vector ends[8];
    size_t count = 0;
    for (size_t index = 0; index < 8; index++) {
        const luc_point by = steps[index], next = {cell.x + by.x, cell.y + by.y};
        const bool is_diagonal = index >= 4;
        if (is_diagonal && !(is_open[index - 4] && is_open[(index - 3) % 4]))
            continue;
        const uint8_t footing = footing_towards(walker, &seen, by);
        if (!(footing & ROUGH) && (footing & WALL || (footing && is_narrow)))
            continue;
        luc_vector to = luc_walker_spot(walker, next, z);
        if (footing && !ask_mover(walker, from, &to, drop))
            continue;
        if (footing && is_diagonal &&
            !(leads_to(walker, ends[index - 4], to, drop) &&
              leads_to(walker, ends[(index - 3) % 4], to, drop)))
            continue;
        is_open[index] = true;
        ends[index] = to;
        if (walker->crowd_count && meets_crowd(walker, from, to))
            continue;
        const luc_fixed cost = !footing && is_narrow ? seen.cost[1 + by.y][1 + by.x]
                                                     : luc_walker_cost(walker, next, to.z);
        ways[count++] = (luc_way){next, to.z, cost, is_diagonal};
    }
    return count;
}

luc_stretch luc_stretch_start(const luc_walker *walker, luc_vector from, luc_vector to)
{
    const luc_vector by = {to.x - from.x, to.y - from.y, 0};
    return (luc_stretch){.from = from,
                         .by = by,
                         .at = from,
                         .cell = luc_walker_cell(walker, from),
                         .length = luc_vector_length(by)};
}

/* The share of a line at which it leaves the half cell on either side of `spot`. */
static int32_t leaving_share(luc_fixed from, luc_fixed by, luc_fixed spot)
{
    if (by == 0)
        return LUC_WHOLE_WAY;
    const int64_t border = spot + (by > 0 ? HALF : -HALF);
    return luc_clamp64((border - from) * LUC_WHOLE_WAY / by, 0, LUC_WHOLE_WAY);
}

static luc_vector point_along(const luc_stretch *stretch, int64_t share)
{
    const luc_vector way = luc_vector_share(stretch->by, luc_clamp64(share, 0, LUC_WHOLE_WAY));
    return (luc_vector){stretch->from.x + way.x, stretch->from.y + way.y, stretch->at.z};
}

/* A stride may begin in one piece of a line and end in the next, with its corner in neither. */
static bool has_room_at_joint(const luc_stretch *stretch, luc_walker *walker)
{
    const luc_vector by = stretch->by;
    if (stretch->share == 0 || by.x == 0 || by.y == 0)
        return true;
    const int64_t stride = (int64_t)LUC_SLANTING_STRIDE * LUC_WHOLE_WAY /
                           luc_max(luc_fixed_abs(by.x), luc_fixed_abs(by.y));
    luc_vector before = point_along(stretch, stretch->share - stride);
    luc_vector after = point_along(stretch, stretch->share + stride);
    const luc_fixed step = walker->body->state.step_height;
    return footing_between(walker, before, after) == FLAT ||
           (ask_mover(walker, stretch->at, &before, step) &&
            ask_mover(walker, stretch->at, &after, step) &&
            has_room_to_slant(walker, before, after));
}

bool luc_stretch_advance(luc_stretch *stretch, luc_walker *walker)
{
    const luc_point cell = stretch->cell;
    const luc_vector spot = luc_walker_spot(walker, cell, 0), start = stretch->at;
    const int32_t share_x = leaving_share(stretch->from.x, stretch->by.x, spot.x);
    const int32_t share_y = leaving_share(stretch->from.y, stretch->by.y, spot.y);
    const int32_t share = luc_min(share_x, share_y);
    const uint64_t length = (uint64_t)stretch->length * (uint64_t)(share - stretch->share) >> 30;
    luc_vector end = luc_vector_add(stretch->from, luc_vector_share(stretch->by, share));
    end.z = start.z;
    walker->work += walker->look_work;
    const uint8_t footing = footing_between(walker, start, end);
    if (footing & PIT || footing == WALL || meets_crowd(walker, start, end) ||
        !has_room_at_joint(stretch, walker))
        return false;
    if (footing && !(ask_mover(walker, start, &end, walker->body->state.step_height) &&
                     has_room_to_slant(walker, start, end)))
        return false;
    const luc_vector middle = {start.x + (end.x - start.x) / 2, start.y + (end.y - start.y) / 2,
                               luc_max(start.z, end.z)};
    const luc_vector lower = {middle.x, middle.y, luc_min(start.z, end.z)};
    const bool is_higher = !footing || luc_walker_is_firm(walker, middle);
    if (!is_higher && !luc_walker_is_firm(walker, lower))
        return false;

    const luc_fixed cost = luc_walker_cost(walker, cell, is_higher ? middle.z : lower.z);
    stretch->cost += length * (uint64_t)cost >> 16;
    stretch->at = end;
    stretch->share = share;
    if (share == share_x)
        stretch->cell.x += stretch->by.x > 0 ? 1 : -1;
    if (share == share_y)
        stretch->cell.y += stretch->by.y > 0 ? 1 : -1;
    return true;
}
