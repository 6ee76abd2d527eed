/* The pictures that every contender draws. */
#ifndef BENCH_ART_H
#define BENCH_ART_H

#include <lucero/image.h>

#include "bench/common.h"

#define BENCH_WIDTH LUC_DEFAULT_WIDTH
#define BENCH_HEIGHT LUC_DEFAULT_HEIGHT
#define BENCH_PIXELS ((size_t)BENCH_WIDTH * BENCH_HEIGHT)
#define BENCH_MAX_PICTURES 4096
/* No visible pixel has this colour, so peers can use it as their key. */
#define BENCH_KEY_PIXEL 0xF81F

/* What a picture's alpha holds, by which a peer chooses its fastest way to draw it. */
typedef enum bench_cover {
    BENCH_OPAQUE,
    BENCH_KEYED,
    BENCH_SOFT
} bench_cover;

typedef struct bench_picture {
    luc_color *colors; /* Exact in RGB565, so that no contender's rounding on load matters. */
    int32_t width, height;
    luc_point foot; /* Where it stands on the ground. */
    bench_cover cover;
} bench_picture;

typedef enum bench_kind {
    /* From files. */
    BENCH_GROUND,
    BENCH_PROP,
    BENCH_ACTOR,
    /* Made from those, or from nothing. */
    BENCH_KEYED_ACTOR,
    BENCH_ACTOR_CROP,
    BENCH_SQUARE,
    BENCH_TILE,
    BENCH_BLOB,
    BENCH_LAYER,
    BENCH_LIGHT,
    BENCH_KIND_COUNT
} bench_kind;

typedef struct bench_art {
    bench_picture pictures[BENCH_MAX_PICTURES];
    int32_t count;
    int32_t by_kind[BENCH_KIND_COUNT][BENCH_MAX_PICTURES]; /* Numbers of pictures. */
    int32_t kind_counts[BENCH_KIND_COUNT];
} bench_art;

bench_art *bench_art_create(void);
void bench_art_destroy(bench_art *art);

/* Adds a copy of part of an image. */
void bench_art_cut(bench_art *art, bench_kind kind, const luc_image *image, luc_rect area,
                   luc_point foot);

/* Adds the ground, props and actors of the corpus if LUCERO_CORPUS is set, else the island's. */
void bench_art_load_files(bench_art *art);

/* The ways that peers want a picture's pixels. The caller frees the result. */
luc_pixel *bench_picture_keyed(const bench_picture *picture);
luc_pixel *bench_picture_premultiplied_565(const bench_picture *picture);
luc_color *bench_picture_premultiplied(const bench_picture *picture);

static inline size_t bench_picture_area(const bench_picture *picture)
{
    return (size_t)picture->width * (size_t)picture->height;
}

/* 0 is blue, 1 green, 2 red and 3 alpha. */
static inline uint32_t bench_channel(luc_color color, int channel)
{
    return color >> 8 * channel & 255;
}

static inline uint32_t bench_alpha(luc_color color)
{
    return color >> 24;
}

#endif
