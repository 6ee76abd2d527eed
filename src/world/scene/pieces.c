#include "world/scene/pieces.h"

#include <string.h>

/* Two pieces of one prop, from the two sides of a cut. */
typedef struct match {
    uint16_t near, far;
} match;

void luc_pieces_visit(luc_pieces *pieces)
{
    for (size_t index = 0; index < pieces->count; index++)
        pieces->job->visit(pieces->job->user, pieces->items[index].prop,
                           &pieces->items[index].rect);
    pieces->visited_count += pieces->count;
    pieces->count = 0;
}

void luc_pieces_add(luc_pieces *pieces, const luc_prop *prop, luc_rect region)
{
    const luc_rect rect = luc_rect_intersect(prop->rect, region);
    if (luc_rect_is_empty(rect))
        return;
    if (pieces->count == LUC_MOST_PIECES)
        luc_pieces_visit(pieces);
    pieces->items[pieces->count++] = (luc_piece){prop, rect};
}

static bool share_a_side(luc_rect near, luc_rect far)
{
    return (near.x + near.width == far.x && near.y == far.y && near.height == far.height) ||
           (near.y + near.height == far.y && near.x == far.x && near.width == far.width);
}

static size_t find_matches(match matches[LUC_MOST_PIECES], const luc_pieces *pieces, size_t first,
                           size_t middle, luc_point seam)
{
    const luc_piece *items = pieces->items;
    size_t count = 0;
    for (size_t near = first; near < middle; near++) {
        const luc_prop *prop = items[near].prop;
        const luc_rect rect = items[near].rect;
        if (!(prop->flags & LUC_PROP_PLAIN) ||
            (rect.x + rect.width != seam.x && rect.y + rect.height != seam.y))
            continue;
        for (size_t far = middle; far < pieces->count; far++) {
            if (items[far].prop == prop && share_a_side(rect, items[far].rect)) {
                matches[count++] = (match){(uint16_t)near, (uint16_t)far};
                break;
            }
        }
    }
    return count;
}

/* Copies the pieces from `*next` to before `end`. Returns the place after the copies. */
static luc_piece *copy_up_to(luc_piece *place, const luc_piece *items, size_t *next, size_t end)
{
    while (*next < end)
        *place++ = items[(*next)++];
    return place;
}

/* The two sides share no pixel, so they may be shuffled together in any way that keeps the order of
 * each. */
void luc_pieces_join(luc_pieces *pieces, size_t first, size_t middle, luc_point seam)
{
    if (first < pieces->visited_count)
        return;
    first -= pieces->visited_count;
    middle -= pieces->visited_count;
    match matches[LUC_MOST_PIECES];
    const size_t match_count = find_matches(matches, pieces, first, middle, seam);
    if (match_count == 0)
        return;

    luc_piece *const items = pieces->items, *const joined = items + LUC_MOST_PIECES;
    luc_piece *end = joined;
    size_t near = first, far = middle;
    for (size_t index = 0; index < match_count; index++) {
        const match pair = matches[index];
        /* One that has gone far ahead on the other side would spoil all that it passed. */
        const bool spoils_next = index + 1 < match_count && matches[index + 1].far < pair.far &&
                                 matches[index + 1].far >= far;
        if (pair.far < far || spoils_next)
            continue;
        end = copy_up_to(end, items, &near, pair.near);
        end = copy_up_to(end, items, &far, pair.far);
        *end++ = (luc_piece){items[near].prop, luc_rect_union(items[near].rect, items[far].rect)};
        near++;
        far++;
    }
    end = copy_up_to(end, items, &near, middle);
    end = copy_up_to(end, items, &far, pieces->count);
    memcpy(items + first, joined, (size_t)(end - joined) * sizeof *items);
    pieces->count = first + (size_t)(end - joined);
}
