/* The box in which a speech is typed. */
#ifndef LUC_UI_DIALOGUE_H
#define LUC_UI_DIALOGUE_H

#include "ui/menu.h"

typedef struct luc_dialogue {
    luc_ui *ui;
    char *speaker;
    char *text; /* What is left to read, from the start of the page. */
    const luc_sprite *portrait;
    luc_menu *choices; /* NULL unless it is a question. */

    uint32_t typed_count;  /* Of the page's characters. */
    uint32_t typing_share; /* Towards the next one, which costs the tick rate. */
    luc_grip grip;
} luc_dialogue;

luc_dialogue *luc_dialogue_create(luc_ui *ui, const luc_speech *speech, luc_error *err);
void luc_dialogue_destroy(luc_dialogue *dialogue);
/* Returns true once it is over. `choice` is then the answer, or -1. */
bool luc_dialogue_update(luc_dialogue *dialogue, int32_t *choice);
void luc_dialogue_draw(luc_canvas *canvas, const luc_dialogue *dialogue);

#endif
