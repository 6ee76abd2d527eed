/* Gathers what shows in a part of the screen as props, for drawing, fading and picking. */
#ifndef LUC_WORLD_STAGE_H
#define LUC_WORLD_STAGE_H

#include "world/map/map_draw.h"
#include "world/scene/depth.h"
#include "world/world.h"

/* What a tile of a layer comes to, wherever its cell is. */
typedef struct luc_tile_form {
    const luc_stamp *stamp; /* NULL in a free place. */
    int32_t layer;
    uint32_t version; /* Of the terrain. */
    bool is_ground;   /* Flat, and at the lowest level. */
    bool is_corner; /* Thin walls, with a box for the left of its picture and one for the right. */
    uint8_t flags, guilds, ramp;
    luc_fixed drop;
    luc_box boxes[2]; /* From its cell's corner. */
} luc_tile_form;

enum {
    LUC_FORM_BITS = 9
};

/* Room that is kept from one use to the next. */
typedef struct luc_stage_room {
    luc_prop *props;
    size_t capacity;
    luc_sorter sorter;
} luc_stage_room;

struct luc_scene {
    luc_world *world;
    luc_stage_room for_drawing, for_probing; /* An entity's `draw` may pick. */
    bool is_drawing;
    luc_tile_form forms[1 << LUC_FORM_BITS]; /* A cache. */
};

struct luc_stage {
    luc_map_sieve sieve;
    const luc_world *world;
    luc_lens lens;
    luc_map_view view;
    luc_rect window;    /* On the canvas. */
    luc_canvas *canvas; /* NULL if nothing is drawn. */
    luc_stage_room *room;
    size_t count;
    bool is_whole;          /* Else there was no memory for some prop. */
    uint64_t portrait_cost; /* Of the puppets so far. */

    /* Of the layer being gathered. */
    int32_t layer;
    bool lays_ground;

    /* Entities below the lowest level are among the first `sunk_end` props. */
    size_t sunk_end;
    uint64_t next_sunk_key;
};

/* In stage.c */
/* With no canvas, the window is on the world's screen. */
luc_stage luc_stage_start(const luc_world *world, luc_canvas *canvas, luc_rect window);
/* Says that it is not whole. Returns false. */
bool luc_stage_report(const luc_stage *stage, luc_error *err);
/* Adds an entity if it shows. */
void luc_stage_add_entity(luc_stage *stage, const luc_record *record);
void luc_stage_add_entities(luc_stage *stage);
/* Draws what is under every prop, and adds the rest. Returns the first layer that may be over them
 * all. Add the entities first. From the side, a draw takes its layers whole instead. */
int32_t luc_stage_add_map(luc_stage *stage);
/* Draws the layers from that one on which are over every prop. */
void luc_stage_draw_overlays(const luc_stage *stage, int32_t first_layer);
/* Adds the tiles of one layer. From the side, a draw paints them at once. */
void luc_stage_add_layer(luc_stage *stage, int32_t layer);
/* Visits the props from the back, as luc_depth_sort does. */
bool luc_stage_sort(luc_stage *stage,
                    void (*visit)(void *user, const luc_prop *prop, const luc_rect *piece),
                    void *user);

/* In tile_form.c */
void luc_tile_form_make(luc_tile_form *form, const luc_world *world, int32_t layer,
                        const luc_map_piece *piece);

/* The same, from the scene's cache. It is good until the next is asked for. */
static inline const luc_tile_form *luc_tile_form_of(const luc_world *world, int32_t layer,
                                                    const luc_map_piece *piece)
{
    const size_t number = (uintptr_t)piece->stamp / sizeof(luc_cell_art) + 97 * (size_t)layer;
    luc_tile_form *form = &world->scene->forms[number % (1U << LUC_FORM_BITS)];
    if (form->stamp != piece->stamp || form->layer != layer ||
        form->version != luc_terrain_version(world->terrain))
        luc_tile_form_make(form, world, layer, piece);
    return form;
}

/* In prop.c */
/* Paints a prop, or a piece of it, and leaves the canvas's settings as they were. */
void luc_prop_paint(const luc_stage *stage, const luc_prop *prop, const luc_rect *piece);
/* Whether a pixel of its picture is mostly solid, whatever its transparency. */
bool luc_prop_covers(const luc_stage *stage, const luc_prop *prop, luc_point pixel);
/* The map pixels that a figure may touch. */
luc_rect luc_likeness_bounds(const luc_likeness *figure);
/* An entity's box, even if the game has edited it beyond its limits since the last update. */
luc_box luc_body_box(const luc_world *world, const luc_entity_state *state);
/* The map pixels round a box. */
luc_rect luc_box_bounds(const luc_world *world, const luc_box *box);

#endif
