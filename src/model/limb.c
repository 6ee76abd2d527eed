/* Joint limits, and the search that works within them. */
#include "model/limb.h"

enum {
    MOST_STEPS = 96,
    MOST_HALVINGS = 5
};

/* A joint as it lies in a posture. */
typedef struct pivot {
    luc_turn carried; /* By the joints before it. */
    luc_triple lever; /* From it to the tip. */
    luc_triple axis;  /* A hinge's, or the one about which a cone at its edge leans further out. */
    int barred;       /* The sign of the turns about that axis that its limit forbids, or 0. */
    bool is_held;     /* It is being pushed against that limit. */
} pivot;

/* The same angle, within half a turn of the middle of a hinge's range. */
static double near_range(const luc_link *link, double angle)
{
    const double off_middle = angle - (link->least + link->most) / 2;
    if (fabs(off_middle) <= LUC_HALF_TURN)
        return angle;
    return off_middle > 0 ? angle - 2 * LUC_HALF_TURN : angle + 2 * LUC_HALF_TURN;
}

double luc_hinge_angle(const luc_link *link)
{
    const double sine = luc_dot(link->bent.along, link->axis), cosine = link->bent.w;
    return near_range(link, luc_angle(2 * sine * cosine, cosine * cosine - sine * sine));
}

void luc_posture_set_angle(luc_posture *posture, const luc_limb *limb, size_t joint, double angle)
{
    const luc_link *link = &limb->chain->links[joint];
    posture->angles[joint] = luc_within(near_range(link, angle), link->least, link->most);
    posture->turns[joint] = luc_turn_combine(luc_turn_about(link->axis, posture->angles[joint]),
                                             luc_turn_inverse(link->bent));
}

static luc_triple cone_middle(const luc_limb *limb, size_t joint)
{
    return luc_turn_apply(luc_turn_inverse(limb->chain->links[joint].bent),
                          limb->directions[joint]);
}

/* How far a cone's bone leans from its middle, and about which axis. */
static double lean_of(const luc_limb *limb, size_t joint, luc_turn turn, luc_triple *axis)
{
    const luc_triple middle = cone_middle(limb, joint);
    const luc_triple direction = luc_turn_apply(turn, limb->directions[joint]);
    const luc_triple normal = luc_cross(middle, direction);
    *axis = luc_side_of(middle, normal);
    return luc_angle(luc_length(normal), luc_dot(middle, direction));
}

void luc_posture_set_turn(luc_posture *posture, const luc_limb *limb, size_t joint, luc_turn turn)
{
    const luc_link *link = &limb->chain->links[joint];
    if (link->kind == LUC_JOINT_CONE) {
        luc_triple axis;
        const double excess = lean_of(limb, joint, turn, &axis) - link->most;
        if (excess > 0)
            turn = luc_turn_combine(luc_turn_about(axis, -excess), turn);
    }
    posture->turns[joint] = turn;
}

luc_triple luc_posture_tip(const luc_posture *posture, const luc_limb *limb)
{
    luc_triple tip = {0, 0, 0};
    for (size_t joint = limb->chain->count; joint-- > 0;)
        tip = luc_turn_apply(posture->turns[joint], luc_add(limb->chain->links[joint].offset, tip));
    return tip;
}

static void find_bar(pivot *at, const luc_posture *posture, const luc_limb *limb, size_t joint)
{
    const luc_link *link = &limb->chain->links[joint];
    if (link->kind == LUC_JOINT_HINGE) {
        at->axis = luc_turn_apply(at->carried, link->axis);
        at->barred =
            (posture->angles[joint] >= link->most) - (posture->angles[joint] <= link->least);
        at->is_held = link->least == link->most;
    } else if (link->kind == LUC_JOINT_CONE) {
        at->barred = lean_of(limb, joint, posture->turns[joint], &at->axis) > link->most - 1e-9;
        at->axis = luc_turn_apply(at->carried, at->axis);
    }
}

/* Returns where the tip is. */
static luc_triple find_pivots(pivot *pivots, const luc_posture *posture, const luc_limb *limb)
{
    const size_t count = limb->chain->count;
    luc_turn carried = LUC_NO_TURN;
    for (size_t joint = 0; joint < count; joint++) {
        pivots[joint] = (pivot){.carried = carried};
        find_bar(&pivots[joint], posture, limb, joint);
        carried = luc_turn_combine(carried, posture->turns[joint]);
        pivots[joint].lever = luc_turn_apply(carried, limb->chain->links[joint].offset);
    }
    luc_triple lever = {0, 0, 0};
    for (size_t joint = count; joint-- > 0;)
        lever = pivots[joint].lever = luc_add(pivots[joint].lever, lever);
    return lever;
}

/* The turn, as an axis times an angle, that a pull on the tip gives to a joint. */
static luc_triple spin_from(const pivot *at, luc_joint_kind kind, luc_triple pull)
{
    const luc_triple spin = luc_cross(at->lever, pull);
    if (kind == LUC_JOINT_HINGE)
        return luc_times(at->axis, at->is_held ? 0 : luc_dot(spin, at->axis));
    return at->is_held ? luc_across(spin, at->axis) : spin;
}

/* The pull under which the joints that are free would move the tip by `miss`, less the damping. */
static luc_triple solve_pull(const pivot *pivots, const luc_chain *chain, luc_triple miss,
                             double damping)
{
    static const luc_triple units[3] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    luc_triple gives[3];
    for (size_t way = 0; way < 3; way++) {
        gives[way] = luc_times(units[way], damping);
        for (size_t joint = 0; joint < chain->count; joint++) {
            const luc_triple spin = spin_from(&pivots[joint], chain->links[joint].kind, units[way]);
            gives[way] = luc_add(gives[way], luc_cross(spin, pivots[joint].lever));
        }
    }
    const luc_triple across = luc_cross(gives[1], gives[2]);
    const luc_triple pull = {luc_dot(miss, across), luc_dot(miss, luc_cross(gives[2], gives[0])),
                             luc_dot(miss, luc_cross(gives[0], gives[1]))};
    return luc_times(pull, 1 / luc_dot(gives[0], across));
}

/* Returns whether any more joints are now held. */
static bool hold_barred(pivot *pivots, size_t count, luc_triple pull)
{
    bool holds_more = false;
    for (pivot *at = pivots; at < pivots + count; at++) {
        if (!at->is_held && at->barred * luc_dot(luc_cross(at->lever, pull), at->axis) > 0)
            at->is_held = holds_more = true;
    }
    return holds_more;
}

static void take_step(luc_posture *posture, const luc_limb *limb, const pivot *pivots,
                      luc_triple pull)
{
    for (size_t joint = 0; joint < limb->chain->count; joint++) {
        const pivot *at = &pivots[joint];
        const luc_link *link = &limb->chain->links[joint];
        const luc_triple spin = spin_from(at, link->kind, pull);
        if (link->kind == LUC_JOINT_HINGE) {
            const double angle = posture->angles[joint] + luc_dot(spin, at->axis);
            luc_posture_set_angle(posture, limb, joint, luc_within(angle, link->least, link->most));
        } else {
            const luc_turn step = {
                luc_turn_apply(luc_turn_inverse(at->carried), luc_times(spin, 0.5)), 1};
            luc_posture_set_turn(
                posture, limb, joint,
                luc_turn_normalized(luc_turn_combine(step, posture->turns[joint])));
        }
    }
}

/* A limit can turn a step aside. One that led away would set the limb trembling, so it is halved.
 */
static void step_nearer(luc_posture *posture, const luc_limb *limb, const pivot *pivots,
                        luc_triple pull, luc_triple target)
{
    const luc_posture before = *posture;
    const double distance = luc_length(luc_subtract(target, pivots[0].lever));
    for (int halvings = 0;; halvings++, *posture = before, pull = luc_times(pull, 0.5)) {
        take_step(posture, limb, pivots, pull);
        if (halvings == MOST_HALVINGS ||
            luc_length(luc_subtract(target, luc_posture_tip(posture, limb))) < distance)
            return;
    }
}

double luc_posture_refine(luc_posture *posture, const luc_limb *limb, luc_triple target,
                          double least_gain)
{
    const size_t count = limb->chain->count;
    pivot pivots[LUC_MAX_REACH_JOINTS];
    double before = DBL_MAX;
    for (int step = 0;; step++) {
        const luc_triple miss = luc_subtract(target, find_pivots(pivots, posture, limb));
        const double distance = luc_length(miss);
        if (step == MOST_STEPS || !(distance > limb->length * LUC_LIMB_TOLERANCE) ||
            fabs(before - distance) <= distance * least_gain)
            return distance;
        before = distance;

        /* The curves that the tip moves on bend the error by at most the distance times the levers.
         * Damped by that much, a limb settles even where it cannot reach. */
        double levers = limb->length * LUC_LIMB_TOLERANCE;
        for (size_t joint = 0; joint < count; joint++)
            levers += luc_length(pivots[joint].lever);
        const double damping = 0.6 * distance * levers;
        luc_triple pull = solve_pull(pivots, limb->chain, miss, damping);
        while (hold_barred(pivots, count, pull))
            pull = solve_pull(pivots, limb->chain, miss, damping);
        step_nearer(posture, limb, pivots, pull, target);
    }
}
