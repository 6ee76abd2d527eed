/* A mesh that hides parts of itself, and a texture for it. */
#ifndef TESTS_TORUS_H
#define TESTS_TORUS_H

#include <stdlib.h>

#include <lucero/triangles.h>

enum {
    TORUS_ROUND = 20,
    TORUS_TUBE = 10,
    TORUS_VERTICES = (TORUS_ROUND + 1) * (TORUS_TUBE + 1),
    TORUS_CORNERS = TORUS_ROUND * TORUS_TUBE * 6
};

typedef struct test_torus {
    luc_vertex vertices[TORUS_VERTICES];
    uint16_t corners[TORUS_CORNERS];
} test_torus;

static inline luc_fixed test_times(int64_t a, int64_t b)
{
    return (luc_fixed)(a * b / LUC_FIXED_ONE);
}

/* It lies round the y axis, and reaches 1.4 from it. */
static inline void test_torus_make(test_torus *torus)
{
    static const int32_t steps[] = {0, TORUS_TUBE + 1, TORUS_TUBE + 2, 0, TORUS_TUBE + 2, 1};
    size_t corner_count = 0;
    for (int32_t index = 0; index < TORUS_VERTICES; index++) {
        const int32_t round = index / (TORUS_TUBE + 1), tube = index % (TORUS_TUBE + 1);
        const luc_fixed yaw = LUC_FIXED(360 * round / TORUS_ROUND),
                        pitch = LUC_FIXED(360 * tube / TORUS_TUBE);
        const luc_fixed x = luc_fixed_sin(yaw), z = luc_fixed_cos(yaw), out = luc_fixed_cos(pitch);
        const luc_vector normal = {test_times(x, out), luc_fixed_sin(pitch), test_times(z, out)};
        torus->vertices[index] =
            (luc_vertex){{x + normal.x * 2 / 5, normal.y * 2 / 5, z + normal.z * 2 / 5},
                         normal,
                         LUC_FIXED(round) / 4,
                         LUC_FIXED(tube) / 5,
                         LUC_RGB(255, 255 - 10 * abs(round - 10), 255)};
        for (size_t step = 0; round < TORUS_ROUND && tube < TORUS_TUBE && step < 6; step++)
            torus->corners[corner_count++] = (uint16_t)(index + steps[step]);
    }
}

static inline luc_arrays test_torus_arrays(const test_torus *torus)
{
    return luc_arrays_from_vertices(torus->vertices, TORUS_VERTICES,
                                    &(luc_indices){torus->corners, TORUS_CORNERS});
}

/* Two colours, two by two. */
static inline luc_texture *test_checks(luc_context *ctx, uint8_t red, luc_error *err)
{
    const uint8_t rgba[] = {255, 255, 255, 255, red, 130, 60,  255,
                            red, 130, 60,  255, 255, 255, 255, 255};
    return luc_texture_create(ctx, &(luc_image){rgba, 2, 2}, NULL, err);
}

#endif
