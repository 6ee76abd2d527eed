/* Which cells an entity sees, for the fog of war.
 *
 * It looks from the middle of its cell at a point over the middle of each other. A line to the
 * middle of a wall would be stopped by the next piece of that wall, so a wall is seen when the
 * ground in front of it is. */
#include "base/context.h"
#include "world/paths/sight.h"

#define HALF (LUC_FIXED_ONE / 2)

/* What is noted of a cell beside its luc_glimpse, until the survey is done. */
enum {
    GLIMPSE_BITS = 3,
    IS_WALL = 4,
    IS_OPEN = 8 /* Nothing rises above the viewer's feet in the rectangle from it to here. */
};

typedef struct survey {
    const luc_world *world;
    const luc_outlook *outlook;
    luc_screens screens;
    luc_vector eye;
    uint8_t *middle;
    ptrdiff_t stride;
} survey;

static luc_fixed middle_of(int32_t cell)
{
    return cell * LUC_FIXED_ONE + HALF;
}

static luc_screens screens_of(const luc_world *world, const luc_record *record,
                              const luc_outlook *outlook)
{
    const luc_vector middle = {middle_of(outlook->cell.x), middle_of(outlook->cell.y), 0};
    luc_box box = luc_box_grow((luc_box){middle, middle}, outlook->radius + HALF);
    box.low.z = -LUC_MAX_WORLD_COORDINATE;
    box.high.z = LUC_MAX_WORLD_COORDINATE;
    return luc_screens_find(world, box, record, NULL);
}

/* To a quarter of a cell, so that a sliding door does not need a survey in every tick. */
static uint64_t stir(uint64_t checksum, luc_vector corner)
{
    checksum = luc_hash_scramble(checksum + (uint32_t)(corner.x >> 14));
    checksum = luc_hash_scramble(checksum + (uint32_t)(corner.y >> 14));
    return luc_hash_scramble(checksum + (uint32_t)(corner.z >> 14));
}

luc_outlook luc_outlook_of(const luc_world *world, const luc_record *record, luc_fixed radius)
{
    const luc_vector eye = luc_record_eye(world, record);
    const luc_fixed z = record->state.position.z, rounded_z = (z + HALF / 2) & -HALF;
    luc_outlook outlook = {.cell = {luc_cell_of(eye.x), luc_cell_of(eye.y)},
                           .feet_z = rounded_z,
                           .eye_z = rounded_z + (eye.z - z),
                           .radius = radius,
                           .terrain_version = luc_terrain_version(world->terrain)};
    const luc_screens screens = screens_of(world, record, &outlook);
    for (size_t index = 0; index < screens.count; index++) {
        const luc_box *box = &world->index.nodes[screens.items[index]].box;
        outlook.screens += stir(stir(1, box->low), box->high);
    }
    return outlook;
}

static bool holds(const luc_box *box, luc_vector point)
{
    const luc_box speck = {point, {point.x + 1, point.y + 1, point.z + 1}};
    return luc_boxes_overlap(box, &speck);
}

typedef struct cell_view {
    luc_vector target;
    bool is_wall; /* Something opaque fills its middle at the height of the eye. */
    bool is_open;
} cell_view;

static cell_view view_cell(const survey *s, int32_t x, int32_t y)
{
    const luc_view kind = s->world->info.view;
    const luc_column column = luc_terrain_at(s->world->terrain, x, y);
    const luc_fixed feet_z = s->outlook->feet_z, eye_z = s->outlook->eye_z;
    cell_view view = {.target = {middle_of(x), middle_of(y), eye_z}, .is_open = true};
    luc_fixed ground_z = feet_z;
    for (size_t index = 0; index < column.count; index++) {
        const luc_block *block = &column.blocks[index];
        const bool is_opaque = block->flags & LUC_BLOCK_OPAQUE;
        const luc_fixed top = luc_block_top(block, kind, HALF, HALF);
        view.is_open &= !is_opaque || (kind != LUC_VIEW_SIDE && block->box.high.z <= feet_z);
        if (kind == LUC_VIEW_SIDE) {
            view.is_wall |= is_opaque && holds(&block->box, (luc_vector){HALF, HALF, eye_z});
        } else if (holds(&block->box, (luc_vector){HALF, HALF, eye_z}) && top >= eye_z) {
            view.is_wall |= is_opaque;
        } else if (top < eye_z && block->flags & LUC_BLOCK_SOLID) {
            ground_z = top;
        }
    }
    if (kind != LUC_VIEW_SIDE)
        view.target.z = luc_min(ground_z + HALF, eye_z);
    view.is_open &= view.target.z > feet_z;

    const luc_box room = {
        {x * LUC_FIXED_ONE, y * LUC_FIXED_ONE, -LUC_MAX_WORLD_COORDINATE},
        {(x + 1) * LUC_FIXED_ONE, (y + 1) * LUC_FIXED_ONE, LUC_MAX_WORLD_COORDINATE}};
    for (size_t index = 0; index < s->screens.count; index++) {
        const luc_box *box = &s->world->index.nodes[s->screens.items[index]].box;
        view.is_open &= !luc_boxes_overlap(box, &room);
        view.is_wall |= holds(box, view.target);
    }
    return view;
}

static bool is_seen_ground(uint8_t note)
{
    return (note & (GLIMPSE_BITS | IS_WALL)) == LUC_GLIMPSE_WHOLE;
}

/* The cells between it and the viewer have been noted. `x` and `y` count from the viewer. */
static uint8_t note_cell(const survey *s, int32_t x, int32_t y)
{
    const luc_point cell = {s->outlook->cell.x + x, s->outlook->cell.y + y};
    const cell_view view = view_cell(s, cell.x, cell.y);
    if (x == 0 && y == 0)
        return LUC_GLIMPSE_WHOLE | (view.is_open ? IS_OPEN : 0);

    const uint8_t *here = s->middle + y * s->stride + x;
    const ptrdiff_t back_x = (x < 0) - (x > 0), back_y = ((y < 0) - (y > 0)) * s->stride;
    const uint8_t corner = here[back_x + back_y];
    const uint8_t beside = x ? here[back_x] : corner, before = y ? here[back_y] : corner;
    if (view.is_wall) {
        const bool is_seen =
            is_seen_ground(corner) || is_seen_ground(beside) || is_seen_ground(before);
        return IS_WALL | (is_seen ? LUC_GLIMPSE_WHOLE : LUC_GLIMPSE_NONE);
    }
    if (view.is_open && beside & before & IS_OPEN)
        return LUC_GLIMPSE_WHOLE | IS_OPEN;
    if (luc_screens_hide(s->world, s->screens, s->eye, view.target))
        return LUC_GLIMPSE_NONE;
    luc_hit hit;
    if (!luc_terrain_cast(s->world->terrain, s->eye, view.target, LUC_BLOCK_OPAQUE, &hit))
        return LUC_GLIMPSE_WHOLE;
    return hit.cell.x == cell.x && hit.cell.y == cell.y ? LUC_GLIMPSE_EDGE : LUC_GLIMPSE_NONE;
}

/* Counts 0, 1, -1, 2, -2 and so on. */
static int32_t next_outwards(int32_t offset)
{
    return offset > 0 ? -offset : 1 - offset;
}

uint8_t *luc_outlook_survey(const luc_world *world, const luc_record *record,
                            const luc_outlook *outlook, luc_error *err)
{
    const int32_t reach = luc_outlook_reach(outlook);
    const size_t side = 2 * (size_t)reach + 1;
    const luc_screens screens = screens_of(world, record, outlook);
    /* A line of sight may be cast to each cell, and tested against each screen. */
    if (!luc_world_afford(world, (uint64_t)side * side * (side / 4 + screens.count), err))
        return NULL;
    uint8_t *notes = luc_alloc_zeroed(world->ctx, side, side, err);
    if (!notes)
        return NULL;
    survey s = {.world = world,
                .outlook = outlook,
                .screens = screens,
                .eye = {middle_of(outlook->cell.x), middle_of(outlook->cell.y), outlook->eye_z},
                .middle = notes + side * side / 2,
                .stride = (ptrdiff_t)side};
    if (view_cell(&s, outlook->cell.x, outlook->cell.y).is_wall)
        s.eye = luc_record_eye(world, record);

    /* Half a cell more makes a rounder circle, with no lone cell at each end. */
    const int64_t radius = outlook->radius + HALF, most_square = radius * radius >> 32;
    for (int32_t y = 0; y <= reach; y = next_outwards(y)) {
        for (int32_t x = 0; x <= reach && x * x + y * y <= most_square; x = next_outwards(x))
            s.middle[y * s.stride + x] = note_cell(&s, x, y);
    }
    for (size_t index = 0; index < side * side; index++)
        notes[index] &= GLIMPSE_BITS;
    return notes;
}
