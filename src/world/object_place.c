/* Where the entity of a map's object stands, and how large it is. */
#include "world/map/map.h"
#include "world/object_traits.h"
#include "world/world.h"

typedef struct fitting {
    const luc_world *world;
    const luc_map_item *item;
    const luc_map_object *object;
    const luc_object_traits *traits;
    luc_record *record;
} fitting;

static void take_size(const fitting *next)
{
    luc_entity_state *state = &next->record->state;
    state->width = luc_optional_or(next->traits->width, state->width);
    state->depth = luc_optional_or(next->traits->depth, state->depth);
    state->height = luc_optional_or(next->traits->height, state->height);
}

static luc_fixed in_cells(int64_t half_pixels, int32_t cell_side)
{
    return luc_clamp64(half_pixels * (LUC_FIXED_ONE / 2) / cell_side, -LUC_MAX_WORLD_COORDINATE,
                       LUC_MAX_WORLD_COORDINATE);
}

static luc_vector anchor_of(const fitting *next)
{
    const luc_map_position at = next->object->position;
    return luc_vector_clamp((luc_vector){at.x, at.y, 0}, LUC_MAX_WORLD_COORDINATE);
}

/* Tiled flips a picture about its own middle, which takes its feet away from the anchor. */
static luc_vector flipped_anchor_of(const fitting *next)
{
    const luc_look *look = next->item->stamp->look;
    if (!luc_object_is_mirrored(next->object) || next->object->angle_degrees || !look->sprite)
        return anchor_of(next);
    const int64_t width = luc_sprite_size(look->sprite).width;
    const int64_t pixels = 2 * (int64_t)look->offset.x +
                           (look->scale_x ? luc_tiled_round(width * look->scale_x) : width);
    const luc_fixed across = in_cells(2 * pixels, next->world->cell.width);
    return luc_vector_add(anchor_of(next), (luc_vector){across, -across, 0});
}

/* On an isometric map the anchor is the middle of its feet if the picture reaches below it, and
 * otherwise their nearest corner, as for a tile in a cell. */
static luc_vector measure_picture(const fitting *next)
{
    const luc_world *world = next->world;
    luc_entity_state *state = &next->record->state;
    const luc_rect seen = next->item->stamp->extent;
    const luc_fixed width = in_cells(2 * (int64_t)seen.width, world->cell.width);
    const luc_fixed height = in_cells(2 * (int64_t)seen.height, world->cell.height);
    if (world->info.view == LUC_VIEW_ISOMETRIC) {
        const bool is_wall = LUC_BODY_BIT(state->body) & LUC_WALL_BODIES;
        state->width = state->depth = luc_min(width, is_wall ? LUC_FIXED_ONE : LUC_FIXED(0.5));
        state->height = luc_max(height - state->width, LUC_FIXED(0.25));
        take_size(next);
        return seen.y + seen.height > 0
                   ? flipped_anchor_of(next)
                   : luc_vector_subtract(flipped_anchor_of(next),
                                         (luc_vector){state->width / 2, state->depth / 2, 0});
    }
    state->width = width;
    state->depth = luc_min(luc_min(width, height), LUC_FIXED_ONE);
    state->height = height;
    take_size(next);
    const luc_fixed back = world->info.view == LUC_VIEW_TOP ? state->depth / 2 : 0;
    return luc_vector_add(
        anchor_of(next),
        (luc_vector){in_cells(2 * (int64_t)seen.x + seen.width, world->cell.width),
                     in_cells(2 * ((int64_t)seen.y + seen.height), world->cell.height) - back, 0});
}

/* The box on the grid round a shape, from its anchor. */
static luc_box box_of_shape(const fitting *next)
{
    const luc_tiled_object *object = next->item->object;
    const luc_tiled_point size = object->size;
    const luc_tiled_point corners[] = {{0, 0}, {size.x, 0}, {0, size.y}, size};
    const bool is_polygon = object->info.shape == LUC_MAP_SHAPE_POLYGON;
    const size_t count = is_polygon ? object->info.point_count : LUC_COUNT_OF(corners);
    luc_box box = {0};
    for (size_t index = 0; index < count; index++) {
        const luc_map_position at =
            luc_grid_measure(&next->world->info.map->grid,
                             luc_tiled_turn((is_polygon ? object->points : corners)[index],
                                            object->info.angle_degrees));
        const luc_vector point =
            luc_vector_clamp((luc_vector){at.x, at.y, 0}, LUC_MAX_WORLD_COORDINATE / 2);
        box = index ? luc_box_union(box, (luc_box){point, point}) : (luc_box){point, point};
    }
    return box;
}

static luc_vector measure_shape(const fitting *next)
{
    luc_entity_state *state = &next->record->state;
    const luc_box box = box_of_shape(next);
    const luc_vector size = luc_vector_subtract(box.high, box.low);
    const bool is_side = next->world->info.view == LUC_VIEW_SIDE;
    if (size.x > 0 && size.y > 0) {
        state->width = size.x;
        state->depth = size.y;
        if (is_side || state->body != LUC_BODY_ACTOR)
            state->height = is_side ? size.y : LUC_FIXED(2);
    }
    take_size(next);
    return luc_vector_add(anchor_of(next), (luc_vector){box.low.x + size.x / 2,
                                                        box.low.y + size.y / (is_side ? 1 : 2), 0});
}

/* The top of the blocks that a position is inside, or else its own height. */
static luc_fixed rise_out_of_blocks(const luc_world *world, luc_vector at)
{
    const luc_column column = luc_terrain_at(world->terrain, luc_cell_of(at.x), luc_cell_of(at.y));
    const luc_fixed x = at.x & (LUC_FIXED_ONE - 1), y = at.y & (LUC_FIXED_ONE - 1);
    for (size_t index = 0; index < column.count; index++) {
        const luc_block *block = &column.blocks[index];
        const luc_box *box = &block->box;
        if ((block->flags & LUC_BLOCK_SOLID) && box->high.z < LUC_ENDLESS && box->low.z <= at.z &&
            box->low.x <= x && x < box->high.x && box->low.y <= y && y < box->high.y)
            at.z = luc_max(at.z, luc_block_top(block, world->info.view, x, y));
    }
    return at.z;
}

luc_vector luc_world_layer_origin(const luc_world *world, int32_t layer)
{
    const luc_point offset = luc_map_get_layer(world->info.map, layer)->offset;
    const luc_fixed across = in_cells(2 * (int64_t)offset.x, world->cell.width);
    const luc_fixed down = in_cells(2 * (int64_t)offset.y, world->cell.height);
    if (world->info.view == LUC_VIEW_SIDE)
        return (luc_vector){across, down, 0};
    const luc_fixed z = luc_terrain_layer_z(world->terrain, layer);
    if (offset.x == 0 && (offset.y == 0 || (offset.y < 0 && z != 0)))
        return (luc_vector){0, 0, z};
    const luc_vector origin = world->info.view == LUC_VIEW_ISOMETRIC
                                  ? (luc_vector){down + z + across, down + z - across, z}
                                  : (luc_vector){across, down + z, z};
    return luc_vector_clamp(origin, LUC_MAX_WORLD_COORDINATE);
}

static luc_fixed choose_height(const fitting *next, luc_vector at)
{
    if (next->traits->z.is_set)
        return at.z + next->traits->z.value;
    const luc_fixed risen = rise_out_of_blocks(next->world, at);
    luc_fixed ground;
    const bool drops = next->record->state.body != LUC_BODY_NONE && risen == at.z;
    return drops && luc_terrain_ground(next->world->terrain, at, &ground) ? ground : risen;
}

void luc_record_fit_object(const luc_world *world, luc_record *record, const luc_map_item *item,
                           const luc_object_traits *traits)
{
    const fitting *next = &(fitting){world, item, &item->object->info, traits, record};
    const bool has_picture = next->object->shape == LUC_MAP_SHAPE_TILE;
    luc_vector at =
        luc_vector_add(luc_world_layer_origin(world, record->layer),
                       luc_vector_clamp(has_picture ? measure_picture(next) : measure_shape(next),
                                        LUC_MAX_WORLD_COORDINATE));
    if (has_picture) {
        const luc_point feet = luc_world_to_pixel(world, at);
        record->item = item;
        record->item_offset =
            (luc_point){next->object->pixel.x - feet.x, next->object->pixel.y - feet.y};
    }
    if (world->info.view != LUC_VIEW_SIDE)
        at.z = choose_height(next, at);
    record->state.position = at;
}
