/* Panels, menus, dialogue, an inventory and an options screen, for a pad, a keyboard, a mouse or a
 * finger. Their texts are copied, and obey the colour tags of text.h. */
#ifndef LUCERO_UI_H
#define LUCERO_UI_H

#include <lucero/engine.h>
#include <lucero/sprite.h>
#include <lucero/text.h>

LUC_BEGIN_DECLS

/* A frame of any size, made of a picture's corners, edges and middle. */
typedef struct luc_panel luc_panel;

typedef struct luc_panel_desc {
    int32_t left, top, right, bottom; /* The borders. Default, if all are 0: a third each. */
    bool is_tiled;                    /* The edges and the middle repeat. Default: they stretch. */
    LUC_RESERVED(4);
} luc_panel_desc;

/* Cuts a copy of a sprite in nine. `desc` may be NULL. */
LUC_API luc_panel *luc_panel_create(luc_context *ctx, const luc_sprite *sprite,
                                    const luc_panel_desc *desc, luc_error *err);
/* Frees a panel. One drawn on a screen must last until that frame is painted. */
LUC_API void luc_panel_destroy(luc_panel *panel);
/* Fills a rectangle with a panel. Where the corners do not fit, they lose their inner parts. */
LUC_API void luc_draw_panel(luc_canvas *canvas, const luc_panel *panel, luc_rect rect);

/* What widgets share: the theme, the player's input and the size of the screen. */
typedef struct luc_ui luc_ui;

/* All that it points to is borrowed. */
typedef struct luc_theme {
    const luc_font *font;
    int32_t scale; /* Of the text. Default: 1, and more on a screen that is 960 or more high. */
    luc_color text, disabled;
    luc_color accent;    /* Titles, names, values and the cursor. */
    luc_color highlight; /* Behind what the cursor is on. */
    luc_color background, border;
    luc_color shade;          /* Over the game, while a menu is shown. */
    const luc_panel *panel;   /* Default: a frame in `background` and `border`. */
    const luc_sprite *cursor; /* Default: an arrow. */
    luc_sound *move_sound, *choose_sound, *cancel_sound, *typing_sound;
    int32_t letters_per_second; /* Of dialogue. Default: 45. Negative: all at once. */
    /* Drawn over all else with its origin at the mouse, in place of the desktop's pointer. */
    const luc_sprite *pointer;
    LUC_RESERVED(11);
} luc_theme;

/* The game's interface. */
LUC_API luc_ui *luc_engine_ui(luc_engine *engine);
/* Gives every widget a copy of this theme, or with NULL the built-in one. */
LUC_API void luc_ui_set_theme(luc_ui *ui, const luc_theme *theme);
/* The theme, with its defaults filled in. */
LUC_API const luc_theme *luc_ui_theme(const luc_ui *ui);
/* Fills a rectangle with the theme's panel. */
LUC_API void luc_draw_theme_panel(luc_canvas *canvas, const luc_ui *ui, luc_rect rect);

/* What the player did to a widget in a tick. All but the last are about what its cursor is on. */
typedef enum luc_ui_event {
    LUC_UI_NOTHING,
    LUC_UI_CHOSEN,  /* A button was pressed, or an item used. */
    LUC_UI_CHANGED, /* A value changed, or an item was moved. */
    LUC_UI_CANCELLED
} luc_ui_event;

/* Where a widget lies. It is moved and shrunk as needed to stay on the screen. */
typedef struct luc_ui_place {
    luc_point at;
    luc_align align, vertical_align; /* Which of its points is there. Default: the top left. */
} luc_ui_place;

typedef struct luc_menu luc_menu;

#define LUC_MAX_MENU_ITEMS 4096

typedef enum luc_menu_kind {
    LUC_MENU_BUTTON,
    LUC_MENU_TOGGLE, /* Its value is 0 or 1. */
    LUC_MENU_CHOICE, /* Its value counts its choices from 0. */
    LUC_MENU_SLIDER,
    LUC_MENU_LABEL /* The cursor passes over it. */
} luc_menu_kind;

typedef struct luc_menu_item {
    const char *text;
    luc_menu_kind kind;
    int32_t value;
    int32_t low, high, step; /* Of a slider. Default: 0 to 100, in about twenty steps. */
    bool is_disabled;
    const char *const *choices; /* They end in NULL. */
    const char *detail;         /* Shown at the right of a button. */
    const char *help;           /* Shown under the items while the cursor is on this one. */
    LUC_RESERVED(4);
} luc_menu_item;

/* Makes an empty menu in the middle of the screen, which the player may cancel. */
LUC_API luc_menu *luc_menu_create(luc_ui *ui, luc_error *err);
/* Frees a menu, which is not being shown by luc_engine_show_menu. */
LUC_API void luc_menu_destroy(luc_menu *menu);
/* Gives it a title, or with NULL none. */
LUC_API bool luc_menu_set_title(luc_menu *menu, const char *title, luc_error *err);
/* Places it, or with NULL centres it. */
LUC_API void luc_menu_place(luc_menu *menu, const luc_ui_place *place);
/* Says whether the player may back out of it. */
LUC_API void luc_menu_allow_cancel(luc_menu *menu, bool is_allowed);
/* Adds a copy of an item. Items count from 0. */
LUC_API bool luc_menu_add(luc_menu *menu, const luc_menu_item *item, luc_error *err);
/* Replaces an item. The new one may point to the old one's texts. */
LUC_API bool luc_menu_set_item(luc_menu *menu, int32_t index, const luc_menu_item *item,
                               luc_error *err);
/* An item as it is now, until items are next added, replaced or removed; NULL if there is none. */
LUC_API const luc_menu_item *luc_menu_item_at(const luc_menu *menu, int32_t index);
/* How many items it has. */
LUC_API int32_t luc_menu_count(const luc_menu *menu);
/* Removes every item. */
LUC_API void luc_menu_clear(luc_menu *menu);
/* The item that the cursor is on, or -1 if none can have it. */
LUC_API int32_t luc_menu_cursor(const luc_menu *menu);
/* Puts the cursor on an item, or on the next that can have it, and scrolls there. */
LUC_API void luc_menu_set_cursor(luc_menu *menu, int32_t index);
/* Obeys this tick's input. The rest of the game never sees a press that chooses or cancels. */
LUC_API luc_ui_event luc_menu_update(luc_menu *menu);
/* Draws a menu. */
LUC_API void luc_draw_menu(luc_canvas *canvas, const luc_menu *menu);
/* As LUC_STASH, for all of a menu. */
LUC_API void luc_stash_menu(luc_stash *stash, const char *name, luc_menu *menu);

/* Slots that hold stacks of items, and the grid that shows them. Slots count from 0, by rows. */
typedef struct luc_inventory luc_inventory;

#define LUC_MAX_INVENTORY_SLOTS 4096
#define LUC_MAX_STACK 99999

/* A kind of item. */
typedef struct luc_item {
    const char *name;  /* What the calls know it by, in any letter case. */
    const char *title; /* What the player reads. Default: the name. */
    const char *description;
    const luc_sprite *icon; /* Borrowed. Default: the title's first letters. */
    int32_t stack_limit;    /* The most in one slot. Default: 99. */
    LUC_RESERVED(4);
} luc_item;

/* Makes an empty inventory in the middle of the screen. */
LUC_API luc_inventory *luc_inventory_create(luc_ui *ui, int32_t columns, int32_t rows,
                                            luc_error *err);
/* Frees an inventory, which is not being shown by luc_engine_show_inventory. */
LUC_API void luc_inventory_destroy(luc_inventory *inventory);
/* Gives it a title, or with NULL none. */
LUC_API bool luc_inventory_set_title(luc_inventory *inventory, const char *title, luc_error *err);
/* Places it, or with NULL centres it. */
LUC_API void luc_inventory_place(luc_inventory *inventory, const luc_ui_place *place);
/* Describes a kind of item, or describes it anew. Stacks that are above a new limit stay so. */
LUC_API bool luc_inventory_define(luc_inventory *inventory, const luc_item *item, luc_error *err);
/* The kind of that name until the next is defined, or NULL and an error that suggests one. */
LUC_API const luc_item *luc_inventory_find(const luc_inventory *inventory, const char *name,
                                           luc_error *err);
/* Tops up the stacks of a defined kind and then fills empty slots. Returns how many went in. */
LUC_API int32_t luc_inventory_add(luc_inventory *inventory, const char *name, int32_t count);
/* Takes from the cursor's stack and then from the last ones. Returns how many came out. */
LUC_API int32_t luc_inventory_remove(luc_inventory *inventory, const char *name, int32_t count);
/* How many of a kind it holds. */
LUC_API int32_t luc_inventory_count(const luc_inventory *inventory, const char *name);
/* How many more of a kind would fit. */
LUC_API int32_t luc_inventory_room(const luc_inventory *inventory, const char *name);
/* How many slots it has. */
LUC_API int32_t luc_inventory_slot_count(const luc_inventory *inventory);
/* The kind in a slot, or NULL, and how many there are. `count` may be NULL. */
LUC_API const luc_item *luc_inventory_slot(const luc_inventory *inventory, int32_t slot,
                                           int32_t *count);
/* Replaces what a slot holds, up to the kind's limit. A count of 0 or no such kind empties it. */
LUC_API void luc_inventory_set_slot(luc_inventory *inventory, int32_t slot, const char *name,
                                    int32_t count);
/* Moves a stack to another slot. It tops up one of its own kind that has room, or else swaps. */
LUC_API void luc_inventory_move(luc_inventory *inventory, int32_t from, int32_t to);
/* The slot that the cursor is on. */
LUC_API int32_t luc_inventory_cursor(const luc_inventory *inventory);
/* Puts the cursor on a slot, or the nearest, and scrolls there. */
LUC_API void luc_inventory_set_cursor(luc_inventory *inventory, int32_t slot);
/* Obeys this tick's input. Using an item does not remove it. */
LUC_API luc_ui_event luc_inventory_update(luc_inventory *inventory);
/* Draws an inventory. */
LUC_API void luc_draw_inventory(luc_canvas *canvas, const luc_inventory *inventory);
/* As LUC_STASH, for all of an inventory but its icons: a kind keeps the one that it has. Loading
 * into one with fewer slots keeps the stacks that fit. */
LUC_API void luc_stash_inventory(luc_stash *stash, const char *name, luc_inventory *inventory);

/* Something that is put to the player in a state of its own, over the paused game, from after this
 * tick until it is answered. Several take turns. An `id` of 0 is no prompt, and means failure. */
typedef struct luc_prompt {
    uint32_t id;
} luc_prompt;

/* Hears once that a prompt has closed, for any reason. `choice` is the choice, item or slot that
 * the player picked, or -1. Wherever one is asked for, NULL will do. */
typedef struct luc_prompt_listener {
    void (*closed)(luc_engine *engine, void *user, luc_prompt prompt, int32_t choice);
    void *user;
    /* For snapshots: see luc_game.revive_prompt. They fail while a prompt with no name has
     * `closed`, a menu or an inventory. Loading one ends the prompts that are open, and tells
     * nobody. */
    const char *name;
    LUC_RESERVED(4);
} luc_prompt_listener;

/* What the game lent to a prompt, and lends again as a snapshot loads. */
typedef struct luc_prompt_loans {
    luc_prompt prompt; /* This is filled in already. */
    luc_prompt_listener listener;
    luc_menu *menu;
    luc_inventory *inventory;
    const luc_sprite *portrait; /* Default: the one that it had, if that was a resource. */
    LUC_RESERVED(4);
} luc_prompt_loans;

#define LUC_MAX_SPEECH_BYTES 16384

typedef struct luc_speech {
    const char *speaker, *text;
    const luc_sprite *portrait; /* Borrowed until it closes. */
    const char *const *choices; /* They end in NULL. Default: it is no question. */
    LUC_RESERVED(6);
} luc_speech;

/* Both are lists with commas between. */
typedef struct luc_options_desc {
    /* The actions to offer for remapping, or "none". Default: all that the game gave keys to. */
    const char *actions;
    /* Settings of [options], such as "hints, lives=1..9, level=easy|hard", or "none". Default:
     * those that game.ini sets to yes or no. */
    const char *options;
    LUC_RESERVED(6);
} luc_options_desc;

/* Types a speech into a box, a page at a time, and then offers its choices. */
LUC_API luc_prompt luc_engine_say(luc_engine *engine, const luc_speech *speech,
                                  const luc_prompt_listener *listener, luc_error *err);
/* Shows a menu, which it borrows, until a button is pressed or the player cancels. */
LUC_API luc_prompt luc_engine_show_menu(luc_engine *engine, luc_menu *menu,
                                        const luc_prompt_listener *listener, luc_error *err);
/* Shows an inventory, which it borrows, until an item is used or the player cancels. */
LUC_API luc_prompt luc_engine_show_inventory(luc_engine *engine, luc_inventory *inventory,
                                             const luc_prompt_listener *listener, luc_error *err);
/* Lets the player change volumes, the display, the language and keys. `desc` may be NULL. */
LUC_API luc_prompt luc_engine_show_options(luc_engine *engine, const luc_options_desc *desc,
                                           const luc_prompt_listener *listener, luc_error *err);
/* Whether a prompt is showing or waits its turn. */
LUC_API bool luc_engine_prompt_is_open(const luc_engine *engine, luc_prompt prompt);
/* Closes a prompt with no choice, if it is open. */
LUC_API void luc_engine_close_prompt(luc_engine *engine, luc_prompt prompt);

LUC_END_DECLS

#endif
