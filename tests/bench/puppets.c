/* Times whole frames of a town in which characters walk in rings: the update, the draw, and the
 * painting of all of the screen. Usage: puppets ASSETS_FOLDER [ROW] */
#include <lucero/entity_model.h>
#include <lucero/renderer.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "bench/common.h"
#include "support/figures.h"

enum {
    FRAMES = 60,
    ROUNDS = 5
};

typedef struct row {
    const char *name;
    int32_t count;
    bool is_sprite, is_still, is_out_of_sight;
    luc_entity_model_desc desc;
} row;

static const row rows[] = {
    {"sprites", 20, .is_sprite = true},
    {"bare", 20, .desc.lacks_shadow = true},
    {"shadows", 20},
    {"shadows and outlines", 20, .desc.has_outline = true},
    {"still", 20, .is_still = true},
    {"sprites out of sight", 1000, .is_sprite = true, .is_out_of_sight = true},
    {"out of sight", 1000, .is_out_of_sight = true},
};

static void add_crowd(test_show *show, const row *wanted, const luc_model *model)
{
    luc_random random = {1};
    const luc_entity plain = test_show_add(show, test_box(0, 0, 0, 0.4, 0.4, 1.2), LUC_WHITE, 0);
    for (int32_t count = 0; count < wanted->count; count++) {
        const luc_point pixel = {luc_random_range(&random, 40, 600) +
                                     1000 * wanted->is_out_of_sight,
                                 luc_random_range(&random, 60, 460)};
        const luc_entity entity =
            luc_world_spawn(show->world, NULL, luc_world_from_screen(show->world, pixel, 0), NULL);
        if (wanted->is_sprite)
            luc_entity_edit(show->world, entity)->sprite =
                luc_entity_get(show->world, plain)->sprite;
        else
            luc_entity_set_model(show->world, entity, model, &wanted->desc, NULL);
        if (wanted->is_still)
            luc_figure_set_speed(luc_entity_figure(show->world, entity), 0);
    }
    luc_entity_remove(show->world, plain);
}

static void steer_crowd(luc_world *world, int32_t frame)
{
    const luc_entities all = luc_world_find_all(world, NULL);
    for (size_t index = 0; index < all.count; index++) {
        luc_entity_state *state = luc_entity_edit(world, all.items[index]);
        const luc_fixed degrees = (6 * frame + 47 * (int32_t)index) % 360 * LUC_FIXED_ONE;
        state->velocity = (luc_vector){luc_fixed_cos(degrees), luc_fixed_sin(degrees), 0};
        state->facing_degrees = degrees + LUC_FIXED(45);
    }
}

static double time_frames(const test_show *show, const row *wanted, luc_renderer *renderer)
{
    const double start_us = bench_clock_us();
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        if (!wanted->is_still)
            steer_crowd(show->world, frame);
        luc_world_update(show->world, NULL);
        luc_draw_world(luc_renderer_begin(renderer), show->world);
        luc_renderer_invalidate(renderer);
        luc_renderer_end(renderer, NULL);
    }
    return (bench_clock_us() - start_us) / FRAMES;
}

static void run(const row *wanted, const luc_model *model)
{
    luc_random random = {1};
    char *ground = test_random_cells(&random, 48, 48, ".");
    char *props = test_random_cells(&random, 48, 48, "tttt   ");
    test_show show = test_show_make((test_world_desc){.view = LUC_VIEW_ISOMETRIC,
                                                      .layers = {{ground}, {props}},
                                                      .legend = "t solid",
                                                      .cell = {64, 32},
                                                      .world.screen = {640, 480}});
    free(ground);
    free(props);
    add_crowd(&show, wanted, model);
    luc_renderer *renderer = luc_renderer_create(show.made.ctx, &bench_one_thread, NULL);
    double least_us = 1e9;
    for (int32_t round = 0; round < ROUNDS; round++) {
        const double spent_us = time_frames(&show, wanted, renderer);
        least_us = spent_us < least_us ? spent_us : least_us;
    }
    printf("%s\t%d\t%.0f\n", wanted->name, (int)wanted->count, least_us);
    luc_renderer_destroy(renderer);
    test_show_free(&show);
}

int main(int argument_count, char **arguments)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/models/hero.glb", argument_count > 1 ? arguments[1] : "assets");
    luc_error err;
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_model *model = luc_model_load(ctx, path, &(luc_model_desc){.height = LUC_FIXED_ONE}, &err);
    if (!model) {
        fprintf(stderr, "%s\n", err.message);
        return 1;
    }
    puts("row\tentities\tframe us");
    for (size_t index = 0; index < LUC_COUNT_OF(rows); index++) {
        if (argument_count < 3 || strcmp(arguments[2], rows[index].name) == 0)
            run(&rows[index], model);
    }
    luc_model_destroy(model);
    luc_context_destroy(ctx);
    return 0;
}
