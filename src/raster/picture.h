/* Sprites and canvases as things to draw. */
#ifndef LUC_RASTER_PICTURE_H
#define LUC_RASTER_PICTURE_H

#include "raster/canvas.h"
#include "raster/sprite.h"

/* The visible part of a command's sprite or canvas. */
typedef struct luc_picture {
    luc_size size;
    luc_point pivot; /* The corner between texels that lands on the draw's position. */
} luc_picture;

LUC_INLINE luc_picture luc_picture_of(const luc_command *command)
{
    luc_size box;
    luc_rect visible;
    luc_point origin = {0, 0};
    if (command->kind == LUC_COMMAND_SPRITE) {
        const luc_sprite *sprite = command->source;
        box = sprite->box;
        visible = sprite->visible;
        origin = sprite->origin;
    } else {
        box = ((const luc_canvas *)command->source)->size;
        visible = (luc_rect){0, 0, box.width, box.height};
    }
    /* To mirror in the box is to mirror about the point across the box from the origin. */
    if (command->pose & LUC_FLIP_X)
        origin.x = box.width - origin.x;
    if (command->pose & LUC_FLIP_Y)
        origin.y = box.height - origin.y;
    return (luc_picture){{visible.width, visible.height},
                         {origin.x - visible.x, origin.y - visible.y}};
}

LUC_INLINE uint16_t luc_shade_factor(uint32_t tint, uint32_t opacity)
{
    return (uint16_t)((tint + (tint >> 7)) * opacity >> 5);
}

/* It is never mirrored. */
LUC_INLINE luc_ink luc_ink_of(const luc_command *command)
{
    luc_ink ink = {.blend = (luc_blend)command->blend};
    if (command->kind == LUC_COMMAND_SPRITE)
        ink.key = ((const luc_sprite *)command->source)->key;
    const uint32_t opacity = command->opacity;
    if (opacity == LUC_CLEAR && command->color == LUC_WHITE)
        return ink;

    ink.toning = opacity == LUC_CLEAR ? LUC_TONING_TINTED : LUC_TONING_FADED;
    if (opacity == LUC_CLEAR / 2 && command->color == LUC_WHITE)
        ink.toning = LUC_TONING_HALVED;
    ink.shade = (luc_shade){
        .red = luc_shade_factor(command->color >> 16 & 255, opacity),
        .green = luc_shade_factor(command->color >> 8 & 255, opacity),
        .blue = luc_shade_factor(command->color & 255, opacity),
        .opacity = (uint16_t)opacity,
        .rounding = opacity == LUC_CLEAR ? 128 : 255,
    };
    return ink;
}

/* As luc_command_paint, for a picture that is not warped. */
void luc_picture_paint(const luc_target *target, const luc_command *command, const luc_rect *area);

#endif
