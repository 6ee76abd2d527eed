/* The pieces that props in a cycle are cut into, on their way to a sort's visitor. A cut goes
 * through every prop of the cycle, though few need it. Each piece is a draw with clipped edges, so
 * those that can be are put together again. */
#ifndef LUC_WORLD_PIECES_H
#define LUC_WORLD_PIECES_H

#include "world/scene/depth.h"

enum {
    LUC_MOST_PIECES = 512
};

typedef struct luc_piece {
    const luc_prop *prop;
    luc_rect rect;
} luc_piece;

typedef struct luc_pieces {
    const luc_sort_job *job;
    luc_piece *items; /* Room for twice the most. */
    size_t count;
    size_t visited_count; /* Those that came before `items`. */
} luc_pieces;

/* The number that the next piece will have. */
static inline size_t luc_pieces_mark(const luc_pieces *pieces)
{
    return pieces->visited_count + pieces->count;
}

/* Adds what there is of a prop in a region, over the earlier pieces. */
void luc_pieces_add(luc_pieces *pieces, const luc_prop *prop, luc_rect region);
/* Mends a cut. The pieces from `first` on lie to the left of `seam` or above it, and those from
 * `middle` on, to the last, lie in a region whose top left that is. */
void luc_pieces_join(luc_pieces *pieces, size_t first, size_t middle, luc_point seam);
/* Hands them all to the visitor. */
void luc_pieces_visit(luc_pieces *pieces);

#endif
