/* Levels, their data, and the store. */
#include <string.h>

#include "script/host.h"

enum {
    LEVEL_INSTRUCTIONS = 100000
};

static const luc_native_class store_class;

static bool load_level(luc_call *call)
{
    luc_error err;
    return luc_script_may_change(call, "load a level") &&
           luc_basic_charge(call->vm, LEVEL_INSTRUCTIONS) &&
           (luc_engine_load_level(luc_script_engine(call), luc_script_text(call, 0), &err) ||
            luc_script_raise(call, &err));
}

static bool level_name(luc_call *call)
{
    const luc_level *level = luc_engine_level(luc_script_engine(call));
    return luc_script_give_text(call, level ? level->name : "");
}

static bool level_title(luc_call *call)
{
    const luc_level *level = luc_engine_level(luc_script_engine(call));
    return luc_script_give_text(call, level ? level->title : "");
}

static bool next_level_title(luc_call *call)
{
    const luc_level *level = luc_engine_next_level(luc_script_engine(call));
    return luc_script_give_text(call, level ? level->title : "");
}

/* With no value, it leaves the result as it is. */
static bool give_datum(luc_call *call, luc_datum datum)
{
    switch (datum.type) {
    case LUC_DATUM_FLAG:
        return luc_script_give_bool(call, datum.number != 0);
    case LUC_DATUM_WHOLE:
        return luc_script_give_long(call, (int32_t)datum.number);
    case LUC_DATUM_NUMBER:
        call->result = luc_value_from_double(datum.number);
        return true;
    case LUC_DATUM_COLOR:
        return luc_script_give_color(call, datum.color);
    case LUC_DATUM_TEXT:
        return luc_script_give_text(call, datum.text);
    default:
        return true;
    }
}

static bool level_data(luc_call *call)
{
    const luc_level *level = luc_engine_level(luc_script_engine(call));
    call->result = call->args[1];
    return !level || give_datum(call, luc_store_get(level->data, luc_script_text(call, 0)));
}

static luc_pin pin_of(const luc_call *call)
{
    const luc_script *script = call->user;
    return (luc_pin){(uint32_t)luc_store_get(&script->pinned, luc_script_text(call, 0)).number};
}

static luc_datum stored(const luc_call *call)
{
    return luc_store_get(luc_engine_store(luc_script_engine(call)), luc_script_text(call, 0));
}

static bool get_item(luc_call *call)
{
    call->result = luc_pin_value(call->vm, pin_of(call));
    return give_datum(call, stored(call));
}

/* What C can read goes in the engine's store. It has no type for the rest. */
static luc_datum datum_of(luc_value value)
{
    size_t size_bytes;
    const char *text = luc_value_text(value, &size_bytes);
    switch (luc_value_type(value)) {
    case LUC_TYPE_BOOLEAN:
        return (luc_datum){.type = LUC_DATUM_FLAG, .number = luc_value_bool(value)};
    case LUC_TYPE_LONG:
        return (luc_datum){.type = LUC_DATUM_WHOLE, .number = luc_value_long(value)};
    case LUC_TYPE_DOUBLE:
        return (luc_datum){.type = LUC_DATUM_NUMBER, .number = luc_value_double(value)};
    case LUC_TYPE_STRING:
        return (luc_datum){.type = strlen(text) == size_bytes ? LUC_DATUM_TEXT : LUC_DATUM_NONE,
                           .text = text};
    default:
        return (luc_datum){.type = LUC_DATUM_NONE};
    }
}

static bool put(luc_call *call, luc_value value)
{
    luc_script *script = call->user;
    if (!luc_script_may_change(call, "change the Store") ||
        (luc_value_type(value) == LUC_TYPE_STRING && !luc_value_to_text(call->vm, value, &value)))
        return false;
    size_t text_bytes = 0;
    luc_value_text(value, &text_bytes);
    if (!luc_basic_charge(call->vm, text_bytes / 8))
        return false;
    const char *name = luc_script_text(call, 0);
    const luc_datum datum = datum_of(value);
    luc_pin old = pin_of(call), pin = {0};
    if (datum.type == LUC_DATUM_NONE && luc_value_type(value) != LUC_TYPE_EMPTY &&
        !luc_value_pin(call->vm, value, &pin))
        return false;
    luc_error err;
    const luc_datum pinned = {.type = pin.id ? LUC_DATUM_WHOLE : LUC_DATUM_NONE, .number = pin.id};
    if (!luc_store_set(&script->pinned, name, &pinned, &err)) {
        luc_pin_release(call->vm, &pin);
        return luc_script_raise(call, &err);
    }
    luc_pin_release(call->vm, &old);
    return luc_store_set(luc_engine_store(script->engine), name, &datum, &err) ||
           luc_script_raise(call, &err);
}

static bool let_item(luc_call *call)
{
    return put(call, call->args[1]);
}

static bool remove_item(luc_call *call)
{
    return put(call, luc_value_empty());
}

static bool exists(luc_call *call)
{
    return luc_script_give_bool(call, pin_of(call).id || stored(call).type != LUC_DATUM_NONE);
}

static bool gather_names(luc_script_items *names, const luc_call *call, const luc_store *store)
{
    for (const char *name = NULL; (name = luc_store_next(store, name));) {
        if (!luc_script_gather_text(names, call, name))
            return false;
    }
    return true;
}

static bool keys(luc_call *call)
{
    const luc_script *script = call->user;
    luc_script_items names = {0};
    const bool is_whole = gather_names(&names, call, luc_engine_store(script->engine)) &&
                          gather_names(&names, call, &script->pinned);
    return luc_script_give_items(call, &names, is_whole);
}

static bool get_store(luc_call *call)
{
    luc_script *script = call->user;
    return luc_script_give_singleton(call, &store_class, &script->store);
}

static bool keep_store(luc_call *call, luc_stash *stash)
{
    luc_script_keep_single(call, stash, &((luc_script *)call->user)->store);
    return true;
}

static const luc_native store_members[] = {
    {"Default Property Get Item(name As String) As Variant", get_item,
     "The value under a name, or Empty. For short, write Store(\"gold\")."},
    {"Property Let Item(name As String, value)", let_item,
     "Keeps a value under a name, whose letter case does not matter."},
    {"Function Exists(name As String) As Boolean", exists,
     "Whether there is a value under a name."},
    {"Sub Remove(name As String)", remove_item, "Forgets a value."},
    {"Function Keys() As Array", keys, "The names that have values."},
    {0},
};

static const luc_native_class store_class = {
    .name = "Store",
    .help = "Values that every script can reach, and that last from one level to the next.",
    .members = store_members,
    .keep = keep_store,
};

static const luc_native natives[] = {
    {"Sub LoadLevel(name As String)", load_level,
     "Changes to levels/NAME.level after this tick. If that fails, the level that is running goes "
     "on."},
    {"Function LevelName() As String", level_name,
     "The name of the level that is running, or \"\"."},
    {"Function LevelTitle() As String", level_title, "That level's title."},
    {"Function NextLevelTitle() As String", next_level_title,
     "The title of the level that is being loaded, for DrawLoading."},
    {"Function LevelData(name As String, Optional fallback = Empty) As Variant", level_data,
     "A value from the [data] of the level that is running."},
    {"Property Get Store() As Store", get_store, "The store: Store(\"gold\") = 12."},
    {0},
};

static const luc_native_class *const classes[] = {&store_class, NULL};

const luc_library luc_bind_levels = {.title = "Levels", .natives = natives, .classes = classes};
