/* A k-d tree in one array: the middle node of a range is the root of that range. */
#include "world/map/rect_index.h"

#include <stdlib.h>

#include "base/rect.h"

typedef struct luc_rect_node {
    luc_rect own, whole_range;
    size_t number;
} luc_rect_node;

bool luc_rect_index_init(luc_rect_index *index, luc_arena *arena, size_t count, luc_error *err)
{
    index->count = count;
    index->nodes = luc_arena_alloc(arena, count, sizeof *index->nodes, err);
    if (index->nodes)
        index->found = luc_arena_alloc(arena, count / 32 + 1, sizeof *index->found, err);
    return index->found != NULL;
}

void luc_rect_index_set(luc_rect_index *index, size_t number, luc_rect rect)
{
    index->nodes[number] = (luc_rect_node){rect, rect, number};
}

static int compare_x(const void *a, const void *b)
{
    return ((const luc_rect_node *)a)->own.x - ((const luc_rect_node *)b)->own.x;
}

static int compare_y(const void *a, const void *b)
{
    return ((const luc_rect_node *)a)->own.y - ((const luc_rect_node *)b)->own.y;
}

static void build(luc_rect_node *nodes, size_t count, bool splits_x)
{
    if (count == 0)
        return;
    qsort(nodes, count, sizeof *nodes, splits_x ? compare_x : compare_y);
    luc_rect_node *root = &nodes[count / 2];
    for (size_t index = 0; index < count; index++)
        root->whole_range = luc_rect_union(root->whole_range, nodes[index].own);
    build(nodes, count / 2, !splits_x);
    build(root + 1, count - count / 2 - 1, !splits_x);
}

void luc_rect_index_finish(luc_rect_index *index)
{
    build(index->nodes, index->count, true);
}

static void mark(luc_rect_search *search, const luc_rect_node *nodes, size_t count, luc_rect window)
{
    if (count == 0 || !luc_rects_touch(nodes[count / 2].whole_range, window))
        return;
    const luc_rect_node *root = &nodes[count / 2];
    if (luc_rects_touch(root->own, window)) {
        search->found[root->number / 32] |= UINT32_C(1) << root->number % 32;
        search->next = luc_min_size(search->next, root->number);
        if (root->number >= search->end)
            search->end = root->number + 1;
    }
    mark(search, nodes, count / 2, window);
    mark(search, root + 1, count - count / 2 - 1, window);
}

luc_rect_search luc_rect_index_search(const luc_rect_index *index, luc_rect window)
{
    luc_rect_search search = {.found = index->found, .next = index->count};
    mark(&search, index->nodes, index->count, window);
    return search;
}

bool luc_rect_search_take(luc_rect_search *search, size_t *number)
{
    while (search->next < search->end) {
        uint32_t *word = &search->found[search->next / 32];
        const uint32_t bit = UINT32_C(1) << search->next % 32;
        if (*word & bit) {
            *word &= ~bit;
            *number = search->next++;
            return true;
        }
        search->next = (*word ? search->next : search->next | 31) + 1;
    }
    return false;
}
