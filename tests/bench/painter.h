/* One library's way of doing a scene's work. */
#ifndef BENCH_PAINTER_H
#define BENCH_PAINTER_H

#include <lucero/sprite.h>

#include "bench/scene.h"

/* Neither buffer has padding. */
typedef struct bench_target {
    luc_pixel *frame;
    luc_color *display; /* XRGB8888: the frame's size times the row's display_scale. */
} bench_target;

typedef struct bench_job {
    const bench_scene *scene;
    bench_target target;
    bench_task task; /* For peers a lit scene is two jobs, so that each can go to the best. */
    int mode;        /* One of the painter's own; for us, the tier. */
} bench_job;

typedef struct bench_painter {
    const char *const *mode_names; /* Ends in NULL. */
    /* Converts the art, which is not timed. Returns NULL if the mode has no way to do the job, or
     * would do it just as another mode does. The job outlives the state. */
    void *(*open)(const bench_job *job);
    void (*paint)(void *state, int32_t frame);
    void (*close)(void *state);
} bench_painter;

extern const bench_painter bench_lucero_painter;
extern const bench_painter bench_sdl_painter;
extern const bench_painter bench_sdl_damage_painter; /* It counts on finding its last frame. */
extern const bench_painter bench_pixman_painter;
extern const bench_painter bench_allegro_painter;

/* The art as our painter holds it. */
luc_sprite *bench_sprite_create(luc_context *ctx, const bench_picture *picture,
                                bench_effect effect);
luc_canvas *bench_light_create(luc_context *ctx, const bench_scene *scene);

#endif
