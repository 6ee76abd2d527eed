/* Which bodies touch, and telling them when that changes. Each tick lists the pairs in the order of
 * their serials, so one pass over this tick's list and the last finds the differences. */
#include "base/context.h"
#include "world/foresight.h"
#include "world/keeping/keeping.h"
#include "world/world.h"

enum {
    TOUCHING_GAP = LUC_FIXED_ONE / 256,
    MOST_PAIRS = 1 << 20,
    TESTS_PER_NEIGHBOUR = 16 /* Most are for sorting them. */
};

/* The first is an actor or an item; of an actor and an item, it is the actor. */
typedef struct luc_pair {
    uint64_t first_serial, second_serial;
    uint32_t first, second;
    bool has_trigger;
} pair;

uint32_t luc_bodies_touched_by(luc_body body)
{
    switch (body) {
    case LUC_BODY_NONE:
        return 0;
    case LUC_BODY_ACTOR:
        return LUC_ALL_BODIES & ~LUC_BODY_BIT(LUC_BODY_NONE);
    case LUC_BODY_ITEM:
        return LUC_BODY_BIT(LUC_BODY_ACTOR) | LUC_BODY_BIT(LUC_BODY_TRIGGER) | LUC_WALL_BODIES;
    default:
        return LUC_MOVING_BODIES;
    }
}

static luc_vector travel_of(const luc_record *record)
{
    return luc_vector_subtract(record->state.position, record->tick_start);
}

/* A trigger must be entered; any other body is touched at its face. */
static luc_box reach_of(const luc_world *world, const luc_record *record, const luc_record *other)
{
    const bool has_trigger =
        record->state.body == LUC_BODY_TRIGGER || other->state.body == LUC_BODY_TRIGGER;
    return luc_box_grow(luc_record_box_at(world, record, record->state.position),
                        has_trigger ? 0 : TOUCHING_GAP);
}

bool luc_records_touch(const luc_world *world, const luc_record *record, const luc_record *other)
{
    const luc_box reach = reach_of(world, record, other);
    const luc_box box = luc_record_box_at(world, other, other->state.position);
    return luc_boxes_overlap(&reach, &box) && !luc_records_ignore(record, other);
}

/* Whether they overlapped on the way, though neither at its start nor at its end. */
static bool have_passed(const luc_world *world, const luc_record *record, const luc_record *other)
{
    const luc_box own = luc_record_box_at(world, record, record->tick_start);
    luc_box met = luc_record_box_at(world, other, other->tick_start);
    met.low = luc_vector_subtract(met.low, luc_vector_subtract(own.high, own.low));
    met.low = luc_vector_add(met.low, (luc_vector){1, 1, 1});
    luc_crossing crossing;
    return luc_box_cross(&met, own.low, luc_vector_subtract(travel_of(record), travel_of(other)),
                         &crossing) &&
           crossing.share > 0 && !luc_records_ignore(record, other);
}

luc_box luc_record_reach(const luc_world *world, const luc_record *record)
{
    return luc_box_grow(world->index.nodes[record->handle.index].box, TOUCHING_GAP);
}

static bool add_pair(luc_world *world, const luc_record *first, const luc_record *second,
                     luc_error *err)
{
    luc_pairs *pairs = &world->new_pairs;
    if (pairs->count == MOST_PAIRS) {
        luc_error_set(err, LUC_ERR_LIMIT, "at most %d pairs of bodies can touch", MOST_PAIRS);
        return luc_error_suggest(err, "spawn them apart, or give them the body none");
    }
    if (pairs->count == pairs->capacity) {
        pair *items = luc_grow(world->ctx, pairs->items, &pairs->capacity, pairs->count + 1,
                               sizeof *items, err);
        if (!items)
            return false;
        pairs->items = items;
    }
    pairs->items[pairs->count++] =
        (pair){first->serial, second->serial, first->handle.index, second->handle.index,
               second->state.body == LUC_BODY_TRIGGER};
    return true;
}

/* Most touch nothing, and for those it reads only the index. */
static bool add_pairs_of(luc_world *world, uint32_t entity, luc_error *err)
{
    const luc_index_node *node = &world->index.nodes[entity];
    const bool is_actor = node->body_bit == LUC_BODY_BIT(LUC_BODY_ACTOR);
    const uint32_t bodies = is_actor ? luc_bodies_touched_by(LUC_BODY_ACTOR)
                                     : luc_bodies_touched_by(LUC_BODY_ITEM) & ~LUC_MOVING_BODIES;
    const luc_box reach = luc_box_grow(node->box, TOUCHING_GAP);
    uint32_t *nearby = world->roster.nearby;
    const size_t count = luc_world_search(world, &reach, bodies);
    if (!luc_world_afford(world, count * TESTS_PER_NEIGHBOUR, err))
        return false;
    if (count == is_actor)
        return true;

    const luc_record *record = luc_record_at(world, entity);
    luc_roster_sort(world, nearby, count);
    for (size_t index = 0; index < count; index++) {
        const luc_record *other = luc_record_at(world, nearby[index]);
        if (other->state.body == LUC_BODY_ACTOR && other->serial <= record->serial)
            continue;
        if ((luc_records_touch(world, record, other) ||
             ((luc_record_is_fast(record) || luc_record_is_fast(other)) &&
              have_passed(world, record, other))) &&
            !add_pair(world, record, other, err))
            return false;
    }
    return true;
}

/* While the pairs are found, a fast body is in the index with all the room that it has swept. */
static void index_fast_ones(luc_world *world, bool with_sweep)
{
    for (size_t place = 0; world->has_fast_body && place < world->roster.order_count; place++) {
        const luc_record *record = luc_record_in_order(world, place);
        if (record->is_removed || record->state.body == LUC_BODY_NONE ||
            !luc_record_is_fast(record))
            continue;
        const luc_vector end = record->state.position;
        const luc_box box =
            luc_box_union(luc_record_box_at(world, record, with_sweep ? record->tick_start : end),
                          luc_record_box_at(world, record, end));
        luc_entity_index_put(&world->index, record->handle.index, &box, record->state.body);
    }
}

static bool find_pairs(luc_world *world, luc_error *err)
{
    index_fast_ones(world, true);
    bool is_whole = true;
    world->new_pairs.count = 0;
    for (size_t place = 0; is_whole && place < world->roster.order_count; place++) {
        const uint32_t index = world->roster.order[place];
        luc_expect_searches(world, place);
        if (world->index.nodes[index].body_bit & LUC_MOVING_BODIES)
            is_whole = add_pairs_of(world, index, err);
    }
    index_fast_ones(world, false);
    world->has_fast_body = false;
    return is_whole;
}

static int compare_pairs(const pair *a, const pair *b)
{
    if (a->first_serial != b->first_serial)
        return a->first_serial < b->first_serial ? -1 : 1;
    if (a->second_serial != b->second_serial)
        return a->second_serial < b->second_serial ? -1 : 1;
    return a->has_trigger - b->has_trigger;
}

/* If the first removes the second on hearing of it, as one does with a coin, the second still hears
 * of it. If either was removed before, as a coin that two reach at once, neither does. */
static bool tell_meeting(luc_world *world, const pair *met)
{
    const luc_record *const both[] = {luc_record_at(world, met->first),
                                      luc_record_at(world, met->second)};
    if (both[0]->is_removed || both[1]->is_removed)
        return false;
    world->callback_depth++;
    for (size_t side = 0; side < 2; side++) {
        const luc_entity_class *kind = both[side]->kind;
        if (kind && (met->has_trigger ? kind->enter : kind->touch))
            (met->has_trigger ? kind->enter : kind->touch)(world, both[side]->handle,
                                                           both[1 - side]->handle);
    }
    world->callback_depth--;
    return true;
}

static void tell_parting(luc_world *world, const pair *parted)
{
    if (!parted->has_trigger)
        return;
    const luc_record *visitor = luc_record_at(world, parted->first);
    const luc_record *trigger = luc_record_at(world, parted->second);
    LUC_TELL(world, visitor, leave, visitor->handle, trigger->handle);
    LUC_TELL(world, trigger, leave, trigger->handle, visitor->handle);
}

/* Partings come first, so that one who steps from trigger to trigger is never in both. */
static void tell_differences(luc_world *world, const luc_pairs *old, luc_pairs *new)
{
    for (size_t index = 0, other = 0; index < old->count; index++) {
        while (other < new->count && compare_pairs(&new->items[other], &old->items[index]) < 0)
            other++;
        if (other == new->count || compare_pairs(&new->items[other], &old->items[index]) != 0)
            tell_parting(world, &old->items[index]);
    }
    size_t kept_count = 0;
    for (size_t index = 0, other = 0; index < new->count; index++) {
        const pair *next = &new->items[index];
        while (other < old->count && compare_pairs(&old->items[other], next) < 0)
            other++;
        if ((other < old->count && compare_pairs(&old->items[other], next) == 0) ||
            tell_meeting(world, next))
            new->items[kept_count++] = *next;
    }
    new->count = kept_count;
}

bool luc_contacts_update(luc_world *world, luc_error *err)
{
    if (!find_pairs(world, err))
        return false;
    const luc_pairs old = world->pairs;
    world->pairs = world->new_pairs;
    world->new_pairs = old;
    tell_differences(world, &old, &world->pairs);
    return true;
}

void luc_contacts_drop_removed(luc_world *world)
{
    luc_pairs *pairs = &world->pairs;
    size_t kept_count = 0;
    for (size_t index = 0; index < pairs->count; index++) {
        const pair *next = &pairs->items[index];
        if (luc_record_at(world, next->first)->has_heard_removal ||
            luc_record_at(world, next->second)->has_heard_removal)
            tell_parting(world, next);
        else
            pairs->items[kept_count++] = *next;
    }
    pairs->count = kept_count;
}

void luc_contacts_keep(luc_world_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    luc_pairs *pairs = &keeper->world->pairs;
    const size_t count =
        luc_stash_enter_at_most(stash, "pairs", 3 * pairs->count, (size_t)3 * MOST_PAIRS) / 3;
    if (count > pairs->capacity) {
        pair *items = luc_grow(stash->ctx, pairs->items, &pairs->capacity, count, sizeof *items,
                               luc_stash_error(stash));
        pairs->items = items ? items : pairs->items;
    }
    for (size_t index = 0; index < count && !luc_stash_has_failed(stash); index++) {
        pair kept = keeper->is_loading ? (pair){0} : pairs->items[index];
        const luc_record *first = luc_keep_record(keeper, kept.first);
        const luc_record *second = luc_keep_record(keeper, kept.second);
        LUC_STASH(stash, NULL, &kept.has_trigger);
        if (keeper->is_loading && first && second)
            pairs->items[pairs->count++] =
                (pair){first->serial, second->serial, first->handle.index, second->handle.index,
                       kept.has_trigger};
    }
    luc_stash_leave(stash);
}
