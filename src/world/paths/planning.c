/* When a journey needs a search, and how the searches share a tick. */
#include <string.h>

#include "base/context.h"
#include "profile/probe.h"
#include "world/paths/journey.h"

/* A target this near is made for directly, if the way is open. */
#define CLOSE_PURSUIT LUC_FIXED(2)
#define CROWD_RADIUS LUC_FIXED(3)

enum {
    DEFAULT_BUDGET = 500,
    MOST_CHASE_PLACES = 5000,
    /* Past this many places in all, only the oldest search and the small ones may grow. */
    MOST_HELD_PLACES = 30000,
    SMALL_SEARCH_PLACES = 200,
    /* And past this many, only the oldest. */
    MOST_PLACES_IN_ALL = 1000000
};

void luc_world_set_path_budget(luc_world *world, int32_t work)
{
    world->paths.budget = luc_clamp(work, 0, LUC_MOST_PATH_BUDGET);
}

int32_t luc_world_path_budget(const luc_world *world)
{
    return world->paths.budget ? world->paths.budget : DEFAULT_BUDGET;
}

const luc_path *luc_world_find_path(luc_world *world, luc_vector from, luc_vector to,
                                    const luc_path_desc *desc, luc_error *err)
{
    const luc_path_desc chosen = desc ? *desc : (luc_path_desc){0};
    if (world->info.view == LUC_VIEW_SIDE) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "paths are not found in a world seen from the side");
        luc_error_suggest(err, "if this map is seen from above, give it the property view = top");
        return NULL;
    }
    luc_world_settle(world);
    luc_record usual = {.state = luc_roster_default_state(world)};
    usual.state.body = LUC_BODY_ACTOR;
    const luc_record *body =
        chosen.walker.index ? luc_record_require(world, chosen.walker, err) : &usual;
    if (!body || !luc_search_check_body(body, err))
        return NULL;

    const luc_search_desc wanted = {
        .start = luc_vector_clamp(from, LUC_BODY_REACH),
        .goal = luc_goal_of_place(luc_vector_clamp(to, LUC_BODY_REACH)),
        .max_places = chosen.max_places > 0 ? (uint32_t)luc_min(chosen.max_places, LUC_MOST_PLACES)
                                            : LUC_DEFAULT_MOST_PLACES,
        .keeps_every_cell = chosen.keeps_every_cell};
    luc_search_destroy(world->ctx, world->paths.query);
    luc_path_search *search = world->paths.query = luc_search_create(world->ctx, &wanted, err);
    luc_walker walker = luc_walker_of(world, body);
    const luc_span_mark mark = luc_probe_enter(world->ctx, LUC_TIME_PATHS);
    world->effort = 0;
    const bool has_run = search && luc_search_run(search, &walker, INT32_MAX, err);
    luc_probe_leave(world->ctx, mark);
    return has_run ? &search->path : NULL;
}

luc_box luc_record_keep_out(const luc_world *world, const luc_record *body, const luc_record *other)
{
    const luc_box own = luc_record_box_at(world, body, (luc_vector){0});
    const luc_box box = luc_record_box_at(world, other, other->state.position);
    return (luc_box){luc_vector_subtract(box.low, own.high),
                     luc_vector_subtract(box.high, own.low)};
}

size_t luc_journey_find_actors(const luc_world *world, const luc_journey *journey, luc_box box)
{
    const luc_record *body = luc_record_of(world, journey->entity);
    if (body->state.body != LUC_BODY_ACTOR)
        return 0;
    uint32_t *found = world->roster.nearby;
    const size_t count = luc_world_search(world, &box, LUC_BODY_BIT(LUC_BODY_ACTOR));
    size_t kept = 0;
    for (size_t index = 0; index < count; index++) {
        const luc_record *other = luc_record_at(world, found[index]);
        if (other != body && found[index] != journey->target.index &&
            !luc_records_ignore(body, other))
            found[kept++] = found[index];
    }
    return kept;
}

static bool is_nearer(luc_vector to, const luc_record *a, const luc_record *b)
{
    const uint64_t square_a = luc_vector_square(luc_vector_subtract(a->state.position, to));
    const uint64_t square_b = luc_vector_square(luc_vector_subtract(b->state.position, to));
    return square_a != square_b ? square_a < square_b : a->serial < b->serial;
}

/* Has a search keep out of the nearest actors that are standing about. */
static void list_crowd(const luc_world *world, const luc_journey *journey, luc_search_desc *desc)
{
    const luc_record *body = luc_record_of(world, journey->entity);
    uint32_t *found = world->roster.nearby;
    size_t count = luc_journey_find_actors(
        world, journey, luc_box_grow(luc_record_box_at(world, body, desc->start), CROWD_RADIUS));
    while (count > 0 && desc->crowd_count < LUC_MOST_CROWD && luc_world_exert(world, count)) {
        size_t nearest = 0;
        for (size_t index = 1; index < count; index++) {
            if (is_nearer(desc->start, luc_record_at(world, found[index]),
                          luc_record_at(world, found[nearest])))
                nearest = index;
        }
        const luc_record *other = luc_record_at(world, found[nearest]);
        if (!luc_record_is_travelling(world, other))
            desc->crowd[desc->crowd_count++] =
                luc_box_grow(luc_record_keep_out(world, body, other), -1);
        found[nearest] = found[--count];
    }
}

static bool begin_search(luc_world *world, luc_journey *journey, const luc_record *record,
                         luc_error *err)
{
    luc_search_desc desc = {
        .start = record->state.position,
        .goal = journey->goal,
        .max_places =
            journey->purpose == LUC_PURPOSE_CHASE ? MOST_CHASE_PLACES : LUC_DEFAULT_MOST_PLACES,
    };
    if (journey->avoids_crowd)
        list_crowd(world, journey, &desc);
    /* Where the ground itself has foiled it twice, it takes the surest steps. */
    desc.keeps_every_cell = desc.keeps_to_axes = journey->stumbles >= 2 && desc.crowd_count == 0;
    journey->search = luc_search_create(world->ctx, &desc, err);
    journey->search_tick = world->info.tick;
    journey->planned_goal = journey->goal;
    journey->wants_search = journey->avoids_crowd = false;
    return journey->search != NULL;
}

/* Aims at the target as it stands now. False if there is no call to move. */
static bool track_target(luc_world *world, luc_journey *journey, const luc_record *record)
{
    const luc_record *target = luc_record_of(world, journey->target);
    if (!target || target->is_removed) {
        journey->purpose = LUC_PURPOSE_ENTITY;
        luc_journey_conclude(world, journey, false);
        return false;
    }
    luc_goal *goal = &journey->goal;
    goal->box = luc_record_keep_out(world, record, target);
    goal->box.low.z = target->state.position.z;

    /* One that flees is always a stride ahead. A chaser that has caught up lets it get clear. */
    const luc_vector flight = {target->state.velocity.x, target->state.velocity.y, 0};
    const luc_fixed slack = journey->standing == LUC_NEWS_REACHED
                                ? LUC_FIXED_ONE / 4
                                : 4 + luc_per_tick(world, luc_vector_length(flight));
    const luc_vector near = {.x = goal->distance + slack};
    if (luc_goal_square(goal, record->state.position) <= luc_vector_square(near) &&
        (!luc_record_needs_paths(world, record) ||
         luc_goal_is_level(goal, record, record->state.position.z, record->state.step_height))) {
        luc_journey_conclude(world, journey, true);
        return false;
    }
    if (journey->standing == LUC_NEWS_REACHED)
        journey->standing = LUC_NEWS_NONE;
    return true;
}

static bool pursue_closely(luc_world *world, luc_journey *journey, const luc_record *record)
{
    const luc_vector at = record->state.position,
                     near = {.x = journey->goal.distance + CLOSE_PURSUIT};
    if (journey->goal.is_place || journey->setbacks > 0 ||
        luc_goal_square(&journey->goal, at) > luc_vector_square(near))
        return false;
    luc_walker walker = luc_walker_of(world, record);
    luc_vector end = luc_goal_end(&journey->goal, at);
    if (!luc_walker_can_end_at(&walker, at, &end) ||
        !luc_goal_is_level(&journey->goal, record, end.z, record->state.step_height))
        return false;
    luc_journey_head_for(world, journey, end);
    return true;
}

/* A target is let stray further from where the course leads, the further away it is. */
static bool has_goal_moved(const luc_journey *journey, const luc_record *record)
{
    const luc_goal *goal = &journey->goal, *planned = &journey->planned_goal;
    const uint64_t moved = luc_vector_square(luc_vector_subtract(goal->box.low, planned->box.low));
    if (goal->is_place || journey->course.next == journey->course.count)
        return moved > 0 || goal->distance != planned->distance;
    return moved > luc_vector_square((luc_vector){.x = LUC_FIXED_ONE / 2}) &&
           moved > luc_goal_square(goal, record->state.position) / 16;
}

static bool is_search_due(const luc_world *world, const luc_journey *journey,
                          const luc_record *record)
{
    const luc_course *course = &journey->course;
    const bool is_fresh = world->info.tick - course->tick < (uint64_t)world->info.tick_rate_hz / 2;
    if (journey->wants_search || course->count == 0)
        return true;
    if (has_goal_moved(journey, record))
        return course->reaches_goal || journey->goal.is_place || !is_fresh;
    return !course->is_guess && !is_fresh &&
           course->terrain_version != luc_terrain_version(world->terrain);
}

bool luc_journey_plan(luc_world *world, luc_journey *journey, luc_error *err)
{
    const luc_record *record = luc_record_of(world, journey->entity);
    if ((journey->target.index && !track_target(world, journey, record)) || journey->wait_ticks > 0)
        return true;
    if (!luc_record_needs_paths(world, record)) {
        luc_vector end = luc_goal_end(&journey->goal, record->state.position);
        if (journey->purpose == LUC_PURPOSE_PLACE && world->info.view != LUC_VIEW_SIDE)
            end.z = journey->goal.box.low.z;
        luc_journey_head_for(world, journey, end);
        /* From the side, a walk cannot help being under or over its target. */
        journey->course.reaches_goal = journey->goal.is_place;
        return true;
    }
    if (!luc_search_check_body(record, NULL)) {
        luc_journey_conclude(world, journey, false);
        return true;
    }
    const luc_path_search *search = journey->search;
    if (search && search->stage != LUC_SEARCH_STARTING) {
        const luc_point span = luc_walker_of(world, record).span;
        if (span.x != search->span.x || span.y != search->span.y)
            luc_journey_halt(world, journey);
    }
    if (pursue_closely(world, journey, record) || journey->search ||
        !is_search_due(world, journey, record))
        return true;
    return begin_search(world, journey, record, err);
}

/* The entity may have walked on since the search began, and be past the first points. */
static uint32_t first_ahead(const luc_path_search *search, luc_vector at)
{
    const luc_vector start = search->desc.start, *points = search->path.points;
    const uint64_t walked = luc_vector_square(luc_vector_subtract(at, start));
    uint32_t first = 0;
    while (first + 1 < search->path.count &&
           luc_vector_square(luc_vector_subtract(points[first], start)) < walked &&
           luc_vector_square(luc_vector_subtract(points[first + 1], at)) <
               luc_vector_square(luc_vector_subtract(points[first + 1], points[first])))
        first++;
    return first;
}

static bool adopt(luc_world *world, luc_journey *journey, const luc_record *record, luc_error *err)
{
    const luc_path_search *search = journey->search;
    const luc_path *path = &search->path;
    /* A path of no points ends where it starts. */
    const size_t count = path->count ? path->count : 1;
    const luc_vector *found = path->count ? path->points : &search->desc.start;
    luc_vector *points = luc_points_create(world, count, err);
    if (!points)
        return false;
    memcpy(points, found, count * sizeof *points);

    const uint64_t score = path->reaches_goal
                               ? (uint64_t)path->cost
                               : INT32_MAX + (uint64_t)luc_square_root(
                                                 luc_goal_square(&journey->goal, found[count - 1]));
    const bool is_better = score + LUC_FIXED_ONE <= journey->best_score;
    if (is_better) {
        journey->best_score = score;
        journey->setbacks = journey->stumbles = 0;
    }
    const luc_course course = {
        .points = points,
        .count = (uint32_t)count,
        .next = first_ahead(search, record->state.position),
        .terrain_version = search->terrain_version,
        .tick = world->info.tick,
        .reaches_goal = path->reaches_goal,
        .is_provisional =
            search->desc.crowd_count > 0 ||
            (is_better && (search->is_cut_short ||
                           search->terrain_version != luc_terrain_version(world->terrain)))};
    luc_journey_halt(world, journey);
    journey->course = course;
    return true;
}

typedef struct backlog {
    size_t count, places;
    const luc_journey *oldest;
} backlog;

static backlog measure_backlog(const luc_paths *paths)
{
    backlog all = {0};
    for (size_t index = 0; index < paths->journey_count; index++) {
        const luc_journey *journey = &paths->journeys[index];
        if (!journey->search)
            continue;
        all.count++;
        all.places += journey->search->place_count + journey->search->point_count;
        if (!all.oldest || journey->search_tick < all.oldest->search_tick)
            all.oldest = journey;
    }
    return all;
}

static bool may_grow(const backlog *all, const luc_journey *journey)
{
    const bool is_small = journey->search->place_count <= SMALL_SEARCH_PLACES;
    return journey == all->oldest ||
           all->places <= (is_small ? MOST_PLACES_IN_ALL : MOST_HELD_PLACES);
}

/* The searches take short turns, so a near goal never waits for a far one to be found. */
bool luc_paths_search(luc_world *world, luc_error *err)
{
    luc_paths *paths = &world->paths;
    const uint32_t budget = (uint32_t)luc_world_path_budget(world);
    const backlog all = measure_backlog(paths);
    paths->spent = 0;
    for (size_t idle = 0; all.count > 0 && idle < paths->journey_count; paths->turn++) {
        if (paths->turn >= paths->journey_count)
            paths->turn = 0;
        luc_journey *journey = &paths->journeys[paths->turn];
        if (!journey->search || !may_grow(&all, journey)) {
            idle++;
            continue;
        }
        const luc_record *record = luc_record_of(world, journey->entity);
        luc_walker walker = luc_walker_of(world, record);
        const uint32_t step_work = luc_search_step_work(&walker);
        if (paths->spent > 0 && paths->spent + step_work > budget)
            break;
        /* However small the budget is, a tick has room for one step. */
        const uint32_t left = budget - paths->spent,
                       turn = LUC_TURN_WORK - paths->turn_spent + step_work;
        const uint32_t work = left < step_work ? step_work : left < turn ? left : turn;
        const bool is_well =
            luc_search_run(journey->search, &walker, work, err) &&
            (journey->search->stage != LUC_SEARCH_DONE || adopt(world, journey, record, err));
        paths->spent += walker.work;
        if (!is_well) {
            luc_journey_halt(world, journey);
            return false;
        }
        paths->turn_spent += walker.work;
        if (journey->search && paths->turn_spent < LUC_TURN_WORK)
            break;
        paths->turn_spent = 0;
        idle = 0;
    }
    return true;
}
