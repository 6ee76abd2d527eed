/* `make bench-triangles`, which docs/performance.md describes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "bench/options.h"
#include "bench/race.h"
#include "bench/surfaces.h"

/* A pixel is wrong if a channel is further than this from the reference, out of 255. Those on an
 * edge between texels or sheets may fall either way. */
#define CHANNEL_TOLERANCE 16
#define WRONG_PIXEL_TOLERANCE 0.015

typedef struct triangle_row {
    const char *name;
    int32_t triangle_pixels;
    bench_way way;
} triangle_row;

static const triangle_row rows[] = {
    {"12", 12},
    {"50", 50},
    {"200", 200},
    {"3200", 3200},
    {"12-arrays", 12, BENCH_ARRAYS},
    {"12-interleaved", 12, BENCH_INTERLEAVED},
    {"12-one-by-one", 12, BENCH_ONE_BY_ONE},
};

typedef struct triangle_race {
    bench_race race;
    luc_color *reference;
    bench_artist *artists[BENCH_MAX_CONTENDERS];
    size_t artist_count;
} triangle_race;

static const char *row_name(size_t row)
{
    return rows[row].name;
}

/* Of all threads, so that no contender can hide work in another. */
static double process_clock_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static double run_pass_us(void *state)
{
    bench_artist *artist = state;
    artist->draw(artist, SURFACES_FRAMES - 1);
    const double start_us = process_clock_us();
    for (int32_t frame = 0; frame < SURFACES_FRAMES; frame++)
        artist->draw(artist, frame);
    return (process_clock_us() - start_us) / SURFACES_FRAMES;
}

static double wrong_share(const luc_pixel *pixels, const luc_color *reference)
{
    const int32_t count = SURFACES_WIDTH * SURFACES_HEIGHT;
    int32_t wrong = 0;
    for (int32_t index = 0; index < count; index++) {
        const luc_color got = luc_pixel_to_color(pixels[index]), wanted = reference[index];
        int32_t worst = 0;
        for (int shift = 0; shift < 24; shift += 8)
            worst = luc_max(worst, abs((int)(got >> shift & 255) - (int)(wanted >> shift & 255)));
        wrong += worst > CHANNEL_TOLERANCE;
    }
    return (double)wrong / count;
}

static void save(const bench_race *race, const char *name, const luc_pixel *pixels)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/%s-%s.png", race->options->save_folder, race->row, name);
    luc_error err;
    luc_context *ctx = bench_context(LUC_CPU_AUTO);
    const luc_bitmap bitmap = {pixels, SURFACES_WIDTH, SURFACES_HEIGHT,
                               SURFACES_WIDTH * sizeof *pixels};
    if (!luc_bitmap_save_png(ctx, &bitmap, path, &err))
        bench_fail("%s", err.message);
    luc_context_destroy(ctx);
}

static void enter(triangle_race *self, bench_artist *artist, const char *name, luc_cpu cpu)
{
    self->artists[self->artist_count++] = artist;
    bench_contender contender = {.cpu = cpu, .run_pass_us = run_pass_us, .state = artist};
    snprintf(contender.name, sizeof contender.name, "%s", name);
    const luc_pixel *pixels = artist->draw(artist, 0);
    if (self->race.options->save_folder)
        save(&self->race, name, pixels);
    bench_race_enter(&self->race, &contender, wrong_share(pixels, self->reference),
                     WRONG_PIXEL_TOLERANCE);
}

#ifdef BENCH_HAVE_MESA
static void enter_peers(triangle_race *self, const bench_surfaces *scene)
{
    static const struct {
        const char *name;
        bench_mesa_mode mode;
    } modes[] = {{"mesa-buffers", {false, false}},
                 {"mesa-buffers-565", {false, true}},
                 {"mesa-list", {true, false}},
                 {"mesa-list-565", {true, true}}};
    for (size_t index = 0; index < LUC_COUNT_OF(modes); index++)
        enter(self, bench_mesa_artist(scene, modes[index].mode), modes[index].name, LUC_CPU_AUTO);
}
#else
static void enter_peers(triangle_race *self, const bench_surfaces *scene)
{
    (void)scene;
    fprintf(stderr, "bench: %s: no peer; install libosmesa6-dev and configure again\n",
            self->race.row);
}
#endif

static void enter_tiers(triangle_race *self, const bench_surfaces *scene)
{
    luc_cpu tiers[BENCH_MAX_TIERS];
    const size_t tier_count = bench_list_tiers(tiers, self->race.options);
    for (size_t index = 0; index < tier_count; index++)
        enter(self, bench_lucero_artist(scene, tiers[index], BENCH_MESH),
              luc_cpu_name(tiers[index]), tiers[index]);
    if (!self->race.options->without_peers)
        enter_peers(self, scene);
}

/* Another way of giving vertices has a mesh as its peer, and must give the very same pixels. */
static void enter_way(triangle_race *self, const bench_surfaces *scene, bench_way way)
{
    luc_cpu tiers[BENCH_MAX_TIERS];
    bench_list_tiers(tiers, self->race.options);
    bench_artist *artist = bench_lucero_artist(scene, tiers[0], way);
    bench_artist *mesh = bench_lucero_artist(scene, tiers[0], BENCH_MESH);
    enter(self, artist, luc_cpu_name(tiers[0]), tiers[0]);
    enter(self, mesh, "mesh", LUC_CPU_AUTO);
    if (memcmp(artist->draw(artist, 1), mesh->draw(mesh, 1),
               sizeof(luc_pixel) * SURFACES_WIDTH * SURFACES_HEIGHT) != 0)
        bench_fail("%s: the pixels are not those of a mesh", self->race.row);
}

/* False if a contender's picture was wrong. */
static bool run_row(const triangle_row *row, const bench_options *options)
{
    bench_surfaces scene = bench_surfaces_create(row->triangle_pixels);
    triangle_race self = {{row->name, options}, bench_surfaces_reference(&scene)};
    if (options->verbose)
        fprintf(stderr, "bench: %s: %zu triangles\n", row->name, scene.index_count / 3);
    if (row->way == BENCH_MESH)
        enter_tiers(&self, &scene);
    else
        enter_way(&self, &scene, row->way);
    bench_race_run(&self.race);

    for (size_t index = 0; index < self.artist_count; index++)
        self.artists[index]->destroy(self.artists[index]);
    free(self.reference);
    bench_surfaces_destroy(&scene);
    return !self.race.failed;
}

int main(int argc, char **argv)
{
    const bench_program program = {"triangles", "A row is named for the pixels in each triangle.",
                                   LUC_COUNT_OF(rows), row_name};
    bool chosen[LUC_COUNT_OF(rows)];
    const bench_options options = bench_parse_options(&program, argc, argv, chosen);
    bool all_right = true;
    for (size_t row = 0; row < LUC_COUNT_OF(rows); row++) {
        if (chosen[row])
            all_right &= run_row(&rows[row], &options);
    }
    return all_right ? EXIT_SUCCESS : EXIT_FAILURE;
}
