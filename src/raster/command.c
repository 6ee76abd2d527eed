#include "raster/command.h"

#include "base/rect.h"
#include "raster/glyph_run.h"
#include "raster/haze.h"
#include "raster/light_map.h"
#include "raster/shapes.h"
#include "raster/warp.h"

/* Through a pointer, so that a program with no triangles links none of their code. */
static void paint_pass(const luc_target *target, const luc_command *command, luc_rect area)
{
    luc_painter *const *paint = command->source;
    (*paint)(target, command, area);
}

/* Out of line, so that pictures do not pay for its stack frame. */
__attribute__((noinline)) static void paint_shape(const luc_target *target,
                                                  const luc_command *command, luc_rect area)
{
    static luc_painter *const painters[] = {
        [LUC_COMMAND_FILL] = luc_fill_paint,     [LUC_COMMAND_RECT] = luc_rect_paint,
        [LUC_COMMAND_LINE] = luc_line_paint,     [LUC_COMMAND_CIRCLE] = luc_circle_paint,
        [LUC_COMMAND_DISC] = luc_circle_paint,   [LUC_COMMAND_POLYGON] = luc_polygon_paint,
        [LUC_COMMAND_HAZE] = luc_haze_paint,     [LUC_COMMAND_TEXT] = luc_text_paint,
        [LUC_COMMAND_GLYPHS] = luc_glyphs_paint, [LUC_COMMAND_LIGHT] = luc_light_paint,
        [LUC_COMMAND_PASS] = paint_pass,
    };
    painters[command->kind](target, command, luc_rect_intersect(area, command->bounds));
}

void luc_command_paint(const luc_target *target, const luc_command *command, const luc_rect *area)
{
    if (command->kind > LUC_COMMAND_CANVAS)
        paint_shape(target, command, *area);
    else
        luc_posed_picture_paint(target, command, area);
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
