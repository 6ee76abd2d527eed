/* The scene of `make bench-triangles`: two rippled sheets that fill the view and pass through each
 * other, so that a quarter of their pixels fail the depth test. The camera is at the origin and
 * looks along -z. */
#ifndef BENCH_SURFACES_H
#define BENCH_SURFACES_H

#include <lucero/triangles.h>

#include "bench/common.h"

enum {
    SURFACES_WIDTH = 640,
    SURFACES_HEIGHT = 480,
    SURFACES_FIELD_DEGREES = 60,
    SURFACES_NEAR = 2,
    SURFACES_FAR = 50,
    SURFACES_AMBIENT = 80, /* Of 255; the sun is the rest. */
    SURFACES_TEXTURE_SIDE = 256,
    SURFACES_FRAMES = 8
};

#define SURFACES_SUN LUC_VECTOR(-0.48, 0.6, 0.64)

typedef struct bench_surfaces {
    luc_vertex *vertices;
    uint16_t *indices;
    size_t vertex_count, index_count;
    uint8_t *texels; /* Red, green, blue and alpha. */
} bench_surfaces;

bench_surfaces bench_surfaces_create(int32_t triangle_pixels);
void bench_surfaces_destroy(bench_surfaces *scene);

/* How far the sheets have moved in a frame. No two frames cover the same pixels, so that neither
 * damage tracking nor a branch predictor can live on the last. */
luc_vector bench_surfaces_shift(int32_t frame);

/* The first frame, by plain floating-point arithmetic. Free it with free. */
luc_color *bench_surfaces_reference(const bench_surfaces *scene);

static inline double bench_real(luc_fixed number)
{
    return number / 65536.0;
}

/* Something that draws the scene. */
typedef struct bench_artist bench_artist;
struct bench_artist {
    const luc_pixel *(*draw)(bench_artist *self, int32_t frame); /* Top row first. */
    void (*destroy)(bench_artist *self);
};

typedef enum bench_way {
    BENCH_MESH,
    BENCH_ARRAYS,
    BENCH_INTERLEAVED,
    BENCH_ONE_BY_ONE
} bench_way;

bench_artist *bench_lucero_artist(const bench_surfaces *scene, luc_cpu cpu, bench_way way);

typedef struct bench_mesa_mode {
    bool display_list;  /* Otherwise buffer objects. */
    bool narrow_texels; /* RGB565, not 8 bits a channel. */
} bench_mesa_mode;

bench_artist *bench_mesa_artist(const bench_surfaces *scene, bench_mesa_mode mode);

#endif
