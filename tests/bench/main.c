/* The benchmark's rows. docs/performance.md describes the method. */
#include <stdlib.h>

#include "bench/options.h"
#include "bench/rows.h"

static const bench_row frame_rows[] = {
    {"fill", .clears = true},
    {"opaque", .layout = BENCH_SCATTER, .kind = BENCH_SQUARE},
    {"keyed", .layout = BENCH_SCATTER, .kind = BENCH_KEYED_ACTOR},
    {"alpha", .layout = BENCH_SCATTER, .kind = BENCH_ACTOR},
    {"props", .layout = BENCH_SCATTER, .kind = BENCH_PROP},
    {"smoke", .layout = BENCH_SCATTER, .kind = BENCH_BLOB},
    {"half", .layout = BENCH_SCATTER, .kind = BENCH_KEYED_ACTOR, .effect = BENCH_HALF},
    {"add", .layout = BENCH_SCATTER, .kind = BENCH_BLOB, .effect = BENCH_ADD},
    {"tint", .layout = BENCH_SCATTER, .kind = BENCH_KEYED_ACTOR, .effect = BENCH_TINT},
    {"flip", .layout = BENCH_SCATTER, .kind = BENCH_KEYED_ACTOR, .effect = BENCH_FLIP},
    {"scale", .layout = BENCH_SCATTER, .kind = BENCH_KEYED_ACTOR, .effect = BENCH_ENLARGE},
    {"rotate", .layout = BENCH_SCATTER, .kind = BENCH_KEYED_ACTOR, .effect = BENCH_ROTATE},
    {"light", .task = BENCH_ILLUMINATE, .layout = BENCH_TOWN},
    {"xrgb", .task = BENCH_CONVERT, .layout = BENCH_TOWN, .display_scale = 1},
    {"xrgb2x", .task = BENCH_CONVERT, .layout = BENCH_TOWN, .display_scale = 2},
    {"town", .layout = BENCH_TOWN},
    {"town-lit", .layout = BENCH_TOWN, .lit = true},
    {"town-still", .layout = BENCH_TOWN, .still = true},
    {"swarm", .layout = BENCH_SWARM, .clears = true},
    {"platformer", .layout = BENCH_PLATFORMER},
};
static const char *const mix_rows[] = {"mix", "mix-pitch"};

#define FRAME_ROW_COUNT LUC_COUNT_OF(frame_rows)
#define ROW_COUNT (FRAME_ROW_COUNT + LUC_COUNT_OF(mix_rows))

static const char *row_name(size_t row)
{
    return row < FRAME_ROW_COUNT ? frame_rows[row].name : mix_rows[row - FRAME_ROW_COUNT];
}

int main(int argc, char **argv)
{
    const bench_program program = {"bench",
                                   "The art is the island's, or that in bench/ of $LUCERO_CORPUS.",
                                   ROW_COUNT, row_name};
    bool chosen[ROW_COUNT];
    const bench_options options = bench_parse_options(&program, argc, argv, chosen);

    bench_art *art = bench_art_create();
    bool all_right = true;
    for (size_t row = 0; row < ROW_COUNT; row++) {
        if (!chosen[row])
            continue;
        if (row < FRAME_ROW_COUNT)
            all_right &= bench_run_frame_row(&frame_rows[row], art, &options);
        else
            all_right &= bench_run_mix_row(row_name(row), row > FRAME_ROW_COUNT, &options);
    }
    bench_art_destroy(art);
    return all_right ? EXIT_SUCCESS : EXIT_FAILURE;
}
