/* A puppet's members, for the files of this folder. */
#ifndef LUC_WORLD_PUPPET_H
#define LUC_WORLD_PUPPET_H

#include "model/figure.h"
#include "world/puppets/puppets.h"

#define LUC_WHOLE_TURN LUC_FIXED(360)

/* A reach for a place in the world. */
typedef struct luc_aim {
    int32_t tip;
    luc_vector target, pole;
} luc_aim;

typedef struct luc_puppet {
    luc_figure *figure;
    size_t size_bytes;          /* Of that, whose model may be gone by the time that it is freed. */
    luc_entity_model_desc desc; /* With no defaults left. */
    /* Until its first update it neither turns nor fades, since the game may not have set it up. */
    bool is_new;
    luc_fixed heading_degrees; /* Follows the entity's facing. */
    size_t aim_count;
    luc_aim aims[LUC_MAX_REACHES];
    struct luc_portrait *portrait; /* Its own only while that says so. */
} luc_puppet;

/* In puppet.c */
/* Makes the entity's, at rest, or fails and leaves it with what it had. */
bool luc_puppet_create(luc_world *world, luc_record *record, const luc_model *model,
                       luc_error *err);
/* Changes its `desc`, filling in the defaults. */
void luc_puppet_describe(luc_puppet *puppet, const luc_entity_model_desc *desc);

/* In placing.c */
/* How a view shows a model that is neither turned nor scaled. */
typedef struct luc_viewpoint {
    luc_transform to_pixels; /* To the right, upwards, and towards the viewer. */
    luc_fixed rise;          /* The cells of height in a unit. */
} luc_viewpoint;

luc_viewpoint luc_viewpoint_of(const luc_world *world);
/* Its turn and its scale. */
luc_transform luc_puppet_stance(const luc_world *world, const luc_record *record);
/* Turns it for one pose, and brings its aims up to date. */
void luc_puppet_follow(const luc_world *world, const luc_record *record);
/* Drops the aims whose limbs have been released. */
void luc_puppet_drop_spent_aims(luc_puppet *puppet);

/* In studio.c */
bool luc_studio_open(luc_world *world, luc_error *err);
const luc_viewpoint *luc_studio_viewpoint(const luc_world *world);
/* Counts a puppet's `size_bytes`, unless the world's figures would then take too much memory. */
bool luc_studio_admit(const luc_world *world, const luc_puppet *puppet, luc_error *err);
/* Undoes that, and takes its portrait away. */
void luc_studio_dismiss(const luc_world *world, const luc_puppet *puppet);

#endif
