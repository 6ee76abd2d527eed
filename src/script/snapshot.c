/* A BASIC game's part in a snapshot. */
#include "base/stash.h"
#include "basic/keeper/keeper.h"
#include "engine/engine.h"
#include "resource/resources.h"
#include "script/bind_interface.h"
#include "script/host.h"

void luc_script_begin_keeping(luc_script *script, luc_stash *stash, luc_keeping keeping)
{
    const luc_units *const groups[] = {&script->addons, &script->level};
    luc_unit **units = luc_arena_alloc(&stash->arena, 1 + groups[0]->count + groups[1]->count,
                                       sizeof(luc_unit *), luc_stash_error(stash));
    if (!units)
        return;
    size_t count = 0;
    if (script->main)
        units[count++] = script->main;
    for (size_t group = 0; group < LUC_COUNT_OF(groups); group++) {
        for (size_t index = 0; index < groups[group]->count; index++)
            units[count++] = groups[group]->items[index];
    }
    stash->resources = luc_engine_resources(script->engine);
    luc_keeper_begin(stash, script->vm, keeping, units, count);
}

void luc_script_begin_snapshot(void *user, luc_stash *stash)
{
    luc_script *script = user;
    const bool is_lenient = script->engine->restoring == LUC_RESTORING_WHAT_FITS;
    if (stash->is_loading && !luc_stash_has_failed(stash)) {
        luc_script_begin_loading_world(script);
        luc_script_skip_starts(script);
        luc_script_hook_levels(script);
        luc_script_drop_theme(script);
    }
    luc_script_begin_keeping(script, stash, is_lenient ? LUC_KEEP_ALL_THAT_FITS : LUC_KEEP_ALL);
}

void luc_script_end_snapshot(void *user, luc_stash *stash)
{
    luc_script *script = user;
    if (stash->is_loading)
        luc_script_end_loading_world(script, stash);
    luc_keeper_end(stash);
    if (stash->is_loading) {
        luc_script_collect_pictures(script, 0);
        luc_script_free_dead_pictures(script);
    }
}

void luc_script_keep_single(const luc_call *call, luc_stash *stash, luc_pin *single)
{
    bool is_current = luc_pin_value(call->vm, *single).bits == call->self.bits;
    if (!luc_keeper_keeps_all(stash))
        return;
    LUC_STASH(stash, "is_current", &is_current);
    if (!stash->is_loading || !is_current)
        return;
    luc_pin_release(call->vm, single);
    if (!luc_value_pin(call->vm, call->self, single))
        luc_basic_take_error(call->vm, luc_stash_error(stash));
}

static void keep_pinned(luc_script *script, luc_stash *stash)
{
    luc_store *pinned = &script->pinned;
    const size_t count = luc_stash_enter_list(stash, "stored_values", 0);
    for (const char *name = NULL; (name = luc_store_next(pinned, name));) {
        luc_pin pin = {(uint32_t)luc_store_get(pinned, name).number};
        if (stash->is_loading) {
            luc_pin_release(script->vm, &pin);
            continue;
        }
        luc_stash_text(stash, NULL, name);
        luc_stash_pin(stash, NULL, &pin);
    }
    if (stash->is_loading) {
        luc_store_free(pinned);
        *pinned = (luc_store){.ctx = stash->ctx};
    }
    for (size_t index = 0; index < count / 2; index++) {
        const char *name = luc_stash_text(stash, NULL, NULL);
        luc_pin pin = {0};
        luc_stash_pin(stash, NULL, &pin);
        if (name && pin.id)
            luc_store_set(pinned, name, &(luc_datum){.type = LUC_DATUM_WHOLE, .number = pin.id},
                          luc_stash_error(stash));
    }
    luc_stash_leave(stash);
}

/* A map that a script has changed is held until the level ends. */
static void hold_changed(luc_script *script, luc_stash *stash)
{
    const luc_call call = luc_script_own_call(script);
    for (luc_resource_info info = {0}; luc_resources_next(stash->resources, &info);) {
        if (luc_resource_has_changed(stash->resources, info.handle) &&
            !luc_script_hold_for_level(&call, info.handle))
            luc_basic_take_error(script->vm, luc_stash_error(stash));
    }
}

void luc_script_keep_game(luc_engine *engine, void *user, luc_stash *stash)
{
    luc_script *script = user;
    LUC_STASH(stash, "level_serial", &script->level_serial);
    keep_pinned(script, stash);
    luc_script_keep_theme(script, stash);
    luc_script_keep_commands(script, stash);
    if (stash->is_loading)
        hold_changed(script, stash);
    luc_script_keep_world(script, stash);

    luc_stash_enter(stash, "own");
    if (script->desc.game.keep)
        script->desc.game.keep(engine, script->desc.game.user, stash);
    luc_stash_leave(stash);
}
