#include "world/terrain/tile_blocks.h"

#include "world/light/light.h"

#define EDGE_THICKNESS (LUC_FIXED_ONE / 8)

/* Where a direction on the grid points once a tile's picture is flipped. */
static luc_ramp_side flip_direction(const luc_placed_tile *tile, luc_ramp_side direction)
{
    enum {
        EAST = LUC_RAMP_EAST,
        WEST = LUC_RAMP_WEST,
        SOUTH = LUC_RAMP_SOUTH,
        NORTH = LUC_RAMP_NORTH
    };
    static const uint32_t order[3] = {LUC_MAP_FLIP_DIAGONAL, LUC_MAP_FLIP_X, LUC_MAP_FLIP_Y};
    static const uint8_t top[3][5] = {{0, SOUTH, NORTH, EAST, WEST},
                                      {0, WEST, EAST, SOUTH, NORTH},
                                      {0, EAST, WEST, NORTH, SOUTH}};
    static const uint8_t isometric[3][5] = {{0, EAST, WEST, NORTH, SOUTH},
                                            {0, SOUTH, NORTH, EAST, WEST},
                                            {0, NORTH, SOUTH, WEST, EAST}};
    for (size_t flip = 0; flip < LUC_COUNT_OF(order); flip++) {
        if (tile->cell.flips & order[flip])
            direction =
                (luc_ramp_side)(tile->view == LUC_VIEW_TOP ? top : isometric)[flip][direction];
    }
    return direction;
}

static luc_size footprint(const luc_placed_tile *tile)
{
    const int32_t columns = luc_stated_or(&tile->stated, LUC_TILE_COLUMNS, 1);
    const int32_t rows = luc_stated_or(&tile->stated, LUC_TILE_ROWS, 1);
    const bool is_turned = flip_direction(tile, LUC_RAMP_EAST) >= LUC_RAMP_SOUTH;
    return is_turned ? (luc_size){rows, columns} : (luc_size){columns, rows};
}

static bool is_solid(const luc_placed_tile *tile)
{
    const luc_stated *stated = &tile->stated;
    const int32_t *values = stated->values;
    if (tile->view == LUC_VIEW_SIDE)
        return luc_stated_or(stated, LUC_TILE_SOLID,
                             values[LUC_TILE_SLOPE_LEFT] || values[LUC_TILE_SLOPE_RIGHT] ||
                                 values[LUC_TILE_ONE_WAY] || values[LUC_TILE_CRUMBLE]);
    return luc_stated_or(stated, LUC_TILE_SOLID,
                         !values[LUC_TILE_ROOF] &&
                             (values[LUC_TILE_HEIGHT] || values[LUC_TILE_EDGE]));
}

/* Whether what stands on its floor goes up for ever, or would if it were solid. */
static bool is_endless(const luc_stated *stated)
{
    return !luc_is_stated(stated, LUC_TILE_HEIGHT) && !stated->values[LUC_TILE_ROOF];
}

luc_tile_traits luc_tile_get_traits(const luc_placed_tile *tile)
{
    const luc_stated *stated = &tile->stated;
    const int32_t *values = stated->values;
    const luc_size size = footprint(tile);
    const luc_fixed z = values[LUC_TILE_Z], height = values[LUC_TILE_HEIGHT];
    luc_tile_traits traits = {
        .box = {{(1 - size.width) * LUC_FIXED_ONE, (1 - size.height) * LUC_FIXED_ONE, z},
                {LUC_FIXED_ONE, LUC_FIXED_ONE, z + height}},
        .has_height = luc_is_stated(stated, LUC_TILE_HEIGHT),
        .is_solid = is_solid(tile) && (height > 0 || is_endless(stated)),
        .fades = values[LUC_TILE_FADE],
        .is_roof = values[LUC_TILE_ROOF],
        .light = (luc_color)values[LUC_TILE_LIGHT],
        .light_radius = luc_stated_or(stated, LUC_TILE_LIGHT_RADIUS, LUC_USUAL_LIGHT_RADIUS),
        .light_flicker = values[LUC_TILE_LIGHT_FLICKER],
    };
    if (luc_is_stated(stated, LUC_TILE_RAMP)) {
        traits.ramp = flip_direction(tile, (luc_ramp_side)(LUC_RAMP_EAST + values[LUC_TILE_RAMP]));
        traits.drop = height - values[LUC_TILE_LOW];
    }
    for (luc_ramp_side side = LUC_RAMP_EAST; side <= LUC_RAMP_NORTH; side++) {
        if (values[LUC_TILE_EDGE] >> (side - LUC_RAMP_EAST) & 1)
            traits.edges |= (uint8_t)(1 << flip_direction(tile, side));
    }
    return traits;
}

/* How many cells of a footprint lie beyond one of them, in a direction. */
static int32_t cells_beyond(luc_size size, luc_point offset, luc_ramp_side direction)
{
    const int32_t counts[] = {[LUC_RAMP_EAST] = -offset.x,
                              [LUC_RAMP_WEST] = size.width - 1 + offset.x,
                              [LUC_RAMP_SOUTH] = -offset.y,
                              [LUC_RAMP_NORTH] = size.height - 1 + offset.y};
    return counts[direction];
}

/* Gives a block its cell's part of a ramp. */
static void slant(luc_block *block, const luc_tile_traits *traits, luc_size size, luc_point offset)
{
    const int32_t length = traits->ramp >= LUC_RAMP_SOUTH ? size.height : size.width;
    const int32_t above = cells_beyond(size, offset, traits->ramp);
    const luc_fixed fallen = (luc_fixed)((int64_t)traits->drop * above / length);
    block->box.high.z -= fallen;
    block->drop = (luc_fixed)((int64_t)traits->drop * (above + 1) / length) - fallen;
    block->ramp = block->drop ? (uint8_t)traits->ramp : LUC_RAMP_NONE;
}

luc_box luc_edge_wall(luc_box box, luc_ramp_side side)
{
    if (side == LUC_RAMP_EAST)
        box.low.x = box.high.x - EDGE_THICKNESS;
    else if (side == LUC_RAMP_WEST)
        box.high.x = box.low.x + EDGE_THICKNESS;
    else if (side == LUC_RAMP_SOUTH)
        box.low.y = box.high.y - EDGE_THICKNESS;
    else
        box.high.y = box.low.y + EDGE_THICKNESS;
    return box;
}

static void add_edge_walls(luc_tile_pieces *pieces, luc_block model, uint32_t edges, luc_size size,
                           luc_point offset)
{
    for (luc_ramp_side side = LUC_RAMP_EAST; side <= LUC_RAMP_NORTH; side++) {
        if (!(edges >> side & 1) || cells_beyond(size, offset, side) > 0)
            continue;
        luc_block wall = model;
        wall.box = luc_edge_wall(model.box, side);
        luc_tile_pieces_add(pieces, offset, wall);
    }
}

static uint8_t stopping_flags(const luc_stated *stated, bool solid)
{
    const bool opaque =
        luc_stated_or(stated, LUC_TILE_OPAQUE, solid && !stated->values[LUC_TILE_ONE_WAY]);
    return (solid ? LUC_BLOCK_SOLID : 0) | (opaque ? LUC_BLOCK_OPAQUE : 0);
}

static void add_from_above(luc_tile_pieces *pieces, const luc_placed_tile *tile, luc_block model)
{
    const luc_stated *stated = &tile->stated;
    const luc_tile_traits traits = luc_tile_get_traits(tile);
    const luc_size size = footprint(tile);
    const luc_fixed z = traits.box.low.z;

    luc_block floor = model, body = model;
    floor.box.low.z = floor.box.high.z = body.box.low.z = z;
    floor.flags |= stopping_flags(stated, true);
    body.box.high.z = is_endless(stated) ? LUC_ENDLESS + luc_max(z, 0) : traits.box.high.z;
    body.flags |= stopping_flags(stated, is_solid(tile));
    const bool has_body = body.flags & (LUC_BLOCK_SOLID | LUC_BLOCK_OPAQUE) &&
                          (body.box.high.z > z || traits.is_roof);
    const bool has_floor = (traits.edges || !traits.is_solid) &&
                           luc_stated_or(stated, LUC_TILE_FLOOR, !traits.is_roof && !traits.edges);

    for (int32_t index = 0; index < size.width * size.height; index++) {
        const luc_point offset = {-(index % size.width), -(index / size.width)};
        if (has_floor)
            luc_tile_pieces_add(pieces, offset, floor);
        if (!has_body)
            continue;
        luc_block part = body;
        if (traits.ramp)
            slant(&part, &traits, size, offset);
        if (traits.edges)
            add_edge_walls(pieces, part, traits.edges, size, offset);
        else
            luc_tile_pieces_add(pieces, offset, part);
    }
}

static void add_from_the_side(luc_tile_pieces *pieces, const luc_placed_tile *tile, luc_block model)
{
    const luc_stated *stated = &tile->stated;
    const bool solid = is_solid(tile);
    if (stated->values[LUC_TILE_LADDER]) {
        luc_block ladder = model;
        ladder.flags = LUC_BLOCK_LADDER;
        luc_tile_pieces_add(pieces, (luc_point){0, 0}, ladder);
    }
    model.flags = stopping_flags(stated, solid);
    if (solid && stated->values[LUC_TILE_ONE_WAY])
        model.flags |= LUC_BLOCK_ONE_WAY;
    if (solid && !luc_stated_or(stated, LUC_TILE_LEDGE, true))
        model.flags |= LUC_BLOCK_NO_LEDGE;
    if (model.flags)
        luc_tile_add_shapes(pieces, tile, model);
}

void luc_tile_add_pieces(luc_tile_pieces *pieces, const luc_placed_tile *tile)
{
    const luc_stated *stated = &tile->stated;
    const luc_block model = {
        .box.high = {LUC_FIXED_ONE, LUC_FIXED_ONE, LUC_FIXED_ONE},
        .cost = luc_stated_or(stated, LUC_TILE_COST, LUC_FIXED_ONE),
        .layer = tile->layer,
        .crumble_ticks = (uint16_t)stated->values[LUC_TILE_CRUMBLE],
        .regrow_ticks = (uint16_t)stated->values[LUC_TILE_REGROW],
        .flags = luc_is_stated(stated, LUC_TILE_COST) ? LUC_BLOCK_HAS_COST : 0,
    };
    if (tile->view == LUC_VIEW_SIDE)
        add_from_the_side(pieces, tile, model);
    else
        add_from_above(pieces, tile, model);
}
