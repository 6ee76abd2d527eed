/* `make bench-video`: converting a 640x480 frame to RGB565 on each tier; and for a file, decoding.
 */
#include <stdio.h>
#include <stdlib.h>

#include "bench/common.h"
#include "formats/video/reel.h"
#include "formats/video/ycbcr.h"

enum {
    WIDTH = 640,
    HEIGHT = 480,
    ROUNDS = 300
};

typedef struct frame {
    uint8_t luma[HEIGHT][WIDTH], blue[HEIGHT / 2][WIDTH / 2], red[HEIGHT / 2][WIDTH / 2];
    luc_pixel pixels[HEIGHT][WIDTH];
} frame;

/* The colours are all in range, as nearly all of a real picture's are. */
static void fill(frame *picture)
{
    luc_random random = {1};
    for (size_t y = 0; y < HEIGHT; y++) {
        for (size_t x = 0; x < WIDTH; x++) {
            picture->luma[y][x] = (uint8_t)luc_random_range(&random, 70, 180);
            picture->blue[y / 2][x / 2] = (uint8_t)luc_random_range(&random, 100, 156);
            picture->red[y / 2][x / 2] = (uint8_t)luc_random_range(&random, 100, 156);
        }
    }
}

static double time_conversion_us(frame *picture, luc_cpu cpu)
{
    luc_ycbcr_loop *convert_row = luc_ycbcr_kernels_for(cpu)->paired;
    double best_us = 1e9;
    for (int round = 0; round < ROUNDS; round++) {
        const double start_us = bench_clock_us();
        for (size_t y = 0; y < HEIGHT; y++)
            convert_row(picture->pixels[y], picture->luma[y], picture->blue[y / 2],
                        picture->red[y / 2], WIDTH);
        const double span_us = bench_clock_us() - start_us;
        best_us = span_us < best_us ? span_us : best_us;
    }
    return best_us;
}

static void time_file(const char *path)
{
    luc_context *ctx = bench_context(LUC_CPU_AUTO);
    luc_footage footage;
    luc_error err;
    const double start_us = bench_clock_us();
    if (!luc_footage_open(ctx, &footage, path, &err))
        bench_fail("%s", err.message);
    const double opened_us = bench_clock_us();
    luc_reel *reel = bench_require(luc_reel_create(ctx, &footage, &err), err.message);
    const double ready_us = bench_clock_us();
    const int64_t count = luc_min64(footage.picture.frame_count, ROUNDS);
    while (luc_reel_step(reel, count - 1))
        luc_reel_develop(reel);
    printf("%s: %.0f us to open, %.0f us to read, decode and convert a frame\n", path,
           opened_us - start_us, (bench_clock_us() - ready_us) / (double)count);
    luc_reel_destroy(reel);
    luc_footage_close(ctx, &footage);
    luc_context_destroy(ctx);
}

int main(int argc, char **argv)
{
    frame *picture = bench_alloc(1, sizeof *picture);
    fill(picture);
    for (luc_cpu cpu = LUC_CPU_SCALAR; luc_cpu_name(cpu); cpu++) {
        if (luc_cpu_supported(cpu))
            printf("%-6s %6.1f us a frame\n", luc_cpu_name(cpu), time_conversion_us(picture, cpu));
    }
    free(picture);
    for (int index = 1; index < argc; index++)
        time_file(argv[index]);
    return EXIT_SUCCESS;
}
