#include "raster/command.h"

#include "base/rect.h"
#include "raster/glyph_run.h"
#include "raster/haze.h"
#include "raster/light_map.h"
#include "raster/picture.h"
#include "raster/shapes.h"
#include "raster/warp.h"

/* Out of line, so that pictures do not pay for its stack frame. */
__attribute__((noinline)) static void paint_shape(const luc_target *target,
                                                  const luc_command *command, luc_rect area)
{
    const luc_brush brush = {
        .target = target,
        .clip = luc_rect_intersect(area, command->bounds),
        .texel = luc_texel_make(luc_color_to_pixel(command->color), command->opacity),
        .blend = (luc_blend)command->blend,
    };
    switch (command->kind) {
    case LUC_COMMAND_FILL:
        luc_paint_fill(&brush, brush.clip);
        break;
    case LUC_COMMAND_RECT:
        luc_paint_rect(&brush, command->at, command->shape.rect_size);
        break;
    case LUC_COMMAND_LINE:
        luc_paint_line(&brush, command->at, command->shape.line_end);
        break;
    case LUC_COMMAND_CIRCLE:
    case LUC_COMMAND_DISC:
        luc_paint_circle(&brush, command->at, command->shape.radius,
                         command->kind == LUC_COMMAND_DISC);
        break;
    case LUC_COMMAND_HAZE:
        luc_haze_paint(target, command, brush.clip);
        break;
    case LUC_COMMAND_POLYGON:
        luc_paint_polygon(&brush, command->source, command->source_bytes / sizeof(luc_point));
        break;
    case LUC_COMMAND_GLYPHS:
        luc_glyphs_paint(target, command, brush.clip);
        break;
    case LUC_COMMAND_LIGHT:
        luc_light_paint(target, command, brush.clip);
        break;
    default:
        luc_paint_text(&brush, command->source, command->at);
        break;
    }
}

void luc_command_paint(const luc_target *target, const luc_command *command, const luc_rect *area)
{
    if (command->kind > LUC_COMMAND_CANVAS)
        paint_shape(target, command, *area);
    else if (command->pose & LUC_WARPED)
        luc_warp_paint(target, command, area);
    else
        luc_picture_paint(target, command, area);
}

luc_rows luc_command_opaque_rows(const luc_command *command)
{
    const luc_rows none = {0, 0};
    const luc_rows all = {command->bounds.y, command->bounds.y + command->bounds.height};
    if (command->blend != LUC_BLEND_NORMAL || command->opacity != LUC_CLEAR ||
        command->pose & LUC_WARPED)
        return none;
    if (command->kind != LUC_COMMAND_SPRITE)
        return command->kind == LUC_COMMAND_CANVAS || command->kind == LUC_COMMAND_FILL ? all
                                                                                        : none;

    const luc_sprite *sprite = command->source;
    luc_rows solid = sprite->solid_rows;
    if (command->pose & LUC_FLIP_Y)
        solid =
            (luc_rows){sprite->visible.height - solid.end, sprite->visible.height - solid.first};
    return (luc_rows){luc_max(command->at.y + solid.first, all.first),
                      luc_min(command->at.y + solid.end, all.end)};
}
