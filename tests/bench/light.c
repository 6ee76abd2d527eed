/* What light costs in a frame of 640x480. docs/performance.md describes the rows. */
#include <stdio.h>
#include <stdlib.h>

#include <lucero/lucero.h>

#include "bench/common.h"
#include "world/light/light.h"

enum {
    PASSES = 60,
    FRAMES = 32, /* In a pass. */
    COLUMNS = LUC_DEFAULT_WIDTH / 8 + 2,
    ROWS = LUC_DEFAULT_HEIGHT / 8 + 2,
    TORCHES = 4,
    ACTORS = 8
};

typedef enum row {
    MULTIPLY,
    MAP,
    STILL,
    FLICKER,
    WALK,
    TILE,
    ROW_COUNT
} row;

typedef struct rig {
    luc_canvas *frame, *picture;
    luc_light_level samples[ROWS * COLUMNS];
    luc_map *map;
    luc_sprite *figure;
    luc_world *world;
    luc_entity hero, torches[TORCHES];
} rig;

static luc_entity add(const rig *self, double x, double y, const luc_sprite *figure)
{
    const luc_entity entity =
        luc_world_spawn(self->world, NULL, (luc_vector){LUC_FIXED(x), LUC_FIXED(y), 0}, NULL);
    luc_entity_state *state = bench_require(luc_entity_edit(self->world, entity), "out of memory");
    state->sprite = figure;
    state->body = figure ? LUC_BODY_ACTOR : LUC_BODY_NONE;
    return entity;
}

static void open_dungeon(rig *self, luc_context *ctx, const char *corpus)
{
    char path[4096];
    luc_error err;
    snprintf(path, sizeof path, "%s/maps/flare/averguard_atrium.tmx", corpus);
    self->map = bench_require(luc_map_load(ctx, path, NULL, &err), err.message);
    luc_map_show_layer(self->map, luc_map_find_layer(self->map, "collision"), false);
    self->world = bench_require(luc_world_create(ctx, self->map, NULL, &err), err.message);
    luc_world_set_ambient(self->world, LUC_RGB(40, 40, 64), 0);
    luc_draw_clear(self->picture, LUC_WHITE);
    self->figure = bench_require(
        luc_sprite_capture(ctx, self->picture, &(luc_sprite_desc){.area = {0, 0, 24, 56}}, &err),
        err.message);

    for (int index = 0; index < TORCHES; index++)
        self->torches[index] = add(self, index % 2 ? 13.5 : 4.5, index < 2 ? 6.5 : 14.5, NULL);
    for (int index = 1; index < ACTORS; index++)
        add(self, index % 2 ? 10.5 : 7.5, 4.5 + 1.5 * index, self->figure);
    self->hero = add(self, 9, 9, self->figure);
    luc_entity_set_light(self->world, self->hero, &(luc_light){.radius = LUC_FIXED(7)}, NULL);
    luc_camera_edit(self->world)->dead_zone = (luc_size){0};
    luc_camera_follow(self->world, self->hero, 0);
}

static void change_tile(luc_map *map)
{
    const luc_point corner = {0, 0}, floor = {9, 9};
    const luc_map_cell next =
        luc_map_get_cell(map, 0, corner).tile ? (luc_map_cell){0} : luc_map_get_cell(map, 0, floor);
    if (!luc_map_set_cell(map, 0, corner, next, NULL))
        bench_fail("out of memory");
}

static double time_frame_us(rig *self, row which, int pass)
{
    for (int index = 0; which >= STILL && index < TORCHES; index++) {
        const luc_light torch = {LUC_RGB(255, 144, 64), LUC_FIXED(4),
                                 which == STILL ? 0 : LUC_FIXED(0.3)};
        luc_entity_set_light(self->world, self->torches[index], &torch, NULL);
    }
    if (which == WALK)
        luc_entity_edit(self->world, self->hero)->position.y += LUC_FIXED(pass % 2 ? -0.05 : 0.05);
    if (which == TILE)
        change_tile(self->map);
    if (which >= STILL && !luc_world_update(self->world, NULL))
        bench_fail("out of memory");

    const double start_us = bench_clock_us();
    if (which == MULTIPLY)
        luc_draw_canvas(self->frame, self->picture, 0, 0, NULL);
    else if (which == MAP)
        luc_draw_light(self->frame, &(luc_light_map){self->samples, COLUMNS, ROWS}, -(pass % 8), 0);
    else
        luc_light_draw(self->frame, self->world);
    return bench_clock_us() - start_us;
}

static double time_row_us(rig *self, row which)
{
    double best_us = 0;
    for (int pass = 0; pass < PASSES; pass++) {
        double sum_us = 0;
        for (int frame = 0; frame < FRAMES; frame++)
            sum_us += time_frame_us(self, which, which == MAP ? frame : pass);
        best_us = pass == 0 || sum_us < best_us ? sum_us : best_us;
    }
    return best_us / FRAMES;
}

static void time_tier(luc_cpu cpu, const char *corpus)
{
    static const char *const names[ROW_COUNT] = {"multiply", "map",  "still",
                                                 "flicker",  "walk", "tile"};
    luc_context *ctx = bench_context(cpu);
    rig *self = bench_alloc(1, sizeof *self);
    self->frame = bench_require(luc_canvas_create(ctx, NULL, NULL), "out of memory");
    self->picture = bench_require(luc_canvas_create(ctx, NULL, NULL), "out of memory");
    luc_canvas_set_blend(self->frame, LUC_BLEND_MULTIPLY);
    luc_random random = {1};
    for (size_t index = 0; index < LUC_COUNT_OF(self->samples); index++)
        self->samples[index] = luc_random_next(&random) & LUC_LIGHT_LEVEL(255, 255, 255);
    if (corpus)
        open_dungeon(self, ctx, corpus);

    for (row which = MULTIPLY; which < (corpus ? ROW_COUNT : STILL); which++)
        printf("%s/%s\t%.0f\n", names[which], luc_cpu_name(cpu), time_row_us(self, which));
    luc_world_destroy(self->world);
    luc_sprite_destroy(self->figure);
    luc_map_destroy(self->map);
    luc_canvas_destroy(self->picture);
    luc_canvas_destroy(self->frame);
    luc_context_destroy(ctx);
    free(self);
}

int main(void)
{
    const char *corpus = getenv("LUCERO_CORPUS");
    if (!corpus)
        fputs("Without LUCERO_CORPUS, the rows in a world are left out.\n", stderr);
    for (luc_cpu cpu = LUC_CPU_SCALAR; luc_cpu_name(cpu); cpu++) {
        if (luc_cpu_supported(cpu))
            time_tier(cpu, corpus);
    }
    return 0;
}
