/* Where a map's cells lie, in each orientation. */
#ifndef LUC_WORLD_GRID_H
#define LUC_WORLD_GRID_H

#include "formats/tiled.h"

/* Nothing of a map lies further than this from its origin. */
#define LUC_GRID_REACH (1 << 29)

typedef struct luc_grid {
    luc_map_orientation orientation;
    luc_size box; /* Round one cell. */
    bool staggers_x, staggers_even;
    int32_t hex_side;
    int32_t column_step;  /* From one cell of a row to the next. */
    int32_t two_row_step; /* Down two rows, since one may be a half pixel more than whole. */
    luc_point shift;      /* What brings an infinite staggered grid's bounding box to the origin. */
} luc_grid;

/* Every grid is drawn as rows of cells that are level on the screen. The cell in column N is
 * `cell` + N * `cell_step`, and its box starts N * `column_step` to the right of `corner`. */
typedef struct luc_grid_row {
    luc_point corner;
    luc_point cell, cell_step;
} luc_grid_row;

luc_grid luc_grid_of(const luc_tiled_map *map);

luc_grid_row luc_grid_get_row(const luc_grid *grid, int32_t row);
/* The y that the bottoms of a row's tiles lie on. Where an isometric cell's height is odd, Tiled
 * draws every row lower than its boxes, by up to a pixel. */
static inline int32_t luc_grid_baseline(const luc_grid *grid, int32_t row)
{
    return (int32_t)(((int64_t)row * grid->two_row_step >> 1) + (grid->two_row_step & 1)) +
           grid->box.height + grid->shift.y;
}
/* A cell's column and row. */
luc_point luc_grid_locate(const luc_grid *grid, luc_point cell);
/* The top left of a cell's box. */
luc_point luc_grid_corner(const luc_grid *grid, luc_point cell);
/* The pixels that a rectangle of cells covers. */
luc_rect luc_grid_bounds(const luc_grid *grid, luc_rect cells);

luc_point luc_grid_pick(const luc_grid *grid, luc_point pixel);
luc_point luc_grid_to_pixel(const luc_grid *grid, luc_map_position position);
luc_map_position luc_grid_to_position(const luc_grid *grid, luc_point pixel);

/* From the space that Tiled keeps objects in to pixels, before `shift`, and to cells. On an
 * isometric map that space runs along the grid, with the tile height as a cell's side. */
luc_tiled_point luc_grid_project(const luc_grid *grid, luc_tiled_point point);
luc_map_position luc_grid_measure(const luc_grid *grid, luc_tiled_point length);

#endif
