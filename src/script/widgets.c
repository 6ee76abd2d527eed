/* What the natives of widgets share. */
#include <string.h>

#include "basic/library/list.h"
#include "script/bind_interface.h"
#include "script/bind_text.h"

enum {
    MOST_TEXT_BYTES = 1024,
    CHANGE_INSTRUCTIONS = 100,
    DRAW_INSTRUCTIONS = 20000
};

luc_ui *luc_script_ui(const luc_call *call)
{
    return luc_engine_ui(luc_script_engine(call));
}

bool luc_script_may_grow(const luc_call *call, const char *what)
{
    return luc_script_may_change(call, what) && luc_basic_charge(call->vm, CHANGE_INSTRUCTIONS) &&
           luc_script_check_texts(call) && luc_script_find_room(call, 0);
}

void luc_script_weigh(const luc_call *call, luc_script_widget *widget, size_t gained_bytes,
                      size_t lost_bytes)
{
    luc_script *script = call->user;
    widget->size_bytes += gained_bytes - lost_bytes;
    script->picture_bytes += gained_bytes - lost_bytes;
}

void luc_script_destroy_widget(void *user, void *data)
{
    const luc_script_widget *widget = data;
    ((luc_script *)user)->picture_bytes -= widget->size_bytes;
    luc_menu_destroy(widget->menu);
    luc_inventory_destroy(widget->inventory);
}

static bool check_text(const luc_call *call, luc_value value)
{
    size_t size_bytes = 0;
    luc_value_text(value, &size_bytes);
    return size_bytes <= MOST_TEXT_BYTES
               ? luc_basic_charge(call->vm, size_bytes)
               : luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                                 "a text in a widget has at most %d bytes, and this has %zu",
                                 MOST_TEXT_BYTES, size_bytes);
}

bool luc_script_check_texts(const luc_call *call)
{
    for (size_t index = 0; index < call->count; index++) {
        if (!check_text(call, call->args[index]))
            return false;
    }
    return true;
}

/* An object is refused, since its default member would run a script. */
static bool add_text(const luc_call *call, luc_script_texts *texts, luc_value value)
{
    const size_t most = sizeof texts->items / sizeof *texts->items - 1;
    if (texts->count == most)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "there can be at most %zu choices",
                               most);
    if (luc_value_type(value) == LUC_TYPE_OBJECT)
        return luc_basic_raise(call->vm, LUC_FAULT_TYPE, "a choice is a text or a number, not %s",
                               luc_value_type_name(value));
    if (!luc_value_to_text(call->vm, value, &value) || !check_text(call, value))
        return false;
    texts->items[texts->count++] = luc_value_text(value, NULL);
    texts->items[texts->count] = NULL;
    return true;
}

bool luc_script_read_texts(const luc_call *call, size_t first, size_t end, luc_script_texts *texts)
{
    texts->items[0] = NULL;
    texts->count = 0;
    for (const luc_value *argument = call->args + first; argument < call->args + end; argument++) {
        const luc_value *items = argument;
        size_t count = 1;
        if (luc_value_type(*argument) == LUC_TYPE_ARRAY) {
            items = luc_value_items(*argument, &count);
        } else if (luc_value_data(*argument, &luc_list_class)) {
            count = luc_list_count(luc_as_object(*argument));
            items = count ? luc_list_item(luc_as_object(*argument), 0) : NULL;
        }
        for (size_t index = 0; index < count; index++) {
            if (!add_text(call, texts, items[index]))
                return false;
        }
    }
    return true;
}

bool luc_script_read_place(const luc_call *call, luc_ui_place *place, const luc_ui_place **given)
{
    luc_text_style style = {0};
    if (!luc_script_may_change(call, "move a widget") || !luc_script_alignment(call, 2, &style))
        return false;
    *place = (luc_ui_place){luc_script_point(call, 0), style.align, style.vertical_align};
    *given = luc_script_is_given(call, 0) ? place : NULL;
    return true;
}

bool luc_script_set_held(const luc_call *call, luc_value object, size_t slot, size_t index,
                         luc_value value)
{
    size_t count;
    const luc_value *old = luc_value_items(luc_value_slot(object, slot), &count);
    luc_script_items list = {0};
    bool is_gathered = luc_basic_charge(call->vm, count);
    for (size_t place = 0; is_gathered && (place < count || place <= index); place++) {
        const luc_value kept = place < count ? old[place] : luc_value_nothing();
        is_gathered = luc_script_gather(&list, call, place == index ? value : kept);
    }
    luc_call inner = *call;
    if (!luc_script_give_items(&inner, &list, is_gathered))
        return false;
    luc_value_set_slot(call->vm, object, slot, inner.result);
    return true;
}

/* Makes a call whose only argument is the value, unless there is nothing to hold. */
static bool call_with(const luc_call *call, luc_value *value, luc_call *inner)
{
    if (luc_value_type(*value) == LUC_TYPE_MISSING)
        *value = luc_value_nothing();
    *inner = (luc_call){.vm = call->vm, .user = call->user, .args = value, .count = 1};
    return luc_value_type(*value) != LUC_TYPE_NOTHING;
}

bool luc_script_hold_any(const luc_call *call, luc_value *value, const luc_native_class *kind,
                         const char *type, void **object)
{
    luc_call inner;
    *object = NULL;
    if (!call_with(call, value, &inner))
        return true;
    *object = luc_script_hold(&inner, kind, type, NULL);
    *value = inner.result;
    return *object != NULL;
}

bool luc_script_hold_any_sprite(const luc_call *call, luc_value *value, const luc_sprite **sprite)
{
    luc_call inner;
    *sprite = NULL;
    if (!call_with(call, value, &inner))
        return true;
    *sprite = luc_script_hold_sprite(&inner);
    *value = inner.result;
    return *sprite != NULL;
}

bool luc_script_borrow_sprite(const luc_call *call, luc_value value, const luc_sprite **sprite)
{
    *sprite = NULL;
    return luc_value_type(value) != LUC_TYPE_OBJECT ||
           luc_script_hold_any_sprite(call, &value, sprite);
}

luc_canvas *luc_script_widget_canvas(const luc_call *call)
{
    return luc_basic_charge(call->vm, DRAW_INSTRUCTIONS) ? luc_script_canvas(call) : NULL;
}
