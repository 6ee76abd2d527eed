/* Solids and platforms: nothing stops them but a body that has nowhere to go. */
#include <stdlib.h>

#include "base/context.h"
#include "world/movement/mover.h"

enum {
    /* How many actors one body may push in turn. It bounds the work in a crowd. */
    MOST_PUSHED_IN_TURN = 64
};

typedef struct entry {
    luc_record *record;
    luc_fixed rank;  /* The least goes first. */
    luc_fixed start; /* A rider's place along the axis, before anything moved. */
    size_t carrier;  /* A rider's, in the list. */
    luc_vector by;   /* A solid's movement. */
} entry;

/* Its list is a stack: each call takes off what it put on. */
typedef struct shift {
    luc_mover *mover;
    luc_world *world;
    entry *entries;
    size_t count, capacity;
    size_t solid; /* The one that is moving, where its riders are listed. */
    int32_t pushes_left;
} shift;

static void add_entry(shift *work, entry item)
{
    entry *entries = luc_grow(work->world->ctx, work->entries, &work->capacity, work->count + 1,
                              sizeof item, NULL);
    if (!entries) {
        work->mover->has_failed = true;
        return;
    }
    work->entries = entries;
    entries[work->count++] = item;
}

static int compare_entries(const void *first, const void *second)
{
    const entry *a = first, *b = second;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return (a->record->serial > b->record->serial) - (a->record->serial < b->record->serial);
}

static void sort_from(shift *work, size_t first)
{
    if (work->count > first + 1)
        qsort(work->entries + first, work->count - first, sizeof *work->entries, compare_entries);
}

static size_t search(const shift *work, const luc_extent *region, uint32_t body_bits)
{
    const luc_box box = luc_box_from_extent(work->mover->is_side, region);
    return luc_mover_exert(work->mover, LUC_SEARCH_EFFORT)
               ? luc_world_search(work->world, &box, body_bits)
               : 0;
}

static luc_record *found_at(const shift *work, size_t index)
{
    return luc_record_at(work->world, work->world->roster.nearby[index]);
}

static void displace(shift *work, luc_record *record, luc_vector position)
{
    luc_record_place(work->world, record, position);
    record->motion.position = record->state.position;
    record->motion.calm_ticks = 0;
}

/* Moves a body as far as it can go by itself. */
static luc_fixed shove(shift *work, luc_record *body, int axis, luc_fixed distance)
{
    luc_mover *mover = work->mover;
    luc_mover_take(mover, body, body->state.position);
    mover->snap = 0;
    const luc_fixed moved =
        axis == LUC_UP ? luc_mover_lift(mover, distance) : luc_mover_slide(mover, axis, distance);
    if (moved != 0)
        displace(work, body, luc_mover_position(mover));
    return moved;
}

/* Lists the bodies in the way of a movement, nearest first, with their gaps as ranks. */
static void list_in_way(shift *work, const luc_record *pusher, int axis, luc_fixed distance)
{
    const luc_body kind = pusher->state.body;
    if (kind == LUC_BODY_ITEM || (kind == LUC_BODY_PLATFORM && (axis != LUC_UP || distance < 0)))
        return;
    const luc_extent extent = luc_record_extent(work->world, pusher);
    luc_extent region = extent;
    luc_extent_stretch(&region, axis, distance);
    const size_t first = work->count;
    const size_t count = search(
        work, &region, kind == LUC_BODY_ACTOR ? LUC_BODY_BIT(LUC_BODY_ACTOR) : LUC_MOVING_BODIES);
    for (size_t index = 0; index < count; index++) {
        luc_record *body = found_at(work, index);
        const luc_extent other = luc_record_extent(work->world, body);
        const luc_fixed gap = luc_extent_gap(&extent, &other, axis, distance);
        if (gap >= 0 && !luc_records_ignore(pusher, body) &&
            !(kind == LUC_BODY_PLATFORM && luc_motion_passes_one_ways(&body->motion)))
            add_entry(work, (entry){.record = body, .rank = gap});
    }
    sort_from(work, first);
}

/* Pushes all that is in the way of a movement, and what is in their way. */
static void clear_way(shift *work, const luc_record *pusher, int axis, luc_fixed distance)
{
    const size_t first = work->count;
    list_in_way(work, pusher, axis, distance);
    const luc_extent extent = luc_record_extent(work->world, pusher);
    for (size_t index = first; index < work->count; index++) {
        luc_record *body = work->entries[index].record;
        const luc_extent other = luc_record_extent(work->world, body);
        const luc_fixed depth =
            luc_fixed_abs(distance) - luc_extent_gap(&extent, &other, axis, distance);
        if (pusher->state.body != LUC_BODY_ACTOR)
            work->pushes_left = MOST_PUSHED_IN_TURN;
        if (depth <= 0 || work->pushes_left == 0)
            continue;
        work->pushes_left--;
        const luc_fixed push = distance < 0 ? -depth : depth;
        clear_way(work, body, axis, push);
        if (shove(work, body, axis, push) != push) {
            body->motion.is_crushed = true;
            body->motion.calm_ticks = 0;
        }
    }
    work->count = first;
}

static void list_riders_of(shift *work, size_t carrier, int axis, luc_fixed way)
{
    const luc_record *record = work->entries[carrier].record;
    if (record->state.body == LUC_BODY_ITEM)
        return;
    const luc_extent extent = luc_record_extent(work->world, record);
    const luc_extent region = {
        {extent.low[LUC_X] - 1, extent.low[LUC_Y], extent.high[LUC_UP] - 1},
        {extent.high[LUC_X] + 1, extent.high[LUC_Y], extent.high[LUC_UP] + 1},
    };
    const size_t count = search(work, &region, LUC_MOVING_BODIES);
    for (size_t index = 0; index < count; index++) {
        luc_record *body = found_at(work, index);
        const luc_extent other = luc_record_extent(work->world, body);
        const bool hangs = body->motion.grip >= LUC_GRIP_HANGING && carrier == work->solid;
        if (luc_record_of(work->world, body->motion.carrier) == record &&
            (hangs || other.low[LUC_UP] == extent.high[LUC_UP]))
            add_entry(work, (entry){body,
                                    way > 0 ? -other.high[axis] : other.low[axis],
                                    other.low[axis],
                                    carrier,
                                    {0}});
    }
}

/* Lists a solid, what rides on it, what rides on those, and so on. In each tier the foremost is
 * first, so that none is in the way of the next. */
static void list_riders(shift *work, luc_record *solid, int axis, luc_fixed way)
{
    size_t tier = work->solid = work->count;
    add_entry(work,
              (entry){.record = solid, .start = luc_record_extent(work->world, solid).low[axis]});
    while (tier < work->count) {
        const size_t next_tier = work->count;
        for (; tier < next_tier; tier++)
            list_riders_of(work, tier, axis, way);
        sort_from(work, next_tier);
    }
}

static luc_fixed moved_so_far(const shift *work, size_t index, int axis)
{
    const entry *item = &work->entries[index];
    return luc_record_extent(work->world, item->record).low[axis] - item->start;
}

/* Returns how far it got. */
static luc_fixed move_along(shift *work, luc_record *solid, int axis, luc_fixed distance)
{
    const size_t first = work->count;
    list_riders(work, solid, axis, distance);
    const size_t end = work->count;
    clear_way(work, solid, axis, distance);

    list_in_way(work, solid, axis, distance);
    luc_fixed by[LUC_AXES] = {0};
    by[axis] = work->count == end ? distance : work->entries[end].rank * (distance < 0 ? -1 : 1);
    if (work->mover->has_failed)
        by[axis] = 0;
    displace(work, solid,
             luc_vector_add(solid->state.position, luc_vector_from_axes(work->mover->is_side, by)));

    for (size_t index = first + 1; index < end; index++) {
        const entry *rider = &work->entries[index];
        const luc_fixed behind =
            moved_so_far(work, rider->carrier, axis) - moved_so_far(work, index, axis);
        if (behind != 0)
            shove(work, rider->record, axis, behind);
        if (axis != LUC_UP)
            rider->record->motion.drift[axis] += moved_so_far(work, index, axis);
    }
    work->count = first;
    return by[axis];
}

static void move_solid(shift *work, luc_record *solid, luc_vector by)
{
    luc_fixed left[LUC_AXES], stride[LUC_AXES];
    luc_axes_from_vector(left, work->mover->is_side, by);
    while ((left[LUC_X] | left[LUC_Y] | left[LUC_UP]) && !work->mover->has_failed) {
        luc_take_stride(stride, left, LUC_STRIDE);
        for (int axis = 0; axis < LUC_AXES; axis++) {
            if (stride[axis] && move_along(work, solid, axis, stride[axis]) != stride[axis])
                left[axis] = 0;
        }
    }
}

/* One that has appeared, grown or jumped may have bodies inside it, or on it. */
static void wake_bodies_at(const shift *work, const luc_record *solid)
{
    luc_extent extent = luc_record_extent(work->world, solid);
    extent.high[LUC_UP]++;
    const size_t count = search(work, &extent, LUC_MOVING_BODIES);
    for (size_t index = 0; index < count; index++)
        found_at(work, index)->motion.calm_ticks = 0;
}

/* Lists a solid that is to move. If the game has nudged it, it goes back to do so properly. */
static void plan(shift *work, luc_record *solid)
{
    luc_motion *motion = &solid->motion;
    luc_vector by = luc_vector_subtract(solid->state.position, motion->position);
    if (motion->calm_ticks == LUC_TICKS_TO_REST && !motion->is_steered && luc_vector_is_zero(by))
        return;
    if (!motion->is_known ||
        !luc_vector_is_zero(luc_vector_subtract(luc_vector_clamp(by, LUC_FIXED_ONE), by)))
        by = (luc_vector){0};
    if (!luc_vector_is_zero(by))
        luc_record_place(work->world, solid, motion->position);
    luc_record_lose_contacts(solid);
    add_entry(work, (entry){.record = solid,
                            .by = luc_vector_add(by, luc_record_coast(work->world, solid))});
}

static bool has_solids(const luc_entity_index *index)
{
    uint32_t body_bits = 0;
    for (int level = 0; level < LUC_INDEX_LEVELS; level++)
        body_bits |= index->levels[level].body_bits;
    return body_bits & LUC_WALL_BODIES;
}

void luc_solids_update(luc_mover *mover, luc_world *world)
{
    if (!has_solids(&world->index))
        return;
    shift work = {.mover = mover, .world = world};
    for (size_t place = 0; place < world->roster.order_count; place++) {
        const uint32_t index = world->roster.order[place];
        if (world->index.nodes[index].body_bit & LUC_WALL_BODIES)
            plan(&work, luc_record_at(world, index));
    }
    for (size_t index = 0; index < work.count; index++) {
        luc_record *solid = work.entries[index].record;
        const luc_vector by = work.entries[index].by;
        move_solid(&work, solid, by);
        luc_record_finish_move(world, solid, solid->state.position);
        if (!luc_vector_is_zero(by))
            solid->motion.calm_ticks = 0;
        wake_bodies_at(&work, solid);
    }
    luc_free(world->ctx, work.entries);
}
