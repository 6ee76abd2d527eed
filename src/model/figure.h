/* A figure's few numbers, and the pose that follows from them. */
#ifndef LUC_MODEL_FIGURE_H
#define LUC_MODEL_FIGURE_H

#include <lucero/reach.h>
#include <lucero/stash.h>

#include "model/model.h"

enum {
    /* The last of them waits, unseen, until a fade below it has ended. */
    LUC_MAX_LAYERS = 8,
    LUC_FASTEST_CLIP = 1000 * LUC_FIXED_ONE
};

/* A clock counts microseconds times LUC_FIXED_ONE, so that no speed loses anything to rounding. */
#define LUC_CLOCK_MS (INT64_C(1000) * LUC_FIXED_ONE)

typedef struct luc_ramp {
    int64_t elapsed_us, length_us;
} luc_ramp;

/* A clip that fades in over the blend of the layers before it. Those play on and their fades go on,
 * so a new clip never makes the pose jump. */
typedef struct luc_layer {
    int32_t clip; /* Or -1 for the pose at rest. */
    bool once;
    luc_fixed speed;
    int64_t clock;
    luc_ramp fade;
} luc_layer;

typedef struct luc_reach {
    int32_t tip, joint_count;
    luc_vector target, pole;
    bool has_pole;
    luc_fixed from_weight, to_weight;
    luc_ramp fade;
} luc_reach;

/* What has been done to one bone. */
typedef struct luc_tweak {
    int32_t bone;
    luc_vector turn_degrees;
    luc_joint_limit limit;
    const luc_model *item;
    luc_transform grip;
} luc_tweak;

/* What is worked out when it is needed. Each stage knows the fingerprint that it was made for. */
typedef struct luc_pose {
    uint64_t bones_for, vertices_for, bounds_for, room_for;
    luc_stance *stances, *layer_stances;
    luc_matrix *bones;
    int8_t *leaders; /* For each bone, the joint of a reach that it moves with. */
    luc_skin_joint *joints;
    luc_posed_vertex *vertices;
    bool *mirrored; /* For each skin. */
    luc_box bounds;
    luc_extent3 room;
} luc_pose;

struct luc_figure {
    luc_context *ctx;
    const luc_model *model;
    size_t layer_count, reach_count, tweak_count, tweak_capacity;
    luc_layer layers[LUC_MAX_LAYERS]; /* At least one. */
    luc_reach
        reaches[LUC_MAX_REACHES]; /* In the order of their first joints: a spine before an arm. */
    luc_tweak *tweaks;            /* In the order of their bones. */
    uint64_t tweaks_hash;
    luc_pose *pose;
};

/* From 0 to 1. */
double luc_ramp_share(const luc_ramp *ramp);
/* Brings a layer's clock within its clip. */
void luc_layer_settle(luc_layer *layer, const luc_model *model);

/* The weight that a reach has now, as a luc_fixed. */
luc_fixed luc_reach_weight(const luc_reach *reach);
/* Lets time pass for the reaches, and forgets those that have faded out. */
void luc_figure_advance_reaches(luc_figure *figure, int64_t time_us);
/* The reach of a tip, or NULL. */
luc_reach *luc_figure_find_reach(luc_figure *figure, int32_t tip);
/* Bends the pose's bones. */
void luc_figure_apply_reach(const luc_figure *figure, const luc_reach *reach);

/* A bone's tweak, or NULL. */
const luc_tweak *luc_figure_find_tweak(const luc_figure *figure, int32_t bone);

/* The memory that a new figure of a model takes. */
size_t luc_figure_size_bytes(const luc_model *model);
/* Makes the pose's one block, which luc_free frees. */
luc_pose *luc_pose_create(luc_context *ctx, const luc_model *model, luc_error *err);
/* Whether a stage of the pose must be worked out, which the caller then does. */
bool luc_figure_renews(const luc_figure *figure, uint64_t *made_for);
/* Where each bone is now, in the model's space. */
const luc_matrix *luc_figure_posed_bones(const luc_figure *figure);
/* From the space of a tweak's item to the model's. */
luc_matrix luc_figure_holder(const luc_figure *figure, const luc_tweak *tweak);
/* The axes that the parent of a bone has at rest, made rigid. */
luc_matrix luc_model_parent_at_rest(const luc_model *model, int32_t bone);

/* A box that holds luc_figure_bounds. It follows from the bones alone, so nothing is skinned. */
luc_box luc_figure_rough_bounds(const luc_figure *figure);

/* A vertex of a part, before its transform. */
static inline luc_vector luc_posed_part_position(const luc_posed_part *part, size_t vertex)
{
    const luc_strided positions = part->arrays.positions;
    const size_t stride_bytes =
        positions.stride_bytes ? positions.stride_bytes : sizeof(luc_vector);
    const void *position = (const uint8_t *)positions.first + vertex * stride_bytes;
    return *(const luc_vector *)position;
}

/* The middle of the box round a part that has vertices, in the model's space. */
luc_vector luc_posed_part_middle(const luc_posed_part *part);

/* Whether any part of it, or of what it holds, lets anything through. */
bool luc_figure_has_veils(const luc_figure *figure);
/* What it costs to work out its bones, in BASIC's instructions, even if that has been done. */
uint64_t luc_figure_pose_work(const luc_figure *figure);

/* Keeps a bone by its name, in the group that the stash is in. Gives -1 for one that has gone. */
int32_t luc_stash_bone(luc_stash *stash, const luc_model *model, int32_t bone);
/* Keeps a held item by whatever name it has, or gives NULL and fails the stash. */
typedef const luc_model *luc_item_keeper(luc_stash *stash, const char *name, const luc_model *item);
/* The work of luc_stash_figure, within its group. A figure that fails to load is left as it was. */
void luc_figure_keep(luc_figure *figure, luc_stash *stash, luc_item_keeper *keep_item);

/* Figures of one context with the same fingerprint look the same. It costs little, and is for
 * keeping pictures of them: it differs from one run to the next. */
uint64_t luc_figure_fingerprint(const luc_figure *figure);

#endif
