/* Inverse kinematics on a bare chain of joints.
 *
 * All of it is given as it lies before it is solved, with the first joint at the origin. A joint's
 * turn is about those axes too, and is then carried along by the turns of the joints before it. */
#ifndef LUC_MODEL_CHAIN_H
#define LUC_MODEL_CHAIN_H

#include <lucero/reach.h>

#include "model/algebra.h"

/* A joint, and the bone from it to the next. */
typedef struct luc_link {
    luc_triple offset;
    luc_joint_kind kind;
    luc_turn bent;      /* How far it has already turned from rest, if it is limited. */
    luc_triple axis;    /* A hinge's, one long. */
    double least, most; /* In radians. */
} luc_link;

typedef struct luc_chain {
    size_t count;
    luc_link links[LUC_MAX_REACH_JOINTS];
    luc_triple target, pole;
    bool has_pole;
} luc_chain;

/* Gives each joint's turn, taken `weight` of the way. Nothing is remembered from one call to the
 * next. */
void luc_chain_solve(const luc_chain *chain, luc_turn *turns, double weight);

#endif
