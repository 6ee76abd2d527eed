#include "raster/canvas.h"

#include <lucero/firmware.h>

#include "base/context.h"
#include "base/rect.h"

/* A cache line, so that no vector of a full-width row straddles two. */
enum {
    PIXEL_ALIGNMENT_BYTES = 64,
    MAX_STRIDE_BYTES = 65536
};

static bool check_desc(const luc_canvas_desc *desc, luc_error *err)
{
    if (desc->width < 1 || desc->width > LUC_MAX_SIDE || desc->height < 1 ||
        desc->height > LUC_MAX_SIDE)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "cannot make a canvas of %dx%d: sides go from 1 to %d",
                             (int)desc->width, (int)desc->height, LUC_MAX_SIDE);

    const size_t row_bytes = (size_t)desc->width * sizeof(luc_pixel);
    if (desc->stride_bytes < row_bytes || desc->stride_bytes > MAX_STRIDE_BYTES ||
        desc->stride_bytes % sizeof(luc_pixel))
        return luc_error_set(
            err, LUC_ERR_ARGUMENT,
            "a stride of %zu bytes will not do: it must be even and from %zu to %d",
            desc->stride_bytes, row_bytes, MAX_STRIDE_BYTES);
    return true;
}

static luc_canvas *create(luc_context *ctx, const luc_canvas_desc *desc, int32_t band_rows,
                          luc_error *err)
{
    luc_canvas_desc full = desc ? *desc : (luc_canvas_desc){.pixels = NULL};
    full.width = full.width ? full.width : LUC_DEFAULT_WIDTH;
    full.height = full.height ? full.height : LUC_DEFAULT_HEIGHT;
    if (!full.stride_bytes)
        full.stride_bytes = (size_t)full.width * sizeof(luc_pixel);
    if (!check_desc(&full, err))
        return NULL;

    const int32_t row_count = band_rows ? luc_min(band_rows, full.height) : full.height;
    const size_t own_bytes =
        full.pixels ? 0 : full.stride_bytes * (size_t)row_count + PIXEL_ALIGNMENT_BYTES;
    luc_canvas *canvas = luc_alloc_zeroed(ctx, 1, sizeof *canvas + own_bytes, err);
    if (!canvas)
        return NULL;
    if (!full.pixels) {
        full.pixels = (luc_pixel *)(canvas + 1);
        full.pixels += -(uintptr_t)full.pixels % PIXEL_ALIGNMENT_BYTES / sizeof(luc_pixel);
    }

    canvas->size = (luc_size){full.width, full.height};
    canvas->target = (luc_target){full.pixels, (ptrdiff_t)(full.stride_bytes / sizeof(luc_pixel)),
                                  luc_kernels_for(ctx->cpu)};
    canvas->band_rows = band_rows ? row_count : 0;
    canvas->ctx = ctx;
    luc_canvas_reset(canvas);
    luc_canvas_edit(canvas);
    return canvas;
}

luc_canvas *luc_canvas_create(luc_context *ctx, const luc_canvas_desc *desc, luc_error *err)
{
    return create(ctx, desc, 0, err);
}

luc_canvas *luc_canvas_create_band(luc_context *ctx, const luc_canvas_desc *desc, int32_t row_count,
                                   luc_error *err)
{
    if (row_count > 0)
        return create(ctx, desc, row_count, err);
    luc_error_set(err, LUC_ERR_ARGUMENT, "a band needs 1 row or more, not %d", (int)row_count);
    return NULL;
}

void luc_canvas_move_band(luc_canvas *canvas, int32_t top)
{
    if (canvas->band_rows)
        canvas->target.top = luc_clamp(top, 0, canvas->size.height);
    luc_canvas_reset(canvas);
}

luc_rect luc_canvas_band(const luc_canvas *canvas)
{
    const int32_t rows_left = canvas->size.height - canvas->target.top;
    return (luc_rect){0, canvas->target.top, canvas->size.width,
                      canvas->band_rows ? luc_min(canvas->band_rows, rows_left) : rows_left};
}

void luc_canvas_destroy(luc_canvas *canvas)
{
    if (!canvas || canvas->tape)
        return;
    if (canvas->passes)
        canvas->passes->destroy(canvas);
    luc_free(canvas->ctx, canvas);
}

void luc_canvas_reset(luc_canvas *canvas)
{
    luc_canvas_reset_clip(canvas);
    canvas->blend = LUC_BLEND_NORMAL;
    canvas->order = (luc_order){0, 0};
}

luc_size luc_canvas_size(const luc_canvas *canvas)
{
    return canvas->size;
}

luc_bitmap luc_canvas_bitmap(const luc_canvas *canvas)
{
    return (luc_bitmap){canvas->target.pixels, canvas->size.width, luc_canvas_band(canvas).height,
                        (size_t)canvas->target.stride_pixels * sizeof(luc_pixel)};
}

luc_pixel *luc_canvas_edit(luc_canvas *canvas)
{
    canvas->version = ++canvas->ctx->last_version;
    return canvas->target.pixels;
}

void luc_canvas_set_clip(luc_canvas *canvas, luc_rect clip)
{
    luc_canvas_reset_clip(canvas);
    canvas->clip = luc_rect_clip(canvas->clip, clip);
}

void luc_canvas_reset_clip(luc_canvas *canvas)
{
    canvas->clip = luc_canvas_band(canvas);
}

luc_rect luc_canvas_clip(const luc_canvas *canvas)
{
    return canvas->clip;
}

void luc_canvas_set_blend(luc_canvas *canvas, luc_blend blend)
{
    canvas->blend = (unsigned)blend <= LUC_BLEND_MULTIPLY ? blend : LUC_BLEND_NORMAL;
}

luc_blend luc_canvas_blend(const luc_canvas *canvas)
{
    return canvas->blend;
}

void luc_canvas_set_order(luc_canvas *canvas, luc_order order)
{
    canvas->order = order;
}

luc_order luc_canvas_order(const luc_canvas *canvas)
{
    return canvas->order;
}
