#include "world/effects/glow.h"

#include "raster/canvas.h"
#include "raster/sprite.h"

enum {
    BATCH = 64
};

/* Glowing draws that follow one another lie close together, so one test rejects most sprites for
 * all of them. */
typedef struct batch {
    size_t count;
    uint32_t draws[BATCH];
    luc_point middles[BATCH];
    luc_point least, most;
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

static bool meets(luc_rect rect, luc_point least, luc_point most)
{
    return (rect.x <= most.x) & (least.x < rect.x + rect.width) & (rect.y <= most.y) &
           (least.y < rect.y + rect.height);
}

/* Returns the draw to go on from. */
static size_t gather(batch *glows, const luc_tape *tape, size_t draw, size_t end)
{
    *glows = (batch){.least = {INT32_MAX, INT32_MAX}};
    for (; draw < end && glows->count < BATCH; draw++) {
        if (tape->commands[draw].blend != LUC_BLEND_ADD)
            continue;
        const luc_rect bounds = tape->commands[draw].bounds;
        const luc_point middle = {bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
        glows->draws[glows->count] = (uint32_t)draw;
        glows->middles[glows->count++] = middle;
        glows->least =
            (luc_point){luc_min(glows->least.x, middle.x), luc_min(glows->least.y, middle.y)};
        glows->most =
            (luc_point){luc_max(glows->most.x, middle.x), luc_max(glows->most.y, middle.y)};
    }
    return draw;
}

static void drop_hidden(batch *glows, const luc_tape *tape, size_t end)
{
    for (size_t draw = glows->draws[0]; draw < end && glows->count > 0; draw++) {
        const luc_command *command = &tape->commands[draw];
        if (command->kind != LUC_COMMAND_SPRITE || command->blend != LUC_BLEND_NORMAL ||
            !meets(command->bounds, glows->least, glows->most))
            continue;
        for (size_t index = glows->count; index-- > 0;) {
            const luc_point middle = glows->middles[index];
            if (glows->draws[index] < draw && meets(command->bounds, middle, middle) &&
                covers(command, middle)) {
                glows->draws[index] = glows->draws[--glows->count];
                glows->middles[index] = glows->middles[glows->count];
            }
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
        draw = gather(&glows, canvas->tape, draw, end);
        drop_hidden(&glows, canvas->tape, end);
        for (size_t index = 0; index < glows.count; index++)
            canvas->tape->tickets[glows.draws[index]].key = luc_ticket_key(&order);
    }
}
