/* The ways in which a script gives a place in the world. */
#include "basic/value.h"
#include "script/worlds.h"
#include "world/world.h"

bool luc_script_place(const luc_call *call, size_t first, luc_vector *position)
{
    const luc_world *world = luc_script_world(call);
    const luc_type type = luc_value_type(call->args[first]);
    if (!world)
        return false;
    const luc_pick *pick = luc_value_data(call->args[first], &luc_script_pick_class);
    const luc_hit *hit = luc_value_data(call->args[first], &luc_script_hit_class);
    if (pick || hit) {
        *position =
            luc_vector_clamp(pick ? pick->position : hit->position, LUC_MAX_WORLD_COORDINATE);
        return true;
    }
    if (type == LUC_TYPE_OBJECT || type == LUC_TYPE_NOTHING) {
        const luc_script_entity other = luc_script_entity_of(call, call->args[first]);
        if (other.world)
            *position = luc_vector_clamp(luc_entity_get(world, other.handle)->position,
                                         LUC_MAX_WORLD_COORDINATE);
        return other.world != NULL;
    }
    if ((type != LUC_TYPE_LONG && type != LUC_TYPE_DOUBLE) || !luc_script_is_given(call, first + 1))
        return luc_basic_raise(call->vm, LUC_FAULT_TYPE,
                               "a place is an entity, a Pick, or the numbers x and y");
    *position = luc_vector_clamp(luc_script_vector(call, first), LUC_MAX_WORLD_COORDINATE);
    if (world->info.view != LUC_VIEW_SIDE && !luc_script_is_given(call, first + 2))
        luc_terrain_ground(world->terrain, (luc_vector){position->x, position->y, LUC_ENDLESS - 1},
                           &position->z);
    return true;
}

/* The place in `count` arguments from `first` on. */
static bool place_in(const luc_call *call, size_t first, size_t count, luc_vector *position)
{
    luc_value args[3] = {LUC_MISSING, LUC_MISSING, LUC_MISSING};
    bool is_sound = count >= 1 && count <= LUC_COUNT_OF(args);
    for (size_t index = 0; is_sound && index < count; index++) {
        args[index] = call->args[first + index];
        const luc_type type = luc_value_type(args[index]);
        is_sound = count == 1 || type == LUC_TYPE_LONG || type == LUC_TYPE_DOUBLE;
    }
    if (!is_sound)
        return luc_basic_raise(call->vm, LUC_FAULT_TYPE,
                               "give two places, each an entity, a Pick, or x, y and perhaps z");
    luc_call part = *call;
    part.args = args;
    part.count = LUC_COUNT_OF(args);
    return luc_script_place(&part, 0, position);
}

bool luc_script_two_places(const luc_call *call, luc_vector ends[2])
{
    size_t split = call->count % 2 ? 0 : call->count / 2;
    if (call->count > 0 && luc_value_type(call->args[0]) == LUC_TYPE_OBJECT)
        split = 1;
    else if (call->count > 0 && luc_value_type(call->args[call->count - 1]) == LUC_TYPE_OBJECT)
        split = call->count - 1;
    return place_in(call, 0, split, &ends[0]) &&
           place_in(call, split, call->count - split, &ends[1]);
}
