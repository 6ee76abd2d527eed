/* A libFuzzer target for BMP. An input is an image file, which is made a sprite and drawn. */
#include <lucero/draw.h>

#include "fuzz/loading.h"

enum {
    CANVAS_SIDE = 24
};

static void draw(loading *load, const luc_sprite *sprite)
{
    const luc_canvas_desc desc = {.width = CANVAS_SIDE, .height = CANVAS_SIDE};
    luc_canvas *canvas = luc_canvas_create(load->ctx, &desc, NULL);
    require(canvas != NULL);
    luc_draw_sprite(canvas, sprite, -1, -1, NULL);
    const luc_style turned = {.scale_x = LUC_FIXED(-1.5), .angle_degrees = LUC_FIXED(30)};
    luc_draw_sprite(canvas, sprite, CANVAS_SIDE / 2, CANVAS_SIDE / 2, &turned);
    luc_canvas_destroy(canvas);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes)
{
    loading load;
    begin_loading(&load, bytes, size_bytes);
    const luc_sprite_desc desc = {.key = size_bytes % 3 ? 0 : LUC_BLACK, .dither = size_bytes % 2};
    luc_sprite *sprite = luc_sprite_load(load.ctx, "art", &desc, &load.err);
    if (succeeded(&load, sprite, "art: "))
        draw(&load, sprite);
    luc_sprite_destroy(sprite);
    return end_loading(&load);
}
