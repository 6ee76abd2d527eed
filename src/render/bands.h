/* Shares a frame's damage among threads, in bands of whole rows. */
#ifndef LUC_RENDER_BANDS_H
#define LUC_RENDER_BANDS_H

#include "render/crew.h"
#include "render/damage.h"
#include "render/list.h"

/* Repaints an area. `positions` has room for every draw, and is the calling thread's own. */
typedef void luc_repainter(const luc_renderer *renderer, luc_rect area, uint32_t *positions);

typedef struct luc_bands {
    luc_context *ctx;
    size_t thread_limit;
    luc_crew crew;
    uint32_t *positions; /* `capacity` for each thread but the first, which uses the list's. */
    size_t capacity;
} luc_bands;

/* Prepares zeroed bands. `thread_count` is as in luc_renderer_desc. */
void luc_bands_init(luc_bands *bands, luc_context *ctx, size_t thread_count);
void luc_bands_free(luc_bands *bands);

/* Makes room for frames of so many draws. */
bool luc_bands_reserve(luc_bands *bands, size_t capacity, luc_error *err);

/* How many threads the repainting of a finished list repays: 1 if it is light. */
size_t luc_bands_count_threads(const luc_bands *bands, const luc_draw_list *list,
                               const luc_damage *damage);

typedef struct luc_band_job {
    const luc_draw_list *list;
    const luc_damage *damage;
    size_t thread_count;
    luc_repainter *repaint;
    const luc_renderer *renderer;
} luc_band_job;

void luc_bands_paint(luc_bands *bands, const luc_band_job *job);

#endif
