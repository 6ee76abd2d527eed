/* Takes a body out of a wall that it was put in, or that was put round it.
 *
 * A place that is taken leads to up to six more, one past each face of what takes it. Trying the
 * nearest first finds the nearest free place. */
#include <string.h>

#include "world/movement/mover.h"

enum {
    MOST_PLACES = 192,
    MOST_CELLS_IN_LINE = 64,
    MOST_OBSTACLES = 1 << 20 /* Over all places, which matters to a huge body. */
};

typedef struct place {
    luc_fixed offset[LUC_AXES];
    bool is_tried;
} place;

typedef struct search {
    luc_mover *mover;
    luc_fixed lowest; /* Under the map is no way out. */
    place places[MOST_PLACES];
    size_t count, obstacles_seen;
} search;

static luc_extent body_at(const search *hunt, const luc_fixed *offset)
{
    luc_extent body = hunt->mover->body;
    for (int axis = 0; axis < LUC_AXES; axis++)
        luc_extent_shift(&body, axis, offset[axis]);
    return body;
}

static const luc_obstacle *find_wall(search *hunt, const luc_extent *body)
{
    luc_mover *mover = hunt->mover;
    hunt->obstacles_seen += mover->count;
    /* Or the search would grow to take in every place that has been tried. */
    luc_mover_forget(mover);
    return luc_mover_find_in(mover, body, false);
}

/* Moves an offset past a wall. False if that leads back, or nowhere. */
static bool pass_wall(const search *hunt, luc_fixed *offset, const luc_obstacle *wall, int axis,
                      luc_fixed way)
{
    if ((axis == LUC_Y && hunt->mover->is_side) || offset[axis] * way < 0)
        return false;
    const luc_extent body = body_at(hunt, offset);
    const luc_fixed depth = axis == LUC_UP && way > 0
                                ? luc_obstacle_top(wall, &body) - body.low[LUC_UP]
                                : -luc_extent_gap(&body, &wall->extent, axis, -way);
    if (depth > 2 * LUC_MAX_BODY_SIDE - offset[axis] * way ||
        (axis == LUC_UP && way < 0 && body.low[LUC_UP] - depth < hunt->lowest))
        return false;
    offset[axis] += way * depth;
    return true;
}

static void add_place(search *hunt, const place *next)
{
    for (size_t index = 0; index < hunt->count; index++) {
        if (memcmp(hunt->places[index].offset, next->offset, sizeof next->offset) == 0)
            return;
    }
    if (hunt->count < MOST_PLACES)
        hunt->places[hunt->count++] = *next;
}

static uint64_t square_of(const place *candidate)
{
    return luc_vector_square(luc_vector_from_axes(false, candidate->offset));
}

static place *nearest_untried(search *hunt)
{
    place *nearest = NULL;
    for (size_t index = 0; index < hunt->count; index++) {
        place *candidate = &hunt->places[index];
        if (!candidate->is_tried && (!nearest || square_of(candidate) < square_of(nearest)))
            nearest = candidate;
    }
    return nearest;
}

/* The six ways, with up first so that it wins a tie. */
static const struct {
    int8_t axis, way;
} ways[] = {{LUC_UP, 1}, {LUC_X, 1}, {LUC_X, -1}, {LUC_Y, 1}, {LUC_Y, -1}, {LUC_UP, -1}};

static bool search_around(search *hunt, place *found)
{
    for (place *nearest;
         hunt->obstacles_seen < MOST_OBSTACLES && (nearest = nearest_untried(hunt));) {
        const luc_extent body = body_at(hunt, nearest->offset);
        const luc_obstacle *wall = find_wall(hunt, &body);
        if (!wall) {
            *found = *nearest;
            return true;
        }
        for (size_t index = 0; index < LUC_COUNT_OF(ways); index++) {
            place next = *nearest;
            if (pass_wall(hunt, next.offset, wall, ways[index].axis, ways[index].way))
                add_place(hunt, &next);
        }
        nearest->is_tried = true;
    }
    return false;
}

/* Deep in rock there are too many places, so it only looks straight along each axis. */
static bool search_in_lines(search *hunt, place *found)
{
    bool has_found = false;
    for (size_t index = 0; index < LUC_COUNT_OF(ways); index++) {
        place next = {0};
        for (int cells = 0; cells < MOST_CELLS_IN_LINE && hunt->obstacles_seen < MOST_OBSTACLES;
             cells++) {
            const luc_extent body = body_at(hunt, next.offset);
            const luc_obstacle *wall = find_wall(hunt, &body);
            if (!wall && (!has_found || square_of(&next) < square_of(found))) {
                *found = next;
                has_found = true;
            }
            if (!wall || !pass_wall(hunt, next.offset, wall, ways[index].axis, ways[index].way))
                break;
        }
    }
    return has_found;
}

bool luc_mover_unstick(luc_mover *mover)
{
    const luc_fixed bottom = luc_terrain_bottom(mover->world->terrain);
    search hunt = {.mover = mover, .lowest = mover->is_side ? -bottom : bottom, .count = 1};
    place found;
    if ((!search_around(&hunt, &found) && !search_in_lines(&hunt, &found)) || mover->has_failed)
        return false;
    mover->body = body_at(&hunt, found.offset);
    return true;
}
