#include "raster/patch.h"

#include <string.h>

#include "raster/canvas.h"
#include "raster/sprite.h"

/* Where a texel of the picture goes. */
static ptrdiff_t index_of(luc_rect area, int32_t stride, int32_t x, int32_t y)
{
    return LUC_PATCH_MARGIN + (y - area.y) * stride + (x - area.x);
}

/* Chunks move whole. What hangs over the area falls in a margin. */
LUC_INLINE void unpack_chunks(luc_patch *patch, const luc_runs *runs, int32_t chunk_width)
{
    const luc_rect area = patch->area;
    const int32_t stride = patch->stride;
    const luc_texels texels = runs->texels;
    const luc_run_place *places = runs->places;
    const size_t count = (size_t)chunk_width;
    const size_t end = runs->row_runs[area.y + area.height];
    for (size_t run = runs->row_runs[area.y]; run < end; run++) {
        const luc_run_place place = places[run];
        if (place.x <= area.x - chunk_width || place.x >= area.x + area.width)
            continue;
        const ptrdiff_t index = index_of(area, stride, place.x, place.y);
        memcpy(patch->colors + index, texels.colors + run * count, count * sizeof(luc_pixel));
        if (texels.clearness)
            memcpy(patch->clearness + index, texels.clearness + run * count, count);
        else if (patch->cover == LUC_COVER_SOFT)
            memset(patch->clearness + index, 0, count);
    }
}

static void unpack_spans(luc_patch *patch, const luc_runs *runs)
{
    const luc_rect area = patch->area;
    const uint32_t end = runs->row_runs[area.y + area.height];
    ptrdiff_t offset = (ptrdiff_t)runs->row_texels[area.y];
    for (uint32_t run = runs->row_runs[area.y]; run < end; offset += runs->lengths[run++]) {
        const luc_run_place place = runs->places[run];
        const int32_t left = luc_max(place.x, area.x);
        const int32_t right = luc_min(place.x + runs->lengths[run], area.x + area.width);
        if (left >= right)
            continue;
        const ptrdiff_t from = offset + (left - place.x);
        const ptrdiff_t index = index_of(area, patch->stride, left, place.y);
        const size_t count = (size_t)(right - left);
        memcpy(patch->colors + index, runs->texels.colors + from, count * sizeof(luc_pixel));
        if (runs->texels.clearness)
            memcpy(patch->clearness + index, runs->texels.clearness + from, count);
        else if (patch->cover == LUC_COVER_SOFT)
            memset(patch->clearness + index, 0, count);
    }
}

static void unpack_sprite(luc_patch *patch, const luc_sprite *sprite)
{
    const size_t count = (size_t)patch->stride * (size_t)patch->area.height + LUC_PATCH_MARGIN;
    memset(patch->colors, sprite->key & 255, count * sizeof(luc_pixel));
    if (sprite->cover == LUC_COVER_SOFT)
        memset(patch->clearness, LUC_CLEAR, count);
    if (sprite->is_packed) {
        luc_packed_unpack(patch->colors + LUC_PATCH_MARGIN, patch->clearness + LUC_PATCH_MARGIN,
                          patch->stride, &sprite->packed, patch->area);
        return;
    }
    for (const luc_runs *runs = sprite->runs; runs < sprite->runs + LUC_RUNS_LIST_COUNT; runs++) {
        if (!runs->places)
            continue;
        if (runs->lengths)
            unpack_spans(patch, runs);
        else if (sprite->kernels->chunk_width == 16)
            unpack_chunks(patch, runs, 16);
        else
            unpack_chunks(patch, runs, 8);
    }
}

static void unpack_canvas(luc_patch *patch, const luc_canvas *canvas)
{
    const luc_rect area = patch->area;
    for (int32_t y = area.y; y < area.y + area.height; y++)
        memcpy(patch->colors + index_of(area, patch->stride, area.x, y),
               luc_target_at(&canvas->target, area.x, y), (size_t)area.width * sizeof(luc_pixel));
}

void luc_patch_unpack(luc_patch *patch, const luc_command *command, luc_rect area)
{
    patch->area = area;
    patch->stride = area.width + LUC_PATCH_MARGIN;
    if (command->kind == LUC_COMMAND_SPRITE) {
        const luc_sprite *sprite = command->source;
        patch->cover = sprite->cover;
        unpack_sprite(patch, sprite);
    } else {
        patch->cover = LUC_COVER_SOLID;
        unpack_canvas(patch, command->source);
    }
}
