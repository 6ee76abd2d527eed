/* Times frames on one thread and on more, by the wall clock. docs/performance.md has the method. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <lucero/draw.h>

#include "bench/painter.h"

enum {
    PASSES = 60,
    CONTENDERS = 2
};

typedef struct workload {
    bench_row row;
    int32_t repeats; /* Of the row's scene, across and down. */
} workload;

typedef struct stage {
    const workload *work;
    bench_scene *scene;
    luc_sprite *sprites[BENCH_MAX_PICTURES];
    luc_canvas *light;
} stage;

static double wall_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static void draw_scene(const stage *self, luc_canvas *screen, int32_t frame, luc_point corner)
{
    const bench_list *list = &self->scene->submitted[frame];
    for (const bench_draw *draw = list->draws; draw < list->draws + list->count; draw++) {
        luc_canvas_set_order(screen, (luc_order){draw->order.layer, draw->order.depth + corner.y});
        luc_draw_sprite(screen, self->sprites[draw->picture], corner.x + draw->x,
                        corner.y + draw->y, NULL);
    }
    if (self->work->row.lit) {
        luc_canvas_set_order(screen, (luc_order){INT32_MAX, 0});
        luc_canvas_set_blend(screen, LUC_BLEND_MULTIPLY);
        luc_draw_canvas(screen, self->light, corner.x, corner.y, NULL);
        luc_canvas_set_blend(screen, LUC_BLEND_NORMAL);
    }
}

static luc_bitmap paint(const stage *self, luc_renderer *renderer, int32_t frame)
{
    if (!self->work->row.still)
        luc_renderer_invalidate(renderer);
    luc_canvas *screen = luc_renderer_begin(renderer);
    for (int32_t row = 0; row < self->work->repeats; row++) {
        for (int32_t column = 0; column < self->work->repeats; column++)
            draw_scene(self, screen, frame, (luc_point){column * BENCH_WIDTH, row * BENCH_HEIGHT});
    }
    luc_error err;
    const luc_frame *painted = luc_renderer_end(renderer, &err);
    if (!painted)
        bench_fail("%s", err.message);
    return painted->bitmap;
}

static void check_pixels(const stage *self, luc_renderer *const renderers[CONTENDERS])
{
    for (int32_t frame = 0; frame < BENCH_FRAMES; frame++) {
        const luc_bitmap alone = paint(self, renderers[0], frame);
        const luc_bitmap shared = paint(self, renderers[1], frame);
        if (memcmp(alone.pixels, shared.pixels, alone.stride_bytes * (size_t)alone.height) != 0)
            bench_fail("%s: threads change frame %d", self->work->row.name, frame);
    }
}

static void race(const stage *self, luc_context *ctx, size_t thread_count, int32_t pass_count)
{
    const luc_size size = {BENCH_WIDTH * self->work->repeats, BENCH_HEIGHT * self->work->repeats};
    luc_pixel *pixels[CONTENDERS];
    luc_renderer *renderers[CONTENDERS];
    for (size_t index = 0; index < CONTENDERS; index++) {
        pixels[index] = bench_alloc((size_t)size.width * (size_t)size.height, sizeof(luc_pixel));
        const luc_renderer_desc desc = {{size.width, size.height, .pixels = pixels[index]},
                                        .thread_count = index ? thread_count : 1};
        luc_error err;
        renderers[index] = bench_require(luc_renderer_create(ctx, &desc, &err), err.message);
    }
    check_pixels(self, renderers);

    double best_us[CONTENDERS] = {0};
    for (int32_t turn = 0; turn < pass_count * CONTENDERS; turn++) {
        const double start_us = wall_us();
        for (int32_t frame = 0; frame < BENCH_FRAMES; frame++)
            paint(self, renderers[turn % CONTENDERS], frame);
        const double frame_us = (wall_us() - start_us) / BENCH_FRAMES;
        if (turn < CONTENDERS || frame_us < best_us[turn % CONTENDERS])
            best_us[turn % CONTENDERS] = frame_us;
    }
    printf("%s\t%dx%d\t%.1f\t%.1f\t%.2f\n", self->work->row.name, size.width, size.height,
           best_us[0], best_us[1], best_us[0] / best_us[1]);
    for (size_t index = 0; index < CONTENDERS; index++) {
        luc_renderer_destroy(renderers[index]);
        free(pixels[index]);
    }
}

int main(int argc, char **argv)
{
    static const workload workloads[] = {
        {{.name = "town-lit", .layout = BENCH_TOWN, .lit = true}, 2},
        {{.name = "town-lit", .layout = BENCH_TOWN, .lit = true}, 1},
        {{.name = "town-still", .layout = BENCH_TOWN, .still = true}, 1},
        {{.name = "platformer", .layout = BENCH_PLATFORMER}, 1},
        {{.name = "empty"}, 1},
    };
    const bool is_quick = argc > 1 && strcmp(argv[1], "--quick") == 0;
    const long thread_count = argc > 1 && !is_quick ? strtol(argv[1], NULL, 10) : 2;
    if (argc > 2 || thread_count < 2 || thread_count > LUC_MAX_THREADS)
        bench_fail("usage: threads [--quick | THREADS], with 2 to %d threads", LUC_MAX_THREADS);

    luc_context *ctx = bench_context(LUC_CPU_AUTO);
    bench_art *art = bench_art_create();
    stage *self = bench_alloc(1, sizeof *self);
    for (int32_t index = 0; index < art->count; index++)
        self->sprites[index] = bench_sprite_create(ctx, &art->pictures[index], BENCH_PLAIN);

    printf("row\tsize\tus on 1 thread\tus on %ld\ttimes faster\n", thread_count);
    for (size_t index = 0; index < LUC_COUNT_OF(workloads); index++) {
        self->work = &workloads[index];
        self->scene = bench_scene_create(&self->work->row, art);
        self->light = bench_light_create(ctx, self->scene);
        race(self, ctx, (size_t)thread_count, is_quick ? 1 : PASSES);
        luc_canvas_destroy(self->light);
        free(self->scene);
    }
    for (int32_t index = 0; index < art->count; index++)
        luc_sprite_destroy(self->sprites[index]);
    free(self);
    bench_art_destroy(art);
    luc_context_destroy(ctx);
    return EXIT_SUCCESS;
}
