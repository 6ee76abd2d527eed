/* Visits ordered props. A cycle's part of the canvas is cut in two, and each half is ordered by
 * itself, from what the first search noted. */
#include "world/map/rect_index.h"
#include "world/scene/sorting.h"

enum {
    /* Steps that one sort may spend on cycles. Those that remain go by their keys. */
    CYCLE_BUDGET = 200000,
    MOST_CUT_SPECKS = 8,
    ECLIPSE_WEIGHT = 1 << 16
};

static void add_pieces(sorting *sort, list ranks, luc_rect region)
{
    for (size_t index = 0; index < ranks.count; index++)
        luc_pieces_add(&sort->pieces, prop_in(sort, ranks, index), region);
}

typedef struct halves {
    luc_rect first, second;
} halves;

static halves cut(luc_rect rect, bool is_upright, int32_t length)
{
    if (is_upright)
        return (halves){{rect.x, rect.y, length, rect.height},
                        {rect.x + length, rect.y, rect.width - length, rect.height}};
    return (halves){{rect.x, rect.y, rect.width, length},
                    {rect.x, rect.y + length, rect.width, rect.height - length}};
}

/* A cycle whose rectangles all hold an area, so that only the outlines of the boxes can undo it. */
typedef struct knot {
    list ranks;
    size_t claims; /* Where its table starts in the lists: for each prop, a row of the others. */
} knot;

/* Notes how much speaks for painting each before each other, wherever they are. */
static void note_claims(sorting *sort, knot tied)
{
    const luc_view view = sort->job->lens.view;
    const size_t count = tied.ranks.count;
    uint32_t *claim = sort->sorter->lists + tied.claims;
    for (size_t row = 0; row < count; row++) {
        const luc_prop *a = prop_in(sort, tied.ranks, row);
        for (size_t column = 0; column < count; column++, claim++) {
            const luc_prop *b = prop_in(sort, tied.ranks, column);
            *claim = a == b ? 0 : (uint32_t)luc_max(luc_depth_compare(view, a, b), 0);
            if (*claim && luc_depth_may_eclipse(view, &a->box, &b->box))
                *claim |= ECLIPSE_WEIGHT;
        }
    }
    sort->list_end += count * count;
}

/* A claim weighs far more where both boxes show. */
static uint32_t weigh(uint32_t claim, bool both_show)
{
    return both_show && claim >= ECLIPSE_WEIGHT ? ECLIPSE_WEIGHT : claim % ECLIPSE_WEIGHT;
}

/* Writes a knot's ranks past the end of the lists, taking each time the one with the least against
 * it. Returns false if that put a box over one that hides it. */
static bool order_by_claims(sorting *sort, knot tied, luc_rect area)
{
    const size_t count = tied.ranks.count;
    const uint32_t *claims = sort->sorter->lists + tied.claims;
    uint32_t *against = sort->marks, *shows = sort->open;
    const luc_outline pixels = luc_depth_outline_of(&sort->job->lens, area);
    for (size_t index = 0; index < count; index++) {
        against[index] = 0;
        shows[index] = luc_depth_shows_in(sort->job->lens.view,
                                          &prop_in(sort, tied.ranks, index)->box, &pixels);
    }
    for (size_t other = 0; other < count; other++) {
        for (size_t index = 0; index < count; index++)
            against[index] += weigh(claims[other * count + index], shows[other] & shows[index]);
    }
    bool is_true = true;
    for (size_t done = 0; done < count; done++) {
        size_t best = 0;
        for (size_t index = 1; index < count; index++)
            best = against[index] < against[best] ? index : best;
        is_true &= against[best] < ECLIPSE_WEIGHT;
        against[best] = UINT32_MAX;
        sort->sorter->lists[sort->list_end + done] = rank_in(sort, tied.ranks, best);
        for (size_t index = 0; index < count; index++) {
            if (against[index] != UINT32_MAX)
                against[index] -= weigh(claims[best * count + index], shows[best] & shows[index]);
        }
    }
    sort->budget -= (int64_t)(count * count + count * (count - 1) / 2);
    return is_true;
}

static bool can_afford(const sorting *sort, list ranks)
{
    return sort->budget >= (int64_t)ranks.count * (int64_t)ranks.count;
}

/* The area is cut without regard to the region, which the camera has a say in. */
static void cut_knot(sorting *sort, knot tied, luc_rect area, luc_rect region)
{
    if (!luc_rects_touch(area, region))
        return;
    const luc_rect piece = luc_rect_intersect(area, region);
    if (!can_afford(sort, tied.ranks)) {
        add_pieces(sort, tied.ranks, piece);
        return;
    }
    if (order_by_claims(sort, tied, area) || (area.width == 1 && area.height == 1)) {
        add_pieces(sort, (list){sort->list_end, tied.ranks.count}, piece);
        return;
    }
    const bool is_wide = area.width > area.height;
    const halves parts = cut(area, is_wide, (is_wide ? area.width : area.height) / 2);
    const size_t first = luc_pieces_mark(&sort->pieces);
    cut_knot(sort, tied, parts.first, region);
    const size_t middle = luc_pieces_mark(&sort->pieces);
    cut_knot(sort, tied, parts.second, region);
    luc_pieces_join(&sort->pieces, first, middle, (luc_point){parts.second.x, parts.second.y});
}

static void undo_knot(sorting *sort, list ranks, luc_rect area, luc_rect region)
{
    if (!can_afford(sort, ranks) || !luc_sorting_reserve(sort, ranks.count * (ranks.count + 1))) {
        add_pieces(sort, ranks, luc_rect_intersect(area, region));
        return;
    }
    const knot tied = {ranks, sort->list_end};
    note_claims(sort, tied);
    cut_knot(sort, tied, area, region);
    sort->list_end = tied.claims;
}

/* Cuts a region along the edge of a prop that leaves the smaller part largest. */
static bool cut_at_edge(const sorting *sort, list cycle, luc_rect region, halves *parts)
{
    int32_t best = 0;
    for (size_t index = 0; index < cycle.count; index++) {
        const luc_rect rect = prop_in(sort, cycle, index)->rect;
        const int32_t lengths[] = {rect.x - region.x, rect.x + rect.width - region.x,
                                   rect.y - region.y, rect.y + rect.height - region.y};
        for (size_t edge = 0; edge < LUC_COUNT_OF(lengths); edge++) {
            const bool is_upright = edge < 2;
            const int32_t side = is_upright ? region.width : region.height;
            const int32_t smaller = luc_min(lengths[edge], side - lengths[edge]);
            if (smaller > best) {
                best = smaller;
                *parts = cut(region, is_upright, lengths[edge]);
            }
        }
    }
    return best > 0;
}

/* The cycle or the single prop that starts at a place in an ordered list. */
static list group_at(const sorting *sort, size_t first)
{
    list group = {first, 1};
    while (sort->sorter->lists[first + group.count - 1] & JOINED)
        group.count++;
    return group;
}

static void cut_cycle(sorting *sort, list cycle, luc_rect region);

/* Orders a cycle's props afresh, for those of them that touch a region. */
static void cut_region(sorting *sort, list cycle, luc_rect region)
{
    if (sort->budget <= 0 || !luc_sorting_reserve(sort, cycle.count)) {
        add_pieces(sort, cycle, region);
        return;
    }
    const list ordered = luc_sorting_order(sort, cycle, region);
    for (size_t done = 0; done < ordered.count;) {
        const list group = group_at(sort, ordered.first + done);
        if (group.count == 1)
            add_pieces(sort, group, region);
        else
            cut_cycle(sort, group, region);
        done += group.count;
    }
    sort->list_end = ordered.first;
}

static void cut_cycle(sorting *sort, list cycle, luc_rect region)
{
    luc_rect all = prop_in(sort, cycle, 0)->rect;
    luc_rect shared = all;
    for (size_t index = 1; index < cycle.count; index++) {
        all = luc_rect_union(all, prop_in(sort, cycle, index)->rect);
        shared = luc_rect_intersect(shared, prop_in(sort, cycle, index)->rect);
    }
    region = luc_rect_intersect(region, all);
    halves parts;
    if (!cut_at_edge(sort, cycle, region, &parts)) {
        undo_knot(sort, cycle, shared, region);
        return;
    }
    const size_t first = luc_pieces_mark(&sort->pieces);
    cut_region(sort, cycle, parts.first);
    const size_t middle = luc_pieces_mark(&sort->pieces);
    cut_region(sort, cycle, parts.second);
    luc_pieces_join(&sort->pieces, first, middle, (luc_point){parts.second.x, parts.second.y});
}

static bool is_speck(const sorting *sort, uint32_t rank)
{
    return prop_at(sort, rank)->guilds & LUC_GUILD_SPECKS;
}

/* One spark that is over a wall and behind its fellows ties their whole cloud into a cycle, which
 * would be cut into thousands of pieces. So in a cycle, a cloud gives up its own order and keeps
 * only its order with the rest. Returns whether there was one. */
static bool loosen_cloud(sorting *sort, list cycle)
{
    size_t count = 0;
    for (size_t index = 0; index < cycle.count; index++)
        count += is_speck(sort, rank_in(sort, cycle, index));
    if (count <= MOST_CUT_SPECKS)
        return false;
    uint32_t *ranks = sort->sorter->unders;
    for (size_t index = 0; index < cycle.count; index++) {
        const uint32_t rank = rank_in(sort, cycle, index);
        if (!is_speck(sort, rank))
            continue;
        unders *own = &sort->unders_of[rank];
        size_t end = own->first;
        for (size_t place = own->first; place < own->end; place++) {
            if (!is_speck(sort, ranks[place]))
                ranks[end++] = ranks[place];
        }
        own->end = end;
    }
    return true;
}

static void visit_cycle(sorting *sort, list cycle)
{
    if (loosen_cloud(sort, cycle))
        cut_region(sort, cycle, sort->job->window);
    else
        cut_cycle(sort, cycle, sort->job->window);
    luc_pieces_visit(&sort->pieces);
}

void luc_sorting_visit(sorting *sort, list ordered)
{
    sort->is_cutting = true;
    sort->budget = CYCLE_BUDGET;
    for (size_t done = 0; done < ordered.count;) {
        const list group = group_at(sort, ordered.first + done);
        if (group.count == 1)
            sort->job->visit(sort->job->user, prop_in(sort, group, 0), NULL);
        else
            visit_cycle(sort, group);
        done += group.count;
    }
}
