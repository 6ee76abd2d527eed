/* Times a tick of a crowd with a BASIC Update each, beside SDL2 drawing the `town` frame.
 * docs/performance.md describes the method. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lucero/lucero.h>

#include "bench/painter.h"

enum {
    CELLS_PER_ENTITY = 4,
    WARMING_TICKS = 60,
    TIMED_TICKS = 120
};

typedef struct crowd {
    const char *name;
    bool is_isometric;
    int32_t count;

    char *map;
    size_t map_bytes;
    double start_us, total_us, best_us;
    int32_t survivor_count, meeting_count;
} crowd;

/* Isometric, one cell in twelve is a wall. From the side, every fourth row is a floor with gaps. */
static bool is_wall(const crowd *run, int32_t side, int32_t x, int32_t y)
{
    luc_random chance = {(uint64_t)y << 32 | (uint32_t)x};
    luc_random_next(&chance);
    if (run->is_isometric)
        return luc_random_range(&chance, 0, 11) == 0;
    return y == side - 1 || (y % 4 == 3 && luc_random_range(&chance, 0, 11) != 0);
}

static void write_walkers(FILE *text, const crowd *run, int32_t side)
{
    bool *is_taken = bench_alloc((size_t)side * (size_t)side, sizeof *is_taken);
    luc_random chance = {1};
    for (int32_t id = 1; id <= run->count;) {
        const int32_t cell = luc_random_range(&chance, 0, side * side - 1);
        const int32_t x = cell % side, y = cell / side;
        if (is_taken[cell] || is_wall(run, side, x, y))
            continue;
        is_taken[cell] = true;
        fprintf(text, "<object id='%d' type='Walker' x='%d' y='%d'><point/></object>\n", id++,
                x * 32 + 16, y * 32 + (run->is_isometric ? 16 : 32));
    }
    free(is_taken);
}

static void write_map(crowd *run)
{
    const int32_t side = (int32_t)luc_square_root((uint64_t)run->count * CELLS_PER_ENTITY);
    FILE *text = bench_require(open_memstream(&run->map, &run->map_bytes), "out of memory");
    fprintf(text,
            "<map orientation='%s' width='%d' height='%d' tilewidth='%d' tileheight='32'>\n"
            "<tileset firstgid='1' name='ground' tilewidth='64' tileheight='32'>"
            "<image source='ground.png'/><tile id='1'><properties>"
            "<property name='solid' type='bool' value='true'/></properties></tile></tileset>\n"
            "<layer name='ground' width='%d' height='%d'><data encoding='csv'>",
            run->is_isometric ? "isometric" : "orthogonal", side, side, run->is_isometric ? 64 : 32,
            side, side);
    for (int32_t cell = 0; cell < side * side; cell++)
        fprintf(text, "%s%d", cell ? "," : "",
                is_wall(run, side, cell % side, cell / side) ? 2 : run->is_isometric);
    fputs("</data></layer>\n<objectgroup name='crowd'>\n", text);
    write_walkers(text, run, side);
    fputs("</objectgroup></map>\n", text);
    fclose(text);
}

static bool open_file(void *user, const char *path, luc_file *file, luc_error *err)
{
    const crowd *run = user;
    *file = (luc_file){.bytes = (const uint8_t *)run->map, .size_bytes = run->map_bytes};
    return strcmp(path, "crowd.tmx") == 0 ||
           luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no %s", path);
}

/* All of a tick's scripts, movement and collection fall between these two. */
static void begin_tick(luc_engine *engine, void *user)
{
    (void)engine;
    ((crowd *)user)->start_us = bench_clock_us();
}

static void end_tick(const luc_engine *engine, void *user, luc_canvas *screen)
{
    (void)screen;
    crowd *run = user;
    if (luc_engine_ticks(engine) >= WARMING_TICKS)
        run->total_us += bench_clock_us() - run->start_us;
}

static bool report(luc_call *call)
{
    crowd *run = call->user;
    run->survivor_count = luc_value_long(call->args[0]);
    run->meeting_count = luc_value_long(call->args[1]);
    return true;
}

static void time_crowd(crowd *run)
{
    static const luc_native rows[] = {
        {"Sub Report(count As Long, meetings As Long)", report, "Tells how it went."}, {0}};
    static const luc_library library = {.title = "Benchmark", .natives = rows};
    static const luc_library *const libraries[] = {&library, NULL};
    char name[] = "entities", video[] = "--video=headless", mod[] = "--mod=" BENCH_ISLAND_FOLDER;
    char frames[32];
    snprintf(frames, sizeof frames, "--frames=%d", WARMING_TICKS + TIMED_TICKS);
    char *words[] = {name, video, mod, frames, NULL};
    const luc_script_desc desc = {.libraries = libraries,
                                  .game = {.path = BENCH_CROWD_SCRIPT,
                                           .files = {.open = open_file, .user = run},
                                           .update = begin_tick,
                                           .draw = end_tick,
                                           .user = run}};
    run->total_us = 0;
    if (luc_script_main((int)LUC_COUNT_OF(words) - 1, words, &desc) != 0 ||
        run->survivor_count != run->count || run->meeting_count < run->count)
        bench_fail("of %d entities, %d are left, and they met %d times", run->count,
                   run->survivor_count, run->meeting_count);
    if (run->best_us == 0 || run->total_us / TIMED_TICKS < run->best_us)
        run->best_us = run->total_us / TIMED_TICKS;
}

/* The best of SDL2's modes, and of `best_us`. */
static double time_town(const bench_scene *scene, double best_us)
{
    bench_job job = {.scene = scene, .target.frame = bench_alloc(BENCH_PIXELS, sizeof(luc_pixel))};
    for (; bench_sdl_painter.mode_names[job.mode]; job.mode++) {
        void *state = bench_sdl_painter.open(&job);
        for (int32_t pass = 0; state && pass < 4; pass++) {
            const double start_us = bench_clock_us();
            for (int32_t frame = 0; frame < BENCH_FRAMES; frame++)
                bench_sdl_painter.paint(state, frame);
            const double frame_us = (bench_clock_us() - start_us) / BENCH_FRAMES;
            best_us = best_us == 0 || frame_us < best_us ? frame_us : best_us;
        }
        if (state)
            bench_sdl_painter.close(state);
    }
    free(job.target.frame);
    return best_us;
}

int main(int argc, char **argv)
{
    const int32_t round_count = argc > 1 && strcmp(argv[1], "--quick") == 0 ? 1 : 7;
    crowd crowds[] = {{.name = "isometric", .is_isometric = true, .count = 1000},
                      {.name = "isometric", .is_isometric = true, .count = 10000},
                      {.name = "side", .count = 1000},
                      {.name = "side", .count = 10000}};
    bench_art *art = bench_art_create();
    bench_scene *town = bench_scene_create(&(bench_row){.name = "town", .layout = BENCH_TOWN}, art);
    double town_us = 0;
    for (int32_t round = 0; round < round_count; round++) {
        town_us = time_town(town, town_us);
        for (crowd *run = crowds; run < crowds + LUC_COUNT_OF(crowds); run++) {
            if (!run->map)
                write_map(run);
            time_crowd(run);
        }
    }

    printf("SDL2's town frame: %.0f us\nview\tentities\tus a tick\ttouches a tick\n", town_us);
    for (const crowd *run = crowds; run < crowds + LUC_COUNT_OF(crowds); run++) {
        const bool is_larger = (run - crowds) % 2;
        printf("%s\t%d\t%.0f\t%d\t%.2f times %s\n", run->name, run->count, run->best_us,
               run->meeting_count / (WARMING_TICKS + TIMED_TICKS),
               run->best_us / (is_larger ? run[-1].best_us : town_us),
               is_larger ? "the row above" : "SDL2's frame");
        free(run->map);
    }
    free(town);
    bench_art_destroy(art);
    return EXIT_SUCCESS;
}
