/* What this frame and the last one drew, and where they differ. */
#ifndef LUC_RENDER_HISTORY_H
#define LUC_RENDER_HISTORY_H

#include "render/damage.h"
#include "render/extent.h"
#include "render/list.h"

/* What is left of a draw when its sprite or text may be gone. */
typedef struct luc_trace {
    uint64_t fingerprint;
    luc_extent extent;
} luc_trace;

typedef struct luc_history {
    luc_context *ctx;
    luc_trace *current, *previous; /* In painting order. */
    size_t current_count, previous_count, capacity;
    uint32_t *slots;  /* A table from fingerprints to positions in `previous`. */
    luc_extent *runs; /* Round each few of `current`. */
    bool has_runs;
} luc_history;

/* Prepares a zeroed history or enlarges one. It must be freed even if this fails. */
bool luc_history_reserve(luc_history *history, luc_context *ctx, size_t capacity, luc_error *err);
void luc_history_free(luc_history *history);

/* Makes a finished list, for which there is room, the current frame. */
void luc_history_push(luc_history *history, const luc_draw_list *list);

/* Adds every place where the two frames may differ. */
void luc_history_compare(luc_history *history, luc_damage *damage);

/* Lists the positions of the current draws that touch an area, and returns their number. It changes
 * nothing else, so several threads may ask at once. */
size_t luc_history_select(const luc_history *history, uint32_t *positions, luc_rect area);

#endif
