#include "world/activity.h"

enum {
    MOST_NAMES = 5
};

luc_activity luc_activity_of(const luc_world *world, const luc_record *record)
{
    const luc_entity_state *state = &record->state;
    const bool is_side = world->info.view == LUC_VIEW_SIDE;
    const luc_fixed rise = is_side ? -state->velocity.y : state->velocity.z;
    if (state->contacts & LUC_CONTACT_LEDGE)
        return record->motion.grip == LUC_GRIP_HANGING ? LUC_HANGING : LUC_PULLING;
    if (state->contacts & LUC_CONTACT_LADDER)
        return LUC_CLIMBING;
    if (state->body == LUC_BODY_ACTOR && state->gravity && !(state->contacts & LUC_CONTACT_GROUND))
        return rise > 0 ? LUC_JUMPING : LUC_FALLING;
    return state->velocity.x || (!is_side && state->velocity.y) ? LUC_WALKING : LUC_IDLING;
}

const char *const *luc_activity_names(luc_activity activity)
{
    static const char *const names[][MOST_NAMES + 1] = {
        [LUC_IDLING] = {"idle", "stand"},
        [LUC_WALKING] = {"walk", "run", "fly", "idle", "stand"},
        [LUC_JUMPING] = {"jump", "fall", "fly", "idle", "stand"},
        [LUC_FALLING] = {"fall", "jump", "fly", "idle", "stand"},
        [LUC_CLIMBING] = {"climb", "walk", "run", "idle", "stand"},
        [LUC_HANGING] = {"hang", "climb", "jump", "idle", "stand"},
        [LUC_PULLING] = {"pull", "climb", "jump", "idle", "stand"},
    };
    return names[activity];
}
