#include "world/entity_index.h"

#include <string.h>

#include "base/context.h"
#include "world/foresight.h"

enum {
    FINEST_BUCKET_BITS = 17, /* Two cells. */
    LEAST_SIDE_BITS = 3
};

typedef struct luc_index_level level;

static uint32_t bucket_bits(size_t level_number)
{
    return FINEST_BUCKET_BITS + 2 * (uint32_t)level_number;
}

static uint32_t bucket_at(const level *grid, int32_t column, int32_t row)
{
    const uint32_t mask = (1U << grid->side_bits) - 1;
    return grid->first_bucket + (((uint32_t)row & mask) << grid->side_bits) +
           ((uint32_t)column & mask);
}

static luc_fixed widest_side(const luc_box *box)
{
    return luc_max(box->high.x - box->low.x, box->high.y - box->low.y);
}

static size_t level_for(const luc_box *box)
{
    size_t number = 0;
    while (number + 1 < LUC_INDEX_LEVELS && widest_side(box) > 1 << bucket_bits(number))
        number++;
    return number;
}

static luc_body body_of(const luc_index_node *node)
{
    return (luc_body)__builtin_ctz(node->body_bit);
}

void luc_entity_index_drop(luc_entity_index *index, uint32_t entity)
{
    luc_index_node *node = &index->nodes[entity];
    if (!node->body_bit)
        return;
    const uint32_t previous = index->previous[entity];
    *(previous ? &index->nodes[previous].next : &index->buckets[node->bucket]) = node->next;
    index->previous[node->next] = previous;

    level *grid = &index->levels[level_for(&node->box)];
    if (--grid->counts[body_of(node)] == 0)
        grid->body_bits &= ~(uint32_t)node->body_bit;
    if (!grid->body_bits)
        grid->widest = 0;
    node->body_bit = 0;
}

void luc_entity_index_put(luc_entity_index *index, uint32_t entity, const luc_box *box,
                          luc_body body)
{
    luc_index_node *node = &index->nodes[entity];
    const size_t number = level_for(box);
    level *grid = &index->levels[number];
    const uint32_t bucket =
        bucket_at(grid, box->low.x >> bucket_bits(number), box->low.y >> bucket_bits(number));
    if (node->bucket != bucket || node->body_bit != LUC_BODY_BIT(body)) {
        luc_entity_index_drop(index, entity);
        node->bucket = bucket & 0xFFFFFFU;
        node->body_bit = LUC_BODY_BIT(body) & LUC_ALL_BODIES;
        node->next = index->buckets[bucket];
        index->previous[node->next] = entity;
        index->previous[entity] = 0;
        index->buckets[bucket] = entity;
        grid->counts[body]++;
        grid->body_bits |= LUC_BODY_BIT(body);
    }
    node->box = *box;
    grid->widest = luc_max(grid->widest, widest_side(box));
}

static bool rebuild(luc_entity_index *index, luc_context *ctx, uint32_t side_bits, luc_error *err)
{
    level levels[LUC_INDEX_LEVELS];
    uint32_t bucket_count = 0;
    for (size_t number = 0; number < LUC_INDEX_LEVELS; number++) {
        const int32_t bits = luc_max((int32_t)side_bits - (int32_t)number, LEAST_SIDE_BITS);
        levels[number] = (level){.first_bucket = bucket_count, .side_bits = (uint32_t)bits};
        bucket_count += 1U << 2 * bits;
    }
    uint32_t *buckets = luc_alloc_zeroed(ctx, bucket_count, sizeof *buckets, err);
    if (!buckets)
        return false;
    luc_free(ctx, index->buckets);
    index->buckets = buckets;
    index->side_bits = side_bits;
    memcpy(index->levels, levels, sizeof levels);

    for (uint32_t entity = 1; entity < index->capacity; entity++) {
        const luc_index_node node = index->nodes[entity];
        index->nodes[entity].body_bit = 0;
        if (node.body_bit)
            luc_entity_index_put(index, entity, &node.box, body_of(&node));
    }
    return true;
}

bool luc_entity_index_reserve(luc_entity_index *index, luc_context *ctx, size_t capacity,
                              luc_error *err)
{
    if (capacity <= index->capacity)
        return true;
    luc_index_node *nodes = luc_resize(ctx, index->nodes, capacity, sizeof *nodes, err);
    if (!nodes)
        return false;
    index->nodes = nodes;
    memset(nodes + index->capacity, 0, (capacity - index->capacity) * sizeof *nodes);
    uint32_t *previous = luc_resize(ctx, index->previous, capacity, sizeof *previous, err);
    if (!previous)
        return false;
    index->previous = previous;

    uint32_t side_bits = LEAST_SIDE_BITS;
    while ((size_t)1 << 2 * side_bits < 2 * capacity)
        side_bits++;
    if (side_bits != index->side_bits && !rebuild(index, ctx, side_bits, err))
        return false;
    index->capacity = capacity;
    return true;
}

void luc_entity_index_free(luc_entity_index *index, luc_context *ctx)
{
    luc_free(ctx, index->nodes);
    luc_free(ctx, index->previous);
    luc_free(ctx, index->buckets);
}

/* The buckets along one axis that may hold what overlaps a stretch, each of them once. */
typedef struct stretch {
    int32_t first, last;
} stretch;

static stretch buckets_along(const level *grid, uint32_t bits, luc_fixed low, luc_fixed high)
{
    const int32_t first = (low - grid->widest) >> bits;
    return (stretch){first, luc_min(high >> bits, first + (1 << grid->side_bits) - 1)};
}

size_t luc_entity_index_search(const luc_entity_index *index, const luc_box *box,
                               uint32_t body_bits, uint32_t *found)
{
    const luc_box wanted = *box;
    const luc_index_node *nodes = index->nodes;
    size_t count = 0, tests = 0;
    for (size_t number = 0; number < LUC_INDEX_LEVELS; number++) {
        const level *grid = &index->levels[number];
        if (!(grid->body_bits & body_bits))
            continue;
        const uint32_t bits = bucket_bits(number);
        const stretch columns = buckets_along(grid, bits, wanted.low.x, wanted.high.x);
        const stretch rows = buckets_along(grid, bits, wanted.low.y, wanted.high.y);
        for (int32_t row = rows.first; row <= rows.last; row++) {
            for (int32_t column = columns.first; column <= columns.last; column++, tests++) {
                uint32_t entity = index->buckets[bucket_at(grid, column, row)];
                /* Writing each one saves a branch. There is room, as no entity has the index 0. */
                for (; entity; entity = nodes[entity].next, tests++) {
                    found[count] = entity;
                    count += luc_boxes_overlap(&nodes[entity].box, &wanted) &
                             ((nodes[entity].body_bit & body_bits) != 0);
                }
            }
        }
    }
    *index->effort += tests;
    return count;
}

void luc_entity_index_expect(const luc_entity_index *index, uint32_t sooner, uint32_t later)
{
    const level *grid = index->levels;
    const luc_box *near = &index->nodes[sooner].box, *far = &index->nodes[later].box;
    const int32_t far_column = far->low.x >> FINEST_BUCKET_BITS;
    __builtin_prefetch(&index->buckets[bucket_at(
        grid, far_column, (far->low.y - grid->widest) >> FINEST_BUCKET_BITS)]);
    __builtin_prefetch(
        &index->buckets[bucket_at(grid, far_column, far->high.y >> FINEST_BUCKET_BITS)]);
    const int32_t column = (near->low.x - grid->widest) >> FINEST_BUCKET_BITS;
    const int32_t row = (near->low.y - grid->widest) >> FINEST_BUCKET_BITS;
    for (int32_t corner = 0; corner < 4; corner++)
        __builtin_prefetch(
            &index->nodes[index->buckets[bucket_at(grid, column + corner % 2, row + corner / 2)]]);
}
