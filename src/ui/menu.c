/* A menu's items. */
#include "ui/menu.h"

#include "base/context.h"

enum {
    DEFAULT_HIGH = 100,
    DEFAULT_STEP_COUNT = 20,
    MOST_MENU_MIB = 1 /* Any change has all of it measured again. */
};

luc_menu *luc_menu_create(luc_ui *ui, luc_error *err)
{
    luc_menu *menu = luc_alloc(ui->ctx, 1, sizeof *menu, err);
    if (menu)
        *menu = (luc_menu){.ui = ui,
                           .area = luc_ui_area(ui),
                           .place = luc_ui_middle(ui),
                           .can_cancel = true,
                           .cursor = -1};
    return menu;
}

void luc_menu_clear(luc_menu *menu)
{
    while (menu->count > 0)
        luc_free(menu->ui->ctx, menu->entries[--menu->count].texts);
    menu->text_bytes = 0;
    menu->cursor = -1;
    menu->first_row = 0;
    menu->widths.theme_version = 0;
}

void luc_menu_destroy(luc_menu *menu)
{
    if (!menu)
        return;
    luc_menu_clear(menu);
    luc_free(menu->ui->ctx, menu->entries);
    luc_free(menu->ui->ctx, menu->title);
    luc_free(menu->ui->ctx, menu);
}

bool luc_menu_set_title(luc_menu *menu, const char *title, luc_error *err)
{
    return luc_ui_keep_text(menu->ui->ctx, &menu->title, title, err);
}

void luc_menu_place(luc_menu *menu, const luc_ui_place *place)
{
    menu->place = place ? *place : luc_ui_middle(menu->ui);
}

void luc_menu_allow_cancel(luc_menu *menu, bool is_allowed)
{
    menu->can_cancel = is_allowed;
}

static bool complete_slider(luc_menu_item *item, luc_error *err)
{
    if (item->low == 0 && item->high == 0)
        item->high = DEFAULT_HIGH;
    if (item->low >= item->high || item->step < 0)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "the slider '%s' must go upwards, not from %d to %d in steps of %d",
                             item->text, (int)item->low, (int)item->high, (int)item->step);
    if (!item->step)
        item->step =
            luc_clamp64(((int64_t)item->high - item->low) / DEFAULT_STEP_COUNT, 1, INT32_MAX);
    return true;
}

static bool complete(luc_menu_item *item, luc_error *err)
{
    if (!item->text)
        item->text = "";
    if ((unsigned)item->kind > LUC_MENU_LABEL)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "there is no kind of menu item numbered %d",
                             (int)item->kind);
    if (item->kind != LUC_MENU_CHOICE)
        item->choices = NULL;
    if (item->kind == LUC_MENU_SLIDER) {
        if (!complete_slider(item, err))
            return false;
    } else {
        int32_t count = item->kind == LUC_MENU_TOGGLE ? 2 : item->kind != LUC_MENU_CHOICE;
        while (item->choices && item->choices[count])
            count++;
        if (count == 0)
            return luc_error_set(err, LUC_ERR_ARGUMENT, "the item '%s' needs at least one choice",
                                 item->text);
        item->low = 0;
        item->high = count - 1;
        item->step = 1;
    }
    item->value = luc_clamp(item->value, item->low, item->high);
    return true;
}

static bool count_texts(size_t *size_bytes, const luc_menu_item *item, luc_error *err)
{
    for (const char *const *choice = item->choices; choice && *choice; choice++) {
        if (!luc_ui_count_text(size_bytes, *choice, err))
            return false;
    }
    return luc_ui_count_text(size_bytes, item->text, err) &&
           luc_ui_count_text(size_bytes, item->detail, err) &&
           luc_ui_count_text(size_bytes, item->help, err);
}

/* Replaces what is in an entry, which is zeroed if it is new. */
static bool fill_entry(luc_menu *menu, luc_menu_entry *entry, luc_menu_item item, luc_error *err)
{
    size_t text_bytes = 0;
    if (!complete(&item, err) || !count_texts(&text_bytes, &item, err))
        return false;
    const size_t all_bytes = menu->text_bytes - entry->text_bytes + text_bytes;
    if (all_bytes > MOST_MENU_MIB << 20)
        return luc_error_set(err, LUC_ERR_LIMIT, "a menu's texts can take at most %d MiB in all",
                             MOST_MENU_MIB);
    const size_t choice_count = item.choices ? (size_t)item.high + 1 : 0;
    const char **choices =
        luc_alloc_zeroed(menu->ui->ctx, (choice_count + 1) * sizeof(char *) + text_bytes, 1, err);
    if (!choices)
        return false;

    char *room = (char *)(choices + choice_count + 1);
    for (size_t index = 0; index < choice_count; index++)
        choices[index] = luc_ui_pack_text(&room, item.choices[index]);
    item.choices = choice_count ? choices : NULL;
    item.text = luc_ui_pack_text(&room, item.text);
    item.detail = luc_ui_pack_text(&room, item.detail);
    item.help = luc_ui_pack_text(&room, item.help);
    luc_free(menu->ui->ctx, entry->texts);
    *entry = (luc_menu_entry){item, choices, text_bytes};
    menu->text_bytes = all_bytes;
    menu->widths.theme_version = 0;
    return true;
}

bool luc_menu_add(luc_menu *menu, const luc_menu_item *item, luc_error *err)
{
    luc_context *ctx = menu->ui->ctx;
    if (menu->count == LUC_MAX_MENU_ITEMS)
        return luc_error_set(err, LUC_ERR_LIMIT,
                             "a menu has at most %d items; is one added in every tick?",
                             LUC_MAX_MENU_ITEMS);
    const luc_menu_item given = *item; /* It may be among the entries, which are about to move. */
    luc_menu_entry *entries = luc_grow(ctx, menu->entries, &menu->capacity, (size_t)menu->count + 1,
                                       sizeof *entries, err);
    if (!entries)
        return false;
    menu->entries = entries;
    entries[menu->count] = (luc_menu_entry){0};
    if (!fill_entry(menu, &entries[menu->count], given, err))
        return false;
    menu->count++;
    if (menu->cursor < 0 && luc_menu_can_select(menu, menu->count - 1))
        menu->cursor = menu->count - 1;
    return true;
}

bool luc_menu_set_item(luc_menu *menu, int32_t index, const luc_menu_item *item, luc_error *err)
{
    if (!luc_menu_item_at(menu, index))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "the menu has %d items, and none numbered %d",
                             (int)menu->count, (int)index);
    if (!fill_entry(menu, &menu->entries[index], *item, err))
        return false;
    if (!luc_menu_can_select(menu, menu->cursor))
        luc_menu_set_cursor(menu, menu->cursor);
    return true;
}

const luc_menu_item *luc_menu_item_at(const luc_menu *menu, int32_t index)
{
    return index >= 0 && index < menu->count ? &menu->entries[index].item : NULL;
}

int32_t luc_menu_count(const luc_menu *menu)
{
    return menu->count;
}

bool luc_menu_can_select(const luc_menu *menu, int32_t index)
{
    const luc_menu_item *item = luc_menu_item_at(menu, index);
    return item && item->kind != LUC_MENU_LABEL && !item->is_disabled;
}

int32_t luc_menu_seek(const luc_menu *menu, int32_t start, int32_t direction)
{
    for (int32_t index = start; index >= 0 && index < menu->count; index += direction) {
        if (luc_menu_can_select(menu, index))
            return index;
    }
    return -1;
}

int32_t luc_menu_cursor(const luc_menu *menu)
{
    return menu->cursor;
}

void luc_menu_set_cursor(luc_menu *menu, int32_t index)
{
    index = luc_clamp(index, 0, menu->count - 1);
    const int32_t next = luc_menu_seek(menu, index, 1);
    menu->cursor = next >= 0 ? next : luc_menu_seek(menu, index, -1);
    menu->is_sliding = false;
    const luc_menu_layout layout = luc_menu_lay_out(menu);
    menu->first_row = luc_scroll_bar_reveal(&layout.bar, menu->cursor);
}
