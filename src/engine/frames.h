/* From the game's draw to the display. */
#ifndef LUC_ENGINE_FRAMES_H
#define LUC_ENGINE_FRAMES_H

#include <lucero/engine.h>

#include "engine/doze.h"

/* Either ends the run if the display fails. In the second only the console changes, and the frame
 * does not count again. */
void luc_engine_show_frame(luc_engine *engine, luc_doze *doze);
void luc_engine_show_held_frame(luc_engine *engine, luc_doze *doze);

/* The latest frame, which is painted now if there has been none. It lasts until the next. */
bool luc_engine_take_picture(luc_engine *engine, bool with_console, luc_bitmap *picture,
                             luc_error *err);

/* Puts later draws over all that the game drew, with none of its clip or blend. */
void luc_draw_over_all(luc_canvas *screen);

#endif
