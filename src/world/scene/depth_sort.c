/* Props are sorted by their keys, which is nearly the order wanted, and are known from then on by
 * their ranks in it. Tarjan's search then brings forward what must be under each, and finds the
 * cycles. */
#include <stdlib.h>

#include "base/context.h"
#include "world/map/rect_index.h"
#include "world/scene/sorting.h"

enum {
    SHORT_CYCLE = 64,
    LEAST_UNDERS = 4096, /* Room for more is seldom needed. */
    /* Heights are told apart in bands of a quarter of a cell. The last has all that are higher. */
    BAND_COUNT = 32,
    BAND_BITS = 14
};

bool luc_sorting_reserve(sorting *sort, size_t count)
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

list luc_sorting_order(sorting *sort, list ranks, luc_rect region)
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

    if (job->lens.view == LUC_VIEW_SIDE || !survey(&sort) ||
        !luc_sorting_reserve(&sort, 2 * job->count)) {
        for (uint32_t rank = 0; rank < job->count; rank++)
            job->visit(job->user, prop_at(&sort, rank), NULL);
        return !sort.lacks_memory;
    }
    luc_piece pieces[2 * LUC_MOST_PIECES];
    sort.pieces = (luc_pieces){.job = job, .items = pieces};
    luc_sorting_visit(&sort, luc_sorting_order(&sort, index_props(&sort), job->window));
    return !sort.lacks_memory;
}

void luc_sorter_free(luc_sorter *sorter, luc_context *ctx)
{
    luc_free(ctx, sorter->block);
    luc_free(ctx, sorter->lists);
    luc_free(ctx, sorter->unders);
}
