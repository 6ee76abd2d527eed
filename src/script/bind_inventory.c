/* Inventories. */
#include <string.h>

#include "script/bind_interface.h"
#include "ui/inventory.h"

enum {
    ICONS_SLOT, /* An array, in the order of the kinds. */
    SLOT_COUNT
};

enum {
    KIND_BYTES = 128,
    INVENTORY_BYTES = 1280, /* With the longest title. */
    UPDATE_INSTRUCTIONS = 1000
};

static luc_script_widget *widget_of(luc_value inventory)
{
    return luc_value_data(inventory, &luc_inventory_class);
}

static luc_inventory *inventory_of(const luc_call *call)
{
    return widget_of(call->self)->inventory;
}

static bool may_change(const luc_call *call)
{
    return luc_script_may_change(call, "change an inventory");
}

static bool new_inventory(luc_call *call)
{
    if (!luc_script_may_grow(call, "make an inventory") ||
        !luc_value_new_object(call->vm, &luc_inventory_class, &call->result))
        return false;
    luc_script_widget *widget = widget_of(call->result);
    luc_error err;
    widget->inventory = luc_inventory_create(luc_script_ui(call), luc_value_long(call->args[0]),
                                             luc_value_long(call->args[1]), &err);
    if (!widget->inventory ||
        !luc_inventory_set_title(widget->inventory, luc_script_text(call, 2), &err))
        return luc_script_raise(call, &err);
    const size_t slot_count = (size_t)widget->inventory->slot_count;
    luc_script_weigh(call, widget, INVENTORY_BYTES + slot_count * sizeof(luc_stack), 0);
    return luc_basic_charge(call->vm, slot_count);
}

static size_t weight_of(const luc_item *item)
{
    return item ? KIND_BYTES + strlen(item->name) + strlen(item->title) + strlen(item->description)
                : 0;
}

static bool charge_search(const luc_call *call)
{
    const luc_inventory *inventory = inventory_of(call);
    return luc_basic_charge(call->vm, 4 * inventory->kind_count + (uint64_t)inventory->slot_count);
}

/* The old icon is kept until the kind no longer borrows it. */
static bool define(luc_call *call)
{
    luc_inventory *inventory = inventory_of(call);
    luc_value icon = call->args[1];
    luc_item item = {.name = luc_script_text(call, 0),
                     .description = luc_script_text(call, 2),
                     .stack_limit = luc_value_long(call->args[3]),
                     .title = luc_script_text(call, 4)};
    if (!luc_script_may_grow(call, "change an inventory") || !charge_search(call) ||
        !luc_script_hold_any_sprite(call, &icon, &item.icon))
        return false;
    const luc_item *old = luc_inventory_find(inventory, item.name, NULL);
    const size_t index =
        old ? (size_t)((const luc_item_kind *)old - inventory->kinds) : inventory->kind_count;
    const size_t lost_bytes = weight_of(old);
    const luc_value old_icons = luc_value_slot(call->self, ICONS_SLOT);
    if (!luc_script_set_held(call, call->self, ICONS_SLOT, index, icon))
        return false;
    luc_error err;
    if (!luc_inventory_define(inventory, &item, &err)) {
        luc_value_set_slot(call->vm, call->self, ICONS_SLOT, old_icons);
        return luc_script_raise(call, &err);
    }
    luc_script_weigh(call, widget_of(call->self), weight_of(&inventory->kinds[index].item),
                     lost_bytes);
    return true;
}

/* The name of a defined kind; else NULL, with an error raised. */
static const char *kind_of(const luc_call *call, size_t argument)
{
    const char *name = luc_script_text(call, argument);
    luc_error err;
    return charge_search(call) && (luc_inventory_find(inventory_of(call), name, &err) ||
                                   luc_script_refuse_name(call, &err))
               ? name
               : NULL;
}

static bool check_count(const luc_call *call, size_t argument)
{
    const int32_t count = luc_value_long(call->args[argument]);
    return count >= 0 || luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                                         "a count cannot be negative, as %d is", (int)count);
}

static bool transfer(luc_call *call, int32_t (*move)(luc_inventory *, const char *, int32_t))
{
    const char *name = may_change(call) && check_count(call, 1) ? kind_of(call, 0) : NULL;
    return name && luc_script_give_long(
                       call, move(inventory_of(call), name, luc_value_long(call->args[1])));
}

static bool add(luc_call *call)
{
    return transfer(call, luc_inventory_add);
}

static bool remove_items(luc_call *call)
{
    return transfer(call, luc_inventory_remove);
}

static bool count(luc_call *call)
{
    const char *name = kind_of(call, 0);
    return name && luc_script_give_long(call, luc_inventory_count(inventory_of(call), name));
}

static bool room(luc_call *call)
{
    const char *name = kind_of(call, 0);
    return name && luc_script_give_long(call, luc_inventory_room(inventory_of(call), name));
}

static bool read_slot(const luc_call *call, size_t argument, int32_t *slot)
{
    const int32_t slot_count = luc_inventory_slot_count(inventory_of(call));
    *slot = luc_value_long(call->args[argument]);
    return (*slot >= 0 && *slot < slot_count) ||
           luc_basic_raise(call->vm, LUC_FAULT_SUBSCRIPT, "the slots go from 0 to %d, not %d",
                           (int)slot_count - 1, (int)*slot);
}

static bool give_name_at(luc_call *call, int32_t slot)
{
    const luc_item *item = luc_inventory_slot(inventory_of(call), slot, NULL);
    return luc_script_give_text(call, item ? item->name : "");
}

static bool item_at(luc_call *call)
{
    int32_t slot;
    return read_slot(call, 0, &slot) && give_name_at(call, slot);
}

static bool count_at(luc_call *call)
{
    int32_t slot, held;
    if (!read_slot(call, 0, &slot))
        return false;
    luc_inventory_slot(inventory_of(call), slot, &held);
    return luc_script_give_long(call, held);
}

static bool set_slot(luc_call *call)
{
    int32_t slot;
    const char *name = luc_script_text(call, 1);
    if (!may_change(call) || !read_slot(call, 0, &slot) || !check_count(call, 2) ||
        (*name && !kind_of(call, 1)))
        return false;
    luc_inventory_set_slot(inventory_of(call), slot, name, luc_value_long(call->args[2]));
    return true;
}

static bool move(luc_call *call)
{
    int32_t from, to;
    if (!may_change(call) || !read_slot(call, 0, &from) || !read_slot(call, 1, &to))
        return false;
    luc_inventory_move(inventory_of(call), from, to);
    return true;
}

static bool clear(luc_call *call)
{
    if (!may_change(call) || !charge_search(call))
        return false;
    for (int32_t slot = 0; slot < luc_inventory_slot_count(inventory_of(call)); slot++)
        luc_inventory_set_slot(inventory_of(call), slot, NULL, 0);
    return true;
}

static bool get_slot_count(luc_call *call)
{
    return luc_script_give_long(call, luc_inventory_slot_count(inventory_of(call)));
}

static bool get_cursor(luc_call *call)
{
    return luc_script_give_long(call, luc_inventory_cursor(inventory_of(call)));
}

static bool let_cursor(luc_call *call)
{
    int32_t slot;
    if (!may_change(call) || !read_slot(call, 0, &slot))
        return false;
    luc_inventory_set_cursor(inventory_of(call), slot);
    return luc_basic_charge(call->vm, UPDATE_INSTRUCTIONS);
}

static bool let_title(luc_call *call)
{
    luc_error err;
    return luc_script_may_grow(call, "change an inventory") &&
           (luc_inventory_set_title(inventory_of(call), luc_script_text(call, 0), &err) ||
            luc_script_raise(call, &err));
}

static bool place(luc_call *call)
{
    luc_ui_place read;
    const luc_ui_place *given;
    if (!luc_script_read_place(call, &read, &given))
        return false;
    luc_inventory_place(inventory_of(call), given);
    return true;
}

static bool update(luc_call *call)
{
    if (!may_change(call) || !luc_basic_charge(call->vm, UPDATE_INSTRUCTIONS))
        return false;
    const luc_ui_event event = luc_inventory_update(inventory_of(call));
    return event == LUC_UI_CHOSEN
               ? give_name_at(call, luc_inventory_cursor(inventory_of(call)))
               : luc_script_give_text(call, event == LUC_UI_CANCELLED ? "cancel" : "");
}

static bool draw(luc_call *call)
{
    luc_canvas *canvas = luc_script_widget_canvas(call);
    if (canvas)
        luc_draw_inventory(canvas, inventory_of(call));
    return canvas != NULL;
}

static bool show(luc_call *call)
{
    return luc_script_show(call, call->self);
}

static bool finish_loading(const luc_call *call, bool is_of_this_run)
{
    luc_script_widget *widget = widget_of(call->self);
    luc_inventory *inventory = widget->inventory;
    if (!is_of_this_run) {
        inventory->lifted = inventory->pressed = -1;
        inventory->grip = (luc_grip){0};
    }
    luc_script_weigh(call, widget,
                     INVENTORY_BYTES + (size_t)inventory->slot_count * sizeof(luc_stack), 0);
    size_t icon_count;
    const luc_value *icons = luc_value_items(luc_value_slot(call->self, ICONS_SLOT), &icon_count);
    for (size_t index = 0; index < inventory->kind_count; index++) {
        luc_item *item = &inventory->kinds[index].item;
        luc_script_weigh(call, widget, weight_of(item), 0);
        if (index < icon_count && !luc_script_borrow_sprite(call, icons[index], &item->icon))
            return false;
    }
    return true;
}

static bool keep(luc_call *call, luc_stash *stash)
{
    luc_script_widget *widget = widget_of(call->self);
    int32_t columns = widget->inventory ? widget->inventory->columns : 1;
    int32_t rows = widget->inventory ? widget->inventory->slot_count / columns : 1;
    LUC_STASH(stash, "columns", &columns);
    LUC_STASH(stash, "rows", &rows);
    if (luc_stash_is_loading(stash)) {
        if (!luc_script_find_room(call, 0))
            return false;
        widget->inventory =
            luc_inventory_create(luc_script_ui(call), columns, rows, luc_stash_error(stash));
    }
    if (widget->inventory)
        luc_stash_inventory(stash, "inventory", widget->inventory);
    return !luc_stash_is_loading(stash) || luc_stash_has_failed(stash) ||
           finish_loading(call, luc_keeper_keeps_all(stash));
}

static const luc_native members[] = {
    {"Sub Define(name As String, Optional icon, Optional description As String, Optional "
     "stackLimit As Long = 99, Optional title As String)",
     define,
     "Describes a kind of item, before any is added. The player reads its title, or else its "
     "name."},
    {"Function Add(name As String, Optional count As Long = 1) As Long", add,
     "Puts items in, on top of others of their kind if it can. It gives how many fitted."},
    {"Function Remove(name As String, Optional count As Long = 1) As Long", remove_items,
     "Takes items out, first from under the cursor. It gives how many there were to take."},
    {"Function Count(name As String) As Long", count, "How many of a kind it holds."},
    {"Function Room(name As String) As Long", room, "How many more of a kind would fit."},
    {"Sub Clear()", clear, "Empties every slot."},
    {"Property Get SlotCount() As Long", get_slot_count,
     "How many slots it has. They count from 0, row by row."},
    {"Function ItemAt(slot As Long) As String", item_at, "The name of what a slot holds, or \"\"."},
    {"Function CountAt(slot As Long) As Long", count_at, "How many a slot holds."},
    {"Sub SetSlot(slot As Long, name As String, Optional count As Long = 1)", set_slot,
     "Replaces what a slot holds. A name of \"\" empties it."},
    {"Sub Move(fromSlot As Long, toSlot As Long)", move,
     "Moves a stack as the player can: it joins one of its kind, or else they swap."},
    {"Property Get Cursor() As Long", get_cursor, "The slot that the cursor is on."},
    {"Property Let Cursor(slot As Long)", let_cursor, "Puts the cursor on a slot."},
    {"Property Let Title(title As String)", let_title, "Gives the inventory a title."},
    {"Sub Place(Optional x As Number, Optional y As Number, Optional align As String)", place,
     "Places it as a Menu's Place does."},
    {"Function Update() As String", update,
     "Obeys the player for one tick. It gives the name of the item that was used, which is not "
     "removed, or \"cancel\", or else \"\"."},
    {"Sub Draw()", draw, "Draws the inventory."},
    {"Function Show() As Prompt", show,
     "In place of Update and Draw: shows it over the paused game until an item is used."},
    {0},
};

const luc_native_class luc_inventory_class = {
    .name = "Inventory",
    .help = "A grid of slots with stacks of items, from NewInventory.",
    .members = members,
    .data_bytes = sizeof(luc_script_widget),
    .slot_count = SLOT_COUNT,
    .destroy = luc_script_destroy_widget,
    .keep = keep,
};

static const luc_native natives[] = {
    {"Function NewInventory(columns As Long, rows As Long, Optional title As String) As Inventory",
     new_inventory, "Makes an empty inventory."},
    {0},
};

static const luc_native_class *const classes[] = {&luc_inventory_class, NULL};

const luc_library luc_bind_inventories = {
    .title = "Inventories", .natives = natives, .classes = classes};
