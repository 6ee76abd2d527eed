/* Where an inventory's slots lie, and what keys and the pointer do to them. */
#include "ui/inventory.h"

enum {
    LEAST_LETTERS = 24,
    DESCRIPTION_LINES = 2
};

/* A grid that is too wide for the screen has fewer columns, and more rows. */
static void fit_grid(luc_inventory_layout *layout, const luc_inventory *inventory, luc_size room)
{
    layout->columns = luc_clamp(room.width / layout->cell, 1, inventory->columns);
    layout->bar.total = (int32_t)luc_ceil_div(inventory->slot_count, layout->columns);
    layout->bar.shown = luc_clamp(room.height / layout->cell, 1, layout->bar.total);
}

luc_inventory_layout luc_inventory_lay_out(const luc_inventory *inventory)
{
    const luc_ui *ui = inventory->ui;
    const luc_ui_measures *measures = &ui->measures;
    const int32_t row = measures->row, gap = measures->gap, line = measures->line;
    const luc_rect area = luc_ui_area(ui), most = luc_rect_shrink(area, measures->inset);
    const int32_t above = row + gap, below = (1 + DESCRIPTION_LINES) * line + gap;

    luc_inventory_layout layout = {.cell = 2 * line + 2 * gap + 2 * (measures->unit - 1)};
    fit_grid(&layout, inventory, (luc_size){most.width, most.height - above - below});
    const int32_t bar_width = layout.bar.shown < layout.bar.total ? row : 0;
    fit_grid(&layout, inventory, (luc_size){most.width - bar_width, most.height - above - below});
    const luc_size grid = {layout.columns * layout.cell, layout.bar.shown * layout.cell};
    const int32_t words = luc_max(luc_ui_text_width(ui, inventory->title) + 2 * row,
                                  LEAST_LETTERS * measures->letter);
    const int32_t width = luc_max(grid.width + bar_width, luc_min(words, most.width));

    const luc_size size = {width + 2 * measures->inset,
                           above + grid.height + below + 2 * measures->inset};
    layout.frame = luc_ui_position(area, size, &inventory->place);
    const luc_rect inner = luc_rect_shrink(layout.frame, measures->inset);
    layout.header = (luc_rect){inner.x, inner.y, width, row};
    layout.close = (luc_rect){inner.x + width - row, inner.y, row, row};
    layout.grid = (luc_rect){inner.x + (width - grid.width - bar_width) / 2, inner.y + above,
                             grid.width, grid.height};
    layout.bar.rect = (luc_rect){layout.grid.x + grid.width, layout.grid.y, bar_width, grid.height};
    layout.bar.first = luc_scroll_bar_limit(&layout.bar, inventory->first_row);
    layout.name =
        (luc_rect){inner.x + gap / 2, layout.grid.y + grid.height + gap, width - gap, line};
    layout.description =
        (luc_rect){layout.name.x, layout.name.y + line, width - gap, DESCRIPTION_LINES * line};
    return layout;
}

luc_rect luc_inventory_cell(const luc_inventory_layout *layout, int32_t slot)
{
    return (luc_rect){layout->grid.x + slot % layout->columns * layout->cell,
                      layout->grid.y + (slot / layout->columns - layout->bar.first) * layout->cell,
                      layout->cell, layout->cell};
}

void luc_inventory_set_cursor(luc_inventory *inventory, int32_t slot)
{
    const luc_inventory_layout layout = luc_inventory_lay_out(inventory);
    inventory->cursor = luc_clamp(slot, 0, inventory->slot_count - 1);
    inventory->first_row = luc_scroll_bar_reveal(&layout.bar, inventory->cursor / layout.columns);
}

static int32_t slot_under(const luc_inventory *inventory, const luc_inventory_layout *layout,
                          luc_point point)
{
    if (!luc_rect_has(layout->grid, point))
        return -1;
    const int32_t row = layout->bar.first + (point.y - layout->grid.y) / layout->cell;
    const int32_t slot = row * layout->columns + (point.x - layout->grid.x) / layout->cell;
    return slot < inventory->slot_count ? slot : -1;
}

static bool is_filled(const luc_inventory *inventory, int32_t slot)
{
    return luc_inventory_slot(inventory, slot, NULL) != NULL;
}

/* With a slot of -1, the stack stays where it was. */
static luc_ui_event put_down(luc_inventory *inventory, int32_t slot)
{
    const int32_t from = inventory->lifted;
    inventory->lifted = inventory->pressed = -1;
    if (slot < 0 || slot == from)
        return LUC_UI_NOTHING;
    luc_inventory_move(inventory, from, slot);
    inventory->cursor = slot;
    return LUC_UI_CHANGED;
}

/* A press goes round at the edges, and a held key stops there. */
static int32_t step_along(int32_t at, int32_t step, int32_t count, bool is_repeat)
{
    return is_repeat ? luc_clamp(at + step, 0, count - 1) : (at + step + count) % count;
}

static luc_ui_event obey_keys(luc_inventory *inventory, const luc_inventory_layout *layout,
                              const luc_intent *intent)
{
    if (intent->step.x || intent->step.y || intent->page_step) {
        const int32_t columns = layout->columns, rows = layout->bar.total;
        int32_t row =
            step_along(inventory->cursor / columns, intent->step.y, rows, intent->is_repeat);
        row = step_along(row, intent->page_step * layout->bar.shown, rows, true);
        const int32_t filled = luc_min(columns, inventory->slot_count - row * columns);
        const int32_t column = step_along(luc_min(inventory->cursor % columns, filled - 1),
                                          intent->step.x, filled, intent->is_repeat);
        luc_inventory_set_cursor(inventory, row * columns + column);
    }
    if (inventory->lifted >= 0 && (intent->confirms || intent->picks_up))
        return put_down(inventory, inventory->cursor);
    if (!is_filled(inventory, inventory->cursor))
        return LUC_UI_NOTHING;
    if (intent->picks_up) {
        inventory->lifted = inventory->cursor;
        luc_ui_play(inventory->ui, inventory->ui->theme.move_sound);
    }
    return intent->confirms && !intent->picks_up ? LUC_UI_CHOSEN : LUC_UI_NOTHING;
}

/* Also while a stack is dragged above or below the grid. The cursor stays in view. */
static void scroll(luc_inventory *inventory, const luc_inventory_layout *layout,
                   const luc_intent *intent)
{
    const luc_scroll_bar *bar = &layout->bar;
    int32_t first = luc_scroll_bar_update(bar, intent, &inventory->grip);
    if (inventory->lifted >= 0 && inventory->pressed >= 0 && intent->repeats_press)
        first = luc_scroll_bar_limit(
            bar, first + (intent->pointer.y >= layout->grid.y + layout->grid.height) -
                     (intent->pointer.y < layout->grid.y));
    inventory->first_row = first;
    const int32_t row =
        luc_clamp(inventory->cursor / layout->columns, first, first + bar->shown - 1);
    inventory->cursor = luc_min(row * layout->columns + inventory->cursor % layout->columns,
                                inventory->slot_count - 1);
}

/* A tap uses only what had the cursor already. So a mouse needs one click, and a finger's first tap
 * shows the description. */
static luc_ui_event obey_pointer(luc_inventory *inventory, const luc_inventory_layout *layout,
                                 const luc_intent *intent)
{
    const int32_t under = slot_under(inventory, layout, intent->pointer);
    if (intent->presses) {
        inventory->pressed = under;
        inventory->was_selected = under == inventory->cursor;
    }
    const int32_t pressed = inventory->pressed;
    const bool has_left = inventory->grip.has_dragged || under != pressed;
    if (inventory->lifted < 0 && has_left && is_filled(inventory, pressed))
        inventory->lifted = pressed;
    if (under >= 0 && (intent->hovers || pressed >= 0))
        inventory->cursor = under;
    scroll(inventory, layout, intent);
    if (pressed < 0 || intent->holds)
        return LUC_UI_NOTHING;

    if (inventory->lifted >= 0)
        return put_down(inventory, intent->releases ? under : -1);
    inventory->pressed = -1;
    return intent->releases && inventory->was_selected && is_filled(inventory, pressed)
               ? LUC_UI_CHOSEN
               : LUC_UI_NOTHING;
}

luc_ui_event luc_inventory_update(luc_inventory *inventory)
{
    const luc_ui *ui = inventory->ui;
    if (inventory->grip.next_tick < *ui->tick ||
        (inventory->lifted >= 0 && !is_filled(inventory, inventory->lifted)))
        put_down(inventory, -1);
    const luc_intent intent = luc_intent_read(ui, &inventory->grip);
    const luc_inventory_layout layout = luc_inventory_lay_out(inventory);
    luc_ui_claim_escape(ui);
    if (intent.goes_back || luc_intent_taps(&intent, &inventory->grip, layout.close)) {
        const bool only_puts_back = intent.goes_back && inventory->lifted >= 0;
        put_down(inventory, -1);
        luc_ui_announce(ui, LUC_UI_CANCELLED);
        return only_puts_back ? LUC_UI_NOTHING : LUC_UI_CANCELLED;
    }
    const int32_t cursor_before = inventory->cursor;
    luc_ui_event event = obey_pointer(inventory, &layout, &intent);
    if (!event && inventory->pressed < 0)
        event = obey_keys(inventory, &layout, &intent);
    if (!event && inventory->cursor != cursor_before)
        luc_ui_play(ui, ui->theme.move_sound);
    return luc_ui_announce(ui, event);
}
