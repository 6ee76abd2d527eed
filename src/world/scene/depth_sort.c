/* Props are sorted by their keys, which is nearly the order wanted, and are known from then on by
 * their ranks in it. Tarjan's search then brings forward what must be under each, and finds the
 * cycles. A cycle's part of the canvas is cut in two, and each half is ordered by itself. */
#include <stdlib.h>

#include "base/context.h"
#include "render/list.h"
#include "world/map/rect_index.h"
#include "world/scene/depth.h"
#include "world/scene/overlaps.h"

enum {
    /* Comparisons that one sort may spend on cycles. Those that remain go by their keys. */
    CYCLE_BUDGET = 200000,
    ECLIPSE_WEIGHT = 1 << 16,
    /* Heights are told apart in bands of a quarter of a cell. The last has all that are higher. */
    BAND_COUNT = 32,
    BAND_BITS = 14
};

/* In an ordered list, marks a rank that is in one cycle with the next. */
#define JOINED 0x80000000U

/* A prop whose neighbours are being searched. */
typedef struct step {
    uint64_t bits; /* Those left of `word`. */
    uint32_t rank, word;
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
    uint32_t word_count, open_count, last_mark;
    size_t list_end;
    int64_t budget;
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

static void visit_all(const sorting *sort, list ranks, const luc_rect *piece)
{
    for (size_t index = 0; index < ranks.count; index++)
        sort->job->visit(sort->job->user, prop_in(sort, ranks, index), piece);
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

static int compare_ranks(const void *first, const void *second)
{
    const uint32_t a = *(const uint32_t *)first;
    const uint32_t b = *(const uint32_t *)second;
    return (a > b) - (a < b);
}

/* Appends to the lists the open props from `rank` on, which are one cycle or one prop. */
static void place(sorting *sort, uint32_t rank)
{
    uint32_t first = sort->open_count - 1;
    while (sort->open[first] != rank)
        first--;
    if (sort->open_count - first > 1)
        qsort(sort->open + first, sort->open_count - first, sizeof *sort->open, compare_ranks);
    for (uint32_t index = first; index < sort->open_count; index++) {
        const uint32_t member = sort->open[index];
        sort->waiting[member / 64] &= ~luc_bit_of(member);
        sort->sorter->lists[sort->list_end++] =
            member | (index + 1 < sort->open_count ? JOINED : 0);
    }
    sort->open_count = first;
}

static step open_step(sorting *sort, uint32_t rank, uint32_t first_word)
{
    sort->marks[rank] = ++sort->last_mark;
    sort->open[sort->open_count++] = rank;
    return (step){.rank = rank, .word = first_word - 1, .reach = sort->last_mark};
}

static size_t band_of(const sorting *sort, luc_fixed z)
{
    return (size_t)luc_clamp((z - sort->lowest_base) >> BAND_BITS, 0, BAND_COUNT - 1);
}

/* Finds the next prop that must be under a step's own, and has not been come to. */
static bool find_under(sorting *sort, step *at, luc_rect region, uint32_t *found)
{
    const luc_prop *prop = prop_at(sort, at->rank);
    const luc_rect rect = luc_rect_intersect(prop->rect, region);
    const luc_overlap_query query = luc_overlaps_query(&sort->overlaps, rect);
    const size_t band = luc_depth_is_square(sort->job->lens.view, prop)
                            ? band_of(sort, prop->box.low.z)
                            : BAND_COUNT;
    const uint64_t *passable = sort->passable + band * sort->word_count;
    const uint64_t *strangers = sort->strangers + (size_t)prop->guilds * sort->word_count;
    for (;;) {
        while (at->bits == 0) {
            const uint32_t word = ++at->word;
            if (word >= query.end_word)
                return false;
            const uint64_t earlier = word < at->rank / 64    ? UINT64_MAX
                                     : word == at->rank / 64 ? luc_bit_of(at->rank) - 1
                                                             : 0;
            at->bits = (earlier | (passable[word] & strangers[word])) & sort->waiting[word] &
                       luc_overlap_word(&query, word);
        }
        const uint32_t rank = at->word * 64 + luc_lowest_bit(at->bits);
        at->bits &= at->bits - 1;
        const luc_prop *other = prop_at(sort, rank);
        sort->budget--;
        if (rank == at->rank || !luc_rects_touch(other->rect, rect))
            continue;
        if (!(other->guilds & prop->guilds) &&
            luc_depth_compare(sort->job->lens.view, other, prop) < 0)
            continue;
        if (sort->marks[rank] == 0) {
            *found = rank;
            return true;
        }
        if ((sort->waiting[rank / 64] & luc_bit_of(rank)) && sort->marks[rank] < at->reach)
            at->reach = sort->marks[rank];
    }
}

/* Places the lowest rank that is waiting, after all that must be under it. */
static void search(sorting *sort, uint32_t root, luc_rect region)
{
    step *at = sort->steps;
    *at = open_step(sort, root, root / 64);
    for (;;) {
        uint32_t under = 0;
        if (find_under(sort, at, region, &under)) {
            *++at = open_step(sort, under, root / 64);
            continue;
        }
        const step done = *at;
        if (done.reach == sort->marks[done.rank])
            place(sort, done.rank);
        if (at == sort->steps)
            return;
        at--;
        if (done.reach < at->reach)
            at->reach = done.reach;
    }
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
        if (sort->waiting[rank / 64] & luc_bit_of(rank))
            search(sort, rank, region);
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

/* How much speaks for painting `a` before `b` in an area. */
static uint32_t claim(sorting *sort, const luc_prop *a, const luc_prop *b, luc_rect area)
{
    const luc_lens *lens = &sort->job->lens;
    const int weight = a == b ? 0 : luc_depth_compare(lens->view, a, b);
    sort->budget--;
    if (weight <= 0)
        return 0;
    return luc_depth_eclipses(lens, &a->box, &b->box, area) ? ECLIPSE_WEIGHT : (uint32_t)weight;
}

/* Appends a knot's ranks, taking each time the one with the least against it. Returns false if that
 * put a box over one that hides it. */
static bool order_by_claims(sorting *sort, list knot, luc_rect area)
{
    uint32_t *against = sort->marks;
    for (size_t index = 0; index < knot.count; index++) {
        against[index] = 0;
        for (size_t other = 0; other < knot.count; other++)
            against[index] +=
                claim(sort, prop_in(sort, knot, other), prop_in(sort, knot, index), area);
    }
    bool is_true = true;
    for (size_t count = 0; count < knot.count; count++) {
        size_t best = 0;
        for (size_t index = 1; index < knot.count; index++)
            best = against[index] < against[best] ? index : best;
        is_true &= against[best] < ECLIPSE_WEIGHT;
        against[best] = UINT32_MAX;
        sort->sorter->lists[sort->list_end++] = rank_in(sort, knot, best);
        for (size_t index = 0; index < knot.count; index++) {
            if (against[index] != UINT32_MAX)
                against[index] -=
                    claim(sort, prop_in(sort, knot, best), prop_in(sort, knot, index), area);
        }
    }
    return is_true;
}

/* A knot is a cycle whose rectangles all hold an area, so that only the outlines of the boxes can
 * undo it. The area is cut without regard to the region, which the camera has a say in. */
static void visit_knot(sorting *sort, list knot, luc_rect area, luc_rect region)
{
    if (!luc_rects_touch(area, region))
        return;
    const luc_rect piece = luc_rect_intersect(area, region);
    if (sort->budget < (int64_t)knot.count * (int64_t)knot.count ||
        !reserve_list(sort, knot.count)) {
        visit_all(sort, knot, &piece);
        return;
    }
    const list ordered = {sort->list_end, knot.count};
    const bool is_true = order_by_claims(sort, knot, area);
    sort->list_end = ordered.first;
    if (is_true || (area.width == 1 && area.height == 1)) {
        visit_all(sort, ordered, &piece);
        return;
    }
    const bool is_wide = area.width > area.height;
    const halves parts = cut(area, is_wide, (is_wide ? area.width : area.height) / 2);
    visit_knot(sort, knot, parts.first, region);
    visit_knot(sort, knot, parts.second, region);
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

static void visit_in_order(sorting *sort, list ordered, luc_rect region, const luc_rect *piece);

static void visit_half(sorting *sort, list cycle, luc_rect half)
{
    if (sort->budget <= 0 || !reserve_list(sort, cycle.count)) {
        visit_all(sort, cycle, &half);
        return;
    }
    const list ordered = order(sort, cycle, half);
    visit_in_order(sort, ordered, half, &half);
    sort->list_end = ordered.first;
}

static void visit_cycle(sorting *sort, list cycle, luc_rect region)
{
    luc_rect all = prop_in(sort, cycle, 0)->rect;
    luc_rect shared = all;
    for (size_t index = 1; index < cycle.count; index++) {
        all = luc_rect_union(all, prop_in(sort, cycle, index)->rect);
        shared = luc_rect_intersect(shared, prop_in(sort, cycle, index)->rect);
    }
    region = luc_rect_intersect(region, all);
    halves parts;
    if (cut_at_edge(sort, cycle, region, &parts)) {
        visit_half(sort, cycle, parts.first);
        visit_half(sort, cycle, parts.second);
    } else {
        visit_knot(sort, cycle, shared, region);
    }
}

static void visit_in_order(sorting *sort, list ordered, luc_rect region, const luc_rect *piece)
{
    for (size_t index = 0; index < ordered.count;) {
        list group = {ordered.first + index, 1};
        while (sort->sorter->lists[ordered.first + index++] & JOINED)
            group.count++;
        if (group.count == 1)
            sort->job->visit(sort->job->user, prop_in(sort, group, 0), piece);
        else
            visit_cycle(sort, group, region);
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
        64 * (2 * sizeof(luc_ticket) + sizeof(step) + 2 * sizeof(uint32_t));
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
    sort->marks = (uint32_t *)(sort->steps + 64 * words);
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
    const list ordered = order(&sort, index_props(&sort), job->window);
    sort.budget = CYCLE_BUDGET;
    visit_in_order(&sort, ordered, job->window, NULL);
    return !sort.lacks_memory;
}

void luc_sorter_free(luc_sorter *sorter, luc_context *ctx)
{
    luc_free(ctx, sorter->block);
    luc_free(ctx, sorter->lists);
}
