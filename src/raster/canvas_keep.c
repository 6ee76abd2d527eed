/* A canvas in a stash. Its pixels are rows with no padding, each pixel's low byte first. */
#include <string.h>

#include "base/stash.h"
#include "raster/canvas.h"

static bool is_low_byte_first(void)
{
    return *(const uint8_t *)&(luc_pixel){1} == 1;
}

static void copy_row(uint8_t *to, const uint8_t *from, size_t size_bytes)
{
    if (is_low_byte_first())
        memcpy(to, from, size_bytes);
    for (size_t index = 0; !is_low_byte_first() && index < size_bytes; index++)
        to[index] = from[index ^ 1];
}

static void save_pixels(luc_stash *stash, luc_bitmap bitmap)
{
    const size_t row_bytes = (size_t)bitmap.width * sizeof(luc_pixel);
    size_t size_bytes = row_bytes * (size_t)bitmap.height;
    const uint8_t *rows = (const uint8_t *)bitmap.pixels;
    if (!is_low_byte_first() || bitmap.stride_bytes != row_bytes) {
        uint8_t *packed = luc_arena_alloc(&stash->arena, size_bytes, 1, luc_stash_error(stash));
        for (size_t row = 0; packed && row < (size_t)bitmap.height; row++)
            copy_row(packed + row * row_bytes, rows + row * bitmap.stride_bytes, row_bytes);
        rows = packed;
    }
    luc_stash_bytes(stash, "pixels", rows, &size_bytes);
}

static void load_pixels(luc_stash *stash, luc_canvas *canvas)
{
    const luc_bitmap bitmap = luc_canvas_bitmap(canvas);
    const size_t row_bytes = (size_t)bitmap.width * sizeof(luc_pixel);
    size_t size_bytes = 0;
    const uint8_t *packed = luc_stash_bytes(stash, "pixels", NULL, &size_bytes);
    if (size_bytes != row_bytes * (size_t)bitmap.height) {
        luc_stash_refuse(stash, "the picture", "of the canvas's size");
        return;
    }
    uint8_t *rows = (uint8_t *)luc_canvas_edit(canvas);
    for (size_t row = 0; row < (size_t)bitmap.height; row++)
        copy_row(rows + row * bitmap.stride_bytes, packed + row * row_bytes, row_bytes);
}

static void keep_canvas(luc_stash *stash, luc_canvas *canvas)
{
    static const char *const blends[] = {"normal", "add", "multiply", NULL};
    luc_size size = canvas->size;
    LUC_STASH(stash, "size", &size);
    if (size.width != canvas->size.width || size.height != canvas->size.height)
        luc_stash_refuse(stash, "the picture", "of the canvas's size");
    if (stash->omits_pixels)
        return;
    if (stash->is_loading)
        load_pixels(stash, canvas);
    else
        save_pixels(stash, luc_canvas_bitmap(canvas));
    luc_rect clip = canvas->clip;
    LUC_STASH(stash, "clip", &clip);
    if (stash->is_loading)
        luc_canvas_set_clip(canvas, clip);
    canvas->blend = (luc_blend)luc_stash_choice(stash, "blend", canvas->blend, blends);
    LUC_STASH(stash, "layer", &canvas->order.layer);
    LUC_STASH(stash, "depth", &canvas->order.depth);
}

void luc_stash_canvas(luc_stash *stash, const char *name, luc_canvas *canvas)
{
    if (canvas->tape)
        luc_error_set(luc_stash_error(stash), LUC_ERR_ARGUMENT,
                      "a screen cannot be stored: it holds draws, not pixels");
    if (luc_stash_enter(stash, name) && !luc_stash_has_failed(stash))
        keep_canvas(stash, canvas);
    luc_stash_leave(stash);
}
