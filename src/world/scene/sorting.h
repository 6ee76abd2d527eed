/* A depth sort under way, for depth_sort.c and depth_cycles.c alone. */
#ifndef LUC_WORLD_SORTING_H
#define LUC_WORLD_SORTING_H

#include "render/list.h"
#include "world/scene/depth.h"
#include "world/scene/overlaps.h"
#include "world/scene/pieces.h"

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

static inline const luc_prop *prop_at(const sorting *sort, uint32_t rank)
{
    return &sort->job->props[sort->tickets[rank].command];
}

static inline uint32_t rank_in(const sorting *sort, list ranks, size_t index)
{
    return sort->sorter->lists[ranks.first + index] & ~JOINED;
}

static inline const luc_prop *prop_in(const sorting *sort, list ranks, size_t index)
{
    return prop_at(sort, rank_in(sort, ranks, index));
}

/* In depth_sort.c */
/* Makes room for so many more in the lists. */
bool luc_sorting_reserve(sorting *sort, size_t count);
/* Appends those of some rising ranks that touch a region, in their order there. */
list luc_sorting_order(sorting *sort, list ranks, luc_rect region);

/* In depth_cycles.c */
void luc_sorting_visit(sorting *sort, list ordered);

#endif
