/* A menu's members, and its layout, which input and drawing share. */
#ifndef LUC_UI_MENU_H
#define LUC_UI_MENU_H

#include "ui/scroll_bar.h"

typedef struct luc_menu_entry {
    luc_menu_item item; /* With its defaults filled in. A choice's `high` is its last. */
    void *texts;        /* The block that the item points into. */
    size_t text_bytes;
} luc_menu_entry;

/* What the widest items need. It is a cache, good for one version of the theme. */
typedef struct luc_menu_widths {
    uint32_t theme_version;
    int32_t plain;         /* For a text that has the whole row. */
    int32_t text, control; /* For a text, and for what is at its right. */
    int32_t number;        /* For a slider's value. */
    int32_t help;
} luc_menu_widths;

struct luc_menu {
    luc_ui *ui;
    char *title;
    luc_menu_entry *entries;
    size_t capacity, text_bytes;
    int32_t count;

    luc_rect area; /* That it keeps to. */
    luc_ui_place place;
    bool can_cancel;
    int32_t cursor, first_row;
    int32_t first_row_at_press;
    bool is_sliding; /* The pointer has hold of the cursor's slider. */
    luc_grip grip;

    luc_menu_widths widths;
};

typedef struct luc_menu_layout {
    luc_rect frame, header, close, list, help;
    luc_scroll_bar bar;
    int32_t control_width, number_width;
} luc_menu_layout;

typedef struct luc_menu_row {
    luc_rect whole, cursor, text, control;
    luc_rect track; /* Of a slider: from its lowest value to its highest. */
} luc_menu_row;

/* In menu_layout.c. The first brings a cache up to date. */
void luc_menu_measure(luc_menu_widths *widths, const luc_menu *menu);
luc_menu_layout luc_menu_lay_out(const luc_menu *menu);
luc_menu_row luc_menu_row_of(const luc_menu *menu, const luc_menu_layout *layout, int32_t index);

/* In menu.c */
bool luc_menu_can_select(const luc_menu *menu, int32_t index);
/* The first item that can have the cursor, from `start` on in a direction, or -1. */
int32_t luc_menu_seek(const luc_menu *menu, int32_t start, int32_t direction);

#endif
