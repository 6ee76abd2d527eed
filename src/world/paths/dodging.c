/* Steps round the actors that are in the way, by turning no further than it takes to find room. It
 * keeps to one side until it is past them. Those that are on their way all keep to the right, so
 * that two pass each other and crowds form lanes. */
#include "world/paths/journey.h"

#define LOOK_AHEAD LUC_FIXED(0.75)
#define SIDESTEP LUC_FIXED(0.25)
#define TURN_DEGREES LUC_FIXED(22.5)

enum {
    MOST_TURNS = 6
};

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

static luc_vector turned(luc_vector by, luc_fixed degrees)
{
    const luc_fixed cosine = luc_fixed_cos(degrees), sine = luc_fixed_sin(degrees);
    return (luc_vector){luc_fixed_times(by.x, cosine) - luc_fixed_times(by.y, sine),
                        luc_fixed_times(by.x, sine) + luc_fixed_times(by.y, cosine), 0};
}

/* `heading` has the length 1. */
static bool find_room(const luc_world *world, luc_journey *journey, const luc_record *record,
                      luc_vector heading, luc_fixed length)
{
    luc_leg *leg = &journey->leg;
    const luc_vector at = record->state.position;
    luc_walker walker = luc_walker_of(world, record);
    for (int32_t turns = 1; turns <= MOST_TURNS; turns++) {
        const luc_vector way = turned(heading, leg->side * turns * TURN_DEGREES);
        const luc_vector by = {luc_fixed_times(way.x, length), luc_fixed_times(way.y, length), 0};
        leg->aside = luc_vector_add(at, by);
        if (!find_blocker(world, journey, record, luc_vector_add(by, by)) &&
            luc_walker_can_end_at(&walker, at, &leg->aside))
            return true;
    }
    return false;
}

static bool is_on(const luc_world *world, const luc_record *record, const luc_record *other,
                  luc_vector point)
{
    const luc_box box = luc_record_keep_out(world, record, other);
    return box.low.x < point.x && point.x < box.high.x && box.low.y < point.y &&
           point.y < box.high.y;
}

luc_vector luc_journey_dodge(const luc_world *world, luc_journey *journey, luc_vector point,
                             luc_fixed distance, luc_fixed stride)
{
    const luc_record *record = luc_record_of(world, journey->entity);
    const luc_vector at = record->state.position, way = {point.x - at.x, point.y - at.y, 0};
    luc_leg *leg = &journey->leg;
    if (leg->aside_left >= stride) {
        leg->aside_left -= stride;
        return leg->aside;
    }
    leg->aside_left = 0;
    const luc_fixed ahead = luc_min(distance, luc_max(LOOK_AHEAD, stride));
    const luc_vector by =
        luc_vector_share(way, (int32_t)((int64_t)ahead * LUC_WHOLE_WAY / distance));
    const luc_record *blocker = find_blocker(world, journey, record, by);
    if (!blocker) {
        leg->side = 0;
        return point;
    }
    const bool is_moving = luc_record_is_travelling(world, blocker);
    if (!is_moving && is_on(world, record, blocker, point))
        return point;
    if (leg->side == 0) {
        const luc_vector offset = luc_vector_subtract(blocker->state.position, at);
        leg->side = !is_moving && turn_between(by, offset) > 0 ? -1 : 1;
    }
    const luc_vector heading = {(luc_fixed)((int64_t)way.x * LUC_FIXED_ONE / distance),
                                (luc_fixed)((int64_t)way.y * LUC_FIXED_ONE / distance), 0};
    const luc_fixed length = luc_max(SIDESTEP, stride);
    for (int32_t tried = 0; tried < 2; tried++, leg->side = -leg->side) {
        if (find_room(world, journey, record, heading, length)) {
            leg->aside_left = length - stride;
            return leg->aside;
        }
    }
    return point;
}
