/* Random models, and where glTF's rules put their vertices. Link with tests/librigs.la. */
#ifndef TESTS_SUPPORT_RIGS_H
#define TESTS_SUPPORT_RIGS_H

#include <lucero/model_source.h>

#include "support/support.h"

enum {
    TEST_RIG_BONES = 12,
    TEST_RIG_VERTICES = 48,
    TEST_RIG_KEYS = 4,
    TEST_RIG_CLIPS = 3,
    TEST_RIG_TRACKS = 16
};

/* A skinned part and a rigid one, with the same vertices. It points into itself. */
typedef struct test_rig {
    luc_model_source source;
    luc_source_bone bones[TEST_RIG_BONES];
    char names[TEST_RIG_BONES][12];
    luc_source_skin skin;
    int32_t skin_bones[TEST_RIG_BONES];
    float inverse_binds[TEST_RIG_BONES * 16];
    luc_source_part parts[2];
    float positions[TEST_RIG_VERTICES * 3], normals[TEST_RIG_VERTICES * 3];
    float weights[TEST_RIG_VERTICES * 4];
    uint16_t joints[TEST_RIG_VERTICES * 4];
    luc_source_clip clips[TEST_RIG_CLIPS];
    luc_source_track tracks[TEST_RIG_CLIPS][TEST_RIG_TRACKS];
    float times_s[TEST_RIG_CLIPS][TEST_RIG_TRACKS][TEST_RIG_KEYS];
    float values[TEST_RIG_CLIPS][TEST_RIG_TRACKS][TEST_RIG_KEYS * 3 * 4];
} test_rig;

typedef struct test_rig_desc {
    uint64_t seed;
    double unit;     /* About the length of a bone in the file's numbers. Default: 1. */
    double armature; /* The scale of the first bone. Default: 1. Below 0 it mirrors. */
    bool stretches;  /* Whether bones are scaled unevenly. */
} test_rig_desc;

/* The same on every CPU. */
void test_rig_fill(test_rig *rig, test_rig_desc desc);

/* From `low` to `high`. */
double test_between(luc_random *random, double low, double high);
/* How many cases to try: LUCERO_FUZZ_CASES, or else `usual`. */
uint64_t test_rig_cases(uint64_t usual);

/* Row by row. */
typedef struct test_matrix {
    double at[4][4];
} test_matrix;

/* Where each bone of any source is at a time in a clip, or for -1 at rest. This and the next are
 * written straight from glTF's formulas, in doubles, and share nothing with the library. */
void test_place_bones(test_matrix *bones, const luc_model_source *source, int32_t clip,
                      double time_s);
/* The blend of matrices that places a vertex. */
test_matrix test_vertex_matrix(const test_matrix *bones, const luc_source_part *part,
                               size_t vertex);

/* How far a figure's furthest vertex is from where those two put it, times `scale`. */
double test_worst_vertex(const luc_figure *figure, const luc_model_source *source, int32_t clip,
                         double time_s, double scale);

/* A posed vertex in the model's space. */
luc_vector test_posed_position(const luc_posed_part *part, size_t vertex);
/* The distance between two points, in units. */
double test_distance(luc_vector a, luc_vector b);
/* A hash of a figure's bones and vertices. */
uint64_t test_hash_pose(uint64_t hash, const luc_figure *figure);

#endif
