/* The class Camera. */
#include "script/world_host.h"

static luc_world *to_change(const luc_call *call)
{
    return luc_script_world_to_change(call, "move the camera");
}

static bool follow(luc_call *call)
{
    luc_world *world = to_change(call);
    luc_script_entity target = {.world = world};
    if (world && luc_value_type(call->args[0]) != LUC_TYPE_NOTHING)
        target = luc_script_entity_of(call, call->args[0]);
    if (target.world)
        luc_camera_follow(world, target.handle, luc_script_int(call, 1));
    return target.world != NULL;
}

static bool target(luc_call *call)
{
    const luc_world *world = luc_script_world(call);
    return world && luc_script_entity_value(call, luc_camera_target(world), &call->result);
}

static bool look_at(luc_call *call)
{
    luc_world *world = to_change(call);
    luc_vector position;
    if (!world || !luc_script_place(call, 0, &position))
        return false;
    const bool has_early_ticks =
        luc_value_type(call->args[0]) == LUC_TYPE_OBJECT && luc_script_is_given(call, 1);
    luc_camera_look_at(world, position, luc_script_int(call, has_early_ticks ? 1 : 3));
    return true;
}

static bool shake(luc_call *call)
{
    luc_world *world = to_change(call);
    if (world)
        luc_camera_shake(world, luc_script_int(call, 0), luc_script_int(call, 1));
    return world != NULL;
}

static bool set_dead_zone(luc_call *call)
{
    luc_world *world = to_change(call);
    if (world)
        luc_camera_edit(world)->dead_zone =
            (luc_size){luc_script_int(call, 0), luc_script_int(call, 1)};
    return world != NULL;
}

static bool set_lead(luc_call *call)
{
    luc_world *world = to_change(call);
    if (world)
        luc_camera_edit(world)->lead = luc_script_point(call, 0);
    return world != NULL;
}

static bool set_bounds(luc_call *call)
{
    luc_world *world = to_change(call);
    if (world)
        luc_camera_edit(world)->bounds = luc_script_rect(call, 0);
    return world != NULL;
}

static bool left(luc_call *call)
{
    const luc_world *world = luc_script_world(call);
    return world && luc_script_give_long(call, luc_camera_corner(world).x);
}

static bool top(luc_call *call)
{
    const luc_world *world = luc_script_world(call);
    return world && luc_script_give_long(call, luc_camera_corner(world).y);
}

static const luc_native members[] = {
    {"Sub Follow(entity, Optional ticks As Number = 0)", follow,
     "Keeps an entity in view, or with Nothing stays. It takes so many ticks to get there."},
    {"Property Get Target() As Entity", target, "What it follows, or Nothing."},
    {"Sub LookAt(" LUC_SCRIPT_PLACE ", Optional ticks As Number = 0)", look_at,
     "Stops following, and goes to a place in so many ticks: LookAt door, 30 or LookAt 4, 7, , "
     "30."},
    {"Sub Shake(Optional pixels As Number = 4, Optional ticks As Number = 20)", shake,
     "Shakes the view, less and less."},
    {"Sub SetDeadZone(width As Number, height As Number)", set_dead_zone,
     "The pixels within which what it follows can move before the camera does."},
    {"Sub SetLead(x As Number, y As Number)", set_lead,
     "Looks so many pixels to the right of what it follows, and below."},
    {"Sub SetBounds(x As Number, y As Number, width As Number, height As Number)", set_bounds,
     "Shows only those pixels of the map; with no width, anything. At first it is the whole map."},
    {"Property Get Left() As Long", left, "The pixel of the map at the screen's left edge."},
    {"Property Get Top() As Long", top, "The pixel of the map at the screen's top edge."},
    {0},
};

const luc_native_class luc_script_camera_class = {
    .name = "Camera",
    .help = "What chooses the part of the world that is shown. There is one, called Camera.",
    .members = members,
    .keep = luc_script_keep_part_of_world,
};
