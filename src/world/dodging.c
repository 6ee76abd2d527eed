/* Steps round an actor that is in the way, by heading for a corner of it. This remembers nothing:
 * each tick takes the corner that needs the least turn, and so two that meet pass on opposite sides.
 * What it cannot get round leaves the entity stuck, and then a search keeps out of the crowd. */
#include "world/journey.h"

#define LOOK_AHEAD LUC_FIXED(1)
#define ELBOW_ROOM (LUC_FIXED_ONE / 16)

/* Positive if `b` is to the right of `a`, as y runs down. */
static int64_t turn_between(luc_vector a, luc_vector b)
{
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

/* The first actor that a movement would run into, or NULL. */
static const luc_record *find_blocker(const luc_world *world, const luc_journey *journey,
                                      const luc_record *record, luc_vector by)
{
    const luc_vector at = record->state.position;
    const luc_box box = luc_record_box_at(world, record, at);
    const size_t count =
        luc_journey_find_actors(world, journey, luc_box_union(box, luc_box_move(box, by)));
    const luc_record *first = NULL;
    int32_t first_share = 0;
    for (size_t index = 0; index < count; index++) {
        const luc_record *other = luc_record_at(world, world->roster.nearby[index]);
        const luc_box keep_out = luc_box_grow(luc_record_keep_out(world, record, other), -1);
        luc_crossing crossing;
        if (!luc_box_cross(&keep_out, at, by, &crossing) || luc_vector_is_zero(crossing.normal))
            continue;
        if (!first || crossing.share < first_share ||
            (crossing.share == first_share && other->serial < first->serial)) {
            first = other;
            first_share = crossing.share;
        }
    }
    return first;
}

static luc_vector corner_of(const luc_box *box, int32_t index)
{
    return (luc_vector){index & 1 ? box->high.x : box->low.x, index & 2 ? box->high.y : box->low.y,
                        0};
}

/* The corner that is furthest to the right, or with a `side` of -1 to the left. */
static luc_vector outermost(const luc_box *box, luc_vector at, int32_t side)
{
    const luc_box tight = luc_box_grow(*box, -1), roomy = luc_box_grow(*box, ELBOW_ROOM);
    int32_t best = 0;
    for (int32_t index = 1; index < 4; index++) {
        if (side * turn_between(luc_vector_subtract(corner_of(&tight, best), at),
                                luc_vector_subtract(corner_of(&tight, index), at)) > 0)
            best = index;
    }
    return corner_of(&roomy, best);
}

/* The cosine of the turn from `by` to `way`, times the length of `by`. */
static int64_t alignment(luc_vector by, luc_vector way)
{
    way.z = 0;
    return ((int64_t)by.x * way.x + (int64_t)by.y * way.y) / luc_max(luc_vector_length(way), 1);
}

luc_vector luc_journey_dodge(const luc_world *world, const luc_journey *journey, luc_vector point,
                             luc_fixed distance)
{
    const luc_record *record = luc_record_of(world, journey->entity);
    const luc_vector at = record->state.position;
    luc_vector by = {point.x - at.x, point.y - at.y, 0};
    if (distance > LOOK_AHEAD)
        by = luc_vector_share(by, (int32_t)((int64_t)LOOK_AHEAD * LUC_WHOLE_WAY / distance));
    const luc_record *blocker = find_blocker(world, journey, record, by);
    if (!blocker)
        return point;
    const luc_box box = luc_record_keep_out(world, record, blocker);
    if (box.low.x < point.x && point.x < box.high.x && box.low.y < point.y && point.y < box.high.y)
        return point;

    const luc_vector corners[2] = {outermost(&box, at, 1), outermost(&box, at, -1)};
    const size_t first = alignment(by, luc_vector_subtract(corners[1], at)) >
                         alignment(by, luc_vector_subtract(corners[0], at)) + LUC_FIXED_ONE / 256;
    luc_walker walker = luc_walker_of(world, record);
    for (size_t tried = 0; tried < 2; tried++) {
        luc_vector corner = corners[first ^ tried];
        const luc_vector aside = {corner.x - at.x, corner.y - at.y, 0};
        if (!find_blocker(world, journey, record, aside) &&
            luc_walker_can_go(&walker, at, &corner, record->state.step_height) &&
            luc_walker_is_firm(&walker, corner))
            return corner;
    }
    return point;
}
