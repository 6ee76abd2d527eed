/* What glows must be hidden by the things in front of it, and yet not be darkened with them. So it
 * is drawn in its place in the scene, and then moved over the light if it proves to be in sight. */
#ifndef LUC_WORLD_GLOW_H
#define LUC_WORLD_GLOW_H

#include <lucero/canvas.h>

/* How many draws a screen has had; 0 for any other canvas. */
size_t luc_glow_mark(const luc_canvas *canvas);
/* Of the draws between two marks, which are in the order of painting, gives an order to those that
 * add, unless a later sprite covers their middle. */
void luc_glow_lift(luc_canvas *canvas, size_t first, size_t end, luc_order order);

#endif
