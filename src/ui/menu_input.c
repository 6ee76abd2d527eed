/* What keys and the pointer do to a menu. */
#include "ui/menu.h"

static luc_ui_event set_value(luc_menu_item *item, int64_t value)
{
    const int32_t before = item->value;
    item->value = luc_clamp64(value, item->low, item->high);
    return item->value == before ? LUC_UI_NOTHING : LUC_UI_CHANGED;
}

/* A slider stops at its ends, and the others go round. */
static luc_ui_event step_value(luc_menu_item *item, int32_t direction)
{
    if (item->kind == LUC_MENU_SLIDER)
        return set_value(item, item->value + (int64_t)direction * item->step);
    return set_value(item, (item->value + direction + item->high + 1) % (item->high + 1));
}

static luc_ui_event activate(luc_menu_item *item)
{
    if (item->kind == LUC_MENU_BUTTON)
        return LUC_UI_CHOSEN;
    return item->kind == LUC_MENU_SLIDER ? LUC_UI_NOTHING : step_value(item, 1);
}

static bool is_shown(const luc_scroll_bar *bar, int32_t index)
{
    return index >= bar->first && index < bar->first + bar->shown;
}

/* Scrolls, and takes the cursor along if something in view can have it. */
static void scroll_to(luc_menu *menu, luc_scroll_bar *bar, int32_t first)
{
    first = luc_scroll_bar_limit(bar, first);
    if (first == bar->first)
        return;
    menu->first_row = bar->first = first;
    const int32_t nearest = menu->cursor < first ? luc_menu_seek(menu, first, 1)
                                                 : luc_menu_seek(menu, first + bar->shown - 1, -1);
    if (!is_shown(bar, menu->cursor) && is_shown(bar, nearest))
        menu->cursor = nearest;
}

/* Labels beyond the last item, or a page of them between two, are scrolled through. */
static void move_cursor(luc_menu *menu, luc_scroll_bar *bar, int32_t direction, bool may_wrap)
{
    int32_t next = luc_menu_seek(menu, menu->cursor + direction, direction);
    const bool is_far =
        next < 0 || next < bar->first - bar->shown || next >= bar->first + 2 * bar->shown;
    if (is_far && luc_scroll_bar_limit(bar, bar->first + direction) != bar->first) {
        scroll_to(menu, bar, bar->first + direction);
        return;
    }
    if (next < 0 && may_wrap) {
        next = luc_menu_seek(menu, direction > 0 ? 0 : menu->count - 1, direction);
        bar->first = luc_scroll_bar_limit(bar, direction > 0 ? 0 : menu->count);
    }
    if (next < 0)
        return;
    menu->cursor = next;
    menu->first_row = bar->first = luc_scroll_bar_reveal(bar, next);
}

static void turn_page(luc_menu *menu, luc_scroll_bar *bar, int32_t direction)
{
    const int32_t aim = luc_clamp(menu->cursor + direction * bar->shown, 0, menu->count - 1);
    const int32_t next = luc_menu_seek(menu, aim, -direction);
    scroll_to(menu, bar, bar->first + direction * bar->shown);
    if (is_shown(bar, next))
        menu->cursor = next;
}

static luc_ui_event obey_keys(luc_menu *menu, luc_scroll_bar *bar, const luc_intent *intent)
{
    if (intent->step.y)
        move_cursor(menu, bar, intent->step.y, !intent->is_repeat);
    else if (intent->page_step)
        turn_page(menu, bar, intent->page_step);
    if (menu->cursor < 0 || !(intent->confirms || (intent->step.x && !intent->step.y)))
        return LUC_UI_NOTHING;
    if (!is_shown(bar, menu->cursor)) {
        menu->first_row = bar->first = luc_scroll_bar_reveal(bar, menu->cursor);
        return LUC_UI_NOTHING;
    }
    luc_menu_item *item = &menu->entries[menu->cursor].item;
    if (intent->confirms)
        return activate(item);
    if (item->kind == LUC_MENU_TOGGLE && intent->is_repeat)
        return LUC_UI_NOTHING;
    return step_value(item, intent->step.x);
}

/* To the nearest step, or to the highest value, which need not be on one. */
static luc_ui_event slide(luc_menu_item *item, luc_rect track, int32_t x)
{
    const int64_t along = luc_clamp(x - track.x, 0, track.width);
    const int64_t range = (int64_t)item->high - item->low;
    const int64_t steps =
        (2 * along * range / track.width + item->step) / (2 * (int64_t)item->step);
    return set_value(item, along == track.width ? item->high : item->low + steps * item->step);
}

static int32_t item_under(const luc_menu *menu, const luc_menu_layout *layout, luc_point point)
{
    if (!luc_rect_has(layout->list, point))
        return -1;
    const int32_t index = layout->bar.first + (point.y - layout->list.y) / menu->ui->measures.row;
    return luc_menu_can_select(menu, index) ? index : -1;
}

static luc_ui_event obey_pointer(luc_menu *menu, luc_menu_layout *layout, const luc_intent *intent)
{
    const luc_grip *grip = &menu->grip;
    const int32_t under = item_under(menu, layout, intent->pointer);
    if (under >= 0 && (intent->hovers || intent->presses))
        menu->cursor = under;
    if (intent->presses)
        menu->first_row_at_press = layout->bar.first;
    if (menu->cursor >= 0) {
        luc_menu_item *item = &menu->entries[menu->cursor].item;
        const luc_menu_row row = luc_menu_row_of(menu, layout, menu->cursor);
        if (intent->presses)
            menu->is_sliding = under >= 0 && luc_rect_has(row.control, intent->pointer);
        menu->is_sliding &= item->kind == LUC_MENU_SLIDER && (intent->holds || intent->releases);
        if (menu->is_sliding)
            return slide(item, row.track, intent->pointer.x);

        const bool has_scrolled = layout->bar.first != menu->first_row_at_press;
        if (under >= 0 && !has_scrolled && luc_intent_taps(intent, grip, row.whole)) {
            const luc_rect back = {row.control.x, row.control.y, row.control.width / 2,
                                   row.control.height};
            return item->kind == LUC_MENU_CHOICE && luc_rect_has(back, intent->pointer)
                       ? step_value(item, -1)
                       : activate(item);
        }
    }
    if (intent->holds && grip->has_dragged && luc_rect_has(layout->list, grip->pressed_at)) {
        const int32_t rows = (grip->pressed_at.y - intent->pointer.y) / menu->ui->measures.row;
        scroll_to(menu, &layout->bar, menu->first_row_at_press + rows);
    } else {
        scroll_to(menu, &layout->bar, luc_scroll_bar_update(&layout->bar, intent, grip));
    }
    return LUC_UI_NOTHING;
}

luc_ui_event luc_menu_update(luc_menu *menu)
{
    const luc_ui *ui = menu->ui;
    const luc_intent intent = luc_intent_read(ui, &menu->grip);
    luc_menu_measure(&menu->widths, menu);
    luc_menu_layout layout = luc_menu_lay_out(menu);
    if (menu->can_cancel) {
        luc_ui_claim_escape(ui);
        if (intent.goes_back || luc_intent_taps(&intent, &menu->grip, layout.close))
            return luc_ui_announce(ui, LUC_UI_CANCELLED);
    }
    const int32_t cursor_before = menu->cursor;
    luc_ui_event event = obey_pointer(menu, &layout, &intent);
    if (!event && !menu->is_sliding)
        event = obey_keys(menu, &layout.bar, &intent);
    if (!event && menu->cursor != cursor_before)
        luc_ui_play(ui, ui->theme.move_sound);
    return luc_ui_announce(ui, event);
}
