/* Journeys along a map's polylines and polygons. Each corner in turn is the goal, and is made for
 * in a straight line; an actor searches for a path only if that fails. */
#include "world/keeping/map_keeping.h"
#include "world/map/map.h"
#include "world/map/transform.h"
#include "world/object_traits.h"
#include "world/paths/journey.h"

/* A glider that is this near a corner keeps its distance from the route. */
#define TOUCHING (LUC_FIXED_ONE / 2)

static bool find_origin(const luc_world *world, const luc_map_object *route, luc_vector *origin,
                        luc_error *err)
{
    luc_map *map = world->info.map;
    *origin = (luc_vector){0};
    /* Few maps have shifted objects, and the others are spared a survey. */
    for (int32_t index = 0; index < luc_map_get_info(map)->layer_count; index++) {
        const luc_map_layer *layer = luc_map_get_layer(map, index);
        if (!layer->objects || (layer->offset.x == 0 && layer->offset.y == 0))
            continue;
        const luc_map_survey *survey = luc_map_get_survey(map, err);
        if (!survey)
            return false;
        const luc_object_note *note = luc_map_survey_find(survey, route->id);
        if (note && note->layer == index)
            *origin = luc_world_layer_origin(world, index);
    }
    return true;
}

static luc_vector corner_of(const luc_world *world, const luc_tiled_object *object,
                            luc_vector origin, size_t index)
{
    const luc_grid *grid = &world->info.map->grid;
    luc_tiled_point point = object->points[index];
    if (object->info.angle_degrees) {
        /* Tiled turns the picture of an object, not its place on the grid. */
        point = luc_tiled_turn(luc_grid_project(grid, point), object->info.angle_degrees);
        const int64_t across = point.x * grid->box.height / grid->box.width;
        if (grid->orientation == LUC_MAP_ISOMETRIC)
            point = (luc_tiled_point){point.y + across, point.y - across};
    }
    const luc_map_position by = luc_grid_measure(grid, point), at = object->info.position;
    const luc_fixed reach = LUC_BODY_REACH;
    return (luc_vector){luc_clamp64((int64_t)origin.x + at.x + by.x, -reach, reach),
                        luc_clamp64((int64_t)origin.y + at.y + by.y, -reach, reach), 0};
}

static int32_t nearest_corner(const luc_route *route, const luc_goal *from)
{
    int32_t nearest = 0;
    for (int32_t index = 1; index < route->count; index++) {
        if (luc_goal_square(from, route->corners[index]) <
            luc_goal_square(from, route->corners[nearest]))
            nearest = index;
    }
    return nearest;
}

static void head_for_corner(luc_world *world, luc_journey *journey)
{
    luc_vector corner = journey->route.corners[journey->route.corner];
    corner.z = luc_record_of(world, journey->entity)->state.position.z;
    journey->goal = luc_goal_of_place(corner);
    luc_journey_head_for(world, journey, corner);
}

/* Chooses the corner to start from. A platform is drawn at a corner by eye, and is meant to move as
 * the line does from just where it is. */
static void join(const luc_world *world, const luc_record *record, luc_route *route)
{
    const luc_vector at = record->state.position;
    const luc_goal feet = luc_goal_of_place(at),
                   body = {.box = luc_record_box_at(world, record, at)};
    if (route->mode != LUC_ROUTE_ONCE)
        route->corner = nearest_corner(route, &feet);
    const luc_vector corner = route->corners[route->corner];
    if (!(LUC_BODY_BIT(record->state.body) & LUC_WALL_BODIES) ||
        luc_goal_square(&body, corner) > luc_vector_square((luc_vector){.x = TOUCHING}))
        return;
    const luc_vector offset = {at.x - corner.x, at.y - corner.y, 0};
    for (int32_t index = 0; index < route->count; index++)
        route->corners[index] = luc_vector_add(route->corners[index], offset);
}

bool luc_entity_follow_route(luc_world *world, luc_entity entity, const luc_map_object *route,
                             const luc_route_desc *desc, luc_error *err)
{
    const luc_route_desc chosen = desc ? *desc : (luc_route_desc){0};
    if (!route || luc_map_get_object(world->info.map, route->id) != route)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "the route is no object of this world's map");
    if (route->point_count < 2) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "a route must be a polyline or a polygon");
        luc_error_suggest(err, "draw one with Tiled's Insert Polygon tool");
        return luc_object_prefix(err, route);
    }
    if ((uint32_t)chosen.mode > LUC_ROUTE_BACK_AND_FORTH)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "%d is no luc_route_mode", (int)chosen.mode);

    /* Going once round a polygon, or back and forth along it, takes in its last side. */
    const bool is_polygon = route->shape == LUC_MAP_SHAPE_POLYGON;
    const luc_route_mode usual = is_polygon ? LUC_ROUTE_LOOP : LUC_ROUTE_BACK_AND_FORTH;
    const luc_route_mode mode = chosen.mode ? chosen.mode : usual;
    const size_t count = route->point_count + (is_polygon && mode != LUC_ROUTE_LOOP);
    luc_vector origin;
    if (!find_origin(world, route, &origin, err))
        return false;
    luc_vector *corners = luc_points_create(world, count, err);
    luc_journey *journey = corners ? luc_journey_require(world, entity, err) : NULL;
    if (!journey) {
        luc_points_destroy(world, corners, count);
        return false;
    }
    const luc_tiled_object *object =
        luc_table_get(&world->info.map->objects_by_id, (uint64_t)route->id);
    const size_t last = route->point_count - !is_polygon;
    for (size_t index = 0; index < count; index++)
        corners[index] =
            corner_of(world, object, origin,
                      (chosen.is_reversed ? last - index : index) % route->point_count);
    luc_world_settle(world);
    luc_journey_restart(world, journey, LUC_PURPOSE_ROUTE);
    journey->route = (luc_route){.corners = corners,
                                 .count = (int32_t)count,
                                 .step = 1,
                                 .wait_ticks = luc_max(chosen.wait_ticks, 0),
                                 .mode = mode};
    join(world, luc_record_of(world, entity), &journey->route);
    head_for_corner(world, journey);
    return true;
}

static bool is_at_end(const luc_route *route)
{
    const bool is_last = route->corner == route->count - 1;
    if (route->mode == LUC_ROUTE_ONCE)
        return is_last;
    return route->has_joined && (route->corner == 0 || (is_last && route->mode != LUC_ROUTE_LOOP));
}

bool luc_route_halts(const luc_route *route)
{
    return is_at_end(route) && (route->mode == LUC_ROUTE_ONCE || route->wait_ticks > 0);
}

void luc_route_turn(luc_world *world, luc_journey *journey, bool has_reached_corner)
{
    luc_route *route = &journey->route;
    const luc_news news = has_reached_corner ? LUC_NEWS_REACHED : LUC_NEWS_FAILED;
    if (is_at_end(route) && route->mode == LUC_ROUTE_ONCE) {
        luc_journey_restart(world, journey, LUC_PURPOSE_NONE);
        journey->news = news;
        return;
    }
    if (is_at_end(route)) {
        journey->news = news;
        journey->wait_ticks = route->wait_ticks;
    }
    if (!has_reached_corner)
        journey->wait_ticks = luc_max(journey->wait_ticks, world->info.tick_rate_hz / 4);
    const int32_t next = route->corner + route->step;
    if (route->mode == LUC_ROUTE_BACK_AND_FORTH && (next < 0 || next == route->count))
        route->step = -route->step;
    route->corner = (route->corner + route->step) % route->count;
    route->has_joined = true;
    head_for_corner(world, journey);
}
