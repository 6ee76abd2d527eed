/* Finding entities by place and by tag. */
#include "world/world.h"

static uint64_t serial_at(const luc_world *world, uint32_t index)
{
    return luc_record_at(world, index)->serial;
}

/* Shell's sort: most lists have two or three, and it needs no memory for the long ones. */
void luc_roster_sort(const luc_world *world, uint32_t *indexes, size_t count)
{
    size_t gap = 1;
    while (gap < count / 9)
        gap = 3 * gap + 1;
    for (; gap > 0; gap /= 3) {
        for (size_t next = gap; next < count; next++) {
            const uint32_t moved = indexes[next];
            const uint64_t serial = serial_at(world, moved);
            size_t place = next;
            for (; place >= gap && serial_at(world, indexes[place - gap]) > serial; place -= gap)
                indexes[place] = indexes[place - gap];
            indexes[place] = moved;
        }
    }
}

typedef struct sieve {
    bool needs_tag;
    luc_word_id tag;
    const luc_record *except;
} sieve;

static sieve sieve_for(const luc_world *world, const luc_filter *filter)
{
    if (!filter)
        return (sieve){0};
    const bool needs_tag = filter->tag && *filter->tag;
    return (sieve){needs_tag, needs_tag ? luc_word_find(world, filter->tag) : 0,
                   luc_record_of(world, filter->except)};
}

static bool passes(const sieve *wanted, const luc_record *record)
{
    return record != wanted->except && !record->is_removed &&
           (!wanted->needs_tag || luc_record_has_tag(record, wanted->tag));
}

static luc_entities sift(const luc_world *world, const uint32_t *indexes, size_t count,
                         const luc_filter *filter)
{
    const sieve wanted = sieve_for(world, filter);
    luc_entities found = {world->roster.results, 0};
    for (size_t place = 0; place < count; place++) {
        const luc_record *record = luc_record_at(world, indexes[place]);
        if (passes(&wanted, record))
            world->roster.results[found.count++] = record->handle;
    }
    return found;
}

static luc_entities sift_nearby(const luc_world *world, size_t count, const luc_filter *filter)
{
    luc_roster_sort(world, world->roster.nearby, count);
    return sift(world, world->roster.nearby, count, filter);
}

static size_t search(luc_world *world, luc_box box, uint32_t bodies)
{
    luc_world_settle(world);
    box = (luc_box){luc_vector_clamp(box.low, LUC_MAX_WORLD_COORDINATE),
                    luc_vector_clamp(box.high, LUC_MAX_WORLD_COORDINATE)};
    if (world->info.view == LUC_VIEW_SIDE) {
        box.low.z = 0;
        box.high.z = LUC_FIXED_ONE;
    }
    return luc_world_search(world, &box, bodies);
}

luc_entities luc_world_find_all(luc_world *world, const luc_filter *filter)
{
    return sift(world, world->roster.order, world->roster.order_count, filter);
}

luc_entity luc_world_find(luc_world *world, const char *tag)
{
    const sieve wanted = sieve_for(world, &(luc_filter){.tag = tag});
    for (size_t place = 0; place < world->roster.order_count; place++) {
        const luc_record *record = luc_record_in_order(world, place);
        if (passes(&wanted, record))
            return record->handle;
    }
    return (luc_entity){0};
}

luc_entities luc_world_find_in_box(luc_world *world, luc_box box, const luc_filter *filter)
{
    return sift_nearby(world, search(world, box, LUC_ALL_BODIES), filter);
}

static luc_vector in_world(const luc_world *world, luc_vector position)
{
    position = luc_vector_clamp(position, LUC_MAX_WORLD_COORDINATE);
    if (world->info.view == LUC_VIEW_SIDE)
        position.z = 0;
    return position;
}

static bool is_within(const luc_box *box, luc_vector center, luc_fixed radius)
{
    const luc_vector nearest = {luc_clamp(center.x, box->low.x, box->high.x),
                                luc_clamp(center.y, box->low.y, box->high.y),
                                luc_clamp(center.z, box->low.z, box->high.z)};
    return luc_vector_square(luc_vector_subtract(nearest, center)) <=
           (uint64_t)((int64_t)radius * radius);
}

luc_entities luc_world_find_in_radius(luc_world *world, luc_vector center, luc_fixed radius,
                                      const luc_filter *filter)
{
    center = in_world(world, center);
    radius = luc_clamp(radius, 0, LUC_MAX_WORLD_COORDINATE);
    const size_t count =
        search(world, luc_box_grow((luc_box){center, center}, radius + 1), LUC_ALL_BODIES);
    uint32_t *nearby = world->roster.nearby;
    size_t kept_count = 0;
    for (size_t place = 0; place < count; place++) {
        if (is_within(&world->index.nodes[nearby[place]].box, center, radius))
            nearby[kept_count++] = nearby[place];
    }
    return sift_nearby(world, kept_count, filter);
}

luc_entities luc_world_find_touching(luc_world *world, luc_entity entity, const luc_filter *filter)
{
    if (!luc_entity_exists(world, entity))
        return (luc_entities){0};
    luc_world_settle(world);
    const luc_record *record = luc_record_of(world, entity);
    const size_t count =
        search(world, luc_record_reach(world, record), luc_bodies_touched_by(record->state.body));
    uint32_t *nearby = world->roster.nearby;
    size_t kept_count = 0;
    for (size_t place = 0; place < count; place++) {
        if (nearby[place] != entity.index &&
            luc_records_touch(world, record, luc_record_at(world, nearby[place])))
            nearby[kept_count++] = nearby[place];
    }
    return sift_nearby(world, kept_count, filter);
}

typedef struct ray {
    luc_vector from, by;
    sieve wanted;
    const luc_record *nearest;
    luc_crossing crossing;
} ray;

static void try_entity(ray *line, const luc_record *record, const luc_box *box)
{
    const bool is_wall = LUC_BODY_BIT(record->state.body) & LUC_WALL_BODIES;
    luc_crossing crossing;
    if ((is_wall ? record == line->wanted.except : !passes(&line->wanted, record)) ||
        !luc_box_cross(box, line->from, line->by, &crossing))
        return;
    if (!line->nearest || crossing.share < line->crossing.share ||
        (crossing.share == line->crossing.share && record->serial < line->nearest->serial)) {
        line->nearest = record;
        line->crossing = crossing;
    }
}

/* It searches a few cells at a time, since the box round a long slanting line is mostly empty. */
static void cast_at_entities(luc_world *world, ray *line)
{
    const luc_fixed longest = luc_max(luc_fixed_abs(line->by.x), luc_fixed_abs(line->by.y));
    const int32_t piece_count = luc_cell_of(longest) / 4 + 1;
    luc_vector start = line->from;
    for (int32_t piece = 1; piece <= piece_count; piece++) {
        const int32_t share = (int32_t)((int64_t)LUC_WHOLE_WAY * piece / piece_count);
        const luc_vector end = luc_vector_add(line->from, luc_vector_share(line->by, share));
        const size_t count = search(world, luc_box_grow(luc_box_between(start, end), 4),
                                    LUC_MOVING_BODIES | LUC_WALL_BODIES);
        for (size_t place = 0; place < count; place++) {
            const uint32_t index = world->roster.nearby[place];
            try_entity(line, luc_record_at(world, index), &world->index.nodes[index].box);
        }
        if (line->nearest && line->crossing.share <= share)
            return;
        start = end;
    }
}

bool luc_world_cast_ray(luc_world *world, luc_vector from, luc_vector to, const luc_filter *filter,
                        luc_hit *hit)
{
    from = in_world(world, from);
    to = in_world(world, to);
    luc_hit first = {0};
    const bool meets_map = luc_terrain_cast(world->terrain, from, to, LUC_BLOCK_SOLID, &first);
    ray line = {.from = from,
                .by = luc_vector_subtract(meets_map ? first.position : to, from),
                .wanted = sieve_for(world, filter)};
    cast_at_entities(world, &line);
    if (line.nearest) {
        const luc_vector way = luc_vector_share(line.by, line.crossing.share);
        const luc_vector end = luc_vector_add(from, way);
        first = (luc_hit){.position = end,
                          .normal = line.crossing.normal,
                          .distance = luc_vector_length(way),
                          .entity = line.nearest->handle,
                          .cell = {luc_cell_of(end.x), luc_cell_of(end.y)}};
    }
    if (hit)
        *hit = first;
    return meets_map || line.nearest;
}
