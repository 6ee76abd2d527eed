/* Finding paths, and walking along them and along routes. docs/paths.md explains them. Units are as
 * in world.h. */
#ifndef LUCERO_PATH_H
#define LUCERO_PATH_H

#include <lucero/entity.h>

LUC_BEGIN_DECLS

/* Each of these four replaces what the entity was doing. It sets out in the next update, and hears
 * `arrive` at the end, even if it is there already. Steering it by hand stops it. */

/* Sends an entity to a place, or as near as it can get. From the side, only x counts. */
LUC_API bool luc_entity_walk_to(luc_world *world, luc_entity entity, luc_vector place,
                                luc_error *err);
/* Sends it after another, until the gap between their bodies is no more than `distance`. */
LUC_API bool luc_entity_walk_up_to(luc_world *world, luc_entity entity, luc_entity target,
                                   luc_fixed distance, luc_error *err);
/* The same for as long as the target exists. It hears `arrive` each time that it catches up. */
LUC_API bool luc_entity_chase(luc_world *world, luc_entity entity, luc_entity target,
                              luc_fixed distance, luc_error *err);

typedef enum luc_route_mode {
    LUC_ROUTE_AUTO, /* Round a polygon, or back and forth along a polyline. */
    LUC_ROUTE_ONCE,
    LUC_ROUTE_LOOP,
    LUC_ROUTE_BACK_AND_FORTH
} luc_route_mode;

typedef struct luc_route_desc {
    luc_route_mode mode;
    int32_t wait_ticks; /* At each end. A loop has one, at its first point. */
    bool is_reversed;   /* From the last point to the first. */
    LUC_RESERVED(4);
} luc_route_desc;

/* Sends it along a polyline or a polygon of the world's map. It hears `arrive` at each end. `desc`
 * may be NULL. */
LUC_API bool luc_entity_follow_route(luc_world *world, luc_entity entity,
                                     const luc_map_object *route, const luc_route_desc *desc,
                                     luc_error *err);

/* Ends any of those at once. It does not hear `arrive`. */
LUC_API void luc_entity_stop_walking(luc_world *world, luc_entity entity);
/* Whether it has been sent, and has neither finished nor been stopped. */
LUC_API bool luc_entity_is_on_its_way(const luc_world *world, luc_entity entity);

/* Only the library makes these, and they may gain members at their end. */
typedef struct luc_path {
    const luc_vector *points; /* Where it turns, and where it ends; not where it starts. */
    size_t count;
    luc_fixed cost;    /* The length of each part, times the cost of the ground under it. */
    bool reaches_goal; /* Else it ends at the nearest place that was found. */
    uint32_t work;     /* What finding it took, in the units of the budget. */
} luc_path;

/* The points that an entity has yet to pass, which are good until the world changes. It has none
 * until its path has been found. */
LUC_API const luc_vector *luc_entity_waypoints(const luc_world *world, luc_entity entity,
                                               size_t *count);

typedef struct luc_path_desc {
    luc_entity walker;     /* Whose body has to get through. Default: a new actor's. */
    int32_t max_places;    /* To try before settling, up to 1,048,576. Default: 20,000. */
    bool keeps_every_cell; /* A point in each cell, with no short cuts. */
    LUC_RESERVED(4);
} luc_path_desc;

/* Finds the cheapest path at once, outside the budget. It is good until the next such call. `desc`
 * may be NULL. Not from the side. */
LUC_API const luc_path *luc_world_find_path(luc_world *world, luc_vector from, luc_vector to,
                                            const luc_path_desc *desc, luc_error *err);

/* Sets the work that entities' searches share in each tick; 0 for the default, which is 500. A
 * cell of flat, open ground takes 1. */
LUC_API void luc_world_set_path_budget(luc_world *world, int32_t work);
/* That work. */
LUC_API int32_t luc_world_path_budget(const luc_world *world);

LUC_END_DECLS

#endif
