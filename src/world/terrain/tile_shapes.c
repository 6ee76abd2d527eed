/* Turns a tile's slope or its collision shapes into blocks, for the view from the side. */
#include "world/map/transform.h"
#include "world/terrain/tile_blocks.h"

enum {
    MAX_CORNERS = 8,
    CEILING_STEPS = 4
};

/* Tiled's collision editor does not snap unless it is told to. */
#define SNAP_PIXELS LUC_FIXED(1)
#define SHAPE_REACH_PIXELS LUC_FIXED(16000)

enum {
    X,
    Y
};

/* A rectangle, with perhaps one corner cut off. Each member goes by axis. */
typedef struct wedge {
    luc_fixed low[2], high[2];
    luc_fixed cut[2]; /* The sides of the triangle that is missing, or 0. */
    bool cuts_high[2];
} wedge;

typedef struct outline {
    luc_fixed points[MAX_CORNERS][2];
    size_t count; /* May be more than are kept. */
    wedge bounds;
} outline;

static void add_point(outline *line, const luc_tiled_object *shape, luc_tiled_point point)
{
    point = luc_tiled_turn(point, shape->info.angle_degrees);
    const int64_t place[2] = {shape->at.x + point.x, shape->at.y + point.y};
    for (int axis = X; axis <= Y; axis++) {
        const luc_fixed value = luc_clamp64(place[axis], -SHAPE_REACH_PIXELS, SHAPE_REACH_PIXELS);
        line->bounds.low[axis] = line->count ? luc_min(line->bounds.low[axis], value) : value;
        line->bounds.high[axis] = line->count ? luc_max(line->bounds.high[axis], value) : value;
        if (line->count < MAX_CORNERS)
            line->points[line->count][axis] = value;
    }
    line->count++;
}

static outline trace(const luc_tiled_object *shape)
{
    outline line = {.count = 0};
    for (size_t index = 0; index < shape->info.point_count; index++)
        add_point(&line, shape, shape->points[index]);
    for (int corner = 0; corner < 4 && shape->info.point_count == 0; corner++)
        add_point(&line, shape,
                  (luc_tiled_point){corner == 1 || corner == 2 ? shape->size.x : 0,
                                    corner >= 2 ? shape->size.y : 0});
    return line;
}

static luc_fixed snap(luc_fixed value, luc_fixed low, luc_fixed high)
{
    const luc_fixed nearest = value - low < high - value ? low : high;
    return luc_fixed_abs(value - nearest) < SNAP_PIXELS ? nearest : value;
}

/* Takes a slanting side as the cut, if it runs across a corner that the outline does not have. */
static bool find_cut(wedge *found, const outline *line, const luc_fixed *from, const luc_fixed *to)
{
    for (int turn = 0; turn < 2; turn++) {
        const luc_fixed corner[2] = {(turn ? from : to)[X], (turn ? to : from)[Y]};
        bool is_cut = true;
        for (int axis = X; axis <= Y; axis++) {
            is_cut &= corner[axis] == found->low[axis] || corner[axis] == found->high[axis];
            found->cuts_high[axis] = corner[axis] == found->high[axis];
            found->cut[axis] = luc_fixed_abs(to[axis] - from[axis]);
        }
        for (size_t index = 0; index < line->count; index++)
            is_cut &= line->points[index][X] != corner[X] || line->points[index][Y] != corner[Y];
        if (is_cut)
            return true;
    }
    return false;
}

/* Whether every side of an outline but one lies along the rectangle round it. */
static bool fit(wedge *found, outline line)
{
    *found = line.bounds;
    if (line.count > MAX_CORNERS)
        return false;
    for (size_t index = 0; index < line.count; index++) {
        for (int axis = X; axis <= Y; axis++)
            line.points[index][axis] =
                snap(line.points[index][axis], found->low[axis], found->high[axis]);
    }
    wedge fitted = *found;
    for (size_t index = 0; index < line.count; index++) {
        const luc_fixed *from = line.points[index], *to = line.points[(index + 1) % line.count];
        bool is_along = from[X] == to[X] && from[Y] == to[Y];
        for (int axis = X; axis <= Y; axis++)
            is_along |= from[axis] == to[axis] &&
                        (to[axis] == found->low[axis] || to[axis] == found->high[axis]);
        if (!is_along && (fitted.cut[X] || from[X] == to[X] || from[Y] == to[Y] ||
                          !find_cut(&fitted, &line, from, to)))
            return false;
    }
    *found = fitted;
    return true;
}

static bool has_area(const wedge *shape)
{
    return shape->low[X] < shape->high[X] && shape->low[Y] < shape->high[Y];
}

bool luc_tile_shape_is_exact(const luc_map_object *shape)
{
    wedge found;
    return (shape->shape == LUC_MAP_SHAPE_RECTANGLE || shape->shape == LUC_MAP_SHAPE_POLYGON) &&
           fit(&found, trace((const luc_tiled_object *)shape)) && has_area(&found);
}

/* Flips a shape within a picture of that size. */
static wedge flip(wedge shape, uint32_t flips, const luc_fixed *size)
{
    const bool swaps = flips & LUC_MAP_FLIP_DIAGONAL;
    wedge flipped;
    for (int axis = X; axis <= Y; axis++) {
        const int source = axis ^ swaps;
        const bool mirrors = flips & (axis == X ? LUC_MAP_FLIP_X : LUC_MAP_FLIP_Y);
        flipped.low[axis] = mirrors ? size[source] - shape.high[source] : shape.low[source];
        flipped.high[axis] = mirrors ? size[source] - shape.low[source] : shape.high[source];
        flipped.cut[axis] = shape.cut[source];
        flipped.cuts_high[axis] = shape.cuts_high[source] != mirrors;
    }
    return flipped;
}

/* A shape with upright sides and a level bottom, in cells from the corner of the tile's own. */
typedef struct slab {
    luc_fixed left, right, left_top, right_top, bottom;
} slab;

static luc_fixed top_at(slab whole, luc_fixed x)
{
    return whole.left_top + (luc_fixed)((int64_t)(whole.right_top - whole.left_top) *
                                        (x - whole.left) / (whole.right - whole.left));
}

/* Where a slab's top is at a height, or the nearer of its sides. The top is not level. */
static luc_fixed crossing_at(slab whole, luc_fixed y)
{
    return luc_clamp64(whole.left + (int64_t)(whole.right - whole.left) * (y - whole.left_top) /
                                        (whole.right_top - whole.left_top),
                       whole.left, whole.right);
}

/* Adds a slab that lies within one row of cells. */
static void add_in_row(luc_tile_pieces *pieces, luc_block block, slab part, int32_t row)
{
    const luc_fixed y = row * LUC_FIXED_ONE;
    for (luc_fixed left = part.left, right = 0; left < part.right; left = right) {
        const int32_t column = luc_cell_of(left);
        const luc_fixed x = column * LUC_FIXED_ONE;
        right = luc_min(part.right, x + LUC_FIXED_ONE);
        const luc_fixed left_top = top_at(part, left), right_top = top_at(part, right);
        block.box.low = (luc_vector){left - x, luc_min(left_top, right_top) - y, 0};
        block.box.high = (luc_vector){right - x, part.bottom - y, LUC_FIXED_ONE};
        block.drop = luc_fixed_abs(left_top - right_top);
        block.ramp = left_top > right_top ? LUC_RAMP_EAST : LUC_RAMP_WEST;
        if (block.drop == 0)
            block.ramp = LUC_RAMP_NONE;
        if (block.box.low.y < block.box.high.y)
            luc_tile_pieces_add(pieces, (luc_point){column, row}, block);
    }
}

static void add_slab(luc_tile_pieces *pieces, luc_block model, slab whole)
{
    const luc_fixed peak = luc_min(whole.left_top, whole.right_top);
    const luc_fixed foot = luc_max(whole.left_top, whole.right_top);
    for (int32_t row = luc_cell_of(peak); row * LUC_FIXED_ONE < whole.bottom; row++) {
        const luc_fixed top = luc_max(peak, row * LUC_FIXED_ONE);
        const luc_fixed bottom = luc_min(whole.bottom, (row + 1) * LUC_FIXED_ONE);
        slab level = {whole.left, whole.right, top, top, bottom};
        if (foot > top) {
            const luc_fixed end = luc_min(foot, bottom);
            const luc_fixed upper = crossing_at(whole, top), lower = crossing_at(whole, end);
            if (whole.left_top < whole.right_top) {
                level.right = upper;
                add_in_row(pieces, model, (slab){upper, lower, top, end, bottom}, row);
            } else {
                level.left = upper;
                add_in_row(pieces, model, (slab){lower, upper, end, top, bottom}, row);
            }
        }
        /* A platform has one top, however thick it is. */
        if (top == peak || !(model.flags & LUC_BLOCK_ONE_WAY))
            add_in_row(pieces, model, level, row);
    }
}

static void add_wedge(luc_tile_pieces *pieces, luc_block model, wedge shape)
{
    const luc_fixed top = shape.low[Y], bottom = shape.high[Y];
    const bool on_right = shape.cuts_high[X];
    const luc_fixed left = on_right ? shape.high[X] - shape.cut[X] : shape.low[X];
    const luc_fixed right = left + shape.cut[X];
    add_slab(
        pieces, model,
        (slab){on_right ? shape.low[X] : right, on_right ? left : shape.high[X], top, top, bottom});
    if (!shape.cuts_high[Y]) {
        const luc_fixed foot = top + shape.cut[Y];
        add_slab(pieces, model,
                 (slab){left, right, on_right ? top : foot, on_right ? foot : top, bottom});
        return;
    }
    /* Only the top of a block can slant. */
    for (int32_t step = 0; step < CEILING_STEPS; step++) {
        const int32_t halves = 2 * (on_right ? step : CEILING_STEPS - 1 - step) + 1;
        add_slab(pieces, model,
                 (slab){left + shape.cut[X] * step / CEILING_STEPS,
                        left + shape.cut[X] * (step + 1) / CEILING_STEPS, top, top,
                        bottom - shape.cut[Y] * halves / (2 * CEILING_STEPS)});
    }
}

/* From the pixels of a tile's picture to cells, as Tiled places that picture. */
static wedge place(const luc_placed_tile *placed, wedge shape)
{
    const luc_tiled_tile *tile = luc_tiled_tile_of(placed->cell);
    const int32_t cell[2] = {placed->cell_size.width, placed->cell_size.height};
    const int32_t picture[2] = {tile->size.width ? tile->size.width : cell[X],
                                tile->size.height ? tile->size.height : cell[Y]};
    const int32_t offset[2] = {tile->tileset->offset.x, tile->tileset->offset.y};
    const bool swaps = placed->cell.flips & LUC_MAP_FLIP_DIAGONAL;
    const luc_fixed size[2] = {picture[X] * LUC_FIXED_ONE, picture[Y] * LUC_FIXED_ONE};
    const luc_fixed reach = LUC_FIXED(LUC_MAX_FOOTPRINT);

    shape = flip(shape, placed->cell.flips, size);
    for (int axis = X; axis <= Y; axis++) {
        const int32_t per_cell = tile->tileset->fits_grid ? picture[axis ^ swaps] : cell[axis];
        const int64_t start =
            (int64_t)(offset[axis] + (axis == Y ? per_cell - picture[Y ^ swaps] : 0)) *
            LUC_FIXED_ONE;
        const int64_t low = luc_floor_div(start + shape.low[axis], per_cell);
        const int64_t high = luc_floor_div(start + shape.high[axis], per_cell);
        const bool is_all_cut = shape.cut[axis] == shape.high[axis] - shape.low[axis];
        shape.low[axis] = luc_clamp64(low, LUC_FIXED_ONE - reach, reach);
        shape.high[axis] = luc_clamp64(high, LUC_FIXED_ONE - reach, reach);
        const luc_fixed side = shape.high[axis] - shape.low[axis];
        shape.cut[axis] = is_all_cut ? side : luc_min(shape.cut[axis] / per_cell, side);
    }
    return shape;
}

void luc_tile_add_shapes(luc_tile_pieces *pieces, const luc_placed_tile *tile, luc_block model)
{
    static const luc_fixed cell[2] = {LUC_FIXED_ONE, LUC_FIXED_ONE};
    const luc_stated *stated = &tile->stated;
    if (luc_is_stated(stated, LUC_TILE_SLOPE_LEFT) || luc_is_stated(stated, LUC_TILE_SLOPE_RIGHT)) {
        const luc_fixed left = stated->values[LUC_TILE_SLOPE_LEFT];
        const luc_fixed right = stated->values[LUC_TILE_SLOPE_RIGHT];
        const wedge slope = {{0, LUC_FIXED_ONE - luc_max(left, right)},
                             {LUC_FIXED_ONE, LUC_FIXED_ONE},
                             {left == right ? 0 : LUC_FIXED_ONE, luc_fixed_abs(left - right)},
                             {left > right, false}};
        add_wedge(pieces, model, flip(slope, tile->cell.flips, cell));
        return;
    }

    bool is_shaped = false;
    for (const luc_map_object *shape = tile->cell.tile->shapes; shape; shape = shape->next) {
        const outline line = trace((const luc_tiled_object *)shape);
        wedge found = line.bounds;
        if (!has_area(&found))
            continue;
        if (luc_tile_shape_is_exact(shape))
            fit(&found, line);
        add_wedge(pieces, model, place(tile, found));
        is_shaped = true;
    }
    if (!is_shaped)
        luc_tile_pieces_add(pieces, (luc_point){0, 0}, model);
}
