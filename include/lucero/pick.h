/* What a pixel of a world's screen shows. docs/isometric.md explains it. */
#ifndef LUCERO_PICK_H
#define LUCERO_PICK_H

#include <lucero/entity.h>

LUC_BEGIN_DECLS

typedef struct luc_pick {
    /* On the top of the floor, block, ramp, roof or solid that the pixel shows. If it shows the
     * side of one, it is on the top above that. Over nothing, it is at the lowest level. */
    luc_vector position;
    luc_point cell;    /* That the position is in. */
    luc_entity entity; /* The one in front whose picture is solid there; or none. */
    bool is_on_map;    /* Else the pixel shows a pit, or lies beyond the map. */
    bool is_side;      /* It shows the side of a block. */
    LUC_RESERVED(4);
} luc_pick;

/* Looks at a pixel as luc_draw_world would paint it now, and through whatever has faded. It fails
 * only for want of memory. */
LUC_API bool luc_world_pick(const luc_world *world, luc_point pixel, luc_pick *pick,
                            luc_error *err);

/* Outlines the blocks and the bodies in view, at the canvas's order, to show what the map's
 * properties have made. */
LUC_API void luc_draw_world_boxes(luc_canvas *canvas, const luc_world *world);
/* Sends an entity up to the one that a pick shows, as luc_entity_walk_up_to does. With none, or for
 * the top of a solid or a picture that has neither body nor class, it goes to the place. */
LUC_API bool luc_entity_walk_to_pick(luc_world *world, luc_entity entity, const luc_pick *pick,
                                     luc_fixed distance, luc_error *err);

LUC_END_DECLS

#endif
