/* What one new pose of a figure costs. docs/models.md describes the rows.
 *
 * usage: figures [ROW POSES]   With arguments it only poses, so that instructions can be counted.
 */
#include <stdio.h>
#include <stdlib.h>

#include <lucero/model_source.h>
#include <lucero/reach.h>

#include "bench/common.h"

enum {
    BONES = 24,
    KEYS = 30,
    VERTICES = 1002,
    PASSES = 20,
    POSES = 200 /* In a pass. */
};

typedef struct row {
    const char *name;
    size_t weights; /* For each vertex, and unlike any other's. With 0 there are no vertices. */
    int32_t joints; /* That reach. */
    bool fades, is_limited;
} row;

static const row rows[] = {
    {"24 bones"},
    {"24 bones in a fade", .fades = true},
    {"+ 1002 vertices of 1 weight", 1},
    {"+ 1002 vertices of 2 weights", 2},
    {"+ 1002 vertices of 4 weights", 4},
    {"+ a reach of 2 joints", .joints = 2},
    {"+ a reach of 8 joints", .joints = 8},
    {"+ a reach of 8 joints in cones", .joints = 8, .is_limited = true},
};

/* A waving column. */
typedef struct column {
    luc_source_bone bones[BONES];
    int32_t skin_bones[BONES];
    luc_source_track tracks[BONES];
    float times_s[KEYS], turns[KEYS][4];
    float positions[VERTICES][3], weights[VERTICES][4];
    uint16_t joints[VERTICES][4];
} column;

static float random_share(luc_random *random)
{
    return (float)luc_random_range(random, 1, 10000) / 10000;
}

static void fill_column(column *made, size_t weights)
{
    for (int32_t key = 0; key < KEYS; key++) {
        made->times_s[key] = (float)key / KEYS;
        made->turns[key][0] = (float)luc_fixed_sin(key * LUC_FIXED(360 / KEYS)) / LUC_FIXED(8);
        made->turns[key][3] = 1;
    }
    for (int32_t bone = 0; bone < BONES; bone++) {
        made->bones[bone] = (luc_source_bone){NULL, bone - 1, {0, 0.1F, 0}, {0}, {1, 1, 1}};
        made->skin_bones[bone] = bone;
        made->tracks[bone] = (luc_source_track){bone, LUC_TRACK_ROTATION, LUC_INTERPOLATE_LINEAR,
                                                KEYS, made->times_s,      made->turns[0]};
    }
    luc_random random = {0};
    for (size_t vertex = 0; vertex < VERTICES; vertex++) {
        for (size_t axis = 0; axis < 3; axis++)
            made->positions[vertex][axis] = random_share(&random) - 0.5F;
        for (size_t slot = 0; slot < weights; slot++) {
            made->joints[vertex][slot] = (uint16_t)(vertex % (BONES + 1 - weights) + slot);
            made->weights[vertex][slot] = random_share(&random);
        }
    }
}

static luc_model *create_model(luc_context *ctx, size_t weights)
{
    column *made = bench_alloc(1, sizeof *made);
    fill_column(made, weights);
    const luc_source_skin skin = {BONES, made->skin_bones};
    const luc_source_clip clip = {NULL, BONES, made->tracks};
    const luc_source_part part = {.skin = &skin,
                                  .vertex_count = VERTICES,
                                  .positions = made->positions[0],
                                  .normals = made->positions[0],
                                  .joints = made->joints[0],
                                  .weights = made->weights[0]};
    const luc_model_source source = {BONES,       1,     0,    weights > 0, 1,
                                     made->bones, &skin, NULL, &part,       &clip};
    luc_error err;
    luc_model *model = bench_require(luc_model_create(ctx, &source, NULL, &err), err.message);
    free(made);
    return model;
}

static void begin(luc_figure *figure, const row *work)
{
    luc_figure_play(figure, 0, NULL);
    if (work->fades)
        luc_figure_play(figure, 0, &(luc_clip_desc){.fade_ms = 100000, .start_ms = 300});
    const luc_joint_limit cone = {LUC_JOINT_CONE, .high_degrees = LUC_FIXED(25)};
    for (int32_t bone = 0; work->is_limited && bone < work->joints; bone++)
        luc_figure_limit_joint(figure, bone, &cone, NULL);
    const luc_fixed span = work->joints * LUC_FIXED(0.05);
    if (work->joints)
        luc_figure_reach(figure, work->joints,
                         &(luc_reach_desc){{span, LUC_FIXED(0.1) + span, span}, work->joints},
                         NULL);
}

/* Returns the time of one pose in the fastest pass. */
static double measure_us(luc_context *ctx, const row *work, int passes, long poses)
{
    luc_error err;
    luc_model *model = create_model(ctx, work->weights);
    luc_figure *figure = bench_require(luc_figure_create(ctx, model, &err), err.message);
    begin(figure, work);
    double best_us = 0;
    for (int pass = 0; pass < passes; pass++) {
        const double start_us = bench_clock_us();
        for (long pose = 0; pose < poses; pose++) {
            luc_posed_part part;
            luc_figure_advance(figure, 16667);
            if (!luc_figure_part(figure, 0, &part))
                luc_figure_bone(figure, 0);
        }
        const double taken_us = bench_clock_us() - start_us;
        if (pass == 0 || taken_us < best_us)
            best_us = taken_us;
    }
    luc_figure_destroy(figure);
    luc_model_destroy(model);
    return poses ? best_us / (double)poses : 0;
}

int main(int argc, char **argv)
{
    luc_context *ctx = bench_context(LUC_CPU_AUTO);
    if (argc == 3 && strtoul(argv[1], NULL, 10) < LUC_COUNT_OF(rows))
        measure_us(ctx, &rows[strtoul(argv[1], NULL, 10)], 1, strtol(argv[2], NULL, 10));
    else if (argc != 1)
        bench_fail("usage: figures [ROW POSES], with ROW from 0 to %zu", LUC_COUNT_OF(rows) - 1);
    for (size_t index = 0; argc == 1 && index < LUC_COUNT_OF(rows); index++)
        printf("%zu  %-32s %7.2f us\n", index, rows[index].name,
               measure_us(ctx, &rows[index], PASSES, POSES));
    luc_context_destroy(ctx);
    return 0;
}
