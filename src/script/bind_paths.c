/* Entity's and World's members for finding paths and walking along them, and the class Path. */
#include "script/entity_members.h"
#include "script/maps.h"
#include "world/keeping/fields.h"
#include "world/object_traits.h"
#include "world/terrain/conventions.h"
#include "world/world.h"

enum {
    WORK_INSTRUCTIONS = 50,
    POINT_INSTRUCTIONS = 10
};

/* A Path keeps x, y and z for each point in an array, in its one slot. */
typedef struct path_data {
    luc_fixed cost;
    bool reaches_goal;
} path_data;

static const luc_value *coordinates_of(const luc_call *call, size_t *point_count)
{
    const luc_value *items = luc_value_items(luc_value_slot(call->self, 0), point_count);
    *point_count /= 3;
    return items;
}

static bool count(luc_call *call)
{
    size_t point_count;
    coordinates_of(call, &point_count);
    return luc_script_give_long(call, (int64_t)point_count);
}

static bool give_coordinate(luc_call *call, size_t axis)
{
    size_t point_count;
    const luc_value *items = coordinates_of(call, &point_count);
    const int32_t index = luc_value_long(call->args[0]);
    if (index < 0 || (size_t)index >= point_count)
        return luc_basic_raise(call->vm, LUC_FAULT_SUBSCRIPT,
                               "the path has no point %d; its Count is %d, and the first is 0",
                               (int)index, (int)point_count);
    return luc_script_give_fixed(call, luc_value_long(items[3 * (size_t)index + axis]));
}

static bool point_x(luc_call *call)
{
    return give_coordinate(call, 0);
}

static bool point_y(luc_call *call)
{
    return give_coordinate(call, 1);
}

static bool point_z(luc_call *call)
{
    return give_coordinate(call, 2);
}

static bool cost(luc_call *call)
{
    const path_data *data = luc_value_data(call->self, &luc_script_path_class);
    return luc_script_give_fixed(call, data->cost);
}

static bool reaches(luc_call *call)
{
    const path_data *data = luc_value_data(call->self, &luc_script_path_class);
    return luc_script_give_bool(call, data->reaches_goal);
}

static const luc_native path_members[] = {
    {"Property Get Count() As Long", count, "How many points it has. Where it starts is not one."},
    {"Function X(index As Long) As Double", point_x, "A point's x. The first point is 0."},
    {"Function Y(index As Long) As Double", point_y, "Its y."},
    {"Function Z(index As Long) As Double", point_z, "Its height."},
    {"Property Get Cost() As Double", cost,
     "Its length in cells, with each part multiplied by the cost of the ground there."},
    {"Property Get ReachesGoal() As Boolean", reaches,
     "Whether it gets to the goal. If not, it ends as near as it can."},
    {0},
};

static bool keep_path(luc_call *call, luc_stash *stash)
{
    path_data *data = luc_value_data(call->self, &luc_script_path_class);
    LUC_STASH(stash, "cost", &data->cost);
    LUC_STASH(stash, "reaches_goal", &data->reaches_goal);
    luc_stash_check(stash, luc_value_type(luc_value_slot(call->self, 0)) == LUC_TYPE_ARRAY,
                    "a Path's slot");
    return true;
}

const luc_native_class luc_script_path_class = {
    .name = "Path",
    .help = "A way through the world: the points where it turns, and its end.",
    .members = path_members,
    .data_bytes = sizeof(path_data),
    .slot_count = 1,
    .keep = keep_path,
};

static bool give_path(luc_call *call, const luc_path *path)
{
    luc_script_items list = {0};
    bool is_whole = luc_basic_charge(call->vm, (uint64_t)path->work * WORK_INSTRUCTIONS +
                                                   (uint64_t)path->count * POINT_INSTRUCTIONS);
    for (size_t index = 0; is_whole && index < path->count; index++) {
        const luc_vector point = path->points[index];
        is_whole = luc_script_gather(&list, call, luc_value_from_long(point.x)) &&
                   luc_script_gather(&list, call, luc_value_from_long(point.y)) &&
                   luc_script_gather(&list, call, luc_value_from_long(point.z));
    }
    if (!luc_script_give_items(call, &list, is_whole))
        return false;
    const luc_value coordinates = call->result;
    if (!luc_value_new_object(call->vm, &luc_script_path_class, &call->result))
        return false;
    luc_value_set_slot(call->vm, call->result, 0, coordinates);
    *(path_data *)luc_value_data(call->result, &luc_script_path_class) =
        (path_data){path->cost, path->reaches_goal};
    return true;
}

static bool give_search(luc_call *call, luc_world *world, const luc_vector ends[2],
                        luc_entity walker)
{
    luc_error err;
    const luc_path *path =
        luc_world_find_path(world, ends[0], ends[1], &(luc_path_desc){.walker = walker}, &err);
    return path ? give_path(call, path) : luc_script_raise(call, &err);
}

FIXED_PROPERTY(drop_height, drop_height)

static bool walk_to(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_to_change(call);
    luc_vector place;
    luc_error err;
    if (!self.world || !luc_script_place(call, 0, &place))
        return false;
    const luc_pick *given = luc_value_data(call->args[0], &luc_script_pick_class);
    if (given) {
        /* The handle may be of an earlier world. */
        luc_pick pick = *given;
        if (!luc_script_entity_exists(call, luc_value_slot(call->args[0], 0)))
            pick.entity = (luc_entity){0};
        return luc_entity_walk_to_pick(self.world, self.handle, &pick, luc_script_fixed(call, 1),
                                       &err) ||
               luc_script_raise(call, &err);
    }
    if (!luc_value_data(call->args[0], &luc_script_entity_class))
        return luc_entity_walk_to(self.world, self.handle, place, &err) ||
               luc_script_raise(call, &err);
    const luc_entity target = luc_script_entity_of(call, call->args[0]).handle;
    return luc_entity_walk_up_to(self.world, self.handle, target, luc_script_fixed(call, 1),
                                 &err) ||
           luc_script_raise(call, &err);
}

static bool chase(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_to_change(call);
    const luc_script_entity target = self.world ? luc_script_entity_of(call, call->args[0]) : self;
    luc_error err;
    return target.world && (luc_entity_chase(self.world, self.handle, target.handle,
                                             luc_script_fixed(call, 1), &err) ||
                            luc_script_raise(call, &err));
}

static const luc_map_object *route_of(const luc_call *call, const luc_world *world)
{
    const luc_value given = call->args[0];
    const luc_map_object *object = luc_script_map_object(given);
    if (object)
        return object;
    luc_property reference = {0};
    if (luc_value_type(given) == LUC_TYPE_STRING) {
        luc_value text;
        if (!luc_value_to_text(call->vm, given, &text))
            return NULL;
        reference.text = luc_value_text(text, NULL);
    } else if (luc_value_type(given) == LUC_TYPE_LONG) {
        reference.number = luc_value_long(given);
    } else {
        luc_basic_raise(call->vm, LUC_FAULT_TYPE, "a route is a MapObject, or its name or id");
        return NULL;
    }
    luc_error err;
    object = luc_object_find_route(world->info.map, &reference, &err);
    err.code = LUC_ERR_ARGUMENT;
    if (!object)
        luc_script_raise(call, &err);
    return object;
}

static bool follow_route(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_to_change(call);
    const luc_map_object *route = self.world ? route_of(call, self.world) : NULL;
    if (!route)
        return false;
    size_t mode = 0;
    while (luc_route_mode_names[mode] &&
           !luc_names_match(luc_script_text(call, 1), luc_route_mode_names[mode]))
        mode++;
    if (!luc_route_mode_names[mode])
        return luc_basic_raise(
            call->vm, LUC_FAULT_ARGUMENT,
            "the mode must be \"auto\", \"once\", \"loop\" or \"back_and_forth\"");
    const luc_route_desc desc = {.mode = (luc_route_mode)mode,
                                 .wait_ticks = luc_value_long(call->args[2]),
                                 .is_reversed = luc_value_bool(call->args[3])};
    luc_error err;
    return luc_basic_charge(call->vm, (uint64_t)route->point_count * POINT_INSTRUCTIONS) &&
           (luc_entity_follow_route(self.world, self.handle, route, &desc, &err) ||
            luc_script_raise(call, &err));
}

static bool stop(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_to_change(call);
    if (self.world)
        luc_entity_stop_walking(self.world, self.handle);
    return self.world != NULL;
}

static bool on_its_way(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    return self.world &&
           luc_script_give_bool(call, luc_entity_is_on_its_way(self.world, self.handle));
}

static bool waypoints(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    if (!self.world)
        return false;
    const luc_path path = luc_entity_path_ahead(self.world, self.handle);
    return give_path(call, &path);
}

static bool path_to(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    luc_vector ends[2];
    if (!self.world || !luc_script_place(call, 0, &ends[1]))
        return false;
    ends[0] = luc_entity_get(self.world, self.handle)->position;
    return give_search(call, self.world, ends, self.handle);
}

const luc_native luc_entity_path_members[] = {
    {"Sub WalkTo(" LUC_SCRIPT_PLACE ")", walk_to,
     "Sends it to a place by the best way, or as near as it can get; then it hears Arrive, and "
     "Wait Me ends. After an entity, or a Pick of one, a number is how far from it to stop. From "
     "the side it only walks along x."},
    {"Sub Chase(target, Optional distance As Number = 0)", chase,
     "Has it keep after another entity until StopWalking. It hears Arrive each time it catches "
     "up."},
    {"Sub FollowRoute(route, Optional mode As String = \"auto\", Optional waitTicks As Long = 0, "
     "Optional reversed As Boolean = False)",
     follow_route,
     "Sends it along the polyline or polygon of that name: \"once\", in a \"loop\" or "
     "\"back_and_forth\"."},
    {"Sub StopWalking()", stop, "Ends WalkTo, Chase or FollowRoute, as Walk does too."},
    {"Property Get OnItsWay() As Boolean", on_its_way, "Whether one of those three is going on."},
    {"Property Get Waypoints() As Path", waypoints,
     "The points that it has yet to pass. The Cost is just their length."},
    {"Function PathTo(" LUC_SCRIPT_PLACE ") As Path", path_to,
     "The way that it would take to a place, found at once."},
    NUMBER_ROWS(DropHeight, drop_height, "The most that a path may take it down at once."),
    {0},
};

static bool find_path(luc_call *call)
{
    luc_world *world = luc_script_world(call);
    luc_vector ends[2];
    return world && luc_script_two_places(call, ends) &&
           give_search(call, world, ends, (luc_entity){0});
}

static bool get_budget(luc_call *call)
{
    const luc_world *world = luc_script_world(call);
    return world && luc_script_give_long(call, luc_world_path_budget(world));
}

static bool let_budget(luc_call *call)
{
    luc_world *world = luc_script_world_to_change(call, "change the budget for paths");
    if (world)
        luc_world_set_path_budget(world, luc_value_long(call->args[0]));
    return world != NULL;
}

const luc_native luc_world_path_members[] = {
    {"Function FindPath(places...) As Path", find_path,
     "The best way between two places for an actor of the usual size, as in FindPath(1, 1, 8, 5) "
     "or FindPath(hero, door)."},
    {"Property Get PathBudget() As Long", get_budget,
     "About how many cells all the entities' searches may look at in a tick."},
    {"Property Let PathBudget(cells As Long)", let_budget, "Changes that, up to 100,000."},
    {0},
};
