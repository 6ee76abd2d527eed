/* Straightens a path that goes from cell to cell, by short cuts that can be walked and that cost no
 * more than what they replace. The points that are kept overwrite those already passed. */
#include "world/paths/path_search.h"

/* Costs are rounded, and a straight part must not seem dearer than itself. */
enum {
    ROUNDING = 4
};

static void finish(luc_path_search *search, uint32_t count, uint64_t cost)
{
    search->path.points = search->points + 1;
    search->path.count = count;
    search->path.cost = cost < INT32_MAX ? (luc_fixed)cost : INT32_MAX;
    search->stage = LUC_SEARCH_DONE;
}

static void anchor_at(luc_path_search *search, uint32_t index)
{
    luc_smoothing *state = &search->smoothing;
    if (index + 1 == search->point_count) {
        finish(search, state->kept, state->total_cost);
        return;
    }
    state->anchor = index;
    state->good = index + 1;
    state->bad = 0;
    state->good_cost = search->costs[index + 1] - search->costs[index];
}

static void choose_next(luc_path_search *search, const luc_walker *walker)
{
    luc_smoothing *state = &search->smoothing;
    const uint32_t last = search->point_count - 1, doubled = 2 * state->good - state->anchor;
    if (state->good == last || state->good + 1 == state->bad) {
        search->points[++state->kept] = search->points[state->good];
        state->total_cost += state->good_cost;
        anchor_at(search, state->good);
        return;
    }
    if (state->bad)
        state->tried = (state->good + state->bad) / 2;
    else
        state->tried = doubled < last ? doubled : last;
    state->stretch =
        luc_stretch_start(walker, search->points[state->anchor], search->points[state->tried]);
}

static void try_further(luc_path_search *search, luc_walker *walker)
{
    luc_smoothing *state = &search->smoothing;
    luc_stretch *stretch = &state->stretch;
    const uint64_t most_cost = search->costs[state->tried] - search->costs[state->anchor] +
                               (uint64_t)ROUNDING * (state->tried - state->anchor);
    const bool is_well = luc_stretch_advance(stretch, walker) && stretch->cost <= most_cost;
    if (is_well && stretch->share < LUC_WHOLE_WAY)
        return;
    if (is_well &&
        luc_fixed_abs(stretch->at.z - search->points[state->tried].z) < LUC_SAME_HEIGHT) {
        state->good = state->tried;
        state->good_cost = stretch->cost;
    } else {
        state->bad = state->tried;
    }
    state->tried = 0;
}

void luc_search_smooth(luc_path_search *search, luc_walker *walker)
{
    if (search->desc.keeps_every_cell)
        finish(search, search->point_count - 1, search->costs[search->point_count - 1]);
    else if (search->smoothing.good == 0)
        anchor_at(search, 0);
    else if (search->smoothing.tried == 0)
        choose_next(search, walker);
    else
        try_further(search, walker);
}
