/* Finds the entities whose boxes overlap a box, without looking at the others. */
#ifndef LUC_WORLD_ENTITY_INDEX_H
#define LUC_WORLD_ENTITY_INDEX_H

#include <lucero/entity.h>

#include "world/box.h"

enum {
    LUC_INDEX_LEVELS = 5
};

#define LUC_BODY_BIT(body) (1U << (body))
#define LUC_ALL_BODIES 0xFFU
#define LUC_WALL_BODIES (LUC_BODY_BIT(LUC_BODY_SOLID) | LUC_BODY_BIT(LUC_BODY_PLATFORM))
#define LUC_MOVING_BODIES (LUC_BODY_BIT(LUC_BODY_ACTOR) | LUC_BODY_BIT(LUC_BODY_ITEM))

/* Searches read only these, so that they stay in the cache when the entities do not. */
typedef struct luc_index_node {
    luc_box box;
    uint32_t next; /* In its bucket. Here 0 is none, and so no entity has the index 0. */
    uint32_t bucket : 24, body_bit : 8; /* With no bit, it is not in the index. */
} luc_index_node;

/* Grids that wrap round, each with buckets four times as wide as the last. A box is in the finest
 * that it fits, under its low corner. It starts zeroed, but for `effort`. */
typedef struct luc_entity_index {
    luc_index_node *nodes; /* By the entity's index. */
    uint32_t *previous;    /* Likewise: the one before it in its bucket, or 0. */
    uint32_t *buckets;
    uint64_t *effort; /* Searches add the buckets and the entities that they look at. */
    size_t capacity;
    uint32_t side_bits;
    struct luc_index_level {
        uint32_t first_bucket, side_bits;
        uint32_t counts[8], body_bits; /* Of each body, and those that there are. */
        luc_fixed widest;              /* Since it was last empty. */
    } levels[LUC_INDEX_LEVELS];
} luc_entity_index;

/* Makes room for indexes below `capacity`. */
bool luc_entity_index_reserve(luc_entity_index *index, luc_context *ctx, size_t capacity,
                              luc_error *err);
void luc_entity_index_free(luc_entity_index *index, luc_context *ctx);
/* Adds an entity or moves it. */
void luc_entity_index_put(luc_entity_index *index, uint32_t entity, const luc_box *box,
                          luc_body body);
void luc_entity_index_drop(luc_entity_index *index, uint32_t entity);
/* Writes the indexes of those with one of these bodies, and counts them. `found` has room for all.
 * Their order depends on history, so no result may depend on it: break ties by `serial`. */
size_t luc_entity_index_search(const luc_entity_index *index, const luc_box *box,
                               uint32_t body_bits, uint32_t *found);

#endif
