/* What an inventory holds. */
#include "ui/inventory.h"

#include "base/context.h"
#include "base/letter_case.h"
#include "base/suggestion.h"

enum {
    DEFAULT_STACK_LIMIT = 99,
    MOST_KINDS = 4096
};

luc_inventory *luc_inventory_create(luc_ui *ui, int32_t columns, int32_t rows, luc_error *err)
{
    if (columns < 1 || rows < 1 || (int64_t)columns * rows > LUC_MAX_INVENTORY_SLOTS) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "an inventory has from 1 to %d slots, not %d by %d",
                      LUC_MAX_INVENTORY_SLOTS, (int)columns, (int)rows);
        return NULL;
    }
    const int32_t count = columns * rows;
    luc_inventory *inventory =
        luc_alloc_zeroed(ui->ctx, 1, sizeof *inventory + (size_t)count * sizeof(luc_stack), err);
    if (!inventory)
        return NULL;
    inventory->ui = ui;
    inventory->place = luc_ui_middle(ui);
    inventory->columns = columns;
    inventory->slot_count = count;
    inventory->lifted = inventory->pressed = -1;
    return inventory;
}

void luc_inventory_destroy(luc_inventory *inventory)
{
    if (!inventory)
        return;
    luc_context *ctx = inventory->ui->ctx;
    for (size_t index = 0; index < inventory->kind_count; index++)
        luc_free(ctx, inventory->kinds[index].texts);
    luc_free(ctx, inventory->kinds);
    luc_free(ctx, inventory->title);
    luc_free(ctx, inventory);
}

bool luc_inventory_set_title(luc_inventory *inventory, const char *title, luc_error *err)
{
    return luc_ui_keep_text(inventory->ui->ctx, &inventory->title, title, err);
}

void luc_inventory_place(luc_inventory *inventory, const luc_ui_place *place)
{
    inventory->place = place ? *place : luc_ui_middle(inventory->ui);
}

/* -1 if there is none. */
static int32_t find_kind(const luc_inventory *inventory, const char *name)
{
    for (size_t index = 0; name && index < inventory->kind_count; index++) {
        if (luc_texts_are_alike(inventory->kinds[index].item.name, name))
            return (int32_t)index;
    }
    return -1;
}

static bool make_kind(luc_context *ctx, luc_item_kind *kind, luc_item item, luc_error *err)
{
    item.title = item.title && *item.title ? item.title : item.name;
    item.description = item.description ? item.description : "";
    item.stack_limit = item.stack_limit ? item.stack_limit : DEFAULT_STACK_LIMIT;
    size_t size_bytes = 0;
    if (!luc_ui_count_text(&size_bytes, item.name, err) ||
        !luc_ui_count_text(&size_bytes, item.title, err) ||
        !luc_ui_count_text(&size_bytes, item.description, err))
        return false;
    char *block = luc_alloc(ctx, size_bytes, 1, err), *room = block;
    if (!block)
        return false;
    item.name = luc_ui_pack_text(&room, item.name);
    item.title = luc_ui_pack_text(&room, item.title);
    item.description = luc_ui_pack_text(&room, item.description);
    luc_free(ctx, kind->texts);
    *kind = (luc_item_kind){item, block};
    return true;
}

bool luc_inventory_define(luc_inventory *inventory, const luc_item *item, luc_error *err)
{
    luc_context *ctx = inventory->ui->ctx;
    if (!item->name || !*item->name)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "an item needs a name");
    if (item->stack_limit < 0 || item->stack_limit > LUC_MAX_STACK)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "a stack of '%s' can hold from 1 to %d, not %d",
                             item->name, LUC_MAX_STACK, (int)item->stack_limit);
    const int32_t known = find_kind(inventory, item->name);
    if (known >= 0)
        return make_kind(ctx, &inventory->kinds[known], *item, err);
    if (inventory->kind_count == MOST_KINDS)
        return luc_error_set(err, LUC_ERR_LIMIT, "an inventory knows at most %d kinds of item",
                             MOST_KINDS);

    const luc_item given = *item; /* It may be among the kinds, which are about to move. */
    luc_item_kind *kinds = luc_grow(ctx, inventory->kinds, &inventory->kind_capacity,
                                    inventory->kind_count + 1, sizeof *kinds, err);
    if (!kinds)
        return false;
    inventory->kinds = kinds;
    kinds[inventory->kind_count].texts = NULL;
    if (!make_kind(ctx, &kinds[inventory->kind_count], given, err))
        return false;
    inventory->kind_count++;
    return true;
}

const luc_item *luc_inventory_find(const luc_inventory *inventory, const char *name, luc_error *err)
{
    const int32_t kind = find_kind(inventory, name);
    if (kind >= 0)
        return &inventory->kinds[kind].item;
    luc_suggestion suggestion = {.wanted = name ? name : ""};
    for (size_t index = 0; err && index < inventory->kind_count; index++)
        luc_suggestion_consider(&suggestion, inventory->kinds[index].item.name);
    luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no item called '%s'%s", suggestion.wanted,
                  luc_suggestion_text(&suggestion));
    if (!suggestion.best)
        luc_error_suggest(err, "define it first");
    return NULL;
}

static int32_t held_in(const luc_stack *stack, int32_t kind)
{
    return stack->kind == kind ? stack->count : 0;
}

static int32_t room_in(const luc_inventory *inventory, const luc_stack *stack, int32_t kind)
{
    if (kind < 0 || (stack->count > 0 && stack->kind != kind))
        return 0;
    return luc_max(inventory->kinds[kind].item.stack_limit - stack->count, 0);
}

/* These two return how many they could. */
static int32_t put(const luc_inventory *inventory, luc_stack *stack, int32_t kind, int32_t count)
{
    count = luc_clamp(count, 0, room_in(inventory, stack, kind));
    if (count > 0)
        *stack = (luc_stack){kind, stack->count + count};
    return count;
}

static int32_t take(luc_stack *stack, int32_t kind, int32_t count)
{
    count = luc_clamp(count, 0, held_in(stack, kind));
    stack->count -= count;
    if (stack->count == 0)
        stack->kind = 0;
    return count;
}

int32_t luc_inventory_add(luc_inventory *inventory, const char *name, int32_t count)
{
    const int32_t kind = find_kind(inventory, name);
    int32_t added = 0;
    for (int32_t slot = 0; slot < inventory->slot_count && added < count; slot++) {
        if (inventory->slots[slot].count > 0)
            added += put(inventory, &inventory->slots[slot], kind, count - added);
    }
    for (int32_t slot = 0; slot < inventory->slot_count && added < count; slot++)
        added += put(inventory, &inventory->slots[slot], kind, count - added);
    return added;
}

int32_t luc_inventory_remove(luc_inventory *inventory, const char *name, int32_t count)
{
    const int32_t kind = find_kind(inventory, name);
    int32_t removed = take(&inventory->slots[inventory->cursor], kind, count);
    for (int32_t slot = inventory->slot_count - 1; slot >= 0 && removed < count; slot--)
        removed += take(&inventory->slots[slot], kind, count - removed);
    return removed;
}

int32_t luc_inventory_count(const luc_inventory *inventory, const char *name)
{
    const int32_t kind = find_kind(inventory, name);
    int32_t count = 0;
    for (int32_t slot = 0; slot < inventory->slot_count; slot++)
        count += held_in(&inventory->slots[slot], kind);
    return count;
}

int32_t luc_inventory_room(const luc_inventory *inventory, const char *name)
{
    const int32_t kind = find_kind(inventory, name);
    int32_t room = 0;
    for (int32_t slot = 0; slot < inventory->slot_count; slot++)
        room += room_in(inventory, &inventory->slots[slot], kind);
    return room;
}

int32_t luc_inventory_slot_count(const luc_inventory *inventory)
{
    return inventory->slot_count;
}

static bool has_slot(const luc_inventory *inventory, int32_t slot)
{
    return slot >= 0 && slot < inventory->slot_count;
}

const luc_item *luc_inventory_slot(const luc_inventory *inventory, int32_t slot, int32_t *count)
{
    const luc_stack stack = has_slot(inventory, slot) ? inventory->slots[slot] : (luc_stack){0};
    if (count)
        *count = stack.count;
    return stack.count > 0 ? &inventory->kinds[stack.kind].item : NULL;
}

void luc_inventory_set_slot(luc_inventory *inventory, int32_t slot, const char *name, int32_t count)
{
    if (!has_slot(inventory, slot))
        return;
    inventory->slots[slot] = (luc_stack){0};
    put(inventory, &inventory->slots[slot], find_kind(inventory, name), count);
}

void luc_inventory_move(luc_inventory *inventory, int32_t from, int32_t to)
{
    if (!has_slot(inventory, from) || !has_slot(inventory, to) || from == to)
        return;
    luc_stack *source = &inventory->slots[from], *target = &inventory->slots[to];
    const luc_stack moved = *source;
    if (moved.count > 0 && target->count > 0 && room_in(inventory, target, moved.kind) > 0) {
        take(source, moved.kind, put(inventory, target, moved.kind, moved.count));
    } else {
        *source = *target;
        *target = moved;
    }
}

int32_t luc_inventory_cursor(const luc_inventory *inventory)
{
    return inventory->cursor;
}
