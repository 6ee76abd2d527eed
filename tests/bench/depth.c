/* Times the ordering of a world's pictures. Each row is recorded on a screen by luc_draw_world, and
 * again unsorted, as luc_draw_map and a sprite for each entity; and its frame is painted whole. */
#include <lucero/renderer.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/common.h"
#include "support/figures.h"
#include "world/scene/stage.h"

typedef struct row {
    const char *name;
    const char *ground, *props; /* What random cells are picked from. */
    int32_t side, actor_count;
    bool jumps, is_out_of_sight;
} row;

static const row rows[] = {
    {"ground", ".", " ", 48, 0},
    {"town", ".", "tttt   ", 48, 100},
    {"town, large map", ".", "tttt   ", 1024, 100},
    {"terraces", "..1122<^", "     t", 48, 100},
    {"crowd", ".", "tttt   ", 48, 2000},
    {"larger crowd", ".", "tttt   ", 48, 8000},
    {"jumping crowd", ".", "tttt   ", 48, 2000, true},
    {"crowd out of sight", ".", "tttt   ", 48, 8000, false, true},
};

static test_show make_show(const row *wanted)
{
    luc_random random = {1};
    char *ground = test_random_cells(&random, wanted->side, wanted->side, wanted->ground);
    char *props = test_random_cells(&random, wanted->side, wanted->side, wanted->props);
    test_show show = test_show_make((test_world_desc){.view = LUC_VIEW_ISOMETRIC,
                                                      .layers = {{ground}, {props}},
                                                      .legend = "t solid",
                                                      .cell = {64, 32},
                                                      .world.screen = {640, 480}});
    free(ground);
    free(props);
    const luc_entity model =
        test_show_add(&show, test_box(0, 0, 0, 0.5, 0.5, 1.5), LUC_WHITE, 0.05);
    for (int32_t count = 0; count < wanted->actor_count; count++) {
        const int32_t x = luc_random_range(&random, 0, 639) + (wanted->is_out_of_sight ? 1000 : 0);
        luc_vector feet =
            luc_world_from_screen(show.world, (luc_point){x, luc_random_range(&random, 0, 479)}, 0);
        luc_terrain_ground(show.world->terrain, (luc_vector){feet.x, feet.y, LUC_FIXED(9)},
                           &feet.z);
        feet.z += wanted->jumps ? luc_random_range(&random, 0, LUC_FIXED(1)) : 0;
        luc_entity_state *state =
            luc_entity_edit(show.world, luc_world_spawn(show.world, NULL, feet, NULL));
        *state = *luc_entity_get(show.world, model);
        state->position = feet;
    }
    return show;
}

static void draw_unsorted(luc_canvas *canvas, const luc_world *world)
{
    const luc_point corner = luc_camera_corner(world);
    luc_draw_map(canvas, world->info.map, &(luc_map_view){.camera = corner});
    for (size_t place = 0; place < world->roster.order_count; place++) {
        const luc_likeness figure =
            luc_record_likeness(world, luc_record_at(world, world->roster.order[place]));
        luc_draw_sprite(canvas, figure.sprite, figure.at.x - corner.x, figure.at.y - corner.y,
                        &figure.style);
    }
}

static void keep_least(double *best_us, double start_us)
{
    const double spent_us = bench_clock_us() - start_us;
    *best_us = spent_us < *best_us ? spent_us : *best_us;
}

static void run(const row *wanted)
{
    test_show show = make_show(wanted);
    luc_renderer *renderer = luc_renderer_create(show.made.ctx, &bench_one_thread, NULL);
    double unsorted_us = 1e9;
    double sorted_us = 1e9;
    double painted_us = 1e9;
    size_t draw_count = 0;
    for (int32_t round = 0; round < 100; round++) {
        luc_canvas *screen = luc_renderer_begin(renderer);
        double start_us = bench_clock_us();
        draw_unsorted(screen, show.world);
        keep_least(&unsorted_us, start_us);

        screen = luc_renderer_begin(renderer);
        start_us = bench_clock_us();
        luc_draw_world(screen, show.world);
        keep_least(&sorted_us, start_us);
        draw_count = screen->tape->count;

        luc_renderer_invalidate(renderer);
        start_us = bench_clock_us();
        luc_renderer_end(renderer, NULL);
        keep_least(&painted_us, start_us);
    }
    printf("%s\t%zu\t%.1f\t%.1f\t%.0f\n", wanted->name, draw_count, unsorted_us, sorted_us,
           painted_us);
    luc_renderer_destroy(renderer);
    test_show_free(&show);
}

int main(int argument_count, char **arguments)
{
    puts("row\tdraws\tunsorted us\tsorted us\tpainting us");
    for (size_t index = 0; index < LUC_COUNT_OF(rows); index++) {
        if (argument_count < 2 || strcmp(arguments[1], rows[index].name) == 0)
            run(&rows[index]);
    }
    return 0;
}
