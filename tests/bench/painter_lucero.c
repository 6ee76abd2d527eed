/* Our own way, through the public API alone. */
#include "bench/painter.h"

#include <stdlib.h>
#include <string.h>

#include <lucero/draw.h>
#include <lucero/driver.h>
#include <lucero/renderer.h>

typedef struct painter {
    const bench_job *job;
    luc_context *ctx;
    luc_renderer *renderer;
    luc_canvas *frame, *light;
    luc_sprite *sprites[BENCH_MAX_PICTURES];
} painter;

luc_sprite *bench_sprite_create(luc_context *ctx, const bench_picture *picture, bench_effect effect)
{
    uint8_t(*rgba)[4] = bench_alloc(bench_picture_area(picture), sizeof *rgba);
    for (size_t index = 0; index < bench_picture_area(picture); index++) {
        for (int channel = 0; channel < 4; channel++)
            rgba[index][channel] =
                (uint8_t)bench_channel(picture->colors[index], channel < 3 ? 2 - channel : 3);
    }
    const luc_image image = {.rgba = *rgba, .width = picture->width, .height = picture->height};
    const luc_sprite_desc desc = {
        .origin = effect == BENCH_ROTATE ? bench_picture_center(picture) : (luc_point){0},
    };
    luc_error err;
    luc_sprite *sprite = bench_require(luc_sprite_create(ctx, &image, &desc, &err), err.message);
    free(rgba);
    return sprite;
}

luc_canvas *bench_light_create(luc_context *ctx, const bench_scene *scene)
{
    luc_error err;
    luc_canvas *canvas = bench_require(luc_canvas_create(ctx, NULL, &err), err.message);
    luc_pixel *light = bench_picture_keyed(bench_scene_light(scene));
    memcpy(luc_canvas_edit(canvas), light, BENCH_PIXELS * sizeof *light);
    free(light);
    return canvas;
}

static void *open_painter(const bench_job *job)
{
    const bench_scene *scene = job->scene;
    painter *self = bench_alloc(1, sizeof *self);
    self->job = job;
    self->ctx = bench_context((luc_cpu)job->mode);

    luc_error err;
    const luc_renderer_desc desc = {.target.pixels = job->target.frame, .thread_count = 1};
    if (job->task == BENCH_DRAW)
        self->renderer = bench_require(luc_renderer_create(self->ctx, &desc, &err), err.message);
    else
        self->frame = bench_require(luc_canvas_create(self->ctx, &desc.target, &err), err.message);

    self->light = bench_light_create(self->ctx, scene);
    for (int32_t index = 0; index < scene->art->count; index++) {
        if (scene->uses[index])
            self->sprites[index] =
                bench_sprite_create(self->ctx, &scene->art->pictures[index], scene->row->effect);
    }
    return self;
}

static void close_painter(void *state)
{
    painter *self = state;
    luc_renderer_destroy(self->renderer);
    luc_canvas_destroy(self->frame);
    luc_canvas_destroy(self->light);
    for (size_t index = 0; index < BENCH_MAX_PICTURES; index++)
        luc_sprite_destroy(self->sprites[index]);
    luc_context_destroy(self->ctx);
    free(self);
}

static void illuminate(const painter *self, luc_canvas *canvas)
{
    luc_canvas_set_order(canvas, (luc_order){INT32_MAX, 0});
    luc_canvas_set_blend(canvas, LUC_BLEND_MULTIPLY);
    luc_draw_canvas(canvas, self->light, 0, 0, NULL);
}

static void draw_list(const painter *self, luc_canvas *screen, const bench_list *list)
{
    static const luc_style styles[] = {
        [BENCH_HALF] = {.transparency = 128},
        [BENCH_TINT] = {.tint = BENCH_TINT_COLOR},
        [BENCH_FLIP] = {.flip_x = true},
        [BENCH_ENLARGE] = {.scale_x = LUC_FIXED(BENCH_SCALE), .scale_y = LUC_FIXED(BENCH_SCALE)},
        [BENCH_ROTATE] = {.angle_degrees = LUC_FIXED(BENCH_ANGLE_DEGREES)},
    };
    const bench_effect effect = self->job->scene->row->effect;
    const luc_style *style = effect == BENCH_PLAIN || effect == BENCH_ADD ? NULL : &styles[effect];
    luc_canvas_set_blend(screen, effect == BENCH_ADD ? LUC_BLEND_ADD : LUC_BLEND_NORMAL);

    for (const bench_draw *draw = list->draws; draw < list->draws + list->count; draw++) {
        const luc_sprite *sprite = self->sprites[draw->picture];
        const luc_point origin =
            effect == BENCH_ROTATE ? luc_sprite_origin(sprite) : (luc_point){0};
        /* Those without an order come first in a list. */
        if (draw->order.layer)
            luc_canvas_set_order(screen, draw->order);
        luc_draw_sprite(screen, sprite, draw->x + origin.x, draw->y + origin.y, style);
    }
}

static void render(const painter *self, int32_t frame)
{
    const bench_scene *scene = self->job->scene;
    if (!scene->row->still)
        luc_renderer_invalidate(self->renderer);
    luc_canvas *screen = luc_renderer_begin(self->renderer);
    if (scene->row->clears)
        luc_draw_clear(screen, BENCH_CLEAR_COLOR);
    draw_list(self, screen, &scene->submitted[frame]);
    if (scene->row->lit)
        illuminate(self, screen);

    luc_error err;
    if (!luc_renderer_end(self->renderer, &err))
        bench_fail("%s", err.message);
}

static void convert(const painter *self)
{
    const int32_t scale = self->job->scene->row->display_scale;
    const luc_surface display = {
        .pixels = self->job->target.display,
        .width = BENCH_WIDTH * scale,
        .height = BENCH_HEIGHT * scale,
        .stride_bytes = sizeof(luc_color) * BENCH_WIDTH * (size_t)scale,
        .format = {.size_bytes = 4, .red = {16, 8}, .green = {8, 8}, .blue = {0, 8}},
    };
    const luc_frame frame = {
        .bitmap = luc_canvas_bitmap(self->frame),
        .damage = &(luc_rect){0, 0, BENCH_WIDTH, BENCH_HEIGHT},
        .damage_count = 1,
    };
    const luc_placement placement = {.area = {0, 0, display.width, display.height}};
    luc_surface_present(self->ctx, &display, &placement, &frame);
}

static void paint(void *state, int32_t frame)
{
    const painter *self = state;
    if (self->job->task == BENCH_DRAW)
        render(self, frame);
    else if (self->job->task == BENCH_ILLUMINATE)
        illuminate(self, self->frame);
    else
        convert(self);
}

const bench_painter bench_lucero_painter = {NULL, open_painter, paint, close_painter};
