/* Finds the lights of entities and tiles near a place, and makes them flicker. */
#include "world/light/lamps.h"

#include "base/hash.h"
#include "base/rect.h"

enum {
    CHUNK_SIDE = 1 << LUC_LAMP_CHUNK_BITS,
    STAND_OFF = LUC_SPOT_CELL * 3 / 8, /* From the wall that a lamp hangs on. */
    SLOW_FLICKER_BITS = 8,             /* A new brightness every 256 ms, and a lesser every 64. */
    FAST_FLICKER_BITS = 6
};

bool luc_spot_is_walled(const luc_world *world, luc_spot spot, luc_spot_box *block)
{
    const luc_point cell = {spot.x >> LUC_SPOT_BITS, spot.y >> LUC_SPOT_BITS};
    const luc_column column = luc_terrain_at(world->terrain, cell.x, cell.y);
    for (size_t index = 0; index < column.count; index++) {
        const luc_block *each = &column.blocks[index];
        const luc_spot_box box = luc_spot_box_of(each->box, cell);
        if (!(each->flags & LUC_BLOCK_OPAQUE) || each->ramp || !luc_spot_box_holds(&box, spot))
            continue;
        if (block)
            *block = box;
        return true;
    }
    return false;
}

/* A lamp inside a wall shines from the nearest open face, or of equals one that the camera sees.
 * One in a block that is open all round stays there, and that block casts no shadow from it. */
static luc_spot out_of_wall(const luc_world *world, luc_spot at)
{
    luc_spot_box wall;
    if (!luc_spot_is_walled(world, at, &wall))
        return at;
    const luc_spot ways[] = {{at.x, wall.high.y + STAND_OFF, at.z},
                             {wall.high.x + STAND_OFF, at.y, at.z},
                             {wall.low.x - STAND_OFF, at.y, at.z},
                             {at.x, wall.low.y - STAND_OFF, at.z}};
    luc_spot best = at;
    int32_t least = INT32_MAX;
    size_t open_count = 0;
    for (size_t way = 0; way < LUC_COUNT_OF(ways); way++) {
        const int32_t distance = luc_fixed_abs(ways[way].x - at.x + ways[way].y - at.y);
        if (luc_spot_is_walled(world, ways[way], NULL))
            continue;
        open_count++;
        if (distance < least) {
            least = distance;
            best = ways[way];
        }
    }
    return open_count == LUC_COUNT_OF(ways) ? at : best;
}

typedef struct lamp_search {
    const luc_world *world;
    luc_spot_box box;
    luc_lamp_visitor *visitor;
} lamp_search;

static void offer(const lamp_search *search, luc_lamp lamp)
{
    luc_lamp widened = lamp;
    widened.radius += 2 * LUC_SPOT_CELL;
    if (!luc_lamp_reaches(&widened, &search->box))
        return;
    lamp.at = out_of_wall(search->world, lamp.at);
    if (luc_lamp_reaches(&lamp, &search->box))
        search->visitor->visit(search->visitor, &lamp);
}

static void visit_carried(const lamp_search *search, const luc_carried_light *light)
{
    const luc_record *record = luc_record_at(search->world, light->entity.index);
    luc_vector at = luc_vector_clamp(record->state.position, LUC_MAX_WORLD_COORDINATE);
    const luc_fixed lift = luc_clamp(record->state.height, 0, LUC_MAX_BODY_SIDE) / 4 * 3;
    if (search->world->info.view == LUC_VIEW_SIDE)
        at.y -= lift;
    else
        at.z += lift;
    if (!record->is_removed)
        offer(search, (luc_lamp){luc_spot_of(search->world, at), luc_spot_length(light->radius),
                                 light->color, light->flicker, (uint32_t)record->serial,
                                 light->entity.index});
}

static const luc_tile_traits *light_of_tile(const luc_world *world, int32_t layer, luc_point cell)
{
    const luc_tile_traits *traits = luc_terrain_traits(world->terrain, layer, cell);
    return traits && traits->light ? traits : NULL;
}

/* A tile's light is over its middle: a cell up, or just clear of a top that is about as low. */
static luc_lamp lamp_of_tile(const luc_world *world, const luc_tile_traits *traits, luc_point cell)
{
    const luc_spot_box box = luc_spot_box_of(traits->box, cell);
    luc_spot at = {(box.low.x + box.high.x) >> 1, (box.low.y + box.high.y) >> 1,
                   box.low.z + LUC_SPOT_CELL};
    if (world->info.view == LUC_VIEW_SIDE)
        at.z = LUC_SPOT_CELL / 2;
    else if (traits->has_height && box.high.z <= at.z)
        at.z = luc_max(at.z, box.high.z + LUC_SPOT_CELL / 2);
    return (luc_lamp){at,
                      luc_spot_length(traits->light_radius),
                      traits->light,
                      traits->light_flicker,
                      (uint32_t)cell.x << 16 ^ (uint32_t)cell.y ^ 0x80000000U,
                      0};
}

static const struct luc_lamp_chunk *find_chunk(const luc_world *world, luc_point place)
{
    struct luc_lamp_chunk *chunk =
        &world->light.finder
             ->chunks[place.y & (LUC_LAMP_CHUNKS - 1)][place.x & (LUC_LAMP_CHUNKS - 1)];
    const uint32_t version = luc_terrain_version(world->terrain);
    if (chunk->is_known && chunk->version == version && chunk->place.x == place.x &&
        chunk->place.y == place.y)
        return chunk;

    *chunk = (struct luc_lamp_chunk){.place = place, .version = version, .is_known = true};
    for (int32_t layer = 0; layer < luc_map_get_info(world->info.map)->layer_count; layer++) {
        for (int32_t index = 0; index < CHUNK_SIDE * CHUNK_SIDE; index++) {
            const int32_t x = index % CHUNK_SIDE, y = index / CHUNK_SIDE;
            if (!light_of_tile(world, layer,
                               (luc_point){place.x * CHUNK_SIDE + x, place.y * CHUNK_SIDE + y}))
                continue;
            chunk->rows[y] |= (uint16_t)(1U << x);
            chunk->has_lamps = true;
        }
    }
    return chunk;
}

static void visit_cell(const lamp_search *search, luc_point cell)
{
    const luc_world *world = search->world;
    for (int32_t layer = 0; layer < luc_map_get_info(world->info.map)->layer_count; layer++) {
        const luc_tile_traits *traits = light_of_tile(world, layer, cell);
        if (traits)
            offer(search, lamp_of_tile(world, traits, cell));
    }
}

static void visit_chunk(const lamp_search *search, luc_point place)
{
    const struct luc_lamp_chunk *chunk = find_chunk(search->world, place);
    for (int32_t y = 0; chunk->has_lamps && y < CHUNK_SIDE; y++) {
        for (int32_t x = 0; chunk->rows[y] >> x; x++) {
            if (chunk->rows[y] >> x & 1)
                visit_cell(search, (luc_point){place.x * CHUNK_SIDE + x, place.y * CHUNK_SIDE + y});
        }
    }
}

void luc_lamps_visit(const luc_world *world, luc_spot_box box, luc_lamp_visitor *visitor)
{
    const lamp_search search = {world, box, visitor};
    for (size_t index = 0; index < world->light.carried_count; index++)
        visit_carried(&search, &world->light.carried[index]);

    const luc_rect cells = luc_map_get_info(world->info.map)->cells;
    const int32_t reach = luc_cell_of(LUC_MAX_LIGHT_RADIUS) + 2;
    const luc_rect near = luc_rect_between(
        cells, (box.low.x >> LUC_SPOT_BITS) - reach, (box.low.y >> LUC_SPOT_BITS) - reach,
        (box.high.x >> LUC_SPOT_BITS) + reach, (box.high.y >> LUC_SPOT_BITS) + reach);
    if (luc_rect_is_empty(near))
        return;
    for (int32_t y = near.y >> LUC_LAMP_CHUNK_BITS; y * CHUNK_SIDE < near.y + near.height; y++) {
        for (int32_t x = near.x >> LUC_LAMP_CHUNK_BITS; x * CHUNK_SIDE < near.x + near.width; x++)
            visit_chunk(&search, (luc_point){x, y});
    }
}

/* From 0 to 255, in straight lines between random values that are 2^bits ms apart. */
static uint32_t waver(uint32_t seed, uint64_t time_ms, uint32_t bits)
{
    const uint64_t stream = luc_hash_scramble((uint64_t)seed << 8 | bits);
    const uint64_t time = time_ms + (stream & 0xFFFF), span = time >> bits;
    const uint32_t part = (uint32_t)time & ((1U << bits) - 1);
    return ((uint32_t)(luc_hash_scramble(stream + span) & 255) * ((1U << bits) - part) +
            (uint32_t)(luc_hash_scramble(stream + span + 1) & 255) * part) >>
           bits;
}

luc_color luc_lamp_color_now(const luc_world *world, const luc_lamp *lamp)
{
    if (!lamp->flicker)
        return lamp->color;
    const uint64_t time_ms = (uint64_t)luc_world_time_ms(world);
    const uint32_t dip = (5 * waver(lamp->seed, time_ms, SLOW_FLICKER_BITS) +
                          3 * waver(lamp->seed, time_ms, FAST_FLICKER_BITS)) /
                         8;
    const uint32_t share = 256 - (dip * (uint32_t)lamp->flicker >> 16);
    return LUC_RGB((lamp->color >> 16 & 255) * share >> 8, (lamp->color >> 8 & 255) * share >> 8,
                   (lamp->color & 255) * share >> 8);
}
