/* Opens, checks and times the contenders of a row that makes frames. */
#include "config.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/counter/counter.h"
#include "bench/race.h"
#include "bench/reference.h"
#include "bench/rows.h"

#define MAX_STAGES 32
#define LAST_FRAME (BENCH_FRAMES - 1)

static const bench_painter *const peers[] = {
#if LUC_HAVE_PEER_SDL
    &bench_sdl_painter,
#endif
#if LUC_HAVE_PEER_PIXMAN
    &bench_pixman_painter,
#endif
#if LUC_HAVE_PEER_ALLEGRO
    &bench_allegro_painter,
#endif
    NULL,
};

/* A painter, open for one job. */
typedef struct stage {
    const bench_painter *painter;
    bench_job job;
    void *state;
} stage;

/* What a contender runs for each frame. */
typedef struct pipeline {
    const stage *first, *light; /* `light` may be NULL. */
} pipeline;

typedef struct frame_race {
    bench_race race;
    const bench_scene *scene;
    luc_pixel *backdrop; /* What the frame holds before a contender's work. */
    luc_color *expected; /* And after its last frame. */
    luc_pixel *copy;     /* Where memcpy puts the backdrop. */
    stage stages[MAX_STAGES];
    size_t stage_count;
    pipeline pipelines[BENCH_MAX_CONTENDERS + 1];
} frame_race;

static void paint(const pipeline *steps, int32_t frame)
{
    steps->first->painter->paint(steps->first->state, frame);
    if (steps->light)
        steps->light->painter->paint(steps->light->state, frame);
}

static void paint_frames(const pipeline *steps)
{
    for (int32_t frame = 0; frame < BENCH_FRAMES; frame++)
        paint(steps, frame);
}

static double run_pass_us(void *state)
{
    /* The contender before this one has emptied the caches and retrained the branch predictor. */
    paint_frames(state);
    bench_count_begin();
    const double start_us = bench_clock_us();
    paint_frames(state);
    const double pass_us = bench_clock_us() - start_us;
    bench_count_end();
    return pass_us / BENCH_FRAMES;
}

/* Emulation is slow and its counts do not vary, so one frame tells which peer is worth a pass. */
static double count_one_frame(const stage *peer)
{
    paint(&(pipeline){peer, NULL}, 0);
    const double start = bench_clock_us();
    paint(&(pipeline){peer, NULL}, 0);
    return bench_clock_us() - start;
}

static const stage *cheapest_of(const stage *first, const stage *end)
{
    const stage *cheapest = NULL;
    double least = 0;
    for (const stage *peer = first; peer < end; peer++) {
        const double count = count_one_frame(peer);
        if (!cheapest || count < least) {
            cheapest = peer;
            least = count;
        }
    }
    return cheapest;
}

static size_t display_pixels(const bench_row *row)
{
    return BENCH_PIXELS * (size_t)row->display_scale * (size_t)row->display_scale;
}

static bench_target make_target(const bench_row *row)
{
    return (bench_target){bench_alloc(BENCH_PIXELS, sizeof(luc_pixel)),
                          bench_alloc(display_pixels(row), sizeof(luc_color))};
}

static void free_target(const bench_target *target)
{
    free(target->frame);
    free(target->display);
}

static void save_frame(const bench_race *race, const char *name, const luc_pixel *pixels)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s %s.png", race->options->save_folder, race->row, name);
    const luc_bitmap bitmap = {pixels, BENCH_WIDTH, BENCH_HEIGHT, BENCH_WIDTH * sizeof *pixels};
    luc_context *ctx = bench_context(LUC_CPU_AUTO);
    luc_error err;
    if (!luc_bitmap_save_png(ctx, &bitmap, path, &err))
        bench_fail("%s", err.message);
    luc_context_destroy(ctx);
}

static void check_and_enter(frame_race *self, pipeline steps, bench_contender *contender)
{
    const bench_row *row = self->scene->row;
    const bench_target *target = &steps.first->job.target;
    memcpy(target->frame, self->backdrop, BENCH_PIXELS * sizeof *target->frame);
    memset(target->display, 0, display_pixels(row) * sizeof *target->display);
    /* Those that may only repair their frame are checked after a whole pass. */
    const bool whole_pass = (contender->cpu || contender->is_yardstick) && row->task == BENCH_DRAW;
    for (int32_t frame = whole_pass ? 0 : LAST_FRAME; frame <= LAST_FRAME; frame++)
        paint(&steps, frame);
    if (self->race.options->save_folder)
        save_frame(&self->race, contender->name, target->frame);

    self->pipelines[self->race.count] = steps;
    contender->run_pass_us = run_pass_us;
    contender->state = &self->pipelines[self->race.count];
    bench_race_enter(&self->race, contender, bench_reference_error(self->expected, row, target),
                     bench_reference_tolerance(row, !contender->cpu));
}

static const stage *open_stage(frame_race *self, const bench_painter *painter, bench_job job)
{
    if (self->stage_count == MAX_STAGES)
        bench_fail("%s: over %d painters", self->race.row, MAX_STAGES);
    stage *opened = &self->stages[self->stage_count];
    *opened = (stage){.painter = painter, .job = job};
    opened->state = painter->open(&opened->job);
    self->stage_count += opened->state != NULL;
    return opened;
}

/* Each tier has a frame of its own, because a renderer counts on finding its last one there. */
static void enter_our_tiers(frame_race *self)
{
    const bench_row *row = self->scene->row;
    luc_cpu tiers[BENCH_MAX_TIERS];
    const size_t tier_count = bench_list_tiers(tiers, self->race.options);
    for (size_t index = 0; index < tier_count; index++) {
        const bench_job job = {self->scene, make_target(row), row->task, (int)tiers[index]};
        bench_contender contender = {.cpu = tiers[index]};
        snprintf(contender.name, sizeof contender.name, "Lucero %s", luc_cpu_name(tiers[index]));
        check_and_enter(self, (pipeline){open_stage(self, &bench_lucero_painter, job), NULL},
                        &contender);
    }
}

/* Returns the end of the stages that it opens. */
static const stage *open_peers(frame_race *self, bench_target target, bench_task task)
{
    for (const bench_painter *const *peer = peers; *peer; peer++) {
        for (int mode = 0; (*peer)->mode_names[mode]; mode++)
            open_stage(self, *peer, (bench_job){self->scene, target, task, mode});
    }
    return &self->stages[self->stage_count];
}

static const char *name_of(const stage *peer)
{
    return peer->painter->mode_names[peer->job.mode];
}

static const stage *fastest_of(const stage *first, const stage *end)
{
    if (bench_is_counted())
        return cheapest_of(first, end);
    const stage *fastest = NULL;
    double best_us = 0;
    for (int pass = 0; pass < 3; pass++) {
        for (const stage *peer = first; peer < end; peer++) {
            const double time_us = run_pass_us(&(pipeline){peer, NULL});
            if (!fastest || time_us < best_us) {
                fastest = peer;
                best_us = time_us;
            }
        }
    }
    return fastest;
}

/* In a lit scene, every peer's draws are followed by the fastest light of any peer. */
static void enter_peers(frame_race *self, bench_target target)
{
    const bench_row *row = self->scene->row;
    const stage *first = &self->stages[self->stage_count];
    const stage *end = open_peers(self, target, row->task);
    const stage *light =
        row->lit ? fastest_of(end, open_peers(self, target, BENCH_ILLUMINATE)) : NULL;
    if (bench_is_counted() && first < end) {
        first = cheapest_of(first, end);
        end = first + 1;
    }

    for (const stage *peer = first; peer < end; peer++) {
        bench_contender contender = {.cpu = LUC_CPU_AUTO};
        snprintf(contender.name, sizeof contender.name, "%s%s%s", name_of(peer), light ? " + " : "",
                 light ? name_of(light) : "");
        check_and_enter(self, (pipeline){peer, light}, &contender);
    }
}

#if LUC_HAVE_PEER_SDL
static void enter_sdl_with_damage(frame_race *self)
{
    const bench_painter *painter = &bench_sdl_damage_painter;
    for (int mode = 0; painter->mode_names[mode]; mode++) {
        const bench_job job = {self->scene, make_target(self->scene->row), BENCH_DRAW, mode};
        bench_contender contender = {.is_yardstick = true};
        snprintf(contender.name, sizeof contender.name, "%s", painter->mode_names[mode]);
        check_and_enter(self, (pipeline){open_stage(self, painter, job), NULL}, &contender);
    }
}
#endif

/* Through a pointer, so that the compiler cannot drop the copies that repeat. */
static void *(*const volatile copy_memory)(void *, const void *, size_t) = memcpy;

static double copy_pass_us(void *state)
{
    const frame_race *self = state;
    double start_us = 0;
    for (int32_t frame = -BENCH_FRAMES; frame < BENCH_FRAMES; frame++) {
        if (frame == 0)
            start_us = bench_clock_us();
        copy_memory(self->copy, self->backdrop, BENCH_PIXELS * sizeof *self->copy);
    }
    return (bench_clock_us() - start_us) / BENCH_FRAMES;
}

static void enter_yardsticks(frame_race *self)
{
    self->copy = bench_alloc(BENCH_PIXELS, sizeof *self->copy);
    const bench_contender copier = {"one frame's memcpy", .is_yardstick = true,
                                    .run_pass_us = copy_pass_us, .state = self};
    bench_race_enter(&self->race, &copier, 0, 0);
#if LUC_HAVE_PEER_SDL
    if (self->scene->row->still)
        enter_sdl_with_damage(self);
#endif
}

/* A row that does not draw works on its scene's last frame. */
static void prepare_reference(frame_race *self)
{
    const bench_row *row = self->scene->row;
    self->expected = bench_reference_draw(self->scene, LAST_FRAME);
    self->backdrop = bench_alloc(BENCH_PIXELS, sizeof *self->backdrop);
    for (size_t index = 0; row->task != BENCH_DRAW && index < BENCH_PIXELS; index++) {
        self->backdrop[index] = luc_color_to_pixel(self->expected[index]);
        self->expected[index] = luc_pixel_to_color(self->backdrop[index]);
    }
    if (row->lit || row->task == BENCH_ILLUMINATE)
        bench_reference_illuminate(self->expected, self->scene);
}

bool bench_run_frame_row(const bench_row *row, const bench_art *art, const bench_options *options)
{
    bench_scene *scene = bench_scene_create(row, art);
    const bench_target peers_target = make_target(row);
    frame_race self = {.race = {.row = row->name, .options = options}, .scene = scene};
    prepare_reference(&self);
    enter_our_tiers(&self);
    if (!options->without_peers)
        enter_peers(&self, peers_target);
    if (!options->without_peers && !bench_is_counted())
        enter_yardsticks(&self);
    bench_race_run(&self.race);

    for (const stage *opened = self.stages; opened < self.stages + self.stage_count; opened++) {
        opened->painter->close(opened->state);
        if (opened->job.target.frame != peers_target.frame)
            free_target(&opened->job.target);
    }
    free_target(&peers_target);
    free(self.expected);
    free(self.backdrop);
    free(self.copy);
    free(scene);
    return !self.race.failed;
}
