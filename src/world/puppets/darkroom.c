#include "world/puppets/darkroom.h"

#include <lucero/draw.h>
#include <string.h>

#include "base/context.h"
#include "base/rect.h"
#include "model/figure.h"
#include "raster/canvas.h"
#include "raster/triangles/pass.h"
#include "world/box.h"

enum {
    PIXELS_PER_UNIT = 64, /* Of the pass. As a power of two, it keeps the feet on a whole pixel. */
    EYE_DISTANCE = LUC_FIXED(64),
    OUTLINE_MARGIN = 2, /* Also for rounding. */
    SHADOW_MARGIN = 4,
    LEAST_SIDE = 4,
    CANVAS_STEP = 64,
    DEPTH_SPAN = 32768
};

static const luc_color sunlight = LUC_RGB(150, 135, 85), shade = LUC_RGB(150, 154, 190);

static void take_in(luc_box *box, luc_vector point)
{
    *box = luc_box_union(*box, (luc_box){point, point});
}

static luc_rect pixels_round(luc_box box, int32_t margin)
{
    const int32_t left = luc_cell_of(box.low.x), top = -luc_cell_of(box.high.y) - 1;
    return (luc_rect){left - margin, top - margin, luc_cell_of(box.high.x) + 1 - left + 2 * margin,
                      -luc_cell_of(box.low.y) - top + 2 * margin};
}

luc_rect luc_sitting_bounds(const luc_sitting *sitting)
{
    const luc_box room = luc_figure_bounds(sitting->figure);
    /* A shadow lies where a point would be if its height were laid away from the sun. */
    const luc_vector sun = LUC_PUPPET_SUN;
    const luc_vector laid = luc_transform_apply(sitting->view, (luc_vector){-sun.x, 0, -sun.z});
    const luc_fixed stretch = luc_clamp64((int64_t)sitting->place.y_axis.y * LUC_FIXED_ONE /
                                              luc_max(sitting->view->y_axis.y, 1),
                                          0, INT32_MAX);
    luc_transform flat = sitting->place;
    flat.y_axis =
        luc_transform_apply(&(luc_transform){.x_axis = laid}, (luc_vector){stretch, 0, 0});

    const luc_vector first = luc_transform_apply(&sitting->place, room.low);
    luc_box seen = {first, first};
    for (uint32_t corner = 0; corner < 8; corner++) {
        const luc_vector point = {corner & 1 ? room.high.x : room.low.x,
                                  corner & 2 ? room.high.y : room.low.y,
                                  corner & 4 ? room.high.z : room.low.z};
        take_in(&seen, luc_transform_apply(&sitting->place, point));
        if (sitting->has_shadow)
            take_in(&seen, luc_transform_apply(&flat, point));
    }
    return luc_rect_intersect(
        sitting->limit, pixels_round(seen, sitting->has_shadow ? SHADOW_MARGIN : OUTLINE_MARGIN));
}

static bool make_room(luc_darkroom *darkroom, luc_context *ctx, luc_size size)
{
    const luc_size had = darkroom->canvas ? darkroom->canvas->size : (luc_size){0, 0};
    if (size.width <= had.width && size.height <= had.height)
        return true;
    size = (luc_size){luc_max(had.width, (size.width / CANVAS_STEP + 2) * CANVAS_STEP),
                      luc_max(had.height, (size.height / CANVAS_STEP + 2) * CANVAS_STEP)};
    luc_darkroom_free(darkroom, ctx);
    /* For each texel: its colour, a spare one, and its clearness. */
    darkroom->scratch =
        luc_alloc(ctx, (size_t)size.width * (size_t)size.height, 2 * sizeof(luc_pixel) + 1, NULL);
    if (!darkroom->scratch)
        return false;
    darkroom->canvas = luc_canvas_create(
        ctx, &(luc_canvas_desc){.width = size.width, .height = size.height}, NULL);
    return darkroom->canvas != NULL;
}

void luc_darkroom_free(luc_darkroom *darkroom, luc_context *ctx)
{
    luc_canvas_destroy(darkroom->canvas);
    luc_free(ctx, darkroom->scratch);
    *darkroom = (luc_darkroom){0};
}

static luc_vector in_units(luc_vector pixels)
{
    return (luc_vector){pixels.x / PIXELS_PER_UNIT, pixels.y / PIXELS_PER_UNIT,
                        pixels.z / PIXELS_PER_UNIT};
}

static bool expose(luc_canvas *canvas, const luc_negative *negative)
{
    const luc_sitting *sitting = negative->sitting;
    const luc_rect area = {0, 0, negative->size.width, negative->size.height};
    const luc_vector feet = {negative->feet.x * LUC_FIXED_ONE - area.width * (LUC_FIXED_ONE / 2),
                             area.height * (LUC_FIXED_ONE / 2) - negative->feet.y * LUC_FIXED_ONE};
    const luc_transform *place = &sitting->place;
    luc_pass_begin(canvas, &(luc_pass_desc){
                               .area = area,
                               .eye = {.position = {0, 0, EYE_DISTANCE},
                                       .pixels_per_unit = LUC_FIXED(PIXELS_PER_UNIT)},
                               .towards_sun = luc_transform_apply(sitting->view, LUC_PUPPET_SUN),
                               .sun = sunlight,
                               .ambient = shade,
                           });
    luc_pass_set_transform(canvas,
                           &(luc_transform){in_units(place->x_axis), in_units(place->y_axis),
                                            in_units(place->z_axis), in_units(feet)});
    luc_draw_figure(canvas, sitting->figure);
    return luc_pass_end(canvas, NULL);
}

static int64_t nearness_at(const luc_canvas *canvas, uint16_t depth)
{
    return (EYE_DISTANCE - (int64_t)luc_pass_distance(canvas, depth)) * PIXELS_PER_UNIT;
}

static void measure_depths(luc_negative *negative)
{
    const int64_t far = nearness_at(negative->canvas, LUC_DEPTH_FARTHEST);
    const int64_t near = nearness_at(negative->canvas, LUC_DEPTH_FARTHEST + DEPTH_SPAN);
    negative->nearness_step = (near - far) * (65536 / DEPTH_SPAN);
    negative->nearness = far - negative->nearness_step * LUC_DEPTH_FARTHEST / 65536;
}

LUC_INLINE void take_texels(luc_pixel *restrict colors, uint8_t *restrict clearness,
                            const luc_pixel *restrict pixels, const uint16_t *restrict depths,
                            int32_t count)
{
    for (int32_t x = 0; x < count; x++) {
        const uint16_t kept = depths[x] == LUC_DEPTH_EMPTY ? UINT16_MAX : 0;
        colors[x] = (luc_pixel)((colors[x] & kept) | (pixels[x] & ~kept));
        clearness[x] &= (uint8_t)kept;
    }
}

static void take_solids(const luc_negative *negative)
{
    const luc_coverage coverage = luc_pass_coverage(negative->canvas);
    const luc_rect area = coverage.area;
    for (int32_t y = 0; y < area.height; y++) {
        const uint16_t *depths = coverage.depths + (ptrdiff_t)y * area.width;
        const luc_pixel *pixels = luc_target_at(&negative->canvas->target, area.x, area.y + y);
        const ptrdiff_t start =
            (ptrdiff_t)(area.y + y - negative->corner.y) * negative->grid.width + area.x -
            negative->corner.x;
        luc_pixel *colors = negative->grid.colors + start;
        uint8_t *clearness = negative->grid.clearness + start;
        int32_t x = 0;
        for (; area.width - x >= LUC_DEPTH_BLOCK; x += LUC_DEPTH_BLOCK) {
            if (!luc_depths_are_empty(depths + x))
                take_texels(colors + x, clearness + x, pixels + x, depths + x, LUC_DEPTH_BLOCK);
        }
        take_texels(colors + x, clearness + x, pixels + x, depths + x, area.width - x);
    }
}

/* The texel that gives one colour over black and, as nearly as may be, another over white. */
static luc_texel texel_between(luc_pixel over_black, luc_pixel over_white)
{
    const int32_t red = (int32_t)luc_pixel_red(over_black),
                  blue = (int32_t)luc_pixel_blue(over_black);
    const int32_t green = (int32_t)luc_pixel_green(over_black);
    const int32_t kept = luc_min(luc_min((int32_t)luc_pixel_red(over_white) - red,
                                         (int32_t)luc_pixel_blue(over_white) - blue),
                                 ((int32_t)luc_pixel_green(over_white) - green) / 2);
    /* That much of white, added to the colour, overflows no channel. */
    return kept == 31 ? (luc_texel){0, LUC_CLEAR}
                      : (luc_texel){over_black, (uint8_t)luc_max(kept, 0)};
}

/* What lets the ground through has no depth, so it is found by a second pass, over white. The first
 * was over black. */
static bool take_veils(luc_canvas *canvas, const luc_negative *negative, luc_pixel *over_black)
{
    const luc_texel_grid *grid = &negative->grid;
    for (int32_t y = 0; y < grid->height; y++)
        memcpy(over_black + (ptrdiff_t)y * grid->width, luc_target_at(&canvas->target, 0, y),
               (size_t)grid->width * sizeof *over_black);
    luc_fill_rect(canvas, (luc_rect){0, 0, grid->width, grid->height}, LUC_WHITE);
    if (!expose(canvas, negative))
        return false;
    for (int32_t y = 0, index = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++, index++) {
            const luc_texel veil =
                texel_between(over_black[index], *luc_target_at(&canvas->target, x, y));
            grid->colors[index] = luc_pixel_over(grid->colors[index], veil);
            grid->clearness[index] = (uint8_t)(grid->clearness[index] * veil.clearness / LUC_CLEAR);
        }
    }
    return true;
}

/* A figure's bounds are loose, and packing reads every texel several times. */
static void crop_grid(luc_negative *negative)
{
    const luc_rect solid = luc_pass_coverage(negative->canvas).area;
    if (luc_rect_is_empty(solid))
        return;
    const luc_rect area =
        luc_rect_intersect((luc_rect){solid.x - 1, solid.y - 1, solid.width + 2, solid.height + 2},
                           (luc_rect){0, 0, negative->size.width, negative->size.height});
    negative->corner = (luc_point){area.x, area.y};
    negative->grid.width = area.width;
    negative->grid.height = area.height;
}

static void clear_grid(const luc_texel_grid *grid)
{
    const size_t count = (size_t)grid->width * (size_t)grid->height;
    memset(grid->colors, 0, count * sizeof *grid->colors);
    memset(grid->clearness, LUC_CLEAR, count);
}

bool luc_darkroom_develop(luc_darkroom *darkroom, luc_context *ctx, luc_sprite_room *room,
                          const luc_sitting *sitting)
{
    const luc_rect bounds = luc_sitting_bounds(sitting);
    /* With even sides, the middle of the pass is at a pixel's corner. */
    const luc_size size = {luc_max(bounds.width + bounds.width % 2, LEAST_SIDE),
                           luc_max(bounds.height + bounds.height % 2, LEAST_SIDE)};
    if (!make_room(darkroom, ctx, size))
        return false;
    const size_t count = (size_t)size.width * (size_t)size.height;
    luc_pixel *colors = (void *)darkroom->scratch, *spare = colors + count;
    luc_negative negative = {
        .sitting = sitting,
        .canvas = darkroom->canvas,
        .size = size,
        .feet = luc_rect_is_empty(bounds) ? (luc_point){0, 0} : (luc_point){-bounds.x, -bounds.y},
        .grid = {colors, (uint8_t *)(spare + count), size.width, size.height},
    };
    const bool is_veiled = luc_figure_has_veils(sitting->figure);
    if (is_veiled)
        luc_fill_rect(darkroom->canvas, (luc_rect){0, 0, size.width, size.height}, LUC_BLACK);
    if (!expose(darkroom->canvas, &negative))
        return false;
    measure_depths(&negative);
    if (!is_veiled && !sitting->has_shadow)
        crop_grid(&negative);
    clear_grid(&negative.grid);
    if (sitting->has_shadow)
        luc_negative_cast_shadow(&negative, (uint8_t *)spare);
    if (!is_veiled)
        take_solids(&negative);
    else if (!take_veils(darkroom->canvas, &negative, spare))
        return false;
    if (sitting->has_outline)
        luc_negative_outline(&negative);
    const luc_sprite_desc desc = {
        .box = size, .area_in_box = negative.corner, .origin = negative.feet};
    return luc_sprite_repack(ctx, room, &negative.grid, &desc, NULL);
}
