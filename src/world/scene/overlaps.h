/* Finds which of many numbered rectangles may touch another, 64 at a time. The window is cut into
 * strips both ways, and each strip has a set of those that start by it and one of those that end
 * from it on. */
#ifndef LUC_WORLD_OVERLAPS_H
#define LUC_WORLD_OVERLAPS_H

#include "base/rect.h"

enum {
    LUC_STRIP_COUNT = 32,
    LUC_OVERLAP_SETS = 4 * LUC_STRIP_COUNT
};

typedef struct luc_overlaps {
    luc_rect window;
    uint32_t shift_x, shift_y;
    uint64_t *sets;
    uint32_t word_count;                 /* Of each set. */
    uint32_t end_words[LUC_STRIP_COUNT]; /* After the last that starts by a row of strips. */
} luc_overlaps;

typedef struct luc_overlap_query {
    const uint64_t *sets[4];
    uint32_t end_word;
} luc_overlap_query;

/* `sets` has room for LUC_OVERLAP_SETS times `word_count`. Add the rectangles in the order of their
 * numbers, and then finish. Every rectangle in these calls touches the window. */
void luc_overlaps_start(luc_overlaps *overlaps, luc_rect window, uint64_t *sets,
                        uint32_t word_count);
void luc_overlaps_add(luc_overlaps *overlaps, uint32_t number, luc_rect rect);
void luc_overlaps_finish(luc_overlaps *overlaps);
luc_overlap_query luc_overlaps_query(const luc_overlaps *overlaps, luc_rect rect);

/* A bit for each of 64 rectangles, set if it shares strips both ways with the one asked about. */
static inline uint64_t luc_overlap_word(const luc_overlap_query *query, uint32_t word)
{
    return query->sets[0][word] & query->sets[1][word] & query->sets[2][word] &
           query->sets[3][word];
}

static inline uint64_t luc_bit_of(uint32_t number)
{
    return UINT64_C(1) << number % 64;
}

/* The place of the lowest bit that is set. There must be one. */
static inline uint32_t luc_lowest_bit(uint64_t bits)
{
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(bits);
#else
    uint32_t place = 0;
    while (!(bits >> place & 1))
        place++;
    return place;
#endif
}

#endif
