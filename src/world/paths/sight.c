/* Lines of sight between places and entities. */
#include "world/paths/sight.h"

/* A place is usually on the ground, which must not hide it. */
#define CLEARANCE (LUC_FIXED_ONE / 64)

static luc_vector raise_by(const luc_world *world, luc_vector position, luc_fixed height)
{
    position = luc_vector_clamp(position, LUC_BODY_REACH);
    if (world->info.view == LUC_VIEW_SIDE)
        return (luc_vector){position.x, position.y - height, LUC_FIXED_ONE / 2};
    return (luc_vector){position.x, position.y, position.z + height};
}

luc_vector luc_record_eye(const luc_world *world, const luc_record *record)
{
    return raise_by(world, record->state.position, record->state.height - record->state.height / 8);
}

luc_screens luc_screens_find(const luc_world *world, luc_box box, const luc_record *except,
                             const luc_record *also_except)
{
    uint32_t *found = world->roster.nearby;
    const size_t count = luc_world_search(world, &box, LUC_WALL_BODIES);
    size_t kept = 0;
    for (size_t index = 0; index < count; index++) {
        const luc_record *record = luc_record_at(world, found[index]);
        if (record->state.opaque && record != except && record != also_except)
            found[kept++] = found[index];
    }
    return (luc_screens){found, kept};
}

bool luc_screens_hide(const luc_world *world, luc_screens screens, luc_vector from, luc_vector to)
{
    const luc_box bounds = luc_box_grow(luc_box_between(from, to), 1);
    for (size_t index = 0; index < screens.count; index++) {
        const luc_box *box = &world->index.nodes[screens.items[index]].box;
        luc_crossing crossing;
        if (luc_boxes_overlap(box, &bounds) &&
            luc_box_cross(box, from, luc_vector_subtract(to, from), &crossing))
            return true;
    }
    return false;
}

static bool comes_first(luc_vector a, luc_vector b)
{
    if (a.x != b.x)
        return a.x < b.x;
    return a.y != b.y ? a.y < b.y : a.z < b.z;
}

static bool is_clear(const luc_world *world, luc_vector a, luc_vector b, const luc_record *at_a,
                     const luc_record *at_b)
{
    /* The line is always cast from the same end, so that rounding favours neither. */
    const luc_vector from = comes_first(a, b) ? a : b, to = comes_first(a, b) ? b : a;
    const luc_box bounds = luc_box_grow(luc_box_between(from, to), 1);
    luc_hit hit;
    return !luc_terrain_cast(world->terrain, from, to, LUC_BLOCK_OPAQUE, &hit) &&
           !luc_screens_hide(world, luc_screens_find(world, bounds, at_a, at_b), from, to);
}

bool luc_world_can_see(luc_world *world, luc_vector from, luc_vector to)
{
    luc_world_settle(world);
    return is_clear(world, raise_by(world, from, CLEARANCE), raise_by(world, to, CLEARANCE), NULL,
                    NULL);
}

static bool is_in_gaze(const luc_world *world, const luc_record *record, luc_vector place,
                       const luc_gaze *gaze)
{
    const luc_vector by =
        luc_vector_subtract(raise_by(world, place, 0), raise_by(world, record->state.position, 0));
    if (!gaze)
        return true;
    if (gaze->range < 0 ||
        (gaze->range && luc_vector_square(by) > luc_vector_square((luc_vector){.x = gaze->range})))
        return false;
    if (gaze->field_degrees == 0 || gaze->field_degrees >= LUC_FIXED(360) || (by.x | by.y) == 0)
        return true;
    const luc_fixed bearing = luc_world_bearing(world, by);
    const luc_fixed turn = luc_fixed_abs(
        (luc_fixed)(((int64_t)bearing - record->state.facing_degrees) % LUC_FIXED(360)));
    return luc_min(turn, LUC_FIXED(360) - turn) <= gaze->field_degrees / 2;
}

static const luc_record *in_play(const luc_world *world, luc_entity entity)
{
    const luc_record *record = luc_record_of(world, entity);
    return record && !record->is_removed ? record : NULL;
}

bool luc_entity_can_see(luc_world *world, luc_entity entity, luc_entity other, const luc_gaze *gaze)
{
    const luc_record *seer = in_play(world, entity), *seen = in_play(world, other);
    luc_world_settle(world);
    return seer && seen && is_in_gaze(world, seer, seen->state.position, gaze) &&
           is_clear(world, luc_record_eye(world, seer), luc_record_eye(world, seen), seer, seen);
}

bool luc_entity_can_see_place(luc_world *world, luc_entity entity, luc_vector place,
                              const luc_gaze *gaze)
{
    const luc_record *seer = in_play(world, entity);
    luc_world_settle(world);
    return seer && is_in_gaze(world, seer, place, gaze) &&
           is_clear(world, luc_record_eye(world, seer), raise_by(world, place, CLEARANCE), seer,
                    NULL);
}
