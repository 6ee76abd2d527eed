/* Times a whole frame's way to small, turned and large RGB565 displays. With a row's number and a
 * count it only presents that many frames, for a tool that counts instructions. */
#include <lucero/driver.h>

#include <stdio.h>
#include <stdlib.h>

#include "bench/common.h"

enum {
    TIMED_FRAMES = 200
};

typedef struct row {
    luc_size frame, display;
    int32_t rotation_degrees;
} row;

static const row rows[] = {
    {{640, 480}, {640, 480}},     {{640, 480}, {480, 640}, 90}, {{640, 480}, {320, 240}},
    {{640, 480}, {240, 320}, 90}, {{640, 480}, {480, 320}},     {{640, 480}, {320, 480}, 90},
    {{640, 480}, {240, 240}},     {{640, 480}, {160, 128}},     {{320, 240}, {640, 480}},
    {{320, 240}, {1920, 1080}},
};

/* Returns the microseconds that it took. No pixel's colour changes the work. */
static double present(const luc_context *ctx, const row *job, long count)
{
    const size_t frame_stride_bytes = (size_t)job->frame.width * sizeof(luc_pixel);
    const size_t stride_bytes = (size_t)job->display.width * sizeof(luc_pixel);
    luc_pixel *const pixels = bench_alloc((size_t)job->frame.height, frame_stride_bytes);
    const luc_surface surface = {bench_alloc((size_t)job->display.height, stride_bytes),
                                 job->display.width,
                                 job->display.height,
                                 stride_bytes,
                                 {2, {11, 5}, {5, 6}, {0, 5}}};
    const luc_rect whole = {0, 0, job->frame.width, job->frame.height};
    const luc_frame frame = {{pixels, whole.width, whole.height, frame_stride_bytes}, &whole, 1};
    const luc_placement placement =
        luc_placement_fit(job->display, job->frame, job->rotation_degrees);

    const double start_us = bench_clock_us();
    while (count-- > 0)
        luc_surface_present(ctx, &surface, &placement, &frame);
    const double taken_us = bench_clock_us() - start_us;
    free(surface.pixels);
    free(pixels);
    return taken_us;
}

int main(int argc, char **argv)
{
    const size_t chosen = argc == 3 ? strtoul(argv[1], NULL, 10) : 0;
    if ((argc != 1 && argc != 3) || chosen >= LUC_COUNT_OF(rows))
        bench_fail("usage: panels [ROW COUNT], with a row below %zu", LUC_COUNT_OF(rows));

    luc_context *const ctx = bench_context(LUC_CPU_AUTO);
    if (argc == 3)
        present(ctx, &rows[chosen], strtol(argv[2], NULL, 10));
    for (size_t index = 0; argc == 1 && index < LUC_COUNT_OF(rows); index++) {
        const row *const job = &rows[index];
        printf("%zu  %dx%d on %4dx%-4d turned %2d  %6.0f us\n", index, (int)job->frame.width,
               (int)job->frame.height, (int)job->display.width, (int)job->display.height,
               (int)job->rotation_degrees, present(ctx, job, TIMED_FRAMES) / TIMED_FRAMES);
    }
    luc_context_destroy(ctx);
    return 0;
}
