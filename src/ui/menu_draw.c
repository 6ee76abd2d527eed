/* How a menu looks. */
#include <stdio.h>

#include "ui/menu.h"

static void draw_toggle(luc_canvas *canvas, const luc_ui *ui, luc_rect box, bool is_on,
                        luc_color color)
{
    const int32_t height = ui->measures.line * 7 / 8, width = box.width * 7 / 8;
    const luc_rect groove = {box.x + box.width - width, box.y + (box.height - height) / 2, width,
                             height};
    const luc_rect knob = {is_on ? groove.x + width - height : groove.x, groove.y, height, height};
    luc_ui_fill_rounded(canvas, ui, groove, is_on ? color : ui->theme.disabled);
    luc_ui_fill_rounded(canvas, ui, luc_rect_shrink(knob, height / 7),
                        ui->theme.background | LUC_BLACK);
}

static void draw_choice(luc_canvas *canvas, const luc_ui *ui, luc_rect box, const char *choice,
                        luc_color color)
{
    const int32_t arrow = luc_min(ui->measures.line * 3 / 4, box.width / 4);
    luc_ui_draw_arrow(canvas, ui, (luc_rect){box.x, box.y, arrow, box.height}, LUC_ARROW_LEFT,
                      color);
    luc_ui_draw_arrow(canvas, ui, (luc_rect){box.x + box.width - arrow, box.y, arrow, box.height},
                      LUC_ARROW_RIGHT, color);
    luc_ui_draw_line(canvas, ui, choice,
                     (luc_rect){box.x + arrow, box.y, box.width - 2 * arrow, box.height},
                     LUC_ALIGN_CENTER, color);
}

static void draw_slider(luc_canvas *canvas, const luc_ui *ui, const luc_menu_row *row,
                        const luc_menu_item *item, luc_color color)
{
    const luc_ui_measures *measures = &ui->measures;
    const luc_rect track = row->track;
    const int32_t filled = (int32_t)(((int64_t)item->value - item->low) * track.width /
                                     ((int64_t)item->high - item->low));
    const int32_t middle = track.y + track.height / 2, unit = measures->unit;
    const int32_t reach = measures->line * 3 / 8, half = unit + 2;
    luc_fill_rect(canvas, (luc_rect){track.x, middle - unit, filled, 2 * unit}, color);
    luc_fill_rect(canvas,
                  (luc_rect){track.x + filled, middle - unit, track.width - filled, 2 * unit},
                  ui->theme.disabled);
    luc_ui_fill_rounded(canvas, ui,
                        (luc_rect){track.x + filled - half, middle - reach, 2 * half, 2 * reach},
                        item->is_disabled ? color : ui->theme.text);

    char number[16];
    snprintf(number, sizeof number, "%d", (int)item->value);
    const int32_t left = track.x + track.width + measures->gap;
    luc_ui_draw_line(
        canvas, ui, number,
        (luc_rect){left, track.y, row->control.x + row->control.width - left, track.height},
        LUC_ALIGN_END, color);
}

static void draw_cursor(luc_canvas *canvas, const luc_ui *ui, const luc_menu_row *row)
{
    luc_ui_fill_rounded(canvas, ui, row->whole, ui->theme.highlight);
    if (ui->theme.cursor)
        luc_ui_draw_picture(canvas, ui->theme.cursor, row->cursor, 0);
    else
        luc_ui_draw_arrow(canvas, ui, row->cursor, LUC_ARROW_RIGHT, ui->theme.accent);
}

static void draw_item(luc_canvas *canvas, const luc_ui *ui, const luc_menu_row *row,
                      const luc_menu_item *item)
{
    const luc_theme *theme = &ui->theme;
    const luc_color plain = item->kind == LUC_MENU_LABEL ? theme->border : theme->text;
    const luc_color color = item->is_disabled ? theme->disabled : theme->accent;
    luc_ui_draw_line(canvas, ui, item->text, row->text, LUC_ALIGN_START,
                     item->is_disabled ? theme->disabled : plain);
    if (item->kind == LUC_MENU_TOGGLE)
        draw_toggle(canvas, ui, row->control, item->value, color);
    else if (item->kind == LUC_MENU_CHOICE)
        draw_choice(canvas, ui, row->control, item->choices[item->value], color);
    else if (item->kind == LUC_MENU_SLIDER)
        draw_slider(canvas, ui, row, item, color);
    else
        luc_ui_draw_line(canvas, ui, item->detail, row->control, LUC_ALIGN_END, color);
}

void luc_draw_menu(luc_canvas *canvas, const luc_menu *menu)
{
    const luc_ui *ui = menu->ui;
    const luc_menu_layout layout = luc_menu_lay_out(menu);
    luc_draw_theme_panel(canvas, ui, layout.frame);
    luc_ui_draw_header(canvas, ui, menu->title, layout.header, layout.close);
    for (int32_t index = layout.bar.first; index < layout.bar.first + layout.bar.shown; index++) {
        const luc_menu_row row = luc_menu_row_of(menu, &layout, index);
        if (index == menu->cursor)
            draw_cursor(canvas, ui, &row);
        draw_item(canvas, ui, &row, &menu->entries[index].item);
    }
    luc_scroll_bar_draw(canvas, ui, &layout.bar);
    if (layout.help.height == 0)
        return;
    luc_ui_draw_rule(canvas, ui, layout.header.x, layout.help.y - ui->measures.gap,
                     layout.header.width);
    if (menu->cursor >= 0)
        luc_ui_draw_lines(canvas, ui, menu->entries[menu->cursor].item.help, layout.help,
                          layout.help.height / ui->measures.line, ui->theme.border);
}
