#include "bench/counter/display.h"

#include <stdlib.h>

#include "bench/common.h"
#include "common/stale.h"

typedef struct display {
    luc_context *ctx;
    luc_surface buffers[2];
    size_t back;
    luc_placement placement;
    luc_stale stale;
} display;

static void *open_display(luc_context *ctx, const luc_video_config *config, luc_error *err)
{
    (void)err;
    static const luc_pixel_format rgb565 = {2, {11, 5}, {5, 6}, {0, 5}};
    static const luc_pixel_format xrgb8888 = {4, {16, 8}, {8, 8}, {0, 8}};
    const luc_pixel_format format = config->depth_bits == 32 ? xrgb8888 : rgb565;
    const luc_size size = config->size;
    const size_t stride_bytes = (size_t)size.width * format.size_bytes;

    display *self = bench_alloc(1, sizeof *self);
    self->ctx = ctx;
    for (size_t index = 0; index < LUC_COUNT_OF(self->buffers); index++)
        self->buffers[index] = (luc_surface){bench_alloc((size_t)size.height, stride_bytes),
                                             size.width, size.height, stride_bytes, format};
    self->placement = luc_placement_fit(size, size, 0);
    luc_stale_reset(&self->stale, size);
    return self;
}

static void close_display(void *state)
{
    display *self = state;
    for (size_t index = 0; index < LUC_COUNT_OF(self->buffers); index++)
        free(self->buffers[index].pixels);
    free(self);
}

void bench_display_catch_up(void *state, const luc_frame *frame)
{
    display *self = state;
    const luc_frame lacking = luc_stale_take(&self->stale, self->back, frame);
    luc_surface_present(self->ctx, &self->buffers[self->back], &self->placement, &lacking);
}

static bool present(void *state, const luc_frame *frame, luc_error *err)
{
    (void)err;
    display *self = state;
    luc_stale_add(&self->stale, frame);
    bench_display_catch_up(self, frame);
    self->back ^= 1;
    return true;
}

const luc_video_driver bench_display = {
    .name = "memory",
    .open = open_display,
    .close = close_display,
    .present = present,
    .input_driver = "none",
    .audio_driver = "none",
    .unpaced = true,
};
