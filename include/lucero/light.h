/* Light in a world. docs/light.md explains it. Units are as in world.h. */
#ifndef LUCERO_LIGHT_H
#define LUCERO_LIGHT_H

#include <lucero/entity.h>

LUC_BEGIN_DECLS

/* Fades the light that reaches everywhere to a colour, over so many ticks. White is daylight, in
 * which other lights do not show. It starts as the map's property "ambient" says, or white. */
LUC_API void luc_world_set_ambient(luc_world *world, luc_color color, int32_t fade_ticks);
/* That light, as far as it has faded. */
LUC_API luc_color luc_world_ambient(const luc_world *world);

#define LUC_MAX_LIGHT_RADIUS LUC_FIXED(24)

/* A point of light. */
typedef struct luc_light {
    luc_color color;   /* Its alpha is ignored. Default: white. */
    luc_fixed radius;  /* Where it has faded to nothing. With 0 it is off. */
    luc_fixed flicker; /* The share of its brightness that comes and goes, from 0 to 1. */
    LUC_RESERVED(4);
} luc_light;

/* Has an entity carry a light, three quarters of the way up its body; with NULL, none. */
LUC_API bool luc_entity_set_light(luc_world *world, luc_entity entity, const luc_light *light,
                                  luc_error *err);
/* The light that it carries, brought into range; zeroed if it has none. */
LUC_API luc_light luc_entity_light(const luc_world *world, luc_entity entity);

/* How brightly a position is lit, from 0 to 1, on the screen or off it. Flicker and the fog of war
 * are left out. */
LUC_API luc_fixed luc_world_light_at(luc_world *world, luc_vector position);

LUC_END_DECLS

#endif
