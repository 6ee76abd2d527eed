/* Props are sorted by their keys, which is nearly the order wanted, and are known from then on by
 * their ranks in it. Tarjan's search then brings forward what must be under each, and finds the
 * cycles. A cycle's part of the canvas is cut in two, and each half is ordered by itself,
 * from what the first search noted: no two props are compared again. */
#include <stdlib.h>

#include "base/context.h"
#include "render/list.h"
#include "world/map/rect_index.h"
#include "world/scene/depth.h"
#include "world/scene/overlaps.h"
#include "world/scene/pieces.h"

enum {
    /* Steps that one sort may spend on cycles. Those that remain go by their keys. */
    CYCLE_BUDGET = 200000,
    MOST_CUT_SPECKS = 8,
    SHORT_CYCLE = 64,
    LEAST_UNDERS = 4096, /* Room for more is seldom needed. */
    ECLIPSE_WEIGHT = 1 << 16,
    /* Heights are told apart in bands of a quarter of a cell. The last has all that are higher. */
    BAND_COUNT = 32,
    BAND_BITS = 14
};

/* In an ordered list, marks a rank that is in one cycle with the next. */
#define JOINED 0x80000000U

/* A stretch of the sorter's `unders`: the ranks that must be under a prop where they overlap it. */
typedef struct unders {
    size_t first, end;
} unders;

/* A prop whose neighbours are being searched. */
typedef struct step {
    unders left;
    uint32_t rank;
    uint32_t reach; /* The earliest mark that it leads back to. */
} step;

typedef struct sorting {
    const luc_sort_job *job;
    luc_sorter *sorter;
    luc_context *ctx;
    luc_ticket *tickets, *spare_tickets;
    luc_overlaps overlaps;
    uint64_t *overlap_sets;
    uint64_t *waiting;   /* Those in the list being ordered that have no place yet. */
    uint64_t *strangers; /* For each set of guilds, those in none of them. */
    /* For each band, those that something with its base there may be over in spite of its key. One
     * more set has all. */
    uint64_t *passable;
    luc_fixed lowest_base, highest_base;
    step *steps;
    uint32_t *marks; /* When the search came to each, from 1. */
    uint32_t *open;  /* Those that it has come to and not placed. */
    unders *unders_of;
    uint32_t word_count, open_count, last_mark;
    size_t under_count, kept_under_count; /* Those of cycles are kept. */
    size_t list_end;
    luc_pieces pieces;
    int64_t budget;
    bool is_cutting; /* The first search is over. */
    bool lacks_memory;
} sorting;

/* A stretch of the sorter's lists, which may move as they grow. */
typedef struct list {
    size_t first, count;
} list;

static const luc_prop *prop_at(const sorting *sort, uint32_t rank)
{
    return &sort->job->props[sort->tickets[rank].command];
}

static uint32_t rank_in(const sorting *sort, list ranks, size_t index)
{
    return sort->sorter->lists[ranks.first + index] & ~JOINED;
}

static const luc_prop *prop_in(const sorting *sort, list ranks, size_t index)
{
    return prop_at(sort, rank_in(sort, ranks, index));
}

static void add_pieces(sorting *sort, list ranks, luc_rect region)
{
    for (size_t index = 0; index < ranks.count; index++)
        luc_pieces_add(&sort->pieces, prop_in(sort, ranks, index), region);
}

static bool reserve_list(sorting *sort, size_t count)
{
    luc_sorter *sorter = sort->sorter;
    uint32_t *lists = luc_grow(sort->ctx, sorter->lists, &sorter->list_capacity,
                               sort->list_end + count, sizeof *lists, NULL);
    if (lists)
        sorter->lists = lists;
    sort->lacks_memory |= !lists;
    return lists != NULL;
}

static bool is_waiting(const sorting *sort, uint32_t rank)
{
    return sort->waiting[rank / 64] & luc_bit_of(rank);
}

static int compare_ranks(const void *first, const void *second)
{
    const uint32_t a = *(const uint32_t *)first;
    const uint32_t b = *(const uint32_t *)second;
    return (a > b) - (a < b);
}

/* Most cycles are short, and are ordered again for each of their pieces. */
static void sort_ranks(uint32_t *ranks, size_t count)
{
    if (count > SHORT_CYCLE) {
        qsort(ranks, count, sizeof *ranks, compare_ranks);
        return;
    }
    for (size_t index = 1; index < count; index++) {
        const uint32_t rank = ranks[index];
        size_t to = index;
        for (; to > 0 && ranks[to - 1] > rank; to--)
            ranks[to] = ranks[to - 1];
        ranks[to] = rank;
    }
}

/* Appends to the lists the open props from `rank` on, which are one cycle or one prop. */
static void place(sorting *sort, uint32_t rank)
{
    uint32_t first = sort->open_count - 1;
    while (sort->open[first] != rank)
        first--;
    if (sort->open_count - first > 1) {
        sort_ranks(sort->open + first, sort->open_count - first);
        sort->kept_under_count = sort->under_count;
    }
    for (uint32_t index = first; index < sort->open_count; index++) {
        const uint32_t member = sort->open[index];
        sort->waiting[member / 64] &= ~luc_bit_of(member);
        sort->sorter->lists[sort->list_end++] =
            member | (index + 1 < sort->open_count ? JOINED : 0);
    }
    sort->open_count = first;
}

static size_t band_of(const sorting *sort, luc_fixed z)
{
    return (size_t)luc_clamp((z - sort->lowest_base) >> BAND_BITS, 0, BAND_COUNT - 1);
}

static void add_under(sorting *sort, uint32_t rank)
{
    luc_sorter *sorter = sort->sorter;
    if (sort->under_count == sorter->under_capacity) {
        uint32_t *ranks = luc_grow(sort->ctx, sorter->unders, &sorter->under_capacity,
                                   sort->under_count + LEAST_UNDERS, sizeof *ranks, NULL);
        sort->lacks_memory |= !ranks;
        if (!ranks)
            return;
        sorter->unders = ranks;
    }
    sorter->unders[sort->under_count++] = rank;
}

/* Notes the waiting props that must be under one. None waits before `first_word`. */
static unders find_unders(sorting *sort, uint32_t rank, uint32_t first_word)
{
    const luc_view view = sort->job->lens.view;
    const luc_prop *prop = prop_at(sort, rank);
    const luc_overlap_query query = luc_overlaps_query(&sort->overlaps, prop->rect);
    const size_t band =
        luc_depth_is_square(view, prop) ? band_of(sort, prop->box.low.z) : BAND_COUNT;
    const uint64_t *passable = sort->passable + band * sort->word_count;
    const uint64_t *strangers = sort->strangers + (size_t)prop->guilds * sort->word_count;
    const size_t first = sort->under_count;
    for (uint32_t word = first_word; word < query.end_word; word++) {
        uint64_t bits = word < rank / 64 ? UINT64_MAX : passable[word] & strangers[word];
        if (word == rank / 64)
            bits = (bits | (luc_bit_of(rank) - 1)) & ~luc_bit_of(rank);
        for (bits &= sort->waiting[word] & luc_overlap_word(&query, word); bits; bits &= bits - 1) {
            const uint32_t other_rank = word * 64 + luc_lowest_bit(bits);
            const luc_prop *other = prop_at(sort, other_rank);
            if (luc_rects_touch(other->rect, prop->rect) &&
                ((other->guilds & prop->guilds) || luc_depth_compare(view, other, prop) > 0))
                add_under(sort, other_rank);
        }
    }
    return (unders){first, sort->under_count};
}

/* Two rectangles that touch each other and a region also touch within it. So in any region, a
 * prop's unders are those that it had in the window and that are waiting. */
static step open_step(sorting *sort, uint32_t rank, uint32_t root)
{
    if (!sort->is_cutting)
        sort->unders_of[rank] = find_unders(sort, rank, root / 64);
    const unders all = sort->unders_of[rank];
    sort->budget -= (int64_t)(1 + all.end - all.first);
    sort->marks[rank] = ++sort->last_mark;
    sort->open[sort->open_count++] = rank;
    return (step){.left = all, .rank = rank, .reach = sort->last_mark};
}

/* Finds the next prop that must be under a step's own, and has not been come to. */
static bool take_under(const sorting *sort, step *at, uint32_t *found)
{
    for (size_t index = at->left.first; index < at->left.end; index++) {
        const uint32_t rank = sort->sorter->unders[index];
        if (!is_waiting(sort, rank))
            continue;
        if (sort->marks[rank] == 0) {
            at->left.first = index + 1;
            *found = rank;
            return true;
        }
        if (sort->marks[rank] < at->reach)
            at->reach = sort->marks[rank];
    }
    return false;
}

/* Places the lowest rank that is waiting, after all that must be under it. */
static void search(sorting *sort, uint32_t root)
{
    step *at = sort->steps;
    *at = open_step(sort, root, root);
    for (;;) {
        uint32_t under = 0;
        if (take_under(sort, at, &under)) {
            *++at = open_step(sort, under, root);
            continue;
        }
        const step done = *at;
        if (done.reach == sort->marks[done.rank])
            place(sort, done.rank);
        if (at == sort->steps)
            break;
        at--;
        if (done.reach < at->reach)
            at->reach = done.reach;
    }
    sort->under_count = sort->kept_under_count;
}

/* Appends those of some rising ranks that touch a region, in their order there. */
static list order(sorting *sort, list ranks, luc_rect region)
{
    const size_t first = sort->list_end;
    sort->last_mark = 0;
    for (size_t index = 0; index < ranks.count; index++) {
        const uint32_t rank = rank_in(sort, ranks, index);
        sort->marks[rank] = 0;
        if (luc_rects_touch(prop_at(sort, rank)->rect, region))
            sort->waiting[rank / 64] |= luc_bit_of(rank);
    }
    for (size_t index = 0; index < ranks.count; index++) {
        const uint32_t rank = rank_in(sort, ranks, index);
        if (is_waiting(sort, rank))
            search(sort, rank);
    }
    return (list){first, sort->list_end - first};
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
    if (!can_afford(sort, ranks) || !reserve_list(sort, ranks.count * (ranks.count + 1))) {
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
    if (sort->budget <= 0 || !reserve_list(sort, cycle.count)) {
        add_pieces(sort, cycle, region);
        return;
    }
    const list ordered = order(sort, cycle, region);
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

static void visit_in_order(sorting *sort, list ordered)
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

/* Whether anything may be out of the order of the keys. */
static bool survey(sorting *sort)
{
    const luc_sort_job *job = sort->job;
    luc_fixed lowest_clearance = INT32_MAX;
    uint32_t shared_guilds = LUC_GUILD_SETS - 1;
    bool are_square = true;
    sort->lowest_base = sort->highest_base = job->props[0].box.low.z;
    for (const luc_prop *prop = job->props; prop < job->props + job->count; prop++) {
        sort->lowest_base = luc_min(sort->lowest_base, prop->box.low.z);
        sort->highest_base = luc_max(sort->highest_base, prop->box.low.z);
        lowest_clearance = luc_min(lowest_clearance, luc_depth_clearance(prop));
        shared_guilds &= prop->guilds;
        are_square &= luc_depth_is_square(job->lens.view, prop);
    }
    return !shared_guilds && (!are_square || lowest_clearance <= sort->highest_base);
}

static void index_word(sorting *sort, uint32_t word)
{
    const uint32_t words = sort->word_count;
    uint64_t by_guilds[LUC_GUILD_SETS] = {0};
    uint64_t by_band[BAND_COUNT + 1] = {0};
    const size_t end = luc_min_size(sort->job->count, ((size_t)word + 1) * 64);
    for (uint32_t rank = word * 64; rank < end; rank++) {
        const luc_prop *prop = prop_at(sort, rank);
        const luc_fixed clearance = luc_depth_clearance(prop);
        size_t band = clearance > sort->highest_base ? BAND_COUNT : band_of(sort, clearance);
        if (!luc_depth_is_square(sort->job->lens.view, prop))
            band = 0;
        by_band[band] |= luc_bit_of(rank);
        by_guilds[prop->guilds] |= luc_bit_of(rank);
        luc_overlaps_add(&sort->overlaps, rank, prop->rect);
        sort->sorter->lists[sort->list_end++] = rank;
    }
    uint64_t passable = 0;
    for (size_t band = 0; band <= BAND_COUNT; band++)
        sort->passable[band * words + word] = passable |= by_band[band];
    for (size_t guilds = 0; guilds < LUC_GUILD_SETS; guilds++) {
        uint64_t bits = 0;
        for (size_t others = 0; others < LUC_GUILD_SETS; others++)
            bits |= guilds & others ? 0 : by_guilds[others];
        sort->strangers[guilds * words + word] = bits;
    }
    sort->waiting[word] = 0;
}

/* Also makes the list of all ranks. */
static list index_props(sorting *sort)
{
    luc_overlaps_start(&sort->overlaps, sort->job->window, sort->overlap_sets, sort->word_count);
    for (uint32_t word = 0; word < sort->word_count; word++)
        index_word(sort, word);
    luc_overlaps_finish(&sort->overlaps);
    return (list){0, sort->list_end};
}

/* Shares out the sorter's block, with the most strictly aligned arrays first. */
static bool reserve_arrays(sorting *sort)
{
    const size_t word_bytes =
        (LUC_OVERLAP_SETS + LUC_GUILD_SETS + BAND_COUNT + 2) * sizeof(uint64_t) +
        64 * (2 * sizeof(luc_ticket) + sizeof(step) + sizeof(unders) + 2 * sizeof(uint32_t));
    const size_t words = sort->word_count;
    luc_sorter *sorter = sort->sorter;
    if (words > sorter->capacity) {
        void *block = luc_resize(sort->ctx, sorter->block, words + words / 2, word_bytes, NULL);
        if (!block)
            return false;
        sorter->block = block;
        sorter->capacity = words + words / 2;
    }
    sort->overlap_sets = sorter->block;
    sort->strangers = sort->overlap_sets + LUC_OVERLAP_SETS * words;
    sort->passable = sort->strangers + LUC_GUILD_SETS * words;
    sort->waiting = sort->passable + (BAND_COUNT + 1) * words;
    sort->tickets = (luc_ticket *)(sort->waiting + words);
    sort->spare_tickets = sort->tickets + 64 * words;
    sort->steps = (step *)(sort->spare_tickets + 64 * words);
    sort->unders_of = (unders *)(sort->steps + 64 * words);
    sort->marks = (uint32_t *)(sort->unders_of + 64 * words);
    sort->open = sort->marks + 64 * words;
    return true;
}

bool luc_depth_sort(luc_sorter *sorter, luc_context *ctx, const luc_sort_job *job)
{
    sorting sort = {
        .job = job, .sorter = sorter, .ctx = ctx, .word_count = (uint32_t)((job->count + 63) / 64)};
    if (job->count < 2 || !reserve_arrays(&sort)) {
        for (size_t index = 0; index < job->count; index++)
            job->visit(job->user, &job->props[index], NULL);
        return job->count < 2;
    }
    for (uint32_t index = 0; index < job->count; index++)
        sort.tickets[index] = (luc_ticket){job->props[index].key, index};
    luc_tickets_sort(sort.tickets, sort.spare_tickets, job->count);

    if (job->lens.view == LUC_VIEW_SIDE || !survey(&sort) || !reserve_list(&sort, 2 * job->count)) {
        for (uint32_t rank = 0; rank < job->count; rank++)
            job->visit(job->user, prop_at(&sort, rank), NULL);
        return !sort.lacks_memory;
    }
    luc_piece pieces[2 * LUC_MOST_PIECES];
    sort.pieces = (luc_pieces){.job = job, .items = pieces};
    visit_in_order(&sort, order(&sort, index_props(&sort), job->window));
    return !sort.lacks_memory;
}

void luc_sorter_free(luc_sorter *sorter, luc_context *ctx)
{
    luc_free(ctx, sorter->block);
    luc_free(ctx, sorter->lists);
    luc_free(ctx, sorter->unders);
}
