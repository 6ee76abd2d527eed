/* A video driver of your own, for a 128x96 panel that takes rows of big-endian RGB565 pixels, as
 * SPI displays do. A file plays the panel here.
 *
 *     cc custom_driver.c $(pkg-config --cflags --libs lucero) -o custom_driver
 *     ./custom_driver --frames 60 --set video.device=panel.raw --set video.rotation=180
 */
#include <lucero/draw.h>
#include <lucero/engine.h>

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum {
    PANEL_WIDTH = 128,
    PANEL_HEIGHT = 96
};

typedef struct panel {
    luc_context *ctx;
    FILE *bus;
    luc_size frame_size;
    luc_placement placement;
    uint16_t rows[PANEL_HEIGHT][PANEL_WIDTH];
} panel;

static void *open_panel(luc_context *ctx, const luc_video_config *config, luc_error *err)
{
    panel *const self = luc_alloc_zeroed(ctx, 1, sizeof *self, err);
    if (!self)
        return NULL;
    const char *const path = config->device ? config->device : "panel.raw";
    self->ctx = ctx;
    self->frame_size = config->size;
    self->placement = luc_placement_fit((luc_size){PANEL_WIDTH, PANEL_HEIGHT}, config->size,
                                        config->rotation_degrees);
    self->bus = fopen(path, "wb");
    if (!self->bus) {
        luc_error_set(err, LUC_ERR_DEVICE, "cannot open %s: %s", path, strerror(errno));
        luc_free(ctx, self);
        return NULL;
    }
    return self;
}

static void close_panel(void *state)
{
    panel *const self = state;
    fclose(self->bus);
    luc_free(self->ctx, self);
}

static bool present(void *state, const luc_frame *frame, luc_error *err)
{
    panel *const self = state;
    const luc_surface surface = {
        .pixels = self->rows,
        .width = PANEL_WIDTH,
        .height = PANEL_HEIGHT,
        .stride_bytes = sizeof self->rows[0],
        .format = {2, .red = {11, 5}, .green = {5, 6}, .blue = {0, 5}, .swaps_bytes = true},
    };
    luc_surface_present(self->ctx, &surface, &self->placement, frame);

    /* On a slow bus, send only what luc_placement_cover gives for each of frame->damage. */
    rewind(self->bus);
    if (fwrite(self->rows, sizeof self->rows, 1, self->bus) != 1 || fflush(self->bus) != 0)
        return luc_error_set(err, LUC_ERR_DEVICE, "cannot write to the panel: %s", strerror(errno));
    return true;
}

/* Touches come from the input driver, from 0 to 65535 along each side of the panel. */
static luc_point locate(void *state, luc_point touch)
{
    const panel *const self = state;
    const luc_point pixel = {touch.x * PANEL_WIDTH / 65536, touch.y * PANEL_HEIGHT / 65536};
    return luc_placement_locate(&self->placement, self->frame_size, pixel);
}

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    (void)user;
    luc_draw_clear(screen, LUC_RGB(0, 0, 255));
    luc_fill_circle(screen, (luc_point){(int32_t)(luc_engine_ticks(engine) % 64), 24}, 8,
                    LUC_RGB(255, 0, 0));
}

int main(int argc, char **argv)
{
    static const luc_video_driver driver = {.name = "panel",
                                            .open = open_panel,
                                            .close = close_panel,
                                            .present = present,
                                            .locate = locate};
    static const luc_video_driver *const drivers[] = {&driver, NULL};
    const luc_game game = {.width = 64, .height = 48, .draw = draw, .video_drivers = drivers};
    return luc_main(argc, argv, &game);
}
