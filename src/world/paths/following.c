/* Moves an entity along its course. It is given the very velocity that keeps it on the line, with
 * only its pace held to its acceleration, so it neither drifts into a pit nor overshoots. */
#include "world/movement/movement.h"
#include "world/paths/journey.h"

/* It is stuck once its strides add up to this without bringing it nearer by GAIN. */
#define MOST_WASTED LUC_FIXED(3)
#define GAIN (LUC_FIXED_ONE / 8)

enum {
    MOST_SETBACKS = 8,
    MOST_SETBACKS_IN_TRAFFIC = 60,
    ROUNDING = 4 /* What a velocity may lose on its way to being a movement. */
};

static luc_vector velocity_for(const luc_world *world, luc_vector step)
{
    const int32_t rate_hz = world->info.tick_rate_hz;
    return (luc_vector){step.x * rate_hz, step.y * rate_hz, step.z * rate_hz};
}

/* `part` is no more than `whole`. */
static luc_vector part_of(luc_vector way, luc_fixed part, luc_fixed whole)
{
    return luc_vector_share(way, (int32_t)((int64_t)part * LUC_WHOLE_WAY / luc_max(whole, 1)));
}

/* Steering is a share of the speed, so a fast entity is steered more coarsely. */
static luc_fixed rounding_of(const luc_world *world, const luc_record *record)
{
    return ROUNDING + 2 * luc_cell_of(luc_per_tick(world, record->state.speed));
}

static luc_fixed share_of_speed(const luc_entity_state *state, luc_fixed velocity)
{
    return luc_clamp64((int64_t)velocity * LUC_FIXED_ONE / luc_max(state->speed, 1), -LUC_FIXED_ONE,
                       LUC_FIXED_ONE);
}

/* It is steered to match, so that the mover finds nothing to change. */
static void drive(luc_world *world, luc_record *record, luc_vector step)
{
    luc_entity_state *state = &record->state;
    const luc_vector velocity = velocity_for(world, step);
    const bool glides = luc_record_glides(world, record);
    luc_record_steer(world, record,
                     (luc_vector){share_of_speed(state, velocity.x),
                                  share_of_speed(state, velocity.y),
                                  velocity.z ? share_of_speed(state, velocity.z) : 0});
    state->velocity.x = velocity.x;
    if (glides || world->info.view != LUC_VIEW_SIDE)
        state->velocity.y = velocity.y;
    if (glides)
        state->velocity.z = velocity.z;
}

void luc_record_stand(luc_world *world, luc_record *record)
{
    drive(world, record, (luc_vector){0});
}

static bool has_course(const luc_journey *journey)
{
    return journey->course.next < journey->course.count && journey->wait_ticks == 0;
}

static luc_vector next_point(const luc_journey *journey)
{
    return luc_course_points(&journey->course)[journey->course.next];
}

/* Whether an actor that is going nowhere stands on the goal. */
static bool is_goal_taken(const luc_world *world, const luc_journey *journey,
                          const luc_record *record)
{
    const luc_vector goal = journey->goal.box.low;
    const size_t count =
        journey->goal.is_place
            ? luc_journey_find_actors(world, journey, luc_record_box_at(world, record, goal))
            : 0;
    for (size_t index = 0; index < count; index++) {
        const luc_record *other = luc_record_at(world, world->roster.nearby[index]);
        if (!luc_record_is_travelling(world, other))
            return true;
    }
    return false;
}

/* Whether any actor close by is going somewhere, so that the way may yet clear. */
static bool is_in_traffic(const luc_world *world, const luc_journey *journey,
                          const luc_record *record)
{
    const luc_box box = luc_record_box_at(world, record, record->state.position);
    const size_t count = luc_journey_find_actors(world, journey, luc_box_grow(box, LUC_FIXED_ONE));
    for (size_t index = 0; index < count; index++) {
        if (luc_record_is_travelling(world, luc_record_at(world, world->roster.nearby[index])))
            return true;
    }
    return false;
}

/* Makes room in a jam, by a few steps in a direction that differs from one time to the next. */
static void give_way(luc_world *world, luc_journey *journey, const luc_record *record)
{
    const luc_vector at = record->state.position;
    const uint32_t first = (uint32_t)luc_hash_number(record->serial, world->info.tick);
    luc_walker walker = luc_walker_of(world, record);
    for (uint32_t tried = 0; tried < 8; tried++) {
        const luc_fixed degrees = (luc_fixed)((first + tried) % 8) * LUC_FIXED(45);
        const luc_vector by = {luc_fixed_cos(degrees), luc_fixed_sin(degrees), 0};
        const luc_box box = luc_record_box_at(world, record, at);
        luc_vector aside = luc_vector_add(at, by);
        if (!luc_journey_find_actors(world, journey, luc_box_union(box, luc_box_move(box, by))) &&
            luc_walker_can_end_at(&walker, at, &aside)) {
            luc_journey_head_for(world, journey, aside);
            journey->course.reaches_goal = false;
            journey->course.is_provisional = true;
            return;
        }
    }
}

/* The course has failed it. It looks for another, unless it has done so too often. */
static void suffer_setback(luc_world *world, luc_journey *journey, const luc_record *record,
                           bool is_jostled)
{
    const int32_t setbacks = ++journey->setbacks;
    const luc_vector near = {.x = setbacks * LUC_FIXED_ONE + record->state.width};
    const bool may_clear = is_in_traffic(world, journey, record);
    if (setbacks > (may_clear ? MOST_SETBACKS_IN_TRAFFIC : MOST_SETBACKS) ||
        !luc_record_needs_paths(world, record) ||
        (is_jostled && is_goal_taken(world, journey, record) &&
         luc_goal_square(&journey->goal, record->state.position) <= luc_vector_square(near))) {
        luc_journey_conclude(world, journey, false);
        return;
    }
    luc_journey_halt(world, journey);
    journey->avoids_crowd = is_jostled;
    journey->stumbles += !may_clear;
    /* Two that are in each other's way must not keep making the same moves at the same time. */
    if (is_jostled)
        journey->wait_ticks = luc_min(setbacks - 1, 3) * (1 + (int32_t)(record->serial % 3)) *
                              world->info.tick_rate_hz / 20;
    if (is_jostled && may_clear && setbacks > 2)
        give_way(world, journey, record);
}

static void end_course(luc_world *world, luc_journey *journey, const luc_record *record)
{
    const luc_vector moved =
        luc_vector_subtract(journey->goal.box.low, journey->planned_goal.box.low);
    if (journey->search || !luc_vector_is_zero(moved))
        return;
    if (!journey->course.reaches_goal && journey->course.is_provisional)
        suffer_setback(world, journey, record, false);
    else
        luc_journey_conclude(world, journey, journey->course.reaches_goal);
}

/* Notes how the last stride went. */
static bool is_stuck(const luc_world *world, luc_journey *journey, luc_vector at,
                     luc_fixed distance)
{
    luc_leg *leg = &journey->leg;
    const luc_fixed moved = luc_max(luc_fixed_abs(at.x - leg->last_position.x),
                                    luc_fixed_abs(at.y - leg->last_position.y));
    const bool is_blocked = moved < leg->last_stride / 4;
    /* A point that is on the move may get no nearer however well the walk goes. */
    const bool has_fled = !luc_vector_is_zero(luc_vector_subtract(next_point(journey), leg->point));
    leg->point = next_point(journey);
    if (leg->best_distance == 0 || (has_fled && !is_blocked) ||
        distance <= leg->best_distance - GAIN) {
        leg->best_distance = distance;
        leg->wasted = 0;
    } else if (is_blocked) {
        leg->wasted += luc_per_tick(world, 5 * MOST_WASTED);
    } else {
        leg->wasted += leg->last_stride;
    }
    leg->last_position = at;
    return leg->wasted >= MOST_WASTED;
}

static bool is_falling(const luc_world *world, const luc_record *record)
{
    return record->state.gravity > 0 && world->info.gravity > 0 &&
           !(record->state.contacts & LUC_CONTACT_GROUND);
}

/* One that flies has its way as surely as one that walks. */
static bool is_on_ground(const luc_world *world, const luc_record *record)
{
    return luc_record_needs_paths(world, record) && !is_falling(world, record);
}

/* Looks a cell ahead, about once in each cell, for a door that has shut or a floor that has gone.
 */
static bool is_way_open(const luc_world *world, luc_leg *leg, const luc_record *record,
                        luc_vector way, luc_fixed distance, luc_fixed stride)
{
    const uint32_t version = luc_terrain_version(world->terrain);
    if (!is_on_ground(world, record) || (leg->clear >= stride && leg->terrain_version == version))
        return true;
    leg->clear = luc_min(distance, stride + LUC_FIXED_ONE);
    leg->terrain_version = version;
    luc_walker walker = luc_walker_of(world, record);
    luc_vector ahead = luc_vector_add(record->state.position, part_of(way, leg->clear, distance));
    return luc_walker_can_go(&walker, record->state.position, &ahead, record->state.drop_height);
}

/* How far to go in this tick. The strides to a point are evened out, so that the last is whole. */
static luc_fixed choose_stride(const luc_world *world, luc_journey *journey,
                               const luc_entity_state *state, luc_fixed distance)
{
    int64_t pace = state->speed;
    if (state->acceleration > 0) {
        pace = luc_min64(pace, (int64_t)journey->pace + luc_per_tick(world, state->acceleration));
        const uint64_t stopping_square = 2 * (uint64_t)state->acceleration * (uint64_t)distance;
        const bool is_last = journey->purpose == LUC_PURPOSE_PLACE &&
                             journey->course.next + 1 == journey->course.count;
        if (is_last && stopping_square < (uint64_t)(pace * pace))
            pace = luc_square_root(stopping_square);
    }
    journey->pace = (luc_fixed)pace;
    const luc_fixed stride = luc_max(luc_per_tick(world, journey->pace), ROUNDING);
    return distance / 16 > stride ? stride : distance / (distance / (stride + 1) + 1);
}

static luc_vector way_to(const luc_world *world, const luc_record *record, luc_vector point)
{
    const luc_vector at = record->state.position;
    return (luc_vector){point.x - at.x, world->info.view == LUC_VIEW_SIDE ? 0 : point.y - at.y, 0};
}

/* Whether the start of a straight walk to the point after the next is open. */
static bool can_skip_point(const luc_world *world, const luc_journey *journey,
                           const luc_record *record)
{
    const luc_course *course = &journey->course;
    if (course->next + 1 == course->count)
        return false;
    const luc_vector way = way_to(world, record, course->points[course->next + 1]);
    const luc_fixed distance = luc_max(luc_vector_length(way), 1);
    luc_vector ahead = luc_vector_add(record->state.position,
                                      part_of(way, luc_min(distance, 2 * LUC_FIXED_ONE), distance));
    luc_walker walker = luc_walker_of(world, record);
    return luc_walker_can_end_at(&walker, record->state.position, &ahead);
}

/* Goes on to the next point if it is at this one. False if it is to stand for now. */
static bool pass_point(luc_world *world, luc_journey *journey, luc_record *record)
{
    const luc_vector point = next_point(journey), way = way_to(world, record, point);
    const luc_fixed gap = luc_max(luc_fixed_abs(way.x), luc_fixed_abs(way.y));
    if (gap > rounding_of(world, record)) {
        /* Many paths turn at the same spot, and a crowd cannot all stand on it. */
        if (journey->leg.side && gap < LUC_FIXED_ONE && can_skip_point(world, journey, record)) {
            journey->course.next++;
            journey->leg = (luc_leg){.side = journey->leg.side};
        }
        return true;
    }
    if (!luc_vector_is_zero(way))
        luc_record_place(world, record, luc_vector_add(record->state.position, way));
    if (luc_record_needs_paths(world, record) && is_falling(world, record))
        return false;
    const luc_walker walker = luc_walker_of(world, record);
    if (is_on_ground(world, record) && !journey->course.is_guess && record->state.gravity != 0 &&
        luc_fixed_abs(point.z - record->state.position.z) > luc_walker_leeway(&walker)) {
        suffer_setback(world, journey, record, false);
        return false;
    }
    journey->leg = (luc_leg){0};
    if (++journey->course.next == journey->course.count)
        end_course(world, journey, record);
    return has_course(journey);
}

static luc_vector walk(luc_world *world, luc_journey *journey, luc_record *record)
{
    const luc_vector nowhere = {0};
    if (!pass_point(world, journey, record) || record->state.speed == 0)
        return nowhere;
    luc_leg *leg = &journey->leg;
    const luc_vector point = next_point(journey);
    luc_vector way = way_to(world, record, point);
    luc_fixed distance = luc_vector_length(way);
    if (distance == 0)
        return nowhere;
    if (is_stuck(world, journey, record->state.position, distance)) {
        suffer_setback(world, journey, record, true);
        return nowhere;
    }
    luc_fixed stride = choose_stride(world, journey, &record->state, distance);
    const luc_vector aim = is_on_ground(world, record)
                               ? luc_journey_dodge(world, journey, point, distance, stride)
                               : point;
    if (aim.x != point.x || aim.y != point.y) {
        way = way_to(world, record, aim);
        distance = luc_max(luc_vector_length(way), 1);
        stride = luc_min(stride, distance);
        leg->clear = 0;
    } else if (is_way_open(world, leg, record, way, distance, stride)) {
        leg->clear -= stride;
    } else {
        suffer_setback(world, journey, record, false);
        return nowhere;
    }
    leg->last_stride = stride;
    return part_of(way, stride, distance);
}

/* What is left of a stride at a corner is spent beyond it, so that a round takes just its length
 * over the speed. */
static luc_vector glide(luc_world *world, luc_journey *journey, const luc_record *record)
{
    const luc_vector start = record->state.position;
    const bool can_be_stopped = LUC_BODY_BIT(record->state.body) & LUC_MOVING_BODIES;
    luc_fixed stride = luc_per_tick(world, record->state.speed);
    luc_vector at = start;
    for (int32_t turns = 0; has_course(journey) && turns <= journey->route.count; turns++) {
        luc_vector way = luc_vector_subtract(next_point(journey), at);
        if (world->info.view == LUC_VIEW_SIDE || journey->purpose == LUC_PURPOSE_ROUTE)
            way.z = 0;
        const luc_fixed distance = luc_vector_length(way);
        if (distance > stride) {
            journey->leg.last_stride = stride;
            if (can_be_stopped && is_stuck(world, journey, start, distance))
                suffer_setback(world, journey, record, false);
            at = luc_vector_add(at, part_of(way, stride, distance));
            break;
        }
        /* It hears that it has come to an end only once it has been moved there. */
        at = luc_vector_add(at, way);
        stride -= distance;
        const bool is_there = turns == 0 && distance <= rounding_of(world, record);
        if (!is_there &&
            (journey->purpose != LUC_PURPOSE_ROUTE || luc_route_halts(&journey->route)))
            break;
        luc_journey_conclude(world, journey, true);
    }
    return luc_vector_subtract(at, start);
}

void luc_journey_follow(luc_world *world, luc_journey *journey)
{
    luc_record *record = luc_record_of(world, journey->entity);
    luc_vector step = {0};
    if (has_course(journey))
        step = luc_record_glides(world, record) ? glide(world, journey, record)
                                                : walk(world, journey, record);
    journey->wait_ticks -= journey->wait_ticks > 0;
    if (luc_vector_is_zero(step) && !journey->search)
        journey->pace = 0;
    drive(world, record, step);
}
