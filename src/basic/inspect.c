#include "basic/inspect.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "basic/binding.h"
#include "basic/library/dictionary.h"
#include "basic/library/list.h"
#include "basic/library/objects.h"
#include "basic/number_text.h"

enum {
    DEEPEST = 2, /* Which also ends a cycle. */
    MOST_ITEMS = 24
};

LUC_PRINTF(2) static void add(luc_inspection *shown, const char *format, ...)
{
    const size_t room_bytes = sizeof shown->text - shown->size_bytes;
    va_list arguments;
    va_start(arguments, format);
    const size_t added_bytes =
        (size_t)vsnprintf(shown->text + shown->size_bytes, room_bytes, format, arguments);
    va_end(arguments);
    shown->size_bytes += luc_min_size(added_bytes, room_bytes - 1);
    if (added_bytes < room_bytes)
        return;
    char *cut = shown->text + sizeof shown->text - sizeof "...";
    while (luc_utf8_is_follower(*cut))
        cut--;
    memcpy(cut, "...", sizeof "...");
}

static void add_value(luc_inspection *shown, luc_basic *vm, luc_value value, int depth);

/* Starts an item. Returns false if there have been enough. */
static bool begin_item(luc_inspection *shown, size_t index, size_t count, int depth)
{
    const bool is_shown = index < MOST_ITEMS && depth < DEEPEST;
    add(shown, "%s", index > 0 ? ", " : "");
    if (!is_shown)
        add(shown,
            index > 0   ? "and %zu more"
            : count > 1 ? "%zu items"
                        : "%zu item",
            count - index);
    return is_shown;
}

static void add_items(luc_inspection *shown, luc_basic *vm, const luc_value *items, size_t count,
                      int depth)
{
    add(shown, "(");
    for (size_t index = 0; items && index < count && begin_item(shown, index, count, depth);
         index++)
        add_value(shown, vm, items[index], depth + 1);
    add(shown, ")");
}

static void add_entries(luc_inspection *shown, luc_basic *vm, luc_object *dictionary, int depth)
{
    const luc_array *keys = luc_dictionary_keys(vm, dictionary);
    if (!keys) {
        luc_basic_take_error(vm, NULL);
        return;
    }
    add(shown, "(");
    for (size_t index = 0; index < keys->count && begin_item(shown, index, keys->count, depth);
         index++) {
        const luc_value *item = luc_dictionary_find(vm, dictionary, keys->items[index]);
        add_value(shown, vm, keys->items[index], DEEPEST);
        add(shown, ": ");
        add_value(shown, vm, item ? *item : LUC_EMPTY, depth + 1);
    }
    add(shown, ")");
}

static void add_fields(luc_inspection *shown, luc_basic *vm, const luc_object *object, int depth)
{
    const uint32_t count =
        object->kind->native ? object->kind->first_native_slot : object->kind->slot_count;
    add(shown, "(");
    for (uint32_t slot = 0; slot < count && begin_item(shown, slot, count, depth); slot++) {
        add(shown, "%s = ", luc_field_name(object, &object->slots[slot]));
        add_value(shown, vm, object->slots[slot], depth + 1);
    }
    add(shown, ")");
}

static const luc_callable *callable_of(luc_value value)
{
    return luc_value_data(value, &luc_reference_class);
}

static void add_object(luc_inspection *shown, luc_basic *vm, luc_value value, int depth)
{
    luc_object *object = luc_as_object(value);
    const luc_callable *callable = callable_of(value);
    if (callable) {
        add(shown, "GetRef(\"%s\")",
            callable->procedure ? callable->procedure->name.text : callable->binding->name.text);
        return;
    }
    add(shown, "%s", object->kind->name.text);
    if (object->kind->native == &luc_list_class)
        add_items(shown, vm, luc_list_count(object) > 0 ? luc_list_item(object, 0) : NULL,
                  luc_list_count(object), depth);
    else if (object->kind->native == &luc_dictionary_class)
        add_entries(shown, vm, object, depth);
    else if (object->kind->unit && depth < DEEPEST)
        add_fields(shown, vm, object, depth);
}

static void add_value(luc_inspection *shown, luc_basic *vm, luc_value value, int depth)
{
    char digits[LUC_NUMBER_TEXT_BYTES];
    switch (luc_value_type(value)) {
    case LUC_TYPE_BOOLEAN:
        add(shown, "%s", luc_value_bool(value) ? "True" : "False");
        break;
    case LUC_TYPE_LONG:
    case LUC_TYPE_DOUBLE:
        add(shown, "%.*s", (int)luc_format_double(digits, luc_value_double(value)), digits);
        break;
    case LUC_TYPE_STRING:
        add(shown, "\"%.*s\"",
            (int)luc_min_size(luc_as_text(value)->size_bytes, sizeof shown->text),
            luc_as_text(value)->bytes);
        break;
    case LUC_TYPE_ARRAY:
        add(shown, "Array");
        add_items(shown, vm, luc_as_array(value)->items, luc_as_array(value)->count, depth);
        break;
    case LUC_TYPE_OBJECT:
        add_object(shown, vm, value, depth);
        break;
    default:
        add(shown, "%s", luc_value_type_name(value));
    }
}

void luc_inspect_value(luc_inspection *shown, luc_basic *vm, luc_value value)
{
    add(shown, "%s", shown->size_bytes > 0 ? ", " : "");
    add_value(shown, vm, value, 0);
}

bool luc_inspect_usage(luc_inspection *shown, luc_value reference)
{
    const luc_callable *callable = callable_of(reference);
    if (callable && !callable->procedure)
        add(shown, "[WORD...]");
    const luc_procedure *procedure = callable ? callable->procedure : NULL;
    for (uint32_t index = 0; procedure && index < procedure->parameter_count; index++)
        add(shown, index < procedure->required_count ? "%s%s" : "%s[%s]", index > 0 ? " " : "",
            procedure->parameters[index].name.text);
    for (char *letter = shown->text; *letter; letter++) {
        if (*letter >= 'a' && *letter <= 'z')
            *letter = (char)(*letter - 'a' + 'A');
    }
    return callable != NULL;
}

/* A unit of those whose names a line sees, counted from the one that hides the most. */
static const luc_unit *unit_at(const luc_session *session, luc_seen_units seen, size_t index)
{
    const size_t count = session->line_count + seen.count;
    if (index >= count)
        return NULL;
    return index < session->line_count ? session->lines[session->line_count - 1 - index]
                                       : seen.items[count - 1 - index];
}

static const luc_symbol *find(const luc_session *session, luc_seen_units seen, uint64_t key)
{
    const luc_symbol *found = NULL;
    const luc_unit *unit;
    for (size_t index = 0; !found && (unit = unit_at(session, seen, index)); index++)
        found = luc_name_table_find(&unit->symbols, key);
    return found;
}

static luc_value value_of(const luc_symbol *symbol)
{
    if (symbol && symbol->kind == LUC_SYMBOL_VARIABLE)
        return symbol->as.variable.unit->globals[symbol->as.variable.slot];
    return symbol && symbol->kind == LUC_SYMBOL_CONSTANT ? symbol->as.constant : LUC_EMPTY;
}

static void add_procedure(luc_inspection *shown, const luc_procedure *procedure)
{
    add(shown, "%s %s(", procedure->kind == LUC_SUB ? "Sub" : "Function", procedure->name.text);
    for (uint32_t index = 0; index < procedure->parameter_count; index++)
        add(shown, "%s%s%s", index > 0 ? ", " : "",
            index < procedure->required_count ? "" : "Optional ",
            procedure->parameters[index].name.text);
    add(shown, ")");
    if (procedure->origin_count > 0)
        add(shown, "\n  In %s.", luc_locate(procedure->unit, procedure->origins->position).path);
}

bool luc_inspect_name(luc_inspection *shown, const luc_session *session, luc_seen_units seen,
                      const char *name)
{
    const luc_symbol *symbol = find(session, seen, luc_name_of(name).key);
    if (!symbol || symbol->kind == LUC_SYMBOL_ENUM)
        return false;
    if (symbol->kind == LUC_SYMBOL_PROCEDURE) {
        add_procedure(shown, symbol->as.procedure);
        return true;
    }
    add(shown, "%s %s = ", symbol->kind == LUC_SYMBOL_CONSTANT ? "Const" : "Dim",
        symbol->name.text);
    add_value(shown, session->vm, value_of(symbol), 0);
    return true;
}

/* The members of what a text stands for, up to its last dot: a variable, its fields, or a class. */
static const luc_name_table *members_of(const luc_session *session, luc_seen_units seen,
                                        const char *text)
{
    uint64_t key = luc_name_key(text, strcspn(text, "."));
    const luc_symbol *symbol = find(session, seen, key);
    if (symbol && symbol->kind == LUC_SYMBOL_ENUM)
        return &symbol->as.enumerators;
    if (!symbol) {
        const luc_class *kind = luc_name_table_find(&session->vm->classes, key);
        return kind ? &kind->members : NULL;
    }
    for (luc_value value = value_of(symbol); luc_value_type(value) == LUC_TYPE_OBJECT;) {
        const luc_object *object = luc_as_object(value);
        text = strchr(text, '.') + 1;
        if (!strchr(text, '.'))
            return &object->kind->members;
        key = luc_name_key(text, strcspn(text, "."));
        const luc_member *member = luc_name_table_find(&object->kind->members, key);
        value = member && member->is_field ? object->slots[member->slot] : LUC_EMPTY;
    }
    return NULL;
}

typedef struct offering {
    void (*offer)(void *user, const char *word);
    void *user;
    const char *lead;
    int lead_bytes;
} offering;

static void offer_table(const offering *to, const luc_name_table *names)
{
    for (uint32_t place = 0; names && place < names->capacity; place++) {
        char word[2 * LUC_MAX_NAME_BYTES];
        if (!names->entries[place].named)
            continue;
        snprintf(word, sizeof word, "%.*s%s", to->lead_bytes, to->lead,
                 names->entries[place].named->text);
        to->offer(to->user, word);
    }
}

void luc_inspect_completions(const luc_session *session, luc_seen_units seen, const char *text,
                             void (*offer)(void *user, const char *word), void *user)
{
    const char *dot = strrchr(text, '.');
    const offering to = {offer, user, text, dot ? (int)(dot + 1 - text) : 0};
    if (dot) {
        offer_table(&to, members_of(session, seen, text));
        return;
    }
    const luc_unit *unit;
    for (size_t index = 0; (unit = unit_at(session, seen, index)); index++) {
        offer_table(&to, &unit->symbols);
        offer_table(&to, &unit->classes);
    }
    offer_table(&to, &session->vm->natives);
    offer_table(&to, &session->vm->classes);
}
