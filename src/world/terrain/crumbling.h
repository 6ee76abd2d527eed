/* Tiles that tremble when they are stood on, vanish, and may grow again. */
#ifndef LUC_WORLD_CRUMBLING_H
#define LUC_WORLD_CRUMBLING_H

#include <lucero/world.h>

typedef struct luc_crumb {
    uint64_t due_tick; /* When it vanishes or regrows; UINT64_MAX for never. */
    int32_t layer;
    luc_point cell;
    uint32_t entry; /* Of the map's palette. */
    uint16_t regrow_ticks;
    bool is_gone;
} luc_crumb;

/* A zeroed one is empty. */
typedef struct luc_crumbling {
    luc_crumb *crumbs; /* By layer, row and column. */
    size_t count, capacity, trembling_count;
    uint64_t due_tick; /* Nothing is due before it. */
    bool lacks_memory;
} luc_crumbling;

/* Starts the tile that put a crumbling block in a cell, unless it has started. The tile's own cell
 * may be another. No column changes before luc_crumbling_update. */
void luc_world_crumble(luc_world *world, int32_t layer, luc_point cell);
bool luc_crumbling_update(luc_world *world, luc_error *err);
/* Gives the map back what has crumbled. */
void luc_crumbling_free(luc_world *world);

luc_point luc_crumbling_find_offset(const luc_world *world, int32_t layer, luc_point cell);

#endif
