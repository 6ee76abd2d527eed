/* Models, which never change, and figures, each of which is a model in a pose of its own. */
#ifndef LUCERO_MODEL_H
#define LUCERO_MODEL_H

#include <lucero/triangles.h>

LUC_BEGIN_DECLS

typedef struct luc_model luc_model;

typedef struct luc_model_desc {
    luc_fixed scale;  /* Default: 1. */
    luc_fixed height; /* If set, it is scaled to be this high at rest, whatever its file's units. */
    luc_fixed size;   /* The same for its longest side. Set only one of these three. */
    LUC_RESERVED(8);
} luc_model_desc;

/* Reads a glTF 2.0 file, .glb or .gltf, and the files that it names. `desc` may be NULL. */
LUC_API luc_model *luc_model_load(luc_context *ctx, const char *path, const luc_model_desc *desc,
                                  luc_error *err);
/* Frees a model, which must outlive its figures. */
LUC_API void luc_model_destroy(luc_model *model);
/* The room that it takes at rest. */
LUC_API luc_box luc_model_bounds(const luc_model *model);

/* Every node of a model is a bone, and comes after its parent. */
LUC_API int32_t luc_model_bone_count(const luc_model *model);
/* A bone's name, which is made up if the file has none; NULL if there is no such bone. */
LUC_API const char *luc_model_bone_name(const luc_model *model, int32_t bone);
/* A bone's parent, or -1. */
LUC_API int32_t luc_model_bone_parent(const luc_model *model, int32_t bone);
/* Whether a bone moves a skin, and so is part of a skeleton. */
LUC_API bool luc_model_bone_is_joint(const luc_model *model, int32_t bone);
/* The bone of a name in any letter case, or -1 and an error that lists the names. */
LUC_API int32_t luc_model_find_bone(const luc_model *model, const char *name, luc_error *err);

/* The number of its animations; may be 0. */
LUC_API int32_t luc_model_clip_count(const luc_model *model);
/* A clip's name, which is made up if the file has none; NULL if there is no such clip. */
LUC_API const char *luc_model_clip_name(const luc_model *model, int32_t clip);
/* How long a clip is. */
LUC_API int32_t luc_model_clip_duration_ms(const luc_model *model, int32_t clip);
/* The same as for a bone. "walk" also finds Blender's "Armature|Walk". */
LUC_API int32_t luc_model_find_clip(const luc_model *model, const char *name, luc_error *err);

/* Its state is a few numbers. The pose follows from them when it is next needed, so it never
 * depends on when the figure was drawn. */
typedef struct luc_figure luc_figure;

typedef struct luc_clip_desc {
    bool once;       /* Hold the last pose instead of starting again. */
    int32_t fade_ms; /* From what was playing. Default: at once. */
    luc_fixed speed; /* Default: 1. Below 0 it plays backwards, by default from the end. */
    int32_t start_ms;
    LUC_RESERVED(4);
} luc_clip_desc;

/* Makes a figure at rest. */
LUC_API luc_figure *luc_figure_create(luc_context *ctx, const luc_model *model, luc_error *err);
/* Frees a figure. */
LUC_API void luc_figure_destroy(luc_figure *figure);
/* Its model. */
LUC_API const luc_model *luc_figure_model(const luc_figure *figure);
/* Starts a clip, or with -1 goes to rest. `desc` may be NULL. */
LUC_API void luc_figure_play(luc_figure *figure, int32_t clip, const luc_clip_desc *desc);
/* Lets time pass. */
LUC_API void luc_figure_advance(luc_figure *figure, int64_t time_us);
/* The clip that it plays, or -1. */
LUC_API int32_t luc_figure_clip(const luc_figure *figure);
/* How far it is into that clip. */
LUC_API int32_t luc_figure_time_ms(const luc_figure *figure);
/* Goes to a time in that clip. */
LUC_API void luc_figure_set_time_ms(luc_figure *figure, int32_t time_ms);
/* How fast that clip plays. */
LUC_API luc_fixed luc_figure_speed(const luc_figure *figure);
/* Changes that, up to 1000 either way. Here 0 pauses the clip. */
LUC_API void luc_figure_set_speed(luc_figure *figure, luc_fixed speed);
/* Whether a clip that plays once has come to its end. */
LUC_API bool luc_figure_is_done(const luc_figure *figure);
/* Where a bone is now, in the model's space. Its axes are one long, however it is scaled. */
LUC_API luc_transform luc_figure_bone(const luc_figure *figure, int32_t bone);
/* The room that it takes now, with what it holds. */
LUC_API luc_box luc_figure_bounds(const luc_figure *figure);
/* Turns a bone from where its clip has it, about the model's z, x and y axes as they lie on the
 * bone at rest. It stays turned until it is given zeros. */
LUC_API bool luc_figure_turn_bone(luc_figure *figure, int32_t bone, luc_vector turn_degrees,
                                  luc_error *err);
/* Puts a model in a bone's socket, or with NULL empties it. It keeps its own size, and must last
 * while it is held. `grip` places it from the bone. */
LUC_API bool luc_figure_hold(luc_figure *figure, int32_t bone, const luc_model *item,
                             const luc_transform *grip, luc_error *err);
/* What is in a bone's socket, or NULL. */
LUC_API const luc_model *luc_figure_held(const luc_figure *figure, int32_t bone);

/* Triangles of one material, as they are posed. */
typedef struct luc_posed_part {
    luc_arrays arrays;       /* They last until the figure is changed. */
    luc_transform transform; /* From them to the model's space. It may mirror them. */
    luc_material material;
    LUC_RESERVED(4);
} luc_posed_part;

/* Gives one of a figure's parts, or false past the last. Its model's come first, in the order of
 * their source, and then those of what it holds. */
LUC_API bool luc_figure_part(const luc_figure *figure, size_t index, luc_posed_part *part);

/* Draws a figure and what it holds in the canvas's pass, placed by the pass's transform. Parts that
 * let anything through come last, from far to near. One that is out of sight is not skinned. */
LUC_API void luc_draw_figure(luc_canvas *canvas, const luc_figure *figure);
/* Draws a model at rest. */
LUC_API void luc_draw_model(luc_canvas *canvas, const luc_model *model);

/* As LUC_STASH, for a figure's clips, fades, turns, limits, reaches and held items. */
LUC_API void luc_stash_figure(luc_stash *stash, const char *name, luc_figure *figure);

LUC_END_DECLS

#endif
