/* What a snapshot needs of the engine's text layer. */
#ifndef LUC_UI_TEXT_LAYER_H
#define LUC_UI_TEXT_LAYER_H

#include <lucero/text.h>

const luc_font *luc_text_layer_font(const luc_text_layer *layer, int32_t *scale);
/* Whether nothing tells it from one that has just been made. */
bool luc_text_layer_is_as_new(const luc_text_layer *layer);
/* Makes it so, but for its font. */
void luc_text_layer_renew(luc_text_layer *layer);

#endif
