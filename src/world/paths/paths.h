/* The entities that are on their way, and the searches that they wait for. */
#ifndef LUC_WORLD_PATHS_H
#define LUC_WORLD_PATHS_H

#include <lucero/path.h>

struct luc_record;

enum {
    LUC_MOST_PATH_BUDGET = 100000
};

/* A zeroed one has nothing to do. */
typedef struct luc_paths {
    struct luc_journey *journeys; /* In the order in which they began. */
    size_t journey_count, journey_capacity;
    size_t point_count;            /* Of their courses and routes. */
    int32_t budget;                /* 0 for the default. */
    uint32_t turn;                 /* The journey whose search is served next. */
    uint32_t turn_spent;           /* What that search has had of its turn, in earlier ticks. */
    uint32_t spent;                /* Of the budget, in the last tick. */
    struct luc_path_search *query; /* The last luc_world_find_path's. */

    /* Hears of each entity that is stopped, since its class does not. May be NULL. */
    void (*stopped)(luc_world *world, luc_entity entity);
} luc_paths;

/* Plans, steers, and tells those that have arrived. It comes before bodies move. */
bool luc_paths_update(luc_world *world, luc_error *err);
void luc_paths_free(luc_world *world);
/* An entity's waypoints, with their length for a cost. */
luc_path luc_entity_path_ahead(const luc_world *world, luc_entity entity);
/* Ends an entity's journey, if it has one, and leaves its velocity alone. */
void luc_record_abandon_journey(luc_world *world, struct luc_record *record);

#endif
