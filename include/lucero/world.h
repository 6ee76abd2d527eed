/* A world: a map in play, with entities on it and a camera over it. docs/worlds.md explains it.
 *
 * Lengths are in cells, speeds in cells a second and times in ticks. Seen from above or
 * isometrically, x and y run along the map's grid, and z is the height: one of it is as many pixels
 * as a cell is high. Seen from the side, x runs right and y down, and z is 0. */
#ifndef LUCERO_WORLD_H
#define LUCERO_WORLD_H

#include <lucero/engine.h>
#include <lucero/map.h>
#include <lucero/resource.h>
#include <lucero/space.h>
#include <lucero/stash.h>

LUC_BEGIN_DECLS

/* No coordinate in a world is further than this from 0. */
#define LUC_MAX_WORLD_COORDINATE LUC_FIXED(16000)

typedef enum luc_view {
    LUC_VIEW_AUTO, /* As the map's grid and its property "view" say. */
    LUC_VIEW_ISOMETRIC,
    LUC_VIEW_TOP,
    LUC_VIEW_SIDE
} luc_view;

typedef struct luc_world luc_world;

typedef struct luc_world_desc {
    luc_view view;
    int32_t tick_rate_hz;     /* Default: 60. */
    luc_size screen;          /* What the camera shows. Default: 640x480. */
    uint64_t seed;            /* For effects. */
    luc_resources *resources; /* For the sheets that a map's objects name. Default: they cannot. */
    luc_mixer *mixer;         /* For positional sound. Default: silence. */
    void *user;
    LUC_RESERVED(8);
} luc_world_desc;

/* A descriptor with a game's tick rate, frame, resources and mixer, and a seed from its numbers. */
LUC_API luc_world_desc luc_engine_world_desc(luc_engine *engine);
/* Makes a world with no entities. The map must outlive it, and serves one world at a time. */
LUC_API luc_world *luc_world_create(luc_context *ctx, luc_map *map, const luc_world_desc *desc,
                                    luc_error *err);
/* Removes the entities and frees the world. Not from one of its own callbacks. */
LUC_API void luc_world_destroy(luc_world *world);
/* Advances it by one tick. It fails only for want of memory, past a limit, or in a callback. */
LUC_API bool luc_world_update(luc_world *world, luc_error *err);
/* Draws what the camera shows, from the canvas's order layer up, and sets the order so that later
 * draws cover it. */
LUC_API void luc_draw_world(luc_canvas *canvas, const luc_world *world);
/* Saves or loads all that is in a world, with its map's changes, between updates. Loading replaces
 * the contents of a world with the same map and classes, and runs no callback of theirs but `keep`;
 * if it fails, that world is left empty. Sheets, sprites and sounds must be resources. */
LUC_API void luc_stash_world(luc_stash *stash, const char *name, luc_world *world);
/* As LUC_STASH, for a vector. */
LUC_API void luc_stash_vector(luc_stash *stash, const char *name, luc_vector *vector);

/* Only the library makes these, and they may gain members at their end. */
typedef struct luc_world_info {
    luc_map *map;
    luc_view view; /* Never LUC_VIEW_AUTO. */
    int32_t tick_rate_hz;
    luc_size screen;
    uint64_t tick;     /* How many updates it has had. */
    luc_fixed gravity; /* In cells a second, each second. */
    size_t entity_count;
    void *user;
} luc_world_info;

/* What kind of world it is, and how it stands. */
LUC_API const luc_world_info *luc_world_get_info(const luc_world *world);
/* Changes how fast things fall. */
LUC_API void luc_world_set_gravity(luc_world *world, luc_fixed gravity);
/* Whether the map has something to stand on at a position or straight under it, and where. `ground`
 * may be NULL. */
LUC_API bool luc_world_find_ground(const luc_world *world, luc_vector position, luc_vector *ground);
/* Whether a position is inside one of the map's walls or blocks, or past an edge that is a wall. */
LUC_API bool luc_world_is_solid(const luc_world *world, luc_vector position);
/* The map pixel at which a position is drawn. */
LUC_API luc_point luc_world_to_pixel(const luc_world *world, luc_vector position);
/* The same on the screen. */
LUC_API luc_point luc_world_to_screen(const luc_world *world, luc_vector position);
/* The position at height `z` that a pixel of the screen shows, whatever is in the way. */
LUC_API luc_vector luc_world_from_screen(const luc_world *world, luc_point pixel, luc_fixed z);

LUC_END_DECLS

#endif
