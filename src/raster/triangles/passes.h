/* What a canvas keeps for its passes: the one that is open, and the projected triangles of all that
 * are still to be painted. */
#ifndef LUC_RASTER_TRIANGLES_PASSES_H
#define LUC_RASTER_TRIANGLES_PASSES_H

#include "raster/canvas.h"
#include "raster/triangles/pass.h"
#include "raster/triangles/sunlight.h"

enum {
    LUC_BLOCK_TRIANGLES = 64, /* Triangles are assembled, and skipped by a repaint, in blocks. */
    LUC_BLOCK_CORNERS = 3 * LUC_BLOCK_TRIANGLES,
    LUC_WAITING_CORNERS = 48
};

/* A growing array. */
#define LUC_PILE(type)          \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
    }

/* The triangles from `first` up to the next run's have one finish. */
typedef struct luc_finish_run {
    luc_finish finish;
    size_t first;
} luc_finish_run;

/* Where a pass starts or ends in the piles. */
typedef struct luc_pass_mark {
    size_t vertex, triangle, run;
} luc_pass_mark;

/* The source of a pass's command. It never moves, and serves again in later frames. */
typedef struct luc_pass_record {
    luc_painter *paint; /* First, as LUC_COMMAND_PASS needs. */
    struct luc_passes *passes;
    luc_pass_mark start, end;
    struct luc_pass_record *next;
} luc_pass_record;

/* A vertex of the draw in hand. */
typedef struct luc_placed_vertex {
    luc_spot spot;
    uint32_t kept[2]; /* One more than its index once it is lit, from the front and the back. */
} luc_placed_vertex;

typedef struct luc_open_pass {
    luc_rect clip; /* If it is empty there is nothing to do, and no lens. */
    luc_order order;
    luc_pass_mark start;
    luc_lens lens;
    luc_sky sky;
    luc_color fog;
    bool dither;

    luc_transform transform;
    luc_material material;
    /* These follow from those two, when a draw needs them. */
    luc_placing placing;
    luc_exposure exposure;
    luc_tone tone;
    bool has_placing, has_exposure;

    size_t waiting_count; /* Of luc_draw_vertex's corners. */
    luc_pass_work work;
    bool has_failed;
} luc_open_pass;

typedef struct luc_passes {
    luc_pass_keeper keeper; /* First, so that the canvas's pointer is to both. */
    luc_context *ctx;
    bool is_open, has_warned;
    luc_open_pass open;
    luc_error error;
    luc_vertex waiting[LUC_WAITING_CORNERS];

    LUC_PILE(luc_placed_vertex) placed;
    LUC_PILE(luc_screen_vertex) vertices;
    LUC_PILE(uint32_t) corners;
    LUC_PILE(luc_finish_run) runs;
    LUC_PILE(luc_rect) blocks; /* The bounds of each block, as far as a repaint has needed them. */
    LUC_PILE(uint16_t) depths;
    /* Each row that the recorded passes span has room in `depths` for the widest of them. */
    int32_t top_row, end_row, widest;
    size_t recorded_triangles;
    luc_pass_record *records, **next_record;

    luc_rect covered; /* By the last pass. The next two turn its depths back into closeness. */
    uint32_t least_closeness;
    int32_t depth_shift;
} luc_passes;

static inline luc_passes *luc_passes_of(const luc_canvas *canvas)
{
    return (luc_passes *)canvas->passes;
}

/* NULL unless a pass is open and has not failed. */
static inline luc_passes *luc_passes_if_drawing(const luc_canvas *canvas)
{
    luc_passes *passes = luc_passes_of(canvas);
    return passes && passes->is_open && !passes->open.has_failed ? passes : NULL;
}

static inline luc_pass_mark luc_passes_mark(const luc_passes *passes)
{
    return (luc_pass_mark){passes->vertices.count, passes->corners.count / 3, passes->runs.count};
}

/* Fails the open pass, and returns the error to fill in. */
static inline luc_error *luc_passes_fail(luc_passes *passes)
{
    passes->open.has_failed = true;
    return &passes->error;
}

/* Returns a pile's items, with room for `count`. If there is none it fails the pass, and returns
 * them as they were. */
void *luc_passes_grow(luc_passes *passes, void *items, size_t *capacity, size_t count,
                      size_t item_bytes);

/* False if the pass has failed. */
#define LUC_PILE_RESERVE(passes, pile, wanted)                                            \
    ((wanted) <= (passes)->pile.capacity ||                                               \
     ((passes)->pile.items =                                                              \
          luc_passes_grow(passes, (passes)->pile.items, &(passes)->pile.capacity, wanted, \
                          sizeof *(passes)->pile.items),                                  \
      !(passes)->open.has_failed))

/* The lens and the transform in force, in one. */
const luc_placing *luc_pass_placing(luc_open_pass *pass);

/* Draws the corners that luc_draw_vertex has gathered. Returns false if the pass has failed. */
bool luc_passes_flush(luc_passes *passes);

/* Gives the open pass's vertices their depths, and paints or records it. */
bool luc_passes_submit(luc_passes *passes, luc_canvas *canvas);

/* Measures the blocks of every recorded pass, which painting would else do as it went. */
void luc_passes_settle(luc_canvas *canvas);

#endif
