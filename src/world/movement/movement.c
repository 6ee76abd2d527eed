/* A tick of movement: solids first, then the rest in the order of spawning. */
#include "world/foresight.h"
#include "world/movement/mover.h"

enum {
    MOST_TIERS = 16,    /* Of riders that are drawn as one with what carries them. */
    TICKS_TO_RETRY = 16 /* For a body in a wall, since looking for a way out is slow. */
};

/* Whether a tick would leave a body just as it is. */
static bool is_at_rest(const luc_world *world, const luc_record *record)
{
    const luc_motion *motion = &record->motion;
    if (motion->calm_ticks < LUC_TICKS_TO_REST ||
        !luc_vector_is_zero(luc_vector_subtract(record->state.position, motion->position)))
        return false;
    if (motion->is_stuck)
        return world->info.tick % TICKS_TO_RETRY != 0;
    if (!luc_vector_is_zero(motion->steering) || motion->jump_ticks > 0 ||
        motion->dropping_ticks > 0 || motion->grip)
        return false;
    if (record->state.contacts != LUC_CONTACT_GROUND)
        return record->state.contacts == 0 && luc_record_is_weightless(world, record);
    if (motion->carrier.index == 0)
        return true;
    const luc_record *carrier = luc_record_of(world, motion->carrier);
    return carrier && !carrier->is_removed && carrier->motion.calm_ticks == LUC_TICKS_TO_REST;
}

/* One that nothing stops. */
static void drift(luc_world *world, luc_record *record)
{
    const luc_entity_state *state = &record->state;
    luc_record_lose_contacts(record);
    luc_record_finish_move(world, record,
                           luc_vector_add(state->position, luc_record_coast(world, record)));
}

bool luc_movement_update(luc_world *world, luc_error *err)
{
    luc_movement *movement = &world->movement;
    const uint32_t version = luc_terrain_version(world->terrain);
    const bool wakes_all =
        version != movement->terrain_version || world->info.gravity != movement->gravity;
    *movement = (luc_movement){version, world->info.gravity};

    luc_mover mover;
    luc_mover_open(&mover, world);
    luc_solids_update(&mover, world);
    for (size_t place = 0; place < world->roster.order_count && !mover.has_failed; place++) {
        luc_record *record = luc_record_in_pass(world, place);
        luc_expect_searches(world, place);
        luc_motion *motion = &record->motion;
        const uint32_t body_bit = LUC_BODY_BIT(record->state.body);
        if (record->is_removed || (body_bit & LUC_WALL_BODIES))
            continue;
        if (!(body_bit & LUC_MOVING_BODIES)) {
            if (motion->calm_ticks < LUC_TICKS_TO_REST || motion->is_steered)
                drift(world, record);
        } else if (wakes_all || !is_at_rest(world, record)) {
            luc_body_update(&mover, world, record);
        } else {
            luc_motion_forget_requests(motion);
        }
    }
    return luc_mover_close(&mover, err);
}

luc_point luc_record_pixel(const luc_world *world, const luc_record *record)
{
    luc_vector feet = luc_vector_clamp(record->state.position, LUC_MAX_WORLD_COORDINATE);
    if (world->info.view == LUC_VIEW_SIDE)
        feet.y += record->motion.sink;
    else
        feet.z -= record->motion.sink;

    /* Rounded apart, a rider and its platform would shiver against each other by a pixel. */
    const luc_record *base = record, *carrier;
    for (int tier = 0; tier < MOST_TIERS && (carrier = luc_record_of(world, base->motion.carrier));
         tier++)
        base = carrier;
    if (base == record)
        return luc_world_to_pixel(world, feet);
    const luc_vector anchor = luc_vector_clamp(base->state.position, LUC_MAX_WORLD_COORDINATE);
    const luc_point at = luc_world_to_pixel(world, anchor);
    const luc_point offset = luc_world_to_pixel(world, luc_vector_subtract(feet, anchor));
    return (luc_point){at.x + offset.x, at.y + offset.y};
}
