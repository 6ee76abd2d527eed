/* Keyframes, and the places that they give to bones. */
#ifndef LUC_MODEL_CLIP_H
#define LUC_MODEL_CLIP_H

#include <lucero/model_source.h>

#include "model/algebra.h"

/* Where a bone is within its parent. */
typedef struct luc_stance {
    luc_triple position, scale;
    luc_turn turn;
} luc_stance;

typedef struct luc_clip {
    const char *name;
    size_t track_count;
    const luc_source_track *tracks; /* Each has a key at least. */
    float last_key_s;
    int64_t duration_us;
} luc_clip;

/* How many floats a track's values are. */
size_t luc_track_number_count(const luc_source_track *track);

/* Sets what the clip has tracks for, and leaves the rest. */
void luc_clip_sample(const luc_clip *clip, luc_stance *stances, double time_us);

/* Moves a stance a share of the way to another. */
void luc_stance_blend(luc_stance *stance, const luc_stance *to, double share);

#endif
