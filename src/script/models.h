/* What the bindings for models share. Those that can fail have then raised an error. */
#ifndef LUC_SCRIPT_MODELS_H
#define LUC_SCRIPT_MODELS_H

#include "script/triangles.h"

extern const luc_native_class luc_model_class, luc_figure_class;

/* A Figure is a script's own, or else stands for that of the entity in its slot. */
typedef struct luc_script_figure {
    luc_figure *own;
    size_t size_bytes;
    luc_resource *holds; /* On its model and its items. */
    size_t hold_count;
} luc_script_figure;

/* In models_model.c */
/* Sets the result to a Model, or for NULL to Nothing. */
bool luc_script_give_model(luc_call *call, const luc_model *model);
/* An argument that is a Model or the name of one, which the result then holds. Nothing and "" give
 * NULL. */
bool luc_script_model_given(luc_call *call, size_t argument, const luc_model **model);
luc_resource luc_script_model_handle(const luc_call *call, const luc_model *model);
/* The first argument, which is a name or a number; -1 after an error. */
int32_t luc_script_bone_given(const luc_call *call, const luc_model *model);
int32_t luc_script_clip_given(const luc_call *call, const luc_model *model);
/* Pays for working out a pose. */
bool luc_script_charge_pose(const luc_call *call, const luc_figure *figure);

/* In models_figure.c */
/* The figure of a Figure or of an entity. The second is of `self`, and fails inside Draw. */
luc_figure *luc_script_figure_of(const luc_call *call, luc_value value);
luc_figure *luc_script_figure_to_change(const luc_call *call);
/* Makes `self` hold what is in its sockets and an item that is about to be, which may be NULL. */
bool luc_script_hold_items(const luc_call *call, const luc_model *coming);
void luc_script_destroy_figure(void *user, void *data);
bool luc_script_keep_figure(luc_call *call, luc_stash *stash);

luc_script_native luc_3d_load_model, luc_3d_model_width, luc_3d_model_height, luc_3d_model_depth,
    luc_3d_clips, luc_3d_bones, luc_3d_clip_duration, luc_3d_bone_parent, luc_3d_draw_model,
    luc_3d_draw_figure;
luc_script_native luc_3d_new_figure, luc_3d_figure_model, luc_3d_play, luc_3d_advance, luc_3d_clip,
    luc_3d_get_time, luc_3d_let_time, luc_3d_get_speed, luc_3d_let_speed, luc_3d_has_ended;
/* In models_bones.c. Those for a bone's place, and for reaching, serve an entity too. */
luc_script_native luc_3d_bone_x, luc_3d_bone_y, luc_3d_bone_z, luc_3d_turn_bone, luc_3d_hold,
    luc_3d_held, luc_3d_reach, luc_3d_release, luc_3d_limit_hinge, luc_3d_limit_cone,
    luc_3d_free_joint;
/* In models_entity.c */
luc_script_native luc_3d_get_model, luc_3d_let_model, luc_3d_entity_figure, luc_3d_get_turn_speed,
    luc_3d_let_turn_speed, luc_3d_get_fade, luc_3d_let_fade, luc_3d_get_outline, luc_3d_let_outline,
    luc_3d_get_shadow, luc_3d_let_shadow, luc_3d_get_pose_ticks, luc_3d_let_pose_ticks;

#endif
