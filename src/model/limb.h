/* A chain while it is being solved. */
#ifndef LUC_MODEL_LIMB_H
#define LUC_MODEL_LIMB_H

#include "model/chain.h"

/* A share of a limb's length that counts as nothing. */
#define LUC_LIMB_TOLERANCE 1e-6

typedef struct luc_limb {
    const luc_chain *chain;
    double length;
    luc_triple directions[LUC_MAX_REACH_JOINTS]; /* A bone of no length has its neighbour's. */
} luc_limb;

/* One way in which a limb may lie. It never breaks a limit. */
typedef struct luc_posture {
    luc_turn turns[LUC_MAX_REACH_JOINTS];
    double angles[LUC_MAX_REACH_JOINTS]; /* Of hinges, from rest. */
} luc_posture;

/* The angle from rest that the clip gives to a hinge, which may be outside its limits. */
double luc_hinge_angle(const luc_link *link);
/* These two set a joint as nearly as its limit lets them. The second is not for hinges. */
void luc_posture_set_angle(luc_posture *posture, const luc_limb *limb, size_t joint, double angle);
void luc_posture_set_turn(luc_posture *posture, const luc_limb *limb, size_t joint, luc_turn turn);
/* Where the tip is. */
luc_triple luc_posture_tip(const luc_posture *posture, const luc_limb *limb);

/* Moves the tip towards a target by damped least squares, and returns how far away it stays. It
 * gives up once a step gains no more than the share `least_gain` of that. */
double luc_posture_refine(luc_posture *posture, const luc_limb *limb, luc_triple target,
                          double least_gain);

#endif
