/* Draws the part of a map that the canvas's clip shows. */
#include "world/map/map_draw.h"

/* Under every sprite in the same layer. */
#define FLAT_DEPTH INT32_MIN

typedef struct known_block {
    const luc_tiled_block *block; /* NULL if the layer has none there. */
    luc_point corner;
    bool is_known;
} known_block;

/* One layer being drawn. */
typedef struct painter {
    luc_canvas *canvas;
    const luc_map *map;
    const luc_map_view *view;
    const luc_tiled_layer *layer;
    const luc_layer_plan *plan;
    luc_map_sieve *sieve;
    bool sets_depth;
    int32_t order_layer, depth;
    luc_style style;
    const luc_style *plain_style; /* NULL if the style changes nothing. */
    luc_point shift;              /* From the layer's pixels to the canvas's. */
    luc_rect window;              /* The clip, in the layer's pixels. */
    luc_rect_search search;
    const luc_map_item *next_item; /* The earlier of these two. */
    const luc_map_item *next_indexed;
    size_t next_placed;
    known_block blocks[2][4];
} painter;

static void set_depth(painter *brush, int32_t depth)
{
    if (brush->sets_depth && depth != brush->depth) {
        brush->depth = depth;
        luc_canvas_set_order(brush->canvas, (luc_order){brush->order_layer, depth});
    }
}

/* The anchor comes in the layer's pixels. */
LUC_INLINE void draw_piece(const painter *brush, luc_map_piece piece)
{
    piece.anchor = (luc_point){piece.anchor.x + brush->shift.x, piece.anchor.y + brush->shift.y};
    if (brush->sieve && brush->sieve->takes(brush->sieve, &piece))
        return;
    const luc_look *look = brush->view->layers_only
                               ? piece.stamp->look
                               : luc_stamp_look_now(piece.stamp, brush->view->time_ms);
    luc_look_draw(brush->canvas, look, piece.anchor, piece.style);
}

static luc_point cell_of_item(const luc_grid *grid, const luc_map_item *item)
{
    if (item->object)
        return (luc_point){0, 0};
    return luc_grid_pick(grid, (luc_point){item->anchor.x + grid->box.width / 2,
                                           item->anchor.y - (grid->box.height + 1) / 2});
}

static void draw_outline(const painter *brush, const luc_map_item *item)
{
    const luc_point at = {item->anchor.x + brush->shift.x, item->anchor.y + brush->shift.y};
    const bool is_open = item->object->info.shape == LUC_MAP_SHAPE_POLYLINE;
    for (size_t index = 0; index + is_open < item->outline_count; index++) {
        const luc_point from = item->outline[index];
        const luc_point to = item->outline[(index + 1) % item->outline_count];
        luc_draw_line(brush->canvas, (luc_point){at.x + from.x, at.y + from.y},
                      (luc_point){at.x + to.x, at.y + to.y}, brush->layer->outline_color);
    }
}

static void draw_item(painter *brush, const luc_map_item *item)
{
    const luc_tiled_object *object = item->object;
    if (object && !object->info.visible)
        return;
    set_depth(brush, item->depth);
    if (item->stamp) {
        luc_style style = brush->style;
        uint32_t opacity = object ? object->opacity : 255;
        if (object && object->info.text)
            opacity = opacity * (object->text_style.color >> 24) / 255;
        style.transparency = (uint8_t)(255 - (brush->layer->info.opacity * opacity + 127) / 255);
        draw_piece(brush, (luc_map_piece){item->stamp, item->anchor,
                                          cell_of_item(&brush->map->grid, item), object, &style});
    } else if (object && brush->view->outlines) {
        draw_outline(brush, item);
    }
}

static void take_item(painter *brush)
{
    const luc_layer_plan *plan = brush->plan;
    size_t number = 0;
    if (brush->next_item == brush->next_indexed)
        brush->next_indexed =
            luc_rect_search_take(&brush->search, &number) ? &plan->items[number] : NULL;
    else
        brush->next_placed++;

    brush->next_item = brush->next_indexed;
    for (; brush->next_placed < plan->placed_count; brush->next_placed++) {
        const luc_map_item *placed = &plan->placed[brush->next_placed];
        if (brush->next_indexed && brush->next_indexed->rank <= placed->rank)
            break;
        if (luc_rects_touch(luc_rect_move(placed->stamp->extent, placed->anchor), brush->window)) {
            brush->next_item = placed;
            break;
        }
    }
}

static void draw_items_before(painter *brush, int64_t rank)
{
    for (; brush->next_item && brush->next_item->rank < rank; take_item(brush))
        draw_item(brush, brush->next_item);
}

/* The whole numbers N, first to last, for which `start` + N * `step` lies between two limits. */
typedef struct span {
    int32_t first, last;
} span;

static int32_t floor_div(int32_t dividend, int32_t divisor)
{
    return dividend / divisor - (dividend % divisor < 0);
}

static span span_between(int32_t low, int32_t high, int32_t start, int32_t step)
{
    return (span){floor_div(low - start, step) + 1, floor_div(high - start - 1, step)};
}

/* How many steps along one axis, from a coordinate, stay in its block. The first counts. */
static int32_t steps_in_block(int32_t coordinate, int32_t step)
{
    const int32_t place = coordinate & (LUC_TILED_BLOCK_SIDE - 1);
    if (step == 0)
        return LUC_TILED_BLOCK_SIDE;
    const int32_t room = step > 0 ? LUC_TILED_BLOCK_SIDE - 1 - place : place;
    return (step == 2 || step == -2 ? room / 2 : room) + 1;
}

/* A row's blocks are nearly those of the row before, and asking the map costs a hash. */
static const luc_tiled_block *block_at(painter *brush, luc_point cell)
{
    const luc_point corner = luc_tiled_block_corner(cell);
    known_block *known =
        &brush->blocks[(cell.y >> LUC_TILED_BLOCK_BITS) & 1][(cell.x >> LUC_TILED_BLOCK_BITS) & 3];
    if (!known->is_known || known->corner.x != corner.x || known->corner.y != corner.y)
        *known = (known_block){luc_tiled_find_block(&brush->map->tiled, brush->layer->index, cell),
                               corner, true};
    return known->block;
}

/* A row of the grid being drawn. */
typedef struct row_brush {
    luc_grid_row row;
    int32_t number, baseline;
    luc_rect window;
} row_brush;

static luc_point cell_in(const luc_grid_row *row, int32_t column)
{
    return (luc_point){row->cell.x + column * row->cell_step.x,
                       row->cell.y + column * row->cell_step.y};
}

static void draw_cell(painter *brush, const row_brush *line, int32_t column, uint32_t entry)
{
    const luc_map *map = brush->map;
    const luc_cell_art *art = &map->palette[entry];
    const luc_point anchor = {line->row.corner.x + column * map->grid.column_step, line->baseline};
    if (!art->is_on_grid ||
        !luc_rects_touch(luc_rect_move(art->stamp.extent, anchor), line->window))
        return;

    if (brush->next_item)
        draw_items_before(brush, luc_map_rank(map, column, line->number));
    if (brush->sets_depth)
        set_depth(brush, luc_map_row_depth(map, brush->layer, line->row.corner.y));
    draw_piece(brush, (luc_map_piece){&art->stamp, anchor, cell_in(&line->row, column), NULL,
                                      brush->plain_style});
}

/* Most cells of most layers are empty, so the row is taken a block at a time. */
static void draw_row(painter *brush, int32_t number, luc_rect window)
{
    const luc_map *map = brush->map;
    const luc_rect reach = brush->plan->reach;
    const int32_t baseline = luc_grid_baseline(&map->grid, number);
    if (brush->plan->row_reaches) {
        const luc_rect row_reach = brush->plan->row_reaches[(uint32_t)number % LUC_ROW_REACHES];
        window = luc_rect_intersect(window, luc_rect_move(row_reach, (luc_point){0, baseline}));
        if (luc_rect_is_empty(window))
            return;
    }
    const row_brush line = {luc_grid_get_row(&map->grid, number), number, baseline, window};
    const span columns = span_between(window.x - reach.width, window.x + window.width,
                                      line.row.corner.x + reach.x, map->grid.column_step);
    const int32_t way = map->tiled.draws_leftwards ? -1 : 1;
    const luc_point step = {way * line.row.cell_step.x, way * line.row.cell_step.y};
    const ptrdiff_t index_step = (ptrdiff_t)step.y * LUC_TILED_BLOCK_SIDE + step.x;

    int32_t column = way > 0 ? columns.first : columns.last;
    for (int32_t left = columns.last + 1 - columns.first; left > 0;) {
        const luc_point cell = cell_in(&line.row, column);
        const int32_t count =
            luc_min(left, luc_min(steps_in_block(cell.x, step.x), steps_in_block(cell.y, step.y)));
        const luc_tiled_block *block = block_at(brush, cell);
        ptrdiff_t index = luc_tiled_index_in_block(cell);
        for (int32_t done = 0; block && done < count; done++, index += index_step) {
            if (block->cells[index])
                draw_cell(brush, &line, column + way * done, block->cells[index]);
        }
        column += way * count;
        left -= count;
    }
}

static void draw_grid(painter *brush)
{
    const luc_grid *grid = &brush->map->grid;
    const luc_rect reach = brush->plan->reach;
    const luc_rect window = luc_rect_intersect(brush->window, brush->plan->area);
    if (luc_rect_is_empty(window))
        return;

    /* In half pixels, with a pixel to spare for a low baseline. */
    const span rows =
        span_between(2 * (window.y - reach.height - 1), 2 * (window.y + window.height),
                     2 * (grid->shift.y + grid->box.height + reach.y), grid->two_row_step);
    const bool upwards = brush->map->tiled.draws_upwards;
    for (int32_t count = 0; count <= rows.last - rows.first; count++)
        draw_row(brush, upwards ? rows.last - count : rows.first + count, window);
}

/* Where the copies of an image start along one axis, and where they end. */
static span copies_along(int64_t start, int32_t side, bool repeats, int32_t clip_start,
                         int32_t clip_length)
{
    if (repeats)
        return (span){(int32_t)(start + luc_floor_div(clip_start - start, side) * side),
                      clip_start + clip_length - 1};
    const int32_t only = luc_clamp64(start, -LUC_GRID_REACH, LUC_GRID_REACH);
    return (span){only, only};
}

static void draw_image(const painter *brush, int64_t left, int64_t top)
{
    const luc_sprite *sprite = brush->plan->image->sprite;
    const luc_size size = luc_sprite_size(sprite);
    const luc_rect clip = luc_canvas_clip(brush->canvas);
    const span xs = copies_along(left, size.width, brush->layer->repeats_x, clip.x, clip.width);
    const span ys = copies_along(top, size.height, brush->layer->repeats_y, clip.y, clip.height);
    for (int32_t y = ys.first; y <= ys.last; y += size.height) {
        for (int32_t x = xs.first; x <= xs.last; x += size.width)
            luc_draw_sprite(brush->canvas, sprite, x, y, brush->plain_style);
    }
}

/* As in Tiled, a layer is in its place when the view's centre is on the parallax origin. */
static int64_t shift_along(int64_t camera, int32_t canvas_side, int64_t origin, int32_t offset,
                           luc_fixed parallax)
{
    const int64_t travelled = camera + canvas_side / 2 - origin;
    return offset - camera + ((travelled * (LUC_FIXED_ONE - parallax) + LUC_FIXED_ONE / 2) >> 16);
}

static void draw_contents(painter *brush)
{
    const luc_map *map = brush->map;
    const luc_map_view *view = brush->view;
    const luc_map_layer *info = &brush->layer->info;
    const luc_size size = luc_canvas_size(brush->canvas);
    const luc_point origin = {map->tiled_origin.x + map->tiled.parallax_origin.x,
                              map->tiled_origin.y + map->tiled.parallax_origin.y};
    const int64_t x = shift_along(view->camera.x, size.width, origin.x, info->offset.x,
                                  view->layers_only ? LUC_FIXED_ONE : info->parallax_x);
    const int64_t y = shift_along(view->camera.y, size.height, origin.y, info->offset.y,
                                  view->layers_only ? LUC_FIXED_ONE : info->parallax_y);
    if (brush->plan->image) {
        draw_image(brush, x + map->tiled_origin.x, y + map->tiled_origin.y);
        return;
    }

    brush->shift = (luc_point){luc_clamp64(x, -LUC_GRID_REACH, LUC_GRID_REACH),
                               luc_clamp64(y, -LUC_GRID_REACH, LUC_GRID_REACH)};
    brush->window = luc_rect_move(luc_canvas_clip(brush->canvas),
                                  (luc_point){-brush->shift.x, -brush->shift.y});
    brush->search = luc_rect_index_search(&brush->plan->index, brush->window);
    take_item(brush);
    draw_grid(brush);
    draw_items_before(brush, INT64_MAX);
}

/* Completes a painter that has been told what to draw, and draws it. */
static void draw_layer(painter *brush, int32_t index)
{
    const luc_tiled_layer *layer = &brush->map->tiled.layers[index];
    brush->layer = layer;
    brush->plan = &brush->map->plans[index];
    brush->style =
        (luc_style){.tint = layer->info.tint, .transparency = (uint8_t)(255 - layer->info.opacity)};
    if (brush->style.tint != LUC_WHITE || brush->style.transparency)
        brush->plain_style = &brush->style;

    const luc_blend blend = luc_canvas_blend(brush->canvas);
    if (layer->blend != LUC_BLEND_NORMAL)
        luc_canvas_set_blend(brush->canvas, layer->blend);
    draw_contents(brush);
    luc_canvas_set_blend(brush->canvas, blend);
}

void luc_map_draw_layer(luc_canvas *canvas, const luc_map *map, const luc_map_view *view,
                        int32_t layer, luc_map_sieve *sieve)
{
    draw_layer(&(painter){.canvas = canvas, .map = map, .view = view, .sieve = sieve}, layer);
}

bool luc_map_shows_layer(const luc_map *map, int32_t layer)
{
    const luc_map_layer *info = luc_map_get_layer(map, layer);
    if (info && info->opacity == 0)
        return false;
    while (info && info->visible)
        info = luc_map_get_layer(map, info->group);
    return info == NULL;
}

static int32_t order_layer(const luc_map_view *view, int32_t layer)
{
    return luc_clamp64((int64_t)(view ? view->base_layer : 0) + 1 + layer, INT32_MIN, INT32_MAX);
}

void luc_draw_map(luc_canvas *canvas, const luc_map *map, const luc_map_view *view)
{
    static const luc_map_view default_view = {.time_ms = 0};
    if (!view)
        view = &default_view;

    for (int32_t index = 0; index < map->tiled.info.layer_count; index++) {
        const bool holds_objects = map->tiled.layers[index].info.type == LUC_MAP_LAYER_OBJECTS;
        if (!luc_map_shows_layer(map, index) || (view->layers_only && holds_objects))
            continue;
        painter brush = {
            .canvas = canvas,
            .map = map,
            .view = view,
            .sets_depth = !map->plans[index].is_flat,
            .order_layer = order_layer(view, index),
            .depth = FLAT_DEPTH,
        };
        luc_canvas_set_order(canvas, (luc_order){brush.order_layer, FLAT_DEPTH});
        draw_layer(&brush, index);
    }
    luc_canvas_set_order(canvas, (luc_order){order_layer(view, map->tiled.info.layer_count), 0});
}

luc_order luc_map_order(const luc_map *map, const luc_map_view *view, int32_t layer, luc_point feet)
{
    /* A layer that is not there, such as a name that was not found, is over the whole map. */
    if (!luc_map_get_layer(map, layer))
        return (luc_order){order_layer(view, map->tiled.info.layer_count), feet.y};
    const int32_t depth =
        map->plans[layer].is_flat ? feet.y : luc_map_depth(map, &map->tiled.layers[layer], feet.y);
    return (luc_order){order_layer(view, layer), depth};
}
