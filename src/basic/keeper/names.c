/* Finds in today's scripts the units, classes, procedures and variables that a stash names. */
#include "basic/extension.h"
#include "basic/keeper/parts.h"

enum {
    LONGEST_ANCESTRY = 16
};

const char *const luc_block_names[] = {"for", "for each", "with", NULL};

static bool has_path(const luc_unit *unit, const char *path)
{
    return luc_name_of(luc_unit_path(unit)).key == luc_name_of(path).key;
}

static bool is_taken(const luc_keeper *keeper, const luc_unit *unit)
{
    for (size_t number = 0; number < keeper->entry_count; number++) {
        if (keeper->entries[number].is_made && luc_unit_of(luc_keeper_made(keeper, number)) == unit)
            return true;
    }
    return false;
}

static luc_unit *find_loaded(const luc_keeper *keeper, const char *path)
{
    for (size_t index = 0; index < keeper->unit_count; index++) {
        if (has_path(keeper->units[index], path) && !is_taken(keeper, keeper->units[index]))
            return keeper->units[index];
    }
    return NULL;
}

static bool is_unit_entry(luc_stash *stash)
{
    const char *kind = luc_stash_text(stash, "kind", NULL);
    return kind && strcmp(kind, "script") == 0;
}

static luc_unit *open_unit(luc_keeper *keeper, uint64_t number, size_t depth);

/* In any letter case. */
static bool has_variable(const luc_stash *stash, const char *name)
{
    const luc_stash_node *group = stash->levels[stash->depth].group;
    const luc_stash_node *node = group ? group->first : NULL;
    const uint64_t key = luc_name_of(name).key;
    while (node && luc_name_of(node->name).key != key)
        node = node->next;
    return node != NULL;
}

/* A script that does not start cannot give a new variable its value, and the game might halt on
 * that at every resume. */
static void refuse_new_globals(luc_stash *stash, const luc_unit *unit)
{
    luc_stash_enter(stash, "globals");
    for (uint32_t slot = 0; slot < unit->top_level.variable_end; slot++) {
        const char *name = unit->top_level.variable_names[slot];
        if (name && !luc_is_array(unit->globals[slot]) && !luc_stash_has_failed(stash) &&
            !luc_stash_has(stash, name) && !has_variable(stash, name))
            luc_error_set(luc_stash_error(stash), LUC_ERR_UNSUPPORTED,
                          "%s has the new variable %s, which only starting it can give a value",
                          luc_unit_path(unit), name);
    }
    luc_stash_leave(stash);
}

/* One that is not loaded now is an old level's, whose objects live on. It is never run. */
static void make_unit(luc_keeper *keeper, size_t number, size_t depth)
{
    luc_stash *stash = keeper->stash;
    const char *path = luc_stash_text(stash, "path", NULL);
    const luc_stash_node *parent = luc_stash_take(stash, "parent");
    bool is_loaded = false;
    LUC_STASH(stash, "is_loaded", &is_loaded);
    if (!path || depth == LONGEST_ANCESTRY) {
        luc_stash_refuse(stash, "path", "a script's");
        return;
    }
    luc_unit *unit = is_loaded ? find_loaded(keeper, path) : NULL;
    if (!unit) {
        const bool has_parent = parent && parent->type == LUC_STASH_LINK;
        const luc_unit_desc desc = {
            .path = path, .parent = has_parent ? open_unit(keeper, parent->bits, depth + 1) : NULL};
        if (luc_stash_has_failed(stash) ||
            !(unit = luc_unit_compile(keeper->vm, &desc, luc_stash_error(stash))))
            return;
        keeper->entries[number].is_compiled_here = true;
    }
    /* An array that the script has gained gets its size, though nothing else runs. */
    if (!unit->has_run &&
        !luc_create_dimensioned(keeper->vm, unit->globals, luc_arrays_of(&unit->top_level)))
        luc_keeper_take_error(keeper);
    if (!unit->has_run && keeper->keeping == LUC_KEEP_ALL)
        refuse_new_globals(stash, unit);
    unit->has_run = true;
    luc_keeper_set_made(keeper, number, luc_box_object(unit->object));
}

static luc_unit *open_unit(luc_keeper *keeper, uint64_t number, size_t depth)
{
    if (number >= keeper->entry_count)
        return NULL;
    if (!keeper->entries[number].is_made) {
        luc_stash_push(keeper->stash, keeper->entries[number].node);
        if (is_unit_entry(keeper->stash))
            make_unit(keeper, (size_t)number, depth);
        luc_stash_leave(keeper->stash);
    }
    return luc_unit_of(luc_keeper_made(keeper, (size_t)number));
}

void luc_keeper_open_units(luc_keeper *keeper)
{
    for (size_t number = 0; number < keeper->entry_count; number++)
        open_unit(keeper, number, 0);
}

void luc_keeper_close_units(luc_keeper *keeper)
{
    for (size_t number = 0; number < keeper->entry_count; number++) {
        if (keeper->entries[number].is_compiled_here)
            luc_pin_release(keeper->vm, &luc_unit_of(luc_keeper_made(keeper, number))->pin);
    }
}

typedef void *finder(const luc_unit *unit, const char *name);

/* It looks in the script that the group names, and then in the others, as it may have moved. */
static void *find_in_units(luc_keeper *keeper, finder *find, const char *name, const char *noun,
                           luc_error *why)
{
    const luc_stash_node *script = luc_stash_take(keeper->stash, "script");
    const luc_unit *home = NULL;
    if (script && script->type == LUC_STASH_LINK)
        home = luc_unit_of(luc_keeper_refer(keeper, script));
    const char *path = home                                       ? luc_unit_path(home)
                       : script && script->type == LUC_STASH_TEXT ? script->text
                                                                  : "";
    for (size_t index = 0; !home && index < keeper->unit_count; index++) {
        if (has_path(keeper->units[index], path))
            home = keeper->units[index];
    }
    void *found = home && name ? find(home, name) : NULL;
    for (size_t index = keeper->unit_count; name && !found && index-- > 0;)
        found = find(keeper->units[index], name);
    if (!found)
        luc_error_set(why, LUC_ERR_UNSUPPORTED,
                      home ? "it needs the %s %s, which %s no longer has"
                           : "it needs the %s %s, of %s, which is not running",
                      noun, name ? name : "", path);
    return found;
}

static void *class_in(const luc_unit *unit, const char *name)
{
    return luc_unit_find_class(unit, name);
}

static void *procedure_in(const luc_unit *unit, const char *name)
{
    const luc_symbol *symbol = luc_name_table_find(&unit->symbols, luc_name_of(name).key);
    return symbol && symbol->kind == LUC_SYMBOL_PROCEDURE ? symbol->as.procedure : NULL;
}

luc_class *luc_keeper_find_class(luc_keeper *keeper, luc_error *why)
{
    return find_in_units(keeper, class_in, luc_stash_text(keeper->stash, "class", NULL), "class",
                         why);
}

const luc_procedure *luc_keeper_find_procedure(luc_keeper *keeper, luc_error *why)
{
    const char *name = luc_stash_text(keeper->stash, "procedure", NULL);
    if (!name || !luc_stash_has(keeper->stash, "class"))
        return find_in_units(keeper, procedure_in, name, "Sub or Function", why);
    const luc_class *kind = luc_keeper_find_class(keeper, why);
    if (!kind)
        return NULL;
    const uint64_t key = luc_name_of(name).key;
    for (const luc_procedure *method = kind->unit->procedures; method; method = method->next) {
        if (method->owner == kind && method->name.key == key && method->kind <= LUC_GETTER)
            return method;
    }
    luc_error_set(why, LUC_ERR_UNSUPPORTED, "it needs %s.%s, which %s no longer has",
                  kind->name.text, name, luc_unit_path(kind->unit));
    return NULL;
}

luc_value *luc_field_named(luc_object *object, const char *name)
{
    const luc_member *member = luc_name_table_find(&object->kind->members, luc_name_of(name).key);
    return member && member->is_field ? &object->slots[member->slot] : NULL;
}

luc_value *luc_global_named(const luc_unit *unit, const char *name)
{
    const luc_symbol *symbol = luc_name_table_find(&unit->symbols, luc_name_of(name).key);
    return symbol && symbol->kind == LUC_SYMBOL_VARIABLE && symbol->as.variable.unit == unit
               ? &unit->globals[symbol->as.variable.slot]
               : NULL;
}

luc_pause_rank luc_rank_pause(const luc_procedure *procedure, const luc_pause *pause)
{
    luc_pause_rank rank = {0, 0};
    for (const luc_pause *other = procedure->pauses;
         other < procedure->pauses + procedure->pause_count; other++) {
        if (other == pause)
            rank.place = rank.count;
        rank.count += other->callee.key == pause->callee.key;
    }
    return rank;
}
