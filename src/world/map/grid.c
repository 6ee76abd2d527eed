#include "world/map/grid.h"

#include "base/rect.h"

static bool is_staggered(const luc_grid *grid)
{
    return grid->orientation == LUC_MAP_STAGGERED || grid->orientation == LUC_MAP_HEXAGONAL;
}

/* Whether a line of cells across the stagger axis is shifted by half a cell. */
static bool is_shifted(const luc_grid *grid, int64_t line)
{
    return (line & 1) != grid->staggers_even;
}

/* From one such line to the next: a cell's slanted part and its straight side. */
static int32_t line_step(const luc_grid *grid)
{
    const int32_t length = grid->staggers_x ? grid->box.width : grid->box.height;
    return luc_max((length - grid->hex_side) / 2 + grid->hex_side, 1);
}

luc_grid luc_grid_of(const luc_tiled_map *map)
{
    luc_grid grid = {
        .orientation = map->info.orientation,
        .box = map->info.cell_size,
        .staggers_x = map->staggers_x,
        .staggers_even = map->staggers_even,
        .hex_side = map->hex_side,
    };
    if (is_staggered(&grid)) {
        /* As in Tiled, so that half a cell is whole pixels. */
        grid.box = (luc_size){grid.box.width & ~1, grid.box.height & ~1};
        grid.column_step = grid.staggers_x ? 2 * line_step(&grid) : grid.box.width;
        grid.two_row_step = grid.staggers_x ? grid.box.height : 2 * line_step(&grid);
        const luc_rect bounds = luc_grid_bounds(&grid, map->info.cells);
        /* A lone shifted line of a finite map stays shifted. */
        if (map->info.cells.x != 0 || map->info.cells.y != 0)
            grid.shift = (luc_point){-bounds.x, -bounds.y};
    } else {
        grid.column_step = grid.box.width;
        grid.two_row_step = grid.box.height * (grid.orientation == LUC_MAP_ISOMETRIC ? 1 : 2);
    }
    return grid;
}

static int32_t within_reach(int64_t coordinate)
{
    return luc_clamp64(coordinate, -LUC_GRID_REACH, LUC_GRID_REACH);
}

luc_grid_row luc_grid_get_row(const luc_grid *grid, int32_t row)
{
    const int32_t top =
        within_reach((((int64_t)row * grid->two_row_step + 1) >> 1) + grid->shift.y);
    if (grid->orientation == LUC_MAP_ISOMETRIC) {
        const int32_t left = within_reach(-(((int64_t)row + 1) * grid->box.width >> 1));
        return (luc_grid_row){{left, top}, {0, row}, {1, -1}};
    }
    if (is_staggered(grid) && grid->staggers_x) {
        const int32_t first = (row & 1) != grid->staggers_even;
        return (luc_grid_row){
            {grid->shift.x + first * line_step(grid), top}, {first, row >> 1}, {2, 0}};
    }
    const bool shifted = is_staggered(grid) && is_shifted(grid, row);
    return (luc_grid_row){
        {grid->shift.x + (shifted ? grid->box.width / 2 : 0), top}, {0, row}, {1, 0}};
}

luc_point luc_grid_locate(const luc_grid *grid, luc_point cell)
{
    if (grid->orientation == LUC_MAP_ISOMETRIC)
        return (luc_point){cell.x, cell.x + cell.y};
    if (is_staggered(grid) && grid->staggers_x)
        return (luc_point){cell.x >> 1, cell.y * 2 + is_shifted(grid, cell.x)};
    return cell;
}

luc_point luc_grid_corner(const luc_grid *grid, luc_point cell)
{
    const luc_point place =
        luc_grid_locate(grid, (luc_point){within_reach(cell.x), within_reach(cell.y)});
    const luc_point corner = luc_grid_get_row(grid, place.y).corner;
    return (luc_point){within_reach(corner.x + (int64_t)place.x * grid->column_step), corner.y};
}

luc_rect luc_grid_bounds(const luc_grid *grid, luc_rect cells)
{
    if (luc_rect_is_empty(cells))
        return (luc_rect){0};

    /* The outermost cell on each side is at a corner, or next to one if lines are shifted. */
    const int32_t right = cells.x + cells.width - 1;
    const int32_t bottom = cells.y + cells.height - 1;
    const int32_t xs[] = {cells.x, luc_min(cells.x + 1, right), right};
    const int32_t ys[] = {cells.y, luc_min(cells.y + 1, bottom), bottom};
    luc_rect bounds = {0};
    for (size_t index = 0; index < LUC_COUNT_OF(xs) * LUC_COUNT_OF(ys); index++) {
        const luc_point corner = luc_grid_corner(grid, (luc_point){xs[index % 3], ys[index / 3]});
        const luc_rect box = {corner.x, corner.y, grid->box.width, grid->box.height};
        bounds = index ? luc_rect_union(bounds, box) : box;
    }
    return bounds;
}

/* Each line of cells starts with a band of pointed ends, between which the line before shows. */
static luc_point pick_staggered(const luc_grid *grid, luc_point pixel)
{
    const int64_t x = (int64_t)pixel.x - grid->shift.x;
    const int64_t y = (int64_t)pixel.y - grid->shift.y;
    const int64_t along = grid->staggers_x ? y : x;
    const int64_t across = grid->staggers_x ? x : y;
    const int64_t half = (grid->staggers_x ? grid->box.height : grid->box.width) / 2;
    const int64_t step = line_step(grid);
    const int64_t slant = step - grid->hex_side;

    int64_t line = luc_floor_div(across, step);
    const int64_t shifted = along - is_shifted(grid, line) * half;
    const int64_t from_tip = shifted - luc_floor_div(shifted, 2 * half) * 2 * half - half;
    if ((across - line * step) * half < luc_max64(from_tip, -from_tip) * slant)
        line--;
    const int32_t place =
        within_reach(luc_floor_div(along - is_shifted(grid, line) * half, 2 * half));
    return grid->staggers_x ? (luc_point){within_reach(line), place}
                            : (luc_point){place, within_reach(line)};
}

/* A pixel's position on an orthogonal or isometric grid, rounded down, in `unit`ths of a cell. */
static luc_point unproject(const luc_grid *grid, luc_point pixel, int64_t unit)
{
    const int64_t x = (int64_t)pixel.x * grid->box.height;
    const int64_t y = (int64_t)pixel.y * grid->box.width;
    const int64_t area = (int64_t)grid->box.width * grid->box.height;
    const bool turned = grid->orientation == LUC_MAP_ISOMETRIC;
    return (luc_point){
        luc_clamp64(luc_floor_div((turned ? y + x : x) * unit, area), INT32_MIN, INT32_MAX),
        luc_clamp64(luc_floor_div((turned ? y - x : y) * unit, area), INT32_MIN, INT32_MAX),
    };
}

luc_point luc_grid_pick(const luc_grid *grid, luc_point pixel)
{
    return is_staggered(grid) ? pick_staggered(grid, pixel) : unproject(grid, pixel, 1);
}

static luc_fixed cell_and_fraction(int32_t cell, int64_t into_box, int32_t box_side)
{
    const int64_t fraction = luc_clamp64(into_box * LUC_FIXED_ONE / box_side, 0, LUC_FIXED_ONE - 1);
    return luc_clamp64((int64_t)cell * LUC_FIXED_ONE + fraction, INT32_MIN, INT32_MAX);
}

luc_map_position luc_grid_to_position(const luc_grid *grid, luc_point pixel)
{
    if (!is_staggered(grid)) {
        const luc_point position = unproject(grid, pixel, LUC_FIXED_ONE);
        return (luc_map_position){position.x, position.y};
    }
    const luc_point cell = pick_staggered(grid, pixel);
    const luc_point corner = luc_grid_corner(grid, cell);
    return (luc_map_position){
        cell_and_fraction(cell.x, (int64_t)pixel.x - corner.x, grid->box.width),
        cell_and_fraction(cell.y, (int64_t)pixel.y - corner.y, grid->box.height),
    };
}

luc_point luc_grid_to_pixel(const luc_grid *grid, luc_map_position position)
{
    const int64_t x = position.x;
    const int64_t y = position.y;
    if (grid->orientation == LUC_MAP_ISOMETRIC)
        return (luc_point){luc_tiled_round((x - y) * grid->box.width >> 1),
                           luc_tiled_round((x + y) * grid->box.height >> 1)};

    const int64_t fraction = LUC_FIXED_ONE - 1;
    const luc_point corner = luc_grid_corner(grid, (luc_point){position.x >> 16, position.y >> 16});
    return (luc_point){corner.x + luc_tiled_round((x & fraction) * grid->box.width),
                       corner.y + luc_tiled_round((y & fraction) * grid->box.height)};
}

luc_tiled_point luc_grid_project(const luc_grid *grid, luc_tiled_point point)
{
    if (grid->orientation != LUC_MAP_ISOMETRIC)
        return point;
    const int64_t limit = (int64_t)LUC_GRID_REACH / 8 * LUC_FIXED_ONE;
    const int64_t x =
        luc_floor_div((point.x - point.y) * grid->box.width, 2 * (int64_t)grid->box.height);
    return (luc_tiled_point){luc_min64(luc_max64(x, -limit), limit), (point.x + point.y) >> 1};
}

luc_map_position luc_grid_measure(const luc_grid *grid, luc_tiled_point length)
{
    int32_t width = grid->orientation == LUC_MAP_ISOMETRIC ? grid->box.height : grid->box.width;
    int32_t height = grid->box.height;
    if (is_staggered(grid))
        *(grid->staggers_x ? &width : &height) = line_step(grid);
    return (luc_map_position){luc_clamp64(luc_floor_div(length.x, width), INT32_MIN, INT32_MAX),
                              luc_clamp64(luc_floor_div(length.y, height), INT32_MIN, INT32_MAX)};
}
