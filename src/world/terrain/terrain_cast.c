/* Where points and lines meet the terrain.
 *
 * Lines are followed in exact fractions. One that only touches a block is settled by two rules. It
 * is taken to be a hair higher than it is, so it runs freely along a floor and never slips between
 * a block and the one on top. And it may graze blocks on its left or on its right, but not both at
 * one point. */
#include "world/terrain/terrain.h"

enum {
    LEFT = 1,
    RIGHT = 2,
    RECENT_GRAZES = 16
};

/* A share of the way along a line, and how many hairs later than that it is. */
typedef struct moment {
    int64_t part, whole; /* `whole` is above 0. */
    int32_t hairs;
} moment;

/* When a line is within a block, and the way out of the face that it enters by. */
typedef struct passage {
    moment entry, exit;
    luc_vector normal; /* Of any length. */
    luc_point cell;
    uint32_t sides; /* Of the line, that the block lies on. */
} passage;

typedef struct ray {
    luc_vector from, by;
    luc_fixed lowest, highest;
    uint32_t flags;
    bool is_from_the_side, has_hit;
    passage hit;
    size_t graze_count;
    passage grazes[RECENT_GRAZES];
} ray;

static const moment start = {0, 1, 0}, end = {1, 1, 0};

/* How far a ramp's top is below its box's, that far from its high edge. */
static luc_fixed fall(const luc_block *block, luc_fixed distance, luc_fixed length)
{
    const int64_t product = (int64_t)block->drop * luc_clamp(distance, 0, length);
    return (luc_fixed)(length == LUC_FIXED_ONE ? product >> 16 : product / length);
}

static bool rises_along_x(const luc_block *block)
{
    return block->ramp <= LUC_RAMP_WEST;
}

static luc_fixed ramp_length(const luc_block *block)
{
    const luc_box *box = &block->box;
    return rises_along_x(block) ? box->high.x - box->low.x : box->high.y - box->low.y;
}

/* From a ramp's high edge towards its low one. */
static luc_fixed way_down(const luc_block *block, luc_fixed x, luc_fixed y)
{
    const luc_box *box = &block->box;
    if (rises_along_x(block))
        return block->ramp == LUC_RAMP_EAST ? box->high.x - x : x - box->low.x;
    return block->ramp == LUC_RAMP_SOUTH ? box->high.y - y : y - box->low.y;
}

luc_fixed luc_block_top(const luc_block *block, luc_view view, luc_fixed x, luc_fixed y)
{
    const luc_fixed fallen =
        block->ramp ? fall(block, way_down(block, x, y), ramp_length(block)) : 0;
    return view == LUC_VIEW_SIDE ? block->box.low.y + fallen : block->box.high.z - fallen;
}

bool luc_terrain_ground(const luc_terrain *terrain, luc_vector position, luc_fixed *z)
{
    const luc_column column =
        luc_terrain_at(terrain, luc_cell_of(position.x), luc_cell_of(position.y));
    const luc_fixed x = position.x & (LUC_FIXED_ONE - 1), y = position.y & (LUC_FIXED_ONE - 1);
    bool is_found = false;
    for (size_t index = 0; index < column.count; index++) {
        const luc_block *block = &column.blocks[index];
        const luc_box *box = &block->box;
        if (!(block->flags & LUC_BLOCK_SOLID) || box->high.z >= LUC_ENDLESS || x < box->low.x ||
            x >= box->high.x || y < box->low.y || y >= box->high.y)
            continue;
        const luc_fixed top = luc_block_top(block, terrain->view, x, y);
        if (top <= position.z && (!is_found || top > *z)) {
            *z = top;
            is_found = true;
        }
    }
    return is_found;
}

typedef struct wide {
    int64_t high;
    uint64_t low;
} wide;

/* `b` is above 0. */
static wide multiply(int64_t a, int64_t b)
{
    const int64_t a_high = a >> 32, b_high = b >> 32;
    const uint32_t a_low = (uint32_t)a, b_low = (uint32_t)b;
    const int64_t middle = a_high * b_low + (int64_t)((uint64_t)a_low * b_low >> 32);
    const int64_t other = b_high * a_low + (uint32_t)middle;
    return (wide){a_high * b_high + (middle >> 32) + (other >> 32), (uint64_t)a * (uint64_t)b};
}

static bool is_before(moment a, moment b)
{
    const wide first = multiply(a.part, b.whole), second = multiply(b.part, a.whole);
    if (first.high != second.high)
        return first.high < second.high;
    return first.low != second.low ? first.low < second.low : a.hairs < b.hairs;
}

/* Keeps the part of a passage that is behind a face. The line starts `outside` it by so much, and
 * ends `change` further out. `lift` is how many hairs further out it is taken to be. */
static bool clip(passage *within, int64_t outside, int64_t change, int32_t lift, luc_vector normal)
{
    if (change == 0)
        return outside < 0 || (outside == 0 && lift <= 0);
    if (change > 0) {
        const moment exit = {-outside, change, -lift};
        if (is_before(exit, within->exit))
            within->exit = exit;
    } else {
        const moment entry = {outside, -change, lift};
        if (!is_before(entry, within->entry)) {
            within->entry = entry;
            within->normal = normal;
        }
    }
    return !is_before(within->exit, within->entry);
}

static bool clip_to_ramp(passage *within, const ray *line, const luc_block *block, luc_vector from)
{
    const luc_fixed length = ramp_length(block);
    const bool is_side = line->is_from_the_side;
    const int32_t sign = block->ramp == LUC_RAMP_EAST || block->ramp == LUC_RAMP_SOUTH ? -1 : 1;
    const int64_t above = is_side ? block->box.low.y - from.y : from.z - block->box.high.z;
    const int64_t rise = is_side ? -line->by.y : line->by.z;
    const int64_t run = (int64_t)sign * (rises_along_x(block) ? line->by.x : line->by.y);

    luc_vector normal = {0, is_side ? -length : 0, is_side ? 0 : length};
    *(rises_along_x(block) ? &normal.x : &normal.y) = sign * block->drop;
    return clip(within, above * length + (int64_t)block->drop * way_down(block, from.x, from.y),
                rise * length + run * block->drop, !is_side, normal);
}

static uint32_t sides_of(const ray *line, const luc_block *block, luc_vector from)
{
    const luc_box *box = &block->box;
    if (line->by.x == 0 && line->by.y == 0)
        return from.x < box->high.x && from.y < box->high.y ? LEFT | RIGHT : 0;

    uint32_t sides = 0;
    for (int corner = 0; corner < 4; corner++) {
        const luc_fixed x = corner & 1 ? box->high.x : box->low.x;
        luc_fixed y = corner & 2 ? box->high.y : box->low.y;
        if (line->is_from_the_side && corner < 2)
            y = luc_block_top(block, LUC_VIEW_SIDE, x, 0);
        const int64_t one = (int64_t)line->by.x * (y - from.y);
        const int64_t other = (int64_t)line->by.y * (x - from.x);
        sides |= (one < other ? LEFT : 0U) | (one > other ? RIGHT : 0U);
    }
    return sides;
}

static void note_hit(ray *line, const passage *within)
{
    if (!line->has_hit || is_before(within->entry, line->hit.entry))
        line->hit = *within;
    line->has_hit = true;
}

static void note_graze(ray *line, const passage *graze)
{
    if (!is_before(start, graze->exit) || !is_before(graze->entry, end))
        return;
    for (size_t index = 0; index < luc_min_size(line->graze_count, RECENT_GRAZES); index++) {
        const passage *other = &line->grazes[index];
        if (other->sides != graze->sides && !is_before(other->exit, graze->entry) &&
            !is_before(graze->exit, other->entry))
            note_hit(line, is_before(graze->entry, other->entry) ? other : graze);
    }
    line->grazes[line->graze_count++ % RECENT_GRAZES] = *graze;
}

static void try_block(ray *line, const luc_block *block, luc_point cell)
{
    const luc_vector from = {line->from.x - cell.x * LUC_FIXED_ONE,
                             line->from.y - cell.y * LUC_FIXED_ONE, line->from.z};
    const luc_vector by = line->by, low = block->box.low, high = block->box.high;
    passage within = {.entry = start, .exit = end, .cell = cell};
    if (!clip(&within, low.x - from.x, -by.x, 0, (luc_vector){-1, 0, 0}) ||
        !clip(&within, from.x - high.x, by.x, 0, (luc_vector){1, 0, 0}) ||
        !clip(&within, low.y - from.y, -by.y, 0, (luc_vector){0, -1, 0}) ||
        !clip(&within, from.y - high.y, by.y, 0, (luc_vector){0, 1, 0}) ||
        /* Two hairs, which gives a floor a thickness of one. */
        !clip(&within, low.z - from.z, -by.z, -2, (luc_vector){0, 0, -1}) ||
        !clip(&within, from.z - high.z, by.z, 1, (luc_vector){0, 0, 1}) ||
        (block->ramp && !clip_to_ramp(&within, line, block, from)))
        return;

    const bool only_its_top =
        block->flags & LUC_BLOCK_ONE_WAY && !(block->flags & line->flags & LUC_BLOCK_OPAQUE);
    if (only_its_top && within.normal.y >= 0)
        return;
    within.sides = sides_of(line, block, from);
    if (within.sides == LEFT || within.sides == RIGHT)
        note_graze(line, &within);
    else if (within.sides && is_before(within.entry, within.exit))
        note_hit(line, &within);
}

static inline void try_cell(ray *line, const luc_terrain *terrain, int32_t x, int32_t y)
{
    const luc_column column = luc_terrain_at(terrain, x, y);
    for (size_t index = 0; index < column.count; index++) {
        const luc_block *block = &column.blocks[index];
        if (block->box.high.z > line->lowest && block->flags & line->flags &&
            block->box.low.z <= line->highest)
            try_block(line, block, (luc_point){x, y});
    }
}

/* Tries the cells that a line touches, in order, until it has hit. */
static void follow(ray *line, const luc_terrain *terrain)
{
    const luc_vector from = line->from, by = line->by;
    const luc_point step = {by.x < 0 ? -1 : 1, by.y < 0 ? -1 : 1};
    const luc_point inside = {from.x & (LUC_FIXED_ONE - 1), from.y & (LUC_FIXED_ONE - 1)};
    /* A line along the grid touches the cells on both sides. */
    const luc_point beside = {by.x == 0 && inside.x == 0, by.y == 0 && inside.y == 0};
    const int64_t run_x = luc_fixed_abs(by.x), run_y = luc_fixed_abs(by.y);

    luc_point cell = {luc_cell_of(from.x), luc_cell_of(from.y)};
    int64_t next_x = by.x < 0 ? inside.x : LUC_FIXED_ONE - inside.x;
    int64_t next_y = by.y < 0 ? inside.y : LUC_FIXED_ONE - inside.y;
    /* Below 0 while the next column comes before the next row. */
    int64_t lead = next_x * run_y - next_y * run_x;
    for (;;) {
        try_cell(line, terrain, cell.x, cell.y);
        if (beside.x | beside.y)
            try_cell(line, terrain, cell.x - beside.x, cell.y - beside.y);
        if (line->has_hit || (next_x >= run_x && next_y >= run_y))
            return;
        const bool goes_across = lead <= 0, goes_down = lead >= 0;
        if (goes_across && goes_down) {
            try_cell(line, terrain, cell.x + step.x, cell.y);
            try_cell(line, terrain, cell.x, cell.y + step.y);
        }
        if (goes_across) {
            cell.x += step.x;
            next_x += LUC_FIXED_ONE;
            lead += run_y * LUC_FIXED_ONE;
        }
        if (goes_down) {
            cell.y += step.y;
            next_y += LUC_FIXED_ONE;
            lead -= run_x * LUC_FIXED_ONE;
        }
    }
}

static luc_vector scale(luc_vector vector, int64_t part, int64_t whole)
{
    for (; whole > INT32_MAX; whole >>= 1)
        part >>= 1;
    return (luc_vector){(luc_fixed)(vector.x * part / whole), (luc_fixed)(vector.y * part / whole),
                        (luc_fixed)(vector.z * part / whole)};
}

bool luc_terrain_cast(const luc_terrain *terrain, luc_vector from, luc_vector to, uint32_t flags,
                      luc_hit *hit)
{
    ray line; /* Its grazes are not worth clearing. */
    from = luc_vector_clamp(from, LUC_MAX_WORLD_COORDINATE);
    to = luc_vector_clamp(to, LUC_MAX_WORLD_COORDINATE);
    line.is_from_the_side = terrain->view == LUC_VIEW_SIDE;
    if (line.is_from_the_side)
        from.z = to.z = 0;
    line.from = from;
    line.by = luc_vector_subtract(to, from);
    line.lowest = luc_min(from.z, to.z);
    line.highest = luc_max(from.z, to.z);
    line.flags = flags;
    line.has_hit = false;
    line.graze_count = 0;
    /* A point on the ground is not in it. */
    if (line.is_from_the_side && luc_vector_is_zero(line.by))
        line.from.y--;

    follow(&line, terrain);
    if (line.has_hit && hit) {
        const luc_vector way = scale(line.by, line.hit.entry.part, line.hit.entry.whole);
        *hit = (luc_hit){
            .position = luc_vector_add(from, way),
            .normal = scale(line.hit.normal, LUC_FIXED_ONE,
                            luc_max(luc_vector_length(line.hit.normal), 1)),
            .distance = luc_vector_length(way),
            .cell = line.hit.cell,
        };
    }
    return line.has_hit;
}
