/* A hero who walks round an island and gathers stars. */
#ifndef SCENE_H
#define SCENE_H

#include <lucero/draw.h>
#include <lucero/firmware.h>
#include <lucero/mixer.h>

enum {
    SCENE_WIDTH = 320,
    SCENE_HEIGHT = 240,
    SCENE_TICKS_HZ = 30,
    SCENE_LAP_TICKS = 240,
    SCENE_MAX_FIGURES = 20
};

/* Something that stands on the ground, or over it. */
typedef struct figure {
    const luc_sprite *sprite;
    luc_point foot;
    int32_t lift;
    bool has_shadow;
    luc_style style;
} figure;

typedef struct scene {
    luc_sheet *ground, *things, *hero;
    luc_sprite *block, *tree;
    const luc_animation *walk_down, *walk_up;
    luc_sound *jump, *tone;
    luc_mixer *mixer;

    int32_t tick;
    luc_point corner;                  /* Where the middle of cell 0,0 is in the frame. */
    figure figures[SCENE_MAX_FIGURES]; /* From back to front. */
    size_t figure_count;
} scene;

bool scene_open(scene *island, luc_context *ctx, luc_error *err);
/* Moves everything, sorts it and starts its sounds: all that need not be done for each band. */
void scene_update(scene *island);
void scene_draw(const scene *island, luc_canvas *canvas);

#endif
