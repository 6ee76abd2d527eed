/* What movement remembers of an entity from one tick to the next. It starts as zero. */
#ifndef LUC_WORLD_MOTION_H
#define LUC_WORLD_MOTION_H

#include <lucero/entity.h>

typedef enum luc_grip {
    LUC_GRIP_NONE,
    LUC_GRIP_LADDER,
    LUC_GRIP_HANGING,
    LUC_GRIP_PULLING_UP
} luc_grip;

typedef struct luc_motion {
    /* As movement left them. A difference is the game's doing. */
    luc_vector position, velocity;
    bool is_known;
    uint8_t calm_ticks; /* Since it last moved or was edited, up to LUC_TICKS_TO_REST. */

    /* What it is asked to do. */
    bool is_steered, has_been_steered, holds_jump, held_jump, jump_can_be_cut;
    luc_vector steering;
    luc_fixed faced_x, faced_y, faced_degrees; /* The last direction, and the facing it gave. */
    int32_t jump_ticks;                        /* For which a request stays good. */

    bool has_jumped; /* Only within an update, until it is told so. */

    uint8_t grip;
    int8_t ledge_side; /* 1 if the ledge is to its right, else -1. */
    bool is_crushed, is_stuck, is_on_ramp, is_on_one_way;
    int32_t coyote_ticks;
    int32_t dropping_ticks; /* For which it passes one-way platforms, and grabs no ledge. */
    luc_fixed rise_left;    /* To the top of its jump. */
    luc_fixed ledge_rise;   /* From its feet up to the ledge that it holds. */
    luc_fixed ledge_stride; /* How far it has still to move onto that ledge. */
    luc_entity carrier;     /* What it stands on or hangs from. */
    luc_fixed drift[2];     /* How far that took it in its last tick there, along x and y. */

    /* A box rests on a slope by its uphill edge. The picture is drawn this much lower, so that its
     * feet are on the ground. */
    luc_fixed sink;
} luc_motion;

enum {
    /* With 2, all that stands on an entity has a tick in which to notice that it moved. */
    LUC_TICKS_TO_REST = 2
};

/* What the world was like at the last tick. A change wakes the bodies that are at rest. */
typedef struct luc_movement {
    uint32_t terrain_version;
    luc_fixed gravity;
} luc_movement;

static inline bool luc_motion_passes_one_ways(const luc_motion *motion)
{
    return motion->grip == LUC_GRIP_LADDER || motion->dropping_ticks > 0;
}

/* As a tick ends. */
static inline void luc_motion_forget_requests(luc_motion *motion)
{
    motion->steering = (luc_vector){0};
    motion->is_steered = false;
    motion->held_jump = motion->holds_jump;
    motion->holds_jump = false;
    motion->jump_ticks -= motion->jump_ticks > 0;
}

#endif
