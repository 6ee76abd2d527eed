/* One search for a path, which can be put down and taken up again between any two steps. It holds
 * only numbers, so tiles and entities may change meanwhile. */
#ifndef LUC_WORLD_PATH_SEARCH_H
#define LUC_WORLD_PATH_SEARCH_H

#include <lucero/path.h>

#include "world/paths/goal.h"
#include "world/paths/walker.h"

enum {
    LUC_DEFAULT_MOST_PLACES = 20000,
    LUC_MOST_PLACES = 1 << 20,
    LUC_MOST_CROWD = 12,
    LUC_SIZED_UP_ROWS = 9,
    LUC_TURN_WORK = 100 /* What a search may do before the next has its turn. */
};

typedef struct luc_search_desc {
    luc_vector start;
    luc_goal goal;
    uint32_t max_places;
    bool keeps_every_cell, keeps_to_axes;
    uint32_t crowd_count;
    luc_box crowd[LUC_MOST_CROWD]; /* As in luc_walker. */
} luc_search_desc;

typedef enum luc_search_stage {
    LUC_SEARCH_STARTING,
    LUC_SEARCH_SIZING_UP, /* How near to a blocked goal could anything get? */
    LUC_SEARCH_EXPLORING,
    LUC_SEARCH_SMOOTHING,
    LUC_SEARCH_DONE
} luc_search_stage;

/* Short cuts from one point are tried to points twice as far each time, and then by halving. */
typedef struct luc_smoothing {
    uint32_t anchor, good, bad, tried; /* Indexes of points. `bad` and `tried` are 0 for none. */
    uint32_t kept;
    uint64_t good_cost, total_cost;
    luc_stretch stretch;
} luc_smoothing;

typedef struct luc_place {
    uint64_t cost; /* From the start. */
    int16_t x, y;
    luc_fixed z, ground_cost;
    uint32_t parent;
    uint32_t next; /* In its bucket; 0 for none. */
    bool is_explored;
} luc_place;

typedef struct luc_lead {
    uint64_t total; /* The cost so far, and the estimate of the rest. */
    uint32_t cells_left;
    uint32_t place;
} luc_lead;

typedef struct luc_path_search {
    luc_search_desc desc;
    luc_search_stage stage;
    luc_point span; /* The walker's, as it started. */
    uint32_t terrain_version;
    luc_fixed least_cost;
    luc_point goal_low, goal_high; /* The cells from which the goal may be in reach. */
    uint32_t sized_up;             /* How many cells round the goal have been looked at. */
    uint64_t near_enough;          /* The square of a distance that no spot can better. */

    /* The first place is the start. The others are spots, which `buckets` finds by cell. */
    struct luc_place *places;
    struct luc_lead *leads; /* A heap of the places to go on from. */
    uint32_t *buckets;
    size_t place_count, place_capacity, lead_count, lead_capacity, bucket_count;
    uint32_t explored, nearest;
    uint64_t nearest_square;

    luc_vector *points;
    uint64_t *costs; /* From the start to each point. */
    uint32_t point_count;
    luc_smoothing smoothing;

    luc_path path;     /* Once it is done. */
    bool is_cut_short; /* It gave up with places left to look at. */
} luc_path_search;

/* It fails for a body too wide to search for. */
bool luc_search_check_body(const luc_record *body, luc_error *err);
luc_path_search *luc_search_create(luc_context *ctx, const luc_search_desc *desc, luc_error *err);
void luc_search_destroy(luc_context *ctx, luc_path_search *search);
/* Readies one whose places and leads have been loaded. */
bool luc_search_take_up(luc_context *ctx, luc_path_search *search, luc_error *err);
/* The most work that one step can take. */
uint32_t luc_search_step_work(const luc_walker *walker);
/* Takes steps while the next is sure to keep the walker's work within `most_work`. After a failure
 * the search can only be destroyed. */
bool luc_search_run(luc_path_search *search, luc_walker *walker, uint32_t most_work,
                    luc_error *err);

/* In path_smoothing.c: one step, which may end the search. */
void luc_search_smooth(luc_path_search *search, luc_walker *walker);

#endif
