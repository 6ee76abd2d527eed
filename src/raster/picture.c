#include "raster/picture.h"

/* Draws runs with a call for each: long spans, and chunks in a clip that is narrower than one. */
__attribute__((noinline)) static void draw_runs_singly(const luc_kernels *kernels,
                                                       const luc_blit *blit, const luc_runs *runs,
                                                       luc_cover cover)
{
    luc_row_loop *draw_row = luc_row_loop_for(kernels, luc_recipe_for(&blit->ink, cover));
    const uint32_t first = runs->row_runs[blit->first_row];
    ptrdiff_t offset = runs->lengths ? (ptrdiff_t)runs->row_texels[blit->first_row]
                                     : (ptrdiff_t)first * kernels->chunk_width;

    for (uint32_t run = first; run < runs->row_runs[blit->end_row]; run++) {
        const luc_run_place place = runs->places[run];
        const int32_t length = runs->lengths ? runs->lengths[run] : kernels->chunk_width;
        const luc_run_part part = luc_run_clip(blit, place.x, length, blit->ink.mirrored);
        if (part.count > 0)
            draw_row(blit->pixels + (blit->row_zero + place.y * blit->row_step + part.x),
                     luc_texels_from(runs->texels, offset + part.skipped, cover),
                     (size_t)part.count, &blit->ink);
        offset += length;
    }
}

/* `ink` and `crosses_clip` are the blit's, given apart so that they can be constants. */
LUC_INLINE void draw_sprite(const luc_blit *blit, const luc_sprite *sprite, const luc_ink *ink,
                            bool crosses_clip)
{
    const luc_kernels *kernels = sprite->kernels;
    if (sprite->is_packed) {
        luc_packed_draw(blit, &sprite->packed, kernels);
        return;
    }
    const bool narrow = crosses_clip && blit->right - blit->left < kernels->chunk_width;
    /* A sprite with no holes can still end its rows in padded chunks. */
    const luc_cover partial = sprite->cover == LUC_COVER_SOFT ? LUC_COVER_SOFT : LUC_COVER_KEYED;
#pragma GCC unroll 3
    for (size_t list = 0; list < LUC_RUNS_LIST_COUNT; list++) {
        const luc_runs *runs = &sprite->runs[list];
        if (!runs->places)
            continue;
        const luc_cover cover = list == LUC_RUNS_BLENDED ? partial : LUC_COVER_SOLID;
        if (!LUC_HAS_RUNS_LOOPS || narrow || list == LUC_RUNS_LONG)
            draw_runs_singly(kernels, blit, runs, cover);
        else
            luc_runs_loop_for(kernels, luc_recipe_for(ink, cover), crosses_clip)(blit, runs);
    }
}

static void draw_canvas(const luc_blit *blit, const luc_canvas *canvas)
{
    luc_row_loop *draw_row =
        luc_row_loop_for(canvas->target.kernels, luc_recipe_for(&blit->ink, LUC_COVER_SOLID));
    const luc_run_part part = luc_run_clip(blit, 0, canvas->size.width, blit->ink.mirrored);
    for (int32_t row = blit->first_row; row < blit->end_row; row++)
        draw_row(blit->pixels + (blit->row_zero + row * blit->row_step + part.x),
                 (luc_texels){luc_target_at(&canvas->target, part.skipped, row), NULL},
                 (size_t)part.count, &blit->ink);
}

__attribute__((noinline)) static void paint_any(const luc_target *target,
                                                const luc_command *command, const luc_rect *area)
{
    const luc_sprite *sprite = command->kind == LUC_COMMAND_SPRITE ? command->source : NULL;
    const luc_size size = luc_picture_of(command).size;
    const luc_point corner = command->at;
    const luc_rect *bounds = &command->bounds;
    const bool mirrored = command->pose & LUC_FLIP_X;
    const bool upside_down = command->pose & LUC_FLIP_Y;

    const int32_t first = luc_max(area->y, bounds->y) - corner.y;
    const int32_t end = luc_min(area->y + area->height, bounds->y + bounds->height) - corner.y;
    /* Where the draw's clip did not cut the picture, only a chunk's padding passes its bounds.
     * That changes no pixel, so it may use all of the area and spare the edge cases. */
    int32_t left = area->x;
    int32_t right = area->x + area->width;
    if (bounds->width < size.width) {
        left = luc_max(left, bounds->x == corner.x ? left : bounds->x);
        const int32_t bounds_right = bounds->x + bounds->width;
        right = luc_min(right, bounds_right == corner.x + size.width ? right : bounds_right);
    }
    const int32_t reach = sprite ? sprite->reach : size.width;
    const int32_t reach_left = mirrored ? corner.x + size.width - reach : corner.x;

    luc_blit blit = {
        .pixels = target->pixels,
        .row_zero = luc_target_row(target, upside_down ? corner.y + size.height - 1 : corner.y),
        .row_step = upside_down ? -target->stride_pixels : target->stride_pixels,
        .column_zero = mirrored ? corner.x + size.width - 1 : corner.x,
        .first_row = upside_down ? size.height - end : first,
        .end_row = upside_down ? size.height - first : end,
        .left = left,
        .right = right,
        .crosses_clip = reach_left < left || reach_left + reach > right,
        .may_spill = target->has_gutters && right - left == area->width,
        .is_box = sprite && sprite->cover == LUC_COVER_SOLID,
        .ink = luc_ink_of(command),
    };
    blit.ink.mirrored = mirrored;
    if (sprite)
        draw_sprite(&blit, sprite, &blit.ink, blit.crosses_clip);
    else
        draw_canvas(&blit, command->source);
}

/* Most draws are of a sprite as it is, with nothing cut off. They need little of the above. */
static bool is_plain_and_whole(const luc_command *command, const luc_rect *area)
{
    if (command->kind != LUC_COMMAND_SPRITE || command->blend != LUC_BLEND_NORMAL ||
        command->opacity != LUC_CLEAR || command->pose || command->color != LUC_WHITE)
        return false;
    const luc_sprite *sprite = command->source;
    const luc_rect *bounds = &command->bounds;
    return bounds->width == sprite->visible.width && bounds->height == sprite->visible.height &&
           luc_rect_contains(*area,
                             (luc_rect){bounds->x, bounds->y, sprite->reach, bounds->height});
}

void luc_picture_paint(const luc_target *target, const luc_command *command, const luc_rect *area)
{
    if (!is_plain_and_whole(command, area)) {
        paint_any(target, command, area);
        return;
    }
    const luc_sprite *sprite = command->source;
    const luc_blit blit = {
        .pixels = target->pixels,
        .row_zero = luc_target_row(target, command->at.y),
        .row_step = target->stride_pixels,
        .column_zero = command->at.x,
        .end_row = sprite->visible.height,
        .left = area->x,
        .right = area->x + area->width,
        .is_box = sprite->cover == LUC_COVER_SOLID,
        .ink.key = sprite->key,
    };
    draw_sprite(&blit, sprite, &(const luc_ink){.blend = LUC_BLEND_NORMAL}, false);
}
