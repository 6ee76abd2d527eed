/* Draws of the two frames are paired where they are equal, always keeping their order. A pixel
 * that only paired draws touch gets the same paint in the same order, so the damage is the bounds
 * of all the others. Any such pairing is correct; a better one only repaints less. */
#include "render/history.h"

#include <string.h>

#include "base/context.h"
#include "raster/fingerprint.h"

enum {
    SLOTS_PER_DRAW = 2,
    SHORT_SKIP = 4,
    RUN_DRAWS = 16,
    FEW_RECTS = 2 /* For so few, runs do not repay their measuring. */
};

bool luc_history_reserve(luc_history *history, luc_context *ctx, size_t capacity, luc_error *err)
{
    history->ctx = ctx;
    if (capacity <= history->capacity)
        return true;

    luc_trace **const arrays[] = {&history->current, &history->previous};
    for (size_t index = 0; index < LUC_COUNT_OF(arrays); index++) {
        luc_trace *traces = luc_resize(ctx, *arrays[index], capacity, sizeof *traces, err);
        if (!traces)
            return false;
        *arrays[index] = traces;
    }
    uint32_t *slots =
        luc_resize(ctx, history->slots, capacity, SLOTS_PER_DRAW * sizeof *slots, err);
    if (!slots)
        return false;
    history->slots = slots;
    luc_extent *runs = luc_resize(ctx, history->runs, capacity / RUN_DRAWS + 1, sizeof *runs, err);
    if (!runs)
        return false;
    history->runs = runs;
    history->capacity = capacity;
    return true;
}

void luc_history_free(luc_history *history)
{
    luc_free(history->ctx, history->current);
    luc_free(history->ctx, history->previous);
    luc_free(history->ctx, history->slots);
    luc_free(history->ctx, history->runs);
}

void luc_history_push(luc_history *history, const luc_draw_list *list)
{
    luc_trace *const traces = history->previous;
    history->previous = history->current;
    history->previous_count = history->current_count;
    history->current = traces;
    history->current_count = list->tape.count;
    history->has_runs = false;

    for (size_t position = 0; position < list->tape.count; position++) {
        const luc_command *command = luc_draw_list_at(list, position);
        const luc_extent extent = luc_extent_of(command->bounds);
        traces[position] =
            (luc_trace){luc_hash_number(luc_command_fingerprint(command), extent), extent};
    }
}

static uint32_t *slot_for(const luc_history *history, uint64_t fingerprint)
{
    return &history->slots[(fingerprint >> 32) * (history->previous_count * SLOTS_PER_DRAW) >> 32];
}

/* The table keeps one draw a slot, the earliest. One that loses its slot is repainted if it is
 * also too far ahead to be found by looking, and the next draw picks up the thread. */
static void index_previous(luc_history *history)
{
    memset(history->slots, 0, history->previous_count * SLOTS_PER_DRAW * sizeof *history->slots);
    for (size_t position = history->previous_count; position-- > 0;)
        *slot_for(history, history->previous[position].fingerprint) = (uint32_t)position;
}

static bool are_equal(const luc_history *history, size_t current, size_t previous)
{
    return previous < history->previous_count &&
           history->current[current].fingerprint == history->previous[previous].fingerprint;
}

/* The previous frame's draw, from `first` on, to pair with a current one; else `previous_count`. */
static size_t find_partner(luc_history *history, size_t current, size_t first, bool *indexed)
{
    for (size_t near = first; near <= first + SHORT_SKIP; near++) {
        if (are_equal(history, current, near))
            return near;
    }
    if (first + SHORT_SKIP >= history->previous_count)
        return history->previous_count;

    if (!*indexed)
        index_previous(history);
    *indexed = true;
    /* A long skip gives up all the draws between, so it needs the next draw to agree. Otherwise one
     * sprite that changed its place in the order would repaint everything that it passed. */
    const size_t far = *slot_for(history, history->current[current].fingerprint);
    const bool next_agrees =
        current + 1 == history->current_count || are_equal(history, current + 1, far + 1);
    return far > first && next_agrees && are_equal(history, current, far) ? far
                                                                          : history->previous_count;
}

static void add_traces(luc_damage *damage, const luc_trace *traces, size_t first, size_t end)
{
    for (size_t position = first; position < end && !damage->is_total; position++)
        luc_damage_add(damage, luc_extent_rect(traces[position].extent));
}

/* Draws that follow one another mostly lie together, so an area can pass over most runs whole. */
static void measure_runs(luc_history *history)
{
    for (size_t first = 0; first < history->current_count; first += RUN_DRAWS) {
        const size_t end = luc_min_size(first + RUN_DRAWS, history->current_count);
        luc_extent all = 0;
        for (size_t position = first; position < end; position++)
            all = luc_extent_round(all, history->current[position].extent);
        history->runs[first / RUN_DRAWS] = all;
    }
    history->has_runs = true;
}

void luc_history_compare(luc_history *history, luc_damage *damage)
{
    bool indexed = false;
    size_t previous = 0;
    for (size_t current = 0; current < history->current_count && !damage->is_total; current++) {
        if (are_equal(history, current, previous)) {
            previous++;
            continue;
        }
        const size_t partner = find_partner(history, current, previous, &indexed);
        if (partner == history->previous_count) {
            add_traces(damage, history->current, current, current + 1);
        } else {
            add_traces(damage, history->previous, previous, partner);
            previous = partner + 1;
        }
    }
    add_traces(damage, history->previous, previous, history->previous_count);
    if (damage->count > FEW_RECTS)
        measure_runs(history);
}

size_t luc_history_select(const luc_history *history, uint32_t *positions, luc_rect area)
{
    const luc_trace *traces = history->current;
    const luc_extent touching = luc_extent_touching(area);
    size_t count = 0;
    for (size_t first = 0; first < history->current_count; first += RUN_DRAWS) {
        if (history->has_runs && !luc_extent_reaches(history->runs[first / RUN_DRAWS], touching))
            continue;
        const size_t end = luc_min_size(first + RUN_DRAWS, history->current_count);
        for (size_t position = first; position < end; position++) {
            if (luc_extent_reaches(traces[position].extent, touching))
                positions[count++] = (uint32_t)position;
        }
    }
    return count;
}
