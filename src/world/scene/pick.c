/* The entity is found by the pictures, and the place by the line of sight through the blocks. */
#include <lucero/path.h>
#include <lucero/pick.h>

#include "world/scene/stage.h"
#include "world/terrain/conventions.h"

enum {
    CLEAR_FADE = 96 /* From this level on, a pick passes through. */
};

/* How far inside a block's side its top is taken, so that the place is in the block's own cell. */
#define INSET (LUC_FIXED_ONE / 16)

/* The line is (x + z * slant, y + z, z), and the eye is where z is high. */
typedef struct sight {
    const luc_stage *stage;
    luc_point pixel;
    const luc_prop *front; /* Of those that cover the pixel. */
    luc_fixed x, y, slant;
    bool has_hit;
    luc_fixed z;     /* Of the nearest hit so far. */
    luc_block block; /* That was hit, with its box in the world. */
} sight;

static void note_cover(void *user, const luc_prop *prop, const luc_rect *piece)
{
    sight *line = user;
    (void)piece;
    const bool is_invisible =
        prop->kind == LUC_PROP_ENTITY && prop->as.record->state.style.transparency == 255;
    if (prop->fade < CLEAR_FADE && !is_invisible && luc_prop_covers(line->stage, prop, line->pixel))
        line->front = prop;
}

static luc_vector point_at(const sight *line, luc_fixed z)
{
    return (luc_vector){line->x + z * line->slant, line->y + z, z};
}

static luc_fixed top_at(const sight *line, const luc_block *block, luc_vector at)
{
    luc_block at_origin = *block;
    const luc_vector corner = {block->box.low.x, block->box.low.y, 0};
    at_origin.box = luc_box_move(block->box, (luc_vector){-corner.x, -corner.y, 0});
    return luc_block_top(&at_origin, line->stage->lens.view, at.x - corner.x, at.y - corner.y);
}

static void meet(sight *line, const luc_block *block)
{
    const luc_box *box = &block->box;
    luc_fixed far = luc_max(box->low.y - line->y, box->low.z);
    luc_fixed near = luc_min(box->high.y - 1 - line->y, box->high.z);
    if (line->slant) {
        far = luc_max(far, box->low.x - line->x);
        near = luc_min(near, box->high.x - 1 - line->x);
    } else if (line->x < box->low.x || line->x >= box->high.x) {
        return;
    }
    if (far > near)
        return;
    const luc_fixed near_gap = near - top_at(line, block, point_at(line, near));
    if (near_gap > 0) {
        const luc_fixed far_gap = far - top_at(line, block, point_at(line, far));
        if (far_gap > 0)
            return;
        near -= (luc_fixed)((int64_t)(near - far) * near_gap / (near_gap - far_gap));
    }
    if (!line->has_hit || near > line->z) {
        line->has_hit = true;
        line->z = near;
        line->block = *block;
    }
}

static bool has_faded(const luc_stage *stage, const luc_block *block)
{
    const luc_vector corner = block->box.low;
    for (size_t index = 0; index < stage->count; index++) {
        const luc_prop *prop = &stage->room->props[index];
        const luc_box *box = &prop->box;
        if (prop->kind == LUC_PROP_TILE && prop->fade >= CLEAR_FADE &&
            prop->layer == block->layer && box->low.x <= corner.x && corner.x < box->high.x &&
            box->low.y <= corner.y && corner.y < box->high.y)
            return true;
    }
    return false;
}

static luc_block block_in_world(const luc_block *block, luc_point cell)
{
    luc_block moved = *block;
    moved.box =
        luc_box_move(block->box, (luc_vector){cell.x * LUC_FIXED_ONE, cell.y * LUC_FIXED_ONE, 0});
    return moved;
}

/* Whether the pixel is one of the gaps in a block's picture, as in a railing. The pictures that
 * adjoin it count too, or the line would slip through their seams. A block that is not drawn stands
 * for some other layer's picture. */
static bool is_seen_through(const sight *line, const luc_block *block)
{
    const luc_stage *stage = line->stage;
    const luc_map *map = stage->world->info.map;
    if (block->box.high.z == block->box.low.z || !luc_map_shows_layer(map, block->layer) ||
        luc_layer_is_collision(luc_map_get_layer(map, block->layer)))
        return false;
    const luc_box reach = luc_box_grow(block->box, 1);
    for (size_t index = 0; index < stage->count; index++) {
        const luc_prop *prop = &stage->room->props[index];
        if (prop->kind == LUC_PROP_TILE && prop->layer == block->layer &&
            prop->box.high.z > prop->box.low.z && luc_boxes_overlap(&prop->box, &reach) &&
            luc_prop_covers(stage, prop, line->pixel))
            return false;
    }
    return true;
}

static bool is_in_map(const luc_world *world, luc_point cell)
{
    return luc_rects_touch(luc_map_get_info(world->info.map)->cells,
                           (luc_rect){cell.x, cell.y, 1, 1});
}

/* An endless wall would hide all that is behind it, so only its foot counts. */
static void meet_column(sight *line, luc_point cell)
{
    const luc_terrain *terrain = line->stage->world->terrain;
    if (!is_in_map(line->stage->world, cell))
        return;
    const luc_column column = luc_terrain_at(terrain, cell.x, cell.y);
    for (size_t index = 0; index < column.count; index++) {
        luc_block block = block_in_world(&column.blocks[index], cell);
        const bool is_clear = has_faded(line->stage, &block);
        if (!(block.flags & LUC_BLOCK_SOLID) ||
            (is_clear && block.box.low.z > luc_terrain_bottom(terrain)))
            continue;
        if (is_clear || block.box.high.z >= LUC_ENDLESS) {
            block.box.high.z = block.box.low.z;
            block.ramp = LUC_RAMP_NONE;
            block.drop = 0;
        }
        if (!is_seen_through(line, &block))
            meet(line, &block);
    }
}

static void meet_terrain(sight *line)
{
    const luc_terrain *terrain = line->stage->world->terrain;
    const luc_fixed bottom = luc_terrain_bottom(terrain);
    for (luc_fixed z = terrain->top; z >= bottom && !line->has_hit;) {
        const luc_vector at = point_at(line, z);
        meet_column(line, (luc_point){luc_cell_of(at.x), luc_cell_of(at.y)});
        const luc_fixed into_y = at.y & (LUC_FIXED_ONE - 1);
        z -= 1 + (line->slant ? luc_min(at.x & (LUC_FIXED_ONE - 1), into_y) : into_y);
    }
}

/* Roofs are no blocks, and neither are solid entities. */
static void meet_props(sight *line)
{
    const luc_stage *stage = line->stage;
    const luc_prop *front = line->front;
    if (front && (front->flags & LUC_PROP_ROOF) && front->box.low.z < LUC_ENDLESS)
        meet(line, &(luc_block){.box = front->box});
    for (size_t index = 0; index < stage->count; index++) {
        const luc_prop *prop = &stage->room->props[index];
        if (prop->kind != LUC_PROP_ENTITY || prop->fade >= CLEAR_FADE ||
            !(prop->flags & LUC_PROP_LEVEL))
            continue;
        const luc_record *record = prop->as.record;
        /* What its `draw` paints cannot be known. */
        if ((LUC_BODY_BIT(record->state.body) & LUC_WALL_BODIES) &&
            ((record->kind && record->kind->draw) || luc_prop_covers(stage, prop, line->pixel)))
            meet(line, &(luc_block){.box = prop->box});
    }
}

static luc_fixed inset(luc_fixed value, luc_fixed low, luc_fixed high)
{
    const luc_fixed margin = luc_min(INSET, (high - low) / 2);
    return luc_clamp(value, low + margin, high - margin);
}

/* The top of a block over a point on its side, and of those that are stacked on it. */
static luc_vector climb(const sight *line, luc_vector at)
{
    const luc_box *hit = &line->block.box;
    at.x = inset(at.x, hit->low.x, hit->high.x);
    at.y = inset(at.y, hit->low.y, hit->high.y);
    at.z = top_at(line, &line->block, at);
    const luc_point cell = {luc_cell_of(at.x), luc_cell_of(at.y)};
    const luc_column column = luc_terrain_at(line->stage->world->terrain, cell.x, cell.y);
    for (size_t index = 0; index < column.count; index++) {
        const luc_block block = block_in_world(&column.blocks[index], cell);
        const luc_box point = {at, {at.x + 1, at.y + 1, at.z + 1}};
        if ((block.flags & LUC_BLOCK_SOLID) && block.box.high.z < LUC_ENDLESS &&
            luc_boxes_overlap(&block.box, &point))
            at.z = luc_max(at.z, top_at(line, &block, at));
    }
    return at;
}

static void find_place(sight *line, luc_pick *pick)
{
    meet_terrain(line);
    meet_props(line);
    pick->is_on_map = line->has_hit;
    if (!line->has_hit) {
        pick->position = point_at(line, luc_terrain_bottom(line->stage->world->terrain));
        return;
    }
    pick->position = point_at(line, line->z);
    const luc_fixed top = top_at(line, &line->block, pick->position);
    pick->is_side = top - line->z > (line->block.ramp ? LUC_FIXED_ONE / 256 : 0);
    if (pick->is_side)
        pick->position = climb(line, pick->position);
    else
        pick->position.z = top;
}

/* Through the middle of the pixel, which on a 2:1 grid is never on the border of two cells. */
static void aim(sight *line)
{
    const luc_lens *lens = &line->stage->lens;
    const int64_t across =
        luc_middle_in_cells((int64_t)line->pixel.x + lens->corner.x, lens->cell.width);
    const int64_t down =
        luc_middle_in_cells((int64_t)line->pixel.y + lens->corner.y, lens->cell.height);
    line->slant = lens->view == LUC_VIEW_ISOMETRIC;
    line->x = luc_clamp64(across + down * line->slant, -LUC_MAX_WORLD_COORDINATE,
                          LUC_MAX_WORLD_COORDINATE);
    line->y = luc_clamp64(down - across * line->slant, -LUC_MAX_WORLD_COORDINATE,
                          LUC_MAX_WORLD_COORDINATE);
}

bool luc_world_pick(const luc_world *world, luc_point pixel, luc_pick *pick, luc_error *err)
{
    *pick = (luc_pick){.is_on_map = false};
    pixel = (luc_point){luc_clamp(pixel.x, -LUC_TILED_MAX_PIXEL, LUC_TILED_MAX_PIXEL),
                        luc_clamp(pixel.y, -LUC_TILED_MAX_PIXEL, LUC_TILED_MAX_PIXEL)};
    luc_stage stage = luc_stage_start(world, NULL, (luc_rect){pixel.x, pixel.y, 1, 1});
    sight line = {.stage = &stage, .pixel = pixel};
    luc_stage_add_entities(&stage);
    luc_stage_add_map(&stage);
    if (!luc_stage_sort(&stage, note_cover, &line) || !stage.is_whole)
        return luc_stage_report(&stage, err);
    if (line.front && line.front->kind == LUC_PROP_ENTITY)
        pick->entity = line.front->as.record->handle;

    aim(&line);
    if (world->info.view == LUC_VIEW_SIDE)
        pick->position = point_at(&line, 0);
    else
        find_place(&line, pick);
    pick->position = luc_vector_clamp(pick->position, LUC_MAX_WORLD_COORDINATE);
    pick->cell = (luc_point){luc_cell_of(pick->position.x), luc_cell_of(pick->position.y)};
    if (world->info.view == LUC_VIEW_SIDE)
        pick->is_on_map = is_in_map(world, pick->cell);
    return true;
}

/* One walks onto a rug, a crate's top or a lift, and not up to it. */
static bool is_ground(const luc_world *world, const luc_record *record, const luc_pick *pick)
{
    if (record->state.body == LUC_BODY_NONE)
        return record->kind == world->default_class;
    const luc_box box = luc_body_box(world, &record->state);
    const luc_box under = {luc_vector_subtract(pick->position, (luc_vector){0, 0, 1}),
                           luc_vector_add(pick->position, (luc_vector){1, 1, 0})};
    return (LUC_BODY_BIT(record->state.body) & LUC_WALL_BODIES) && !pick->is_side &&
           pick->position.z == box.high.z && luc_boxes_overlap(&box, &under);
}

bool luc_entity_walk_to_pick(luc_world *world, luc_entity entity, const luc_pick *pick,
                             luc_fixed distance, luc_error *err)
{
    const luc_record *shown = luc_record_of(world, pick->entity);
    return shown && !shown->is_removed && !is_ground(world, shown, pick)
               ? luc_entity_walk_up_to(world, entity, pick->entity, distance, err)
               : luc_entity_walk_to(world, entity, pick->position, err);
}
