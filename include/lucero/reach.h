/* Inverse kinematics: bending a figure's limb, over whatever clip it plays, so that the limb's tip
 * comes to a target. Places and directions are in the model's space. */
#ifndef LUCERO_REACH_H
#define LUCERO_REACH_H

#include <lucero/model.h>

LUC_BEGIN_DECLS

#define LUC_MAX_REACHES 8
#define LUC_MAX_REACH_JOINTS 32

typedef struct luc_reach_desc {
    luc_vector target;   /* If it is too far away, the limb points at it. */
    int32_t joint_count; /* How many of the bones above the tip bend. Default: 2. */
    bool has_pole;       /* Otherwise the limb bends the way that its clip has it. */
    luc_vector pole;     /* A place that the elbow or knee points towards. */
    luc_fixed weight;    /* From near 0, which leaves the clip alone, to the default of 1. */
    int32_t fade_ms;     /* To that weight. Default: at once. */
    LUC_RESERVED(4);
} luc_reach_desc;

/* Makes a bone, such as a hand, reach for a target until it is released. Call it again to move the
 * target: a fade to the same weight carries on. */
LUC_API bool luc_figure_reach(luc_figure *figure, int32_t tip, const luc_reach_desc *desc,
                              luc_error *err);
/* Gives a limb back to its clip. */
LUC_API void luc_figure_release(luc_figure *figure, int32_t tip, int32_t fade_ms);

typedef enum luc_joint_kind {
    LUC_JOINT_FREE,
    LUC_JOINT_HINGE, /* Turns only about `axis`, from `low_degrees` to `high_degrees`. */
    LUC_JOINT_CONE   /* Leans up to `high_degrees` in any direction, and may twist. */
} luc_joint_kind;

/* Angles are counted from the pose at rest, and go up to 180 either way. */
typedef struct luc_joint_limit {
    luc_joint_kind kind;
    luc_vector axis; /* As it lies at rest. Of any length. */
    luc_fixed low_degrees, high_degrees;
    LUC_RESERVED(4);
} luc_joint_limit;

/* Limits how reaching may bend a bone at its origin; NULL frees it. Clips are not limited. */
LUC_API bool luc_figure_limit_joint(luc_figure *figure, int32_t bone, const luc_joint_limit *limit,
                                    luc_error *err);

LUC_END_DECLS

#endif
