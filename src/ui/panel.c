/* A panel is cut into nine sprites when it is made. A piece that repeats is made long enough to
 * take few draws, and one that is the same all along its length repeats, which is cheaper than
 * stretching and looks no different. */
#include "ui/panel.h"

#include <lucero/draw.h>

#include <string.h>

#include "base/context.h"
#include "base/rect.h"
#include "raster/patch.h"
#include "raster/sprite.h"

enum {
    LEAST_TILE_SIDE = 64,
    MIDDLE = 1
};

typedef struct piece {
    luc_sprite *sprite; /* NULL if it has no area. */
    bool stretches_across, stretches_down;
} piece;

struct luc_panel {
    luc_context *ctx;
    int32_t widths[3], heights[3];
    piece pieces[3][3]; /* By row and column. */
};

static bool make_grid(luc_context *ctx, luc_texel_grid *grid, luc_size size, luc_error *err)
{
    const size_t count = (size_t)size.width * (size_t)size.height;
    *grid = (luc_texel_grid){.width = size.width, .height = size.height};
    grid->colors = luc_alloc_zeroed(ctx, count, sizeof(luc_pixel) + 1, err);
    if (!grid->colors)
        return false;
    grid->clearness = memset(grid->colors + count, LUC_CLEAR, count);
    return true;
}

static size_t index_in(const luc_texel_grid *grid, int32_t x, int32_t y)
{
    return (size_t)y * (size_t)grid->width + (size_t)x;
}

static void unpack_area(const luc_texel_grid *grid, const luc_sprite *sprite, luc_rect area)
{
    luc_patch patch;
    luc_patch_unpack(&patch, &(luc_command){.kind = LUC_COMMAND_SPRITE, .source = sprite}, area);
    const luc_texels texels = luc_patch_texels(&patch);
    for (int32_t y = 0; y < area.height; y++) {
        for (int32_t x = 0; x < area.width; x++) {
            const int32_t from = y * patch.stride + x;
            const bool is_soft = patch.cover == LUC_COVER_SOFT;
            if (!is_soft && patch.cover != LUC_COVER_SOLID && texels.colors[from] == sprite->key)
                continue;
            const size_t to =
                index_in(grid, sprite->visible.x + area.x + x, sprite->visible.y + area.y + y);
            grid->colors[to] = texels.colors[from];
            grid->clearness[to] = is_soft ? texels.clearness[from] : 0;
        }
    }
}

static void unpack(const luc_texel_grid *grid, const luc_sprite *sprite)
{
    const luc_rect all = {0, 0, sprite->visible.width, sprite->visible.height};
    const int32_t width = LUC_PATCH_MAX_WIDTH, height = luc_patch_max_height(width);
    for (int32_t y = 0; y < all.height; y += height) {
        for (int32_t x = 0; x < all.width; x += width)
            unpack_area(grid, sprite, luc_rect_intersect(all, (luc_rect){x, y, width, height}));
    }
}

/* Whether any texel of an area differs from the one a step further on. */
static bool varies(const luc_texel_grid *grid, luc_rect area, luc_point step)
{
    for (int32_t y = area.y; y < area.y + area.height - step.y; y++) {
        for (int32_t x = area.x; x < area.x + area.width - step.x; x++) {
            const size_t here = index_in(grid, x, y), next = index_in(grid, x + step.x, y + step.y);
            if (grid->colors[here] != grid->colors[next] ||
                grid->clearness[here] != grid->clearness[next])
                return true;
        }
    }
    return false;
}

static int32_t repeated_length(int32_t length, bool repeats)
{
    return repeats ? (int32_t)luc_ceil_div(LEAST_TILE_SIDE, length) * length : length;
}

static bool cut_piece(luc_panel *panel, const luc_texel_grid *whole, luc_point cell, luc_rect area,
                      bool is_tiled, luc_error *err)
{
    piece *made = &panel->pieces[cell.y][cell.x];
    made->stretches_across =
        cell.x == MIDDLE && !is_tiled && varies(whole, area, (luc_point){1, 0});
    made->stretches_down = cell.y == MIDDLE && !is_tiled && varies(whole, area, (luc_point){0, 1});
    const luc_size size = {repeated_length(area.width, cell.x == MIDDLE && !made->stretches_across),
                           repeated_length(area.height, cell.y == MIDDLE && !made->stretches_down)};
    luc_texel_grid grid;
    if (!make_grid(panel->ctx, &grid, size, err))
        return false;
    for (int32_t y = 0; y < size.height; y++) {
        for (int32_t x = 0; x < size.width; x++) {
            const size_t from = index_in(whole, area.x + x % area.width, area.y + y % area.height);
            grid.colors[index_in(&grid, x, y)] = whole->colors[from];
            grid.clearness[index_in(&grid, x, y)] = whole->clearness[from];
        }
    }
    const luc_sprite_desc desc = {.area = {0, 0, size.width, size.height}, .box = size};
    made->sprite = luc_sprite_pack(panel->ctx, &grid, &desc, err);
    luc_free(panel->ctx, grid.colors);
    return made->sprite != NULL;
}

static bool cut(luc_panel *panel, const luc_sprite *sprite, bool is_tiled, luc_error *err)
{
    luc_texel_grid whole;
    if (!make_grid(panel->ctx, &whole, sprite->box, err))
        return false;
    unpack(&whole, sprite);
    bool is_cut = true;
    for (int32_t row = 0, y = 0; row < 3; y += panel->heights[row++]) {
        for (int32_t column = 0, x = 0; column < 3 && is_cut; x += panel->widths[column++]) {
            const luc_rect area = {x, y, panel->widths[column], panel->heights[row]};
            is_cut = luc_rect_is_empty(area) ||
                     cut_piece(panel, &whole, (luc_point){column, row}, area, is_tiled, err);
        }
    }
    luc_free(panel->ctx, whole.colors);
    return is_cut;
}

static bool leaves_middle(int32_t length, int32_t before, int32_t after)
{
    return before >= 0 && after >= 0 && before < length && after < length - before;
}

luc_panel *luc_panel_create(luc_context *ctx, const luc_sprite *sprite, const luc_panel_desc *desc,
                            luc_error *err)
{
    const luc_size size = sprite->box;
    luc_panel_desc full = desc ? *desc : (luc_panel_desc){0};
    if (!full.left && !full.top && !full.right && !full.bottom) {
        full.left = full.right = size.width / 3;
        full.top = full.bottom = size.height / 3;
    }
    if (!leaves_middle(size.width, full.left, full.right) ||
        !leaves_middle(size.height, full.top, full.bottom)) {
        luc_error_set(err, LUC_ERR_ARGUMENT,
                      "borders of %d, %d, %d and %d do not fit a panel's picture of %dx%d",
                      (int)full.left, (int)full.top, (int)full.right, (int)full.bottom,
                      (int)size.width, (int)size.height);
        luc_error_suggest(err, "leave at least one pixel between them");
        return NULL;
    }
    luc_panel *panel = luc_alloc(ctx, 1, sizeof *panel, err);
    if (!panel)
        return NULL;
    *panel = (luc_panel){
        .ctx = ctx,
        .widths = {full.left, size.width - full.left - full.right, full.right},
        .heights = {full.top, size.height - full.top - full.bottom, full.bottom},
    };
    if (cut(panel, sprite, full.is_tiled, err))
        return panel;
    luc_panel_destroy(panel);
    return NULL;
}

void luc_panel_destroy(luc_panel *panel)
{
    if (!panel)
        return;
    for (size_t index = 0; index < 9; index++)
        luc_sprite_destroy(panel->pieces[index / 3][index % 3].sprite);
    luc_free(panel->ctx, panel);
}

int32_t luc_panel_thickest_border(const luc_panel *panel)
{
    return luc_max(luc_max(panel->widths[0], panel->widths[2]),
                   luc_max(panel->heights[0], panel->heights[2]));
}

/* One of the three bands along a side, and where its piece starts, which may be before it. */
typedef struct band {
    int64_t start, end, anchor;
} band;

static band band_of(const int32_t lengths[3], int32_t index, int32_t start, int32_t length)
{
    const int64_t end = (int64_t)start + length, borders = lengths[0] + lengths[2];
    const int64_t before = length < borders ? (int64_t)length * lengths[0] / borders : lengths[0];
    const int64_t after = length < borders ? length - before : lengths[2];
    if (index == MIDDLE)
        return (band){start + before, end - after, start + before};
    return index == 0 ? (band){start, start + before, start}
                      : (band){end - after, end, end - lengths[2]};
}

/* The rasteriser steps by the rounded inverse of a scale. This one makes that step a whole number
 * which is never too large, so the piece reaches the end of its band. */
static luc_fixed stretching_scale(int32_t length, band along)
{
    const int64_t step = luc_max64((int64_t)length * LUC_FIXED_ONE / (along.end - along.start), 1);
    return luc_clamp64(luc_ceil_div((int64_t)LUC_FIXED_ONE * LUC_FIXED_ONE, step), 1, INT32_MAX);
}

/* The start of the first repeat that reaches `edge`. */
static int64_t first_repeat(band along, int64_t pitch, int32_t edge)
{
    return along.anchor + (edge - along.anchor) / pitch * pitch;
}

static void draw_piece(luc_canvas *canvas, const piece *drawn, band across, band down)
{
    const luc_rect clip = luc_canvas_clip(canvas);
    const luc_size size = drawn->sprite->box;
    const luc_style style = {
        .scale_x = drawn->stretches_across ? stretching_scale(size.width, across) : 0,
        .scale_y = drawn->stretches_down ? stretching_scale(size.height, down) : 0,
    };
    const int64_t pitch_x = drawn->stretches_across ? across.end - across.start : size.width;
    const int64_t pitch_y = drawn->stretches_down ? down.end - down.start : size.height;
    for (int64_t y = first_repeat(down, pitch_y, clip.y); y < clip.y + clip.height; y += pitch_y) {
        for (int64_t x = first_repeat(across, pitch_x, clip.x); x < clip.x + clip.width;
             x += pitch_x)
            luc_draw_sprite(canvas, drawn->sprite, (int32_t)x, (int32_t)y, &style);
    }
}

void luc_draw_panel(luc_canvas *canvas, const luc_panel *panel, luc_rect rect)
{
    if (!panel || luc_rect_is_empty(rect))
        return;
    const luc_rect clip = luc_canvas_clip(canvas);
    for (int32_t index = 0; index < 9; index++) {
        const piece *drawn = &panel->pieces[index / 3][index % 3];
        const band across = band_of(panel->widths, index % 3, rect.x, rect.width);
        const band down = band_of(panel->heights, index / 3, rect.y, rect.height);
        const luc_rect part =
            luc_rect_between(clip, across.start, down.start, across.end, down.end);
        if (!drawn->sprite || luc_rect_is_empty(part))
            continue;
        luc_canvas_set_clip(canvas, part);
        draw_piece(canvas, drawn, across, down);
    }
    luc_canvas_set_clip(canvas, clip);
}
