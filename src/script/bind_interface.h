/* What the tables for the theme, prompts, menus and inventories share. */
#ifndef LUC_SCRIPT_BIND_INTERFACE_H
#define LUC_SCRIPT_BIND_INTERFACE_H

#include "script/host.h"

extern const luc_native_class luc_menu_class, luc_inventory_class;

/* The one Theme object also keeps every other value that the engine's interface borrows. */
enum {
    LUC_THEME_FONT,
    LUC_THEME_PANEL,
    LUC_THEME_CURSOR,
    LUC_THEME_MOVE_SOUND,
    LUC_THEME_CHOOSE_SOUND,
    LUC_THEME_CANCEL_SOUND,
    LUC_THEME_TYPING_SOUND,
    LUC_THEME_PORTRAITS, /* An array of speakers and their sprites, in turn. */
    LUC_THEME_PROMPTS,   /* The newest open Prompt, which links to the one before. */
    LUC_THEME_POINTER,   /* Snapshots keep the slots by number, so new ones go last. */
    LUC_THEME_SLOT_COUNT
};

/* The data of a Menu or an Inventory. */
typedef struct luc_script_widget {
    luc_menu *menu;
    luc_inventory *inventory;
    size_t size_bytes; /* Roughly. They count as those of pictures do. */
} luc_script_widget;

/* Texts, which end in NULL and are good until a script runs or the VM collects. */
typedef struct luc_script_texts {
    const char *items[256 + 1];
    size_t count;
} luc_script_texts;

/* In bind_theme.c */
bool luc_script_theme(const luc_call *call, luc_value *theme);
/* As a snapshot starts to load: the interface gives up what it borrows from the Theme. */
void luc_script_drop_theme(luc_script *script);
void luc_script_keep_theme(luc_script *script, luc_stash *stash);

/* In widgets.c */
luc_ui *luc_script_ui(const luc_call *call);
/* Comes before a widget gains anything, and may collect. */
bool luc_script_may_grow(const luc_call *call, const char *what);
void luc_script_weigh(const luc_call *call, luc_script_widget *widget, size_t gained_bytes,
                      size_t lost_bytes);
void luc_script_destroy_widget(void *user, void *data);
/* Refuses any String argument that is too long for a widget. */
bool luc_script_check_texts(const luc_call *call);
/* The arguments from `first` on, with the items of an array or a List in its place. */
bool luc_script_read_texts(const luc_call *call, size_t first, size_t end, luc_script_texts *texts);
/* Reads x, y and an alignment. `given` becomes `place`, or NULL if there is no x. */
bool luc_script_read_place(const luc_call *call, luc_ui_place *place, const luc_ui_place **given);
/* Sets an item of the array in an object's slot, or adds one after its last. */
bool luc_script_set_held(const luc_call *call, luc_value object, size_t slot, size_t index,
                         luc_value value);
/* As luc_script_hold, for any value, which becomes the holder. Nothing, or a missing argument,
 * gives Nothing and NULL. */
bool luc_script_hold_any(const luc_call *call, luc_value *value, const luc_native_class *kind,
                         const char *type, void **object);
bool luc_script_hold_any_sprite(const luc_call *call, luc_value *value, const luc_sprite **sprite);
/* For a value that was loaded: the sprite of a Sprite, or else NULL. */
bool luc_script_borrow_sprite(const luc_call *call, luc_value value, const luc_sprite **sprite);
/* Charges for drawing a widget, and gives the canvas. */
luc_canvas *luc_script_widget_canvas(const luc_call *call);

/* In bind_prompts.c. Sets the result to the Prompt that shows a Menu or an Inventory. */
bool luc_script_show(luc_call *call, luc_value widget);
bool luc_script_revive_prompt(luc_engine *engine, void *user, const char *name,
                              luc_prompt_loans *loans);

/* In used_actions.c. Lists the game's own actions, and the standard ones that its scripts ask for.
 * The result is for luc_free. */
char *luc_script_used_actions(const luc_script *script, luc_error *err);

#endif
