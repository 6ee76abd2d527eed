/* A model's members. */
#ifndef LUC_MODEL_MODEL_H
#define LUC_MODEL_MODEL_H

#include "model/clip.h"
#include "model/skin.h"

enum {
    LUC_LONGEST_CLIP_S = 24 * 60 * 60,
    /* At rest nothing is further from the origin, which leaves luc_fixed room for any pose. */
    LUC_MODEL_REACH = 4096
};

typedef struct luc_bone {
    const char *name;
    int32_t parent;
    bool is_joint;
} luc_bone;

typedef struct luc_part {
    luc_material material;
    luc_arrays arrays; /* With a skin, a figure has the positions and the normals. */
    int32_t skin;      /* Or -1, and then it has the next two. */
    int32_t bone;
    luc_matrix unpack; /* From its positions to that bone's space. */
} luc_part;

struct luc_model {
    luc_context *ctx;
    luc_arena arena; /* Holds all but the textures and `rest`. */
    uint64_t version;
    luc_matrix root; /* The parent of bones that have none. It only scales. */
    size_t bone_count, clip_count, part_count, skin_count, texture_count;
    luc_bone *bones;
    luc_stance *rest_stances;
    luc_extent3 *rooms; /* For the root and each bone: the vertices that it moves, in its space. */
    luc_clip *clips;
    luc_part *parts;
    luc_skin *skins;
    luc_texture **textures;
    size_t vertex_count, triangle_count;    /* Of all its parts. */
    size_t posed_vertex_count, most_joints; /* What a figure needs room for. */
    luc_figure *rest;                       /* Posed when the model is made, and never again. */
    luc_box bounds;
};

/* A bone's matrix among those of a pose, or for -1 the root's. */
static inline const luc_matrix *luc_model_matrix(const luc_model *model, const luc_matrix *bones,
                                                 int32_t bone)
{
    return bone < 0 ? &model->root : &bones[bone];
}

/* Works out where each bone is in the model's space. */
void luc_model_place_bones(const luc_model *model, luc_matrix *bones, const luc_stance *stances);

/* Blender may put an armature's name and a bar before an action's. This is what follows. */
const char *luc_short_name(const char *name);

/* Fails, saying so, unless the model has such a bone. */
bool luc_model_check_bone(const luc_model *model, int32_t bone, luc_error *err);

#endif
