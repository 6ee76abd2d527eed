/* Where a menu's parts lie. */
#include <stdio.h>

#include "ui/menu.h"

enum {
    LEAST_LETTERS = 12,
    TRACK_LETTERS = 8, /* And as many again for each step up in the size of the screen. */
    HELP_LETTERS = 36, /* Help widens a menu no further than this. */
    MOST_HELP_LINES = 2
};

static int32_t number_width(const luc_ui *ui, int32_t number)
{
    char text[16];
    snprintf(text, sizeof text, "%d", (int)number);
    return luc_ui_text_width(ui, text);
}

/* Returns the width of what is at the right of an item's text, or 0. */
static int32_t measure_control(const luc_ui *ui, const luc_menu_item *item, int32_t *number)
{
    const luc_ui_measures *measures = &ui->measures;
    int32_t width = 0;
    switch (item->kind) {
    case LUC_MENU_TOGGLE:
        return 2 * measures->line;
    case LUC_MENU_CHOICE:
        for (const char *const *choice = item->choices; *choice; choice++)
            width = luc_max(width, luc_ui_text_width(ui, *choice));
        return width + 2 * measures->row;
    case LUC_MENU_SLIDER:
        width = luc_max(number_width(ui, item->low), number_width(ui, item->high));
        *number = luc_max(*number, width);
        return TRACK_LETTERS * measures->letter * luc_min(measures->unit, 2) + 3 * measures->gap +
               width;
    default:
        return luc_ui_text_width(ui, item->detail);
    }
}

void luc_menu_measure(luc_menu_widths *widths, const luc_menu *menu)
{
    const luc_ui *ui = menu->ui;
    if (widths->theme_version == ui->theme_version)
        return;
    *widths = (luc_menu_widths){.theme_version = ui->theme_version};
    for (int32_t index = 0; index < menu->count; index++) {
        const luc_menu_item *item = &menu->entries[index].item;
        const int32_t control = measure_control(ui, item, &widths->number);
        int32_t *text = control ? &widths->text : &widths->plain;
        *text = luc_max(*text, luc_ui_text_width(ui, item->text));
        widths->control = luc_max(widths->control, control);
        widths->help = luc_max(widths->help, luc_ui_text_width(ui, item->help));
    }
}

/* What a row has besides its text and its control. */
static int32_t row_margins(const luc_ui_measures *measures)
{
    return measures->cursor.width + 3 * measures->gap;
}

static int32_t wanted_width(const luc_menu *menu, const luc_menu_widths *widths, int32_t bar_width,
                            int32_t close_width)
{
    const luc_ui_measures *measures = &menu->ui->measures;
    const int32_t paired = widths->control ? widths->text + 2 * measures->gap + widths->control : 0;
    const int32_t items = luc_max(widths->plain, paired) + row_margins(measures) + bar_width;
    const int32_t title = luc_ui_text_width(menu->ui, menu->title) + 2 * close_width;
    const int32_t help = luc_min(widths->help, HELP_LETTERS * measures->letter) + 2 * measures->gap;
    return luc_max(luc_max(items, title), luc_max(help, LEAST_LETTERS * measures->letter));
}

luc_menu_layout luc_menu_lay_out(const luc_menu *menu)
{
    const luc_ui_measures *measures = &menu->ui->measures;
    luc_menu_widths measured = menu->widths;
    luc_menu_measure(&measured, menu);
    const luc_menu_widths *widths = &measured;
    const int32_t row = measures->row, gap = measures->gap;
    const luc_rect most = luc_rect_shrink(menu->area, measures->inset);

    const int32_t close_width = menu->can_cancel ? row : 0;
    const int32_t above = menu->title || menu->can_cancel ? row + gap : 0;
    const bool has_short_help =
        widths->help + 2 * gap <= luc_min(wanted_width(menu, widths, 0, close_width), most.width);
    const int32_t help_lines = !widths->help ? 0 : has_short_help ? 1 : MOST_HELP_LINES;
    const int32_t below = help_lines ? help_lines * measures->line + 2 * gap : 0;
    const int32_t shown = luc_min(luc_max((most.height - above - below) / row, 1), menu->count);
    const int32_t bar_width = shown < menu->count ? row : 0;
    const int32_t width = luc_min(wanted_width(menu, widths, bar_width, close_width), most.width);

    const luc_size size = {width + 2 * measures->inset,
                           above + shown * row + below + 2 * measures->inset};
    luc_menu_layout layout = {.frame = luc_ui_position(menu->area, size, &menu->place)};
    const luc_rect inner = luc_rect_shrink(layout.frame, measures->inset);
    const int32_t right = inner.x + width, list_top = inner.y + above;
    layout.header = (luc_rect){inner.x, inner.y, width, above ? row : 0};
    layout.close = (luc_rect){right - close_width, inner.y, close_width, row};
    layout.list = (luc_rect){inner.x, list_top, width - bar_width, shown * row};
    layout.help = (luc_rect){inner.x + gap, list_top + shown * row + 2 * gap, width - 2 * gap,
                             help_lines * measures->line};
    layout.bar = (luc_scroll_bar){
        {right - bar_width, list_top, bar_width, shown * row}, 0, shown, menu->count};
    layout.bar.first = luc_scroll_bar_limit(&layout.bar, menu->first_row);

    /* Short of room, the texts and the controls each keep half, or what the other leaves. */
    const int32_t shared = layout.list.width - row_margins(measures) - 2 * gap;
    layout.control_width = luc_min(widths->control, luc_max(shared - widths->text, shared / 2));
    layout.number_width = widths->number;
    return layout;
}

luc_menu_row luc_menu_row_of(const luc_menu *menu, const luc_menu_layout *layout, int32_t index)
{
    const luc_ui_measures *measures = &menu->ui->measures;
    const luc_menu_item *item = &menu->entries[index].item;
    const int32_t gap = measures->gap, height = measures->row;
    const int32_t y = layout->list.y + (index - layout->bar.first) * height;
    const int32_t right = layout->list.x + layout->list.width - gap;
    const bool is_plain = (item->kind == LUC_MENU_BUTTON || item->kind == LUC_MENU_LABEL) &&
                          !(item->detail && *item->detail);
    const int32_t control = is_plain                        ? 0
                            : item->kind == LUC_MENU_TOGGLE ? 2 * measures->line
                                                            : layout->control_width;

    luc_menu_row row = {
        .whole = {layout->list.x, y, layout->list.width, height},
        .cursor = {layout->list.x + gap, y, measures->cursor.width, height},
        .control = {right - control, y, control, height},
    };
    const int32_t left = row.cursor.x + row.cursor.width + gap;
    row.text = (luc_rect){left, y, row.control.x - left - (is_plain ? 0 : gap), height};
    row.track = (luc_rect){row.control.x + gap, y,
                           luc_max(control - layout->number_width - 3 * gap, 1), height};
    return row;
}
