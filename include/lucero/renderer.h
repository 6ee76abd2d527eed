/* The render list: it sorts a frame's draws and repaints only what differs from the last frame.
 * The engine runs one for a game; use it directly in a program with a loop of its own. */
#ifndef LUCERO_RENDERER_H
#define LUCERO_RENDERER_H

#include <lucero/canvas.h>

LUC_BEGIN_DECLS

#define LUC_MAX_THREADS 16 /* That paint one frame. */

/* A finished frame. It is valid until the renderer begins the next. */
typedef struct luc_frame {
    luc_bitmap bitmap;
    const luc_rect *damage; /* Inside the bitmap; they cover all that changed, and may overlap. */
    size_t damage_count;    /* 0 if the frame equals the last one. */
    LUC_RESERVED(4);
} luc_frame;

typedef struct luc_renderer luc_renderer;

typedef struct luc_renderer_desc {
    luc_canvas_desc target; /* The pixels to paint. Nothing else may write to them. */
    size_t draw_capacity; /* Room made at once; only a frame with more allocates. Default: 4096. */
    /* The most threads to paint with, the caller's among them. The pixels are the same with any
     * number, and only a heavy frame starts or wakes the others. Default: one less than the cores,
     * from 1 to 4. */
    size_t thread_count;
    LUC_RESERVED(7);
} luc_renderer_desc;

/* Makes a renderer. `desc` may be NULL. */
LUC_API luc_renderer *luc_renderer_create(luc_context *ctx, const luc_renderer_desc *desc,
                                          luc_error *err);
/* Frees a renderer. */
LUC_API void luc_renderer_destroy(luc_renderer *renderer);
/* Starts a black frame. Returns the screen to draw it on, with clip, blend and order reset. */
LUC_API luc_canvas *luc_renderer_begin(luc_renderer *renderer);
/* Paints the frame. Fails only if its draws did not fit in memory. */
LUC_API const luc_frame *luc_renderer_end(luc_renderer *renderer, luc_error *err);
/* Makes the next frame repaint every pixel. */
LUC_API void luc_renderer_invalidate(luc_renderer *renderer);

LUC_END_DECLS

#endif
