#include "ui/keeping.h"

#include "base/stash.h"
#include "ui/inventory.h"

void luc_ui_keep_theme(luc_ui *ui, luc_stash *stash)
{
    luc_theme theme = ui->theme;
    LUC_STASH(stash, "scale", &theme.scale);
    LUC_STASH(stash, "text", &theme.text);
    LUC_STASH(stash, "disabled", &theme.disabled);
    LUC_STASH(stash, "accent", &theme.accent);
    LUC_STASH(stash, "highlight", &theme.highlight);
    LUC_STASH(stash, "background", &theme.background);
    LUC_STASH(stash, "border", &theme.border);
    LUC_STASH(stash, "shade", &theme.shade);
    LUC_STASH(stash, "letters_per_second", &theme.letters_per_second);
    if (stash->is_loading)
        luc_ui_set_theme(ui, &theme);
}

static void keep_pointer(luc_stash *stash, const char *name, luc_point *point)
{
    LUC_STASH(stash, name, point);
    *point =
        (luc_point){luc_clamp(point->x, 0, LUC_MAX_SIDE), luc_clamp(point->y, 0, LUC_MAX_SIDE)};
}

static void keep_grip(luc_stash *stash, luc_grip *grip)
{
    luc_stash_enter(stash, "input");
    LUC_STASH(stash, "next_tick", &grip->next_tick);
    keep_pointer(stash, "pointer", &grip->pointer);
    keep_pointer(stash, "pressed_at", &grip->pressed_at);
    LUC_STASH(stash, "held_ticks", &grip->held_ticks);
    LUC_STASH(stash, "is_down", &grip->is_down);
    LUC_STASH(stash, "has_dragged", &grip->has_dragged);
    LUC_STASH(stash, "may_repeat", &grip->may_repeat);
    luc_stash_leave(stash);
}

static luc_align keep_align(luc_stash *stash, const char *name, luc_align align)
{
    static const char *const names[] = {"start", "center", "end", NULL};
    const bool is_known = (unsigned)align <= LUC_ALIGN_END;
    return (luc_align)luc_stash_choice(stash, name, is_known ? align : LUC_ALIGN_START, names);
}

static void keep_heading(luc_stash *stash, char **title, luc_ui_place *place)
{
    const char *text = luc_stash_text(stash, "title", *title);
    if (text != *title)
        luc_ui_keep_text(stash->ctx, title, text, luc_stash_error(stash));
    LUC_STASH(stash, "at", &place->at);
    place->align = keep_align(stash, "align", place->align);
    place->vertical_align = keep_align(stash, "vertical_align", place->vertical_align);
}

static int32_t keep_index(luc_stash *stash, const char *name, int32_t index, int32_t least)
{
    return (int32_t)luc_stash_range(stash, name, index, least, LUC_MAX_MENU_ITEMS);
}

void luc_menu_keep_position(luc_menu *menu, luc_stash *stash, const char *name)
{
    luc_stash_enter(stash, name);
    menu->cursor = keep_index(stash, "cursor", menu->cursor, -1);
    menu->first_row = keep_index(stash, "first_row", menu->first_row, 0);
    menu->first_row_at_press = keep_index(stash, "first_row_at_press", menu->first_row_at_press, 0);
    LUC_STASH(stash, "is_sliding", &menu->is_sliding);
    keep_grip(stash, &menu->grip);
    luc_stash_leave(stash);
    if (stash->is_loading && !luc_menu_can_select(menu, menu->cursor))
        luc_menu_set_cursor(menu, menu->cursor);
}

/* They end in NULL. What is loaded lasts as long as the stash. */
static const char *const *keep_texts(luc_stash *stash, const char *name, const char *const *texts)
{
    const size_t count = luc_stash_enter_list(stash, name, 0);
    const char **loaded =
        count ? luc_arena_alloc(&stash->arena, count + 1, sizeof *loaded, luc_stash_error(stash))
              : NULL;
    for (size_t index = 0; loaded && index < count; index++)
        loaded[index] = luc_stash_text(stash, NULL, NULL);
    for (size_t index = 0; texts && texts[index]; index++)
        luc_stash_text(stash, NULL, texts[index]);
    luc_stash_leave(stash);
    return loaded ? loaded : texts;
}

static void keep_item(luc_stash *stash, luc_menu_item *item)
{
    static const char *const kinds[] = {"button", "toggle", "choice", "slider", "label", NULL};
    luc_stash_enter(stash, NULL);
    item->kind = (luc_menu_kind)luc_stash_choice(stash, "kind", item->kind, kinds);
    item->text = luc_stash_text(stash, "text", item->text);
    item->detail = luc_stash_text(stash, "detail", item->detail);
    item->help = luc_stash_text(stash, "help", item->help);
    LUC_STASH(stash, "is_disabled", &item->is_disabled);
    LUC_STASH(stash, "value", &item->value);
    if (item->kind == LUC_MENU_CHOICE)
        item->choices = keep_texts(stash, "choices", item->choices);
    if (item->kind == LUC_MENU_SLIDER) {
        LUC_STASH(stash, "low", &item->low);
        LUC_STASH(stash, "high", &item->high);
        LUC_STASH(stash, "step", &item->step);
    }
    luc_stash_leave(stash);
}

void luc_stash_menu(luc_stash *stash, const char *name, luc_menu *menu)
{
    if (luc_stash_enter(stash, name)) {
        keep_heading(stash, &menu->title, &menu->place);
        LUC_STASH(stash, "can_cancel", &menu->can_cancel);
        if (stash->is_loading)
            luc_menu_clear(menu);
        const size_t count = luc_stash_enter_list(stash, "items", (size_t)menu->count);
        for (size_t index = 0; index < count && !luc_stash_has_failed(stash); index++) {
            luc_menu_item item = stash->is_loading ? (luc_menu_item){0} : menu->entries[index].item;
            keep_item(stash, &item);
            if (stash->is_loading)
                luc_menu_add(menu, &item, luc_stash_error(stash));
        }
        luc_stash_leave(stash);
        luc_menu_keep_position(menu, stash, "position");
    }
    luc_stash_leave(stash);
}

static void keep_progress(luc_dialogue *dialogue, luc_stash *stash)
{
    LUC_STASH(stash, "typed", &dialogue->typed_count);
    LUC_STASH(stash, "typing_share", &dialogue->typing_share);
    keep_grip(stash, &dialogue->grip);
    if (dialogue->choices)
        luc_menu_keep_position(dialogue->choices, stash, "position");
}

void luc_dialogue_save(luc_dialogue *dialogue, luc_stash *stash)
{
    luc_stash_text(stash, "speaker", dialogue->speaker);
    luc_stash_text(stash, "text", dialogue->text);
    luc_stash_enter_list(stash, "choices", 0);
    for (int32_t index = 0; dialogue->choices && index < dialogue->choices->count; index++)
        luc_stash_text(stash, NULL, dialogue->choices->entries[index].item.text);
    luc_stash_leave(stash);
    keep_progress(dialogue, stash);
}

luc_dialogue *luc_dialogue_load(luc_ui *ui, const luc_sprite *portrait, luc_stash *stash)
{
    luc_speech speech = {.portrait = portrait};
    speech.speaker = luc_stash_text(stash, "speaker", NULL);
    speech.text = luc_stash_text(stash, "text", NULL);
    speech.choices = keep_texts(stash, "choices", NULL);
    luc_dialogue *dialogue = luc_dialogue_create(ui, &speech, luc_stash_error(stash));
    if (dialogue)
        keep_progress(dialogue, stash);
    return dialogue;
}

static void keep_kind(luc_stash *stash, luc_item *item)
{
    luc_stash_enter(stash, NULL);
    item->name = luc_stash_text(stash, "name", item->name);
    item->title = luc_stash_text(stash, "title", item->title);
    item->description = luc_stash_text(stash, "description", item->description);
    LUC_STASH(stash, "stack_limit", &item->stack_limit);
    luc_stash_leave(stash);
}

/* They are defined in another inventory first, while this one still knows its icons. */
static void load_kinds(luc_inventory *inventory, luc_stash *stash, size_t count)
{
    luc_inventory *spare = luc_inventory_create(inventory->ui, 1, 1, luc_stash_error(stash));
    if (!spare)
        return;
    for (size_t index = 0; index < count && !luc_stash_has_failed(stash); index++) {
        luc_item item = {0};
        keep_kind(stash, &item);
        const luc_item *old = luc_inventory_find(inventory, item.name, NULL);
        item.icon = old ? old->icon : NULL;
        luc_inventory_define(spare, &item, luc_stash_error(stash));
    }
    if (!luc_stash_has_failed(stash)) {
        luc_item_kind *const old_kinds = inventory->kinds;
        const size_t old_count = inventory->kind_count;
        inventory->kinds = spare->kinds;
        inventory->kind_count = spare->kind_count;
        inventory->kind_capacity = spare->kind_capacity;
        spare->kinds = old_kinds;
        spare->kind_count = old_count;
        for (int32_t slot = 0; slot < inventory->slot_count; slot++)
            inventory->slots[slot] = (luc_stack){0};
    }
    luc_inventory_destroy(spare);
}

static void keep_kinds(luc_inventory *inventory, luc_stash *stash)
{
    const size_t count = luc_stash_enter_list(stash, "kinds", inventory->kind_count);
    if (stash->is_loading)
        load_kinds(inventory, stash, count);
    for (size_t index = 0; !stash->is_loading && index < count; index++)
        keep_kind(stash, &inventory->kinds[index].item);
    luc_stash_leave(stash);
}

/* Each slot that is not empty is stored as its number, its kind's and a count. */
static void keep_stack(luc_inventory *inventory, luc_stash *stash, int32_t slot)
{
    luc_stack stack = inventory->slots[slot];
    slot = (int32_t)luc_stash_range(stash, NULL, slot, 0, LUC_MAX_INVENTORY_SLOTS - 1);
    stack.kind =
        (int32_t)luc_stash_range(stash, NULL, stack.kind, 0, (int64_t)inventory->kind_count - 1);
    stack.count = (int32_t)luc_stash_range(stash, NULL, stack.count, 1, LUC_MAX_STACK);
    if (!luc_stash_has_failed(stash) && slot < inventory->slot_count)
        inventory->slots[slot] = stack;
}

static void keep_stacks(luc_inventory *inventory, luc_stash *stash)
{
    const size_t count = luc_stash_enter_list(stash, "stacks", 0);
    for (size_t index = 0; index < count / 3; index++)
        keep_stack(inventory, stash, 0);
    for (int32_t slot = 0; !stash->is_loading && slot < inventory->slot_count; slot++) {
        if (inventory->slots[slot].count > 0)
            keep_stack(inventory, stash, slot);
    }
    luc_stash_leave(stash);
}

/* A slot that this one lacks becomes `none`. */
static void keep_slot(const luc_inventory *inventory, luc_stash *stash, const char *name,
                      int32_t *slot, int32_t none)
{
    const int64_t stored = luc_stash_range(stash, name, *slot, none, LUC_MAX_INVENTORY_SLOTS);
    *slot = stored < inventory->slot_count ? (int32_t)stored : none;
}

void luc_stash_inventory(luc_stash *stash, const char *name, luc_inventory *inventory)
{
    if (luc_stash_enter(stash, name)) {
        keep_heading(stash, &inventory->title, &inventory->place);
        keep_kinds(inventory, stash);
        keep_stacks(inventory, stash);
        keep_slot(inventory, stash, "cursor", &inventory->cursor, 0);
        keep_slot(inventory, stash, "lifted", &inventory->lifted, -1);
        keep_slot(inventory, stash, "pressed", &inventory->pressed, -1);
        inventory->first_row = keep_index(stash, "first_row", inventory->first_row, 0);
        LUC_STASH(stash, "was_selected", &inventory->was_selected);
        keep_grip(stash, &inventory->grip);
    }
    luc_stash_leave(stash);
}
