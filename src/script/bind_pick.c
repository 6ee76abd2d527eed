/* Picking, and the outlines of a world's boxes. */
#include "script/host.h"
#include "script/worlds.h"
#include "world/keeping/fields.h"

enum {
    PICK_INSTRUCTIONS = 500,
    OUTLINE_INSTRUCTIONS = 100000,
    INSTRUCTIONS_PER_OUTLINED_BODY = 20
};

static bool pick(luc_call *call)
{
    const luc_world *world = luc_script_world(call);
    if (!world ||
        !luc_basic_charge(call->vm, PICK_INSTRUCTIONS + luc_world_get_info(world)->entity_count))
        return false;
    luc_pick found;
    luc_error err;
    luc_value entity;
    if (!luc_world_pick(world, luc_script_point(call, 0), &found, &err))
        return luc_script_raise(call, &err);
    if (!luc_script_entity_value(call, found.entity, &entity) ||
        !luc_value_new_object(call->vm, &luc_script_pick_class, &call->result))
        return false;
    *(luc_pick *)luc_value_data(call->result, &luc_script_pick_class) = found;
    luc_value_set_slot(call->vm, call->result, 0, entity);
    return true;
}

static bool draw_boxes(luc_call *call)
{
    const luc_world *world = luc_script_world(call);
    luc_canvas *canvas = world ? luc_script_canvas(call) : NULL;
    if (!canvas)
        return false;
    luc_draw_world_boxes(canvas, world);
    const uint64_t body_count = luc_world_get_info(world)->entity_count;
    return luc_basic_charge(call->vm,
                            OUTLINE_INSTRUCTIONS + INSTRUCTIONS_PER_OUTLINED_BODY * body_count);
}

const luc_native luc_world_pick_members[] = {
    {"Function Pick(x As Number, y As Number) As Pick", pick,
     "The place and the entity that a pixel of the screen shows, as in World.Pick(MouseX, "
     "MouseY)."},
    {"Sub DrawBoxes()", draw_boxes,
     "After DrawWorld: outlines the floors, walls and bodies, to show what the map's properties "
     "made."},
    {0},
};

static const luc_pick *own(const luc_call *call)
{
    return luc_value_data(call->self, &luc_script_pick_class);
}

#define PICK_MEMBER(name, give, member)       \
    static bool name(luc_call *call)          \
    {                                         \
        return give(call, own(call)->member); \
    }

PICK_MEMBER(x, luc_script_give_fixed, position.x)
PICK_MEMBER(y, luc_script_give_fixed, position.y)
PICK_MEMBER(z, luc_script_give_fixed, position.z)
PICK_MEMBER(column, luc_script_give_long, cell.x)
PICK_MEMBER(row, luc_script_give_long, cell.y)
PICK_MEMBER(is_on_map, luc_script_give_bool, is_on_map)
PICK_MEMBER(is_side, luc_script_give_bool, is_side)

static bool entity(luc_call *call)
{
    call->result = luc_value_slot(call->self, 0);
    return true;
}

static const luc_native members[] = {
    {"Property Get Entity() As Entity", entity, "The entity that shows there, or Nothing."},
    {"Property Get X() As Double", x, "The place on the floor, block or bridge that shows there."},
    {"Property Get Y() As Double", y, "That place's y."},
    {"Property Get Z() As Double", z, "That place's height."},
    {"Property Get Column() As Long", column, "The cell that the place is in."},
    {"Property Get Row() As Long", row, "The cell that the place is in."},
    {"Property Get IsOnMap() As Boolean", is_on_map, "False over a pit, or beyond the map."},
    {"Property Get IsSide() As Boolean", is_side,
     "Whether the pixel shows a block's side. The place is then on the block's top."},
    {0},
};

static bool keep(luc_call *call, luc_stash *stash)
{
    luc_pick *kept = luc_value_data(call->self, &luc_script_pick_class);
    luc_stash_place(stash, "position", &kept->position);
    LUC_STASH(stash, "cell", &kept->cell);
    LUC_STASH(stash, "is_on_map", &kept->is_on_map);
    LUC_STASH(stash, "is_side", &kept->is_side);
    if (luc_keeper_keeps_all(stash))
        luc_stash_entity(stash, "entity", &kept->entity);
    return true;
}

const luc_native_class luc_script_pick_class = {
    .name = "Pick",
    .help = "What a pixel of the screen shows. World.Pick gives one, and it will do wherever a "
            "place is wanted.",
    .members = members,
    .data_bytes = sizeof(luc_pick),
    .slot_count = 1,
    .keep = keep,
};
