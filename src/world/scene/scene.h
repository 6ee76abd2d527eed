/* What a world draws, and in which order. docs/isometric.md has the rules.
 *
 * A part with pictures of its own adds one call to add_extras in scene.c, and hands over what is in
 * view through luc_scene_add. */
#ifndef LUC_WORLD_SCENE_H
#define LUC_WORLD_SCENE_H

#include <lucero/world.h>

/* Room for drawing and picking. Nothing in it decides the future. */
typedef struct luc_scene luc_scene;
/* The things that one draw has gathered. */
typedef struct luc_stage luc_stage;

/* `shift` takes map pixels to the canvas's. It is called once for each piece of a picture that has
 * to be split, so it must keep to the canvas's clip. It may change the blend mode. */
typedef void luc_scene_painter(const luc_world *world, luc_canvas *canvas, luc_point shift,
                               const void *user, uint32_t number);

typedef struct luc_scene_extra {
    /* The room that it takes, which may be a point. Extras that are under a quarter of a cell wide
     * are not compared with each other, but go by their middles, so thousands of them are cheap. */
    luc_box box;
    luc_rect area; /* The map pixels that it may paint. */
    luc_scene_painter *paint;
    const void *user; /* It must last until luc_draw_world returns. */
    uint32_t number;
    int32_t layer; /* From the side, it is drawn over the entities of this layer of the map. */
} luc_scene_extra;

/* The map pixels that are being drawn. */
luc_rect luc_stage_window(const luc_stage *stage);
/* Adds something to be drawn in its place. Ties keep the order of the calls. */
void luc_scene_add(luc_stage *stage, const luc_scene_extra *extra);

luc_scene *luc_scene_create(luc_world *world, luc_error *err);
void luc_scene_destroy(luc_scene *scene);
/* Draws the tiles, entities and extras, in the order of its calls and at the canvas's order. */
void luc_scene_draw(luc_canvas *canvas, const luc_world *world);

#endif
