/* The public drawing calls. Each makes a command and works out its bounds. */
#include <lucero/draw.h>

#include <string.h>

#include "base/rect.h"
#include "raster/canvas.h"
#include "raster/picture.h"
#include "raster/shapes.h"
#include "raster/warp.h"

/* Turns the position of an unwarped picture's pivot into that of its top left. A scale of -1
 * mirrors it about the pivot. */
LUC_INLINE void place_picture(luc_command *command, luc_rect clip, int reversals)
{
    const luc_picture picture = luc_picture_of(command);
    const luc_size size = picture.size;
    const luc_point pivot = picture.pivot;
    const int pose = command->pose ^ reversals;
    const int64_t left =
        (int64_t)command->at.x - (pose & LUC_FLIP_X ? size.width - pivot.x : pivot.x);
    const int64_t top =
        (int64_t)command->at.y - (pose & LUC_FLIP_Y ? size.height - pivot.y : pivot.y);
    if (left <= -LUC_MAX_SIDE || left >= LUC_MAX_SIDE || top <= -LUC_MAX_SIDE ||
        top >= LUC_MAX_SIDE)
        return;

    command->pose = (uint8_t)pose;
    command->at = (luc_point){(int32_t)left, (int32_t)top};
    command->bounds =
        luc_rect_intersect(clip, (luc_rect){command->at.x, command->at.y, size.width, size.height});
}

static bool keeps_size(luc_fixed scale)
{
    return scale == 0 || scale == LUC_FIXED_ONE || scale == -LUC_FIXED_ONE;
}

static void apply_style(luc_command *command, const luc_canvas *canvas, const luc_style *style)
{
    command->opacity = (uint8_t)luc_quantize(255U - style->transparency, LUC_CLEAR);
    command->color = style->tint ? style->tint | LUC_BLACK : LUC_WHITE;
    command->pose = (uint8_t)((style->flip_x ? LUC_FLIP_X : 0) | (style->flip_y ? LUC_FLIP_Y : 0));

    const luc_fixed angle_degrees = style->angle_degrees % LUC_FIXED(360);
    if (keeps_size(style->scale_x) && keeps_size(style->scale_y) && angle_degrees == 0) {
        place_picture(command, canvas->clip,
                      (style->scale_x < 0 ? LUC_FLIP_X : 0) |
                          (style->scale_y < 0 ? LUC_FLIP_Y : 0));
        return;
    }
    command->pose |= LUC_WARPED;
    command->shape.warp.scale_x = style->scale_x ? style->scale_x : LUC_FIXED_ONE;
    command->shape.warp.scale_y = style->scale_y ? style->scale_y : LUC_FIXED_ONE;
    command->shape.warp.angle_degrees = angle_degrees;
    command->bounds = luc_warp_bounds(command, canvas->clip);
}

LUC_INLINE luc_command picture_command(const luc_canvas *canvas, luc_command_kind kind,
                                       const void *source, luc_point at)
{
    return (luc_command){
        .kind = (uint8_t)kind,
        .blend = (uint8_t)canvas->blend,
        .opacity = LUC_CLEAR,
        .color = LUC_WHITE,
        .at = at,
        .source = source,
    };
}

LUC_INLINE void submit_picture(luc_canvas *canvas, luc_command_kind kind, const void *source,
                               luc_point at, const luc_style *style)
{
    luc_command on_stack;
    luc_command *command = luc_canvas_draft(canvas, &on_stack);
    *command = picture_command(canvas, kind, source, at);
    if (style)
        apply_style(command, canvas, style);
    else
        place_picture(command, canvas->clip, 0);
    if (luc_canvas_take(canvas, command))
        luc_posed_picture_paint(&canvas->target, command, &canvas->clip);
}

/* Out of line, so that the usual case needs no stack frame. */
__attribute__((noinline)) static void submit_sprite(luc_canvas *canvas, const luc_sprite *sprite,
                                                    int32_t x, int32_t y, const luc_style *style)
{
    submit_picture(canvas, LUC_COMMAND_SPRITE, sprite, (luc_point){x, y}, style);
}

void luc_draw_sprite(luc_canvas *canvas, const luc_sprite *sprite, int32_t x, int32_t y,
                     const luc_style *style)
{
    if (!sprite)
        return;
    luc_tape *tape = canvas->tape;
    if (!LUC_HAS_RUNS_LOOPS || style || !tape || tape->count == tape->capacity) {
        submit_sprite(canvas, sprite, x, y, style);
        return;
    }
    luc_command command = picture_command(canvas, LUC_COMMAND_SPRITE, sprite, (luc_point){x, y});
    place_picture(&command, canvas->clip, 0);
    if (!luc_rect_is_empty(command.bounds))
        *luc_tape_extend(tape, &canvas->order) = command;
}

void luc_draw_canvas(luc_canvas *canvas, const luc_canvas *source, int32_t x, int32_t y,
                     const luc_style *style)
{
    if (source && source != canvas && !source->tape && !source->band_rows)
        submit_picture(canvas, LUC_COMMAND_CANVAS, source, (luc_point){x, y}, style);
}

static luc_command shape_command(const luc_canvas *canvas, luc_command_kind kind, luc_color color,
                                 luc_rect bounds)
{
    return (luc_command){
        .kind = (uint8_t)kind,
        .blend = (uint8_t)canvas->blend,
        .opacity = (uint8_t)luc_quantize(color >> 24, LUC_CLEAR),
        .color = color,
        .bounds = bounds,
        .shape.words = {0, 0, 0},
    };
}

void luc_draw_clear(luc_canvas *canvas, luc_color color)
{
    luc_command command = shape_command(canvas, LUC_COMMAND_FILL, color | LUC_BLACK, canvas->clip);
    command.blend = LUC_BLEND_NORMAL;
    luc_canvas_submit(canvas, &command, luc_fill_paint);
}

void luc_fill_rect(luc_canvas *canvas, luc_rect rect, luc_color color)
{
    const luc_command command =
        shape_command(canvas, LUC_COMMAND_FILL, color, luc_rect_clip(canvas->clip, rect));
    luc_canvas_submit(canvas, &command, luc_fill_paint);
}

void luc_draw_pixel(luc_canvas *canvas, int32_t x, int32_t y, luc_color color)
{
    luc_fill_rect(canvas, (luc_rect){x, y, 1, 1}, color);
}

void luc_draw_rect(luc_canvas *canvas, luc_rect rect, luc_color color)
{
    luc_command command =
        shape_command(canvas, LUC_COMMAND_RECT, color, luc_rect_clip(canvas->clip, rect));
    command.at = (luc_point){rect.x, rect.y};
    command.shape.rect_size = (luc_size){rect.width, rect.height};
    luc_canvas_submit(canvas, &command, luc_rect_paint);
}

/* The clipped box round some points, which reaches `margin` past the rightmost and the lowest. */
static luc_rect bounds_of_points(luc_rect clip, const luc_point *points, size_t count,
                                 int64_t margin)
{
    luc_point least = points[0];
    luc_point most = points[0];
    for (size_t index = 1; index < count; index++) {
        least = (luc_point){luc_min(least.x, points[index].x), luc_min(least.y, points[index].y)};
        most = (luc_point){luc_max(most.x, points[index].x), luc_max(most.y, points[index].y)};
    }
    return luc_rect_between(clip, least.x, least.y, most.x + margin, most.y + margin);
}

void luc_draw_line(luc_canvas *canvas, luc_point from, luc_point to, luc_color color)
{
    const luc_point ends[] = {from, to};
    luc_command command =
        shape_command(canvas, LUC_COMMAND_LINE, color, bounds_of_points(canvas->clip, ends, 2, 1));
    command.at = from;
    command.shape.line_end = to;
    luc_canvas_submit(canvas, &command, luc_line_paint);
}

static void submit_circle(luc_canvas *canvas, luc_command_kind kind, luc_point center,
                          int64_t radius, luc_color color)
{
    const luc_rect bounds = luc_rect_between(canvas->clip, center.x - radius, center.y - radius,
                                             center.x + radius + 1, center.y + radius + 1);
    luc_command command = shape_command(canvas, kind, color, bounds);
    command.at = center;
    command.shape.radius = (int32_t)radius;
    luc_canvas_submit(canvas, &command, luc_circle_paint);
}

void luc_draw_circle(luc_canvas *canvas, luc_point center, int32_t radius, luc_color color)
{
    submit_circle(canvas, LUC_COMMAND_CIRCLE, center, radius, color);
}

void luc_fill_circle(luc_canvas *canvas, luc_point center, int32_t radius, luc_color color)
{
    submit_circle(canvas, LUC_COMMAND_DISC, center, radius, color);
}

void luc_fill_polygon(luc_canvas *canvas, const luc_point *points, size_t point_count,
                      luc_color color)
{
    if (point_count < 3 || point_count > UINT32_MAX / sizeof *points)
        return;
    luc_command command = shape_command(canvas, LUC_COMMAND_POLYGON, color,
                                        bounds_of_points(canvas->clip, points, point_count, 0));
    command.source = points;
    command.source_bytes = (uint32_t)(point_count * sizeof *points);
    luc_canvas_submit(canvas, &command, luc_polygon_paint);
}

void luc_draw_text(luc_canvas *canvas, const char *text, int32_t x, int32_t y, luc_color color)
{
    const size_t length = text ? strlen(text) : 0;
    if (length == 0 || length >= UINT32_MAX)
        return;
    const luc_size size = luc_text_size(text);
    const luc_rect bounds = luc_rect_clip(canvas->clip, (luc_rect){x, y, size.width, size.height});
    luc_command command = shape_command(canvas, LUC_COMMAND_TEXT, color, bounds);
    command.at = (luc_point){x, y};
    command.source = text;
    command.source_bytes = (uint32_t)length + 1;
    luc_canvas_submit(canvas, &command, luc_text_paint);
}
