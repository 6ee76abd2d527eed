/* The ready-made options screen: a page of settings, and one of keys. */
#ifndef LUC_ENGINE_SCREENS_OPTIONS_SCREEN_H
#define LUC_ENGINE_SCREENS_OPTIONS_SCREEN_H

#include "input/actions.h"
#include "ui/menu.h"

typedef struct luc_options_screen luc_options_screen;

luc_options_screen *luc_options_screen_create(luc_engine *engine, const luc_options_desc *desc,
                                              luc_error *err);
void luc_options_screen_destroy(luc_options_screen *screen);
/* Returns true once the player has left it. */
bool luc_options_screen_update(luc_options_screen *screen);
void luc_options_screen_draw(luc_canvas *canvas, const luc_options_screen *screen);

/* Replaces an item, or adds it after the last. The cursor and the pointer's hold stay. */
static inline bool luc_menu_put(luc_menu *menu, int32_t index, const luc_menu_item *item,
                                luc_error *err)
{
    return index < menu->count ? luc_menu_set_item(menu, index, item, err)
                               : luc_menu_add(menu, item, err);
}

/* In keys_page.c. Start with it zeroed. */
typedef struct luc_keys_page {
    luc_engine *engine;
    luc_menu *menu, *waiting;
    char *list; /* A copy of the game's, which `labels` point into. */
    luc_action actions[LUC_MAX_ACTIONS];
    const char *labels[LUC_MAX_ACTIONS]; /* Each may be NULL. */
    int32_t count;

    bool is_for_pad;
    int32_t ticks_left; /* Of waiting for the key of the cursor's action. */
} luc_keys_page;

bool luc_keys_page_create(luc_keys_page *page, luc_engine *engine, const char *actions,
                          luc_error *err);
void luc_keys_page_free(luc_keys_page *page);
/* Makes its items show the keys and the language as they are now. */
bool luc_keys_page_fill(luc_keys_page *page, luc_error *err);
/* Returns true once the player has left it. */
bool luc_keys_page_update(luc_keys_page *page);
void luc_keys_page_draw(luc_canvas *canvas, const luc_keys_page *page);

struct luc_options_screen {
    luc_engine *engine;
    luc_menu *menu;
    struct luc_option_row *rows;
    size_t row_count, row_capacity;
    char *list;       /* A copy of the game's list of its settings, which rows point into. */
    char **languages; /* Likewise. */
    char *given_actions, *given_options; /* As the game gave them, for snapshots. */
    luc_keys_page keys;
    bool shows_keys, is_stale;
};

#endif
