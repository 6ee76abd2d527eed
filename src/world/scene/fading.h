/* Walls and roofs that turn clear while they hide the entity that the camera follows. */
#ifndef LUC_WORLD_FADING_H
#define LUC_WORLD_FADING_H

#include "base/table.h"
#include "world/terrain/terrain.h"

enum {
    LUC_MAX_FADERS = 64,
    LUC_MAX_FADED_ROOFS = 8
};

/* From 0, solid, to 255, gone. */
typedef struct luc_clearing {
    uint8_t level, goal;
} luc_clearing;

/* An entity, or if that is none a tile. */
typedef struct luc_fader {
    luc_entity entity;
    luc_point cell;
    int32_t layer;
    luc_clearing fade;
} luc_fader;

typedef struct luc_faded_roof {
    luc_point cell;  /* Any of its own. */
    luc_fixed floor; /* Only its tiles above this height fade. */
    luc_clearing fade;
} luc_faded_roof;

typedef struct luc_fading {
    uint32_t fader_count, roof_count;
    luc_fader faders[LUC_MAX_FADERS];
    luc_faded_roof roofs[LUC_MAX_FADED_ROOFS];

    /* Each roof's cells. They are found again if the table is empty or the version is old. */
    luc_table roof_cells[LUC_MAX_FADED_ROOFS];
    uint32_t terrain_version;
} luc_fading;

struct luc_prop;

bool luc_fading_update(luc_world *world, luc_error *err);
void luc_fading_free(luc_world *world);
uint8_t luc_fade_of_entity(const luc_world *world, luc_entity entity);
uint8_t luc_fade_of_tile(const luc_world *world, const struct luc_prop *tile);

static inline bool luc_fading_is_idle(const luc_fading *fading)
{
    return fading->fader_count == 0 && fading->roof_count == 0;
}

/* In roofs.c */
/* The height of a tile's base. A flat roof at the lowest level is taken to be over everything. */
luc_fixed luc_roof_height(const luc_world *world, const luc_tile_traits *traits);
/* Finds the cell of a roof's tile that is over a position. */
bool luc_roof_find_over(const luc_world *world, luc_vector feet, luc_point *cell);
/* Fills an empty table with the cells of the roof tiles that are joined to a cell's. */
bool luc_roof_trace(const luc_world *world, luc_table *cells, luc_point first, luc_error *err);

static inline uint64_t luc_roof_key(luc_point cell)
{
    return (uint64_t)(uint32_t)cell.y << 32 | (uint32_t)cell.x;
}

#endif
