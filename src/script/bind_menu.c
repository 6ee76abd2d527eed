/* Menus. */
#include <string.h>
#include <strings.h>

#include "base/suggestion.h"
#include "script/bind_interface.h"

enum {
    ITEM_BYTES = 160,
    MENU_BYTES = 1280, /* With the longest title. */
    UPDATE_INSTRUCTIONS = 1000
};

static luc_script_widget *widget_of(luc_value menu)
{
    return luc_value_data(menu, &luc_menu_class);
}

static luc_menu *menu_of(const luc_call *call)
{
    return widget_of(call->self)->menu;
}

static size_t weight_of(const luc_menu_item *item)
{
    size_t size_bytes = ITEM_BYTES + strlen(item->text) + (item->help ? strlen(item->help) : 0) +
                        (item->detail ? strlen(item->detail) : 0);
    for (const char *const *choice = item->choices; choice && *choice; choice++)
        size_bytes += sizeof *choice + strlen(*choice);
    return size_bytes;
}

static bool prepare(const luc_call *call, luc_value menu)
{
    luc_error err;
    widget_of(menu)->menu = luc_menu_create(luc_script_ui(call), &err);
    luc_script_weigh(call, widget_of(menu), MENU_BYTES, 0);
    return widget_of(menu)->menu || luc_script_raise(call, &err);
}

static bool create(luc_call *call)
{
    return luc_script_may_grow(call, "make a menu") && prepare(call, call->self);
}

static bool may_grow(const luc_call *call)
{
    return luc_script_may_grow(call, "change a menu");
}

static bool add(const luc_call *call, luc_value menu, const luc_menu_item *item)
{
    luc_error err;
    if (!luc_menu_add(widget_of(menu)->menu, item, &err))
        return luc_script_raise(call, &err);
    luc_script_weigh(call, widget_of(menu), weight_of(item), 0);
    return true;
}

/* The first argument is its text, and the last its help. */
static bool add_described(const luc_call *call, luc_menu_item item)
{
    item.text = luc_script_text(call, 0);
    item.help = item.kind == LUC_MENU_LABEL ? NULL : luc_script_text(call, call->count - 1);
    return add(call, call->self, &item);
}

static bool add_button(luc_call *call)
{
    return may_grow(call) && add_described(call, (luc_menu_item){.kind = LUC_MENU_BUTTON});
}

static bool add_label(luc_call *call)
{
    return may_grow(call) && add_described(call, (luc_menu_item){.kind = LUC_MENU_LABEL});
}

static bool add_toggle(luc_call *call)
{
    return may_grow(call) &&
           add_described(call, (luc_menu_item){.kind = LUC_MENU_TOGGLE,
                                               .value = luc_value_bool(call->args[1])});
}

static bool add_slider(luc_call *call)
{
    return may_grow(call) && add_described(call, (luc_menu_item){
                                                     .kind = LUC_MENU_SLIDER,
                                                     .value = luc_value_long(call->args[1]),
                                                     .low = luc_value_long(call->args[2]),
                                                     .high = luc_value_long(call->args[3]),
                                                     .step = luc_value_long(call->args[4]),
                                                 });
}

static bool find_choice(const luc_call *call, const char *wanted, luc_menu_item *item)
{
    luc_suggestion suggestion = {.wanted = wanted};
    for (item->value = 0; item->choices[item->value]; item->value++) {
        if (strcasecmp(item->choices[item->value], wanted) == 0)
            return true;
        luc_suggestion_consider(&suggestion, item->choices[item->value]);
    }
    return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "'%s' is not among the choices%s", wanted,
                           luc_suggestion_text(&suggestion));
}

static bool add_choice(luc_call *call)
{
    luc_script_texts choices;
    luc_menu_item item = {.kind = LUC_MENU_CHOICE, .choices = choices.items};
    const char *chosen = luc_script_text(call, 2);
    return may_grow(call) && luc_script_read_texts(call, 1, 2, &choices) &&
           (!*chosen || find_choice(call, chosen, &item)) && add_described(call, item);
}

static bool clear(luc_call *call)
{
    if (!luc_script_may_change(call, "change a menu"))
        return false;
    luc_script_widget *widget = widget_of(call->self);
    luc_menu_clear(widget->menu);
    luc_script_weigh(call, widget, MENU_BYTES, widget->size_bytes);
    return true;
}

/* The item that the first argument names or numbers; else NULL, with an error raised. */
static const luc_menu_item *find(const luc_call *call, int32_t *index)
{
    const luc_menu *menu = menu_of(call);
    luc_value name = call->args[0];
    const luc_type type = luc_value_type(name);
    if (!luc_basic_charge(call->vm, 4 * (uint64_t)luc_menu_count(menu)) ||
        !luc_value_to_text(call->vm, name, &name))
        return NULL;
    luc_suggestion suggestion = {.wanted = luc_value_text(name, NULL)};
    const luc_menu_item *item = NULL;
    if (type == LUC_TYPE_LONG || type == LUC_TYPE_DOUBLE) {
        *index = luc_script_int(call, 0);
        item = luc_menu_item_at(menu, *index);
    } else {
        for (*index = 0; (item = luc_menu_item_at(menu, *index)) != NULL; ++*index) {
            if (strcasecmp(item->text, suggestion.wanted) == 0)
                break;
        }
        for (int32_t other = 0; !item && other < luc_menu_count(menu); other++)
            luc_suggestion_consider(&suggestion, luc_menu_item_at(menu, other)->text);
    }
    if (!item)
        luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "the menu has no item '%s'%s",
                        suggestion.wanted, luc_suggestion_text(&suggestion));
    return item;
}

typedef enum part {
    TEXT,
    DETAIL,
    ENABLED,
    VALUE
} part;

static bool read_value(const luc_call *call, luc_menu_item *item)
{
    luc_value value = call->args[1];
    if (item->kind == LUC_MENU_CHOICE)
        return luc_value_to_text(call->vm, value, &value) &&
               find_choice(call, luc_value_text(value, NULL), item);
    if (item->kind != LUC_MENU_TOGGLE && item->kind != LUC_MENU_SLIDER)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                               "'%s' has no value; only a toggle, a choice or a slider has",
                               item->text);
    const luc_type type = luc_value_type(value);
    if (type != LUC_TYPE_BOOLEAN && type != LUC_TYPE_LONG && type != LUC_TYPE_DOUBLE)
        return luc_basic_raise(call->vm, LUC_FAULT_TYPE, "the value of '%s' cannot be %s",
                               item->text, luc_value_type_name(value));
    const bool is_on = luc_value_bool(value) || luc_value_double(value) != 0;
    item->value = item->kind == LUC_MENU_TOGGLE ? is_on : luc_script_int(call, 1);
    return true;
}

static bool change(const luc_call *call, part changed)
{
    int32_t index = 0;
    const luc_menu_item *old = may_grow(call) ? find(call, &index) : NULL;
    if (!old)
        return false;
    luc_menu_item item = *old;
    if (changed == TEXT || changed == DETAIL)
        *(changed == TEXT ? &item.text : &item.detail) = luc_script_text(call, 1);
    else if (changed == ENABLED)
        item.is_disabled = !luc_value_bool(call->args[1]);
    else if (!read_value(call, &item))
        return false;
    const size_t lost_bytes = weight_of(old), gained_bytes = weight_of(&item);
    luc_error err;
    if (!luc_menu_set_item(menu_of(call), index, &item, &err))
        return luc_script_raise(call, &err);
    luc_script_weigh(call, widget_of(call->self), gained_bytes, lost_bytes);
    return luc_basic_charge(call->vm, gained_bytes);
}

static bool let_text(luc_call *call)
{
    return change(call, TEXT);
}

static bool let_detail(luc_call *call)
{
    return change(call, DETAIL);
}

static bool let_enabled(luc_call *call)
{
    return change(call, ENABLED);
}

static bool let_value(luc_call *call)
{
    return change(call, VALUE);
}

static bool get_text(luc_call *call)
{
    const luc_menu_item *item = find(call, &(int32_t){0});
    return item && luc_script_give_text(call, item->text);
}

static bool get_enabled(luc_call *call)
{
    const luc_menu_item *item = find(call, &(int32_t){0});
    return item && luc_script_give_bool(call, !item->is_disabled);
}

static bool get_value(luc_call *call)
{
    const luc_menu_item *item = find(call, &(int32_t){0});
    if (item && item->kind == LUC_MENU_CHOICE)
        return luc_script_give_text(call, item->choices[item->value]);
    if (item && item->kind == LUC_MENU_TOGGLE)
        return luc_script_give_bool(call, item->value);
    return item && (item->kind != LUC_MENU_SLIDER || luc_script_give_long(call, item->value));
}

static bool get_count(luc_call *call)
{
    return luc_script_give_long(call, luc_menu_count(menu_of(call)));
}

static bool get_cursor(luc_call *call)
{
    return luc_script_give_long(call, luc_menu_cursor(menu_of(call)));
}

/* Laying a menu out measures every item again after a change. */
static bool may_lay_out(const luc_call *call, const char *what)
{
    return luc_script_may_change(call, what) &&
           luc_basic_charge(call->vm, UPDATE_INSTRUCTIONS + widget_of(call->self)->size_bytes / 4);
}

static bool let_cursor(luc_call *call)
{
    int32_t index = 0;
    if (!may_lay_out(call, "move a menu's cursor") || !find(call, &index))
        return false;
    luc_menu_set_cursor(menu_of(call), index);
    return true;
}

static bool let_title(luc_call *call)
{
    luc_error err;
    return may_grow(call) && (luc_menu_set_title(menu_of(call), luc_script_text(call, 0), &err) ||
                              luc_script_raise(call, &err));
}

static bool let_can_cancel(luc_call *call)
{
    if (!luc_script_may_change(call, "change a menu"))
        return false;
    luc_menu_allow_cancel(menu_of(call), luc_value_bool(call->args[0]));
    return true;
}

static bool place(luc_call *call)
{
    luc_ui_place read;
    const luc_ui_place *given;
    if (!luc_script_read_place(call, &read, &given))
        return false;
    luc_menu_place(menu_of(call), given);
    return true;
}

static bool update(luc_call *call)
{
    if (!may_lay_out(call, "update a menu"))
        return false;
    luc_menu *menu = menu_of(call);
    const luc_ui_event event = luc_menu_update(menu);
    if (event == LUC_UI_NOTHING || event == LUC_UI_CANCELLED)
        return luc_script_give_text(call, event ? "cancel" : "");
    return luc_script_give_text(call, luc_menu_item_at(menu, luc_menu_cursor(menu))->text);
}

static bool draw(luc_call *call)
{
    luc_canvas *canvas = luc_script_widget_canvas(call);
    if (canvas)
        luc_draw_menu(canvas, menu_of(call));
    return canvas && luc_basic_charge(call->vm, widget_of(call->self)->size_bytes / 4);
}

static bool show(luc_call *call)
{
    return luc_script_show(call, call->self);
}

static bool show_menu(luc_call *call)
{
    luc_script_texts buttons;
    luc_value menu;
    luc_error err;
    if (!luc_script_may_grow(call, "open a prompt") ||
        !luc_script_read_texts(call, 1, call->count, &buttons) ||
        !luc_value_new_object(call->vm, &luc_menu_class, &menu) || !prepare(call, menu))
        return false;
    if (!luc_menu_set_title(widget_of(menu)->menu, luc_script_text(call, 0), &err))
        return luc_script_raise(call, &err);
    for (size_t index = 0; index < buttons.count; index++) {
        if (!add(call, menu, &(luc_menu_item){.text = buttons.items[index]}))
            return false;
    }
    return luc_script_show(call, menu);
}

static bool keep(luc_call *call, luc_stash *stash)
{
    const bool is_loading = luc_stash_is_loading(stash);
    if (is_loading && (!luc_script_find_room(call, 0) || !prepare(call, call->self)))
        return false;
    luc_menu *menu = menu_of(call);
    luc_stash_menu(stash, "menu", menu);
    for (int32_t index = 0; is_loading && index < luc_menu_count(menu); index++)
        luc_script_weigh(call, widget_of(call->self), weight_of(luc_menu_item_at(menu, index)), 0);
    return true;
}

static const luc_native members[] = {
    {"Property Let Title(title As String)", let_title, "Gives the menu a title."},
    {"Property Let CanCancel(allowed As Boolean)", let_can_cancel,
     "With False the player cannot back out of it, as on a title screen."},
    {"Sub Place(Optional x As Number, Optional y As Number, Optional align As String)", place,
     "Puts its top left at a point, or another part such as \"center bottom\". With no point, it "
     "is in the middle of the screen."},
    {"Sub AddButton(text As String, Optional help As String)", add_button,
     "Adds something to choose. Its help shows under the menu while the cursor is on it."},
    {"Sub AddToggle(text As String, Optional isOn As Boolean = False, Optional help As String)",
     add_toggle, "Adds a switch, whose Value is True or False."},
    {"Sub AddChoice(text As String, choices, Optional chosen As String, Optional help As String)",
     add_choice, "Adds an item that goes through an array of texts. Its Value is one of them."},
    {"Sub AddSlider(text As String, value As Long, Optional low As Long = 0, Optional high As Long "
     "= 100, Optional stepSize As Long = 0, Optional help As String)",
     add_slider, "Adds a slider, whose Value is a whole number."},
    {"Sub AddLabel(text As String)", add_label, "Adds a line that cannot be chosen."},
    {"Sub Clear()", clear, "Removes every item."},
    {"Property Get Count() As Long", get_count, "How many items it has."},
    {"Property Get Value(item) As Variant", get_value,
     "The value of a toggle, a choice or a slider. An item goes by its text, or its number from "
     "0."},
    {"Property Let Value(item, value As Value)", let_value, "Changes it."},
    {"Property Get Text(item) As String", get_text, "An item's text."},
    {"Property Let Text(item, text As String)", let_text, "Changes it."},
    {"Property Let Detail(item, text As String)", let_detail,
     "Shows a text, such as a price, at the right of a button."},
    {"Property Get Enabled(item) As Boolean", get_enabled, "Whether an item can be chosen."},
    {"Property Let Enabled(item, enabled As Boolean)", let_enabled,
     "With False the item is grey, and the cursor passes over it."},
    {"Property Get Cursor() As Long", get_cursor, "The number of the item at the cursor, or -1."},
    {"Property Let Cursor(item)", let_cursor, "Puts the cursor on an item."},
    {"Function Update() As String", update,
     "Obeys the player for one tick. It gives the text of the item that was chosen or changed, or "
     "\"cancel\", or else \"\"."},
    {"Sub Draw()", draw, "Draws the menu."},
    {"Function Show() As Prompt", show,
     "In place of Update and Draw: shows it over the paused game until a button is chosen."},
    {0},
};

const luc_native_class luc_menu_class = {
    .name = "Menu",
    .help = "Buttons, toggles, choices and sliders for any controller. Make one with New.",
    .members = members,
    .data_bytes = sizeof(luc_script_widget),
    .create = create,
    .destroy = luc_script_destroy_widget,
    .keep = keep,
};

static const luc_native natives[] = {
    {"Function ShowMenu(title As String, buttons...) As Prompt", show_menu,
     "Shows a menu of buttons over the paused game. Wait for the Prompt, and read its Choice."},
    {0},
};

static const luc_native_class *const classes[] = {&luc_menu_class, NULL};

const luc_library luc_bind_menus = {.title = "Menus", .natives = natives, .classes = classes};
