/* Ladders and ledges, seen from the side. */
#include "world/movement/mover.h"
#include "world/terrain/crumbling.h"

/* How far from a wall its hands reach, and the room that they need over the ledge. */
#define GRASP (LUC_FIXED_ONE / 8)
/* It does not hang with less than this under its feet. */
#define LEAST_HANG (LUC_FIXED_ONE / 4)

/* Finds the ladder in line with a body's middle between two heights: its own middle, and the
 * highest that it reaches in those cells. */
static bool find_ladder(const luc_mover *mover, luc_fixed low, luc_fixed high, luc_fixed *middle,
                        luc_fixed *top)
{
    const luc_fixed x = luc_extent_middle(&mover->body, LUC_X);
    for (int32_t row = luc_cell_of(-high); row <= luc_cell_of(-low - 1); row++) {
        const luc_column column = luc_terrain_at(mover->world->terrain, luc_cell_of(x), row);
        for (size_t index = 0; index < column.count; index++) {
            const luc_block *block = &column.blocks[index];
            *top = -(row * LUC_FIXED_ONE + block->box.low.y);
            if ((block->flags & LUC_BLOCK_LADDER) && *top > low) {
                *middle =
                    luc_cell_of(x) * LUC_FIXED_ONE + (block->box.low.x + block->box.high.x) / 2;
                return true;
            }
        }
    }
    return false;
}

static bool is_on_ladder(const luc_mover *mover, luc_fixed *middle)
{
    luc_fixed top;
    return find_ladder(mover, mover->body.low[LUC_UP], mover->body.high[LUC_UP], middle, &top);
}

static void set_grip(luc_mover *mover, luc_record *record, luc_grip grip)
{
    record->motion.grip = (uint8_t)grip;
    luc_mover_take(mover, record, luc_mover_position(mover));
    mover->is_grounded &= grip == LUC_GRIP_NONE;
}

/* Whether there is room under its feet, once it is in line with a ladder. */
static bool can_descend(luc_mover *mover, luc_fixed middle)
{
    luc_extent below = mover->body;
    luc_extent_shift(&below, LUC_X, middle - luc_extent_middle(&below, LUC_X));
    luc_extent_shift(&below, LUC_UP, -1);
    return !luc_mover_find_in(mover, &below, false);
}

static bool wants_ladder(luc_mover *mover, const luc_record *record)
{
    const luc_motion *motion = &record->motion;
    const luc_fixed upwards = -motion->steering.y, feet = mover->body.low[LUC_UP];
    if (!record->state.climbs_ladders || motion->rise_left > 0 || motion->dropping_ticks > 0 ||
        luc_fixed_abs(upwards) <= LUC_FIRM_STEERING ||
        luc_fixed_abs(upwards) < luc_fixed_abs(motion->steering.x))
        return false;
    luc_fixed middle, top;
    if (upwards > 0)
        return is_on_ladder(mover, &middle);
    return find_ladder(mover, feet - 1, feet, &middle, &top) && can_descend(mover, middle);
}

/* Goes up or down by a stride. False once that has taken it off the ladder. */
static bool climb_stride(luc_mover *mover, luc_fixed *rise)
{
    luc_fixed middle, top;
    const luc_fixed feet = mover->body.low[LUC_UP];
    if (*rise < 0) {
        const luc_fixed wanted = *rise;
        *rise = luc_mover_lift(mover, wanted);
        if (*rise == wanted)
            return is_on_ladder(mover, &middle);
        /* It may only have caught the rim of the hole. */
        return find_ladder(mover, feet + *rise - 1, feet + *rise, &middle, &top) &&
               can_descend(mover, middle);
    }
    if (!find_ladder(mover, feet, mover->body.high[LUC_UP] + *rise, &middle, &top))
        return false;
    *rise = luc_mover_lift(mover, luc_min(*rise, top - feet));
    return is_on_ladder(mover, &middle);
}

static void climb_ladder(luc_mover *mover, luc_record *record, luc_fixed *velocity)
{
    const luc_vector steering = record->motion.steering;
    const luc_fixed speed = record->state.climb_speed, feet = mover->body.low[LUC_UP];
    const bool is_climbing = steering.y && luc_fixed_abs(steering.y) >= luc_fixed_abs(steering.x);
    velocity[LUC_X] = is_climbing ? 0 : luc_fixed_times(steering.x, speed);
    velocity[LUC_UP] = is_climbing ? luc_fixed_times(-steering.y, speed) : 0;

    luc_fixed middle, top, aside = luc_per_tick(mover->world, velocity[LUC_X]);
    if (is_climbing && find_ladder(mover, feet - 1, mover->body.high[LUC_UP], &middle, &top)) {
        const luc_fixed most = 2 * luc_per_tick(mover->world, speed);
        aside = luc_clamp(middle - luc_extent_middle(&mover->body, LUC_X), -most, most);
    }
    luc_mover_slide(mover, LUC_X, luc_clamp(aside, -LUC_STRIDE, LUC_STRIDE));

    luc_fixed left[] = {0, 0, luc_per_tick(mover->world, velocity[LUC_UP])}, stride[LUC_AXES];
    bool holds;
    do {
        luc_take_stride(stride, left, LUC_STRIDE);
        holds = climb_stride(mover, &stride[LUC_UP]);
    } while (holds && left[LUC_UP] && stride[LUC_UP]);
    if (!holds || !stride[LUC_UP])
        velocity[LUC_UP] = 0;
    if (!holds) {
        set_grip(mover, record, LUC_GRIP_NONE);
        record->motion.coyote_ticks = record->state.coyote_ticks;
    }
}

typedef struct ledge {
    luc_obstacle obstacle;
    luc_fixed gap, top;
} ledge;

/* The first sliver of what lies beyond a gap, and the room for hands on top of it. */
static luc_extent hands_at(const luc_mover *mover, int side, luc_fixed gap, luc_fixed top)
{
    const luc_fixed x = side > 0 ? mover->body.high[LUC_X] + gap : mover->body.low[LUC_X] - gap - 1;
    return (luc_extent){{x, 0, top}, {x + 1, LUC_FIXED_ONE, top + GRASP}};
}

/* The highest ledge within reach on one side, between two heights. */
static bool find_ledge(luc_mover *mover, int side, luc_fixed low, luc_fixed high, ledge *found)
{
    luc_extent region = mover->body;
    luc_extent_stretch(&region, LUC_X, side * (GRASP + 1));
    region.low[LUC_UP] = low;
    region.high[LUC_UP] = high + GRASP;
    luc_mover_cover(mover, &region);
    const luc_obstacle *best = NULL;
    for (size_t index = 0; index < mover->count; index++) {
        const luc_obstacle *obstacle = &mover->obstacles[index];
        const luc_fixed gap = luc_extent_gap(&mover->body, &obstacle->extent, LUC_X, side);
        if (gap < 0 || gap > GRASP || obstacle->is_actor ||
            (obstacle->flags & (LUC_BLOCK_ONE_WAY | LUC_BLOCK_NO_LEDGE)))
            continue;
        const luc_extent edge = hands_at(mover, side, gap, 0);
        const luc_fixed top = luc_obstacle_top(obstacle, &edge);
        const luc_extent hands = hands_at(mover, side, gap, top);
        if (top < low || top > high || luc_mover_find_in(mover, &hands, false))
            continue;
        if (!best || top > found->top ||
            (top == found->top &&
             (gap != found->gap ? gap < found->gap
                                : luc_obstacle_precedes(mover, obstacle, best)))) {
            best = obstacle;
            *found = (ledge){*obstacle, gap, top};
        }
    }
    return best != NULL;
}

static void hold(const luc_mover *mover, luc_motion *motion, const ledge *held)
{
    motion->ledge_rise = held->top - mover->body.low[LUC_UP];
    motion->carrier = held->obstacle.entity
                          ? luc_record_at(mover->world, held->obstacle.entity)->handle
                          : (luc_entity){0};
}

bool luc_climber_catch(luc_mover *mover, luc_record *record, luc_fixed fall)
{
    luc_motion *motion = &record->motion;
    const luc_vector steering = motion->steering;
    int side = (steering.x > 0) - (steering.x < 0);
    if (side == 0 && steering.y < -LUC_FIRM_STEERING)
        side = luc_fixed_cos(record->state.facing_degrees) < 0 ? -1 : 1;
    const luc_extent start = mover->body;
    const luc_fixed head = start.high[LUC_UP];
    ledge found;
    if (side == 0 || steering.y > LUC_FIRM_STEERING || motion->dropping_ticks > 0 ||
        !find_ledge(mover, side, head - fall, head + LUC_SLACK, &found))
        return false;

    const luc_fixed lowest = found.top - head - LEAST_HANG;
    if (luc_mover_slide(mover, LUC_X, side * found.gap) != side * found.gap ||
        luc_mover_lift(mover, lowest) != lowest) {
        mover->body = start;
        return false;
    }
    luc_mover_lift(mover, LEAST_HANG);
    motion->grip = LUC_GRIP_HANGING;
    motion->ledge_side = (int8_t)side;
    motion->coyote_ticks = 0;
    hold(mover, motion, &found);
    return true;
}

/* How far onto a ledge it goes. */
static luc_fixed stride_onto_ledge(const luc_mover *mover)
{
    return luc_min(mover->body.high[LUC_X] - mover->body.low[LUC_X], LUC_STRIDE);
}

static bool has_room_on_ledge(luc_mover *mover, const luc_motion *motion)
{
    const luc_extent start = mover->body;
    const bool has_room = luc_mover_lift(mover, motion->ledge_rise) == motion->ledge_rise &&
                          luc_mover_slide(mover, LUC_X, motion->ledge_side) != 0;
    mover->body = start;
    return has_room;
}

/* Rises beside the ledge, and then moves onto it. False once that is done, or cannot be. */
static bool pull_up(luc_mover *mover, luc_record *record, luc_fixed *velocity)
{
    luc_motion *motion = &record->motion;
    const luc_fixed speed = luc_max(record->state.climb_speed, LUC_FIXED_ONE);
    const luc_fixed most = luc_per_tick(mover->world, speed);
    if (motion->ledge_rise > 0) {
        const luc_fixed rise = luc_min(most, motion->ledge_rise);
        motion->ledge_rise -= rise;
        if (luc_mover_lift(mover, rise) != rise)
            return false;
        velocity[LUC_UP] = motion->ledge_rise > 0 ? speed : 0;
        if (motion->ledge_rise > 0)
            return true;
    }
    const luc_fixed stride = luc_min(most, motion->ledge_stride);
    motion->ledge_stride -= stride;
    mover->is_grounded = true;
    return luc_mover_slide(mover, LUC_X, motion->ledge_side * stride) ==
               motion->ledge_side * stride &&
           motion->ledge_stride > 0;
}

/* False if it has lost the ledge, or lets go. */
static bool keep_ledge(luc_mover *mover, luc_world *world, luc_record *record)
{
    luc_motion *motion = &record->motion;
    if (motion->ledge_rise == 0)
        return true;
    const luc_fixed top = mover->body.low[LUC_UP] + motion->ledge_rise;
    ledge found;
    if (!record->state.grabs_ledges ||
        !find_ledge(mover, motion->ledge_side, top - LUC_SLACK, top + LUC_SLACK, &found))
        return false;
    hold(mover, motion, &found);
    if (found.obstacle.crumbles && record->state.body == LUC_BODY_ACTOR)
        luc_world_crumble(world, found.obstacle.layer, found.obstacle.cell);
    if (motion->grip == LUC_GRIP_PULLING_UP)
        return true;
    if (motion->steering.y < -LUC_FIRM_STEERING && has_room_on_ledge(mover, motion)) {
        motion->grip = LUC_GRIP_PULLING_UP;
        motion->ledge_stride = stride_onto_ledge(mover) + found.gap;
        return true;
    }
    /* A jump away from the wall often comes just after the turn. */
    motion->coyote_ticks = motion->steering.y > LUC_FIRM_STEERING ? 0 : record->state.coyote_ticks;
    return motion->steering.y <= LUC_FIRM_STEERING &&
           motion->steering.x * motion->ledge_side >= -LUC_FIRM_STEERING;
}

bool luc_climber_update(luc_mover *mover, luc_world *world, luc_record *record, luc_fixed *velocity)
{
    luc_motion *motion = &record->motion;
    if (motion->grip == LUC_GRIP_NONE && wants_ladder(mover, record))
        set_grip(mover, record, LUC_GRIP_LADDER);
    if (motion->grip == LUC_GRIP_NONE)
        return false;
    if (motion->grip == LUC_GRIP_LADDER && record->state.climbs_ladders) {
        climb_ladder(mover, record, velocity);
        return true;
    }
    if (motion->grip == LUC_GRIP_LADDER || !keep_ledge(mover, world, record)) {
        set_grip(mover, record, LUC_GRIP_NONE);
        return false;
    }
    velocity[LUC_X] = velocity[LUC_UP] = 0;
    if (motion->grip == LUC_GRIP_PULLING_UP && !pull_up(mover, record, velocity))
        motion->grip = LUC_GRIP_NONE;
    return true;
}
