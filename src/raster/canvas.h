/* A canvas's members, for the rasteriser and the renderer. */
#ifndef LUC_RASTER_CANVAS_H
#define LUC_RASTER_CANVAS_H

#include "base/rect.h"
#include "raster/command.h"

/* A command's place in the painting order. */
typedef struct luc_ticket {
    uint64_t key; /* Its layer, then its depth. */
    uint32_t command;
} luc_ticket;

/* Where a screen keeps its draws. */
typedef struct luc_tape {
    luc_command *commands; /* In the order of the calls. */
    luc_ticket *tickets;
    size_t count, capacity;
    /* Makes room for one more draw, and copies its text or points. If it fails, the draw is lost.
     */
    bool (*prepare)(struct luc_tape *tape, const void *source, size_t source_bytes);
} luc_tape;

/* The head of what a canvas keeps once it has had a pass of triangles. */
typedef struct luc_pass_keeper {
    void (*clear)(luc_canvas *canvas); /* For a screen's new frame. */
    /* After this, threads may paint the frame's passes at once, in different rows. */
    void (*settle)(luc_canvas *canvas);
    void (*destroy)(luc_canvas *canvas);
} luc_pass_keeper;

struct luc_canvas {
    luc_size size;
    luc_rect clip;
    luc_blend blend;
    luc_order order;

    luc_tape *tape; /* A screen has this in place of pixels. */
    luc_target target;
    int32_t band_rows; /* The most rows that a band holds; 0 on any other canvas. */
    uint64_t version;  /* Changes with the pixels, and is never reused in a context. */
    luc_context *ctx;
    luc_pass_keeper *passes;
    bool lacks_pass_memory; /* A pass has begun, but `passes` could not be made. */
};

/* Puts the clip, the blend mode and the order back as on a new canvas. */
void luc_canvas_reset(luc_canvas *canvas);

/* Where to build a command with no text or points: on a screen, in the place that it will have.
 * Copying it there would stall on the narrow stores that had just built it. */
LUC_INLINE luc_command *luc_canvas_draft(const luc_canvas *canvas, luc_command *otherwise)
{
    const luc_tape *tape = canvas->tape;
    return tape && tape->count < tape->capacity ? &tape->commands[tape->count] : otherwise;
}

LUC_INLINE uint64_t luc_ticket_key(const luc_order *order)
{
    const uint32_t sign = 0x80000000U;
    return (uint64_t)((uint32_t)order->layer ^ sign) << 32 | ((uint32_t)order->depth ^ sign);
}

/* Adds a draw to a tape that has room, and returns the place for its command. */
LUC_INLINE luc_command *luc_tape_extend(luc_tape *tape, const luc_order *order)
{
    const uint64_t key = luc_ticket_key(order);
    const size_t index = tape->count++;
    tape->tickets[index] = (luc_ticket){key, (uint32_t)index};
    return &tape->commands[index];
}

LUC_INLINE void luc_tape_add(luc_tape *tape, const luc_command *command, const luc_order *order)
{
    if ((tape->count == tape->capacity || command->source_bytes) &&
        !tape->prepare(tape, command->source, command->source_bytes))
        return;
    luc_command *kept = luc_tape_extend(tape, order);
    if (kept != command)
        *kept = *command;
}

/* Takes a command whose bounds are clipped. Returns true if the caller is to paint it now. */
LUC_INLINE bool luc_canvas_take(luc_canvas *canvas, const luc_command *command)
{
    if (luc_rect_is_empty(command->bounds) || command->opacity == 0)
        return false;
    if (canvas->tape) {
        luc_tape_add(canvas->tape, command, &canvas->order);
        return false;
    }
    luc_canvas_edit(canvas);
    return true;
}

/* Paints or records such a command. Each draw names its own painter, so that a linker can drop
 * those that a firmware does not use. */
LUC_INLINE void luc_canvas_submit(luc_canvas *canvas, const luc_command *command,
                                  luc_painter *paint)
{
    if (luc_canvas_take(canvas, command))
        paint(&canvas->target, command, command->bounds);
}

#endif
