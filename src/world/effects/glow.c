#include "world/effects/glow.h"

#include "raster/canvas.h"
#include "raster/sprite.h"
#include "world/scene/overlaps.h"

enum {
    BATCH = 64, /* The bits of a set. */
    STRIP_BITS = 5,
    MOST_STRIPS = LUC_MAX_SIDE >> STRIP_BITS
};

/* Some glowing draws. Sets of them by strips of the screen find those that a sprite may hide. */
typedef struct batch {
    uint32_t draws[BATCH];
    luc_point middles[BATCH];
    uint64_t showing;
    uint64_t left_of[MOST_STRIPS + 1], above[MOST_STRIPS + 1]; /* The start of each strip. */
} batch;

/* Paints that one pixel of a sprite in black on white. */
static bool covers(const luc_command *command, luc_point point)
{
    luc_pixel pixel = luc_color_to_pixel(LUC_WHITE);
    const luc_target target = {&pixel, 1, ((const luc_sprite *)command->source)->kernels};
    luc_command probe = *command;
    probe.color = LUC_BLACK;
    probe.at = (luc_point){command->at.x - point.x, command->at.y - point.y};
    probe.bounds = (luc_rect){0, 0, 1, 1};
    luc_command_paint(&target, &probe, &probe.bounds);
    return luc_pixel_red(pixel) < 8;
}

static void accumulate(uint64_t *sets, int32_t side)
{
    for (int32_t strip = 0; strip <= (side - 1) >> STRIP_BITS; strip++)
        sets[strip + 1] |= sets[strip];
}

/* Returns the draw to go on from. */
static size_t gather(batch *glows, const luc_canvas *canvas, size_t draw, size_t end)
{
    *glows = (batch){.showing = 0};
    for (size_t count = 0; draw < end && count < BATCH; draw++) {
        const luc_command *command = &canvas->tape->commands[draw];
        if (command->blend != LUC_BLEND_ADD)
            continue;
        const luc_rect bounds = command->bounds;
        const luc_point middle = {bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
        const uint64_t bit = luc_bit_of((uint32_t)count);
        glows->draws[count] = (uint32_t)draw;
        glows->middles[count++] = middle;
        glows->showing |= bit;
        glows->left_of[(middle.x >> STRIP_BITS) + 1] |= bit;
        glows->above[(middle.y >> STRIP_BITS) + 1] |= bit;
    }
    accumulate(glows->left_of, canvas->size.width);
    accumulate(glows->above, canvas->size.height);
    return draw;
}

static uint64_t in_strips(const uint64_t *before, int32_t start, int32_t length)
{
    return before[((start + length - 1) >> STRIP_BITS) + 1] & ~before[start >> STRIP_BITS];
}

static void drop_hidden(batch *glows, const luc_tape *tape, size_t end)
{
    for (size_t draw = glows->draws[0]; draw < end && glows->showing; draw++) {
        const luc_command *command = &tape->commands[draw];
        if (command->kind != LUC_COMMAND_SPRITE || command->blend != LUC_BLEND_NORMAL)
            continue;
        const luc_rect bounds = command->bounds;
        uint64_t near = glows->showing & in_strips(glows->left_of, bounds.x, bounds.width) &
                        in_strips(glows->above, bounds.y, bounds.height);
        for (; near && glows->draws[luc_lowest_bit(near)] < draw; near &= near - 1) {
            const uint32_t index = luc_lowest_bit(near);
            const luc_point middle = glows->middles[index];
            if (luc_rect_contains(bounds, (luc_rect){middle.x, middle.y, 1, 1}) &&
                covers(command, middle))
                glows->showing &= ~luc_bit_of(index);
        }
    }
}

size_t luc_glow_mark(const luc_canvas *canvas)
{
    return canvas->tape ? canvas->tape->count : 0;
}

void luc_glow_lift(luc_canvas *canvas, size_t first, size_t end, luc_order order)
{
    for (size_t draw = first; draw < end;) {
        batch glows;
        draw = gather(&glows, canvas, draw, end);
        drop_hidden(&glows, canvas->tape, end);
        for (uint64_t left = glows.showing; left; left &= left - 1)
            canvas->tape->tickets[glows.draws[luc_lowest_bit(left)]].key = luc_ticket_key(&order);
    }
}
