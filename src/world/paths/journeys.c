/* Sending entities on their way, and the order of the work in a tick. */
#include "base/context.h"
#include "world/paths/journey.h"

/* A goal that moves less than this leaves the walk and the search to go on meanwhile, so that an
 * entity can be sent after the mouse in every tick. */
#define SMALL_MOVE LUC_FIXED(2)

enum {
    MOST_POINTS = 1 << 22
};

luc_vector *luc_points_create(luc_world *world, size_t count, luc_error *err)
{
    if (world->paths.point_count + count > MOST_POINTS) {
        luc_error_set(
            err, LUC_ERR_LIMIT,
            "the paths and routes that a world's entities follow can have at most %d points in all",
            MOST_POINTS);
        return NULL;
    }
    luc_vector *points = luc_alloc(world->ctx, count, sizeof *points, err);
    world->paths.point_count += points ? count : 0;
    return points;
}

void luc_points_destroy(luc_world *world, luc_vector *points, size_t count)
{
    world->paths.point_count -= points ? count : 0;
    luc_free(world->ctx, points);
}

static luc_journey *journey_of(const luc_world *world, const luc_record *record)
{
    return record && record->journey ? &world->paths.journeys[record->journey - 1] : NULL;
}

luc_journey *luc_journey_require(luc_world *world, luc_entity entity, luc_error *err)
{
    luc_paths *paths = &world->paths;
    luc_record *record = luc_record_require(world, entity, err);
    if (!record || record->journey)
        return journey_of(world, record);
    luc_journey *journeys = luc_grow(world->ctx, paths->journeys, &paths->journey_capacity,
                                     paths->journey_count + 1, sizeof *journeys, err);
    if (!journeys)
        return NULL;
    paths->journeys = journeys;
    record->journey = (uint32_t)++paths->journey_count;
    const luc_vector velocity = luc_vector_clamp(record->state.velocity, LUC_MAX_SPEED);
    journeys[record->journey - 1] = (luc_journey){
        .entity = entity, .pace = luc_vector_length((luc_vector){velocity.x, velocity.y, 0})};
    return journey_of(world, record);
}

void luc_journey_halt(luc_world *world, luc_journey *journey)
{
    luc_search_destroy(world->ctx, journey->search);
    luc_points_destroy(world, journey->course.points, journey->course.count);
    journey->search = NULL;
    journey->course = (luc_course){0};
    journey->leg = (luc_leg){0};
    journey->wants_search = false;
}

void luc_journey_restart(luc_world *world, luc_journey *journey, luc_purpose purpose)
{
    luc_journey_halt(world, journey);
    luc_points_destroy(world, journey->route.corners, (size_t)journey->route.count);
    *journey = (luc_journey){.entity = journey->entity,
                             .purpose = purpose,
                             .pace = journey->pace,
                             .best_score = UINT64_MAX};
}

void luc_journey_head_for(luc_world *world, luc_journey *journey, luc_vector point)
{
    const luc_leg leg = journey->leg;
    const bool goes_on = journey->course.is_guess && journey->course.next == 0;
    luc_journey_halt(world, journey);
    journey->course =
        (luc_course){.only_point = point, .count = 1, .reaches_goal = true, .is_guess = true};
    journey->planned_goal = journey->goal;
    if (goes_on)
        journey->leg = leg;
}

void luc_journey_conclude(luc_world *world, luc_journey *journey, bool has_reached_goal)
{
    const luc_news news = has_reached_goal ? LUC_NEWS_REACHED : LUC_NEWS_FAILED;
    luc_journey_halt(world, journey);
    journey->setbacks = journey->stumbles = 0;
    journey->best_score = UINT64_MAX;
    if (journey->purpose == LUC_PURPOSE_ROUTE) {
        luc_route_turn(world, journey, has_reached_goal);
    } else if (journey->purpose == LUC_PURPOSE_CHASE) {
        if (journey->standing != news)
            journey->news = journey->standing = news;
        if (!has_reached_goal && world->info.view != LUC_VIEW_SIDE)
            journey->wait_ticks = world->info.tick_rate_hz / 2;
    } else {
        luc_journey_restart(world, journey, LUC_PURPOSE_NONE);
        journey->news = news;
    }
}

static luc_journey *require_walker(luc_world *world, luc_entity entity, luc_error *err)
{
    const luc_record *record = luc_record_require(world, entity, err);
    if (!record || (luc_record_needs_paths(world, record) && !luc_search_check_body(record, err)))
        return NULL;
    return luc_journey_require(world, entity, err);
}

bool luc_entity_walk_to(luc_world *world, luc_entity entity, luc_vector place, luc_error *err)
{
    luc_journey *journey = require_walker(world, entity, err);
    if (!journey)
        return false;
    place = luc_vector_clamp(place, LUC_BODY_REACH);
    const luc_vector moved = luc_vector_subtract(place, journey->planned_goal.box.low);
    if (journey->purpose != LUC_PURPOSE_PLACE || luc_vector_length(moved) > SMALL_MOVE) {
        luc_journey_restart(world, journey, LUC_PURPOSE_PLACE);
        journey->planned_goal = luc_goal_of_place(place);
    }
    journey->goal = luc_goal_of_place(place);
    return true;
}

static bool pursue(luc_world *world, luc_entity entity, luc_entity target, luc_fixed distance,
                   luc_purpose purpose, luc_error *err)
{
    if (!luc_record_require(world, target, err))
        return false;
    if (entity.index == target.index)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "an entity cannot go after itself");
    luc_journey *journey = require_walker(world, entity, err);
    if (!journey)
        return false;
    if (journey->purpose != purpose || journey->target.index != target.index ||
        journey->target.generation != target.generation)
        luc_journey_restart(world, journey, purpose);
    journey->target = target;
    journey->goal.distance = luc_clamp(distance, 0, LUC_MAX_BODY_SIDE);
    return true;
}

bool luc_entity_walk_up_to(luc_world *world, luc_entity entity, luc_entity target,
                           luc_fixed distance, luc_error *err)
{
    /* A player who clicks on their own character asks for this. */
    const luc_entity_state *state = luc_entity_get(world, target);
    if (state && entity.index == target.index)
        return luc_entity_walk_to(world, entity, state->position, err);
    return pursue(world, entity, target, distance, LUC_PURPOSE_ENTITY, err);
}

bool luc_entity_chase(luc_world *world, luc_entity entity, luc_entity target, luc_fixed distance,
                      luc_error *err)
{
    return pursue(world, entity, target, distance, LUC_PURPOSE_CHASE, err);
}

void luc_record_abandon_journey(luc_world *world, luc_record *record)
{
    luc_journey *journey = journey_of(world, record);
    if (!journey || journey->purpose == LUC_PURPOSE_NONE)
        return;
    luc_journey_restart(world, journey, LUC_PURPOSE_NONE);
    if (world->paths.stopped && !record->is_removed)
        world->paths.stopped(world, record->handle);
}

void luc_entity_stop_walking(luc_world *world, luc_entity entity)
{
    if (!luc_entity_is_on_its_way(world, entity))
        return;
    luc_record *record = luc_record_of(world, entity);
    luc_record_stand(world, record);
    journey_of(world, record)->pace = 0;
    luc_record_abandon_journey(world, record);
}

bool luc_entity_is_on_its_way(const luc_world *world, luc_entity entity)
{
    const luc_record *record = luc_record_of(world, entity);
    const luc_journey *journey = journey_of(world, record);
    return journey && journey->purpose != LUC_PURPOSE_NONE && !record->is_removed;
}

bool luc_record_is_travelling(const luc_world *world, const luc_record *record)
{
    const luc_journey *journey = journey_of(world, record);
    return journey && journey->purpose != LUC_PURPOSE_NONE && journey->standing == LUC_NEWS_NONE &&
           record->state.speed > 0;
}

const luc_vector *luc_entity_waypoints(const luc_world *world, luc_entity entity, size_t *count)
{
    const luc_journey *journey = journey_of(world, luc_record_of(world, entity));
    *count = journey ? journey->course.count - journey->course.next : 0;
    return *count ? luc_course_points(&journey->course) + journey->course.next : NULL;
}

luc_path luc_entity_path_ahead(const luc_world *world, luc_entity entity)
{
    const luc_record *record = luc_record_of(world, entity);
    luc_path path = {0};
    path.points = luc_entity_waypoints(world, entity, &path.count);
    if (!path.points)
        return path;
    path.reaches_goal = journey_of(world, record)->course.reaches_goal;
    luc_vector at = record->settled_position;
    for (size_t index = 0; index < path.count; at = path.points[index++]) {
        const luc_vector by = {path.points[index].x - at.x, path.points[index].y - at.y, 0};
        path.cost = luc_clamp64((int64_t)path.cost + luc_vector_length(by), 0, INT32_MAX);
    }
    return path;
}

/* Frees the journeys that are over, and those of entities that are gone. */
static void sweep(luc_world *world)
{
    luc_paths *paths = &world->paths;
    const uint32_t turn = paths->turn;
    uint32_t kept = 0;
    for (size_t index = 0; index < paths->journey_count; index++) {
        luc_journey *journey = &paths->journeys[index];
        luc_record *record = luc_record_of(world, journey->entity);
        const bool goes_on = record && !record->is_removed && journey->purpose != LUC_PURPOSE_NONE;
        if (index == turn)
            paths->turn = kept;
        if (!goes_on)
            luc_journey_restart(world, journey, LUC_PURPOSE_NONE);
        else if (kept++ != index)
            paths->journeys[kept - 1] = *journey;
        if (record)
            record->journey = goes_on ? kept : 0;
    }
    paths->journey_count = kept;
}

/* A callback may send any entity anywhere, which moves the journeys. */
static void tell_news(luc_world *world)
{
    for (size_t index = 0; index < world->paths.journey_count; index++) {
        luc_journey *journey = &world->paths.journeys[index];
        const luc_news news = journey->news;
        if (news == LUC_NEWS_NONE)
            continue;
        journey->news = LUC_NEWS_NONE;
        const luc_record *record = luc_record_of(world, journey->entity);
        LUC_TELL(world, record, arrive, record->handle, news == LUC_NEWS_REACHED);
    }
}

bool luc_paths_update(luc_world *world, luc_error *err)
{
    luc_paths *paths = &world->paths;
    bool is_well = true;
    sweep(world);
    for (size_t index = 0; index < paths->journey_count && is_well; index++)
        is_well = luc_journey_plan(world, &paths->journeys[index], err) &&
                  luc_world_afford(world, 0, err);
    is_well = is_well && luc_paths_search(world, err);
    for (size_t index = 0; index < paths->journey_count && is_well; index++) {
        luc_journey_follow(world, &paths->journeys[index]);
        is_well = luc_world_afford(world, 0, err);
    }
    tell_news(world);
    luc_world_settle(world);
    return is_well;
}

void luc_paths_free(luc_world *world)
{
    for (size_t index = 0; index < world->paths.journey_count; index++)
        luc_journey_restart(world, &world->paths.journeys[index], LUC_PURPOSE_NONE);
    luc_free(world->ctx, world->paths.journeys);
    luc_search_destroy(world->ctx, world->paths.query);
}
