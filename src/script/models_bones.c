/* What is done to one bone of a Figure or of an entity. The first argument names it. */
#include "model/figure.h"
#include "script/models.h"

enum {
    TWEAK_INSTRUCTIONS = 8
};

typedef struct limb {
    luc_figure *figure; /* NULL after an error. */
    int32_t bone;
} limb;

static limb find_limb(const luc_call *call, luc_figure *figure)
{
    const int32_t bone = figure ? luc_script_bone_given(call, luc_figure_model(figure)) : -1;
    return (limb){bone >= 0 ? figure : NULL, bone};
}

static limb limb_to_read(const luc_call *call)
{
    return find_limb(call, luc_script_figure_of(call, call->self));
}

/* A change goes through all that has been done to the figure's other bones. */
static limb limb_to_change(const luc_call *call)
{
    luc_figure *figure = luc_script_figure_to_change(call);
    const bool is_paid =
        figure && luc_basic_charge(call->vm, (uint64_t)figure->tweak_count * TWEAK_INSTRUCTIONS);
    return find_limb(call, is_paid ? figure : NULL);
}

static bool is_of_entity(const luc_call *call)
{
    return !luc_value_data(call->self, &luc_figure_class);
}

static bool find_bone(const luc_call *call, luc_vector *position)
{
    const limb self = limb_to_read(call);
    if (!self.figure || !luc_script_charge_pose(call, self.figure))
        return false;
    if (is_of_entity(call)) {
        const luc_script_entity owner = luc_script_entity_of(call, call->self);
        *position = luc_entity_bone_position(owner.world, owner.handle, self.bone);
    } else {
        *position = luc_figure_bone(self.figure, self.bone).origin;
    }
    return true;
}

bool luc_3d_bone_x(luc_call *call)
{
    luc_vector position;
    return find_bone(call, &position) && luc_script_give_fixed(call, position.x);
}

bool luc_3d_bone_y(luc_call *call)
{
    luc_vector position;
    return find_bone(call, &position) && luc_script_give_fixed(call, position.y);
}

bool luc_3d_bone_z(luc_call *call)
{
    luc_vector position;
    return find_bone(call, &position) && luc_script_give_fixed(call, position.z);
}

static luc_vector turn_given(const luc_call *call, size_t first)
{
    return (luc_vector){luc_script_degrees(call, first), luc_script_degrees(call, first + 1),
                        luc_script_degrees(call, first + 2)};
}

bool luc_3d_turn_bone(luc_call *call)
{
    const limb self = limb_to_change(call);
    luc_error err;
    return self.figure &&
           (luc_figure_turn_bone(self.figure, self.bone, turn_given(call, 1), &err) ||
            luc_script_raise(call, &err));
}

bool luc_3d_hold(luc_call *call)
{
    enum {
        ITEM = 1,
        PLACE,
        TURN = PLACE + 3,
        SCALE = TURN + 3
    };
    const limb self = limb_to_change(call);
    const luc_model *item;
    if (!self.figure || !luc_script_model_given(call, ITEM, &item) ||
        !luc_script_hold_items(call, item))
        return false;
    const luc_transform grip = luc_transform_make(
        luc_script_vector(call, PLACE), turn_given(call, TURN), luc_script_fixed(call, SCALE));
    luc_error err;
    return luc_figure_hold(self.figure, self.bone, item, &grip, &err) ||
           luc_script_raise(call, &err);
}

bool luc_3d_held(luc_call *call)
{
    const limb self = limb_to_read(call);
    return self.figure && luc_script_give_model(call, luc_figure_held(self.figure, self.bone));
}

enum {
    TARGET = 1,
    JOINTS = TARGET + 3,
    WEIGHT,
    FADE,
    POLE
};

static bool read_manner(const luc_call *call, luc_reach_desc *desc)
{
    size_t pole_count = 0;
    for (size_t axis = 0; axis < 3; axis++)
        pole_count += luc_script_is_given(call, POLE + axis);
    const luc_fixed weight = luc_script_fixed(call, WEIGHT);
    /* In a descriptor 0 selects the default, so the least weight stands for none at all. */
    *desc = (luc_reach_desc){.joint_count = luc_value_long(call->args[JOINTS]),
                             .has_pole = pole_count > 0,
                             .pole = luc_script_vector(call, POLE),
                             .weight = weight ? weight : 1,
                             .fade_ms = luc_script_int(call, FADE)};
    if (desc->joint_count == 0)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "at least one joint must bend");
    return pole_count % 3 == 0 ||
           luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "a pole needs all of x, y and z");
}

bool luc_3d_reach(luc_call *call)
{
    const limb self = limb_to_change(call);
    luc_reach_desc desc;
    luc_error err;
    if (!self.figure || !read_manner(call, &desc))
        return false;
    if (!is_of_entity(call)) {
        desc.target = luc_script_vector(call, TARGET);
        return luc_figure_reach(self.figure, self.bone, &desc, &err) ||
               luc_script_raise(call, &err);
    }
    const luc_script_entity owner = luc_script_entity_of(call, call->self);
    return luc_script_place(call, TARGET, &desc.target) &&
           (luc_entity_reach(owner.world, owner.handle, self.bone, &desc, &err) ||
            luc_script_raise(call, &err));
}

bool luc_3d_release(luc_call *call)
{
    const limb self = limb_to_change(call);
    if (self.figure)
        luc_figure_release(self.figure, self.bone, luc_script_int(call, 1));
    return self.figure != NULL;
}

static bool limit(const luc_call *call, const luc_joint_limit *joint)
{
    const limb self = limb_to_change(call);
    luc_error err;
    return self.figure && (luc_figure_limit_joint(self.figure, self.bone, joint, &err) ||
                           luc_script_raise(call, &err));
}

bool luc_3d_limit_hinge(luc_call *call)
{
    return limit(call, &(luc_joint_limit){LUC_JOINT_HINGE, luc_script_vector(call, 1),
                                          luc_script_fixed(call, 4), luc_script_fixed(call, 5)});
}

bool luc_3d_limit_cone(luc_call *call)
{
    return limit(call,
                 &(luc_joint_limit){LUC_JOINT_CONE, .high_degrees = luc_script_fixed(call, 1)});
}

bool luc_3d_free_joint(luc_call *call)
{
    return limit(call, NULL);
}
