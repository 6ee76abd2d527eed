/* A model as plain arrays: what the glTF reader gives, and what a program fills in to make a model
 * of its own. Its numbers are floats, as in glTF, and are converted alike on every CPU. */
#ifndef LUCERO_MODEL_SOURCE_H
#define LUCERO_MODEL_SOURCE_H

#include <lucero/model.h>

LUC_BEGIN_DECLS

typedef struct luc_source_bone {
    const char *name; /* May be NULL. */
    int32_t parent;   /* An earlier bone, or -1. */
    float position[3];
    float rotation[4]; /* A quaternion: x, y, z, w. All 0 is no turn. */
    float scale[3];    /* {1, 1, 1} leaves it as it is; zeros shrink it to nothing. */
    LUC_RESERVED(2);
} luc_source_bone;

/* The bones that move some vertices. */
typedef struct luc_source_skin {
    size_t joint_count;
    const int32_t *bones;
    /* 16 for each joint, column by column: from the mesh's space to the bone's. NULL is no change.
     */
    const float *inverse_binds;
    LUC_RESERVED(2);
} luc_source_skin;

typedef struct luc_source_texture {
    luc_image image;
    luc_texture_desc desc;
} luc_source_texture;

/* Triangles of one material. All its arrays but `positions` may be NULL. Parts that point to the
 * same arrays share the model's copy of them. */
typedef struct luc_source_part {
    int32_t bone;                      /* That carries it, or -1. A part with a skin ignores it. */
    const luc_source_skin *skin;       /* One of the source's, or NULL. */
    const luc_source_texture *texture; /* One of the source's, or NULL. */
    luc_material material;             /* Its `texture` is not used. */
    size_t vertex_count;
    const float *positions, *normals; /* 3 for each vertex. With no normals it is shaded flat. */
    const float *texture_points;      /* 2 for each. */
    const luc_color *colors;
    const uint16_t *joints; /* 4 for each, counted within the skin. */
    const float *weights; /* 4 for each. They need not add up to 1; with none, the first has all. */
    size_t index_count;
    const uint32_t *indices;
    LUC_RESERVED(4);
} luc_source_part;

typedef enum luc_track_target {
    LUC_TRACK_POSITION,
    LUC_TRACK_ROTATION,
    LUC_TRACK_SCALE
} luc_track_target;

typedef enum luc_interpolation {
    LUC_INTERPOLATE_LINEAR,
    LUC_INTERPOLATE_STEP,
    LUC_INTERPOLATE_CUBIC /* Each key has three values: the tangent in, itself, the tangent out. */
} luc_interpolation;

typedef struct luc_source_track {
    int32_t bone;
    luc_track_target target;
    luc_interpolation interpolation;
    size_t key_count;
    const float *times_s; /* Rising. */
    const float *values;  /* Each of 3 numbers, or of 4 for a rotation. */
    LUC_RESERVED(2);
} luc_source_track;

typedef struct luc_source_clip {
    const char *name; /* May be NULL. */
    size_t track_count;
    const luc_source_track *tracks;
    LUC_RESERVED(2);
} luc_source_clip;

typedef struct luc_model_source {
    size_t bone_count, skin_count, texture_count, part_count, clip_count;
    const luc_source_bone *bones;
    const luc_source_skin *skins;
    const luc_source_texture *textures;
    const luc_source_part *parts;
    const luc_source_clip *clips;
    LUC_RESERVED(8);
} luc_model_source;

/* Makes a model from a copy of a source, all of which is checked. `desc` may be NULL. */
LUC_API luc_model *luc_model_create(luc_context *ctx, const luc_model_source *source,
                                    const luc_model_desc *desc, luc_error *err);

LUC_END_DECLS

#endif
