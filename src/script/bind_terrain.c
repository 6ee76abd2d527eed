/* World's members for its terrain. */
#include "script/worlds.h"
#include "world/terrain/terrain.h"

static luc_vector position_of(const luc_call *call, luc_fixed usual_z)
{
    const bool has_z = luc_script_is_given(call, 2);
    return (luc_vector){luc_script_fixed(call, 0), luc_script_fixed(call, 1),
                        has_z ? luc_script_fixed(call, 2) : usual_z};
}

static bool ground_at(luc_call *call)
{
    const luc_world *world = luc_script_world(call);
    if (!world)
        return false;
    const luc_world_info *info = luc_world_get_info(world);
    const bool is_side = info->view == LUC_VIEW_SIDE;
    const luc_vector from = position_of(call, LUC_ENDLESS);
    luc_vector ground;
    const bool is_found = luc_world_find_ground(world, from, &ground);
    if (is_side) {
        const luc_rect cells = luc_map_get_info(info->map)->cells;
        const int32_t end = is_found ? luc_cell_of(ground.y) : cells.y + cells.height;
        const int32_t rows = luc_clamp(end - luc_cell_of(from.y), 0, cells.height);
        if (!luc_basic_charge(call->vm, (size_t)rows))
            return false;
    }
    return !is_found || luc_script_give_fixed(call, is_side ? ground.y : ground.z);
}

static bool is_solid(luc_call *call)
{
    const luc_world *world = luc_script_world(call);
    return world && luc_script_give_bool(call, luc_world_is_solid(world, position_of(call, 0)));
}

#define POINT "x As Number, y As Number, Optional z As Number"

const luc_native luc_world_terrain_members[] = {
    {"Function GroundAt(" POINT ") As Variant", ground_at,
     "The z of the highest ground at a place, or of the highest up to z; from the side, the y of "
     "the ground under it. It is Empty over a pit."},
    {"Function IsSolid(" POINT ") As Boolean", is_solid,
     "Whether a place is inside a wall or a block of the map. With no z, it asks at the height 0."},
    {0},
};
