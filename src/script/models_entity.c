/* Entity's members for its model. */
#include "model/model.h"
#include "script/models.h"
#include "world/world.h"

bool luc_3d_get_model(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    const luc_figure *figure = self.world ? luc_entity_figure(self.world, self.handle) : NULL;
    return self.world && luc_script_give_model(call, figure ? luc_figure_model(figure) : NULL);
}

bool luc_3d_let_model(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_to_change(call);
    const luc_model *model;
    if (!self.world || !luc_script_model_given(call, 0, &model) ||
        (model && !luc_script_charge_pose(call, model->rest)))
        return false;
    const luc_entity_model_desc desc = luc_entity_get_model_desc(self.world, self.handle);
    luc_error err;
    return ((!model || luc_world_hold(self.world, luc_script_model_handle(call, model), &err)) &&
            luc_entity_set_model(self.world, self.handle, model, &desc, &err)) ||
           luc_script_raise(call, &err);
}

bool luc_3d_entity_figure(luc_call *call)
{
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    call->result = luc_value_nothing();
    if (!self.world || !luc_entity_figure(self.world, self.handle))
        return self.world != NULL;
    if (!luc_value_new_object(call->vm, &luc_figure_class, &call->result))
        return false;
    luc_value_set_slot(call->vm, call->result, 0, call->self);
    return true;
}

static bool read_desc(const luc_call *call, luc_entity_model_desc *desc)
{
    if (!luc_script_figure_of(call, call->self))
        return false;
    const luc_script_entity self = luc_script_entity_of(call, call->self);
    *desc = luc_entity_get_model_desc(self.world, self.handle);
    return true;
}

static bool write_desc(const luc_call *call, const luc_entity_model_desc *desc)
{
    const luc_script_entity self = luc_script_entity_to_change(call);
    return self.world &&
           luc_entity_set_model(self.world, self.handle,
                                luc_figure_model(luc_entity_figure(self.world, self.handle)), desc,
                                NULL);
}

/* Defines luc_3d_get_NAME and luc_3d_let_NAME. */
#define DESC_PROPERTY(name, member, give, shown, taken)     \
    bool luc_3d_get_##name(luc_call *call)                  \
    {                                                       \
        luc_entity_model_desc desc;                         \
        return read_desc(call, &desc) && give(call, shown); \
    }                                                       \
    bool luc_3d_let_##name(luc_call *call)                  \
    {                                                       \
        luc_entity_model_desc desc;                         \
        if (!read_desc(call, &desc))                        \
            return false;                                   \
        desc.member = taken;                                \
        return write_desc(call, &desc);                     \
    }

/* In a descriptor 0 selects the default. */
static int32_t or_at_once(int32_t amount)
{
    return amount > 0 ? amount : -1;
}

DESC_PROPERTY(turn_speed, turn_speed, luc_script_give_fixed, luc_max(desc.turn_speed, 0),
              or_at_once(luc_script_fixed(call, 0)))
DESC_PROPERTY(fade, fade_ms, luc_script_give_long, luc_max(desc.fade_ms, 0),
              or_at_once(luc_script_int(call, 0)))
DESC_PROPERTY(pose_ticks, pose_ticks, luc_script_give_long, desc.pose_ticks,
              (uint8_t)luc_clamp(luc_script_int(call, 0), 1, UINT8_MAX))
DESC_PROPERTY(outline, has_outline, luc_script_give_bool, desc.has_outline,
              luc_value_bool(call->args[0]))
DESC_PROPERTY(shadow, lacks_shadow, luc_script_give_bool, !desc.lacks_shadow,
              !luc_value_bool(call->args[0]))
