/* From what the game asks of an entity to its velocity. */
#include <lucero/movement.h>

#include "world/movement/mover.h"

#define HALF_ROOT_TWO 46341

/* Brings a vector's length down to 1. Its parts are no more than 2. */
static luc_vector limit_to_unit(luc_vector vector)
{
    const uint64_t one = LUC_FIXED_ONE, square = luc_vector_square(vector);
    if (square <= (one + 2) * (one + 2))
        return vector;
    /* Newton's method for 1 / sqrt, from below. The square is under 16. */
    const int64_t excess = (int64_t)(square >> 16);
    int64_t scale = excess > 4 * (int64_t)one ? LUC_FIXED_ONE / 4 : HALF_ROOT_TWO;
    for (int64_t last = 0; luc_fixed_abs((luc_fixed)(scale - last)) > 1;) {
        last = scale;
        scale = scale * (3 * (int64_t)one - (excess * scale * scale >> 32)) >> 17;
    }
    return (luc_vector){luc_fixed_times(vector.x, (luc_fixed)scale),
                        luc_fixed_times(vector.y, (luc_fixed)scale),
                        luc_fixed_times(vector.z, (luc_fixed)scale)};
}

static bool collides(const luc_record *record)
{
    return LUC_BODY_BIT(record->state.body) & LUC_MOVING_BODIES;
}

bool luc_record_is_weightless(const luc_world *world, const luc_record *record)
{
    return !collides(record) || record->state.gravity == 0 || world->info.gravity == 0;
}

void luc_record_steer(luc_world *world, luc_record *record, luc_vector direction_on_grid)
{
    luc_vector direction = luc_vector_clamp(direction_on_grid, LUC_FIXED_ONE);
    const bool is_side = world->info.view == LUC_VIEW_SIDE;
    if (is_side)
        direction.z = 0;
    /* One who runs from the side is no slower for also holding up. */
    if (!is_side || luc_record_is_weightless(world, record))
        direction = limit_to_unit(direction);
    luc_motion *motion = &record->motion;
    motion->steering = direction;
    motion->is_steered = motion->has_been_steered = true;
    if (motion->grip >= LUC_GRIP_HANGING || !(direction.x || (direction.y && !is_side)) ||
        (direction.x == motion->faced_x && direction.y == motion->faced_y &&
         record->state.facing_degrees == motion->faced_degrees))
        return;
    luc_record_face(world, record, direction);
    motion->faced_x = direction.x;
    motion->faced_y = direction.y;
    motion->faced_degrees = record->state.facing_degrees;
}

void luc_entity_walk(luc_world *world, luc_entity entity, luc_fixed x, luc_fixed y)
{
    luc_record *record = luc_record_of(world, entity);
    if (!record)
        return;
    if (x || y)
        luc_record_abandon_journey(world, record);
    luc_vector direction = luc_vector_clamp((luc_vector){x, y, 0}, LUC_FIXED_ONE);
    if (world->info.view == LUC_VIEW_ISOMETRIC) {
        /* An eighth of a turn, so that two keys together go along the grid. */
        direction = limit_to_unit(direction);
        direction = (luc_vector){luc_fixed_times(direction.y + direction.x, HALF_ROOT_TWO),
                                 luc_fixed_times(direction.y - direction.x, HALF_ROOT_TWO), 0};
    }
    luc_record_steer(world, record, direction);
}

static void ask_to_jump(luc_record *record, bool can_be_cut)
{
    record->motion.jump_ticks = luc_clamp(record->state.jump_buffer_ticks, 0, INT32_MAX - 1) + 1;
    record->motion.jump_can_be_cut = can_be_cut;
}

void luc_entity_jump(luc_world *world, luc_entity entity)
{
    luc_record *record = luc_record_of(world, entity);
    if (record)
        ask_to_jump(record, false);
}

void luc_entity_hold_jump(luc_world *world, luc_entity entity, bool is_held)
{
    luc_record *record = luc_record_of(world, entity);
    if (!record)
        return;
    if (is_held && !record->motion.held_jump)
        ask_to_jump(record, true);
    record->motion.holds_jump = is_held;
}

/* Brings two parts of a velocity towards what is wanted, in a straight line. */
static void approach(luc_fixed *first, luc_fixed *second, luc_fixed wanted_first,
                     luc_fixed wanted_second, luc_fixed most)
{
    const luc_fixed along = wanted_first - *first, across = wanted_second - *second;
    if (along == 0 || across == 0) {
        *first += luc_clamp(along, -most, most);
        *second += luc_clamp(across, -most, most);
        return;
    }
    /* Within 3% of the length, and exact along the axes and the diagonals. */
    const luc_fixed longer = luc_max(luc_fixed_abs(along), luc_fixed_abs(across));
    const luc_fixed shorter = luc_min(luc_fixed_abs(along), luc_fixed_abs(across));
    const luc_fixed length = luc_max(longer + shorter / 8, luc_fixed_times(longer, 55000) +
                                                               luc_fixed_times(shorter, 37682));
    const luc_fixed share =
        length <= most ? LUC_FIXED_ONE : (luc_fixed)((int64_t)most * LUC_FIXED_ONE / length + 1);
    *first += luc_fixed_times(along, share);
    *second += luc_fixed_times(across, share);
}

void luc_record_accelerate(const luc_world *world, const luc_record *record, luc_fixed *velocity,
                           bool is_grounded)
{
    const luc_entity_state *state = &record->state;
    const luc_motion *motion = &record->motion;
    const bool is_side = world->info.view == LUC_VIEW_SIDE;
    const bool flies = luc_record_is_weightless(world, record);
    const int second = is_side && flies ? LUC_UP : LUC_Y;

    luc_fixed rate = is_grounded ? state->friction : 0;
    /* One that has a will of its own stops by it, if there is no friction to stop it. */
    const bool is_steered =
        motion->is_steered || (motion->has_been_steered && rate == 0 && (is_grounded || flies));
    if (is_steered)
        rate = is_grounded || flies ? state->acceleration : state->air_acceleration;
    const luc_fixed most = luc_per_tick(world, rate);

    luc_fixed wanted[LUC_AXES];
    luc_axes_from_vector(wanted, is_side, motion->steering);
    const luc_fixed speed = state->speed;
    approach(&velocity[LUC_X], &velocity[second], luc_fixed_times(wanted[LUC_X], speed),
             luc_fixed_times(wanted[second], speed), most);
    if (is_steered && !is_side && !collides(record)) {
        const luc_fixed change = luc_fixed_times(wanted[LUC_UP], speed) - velocity[LUC_UP];
        velocity[LUC_UP] += luc_clamp(change, -most, most);
    }
}

luc_vector luc_record_coast(const luc_world *world, luc_record *record)
{
    const bool is_side = world->info.view == LUC_VIEW_SIDE;
    luc_fixed axes[LUC_AXES];
    luc_axes_from_vector(axes, is_side, record->state.velocity);
    luc_record_accelerate(world, record, axes, false);
    record->state.velocity = luc_vector_from_axes(is_side, axes);
    for (int axis = 0; axis < LUC_AXES; axis++)
        axes[axis] = luc_per_tick(world, axes[axis]);
    return luc_vector_from_axes(is_side, axes);
}

void luc_record_finish_move(luc_world *world, luc_record *record, luc_vector position)
{
    luc_motion *motion = &record->motion;
    if (!luc_vector_is_zero(luc_vector_subtract(position, record->state.position)))
        luc_record_place(world, record, position);
    position = record->state.position;
    const bool is_calm = luc_vector_is_zero(luc_vector_subtract(position, motion->position)) &&
                         luc_vector_is_zero(record->state.velocity);
    motion->calm_ticks = is_calm ? (uint8_t)luc_min(motion->calm_ticks + 1, LUC_TICKS_TO_REST) : 0;
    motion->position = position;
    motion->velocity = record->state.velocity;
    motion->is_known = true;
    luc_motion_forget_requests(motion);
}
