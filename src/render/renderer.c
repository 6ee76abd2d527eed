#include <lucero/renderer.h>

#include "raster/canvas.h"
#include "render/bands.h"
#include "render/gutters.h"
#include "render/history.h"

enum {
    DEFAULT_DRAW_CAPACITY = 4096,
    PREFETCH_BYTES = 768,
    CACHE_LINE_BYTES = 64,
    MAX_BACKDROPS = 8,
    MIN_HIDDEN_ROWS = 8 /* Fewer do not repay a backdrop's place. */
};

struct luc_renderer {
    luc_context *ctx;
    luc_canvas *target;
    luc_canvas screen;
    luc_draw_list list;
    luc_history history;
    luc_damage damage;
    luc_bands bands;
    luc_frame frame;
    bool target_is_current; /* It holds the history's latest frame. */
};

luc_renderer *luc_renderer_create(luc_context *ctx, const luc_renderer_desc *desc, luc_error *err)
{
    luc_renderer *renderer = luc_alloc_zeroed(ctx, 1, sizeof *renderer, err);
    if (!renderer)
        return NULL;
    renderer->ctx = ctx;
    luc_bands_init(&renderer->bands, ctx, desc ? desc->thread_count : 0);

    const size_t capacity =
        desc && desc->draw_capacity ? desc->draw_capacity : DEFAULT_DRAW_CAPACITY;
    renderer->target = luc_canvas_create(ctx, desc ? &desc->target : NULL, err);
    if (!renderer->target || !luc_draw_list_init(&renderer->list, ctx, capacity, err) ||
        !luc_history_reserve(&renderer->history, ctx, capacity, err) ||
        !luc_bands_reserve(&renderer->bands, capacity, err)) {
        luc_renderer_destroy(renderer);
        return NULL;
    }
    renderer->screen = (luc_canvas){
        .size = renderer->target->size,
        .tape = &renderer->list.tape,
        .ctx = ctx,
    };
    return renderer;
}

void luc_renderer_destroy(luc_renderer *renderer)
{
    if (!renderer)
        return;
    if (renderer->screen.passes)
        renderer->screen.passes->destroy(&renderer->screen);
    luc_bands_free(&renderer->bands);
    luc_history_free(&renderer->history);
    luc_draw_list_free(&renderer->list);
    luc_canvas_destroy(renderer->target);
    luc_free(renderer->ctx, renderer);
}

luc_canvas *luc_renderer_begin(luc_renderer *renderer)
{
    luc_draw_list_clear(&renderer->list);
    luc_canvas_reset(&renderer->screen);
    if (renderer->screen.passes)
        renderer->screen.passes->clear(&renderer->screen);
    return &renderer->screen;
}

void luc_renderer_invalidate(luc_renderer *renderer)
{
    renderer->target_is_current = false;
}

/* What is left of an area when a draw hides rows at its top or its bottom. */
static luc_rect left_showing(luc_rect area, const luc_command *command)
{
    const luc_rows opaque = luc_command_opaque_rows(command);
    luc_rows rows = {area.y, area.y + area.height};
    if (opaque.first <= rows.first)
        rows.first = luc_clamp(opaque.end, rows.first, rows.end);
    else if (opaque.end >= rows.end)
        rows.end = luc_min(opaque.first, rows.end);
    return (luc_rect){area.x, rows.first, area.width, rows.end - rows.first};
}

/* The draws that touch an area, as positions in the painting order. */
typedef struct selection {
    const uint32_t *positions;
    size_t count;
} selection;

/* Selected draws from `first` on matter only in `area`, until the next stage starts. */
typedef struct stage {
    size_t first;
    luc_rect area;
} stage;

/* Looks from the front for backdrops: draws, such as parallax layers, that span the area and hide
 * some of its rows. Each starts a stage, and the stages behind it have those rows cut off. Returns
 * their number; the last one is the furthest back, and its area is what nothing hides. */
static size_t plan_stages(stage stages[MAX_BACKDROPS + 1], const luc_renderer *renderer,
                          selection draws, luc_rect area)
{
    const luc_trace *traces = renderer->history.current;
    const luc_extent spanning = luc_extent_spanning(area);
    size_t count = 0;
    for (size_t index = draws.count; index-- > 0;) {
        const size_t position = draws.positions[index];
        if (!luc_extent_reaches(traces[position].extent, spanning))
            continue;
        const luc_rect rest = left_showing(area, luc_draw_list_at(&renderer->list, position));
        const bool has_room = count < MAX_BACKDROPS - 1;
        if (rest.height > 0 && (!has_room || area.height - rest.height < MIN_HIDDEN_ROWS))
            continue;
        stages[count++] = (stage){index, area};
        area = rest;
        if (area.height == 0)
            break;
    }
    stages[count++] = (stage){0, area};
    return count;
}

/* A sprite is one block, which starts with what a draw reads first. */
LUC_INLINE void prefetch_source(const luc_command *command)
{
    if (command->kind != LUC_COMMAND_SPRITE)
        return;
#pragma GCC unroll 16
    for (size_t offset = 0; offset < PREFETCH_BYTES; offset += CACHE_LINE_BYTES)
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): the address may lie outside the source. */
        __builtin_prefetch((const void *)((uintptr_t)command->source + offset));
}

static void paint_stage(const luc_target *target, const luc_renderer *renderer, selection draws,
                        const stage *part, size_t end)
{
    const luc_draw_list *list = &renderer->list;
    const luc_trace *traces = renderer->history.current;
    const luc_extent touching = luc_extent_touching(part->area);
    for (size_t index = part->first; index < end; index++) {
        const size_t position = draws.positions[index];
        if (!luc_extent_reaches(traces[position].extent, touching))
            continue;
        if (index + 1 < end)
            prefetch_source(luc_draw_list_at(list, draws.positions[index + 1]));
        luc_command_paint(target, luc_draw_list_at(list, position), &part->area);
    }
}

/* Threads do this at once, each in its own rows, so it writes nothing else. */
static void repaint(const luc_renderer *renderer, luc_rect area, uint32_t *positions)
{
    const selection draws = {positions, luc_history_select(&renderer->history, positions, area)};
    stage stages[MAX_BACKDROPS + 1];
    size_t count = plan_stages(stages, renderer, draws, area);
    const luc_command black = {
        .kind = LUC_COMMAND_FILL, .opacity = LUC_CLEAR, .bounds = stages[count - 1].area};
    if (luc_rect_is_empty(black.bounds))
        count--;
    else
        luc_command_paint(&renderer->target->target, &black, &area);

    luc_gutters gutters;
    luc_target target = renderer->target->target;
    target.has_gutters = luc_gutters_keep(&gutters, renderer->target, area);
    while (count-- > 0)
        paint_stage(&target, renderer, draws, &stages[count],
                    count ? stages[count - 1].first : draws.count);
    if (target.has_gutters)
        luc_gutters_restore(renderer->target, &gutters, area);
}

static void repaint_damage(luc_renderer *renderer)
{
    const luc_draw_list *list = &renderer->list;
    const luc_damage *damage = &renderer->damage;
    const size_t thread_count = luc_bands_count_threads(&renderer->bands, list, damage);
    if (thread_count == 1) {
        for (size_t index = 0; index < damage->count; index++)
            repaint(renderer, damage->rects[index], list->positions);
        return;
    }
    if (renderer->screen.passes)
        renderer->screen.passes->settle(&renderer->screen);
    luc_bands_paint(&renderer->bands,
                    &(luc_band_job){list, damage, thread_count, repaint, renderer});
}

const luc_frame *luc_renderer_end(luc_renderer *renderer, luc_error *err)
{
    luc_draw_list *list = &renderer->list;
    if (list->out_of_memory) {
        luc_error_set(err, LUC_ERR_MEMORY, "out of memory: a frame has no room for over %zu draws",
                      list->tape.count);
        return NULL;
    }
    if (!luc_history_reserve(&renderer->history, renderer->ctx, list->tape.capacity, err) ||
        !luc_bands_reserve(&renderer->bands, list->tape.capacity, err))
        return NULL;
    luc_draw_list_finish(list);
    luc_history_push(&renderer->history, list);

    luc_damage *damage = &renderer->damage;
    luc_damage_reset(damage, renderer->screen.size);
    if (renderer->target_is_current)
        luc_history_compare(&renderer->history, damage);
    else
        luc_damage_add(damage, damage->frame);
    repaint_damage(renderer);
    renderer->target_is_current = true;

    renderer->frame = (luc_frame){
        .bitmap = luc_canvas_bitmap(renderer->target),
        .damage = damage->rects,
        .damage_count = damage->count,
    };
    return &renderer->frame;
}
