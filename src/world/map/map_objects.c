/* From objects as Tiled stores them to items in map pixels. */
#include "world/map/map.h"

enum {
    ROUND_POINTS = 24,
    MARKER_RADIUS = 3
};

static bool place_object(luc_map *map, const luc_tiled_layer *layer, luc_tiled_object *object,
                         luc_error *err)
{
    const luc_grid *grid = &map->grid;
    luc_map_object *info = &object->info;
    const luc_tiled_tile *tile = luc_tiled_tile_of(info->cell);
    if (tile && info->size.width == 0 && info->size.height == 0)
        info->size = tile->size;

    luc_tiled_point at = luc_grid_project(grid, object->at);
    at.x += (int64_t)grid->shift.x * LUC_FIXED_ONE;
    at.y += (int64_t)grid->shift.y * LUC_FIXED_ONE;
    info->pixel =
        luc_tiled_round_point((luc_tiled_point){at.x + layer->offset.x, at.y + layer->offset.y});
    info->position =
        grid->orientation == LUC_MAP_ORTHOGONAL || grid->orientation == LUC_MAP_ISOMETRIC
            ? luc_grid_measure(grid, object->at)
            : luc_grid_to_position(grid, luc_tiled_round_point(at));
    info->extent = luc_grid_measure(grid, object->size);
    if (info->point_count == 0 || grid->orientation != LUC_MAP_ISOMETRIC)
        return true;

    luc_point *points = luc_arena_alloc(&map->tiled.arena, info->point_count, sizeof *points, err);
    for (size_t index = 0; points && index < info->point_count; index++)
        points[index] = luc_tiled_round_point(luc_grid_project(grid, object->points[index]));
    info->points = points;
    return points != NULL;
}

/* A rectangle whose corners are rounded with these radii; an ellipse has no straight part. */
static luc_tiled_point rounded_point(luc_tiled_point size, luc_tiled_point radius, size_t index)
{
    const int32_t per_corner = ROUND_POINTS / 4;
    const int32_t corner = (int32_t)index / per_corner;
    const luc_fixed angle =
        LUC_FIXED(90) * corner + LUC_FIXED(90) / (per_corner - 1) * ((int32_t)index % per_corner);
    return (luc_tiled_point){
        (corner == 0 || corner == 3 ? size.x - radius.x : radius.x) +
            (radius.x * luc_fixed_cos(angle) >> 16),
        (corner < 2 ? size.y - radius.y : radius.y) + (radius.y * luc_fixed_sin(angle) >> 16),
    };
}

static luc_tiled_point outline_point(const luc_tiled_object *object, size_t index)
{
    const luc_tiled_point size = object->size;
    const int64_t shorter = luc_min64(size.x, size.y);
    const bool right = index == 1 || index == 2;
    if (object->info.point_count > 0)
        return object->points[index];
    if (object->info.shape == LUC_MAP_SHAPE_ELLIPSE)
        return rounded_point(size, (luc_tiled_point){size.x / 2, size.y / 2}, index);
    if (object->info.shape == LUC_MAP_SHAPE_CAPSULE)
        return rounded_point(size, (luc_tiled_point){shorter / 2, shorter / 2}, index);
    if (size.x == 0 && size.y == 0)
        return (luc_tiled_point){LUC_FIXED(right ? MARKER_RADIUS : -MARKER_RADIUS),
                                 LUC_FIXED(index >= 2 ? MARKER_RADIUS : -MARKER_RADIUS)};
    return (luc_tiled_point){right ? size.x : 0, index >= 2 ? size.y : 0};
}

static bool trace_outline(luc_map *map, luc_map_item *item, luc_error *err)
{
    const luc_map_object *info = &item->object->info;
    const bool is_round =
        info->shape == LUC_MAP_SHAPE_ELLIPSE || info->shape == LUC_MAP_SHAPE_CAPSULE;
    item->outline_count = info->point_count ? info->point_count : is_round ? ROUND_POINTS : 4;
    luc_point *points =
        luc_arena_alloc(&map->tiled.arena, item->outline_count, sizeof *points, err);
    for (size_t index = 0; points && index < item->outline_count; index++)
        points[index] = luc_tiled_round_point(luc_tiled_turn(
            luc_grid_project(&map->grid, outline_point(item->object, index)), info->angle_degrees));
    item->outline = points;
    return points != NULL;
}

static bool give_picture(luc_map *map, luc_map_item *item, luc_error *err)
{
    const luc_tiled_object *object = item->object;
    luc_stamp *stamp = luc_arena_alloc(&map->tiled.arena, 1, sizeof *stamp, err);
    item->stamp = stamp;
    if (!stamp)
        return false;
    const luc_tiled_tile *tile = luc_tiled_tile_of(object->info.cell);
    if (!tile)
        return luc_map_art_make_text(&map->art, stamp, object, err);

    luc_tile_pose pose = {object->info.cell.flips, object->size, tile->tileset->alignment,
                          object->info.angle_degrees};
    if (!pose.anchor.is_set)
        pose.anchor =
            (luc_tiled_alignment){.x = map->grid.orientation == LUC_MAP_ISOMETRIC, .y = 2};
    return luc_map_art_order_stamp(&map->art, stamp, tile, pose, err);
}

bool luc_map_plan_objects(luc_map *map, luc_tiled_layer *layer, luc_error *err)
{
    luc_layer_plan *plan = &map->plans[layer->index];
    for (const luc_tiled_object *object = layer->objects; object; object = object->next)
        plan->item_count++;
    plan->is_flat = !layer->sorts_objects;
    plan->items = luc_arena_alloc(&map->tiled.arena, plan->item_count, sizeof *plan->items, err);
    if (!plan->items)
        return false;

    luc_map_item *item = plan->items;
    for (luc_tiled_object *object = layer->objects; object; object = object->next, item++) {
        const luc_map_object *info = &object->info;
        if (!place_object(map, layer, object, err))
            return false;
        *item = (luc_map_item){
            .object = object,
            .anchor = {info->pixel.x - layer->info.offset.x, info->pixel.y - layer->info.offset.y},
            .depth = info->pixel.y,
            .rank = layer->sorts_objects ? luc_grid_project(&map->grid, object->at).y : 0,
        };
        const bool has_picture =
            info->shape == LUC_MAP_SHAPE_TILE || info->shape == LUC_MAP_SHAPE_TEXT;
        if (!(has_picture ? give_picture(map, item, err) : trace_outline(map, item, err)))
            return false;
        if (!luc_map_note_object(map, &object->info, err))
            return false;
        item->serial = (size_t)(item - plan->items);
    }
    return true;
}
