/* One entity's way to a goal, for the files that plan it and follow it. */
#ifndef LUC_WORLD_JOURNEY_H
#define LUC_WORLD_JOURNEY_H

#include "world/paths/path_search.h"

typedef enum luc_purpose {
    LUC_PURPOSE_NONE, /* It is over, and is swept away in the next update. */
    LUC_PURPOSE_PLACE,
    LUC_PURPOSE_ENTITY,
    LUC_PURPOSE_CHASE,
    LUC_PURPOSE_ROUTE
} luc_purpose;

typedef enum luc_news {
    LUC_NEWS_NONE,
    LUC_NEWS_REACHED,
    LUC_NEWS_FAILED
} luc_news;

typedef struct luc_route {
    luc_vector *corners;
    int32_t count, corner, step; /* `corner` is the one ahead, and `step` is 1 or -1. */
    int32_t wait_ticks;
    luc_route_mode mode;
    bool has_joined; /* It has been at a corner. */
} luc_route;

/* What is being walked. With no `points` it is a straight line to `only_point`. */
typedef struct luc_course {
    luc_vector *points;
    luc_vector only_point;
    uint32_t count, next;
    uint32_t terrain_version;
    uint64_t tick; /* In which it was set. */
    bool reaches_goal;
    bool is_provisional; /* Another search from its end may get further. */
    bool is_guess;       /* No search made it. */
} luc_course;

/* How the walk to the next point is going. */
typedef struct luc_leg {
    luc_vector point, last_position;
    luc_fixed best_distance;
    luc_fixed wasted; /* The length of the strides since that was bettered. */
    luc_fixed clear;  /* How much of the way ahead is known to be open. */
    luc_fixed last_stride;
    luc_vector aside; /* Where it is stepping to, round an actor, and how far it has yet to go. */
    luc_fixed aside_left;
    int32_t side; /* That it is passing on: 1 for the right, -1 for the left, or else 0. */
    uint32_t terrain_version;
} luc_leg;

typedef struct luc_journey {
    luc_entity entity, target;
    luc_purpose purpose;
    luc_goal goal, planned_goal; /* The second is that of the search, or else of the course. */
    luc_route route;
    luc_course course;
    luc_leg leg;
    luc_path_search *search;
    uint64_t search_tick; /* In which it began. */
    luc_fixed pace;       /* Its speed just now. */
    int32_t wait_ticks;
    int32_t setbacks; /* Since a path was found that is better than `best_score`. */
    int32_t stumbles; /* Those that the ground caused, and no actor. */
    uint64_t best_score;
    luc_news news;     /* For `arrive`, at the end of this part of the tick. */
    luc_news standing; /* What a chaser last heard, until it is under way again. */
    bool wants_search, avoids_crowd;
} luc_journey;

static inline const luc_vector *luc_course_points(const luc_course *course)
{
    return course->points ? course->points : &course->only_point;
}

/* Whether it goes in a straight line at its speed, and is not steered. */
static inline bool luc_record_glides(const luc_world *world, const luc_record *record)
{
    return !(LUC_BODY_BIT(record->state.body) & LUC_MOVING_BODIES) ||
           (world->info.view == LUC_VIEW_SIDE &&
            (record->state.gravity == 0 || world->info.gravity == 0));
}

static inline bool luc_record_needs_paths(const luc_world *world, const luc_record *record)
{
    return world->info.view != LUC_VIEW_SIDE && !luc_record_glides(world, record);
}

/* In journeys.c */
/* The entity's journey, or a new one that has no purpose yet. */
luc_journey *luc_journey_require(luc_world *world, luc_entity entity, luc_error *err);
/* Room for the points of a course or a route, within the limit for them all. */
luc_vector *luc_points_create(luc_world *world, size_t count, luc_error *err);
void luc_points_destroy(luc_world *world, luc_vector *points, size_t count);
/* Whether it is on its way, and is not a chaser with nowhere to go. */
bool luc_record_is_travelling(const luc_world *world, const luc_record *record);
/* Forgets all but the entity and its pace. */
void luc_journey_restart(luc_world *world, luc_journey *journey, luc_purpose purpose);
/* Drops the course and the search. */
void luc_journey_halt(luc_world *world, luc_journey *journey);
/* Heads straight for a point, with no search. */
void luc_journey_head_for(luc_world *world, luc_journey *journey, luc_vector point);
/* It has got to its goal, or has given up: the journey ends, or goes on to what comes next. */
void luc_journey_conclude(luc_world *world, luc_journey *journey, bool has_reached_goal);

/* In planning.c */
/* Keeps the goal up to date, and begins a search if one is called for. */
bool luc_journey_plan(luc_world *world, luc_journey *journey, luc_error *err);
/* Shares the tick's budget among the searches, and makes courses of those that end. */
bool luc_paths_search(luc_world *world, luc_error *err);
/* Where a body's feet would put it inside another's box. */
luc_box luc_record_keep_out(const luc_world *world, const luc_record *body,
                            const luc_record *other);
/* The actors in a box that a journey's entity cannot pass through, in the roster's `nearby`. */
size_t luc_journey_find_actors(const luc_world *world, const luc_journey *journey, luc_box box);

/* In following.c: sets the entity's velocity for this tick. */
void luc_journey_follow(luc_world *world, luc_journey *journey);
/* Takes away the speed that a journey gave it. */
void luc_record_stand(luc_world *world, luc_record *record);

/* In dodging.c: where to head for in place of `point`, so as to get round an actor. */
luc_vector luc_journey_dodge(const luc_world *world, luc_journey *journey, luc_vector point,
                             luc_fixed distance, luc_fixed stride);

/* In routes.c */
/* Whether the corner ahead is one to stop at. */
bool luc_route_halts(const luc_route *route);
/* Heads for the next corner, or ends the journey. */
void luc_route_turn(luc_world *world, luc_journey *journey, bool has_reached_corner);

#endif
