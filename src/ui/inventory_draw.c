/* How an inventory looks. */
#include <stdio.h>

#include "ui/inventory.h"

enum {
    LIFTED_TRANSPARENCY = 170,
    INITIALS = 3,
    MOST_IN_FULL = 9999
};

static void draw_stack(luc_canvas *canvas, const luc_inventory *inventory, int32_t slot,
                       luc_rect cell, bool is_faint)
{
    const luc_ui *ui = inventory->ui;
    int32_t count;
    const luc_item *item = luc_inventory_slot(inventory, slot, &count);
    if (!item)
        return;
    const luc_rect inner = luc_rect_shrink(cell, ui->measures.unit + 2);
    const luc_color color = is_faint ? ui->theme.disabled : ui->theme.text;
    luc_text_style style = ui->style;
    if (item->icon) {
        luc_ui_draw_picture(canvas, item->icon, inner, is_faint ? LIFTED_TRANSPARENCY : 0);
    } else {
        style.is_partial = true;
        style.shown_count = INITIALS;
        const luc_rect clip = luc_canvas_clip(canvas);
        luc_canvas_set_clip(canvas, luc_rect_clip(clip, inner));
        luc_draw_text_box(canvas, item->title, (luc_rect){inner.x + 2, inner.y + 1, 0, 1}, color,
                          &style);
        luc_canvas_set_clip(canvas, clip);
    }
    if (count == 1)
        return;
    char number[16];
    snprintf(number, sizeof number, "%d%s", (int)(count > MOST_IN_FULL ? count / 1000 : count),
             count > MOST_IN_FULL ? "k" : "");
    style = ui->style;
    style.align = style.vertical_align = LUC_ALIGN_END;
    style.outline = ui->theme.background | LUC_BLACK;
    luc_draw_text_box(canvas, number, (luc_rect){inner.x + inner.width, inner.y + inner.height + 1},
                      color, &style);
}

static void draw_slot(luc_canvas *canvas, const luc_inventory *inventory, int32_t slot,
                      luc_rect cell)
{
    const luc_ui *ui = inventory->ui;
    const int32_t unit = ui->measures.unit;
    const luc_rect box = luc_rect_shrink(cell, unit);
    if (slot == inventory->cursor) {
        luc_ui_fill_rounded(canvas, ui, box, ui->theme.accent);
        luc_fill_rect(canvas, luc_rect_shrink(box, unit), ui->theme.highlight | LUC_BLACK);
    } else {
        const luc_color highlight = ui->theme.highlight;
        luc_ui_fill_rounded(canvas, ui, box, (highlight >> 25) << 24 | (highlight & ~LUC_BLACK));
    }
    draw_stack(canvas, inventory, slot, cell, slot == inventory->lifted);
}

/* It follows the pointer that drags it, or hovers over the cursor. */
static void draw_lifted(luc_canvas *canvas, const luc_inventory *inventory,
                        const luc_inventory_layout *layout)
{
    const luc_ui *ui = inventory->ui;
    const luc_rect cell = luc_inventory_cell(layout, inventory->cursor);
    const luc_point over = {cell.x + cell.width / 3, cell.y + cell.height / 3};
    const luc_ui_place place = {inventory->pressed >= 0 ? inventory->grip.pointer : over,
                                LUC_ALIGN_CENTER, LUC_ALIGN_CENTER};
    const luc_rect screen = {0, 0, ui->screen.width, ui->screen.height};
    draw_stack(canvas, inventory, inventory->lifted,
               luc_ui_position(screen, (luc_size){cell.width, cell.height}, &place), false);
}

void luc_draw_inventory(luc_canvas *canvas, const luc_inventory *inventory)
{
    const luc_ui *ui = inventory->ui;
    const luc_inventory_layout layout = luc_inventory_lay_out(inventory);
    luc_draw_theme_panel(canvas, ui, layout.frame);
    luc_ui_draw_header(canvas, ui, inventory->title, layout.header, layout.close);
    const int32_t first = layout.bar.first * layout.columns;
    const int32_t end = luc_min(first + layout.bar.shown * layout.columns, inventory->slot_count);
    for (int32_t slot = first; slot < end; slot++)
        draw_slot(canvas, inventory, slot, luc_inventory_cell(&layout, slot));
    luc_scroll_bar_draw(canvas, ui, &layout.bar);

    const luc_item *item = luc_inventory_slot(
        inventory, inventory->lifted >= 0 ? inventory->lifted : inventory->cursor, NULL);
    if (item) {
        luc_ui_draw_line(canvas, ui, item->title, layout.name, LUC_ALIGN_START, ui->theme.accent);
        luc_ui_draw_lines(canvas, ui, item->description, layout.description,
                          layout.description.height / ui->measures.line, ui->theme.text);
    }
    if (inventory->lifted >= 0)
        draw_lifted(canvas, inventory, &layout);
}
