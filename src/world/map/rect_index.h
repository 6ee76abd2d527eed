/* Finds which of many fixed rectangles touch a window, without looking at the others. */
#ifndef LUC_WORLD_RECT_INDEX_H
#define LUC_WORLD_RECT_INDEX_H

#include "base/arena.h"

/* A zeroed one is empty. */
typedef struct luc_rect_index {
    struct luc_rect_node *nodes;
    size_t count;
    uint32_t *found; /* A bit for each rectangle; all clear between searches. */
} luc_rect_index;

/* The rectangles that a search found and that have not been taken yet. */
typedef struct luc_rect_search {
    uint32_t *found;
    size_t next, end;
} luc_rect_search;

static inline bool luc_rects_touch(luc_rect a, luc_rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height &&
           b.y < a.y + a.height;
}

/* Makes room for `count` rectangles. Set each, then call luc_rect_index_finish. */
bool luc_rect_index_init(luc_rect_index *index, luc_arena *arena, size_t count, luc_error *err);
void luc_rect_index_set(luc_rect_index *index, size_t number, luc_rect rect);
void luc_rect_index_finish(luc_rect_index *index);

/* Starts a search. Take all of its results before the next one on this index. */
luc_rect_search luc_rect_index_search(const luc_rect_index *index, luc_rect window);
/* Gives the numbers of the rectangles that were found, lowest first; false after the last. */
bool luc_rect_search_take(luc_rect_search *search, size_t *number);

#endif
