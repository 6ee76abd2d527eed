/* What particles, tweens, timers and fades cost, as the best of many ticks at 640x480. */
#include <stdio.h>
#include <stdlib.h>

#include <lucero/lucero.h>

#include "bench/common.h"
#include "raster/haze.h"
#include "support/worlds.h"

enum {
    MANY = 10000,
    TICKS = 25
};

static test_world made;
static luc_renderer *renderer;
static luc_canvas *canvas;

static void update(void)
{
    luc_world_update(made.world, NULL);
}

static void draw(void)
{
    luc_renderer_invalidate(renderer);
    luc_draw_world(luc_renderer_begin(renderer), made.world);
    luc_renderer_end(renderer, NULL);
}

static void fade(void)
{
    luc_draw_veil(canvas, LUC_RGBA(0, 0, 0, 100));
}

static void report(const char *name, void (*work)(void))
{
    double best_us = 1e9;
    for (int tick = 0; tick < TICKS; tick++) {
        const double start_us = bench_clock_us();
        work();
        const double taken_us = bench_clock_us() - start_us;
        best_us = taken_us < best_us ? taken_us : best_us;
    }
    printf("%-40s %8.1f us\n", name, best_us);
}

static void reopen_world(void)
{
    luc_world_destroy(made.world);
    made.world = bench_require(luc_world_create(made.ctx, made.map, NULL, NULL), "no world");
}

static void scatter(const char *preset, int32_t count, luc_particle_impact impact)
{
    luc_particle_desc desc;
    luc_particle_preset_find(preset, &desc, NULL);
    desc.count = count;
    desc.life_ticks = 999;
    desc.width = LUC_FIXED(9);
    desc.impact = impact;
    reopen_world();
    luc_world_burst(made.world, &desc, (luc_anchor){.position = {LUC_FIXED(10), LUC_FIXED(10)}},
                    NULL);
}

static void time_timelines(void)
{
    static luc_fixed values[MANY];
    reopen_world();
    luc_timeline *timeline = luc_world_timeline(made.world);
    for (size_t index = 0; index < MANY; index++)
        luc_timeline_add_timer(timeline, &(luc_timer_desc){.ticks = 999}, NULL);
    report("10,000 timers that are not due", update);
    for (size_t index = 0; index < MANY / 10; index++) {
        const luc_tween_desc desc = {
            .value = &values[index], .to = LUC_FIXED_ONE, .ticks = 999, .easing = LUC_EASE_OUT};
        luc_timeline_add_tween(timeline, &desc, NULL);
    }
    report("1,000 tweens besides", update);
}

int main(void)
{
    char *cells = test_random_cells(&(luc_random){1}, 20, 20, "...................1");
    made = test_world_make(
        &(test_world_desc){.view = LUC_VIEW_ISOMETRIC, .layers = {{cells}}, .cell = {64, 32}});
    renderer = bench_require(luc_renderer_create(made.ctx, &bench_one_thread, NULL), "no renderer");
    canvas = bench_require(luc_canvas_create(made.ctx, NULL, NULL), "no canvas");

    report("a whole frame with no particles", draw);
    scatter("sparks", MANY, LUC_PARTICLE_PASSES);
    report("updating 10,000 sparks", update);
    scatter("sparks", MANY, LUC_PARTICLE_BOUNCES);
    report("updating 10,000 that bounce", update);
    report("a whole frame with them", draw);
    scatter("sparks", MANY / 10, LUC_PARTICLE_BOUNCES);
    report("a whole frame with 1,000 sparks", draw);
    scatter("fire", MANY / 10, LUC_PARTICLE_PASSES);
    report("a whole frame with 1,000 flames", draw);
    time_timelines();
    report("a step of a fade", fade);

    luc_canvas_destroy(canvas);
    luc_renderer_destroy(renderer);
    test_world_free(&made);
    free(cells);
    return 0;
}
