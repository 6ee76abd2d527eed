/* Values for the globals that a reload brings. The new scripts are started once with the engine
 * deaf to them, and restoring the game then undoes all but those values. */
#include <stdio.h>
#include <strings.h>

#include "base/context.h"
#include "basic/keeper/parts.h"
#include "script/reload.h"

typedef struct global_key {
    char text[512];
} global_key;

static const char *name_of(const luc_newcomer *global)
{
    return global->unit->top_level.variable_names[global->slot];
}

static global_key key_of(const luc_newcomer *global)
{
    global_key key;
    snprintf(key.text, sizeof key.text, "%s:%s", luc_unit_path(global->unit), name_of(global));
    return key;
}

static const luc_unit *namesake_among(luc_unit *const *units, size_t count, const luc_unit *unit)
{
    for (size_t index = 0; index < count; index++) {
        if (strcasecmp(luc_unit_path(units[index]), luc_unit_path(unit)) == 0)
            return units[index];
    }
    return NULL;
}

/* One that an earlier reload brought counts as new while it is Empty, since an author may save
 * between the Dim and the assignment. After a halt so does any, since that may have been the fault.
 */
static bool is_newcomer(const luc_script *script, const luc_newcomer *global, const luc_unit *old,
                        bool has_halted)
{
    const luc_value *was = old ? luc_global_named(old, name_of(global)) : NULL;
    return !was || (luc_is_empty(*was) &&
                    (has_halted ||
                     luc_store_get(&script->unset, key_of(global).text).type != LUC_DATUM_NONE));
}

static void find_newcomers(luc_script *script, luc_unit *const *units, size_t count,
                           luc_unit *const *old_units, size_t old_count, bool has_halted)
{
    luc_script_reload *reload = script->reload;
    for (size_t index = 0; index < count; index++) {
        const luc_unit *old = namesake_among(old_units, old_count, units[index]);
        for (uint32_t slot = 0; slot < units[index]->top_level.variable_end; slot++) {
            const luc_newcomer global = {units[index], slot};
            if (!name_of(&global) || !is_newcomer(script, &global, old, has_halted))
                continue;
            luc_newcomer *newcomers =
                luc_grow(script->unset.ctx, reload->newcomers, &reload->newcomer_capacity,
                         reload->newcomer_count + 1, sizeof *newcomers, NULL);
            if (!newcomers)
                return;
            reload->newcomers = newcomers;
            newcomers[reload->newcomer_count++] = global;
        }
    }
}

/* Being inside the host's call, an error is gathered and does not halt the game. */
static void start_unheard(luc_script *script)
{
    luc_script_close_world(script);
    luc_script_enter(script);
    script->main_start_step_count = 0;
    script->owes_level_started = luc_engine_level(script->engine) != NULL;
    luc_script_catch_up(script);
    script->vm->has_quit = false;
    luc_script_leave(script, true);
    if (script->errors[0])
        luc_log(script->unset.ctx, LUC_LOG_WARNING,
                "new variables may be Empty, since starting the scripts to find their values "
                "failed:\n%s",
                script->errors);
}

static bool is_listed(const luc_script_reload *reload, const luc_value *global)
{
    for (size_t index = 0; index < reload->newcomer_count; index++) {
        const luc_newcomer *listed = &reload->newcomers[index];
        if (&listed->unit->globals[listed->slot] == global)
            return true;
    }
    return false;
}

static const luc_value *find_twin(const luc_script_reload *reload, const luc_unit *unit,
                                  luc_value value)
{
    for (; unit && luc_is_object(value); unit = unit->parent) {
        for (uint32_t slot = 0; slot < unit->top_level.variable_end; slot++) {
            if (luc_same(unit->globals[slot], value) && !is_listed(reload, &unit->globals[slot]))
                return &unit->globals[slot];
        }
    }
    return NULL;
}

/* Entities, tasks, menus and the like end with the rehearsal. */
static bool outlives_rehearsal(luc_script *script, luc_value value)
{
    luc_stash stash;
    luc_stash_begin_saving(&stash, script->unset.ctx);
    stash.engine = script->engine;
    luc_script_begin_keeping(script, &stash, LUC_KEEP_VALUES);
    luc_stash_value(&stash, "value", &value);
    const bool outlives = stash.keeper && luc_keeper_has_only_values(stash.keeper);
    luc_keeper_end(&stash);
    luc_stash_end(&stash, NULL, NULL);
    return outlives;
}

/* What stays in its global is there for Class_Initialize to see during the restore. */
static void gather(luc_script *script, luc_newcomer *global)
{
    luc_value *slot = &global->unit->globals[global->slot];
    global->twin = find_twin(script->reload, global->unit, *slot);
    if (!global->twin && outlives_rehearsal(script, *slot)) {
        if (!luc_value_pin(script->vm, *slot, &global->value))
            luc_basic_take_error(script->vm, NULL);
        return;
    }
    if (!global->twin)
        luc_log(script->unset.ctx, LUC_LOG_WARNING,
                "%s: the new variable '%s' stays Empty, since it would hold an entity, a task or "
                "the like; `restart` in the console runs Start",
                luc_unit_path(global->unit), name_of(global));
    luc_assign(&script->vm->heap, slot, LUC_EMPTY);
}

void luc_script_rehearse(void *user, bool has_halted)
{
    luc_script *script = user;
    luc_script_reload *old = script->reload;
    find_newcomers(script, &script->main, script->main != NULL, &old->main, old->main != NULL,
                   has_halted);
    find_newcomers(script, script->addons.items, script->addons.count, old->addons.items,
                   old->addons.count, has_halted);
    find_newcomers(script, script->level.items, script->level.count, old->level.items,
                   old->level.count, has_halted);
    if (old->newcomer_count == 0)
        return;
    start_unheard(script);
    for (size_t index = 0; index < old->newcomer_count; index++)
        gather(script, &old->newcomers[index]);
    /* The restore may change the level, and so unload a unit. */
    for (size_t index = 0; index < old->newcomer_count; index++) {
        luc_newcomer *global = &old->newcomers[index];
        if (!luc_value_pin(script->vm, luc_box_object(global->unit->object), &global->unit_pin))
            luc_basic_take_error(script->vm, NULL);
    }
}

static void place(luc_script *script, const luc_newcomer *global)
{
    luc_value *slot = &global->unit->globals[global->slot];
    if (luc_is_empty(*slot))
        luc_assign(&script->vm->heap, slot,
                   global->twin ? *global->twin : luc_pin_value(script->vm, global->value));
    const luc_datum is_unset = {.type = luc_is_empty(*slot) ? LUC_DATUM_FLAG : LUC_DATUM_NONE};
    luc_store_set(&script->unset, key_of(global).text, &is_unset, NULL);
}

void luc_script_place_newcomers(luc_script *script, bool is_restored)
{
    luc_script_reload *reload = script->reload;
    for (size_t index = 0; index < reload->newcomer_count; index++) {
        luc_newcomer *global = &reload->newcomers[index];
        if (is_restored && global->unit_pin.id)
            place(script, global);
        luc_pin_release(script->vm, &global->value);
        luc_pin_release(script->vm, &global->unit_pin);
    }
    luc_free(luc_engine_context(script->engine), reload->newcomers);
}
