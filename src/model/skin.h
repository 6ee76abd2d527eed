/* Skinning in integers. Vertices are sorted into runs that have the same joints and weights, so
 * that a run's matrices are blended once. Positions are kept as shares of the mesh's own size, and
 * matrices are scaled to fill 32 bits, so the file's units cost no accuracy. */
#ifndef LUC_MODEL_SKIN_H
#define LUC_MODEL_SKIN_H

#include <lucero/model_source.h>

#include "base/arena.h"
#include "model/algebra.h"

enum {
    LUC_INFLUENCES = 4,
    LUC_WEIGHT_BITS = 30,
    LUC_NORMAL_BITS = 14
};

typedef struct luc_skin_vertex {
    int32_t position[3]; /* From the middle of the mesh, as a share of its radius: 31 bits. */
    uint32_t index;      /* In the source, and among the posed vertices. */
    int16_t normal[3];
} luc_skin_vertex;

typedef struct luc_skin_run {
    uint32_t vertex_count, joint_count;
    uint16_t joints[LUC_INFLUENCES]; /* Counted among those that are used. */
    int32_t weights[LUC_INFLUENCES]; /* They add up to one. */
} luc_skin_run;

typedef struct luc_skin_mesh {
    size_t vertex_count, run_count, joint_count;
    const luc_skin_vertex *vertices;
    const luc_skin_run *runs;
    const uint16_t *joints; /* Those of the skin that are used. */
    size_t main_joint;      /* The one with most weight, which says whether the mesh is mirrored. */
    luc_matrix unpack;      /* From shares of the radius to the source's positions. */
    bool has_normals;
} luc_skin_mesh;

/* A mesh on a skeleton. */
typedef struct luc_skin {
    const luc_skin_mesh *mesh;
    const int32_t *bones;    /* For each of the mesh's joints. */
    const luc_matrix *binds; /* From shares of the radius to each of those bones' space. */
    size_t first_vertex;     /* Among a figure's posed vertices. */
} luc_skin;

typedef struct luc_posed_vertex {
    luc_vector position, normal;
} luc_posed_vertex;

/* A joint's matrices, row by row, or a blend of them. */
typedef struct luc_skin_matrices {
    int32_t position[3][4];
    int32_t normal[3][3];
} luc_skin_matrices;

/* What luc_skin_pose works in: one for each of the mesh's joints. */
typedef struct luc_skin_joint {
    luc_matrix exact;
    luc_skin_matrices whole;
} luc_skin_joint;

/* The shares that a vertex of a checked part gives to its four joints. */
void luc_skin_shares(double shares[LUC_INFLUENCES], const luc_source_part *part, size_t vertex);
/* The room that a part's positions take as they are given. */
luc_extent3 luc_source_part_extent(const luc_source_part *part);
/* Packs a checked part that has vertices. */
bool luc_skin_mesh_pack(luc_arena *arena, luc_skin_mesh *mesh, const luc_source_part *part,
                        luc_error *err);

/* Returns whether the skeleton mirrors the mesh. If so every x is negated, which keeps triangles
 * facing outwards. */
bool luc_skin_pose(const luc_skin *skin, luc_posed_vertex *posed, const luc_matrix *bones,
                   luc_skin_joint *joints);

#endif
