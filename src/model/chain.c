/* A limb is first curled or straightened until it spans the distance to its target, and then swung
 * at the target and rolled towards its pole. Each of those moves smoothly with the target, and
 * without limits they are usually all that is needed. What limits leave undone, a search finishes.
 */
#include "model/limb.h"

enum {
    CURL_SAMPLES = 12,
    CURL_STEPS = 40,
    HUMP_STEPS = 12,
    FRESH_STARTS = 12
};

/* The sine of a bend that is too slight to say which way a limb folds. */
#define SLIGHT_BEND 0.05

/* The ways in which a limb may curl: from -1, its straightest, through 0, as its clip has it, to 1.
 */
typedef struct curls {
    luc_triple normal; /* It curls about this. */
    struct {
        luc_turn straighten;
        double straightest, clip, tightest; /* Angles of a hinge, or the last about the normal. */
    } joints[LUC_MAX_REACH_JOINTS];
} curls;

static luc_limb measure(const luc_chain *chain)
{
    luc_limb limb = {.chain = chain};
    for (size_t joint = 0; joint < chain->count; joint++)
        limb.length += luc_length(chain->links[joint].offset);
    const double least = limb.length * LUC_LIMB_TOLERANCE;
    luc_triple direction = {0, 1, 0};
    for (size_t joint = chain->count; joint-- > 0;)
        direction = luc_unit_or(chain->links[joint].offset, least, direction);
    for (size_t joint = 0; joint < chain->count; joint++)
        direction = limb.directions[joint] =
            luc_unit_or(chain->links[joint].offset, least, direction);
    return limb;
}

static bool has_length(const luc_limb *limb, size_t joint)
{
    return luc_length(limb->chain->links[joint].offset) > limb->length * LUC_LIMB_TOLERANCE;
}

/* The axis that the clip bends the limb about. As the limb straightens, it goes over to one that
 * puts the knee towards the pole, or else forwards. */
static luc_triple bend_normal(const luc_limb *limb)
{
    const luc_triple first = limb->directions[0];
    luc_triple bend = {0, 0, 0};
    for (size_t joint = 1; joint < limb->chain->count; joint++)
        bend = luc_add(bend, luc_cross(limb->directions[joint - 1], limb->directions[joint]));
    const luc_triple side = luc_side_of(first, limb->chain->has_pole ? limb->chain->pole : first);
    const luc_triple usual = luc_cross(side, first);
    return luc_unit_or(luc_add_times(bend, usual, luc_larger(SLIGHT_BEND - luc_length(bend), 0)), 0,
                       usual);
}

/* A hinge folds to the side that has more room. Returns the axis that it then turns about. */
static luc_triple plan_hinge(curls *plan, const luc_limb *limb, size_t joint)
{
    const luc_link *link = &limb->chain->links[joint];
    const double clip = luc_hinge_angle(link);
    const luc_triple at_rest =
        luc_turn_apply(luc_turn_inverse(link->bent), limb->directions[joint]);
    const double straight = luc_angle_about(link->axis, at_rest, limb->directions[joint - 1]);
    const double above = luc_within(straight + LUC_HALF_TURN, link->least, link->most);
    const double below = luc_within(straight - LUC_HALF_TURN, link->least, link->most);
    const double lead = above + below - 2 * straight;
    const bool folds_up = fabs(lead) > 0.5 ? lead > 0 : luc_dot(plan->normal, link->axis) >= 0;
    plan->joints[joint].straightest = luc_within(straight, link->least, link->most);
    plan->joints[joint].clip = luc_within(clip, link->least, link->most);
    plan->joints[joint].tightest = folds_up ? above : below;
    return luc_times(link->axis, folds_up ? 1 : -1);
}

static void plan_curls(curls *plan, const luc_limb *limb)
{
    const luc_chain *chain = limb->chain;
    plan->normal = bend_normal(limb);
    luc_triple hinges = {0, 0, 0};
    size_t bones = has_length(limb, 0);
    for (size_t joint = 1; joint < chain->count; joint++) {
        bones += has_length(limb, joint);
        if (chain->links[joint].kind == LUC_JOINT_HINGE)
            hinges = luc_add(hinges, plan_hinge(plan, limb, joint));
    }
    plan->normal = luc_unit_or(hinges, SLIGHT_BEND, plan->normal);
    for (size_t joint = 1; joint < chain->count; joint++) {
        if (chain->links[joint].kind == LUC_JOINT_HINGE)
            continue;
        const luc_triple before = limb->directions[joint - 1], own = limb->directions[joint];
        plan->joints[joint].straighten = luc_turn_between(own, before);
        /* Equal bones then close into a ring. */
        const double ring = 2 * LUC_HALF_TURN / luc_larger((double)bones, 2);
        plan->joints[joint].tightest = has_length(limb, joint) ? ring : 0;
    }
}

/* Returns how far the tip then is from the first joint. */
static double curl(luc_posture *posture, const luc_limb *limb, const curls *plan, double amount)
{
    for (size_t joint = 1; joint < limb->chain->count; joint++) {
        const double tightest = plan->joints[joint].tightest;
        if (limb->chain->links[joint].kind == LUC_JOINT_HINGE) {
            const double clip = plan->joints[joint].clip;
            const double end = amount < 0 ? plan->joints[joint].straightest : tightest;
            luc_posture_set_angle(posture, limb, joint, clip + (end - clip) * fabs(amount));
        } else {
            const luc_turn straighten = plan->joints[joint].straighten;
            const luc_turn end =
                amount < 0
                    ? straighten
                    : luc_turn_combine(
                          luc_turn_about(luc_side_of(limb->directions[joint - 1], plan->normal),
                                         tightest * (1 - 1e-6)),
                          straighten);
            luc_posture_set_turn(posture, limb, joint,
                                 luc_turn_slerp(LUC_NO_TURN, end, fabs(amount)));
        }
    }
    return luc_length(luc_posture_tip(posture, limb));
}

/* A curl, and by how much the limb then overshoots the span that is wanted. */
typedef struct trial {
    double amount, excess;
} trial;

/* The rule of false position, in its Illinois form, between a curl too long and one too short. */
static void close_in(luc_posture *posture, const luc_limb *limb, const curls *plan, double span,
                     trial kept, trial last)
{
    for (int step = 0; step < CURL_STEPS && fabs(last.excess) > limb->length * 1e-9; step++) {
        const double share = kept.excess / (kept.excess - last.excess);
        const double amount = kept.amount + (last.amount - kept.amount) * share;
        const trial next = {amount, curl(posture, limb, plan, amount) - span};
        if ((next.excess < 0) != (last.excess < 0))
            kept = last;
        else
            kept.excess /= 2;
        last = next;
    }
}

/* The curl between two that brings the span nearest, by a search in thirds. */
static double find_hump(luc_posture *posture, const luc_limb *limb, const curls *plan, double from,
                        double to)
{
    const double way = to > from ? 1 : -1;
    for (int step = 0; step < HUMP_STEPS; step++) {
        const double third = (to - from) / 3;
        if (curl(posture, limb, plan, from + third) * way <=
            curl(posture, limb, plan, to - third) * way)
            to -= third;
        else
            from += third;
    }
    return from;
}

/* A straight limb's span changes with the square of its curl. Near 0 this is a line instead, so
 * that the rounding of a target moves nothing. */
static double curl_for_climb(double excess_share)
{
    const double knee = 0.01;
    return luc_within(2 * (sqrt(excess_share + knee * knee) - knee), 0, 1);
}

/* Curls only while that brings the span nearer. To go on over a hump would make the limb jump, and
 * so would a hump whose place depended on the span. */
static void curl_to_span(luc_posture *posture, const luc_limb *limb, const curls *plan, double span)
{
    trial last = {0, curl(posture, limb, plan, 0) - span}, earlier = last;
    const double way = last.excess > 0 ? 1 : -1;
    /* It may have to climb first. The curl then grows from nothing all the same. */
    bool climbs = (curl(posture, limb, plan, way * 1e-4) - span) * way > fabs(last.excess);
    double furthest = climbs ? curl_for_climb(fabs(last.excess) / limb->length) : 1;
    for (int sample = 1; last.excess != 0 && fabs(last.amount) < furthest; sample++) {
        const double amount = way * sample / CURL_SAMPLES;
        trial next = {amount, curl(posture, limb, plan, amount) - span};
        const bool gains = next.excess * way < last.excess * way;
        if (!gains && !climbs) {
            furthest = luc_within(fabs(find_hump(posture, limb, plan, earlier.amount, amount)), 0,
                                  furthest);
            last = earlier;
        }
        if (fabs(amount) > furthest)
            next = (trial){way * furthest, curl(posture, limb, plan, way * furthest) - span};
        if (next.excess * way <= 0) {
            close_in(posture, limb, plan, span, last, next);
            return;
        }
        climbs = climbs && !gains;
        earlier = last;
        last = next;
    }
    curl(posture, limb, plan, last.amount);
}

/* The side of the chord that the joints lie on, or if they are almost on it, that they would. */
static luc_triple knee_side(const luc_posture *posture, const luc_limb *limb, luc_triple chord,
                            luc_triple normal)
{
    luc_triple place = {0, 0, 0}, sum = place;
    luc_turn carried = LUC_NO_TURN;
    for (size_t joint = 0; joint < limb->chain->count; joint++) {
        carried = luc_turn_combine(carried, posture->turns[joint]);
        place = luc_add(place, luc_turn_apply(carried, limb->chain->links[joint].offset));
        sum = luc_add_times(sum, place, 1 / limb->length);
    }
    const luc_triple bulge = luc_across(sum, chord);
    return luc_add_times(bulge, luc_cross(chord, normal),
                         luc_larger(SLIGHT_BEND - luc_length(bulge), 0));
}

/* The first joint is not turned yet. */
static void swing(luc_posture *posture, const luc_limb *limb, luc_triple normal, luc_triple from,
                  luc_triple aim)
{
    const luc_chain *chain = limb->chain;
    const luc_triple chord = luc_unit_or(luc_posture_tip(posture, limb), 0, limb->directions[0]);
    if (chain->links[0].kind == LUC_JOINT_HINGE) {
        const luc_link *link = &chain->links[0];
        const luc_triple at_rest = luc_turn_apply(luc_turn_inverse(link->bent), chord);
        luc_posture_set_angle(posture, limb, 0, luc_angle_about(link->axis, at_rest, aim));
        return;
    }
    /* Curling has carried the tip round, perhaps half a turn. That is undone first, so that only
     * a target straight behind the clip's tip leaves the way of the swing in doubt. */
    luc_turn turn = luc_turn_about(normal, luc_angle_about(normal, chord, from));
    turn = luc_turn_combine(luc_turn_between(luc_turn_apply(turn, chord), from), turn);
    turn = luc_turn_combine(luc_turn_between(from, aim), turn);
    if (chain->has_pole) {
        const luc_triple knee = luc_turn_apply(turn, knee_side(posture, limb, chord, normal));
        turn = luc_turn_combine(luc_turn_about(aim, luc_angle_about(aim, knee, chain->pole)), turn);
    }
    luc_posture_set_turn(posture, limb, 0, turn);
}

static double random_share(luc_random *random)
{
    return luc_random_next(random) * 0x1p-32;
}

static void scatter(luc_posture *posture, const luc_limb *limb, luc_random *random)
{
    for (size_t joint = 0; joint < limb->chain->count; joint++) {
        const luc_link *link = &limb->chain->links[joint];
        if (link->kind == LUC_JOINT_HINGE) {
            luc_posture_set_angle(posture, limb, joint,
                                  link->least + (link->most - link->least) * random_share(random));
            continue;
        }
        double numbers[4];
        for (size_t index = 0; index < LUC_COUNT_OF(numbers); index++)
            numbers[index] = random_share(random) - 0.5;
        const luc_turn turn = {{numbers[0], numbers[1], numbers[2]}, numbers[3]};
        luc_posture_set_turn(posture, limb, joint, luc_turn_normalized(turn));
    }
}

/* Limits can trap the search. It starts again from other postures, always the same ones, but takes
 * one only if it does reach: otherwise the smooth answer stands. */
static void start_afresh(luc_posture *posture, const luc_limb *limb, double enough)
{
    const luc_triple target = limb->chain->target;
    luc_random random = {0};
    luc_posture best = *posture;
    double least = DBL_MAX;
    for (int start = 0; start < FRESH_STARTS && least > enough; start++) {
        luc_posture fresh;
        scatter(&fresh, limb, &random);
        const double distance = luc_posture_refine(&fresh, limb, target, 3e-3);
        if (distance < least) {
            least = distance;
            best = fresh;
        }
    }
    /* Along a limit the search creeps, so the most promising start is given longer. */
    if (least <= enough || luc_posture_refine(&best, limb, target, 1e-5) <= enough)
        *posture = best;
}

/* The least that a limb without limits can span. */
static double shortest_span(const luc_limb *limb)
{
    double longest = 0;
    for (size_t joint = 0; joint < limb->chain->count; joint++)
        longest = luc_larger(longest, luc_length(limb->chain->links[joint].offset));
    /* Never quite nothing, so that the tip still lies in some direction. */
    return luc_larger(2 * longest - limb->length, limb->length * LUC_LIMB_TOLERANCE * 4);
}

static void solve(luc_posture *posture, const luc_limb *limb)
{
    const luc_chain *chain = limb->chain;
    const luc_triple as_it_is = luc_unit_or(luc_posture_tip(posture, limb), 0, limb->directions[0]);
    const luc_triple aim = luc_unit_or(chain->target, limb->length * LUC_LIMB_TOLERANCE, as_it_is);
    const double distance = luc_length(chain->target);
    const double span = luc_within(distance, shortest_span(limb), limb->length);

    curls plan;
    plan_curls(&plan, limb);
    curl_to_span(posture, limb, &plan, span);
    swing(posture, limb, plan.normal, as_it_is, aim);

    const double enough = limb->length * 1e-3;
    if (luc_posture_refine(posture, limb, luc_times(aim, span), 1e-8) > 10 * enough &&
        span == distance)
        start_afresh(posture, limb, enough);
}

void luc_chain_solve(const luc_chain *chain, luc_turn *turns, double weight)
{
    const luc_limb limb = measure(chain);
    luc_posture posture = {.angles = {0}};
    for (size_t joint = 0; joint < chain->count; joint++)
        posture.turns[joint] = LUC_NO_TURN;
    if (limb.length > 1e-12 && limb.length < 1e12)
        solve(&posture, &limb);
    for (size_t joint = 0; joint < chain->count; joint++)
        turns[joint] = luc_turn_slerp(LUC_NO_TURN, posture.turns[joint], weight);
}
