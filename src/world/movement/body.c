/* A tick of an actor or an item: its jump, its fall, and what it runs into. */
#include "world/movement/mover.h"

/* How far it is moved aside to get round a wall's corner, or a ceiling's. */
#define WALL_NUDGE (LUC_FIXED_ONE * 3 / 8)
#define CEILING_NUDGE (LUC_FIXED_ONE / 4)
/* A slower rebound is none. */
#define LEAST_REBOUND (LUC_FIXED_ONE / 2)

typedef struct trip {
    luc_mover *mover;
    luc_world *world;
    luc_record *record;
    luc_fixed velocity[LUC_AXES];
    luc_fixed left[LUC_AXES]; /* Of this tick's movement. */
    luc_fixed pull;           /* Its gravity. */
    luc_fixed first_speed, first_height;
    uint32_t contacts;
    bool was_grounded, has_landed;
} trip;

static void start_jump(trip *move)
{
    const luc_entity_state *state = &move->record->state;
    luc_motion *motion = &move->record->motion;
    const bool has_footing = move->was_grounded || motion->coyote_ticks > 0 ||
                             motion->grip == LUC_GRIP_LADDER || motion->grip == LUC_GRIP_HANGING;
    if (!has_footing || move->pull <= 0)
        return;
    const bool wants_down = move->mover->is_side && motion->steering.y > LUC_FIRM_STEERING;
    if (wants_down && (motion->grip || (move->was_grounded && motion->is_on_one_way))) {
        motion->dropping_ticks = luc_ticks_in(move->world, 10);
    } else if (state->jump_height > 0) {
        motion->has_jumped = true;
        motion->rise_left = state->jump_height;
        const uint64_t square = 2 * (uint64_t)move->pull * (uint64_t)motion->rise_left;
        move->velocity[LUC_UP] = luc_clamp64(luc_square_root(square), 0, LUC_MAX_SPEED);
    } else {
        return;
    }
    motion->jump_ticks = motion->coyote_ticks = 0;
    motion->grip = LUC_GRIP_NONE;
    move->was_grounded = false;
}

/* Applies gravity, and gives the tick's rise. A jump counts down its height, so that neither the
 * tick rate nor rounding changes it. */
static luc_fixed fall(trip *move)
{
    luc_motion *motion = &move->record->motion;
    if (motion->rise_left > 0 && motion->jump_can_be_cut && !motion->holds_jump) {
        move->velocity[LUC_UP] /= 2;
        motion->rise_left /= 4;
        motion->jump_can_be_cut = false;
    }
    const luc_fixed before = move->first_speed = move->velocity[LUC_UP];
    const luc_fixed terminal = move->record->state.fall_speed;
    luc_fixed after = luc_clamp(before - luc_per_tick(move->world, move->pull),
                                luc_min(before, -terminal), luc_max(before, terminal));
    luc_fixed rise = luc_per_tick(move->world, (before + after) / 2);
    if (motion->rise_left > 0) {
        const bool is_at_top = after <= 0 || rise >= motion->rise_left;
        if (is_at_top) {
            rise = luc_min(motion->rise_left, luc_per_tick(move->world, before) + LUC_SLACK);
            after = 0;
        }
        motion->rise_left = is_at_top ? 0 : motion->rise_left - rise;
    }
    move->velocity[LUC_UP] = after;
    return rise;
}

static void rebound(trip *move, int axis, luc_contact contact)
{
    const luc_fixed speed = -luc_fixed_times(move->velocity[axis], move->record->state.bounce);
    move->velocity[axis] = luc_fixed_abs(speed) < LEAST_REBOUND ? 0 : speed;
    move->left[axis] = 0;
    move->contacts |= contact;
}

/* Spends what is left of a stride on getting round a corner that it is steered straight at. */
static bool slip_round_corner(trip *move, int axis, luc_fixed rest)
{
    const int across = LUC_X + LUC_Y - axis;
    const luc_vector steering = move->record->motion.steering;
    const luc_fixed ahead = axis == LUC_X ? steering.x : steering.y;
    const luc_fixed aside = axis == LUC_X ? steering.y : steering.x;
    if (move->mover->is_side || (ahead > 0) != (rest > 0) ||
        luc_fixed_abs(ahead) <= 2 * luc_fixed_abs(aside))
        return false;
    const luc_fixed shift = luc_mover_find_way_round(move->mover, axis, rest, across, WALL_NUDGE);
    if (shift == 0 || (aside != 0 && (aside > 0) != (shift > 0) &&
                       luc_fixed_abs(aside) > luc_fixed_abs(ahead) / 8))
        return false;
    const luc_fixed most = luc_fixed_abs(rest);
    /* On the last step it goes in, or it could drift out of line again. */
    if (luc_mover_slide(move->mover, across, luc_clamp(shift, -most, most)) == shift)
        luc_mover_slide(move->mover, axis, rest > 0 ? 1 : -1);
    return true;
}

static void go_along(trip *move, int axis, luc_fixed distance)
{
    const luc_fixed rest = distance - luc_mover_slide(move->mover, axis, distance);
    if (rest != 0 && !slip_round_corner(move, axis, rest)) {
        rebound(move, axis, LUC_CONTACT_WALL);
        move->record->motion.drift[axis] = 0;
    }
}

/* Moves a jumper aside, if its head has only just caught a corner. */
static bool slip_past_ceiling(trip *move, luc_fixed rest)
{
    luc_mover *mover = move->mover;
    if (!mover->is_side || move->record->motion.rise_left == 0)
        return false;
    const luc_fixed shift = luc_mover_find_way_round(mover, LUC_UP, 1, LUC_X, CEILING_NUDGE);
    if (shift == 0 || (int64_t)shift * move->velocity[LUC_X] < 0)
        return false;
    luc_mover_slide(mover, LUC_X, shift);
    return luc_mover_lift(mover, rest) == rest;
}

static void go_up_or_down(trip *move, luc_fixed distance)
{
    luc_mover *mover = move->mover;
    if (distance < 0 && mover->is_side && !mover->is_grounded && move->record->state.grabs_ledges &&
        luc_climber_catch(mover, move->record, -distance)) {
        for (int axis = 0; axis < LUC_AXES; axis++)
            move->left[axis] = move->velocity[axis] = 0;
        return;
    }
    const luc_fixed rest = distance - luc_mover_lift(mover, distance);
    if (rest < 0) {
        move->left[LUC_UP] = 0;
        move->has_landed = true;
        mover->is_grounded = move->record->state.bounce <= 0 || move->was_grounded;
    } else if (rest > 0 && !slip_past_ceiling(move, rest)) {
        rebound(move, LUC_UP, LUC_CONTACT_CEILING);
        move->record->motion.rise_left = 0;
    }
}

/* False if it is in a wall, and there is no way out. */
static bool get_free(trip *move)
{
    luc_mover *mover = move->mover;
    if (!luc_mover_find_in(mover, &mover->body, false) || luc_mover_unstick(mover))
        return true;
    for (int axis = 0; axis < LUC_AXES; axis++)
        move->velocity[axis] = 0;
    move->contacts |= LUC_CONTACT_CRUSHED;
    move->record->motion.is_stuck = true;
    return false;
}

static void travel(trip *move)
{
    luc_mover *mover = move->mover;
    bool is_free = false;
    do {
        luc_fixed stride[LUC_AXES];
        luc_take_stride(stride, move->left, LUC_STRIDE);
        luc_mover_look(mover, stride);
        if (mover->is_grounded && stride[LUC_UP] <= 0 && luc_mover_glide(mover, stride)) {
            move->left[LUC_UP] = 0;
            move->has_landed = true;
            continue;
        }
        if (!is_free && !get_free(move))
            return;
        is_free = true;
        for (int axis = LUC_X; axis <= LUC_Y; axis++) {
            if (stride[axis])
                go_along(move, axis, stride[axis]);
        }
        if (stride[LUC_UP])
            go_up_or_down(move, stride[LUC_UP]);
    } while (move->left[LUC_X] | move->left[LUC_Y] | move->left[LUC_UP]);
}

/* Its speed as it met the ground, which is less than at the end of the tick. */
static luc_fixed landing_speed(const trip *move)
{
    const luc_fixed speed = move->velocity[LUC_UP];
    const luc_fixed fallen = move->first_height - move->mover->body.low[LUC_UP];
    if (speed >= 0 || move->pull <= 0 || fallen < 0)
        return speed;
    const uint64_t square = (uint64_t)((int64_t)move->first_speed * move->first_speed) +
                            2 * (uint64_t)move->pull * (uint64_t)fallen;
    return -luc_clamp64(luc_square_root(square), 0, -speed);
}

/* Reflects its velocity in the ground, which may slope. False if it is too slow to leave. */
static bool bounce_off(trip *move, const luc_obstacle *ground)
{
    int axis = LUC_X;
    luc_fixed normal_along = 0, normal_up = LUC_FIXED_ONE;
    if (ground && ground->ramp) {
        axis = luc_ramp_axis(ground->ramp);
        const luc_fixed length = ground->extent.high[axis] - ground->extent.low[axis];
        const luc_fixed slant =
            luc_max(luc_vector_length((luc_vector){length, ground->drop, 0}), 1);
        normal_along = -luc_ramp_way(ground->ramp) *
                       (luc_fixed)((int64_t)ground->drop * LUC_FIXED_ONE / slant);
        normal_up = (luc_fixed)((int64_t)length * LUC_FIXED_ONE / slant);
    }
    const luc_fixed speed = landing_speed(move);
    const luc_fixed inwards =
        -luc_fixed_times(speed, normal_up) - luc_fixed_times(move->velocity[axis], normal_along);
    const luc_fixed outwards = luc_fixed_times(inwards, move->record->state.bounce);
    if (outwards < LEAST_REBOUND + luc_per_tick(move->world, luc_max(move->pull, 0)))
        return false;
    move->velocity[LUC_UP] = speed + luc_fixed_times(inwards + outwards, normal_up);
    move->velocity[axis] += luc_fixed_times(inwards + outwards, normal_along);
    return true;
}

static void find_ground(trip *move)
{
    luc_mover *mover = move->mover;
    luc_entity_state *state = &move->record->state;
    luc_motion *motion = &move->record->motion;
    const luc_footing footing = luc_mover_footing(mover);
    const bool bounces = state->bounce > 0 && !move->was_grounded && !motion->grip &&
                         (footing.ground || move->has_landed) && bounce_off(move, footing.ground);
    const luc_obstacle *ground = bounces || move->velocity[LUC_UP] <= 0 ? footing.ground : NULL;
    if (!bounces && (ground || move->has_landed))
        move->velocity[LUC_UP] = luc_max(move->velocity[LUC_UP], 0);
    if (ground || bounces)
        move->contacts |= LUC_CONTACT_GROUND;

    state->ground = ground && ground->entity ? luc_record_at(move->world, ground->entity)->handle
                                             : (luc_entity){0};
    if (motion->grip < LUC_GRIP_HANGING || ground)
        motion->carrier = state->ground;
    motion->is_on_one_way = footing.is_one_way;
    motion->is_on_ramp = footing.is_near_ramp;
    if (!ground) {
        motion->sink = motion->sink * 3 / 4;
        return;
    }
    motion->sink = footing.is_near_ramp ? luc_mover_sink(mover) : 0;
    if (footing.crumbles && state->body == LUC_BODY_ACTOR)
        luc_mover_crumble(mover, move->world);
}

/* A velocity that the game has set ends a jump and breaks a grip. */
static void notice_changes(luc_record *record, bool is_side)
{
    luc_motion *motion = &record->motion;
    const luc_vector change = luc_vector_subtract(record->state.velocity, motion->velocity);
    if (is_side ? change.y : change.z)
        motion->rise_left = 0;
    if (!luc_vector_is_zero(change) && !luc_vector_is_zero(record->state.velocity))
        motion->grip = LUC_GRIP_NONE;
    if (!luc_vector_is_zero(luc_vector_subtract(record->state.position, motion->position)))
        motion->drift[LUC_X] = motion->drift[LUC_Y] = 0;
}

static void move_freely(trip *move)
{
    luc_motion *motion = &move->record->motion;
    const bool was_carried =
        move->record->state.contacts & (LUC_CONTACT_GROUND | LUC_CONTACT_LEDGE);
    luc_record_accelerate(move->world, move->record, move->velocity, move->was_grounded);
    for (int axis = LUC_X; axis <= LUC_Y; axis++)
        move->left[axis] = luc_per_tick(move->world, move->velocity[axis]) +
                           (was_carried ? 0 : motion->drift[axis]);
    move->left[LUC_UP] = fall(move);
    move->mover->is_grounded = move->was_grounded && move->left[LUC_UP] <= 0;
    if (move->record->state.gravity <= 0)
        move->mover->snap = 0;
    move->first_height = move->mover->body.low[LUC_UP];
    travel(move);
}

void luc_body_update(luc_mover *mover, luc_world *world, luc_record *record)
{
    luc_entity_state *state = &record->state;
    luc_motion *motion = &record->motion;
    trip move = {
        .mover = mover,
        .world = world,
        .record = record,
        .pull = luc_fixed_times(world->info.gravity, state->gravity),
        .contacts = motion->is_crushed ? LUC_CONTACT_CRUSHED : 0,
    };
    luc_axes_from_vector(move.velocity, mover->is_side, state->velocity);
    notice_changes(record, mover->is_side);
    move.was_grounded = (state->contacts & LUC_CONTACT_GROUND) && move.velocity[LUC_UP] <= 0;
    if (move.was_grounded || move.velocity[LUC_UP] > 0)
        motion->coyote_ticks = move.was_grounded ? state->coyote_ticks : 0;
    if (motion->jump_ticks > 0)
        start_jump(&move);
    motion->coyote_ticks -= !move.was_grounded && motion->coyote_ticks > 0;

    motion->is_stuck = false;
    luc_mover_take(mover, record, state->position);
    const bool may_climb = mover->is_side && (motion->grip || motion->steering.y);
    if (!may_climb || !get_free(&move) || !luc_climber_update(mover, world, record, move.velocity))
        move_freely(&move);
    find_ground(&move);

    if (motion->grip)
        move.contacts |= motion->grip == LUC_GRIP_LADDER ? LUC_CONTACT_LADDER : LUC_CONTACT_LEDGE;
    if (motion->grip || move.pull == 0 || (move.contacts & LUC_CONTACT_GROUND))
        motion->drift[LUC_X] = motion->drift[LUC_Y] = 0;
    motion->dropping_ticks -= motion->dropping_ticks > 0;
    motion->is_crushed = false;
    state->contacts = move.contacts;
    state->velocity =
        luc_vector_clamp(luc_vector_from_axes(mover->is_side, move.velocity), LUC_MAX_SPEED);
    luc_record_finish_move(world, record, luc_mover_position(mover));
}
