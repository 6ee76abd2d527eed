/* The state of a world's light. */
#ifndef LUC_WORLD_LIGHT_H
#define LUC_WORLD_LIGHT_H

#include <lucero/light.h>

#define LUC_USUAL_LIGHT_RADIUS LUC_FIXED(4)

struct luc_record;

typedef struct luc_carried_light {
    luc_entity entity;
    luc_color color;
    luc_fixed radius, flicker;
} luc_carried_light;

typedef struct luc_lighting {
    luc_color fade_from, fade_to;
    int32_t fade_ticks, fade_left;
    luc_carried_light *carried; /* Lights add up, so their order decides nothing. */
    size_t carried_count, carried_capacity;

    /* Caches, which a draw may fill. */
    struct luc_lamp_finder *finder;
    struct luc_light_canvas *canvas;
} luc_lighting;

/* In light.c */
bool luc_light_start(luc_world *world, luc_error *err);
void luc_light_free(luc_world *world);
/* It fails if a draw has found no memory since the last update. */
bool luc_light_update(luc_world *world, luc_error *err);
void luc_light_forget(luc_world *world, struct luc_record *record);

/* In light_draw.c: lights what has been drawn, and draws the fog of war. */
void luc_light_draw(luc_canvas *canvas, const luc_world *world);

#endif
