/* Entity's members for walking, jumping and climbing. */
#include "script/entity_members.h"

FIXED_PROPERTY(speed, speed)
FIXED_PROPERTY(acceleration, acceleration)
FIXED_PROPERTY(air_acceleration, air_acceleration)
FIXED_PROPERTY(fall_speed, fall_speed)
FIXED_PROPERTY(jump_height, jump_height)
FIXED_PROPERTY(step_height, step_height)
FIXED_PROPERTY(climb_speed, climb_speed)
WHOLE_PROPERTY(coyote_ticks, coyote_ticks)
WHOLE_PROPERTY(jump_buffer_ticks, jump_buffer_ticks)
FLAG_PROPERTY(climbs_ladders, climbs_ladders)
FLAG_PROPERTY(grabs_ledges, grabs_ledges)

static bool walk(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_to_change(call);
    if (self.world)
        luc_entity_walk(self.world, self.handle, luc_script_fixed(call, 0),
                        luc_script_fixed(call, 1));
    return self.world != NULL;
}

static bool jump(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_to_change(call);
    if (!self.world)
        return false;
    if (!luc_script_is_given(call, 0))
        luc_entity_jump(self.world, self.handle);
    else
        luc_entity_hold_jump(self.world, self.handle, luc_value_bool(call->args[0]));
    return true;
}

static bool give_contact(luc_call *call, luc_contact contact)
{
    const luc_entity_state *state = luc_script_state(call);
    return state && luc_script_give_bool(call, state->contacts & contact);
}

static bool on_ground(luc_call *call)
{
    return give_contact(call, LUC_CONTACT_GROUND);
}

static bool at_wall(luc_call *call)
{
    return give_contact(call, LUC_CONTACT_WALL);
}

static bool on_ladder(luc_call *call)
{
    return give_contact(call, LUC_CONTACT_LADDER);
}

static bool on_ledge(luc_call *call)
{
    return give_contact(call, LUC_CONTACT_LEDGE);
}

static bool crushed(luc_call *call)
{
    return give_contact(call, LUC_CONTACT_CRUSHED);
}

static bool ground(luc_call *call)
{
    const luc_entity_state *state = luc_script_state(call);
    return state && luc_script_entity_value(call, state->ground, &call->result);
}

const luc_native luc_entity_movement_members[] = {
    {"Sub Walk(x As Number, Optional y As Number = 0)", walk,
     "Steers it right and down the screen for this tick, each from -1 to 1. From the side, y "
     "climbs."},
    {"Sub Jump(Optional held As Boolean)", jump,
     "Jumps if it can. Given Held(\"a\") in every tick, it jumps higher the longer that is held."},
    {"Property Get OnGround() As Boolean", on_ground, "Whether it stands on something."},
    {"Property Get Ground() As Entity", ground,
     "The entity that it stands on; Nothing on the map or in the air."},
    {"Property Get AtWall() As Boolean", at_wall,
     "Whether a wall or another body stopped it in the last tick."},
    {"Property Get OnLadder() As Boolean", on_ladder, "Whether it holds a ladder."},
    {"Property Get OnLedge() As Boolean", on_ledge,
     "Whether it hangs from a ledge, or is pulling itself up."},
    {"Property Get Crushed() As Boolean", crushed, "Whether a solid presses it against something."},
    NUMBER_ROWS(Speed, speed, "How fast it walks, in cells a second."),
    NUMBER_ROWS(Acceleration, acceleration,
                "The speed that it gains or loses in a second of walking. Ice has little."),
    NUMBER_ROWS(AirAcceleration, air_acceleration, "The same in the air."),
    NUMBER_ROWS(JumpHeight, jump_height, "How many cells a full jump rises."),
    NUMBER_ROWS(FallSpeed, fall_speed, "The fastest that it falls. Lower it to glide."),
    NUMBER_ROWS(StepHeight, step_height, "The highest step that it walks up without a jump."),
    WHOLE_ROWS(CoyoteTicks, coyote_ticks, "How long after walking off an edge it can still jump."),
    WHOLE_ROWS(JumpBufferTicks, jump_buffer_ticks,
               "How long before landing a jump can be asked for."),
    NUMBER_ROWS(ClimbSpeed, climb_speed, "How fast it goes on ladders and up ledges."),
    FLAG_ROWS(ClimbsLadders, climbs_ladders, "Whether it takes ladders. At first it does."),
    FLAG_ROWS(GrabsLedges, grabs_ledges,
              "Whether it catches a ledge that it falls past. At first it does not."),
    {0},
};
