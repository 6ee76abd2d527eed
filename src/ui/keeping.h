/* Widgets in a stash, in its present group. */
#ifndef LUC_UI_KEEPING_H
#define LUC_UI_KEEPING_H

#include "ui/dialogue.h"

/* The theme's colours and numbers. What it borrows stays as it is. */
void luc_ui_keep_theme(luc_ui *ui, luc_stash *stash);
/* Where the player is in a menu whose items are there already. */
void luc_menu_keep_position(luc_menu *menu, luc_stash *stash, const char *name);
void luc_dialogue_save(luc_dialogue *dialogue, luc_stash *stash);
/* NULL only if the stash has failed. */
luc_dialogue *luc_dialogue_load(luc_ui *ui, const luc_sprite *portrait, luc_stash *stash);

#endif
