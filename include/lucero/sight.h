/* Lines of sight, and the fog of war. docs/paths.md explains them. Units are as in world.h. */
#ifndef LUCERO_SIGHT_H
#define LUCERO_SIGHT_H

#include <lucero/entity.h>

LUC_BEGIN_DECLS

/* Whether no opaque tile or opaque solid lies between two positions. It is the same both ways. */
LUC_API bool luc_world_can_see(luc_world *world, luc_vector from, luc_vector to);

/* NULL will do for a gaze with no limits. */
typedef struct luc_gaze {
    luc_fixed range;         /* From feet to feet. Default: any. */
    luc_fixed field_degrees; /* The whole angle, about the way that it faces. Default: 360. */
    LUC_RESERVED(4);
} luc_gaze;

/* Whether one entity has another in its gaze, with nothing opaque between their eyes. */
LUC_API bool luc_entity_can_see(luc_world *world, luc_entity entity, luc_entity other,
                                const luc_gaze *gaze);
/* The same for a position. */
LUC_API bool luc_entity_can_see_place(luc_world *world, luc_entity entity, luc_vector place,
                                      const luc_gaze *gaze);

typedef enum luc_fog {
    LUC_FOG_CLEAR,      /* An entity with a sight radius sees the cell now. */
    LUC_FOG_REMEMBERED, /* It has been seen, or revealed. */
    LUC_FOG_UNKNOWN
} luc_fog;

#define LUC_MAX_SIGHT_RADIUS LUC_FIXED(64)

/* Switches the fog of war on or off. What has been explored is kept. */
LUC_API void luc_world_set_fog(luc_world *world, bool has_fog);
/* Whether it is on. It starts as the map's property "fog" says. */
LUC_API bool luc_world_has_fog(const luc_world *world);
/* How a cell stood as the last update ended. With no fog, all are clear. */
LUC_API luc_fog luc_world_fog_at(const luc_world *world, luc_point cell);
/* Makes the map's unknown cells in a rectangle remembered. */
LUC_API bool luc_world_reveal(luc_world *world, luc_rect cells, luc_error *err);
/* Makes the remembered cells in a rectangle unknown. */
LUC_API void luc_world_conceal(luc_world *world, luc_rect cells);
/* Has an entity clear the fog as far as it can see within a radius; with 0, not at all. */
LUC_API bool luc_entity_set_sight(luc_world *world, luc_entity entity, luc_fixed radius,
                                  luc_error *err);
/* That radius. */
LUC_API luc_fixed luc_entity_sight(const luc_world *world, luc_entity entity);

LUC_END_DECLS

#endif
