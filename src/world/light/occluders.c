#include "world/light/occluders.h"

#include "base/context.h"
#include "base/hash.h"

enum {
    SLOPE_STEPS = 4,
    SOLID_MARGIN = LUC_SPOT_CELL / 2,
    CHUNK_BITS = 3,
    CHUNK_SPOT_BITS = CHUNK_BITS + LUC_SPOT_BITS
};

static bool have_same_sides(int32_t low, int32_t high, int32_t other_low, int32_t other_high)
{
    return low == other_low && high == other_high;
}

/* Whether two boxes make one box together. */
static bool can_join(const luc_spot_box *a, const luc_spot_box *b)
{
    const int same = have_same_sides(a->low.x, a->high.x, b->low.x, b->high.x) +
                     have_same_sides(a->low.y, a->high.y, b->low.y, b->high.y) +
                     have_same_sides(a->low.z, a->high.z, b->low.z, b->high.z);
    return same >= 2 && a->low.x <= b->high.x && b->low.x <= a->high.x && a->low.y <= b->high.y &&
           b->low.y <= a->high.y && a->low.z <= b->high.z && b->low.z <= a->high.z;
}

static void append(luc_occluders *found, luc_spot_box box)
{
    if (found->count < LUC_MAX_OCCLUDERS)
        found->boxes[found->count++] = box;
}

typedef struct gathering {
    luc_occluders *found;
    const luc_world *world;
    const luc_lamp *lamp;
    luc_spot_box bounds; /* Round the lamp and the targets, from the lamp. */
    int32_t *feet;       /* If not NULL, each box's foot. Only boxes with equal ones are joined. */
} gathering;

/* So that a wall of many cells is tested once. */
static void join(const gathering *search, luc_spot_box box, int32_t foot)
{
    luc_occluders *found = search->found;
    int32_t *feet = search->feet;
    for (size_t index = found->count; index-- > 0;) {
        if ((feet && feet[index] != foot) || !can_join(&found->boxes[index], &box))
            continue;
        box = luc_spot_box_union(box, found->boxes[index]);
        found->boxes[index] = found->boxes[--found->count];
        if (feet)
            feet[index] = feet[found->count];
        index = found->count;
    }
    if (feet && found->count < LUC_MAX_OCCLUDERS)
        feet[found->count] = foot;
    append(found, box);
}

static luc_spot from_lamp(const luc_lamp *lamp, luc_spot spot)
{
    return (luc_spot){luc_clamp(spot.x - lamp->at.x, -LUC_OCCLUDER_REACH, LUC_OCCLUDER_REACH),
                      luc_clamp(spot.y - lamp->at.y, -LUC_OCCLUDER_REACH, LUC_OCCLUDER_REACH),
                      luc_clamp(spot.z - lamp->at.z, -LUC_OCCLUDER_REACH, LUC_OCCLUDER_REACH)};
}

/* Measures a box from the lamp, and tells whether it may cast a shadow. */
static bool bring_near(const gathering *search, luc_spot_box *box)
{
    *box = (luc_spot_box){from_lamp(search->lamp, box->low), from_lamp(search->lamp, box->high)};
    return box->high.z > search->bounds.low.z && box->low.z <= search->bounds.high.z &&
           !luc_spot_box_holds(box, (luc_spot){0, 0, 0});
}

/* From the side, a slope is the steps that fit under it. */
static void add_slope(const gathering *search, const luc_block *block, luc_point cell)
{
    const luc_fixed width = (block->box.high.x - block->box.low.x) / SLOPE_STEPS;
    for (int32_t step = 0; step < SLOPE_STEPS; step++) {
        luc_box part = block->box;
        part.low.x += step * width;
        part.high.x = step + 1 < SLOPE_STEPS ? part.low.x + width : part.high.x;
        part.low.y = luc_max(luc_block_top(block, LUC_VIEW_SIDE, part.low.x, 0),
                             luc_block_top(block, LUC_VIEW_SIDE, part.high.x, 0));
        luc_spot_box box = luc_spot_box_of(part, cell);
        if (box.low.y < box.high.y && bring_near(search, &box))
            join(search, box, box.low.z);
    }
}

/* A cell's own blocks are joined first, so that a floor is one with the block that it lies on. */
static void add_cell(const gathering *search, luc_point cell)
{
    luc_spot_box stack = {{0}};
    int32_t foot = 0;
    bool has_stack = false;
    const luc_column column = luc_terrain_at(search->world->terrain, cell.x, cell.y);
    for (size_t index = 0; index < column.count; index++) {
        const luc_block *block = &column.blocks[index];
        if (!(block->flags & LUC_BLOCK_OPAQUE))
            continue;
        if (block->ramp && search->world->info.view == LUC_VIEW_SIDE) {
            add_slope(search, block, cell);
            continue;
        }
        /* A ramp counts up to its low edge, so that it never shades itself. */
        luc_spot_box box = luc_spot_box_of(block->box, cell);
        box.high.z -= block->ramp ? luc_spot_length(block->drop) : 0;
        if (!bring_near(search, &box))
            continue;
        const bool is_stacked = has_stack && can_join(&stack, &box);
        if (has_stack && !is_stacked)
            join(search, stack, foot);
        if (!is_stacked)
            foot = box.low.z;
        else if (box.high.z - box.low.z >= LUC_THINNEST_BLOCK)
            foot = luc_max(foot, box.low.z);
        stack = is_stacked ? luc_spot_box_union(stack, box) : box;
        has_stack = true;
    }
    if (has_stack)
        join(search, stack, foot);
}

/* What the targets' box would cross on its way to the lamp. */
typedef struct corridor {
    luc_point first, last; /* The cells at the corners of a rectangle round it. */
    luc_point middle;      /* Of the targets, from the lamp. */
    int32_t leeway;        /* Its half width, times the length of `middle`. */
} corridor;

static corridor corridor_to(const gathering *search, luc_spot_box targets)
{
    const luc_spot at = search->lamp->at;
    const luc_spot_box *bounds = &search->bounds;
    const luc_point middle = {(targets.low.x + targets.high.x) / 2,
                              (targets.low.y + targets.high.y) / 2};
    return (corridor){
        {(at.x + bounds->low.x - LUC_LAMP_HALF_WIDTH) >> LUC_SPOT_BITS,
         (at.y + bounds->low.y - LUC_LAMP_HALF_WIDTH) >> LUC_SPOT_BITS},
        {(at.x + bounds->high.x + LUC_LAMP_HALF_WIDTH) >> LUC_SPOT_BITS,
         (at.y + bounds->high.y + LUC_LAMP_HALF_WIDTH) >> LUC_SPOT_BITS},
        middle,
        luc_fixed_abs(middle.x) * (targets.high.y - middle.y + LUC_LAMP_HALF_WIDTH + 1) +
            luc_fixed_abs(middle.y) * (targets.high.x - middle.x + LUC_LAMP_HALF_WIDTH + 1),
    };
}

/* `box` is from the lamp. */
LUC_INLINE bool is_in_corridor(const corridor *way, luc_spot_box box)
{
    const luc_point middle = way->middle;
    return luc_fixed_abs(middle.x * (box.low.y + box.high.y) -
                         middle.y * (box.low.x + box.high.x)) <=
           2 * way->leeway + luc_fixed_abs(middle.x) * (box.high.y - box.low.y) +
               luc_fixed_abs(middle.y) * (box.high.x - box.low.x);
}

static void add_cells(const gathering *search, const corridor *way)
{
    const luc_spot at = search->lamp->at;
    for (int32_t row = way->first.y; row <= way->last.y; row++) {
        const int32_t y = row * LUC_SPOT_CELL - at.y;
        for (int32_t column = way->first.x; column <= way->last.x; column++) {
            const int32_t x = column * LUC_SPOT_CELL - at.x;
            if (is_in_corridor(
                    way, (luc_spot_box){{x, y, 0}, {x + LUC_SPOT_CELL, y + LUC_SPOT_CELL, 0}}))
                add_cell(search, (luc_point){column, row});
        }
    }
}

static luc_vector position_of(luc_spot spot)
{
    const int32_t scale = LUC_FIXED_ONE / LUC_SPOT_CELL;
    return (luc_vector){spot.x * scale, spot.y * scale, spot.z * scale};
}

/* Puts the solids that may overlap a box in the roster's `nearby`. */
static size_t find_solids(const luc_world *world, luc_spot_box box)
{
    const luc_box room =
        luc_box_grow((luc_box){position_of(box.low), position_of(box.high)}, LUC_FIXED_ONE);
    return luc_entity_index_search(&world->index, &room, LUC_WALL_BODIES, world->roster.nearby);
}

static bool get_solid(const luc_world *world, size_t number, luc_opaque_solid *solid)
{
    const uint32_t index = world->roster.nearby[number];
    *solid = (luc_opaque_solid){luc_spot_box_of(world->index.nodes[index].box, (luc_point){0, 0}),
                                index};
    return luc_record_at(world, index)->state.opaque;
}

/* Solids are not joined, since the result would depend on their order. */
static void add_solid(const gathering *search, luc_opaque_solid solid)
{
    if (solid.index != search->lamp->carrier && bring_near(search, &solid.box))
        append(search->found, solid.box);
}

static gathering start_gathering(luc_occluders *found, const luc_world *world, const luc_lamp *lamp,
                                 luc_spot_box targets)
{
    found->count = 0;
    return (gathering){found, world, lamp,
                       luc_spot_box_union(targets, (luc_spot_box){{0, 0, 0}, {0, 0, 0}}), NULL};
}

static luc_spot_box bounds_in_world(const gathering *search)
{
    const luc_spot at = search->lamp->at, low = search->bounds.low, high = search->bounds.high;
    return (luc_spot_box){{at.x + low.x, at.y + low.y, at.z + low.z},
                          {at.x + high.x, at.y + high.y, at.z + high.z}};
}

void luc_occluders_gather(luc_occluders *found, const luc_world *world, const luc_lamp *lamp,
                          luc_spot_box targets)
{
    const gathering search = start_gathering(found, world, lamp, targets);
    const corridor way = corridor_to(&search, targets);
    add_cells(&search, &way);
    const size_t count = find_solids(world, bounds_in_world(&search));
    for (size_t number = 0; number < count; number++) {
        luc_opaque_solid solid;
        if (get_solid(world, number, &solid))
            add_solid(&search, solid);
    }
}

bool luc_occluders_list_solids(luc_occluder_store *store, const luc_world *world, luc_spot_box box)
{
    store->solid_count = 0;
    const size_t count = find_solids(world, box);
    for (size_t number = 0; number < count; number++) {
        luc_opaque_solid solid;
        if (!get_solid(world, number, &solid))
            continue;
        luc_opaque_solid *solids = luc_grow(world->ctx, store->solids, &store->solid_capacity,
                                            store->solid_count + 1, sizeof *solids, NULL);
        if (!solids)
            return false;
        solid.print =
            luc_hash_scramble(luc_hash_bytes(LUC_HASH_START, &solid.box, sizeof solid.box));
        store->solids = solids;
        solids[store->solid_count++] = solid;
    }
    return true;
}

/* Whether a solid is in a box, or is near enough to hide the end of a lamp that is. */
LUC_INLINE bool is_near(const luc_spot_box *solid, const luc_spot_box *box, int32_t margin)
{
    return solid->low.x <= box->high.x + margin && solid->high.x >= box->low.x - margin &&
           solid->low.y <= box->high.y + margin && solid->high.y >= box->low.y - margin &&
           solid->low.z <= box->high.z && solid->high.z >= box->low.z;
}

luc_solid_range luc_occluders_near(const luc_occluder_store *store, const luc_lamp *lamp)
{
    const luc_spot at = lamp->at;
    const int32_t radius = lamp->radius;
    const luc_spot_box reach = {{at.x - radius, at.y - radius, at.z - 2 * radius},
                                {at.x + radius, at.y + radius, at.z + 2 * radius}};
    luc_solid_range range = {NULL, NULL};
    for (size_t number = 0; number < store->solid_count; number++) {
        const luc_opaque_solid *solid = &store->solids[number];
        if (is_near(&solid->box, &reach, SOLID_MARGIN))
            range = (luc_solid_range){range.first ? range.first : solid, solid + 1};
    }
    return range;
}

uint64_t luc_occluders_fingerprint(luc_solid_range solids, const luc_lamp *lamp,
                                   const luc_spot_box *box)
{
    const luc_spot_box both = luc_spot_box_union(*box, (luc_spot_box){lamp->at, lamp->at});
    uint64_t sum = 0;
    for (const luc_opaque_solid *solid = solids.first; solid != solids.end; solid++) {
        /* A target may be one further out than its spot. */
        if (is_near(&solid->box, &both, SOLID_MARGIN + 1) && solid->index != lamp->carrier)
            sum += solid->print;
    }
    return sum;
}

static void fill_chunk(struct luc_occluder_chunk *chunk, const luc_world *world)
{
    /* It is gathered for a lamp that is in no box, and from which all of the chunk is measured. */
    const luc_point first = {chunk->place.x * (1 << CHUNK_BITS),
                             chunk->place.y * (1 << CHUNK_BITS)};
    const luc_lamp corner = {.at = {first.x * LUC_SPOT_CELL - 1, first.y * LUC_SPOT_CELL - 1, 0}};
    luc_occluders found;
    int32_t feet[LUC_MAX_OCCLUDERS];
    gathering search = start_gathering(&found, world, &corner,
                                       (luc_spot_box){{0, 0, INT32_MIN}, {0, 0, INT32_MAX}});
    search.feet = feet;
    chunk->is_whole = true;
    for (int32_t index = 0; index < 1 << 2 * CHUNK_BITS && chunk->is_whole; index++) {
        add_cell(&search,
                 (luc_point){first.x + index % (1 << CHUNK_BITS), first.y + (index >> CHUNK_BITS)});
        chunk->is_whole = found.count <= LUC_CHUNK_OCCLUDERS;
    }
    for (chunk->count = 0; chunk->is_whole && chunk->count < found.count; chunk->count++) {
        const luc_spot low = found.boxes[chunk->count].low, high = found.boxes[chunk->count].high;
        chunk->boxes[chunk->count] = (luc_kept_box){
            {(int16_t)(low.x - 1), (int16_t)(low.y - 1), (int16_t)low.z},
            {(int16_t)(high.x - 1), (int16_t)(high.y - 1), (int16_t)high.z},
            (int16_t)feet[chunk->count],
        };
    }
}

static const struct luc_occluder_chunk *find_chunk(luc_occluder_store *store,
                                                   const luc_world *world, luc_point place)
{
    struct luc_occluder_chunk *chunk =
        &store->chunks[place.y & (LUC_OCCLUDER_CHUNKS - 1)][place.x & (LUC_OCCLUDER_CHUNKS - 1)];
    const uint32_t version = luc_terrain_version(world->terrain);
    if (!chunk->is_known || chunk->version != version || chunk->place.x != place.x ||
        chunk->place.y != place.y) {
        chunk->is_known = true;
        chunk->version = version;
        chunk->place = place;
        fill_chunk(chunk, world);
    }
    return chunk;
}

/* It fails if the lamp is in a box, since then the lamp's own block must be left out of that. */
static bool add_chunk(const gathering *search, const corridor *way,
                      const struct luc_occluder_chunk *chunk)
{
    const luc_spot at = search->lamp->at;
    const luc_point corner = {chunk->place.x * (1 << CHUNK_SPOT_BITS),
                              chunk->place.y * (1 << CHUNK_SPOT_BITS)};
    /* The corridor's rectangle, and then the lamp, from the chunk's corner. */
    const luc_spot low = {way->first.x * LUC_SPOT_CELL - corner.x,
                          way->first.y * LUC_SPOT_CELL - corner.y, at.z + search->bounds.low.z};
    const luc_spot high = {(way->last.x + 1) * LUC_SPOT_CELL - corner.x,
                           (way->last.y + 1) * LUC_SPOT_CELL - corner.y,
                           at.z + search->bounds.high.z};
    const luc_spot lamp = {at.x - corner.x, at.y - corner.y, at.z};
    /* Kept boxes are cut off at these heights. */
    if (!chunk->is_whole || low.z < -LUC_OCCLUDER_REACH / 4 || high.z > LUC_OCCLUDER_REACH / 4)
        return false;
    for (size_t index = 0; index < chunk->count; index++) {
        const luc_kept_box *kept = &chunk->boxes[index];
        if (kept->high[2] <= low.z || kept->high[0] <= low.x || kept->low[0] >= high.x ||
            kept->high[1] <= low.y || kept->low[1] >= high.y || kept->low[2] > high.z)
            continue;
        const luc_spot_box box = {
            {luc_max(kept->low[0], low.x) - lamp.x, luc_max(kept->low[1], low.y) - lamp.y,
             (kept->foot <= low.z ? kept->foot : kept->low[2]) - lamp.z},
            {luc_min(kept->high[0], high.x) - lamp.x, luc_min(kept->high[1], high.y) - lamp.y,
             kept->high[2] - lamp.z},
        };
        if (luc_spot_box_holds(&box, (luc_spot){0, 0, 0}))
            return false;
        if (is_in_corridor(way, box))
            append(search->found, box);
    }
    return true;
}

static bool add_chunks(const gathering *search, const corridor *way, luc_occluder_store *store)
{
    for (int32_t y = way->first.y >> CHUNK_BITS; y <= way->last.y >> CHUNK_BITS; y++) {
        for (int32_t x = way->first.x >> CHUNK_BITS; x <= way->last.x >> CHUNK_BITS; x++) {
            if (!add_chunk(search, way, find_chunk(store, search->world, (luc_point){x, y})))
                return false;
        }
    }
    return true;
}

void luc_occluders_recall(luc_occluders *found, luc_occluder_store *store, const luc_world *world,
                          const luc_lamp *lamp, luc_spot_box targets)
{
    const gathering search = start_gathering(found, world, lamp, targets);
    const corridor way = corridor_to(&search, targets);
    if (!add_chunks(&search, &way, store)) {
        found->count = 0;
        add_cells(&search, &way);
    }
    const luc_spot_box bounds = bounds_in_world(&search);
    for (size_t number = 0; number < store->solid_count; number++) {
        if (is_near(&store->solids[number].box, &bounds, SOLID_MARGIN))
            add_solid(&search, store->solids[number]);
    }
}
