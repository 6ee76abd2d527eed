/* Entity's and World's members for lines of sight and the fog of war. */
#include "script/entity_members.h"
#include "world/world.h"

enum {
    CELL_INSTRUCTIONS = 10,
    PATCH_INSTRUCTIONS = 10
};

/* A line ends at the map's edge, so no longer one costs more. */
static bool charge_line(const luc_call *call, const luc_world *world, luc_vector from,
                        luc_vector to)
{
    const luc_rect cells = luc_map_get_info(world->info.map)->cells;
    const int32_t across = luc_fixed_abs(luc_cell_of(to.x) - luc_cell_of(from.x));
    const int32_t down = luc_fixed_abs(luc_cell_of(to.y) - luc_cell_of(from.y));
    const int32_t count = luc_min(across, cells.width) + luc_min(down, cells.height) + 1;
    return luc_basic_charge(call->vm, (uint64_t)count * CELL_INSTRUCTIONS);
}

/* In C a limit of 0 is none, but a script leaves that one out. */
static luc_fixed limit_of(const luc_call *call, size_t argument)
{
    if (!luc_script_is_given(call, argument))
        return 0;
    return luc_max(luc_script_fixed(call, argument), 1);
}

static bool can_see(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    const luc_script_entity other = self.world ? luc_script_entity_of(call, call->args[0]) : self;
    const luc_gaze gaze = {.range = limit_of(call, 1), .field_degrees = limit_of(call, 2)};
    return other.world &&
           charge_line(call, self.world, luc_entity_get(self.world, self.handle)->position,
                       luc_entity_get(self.world, other.handle)->position) &&
           luc_script_give_bool(call,
                                luc_entity_can_see(self.world, self.handle, other.handle, &gaze));
}

static bool can_see_place(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    luc_vector place;
    return self.world && luc_script_place(call, 0, &place) &&
           charge_line(call, self.world, luc_entity_get(self.world, self.handle)->position,
                       place) &&
           luc_script_give_bool(call,
                                luc_entity_can_see_place(self.world, self.handle, place, NULL));
}

static bool get_sight(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    return self.world && luc_basic_charge(call->vm, self.world->fog.viewer_count / 4) &&
           luc_script_give_fixed(call, luc_entity_sight(self.world, self.handle));
}

static bool let_sight(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_to_change(call);
    luc_error err;
    return self.world && luc_basic_charge(call->vm, self.world->fog.viewer_count / 4) &&
           (luc_entity_set_sight(self.world, self.handle, luc_script_fixed(call, 0), &err) ||
            luc_script_raise(call, &err));
}

const luc_native luc_entity_sight_members[] = {
    {"Function CanSee(other, Optional range As Number, Optional degrees As Number) As Boolean",
     can_see,
     "Whether nothing hides another entity from it. The other must be within the range, and in a "
     "field of view that wide about the way it faces."},
    {"Function CanSeePlace(" LUC_SCRIPT_PLACE ") As Boolean", can_see_place,
     "Whether nothing hides a place from it."},
    {"Property Get Sight() As Double", get_sight,
     "How far it clears the fog of war, in cells. At first 0."},
    {"Property Let Sight(radius As Number)", let_sight, "Changes that, up to 64."},
    {0},
};

static bool line_of_sight(luc_call *call)
{
    luc_world *world = luc_script_world(call);
    luc_vector ends[2];
    return world && luc_script_two_places(call, ends) &&
           charge_line(call, world, ends[0], ends[1]) &&
           luc_script_give_bool(call, luc_world_can_see(world, ends[0], ends[1]));
}

static bool get_fog(luc_call *call)
{
    const luc_world *world = luc_script_world(call);
    return world && luc_script_give_bool(call, luc_world_has_fog(world));
}

static bool let_fog(luc_call *call)
{
    luc_world *world = luc_script_world_to_change(call, "switch the fog");
    if (world)
        luc_world_set_fog(world, luc_value_bool(call->args[0]));
    return world != NULL;
}

static bool fog_at(luc_call *call)
{
    static const char *const names[] = {"clear", "remembered", "unknown"};
    const luc_world *world = luc_script_world(call);
    return world &&
           luc_script_give_text(call, names[luc_world_fog_at(world, luc_script_point(call, 0))]);
}

/* The world, and the cells that the arguments give: with none, all of them. */
static luc_world *world_with_cells(const luc_call *call, luc_rect *cells)
{
    luc_world *world = luc_script_world_to_change(call, "change the fog");
    const bool has_x = luc_script_is_given(call, 0);
    if (!world)
        return NULL;
    if (has_x != (luc_script_is_given(call, 1))) {
        luc_basic_raise(call->vm, LUC_FAULT_NOT_OPTIONAL, "give both x and y, or neither");
        return NULL;
    }
    *cells = (luc_rect){INT32_MIN / 2, INT32_MIN / 2, INT32_MAX, INT32_MAX};
    if (has_x)
        *cells = luc_script_rect(call, 0);
    return world;
}

static bool reveal(luc_call *call)
{
    luc_rect cells;
    luc_world *world = world_with_cells(call, &cells);
    if (!world)
        return false;
    const luc_rect map = luc_map_get_info(world->info.map)->cells;
    const uint64_t patches = (uint64_t)(luc_clamp(cells.width, 0, map.width) / 16 + 1) *
                             (uint64_t)(luc_clamp(cells.height, 0, map.height) / 16 + 1);
    luc_error err;
    return luc_basic_charge(call->vm, patches * 10 * PATCH_INSTRUCTIONS) &&
           (luc_world_reveal(world, cells, &err) || luc_script_raise(call, &err));
}

static bool conceal(luc_call *call)
{
    luc_rect cells;
    luc_world *world = world_with_cells(call, &cells);
    if (world)
        luc_world_conceal(world, cells);
    return world && luc_basic_charge(call->vm, world->fog.patches.count * PATCH_INSTRUCTIONS);
}

#define CELLS                                                                      \
    "Optional x As Number, Optional y As Number, Optional columns As Number = 1, " \
    "Optional rows As Number = 1"

const luc_native luc_world_sight_members[] = {
    {"Function CanSee(places...) As Boolean", line_of_sight,
     "Whether nothing opaque lies between two places, as in CanSee(1, 1, 8, 5)."},
    {"Property Get Fog() As Boolean", get_fog,
     "Whether the fog of war hides what no entity with a Sight has seen."},
    {"Property Let Fog(isOn As Boolean)", let_fog, "Switches it on or off."},
    {"Function FogAt(x As Number, y As Number) As String", fog_at,
     "Whether a cell is \"clear\", \"remembered\" or \"unknown\"."},
    {"Sub Reveal(" CELLS ")", reveal, "Makes those cells remembered, or with none the whole map."},
    {"Sub Conceal(" CELLS ")", conceal, "Makes those cells unknown again, or with none all cells."},
    {0},
};
