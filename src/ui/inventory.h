/* An inventory's members, and the layout of its grid. */
#ifndef LUC_UI_INVENTORY_H
#define LUC_UI_INVENTORY_H

#include "ui/scroll_bar.h"

typedef struct luc_item_kind {
    luc_item item; /* With its defaults filled in. */
    char *texts;   /* The block that the item points into. */
} luc_item_kind;

typedef struct luc_stack {
    int32_t kind, count; /* Both are 0 in an empty slot. */
} luc_stack;

struct luc_inventory {
    luc_ui *ui;
    char *title;
    luc_item_kind *kinds;
    size_t kind_count, kind_capacity;
    luc_ui_place place;

    int32_t columns, slot_count;
    int32_t cursor, first_row;
    int32_t lifted;    /* The slot whose stack is being moved, or -1. It is still there. */
    int32_t pressed;   /* The slot on which the pointer's button went down, or -1. */
    bool was_selected; /* That one had the cursor already. */
    luc_grip grip;
    luc_stack slots[];
};

typedef struct luc_inventory_layout {
    luc_rect frame, header, close, grid, name, description;
    luc_scroll_bar bar;
    int32_t columns, cell;
} luc_inventory_layout;

/* In inventory_grid.c */
luc_inventory_layout luc_inventory_lay_out(const luc_inventory *inventory);
luc_rect luc_inventory_cell(const luc_inventory_layout *layout, int32_t slot);

#endif
